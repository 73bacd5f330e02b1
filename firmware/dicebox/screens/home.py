"""The main menu."""

from dicebox import words
from dicebox.art import common as art
from dicebox.table.settings import LOCK
from dicebox.ui.menu import Menu

_GAMES = (
    (art.DOLL, words.DOLLS, "dolls.menu", (False,)),
    (art.SCOREPAD, words.SCOREKEEPER, "dolls.menu", (True,)),
    (art.UR, words.UR, "ur.menu", ()),
    (art.CUP, words.CUP, "cup.menu", ()),
)


class Home(Menu):
    name = "home"
    place = "home"
    closes = back_row = False

    def fill(self) -> None:
        app = self.app
        lock = app.table.settings[LOCK]
        if app.table.resumable():
            self.add(art.RESUME, words.RESUME, app.play, app.due())
        for place, (icon, label, screen, args) in enumerate(_GAMES):
            if lock in (0, place + 1):
                self.link(icon, label, screen, *args)
        if app.table.allowed() and not app.table.unfinished():
            self.add(art.TROPHY, words.LAST_GAME, app.play, "result")
        if not lock:
            self.link(art.HISTORY, words.HISTORY, "extras.history")
            self.link(art.TALLY, words.TALLY, "extras.tally")
            self.link(art.SETTINGS, words.SETTINGS, "extras.settings")
        icon = art.LOCK if lock else art.TEACHER
        self.link(icon, words.TEACHER, "hold", icon, words.TEACHER_ONLY, self._teacher)

    def _teacher(self) -> None:
        self.app.push("extras.teacher")


SCREEN = Home
