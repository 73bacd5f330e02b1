"""A simulated box's flash, kept as ordinary files in a folder."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from dicebox_host.errors import DiceboxError
from dicebox_host.sim.flash import BLOCK, FILE, FOLDER, Flash


class DirectoryFlash(Flash):
    def __init__(self, root: Path) -> None:
        if root.exists() and not root.is_dir():
            raise DiceboxError(f"{root} is a file: name a folder to hold the box's storage.")
        root.mkdir(parents=True, exist_ok=True)
        self.root = root
        # The firmware would take an unreadable save for a damaged one, and write over it.
        for folder in (root / "save", root / "games"):
            for path in folder.iterdir() if folder.is_dir() else ():
                if path.is_file():
                    path.open("rb").close()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Two boxes on one folder would overwrite each other's games. Windows has no such lock."""
        with ExitStack() as stack:
            if sys.platform != "win32":
                import fcntl

                folder = os.open(self.root, os.O_RDONLY)
                stack.callback(os.close, folder)
                try:
                    fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise DiceboxError(
                        f"Another box is running on {self.root}: "
                        "quit it, or give this one its own folder with --flash."
                    ) from None
                except OSError:
                    pass  # some network drives cannot lock
            yield

    def stat(self, name: str) -> tuple[int, ...]:
        found = (self.root / name).stat()
        return (FOLDER if stat.S_ISDIR(found.st_mode) else FILE, 0, 0, 0, 0, 0, found.st_size)

    def ilistdir(self, folder: str) -> list[tuple[str, int, int, int]]:
        return [
            (path.name, FILE, 0, path.stat().st_size)
            if path.is_file()
            else (path.name, FOLDER, 0, 0)
            for path in sorted((self.root / folder).iterdir())
        ]

    def mkdir(self, name: str) -> None:
        self.check_writable()
        (self.root / name).mkdir()

    def rename(self, old: str, new: str) -> None:
        self.check_writable()
        (self.root / old).replace(self.root / new)

    def remove(self, name: str) -> None:
        self.check_writable(growing=False)
        (self.root / name).unlink()

    def load(self, name: str) -> bytes:
        path = self.root / name
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError(errno.EISDIR, "not a plain file", str(path))
        with path.open("rb") as file:
            return file.read(self.blocks * BLOCK)  # a real flash holds no more

    def store(self, name: str, data: bytes) -> None:
        self.check_writable()
        draft = self.root / f".writing-{os.getpid()}"
        try:
            draft.write_bytes(data)
            draft.replace(self.root / name)
        finally:
            draft.unlink(missing_ok=True)

    def free_blocks(self) -> int:
        # Only the box's own folders count: the user may keep anything beside them.
        files = (path for folder in ("save", "games") for path in (self.root / folder).glob("*"))
        return self.blocks - sum(-(-path.lstat().st_size // BLOCK) for path in files)
