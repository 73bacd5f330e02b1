"""What the buzzer plays: hertz and milliseconds, in turn."""

RATTLE = (900, 15, 0, 45, 1200, 15, 0, 45, 800, 15, 0, 60, 1100, 15, 0, 80, 950, 15)
TOKEN = (1319, 40)
WELL_DONE = (784, 70, 1047, 120)
TRY_AGAIN = (440, 90, 0, 30, 392, 140)
FANFARE = (523, 110, 659, 110, 784, 110, 1047, 220, 784, 110, 1047, 330)
