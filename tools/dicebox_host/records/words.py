"""The vocabulary of records, and small helpers for the sentences that speak of them."""

from collections.abc import Iterable

from dicebox.rules.dolls import FACES, STAR
from dicebox.rules.ur import IN, OFFICER, OUT, SQUARES, square_name

SIDES = ("light", "dark")
DOLL_NAMES = FACES[:STAR]

_FRENCH_FACES = ("rouge", "rose", "bleu bleue", "vert verte", "jaune", "étoile etoile")
FACE_BY_WORD = {
    word: face
    for face, french in enumerate(_FRENCH_FACES)
    for word in (FACES[face], *french.split())
}
SQUARE_BY_WORD = {square_name(square).lower(): square for square in SQUARES}
PLACE_BY_WORD = SQUARE_BY_WORD | {"in": IN, "out": OUT}

_QUOTED_LENGTH = 24


def pile_text(pile: bytes) -> str:
    """A pile from the bottom up, such as `ldd*`."""
    return "".join("ld"[piece & 1] + ("*" if piece & OFFICER else "") for piece in pile)


def quote(word: str) -> str:
    """A word of the user's, short and safe to print on a terminal."""
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in word[:_QUOTED_LENGTH])
    return f"'{shown}...'" if len(word) > _QUOTED_LENGTH else f"'{shown}'"


def listing(items: Iterable[object], last: str = "or") -> str:
    """`a, b or c`."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, one: str, many: str = "") -> str:
    """`1 step`, `3 steps`."""
    return f"{count} {one if count == 1 else many or one + 's'}"
