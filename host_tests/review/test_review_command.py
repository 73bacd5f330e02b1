import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from dicebox.rules.game import BLITZ, NAMES
from dicebox_host.cli import main

UR = "game ur-capture\nsetup turn=light waiting=1,0 B1=l B3=d\n\nroll 2\nmove in A3  # oh\n"
DOLLS = "game dolls\nroll red red red red red\nscore blue\nscore pink 2\n"


def run(record, *options):
    return CliRunner().invoke(main, ["review", *map(str, options), "-"], input=record)


def test_json_of_a_doll_game():
    facts = json.loads(run(DOLLS, "--json").stdout)
    assert facts["exact"]
    assert facts["choices"][0] == {
        "line": 3,
        "player": 1,
        "played": "score blue",
        "best": "score red",
        "loss": 5,
        "judged": True,
    }
    assert [player["accuracy"] for player in facts["players"]] == [0, None]


def test_json_of_an_ur_game_has_its_progress_apart():
    result = run(UR, "--json")
    facts = json.loads(result.stdout)
    (choice,) = facts["choices"]
    assert (choice["line"], choice["player"], choice["best"]) == (5, "light", "move B1 B3")
    assert choice["loss"] == pytest.approx(100 - facts["players"][0]["end"])
    assert not facts["exact"]
    assert result.stderr.endswith("Reviewing: 100%\n")


def test_the_text_says_what_is_exact_and_what_is_not():
    dolls, ur = run(DOLLS).stdout, run(UR).stdout
    assert "3      1  player 1  red red red red red  score blue  score red  5.00" in dolls
    assert re.search(r"5 +1 +light +2 +move", ur)
    assert "exact" in dolls
    assert "no dice for 1 turn" in dolls
    assert "estimates" in ur
    assert "the choices favoured dark" in ur


@pytest.mark.parametrize("name", NAMES[: BLITZ + 1])
def test_a_game_with_no_action_has_a_review(name, tmp_path):
    result = run(f"game {name}", "--out", tmp_path / "page.html")
    assert (result.exit_code, result.stdout[:18]) == (0, "There is no choice")


@pytest.mark.parametrize("name", NAMES[BLITZ + 1 :])
def test_another_game_is_refused(name):
    result = run(f"game {name} players=2")
    assert result.exit_code == 1
    assert "Only the dolls and the Ur games" in result.stderr


def test_an_illegal_record_is_refused_as_check_does_and_before_any_work(tmp_path):
    record, page = UR + "move B1 B2\n", tmp_path / "page.html"
    for options in ([], ["--json"]):
        checked = CliRunner().invoke(main, ["check", *options, "-"], input=record)
        result = run(record, *options, "--out", page)
        assert (result.exit_code, result.output) == (1, checked.output)
    assert not page.exists()


def test_a_missing_file_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["review", str(tmp_path / "none.txt")])
    assert (result.exit_code, "(unreadable)" in result.stderr) == (1, True)


def test_the_page_never_replaces_the_record(tmp_path):
    record = tmp_path / "game.txt"
    record.write_text(DOLLS, encoding="utf-16")
    result = CliRunner().invoke(main, ["review", "--out", str(record), str(record)])
    assert (result.exit_code, record.read_text(encoding="utf-16")) == (1, DOLLS)
    assert CliRunner().invoke(main, ["review", str(record)]).exit_code == 0


def test_json_stays_alone_on_standard_output_beside_a_page(tmp_path):
    result = run(DOLLS, "--json", "--out", tmp_path / "new" / "page.html")
    assert json.loads(result.stdout)["ok"]
    assert (tmp_path / "new" / "page.html").exists()


def test_a_review_needs_no_development_package():
    code = (
        "import sys; from dicebox_host.commands.review import review\n"
        f"review({UR!r}); print({{'numpy', 'numba', 'dicebox_dev'}} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
