"""The teacher's guide, followed on the box."""

import pytest

from dicebox import words
from dicebox.words import extras
from dicebox_dev.player import Player
from dicebox_host.sim.box import SimBox


@pytest.fixture(params=["pico-ssd1306", "waveshare-pico-oled-1.3"])
def play(request):
    """A table of three, set up as under "Before the lesson"."""
    play = Player(SimBox(request.param, seed=7))
    play.switch_on()
    play.choose(words.TEACHER)
    play.press("hold:ok")
    play.choose(extras.STYLES[0])
    play.choose(extras.LOCKS[0])
    play.press("back")
    assert play.labels() == ["Dolls", "Teacher"]
    play.choose(words.DOLLS)
    play.choose(words.PLAY)
    play.press("next ok")
    assert play.game.players == 3
    return play


def test_a_wrong_press_is_undone_and_gains_no_roll(play):
    play.press("roll")
    dice = list(play.game.dice)
    play.press("back")
    play.choose(words.UNDO)
    assert play.game.rolls == 0
    play.press("roll")
    assert play.game.dice == dice


def test_the_others_play_on_when_a_child_leaves(play):
    play.press("back")
    play.choose(words.SKIP)
    play.press("next ok")
    assert (play.game.out, play.game.turn, play.game.over) == (0b001, 1, False)


def test_time_is_up_then_the_table_plays_again(play):
    for _ in range(4):
        play.play_turn()
    play.press("back")
    play.choose(words.END)
    play.press("hold:ok")
    first_round = [play.game.total(player, 1) for player in range(3)]
    assert play.game.winners() == [p for p in range(3) if first_round[p] == max(first_round)]
    play.press("wait:2000 next ok")
    assert (play.game.players, play.game.round, play.game.over) == (3, 0, False)


def test_results_are_on_the_teacher_s_page_while_the_box_is_locked(play):
    play.open_teacher_page()
    play.choose(words.HISTORY)
    assert play.screen.name == "history"
