"""An emulated box and a simulated one, given the same presses.

The simulator says which frames a press should bring, and the emulator when they arrive.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from dicebox.table.table import Table
from dicebox_dev.emulator.box import EmulatedBox
from dicebox_dev.emulator.flash import files_in
from dicebox_host.boards import Board
from dicebox_host.sim.box import SimBox, storage_on
from dicebox_host.sim.chip import Chip
from dicebox_host.sim.driver import parse
from dicebox_host.sim.flash import MemoryFlash

_RELEASED_MS = 15  # the firmware needs this long to believe that a button is up


@dataclass(frozen=True)
class Press:
    screen: str  # where it was made
    button: str
    frames: list[float]  # for each new frame, the ms from the button's edge to its last pixel


def saved_data(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if name.startswith(("save/", "games/"))}


class Twins:
    """Powers both on. Raises TimeoutError as soon as the emulated box misses a frame."""

    def __init__(self, flash: bytes, board: Board, *, usb: bool = False) -> None:
        self.box = EmulatedBox(flash, board, usb=usb)
        self._expected: list[bytes] = []
        self._shown = self.box.picture()
        self.sim_flash = MemoryFlash(saved_data(files_in(flash)))
        self.sim = SimBox(
            board, storage=self.sim_flash, prepare=self._share_entropy, on_picture=self._note
        )
        self.start_up = self._follow(0)

    def press(self, words: str) -> list[Press]:
        presses = []
        for button, ms in parse(words, self.sim.board.config["buttons"]):
            chip, screen = self.box.chip, self.sim.screen
            edge = chip.now
            self.box.push(button, ms)
            chip.run(ms + _RELEASED_MS)
            self.sim.driver.push(button, ms)
            self.sim.driver.settle()
            if ms > 1000:  # a hold's progress bar follows the clock
                del self._expected[:-1]
            presses.append(Press(screen, button, self._follow(edge)))
        return presses

    def _follow(self, edge: float) -> list[float]:
        moments = [edge]
        for picture in self._expected:
            moments.append(self.box.wait_for(picture, moments[-1]))
        self._expected.clear()
        self.box.settle()
        if self.box.picture() != self.sim.picture():
            raise TimeoutError(f"the boxes show different pictures on {self.sim.screen}")
        return [moment - edge for moment in moments[1:]]

    def _note(self, sim: SimBox) -> None:
        if sim.picture() != self._shown:
            self._shown = sim.picture()
            self._expected.append(self._shown)

    def _share_entropy(self, chip: Chip) -> None:
        chip.urandom = self._seed_on_chip

    def _seed_on_chip(self, _count: int) -> bytes:
        """The seed that the emulated box drew for its new game, and saved."""
        self.box.settle()
        table = Table(storage_on(MemoryFlash(files_in(self.box.chip.flash))))
        return table.current._seed
