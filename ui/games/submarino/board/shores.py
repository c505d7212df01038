"""The board's edges: land behind a wall, and the marked water beyond an exit."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

import pygame
from pygame import Rect

from engine.games.submarino.board.sea import EDGES, Area, Edge
from ui.games.submarino.board import seabed
from ui.games.submarino.board.camera import Spot, pitch
from ui.games.submarino.board.sea import Chart, Patch, outline
from ui.kit import shapes
from ui.kit.shapes import Point
from ui.kit.theme import Colour, blend

GOAL_DEPTH = 6.0  # How far the marking of an exit reaches beyond the edge, in half hexes.
_ROOT_3 = math.sqrt(3)
_SHOALS = 13  # How far out from a wall its shoals may lie, in half hexes.
_HILLS_FROM = 9  # How far behind a wall the last beach has ended.
_WATERLINES = ((0.3, 0.36), (0.7, 0.24), (1.25, 0.14))  # How far off the coast, and how dark.
_LIT = -2, GOAL_DEPTH + 4  # The water that an exit lights, in half hexes beyond its edge.
_FADES = 24
_CORNERS = 24
_CLEAR = (255, 0, 255)
_OUTWARD: dict[Edge, int] = {"6": 0, "1-2": 90, "3": 180, "4-5": 270}
_Line = list[tuple[float, float]]  # Each point is along an edge and out from it, in half hexes.


def is_level(edge: Edge) -> bool:
    """Whether an edge runs from west to east."""
    return edge in ("6", "3")


def spot_beyond(area: Area, edge: Edge, near: Spot, out: float) -> Spot:
    """The spot abreast of another that lies so many half hexes beyond an edge."""
    if edge == "6":
        return near[0], 2 * area.north - 0.5 - out
    if edge == "3":
        return near[0], 2 * area.south + 1.5 + out
    aside = 0.5 + out / _ROOT_3
    return (area.west - aside if edge == "4-5" else area.east + aside), near[1]


class _Side:
    """One edge of the board, as a patch sees it."""

    def __init__(self, patch: Patch, edge: Edge) -> None:
        self.edge, self._patch, self._level = edge, patch, is_level(edge)
        place, half, wide = patch.place, patch.half, patch.across / _ROOT_3
        c, y = spot_beyond(patch.chart.board.area, edge, (0, 0), 0)
        self._base = (c * patch.across - place.left, y * half - place.top)
        sign = -1 if edge in ("6", "4-5") else 1
        self._along: float = wide if self._level else half
        self._out: float = sign * (half if self._level else wide)
        size, level = place.size, int(self._level)
        self.start, self.end = (
            (n - self._base[1 - level]) / self._along for n in (0, size[1 - level])
        )
        self.nearest, self.farthest = sorted(
            (n - self._base[level]) / self._out for n in (0, size[level])
        )

    def pixels(self, line: _Line) -> list[Point]:
        (x, y), along, out = self._base, self._along, self._out
        if self._level:
            return [(x + a * along, y + b * out) for a, b in line]
        return [(x + b * out, y + a * along) for a, b in line]

    def hex_sides(self) -> _Line:
        """The sides of the last hexes that are in play."""
        area = self._patch.chart.board.area
        if self._level:
            sign = -1 if self.edge == "6" else 1
            return [
                ((c + third) * _ROOT_3, sign * (0.5 - c % 2))
                for c in range(int(self.start / _ROOT_3) - 2, int(self.end / _ROOT_3) + 3)
                for third in (-1 / 3, 1 / 3)
            ]
        last = area.west if self.edge == "4-5" else area.east
        return [
            (y, _ROOT_3 / 6 * (1 if (y + last) % 2 else -1))
            for y in range(int(self.start) - 2, int(self.end) + 3)
        ]

    def fill(
        self,
        surface: pygame.Surface,
        colour: Colour,
        line: _Line,
        ink: Colour | None = None,
        until: float = _HILLS_FROM,
    ) -> None:
        """Colour what lies beyond a line, at least as far out as `until`."""
        outs = [out for _along, out in line]
        if min(outs) > self.farthest + 1:
            return
        if max(outs) < self.nearest - 1:
            surface.fill(colour)
            return
        far = max(min(self.farthest, until), *outs) + 1
        points = self._fill_to(surface, colour, line, far)
        # A polygon spills up to a pixel past its outline, so a plain edge is smoothed further out.
        x, y = shapes.toward((0, 0), _OUTWARD[self.edge], -0.9)
        edge = points if ink else [(a + x, b + y) for a, b in points]
        pygame.draw.aalines(surface, ink or colour, False, edge)

    def _fill_to(
        self, surface: pygame.Surface, colour: Colour, line: _Line, out: float
    ) -> list[Point]:
        """Colour the strip from a line to a distance beyond the edge, and give the line's pixels.

        It is filled in short lengths, since pygame tries every corner on every row of a polygon.
        """
        points = self.pixels(line)
        for first in range(0, len(line) - 1, _CORNERS):
            last = min(first + _CORNERS, len(line) - 1)
            back = self.pixels([(line[last][0], out), (line[first][0], out)])
            pygame.draw.polygon(surface, colour, [*points[first : last + 1], *back])
        return points

    def between(self, near: float, far: float) -> Rect:
        """The strip that lies between two distances beyond the edge."""
        (x0, y0), (x1, y1) = self.pixels([(self.start - 1, near), (self.end + 1, max(near, far))])
        left, right, top, bottom = map(math.floor, (*sorted((x0, x1)), *sorted((y0, y1))))
        return Rect(left, top, right - left, bottom - top)

    def cut_off_sea(self, surface: pygame.Surface, line: _Line) -> None:
        """Make everything on the seaward side of a line transparent."""
        self._fill_to(surface, _CLEAR, line, -1)
        surface.set_colorkey(_CLEAR)


Coasts = list[tuple[_Side, list[_Line]]]  # Each wall in sight, and the lines of its sections.


@lru_cache(maxsize=32)
def _knots(seed: int) -> list[float]:
    random = Random(seed)
    return [random.random() for _ in range(257)]


def _rough(seed: int, along: float, lengths: tuple[float, ...]) -> float:
    """A smooth wandering figure between 0 and 1, with waves of several lengths."""
    knots, total, weights = _knots(seed), 0.0, 0.0
    for number, length in enumerate(lengths):
        whole, part = divmod(along / length + 31.7 * number, 1)
        before, after = knots[int(whole) % 257], knots[int(whole + 1) % 257]
        total += length**0.9 * (before + (after - before) * part * part * (3 - 2 * part))
        weights += length**0.9
    return total / weights


def _low_water(edge: Edge, along: float, seed: int) -> float:
    """Where the foreshore begins. It passes between the middles of the land and sea hexes."""
    free = 2.6 * (_rough(seed, along, (3.1, 1.3, 0.6)) - 0.5)
    if not is_level(edge):
        return 0.6 * math.tanh(free / 0.6)
    side = (-0.5 if edge == "6" else 0.5) * math.cos(math.pi * along / _ROOT_3)
    return max(side - 0.7, min(side + 0.7, 0.7 * free))


@lru_cache(maxsize=4096)
def section(edge: Edge, along: float) -> tuple[tuple[float, float], ...]:
    """Where three shoals, the foreshore, the coast, the beach and the ripples cross an edge."""
    seed = 10 * EDGES.index(edge)
    low = _low_water(edge, along, seed + 7)
    bay = 4.5 * math.tanh(5 * max(0.0, _rough(seed, along, (11, 4.7, 2.1)) - 0.3) ** 2)
    coast = low + 0.1 + bay + (0.9 + bay / 4) * _rough(seed + 1, along, (1.5, 0.7, 0.37))
    lean = (_rough(seed + 2, along, (2.7, 1.3)) - 0.5) * min(1.6, bay)
    inner, middle, outer, beach = (_rough(seed + n, along, (8, 3.7, 1.7)) for n in range(3, 7))
    shoal = low / 2 - 0.5 - 2.4 * inner
    return (
        (along, shoal - 0.8 - 3 * middle - 5 * outer),
        (along, shoal - 0.4 - 3 * middle),
        (along, shoal),
        (along, low),
        (along + lean, coast),
        (along + lean, coast + 0.25 + 0.4 * beach),
        *((along + lean, max(low, coast - out)) for out, _dark in _WATERLINES),
    )


def coasts_of(patch: Patch) -> Coasts:
    half = patch.half // 2 if patch.fleeting else patch.half
    step = 0.25 if half > 14 else 0.5 if half > 7 else 1 if half > 3 else 2
    found = []
    for side in (_Side(patch, edge) for edge in patch.chart.board.walls):
        if side.farthest > -_SHOALS:
            places = range(int((side.start - 2) / step) - 2, int((side.end + 2) / step) + 3)
            sections = [section(side.edge, n * step) for n in places]
            found.append((side, [list(line) for line in zip(*sections, strict=True)]))
    return found


def printed(patch: Patch) -> Rect:
    """The panels, and with them the land and the exits at their edges."""
    sea, board = patch.chart.sea, patch.chart.board
    more = dict.fromkeys((way.edge for way in board.exits), 6) | dict.fromkeys(board.walls, 1)
    west, north, east, south = (more.get(edge, 0) for edge in ("4-5", "6", "1-2", "3"))
    whole = Area(sea.west - west, sea.north - north, sea.east + east, sea.south + south)
    return patch.local(outline(whole, patch.half))


def marked(patch: Patch) -> list[Rect]:
    """Where the shoals may lie along each wall, and the marking along each exit."""
    water = patch.local(outline(patch.chart.board.area, patch.half))
    reach = 2 * (_SHOALS - 3) * patch.half
    sides = {
        "6": (water.topleft, (water.width, 0)),
        "3": (water.bottomleft, (water.width, 0)),
        "4-5": (water.topleft, (0, water.height)),
        "1-2": (water.topright, (0, water.height)),
    }
    edges = (*patch.chart.board.walls, *(way.edge for way in patch.chart.board.exits))
    return [Rect(sides[edge]).inflate(reach, reach) for edge in edges]


def paint_shoals(surface: pygame.Surface, patch: Patch, coasts: Coasts) -> None:
    palette = patch.chart.palette
    tints = (palette.water, palette.bank, palette.shoal)
    for number, tint in enumerate(tints):
        for side, lines in coasts:
            side.fill(surface, tint, lines[number], blend(tint, palette.print, 0.16), until=0)


def paint_land(surface: pygame.Surface, patch: Patch, coasts: Coasts) -> None:
    """Paint each layer for every wall in turn, so that two coasts join at a corner.

    The foreshore covers the middle of every hex that is land, and the coast wanders behind it.
    """
    palette = patch.chart.palette
    for side, lines in coasts:
        side.fill(
            surface, palette.foreshore, lines[3], blend(palette.foreshore, palette.shoal, 0.5)
        )
    for side, lines in coasts if patch.zoom > 7 else ():
        for ripple, (_out, share) in zip(lines[6:], _WATERLINES, strict=True):
            ink = blend(palette.foreshore, palette.coast, share)
            pygame.draw.aalines(surface, ink, False, side.pixels(ripple))
    for side, lines in coasts:
        side.fill(surface, palette.beach, lines[4])
    inked = round(patch.density * (2 if patch.zoom > 14 else 1))
    for side, lines in coasts:
        coast = side.pixels(lines[4])
        if inked > 1:
            pygame.draw.lines(surface, palette.coast, False, coast, inked)
        pygame.draw.aalines(surface, palette.coast, False, coast)
    inks = seabed.tints(palette.land, palette.hills, palette.coast, 0.34)
    for side, lines in coasts:
        if inland := side.between(0, side.farthest + 1).clip(surface.get_rect()):
            # The hills are the seabed's banks in other inks, cut out along the top of the beach.
            place = inland.move(patch.place.topleft).inflate(8, 8)
            hills, cut = pygame.Surface(place.size, 0, surface), patch._replace(place=place)
            seabed.paint_bands(hills, cut, inks, hills=True)
            _Side(cut, side.edge).cut_off_sea(hills, lines[5])
            surface.blit(hills, inland, Rect((4, 4), inland.size))


def paint_exits(surface: pygame.Surface, patch: Patch) -> None:
    """Light the water beyond each exit, and mark it with arrows that point the way out."""
    for way in patch.chart.board.exits:
        zone = _Side(patch, way.edge).between(*_LIT)
        if zone.colliderect(surface.get_rect()):
            light = _exit_tile(patch.chart, way.edge, patch.half, patch.density)
            (left, top), (wide, tall) = patch.place.topleft, light.size
            corners = (
                [(x, zone.top) for x in range(-(left % wide), surface.width, wide)]
                if is_level(way.edge)
                else [(zone.left, y) for y in range(-(top % tall), surface.height, tall)]
            )
            surface.fblits([(light, corner) for corner in corners], pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def _exit_tile(chart: Chart, edge: Edge, half: int, density: float) -> pygame.Surface:
    """Two hexes' length of an exit's marking, after which it repeats."""
    length = Rect(0, 0, 2 * pitch(half), 4 * half)
    patch = Patch(chart, length, half, density)
    zone = _Side(patch, edge).between(*_LIT)
    if is_level(edge):
        length.top, length.height = zone.top, zone.height
    else:
        length.left, length.width = zone.left, zone.width
    light = pygame.Surface(length.inflate(8, 8).size)
    _paint_exit(light, patch._replace(place=length.inflate(8, 8)), edge)
    return light.subsurface((4, 4), length.size)


def _paint_exit(surface: pygame.Surface, patch: Patch, edge: Edge) -> None:
    side = _Side(patch, edge)
    tint: Callable[[float], Colour] = partial(blend, (0, 0, 0), patch.chart.palette.goal)
    sides = side.hex_sides()
    side.fill(surface, tint(0.24), sides, until=2)
    for step in range(1, _FADES + 1):
        out = 1 + (GOAL_DEPTH + 3) * step / _FADES
        band = side.between(out, out + 1).clip(surface.get_rect())
        surface.fill(tint(0.24 * (1 - step / _FADES)), band)
    shapes.line(surface, tint(0.55), side.pixels(sides), 2 * patch.density)
    apart = 2 * _ROOT_3 if is_level(side.edge) else 4
    for n in range(int(side.start / apart) - 1, int(side.end / apart) + 2):
        for out, share in ((4.8, 0.4), (5.7, 0.25)):
            tip = side.pixels([(n * apart, out)])[0]
            corners = ((0, 0.3), (112, 0.8), (130, 0.95), (180, 0.15), (230, 0.95), (248, 0.8))
            arrow = [
                shapes.toward(tip, _OUTWARD[side.edge] + turn, reach * patch.half)
                for turn, reach in corners
            ]
            shapes.polygon(surface, tint(share), arrow)
