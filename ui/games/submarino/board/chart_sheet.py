"""The printed chart on screen, kept in square chunks.

While the player moves the camera, a frame prints few of them, and a stretched picture stands in for
the rest.
"""

import math
from collections import OrderedDict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.board.sea import Area
from ui.games.submarino.board import engraving, paper, seabed, shores
from ui.games.submarino.board.camera import Camera, pitch
from ui.games.submarino.board.sea import Chart, Patch, outline
from ui.kit import shapes

CHUNK = 256
_KEPT_SCREENS = 1.8  # The cache holds this many screens' worth of chunks.
_BLEED = 4  # Pixels printed round a chunk and not shown, since lines end raggedly at its edge.
# SDL copies rows of an odd length several times faster, as it then leaves the work to memcpy.
_PRINTED = (CHUNK + 2 * _BLEED + 1, CHUNK + 2 * _BLEED)
_SHOWN = Rect(_BLEED, _BLEED, CHUNK, CHUNK)
_AT_REST = 2  # Chunks printed in a frame while the camera is still. A pan prints one, a zoom none.
_SKETCH_HALF = 3
_SURROUND = 4
_Key = tuple[int, int, int, bool]  # The zoom, the chunk's column and row, and whether it is coded.


class _Picture(NamedTuple):
    """A part of the chart as it was printed at some zoom."""

    image: pygame.Surface
    place: Rect
    half: int

    def stretched(self, half: int) -> Rect:
        """Its place at another zoom."""
        wide, tall, (x, y, w, h) = pitch(half) / pitch(self.half), half / self.half, self.place
        return Rect(round(x * wide), round(y * tall), round(w * wide), round(h * tall))

    def stand_in(self, surface: pygame.Surface, place: Rect, half: int) -> None:
        """Draw it at another zoom, on a surface that shows `place`."""
        shapes.stretch(self.image, surface, self.stretched(half).move(-place.x, -place.y))


def sketched(chart: Chart) -> Area:
    """The panels and a few hexes round them, where the exits and the land are."""
    west, north, east, south = chart.sea
    return Area(west - _SURROUND, north - _SURROUND, east + _SURROUND, south + _SURROUND)


@lru_cache(maxsize=2)
def sketch(chart: Chart) -> _Picture:
    """The whole chart in small."""
    place = outline(sketched(chart), _SKETCH_HALF)
    image = pygame.Surface(place.size)
    paint(image, Patch(chart, place, _SKETCH_HALF, 1), coded=False)
    return _Picture(image, place, _SKETCH_HALF)


@lru_cache(maxsize=1)
def _blurred(chart: Chart) -> _Picture:
    """The sketch, made soft so that it shows no blocks when it is stretched."""
    small = sketch(chart)
    return small._replace(image=pygame.transform.box_blur(small.image, 3))


def _keys(place: Rect, half: int, coded: bool) -> list[_Key]:
    columns = range(place.left // CHUNK, (place.right - 1) // CHUNK + 1)
    rows = range(place.top // CHUNK, (place.bottom - 1) // CHUNK + 1)
    return [(half, column, row, coded) for column, row in product(columns, rows)]


def _place(key: _Key) -> Rect:
    return Rect(key[1] * CHUNK, key[2] * CHUNK, CHUNK, CHUNK)


class ChartSheet:
    """`rough` says that some of what was last drawn was a stand-in, so another frame is due."""

    def __init__(self) -> None:
        self.rough = False
        self._chunks: OrderedDict[_Key, pygame.Surface] = OrderedDict()
        self._last: Patch | None = None
        self._finished: tuple[Patch, list[_Key]] | None = None  # The last view that was not rough.
        self._before: _Picture | None = None  # That view's picture, once the zoom has changed.

    def draw(
        self, surface: pygame.Surface, camera: Camera, chart: Chart, coded: bool, hurried: bool
    ) -> None:
        """Draw the chart. If `coded` every hex has its code, and if `hurried` it may be rough."""
        (x, y), frame = camera.origin, camera.frame.clip(surface.get_clip())
        view = Patch(chart, frame.move(-x, -y), camera.half, camera.density)
        if not (last := self._turn_to(view)):
            last, hurried = view, False
        keys = _keys(view.place, view.half, coded)
        for key in keys:
            if key in self._chunks:
                self._chunks.move_to_end(key)
        if hurried and last.half != view.half:
            self._keep_finished()
        else:
            self._print_some(view, last, keys, coded, hurried)
        missing = [_place(key) for key in keys if key not in self._chunks]
        self.rough = bool(missing)
        if not missing:
            self._finished, self._before = (view, keys), None
        elif gap := missing[0].unionall(missing).clip(view.place):
            self._stand_in(surface.subsurface(gap.move(x, y)), view._replace(place=gap))
        self._show(surface, keys, (x, y))

    def draw_in_passing(
        self, surface: pygame.Surface, camera: Camera, chart: Chart, coded: bool
    ) -> None:
        """Print a view of the camera's glide in one piece, which is much quicker than its chunks.

        The last of them stands in while the chunks are printed.
        """
        (x, y), frame = camera.origin, camera.frame.clip(surface.get_clip())
        view = Patch(chart, frame.move(-x, -y), camera.half, camera.density)
        self._turn_to(view)
        if all(key in self._chunks for key in _keys(view.place, view.half, coded)):
            self.draw(surface, camera, chart, coded, hurried=False)
            return
        kept = self._before and self._before.image
        image = kept if kept and kept.size == frame.size else pygame.Surface(frame.size)
        paint(image, view._replace(fleeting=True), coded)
        surface.blit(image, frame)
        self._finished, self._before, self.rough = (
            None,
            _Picture(image, view.place, view.half),
            True,
        )

    def _turn_to(self, view: Patch) -> Patch | None:
        """Give the view before this one, unless it was of another chart, which is forgotten."""
        last, self._last = self._last, view
        if last and (last.chart, last.density) == (view.chart, view.density):
            return last
        self._chunks.clear()
        self._finished = self._before = None
        return None

    def stands_in_for(self, camera: Camera) -> bool:
        """Whether there is a sharp picture of all that a camera sees."""
        (x, y), before = camera.origin, self._before
        seen = camera.frame.move(-x, -y)
        return before is not None and before.half == camera.half and before.place.contains(seen)

    def _show(self, surface: pygame.Surface, keys: list[_Key], origin: tuple[int, int]) -> None:
        ready = (key for key in keys if key in self._chunks)
        surface.blits([(self._chunks[k], _place(k).move(origin), _SHOWN) for k in ready], False)

    def _print_some(
        self, view: Patch, last: Patch, keys: list[_Key], coded: bool, hurried: bool
    ) -> None:
        """Print what is missing from the middle outward. A pan also prints ahead of itself."""
        (x, y), (x0, y0) = view.place.center, last.place.center
        due, most = keys, _AT_REST if hurried else len(keys)
        if hurried and (x, y) != (x0, y0):
            ahead = view.place.move(
                CHUNK // 2 * ((x > x0) - (x < x0)), CHUNK // 2 * ((y > y0) - (y < y0))
            )
            due, most = _keys(view.place.union(ahead), view.half, coded), 1
        missing = [key for key in due if key not in self._chunks]
        missing.sort(key=lambda key: (key not in keys, math.dist(_place(key).center, (x, y))))
        for key in missing[:most]:
            full = len(self._chunks) > _KEPT_SCREENS * len(keys)
            place = Rect(_place(key).move(-_BLEED, -_BLEED).topleft, _PRINTED)
            chunk = self._chunks.popitem(last=False)[1] if full else pygame.Surface(place.size)
            paint(chunk, view._replace(place=place), coded)
            self._chunks[key] = chunk

    def _keep_finished(self) -> None:
        if self._finished and all(key in self._chunks for key in self._finished[1]):
            (view, keys), self._finished = self._finished, None
            image = pygame.Surface(view.place.size)
            self._show(image, keys, (-view.place.x, -view.place.y))
            self._before = _Picture(image, view.place, view.half)

    def _stand_in(self, surface: pygame.Surface, gap: Patch) -> None:
        """Fill a gap from the sharpest picture that has each part of it."""
        small, left = _blurred(gap.chart), [gap.place]
        for picture in filter(None, (self._before, small)):
            for part in left:
                picture.stand_in(surface.subsurface(gap.local(part)), part, gap.half)
            covered = picture.stretched(gap.half)
            left = [rest for part in left for rest in shapes.around(covered, part)]
        for part in left:
            surface.fill(small.image.get_at((0, 0)), gap.local(part))


def paint(surface: pygame.Surface, patch: Patch, coded: bool) -> None:
    seabed.paint_bands(surface, patch, seabed.water_tints(patch.chart.palette))
    if not coded:
        taken = [*engraving.rose_places(patch), *shores.marked(patch)]
        seabed.paint_soundings(surface, patch, taken)
    coasts = shores.coasts_of(patch)
    shores.paint_shoals(surface, patch, coasts)
    engraving.paint_panel_letters(surface, patch)
    paper.paint_border(surface, patch, shores.printed(patch))
    shores.paint_exits(surface, patch)
    engraving.paint_roses(surface, patch)
    if coded:
        engraving.paint_codes(surface, patch)
    shores.paint_land(surface, patch, coasts)
    paper.paint_folds(surface, patch)
    paper.paint_joins(surface, patch)
    paper.paint_grid(surface, patch)
