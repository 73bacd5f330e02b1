"""Runs `main.py` on a simulated chip and presses its buttons.

This module also runs on MicroPython, so it imports no types at run time.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicebox_host.sim.chip import Chip

BUTTONS = ("next", "ok", "roll", "back")
TAP_MS = 60
HOLD_MS = 2000
STEP_US = 200  # charged for each step, since the firmware's own work takes no simulated time
_PATIENCE_MS = 120_000
_LONG_SLEEP_US = 600_000_000


class Stuck(Exception):
    """The box stayed busy for two simulated minutes."""


def parse(words: str, buttons: "dict[str, int]") -> "list[tuple[str, int]]":
    """A press script as (button, ms down) pairs, and ("", ms) for a wait. Raises ValueError."""
    script = []
    for word in words.split():
        kind, colon, name = word.lower().rpartition(":")
        if kind == "wait" and 0 < len(name) <= 15 and all(c in "0123456789" for c in name):
            script.append(("", int(name)))
        elif name not in BUTTONS or (colon and kind != "hold"):
            raise ValueError(
                f"'{word[:40]}' is not a press: use next, ok, roll, back, hold:BUTTON or wait:MS."
            )
        elif name not in buttons:
            cure = "hold:next" if name == "back" else "next to reach the roll, then ok"
            raise ValueError(f"This board has no {name.upper()} button: use {cure}.")
        else:
            script.append((name, HOLD_MS if colon else TAP_MS))
    return script


class Driver:
    """`main` is the firmware's main.py, imported over the stand-ins for `chip`.

    `on_picture` is called after each step that used the panel's bus.
    """

    def __init__(
        self, chip: "Chip", main: "Any", on_picture: "Callable[[], None] | None" = None
    ) -> None:
        self.chip = chip
        self.main = main
        self.on_picture = on_picture
        self.pins: dict[str, int] = chip.config["buttons"]
        self.box = main.start()
        self._rest_ms = 0
        if on_picture:
            on_picture()

    def step(self) -> int:
        """One step of the firmware. Gives the milliseconds that it asks to wait."""
        chip = self.chip
        sent = chip.bus_bytes
        wait: int = self.box.step()
        if self.on_picture and chip.bus_bytes != sent:
            self.on_picture()
        self._rest_ms = wait
        chip.advance(STEP_US)
        return wait

    def _turn(self, end: int) -> None:
        """The next half of the firmware's loop: a step, or a rest that stops at `end`."""
        if self._rest_ms:
            ms, self._rest_ms = self._rest_ms, 0
            self.main.rest(self.box, min(ms, (end - self.chip.us + 999) // 1000))
        else:
            self.step()

    def wait(self, ms: int) -> None:
        """Let simulated time pass."""
        chip = self.chip
        end = chip.us + ms * 1000
        while chip.us < end:
            skipped = end - chip.us - _LONG_SLEEP_US
            if skipped > 0 and self.box.asleep and not chip.timeline and self.box.ready():
                chip.us += skipped  # one nap is like the next: days of them need not be run
                chip.slept_us += skipped
            self._turn(end)

    def settle(self) -> None:
        """Run until every scheduled edge has come and the box is ready again."""
        chip = self.chip
        end = (chip.timeline[-1][0] if chip.timeline else chip.us) + _PATIENCE_MS * 1000
        while chip.timeline or not self.box.ready():
            if chip.us >= end:
                raise Stuck("The box never became ready.")
            self._turn(end)

    def push(self, button: str, ms: int = TAP_MS, after_ms: int = 0) -> None:
        """Schedule one clean press, without running the box."""
        self.chip.schedule(after_ms * 1000, self.pins[button], True)
        self.chip.schedule((after_ms + ms) * 1000, self.pins[button], False)

    def press(self, words: str) -> None:
        """Play a press script, letting the box become ready after each press."""
        for button, ms in parse(words, self.pins):
            if button:
                self.push(button, ms)
            else:
                self.wait(ms)
            self.settle()
