"""At power-on, the offer to carry on with the game in progress."""

from dicebox import words
from dicebox.art import big
from dicebox.art import common as art
from dicebox.keys import BACK, NEXT
from dicebox.rules.game import DOLLS
from dicebox.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.ui.canvas import Canvas


class Resume(Screen):
    name = "resume"

    def shown(self) -> None:
        self.ahead = (self.app.due(), "home")

    def press(self, key: int) -> None:
        if key in (NEXT, BACK):
            self.app.home()
        else:
            self.app.play()

    def draw(self, canvas: "Canvas") -> None:
        match = self.app.table.current
        game: "Any" = match.game
        if game.kind == DOLLS:
            picture = big.ROBOT if match.box_on_turn() else big.PLAYERS[game.turn]
            progress = canvas.say(words.ROUND) % (game.round + 1)
        else:
            picture = big.PIECES[game.turn]
            progress = canvas.say(words.TURN) % (game.rolls + game.between_turns())
        canvas.sprite(picture, 4, 8)
        canvas.text(words.GAMES[game.kind], 46, 4)
        canvas.text(progress, 46, 16)
        canvas.text(words.RESUME_GAME, 46, 32)
        canvas.prompt(art.KEY_NEXT, words.MENU)
        canvas.prompt(art.KEY_OK, words.RESUME, -1)


SCREEN = Resume
