"""What `dicebox check` says of a legal record: an object for scripts, a line for people."""

from dicebox.rules.dolls import Dolls
from dicebox.rules.game import MOVE, NAMES, Game
from dicebox.rules.ur import SQUARES, Ur, square_name
from dicebox_host.records.words import DOLL_NAMES, SIDES, listing, pile_text
from dicebox_host.records.writer import action_line

_STRONGEST = 3


def facts(game: Game) -> dict[str, object]:
    """The keys of `check --json`."""
    found: dict[str, object] = {
        "ok": True,
        "game": NAMES[game.kind],
        "over": game.over,
        "winners": [_player(game, winner) for winner in game.winners()],
        "turn": None if game.over else _player(game, game.turn),
    }
    if isinstance(game, Dolls):
        players = range(game.players)
        found["tokens"] = [_rows(game, player) for player in players]
        found["skipped"] = [player + 1 for player in players if player not in game.playing()]
    elif isinstance(game, Ur):
        found["piles"] = {
            square_name(square): pile_text(game.piles[square])
            for square in SQUARES
            if game.piles[square]
        }
        found["waiting"] = dict(zip(SIDES, game.waiting, strict=True))
        found["legal"] = [[square_name(place) for place in move] for move in game.legal()]
    return found


def summary(game: Game) -> str:
    """Such as `dolls, tokens 19 and 17, player 1 wins`."""
    parts = [NAMES[game.kind]]
    if isinstance(game, Dolls):
        rounds = game.round if game.over else len(DOLL_NAMES)
        totals = [
            f"{game.total(player, rounds)}{'' if player in game.playing() else ' (skipped)'}"
            for player in range(game.players)
        ]
        early = " in the finished rounds" if rounds < len(DOLL_NAMES) else ""
        parts.append(f"tokens {listing(totals, 'and')}{early}")
    winners = [_name(game, winner) for winner in game.winners()]
    if not game.over:
        roll = f" a {game.roll}" if isinstance(game, Ur) and not game.between_turns() else ""
        parts.append(f"{_name(game, game.turn)} to play{roll}")
    elif len(winners) > 1:
        parts.append(f"{listing(winners, 'and')} share the win")
    else:
        parts.append(f"{winners[0] if winners else 'nobody'} wins")
    return ", ".join(parts)


def hint(game: Game) -> str | None:
    """The line that the box's strongest advice would play, if a roll awaits an answer."""
    if game.between_turns():
        return None
    # Imported here, as on the box: a plain check pays nothing for the advice and its tables.
    if isinstance(game, Dolls):
        from dicebox.advice.dolls import hint as doll_hint

        return action_line(game, doll_hint(game)[0])
    from dicebox.advice.ur import think

    assert isinstance(game, Ur)
    *_, move = think(game, _STRONGEST, bytes(4))
    assert move is not None
    return action_line(game, (MOVE, *move))


def _player(game: Game, player: int) -> int | str:
    return player + 1 if isinstance(game, Dolls) else SIDES[player]


def _name(game: Game, player: int) -> str:
    return f"player {player + 1}" if isinstance(game, Dolls) else SIDES[player]


def _rows(game: Dolls, player: int) -> dict[str, int]:
    rows = {name: game.tokens(player, doll) for doll, name in enumerate(DOLL_NAMES)}
    return {name: tokens for name, tokens in rows.items() if tokens is not None}
