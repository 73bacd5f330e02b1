"""Lets MicroPython import the box's modules out of one file.

This module runs on the chip, as part of `dicebox/__init__.mpy`. An import from littlefs walks
the folders four times, which takes longer than loading the module; here it is one seek.
`pack.py` describes the file.
"""

from array import array
from binascii import crc32
from io import IOBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO

_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class _Loan(IOBase):
    """The pack's open file, lent to `import`, which cannot close it."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == 11 else 0  # 11 asks how many bytes to read at a time


class Pack:
    """As much of a read-only filesystem as `import` uses.

    With `lends`, each stream ends the one before. That suits `import`, which reads a module
    whole before it runs it, and spares littlefs a walk through its folders.
    """

    def __init__(self, path: str, lends: bool = False) -> None:
        self._path = path
        self._file = file = open(path, "rb")  # noqa: SIM115 (for as long as the box runs)
        self._count = count = int.from_bytes(file.read(4), "little")
        self._keys = array("I", file.read(4 * count))
        self._starts = array("I", file.read(4 * count + 4))
        self._loan = _Loan(file) if lends else None

    def mount(self, read_only: bool, format: bool) -> None:
        """Called by `vfs.mount`. The file is already open."""

    def umount(self) -> None:
        self._file.close()

    def stat(self, path: str) -> "tuple[int, ...]":
        at = self._find(path)
        return _FILE if self._starts[at + 1] > self._starts[at] else _FOLDER

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Nothing, as the index holds no names. Editors list every folder that they see."""
        return iter(())

    def statvfs(self, path: str) -> "tuple[int, ...]":
        return (0,) * 10

    def open(self, path: str, mode: str) -> "BinaryIO":
        """A stream that starts with the module. The loader knows where it ends."""
        start = self._starts[self._find(path)]
        file = self._file if self._loan else open(self._path, "rb")  # noqa: SIM115
        file.seek(start)
        return self._loan or file  # type: ignore[return-value]

    def needed_by(self, module: str) -> "list[str]":
        try:
            at = self._find(module)
        except OSError:
            return []
        self._file.seek(self._starts[at])
        return self._file.read(self._starts[at + 1] - self._starts[at]).decode().split()

    def _find(self, path: str) -> int:
        """The keys are sorted and evenly spread, so a key's value tells nearly where it is."""
        keys, key = self._keys, crc32(path.encode()) >> 2
        at = (key >> 15) * self._count >> 15
        while at and keys[at] > key:
            at -= 1
        while at < self._count - 1 and keys[at] < key:
            at += 1
        if keys[at] != key:
            raise OSError(2)  # ENOENT
        return at
