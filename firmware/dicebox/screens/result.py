"""The end of a game: who won, and what next."""

from dicebox import words
from dicebox.art import big
from dicebox.art import common as art
from dicebox.keys import BACK, NEXT, ROLL
from dicebox.rules import game as rules
from dicebox.ui import tunes
from dicebox.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.app import App
    from dicebox.ui.canvas import Canvas, Words

_SCORES = (art.BOARDS, words.BOARDS)
_BOARD = (art.EYE, words.BOARD)
_REMATCH = (art.REMATCH, words.REMATCH)
_MENU = (art.HOME, words.MENU)
_CHEERS = 12  # frames during which presses are dropped, so that nobody misses the winner
_QUIET = 8  # the last frames must go by without a press


class Result(Screen):
    name = "result"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._match = app.table.current
        self._dolls = self._match.game.kind == rules.DOLLS
        self._winners = self._match.game.winners()
        self._stops = (_SCORES if self._dolls else _BOARD, _REMATCH, _MENU)
        self._look = "dolls.boards" if self._dolls else "ur.final"
        self.ahead = (self._look, "home", "pause")
        self.cursor = 0
        self._frame = 0 if self._winners else _CHEERS
        if self._winners:
            app.beep(tunes.FANFARE)

    def shown(self) -> None:
        self.busy = self._frame < _CHEERS
        if self.busy:
            self.app.after(100)

    def tick(self) -> None:
        self._frame += 1
        self.shown()

    def press(self, key: int) -> None:
        stop = self._stops[self.cursor]
        if self.busy:
            self._frame = min(self._frame, _CHEERS - _QUIET)
        elif key == NEXT:
            self.cursor = (self.cursor + 1) % len(self._stops)
        elif key == BACK:
            self.app.push("pause")
        elif key == ROLL or stop is _REMATCH:
            self._rematch()
        elif stop is _MENU:
            self.app.home()
        else:
            self.app.push(self._look)

    def _rematch(self) -> None:
        match = self._match
        game: "Any" = match.game
        options = {"players": game.players} if self._dolls else game.options
        self.app.start(rules.new(game.kind, options), match.real_dice, match.box_seat, match.level)

    def _title(self) -> "Words":
        if len(self._winners) != 1:
            return words.SHARED_WIN if self._winners else words.NO_WINNER
        return words.WINNER if self._dolls else words.SIDE_WINS[self._winners[0]]

    def draw(self, canvas: "Canvas") -> None:
        winners, seat = self._winners, self._match.box_seat
        hop = self._frame & 2 if self.busy else 0
        if not winners:
            canvas.sprite(art.FLAG, 57, 12)
        elif len(winners) <= 3:
            x = 48 - 16 * len(winners)
            canvas.sprite(big.TROPHY, x, 0)
            for winner in winners:
                x += 32
                pictures = big.PLAYERS if self._dolls else big.PIECES
                canvas.sprite(big.ROBOT if winner == seat else pictures[winner], x, hop)
        else:
            canvas.sprite(big.TROPHY, 20, 0)
            for place, winner in enumerate(winners):
                picture = art.ROBOT if winner == seat else art.PLAYERS[winner]
                canvas.sprite(picture, 60 + 16 * (place % 3), 3 + 15 * (place // 3) + hop)
        canvas.centre(self._title(), 33)
        if not self.busy:
            for place, stop in enumerate(self._stops):
                canvas.sprite(stop[0], 2 + 20 * place, 48)
            canvas.ring(20 * self.cursor, 46, 18, 18)
            canvas.right(self._stops[self.cursor][1], 128, 50)


SCREEN = Result
