"""The teacher's page."""

from dicebox.art import common as art
from dicebox.screens.extras.settings import Settings
from dicebox.table import settings
from dicebox.words import HISTORY
from dicebox.words import extras as words


class Teacher(Settings):
    name = "teacher"

    def fill(self) -> None:
        app = self.app
        self.setting(art.COUNTING if app.counting() else art.QUICK, words.STYLES, settings.COUNTING)
        self.setting(art.LOCK, words.LOCKS, settings.LOCK)
        if not app.counting():  # which has no hints
            self.setting(art.HINT, words.HINTS, settings.HINTS)
        self.add_language_and_sound()
        self.link(art.HISTORY, HISTORY, "extras.history")
        erase = app.table.erase_history
        self.link(art.ERASE, words.ERASE, "hold", art.ERASE, words.ERASE_ALL, erase)


SCREEN = Teacher
