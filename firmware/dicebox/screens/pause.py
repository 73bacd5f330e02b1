"""The menu that BACK opens in a game."""

from dicebox import words
from dicebox.art import common as art
from dicebox.keys import BACK, ROLL
from dicebox.rules.game import DOLLS, END, MOVE, SKIP
from dicebox.table.seal import Damaged
from dicebox.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.rules.game import Action


class Pause(Menu):
    name = "pause"
    place = "pause"
    back_row = False

    def press(self, key: int) -> None:
        super().press(BACK if key == ROLL else key)

    def fill(self) -> None:
        app = self.app
        match = app.table.current
        game = match.game
        self.add(art.PLAY, words.CARRY_ON, app.pop)  # first, so that mashing undoes nothing
        if match.can_undo():
            ahead = (app.doll_turn(),) if game.kind == DOLLS else ("ur.put_back", "ur.move")
            self.add(art.UNDO, words.UNDO, self._undo, *ahead)
        if game.kind == DOLLS:
            self.link(art.BOARDS, words.BOARDS, "dolls.boards")
        else:
            if app.hints() and not (game.between_turns() or match.box_on_turn()):
                self.add(art.HINT, words.HINT, lambda: app.go("ur.think"), "ur.think")
            if not game.over:
                self.link(art.EYE, words.CHECK_BOARD, "ur.edit")
        self.add(art.HOME, words.MENU, app.home, "home")
        if game.kind == DOLLS:
            self.link(art.HELP, words.HELP, "dolls.help", match.real_dice)
        else:
            self.link(art.HELP, words.HELP, "ur.help", game.kind)
        if game.over:
            return
        if game.kind == DOLLS and not match.box_on_turn():
            from dicebox.art import big  # 3 KB that Ur does without

            picture = big.PLAYERS[game.turn]
            self.link(art.SKIP, words.SKIP, "ask", picture, words.SKIP_PLAYER, self._skip)
        self.link(art.FLAG, words.END, "hold", art.FLAG, words.END_GAME, self._end)

    def _undo(self) -> None:
        app = self.app
        try:
            moves = [step for step in app.table.undo() if step[0][0] == MOVE]
        except Damaged:
            app.play()
            app.push("notice", words.LOST_MOVES)
            return
        if moves:
            app.go("ur.put_back", moves)
        else:
            app.play()

    def _skip(self) -> None:
        self._play((SKIP,))

    def _end(self) -> None:
        self._play((END,))

    def _play(self, action: "Action") -> None:
        self.app.table.play(action)
        self.app.play()


SCREEN = Pause
