"""Brings a board's files in line with a build, in an order that is safe to interrupt."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from dicebox_host.boards.chips import CHIPS
from dicebox_host.errors import DiceboxError
from dicebox_host.pico import release
from dicebox_host.pico.filesystem import BLOCK, INLINE
from dicebox_host.pico.link import Identity, Link

_MAIN = "main.py"
_OUR_MAIN = b'"""Starts Dicebox, whose installer replaces this file.'
_SHADOWS = ["board", "board.py"]  # either would be imported in place of board.mpy
_SPARE_BLOCKS = 8  # for littlefs's own bookkeeping and the first save

# The fields of sys.implementation._mpy, from MicroPython's py/persistentcode.h.
_MPY_VERSION = 6
_NATIVE_VERSION = 3
_PROCESSORS = {4: "arm", 5: "arm", 6: "arm", 7: "arm", 8: "arm", 11: "riscv"}


def processor_for(board: Identity, chip: str) -> str:
    """Which build this board can run. Raises DiceboxError if it can run none."""
    wanted = CHIPS[chip]
    if board.platform not in ("rp2", "RP2040", "RP2350"):
        raise DiceboxError(
            f"This board ({board.machine}) is not a Pico: unplug it, or name the Pico with --port."
        )
    mcu = "rp2350" if "RP2350" in board.machine.upper() else "rp2040"
    if mcu != wanted.mcu or _is_another_pico(board, chip):
        raise DiceboxError(
            f"This board is a {board.machine} but the board config names the {wanted.title}: "
            "copy the config, correct its chip and pass it with --board."
        )
    if (
        board.language != "micropython"
        or board.version[:2] < release.OLDEST
        or board.mpy & 0xFF != _MPY_VERSION
    ):
        name = "MicroPython" if board.language == "micropython" else board.language
        raise DiceboxError(
            f"This Pico has {name} {'.'.join(map(str, board.version))}, which cannot run the "
            f"box: put MicroPython {release.VERSION} on it from {release.page(chip)} "
            "and install again."
        )
    if board.mpy >> 8 & 3 != _NATIVE_VERSION:
        return "plain"
    return _PROCESSORS.get(board.mpy >> 10 & 0xF, "plain")


def _is_another_pico(board: Identity, chip: str) -> bool:
    """Whether it has the radio, and so the reserved pins, that the config did not plan for."""
    if not board.machine.startswith("Raspberry Pi Pico"):
        return False
    return (" W " in board.machine) != chip.endswith("-w")


@dataclass(frozen=True)
class Plan:
    set_aside: dict[str, str]  # another project's files, and the names they will be kept under
    remove: dict[str, bool]  # children first; True for a folder
    folders: list[str]
    copy: dict[str, bytes]  # main.py last

    @property
    def size(self) -> int:
        return sum(map(len, self.copy.values()))


def make_plan(link: Link, files: Mapping[str, bytes], free_blocks: int) -> Plan:
    """Compare the board with the build. Changes nothing."""
    present = link.walk(sorted({name.partition("/")[0] for name in files} | set(_SHADOWS)))
    set_aside = {
        name: _unused_name(link, name)
        for name in (_MAIN, *_SHADOWS)
        if name in present and _is_foreign(link, name, present[name])
    }
    present = {n: size for n, size in present.items() if n.partition("/")[0] not in set_aside}
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents} - {"."}
    remove = {
        name: size is None
        for name, size in reversed(present.items())
        if name not in (folders if size is None else files)
    }
    copy = {
        name: data
        for name, data in files.items()
        if present.get(name) != len(data) or link.digest(name) != _digest(data)
    }
    if copy or remove or set_aside:
        # Without main.py a half-changed box stays dark, instead of running a mixture of two
        # versions on the saved games.
        copy.pop(_MAIN, None)
        copy[_MAIN] = files[_MAIN]
        if _MAIN in present:
            remove = {_MAIN: False} | remove
    new_folders = sorted(name for name in folders if present.get(name, 0) is not None)
    needed = sum(_blocks(len(data)) for data in copy.values()) + 2 * len(new_folders)
    freed = sum(_blocks(present.get(name) or 0) for name in {*copy, *remove})
    missing = needed + _SPARE_BLOCKS - freed - free_blocks
    if copy and missing > 0:
        raise DiceboxError(
            f"The Pico's flash lacks {missing * BLOCK // 1024} KB for the box: delete other "
            "projects' files from it with `mpremote rm`, and install again."
        )
    return Plan(set_aside, remove, new_folders, copy)


def carry_out(link: Link, plan: Plan, advance: Callable[[int], None]) -> None:
    """Make the changes and check each copy. `advance` hears of the bytes sent."""
    for name, new_name in plan.set_aside.items():
        link.rename(name, new_name)
    for name, folder in plan.remove.items():
        link.remove(name, folder=folder)
    for name in plan.folders:
        link.make_folder(name)
    for name, data in plan.copy.items():
        for size in link.write(name, data):
            advance(size)
        if link.digest(name) != _digest(data):
            link.remove(name)
            raise DiceboxError(
                f"{name} arrived damaged: try another cable or USB socket, and install again."
            )


def _is_foreign(link: Link, name: str, size: int | None) -> bool:
    return size is None or name != _MAIN or not is_our_main(link.read(name))


def is_our_main(source: bytes) -> bool:
    """An empty file is what an interrupted copy leaves."""
    return not source or source.startswith(_OUR_MAIN)


def _unused_name(link: Link, name: str) -> str:
    candidate, count = f"{name}.bak", 1
    while link.walk([candidate]):
        count += 1
        candidate = f"{name}.bak{count}"
    return candidate


def _blocks(size: int) -> int:
    return 0 if size <= INLINE else -(-size // (BLOCK - 8))  # less the links between blocks


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
