"""Who plays and who leaves, early ends, waiting games, the lock, and what the box says of them."""

import pytest

from dicebox.art import big, fruit, shapes
from dicebox.art import common as art
from dicebox.art.dolls import EMBLEMS
from dicebox.screens.dolls import quick
from dicebox.table import settings
from dicebox_dev.layouts import LAYOUTS, board_with
from dicebox_host import boards
from dicebox_host.saved import read_games
from dicebox_host.themes import themed
from support.saved import checked, record_of, resume_from

MID_ROUND = "game dolls players=2\nscore red 3\nscore red 5\nscore blue 5"


def test_a_child_who_leaves_just_after_their_turn_cannot_win(any_play):
    resume_from(any_play, MID_ROUND + "\nroll pink pink red red star")
    any_play.press("next")
    shelf = any_play.screen.kept
    any_play.press("back")
    any_play.choose("@menu.skip")
    any_play.press("next next ok")
    assert record_of(any_play.box).endswith("skip 1\n")
    assert (any_play.game.turn, any_play.screen.kept) == (1, shelf)
    any_play.play_to_the_end()
    assert checked(any_play.box).winners() == [1]


@pytest.mark.parametrize(
    ("record", "warning", "winners"),
    [
        ("game dolls players=3\nscore red 5", "nobody wins", []),
        (MID_ROUND, "will not count", [1]),
        (MID_ROUND + "\nscore blue 1", "End the game now?", [0]),
    ],
)
def test_an_early_end_is_warned_of_truly(play, drawn, record, warning, winners):
    resume_from(play, record, True)
    play.press("back")
    play.choose("@menu.end")
    assert warning in drawn.text
    play.press("hold:ok")
    assert (play.game.winners(), "No winner" in drawn.text) == (winners, not winners)


def test_after_an_early_end_each_board_shows_the_total_of_the_standings(play, drawn):
    resume_from(play, MID_ROUND, True)
    play.end_game()
    play.press("ok")
    assert drawn.text == "3 5"
    for total in (3, 5):
        play.press("next")
        assert [thing for thing in drawn if thing in big.DIGITS] == [big.DIGITS[total]]


def test_one_roll_too_many_shows_the_totals_which_stay_reachable(play, drawn):
    resume_from(play, MID_ROUND + "\nscore blue 1\nend", True)
    play.box.restart()
    play.press("roll")
    assert (play.game.over, drawn.text) == (True, "8 6")
    play.press("roll back")
    assert (play.game.over, play.game.turn) == (False, 1)  # the start has passed on
    play.choose("@menu.last-game")
    assert drawn.text == "8 6"
    play.go_home()
    play.choose("@menu.history")
    play.press("ok")
    assert drawn.text == "8 6"


def test_a_restart_shows_the_winner_until_the_players_have_left_it(play):
    play.start_dolls(1)
    play.play_to_the_end()
    play.box.restart()
    assert play.screen.name == "result"
    play.go_home()
    play.box.restart()
    play.choose("@menu.last-game")
    assert play.screen.name == "result"


def test_the_robots_win_and_the_scorekeeper_go_by_their_names(play, drawn):
    resume_from(play, "game dolls players=2\nscore red 1\nscore red 5", True, box_seat=1)
    play.box.restart()
    assert drawn.text.startswith("Scorekeeper")
    play.press("ok")
    play.end_game()
    assert "The box wins!" in drawn.text
    play.go_home()
    play.choose("@menu.history")
    assert "Scorekeeper" in drawn.text


def test_with_the_box_opens_on_one_person(play):
    play.press("ok next ok ok")
    assert (play.game.players, play.box.app.table.match.box_seat) == (2, 1)


def test_a_hint_to_score_only_stars_marks_the_doll(play, drawn):
    resume_from(play, "game dolls players=1\nscore red 1" + "\nroll star star red red red" * 3)
    play.step_to("stop", quick.HINT)
    assert ("Score 2" in drawn.text, drawn.count(EMBLEMS[1])) == (True, 2)
    play.press("ok")
    assert play.game.tokens(0, 1) == 2


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("counting", [False, True])
def test_undo_brings_the_shelf_back_and_the_same_dice(play, counting, restart):
    if counting:
        play.use_counting_style()
    play.start_dolls(2)
    play.press("roll ok next ok roll" if counting else "roll next roll")
    rolled = play.game.pack()
    play.undo()
    if restart:
        play.box.restart()
        play.press("ok")
    play.press("roll")
    assert play.game.kept and play.game.pack() == rolled


def test_a_restart_keeps_the_doll_picked_in_quick_style(play):
    play.start_dolls(2)
    play.press("roll next next")
    picked = play.screen.stop, play.screen.kept
    play.box.restart()
    play.press("ok")
    assert (play.screen.stop, play.screen.kept) == picked


def test_under_the_lock_a_finished_game_stays_finished_and_nothing_tells_the_way_in(play, drawn):
    play.open_teacher_page()
    play.cycle(1, settings.LOCK, 1)
    play.start_dolls(1)
    play.play_to_the_end()
    play.press("back")
    assert "Undo" not in play.labels()
    play.go_home()
    play.choose("@menu.teacher")
    assert (drawn.text, art.KEY_OK in drawn) == ("The teacher's page", False)
    for wrong in ("hold:ok", "next next hold:ok", "next next next next"):
        play.press(wrong)
        assert play.screen.name == "home"
        play.press("ok")
    play.press("next next next hold:ok")
    assert play.screen.name == "teacher"


def test_past_games_lists_the_game_in_progress(play, drawn):
    resume_from(play, MID_ROUND)
    play.go_home()
    play.choose("@menu.history")
    assert drawn.text == "No. 1 Dolls 8 5 In progress"


def test_a_game_waits_for_another_and_resumes_at_the_same_roll(any_play):
    play = any_play
    play.start_ur()
    while play.screen.name != "ur-move":
        play.roll_ur()
    ur = play.game.pack()
    play.go_home()
    play.choose("@menu.dolls")
    play.press("ok ok roll")  # no question: nothing is given up
    dolls = play.game.pack()
    play.box.restart(seed=9)
    play.go_home()
    play.choose("Royal d'Ur...")
    assert (play.screen.name, play.game.pack()) == ("ur-move", ur)
    play.go_home()
    play.choose("@menu.dolls")
    play.press("ok ok")
    assert play.screen.question.startswith("Dolls:")
    play.press("next")
    assert (play.screen.name, play.game.pack()) == ("dolls-quick", dolls)
    assert [game.number for game in read_games(play.box.storage)] == [1, 2]


def test_a_waiting_game_whose_file_is_damaged_says_so(play):
    resume_from(play, MID_ROUND)
    play.start_ur()
    play.box.storage.write("games/1", b"?")
    play.go_home()
    play.choose("Dolls...")
    assert play.screen.message == "@notice.lost-game"


def test_games_lost_to_a_full_flash_are_counted_aloud_once(play):
    play.box.flash.full = True
    for _ in range(6):
        play.start_dolls(1, real_dice=True)
        play.press("ok" if play.screen.name == "notice" else "")
        play.play_turn()
    play.box.flash.full = False
    play.press("ok")
    play.count(1, 1)
    assert play.screen.message.endswith("lost: 2.")
    play.box.restart()
    assert play.screen.name == "resume"


def test_animals_keep_their_seats_and_anyone_can_start(any_play):
    play = any_play
    play.choose("@menu.dolls")
    play.choose("@rounds.who-plays")
    for stop in (1, 3, 4, 6):  # the fish is away; the owl, the turtle and the robot sit down
        play.step_to("cursor", stop)
        play.press("ok")
    play.press("next ok")
    play.step_to("cursor", 6)
    play.press("ok")
    assert (play.game.seats[:3], play.box.app.table.match.box_on_turn()) == ((0, 3, 4), True)
    play.go_home()
    play.choose("@menu.dolls")
    play.choose("@rounds.who-plays")
    play.press("next ok next next ok next next next next ok next ok")
    assert record_of(play.box).split() == ["game", "dolls", "players=2", "first=2", "seats=cat,owl"]
    play.box.restart()
    play.go_home()
    play.choose("@menu.dolls")
    play.press("ok ok")
    assert play.game.seats == (0, 3)


def test_a_builds_theme_is_shown_until_the_teacher_picks_another(new_player, drawn):
    play = new_player(themed(boards.load("pico-ssd1306"), "fruit"))
    assert (play.labels()[0], fruit.ICON in drawn) == ("Fruit", True)
    play.open_teacher_page()
    play.choose("Theme: Fruit")
    play.box.restart()
    play.start_dolls(1)
    play.press("roll")
    assert {shapes.FACES[face] for face in play.game.dice} <= set(drawn)
    again = new_player(themed(boards.load("pico-ssd1306"), "dolls"), storage=play.box.flash)
    assert "Dolls" in drawn.text and not again.box.crashed


@pytest.mark.parametrize(
    ("title", "row"), [("Autumn", "Lock: Autumn"), ("W" * 10, "Verrou : " + "W" * 10)]
)
def test_the_lock_calls_the_doll_game_by_its_theme(new_player, title, row):
    board = themed(boards.load("pico-ssd1306"), "fruit")
    art_of = {"faces": fruit.FACES, "emblems": fruit.EMBLEMS, "tumble": fruit.TUMBLE}
    own = {name: [sprite.hex() for sprite in sprites] for name, sprites in art_of.items()}
    board.config["theme"] = own | {"title": title, "icon": fruit.ICON.hex()}
    play = new_player(board)
    play.open_teacher_page()
    play.box.app.set(settings.LANGUAGE, int(row.startswith("Verrou")))
    play.cycle(1, settings.LOCK, 1)
    assert play.labels()[1] == row


@pytest.mark.parametrize("layout", list(LAYOUTS)[2:])
@pytest.mark.parametrize("style", ["quick", "counting", "real"])
def test_every_layout_plays_a_whole_doll_game_with_an_undo(new_player, layout, style):
    play = new_player(board_with(layout))
    if style == "counting":
        play.use_counting_style()
    play.start_dolls(2, real_dice=style == "real")
    play.play_turn()
    play.undo()
    play.play_to_the_end()
    assert checked(play.box).winners() == play.game.winners() != []


def test_die_keys_prev_and_a_shake_play_a_quick_turn(new_player):
    play = new_player(board_with("handheld"))
    play.press("shake prev")
    assert (play.screen.name, play.labels()[play.screen.cursor]) == ("home", "Teacher")
    play.start_dolls(2)
    play.press("shake die2 die5 die3 die3 shake")
    assert "\nkeep 2 5\nroll " in record_of(play.box)
    assert play.screen.kept == 0b10010


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_self_test_hears_each_control_of_this_box(new_player, layout):
    play = new_player(board_with(layout))
    play.choose("@menu.settings")
    play.choose("@extras.self-test")
    words = list(play.box.driver.controls)
    play.press("ok ok " + " ".join(words))
    assert (play.screen.page, play.screen.pressed.bit_count()) == (2, len(words))
    assert play.screen.pressed == sum(1 << key for key, _ in play.screen.marks)
