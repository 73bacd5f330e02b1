"""A box's games as files: a record each, and one table of results for a spreadsheet."""

from dicebox.rules.dolls import Dolls
from dicebox.rules.game import NAMES
from dicebox_host.export import sheet
from dicebox_host.records import write_record
from dicebox_host.saved import SavedGame

SHEET_NAME = "games.csv"


def files_for(games: list[SavedGame], language: str) -> dict[str, bytes]:
    """The contents of each file, by name."""
    named = {f"game-{saved.number:04}-{NAMES[saved.game.kind]}.txt": saved for saved in games}
    files = {name: _record(saved).encode() for name, saved in named.items()}
    return files | {SHEET_NAME: sheet.write_sheet(named, language)}


def _record(saved: SavedGame) -> str:
    """A record, under comments for what its format has no line for."""
    notes = [f"Dicebox game {saved.number}" + (", with real dice" if saved.real_dice else "")]
    players = sheet.player_names(saved, "en")
    if isinstance(saved.game, Dolls):
        players = [f"{number} {name}" for number, name in enumerate(players, 1)]
    notes.append("Players: " + ", ".join(players))
    return "".join(f"# {note}\n" for note in notes) + write_record(saved.start, saved.actions)
