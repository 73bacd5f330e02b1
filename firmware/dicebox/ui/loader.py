"""Loads screens on first use, and lets go of the code that is no longer near.

On the chip, code lives in the heap, and all of it at once would fill a Pico W.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicebox.ui.screen import Screen

_SCREENS = "dicebox.screens."
_UNLOADS = sys.implementation.name == "micropython"

PLACES = ("home", "cup", "dolls-menu", "dolls", "ur-menu", "ur", "pause")
_MENUS = ("home", "cup", "dolls-menu", "ur-menu")
_GAMES = ("dolls", "ur", "pause")
_DOLLS = ("dolls-menu", "dolls", "pause")
_UR = ("ur-menu", "ur", "pause")

# How a module's name goes on after "dicebox.", and the places that keep it. The first row that
# fits decides, and a module that no row fits is always kept.
_KEPT: "tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]" = (
    (("art.common", "art.font", "screens.notice"), PLACES),
    (("screens.dolls.help", "screens.ur.help", "screens.cup.help", "ui.pages"), ()),
    (("words.dolls_help", "words.ur_help", "table.history"), ()),
    (("screens.home", "screens.hold"), _MENUS),
    (("screens.pause",), _GAMES),
    (("screens.result", "screens.ask", "art.big"), _DOLLS),
    (("screens.dolls.box", "advice.doll"), ("dolls",)),
    (("screens.ur.think", "advice."), ("ur",)),
    (("screens.dolls.menu", "screens.dolls.players"), ("dolls-menu",)),
    (("screens.ur.menu", "screens.ur.house_rules", "words.ur_setup"), ("ur-menu",)),
    (("screens.ur.edit", "screens.ur.pile", "screens.ur.put_back", "screens.ur.final"), ()),
    (("screens.cup", "words.cup", "art.cup"), ("cup",)),
    (("screens.dolls", "words.dolls"), _DOLLS),
    (("screens.ur", "words.ur", "art.ur"), _UR),
    (("art.dolls",), _DOLLS + ("cup",)),
    (("rules.dolls",), _DOLLS + _MENUS),
    (("rules.ur", "rules.capture", "rules.race"), _UR + _MENUS),
    (("screens.", "words.", "art."), ()),
)


def needed(module: str, place: str) -> bool:
    for starts, places in _KEPT:
        if module.startswith(starts, 8):
            return place in places
    return True


class Loader:
    def __init__(self) -> None:
        self._screens: "dict[str, Callable[..., Screen]]" = {}

    def has(self, name: str) -> bool:
        return name in self._screens

    def screen(self, name: str) -> "Callable[..., Screen]":
        """The SCREEN of the module `dicebox.screens.<name>`."""
        if name not in self._screens:
            __import__(_SCREENS + name)
            self._screens[name] = sys.modules[_SCREENS + name].SCREEN
        return self._screens[name]

    def keep_only(self, place: str) -> None:
        if _UNLOADS:
            for name in [name for name in sys.modules if not needed(name, place)]:
                self._drop(name)

    def _drop(self, name: str) -> None:
        del sys.modules[name]
        self._screens.pop(name[len(_SCREENS) :], None)
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
