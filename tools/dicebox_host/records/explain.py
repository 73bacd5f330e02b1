"""A refusal of the rules as one sentence: the cause, then the cure."""

from typing import TYPE_CHECKING

from dicebox.rules.dolls import FACES, Dolls
from dicebox.rules.game import CAPTURE, KEEP, MOVE, NAMES, ROLL, Game, Refused
from dicebox.rules.ur import IN, OFFICER, OUT, Ur, square_name
from dicebox_host.records.words import SIDES, counted, listing, pile_text
from dicebox_host.records.writer import action_line

if TYPE_CHECKING:
    from dicebox.rules.game import Action

_MOVES_OFFERED = 4


def explain(game: Game, action: "Action", refusal: Refused) -> str:
    """`game` is as it stood when it refused an action that the parser gave."""
    if refusal.code == "game-over":
        cause, cure = "the game is already over", "remove this line and those after it"
    elif isinstance(game, Dolls):
        cause, cure = _dolls(game, action, refusal)
    else:
        assert isinstance(game, Ur)
        cause, cure = _ur(game, action, refusal)
    return f"{cause[0].upper()}{cause[1:]}: {cure}."


def _dolls(game: Dolls, action: "Action", refusal: Refused) -> tuple[str, str]:
    player = f"player {game.turn + 1}"
    unused = listing(FACES[doll] for doll in game.unused())
    if refusal.code == "no-rolls-left":
        return f"{player} has had all three rolls", f"score {unused}"
    if refusal.detail == "all-kept":
        return "all five dice are set aside", "free one with a new 'keep' line, or score"
    if action[0] == ROLL:
        free = 5 - game.kept.bit_count()
        return (
            f"{player} rolls {counted(free, 'die', 'dice')}, but the line gives "
            + counted(len(action) - 1, "face"),
            "write one face for each die that is not set aside",
        )
    if action[0] == KEEP:
        return f"{player} has not rolled yet", "put a 'roll' line before 'keep'"
    doll = FACES[action[1]]
    if refusal.code == "order":
        return f"{player} has not rolled yet", f"roll first, or state the count: 'score {doll} 3'"
    if refusal.code == "doll-used":
        return f"{player} has already used the {doll} doll", f"score {unused}"
    if refusal.detail == "range":
        return "five dice give at most 5 tokens", "write a count from 0 to 5"
    count = game.count(action[1])
    return (
        f"the dice ({' '.join(FACES[face] for face in game.dice)}) give {count} on {doll}",
        f"write 'score {doll} {count}', or leave the count out",
    )


def _ur(game: Ur, action: "Action", refusal: Refused) -> tuple[str, str]:
    if refusal.detail == "move-awaited":
        return f"{SIDES[game.turn]} has yet to play the {game.roll}", f"first {_offer(game)}"
    if refusal.detail == "no-roll":
        return _no_roll(game)
    if action[0] == ROLL:
        values = game.values()
        return (
            f"there is no such roll in {NAMES[game.kind]}",
            f"write {values[0]} to {values[-1]}",
        )
    if action[0] == MOVE:
        return _bad_move(game, action[1], action[2], refusal.code), _offer(game)
    return _bad_setup(game, action, refusal.detail)


def _offer(game: Ur) -> str:
    legal = game.legal()
    lines = [f"'{action_line(game, (MOVE, *move))}'" for move in legal[:_MOVES_OFFERED]]
    return "play " + listing([*lines, "another legal move"] if legal[_MOVES_OFFERED:] else lines)


def _no_roll(game: Ur) -> tuple[str, str]:
    last = game.outcome
    if last and last.move is None:
        return (
            f"{SIDES[last.side]}'s {last.roll} allowed no move",
            f"remove this line, or put {SIDES[game.turn]}'s roll before it",
        )
    return f"{SIDES[game.turn]} has not rolled yet", "put a 'roll' line before the move"


def _bad_move(game: Ur, source: int, target: int, code: str) -> str:
    side, start, end = SIDES[game.turn], square_name(source), square_name(target)
    if code == "no-piece":
        if source == OUT:
            return "a piece that is out never moves again"
        where = "waiting" if source == IN else f"on {start}"
        return f"{side} is on turn and has no piece {where}"
    if code == "prisoner":
        return f"{side} is a prisoner on {start} ({pile_text(game.piles[source])}, bottom first)"
    if code == "backwards":
        if game.piles[source][-1] & OFFICER:
            return f"with retreat=field an officer may not go back into its camp, as on {end}"
        mover = "a soldier" if game.kind == CAPTURE else "a piece"
        return f"{mover} only moves forward, and '{end}' is behind {start}"
    if code == "distance":
        if target == OUT and game.kind == CAPTURE:
            return "no piece moves off the board in the capture game"
        if target == IN:
            return "no piece moves back to the waiting pile"
        if game.step(target) < 0:
            return f"the square {end} is not on {side}'s path"
        steps = counted(abs(game.step(target) - game.step(source)), "step")
        return f"{side} rolled {game.roll}, but '{start} {end}' is {steps}"
    if code == "own-piece":
        return f"{side} already has a piece on {end}"
    if code == "rosette":
        return f"{SIDES[1 - game.turn]} is safe on the rosette {end}"
    return f"with capture=forced {side} must capture when it can"


def _bad_setup(game: Ur, action: "Action", detail: str) -> tuple[str, str]:
    placed = action[4:]
    if detail == "too-many":
        counts = [action[2 + side] + sum(p & 1 == side for p in placed) for side in (0, 1)]
        return (
            f"{SIDES[counts.index(max(counts))]} has more than the game's {game.pieces} pieces",
            "take some away, or set 'pieces' on the game line",
        )
    if detail == "off-path":
        tops = {piece >> 2: piece & 1 for piece in placed}
        square, side = next(top for top in tops.items() if top[0] not in game.paths[top[1]])
        return (
            f"{SIDES[side]} is on top on {square_name(square)}, which is off its path",
            "check the square, and write each pile from the bottom up",
        )
    if detail == "pile":
        return "a race has no piles and no officers", "write a single l or d for each square"
    return "neither side has a piece left", "name at least one piece, waiting or on the board"
