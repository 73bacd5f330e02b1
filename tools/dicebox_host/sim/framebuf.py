"""MicroPython's `framebuf` for CPython: the one format and the methods that the firmware uses.

Each shape is worked out once as a stamp, two big integers that cover a run of the buffer, so
that drawing it again costs one `&` and one `|` whatever its size.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

MONO_VLSB = 0

_Layout = tuple[int, int, int]  # width, height, stride
_Stamp = tuple[int, int, int, int]  # first byte, last byte + 1, bits kept, bits lit
_STAMPS_KEPT = 1 << 15


def _layout(size: int, width: int, height: int, form: int, stride: int | None = None) -> _Layout:
    if stride is None:
        stride = width
    if form != MONO_VLSB:
        raise ValueError("the simulator's framebuf has only the MONO_VLSB format")
    if not (0 < width <= stride <= 0xFFFF and 0 < height <= 0xFFFF):
        raise ValueError(f"no frame buffer is {width}x{height} with a stride of {stride}")
    if size < (height - 1) // 8 * stride + width:
        raise ValueError(f"{size} bytes are too few for {width}x{height} pixels")
    return width, height, stride


def _stamp(target: _Layout, x: int, y: int, columns: Sequence[tuple[int, int]]) -> _Stamp | None:
    """Place and clip columns given as (bits painted, bits lit), the top pixel in bit 0."""
    width, height, stride = target
    painted = bytearray((height + 7) // 8 * stride)
    lit = bytearray(len(painted))
    inside = (1 << height) - 1
    for column in range(max(x, 0), min(x + len(columns), width)):
        for plane, bits in zip((painted, lit), columns[column - x], strict=True):
            placed = (bits << y if y >= 0 else bits >> -y) & inside
            plane[column::stride] = placed.to_bytes(len(plane) // stride, "little")
    start, end = len(painted) - len(painted.lstrip(b"\0")), len(painted.rstrip(b"\0"))
    if start >= end:
        return None
    return start, end, ~int.from_bytes(painted[start:end]), int.from_bytes(lit[start:end])


@lru_cache(_STAMPS_KEPT, typed=True)
def _block(target: _Layout, x: int, y: int, w: int, h: int, lit: bool) -> _Stamp | None:
    left, top = max(x, 0), max(y, 0)
    w, h = min(x + w, target[0]) - left, min(y + h, target[1]) - top
    if w < 1 or h < 1:
        return None
    bits = (1 << h) - 1
    return _stamp(target, left, top, [(bits, bits if lit else 0)] * w)


@lru_cache(_STAMPS_KEPT, typed=True)
def _sprite(
    target: _Layout, x: int, y: int, key: int, dark: int, light: int, data: bytes, *shape: int
) -> _Stamp | None:
    """`dark` and `light` are the colours that the source's 0 and 1 stand for."""
    width, height, stride = _layout(len(data), *shape)
    if y >= target[1]:
        return None
    whole = (1 << height) - 1
    columns = []
    for column in range(width):
        ones = int.from_bytes(data[column::stride], "little") & whole
        zeros = whole ^ ones
        painted = (zeros if dark != key else 0) | (ones if light != key else 0)
        columns.append((painted, painted & ((zeros if dark else 0) | (ones if light else 0))))
    return _stamp(target, x, y, columns)


def _colours(palette: "FrameBuffer | Sequence[Any]") -> tuple[int, int]:
    data, *shape = palette._as_source() if isinstance(palette, FrameBuffer) else palette
    _layout(len(data), *shape)
    return data[0] & 1, data[1] & 1


class FrameBuffer:
    """Draws straight into the caller's buffer. Like the real one, it takes no keywords."""

    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        form: int,
        stride: int | None = None,
        /,
    ) -> None:
        if memoryview(buffer).readonly:
            raise TypeError("object with buffer protocol required")
        self.__buffer = buffer
        self.__layout = _layout(len(buffer), width, height, form, stride)

    def _as_source(self) -> tuple[bytearray | memoryview, int, int, int, int]:
        width, height, stride = self.__layout
        return self.__buffer, width, height, MONO_VLSB, stride

    def __apply(self, stamp: _Stamp | None) -> None:
        if stamp:
            start, end, kept, lit = stamp
            buffer = self.__buffer
            buffer[start:end] = (int.from_bytes(buffer[start:end]) & kept | lit).to_bytes(
                end - start
            )

    def __fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.__apply(_block(self.__layout, x, y, w, h, bool(colour)))

    def fill(self, colour: int, /) -> None:
        self.__fill(0, 0, self.__layout[0], self.__layout[1], colour)

    def fill_rect(self, x: int, y: int, w: int, h: int, colour: int, /) -> None:
        self.__fill(x, y, w, h, colour)

    def hline(self, x: int, y: int, w: int, colour: int, /) -> None:
        self.__fill(x, y, w, 1, colour)

    def vline(self, x: int, y: int, h: int, colour: int, /) -> None:
        self.__fill(x, y, 1, h, colour)

    def rect(self, x: int, y: int, w: int, h: int, colour: int, filled: bool = False, /) -> None:
        if filled:
            self.__fill(x, y, w, h, colour)
        else:
            self.__fill(x, y, w, 1, colour)
            self.__fill(x, y + h - 1, w, 1, colour)
            self.__fill(x, y, 1, h, colour)
            self.__fill(x + w - 1, y, 1, h, colour)

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        """Read a pixel (None outside the buffer), or with a colour, set it."""
        return self.__pixel(x, y, colour)

    def __pixel(self, x: int, y: int, colour: int | None) -> int | None:
        width, height, stride = self.__layout
        if 0 <= x < width and 0 <= y < height:
            index, bit = (y >> 3) * stride + x, 1 << (y & 7)
            if colour is None:
                return 1 if self.__buffer[index] & bit else 0
            self.__buffer[index] = self.__buffer[index] & ~bit | (bit if colour else 0)
        return None

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        """Bresenham's line, both ends included. A half is rounded away from the first end."""
        across, down = abs(x2 - x1), abs(y2 - y1)
        right, lower = (1 if x2 > x1 else -1), (1 if y2 > y1 else -1)
        steps = max(across, down, 1)
        for step in range(steps + 1):
            self.__pixel(
                x1 + right * ((2 * step * across + steps) // (2 * steps)),
                y1 + lower * ((2 * step * down + steps) // (2 * steps)),
                colour,
            )

    def blit(
        self,
        source: "FrameBuffer | Sequence[Any]",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | Sequence[Any] | None" = None,
        /,
    ) -> None:
        """Draw a FrameBuffer or (buffer, width, height, format[, stride]).

        Pixels whose colour, after the palette, equals `key` are left out.
        """
        data, *shape = source._as_source() if isinstance(source, FrameBuffer) else source
        dark, light = (0, 1) if palette is None else _colours(palette)
        self.__apply(_sprite(self.__layout, x, y, key, dark, light, bytes(data), *shape))
