"""Faces from entropy, without bias.

A game draws its seed once, and every face is then a function of that seed and of the place
of the die in the game. Undoing a roll, or cutting the power, brings the same face back.
"""

import hashlib
import struct

SEED_BYTES = 12


def face(byte: int, sides: int) -> int:
    """The face, from 0, that a byte stands for; -1 for the few bytes that would favour one."""
    return byte % sides if byte < 256 - 256 % sides else -1


def faces(seed: bytes, draw: int, count: int, sides: int) -> list[int]:
    """The faces of `count` dice at the game's roll number `draw`."""
    found: list[int] = []
    block = 0
    while len(found) < count:
        for byte in hashlib.sha256(seed + struct.pack("<IH", draw, block)).digest():
            value = face(byte, sides)
            if value >= 0:
                found.append(value)
                if len(found) == count:
                    break
        block += 1
    return found
