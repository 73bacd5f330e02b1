"""The box's speed and memory beside their targets. docs/speed.md explains each row."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import click

from dicebox_dev.bench import box_counts, box_growth, box_heap, box_hurry, box_imports, box_timing
from dicebox_dev.bench.box_counts import Counts
from dicebox_dev.bench.box_hurry import Hurried
from dicebox_dev.bench.box_timing import Timings
from dicebox_dev.emulator.flash import base_image
from dicebox_dev.emulator.twins import Press
from dicebox_host.errors import DiceboxError

_FLAT_BYTES = 512  # the allocator's own wobble
_ANIMATION = 6  # a press that brings this many frames is a roll

Row = Sequence[str]


def _row(
    measure: str, unit: str, limit: float, ours: float, baseline: float | None, digits: int = 0
) -> Row:
    """A negative limit is a floor."""
    met = ours >= -limit if limit < 0 else ours <= limit
    return [
        measure,
        f"{'≥' if limit < 0 else '≤'} {abs(limit):,g}{unit}",
        f"{ours:,.{digits}f}{unit}",
        "not run" if baseline is None else f"{baseline:,.{digits}f}{unit}",
        "met" if met else "**missed**",
    ]


def _percentile(values: Iterable[float], share: float) -> float:
    ranked = sorted(values)
    return ranked[math.ceil(share * len(ranked)) - 1]


def _latencies(timings: Timings) -> list[float]:
    return [press.frames[0] for press in timings.presses if not press.word.startswith("hold:")]


def _frame_rates(timings: Timings) -> list[float]:
    """Of each roll. Its last frame is left out, since the dice lie still for a moment before it."""
    rolls = [press.frames[:-1] for press in timings.presses if len(press.frames) >= _ANIMATION]
    return [1000 * (len(frames) - 1) / (frames[-1] - frames[0]) for frames in rolls]


def _timed_rows(ours: Timings, base: Timings) -> list[Row]:
    mine, theirs = _latencies(ours), _latencies(base)
    rows = [
        _row("Press to picture, median", " ms", 25, median(mine), median(theirs), 1),
        _row("The same, against the baseline", "%", 50, 100 * median(mine) / median(theirs), 100),
        _row(
            "Press to picture, 99th percentile",
            " ms",
            50,
            _percentile(mine, 0.99),
            _percentile(theirs, 0.99),
            1,
        ),
        _row(
            "Frames a second, slowest roll",
            "",
            -25,
            min(_frame_rates(ours)),
            min(_frame_rates(base)),
            1,
        ),
        _row(
            "Power-on to first picture",
            " ms",
            500,
            max(ours.first_picture),
            max(base.first_picture),
        ),
    ]
    rows += [
        _row(f"Power-on to {trial}", " ms", 1000, ours.resumed[trial], base.resumed[trial])
        for trial in ("Ur at turn 50", "Ur at turn 500")
    ]
    asleep = 100 * ours.asleep_share, 100 * base.asleep_share
    return [*rows, _row("Time in `lightsleep` once asleep", "%", -95, *asleep, 1)]


def _hurried_rows(ours: list[Hurried], base: list[Hurried], handheld: list[Hurried]) -> list[Row]:
    mine, theirs, held = ([press.ms for press in run] for run in (ours, base, handheld))
    name, slowest = f"Presses {box_hurry.PACE_MS} ms apart", partial(_percentile, share=0.99)
    return [
        _row(f"{name}, median", " ms", 15, median(mine), median(theirs), 1),
        _row(f"{name}, 99th percentile", " ms", 50, slowest(mine), slowest(theirs), 1),
        _row(f"{name} on the handheld, median", " ms", 25, median(held), None, 1),
        _row(f"{name} on the handheld, 99th percentile", " ms", 25, slowest(held), None, 1),
    ]


def _counted_rows(counts: Counts, base: Timings) -> list[Row]:
    whole = median(press.bus_bytes for press in base.presses if press.word == "next")
    sent, actions = counts.cursor_bytes, counts.saved_actions
    return [
        _row("Bus bytes for a cursor move in a menu, median", "", 130, median(sent["menu"]), whole),
        _row("The same, on the Ur board", "", 300, median(sent["board"]), whole),
        _row(
            "Flash erases for each saved action",
            "",
            0.25,
            counts.erases / actions,
            counts.erases_if_appended / actions,
            2,
        ),
    ]


def _heap_rows(
    live: dict[tuple[str, str], int], cramped: int | None, rounds: list[int]
) -> list[Row]:
    worst: dict[str, int] = defaultdict(int)
    for (part, _), size in live.items():
        worst[part] = max(worst[part], size)
    rows = [_row(f"Live heap: {part}", " KB", 110, n / 1024, None, 1) for part, n in worst.items()]
    name, most = f"Live heap: all of it, in {box_heap.CRAMPED_KB} KB", box_heap.CRAMPED_KB
    rows.append(_row(name, " KB", most, cramped / 1024 if cramped else math.inf, None, 1))
    growth = rounds[-1] - rounds[0]
    return [*rows, _row("Heap growth from game 5 to game 20", " bytes", _FLAT_BYTES, growth, None)]


def _press_rows(presses: list[Press]) -> list[Row]:
    groups = defaultdict(list)
    for press in presses:
        groups[press.screen, press.word].append(press)
    rows: list[Row] = []
    for (screen, word), group in sorted(groups.items()):
        slowest = max(group, key=lambda press: press.frames[0])
        figures = (
            len(group),
            median(press.frames[0] for press in group),
            slowest.frames[0],
            slowest.bus_ms,
            max(press.ready_ms for press in group),
        )
        rows.append([screen, word, *(f"{figure:.0f}" for figure in figures)])
    return rows


def _show(head: Row, rows: Iterable[Row]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


@click.command()
@click.option("--profile", is_flag=True, help="Add the costs of each screen.")
def main(profile: bool) -> None:
    """Measure the box on the emulated RP2040. Needs MICROPYTHON_UF2 and Node.js."""
    try:
        print(f"SSD1306 on I2C at 400 kHz, MicroPython {base_image().version}.\n", flush=True)
        with ProcessPoolExecutor() as pool:
            cramped, heap = pool.submit(box_heap.measure_cramped), pool.submit(box_heap.measure)
            runs = (box_timing.BOARD, box_timing.BOARD, "handheld"), (False, True, False)
            timings = pool.map(box_timing.measure, *runs[::-1])
            hurried, costs = pool.map(box_hurry.measure, *runs), pool.submit(box_imports.measure)
            growth, counted = pool.submit(box_growth.measure), pool.submit(box_counts.measure)
            ours, base, held = timings
            paced, parts = list(hurried), costs.result()
            counts, live, rounds = counted.result(), heap.result(), growth.result()
    except DiceboxError as error:
        raise SystemExit(str(error)) from None
    rows = _timed_rows(ours, base) + _hurried_rows(*paced)
    slowest = _percentile(_latencies(held), 0.99)
    rows.append(
        _row("Patient presses on the handheld, 99th percentile", " ms", 25, slowest, None, 1)
    )
    rows += _counted_rows(counts, base) + _heap_rows(live, cramped.result(), rounds)
    _show(("Measure", "Target", "Dicebox", "Baseline", ""), rows)
    print(
        f"{len(_latencies(ours))} timed presses, {len(_frame_rates(ours))} rolls, "
        f"{len(counts.cursor_bytes['menu'])} and {len(counts.cursor_bytes['board']):,} cursor "
        f"moves, {counts.saved_actions:,} saved actions.\n"
    )
    loads = ((part, f"{size / 1024:.1f}", f"{ms:.0f}") for part, (ms, size) in parts.items())
    _show(("Royal d'Ur against the box", "KB", "ms to load"), loads)
    if profile:
        head = ("Screen", "Press", "Count", "Median ms", "Slowest ms", "Its bus ms", "Ready ms")
        _show(head, _press_rows(ours.presses))
        _show(("Part", "Screen", "Live heap"), ((*key, f"{n:,}") for key, n in live.items()))
        for run in paced[::2]:
            worst = sorted(run, key=lambda press: -press.ms)[:8]
            _show(("Hurried", "Press", "ms"), ((p.screen, p.word, f"{p.ms:.1f}") for p in worst))


if __name__ == "__main__":
    main()
