"""What the advice costs on the emulated RP2040: time, slices and heap, beside plain bytecode."""

import random
from unittest import mock

from dicebox.advice import search
from dicebox.rules.dolls import UNMARKED, Dolls
from dicebox.rules.game import BLITZ, CAPTURE, FINKEL, MASTERS, ROLL, SCORE
from dicebox.rules.ur import Ur
from dicebox_dev.advice import arena, compiled, on_chip
from dicebox_dev.advice.arena import Options
from dicebox_dev.advice.players import PLAYERS, Move, copied
from dicebox_dev.emulator.repl import Repl
from dicebox_host.errors import DiceboxError

REPLIES = 2000
GAMES = {
    "Capture": (CAPTURE, Options()),
    "Capture, 10 pieces": (CAPTURE, Options(pieces=10)),
    "Finkel": (FINKEL, Options()),
    "Masters": (MASTERS, Options()),
    "Blitz": (BLITZ, Options()),
}


def replies_by_effort(kind: int, options: Options) -> list[tuple[int, Ur]]:
    """Level 3's choices in seeded games against level 2, by the positions that each judged."""
    replies: list[tuple[int, Ur]] = []
    rules = compiled.kernels(kind)
    load, searches = rules.load, []

    def noted_load(game: Ur, plies: int) -> object:
        searches.append(load(game, plies))
        return searches[-1]

    def counted(game: Ur, chooser: random.Random) -> Move:
        move = PLAYERS["level 3"](game, chooser)
        if len(game.legal()) > 1:
            replies.append((searches[-1][0], copied(game)))
        searches.clear()
        return move

    with compiled.in_the_firmware(), mock.patch.object(rules, "load", noted_load):
        while len(replies) < REPLIES:
            seed = f"timing {len(replies)}"
            arena.match(kind, options, counted, PLAYERS["level 2"], seed, range(2))
    return sorted(replies[:REPLIES], key=lambda reply: reply[0])


def _ur() -> None:
    print(f"Level 3, over {REPLIES:,} choices a game, within {search.BUDGET:,} positions.\n")
    print(
        "| Game | Positions: median, 99th, most | Median search | Slices: mean, longest "
        "| Reply, 99th (target 1,000 ms) | Heap | Same as CPython |"
    )
    print("|---" * 7 + "|")
    samples = {}
    for title, (kind, options) in GAMES.items():
        replies = replies_by_effort(kind, options)
        (usual, game), (slow, slow_game) = replies[REPLIES // 2], replies[REPLIES * 99 // 100]
        thinker = on_chip.Thinker()
        cold, warm = thinker.think(game), thinker.think(game)
        total = sum(warm.slices)
        samples[title] = replies[REPLIES // 10][1], slow_game
        print(
            f"| {title} | {usual:,}, {slow:,}, {replies[-1][0]:,} | {total:.0f} ms "
            f"| {total / len(warm.slices):.1f}, {max(cold.slices):.1f} ms "
            f"| {on_chip.reply_ms(slow_game):.0f} ms | {cold.heap / 1000:.1f} KB "
            f"| {'yes' if thinker.agrees(game, warm) else 'NO'} |",
            flush=True,
        )
    quick_game, slow_game = samples["Capture"]
    times = []
    for thinker in (on_chip.Thinker("arm"), on_chip.Thinker("plain")):
        thinker.think(quick_game)
        times.append(sum(thinker.think(quick_game).slices))
    print(
        f"\nOne short search: {times[0]:.0f} ms native; baseline, as bytecode, {times[1]:.0f} ms."
    )
    pause = on_chip.pause_ms(slow_game, after_ms=150)
    print(f"BACK during a search, to the pause menu's last pixel: {pause:.0f} ms.")


def _dolls() -> None:
    pico, chance = Repl(), random.Random("hints")
    pico.run("import gc, dicebox.rules.dolls\nfrom dicebox.rules.game import unpack")
    times = []
    for number in range(50):
        game = Dolls(1)
        for doll in range(number % 5):
            game.apply((SCORE, doll, 0, UNMARKED))
        for _ in range(1 + number % 3):
            game.apply((ROLL, *chance.choices(range(6), k=5)))
        pico.run(f"game = unpack({game.pack()!r})")
        times.append(pico.time("from dicebox.advice.dolls import hint\nhint(game)"))
    print(
        f"\nA doll hint (target 100 ms): {times[0]:.1f} ms with its import, "
        f"then at most {max(times[1:]):.1f} ms over {len(times) - 1} throws."
    )


def main() -> None:
    _ur()
    _dolls()


if __name__ == "__main__":
    try:
        main()
    except DiceboxError as error:
        raise SystemExit(str(error)) from None
