"""Buttons, wired to ground: from bouncing edges to the events of `dicebox.keys`.

Each edge is timed in a hard interrupt, so a press counts even if it begins and ends while
the box is busy drawing or saving. Nothing that the interrupt reaches may allocate.
"""

from time import ticks_add, ticks_diff, ticks_ms, ticks_us

from machine import Pin, disable_irq, enable_irq

from dicebox.keys import BACK, NEXT, NOTHING, SELF_TEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksUs

_PRESS_US = 1800  # closed for this long is a press; a 1 ms glitch is not
_RELEASE_US = 11000  # open for this long is a release; 10 ms of bounce is not
_BACK_MS = 600
_SELF_TEST_MS = 5000
_QUEUE = 8


class _Button:
    def __init__(self, owner: "Buttons", key: int, pin: Pin) -> None:
        self.owner = owner
        self.key = key
        self.pin = pin
        self.dual = False  # a tap means NEXT and a hold BACK, so the press alone says nothing
        self.closed = not pin.value()  # the contact, as last seen
        self.changed = ticks_us()
        self.down = self.closed  # the button, debounced
        self.since = ticks_ms()
        self.spent = self.down  # this press has no more to say
        self.from_start = self.down
        self.bouncing = False
        pin.irq(self.edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def edge(self, pin: Pin) -> None:
        now = ticks_us()
        # A flash erase holds interrupts back, and would stretch a bounce into a release.
        if self.closed != self.down and not (self.down and self.bouncing):
            self.settle(now)
        self.closed = not pin.value()
        self.changed = now
        self.bouncing = ticks_diff(ticks_ms(), self.since) <= _RELEASE_US // 1000
        self.owner.stirred = True

    def settle(self, now: "_TicksUs") -> int:
        """Accept the contact's new level if it has lasted, or give the microseconds to go."""
        lasted = ticks_diff(now, self.changed)
        needed = _RELEASE_US if self.down else _PRESS_US
        if 0 <= lasted < needed:
            return needed - lasted
        owner = self.owner
        moment = ticks_add(ticks_ms(), -(lasted // 1000))
        self.down = self.closed
        if self.down:
            self.since = moment
            self.spent = self.from_start = False
            owner.touched = True
            if not self.dual:
                owner.push(self.key)
        else:
            held = ticks_diff(moment, self.since)
            if self.from_start and 0 <= held < _SELF_TEST_MS:
                owner.ask_self_test()
            elif self.dual and not self.spent:
                owner.push(NEXT if held < _BACK_MS else BACK)
        return 0


class Buttons:
    def __init__(self, numbers: "dict[str, int]") -> None:
        self.stirred = False  # an edge came since the last `service`
        self.touched = False  # a press began; the reader clears this
        self.steady = True  # no contact awaits its verdict
        self._self_test = False
        self._events = bytearray(_QUEUE)
        self._first = self._end = 0
        pins = [
            (key, Pin(numbers[name], Pin.IN, Pin.PULL_UP))
            for key, name in enumerate(("next", "ok", "roll", "back"))
            if name in numbers
        ]
        self._all: list[_Button] = []
        for key, pin in pins:  # read only now, when the pull-ups have charged the wires
            self._all.append(_Button(self, key, pin))
        self._next = self._all[0]
        self._next.dual = "back" not in numbers

    def push(self, event: int) -> None:
        end = (self._end + 1) % _QUEUE
        if end != self._first:
            self._events[self._end] = event
            self._end = end

    def ask_self_test(self) -> None:
        self._self_test = True
        for button in self._all:
            button.from_start = False

    def service(self, wait: int) -> int:
        """Turn the time gone by into events. Gives `wait`, or fewer ms if a verdict is due."""
        if self.stirred or not self.steady:
            self.stirred = False
            self.steady = True
            for button in self._all:
                if button.closed != button.down:
                    state = disable_irq()
                    try:
                        left = button.closed != button.down and button.settle(ticks_us())
                    finally:
                        enable_irq(state)
                    if left:
                        self.steady = False
                        wait = min(wait, (left + 999) // 1000)
        button = self._next
        if button.dual and button.down and button.closed and not button.spent:
            left = _BACK_MS - ticks_diff(ticks_ms(), button.since)
            if left > 0:
                return min(wait, left)
            button.spent = True
            state = disable_irq()
            try:
                self.push(BACK)
            finally:
                enable_irq(state)
        return wait

    def resample(self) -> None:
        """Catch up with an edge that came while the chip's clocks were stopped."""
        for button in self._all:
            if button.closed == button.pin.value():
                state = disable_irq()
                try:
                    button.edge(button.pin)
                finally:
                    enable_irq(state)

    def pending(self) -> bool:
        return self._first != self._end or self._self_test

    def poll(self) -> int:
        if self._self_test:
            self._self_test = False
            return SELF_TEST
        if self._first == self._end:
            return NOTHING
        event = self._events[self._first]
        self._first = (self._first + 1) % _QUEUE
        return event

    def held(self, key: int) -> int:
        for button in self._all:
            if button.key == key and button.down and not button.spent:
                return max(1, ticks_diff(ticks_ms(), button.since))
        return 0

    def drop(self) -> None:
        """Forget the presses not yet given, with a NEXT that still awaits its release."""
        if self._next.dual:
            self._next.spent = True
        self._first = self._end

    def ignore(self) -> None:
        """As `drop`, and the buttons now down do not count as held either."""
        for button in self._all:
            button.spent = True
        self._first = self._end
