"""A passive buzzer that plays a tune while the box gets on with its work."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin


class Buzzer:
    def __init__(self, pin: int) -> None:
        self._pwm = PWM(Pin(pin), freq=1000, duty_u16=0)
        self._tune: tuple[int, ...] = ()
        self._index = 0
        self._ends = ticks_ms()

    def play(self, tune: "tuple[int, ...]") -> None:
        self._tune = tune
        self._index = 0
        self._sound()

    def service(self, wait: int) -> int:
        """Move on when a note is over. Gives `wait`, or fewer ms if the next one is due."""
        if self._tune and ticks_diff(self._ends, ticks_ms()) <= 0:
            self._index += 2
            self._sound()
        if self._tune:
            return max(0, min(wait, ticks_diff(self._ends, ticks_ms())))
        return wait

    def _sound(self) -> None:
        hertz = 0
        if self._index < len(self._tune):
            hertz = self._tune[self._index]
            self._ends = ticks_add(ticks_ms(), self._tune[self._index + 1])
        else:
            self._tune = ()
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(32768 if hertz else 0)
