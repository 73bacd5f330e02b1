"""Every text is translated, has its glyphs, is used, and fits where it is put."""

import importlib
import pkgutil
import re

import pytest

from dicebox import words
from dicebox.ui import ink
from dicebox.ui.canvas import Canvas
from dicebox.words import extras, ur, ur_setup
from dicebox_dev import scenes
from dicebox_host.paths import PACKAGE

MODULES = [words] + [
    importlib.import_module(f"dicebox.words.{module.name}")
    for module in pkgutil.iter_modules(words.__path__)
]
CONSTANTS = [
    (f"{module.__name__}.{name}", value)
    for module in MODULES
    for name, value in vars(module).items()
    if name.isupper()
]
SAME_IN_BOTH = {"Ur", "Royal d'Ur", "Finkel", "Masters", "Blitz", "Scores", "Menu"}


def pairs(value):
    if isinstance(value, str):
        yield value, value
    elif isinstance(value, dict):
        for item in value.values():
            yield from pairs(item)
    elif all(isinstance(item, str) for item in value):
        yield value
    else:
        for item in value:
            yield from pairs(item)


def widest(value):
    """With the longest numbers and names that can fill the blanks."""
    lines = [line for pair in pairs(value) for text in pair for line in text.split("\n")]
    return max(Canvas().width(line.replace("%d", "10").replace("%s", "Foncé")) for line in lines)


def test_every_text_has_both_languages_with_the_same_blanks():
    for name, value in CONSTANTS:
        for english, french in pairs(value):
            assert re.findall("%.", english) == re.findall("%.", french), name
            assert english != french or english in SAME_IN_BOTH or "Sauvegardes" in english, name


def test_every_letter_has_a_glyph():
    letters = {c for _, value in CONSTANTS for pair in pairs(value) for c in "".join(pair)}
    assert [letter for letter in letters - {"\n"} if not ink.measure(letter)] == []
    assert ink.measure("œ") == 0  # the check can tell


def test_every_text_is_used():
    code = "\n".join(
        path.read_text() for path in PACKAGE.rglob("*.py") if "words" not in path.parts
    )
    names = {name.rpartition(".")[2] for name, _ in CONSTANTS}
    assert [name for name in names if not re.search(rf"\b{name}\b", code)] == []


NOTICES = (words.FOUND, words.CANNOT_SAVE, ur_setup.IMPOSSIBLE, ur_setup.SOLDIER_ARRIVED)
REFUSALS = (ur.REFUSALS, ur.NO_RETREAT, ur.TOO_FAR, ur.MISCOUNT)
NEWS = (ur.TO_ROLL, ur.BOX_TO_ROLL, ur.PASSES, ur.AGAIN, ur.ROSETTE_AGAIN, ur.CAPTURED)
NEWS += (ur.PASS_SIX, ur.PASS_BLOCKED, ur.PASS_ROSETTE, ur.PASS_OWN_PIECE, ur.PASS_TOO_FAR)
NEWS += (ur.SENT_BACK, ur.FREED, ur.IMPRISONED, ur.PROMOTED, ur.PIECE_OUT, ur.ENTER_ROLL)
ROWS = (extras.LOCKS, extras.STYLES, extras.HINTS, extras.SOUND, ur_setup.OPPONENTS)
ROWS += (ur_setup.DICE, ur_setup.CHECKING, ur_setup.OPTIONS, ur_setup.PIECES)


@pytest.mark.parametrize(
    ("texts", "width", "lines"),
    [
        (NOTICES, 110, 5),
        ((ur_setup.ALREADY_WON, ur_setup.PIECES_MISSING), 89, 2),
        (REFUSALS, 110, 3),
        (NEWS, 104, 1),
        (ROWS, 99, 1),
    ],
    ids=["notices", "questions", "refusals", "news", "menu rows"],
)
def test_texts_that_the_tours_may_miss_fit_their_place(texts, width, lines):
    assert [pair for pair in pairs(texts) if widest(pair) > width] == []
    assert max(text.count("\n") for pair in pairs(texts) for text in pair) < lines


def test_no_line_is_wider_than_the_screen():
    assert [name for name, value in CONSTANTS if widest(value) > 128] == []


def test_text_that_leaves_the_screen_is_caught():
    with pytest.raises(ValueError, match="leaves the screen"):
        Canvas().text("Much too far", 100, 0)


@pytest.mark.parametrize("tour", scenes.TOURS)
def test_no_french_text_is_drawn_over_something_else(tour, monkeypatch):
    clashes = set()
    draw = Canvas.text

    def checked(canvas, text, x, y):
        before = int.from_bytes(canvas.frame)
        alone = Canvas()
        draw(alone, canvas.say(text), x, y)
        if before & int.from_bytes(alone.frame):
            clashes.add(canvas.say(text))
        return draw(canvas, text, x, y)

    monkeypatch.setattr(Canvas, "text", checked)
    assert scenes.frames(tour, "fr")
    assert clashes == set()
