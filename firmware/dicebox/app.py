"""The app: a stack of screens over the table, advanced one short step at a time.

Nothing here waits. Whoever calls `step` (main.py, the simulator, a browser) does the sleeping.
"""

from dicebox import words
from dicebox.art import common as art
from dicebox.keys import NOTHING, REDRAW, SELF_TEST
from dicebox.rules.dice import SEED_BYTES
from dicebox.rules.game import DOLLS
from dicebox.table import settings
from dicebox.table.table import TOO_NEW, Table
from dicebox.ui.canvas import Canvas
from dicebox.ui.loader import Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.ports import Device
    from dicebox.rules.game import Game
    from dicebox.ui.screen import Screen

IDLE = -1


class App:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.two_buttons = device.button_count == 2
        self.canvas = Canvas()
        self.frame = self.canvas.frame
        self.table = Table(device.storage)
        self.crashes = 0
        self.last_error: "BaseException | None" = None
        self._loader = Loader()
        self._stack: "list[Screen]" = []
        self._stale = True  # the panel does not show the top screen as it is now
        self._untidy = True
        self._timer: "tuple[int, int] | None" = None  # when it was set, and for how long
        self._place = ""
        self._told_failing = self.table.failing
        self._recovering = False  # nothing has been played since the last crash
        self._apply_settings()

    @property
    def screen(self) -> "Screen":
        if not self._stack:
            self._begin()
        return self._stack[-1]

    @property
    def busy(self) -> bool:
        return self._stale or self.table.changed or self.screen.busy

    def step(self) -> int:
        """Do one piece of work. Returns the milliseconds until the next, or IDLE."""
        try:
            return self._step()
        except Exception as error:
            return self._recover(error)

    def _step(self) -> int:
        screen, device = self.screen, self.device
        if self._stale:
            return self._draw()
        if self.table.changed:  # after the picture, and before any other press
            self.table.save()
            self._recovering = False
            self._stale = self.table.failing != self._told_failing
            return 0
        key = device.poll()
        if key != NOTHING:
            if key == SELF_TEST:
                self.push("extras.self_test")
            elif key != REDRAW:
                screen.press(key)
            return self._draw()
        if screen.place != self._place:  # even when busy: a search needs the room most
            self._place = screen.place
            if screen.place:
                self._loader.keep_only(screen.place)
            return 0
        wait = IDLE
        if self._timer:
            wait = self._timer[1] - device.since(self._timer[0])
            if wait <= 0:
                self._timer = None
                screen.tick()
                return 0 if screen.unchanged and not self._stale else self._draw()
        return wait if screen.busy or not self._use_spare_time(screen) else 0

    def _draw(self) -> int:
        canvas, screen = self.canvas, self._stack[-1]
        canvas.clear()
        screen.draw(canvas)
        x, y = screen.marks_at
        for on, mark in (
            (self.device.battery_low, art.BATTERY_LOW),
            (self.table.failing, art.NO_SAVE),
        ):
            if on:
                x -= mark[0] + 1
                canvas.fill(x, y, mark[0] + 1, mark[1] + 1, 0)
                canvas.sprite(mark, x + 1, y)
        self.device.show(self.frame)
        self._stale = False
        self._untidy = True
        if not self.table.failing:
            self._told_failing = False
        elif not (self._told_failing or screen.busy):
            self._told_failing = True
            self.push("notice", words.CANNOT_SAVE)
        return 0

    def _use_spare_time(self, screen: "Screen") -> bool:
        """Do now what would otherwise delay a picture. False once there is nothing left."""
        for name in screen.ahead:
            if not self._loader.has(name):
                self._loader.screen(name)
                return True
        if self._untidy:
            self._untidy = False
            screen.prepare()
            self.device.tidy()
            return True
        return False

    def _begin(self) -> None:
        table = self.table
        self._show([self._make("resume" if table.resumable() else "home")])
        if table.found:
            self.push("notice", words.FOUND[table.found - 1])
        if table.settings[settings.LANGUAGE] == settings.NOT_ASKED and table.found != TOO_NEW:
            self.push("language")

    def _recover(self, error: Exception) -> int:
        """Go back to the saved game; if that is what fails, to the menu. The save stays."""
        self.crashes += 1
        self.last_error = error
        again, self._recovering = self._recovering, True
        self._stack = []
        try:
            if isinstance(error, MemoryError):
                self._loader.keep_only("home")
            from dicebox.table import crashes

            if self.table.found != TOO_NEW:
                crashes.note(self.device.storage, error)
            if not self.table.failing:  # else the only copy of the game is the one in memory
                self.table = Table(self.device.storage)
            self.table.changed = False
            self._apply_settings()
            if self.table.resumable() and not again:
                self.play()
            else:
                self.home()
        except Exception:
            if not again:
                return self._recover(error)
            self._stack = []
        return 500 if again else 0

    # What screens may ask for.

    def after(self, milliseconds: int) -> None:
        """Call the top screen's `tick` later, and redraw it."""
        self._timer = (self.device.now(), milliseconds)

    def free_code(self) -> None:
        """Unload what was loaded ahead, as on arriving at this screen."""
        self._place = ""

    def _make(self, name: str, *args: object) -> "Screen":
        return self._loader.screen(name)(self, *args)

    def _show(self, stack: "list[Screen]") -> None:
        self._stack = stack
        self._timer = None
        self._stale = True
        stack[-1].shown()

    def push(self, name: str, *args: object) -> None:
        self._show(self._stack + [self._make(name, *args)])

    def pop(self) -> None:
        self._show(self._stack[:-1])

    def go(self, name: str, *args: object) -> None:
        """Show this screen and forget the others."""
        self._show([self._make(name, *args)])

    def home(self) -> None:
        self.go("home")

    def due(self) -> str:
        """The screen on which the current game goes on."""
        match = self.table.current
        game = match.game
        if game.over:
            return "result"
        if game.kind == DOLLS:
            return "dolls.handover" if game.between_turns() else self.doll_turn()
        if game.between_turns():
            return "ur.roll"
        return "ur.think" if match.box_on_turn() else "ur.move"

    def doll_turn(self) -> str:
        """The screen on which the player on turn plays the doll game."""
        match = self.table.current
        if match.box_on_turn():
            return "dolls.box"
        if match.real_dice:
            return "dolls.count"
        return "dolls.counting" if self.counting() else "dolls.quick"

    def play(self) -> None:
        self.go(self.due())

    def start(
        self, game: "Game", real_dice: bool, box_seat: int, level: int = 0, then: str = ""
    ) -> None:
        """Begin a game, and open the screen `then` over it. Giving one up takes a hold."""

        def begin() -> None:
            self.table.start(game, self.device.random(SEED_BYTES), real_dice, box_seat, level)
            self.play()
            if then:
                self.push(then)

        if self.table.unfinished() and self.table.current.can_undo():
            self.push("hold", art.ERASE, words.GIVE_UP, begin)
        else:
            begin()

    def set(self, setting: int, value: int) -> None:
        self.table.set(setting, value)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.canvas.language = self.table.settings[settings.LANGUAGE] & 1
        self.device.set_brightness(self.table.settings[settings.BRIGHTNESS])

    def counting(self) -> bool:
        return bool(self.table.settings[settings.COUNTING])

    def hints(self) -> bool:
        return bool(self.table.settings[settings.HINTS]) and not self.counting()

    def beep(self, tune: tuple[int, ...]) -> None:
        if self.table.settings[settings.SOUND]:
            self.device.play(tune)
