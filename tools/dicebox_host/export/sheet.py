"""The results as CSV, a row for each player of each game.

Spreadsheets disagree by language on the separator, the encoding, the decimal mark, dates and
truth values. So a `sep=` line names the separator, every word is ASCII (that line makes Excel
ignore a byte order mark), and a cell is a whole number or text that starts with a letter.
"""

import csv
import io
from collections.abc import Iterator

from dicebox.rules.dolls import RIGHT_FIRST_TIME, UNMARKED, Dolls
from dicebox.rules.game import CAPTURE, END
from dicebox.rules.ur import Ur
from dicebox_host.records.words import DOLL_NAMES, SIDES
from dicebox_host.records.writer import option_words
from dicebox_host.saved import SavedGame

LANGUAGES = ("en", "fr")  # in the order of the box's own setting

_COLUMNS = {
    "number": "partie",
    "game": "jeu",
    "finished": "finie",
    "player": "joueur",
    **dict(zip(DOLL_NAMES, ("rouge", "rose", "bleue", "verte", "jaune"), strict=True)),
    "total": "total",
    "total in full rounds": "total des tours complets",
    "won": "victoire",
    "skipped": "absent",
    "counts": "comptages",
    "right first time": "justes du premier coup",
    "pieces": "pions",
    "options": "options",
    "record": "fichier",
}
_GAMES = {
    "dolls": "poupees",
    "Royal d'Ur": "Royal d'Ur",
    "Finkel race": "course Finkel",
    "Masters race": "course Masters",
    "Blitz race": "course Blitz",
}
_PICTURES = {
    "cat": "chat",
    "fish": "poisson",
    "rabbit": "lapin",
    "owl": "hibou",
    "turtle": "tortue",
    "butterfly": "papillon",
}
_FRENCH = {
    **_COLUMNS,
    **_GAMES,
    **_PICTURES,
    "light": "clair",
    "dark": "fonce",
    "yes": "oui",
    "no": "non",
    "early": "avant la fin",
}

Row = dict[str, int | str | None]


def write_sheet(games: dict[str, SavedGame], language: str) -> bytes:
    """`games` are keyed by the name of their record."""
    text = io.StringIO()
    text.write("sep=,\r\n")
    table = csv.DictWriter(text, list(_COLUMNS))
    table.writerow({column: _say(column, language) for column in _COLUMNS})
    for name, saved in games.items():
        for row in _rows(saved, language):
            table.writerow(row | {"record": name})
    return text.getvalue().encode("ascii")


def player_names(saved: SavedGame, language: str) -> list[str]:
    """The picture or the side of each seat."""
    seat = saved.box_seat
    if isinstance(saved.game, Dolls):
        names = [_say(picture, language) for picture in _PICTURES][: saved.game.players]
        return ["robot" if player == seat else name for player, name in enumerate(names)]
    names = [_say(side, language) for side in SIDES]
    return [f"{name} (robot)" if side == seat else name for side, name in enumerate(names)]


def _say(word: str, language: str) -> str:
    return _FRENCH[word] if language == "fr" else word


def _rows(saved: SavedGame, language: str) -> Iterator[Row]:
    def yes_or_no(fact: bool) -> str:
        return _say("yes" if fact else "no", language)

    game = saved.game
    early = saved.actions[-1:] == [(END,)]
    for player, name in enumerate(player_names(saved, language)):
        row: Row = {
            "number": saved.number,
            "game": _say(list(_GAMES)[game.kind], language),
            "finished": _say("early", language) if early else yes_or_no(game.over),
            "player": name,
            "won": yes_or_no(player in game.winners()) if game.over else None,
        }
        if isinstance(game, Dolls):
            row |= _board(game, player) | {"skipped": yes_or_no(player not in game.playing())}
        elif isinstance(game, Ur):
            row["pieces"] = game.free(player) if game.kind == CAPTURE else game.off_board(player)
            row["options"] = " ".join(option_words(game))
        yield row


def _board(game: Dolls, player: int) -> Row:
    row: Row = {name: game.tokens(player, doll) for doll, name in enumerate(DOLL_NAMES)}
    row["total"] = game.total(player)
    row["total in full rounds"] = game.total(player, game.round)
    marks = [game.mark(player, doll) for doll in range(len(DOLL_NAMES))]
    if counts := len(marks) - marks.count(UNMARKED):
        row["counts"] = counts
        row["right first time"] = marks.count(RIGHT_FIRST_TIME)
    return row
