"""Turns the firmware's sources into the files that go on a chip."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import mpy_cross

from dicebox_host import paths
from dicebox_host.boards import Board
from dicebox_host.errors import DiceboxError
from dicebox_host.pico.pack import PACK, make_pack, package_source

# mpy-cross's name for the machine code of each processor. The RP2350's Arm cores load the
# RP2040's code too, so one build serves every Pico that runs an Arm build of MicroPython.
PROCESSORS = {"arm": "armv6m", "riscv": "rv32imc", "plain": None}

_VIPER = re.compile(r"^([ \t]*)@viper[ \t]*(#.*)?$", re.MULTILINE)
_NATIVE = re.compile(r"^NATIVE = False$", re.MULTILINE)
_TYPES_FLAG = re.compile(r"^TYPE_CHECKING = False$", re.MULTILINE)
_TYPES_TEST = re.compile(r"^([ \t]*if (?:not )?)TYPE_CHECKING\b", re.MULTILINE)
_INIT = "dicebox/__init__.py"


def build_files(
    board: Board, processor: str = "arm", changes: Mapping[str, str] | None = None
) -> dict[str, bytes]:
    """The contents of every file of a box, by its path on the chip.

    `changes` are sources that take the place of the firmware's own, by path.
    """
    sources = {name: path.read_text("utf-8") for name, path in paths.firmware_sources().items()}
    sources |= changes or {}
    main, init = sources.pop("main.py"), package_source(sources.pop(_INIT))
    modules = {
        _compiled(name).removeprefix("dicebox/"): compile_module(name, source, processor)
        for name, source in sources.items()
    }
    return {
        "main.py": main.encode(),  # MicroPython starts only from source
        "board.mpy": compile_module("board.py", board.module_source(), processor),
        _compiled(_INIT): compile_module(_INIT, init, processor),
        PACK: make_pack(modules),
    }


def _compiled(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def lean_source(source: str) -> str:
    """A module less what only a type checker reads, on the same line numbers.

    mpy-cross drops a branch that cannot run, but only if the condition is a literal.
    """
    return _TYPES_TEST.sub(r"\1False", _TYPES_FLAG.sub("", source))


def native_source(name: str, source: str) -> str:
    """A module with its hot loops handed to the viper compiler, on the same line numbers."""
    if name == "dicebox/viper.py":
        return _NATIVE.sub("NATIVE = True", source)
    return _VIPER.sub(r"\1@micropython.viper", source)


def compile_module(name: str, source: str, processor: str) -> bytes:
    """One module's .mpy file. Tracebacks on the chip will call it `name`."""
    options = ["-s", name]
    if architecture := PROCESSORS[processor]:
        options.append(f"-march={architecture}")
        source = native_source(name, source)
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(lean_source(source).encode())
        try:
            compiler = mpy_cross.run(*options, "-o", made, given, stderr=subprocess.PIPE)
        except OSError as error:
            raise DiceboxError(
                f"mpy-cross does not run on this computer ({error.strerror}): "
                "reinstall it with `pip install --force-reinstall mpy-cross`."
            ) from error
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            line = re.search(r"line \d+", complaint)
            place = f"{name}, {line[0]}," if line else name
            cause = complaint.strip().rpartition("\n")[2] or "mpy-cross stopped"
            raise DiceboxError(f"{place} does not compile ({cause}): correct it and try again.")
        return made.read_bytes()
