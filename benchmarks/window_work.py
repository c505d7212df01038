"""Frames of the real window at 1920x1080, in milliseconds, driven by mouse events."""

import math
import statistics
import time
from functools import partial

import pygame

from benchmarks.fleets import inshore, multiplied, wolfpack
from engine.core.session import Session
from engine.games.submarino.battle import Battle
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.legality import default_order
from engine.games.submarino.model.orders import DecisionKind
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.players.random_player import RandomPlayer
from engine.host.host import Host
from engine.storage.seating import Seating
from ui.games.submarino.board.camera import ZOOMS
from ui.games.submarino.table.table import Table
from ui.shell.app import App
from ui.shell.window import make_window
from ui.startup import PROGRAM

SIZE = (1920, 1080)
SEATS: tuple[DecisionKind, ...] = ("plot-boats", "move-escort")
_windows: list[pygame.Window] = []


def surface() -> pygame.Surface:
    if not _windows:
        _windows.append(make_window())
        _windows[0].size = SIZE
    return _windows[0].get_surface()


def new_app() -> App:
    return App(surface(), PROGRAM.games, PROGRAM.fronts())


def seated(scenario: Scenario, kind: DecisionKind, turn: int = 5) -> tuple[App, Table]:
    """Some turns into a random game, with torpedoes running and every aid on."""
    game, player = Battle.start(scenario, 4), RandomPlayer(4)
    while game.pending and not (game.pending.kind == kind and game.state.turn >= turn):
        view = game.view(game.pending.side)
        game.submit(default_order(view) if game.pending.kind == "deploy" else player.decide(view))
    app = new_app()
    app.play(Host(Session.take_over(SUBMARINO, game), Seating(open_table=True), kept=False))
    app.step([], 0)
    _settle(app)
    assert isinstance(app.screen, Table)
    return app, app.screen


def _settle(app: App) -> None:
    """Let the camera finish its glide, and the chart its printing."""
    for _ in range(24):
        app.step([], 0.1)


def _frame(app: App, *events: pygame.Event) -> float:
    start = time.perf_counter()
    app.step(events, 1 / 60)
    return 1000 * (time.perf_counter() - start)


def _motion(x: float, y: float) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=(round(x), round(y)))


def blits() -> list[float]:
    screen, times = surface(), []
    picture = screen.copy()
    for _ in range(300):
        start = time.perf_counter()
        screen.blit(picture, (0, 0))
        times.append(1000 * (time.perf_counter() - start))
    return times


def _drag(app: App, frames: int, reach: int) -> list[float]:
    _frame(app, _motion(700, 560), pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(700, 560), button=1))
    times = [
        _frame(app, _motion(700 + reach * math.sin(n / 25), 560 + reach * 0.7 * math.sin(n / 17)))
        for n in range(1, frames)
    ]
    _frame(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=(700, 560), button=1))
    return times


def panning() -> list[float]:
    """Each side's screen, at the zoom that it opens with and at a close one with the hex codes."""
    times = []
    for kind in SEATS:
        app, table = seated(wolfpack(), kind)
        times += _drag(app, 200, 600)
        table.board.camera.half, app.settings.hex_codes = 26, True
        _frame(app, _motion(700, 560))
        _settle(app)
        times += _drag(app, 200, 600)
    return times


def zooming() -> list[float]:
    """Out to the farthest zoom, in to the closest and out again, a level a frame.

    At each end the frames in which the chart is printed afresh are counted too.
    """
    times = []
    for kind in SEATS:
        app, table = seated(wolfpack(), kind)
        _frame(app, _motion(*table.board.camera.pixel(table.board.home or (39, 51))))
        for steps in (-1, 1, -1, 1, -1):
            while table.board.camera.half != ZOOMS[0 if steps < 0 else -1]:
                times.append(
                    _frame(app, pygame.Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=steps))
                )
            while app.gui.unfinished:
                times.append(_frame(app))
    return times


def _glides(scenario: Scenario, kind: DecisionKind) -> list[float]:
    """The camera's own zooms, from the whole battle in to one ship and out again.

    Only the frames in which it moves are counted. Those that follow them are quicker.
    """
    app, table = seated(scenario, kind, turn=3)
    board, times = table.board, []
    for ship in list(table.view.ships.values())[:3]:
        for aim in (board.fit, partial(board.close_in, [ship.pose.bow])):
            aim()
            times.append(_frame(app, _motion(700, 2)))
            while board.gliding:
                times.append(_frame(app))
            _settle(app)
    return times


def gliding() -> list[float]:
    return [each for kind in SEATS for each in _glides(wolfpack(), kind)]


def gliding_inshore() -> list[float]:
    return [each for kind in SEATS for each in _glides(inshore(), kind)]


def hovering() -> list[float]:
    """Across the board and onto every ship, with the ranges shown too."""
    times = []
    for kind in SEATS:
        app, table = seated(wolfpack(), kind)
        table.instruments.ranges = True
        table.board.fit()
        _frame(app, _motion(700, 500))
        _settle(app)
        x, y = 700.0, 500.0
        for ship in table.view.ships.values():
            to_x, to_y = table.board.camera.pixel(ship.pose.bow)
            times += [
                _frame(app, _motion(x + (to_x - x) * n / 10, y + (to_y - y) * n / 10))
                for n in range(1, 11)
            ]
            x, y = to_x, to_y
    return times


def crowded_and_plain() -> tuple[float, float]:
    """The median frame while panning, with every ship on screen at the same zoom."""
    shifts = [(2 * (n % 4), 2 * (n // 4)) for n in range(12)]
    medians = []
    for ships in (250, 25):
        app, table = seated(multiplied(shifts, ships), "plot-boats", turn=1)
        table.board.camera.half, table.board.camera.centre = 10, (40, 52)
        _frame(app, _motion(700, 560))
        _settle(app)
        medians.append(statistics.median(_drag(app, 200, 30)))
    return medians[0], medians[1]
