"""`dicebox kit`."""

from pathlib import Path

import click

from dicebox_host.kit import write_folder
from dicebox_host.options import FOLDER
from dicebox_host.paper import PAPERS


@click.command()
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
@click.option(
    "--out",
    required=True,
    type=FOLDER,
    help="The folder to write into; it is made if need be.",
)
def command(paper: str, out: Path) -> None:
    """Write one folder for a USB stick: the web page, the guides and the sheets to print."""
    write_folder(out, paper)
    click.echo(f"Wrote {click.format_filename(out)}: copy the whole folder to a USB stick.")
