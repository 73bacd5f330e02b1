"""Gathers the compiled modules into the one file that `pack_reader.py` serves on the chip.

The file is a count, a key for each entry in rising order, where each entry starts and where the
last one ends, then the entries. Numbers are 32-bit little-endian. A key is the top 30 bits of a
name's CRC-32, because the index stays in the chip's heap. A path names a module, or a folder if
the entry is empty. A dotted name names the list of modules that such a module imports.
"""

import struct
from binascii import crc32
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path, PurePosixPath

from dicebox_host.errors import DiceboxError

PACK = "dicebox/modules.pack"
MOUNT = "/.box"

_MOUNTING = f"""
import vfs
_pack = Pack(__path__ + "/{PurePosixPath(PACK).name}", True)
vfs.mount(_pack, "{MOUNT}")
__path__ = "{MOUNT}"
needed_by = _pack.needed_by
"""


def package_source(init: str) -> str:
    """`dicebox/__init__.py`, extended so that the rest of the package comes from the pack."""
    reader = Path(__file__).with_name("pack_reader.py").read_text("utf-8")
    return init + reader + _MOUNTING


def make_pack(
    modules: Mapping[str, bytes], needs: Mapping[str, Sequence[str]] | None = None
) -> bytes:
    """`modules` are by path within the package, such as `rules/ur.mpy`.

    `needs` are what `dicebox.needed_by` is to give, by module.
    """
    folders = {str(parent) for name in modules for parent in PurePosixPath(name).parents} - {"."}
    files = dict.fromkeys(["", *sorted(folders)], b"") | dict(modules)
    entries = {f"/{name}": data for name, data in files.items()}
    entries |= {name: " ".join(needed).encode() for name, needed in (needs or {}).items() if needed}
    by_key: dict[int, bytes] = {}
    for name, data in entries.items():
        key = crc32(name.encode()) >> 2
        if key in by_key:
            raise DiceboxError(
                f"The name {name.lstrip('/')} has the same checksum as another: rename it."
            )
        by_key[key] = data
    keys = sorted(by_key)
    starts = accumulate((len(by_key[key]) for key in keys), initial=8 + 8 * len(keys))
    head = struct.pack(f"<{2 * len(keys) + 2}I", len(keys), *keys, *starts)
    return head + b"".join(by_key[key] for key in keys)
