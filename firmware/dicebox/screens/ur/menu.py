"""Before an Ur game. The choices are remembered, and Play comes first."""

from dicebox import words
from dicebox.art import common as art
from dicebox.rules import game as rules
from dicebox.rules.capture import OPTIONS
from dicebox.rules.race import Race
from dicebox.table import settings
from dicebox.table.match import NO_SEAT
from dicebox.ui.menu import Menu
from dicebox.words import ur_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.rules.ur import Options

_DARK = 1


def house_rules(kind: int) -> "tuple[int, Options]":
    """A game's options, and the setting that holds the first of them."""
    if kind == rules.CAPTURE:
        return settings.HOUSE_RULES, OPTIONS
    return settings.HOUSE_RULES + 5 + kind - rules.FINKEL, Race.choices(kind)


class UrMenu(Menu):
    name = "ur-menu"
    place = "ur-menu"

    def _kind(self) -> int:
        return rules.CAPTURE + self.app.table.settings[settings.UR_GAME]

    def fill(self) -> None:
        say = self.app.canvas.say
        self.add(art.PLAY, words.PLAY, self._play, "ur.roll")
        names = tuple(say(ur_setup.GAME) % say(name) for name in words.GAMES[rules.CAPTURE :])
        self.setting(art.UR, names, settings.UR_GAME)
        icon = art.BOX if self.app.table.settings[settings.UR_LEVEL] else art.TWO_PLAYERS
        self.setting(icon, ur_setup.OPPONENTS, settings.UR_LEVEL)
        self.setting(art.DIE, ur_setup.DICE, settings.UR_REAL_DICE)
        self.link(art.HELP, words.HELP, "ur.help", self._kind())
        self.link(art.RULES, ur_setup.HOUSE_RULES, "ur.house_rules", self._kind())
        self.setting(art.COUNTING, ur_setup.CHECKING, settings.UR_CHECKING)
        self.add(art.EDIT, ur_setup.FROM_POSITION, lambda: self._play("ur.edit"), "ur.edit")

    def _play(self, then: str = "") -> None:
        chosen = self.app.table.settings
        first, choices = house_rules(self._kind())
        options = {name: values[chosen[first + at]] for at, (name, values) in enumerate(choices)}
        game, level = rules.new(self._kind(), options), chosen[settings.UR_LEVEL]
        real_dice = bool(chosen[settings.UR_REAL_DICE])
        self.app.start(game, real_dice, _DARK if level else NO_SEAT, level, then)


SCREEN = UrMenu
