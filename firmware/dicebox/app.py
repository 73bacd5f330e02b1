"""The app: a stack of screens over the table, advanced one short step at a time.

Nothing here waits. Whoever calls `step` (main.py, the simulator, a browser) does the sleeping.
"""

from dicebox.art import common as art
from dicebox.games import GAMES, module
from dicebox.keys import NOTHING, OK, REDRAW, ROLL, SELF_TEST, SHAKE
from dicebox.rules.dice import SEED_BYTES
from dicebox.table import settings
from dicebox.table.match import LEFT, line_of, title_of
from dicebox.table.table import TOO_NEW, Table
from dicebox.ui import loader
from dicebox.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicebox.ports import Device
    from dicebox.rules.game import Game
    from dicebox.screens.guide import Guide
    from dicebox.table.match import Match
    from dicebox.ui.screen import Screen

IDLE = -1
DOUBLE_MS = 250  # a second OK or ROLL within this time was not a reply to the picture

# By what power-on found, from 1.
_FOUND = ("lost-action", "lost-moves", "lost-all", "too-new", "unknown-game")


class App:
    def __init__(self, device: "Device") -> None:
        if not hasattr(device, "controls"):
            device = module("version_1").OldDevice(device)
        self.device = device
        self.two_buttons = "roll" not in device.controls  # so OK must roll too
        self.next_mark = art.KEY_NEXT if "next" in device.controls else art.KEY_KNOB
        self.roll_mark = art.KEY_OK if self.two_buttons else art.KEY_ROLL
        self.built_theme = device.config.get("theme")
        self.canvas = Canvas()
        self.frame = self.canvas.frame
        loader.watch()  # the saved game's rules may go again
        try:
            self.table = Table(device.storage)
        finally:
            loader.note()
        self.cup: "Any" = None  # the dice cup's last dice, which outlast its screen
        self.lesson = -1  # where the guided game was left
        self.crashes = 0
        self.last_error: "BaseException | None" = None
        self._loader = loader.Loader()
        self._stack: "list[Screen]" = []
        self._stale = True  # the panel does not show the top screen as it is now
        self._untidy = True
        self._timer: "tuple[int, int] | None" = None  # when it was set, and for how long
        self._open: tuple[str, ...] = ()  # the names of the screens on the stack
        self._kept: tuple[str, ...] = ()  # the screens last known to be the only ones loaded
        self._told_failing = self.table.failing
        self._told_crowded = False
        self._recovering = False  # nothing has been played since the last crash
        self._preloads = not device.cramped
        self._pressed = (NOTHING, 0)  # the last key heard, and when it went down
        self._theme: "Any" = None
        self._apply_settings()

    @property
    def screen(self) -> "Screen":
        if not self._stack:
            self._begin()
        return self._stack[-1]

    @property
    def busy(self) -> bool:
        return self._stale or self.table.changed or self.screen.busy or self._guard() > 0

    def step(self) -> int:
        """Do one piece of work. Returns the milliseconds until the next, or IDLE."""
        loader.watch()
        try:
            return self._step()
        except Exception as error:
            return self._recover(error)
        finally:
            loader.note()

    def _step(self) -> int:
        screen, device = self.screen, self.device
        if self._stale:
            return self._draw()
        if self.table.changed:  # after the picture, and before any other press
            self.table.save()
            self._recovering = False
            self._stale = self.table.failing != self._told_failing or self._has_loss()
            return 0
        key = device.poll()
        if key != NOTHING:
            if key == SELF_TEST:
                self.push("extras.self_test")
            elif key != REDRAW:
                self._hear(screen, ROLL if key == SHAKE and screen.shakes else key)
            return self._draw()
        wanted = self._open + self._ahead()
        if wanted != self._kept:  # even when busy: a search needs the room most
            self._kept = wanted
            if self._loader.holds_more_than(wanted):
                self._unload(wanted)
                return 0
        wait = IDLE
        if self._timer:
            wait = self._timer[1] - device.since(self._timer[0])
            if wait <= 0:
                self._timer = None
                screen.tick()
                return 0 if screen.unchanged and not self._stale else self._draw()
        if not screen.busy and self._use_spare_time(screen):
            return 0
        guard = self._guard()  # whoever waits for `busy` to end hears of it then
        return guard if guard and not 0 <= wait < guard else wait

    def _hear(self, screen: "Screen", key: int) -> None:
        late = self.device.since(self.device.pressed_at)
        doubled = key == self._pressed[0] and self._guard(late) > 0
        if key in screen.keys and not doubled:
            self._pressed = (key, self.device.pressed_at)
            screen.press(key)

    def _guard(self, ago: int = 0) -> int:
        """For how many ms more, as of `ago`, the last press made again would commit the unseen."""
        key, moment = self._pressed
        if key in (OK, ROLL) and self.screen.commits(key):
            return max(0, DOUBLE_MS + ago - self.device.since(moment))
        return 0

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
        if not screen.busy and screen.name != "notice":
            self._tell()
        return 0

    def _has_loss(self) -> bool:
        table = self.table
        return not table.failing and bool(table.ledger.lost or table.crowded > self._told_crowded)

    def _tell(self) -> None:
        """Say once what has gone wrong with the storage."""
        table = self.table
        if table.failing and not self._told_failing:
            self._told_failing = True
            self.push("notice", "@notice.cannot-save")
        elif self._has_loss() and table.ledger.lost:
            self.push("notice", self.canvas.say("@notice.unsaved") % table.ledger.lost)
            table.ledger.lost, table.changed = 0, True
        elif self._has_loss():
            self._told_crowded = True
            self.push("notice", "@notice.crowded")

    def _ahead(self) -> tuple[str, ...]:
        for screen in reversed(self._stack) if self._preloads else ():
            if screen.ahead:
                return screen.ahead
        return ()

    def _unload(self, wanted: tuple[str, ...]) -> None:
        modules: tuple[str, ...] = ()
        if self.table.match:
            row = GAMES[self.table.match.game.kind]
            modules = ("rules." + row.rules.rpartition(".")[0], "screens." + row.guide)
        self._loader.keep_only(*wanted, modules=modules)
        self.canvas.forget(True)
        self._theme = None
        self._untidy = True

    def _run_short(self, screens: tuple[str, ...]) -> None:
        """The heap is too small to load ahead. From now on, only the open screens stay loaded."""
        self._preloads = False
        loader.note()  # so that what this step has loaded goes too
        loader.watch()
        self._unload(screens)

    def _use_spare_time(self, screen: "Screen") -> bool:
        """Do now what would otherwise delay a picture. False once there is nothing left."""
        try:
            for name in screen.ahead if self._preloads else ():
                if not self._loader.has(name):
                    self._loader.load_ahead(name, self.device)
                    return True
            if self._untidy and self._preloads:
                screen.prepare()
        except MemoryError:
            self._run_short(self._open)
        if self._untidy:
            self._untidy = False
            self.canvas.forget(False)
            self.device.tidy()
            return True
        return False

    def _begin(self) -> None:
        table = self.table
        if table.resumable():
            self.go("resume")
        elif table.allowed() and table.current.draft != LEFT:  # nobody has left its result yet
            self.play()
        else:
            self.home()
        if table.found:
            self.push("notice", "@notice." + _FOUND[table.found - 1])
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
                # Only a restart mends a heap that is all small gaps. Waiting for a press
                # keeps a box that cannot start from doing so for ever.
                if again and self._pressed[0] != NOTHING and not self.table.failing:
                    self.device.restart()
                self._run_short(())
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
        """Unload now whatever the open screens do not import."""
        self._unload(self._open)

    def _show(self, stack: "list[Screen]", names: tuple[str, ...]) -> None:
        self._stack = stack
        self._open = names
        self._timer = None
        self._stale = True
        self.device.expect_hold(stack[-1].holds)
        stack[-1].shown()

    def make(self, name: str, *args: object) -> "Screen":
        """The screen of the module `dicebox.screens.<name>`, not yet shown."""
        if not (self._preloads or self._loader.has(name)):
            self.free_code()
        try:
            screen = self._loader.screen(name)
        except MemoryError:
            self._run_short(self._open)
            screen = self._loader.screen(name)
        return screen(self, *args)

    def push(self, name: str, *args: object) -> None:
        self._show(self._stack + [self.make(name, *args)], self._open + (name,))

    def pop(self) -> None:
        self._show(self._stack[:-1], self._open[:-1])

    def go(self, name: str, *args: object) -> None:
        """Show this screen and forget the others."""
        self._show([self.make(name, *args)], (name,))

    def home(self) -> None:
        self.go("home")

    def guide(self, match: "Match") -> "Guide":
        guide: "Guide" = module("screens." + GAMES[match.game.kind].guide).GUIDE
        return guide

    def due(self) -> str:
        """The screen on which the current game goes on."""
        match = self.table.current
        guide = self.guide(match)
        return guide.ending(self) if match.game.over else guide.due(self)

    def doll_turn(self) -> str:
        """The screen on which the player on turn plays."""
        return self.guide(self.table.current).loop(self)[0]

    def play(self) -> None:
        self.go(self.due())

    def start(
        self, game: "Game", real_dice: bool, box_seat: int, level: int = 0, then: str = ""
    ) -> None:
        """Begin a game, and open the screen `then` over it. Giving one up for it takes a hold."""

        def begin() -> None:
            self.table.start(game, self.device.random(SEED_BYTES), real_dice, box_seat, level)
            self.play()
            if then:
                self.push(then)

        table, line = self.table, line_of(game.kind, real_dice)
        number = table.ledger.waiting.get(line, 0)
        if table.unfinished() and table.current.line() == line and table.current.can_undo():
            number = table.number
        if number:
            question = self.canvas.say("@menu.give-up") % self.canvas.say(title_of(line))
            self.push("hold", art.ERASE, question, begin, lambda: self.resume(number))
        else:
            begin()

    def resume(self, number: int) -> None:
        """Go on with the current game, or with one that waits."""
        table = self.table
        loss = "" if number == table.number else module("table.shelving").resume(table, number)
        if number == table.number:
            self.play()
        else:
            self.home()
        if loss:
            self.push("notice", loss)

    def set(self, setting: int, value: int) -> None:
        self.table.set(setting, value)
        if setting in (settings.LANGUAGE, settings.BRIGHTNESS, settings.THEME):
            self._apply_settings()

    def _apply_settings(self) -> None:
        language = self.table.settings[settings.LANGUAGE]
        self.canvas.language = 0 if language == settings.NOT_ASKED else language
        self.device.set_brightness(self.table.settings[settings.BRIGHTNESS])
        chosen, built = self.table.settings, self.built_theme
        self._theme, self.canvas.renamed = None, {}
        if built or chosen[settings.THEME]:
            theme = module("ui.theme")
            wanted, stamp = theme.of_build(built) if built else (0, chosen[settings.THEME_BUILT])
            if stamp != chosen[settings.THEME_BUILT] or chosen[settings.THEME] >= theme.count(
                built
            ):
                chosen[settings.THEME], chosen[settings.THEME_BUILT] = wanted, stamp
            self.canvas.renamed = {"@menu.dolls": theme.title(chosen[settings.THEME], built)}
        self.canvas.forget(True)

    def theme(self) -> "Any":
        """Whatever has the FACES, EMBLEMS and TUMBLE of the doll dice."""
        if not self._theme:
            chosen = self.table.settings[settings.THEME]
            self._theme = (
                module("ui.theme").pictures(chosen, self.built_theme)
                if chosen
                else module("art.dolls")
            )
        return self._theme

    def counting(self) -> bool:
        return bool(self.table.settings[settings.COUNTING])

    def hints(self) -> bool:
        return bool(self.table.settings[settings.HINTS])

    def beep(self, tune: tuple[int, ...]) -> None:
        if self.table.settings[settings.SOUND]:
            self.device.play(tune)
