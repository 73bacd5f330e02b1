"""The live heap on the emulated chip, through one sitting that visits every part of the box."""

from typing import Any

from dicebox import words
from dicebox.rules.game import CAPTURE, MASTERS
from dicebox.table import settings
from dicebox.words import extras
from dicebox_dev.bench.box_timing import BOARD, firmware
from dicebox_dev.emulator import positions
from dicebox_dev.emulator.flash import flash_with
from dicebox_dev.emulator.twins import Twins
from dicebox_dev.player import Player
from dicebox_host import boards

_PIN = 22
_SCRATCH = 0x4005800C  # a watchdog register that nothing uses

# An edge on a spare pin makes the running firmware collect its garbage and note what is left.
_PROBE = f"""
import gc, machine
def probe(_):
    gc.collect()
    machine.mem32[{_SCRATCH}] = gc.mem_alloc()
machine.Pin({_PIN}, machine.Pin.IN).irq(probe, machine.Pin.IRQ_RISING)
"""


class _ProbedBox:
    """Weighs the heap after each press that opens a screen, and while the box thinks."""

    def __init__(self, twins: Twins) -> None:
        self.twins = twins
        self.live: dict[str, int] = {}
        twins.on_frame = self._on_frame

    @property
    def app(self) -> Any:
        return self.twins.app

    def press(self, words: str) -> None:
        screen = self.app.screen
        self.twins.press(words)
        if self.app.screen is not screen or words != "next" or screen.name == "dolls-quick":
            self._weigh(self.app.screen.name)

    def _on_frame(self, screen: str) -> None:
        if screen == "ur-think":
            self._weigh(screen)

    def _weigh(self, screen: str) -> None:
        chip = self.twins.box.chip
        pin = chip.mcu.gpio[_PIN]
        chip.mcu.write_uint32(_SCRATCH, 0)
        pin.set_input_value(True)
        chip.run_until(lambda: chip.mcu.read_uint32(_SCRATCH), 1000)
        pin.set_input_value(False)
        self.live[screen] = max(self.live.get(screen, 0), chip.mcu.read_uint32(_SCRATCH))


def _dolls(player: Player) -> None:
    player.press("ok roll")
    player.step_to("stop", 6)  # the hint
    player.play_turn()
    player.press("next back back")
    player.choose(words.HELP)
    player.press("back")
    player.choose(words.END)
    player.press("hold:ok")


def _extras(player: Player) -> None:
    for row in (words.CUP, words.HISTORY, words.TALLY, words.SETTINGS):
        player.go_home()
        player.choose(row)
    player.choose(extras.SELF_TEST)


def _ur(player: Player, kind: int) -> None:
    """With the strongest hint, the editor and the help all loaded."""
    player.go_home()
    player.choose(words.UR)
    player.cycle(1, settings.UR_GAME, kind - CAPTURE)
    player.cycle(3, settings.UR_REAL_DICE, True)
    player.choose(words.PLAY)
    if player.screen.name == "hold":
        player.press("hold:ok")
    for _ in range(2):
        player.roll_ur(1)
        player.press("ok")
    player.roll_ur(2)
    player.press("back")
    for row in (words.CHECK_BOARD, words.HELP):
        player.choose(row)
        player.press("back")
    player.choose(words.HINT)


def measure() -> dict[str, int]:
    """The most live bytes seen on each screen."""
    files = firmware(baseline=False) | positions.dolls(5) | {"boot.py": _PROBE.encode()}
    box = _ProbedBox(Twins(flash_with(files), boards.load(BOARD)))
    player = Player(box)
    _dolls(player)
    _extras(player)
    _ur(player, MASTERS)
    _ur(player, CAPTURE)
    return box.live
