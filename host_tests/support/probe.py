"""A minimal app that notes what the hardware layer gives it."""

from dicebox.keys import NOTHING
from dicebox_host.sim.box import SimBox


class Probe:
    """Lights one more column for each event. Set `job` to run something in the next step."""

    busy = False
    last_error = None

    def __init__(self, device):
        self.device = device
        self.events = []
        self.moments = []
        self.steps = 0
        self.wait = -1
        self.job = None
        self.frame = bytearray(1024)

    def step(self):
        self.steps += 1
        event = self.device.poll()
        if event != NOTHING:
            self.events.append(event)
            self.moments.append(self.device.now())
        self.frame[: len(self.events) + 1] = b"\xff" * (len(self.events) + 1)
        self.device.show(self.frame)
        job, self.job = self.job, None
        if job:
            job()
        return self.wait


def probe_box(board="pico-ssd1306", **options):
    return SimBox(board, app=Probe, **options)
