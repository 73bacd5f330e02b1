"""Public names of version 1.0 that the box no longer uses, for programs written against it."""

from dicebox.games import GAMES, module
from dicebox.words import Language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The places of the old unloading table, and a screen of each.
_PLACES = {
    "home": "home",
    "cup": "cup.dice",
    "dolls-menu": "dolls.menu",
    "dolls": "dolls.quick",
    "ur-menu": "ur.menu",
    "ur": "ur.think",
    "pause": "pause",
}

_WORD_MODULES = ("cup", "dolls", "dolls_help", "extras", "keys_help", "ur", "ur_help", "ur_setup")

# Words were (English, French) pairs. `words.ur_help.PATH` is now "@ur-help.path", except these.
_MOVED: "dict[str, Any]" = {
    "menu.games": tuple(row.title for row in GAMES[:5]),
    "menu.cannot-save": "@notice.cannot-save",
    "menu.lost-moves": "@notice.lost-moves",
    "menu.found": tuple(
        "@notice." + key for key in ("lost-action", "lost-moves", "lost-all", "too-new")
    ),
    "dolls.players": "@rounds.players",
    "extras.languages": "@language.name",
    "ur.refusals": ["prisoner", "backwards", "own-piece", "rosette", "must-capture"],
    "ur-setup.options": ["six", "capture", "retreat", "arrival"],
    "ur-setup.impossible": ["too-many", "off-path", "empty", "pile"],
}
# Pairs that the box no longer says in this form.
_RETIRED: "dict[str, Any]" = {
    "menu.round": ("Round %d/5", "Manche %d/5"),
    "menu.give-up": ("Give up the game\nin progress?", "Abandonner la\npartie en cours ?"),
    "keys-help.held-next": ("Held: undo, menu", "Appui long : menu"),
}


def _pair(words: str) -> "Any":
    """A text as a pair, or its variants as a tuple of pairs."""
    if words[0] != "@":
        return words, words
    english, french = Language(0).find(words), Language(1).find(words)
    if english == words:
        raise AttributeError(words)
    pairs = tuple(zip(english.split(" | "), french.split(" | ")))
    themed = "-help." in words or words == "@cup.doll-dice"  # the first variant is the dolls'
    return pairs if len(pairs) > 1 and not themed else pairs[0]


def _words(key: str) -> "Any":
    if key in _RETIRED:
        return _RETIRED[key]
    now = _MOVED.get(key, "@" + key)
    if isinstance(now, list):
        return {name: _words(key + "-" + name) for name in now}
    return _pair(now) if isinstance(now, str) else tuple(_pair(words) for words in now)


def _needed(name: str, place: str) -> bool:
    loader = module("ui.loader")
    loader.Loader().screen(_PLACES[place])
    return not loader.droppable(name) or name in loader.closure(["screens." + _PLACES[place]])


class OldDevice:
    """A program's own `ports.Device` of version 1.0, with what the app has asked for since."""

    can_choose_panel = cramped = False

    def __init__(self, device: "Any") -> None:
        self._device = device
        self.config: "dict[str, Any]" = {}
        self.controls = ("next", "ok", "roll", "back")[: device.button_count]
        self.pressed_at = device.now()

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._device, name)

    def poll(self) -> "Any":
        self.pressed_at = self._device.now()
        return self._device.poll()

    def stirred(self) -> bool:
        return False

    def expect_hold(self, on: bool) -> None:
        """It had no knob."""

    def restart(self) -> None:
        """It cannot, so the app goes back to the menu."""


_OTHERS: "dict[str, Any]" = {"ui.loader.PLACES": tuple(_PLACES), "ui.loader.needed": _needed}


def find(owner: str, name: str) -> object:
    owner = owner[len("dicebox.") :]
    if owner == "words" and name in _WORD_MODULES:
        return module("words." + name)
    if owner.startswith("words") and name.isupper():
        return _words(("%s.%s" % (owner[6:] or "menu", name.lower())).replace("_", "-"))
    if owner + "." + name not in _OTHERS:
        raise AttributeError(name)
    return _OTHERS[owner + "." + name]
