"""`dicebox boards`."""

import sys

import click

from dicebox_host import boards
from dicebox_host.boards.wiring import describe
from dicebox_host.errors import DiceboxError


@click.command("boards")
@click.option("--board", "named", metavar="B", multiple=True, help="The same as giving BOARD.")
@click.argument("wanted", metavar="[BOARD]...", nargs=-1)
def command(named: tuple[str, ...], wanted: tuple[str, ...]) -> None:
    """List the board configs, with each one's wiring.

    BOARD is a config's name or the path of your own TOML file, which is checked. GP numbers
    are the chip's; pin numbers count round the Pico's edge from the USB socket.
    """
    refused = False
    gap = ""
    for name in named + wanted or boards.names():
        try:
            click.echo(gap + describe(boards.load(name)))
            gap = "\n"
        except DiceboxError as error:
            refused = True
            click.echo(error, err=True)
    sys.exit(int(refused))
