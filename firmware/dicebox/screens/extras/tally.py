"""How often each face has come up, for anyone who doubts the dice."""

from dicebox.art import common as art
from dicebox.art.dolls import EMBLEMS
from dicebox.art.ur import PYRAMIDS
from dicebox.keys import BACK
from dicebox.table.table import DOLL_DIE, ORDINARY_DIE, UR_DIE
from dicebox.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.ui.canvas import Canvas

_DICE = ((DOLL_DIE, EMBLEMS), (ORDINARY_DIE, art.PIPS), (UR_DIE, PYRAMIDS))
_TALLEST = 36


class Tally(Screen):
    name = "tally"
    page = 0

    def press(self, key: int) -> None:
        if key == BACK or self.page == len(_DICE) - 1:
            self.app.pop()
        else:
            self.page += 1

    def draw(self, canvas: "Canvas") -> None:
        first, pictures = _DICE[self.page]
        counts = self.app.table.tally[first : first + len(pictures)]
        most = max(counts) or 1
        x = 74 - 21 * len(pictures) // 2
        for count, picture in zip(counts, pictures):
            height = count * _TALLEST // most
            canvas.fill(x - 5, 46 - height, 11, height + 1, 1)
            canvas.centre(_short(count), 35 - height, x + 1)
            canvas.sprite(picture, x - (picture[0] >> 1), 56 - (picture[1] >> 1))
            x += 21


def _short(count: int) -> str:
    """At most three digits' width, to fit over a bar."""
    if count < 1000:
        return str(count)
    return "%dk" % (count // 1000) if count < 100000 else "..."


SCREEN = Tally
