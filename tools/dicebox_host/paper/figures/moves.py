"""One Ur move seen from the side: four squares before it, and the same four after it."""

from dicebox.rules.capture import lift
from dicebox.rules.ur import OFFICER
from dicebox_host.paper.figures import marks, ur
from dicebox_host.paper.pen import Pen

BEFORE, AFTER = 16.5, 31.0  # the height of each row of squares

_CELL = 13.0
_THICK = 3.0


def middle(square: int) -> float:
    return (square + 0.5) * _CELL


def _pile(text: str) -> bytes:
    """A pile written bottom first: l and d for soldiers, L and D for officers."""
    return bytes("ldLD".index(letter) for letter in text)


def row(pen: Pen, y: float, piles: dict[int, bytes]) -> None:
    for square in range(4):
        pen.box(square * _CELL, y, _CELL, 1.8, ur.SAND, 0.8)
        for height, kind in enumerate(piles.get(square, b""), 1):
            with pen.at(middle(square), y - height * _THICK):
                pen.box(-4.5, 0, 9, 2.6, ur.SIDES[kind & 1], 1.1, radius=1.2)
                if kind & OFFICER:
                    pen.shape("M0 0.3 L1.8 1.3 L0 2.3 L-1.8 1.3 Z", ur.SIDES[1 - (kind & 1)], 0)


def before(pen: Pen, squares: str, target: int) -> dict[int, bytes]:
    """The piles, with `-` for an empty square, and an arrow from the first to `target`."""
    piles = {square: _pile(text.strip("-")) for square, text in enumerate(squares.split())}
    row(pen, BEFORE, piles)
    x0, y0 = middle(0) + 1, BEFORE - len(piles[0]) * _THICK - 0.9
    x1, y1 = middle(target), BEFORE - len(piles[target]) * _THICK - 0.8
    top = min(y0, y1) - 5
    pen.line(f"M{x0} {y0} C{x0 + 4} {top} {x1 - 5} {top} {x1 - 1} {y1 - 1.2}")
    marks.arrowhead(pen, (x1, y1), (0.8, 1), 2.2)
    return piles


def move(pen: Pen, squares: str, target: int, flip: bool = False, race: bool = False) -> None:
    """The first square's top piece moves, with whatever the rules make it carry."""
    piles = before(pen, squares, target)
    piles[0], load = lift(piles[0])
    if flip:
        load = load[:-1] + bytes((load[-1] | OFFICER,))
    piles[target] = load if race else piles[target] + load
    row(pen, AFTER, piles)
