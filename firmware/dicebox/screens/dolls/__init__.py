"""The doll game and the scorekeeper. Opening this package opens the screen that is due."""

from dicebox.art import common as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.rules.dolls import Dolls
    from dicebox.ui.screen import Screen


def current(app: "App") -> "Dolls":
    return app.table.current.game  # type: ignore[return-value]


def small_picture(player: int, box_seat: int) -> bytes:
    return art.ROBOT if player == box_seat else art.PLAYERS[player]


def turn_screen(app: "App") -> str:
    """The screen on which the player on turn plays."""
    match = app.table.current
    if match.box_on_turn():
        return "dolls.box"
    if match.real_dice:
        return "dolls.count"
    return "dolls.counting" if app.counting() else "dolls.quick"


def _due(app: "App") -> "Screen":
    return app.make(turn_screen(app) if current(app).rolls else "dolls.handover")


SCREEN = _due
