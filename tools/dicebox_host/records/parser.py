"""From one typed line to a new game or an action. Whether it is legal is for the rules to say."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from dicebox.rules import game as rules
from dicebox.rules.dolls import FACES, FROM_DICE, MAX_PLAYERS, STAR, UNMARKED
from dicebox.rules.game import END, KEEP, MOVE, NAMES, ROLL, SCORE, SETUP, SKIP, Game
from dicebox.rules.ur import OFFICER, Ur
from dicebox_host.records.errors import RecordError
from dicebox_host.records.limits import MAX_LINE
from dicebox_host.records.words import (
    DOLL_NAMES,
    FACE_BY_WORD,
    PLACE_BY_WORD,
    SIDES,
    SQUARE_BY_WORD,
    listing,
    quote,
)

if TYPE_CHECKING:
    from dicebox.rules.game import Action

# What word processors and web pages slip into a line, beyond the spaces that `split` knows.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u180e\u200b\u2060\ufeff", " ")  # spaces of no width
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00ad\u200c\u200d\u200e\u200f\u202a\u202c", "")  # invisible marks
)
_SPACED_SIGN = re.compile(r" ?([=,]) ?")
_PILE = re.compile(r"(?:[ld]\*?)+")
_PIECE = re.compile(r"([ld])(\*?)")
_SQUARE_CURE = "the squares are B1 to B8, and 1 to 4, 7 and 8 on rows A and C"
_SETUP_EXAMPLE = "'setup turn=dark waiting=6,5 B3=ld C2=d'"


def split(line: str) -> list[str]:
    """The words of a line in lower case, without its comment."""
    text = line.partition("#")[0]
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY)
    text = " ".join(text.split())
    if len(text) > MAX_LINE:
        raise RecordError(
            "limit",
            f"This line has over {MAX_LINE:,} characters before any comment: "
            "write one action a line.",
        )
    return _SPACED_SIGN.sub(r"\1", text).lower().split()


def parse_game(words: list[str]) -> Game:
    """The game that a record's first line starts."""
    if words[0] != "game":
        raise RecordError(
            "order" if words[0] in _DOLL_VERBS or words[0] in _UR_VERBS else "syntax",
            f"A record starts by naming its game, not with {quote(words[0])}: put a line such as "
            "'game dolls players=2' or 'game ur-capture' first, and '#' before any title.",
        )
    if len(words) < 2 or words[1] not in NAMES:
        cause = f"{quote(words[1])} is not a game" if words[1:] else "The game has no name"
        raise _syntax(cause, f"write {listing(NAMES)}")
    kind = NAMES.index(words[1])
    allowed = _choices(rules.new(kind))
    options: dict[str, int | str] = {}
    for name, word in _pairs(words[2:], "'players=2' or 'pieces=5'").items():
        if name not in allowed:
            raise _syntax(f"{words[1]} has no option {quote(name)}", f"use {listing(allowed)}")
        options[name] = int(word) if _is_number(word) else word
        if options[name] not in allowed[name]:
            raise _syntax(f"'{name}' cannot be {quote(word)}", f"write {listing(allowed[name])}")
    return rules.new(kind, options)


def parse_action(game: Game, words: list[str]) -> "Action":
    """The action that a later line stands for in this game."""
    verbs = _UR_VERBS if isinstance(game, Ur) else _DOLL_VERBS
    if words[0] in verbs:
        return verbs[words[0]](words[1:])
    if words[0] == "game":
        raise RecordError(
            "game-over" if game.over else "order",
            "A record holds one game: put this second one in a file of its own.",
        )
    raise _syntax(
        f"{quote(words[0])} is not an action of {NAMES[game.kind]}",
        f"start the line with {listing(verbs)}, or with '#' for a comment",
    )


def _syntax(cause: str, cure: str) -> RecordError:
    return RecordError("syntax", f"{cause}: {cure}.")


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _choices(game: Game) -> dict[str, Sequence[int | str]]:
    if isinstance(game, Ur):
        return {name: sorted(values) for name, values in game.choices(game.kind)}
    return {"players": range(1, MAX_PLAYERS + 1)}


def _pairs(words: list[str], example: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for word in words:
        name, _, value = word.partition("=")
        if not name or not value:
            raise _syntax(f"{quote(word)} is not a name=value pair", f"write it as in {example}")
        if name in pairs:
            raise _syntax(f"{quote(name)} is given twice", "remove one of the two")
        pairs[name] = value
    return pairs


def _alone(kind: int, verb: str) -> "Callable[[list[str]], Action]":
    def parse(words: list[str]) -> "Action":
        if words:
            raise _syntax(f"'{verb}' stands alone on its line", f"remove {quote(words[0])}")
        return (kind,)

    return parse


def _doll_roll(words: list[str]) -> "Action":
    for word in words:
        if word not in FACE_BY_WORD:
            raise _syntax(
                f"{quote(word)} is not a face of the dice",
                f"write {listing(FACES)}, with only spaces between them",
            )
    return (ROLL, *(FACE_BY_WORD[word] for word in words))


def _keep(words: list[str]) -> "Action":
    mask = 0
    for word in words:
        if not _is_number(word) or not 1 <= int(word) <= 5:
            raise _syntax(
                f"{quote(word)} is not the position of a die",
                "count from 1 to 5, left to right, as in 'keep 1 2 5'",
            )
        die = 1 << int(word) - 1
        if mask & die:
            raise _syntax(f"Die {int(word)} is named twice", "give each position once")
        mask |= die
    return (KEEP, mask)


def _score(words: list[str]) -> "Action":
    if not 1 <= len(words) <= 2:
        raise _syntax("'score' takes a doll and at most a count", "write it as in 'score red 3'")
    doll = FACE_BY_WORD.get(words[0], STAR)
    if doll == STAR:
        raise _syntax(f"{quote(words[0])} is not a doll", f"score {listing(DOLL_NAMES)}")
    if len(words) == 1:
        return (SCORE, doll, FROM_DICE, UNMARKED)
    if not _is_number(words[1]):
        raise _syntax(f"{quote(words[1])} is not a count", "write a digit from 0 to 5")
    # A large count must stay a wrong count, and never read as FROM_DICE.
    return (SCORE, doll, min(int(words[1]), FROM_DICE - 1), UNMARKED)


def _ur_roll(words: list[str]) -> "Action":
    if len(words) != 1 or not _is_number(words[0]):
        raise _syntax("An Ur roll is one whole number", "write the total, as in 'roll 3'")
    return (ROLL, int(words[0]))


def _move(words: list[str]) -> "Action":
    if len(words) != 2:
        raise _syntax("'move' takes two places, from and to", "write it as in 'move in A2'")
    for word in words:
        if word not in PLACE_BY_WORD:
            raise _syntax(f"{quote(word)} is not a square, 'in' or 'out'", _SQUARE_CURE)
    return (MOVE, PLACE_BY_WORD[words[0]], PLACE_BY_WORD[words[1]])


def _setup(words: list[str]) -> "Action":
    pairs = _pairs(words, _SETUP_EXAMPLE)
    turn = pairs.pop("turn", "")
    if turn not in SIDES:
        raise _syntax("'setup' must say who is on turn", "write turn=light or turn=dark")
    waiting = pairs.pop("waiting", "").split(",")
    if len(waiting) != 2 or not all(map(_is_number, waiting)):
        raise _syntax(
            "'setup' must count the waiting pieces", "write light's, then dark's, as in waiting=6,5"
        )
    placed = []
    for name, pile in pairs.items():
        if name not in SQUARE_BY_WORD:
            raise _syntax(f"{quote(name)} is not a square", _SQUARE_CURE)
        if not _PILE.fullmatch(pile):
            raise _syntax(
                f"{quote(pile)} is not a pile",
                "write l or d for each piece from the bottom up, with * after an officer",
            )
        for side, star in _PIECE.findall(pile):
            placed.append(SQUARE_BY_WORD[name] << 2 | "ld".index(side) | (OFFICER if star else 0))
    return (SETUP, SIDES.index(turn), *map(int, waiting), *placed)


_DOLL_VERBS: "dict[str, Callable[[list[str]], Action]]" = {
    "roll": _doll_roll,
    "keep": _keep,
    "score": _score,
    "skip": _alone(SKIP, "skip"),
    "end": _alone(END, "end"),
}
_UR_VERBS: "dict[str, Callable[[list[str]], Action]]" = {
    "roll": _ur_roll,
    "move": _move,
    "setup": _setup,
    "end": _alone(END, "end"),
}
