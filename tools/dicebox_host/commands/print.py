"""`dicebox print`."""

from pathlib import Path

import click

from dicebox_host.options import FOLDER
from dicebox_host.paper import LANGUAGES, PAPERS, write_kit


@click.command("print")
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language of the sheets.  [default: both]",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
@click.option("--colour", "--color", is_flag=True, help="In colour, instead of line art.")
@click.option(
    "--out",
    required=True,
    type=FOLDER,
    help="The folder to write into; it is made if need be.",
)
def command(lang: str | None, paper: str, colour: bool, out: Path) -> None:
    """Write the boards, tokens, stickers, rules and teacher's guide as PDF files."""
    for language in (lang,) if lang else LANGUAGES:
        for path in write_kit(out, language, paper, colour):
            click.echo(click.format_filename(path))
