"""The teacher's guide, as a page and as Markdown, from the same words."""

from dicebox_host.paper import buttons
from dicebox_host.paper.figures import dolls
from dicebox_host.paper.pen import INK
from dicebox_host.paper.sheet import WIDTH, Sheet
from dicebox_host.paper.words import Words

_GUTTER = 7.0
_COLUMN = (WIDTH - _GUTTER) / 2
_TOP = 35.0
_SIZE = 9.5


def draw(sheet: Sheet) -> None:
    words = sheet.words
    with sheet.page():
        sheet.heading(words["title"], words["note"], WIDTH - 62)
        sheet.paragraph(0, 17.5, WIDTH - 62, 14, words["aim"], _SIZE)
        right = WIDTH
        for doll, size in enumerate((28, 21, 16, 12.5, 10)):  # nested, largest first
            left = right - size * 0.7
            dolls.face(sheet, doll, (left + right) / 2, 29 - size / 2, size, small=size < 20)
            right = left - 0.4
        for column, sections in enumerate((words["sections"][:2], words["sections"][2:])):
            with sheet.at(column * (_COLUMN + _GUTTER), 0):
                y = _TOP
                for section in sections:
                    y = _section(sheet, section, y) + 3
        buttons.card(sheet, words["buttons"])


def _section(sheet: Sheet, section: Words, y: float) -> float:
    sheet.text(0, y + 2, section["title"], 12, bold=True, room=_COLUMN)
    sheet.line(f"M0 {y + 5.2} H{_COLUMN}")
    y += 7
    for number, item in enumerate(section["items"], 1):
        if section["numbered"]:
            sheet.text(0, y + 2.15, f"{number}.", _SIZE, bold=True)
        else:
            sheet.circle(1.2, y + 2.3, 0.7, INK, 0)
        y = sheet.paragraph(4.5, y, _COLUMN - 4.5, buttons.TOP - 2 - y, item, _SIZE) + 1.3
    return y


def markdown(shared: Words, links: str) -> str:
    """The same guide for the manual. `links` is a line that leads to the PDF files."""
    words, names = shared["teacher"], shared["buttons"]
    blocks = [f"# {words['title']}", f"{words['note']}. {words['aim']}", links]
    for section in words["sections"]:
        items = [
            f"{f'{number}.' if section['numbered'] else '-'} {item}"
            for number, item in enumerate(section["items"], 1)
        ]
        blocks += [f"## {section['title']}", "\n".join(items)]
    rows = [" | ".join(names["columns"]), "--- | --- | ---"] + [
        f"**{names[key]}** | {mark} | {use}"
        for key, mark, use in zip(buttons.KEYS, names["marks"], words["buttons"], strict=True)
    ]
    blocks += [f"## {names['title']}", "\n".join(f"| {row} |" for row in rows), names["two"]]
    return "\n\n".join(blocks) + "\n"
