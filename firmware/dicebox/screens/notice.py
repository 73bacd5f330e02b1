"""Something that the box must say. Any button closes it."""

from dicebox.art import common as art
from dicebox.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.ui.canvas import Canvas, Words


class Notice(Screen):
    name = "notice"
    marks_at = (22, 55)

    def __init__(self, app: "App", message: "Words") -> None:
        super().__init__(app)
        self.message = message

    def press(self, key: int) -> None:
        self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        canvas.sprite(art.WARNING, 0, 2)
        canvas.lines(self.message, 18, 0)
        canvas.sprite(art.KEY_OK, 119, 55)


SCREEN = Notice
