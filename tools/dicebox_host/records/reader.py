"""Replays a record, and stops at the first line that is not legal."""

from dicebox.rules.game import Game, Refused
from dicebox_host import textfile
from dicebox_host.records import parser
from dicebox_host.records.errors import RecordError
from dicebox_host.records.explain import explain
from dicebox_host.records.limits import MAX_ACTIONS, MAX_BYTES


def read_record(record: str | bytes) -> Game:
    """The game after the record's last line. Raises RecordError."""
    game: Game | None = None
    actions = 0
    for number, line in enumerate(_text(record).split("\n"), 1):
        try:
            words = parser.split(line) if line else None
            if not words:
                continue
            if game is None:
                game = parser.parse_game(words)
            else:
                actions += 1
                _play(game, words, actions)
        except RecordError as error:
            error.line = number
            raise
    if game is None:
        raise RecordError(
            "syntax",
            "The record is empty: start it with a line such as 'game dolls players=2'.",
        )
    return game


def _text(record: str | bytes) -> str:
    data = record.encode("utf-8", "replace") if isinstance(record, str) else record
    if len(data) > MAX_BYTES:
        raise RecordError(
            "limit",
            "The file is over 1 MiB, more than any record: check that it is the right file, "
            "or cut it into shorter records.",
        )
    try:
        return textfile.decode(data)
    except textfile.NotText as error:
        raise RecordError("syntax", str(error), error.line) from None


def _play(game: Game, words: list[str], count: int) -> None:
    if count > MAX_ACTIONS:
        raise RecordError(
            "limit",
            f"The game has over {MAX_ACTIONS:,} actions: go on in a new record, "
            "starting from the position reached.",
        )
    action = parser.parse_action(game, words)
    try:
        game.apply(action)
    except Refused as refusal:
        raise RecordError(refusal.code, explain(game, action, refusal)) from None
