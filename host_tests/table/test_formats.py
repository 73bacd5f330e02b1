"""A sample of each stored format opens whole. Never rewrite a sample: add one for a new format."""

import json
from pathlib import Path

import pytest

from dicebox.table import seal
from dicebox.table.table import SOUND
from dicebox_dev.player import Player
from dicebox_host.records import read_record
from dicebox_host.saved import read_games
from dicebox_host.sim.box import SimBox
from dicebox_host.sim.flash import MemoryFlash


@pytest.mark.parametrize("version", range(1, seal.FORMAT + 1))
def test_a_sample_opens_whole_and_rolls_the_dice_that_it_was_going_to(version):
    sample = json.loads((Path(__file__).parent / "formats" / f"{version}.json").read_text())
    files = {name: bytes.fromhex(data) for name, data in sample["files"].items()}
    play = Player(SimBox(storage=MemoryFlash(files)))
    table = play.box.app.table
    assert table.found == SOUND
    assert list(table.settings)[: len(sample["settings"])] == sample["settings"]
    assert table.tally == sample["tally"]
    games = read_games(play.box.storage)
    for saved, expected in zip(games, sample["games"], strict=True):
        replayed = read_record("\n".join(expected["record"]))
        assert (saved.whole, len(saved.actions)) == (True, len(expected["record"]) - 1)
        assert (saved.game.winners(), saved.game.turn) == (replayed.winners(), replayed.turn)
        assert saved.game.pack().hex() == expected["state"]
        assert [saved.real_dice, saved.box_seat] == expected["seats"]
    play.press("ok roll")
    assert play.game.dice == sample["next_roll"]
