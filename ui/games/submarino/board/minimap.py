"""The whole chart in small, with the part on screen framed, and the tools for zooming."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.sea import Area
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board import chart_sheet, margin
from ui.games.submarino.board.art import CARD, NATIONS
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.board.sea import Chart
from ui.games.submarino.board.shores import spot_beyond
from ui.kit import art, plates, shapes, theme
from ui.kit.controls import Action, Pixel
from ui.kit.gui import Gui
from ui.words.language import _

_LONGEST = 112
_TOOL = 24
TOOLS_HEIGHT = 4 * _TOOL
KEY = "minimap"
_MOUNT = 3


class Plot(NamedTuple):
    """What is marked on the minimap. The ships are a set, because it remembers its hash."""

    ships: frozenset[tuple[int, Hex, str, bool]] = frozenset()
    marks: tuple[Spot, ...] = ()
    torpedoes: tuple[Hex, ...] = ()


def draw(
    gui: Gui,
    board: Rect,
    scene: Scene,
    plot: Plot,
    camera: Camera,
    look_at: Callable[[Spot], object],
    bows: list[Rect],
    needed: list[Spot],
) -> tuple[Rect, bool]:
    """Draw the minimap in the board's lower left corner. Return its place, and whether it shows.

    It folds away into its button while it would hide any of the ships' `bows` or a `needed` hex,
    unless the player has opened it.
    """
    sea = chart_sheet.sketched(scene.chart)
    columns, rows = sea.east - sea.west + 1, 2 * (sea.south - sea.north + 1)
    longest = min(_LONGEST, board.width // 5)
    unit = min(longest / (columns * math.sqrt(3)), longest * 0.8 / rows)
    frame = Rect(0, 0, max(8, round(columns * math.sqrt(3) * unit)), max(8, round(rows * unit)))
    frame.bottomleft = board.left + margin.WIDTH + 11, board.bottom - 11
    place, mount = gui.pixels(frame), frame.inflate(2 * _MOUNT, 2 * _MOUNT)
    pixel = partial(_pixel, sea, place)

    def press(at: Pixel, _by: object = None) -> None:
        across, down = (at[0] - place.left) / place.width, (at[1] - place.top) / place.height
        look_at((sea.west + across * columns, 2 * sea.north + down * rows))

    (west, north), (east, south) = camera.spot(place.topleft), camera.spot(place.bottomright)
    beneath = Rect(west - 2, north - 3, east - west + 5, south - north + 7)
    hides = beneath.collidelist(bows) >= 0 or any(map(beneath.collidepoint, needed))
    held = gui.hovering(KEY) or gui.controls.pressed == KEY
    if not gui.folds.get(KEY, held or not hides):
        return mount, False
    gui.control(KEY, mount, focusable=False, press=press, drag=press)
    gui.keeping("minimap", partial(_plate, gui, mount), floating=True)
    with gui.clip(frame):
        gui.surface.blit(_plotted(place.size, scene.chart, sea, gui.scale, plot), place)
        (left, top), (right, bottom) = (
            pixel(camera.spot(c)) for c in (camera.frame.topleft, camera.frame.bottomright)
        )
        seen = Rect(left, top, right - left, bottom - top)
        gui.surface.fill((14, 16, 16), seen.clip(place), pygame.BLEND_RGB_ADD)
        pygame.draw.rect(gui.surface, CARD, seen, 1)
    return mount, True


def _plate(gui: Gui, rect: Rect) -> None:
    gui.shadow(rect)
    gui.plate(rect, plates.CARD, 4)


def draw_tools(
    gui: Gui,
    board: Rect,
    shown: bool,
    zoom: Callable[[int], object],
    fit: Action,
    pointed: Hex | None,
) -> None:
    """Draw the tools and the code of the hex pointed at in the margin, where they hide nothing."""
    tools = partial(_draw_zoom_tools, gui, board, shown, zoom, fit)
    gui.keeping(f"zoom tools {shown}", tools, floating=True)
    if pointed:
        code = hex_code(pointed)
        width = gui.measure(code, theme.SMALL_FIGURES) + 14
        place = Rect(board.topleft, (width, margin.WIDTH))
        gui.plate(place, plates.STEEL, 2)
        gui.text(code, place, theme.SMALL_FIGURES, CARD, "centre")


def _fold(gui: Gui, shown: bool) -> None:
    """Open or shut the minimap. A second press leaves it to fold by itself again."""
    if gui.folds.pop(KEY, None) is None:
        gui.folds[KEY] = not shown


def _draw_zoom_tools(
    gui: Gui, board: Rect, shown: bool, zoom: Callable[[int], object], fit: Action
) -> None:
    fold = _("Put the small chart away") if shown else _("Show the whole chart in small")
    tools: tuple[tuple[str, Action, str], ...] = (
        ("zoom in", partial(zoom, 1), _("Zoom in (+ or the wheel)")),
        ("zoom out", partial(zoom, -1), _("Zoom out (− or the wheel)")),
        ("fit", fit, _("Fit the action (Home). Drag the sea to pan.")),
        ("whole", partial(_fold, gui, shown), fold),
    )
    plate = Rect(board.left, board.bottom - TOOLS_HEIGHT, margin.WIDTH + 2, TOOLS_HEIGHT)
    gui.plate(plate, plates.STEEL, 2)
    for number, (key, action, tip) in enumerate(tools):
        place = Rect(plate.left, plate.top + number * _TOOL, plate.width, _TOOL)
        if gui.hovering(key):
            gui.box(place.inflate(-2, -2), theme.HOVERED, 3)
        sign = art.picture(f"chart/{key.replace(' ', '-')}", (gui.px(16), gui.px(16)))
        gui.lay(sign, sign.get_rect(center=gui.pixels(place).center).topleft)
        gui.control(key, place, action, tip=tip, focusable=False)  # Tab is for the orders.


def plot_of(scene: Scene, marks: Iterable[Spot]) -> Plot:
    """A ship is given as her turn to be drawn, her bow, her nation, and whether she is a boat."""
    afloat = enumerate(piece for piece in scene.pieces.values() if piece.status in IN_PLAY)
    ships = frozenset((n, p.pose.bow, p.nation, p.card.role == "submarine") for n, p in afloat)
    return Plot(ships, tuple(marks), tuple(runner.pose.bow for runner in scene.runners.values()))


@lru_cache(maxsize=2)
def _printed(size: tuple[int, int], chart: Chart) -> pygame.Surface:
    small = pygame.transform.smoothscale(chart_sheet.sketch(chart).image, size)
    sea, (west, north, east, south) = chart_sheet.sketched(chart), chart.board.area
    for way in chart.board.exits:
        ends = ((west, 2 * north), (east, 2 * south))
        line = [
            _pixel(sea, small.get_rect(), spot_beyond(chart.board.area, way.edge, end, 1))
            for end in ends
        ]
        shapes.line(small, chart.palette.goal, line, 2)
    return small


@lru_cache(maxsize=1)
def _plotted(
    size: tuple[int, int], chart: Chart, sea: Area, scale: float, plot: Plot
) -> pygame.Surface:
    small = _printed(size, chart).copy()
    for _turn, bow, nation, boat in sorted(plot.ships):
        at = _pixel(sea, small.get_rect(), bow)
        if boat:
            shapes.centred(small, shapes.disc(round(3 * scale), CARD), at)
        shapes.centred(small, shapes.disc(round(1.6 * scale), NATIONS[nation][0]), at)
    for spots, radius, ink in ((plot.marks, 2, theme.BRASS), (plot.torpedoes, 1, theme.WHITE)):
        dot = shapes.disc(round(radius * scale), ink)
        for spot in spots:
            shapes.centred(small, dot, _pixel(sea, small.get_rect(), spot))
    return small


def _pixel(sea: Area, place: Rect, spot: Spot) -> tuple[float, float]:
    across = (spot[0] - sea.west + 0.5) / (sea.east - sea.west + 1)
    down = (spot[1] - 2 * sea.north + 0.5) / (2 * (sea.south - sea.north + 1))
    return place.left + across * place.width, place.top + down * place.height
