"""The Ur referee, for every Ur game. Opening this package opens the screen that is due."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.rules.ur import Ur
    from dicebox.ui.screen import Screen


def current(app: "App") -> "Ur":
    return app.table.current.game  # type: ignore[return-value]


def _due(app: "App") -> "Screen":
    if current(app).between_turns():
        return app.make("ur.roll")
    return app.make("ur.think" if app.table.current.box_on_turn() else "ur.move")


SCREEN = _due
