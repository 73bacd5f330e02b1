"""Dicebox firmware. The same files run on MicroPython and on CPython."""

__version__ = "1.1.0"


def needed_by(module: str) -> list[str]:
    """What a screen's module imports, in an order for loading. Only a packed build knows."""
    return []


def released(module: str, name: str) -> object:
    """For a module's `__getattr__`: a name that it had in version 1.0, loaded only if asked for."""
    if name[0] == "_":
        raise AttributeError(name)
    return __import__("dicebox.version_1", None, None, ("find",)).find(module, name)
