"""Options that several subcommands share."""

import click

board_option = click.option(
    "--board", default="pico-ssd1306", show_default=True, help="A config's name or path."
)
