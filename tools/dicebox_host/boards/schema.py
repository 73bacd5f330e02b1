"""Checks a parsed config against its chip, and fills in the defaults."""

from typing import Any, NamedTuple, NoReturn

from dicebox_host.boards.chips import CHIPS, GP_PINS, Chip, bus_of
from dicebox_host.boards.section import Section, either


class Controller(NamedTuple):
    offsets: tuple[int, ...]  # the column offsets that modules have, the usual one first
    spi_hz: int  # a safe clock


CONTROLLERS = {
    "ssd1306": Controller((0,), 8_000_000),
    "sh1106": Controller((2, 0, 1, 3, 4), 4_000_000),
    "ssd1309": Controller((0, 2), 4_000_000),
    "sh1107": Controller((0,), 8_000_000),
}


class _Pins:
    """Hands out each of a chip's pins once."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._users: dict[int, str] = {}

    def take(self, section: Section, key: str) -> int:
        pin = section.pin(key)
        if use := self._chip.reserved_for(pin):
            section.refuse(
                key,
                f"is GP{pin}, which the {self._chip.title} reserves for {use}",
                "choose a pin from 0 to 22 or 26 to 28",
            )
        if pin in self._users:
            section.refuse(
                key,
                f"is GP{pin}, which {self._users[pin]} already uses",
                "give each its own pin",
            )
        self._users[pin] = section.name(key)
        return pin

    def take_bus(self, section: Section, kind: str, first: str, second: str) -> dict[str, int]:
        """The two pins that the bus hardware drives, and the bus that they share."""
        pins = {signal: self.take(section, signal) for signal in (first, second)}
        bus, other = (bus_of(signal, pin) for signal, pin in pins.items())
        if bus is None or bus != other:
            _refuse_pair(section, kind, pins)
        return {"id": bus, **pins}


def _refuse_pair(section: Section, kind: str, pins: dict[str, int]) -> NoReturn:
    first, second = pins
    wrong, right = (first, second) if bus_of(first, pins[first]) is None else (second, first)
    cause = f"is GP{pins[wrong]}, which cannot serve as {kind} {wrong.upper()}"
    swapped = bus_of(wrong, pins[right])
    if swapped is not None and swapped == bus_of(right, pins[wrong]):
        cure = f"swap it with {section.name(right)}, in the config and on the wires"
        section.refuse(wrong, cause, cure)
    bus = bus_of(right, pins[right])
    if bus is not None:
        cause += f" beside {right} on GP{pins[right]}"
    buses = (0, 1) if bus is None else (bus,)
    fit = (pin for pin in GP_PINS if bus_of(wrong, pin) in buses)
    section.refuse(wrong, cause, f"use {either(fit)}")


def check(name: str, top: Section) -> dict[str, Any]:
    """The CONFIG that the firmware reads."""
    chip = top.choice("chip", CHIPS)
    pins = _Pins(CHIPS[chip])
    return {
        "name": name,
        "chip": chip,
        "panel": _panel(top.table("panel"), pins),
        "buttons": _buttons(top.table("buttons"), pins),
        "buzzer": pins.take(top.table("buzzer"), "pin") if "buzzer" in top else None,
        "battery": _battery(top.table("battery")) if "battery" in top else None,
    }


def _panel(panel: Section, pins: _Pins) -> dict[str, Any]:
    controller = panel.choice("controller", CONTROLLERS)
    offsets, spi_hz = CONTROLLERS[controller]
    cure = f"write {either(sorted(offsets))} for an {controller.upper()}"
    if controller == "ssd1306":
        cure += ', or controller = "sh1106" if the picture sits two columns off'
    if "i2c" not in panel and "spi" not in panel:
        panel.refuse("i2c", "is missing", "add a [panel.i2c] or a [panel.spi] table")
    if "spi" in panel and "reset" not in panel:
        panel.refuse("reset", "is missing", "an SPI panel needs its RES pin wired and named")
    return {
        "controller": controller,
        "flip": panel.flag("flip"),
        "column_offset": panel.number("column_offset", offsets, offsets[0], cure),
        "i2c": _i2c(panel.table("i2c"), pins) if "i2c" in panel else None,
        "spi": _spi(panel.table("spi"), pins, spi_hz) if "spi" in panel else None,
        "reset": pins.take(panel, "reset") if "reset" in panel else None,
    }


def _i2c(i2c: Section, pins: _Pins) -> dict[str, int]:
    address_cure = "write 0x3C (a module may be marked 0x78) or 0x3D (marked 0x7A)"
    return {
        **pins.take_bus(i2c, "I2C", "sda", "scl"),
        "address": i2c.number("address", (0x3C, 0x3D), 0x3C, address_cure),
        "hz": i2c.number("hz", range(50_000, 1_000_001), 400_000, "write 50_000 to 1_000_000"),
    }


def _spi(spi: Section, pins: _Pins, hz: int) -> dict[str, int]:
    return {
        **pins.take_bus(spi, "SPI", "sck", "mosi"),
        "cs": pins.take(spi, "cs"),
        "dc": pins.take(spi, "dc"),
        "hz": spi.number("hz", range(100_000, 20_000_001), hz, "write 100_000 to 20_000_000"),
    }


def _buttons(buttons: Section, pins: _Pins) -> dict[str, int]:
    for given, partner in (("roll", "back"), ("back", "roll")):
        if given in buttons and partner not in buttons:
            buttons.refuse(partner, "is missing", f"add it, or remove {given} for a two-button box")
    names = ("next", "ok", "roll", "back") if "roll" in buttons else ("next", "ok")
    return {name: pins.take(buttons, name) for name in names}


def _battery(battery: Section) -> dict[str, int]:
    cure = "write 1800 to 5500, in millivolts"
    return {"low_mv": battery.number("low_mv", range(1800, 5501), 3300, cure)}
