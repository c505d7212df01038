"""The chart's depth bands, contours and soundings. They are ornament: no rule reads them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.board.sea import PRINTED_BOARD
from ui.games.submarino.board.sea import Palette, Patch, outline
from ui.kit import art, lettering
from ui.kit.shapes import Point, stretch
from ui.kit.theme import Colour, blend

_SHEET = (2702, 2000)  # The picture's viewBox, which covers the three printed panels.
_BANDS = 7
_RUN = 8  # Corners in a stretch of contour that is kept or skipped as one.
_POLYGON = re.compile(r'<polygon class="band-(\d)"[^>]* points="([^"]+)"')
_SURVEY = 10  # Units of the picture to a pixel of the survey.
_SOUNDINGS_APART = 96
_FATHOMS_A_BAND = 130
_WHOLE_UP_TO = 5  # The zoom up to which the picture is small enough to keep whole.
_MASTER = (1351, 1000)  # The pixels of the picture from which a fleeting view is stretched.
Inks = tuple[tuple[Colour, Colour], ...]  # Each band's tint, and the colour of its contour.


class _Contour(NamedTuple):
    band: int
    bounds: Rect
    runs: list[list[Point]]
    boxes: list[Rect]


def _bounds(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@cache
def _contours() -> list[_Contour]:
    found = []
    for band, text in _POLYGON.findall(art.source("chart/seabed")):
        figures = [*map(float, text.replace(",", " ").split())]
        corners = [*zip(figures[::2], figures[1::2], strict=True)]
        ring = [*corners, *corners[:2]]
        runs = [ring[start : start + _RUN + 2] for start in range(0, len(corners), _RUN)]
        found.append(_Contour(int(band), _bounds(corners), runs, [*map(_bounds, runs)]))
    return found


@cache
def _all_bounds() -> list[Rect]:
    return [contour.bounds for contour in _contours()]


@lru_cache(maxsize=1024)
def _curve(contour: int, run: int, pieces: int) -> list[Point]:
    """A stretch of contour with its corners rounded, each in so many pieces."""
    corners = _contours()[contour].runs[run]
    shares = [n / pieces for n in range(pieces)]
    weights = [((1 - t) ** 2 / 2, 0.5 + t - t * t, t * t / 2) for t in shares]
    return [
        (a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2)
        for (x0, y0), (x1, y1), (x2, y2) in zip(corners, corners[1:], corners[2:], strict=False)
        for a, b, c in weights
    ]


@cache
def tints(low: Colour, high: Colour, line: Colour, strength: float) -> Inks:
    bands = [blend(low, high, band / (_BANDS - 1)) for band in range(_BANDS)]
    return tuple((tint, blend(tint, line, strength)) for tint in bands)


def water_tints(palette: Palette) -> Inks:
    return tints(palette.deep, palette.bank, palette.print, 0.2 * palette.ornament)


def _sheets(patch: Patch, seen: Rect, hills: bool = False) -> Iterator[tuple[Rect, Rect]]:
    """Each copy of the picture that is seen, and the part of the picture that is needed."""
    sheet = patch.local(outline(PRINTED_BOARD, patch.half))
    if hills:  # The picture is flat at its edges, which would otherwise lie along the coasts.
        sheet.move_ip(sheet.width // 4, sheet.height // 7)
    wide, tall = sheet.width / _SHEET[0], sheet.height / _SHEET[1]
    for left in range(seen.left - (seen.left - sheet.left) % sheet.width, seen.right, sheet.width):
        # Hills are staggered, or the two shores of a strait would be seen to match.
        start = sheet.top + hills * ((left - sheet.left) // sheet.width) * sheet.height * 3 // 7
        for top in range(seen.top - (seen.top - start) % sheet.height, seen.bottom, sheet.height):
            x, y = (seen.left - left) / wide, (seen.top - top) / tall
            needed = Rect(x, y, seen.width / wide, seen.height / tall).inflate(6, 6)
            yield Rect((left, top), sheet.size), needed


def paint_bands(surface: pygame.Surface, patch: Patch, inks: Inks, hills: bool = False) -> None:
    """Paint the seabed. As `hills` each of its banks casts a shadow."""
    relief = min(4, 1 + patch.half // 5) if hills else 0
    for sheet, needed in _sheets(patch, surface.get_rect().inflate(8, 8), hills):
        if patch.half <= _WHOLE_UP_TO:
            surface.blit(_small(sheet.size, inks, relief), sheet)
        elif patch.fleeting:
            stretch(_master(inks, hills), surface, sheet)
        else:
            surface.set_clip(sheet)
            _paint(surface, sheet, needed, inks, 1 + min(4, patch.half // 11), relief)
            surface.set_clip(None)


def _whole(size: tuple[int, int], inks: Inks, relief: int) -> pygame.Surface:
    whole = pygame.Surface(size)
    _paint(whole, whole.get_rect(), Rect((0, 0), _SHEET), inks, 1, relief)
    return whole


_small = lru_cache(maxsize=2 * _WHOLE_UP_TO)(_whole)


@lru_cache(maxsize=2)
def _master(inks: Inks, hills: bool) -> pygame.Surface:
    """The whole picture, with contours that are faint because stretching thickens them."""
    faint = tuple((tint, blend(tint, line, 0.55)) for tint, line in inks)
    return _whole(_MASTER, faint, 2 * hills)


def _paint(
    surface: pygame.Surface, sheet: Rect, needed: Rect, inks: Inks, pieces: int, relief: int
) -> None:
    wide, tall, (left, top) = sheet.width / _SHEET[0], sheet.height / _SHEET[1], sheet.topleft
    ground, crossing = 0, []
    for number in needed.collidelistall(_all_bounds()):
        contour = _contours()[number]
        if shown := needed.collidelistall(contour.boxes):
            crossing.append((contour.band, _within(number, shown, needed, pieces)))
        elif _surrounds(contour, needed.center):
            ground, crossing = contour.band, []  # It would hide all that was painted before it.
    surface.fill(inks[ground][0])
    for band, corners in crossing:
        points = [(left + x * wide, top + y * tall) for x, y in corners]
        if relief:
            shadow = [(x + relief / 2, y + relief / 2) for x, y in points]
            pygame.draw.lines(surface, blend(*inks[band], 0.45), True, shadow, relief)
        pygame.draw.polygon(surface, inks[band][0], points)
        pygame.draw.aalines(surface, inks[band][1], True, points)


def _surrounds(contour: _Contour, point: Point) -> bool:
    """Whether a point that is clear of a contour's boxes lies inside it."""
    x, y = point
    eastward = Rect(x, y - 2, _SHEET[0], 5).collidelistall(contour.boxes)
    runs = map(contour.runs.__getitem__, eastward)
    return sum((run[0][1] > y) != (run[-2][1] > y) for run in runs) % 2 == 1


def _within(number: int, shown: list[int], needed: Rect, pieces: int) -> list[Point]:
    """A contour that is true inside a rectangle and cut short outside it, to be quick to fill.

    `shown` are the runs that touch the rectangle.
    """
    contour, (left, top), (right, bottom) = _contours()[number], needed.topleft, needed.bottomright
    points: list[Point] = []
    last = None
    for run, corners in enumerate(contour.runs):
        if run in shown:
            points += _curve(number, run, pieces)
            points.append(_curve(number, (run + 1) % len(contour.runs), pieces)[0])
            last = None
            continue
        x, y = corners[1]
        held = (
            left if x < left else right if x > right else x,
            top if y < top else bottom if y > bottom else y,
        )
        if held != last:
            points.append(last := held)
    return points


@cache
def _soundings() -> tuple[list[Rect], list[tuple[int, int]]]:
    """Where each sounding lies in the picture, and its band and fathoms."""
    survey = pygame.Surface((_SHEET[0] // _SURVEY + 1, _SHEET[1] // _SURVEY + 1))
    for contour in _contours():
        corners = [(x / _SURVEY, y / _SURVEY) for run in contour.runs for x, y in run[:-2]]
        pygame.draw.polygon(survey, (contour.band, 0, 0), corners)
    random, apart, places, depths = Random(1943), _SOUNDINGS_APART, [], []
    for column, row in product(range(_SHEET[0] // apart), range(_SHEET[1] // apart)):
        x, y = (round((n + 0.2 + 0.6 * random.random()) * apart) for n in (column, row))
        band = survey.get_at((x // _SURVEY, y // _SURVEY)).r
        if random.random() < 0.3 + 0.09 * band:  # Surveyors sound the banks more closely.
            places.append(Rect(x, y, 1, 1))
            fathoms = (_BANDS - band) * _FATHOMS_A_BAND - 5 * random.randrange(15)
            # The game's depths are multiples of 25 and its codes have letters. These are neither.
            depths.append((band, fathoms + random.choice((1, 2, 3, 4))))
    return places, depths


def paint_soundings(surface: pygame.Surface, patch: Patch, taken: list[Rect]) -> None:
    """Scatter the soundings, but for those that would fall where something else is printed."""
    if patch.zoom < 10:
        return
    size = round(patch.density * (11 if patch.zoom < 16 else 13 if patch.zoom < 30 else 15))
    (places, depths), palette = _soundings(), patch.chart.palette
    inks = tints(palette.deep, palette.bank, palette.print, 0.42 * palette.ornament)
    for sheet, needed in _sheets(patch, surface.get_rect().inflate(4 * size, 4 * size)):
        for number in needed.collidelistall(places):
            (band, fathoms), place = depths[number], places[number]
            x = sheet.left + place.x * sheet.width // _SHEET[0]
            y = sheet.top + place.y * sheet.height // _SHEET[1]
            if Rect(x - size, y, 2 * size, 1).collidelist(taken) < 0:
                image = lettering.rendered(str(fathoms), "chart", size, inks[band][1])
                surface.blit(image, image.get_rect(center=(x, y)))
