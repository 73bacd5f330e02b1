"""The Ur referee, for every Ur game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.rules.ur import Ur


def current(app: "App") -> "Ur":
    return app.table.current.game  # type: ignore[return-value]
