"""Turns the firmware's sources into the files that go on a chip."""

import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from dicebox_host import paths
from dicebox_host.boards import Board
from dicebox_host.errors import DiceboxError

# mpy-cross's name for the machine code of each processor. The RP2350's Arm cores load the
# RP2040's code too, so one build serves every Pico that runs an Arm build of MicroPython.
PROCESSORS = {"arm": "armv6m", "riscv": "rv32imc", "plain": None}

_VIPER = re.compile(r"^([ \t]*)@viper[ \t]*(#.*)?$", re.MULTILINE)
_NATIVE = re.compile(r"^NATIVE = False$", re.MULTILINE)


def build_files(board: Board, processor: str = "arm") -> dict[str, bytes]:
    """The contents of every file of a box, by its path on the chip."""
    sources = {name: path.read_text("utf-8") for name, path in paths.firmware_sources().items()}
    sources["board.py"] = board.module_source()
    files = {"main.py": sources.pop("main.py").encode()}  # MicroPython starts only from source
    for name, source in sources.items():
        files[name.removesuffix(".py") + ".mpy"] = compile_module(name, source, processor)
    return files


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
        given.write_bytes(source.encode())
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
