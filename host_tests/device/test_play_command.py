"""`dicebox play`, on a pseudo-terminal."""

import os
import random
import select
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from dicebox_host.cli import main
from dicebox_host.sim.box import SimBox
from dicebox_host.sim.driver import HOLD_MS
from dicebox_host.terminal import view
from dicebox_host.terminal.session import press_for

FRAME = random.Random(0).randbytes(1024)
LIT = {(x, y) for x in range(128) for y in range(64) if FRAME[y // 8 * 128 + x] >> y % 8 & 1}


def test_half_blocks_show_every_pixel():
    rows = {" ": (), "▀": (0,), "▄": (1,), "█": (0, 1)}
    lines = view.half_blocks(FRAME)
    cells = [(x, y, cell) for y, line in enumerate(lines) for x, cell in enumerate(line)]
    assert {(x, 2 * y + row) for x, y, cell in cells for row in rows[cell]} == LIT


def test_braille_shows_every_pixel():
    dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]  # dots 1 to 8
    shown = {
        (2 * x + right, 4 * y + down)
        for y, line in enumerate(view.braille(FRAME))
        for x, cell in enumerate(line.replace(" ", "\u2800"))
        for bit, (right, down) in enumerate(dots)
        if ord(cell) >> bit & 1
    }
    assert shown == LIT


@pytest.mark.parametrize(("size", "lines"), [((80, 24), 16), ((130, 38), 32), ((60, 50), 0)])
def test_the_picture_fits_the_terminal(size, lines):
    assert len(view.picture_lines(FRAME, *size)) == lines


def test_keys_follow_the_boards_buttons():
    four, two = ("next", "ok", "roll", "back"), ("next", "ok")
    assert press_for("O", four) == ("ok", HOLD_MS)
    assert press_for("KEY_LEFT", four)[0] == "back"
    assert press_for("x", four) is press_for(" ", two) is None
    box = SimBox("waveshare-pico-oled-1.3")
    box.press("ok ok")
    box.driver.push(*press_for("KEY_LEFT", two))
    box.driver.settle()
    assert box.screen == "home"


def test_without_a_terminal_it_points_to_sim():
    result = CliRunner().invoke(main, ["play"])
    assert (result.exit_code, "dicebox sim" in result.stderr) == (1, True)


def test_keys_play_the_box_and_the_game_is_there_next_time(tmp_path):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "dicebox_host", "play", "--flash", tmp_path, "--seed", "4"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={**os.environ, "TERM": "xterm", "PYTHONUTF8": "1"},
    )

    def read_until(text):
        seen, end = b"", time.monotonic() + 60
        while text not in seen:
            assert select.select([ours], [], [], max(0, end - time.monotonic()))[0], seen
            seen += os.read(ours, 65536)

    try:
        read_until(b"ROLL Space")
        os.write(ours, b"\r\ro\x1b[Co q")
        read_until(b"Your games are kept")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    box = SimBox(storage=tmp_path)
    assert (box.screen, box.app.table.game.players, box.app.table.game.rolls) == ("resume", 3, 1)
