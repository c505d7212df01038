"""Prints diagrams on a page, as pieces of the board with its own counters and pencil."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil, sqrt

import pygame
from pygame import Rect

from engine.games.submarino.board.sea import PRINTED_BOARD
from engine.games.submarino.model.scenario import Board
from ui.games.submarino.board import counters, paper, seabed
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.painter import LIT, PROMISING, Painter
from ui.games.submarino.board.pieces import FOAM
from ui.games.submarino.board.runs import place_of
from ui.games.submarino.board.sea import DAY, Chart, Patch
from ui.games.submarino.diagrams.diagram import Diagram, Tint, Zone
from ui.kit import lettering, shapes, theme
from ui.kit.gui import Gui
from ui.kit.press import INK, STOCK, Flow
from ui.kit.theme import Colour, Style

_SEA = Chart(PRINTED_BOARD, Board(), (), night=False)
_TINTS: dict[Tint, Colour] = {
    "lit": (*LIT[:3], 96),
    "good": (*PROMISING[:3], 120),
    "closed": (255, 96, 84, 170),
}
_CAPTION = Style("chart", 14)
_GUTTER, _MOUNT = 12, 4
_HEIGHTS = 150, 320  # The least and the most for a diagram.
_LEAST_WIDTH = 104
_LARGEST_HALF = 26
_KEY_WORDS = Style("bold", 11)
_KEY_WIDTH, _KEY_HEIGHT, _KEY_HALF = 120, 38, 19  # The least room for one counter, and its size.


def print_diagrams(gui: Gui, flow: Flow, diagrams: Sequence[Diagram], room: int) -> None:
    """Print diagrams side by side and to one scale, as tall as the `room` on the page allows."""
    if diagrams[0].key:
        _print_key(gui, flow, diagrams[0])
        return
    most = max(1, (flow.width + _GUTTER) // (_LEAST_WIDTH + _GUTTER))
    abreast = ceil(len(diagrams) / ceil(len(diagrams) / most))
    width = (flow.width + _GUTTER) // abreast - _GUTTER
    lines = max(len(gui.wrap(each.caption, width, _CAPTION)) for each in diagrams)
    caption = lines * _CAPTION.line + 6
    height = max(_HEIGHTS[0], min(_HEIGHTS[1], room - caption - _GUTTER))
    size = gui.px(width - 2 * _MOUNT), gui.px(height - 2 * _MOUNT)
    half = min(gui.px(_LARGEST_HALF), *(_closest(each, size) for each in diagrams))
    for first in range(0, len(diagrams), abreast):
        row = flow.take(height + caption, _GUTTER)
        for number, diagram in enumerate(diagrams[first : first + abreast]):
            place = Rect(row.left + number * (width + _GUTTER), row.top, width, height)
            gui.box(place, STOCK)
            gui.box(place, INK, stroke=1)
            if gui.visible(place):
                inner = gui.pixels(place.inflate(-2 * _MOUNT, -2 * _MOUNT))
                gui.surface.blit(_picture(diagram, inner.size, half, gui.scale), inner)
            words = Rect(place.left, place.bottom + 6, width, 0)
            gui.paragraph(diagram.caption, words, _CAPTION, INK, "centre")


def _print_key(gui: Gui, flow: Flow, diagram: Diagram) -> None:
    """Print counters in rows, each on a patch of sea and over its words."""
    abreast = max(1, flow.width // _KEY_WIDTH)
    width = flow.width // abreast
    for first in range(0, len(diagram.key), abreast):
        entries = diagram.key[first : first + abreast]
        lines = max(len(gui.wrap(words, width, _KEY_WORDS)) for _look, words in entries)
        row = flow.take(_KEY_HEIGHT + 1 + lines * _KEY_WORDS.line, _MOUNT)
        for number, (look, words) in enumerate(entries):
            place = Rect(row.left + number * width, row.top, width, _KEY_HEIGHT)
            gui.box(place.inflate(-_MOUNT, 0), DAY.deep, 3)
            if gui.visible(place):
                counter = counters.ship_counter(look, gui.px(_KEY_HALF), 90)
                shapes.centred(gui.surface, counter, gui.pixels(place).center)
            below = Rect(place.left, place.bottom + 1, width, 0)
            gui.paragraph(words, below, _KEY_WORDS, INK, "centre")
    lines = len(gui.wrap(diagram.caption, flow.width, _CAPTION))
    gui.paragraph(diagram.caption, flow.take(lines * _CAPTION.line), _CAPTION, INK, "centre")


def _closest(diagram: Diagram, size: tuple[int, int]) -> int:
    """The largest half of a hex, in pixels, at which a diagram fits."""
    columns, rows = zip(*diagram.hexes, strict=True)
    wide, tall = max(columns) - min(columns) + 1.7, max(rows) - min(rows) + 2.8
    return max(2, int(min(size[0] / wide / sqrt(3), size[1] / tall)))


@lru_cache(maxsize=12)
def _picture(diagram: Diagram, size: tuple[int, int], half: int, scale: float) -> pygame.Surface:
    surface, camera = pygame.Surface(size), Camera()
    camera.frame, camera.half = surface.get_rect(), half
    camera.centre_on(diagram.hexes)
    patch = Patch(_SEA, camera.frame.move(-camera.origin[0], -camera.origin[1]), half, 1)
    seabed.paint_bands(surface, patch, seabed.water_tints(DAY))
    paper.paint_grid(surface, patch)
    _draw(Painter(surface, camera, scale), diagram)
    return surface


def _draw(painter: Painter, diagram: Diagram) -> None:
    for zone in (*diagram.fields, *diagram.zones):
        if zone.tint in _TINTS:
            painter.area(zone.hexes, _TINTS[zone.tint])
    if len(bows := [at for at, _poses in groupby(pose.bow for pose in diagram.course)]) > 1:
        painter.course(bows)
    for at in diagram.star_shells:
        painter.stamp(counters.marker(("star-shell",), painter.half), at)
    for run in diagram.runs:
        painter.path([place_of(spot) for spot in run], (*FOAM, 170), 1.6)
    for look, pose in diagram.counters:
        painter.counter(look, pose, ghost=look.state == "ghost")
    for zone in diagram.zones:
        _mark(painter, zone)
    for run in diagram.runs:
        torpedo = counters.torpedo_counter(painter.at_least(8), run[-1].bearing, shallow=False)
        painter.stamp(torpedo, place_of(run[-1]))
    if sight := diagram.sight:
        ends = [painter.middle(p.bow, 60 * p.heading) for p in (sight.firer, sight.target)]
        ink = theme.DANGER if sight.blocked else theme.GOOD
        painter.line(ends, (*theme.NAVY[:3], 150), 5)
        painter.line(ends, ink, 2.4, "dashed" if sight.blocked else "solid")
    for at, text in diagram.tags:
        painter.tag(at, text, theme.PRINT, theme.PAPER)
    painter.finish()


def _mark(painter: Painter, zone: Zone) -> None:
    for at in zone.hexes:
        if zone.weapon:
            painter.stamp(counters.weapon_marker(zone.weapon, painter.half * 3 // 2), at)
        if zone.letter:
            size = round(painter.half * 1.15)
            for ink, drop in ((theme.NAVY, 0.17), (theme.WHITE, 0.1)):
                letter = lettering.rendered(zone.letter, "display", size, ink)
                painter.stamp(letter, (at.c, at.y + drop))
