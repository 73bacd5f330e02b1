"""The doll game and the scorekeeper."""

from dicebox.art import common as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.rules.dolls import Dolls


def current(app: "App") -> "Dolls":
    return app.table.current.game  # type: ignore[return-value]


def small_picture(player: int, box_seat: int) -> bytes:
    return art.ROBOT if player == box_seat else art.PLAYERS[player]
