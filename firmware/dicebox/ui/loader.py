"""Loads screens on first use, and lets go of those that another game no longer needs.

On the chip, code lives in the heap: all of it at once would not leave room to play.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicebox.ui.screen import Screen

_SCREENS = "dicebox.screens."
_SHARED = ("home", "ask", "hold", "notice", "pause", "result", "rolling", "common", "big", "font")
_OPTIONAL = (_SCREENS, "dicebox.advice.", "dicebox.words.", "dicebox.art.")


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

    def keep_only(self, family: str) -> None:
        """Drop the screens, words, art and advice that are neither shared nor this family's."""
        if sys.implementation.name != "micropython":
            return
        for name in list(sys.modules):
            parts = name.split(".")
            optional = any(name.startswith(prefix) for prefix in _OPTIONAL)
            if optional and (parts[1] == "advice" or parts[2] not in _SHARED + (family,)):
                self._drop(name)

    def _drop(self, name: str) -> None:
        del sys.modules[name]
        self._screens.pop(name[len(_SCREENS) :], None)
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
