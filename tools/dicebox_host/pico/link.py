"""A Pico's files, reached through mpremote."""

import ast
import base64
import contextlib
import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from dicebox_host.errors import DiceboxError
from dicebox_host.pico import ports

PATIENCE = 10.0  # seconds of silence after which the board is taken to be gone
_KNOCKS = 3
_CHUNK = 3072

# What runs on the board. It prints as it goes, so that a long listing is never a silence.
_HELPERS = """\
import os, sys, hashlib, binascii
def _walk(path):
    try:
        mode, _, _, _, _, _, size = os.stat(path)[:7]
    except OSError:
        return
    folder = mode & 0x4000
    print(repr((path, None if folder else size)), end=",")
    for name in os.listdir(path) if folder else ():
        _walk(path + "/" + name)
def _chunks(path):
    with open(path, "rb") as file:
        while True:
            data = file.read(768)
            if not data:
                break
            yield data
def _digest(path):
    total = hashlib.sha256()
    for data in _chunks(path):
        total.update(data)
    return binascii.hexlify(total.digest()).decode()
def _send(path):
    for data in _chunks(path):
        print(binascii.b2a_base64(data).decode(), end="")
"""


@dataclass(frozen=True)
class Identity:
    language: str  # "micropython", or a relative such as "circuitpython"
    version: tuple[int, int, int]
    platform: str
    machine: str
    mpy: int  # which .mpy files it loads: version, sub-version and processor
    free_blocks: int


class Link:
    """A board stopped at its raw REPL. Paths start at its root, without a slash."""

    def __init__(self, transport: SerialTransport, device: str) -> None:
        self._transport = transport
        self.device = device

    def identity(self) -> Identity:
        self._run("import os, sys\n_i = sys.implementation")
        fields = self._value(
            "_i.name, tuple(_i.version[:3]), sys.platform, os.uname().machine, "
            "getattr(_i, '_mpy', 0), os.statvfs('/')[3]"
        )
        return Identity(*fields)

    def prepare(self) -> None:
        """Needed before any of the methods below."""
        self._run(_HELPERS + "os.chdir('/')")

    def walk(self, roots: list[str]) -> dict[str, int | None]:
        """The size of each file at or under these paths, parents first. A folder's is None."""
        listing = self._run(f"for _p in {roots!r}: _walk(_p)")
        return dict(self._parse(f"[{listing}]"))

    def digest(self, path: str) -> str:
        """A file's SHA-256, worked out on the board."""
        return str(self._value(f"_digest({path!r})"))

    def read(self, path: str) -> bytes:
        lines = self._run(f"_send({path!r})").split()
        return b"".join(base64.b64decode(line) for line in lines)

    def write(self, path: str, data: bytes) -> Iterator[int]:
        """Write a file, yielding the size of each piece sent."""
        for offset in range(0, len(data) or 1, _CHUNK):
            piece = data[offset : offset + _CHUNK]
            lines = [f"_f.write(binascii.a2b_base64({base64.b64encode(piece)!r}))"]
            if offset == 0:
                lines.insert(0, f"_f = open({path!r}, 'wb')")
            if offset + _CHUNK >= len(data):
                lines.append("_f.close()")
            self._run("\n".join(lines))
            yield len(piece)

    def make_folder(self, path: str) -> None:
        self._run(f"os.mkdir({path!r})")

    def remove(self, path: str, *, folder: bool = False) -> None:
        self._run(f"os.{'rmdir' if folder else 'remove'}({path!r})")

    def rename(self, path: str, new_path: str) -> None:
        self._run(f"os.rename({path!r}, {new_path!r})")

    def _value(self, expression: str) -> Any:
        return self._parse(self._run(f"print(repr(({expression})))"))

    def _parse(self, text: str) -> Any:
        try:
            return ast.literal_eval(text.strip())
        except (SyntaxError, ValueError) as error:
            raise DiceboxError(
                f"The board on {self.device} sent a garbled answer: close any other program "
                "that uses its port, and run this command again."
            ) from error

    def _run(self, code: str) -> str:
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it last heard
                output, complaint = self._transport.exec_raw(code, timeout=PATIENCE)
        except (TransportError, OSError, struct.error) as error:
            raise DiceboxError(
                f"The board on {self.device} stopped answering: check the cable and run this "
                "command again, which loses no saved game."
            ) from error
        if complaint:
            cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
            if cause.startswith(("OSError: 28", "OSError: [Errno 28]")):
                raise DiceboxError(
                    "The Pico's flash is full: delete other projects' files from it with "
                    "`mpremote rm`, and run this command again."
                )
            raise DiceboxError(
                f"The board on {self.device} failed ({cause}): unplug it, plug it in again and "
                "retry; if it fails again, `dicebox uf2` starts afresh but erases saved games."
            )
        return str(output.decode(errors="replace"))


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """Stop whatever the board is running, and start its main.py again afterwards."""
    device = ports.resolve(port)
    transport = ports.open_transport(device)
    try:
        transport.serial.timeout = transport.serial.write_timeout = PATIENCE
        _interrupt(transport, device)
        yield Link(transport, device)
    finally:
        with contextlib.suppress(OSError):
            if transport.in_raw_repl:
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")  # a soft reset, which keeps the USB port
                transport.read_until(1, b"soft reboot\r\n", timeout=1, timeout_overall=2)
        with contextlib.suppress(OSError):
            transport.close()
        transport.serial.close()


def read_files(port: str | None, folders: list[str]) -> dict[str, bytes]:
    """Every file in these folders of a box, by its path there, such as `save/a`."""
    with connect(port) as link:
        link.prepare()
        found = link.walk([folder.strip("/") for folder in folders])
        return {path: link.read(path) for path, size in found.items() if size is not None}


def _interrupt(transport: SerialTransport, device: str) -> None:
    # A board left in the middle of a transfer spends the first Ctrl-C on getting out of it.
    for _ in range(_KNOCKS):
        with (
            contextlib.suppress(TransportError, OSError),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            transport.enter_raw_repl(soft_reset=True, timeout_overall=PATIENCE / 2)
            return
    raise DiceboxError(
        f"MicroPython does not answer on {device}: unplug the Pico and plug it in again, or, "
        "if it runs something else, use `dicebox uf2`, which brings MicroPython with it."
    )
