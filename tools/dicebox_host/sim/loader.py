"""Imports the firmware's hardware layer afresh, over one box's stand-ins.

`main.py` and `dicebox.hardware` are private to each power-on, so that any number of boxes can
run in one process. The rest of the firmware touches no hardware and is imported as usual.
"""

import builtins
import functools
import sys
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType
from typing import Any

from dicebox_host import paths
from dicebox_host.sim import framebuf

sys.modules.setdefault("framebuf", framebuf)

_PRIVATE = "dicebox.hardware"


@functools.cache
def _code(name: str) -> CodeType:
    path = paths.MAIN if name == "main" else paths.PACKAGE.parent.joinpath(*name.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if not path.is_file():
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return compile(path.read_bytes(), str(path), "exec")


class Loader:
    def __init__(self, standins: Mapping[str, Any], open_file: Callable[[str, str], Any]) -> None:
        self._modules = dict(standins)
        self._builtins = {**vars(builtins), "__import__": self._import, "open": open_file}

    def load(self, name: str) -> Any:
        if name not in self._modules:
            code = _code(name)
            module = self._modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            exec(code, vars(module))
        return self._modules[name]

    def _import(
        self,
        name: str,
        scope: Any = None,
        local_scope: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if name not in self._modules and not name.startswith(_PRIVATE):
            return __import__(name, scope, local_scope, fromlist or (), level)
        if "." in name and not fromlist:
            raise ImportError(f"Write `from {name} import ...`, which the simulator can redirect.")
        module = self.load(name)
        if name == _PRIVATE:
            for member in fromlist or ():
                setattr(module, member, self.load(f"{name}.{member}"))
        return module
