"""The app still runs on a device that a program wrote to version 1.0's `ports.Device`."""

import pytest

from dicebox.keys import NOTHING, OK
from dicebox_host.sim.box import storage_on
from dicebox_host.sim.flash import MemoryFlash


class OwnDevice:
    has_buzzer = battery_low = False
    board_name = "own"

    def __init__(self, button_count):
        self.button_count = button_count
        self.storage = storage_on(MemoryFlash())
        self.clock, self.presses, self.frames = 0, [], set()
        self.drop_presses = self.presses.clear
        self.set_brightness = self.play = lambda _: None
        self.random = bytes
        self.tidy = lambda: None

    def now(self):
        return self.clock

    def since(self, moment):
        return self.clock - moment

    def poll(self):
        return self.presses.pop() if self.presses else NOTHING

    def held(self, key):
        return 0

    def show(self, frame):
        self.frames.add(bytes(frame))


@pytest.mark.parametrize("buttons", [2, 3, 4])
def test_a_doll_game_starts_and_rolls(buttons):
    from dicebox.app import App

    device = OwnDevice(buttons)
    app = App(device)
    for _ in range(5):  # English, Dolls, Play, two players, roll
        device.presses.append(OK)
        for _ in range(100):
            app.step()
            device.clock += 10
    assert (app.crashes, app.table.game.rolls, app.two_buttons) == (0, 1, buttons == 2)
    assert len(device.frames) > 10
