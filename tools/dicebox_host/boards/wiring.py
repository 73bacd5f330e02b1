"""The wires that a config asks for, part by part."""

from dataclasses import dataclass

from dicebox_host.boards import Board
from dicebox_host.boards.chips import CHIPS, GP_PINS, HEADER

_3V3, _VSYS = 36, 39
_GROUNDS = (3, 8, 13, 18, 23, 28, 38)  # pin 33 is the analogue ground


@dataclass(frozen=True)
class Wire:
    terminal: str  # its name on the part
    place: int  # on the Pico's edge, 1 to 40

    @property
    def pin(self) -> str:
        return HEADER[self.place]


@dataclass(frozen=True)
class Part:
    kind: str  # "panel", "buttons", "buzzer" or "battery"
    title: str
    wires: tuple[Wire, ...]


def parts(board: Board) -> list[Part]:
    """Each part gets the free ground pin nearest to its signals. A plug-in board needs none."""
    config = board.config
    grounds = list(_GROUNDS)

    def ground(near: list[Wire]) -> Wire:
        place = min(grounds, key=lambda place: sum(abs(place - wire.place) for wire in near))
        grounds.remove(place)
        return Wire("GND", place)

    extras = []
    if config["battery"]:
        plus = Wire("+", _VSYS)
        extras.append(Part("battery", "Battery, by a switch and a diode", (plus, ground([plus]))))
    panel = _panel_signals(board)
    buttons = [Wire(name.upper(), GP_PINS[pin]) for name, pin in config["buttons"].items()]
    if not board.plug_in:
        panel = [Wire("VCC", _3V3), *panel, ground(panel)]
        buttons.append(ground(buttons))
    if config["buzzer"] is not None:
        plus = Wire("+", GP_PINS[config["buzzer"]])
        extras.append(Part("buzzer", "Passive buzzer", (plus, ground([plus]))))
    return [
        Part("panel", f"{config['panel']['controller'].upper()} panel", tuple(panel)),
        Part("buttons", "Buttons, each to GND", tuple(buttons)),
        *extras,
    ]


def bus_name(board: Board) -> str:
    i2c, spi = (board.config["panel"][bus] for bus in ("i2c", "spi"))
    names = [f"I2C{i2c['id']} at 0x{i2c['address']:02X}"] if i2c else []
    names += [f"SPI{spi['id']}"] if spi else []
    return ", or else ".join(names)


def describe(board: Board) -> str:
    """The wiring as text: one line a wire."""
    panel = board.config["panel"]
    lines = [board.name] + ([f"  {board.title}"] if board.title != board.name else [])
    lines.append(f"  Chip: {CHIPS[board.chip].title}")
    if board.plug_in:
        lines.append("  No wires: the Pico plugs into the board, which uses these pins.")
    for part in parts(board):
        details = []
        if part.kind == "panel":
            details.append(bus_name(board))
            details += ["flipped"] * panel["flip"]
            details += [f"column offset {panel['column_offset']}"] * bool(panel["column_offset"])
        elif part.kind == "battery":
            details.append(f"low under {board.config['battery']['low_mv']} mV")
        lines.append(f"  {part.title}" + (f" ({'; '.join(details)})" if details else ""))
        lines += [f"    {wire.terminal:<5} {wire.pin:<5} pin {wire.place}" for wire in part.wires]
    return "\n".join(lines)


def _panel_signals(board: Board) -> list[Wire]:
    panel = board.config["panel"]
    pins = {name: panel["i2c"][name] for name in ("sda", "scl") if panel["i2c"]}
    pins |= {name: panel["spi"][name] for name in ("sck", "mosi", "dc", "cs") if panel["spi"]}
    if panel["reset"] is not None:
        pins["res"] = panel["reset"]
    return [Wire(name.upper(), GP_PINS[pin]) for name, pin in pins.items()]
