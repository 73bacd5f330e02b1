import importlib
import itertools
import string
import struct

import pytest

from dicebox.art import big, common, dolls, font, splash
from dicebox_dev import art
from dicebox_host.errors import DiceboxError
from dicebox_host.pictures import sprite_image, to_image

SOURCES = sorted(art.SOURCES.glob("*.txt"))
LETTERS = string.ascii_letters + string.digits + string.punctuation + " àâçéèêëîïôùûÀÇÉÈÊ«»×·°"


def rows(image):
    width, height = image.size
    return [
        "".join("#" if image.getpixel((x, y)) else "." for x in range(width)) for y in range(height)
    ]


def drawn(name):
    return art.read_grids((art.SOURCES / name).read_text(encoding="utf-8"), name)


def glyph(letter):
    (start,) = struct.unpack_from("<H", font.STARTS, 2 * ord(letter))
    assert start != 0xFFFF, f"no glyph for {letter!r}"
    return rows(sprite_image(font.GLYPHS[start : start + 2 + 2 * font.GLYPHS[start]]))


def difference(one, other):
    pairs = zip("".join(rows(sprite_image(one))), "".join(rows(sprite_image(other))), strict=True)
    return sum(a != b for a, b in pairs)


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_the_generated_module_is_current(source):
    module = (art.MODULES / f"{source.stem}.py").read_text(encoding="utf-8")
    assert module == art.module_source(source), "run python -m dicebox_dev.art"


def test_every_module_has_a_source():
    modules = {path.stem for path in art.MODULES.glob("*.py")} - {"__init__"}
    assert modules == {path.stem for path in SOURCES}


@pytest.mark.parametrize("name", ["big", "common", "cup", "dolls", "ur"])
def test_sprites_show_what_was_drawn(name):
    module = importlib.import_module(f"dicebox.art.{name}")
    grids = drawn(f"{name}.txt")
    for group in {key.partition(".")[0] for key in grids}:
        value = getattr(module, group)
        sprites = value if isinstance(value, tuple) else (value,)
        expected = [grid for key, grid in grids.items() if key.partition(".")[0] == group]
        assert [rows(sprite_image(sprite)) for sprite in sprites] == expected
        assert len({sprite[:2] for sprite in sprites}) == 1, f"{group} mixes sizes"


def test_the_splash_is_a_whole_frame():
    assert rows(to_image(splash.FRAME)) == drawn("splash.txt")["FRAME"]


def test_every_letter_has_its_own_glyph_with_a_blank_column():
    glyphs = [glyph(letter) for letter in LETTERS]
    assert len({tuple(grid) for grid in glyphs}) == len(LETTERS) - 1
    assert glyph("0") == glyph("O")  # children learn a zero without a slash
    assert all(len(grid) == 11 and all(row[-1] == "." for row in grid) for grid in glyphs)


def test_digits_share_one_width_so_that_columns_line_up():
    assert {len(glyph(digit)[0]) for digit in string.digits} == {6}


@pytest.mark.parametrize("letter", "àâéèêëîïôùûÀÉÈÊ")
def test_an_accent_stands_clear_of_its_letter(letter):
    assert " " in "".join("#" if "#" in row else " " for row in glyph(letter)).strip()


def test_each_doll_wears_its_emblem():
    for face, emblem in zip(dolls.FACES[:5], dolls.EMBLEMS, strict=False):
        assert rows(sprite_image(face).crop((5, 17, 16, 28))) == rows(sprite_image(emblem))


@pytest.mark.parametrize("group", [dolls.EMBLEMS, common.PLAYERS, big.PLAYERS])
def test_pictures_that_children_tell_apart_differ_in_a_fifth_of_their_pixels(group):
    area = group[0][0] * group[0][1]
    assert min(difference(*pair) for pair in itertools.combinations(group, 2)) >= area / 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("= A\n##\n#\n", "line 3: this row of A is 1 wide; make it 2"),
        ("= A\n#x\n", "line 2: A has a stray mark"),
        ("= A B\n##\n", "line 2: 1 rows stand under 2 names"),
        ("##\n", "line 1: 1 rows stand under 0 names"),
        ("= A\n#\n= A\n#\n", "line 3: A is drawn twice"),
        ("= A\n= B\n#\n", "A has no rows"),
    ],
)
def test_a_slip_in_a_source_is_named(text, message):
    with pytest.raises(DiceboxError, match=message):
        art.read_grids(text, "some.txt")


def test_a_glyph_outside_latin_1_is_refused(tmp_path):
    (tmp_path / "font.txt").write_text("= œ\n#\n", encoding="utf-8")
    with pytest.raises(DiceboxError, match="œ is not one Latin-1 character"):
        art.module_source(tmp_path / "font.txt")
