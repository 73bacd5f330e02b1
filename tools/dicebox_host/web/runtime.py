"""MicroPython's official WebAssembly build: fetched once from npm, checked at every use.

`python -m dicebox_host.web.runtime` fetches it ahead of time.
"""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from dicebox_host.errors import DiceboxError
from dicebox_host.files import replace

SCOPE = "@micropython"
NAME = "micropython-webassembly-pyscript"
VERSION = "1.27.0"
INTEGRITY = (
    "sha512-DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUS"  # as npm publishes it
    "iZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
)

_PACKAGE = f"{SCOPE}/{NAME}@{VERSION}"
_PATIENCE_S = 60


@dataclass(frozen=True)
class Runtime:
    script: str  # micropython.mjs
    wasm: bytes


def archive_path() -> Path:
    """Where the package is kept, under the name that `npm pack` gives it."""
    cache = os.environ.get("DICEBOX_CACHE") or platformdirs.user_cache_dir(
        "dicebox", appauthor=False
    )
    return Path(cache) / f"{SCOPE[1:]}-{NAME}-{VERSION}.tgz"


def load() -> Runtime:
    """The pinned build, from the cache, or from npm when the cache lacks a sound copy."""
    path = archive_path()
    archive = path.read_bytes() if path.is_file() else b""
    if not _is_pinned(archive):
        path.parent.mkdir(parents=True, exist_ok=True)  # for whoever copies the file there
        archive = _fetch()
        replace(path, archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {m.name: file.read() for m in tar if (file := tar.extractfile(m))}
    return Runtime(files["package/micropython.mjs"].decode(), files["package/micropython.wasm"])


def _is_pinned(archive: bytes) -> bool:
    return f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}" == INTEGRITY


def _fetch() -> bytes:
    try:
        archive = _with_npm()
    except OSError as error:
        raise DiceboxError(
            f"Cannot fetch MicroPython for the browser ({error}): "
            f"try once online with Node.js and npm installed, or run `npm pack {_PACKAGE}` "
            f"on another computer and copy the file to {archive_path()}."
        ) from error
    if not _is_pinned(archive):
        raise DiceboxError(
            f"The download of {_PACKAGE} does not have the expected checksum: "
            "check npm's registry setting and any proxy or Wi-Fi login page, then try again."
        )
    return archive


def _with_npm() -> bytes:
    """npm knows the user's registry, proxy, certificates and login."""
    npm = shutil.which("npm")
    if not npm:
        raise OSError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", _PACKAGE, "--fetch-retries=0", "--no-update-notifier"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE_S)
        except subprocess.TimeoutExpired as error:
            raise OSError(f"npm gave no answer in {_PATIENCE_S} s") from error
        packed = list(Path(folder).glob("*.tgz"))
        if done.returncode or not packed:
            code = re.search(rb" code (\w+)", done.stderr)
            raise OSError(f"npm failed with {code[1].decode() if code else done.returncode}")
        return packed[0].read_bytes()


if __name__ == "__main__":
    try:
        load()
    except DiceboxError as refusal:
        sys.exit(str(refusal))
