"""What every game shares: its actions, its refusals and its packed form.

An action is a tuple of small numbers, its kind first:

    (ROLL, *faces)                    dolls: a face for each free die; Ur: the value
    (KEEP, mask)                      bit n sets die n aside
    (SCORE, doll, count, mark)        count may be FROM_DICE
    (SKIP,)
    (MOVE, source, target)
    (SETUP, turn, light, dark, *placed)   waiting counts, then square << 2 | piece, bottom first
    (END,)
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Action = tuple[int, ...]

ROLL = 0
KEEP = 1
SCORE = 2
SKIP = 3
MOVE = 4
SETUP = 5
END = 6

# The games, by the number that a save holds.
DOLLS = 0
CAPTURE = 1
FINKEL = 2
MASTERS = 3
BLITZ = 4
NAMES = ("dolls", "ur-capture", "ur-finkel", "ur-masters", "ur-blitz")


class Refused(Exception):
    """An action that the rules forbid. The game is as it was.

    `code` is the public reason; `detail` tells apart the causes that share a code.
    """

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail


class Game:
    """A game in progress. `apply` is the only way that it changes."""

    kind: int
    turn: int
    over: bool

    def apply(self, action: "Action") -> None:
        """Play an action, or raise Refused."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """The players who won, counted from 0; empty until the game is over."""
        raise NotImplementedError

    def between_turns(self) -> bool:
        """Whether no roll awaits an answer."""
        raise NotImplementedError

    def pack(self) -> bytes:
        """The whole state, for `unpack`."""
        raise NotImplementedError


def new(kind: int, options: "dict[str, int | str] | None" = None) -> Game:
    """A game at its start. Only that game's rules are loaded."""
    options = options or {}
    if kind == DOLLS:
        from dicebox.rules.dolls import Dolls

        return Dolls.with_options(options)
    if kind == CAPTURE:
        from dicebox.rules.capture import Capture

        return Capture(kind, options)
    if not FINKEL <= kind <= BLITZ:
        raise Refused("syntax", "game")
    from dicebox.rules.race import Race

    return Race(kind, options)


def unpack(data: bytes) -> Game:
    """The game that `pack` gave. Raises Refused for a state that the rules cannot reach."""
    if not data or data[0] > BLITZ:
        raise Refused("state")
    if data[0] == DOLLS:
        from dicebox.rules.dolls import Dolls

        return Dolls.unpack(data)
    if data[0] == CAPTURE:
        from dicebox.rules.capture import Capture

        return Capture.unpack(data)
    from dicebox.rules.race import Race

    return Race.unpack(data)
