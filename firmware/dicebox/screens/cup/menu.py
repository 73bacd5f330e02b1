"""Which dice to roll."""

from dicebox import words
from dicebox.art import common as art
from dicebox.table.settings import CUP_DICE
from dicebox.table.table import DOLL_DIE, ORDINARY_DIE, UR_DIE
from dicebox.ui.menu import Menu
from dicebox.words import cup as cup_words


class CupMenu(Menu):
    name = "cup-menu"
    place = "cup"

    def fill(self) -> None:
        say = self.app.canvas.say
        count = self.app.table.settings[CUP_DICE] + 1
        self.link(art.DOLL, cup_words.DOLL_DICE, "cup.dice", DOLL_DIE, 5)
        self.link(art.DIE, cup_words.ORDINARY_DICE, "cup.dice", ORDINARY_DIE, count)
        labels = tuple(say(cup_words.HOW_MANY) % count for count in range(1, 6))
        self.setting(art.PIPS[count - 1], labels, CUP_DICE)
        for count in (4, 3):
            self.link(art.UR, say(cup_words.UR_DICE) % count, "cup.dice", UR_DIE, count)
        self.link(art.HELP, words.HELP, "cup.help")


SCREEN = CupMenu
