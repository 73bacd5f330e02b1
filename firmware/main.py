"""Starts Dicebox, whose installer replaces this file. It is the only one that loops or sleeps.

A host with its own event loop, such as a browser, imports it and calls `start` and `step`.
"""

import sys
from time import ticks_add, ticks_diff, ticks_ms

import machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.hardware.box import Box


def start() -> "Box":
    """Build the parts. The first picture goes up before the larger modules are loaded."""
    from board import CONFIG
    from dicebox.art.splash import FRAME
    from dicebox.hardware.display import Display
    from dicebox.hardware.panel import make_panel

    display = Display(make_panel(CONFIG["panel"]))
    display.show(bytearray(FRAME))

    from dicebox.hardware.device import Device

    device = Device(CONFIG, display)

    from dicebox.app import App
    from dicebox.hardware.box import Box

    return Box(device, App(device))


def rest(box: "Box", ms: int) -> None:
    """Wait for `ms` milliseconds at most: a button's edge ends the wait."""
    buttons = box.device.buttons
    if box.asleep and buttons.steady and not buttons.stirred:
        # With a timeout, lightsleep keeps a connected USB port alive, so Ctrl-C gets through.
        machine.lightsleep(ms)
        return
    end = ticks_add(ticks_ms(), ms)
    while not buttons.stirred and ticks_diff(end, ticks_ms()) > 0:
        machine.idle()


def run() -> None:
    box = start()
    try:
        while True:
            ms = box.step()
            if ms:
                rest(box, ms)
    finally:
        box.device.play(())  # Ctrl-C must not leave a note sounding


def _remember_built_ins() -> None:
    """MicroPython searches the flash at every `import time`, for 2.6 ms, unless it is listed."""
    path = sys.path[:]
    sys.path.clear()
    try:
        for name in ("binascii", "hashlib", "io", "machine", "os", "struct", "time"):
            sys.modules[name] = __import__(name)
    finally:
        sys.path.extend(path)


if __name__ == "__main__":
    _remember_built_ins()
    run()
