"""Past games, newest first, one to a page."""

from dicebox.art import common as art
from dicebox.art.ur import PIECES
from dicebox.keys import NEXT
from dicebox.rules.game import DOLLS
from dicebox.table import history
from dicebox.table.seal import Damaged, Newer
from dicebox.ui.screen import Screen
from dicebox.words import GAMES, NO_WINNER, SHARED_WIN, SIDE_WINS
from dicebox.words import extras as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.app import App
    from dicebox.table.match import Match
    from dicebox.ui.canvas import Canvas


class History(Screen):
    name = "history"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        table = app.table
        self._newest = table.number - (not table.match or table.unfinished())
        self._open(self._newest)

    def _open(self, number: int) -> None:
        table = self.app.table
        self.number = number
        self._match: "Match | None" = table.match
        if table.oldest <= number < table.number:
            try:
                self._match = history.load(table.storage, number)
            except (Damaged, Newer):
                self._match = None

    def press(self, key: int) -> None:
        if key == NEXT and self.number > self.app.table.oldest:
            self._open(self.number - 1)
        else:
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        match = self._match
        if self.number < self.app.table.oldest:
            canvas.sprite(art.HISTORY, 57, 14)
            canvas.centre(words.NO_GAMES, 34)
            return
        canvas.right(canvas.say(words.GAME_NUMBER) % self.number, 128, 0)
        canvas.fill(0, 12, 128, 1, 1)
        if not match:
            canvas.centre(words.UNREADABLE, 26)
            return
        canvas.text(GAMES[match.game.kind] if match.game.over else words.UNFINISHED, 0, 0)
        (_draw_dolls if match.game.kind == DOLLS else _draw_ur)(canvas, match)


def _draw_dolls(canvas: "Canvas", match: "Match") -> None:
    """Each player's tokens, ringed for a winner, and how many counts were right first time."""
    from dicebox.rules.dolls import RIGHT_FIRST_TIME

    game: "Any" = match.game
    for player in range(game.players):
        x, y = 65 * (player & 1), 15 + 17 * (player >> 1)
        canvas.sprite(art.ROBOT if player == match.box_seat else art.PLAYERS[player], x + 2, y + 2)
        total = game.total(player, game.round if game.over else 5)
        canvas.right("-" if game.out >> player & 1 else str(total), x + 27, y + 2)
        if player in game.winners():
            canvas.ring(x, y, 30, 14)
        marks = [game.mark(player, doll) for doll in range(5) if game.mark(player, doll)]
        if marks:
            canvas.sprite(art.KEY_OK, x + 32, y + 3)
            canvas.text("%d/%d" % (marks.count(RIGHT_FIRST_TIME), len(marks)), x + 43, y + 2)


def _draw_ur(canvas: "Canvas", match: "Match") -> None:
    game: "Any" = match.game
    winners = game.winners()
    if len(winners) == 1:
        canvas.sprite(art.TROPHY, 0, 20)
        canvas.sprite(art.ROBOT if winners[0] == match.box_seat else PIECES[winners[0]], 18, 22)
        canvas.text(SIDE_WINS[winners[0]], 34, 22)
    elif game.over:
        canvas.text(SHARED_WIN if winners else NO_WINNER, 0, 22)
    else:
        canvas.text(GAMES[game.kind], 0, 22)
    canvas.text(canvas.say(words.TURNS) % game.rolls, 0, 42)


SCREEN = History
