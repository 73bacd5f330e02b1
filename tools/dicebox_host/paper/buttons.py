"""The card of the box's buttons, to cut from the foot of each rules page."""

from dicebox_host.paper.figures import marks
from dicebox_host.paper.sheet import PANEL, WIDTH, Sheet

KEYS = ("roll", "next", "ok", "back")
TOP = 210.0
_HEIGHT = 36.0


def card(sheet: Sheet, uses: list[str], game: str) -> None:
    """`uses` says what each of KEYS does in this game, which is dolls or ur."""
    words = sheet.shared["buttons"]
    column = (WIDTH - 6) / len(KEYS)
    with sheet.at(0, TOP):
        with sheet.dashed():
            sheet.box(0, 0, WIDTH, _HEIGHT, PANEL, 0.8, radius=3)
        sheet.text(4, 4.6, words["title"], 11, bold=True)
        for index, (key, use) in enumerate(zip(KEYS, uses, strict=True)):
            x = 4 + index * column
            marks.key(sheet, key, x + 5.5, 15.5, 11)
            sheet.text(x + 13, 11, words[key], 10, bold=True)
            sheet.paragraph(x + 13, 13.3, column - 15.5, 15.2, use, 8.5)
        sheet.paragraph(4, 30, WIDTH - 8, 4.5, words["two"][game], 8.5)


def rulings(sheet: Sheet, top: float) -> None:
    """The small print between a page's rules and its card."""
    sheet.paragraph(0, top, WIDTH, TOP - top - 1.5, sheet.words["notes"], 8.5)
