"""Small signs: the marks on the box's buttons, ordinary dice, arrows and a trophy."""

import math

from dicebox_host.paper.figures.dolls import emblem
from dicebox_host.paper.pen import INK, WHITE, Pen, Point

GOLD = "#ffcf24"

_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_KEY_COLOURS = {"next": "#bfdcf8", "ok": "#bfe8c5", "roll": "#ffe584", "back": "#fbd0cd"}


def pips(pen: Pen, value: int, x: float, y: float, size: float) -> None:
    with pen.figure(x, y, size):
        pen.box(-50, -50, 100, 100, WHITE, 1.6, radius=18)
        for place in _PIPS[value - 1]:
            pen.circle(place % 3 * 26 - 26, place // 3 * 26 - 26, 9.5, INK, 0)


def pyramid(pen: Pen, marked: bool, x: float, y: float, size: float) -> None:
    """A two-sided die, drawn as on the screen."""
    with pen.figure(x, y, size):
        pen.shape("M0 -50 L52 42 L-52 42 Z", INK if marked else WHITE, 1.4)
        if marked:
            pen.circle(0, 11, 15, WHITE, 0)


def key(pen: Pen, name: str, x: float, y: float, size: float) -> None:
    with pen.figure(x, y, size):
        pen.circle(0, 0, 50, _KEY_COLOURS[name], 1.8)
        if name == "next":
            pen.shape("M-17 -27 L30 0 L-17 27 Z", INK)
        elif name == "ok":
            pen.shape("M-30 3 L-20 -7 L-8 6 L21 -25 L31 -15 L-8 26 Z", INK)
        elif name == "roll":
            pips(pen, 5, 0, 0, 56)
        else:
            pen.shape(
                "M-32 -11 L-10 -31 L-10 -17 L8 -17 A21.5 21.5 0 0 1 8 26 L-14 26 L-14 15 L8 15 "
                "A10.5 10.5 0 0 0 8 -6 L-10 -6 L-10 9 Z",
                INK,
            )


def arrow(pen: Pen, centre: Point, heading: Point, size: float, fill: str = INK) -> None:
    """A broad arrow that points along `heading`."""
    angle = math.degrees(math.atan2(heading[1], heading[0]))
    with pen.at(*centre, size / 100, angle=angle):
        pen.shape("M-50 -15 L2 -15 L2 -38 L50 0 L2 38 L2 15 L-50 15 Z", fill)


def arrowhead(pen: Pen, tip: Point, heading: Point, size: float, fill: str = INK) -> None:
    angle = math.degrees(math.atan2(heading[1], heading[0]))
    with pen.at(*tip, size / 100, angle=angle):
        pen.shape("M0 0 L-100 -50 L-100 50 Z", fill, 0.8)


def trophy(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.figure(x, y, size):
        for _ in pen.both_sides():
            pen.shape(
                "M28 -40 H48 C49 -14 38 -2 18 3 L21 -6 C34 -10 40 -18 40 -32 H28 Z", GOLD, 1.2
            )
        cup = "M0 -48 L30 -48 C31 -14 24 6 6 13 L6 24 C6 30 12 33 18 34 L0 34"
        pen.shape(cup, GOLD, 1.2, symmetric=True)
        pen.box(-26, 34, 52, 14, "#a9794f", 1.2, radius=3)
        emblem(pen, 5, 0, -22, 32, solid=True)
