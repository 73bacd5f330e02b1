"""Rebuilds the ready-made PDFs of docs/print/, their preview, and the teacher's guides."""

import tempfile
from pathlib import Path

import click
import pdfplumber
from PIL import Image, ImageOps

from dicebox_host.paper import LANGUAGES, PAPERS, file_name, write_kit
from dicebox_host.paper.sheets import teacher
from dicebox_host.paper.words import load
from dicebox_host.paths import PACKAGE

DOCS = PACKAGE.parents[1] / "docs"

# The preview's two rows, as (file, page, language, colour).
_PREVIEW = (
    (
        ("boards", 0, "en", False),
        ("boards", 3, "fr", True),
        ("stickers", 0, "en", True),
        ("rules-dolls", 0, "fr", False),
    ),
    (("tokens", 2, "fr", False), ("ur-board", 0, "en", True), ("rules-ur", 0, "en", False)),
)
_WIDTH = 1400
_GAP = 12


def guide(lang: str) -> str:
    """The text of docs/teacher-<lang>.md."""
    words = load(lang)
    files = {paper: f"print/{file_name('teacher', lang, paper, False)}" for paper in PAPERS}
    return teacher.markdown(words, words["teacher"]["links"].format(**files))


def _page(folder: Path, name: str, page: int, lang: str, colour: bool) -> Image.Image:
    with pdfplumber.open(folder / file_name(name, lang, "a4", colour)) as pdf:
        return pdf.pages[page].to_image(resolution=110, antialias=True).original


def _row(pages: list[Image.Image]) -> Image.Image:
    """Pages side by side, at the one height that fills the preview's width."""
    height = int((_WIDTH - _GAP * (len(pages) + 1)) / sum(p.width / p.height for p in pages))
    row = Image.new("RGB", (_WIDTH, height + _GAP), "#d8dce2")
    x = _GAP
    for page in pages:
        small = ImageOps.contain(page, (_WIDTH, height), Image.Resampling.LANCZOS)
        row.paste(small, (x, _GAP))
        x += small.width + _GAP
    return row


def preview() -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        for lang in LANGUAGES:
            for colour in (False, True):
                write_kit(Path(folder), lang, "a4", colour)
        rows = [_row([_page(Path(folder), *page) for page in row]) for row in _PREVIEW]
    picture = Image.new("RGB", (_WIDTH, sum(row.height for row in rows) + _GAP), "#d8dce2")
    for index, row in enumerate(rows):
        picture.paste(row, (0, sum(above.height for above in rows[:index])))
    return picture.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


@click.command(help=__doc__)
def main() -> None:
    for lang in LANGUAGES:
        for paper in PAPERS:
            write_kit(DOCS / "print", lang, paper, colour=False)
        (DOCS / f"teacher-{lang}.md").write_text(guide(lang), encoding="utf-8", newline="\n")
    preview().save(DOCS / "print" / "preview.png", optimize=True)
    click.echo(f"Wrote {DOCS / 'print'} and the teacher's guides")


if __name__ == "__main__":
    main()
