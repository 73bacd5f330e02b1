"""Keeps the picture on a panel whose wires may come loose.

While the panel does not answer, the board's LED gives two short blinks every two seconds.
"""

from time import ticks_diff, ticks_ms

from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs

    from dicebox.ports import Panel

_CONTRASTS = (12, 56, 140, 255)
_DIMMED = 1  # some panels show nothing at 0
_CHECK_MS = 1000
_RETRY_MS = 500
_BEAT_MS = 200
_BLINKS = (1, 0, 1, 0, 0, 0, 0, 0, 0, 0)


class Display:
    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.answering = False
        self._frame = bytearray()
        self._contrast = _CONTRASTS[2]
        self._dimmed = False
        self._tried = self._lost = ticks_ms()
        self._led: Pin | None = None

    def show(self, frame: bytearray) -> None:
        first = not self._frame
        self._frame = frame
        if first:
            self.restart()
        elif self.answering:
            self._tried = ticks_ms()
            try:
                self.panel.show(frame)
            except OSError:
                self.restart()

    def set_brightness(self, level: int) -> None:
        self._contrast = _CONTRASTS[level]
        self._send_contrast()

    def dim(self, dimmed: bool) -> None:
        if dimmed != self._dimmed:
            self._dimmed = dimmed
            self._send_contrast()

    def off(self) -> None:
        """Switch the glass off until `restart`."""
        self._dimmed = False
        self._blink(0)
        try:
            self.panel.power(False)
        except OSError:
            self.answering = False

    def restart(self) -> None:
        """Set the panel up from nothing, since it may have lost its power, and redraw it."""
        try:
            self.panel.start()
            self.panel.contrast(_DIMMED if self._dimmed else self._contrast)
            self.panel.show(self._frame)
        except OSError:
            if self.answering:
                self._lost = ticks_ms()
            self.answering = False
        else:
            self.answering = True
            self._blink(0)
        self._tried = ticks_ms()

    def service(self, now: "_TicksMs") -> int:
        """Check, retry and blink. Gives the milliseconds until there is more to do."""
        quiet = ticks_diff(now, self._tried)
        if self.answering:
            if quiet < _CHECK_MS:
                return _CHECK_MS - quiet
            self._send_contrast()  # only a write can tell that the panel has gone
        elif quiet >= _RETRY_MS:
            self.restart()
        if self.answering:
            return _CHECK_MS
        beat, into = divmod(ticks_diff(ticks_ms(), self._lost), _BEAT_MS)
        self._blink(_BLINKS[beat % len(_BLINKS)])
        return _BEAT_MS - into

    def _send_contrast(self) -> None:
        if self.answering:
            self._tried = ticks_ms()
            try:
                self.panel.contrast(_DIMMED if self._dimmed else self._contrast)
            except OSError:
                self.restart()

    def _blink(self, lit: int) -> None:
        if lit and not self._led:
            # Claimed late: on a W board the LED belongs to the radio, which is slow to start.
            self._led = Pin("LED", Pin.OUT)
        if self._led:
            self._led.value(lit)
