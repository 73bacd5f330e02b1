"""Loads screens on first use, and lets go of the code that no screen at hand imports.

On the chip, code lives in the heap, and all of it at once would not fit. So the loader watches
the imports that the app makes. What was loaded without its watching, as at power-on, stays.
"""

import builtins
import sys

from dicebox import needed_by, released
from dicebox.games import module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicebox.ports import Device
    from dicebox.ui.screen import Screen

_import = builtins.__import__
_seen = set(sys.modules)
_SHORT_CUT = sys.implementation.name == "micropython"  # which loads a package's members itself
_MODULE = type(sys)
_heard: "list[tuple[Any, Any, Any]]" = []
_needs: dict[str, tuple[str, ...]] = {}  # each module that may go, and those of them it imports


def _listen(
    name: str, globals: "Any" = None, locals: "Any" = None, fromlist: "Any" = (), level: int = 0
) -> "Any":
    # MicroPython would look each part of the name up among all the names that it has ever seen.
    found = sys.modules.get(name) if _SHORT_CUT and fromlist and not level else None
    found = found or _import(name, globals, locals, fromlist, level)
    if globals:
        _heard.append((globals, found if fromlist else sys.modules.get(name), fromlist))
    return found


def watch() -> None:
    """Listen to imports until `note`."""
    global _seen
    if len(_seen) != len(sys.modules):
        _seen = set(sys.modules)
    builtins.__import__ = _listen


def note() -> None:
    """Work out what each newly loaded module imported as it loaded."""
    builtins.__import__ = _import
    if len(_seen) != len(sys.modules):
        new = [name for name in sys.modules if name not in _seen]
        for name in new:
            _seen.add(name)
            if name.startswith("dicebox."):
                _needs[name] = ()
        for scope, found, members in _heard:
            importer = scope.get("__name__")
            if found and importer in _needs and importer in new:
                parts = [found]
                if isinstance(members, tuple) and "__path__" in found.__dict__:
                    parts += [found.__dict__.get(member) for member in members]
                for part in parts:
                    if type(part) is _MODULE and part.__name__ in _needs:
                        _needs[importer] += (part.__name__,)
    _heard.clear()


def droppable(name: str) -> bool:
    return name in _needs


def closure(names: list[str]) -> set[str]:
    """These modules of `dicebox`, their packages, and all that they import and that may go."""
    kept: set[str] = set()
    ahead = ["dicebox." + name for name in names]
    while ahead:
        name = ahead.pop()
        if name in _needs and name not in kept:
            kept.add(name)
            ahead.append(name[: name.rfind(".")])
            ahead.extend(_needs[name])
    return kept


class Loader:
    def __init__(self) -> None:
        self._screens: "dict[str, Any]" = {}  # None for one that is partly loaded

    def has(self, name: str) -> bool:
        return bool(self._screens.get(name))

    def screen(self, name: str) -> "Callable[..., Screen]":
        """The SCREEN of the module `dicebox.screens.<name>`."""
        screen: "Callable[..., Screen]" = (
            self._screens.get(name) or module("screens." + name).SCREEN
        )
        self._screens[name] = screen
        return screen

    def load_ahead(self, name: str, device: "Device") -> None:
        """Load a screen a module at a time, and stop short if a control stirs meanwhile."""
        self._screens[name] = None
        for part in needed_by("screens." + name):
            loaded = len(sys.modules)
            module(part)
            if len(sys.modules) > loaded and device.stirred():
                return
        self.screen(name)

    def holds_more_than(self, screens: tuple[str, ...]) -> bool:
        return bool([name for name in self._screens if name not in screens])

    def keep_only(self, *screens: str, modules: tuple[str, ...] = ()) -> None:
        """Unload whatever neither these screens nor these modules of `dicebox` import."""
        self._screens = {name: self._screens[name] for name in screens if name in self._screens}
        kept = closure(["screens." + name for name in screens] + list(modules))
        for name in [name for name in _needs if name not in kept]:
            del _needs[name]
            _seen.discard(name)
            sys.modules.pop(name, None)
            parent, _, child = name.rpartition(".")
            if parent in sys.modules and child in sys.modules[parent].__dict__:
                delattr(sys.modules[parent], child)


def __getattr__(name: str) -> object:
    return released(__name__, name)
