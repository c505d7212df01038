"""Which part of the sea is on screen, and how large."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from ui.kit.shapes import Point

# The steps of zoom, each as half the height of a hex in window units.
ZOOMS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 31, 37, 44, 52)
_STEPS_BACK = 5  # The steps of zoom that are tried in keeping clear of obstacles.
_OVERHANG = 2  # The half hexes beyond the charted water that a framing is content to show.
_LEAN = 0.3  # The share of its spare room by which a framing may be off centre.
_NUDGES = range(-7, 8)  # The pans that are tried to spare the counters, in two thirds of `half`.
Spot = tuple[float, float]  # A column and a doubled row, which need not be whole.


@cache
def pitch(half: int) -> int:
    """The pixels from one column to the next."""
    return round(half * math.sqrt(3))


def _zoomed(half: float, steps: float) -> float:
    """The hex size after some steps along `ZOOMS`. Fractions of a step are allowed."""
    last = len(ZOOMS) - 1
    step = max(0, min(last - 1, bisect(ZOOMS, half) - 1))
    level = step + (half - ZOOMS[step]) / (ZOOMS[step + 1] - ZOOMS[step])
    level = max(0, min(last, level + steps))
    step = min(last - 1, int(level))
    return ZOOMS[step] + (level - step) * (ZOOMS[step + 1] - ZOOMS[step])


def hex_corners(half: float, across: float, at: Point = (0, 0)) -> list[Point]:
    x, y = at
    far, near = across * 2 / 3, across / 3
    return [
        (x + far, y),
        (x + near, y + half),
        (x - near, y + half),
        (x - far, y),
        (x - near, y - half),
        (x + near, y - half),
    ]


class Camera:
    """Converts between hexes and pixels, and pans and zooms.

    `half` is half a hex's height in pixels. It is whole, so the grid is one repeating tile.
    """

    def __init__(self) -> None:
        self.frame = Rect(0, 0, 960, 660)
        self.border = 0  # The pixels that the graduated margin takes at the top and left.
        self.footroom = 0  # The pixels at the foot of the frame that are kept for a cut-in.
        self.sea: tuple[Spot, Spot] | None = None  # Two corners of the charted water.
        self.obstacles: list[Rect] = []  # What floats over the board.
        self.half = 12
        self.centre: Spot = (39.0, 51.0)
        self.density = 1.0
        self._exact = 12.0  # `half` before rounding, in which a trackpad's small moves add up.

    @property
    def zooms(self) -> list[int]:
        """The steps of zoom in pixels."""
        return [round(half * self.density) for half in ZOOMS]

    def _half_in_units(self) -> float:
        return (self._exact if round(self._exact) == self.half else self.half) / self.density

    def _set_half(self, units: float) -> None:
        self._exact = units * self.density
        self.half = round(self._exact)

    def set_density(self, density: float) -> None:
        """Adapt to a screen's pixel density, so that the hexes look as large as before."""
        units, self.density = self._half_in_units(), density
        self._set_half(units)

    @property
    def across(self) -> int:
        return pitch(self.half)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of column 0, doubled row 0."""
        return (
            self.frame.centerx - round(self.centre[0] * self.across),
            self.frame.centery - round(self.centre[1] * self.half),
        )

    def pixel(self, spot: Spot) -> Point:
        x, y = self.origin
        return x + spot[0] * self.across, y + spot[1] * self.half

    def spot(self, pixel: Point) -> Spot:
        x, y = self.origin
        return (pixel[0] - x) / self.across, (pixel[1] - y) / self.half

    def hex_at(self, pixel: Point) -> Hex:
        c, y = self.spot(pixel)
        near = (
            Hex.at(column, round((y - (column + 1) % 2) / 2))
            for column in (math.floor(c), math.ceil(c))
        )
        return min(near, key=lambda at: 3 * (at.c - c) ** 2 + (at.y - y) ** 2)

    def pan(self, right: float, down: float) -> None:
        self.centre = self.centre[0] + right / self.across, self.centre[1] + down / self.half

    def zoom(self, steps: float, about: Point | None = None) -> None:
        about = about or self.frame.center
        before = self.spot(about)
        self._set_half(_zoomed(self._half_in_units(), steps))
        after = self.spot(about)
        self.centre = self.centre[0] + before[0] - after[0], self.centre[1] + before[1] - after[1]

    def room(self, margin: int = 0) -> Rect:
        """The part of the frame that is inside the border and above any footroom, less a margin."""
        (left, top, width, height), border = self.frame, self.border
        room = Rect(left + border, top + border, width - border, height - border - self.footroom)
        return room.inflate(-2 * margin, -2 * margin)

    def places(self, spots: Iterable[Spot], side: int = 1) -> list[Rect]:
        """The pixel of each spot as a rectangle, or a square of some `side` about it."""
        (x, y), across, half = self.origin, self.across, self.half
        x, y = x - side // 2, y - side // 2
        return [Rect(x + c * across, y + row * half, side, side) for c, row in spots]

    def _hidden(self, places: list[Rect], right: int = 0, down: int = 0) -> bool:
        """Whether an obstacle would lie over any of these hexes, after a pan."""
        reach = 2 * self.half
        return any(
            obstacle.inflate(reach, reach).move(right, down).collidelist(places) >= 0
            for obstacle in self.obstacles
        )

    def shows(self, spots: Iterable[Spot], margin: int = 0) -> bool:
        inner, places = self.room(margin), self.places(spots)
        return all(map(inner.contains, places)) and not self._hidden(places)

    def hexes_shown(self) -> Rect:
        """The columns and doubled rows in the frame, to sift many hexes by."""
        (west, north), (east, south) = map(
            self.hex_at, (self.frame.topleft, self.frame.bottomright)
        )
        return Rect(west, north, east - west + 1, south - north + 1)

    def first_shown(self, spots: Sequence[Spot], margin: int) -> Spot | None:
        inside = self.room(margin).collidelistall(places := self.places(spots))
        return next((spots[n] for n in inside if not self._hidden([places[n]])), None)

    def closest(self, spots: Sequence[Spot], margin: int) -> int:
        """The closest step of zoom at which the frame has room for some spots, or 0."""
        columns, rows = zip(*spots, strict=True)
        wide, tall = max(columns) - min(columns) + 2, max(rows) - min(rows) + 3
        room = self.room(margin)
        fitting = (h for h in self.zooms if wide * pitch(h) <= room.w and tall * h <= room.h)
        return max(fitting, default=0)

    def centre_on(self, spots: Sequence[Spot]) -> None:
        columns, rows = zip(*spots, strict=True)
        self.centre = (max(columns) + min(columns)) / 2, (max(rows) + min(rows)) / 2
        room = self.room()
        self.pan(self.frame.centerx - room.centerx, self.frame.centery - room.centery)

    def _lean_inward(self, spots: Sequence[Spot], margin: int) -> None:
        """Pan toward the charted water if the view overhangs it, and some spots leave room to."""
        if not self.sea:
            return
        (corner, far), places = self.places(self.sea, 2 * _OVERHANG * self.half), self.places(spots)
        sea, box, room = corner.union(far), places[0].unionall(places), self.room(margin)
        inward = room.clamp(sea)
        spare = (room.width - box.width) * _LEAN, (room.height - box.height) * _LEAN
        pans = zip((inward.x - room.x, inward.y - room.y), spare, strict=True)
        self.pan(*(math.copysign(max(0, min(abs(pan), most)), pan) for pan, most in pans))

    def fit(
        self, spots: Iterable[Spot], margin: int, least: float = 0, most: float = math.inf
    ) -> None:
        """Centre on some spots, as close as shows them all, but within the limits of zoom."""
        spots = list(spots)
        floor = next((h for h in self.zooms if h >= least), self.zooms[-1])
        most = min(most, self.closest(spots, margin))
        steps = [h for h in reversed(self.zooms) if floor <= h <= most] or [floor]
        for half in steps[:_STEPS_BACK]:
            self.half = half
            self.centre_on(spots)
            self._lean_inward(spots, margin)
            if self.uncover(spots, margin):
                return
        self.half = steps[0]
        self.centre_on(spots)

    def uncover(self, spots: Iterable[Spot], margin: int) -> bool:
        """Pan as little as puts some spots in open water, and say whether that could be done."""
        inner, places = self.room(margin), self.places(spots)
        box, step = places[0].unionall(places), max(1, self.frame.height // 24)

        def pans(least: int, most: int) -> set[int]:
            nearest = max(least, min(most, 0))
            tried = range(nearest - 10 * step, nearest + 11 * step, step)
            return {max(least, min(most, pan)) for pan in tried if least <= most}

        rights = pans(box.right - inner.right, box.left - inner.left)
        downs = pans(box.bottom - inner.bottom, box.top - inner.top)
        for pan in sorted(product(rights, downs), key=lambda pan: (math.hypot(*pan), pan)):
            if not self._hidden(places, *pan):
                self.pan(*pan)
                return True
        return False

    def spare(
        self, counters: Iterable[tuple[Spot, Spot]], spots: Sequence[Spot], margin: int, foot: int
    ) -> int:
        """Pan a little, so that the edges and the obstacles cut through as few counters as may be.

        The `spots` stay in open water, and the lower edge is `foot` pixels thick. A counter that
        all but touches an edge counts as cut. The answer is how many are still cut.
        """
        room, inner, places = self.room(), self.room(margin), self.places(spots)
        box = places[0].unionall(places)
        ends = (self.places(counter, 2 * self.half) for counter in counters)
        cards = [bow.union(stern) for bow, stern in ends]
        blades = [
            Rect(room.topleft, (room.width, margin // 2)),
            Rect(room.topleft, (margin // 2, room.height)),
            Rect(room.right - margin // 2, room.top, margin // 2, room.height),
            Rect(room.left, room.bottom - foot, room.width, foot),
            *self.obstacles,
        ]

        def cut(pan: tuple[int, int]) -> int:
            return len({n for blade in blades for n in blade.move(pan).collidelistall(cards)})

        steps = [n * self.half * 2 // 3 for n in _NUDGES]
        pans = (pan for pan in product(steps, steps) if inner.move(pan).contains(box))
        ranked = sorted({(0, 0), *pans}, key=lambda pan: (cut(pan), math.hypot(*pan), pan))
        best = next(pan for pan in ranked if pan == (0, 0) or not self._hidden(places, *pan))
        self.pan(*best)
        return cut(best)

    def include(self, spot: Spot, margin: int) -> None:
        """Pan just far enough to bring a spot into view."""
        if not self.uncover([spot], margin):
            self.centre_on([spot])
