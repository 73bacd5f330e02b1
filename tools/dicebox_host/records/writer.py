"""From a game and its actions to a record."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from dicebox.rules import game as rules
from dicebox.rules.dolls import FACES, FROM_DICE, RIGHT_FIRST_TIME, RIGHT_LATER, STAR, Dolls
from dicebox.rules.game import END, KEEP, MOVE, NAMES, ROLL, SCORE, SETUP, SKIP, Game
from dicebox.rules.ur import Ur, square_name
from dicebox_host.records.limits import MAX_BYTES
from dicebox_host.records.words import SIDES, pile_text

if TYPE_CHECKING:
    from dicebox.rules.game import Action

_MARKS = {RIGHT_FIRST_TIME: "  # counted right first time", RIGHT_LATER: "  # counted again"}
_HEAD_ROOM = 4096  # for the lines that reach the start, and a caller's own comments


def write_record(start: Game, actions: "Iterable[Action]") -> str:
    """The record of legal `actions` played from `start`, a game between turns.

    A game too long for one record (it takes thousands of `setup` lines) loses its oldest turns.
    """
    if not start.between_turns():
        raise ValueError("A record cannot start in the middle of a turn.")
    actions = list(actions)
    lines = [action_line(start, action) for action in actions]
    excess = sum(len(line) + 1 for line in lines) + _HEAD_ROOM - MAX_BYTES
    dropped = 0
    if excess > 0:
        start = rules.unpack(start.pack())
        while dropped < len(actions) and (excess > 0 or not start.between_turns()):
            start.apply(actions[dropped])
            excess -= len(lines[dropped]) + 1
            dropped += 1
    head = [game_line(start)]
    if lead_in := [action_line(start, action) for action in _actions_to(start)]:
        head += ["# The start of this game is given in short.", *lead_in, ""]
    return "\n".join(head + lines[dropped:]).rstrip() + "\n"


def game_line(game: Game) -> str:
    return " ".join(["game", NAMES[game.kind], *option_words(game)])


def option_words(game: Game) -> list[str]:
    """`players` for the dolls; for Ur, each option that is not at its default."""
    if isinstance(game, Dolls):
        return [f"players={game.players}"]
    assert isinstance(game, Ur)
    return [
        f"{name}={game.options[name]}"
        for name, values in game.choices(game.kind)
        if game.options[name] != values[0]
    ]


def action_line(game: Game, action: "Action") -> str:
    """One action of this kind of game, as its line."""
    kind, *rest = action
    if kind == ROLL and isinstance(game, Dolls):
        return " ".join(["roll", *(FACES[face] for face in rest)])
    if kind == ROLL:
        return f"roll {rest[0]}"
    if kind == KEEP:
        return " ".join(["keep", *(str(die + 1) for die in range(5) if rest[0] >> die & 1)])
    if kind == SCORE:
        doll, count, mark = rest
        stated = "" if count == FROM_DICE else f" {count}"
        return f"score {FACES[doll]}{stated}{_MARKS.get(mark, '')}"
    if kind == MOVE:
        return f"move {square_name(rest[0])} {square_name(rest[1])}"
    if kind == SETUP:
        turn, light, dark, *placed = rest
        by_square = groupby(sorted(placed, key=_square_of), _square_of)
        piles = [f"{square_name(square)}={pile_text(bytes(pile))}" for square, pile in by_square]
        return " ".join([f"setup turn={SIDES[turn]} waiting={light},{dark}", *piles])
    return {SKIP: "skip", END: "end"}[kind]


def _square_of(placed: int) -> int:
    return placed >> 2


def _actions_to(start: Game) -> "Iterator[Action]":
    """The fewest actions that bring a new game to `start`."""
    game: Game
    if isinstance(start, Dolls):
        game = Dolls(start.players)
        while not game.over and (action := _turn_played(start, game.turn, game.round)):
            game.apply(action)
            yield action
    else:
        assert isinstance(start, Ur)
        game = rules.new(start.kind, start.options)
        assert isinstance(game, Ur)
        if game.position() != start.position():
            action = (SETUP, *start.position())
            game.apply(action)
            yield action
    if start.over and not game.over:
        yield (END,)


def _turn_played(game: Dolls, player: int, in_round: int) -> "Action | None":
    for doll in range(STAR):
        tokens = game.tokens(player, doll)
        if tokens is not None and game.round_of(player, doll) == in_round:
            return (SCORE, doll, tokens, game.mark(player, doll))
    return None if player in game.playing() else (SKIP,)
