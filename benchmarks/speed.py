"""Measures the speed and memory goals as ratios within a run, and reports the median of five runs.

docs/reference/benchmarks.md has the method.

Run it from the checkout: python3 -m benchmarks.speed
"""

import compileall
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["SDL_AUDIODRIVER"] = "dummy"

from benchmarks import engine_work, file_work, save_work, window_work
from engine.storage.folders import ROOT, home
from ui.launch import tune_memory

RUNS = 5
REPEATS = 7  # Fresh processes for each start that a run times.
BARE_WINDOW = """
import pygame, pygame_gui
pygame.init()
screen = pygame.display.set_mode((1920, 1080))
manager = pygame_gui.UIManager((1920, 1080))
screen.fill((0, 0, 0)); manager.update(0); manager.draw_ui(screen); pygame.display.flip()
"""
OUR_WINDOW = """
import ui.launch
ui.launch.tune_memory()
import ui.cli.commands, ui.shell.window as window
from ui.startup import PROGRAM
window.first_place = lambda usable: (window.pygame.Rect(0, 0, 1920, 1080), False)
"""
MAIN_MENU = f"""{OUR_WINDOW}
import pygame
pygame.display.init()
pygame.event.post(pygame.Event(pygame.QUIT))
window.open_window(*PROGRAM)
"""
PEAK_MEMORY = "\nprint(next(l for l in open('/proc/self/status') if 'VmHWM' in l).split()[1])"
IDLE = (
    OUR_WINDOW
    + """
import pygame, threading, time
from engine.host.set_ups import find_set_up

def watch():
    time.sleep(2)
    start = time.process_time()
    time.sleep(10)
    print((time.process_time() - start) / 10)
    pygame.event.post(pygame.Event(pygame.QUIT))

threading.Thread(target=watch).start()
window.open_window(*PROGRAM, find_set_up(PROGRAM.games, "1"), 1)
"""
)


class Pair(NamedTuple):
    work: str
    measured: float
    against: float
    unit: str
    goal: float

    @property
    def ratio(self) -> float:
        return self.measured / self.against


def python(code: str) -> str:
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def many_and_few_saves() -> tuple[float, float]:
    homes = (save_work.home_with_saves(home() / str(count), count) for count in (300, 3))
    menus = [f"import os; os.environ['SUBMARINO_HOME'] = {str(h)!r}{MAIN_MENU}" for h in homes]
    starts = [[milliseconds(partial(python, menu)) for menu in menus] for _ in range(REPEATS)]
    many, few = map(statistics.median, zip(*starts, strict=True))
    return many, few


def pairs() -> Iterator[Pair]:
    for folder in ("engine", "ui"):  # As an installation does.
        compileall.compile_dir(ROOT / folder, quiet=1)
    for name, frames, goal in (
        ("A frame while panning", window_work.panning, 20),
        ("A frame while zooming", window_work.zooming, 30),
        ("A frame of the camera's own zoom", window_work.gliding, 30),
        ("A frame of the camera's own zoom off a coast", window_work.gliding_inshore, 30),
        ("A frame while hovering, aids on", window_work.hovering, 20),
    ):
        before, slow = window_work.blits(), p95(frames())
        blit = statistics.median(before + window_work.blits())  # The machine's speed drifts.
        yield Pair(f"{name}, against a full-screen blit", slow, blit, "ms", goal)
    starts = [
        [milliseconds(partial(python, code)) for code in (MAIN_MENU, BARE_WINDOW)]
        for _ in range(REPEATS)
    ]
    opening, bare = map(statistics.median, zip(*starts, strict=True))
    yield Pair("Start to main menu, against a bare window", opening, bare, "ms", 1.5)
    if sys.platform == "linux":
        tour = "from benchmarks import window_work; window_work.zooming()"
        ours, least = (
            int(python(code + PEAK_MEMORY).split()[-1]) / 1024 for code in (tour, BARE_WINDOW)
        )
        yield Pair(
            "Peak memory after every zoom level, against a bare window", ours, least, "MB", 4
        )
    yield Pair("A frame with 250 ships, against 25", *window_work.crowded_and_plain(), "ms", 2)
    yield Pair(
        "An idle window, against one core", 100 * float(python(IDLE).split()[-1]), 100, "%", 0.03
    )
    yield Pair(
        "A random game of scenario 11, against opening", engine_work.random_game(), opening, "ms", 1
    )
    yield Pair(
        "A turn with ten times the ships, against scenario 11",
        *engine_work.large_and_plain_turn(),
        "ms",
        15,
    )
    for side, cost in engine_work.captain_turns().items():
        yield Pair(f"The captain's turn as the {side}, against opening", cost, opening, "ms", 0.5)
    yield Pair(
        "Checking 40 zones of radius 50, against radius 5",
        *file_work.wide_and_narrow_zones(),
        "ms",
        2,
    )
    yield Pair("Start to main menu with 300 saves, against 3", *many_and_few_saves(), "ms", 1.1)
    waited = save_work.largest_autosave()
    yield Pair(
        "An autosave of the largest game, against a full-screen blit", waited, blit, "ms", 50
    )


def median_run(runs: Sequence[Pair]) -> Pair:
    """The run with the middle ratio, so that both of its figures come from the same minute."""
    return sorted(runs, key=lambda pair: pair.ratio)[len(runs) // 2]


def row(runs: Sequence[Pair]) -> str:
    pair, ratios = median_run(runs), [run.ratio for run in runs]
    cells = (
        pair.work,
        f"{pair.measured:.1f} {pair.unit}",
        f"{pair.against:.2f} {pair.unit}",
        f"{pair.ratio:.3g}",
        f"{min(ratios):.3g} to {max(ratios):.3g}",
        f"{pair.goal:g}" + ("" if pair.ratio <= pair.goal else ", missed"),
    )
    return f"| {' | '.join(cells)} |"


def one_run() -> None:
    tune_memory()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SUBMARINO_HOME"] = scratch
        print(json.dumps(list(pairs())))


def main() -> None:
    """Each run has a process of its own, so that none finds the pictures of the one before."""
    runs = []
    for number in range(RUNS):
        print(f"Run {number + 1} of {RUNS}", file=sys.stderr, flush=True)
        printed = python("from benchmarks.speed import one_run; one_run()")
        runs.append([Pair(*pair) for pair in json.loads(printed.splitlines()[-1])])
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print(f"| Work | Measured | Against | Median of {RUNS} ratios | Range | Goal |")
    print("|---|---|---|---|---|---|")
    for same_work in zip(*runs, strict=True):
        print(row(same_work))


if __name__ == "__main__":
    main()
