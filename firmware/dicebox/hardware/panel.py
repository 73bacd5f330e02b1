"""Drives the OLED, sending only the runs of bytes that differ from the last frame.

All four controllers are used in page addressing, the one mode that they share: three
commands give a page and a column, and the data that follows fills that page rightwards.
"""

from time import sleep_ms

from machine import Pin

from dicebox.viper import NATIVE, ptr8, viper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.hardware.panel_i2c import I2cBus
    from dicebox.hardware.panel_spi import SpiBus

# A no-op, in case a broken transfer left a command waiting for its argument; display off;
# 64 lines; show the RAM; not inverted.
_FIRST = b"\xe3\xae\xa8\x3f\xa4\xa6"
# No vertical offset; start at line 0; lines wired to alternate sides.
_LINES = b"\xd3\x00\x40\xda\x12"
_UPRIGHT = b"\xa1\xc8"
_FLIPPED = b"\xa0\xc0"
# Clock (D5), pre-charge (D9) and deselect level (DB), then what is particular to each.
_OWN = {
    "ssd1306": b"\xd5\x80\xd9\xf1\xdb\x30\x20\x02\x2e\x8d\x14",  # pages, no scroll, pump on
    "ssd1309": b"\xd5\xa0\xd9\xd3\xdb\x20\x20\x02\x2e",  # the same, but it has no pump
    "sh1106": b"\xd5\x80\xd9\x1f\xdb\x40\xad\x8b\x33",  # converter on, at 9 V
}


@viper
def send_runs(
    frame: object, shadow: object, bus: object, shift: int, left: int, whole: int
) -> object:
    """Send the changed runs of a frame, or all of it, and bring the shadow up to date.

    A page is 1 << shift bytes and starts at RAM column `left`. A run takes in up to
    `bus.gap` unchanged bytes at a time, where that is quicker than starting another.
    """
    new = ptr8(frame)
    old = ptr8(shadow)
    link: Any = bus  # viper knows no class names
    packet = ptr8(link.packet)
    send = link.send_run
    gap = int(link.gap)
    last_column = (1 << shift) - 1
    at = 0
    while at < 1024:
        page_end = (at | last_column) + 1
        run_end = page_end
        if not whole:
            while at < page_end and new[at] == old[at]:
                at += 1
            if at == page_end:
                continue
            run_end = at + 1
            ahead = run_end
            while ahead < page_end and ahead - run_end <= gap:
                if new[ahead] != old[ahead]:
                    run_end = ahead + 1
                ahead += 1
        column = (at & last_column) + left
        packet[1] = 0xB0 | at >> shift
        packet[3] = column & 15
        packet[5] = 0x10 | column >> 4
        size = 7
        while at < run_end:
            byte = new[at]
            old[at] = byte
            packet[size] = byte
            at += 1
            size += 1
        send(size)
    return None


class Panel:
    """A `ports.Panel`. `setup` is the controller's commands; see `send_runs` for the rest."""

    def __init__(self, config: "dict[str, Any]", setup: bytes, shift: int, left: int) -> None:
        # One run as I2C takes it: three commands, each after 0x80, then 0x40 and the data.
        packet = bytearray(b"\x80\x00\x80\x00\x80\x00\x40" + bytes(128))
        self._buses: "list[I2cBus | SpiBus]" = []
        if config["i2c"]:
            from dicebox.hardware.panel_i2c import I2cBus

            self._buses.append(I2cBus(config["i2c"], packet))
        if config["spi"]:
            from dicebox.hardware.panel_spi import SpiBus

            self._buses.append(SpiBus(config["spi"], packet))
        self._bus = self._buses[0]
        self._send = send_runs
        if not NATIVE:
            from dicebox.hardware import panel_plain

            self._send = panel_plain.send_runs
        self._reset = config["reset"]
        self._setup = _FIRST + setup
        self._shift = shift
        self._left = left
        self._shadow = bytearray(1024)
        self._known = False  # whether the controller's RAM equals the shadow
        self._on = True
        self._level = 0x7F

    def start(self) -> None:
        self._known = False
        self._on = True
        if self._reset is not None:
            reset = Pin(self._reset, Pin.OUT, value=0)
            sleep_ms(10)
            reset.value(1)
            sleep_ms(1)
        for bus in self._buses:
            try:
                bus.open()
                bus.command(self._setup + bytes((0x81, self._level)))
            except OSError:
                if bus is self._buses[-1]:
                    raise
            else:
                # SPI never complains, so a later fault on I2C must not fall back to it.
                self._buses = [bus]
                self._bus = bus
                return

    def show(self, frame: bytearray) -> None:
        known = self._known
        self._known = False  # until the last run has gone through
        self._send(frame, self._shadow, self._bus, self._shift, self._left, int(not known))
        if self._on and not known:
            self._bus.command(b"\xaf")
        self._known = True

    def contrast(self, level: int) -> None:
        self._level = level
        self._bus.command(bytes((0x81, level)))

    def power(self, on: bool) -> None:
        self._on = on
        if self._known or not on:  # otherwise the RAM may hold noise, and `show` will light it
            self._bus.command(b"\xaf" if on else b"\xae")


def make_panel(config: "dict[str, Any]") -> Panel:
    """The driver for a board's `panel` section. It touches no pin until `start`."""
    controller = config["controller"]
    if controller == "sh1107":
        from dicebox.hardware.panel_sh1107 import Sh1107

        return Sh1107(config)
    left = config["column_offset"]
    if config["flip"] and controller == "sh1106":
        left = 4 - left  # its 132 columns are then counted from the other side
    return Panel(
        config, _LINES + _OWN[controller] + (_FLIPPED if config["flip"] else _UPRIGHT), 7, left
    )
