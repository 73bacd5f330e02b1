"""Works out from the sources in which order a screen's modules can be loaded one at a time."""

import ast
import functools
from collections.abc import Mapping

_SCREENS = "dicebox.screens."
_ALWAYS_LOADED = "dicebox.app"


def screens_needs(sources: Mapping[str, str]) -> dict[str, list[str]]:
    """For each screen, the modules that importing it would load, each after its own imports.

    `sources` are by path, and are known to compile. The names given are within `dicebox`.
    """
    texts = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): text
        for path, text in sources.items()
    }

    def order(module: str, met: set[str]) -> list[str]:
        if module in met or module not in texts:
            return []
        met.add(module)
        before = (module.rpartition(".")[0], *_imports(texts[module]))
        return [name for other in before for name in order(other, met)] + [module]

    always = order(_ALWAYS_LOADED, set())
    return {
        _inside(module): [_inside(name) for name in order(module, set(always))[:-1]]
        for module in texts
        if module.startswith(_SCREENS) and "\nSCREEN = " in texts[module]
    }


def _inside(module: str) -> str:
    return module.removeprefix("dicebox.")


@functools.lru_cache(maxsize=512)
def _imports(source: str) -> tuple[str, ...]:
    """Whatever may name a module in the imports that always run."""
    names = []
    for statement in ast.parse(source).body:
        match statement:
            case ast.Import(aliases):
                names += [alias.name for alias in aliases]
            case ast.ImportFrom(str(module), aliases, 0):
                names += [module, *(f"{module}.{alias.name}" for alias in aliases)]
    return tuple(names)
