"""The simulated box as it is put together inside real MicroPython."""

import sys
from binascii import crc32

from dicebox_host.sim.chip import Chip, seeded_entropy
from dicebox_host.sim.controllers import make_controller
from dicebox_host.sim.driver import Driver, Stuck
from dicebox_host.sim.flash import MemoryFlash
from dicebox_host.web.bridge import import_main

flash = MemoryFlash()
driver = None
frames = []


def _fresh_chip(config, seed):
    for name in list(sys.modules):
        if name == "main" or name.split(".")[0] == "dicebox":
            del sys.modules[name]
    panel = make_controller(config["panel"]["controller"], config["panel"]["column_offset"])
    return Chip(config, panel, seeded_entropy(seed))


def run_main(config, seed, buttons):
    """Run main.py's own loop, with a tap every 2 s and then Ctrl-C."""
    chip = _fresh_chip(config, seed)
    for turn, button in enumerate(buttons):
        for edge_us, closed in ((0, True), (60_000, False)):
            chip.schedule((turn + 1) * 2_000_000 + edge_us, config["buttons"][button], closed)
    chip.ctrl_c_at = (len(buttons) + 1) * 2_000_000
    try:
        import_main(chip, flash).run()
    except KeyboardInterrupt:
        return chip.controller.picture().hex()
    return None


def power_on(config, seed, held):
    global driver
    chip = _fresh_chip(config, seed)
    panel = chip.controller
    for button in held:
        chip.set_contact(config["buttons"][button], True)
    flash.stall = chip.stall
    driver = Driver(chip, import_main(chip, flash), lambda: frames.append(crc32(panel.picture())))
    try:
        driver.settle()
    except Stuck:
        look()  # raises the cause, if the firmware keeps crashing
        raise


def let_go():
    for pin in driver.pins.values():
        driver.chip.set_contact(pin, False)
    driver.settle()


def look():
    app, chip = driver.box.app, driver.chip
    if app.last_error:
        raise app.last_error
    seen = {
        "screen": app.screen.name,
        "picture": chip.controller.picture().hex(),
        "frames": frames[:],
        "files": {name: data.hex() for name, data in flash.files.items()},
        "bus bytes": chip.bus_bytes,
        "clock": chip.us,
        "buzzer": chip.hertz,
    }
    frames.clear()
    return seen
