"""What the app asks of a screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.ui.canvas import Canvas


class Screen:
    name = ""
    ahead: tuple[str, ...] = ()  # screens to load while the player thinks
    place = ""  # arriving here from another place frees the code that this one does not need
    busy = False  # it is animating or searching, and will come to rest by itself
    unchanged = False  # the last `tick` left the picture as it was
    marks_at = (128, 0)  # the top right corner of the battery and cannot-save marks

    def __init__(self, app: "App") -> None:
        self.app = app

    def shown(self) -> None:
        """It has come to the top of the stack. Any timer was cancelled."""

    def prepare(self) -> None:
        """Called once in spare time after each picture: load what a press here may need."""

    def press(self, key: int) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """The time given to `app.after` has gone by."""

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError
