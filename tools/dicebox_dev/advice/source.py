"""Writes generated tables into the firmware."""

from dicebox_host.paths import PACKAGE

FOLDER = PACKAGE / "advice"


def literal(data: bytes, width: int) -> str:
    """The indented lines of a bytes literal, `width` bytes to a line."""
    lines = (data[start : start + width] for start in range(0, len(data), width))
    return "\n".join('    b"' + "".join(f"\\x{byte:02x}" for byte in line) + '"' for line in lines)
