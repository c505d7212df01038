"""Small upright tags on the board. They never overlap one another or lie under a control.

They are placed in pixels from the board's origin, so that a pan has nothing to move.
"""

import math
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache, partial
from itertools import chain, compress, count, islice, product, tee
from operator import attrgetter, not_
from typing import NamedTuple

import pygame
from pygame import Rect

from ui.games.submarino.board.camera import Spot
from ui.kit import art, lettering, pencil, shapes, theme
from ui.kit.shapes import Point, Stamp
from ui.kit.theme import Colour


class Rank(IntEnum):
    """How much a tag matters. A higher one looks further for room, and a lower gives way."""

    NEWS = -1
    ASIDE = 0
    WARSHIP = 1
    FIGHTER = 2  # From here up, a tag takes the least bad place if none is clear.
    BOAT = 3
    NEEDED = 4


# How many steps out a tag looks for room. A boat's must get clear of a whole pattern of charges.
_RINGS = {Rank.ASIDE: 1, Rank.WARSHIP: 2, Rank.FIGHTER: 4, Rank.BOAT: 7, Rank.NEEDED: 4}
_SIDES = 4  # The places in each of those steps.
_NAMES = Rank.ASIDE, Rank.WARSHIP, Rank.FIGHTER, Rank.BOAT
_NEWS_REACH = range(12, 112, 16)  # In points beyond its hex: how far out news looks for room.
_NEWS_WAYS = [
    shapes.toward((0, 0), angle, 1)
    for angle in sorted(range(-150, 181, 30), key=lambda angle: abs(angle) % 180)
]

_FAN_REACH = range(0, 60, 12)  # In points beyond her counter: how far out a knot's tag looks.
MOAT = 9  # The points of open water between a label and a counter that it does not name.


class Lane(Rect):
    """A stretch of a track. No label lies on it, but a label's line may cross it."""


class Fan(NamedTuple):
    """A ship in a knot: her two `ends`, the hexes of the `others`, and the `heart` of them all."""

    ends: tuple[Point, ...]
    others: list[Rect]
    heart: Point
    searched: list[Iterator[tuple[Point, Rect]]]  # Its places so far, which a pan uses again.


@lru_cache(maxsize=1024)
def label_image(
    text: str, size: int, ink: Colour, face: Colour, stripe: Colour | None = None
) -> pygame.Surface:
    """A tag. Any `stripe` is a band of colour at its left end."""
    words = lettering.rendered(
        lettering.shortened(text, "bold", size, 30 * size), "bold", size, ink
    )
    band, radius = size * 2 // 5 if stripe else 0, max(2, size // 4)
    box = Rect(0, 0, words.width + size * 2 // 3 + band, words.height + 1)
    tag = pygame.Surface((box.width + 1, box.height + 1), pygame.SRCALPHA)
    if len(face) == 3:
        tag.blit(shapes.rounded(box.size, radius, (2, 8, 18, 130)), (1, 1))
    tag.blit(shapes.rounded(box.size, radius, face))
    if stripe:
        inset = max(2, size // 5)
        tag.fill(stripe, (inset, inset, band - 1, box.height - 2 * inset))
    shapes.centred(tag, words, (box.centerx + band / 2 + bool(band), box.centery))
    return art.packed(tag)


class Label(NamedTuple):
    """A label to place. It prefers to lie `below` pixels under `at`, or on it if that is 0."""

    image: pygame.Surface
    at: Point
    below: float
    pointer: Colour | None
    rank: Rank = Rank.NEEDED
    spots: tuple[Spot, ...] = ()  # If any, `at` is still to be chosen: the first of them in view.
    fan: Fan | None = None


class Placed(NamedTuple):
    """A label that has its place, and any line from there to what it names."""

    label: Label
    rect: Rect
    leader: list[Stamp]


_RECT, _LEADER = attrgetter("rect"), attrgetter("leader")


def _leader(label: Label, rect: Rect, scale: float, across: int, crowded: bool) -> list[Stamp]:
    # A name's line stops at the counter's edge.
    short, width = (0.0, 2.0) if label.pointer else (across / 2, 1.2)
    if label.rank == Rank.NEWS:
        short, width = across / 3, 1.6
    elif label.fan:
        return _line((*rect,), label.at, across / 4, 1.6, theme.TEXT, scale)
    elif crowded:
        short, width = across / 6, 2.0  # It runs on to the counter, to leave no doubt which.
    return _line((*rect,), label.at, short, width, label.pointer, scale)


@lru_cache(maxsize=64)
def _line(
    tag: tuple[int, ...], to: Point, short: float, width: float, ink: Colour | None, scale: float
) -> list[Stamp]:
    """A line from a tag's box toward a point. A mere stub is left out."""
    (left, top, wide, tall), (x, y) = tag, to
    start = max(left, min(left + wide, x)), max(top, min(top + tall, y))
    length = math.dist(start, to)
    if length - short < (1 if ink else 6) * scale:
        return []
    share = 1 - short / length
    end = start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share
    within = Rect(start, (1, 1)).union(end, (1, 1))
    return pencil.stamps([start, end], ink or theme.TEXT, width * scale, "solid", within)


@lru_cache(maxsize=512)
def _steps(size: tuple[int, int], below: float, across: int, rings: int) -> list[Point]:
    """The moves from what a label names to each place that it may take."""
    width, height = size
    down, aside = math.copysign(abs(below) + height / 2, below), (across + width) / 2 + 2
    steps: list[Point] = [] if below else [(0, 0)]
    for further in range(rings):
        step = math.copysign(further * (height + 1), down)
        steps += (0, down + step), (0, -down - step), (aside, step), (-aside, step)
    return steps


def _steps_round(size: tuple[int, int], across: int, scale: float) -> Iterator[Point]:
    """The moves to places on every side, so that news can stand clear of a whole fight."""
    for further in _NEWS_REACH:
        reach = across + further * scale
        wide, tall = reach + size[0] / 2, reach + size[1] / 2
        for x, y in _NEWS_WAYS:
            yield x * wide, y * tall


def _touching(box: Rect, others: list[Rect]) -> list[Rect]:
    """The same as `collideobjectsall`, which takes twice as long."""
    return [*map(others.__getitem__, box.collidelistall(others))]


def _crosses(place: Rect, at: Point, boxes: list[Rect]) -> bool:
    """Whether the line from a label's place to a point would cross any of some boxes."""
    start = Rect(at, (0, 0)).clamp(place)
    near = _touching(start.union(at, (0, 0)).inflate(4, 4), boxes)
    return any(box.clipline(start.topleft, at) for box in near)


def _fanned(label: Label, fan: Fan, across: int, scale: float) -> Iterator[tuple[Point, Rect]]:
    """The places outside a knot, each with the end of the ship that its line would lead to.

    The nearest come first, and of those the ones that face away from the knot.
    """
    (x0, y0), (width, height) = fan.heart, label.image.size
    ways = sorted(
        product(fan.ends, _NEWS_WAYS),
        key=lambda way: (
            -math.hypot(way[0][0] + way[1][0] * across - x0, way[0][1] + way[1][1] * across - y0)
        ),
    )
    moat = round(2 * MOAT * scale)
    shore = [box.inflate(moat, moat) for box in fan.others]
    for further in _FAN_REACH[: 1 if label.rank is Rank.ASIDE else None]:
        reach = 0.85 * across + further * scale
        for end, (x, y) in ways:
            middle = end[0] + x * (reach + width / 2), end[1] + y * (reach + height / 2)
            place = label.image.get_rect(center=middle)
            if place.collidelist(shore) < 0 and not _crosses(place, end, fan.others):
                yield end, place


def _clearings(
    label: Label, across: int, scale: float, clear: list[Rect], pieces: list[Rect]
) -> Iterator[Rect]:
    """The places that are off all that is `clear`, with no other of the `pieces` in their line."""
    at, reach = label.at, 8 * across + 200 * scale
    near = _touching(Rect(0, 0, reach, reach).move_to(center=at), pieces)
    others = [box for box in near if not (box.collidepoint(at) or isinstance(box, Lane))]
    moat = round(2 * MOAT * scale)
    middle = label.image.get_rect(center=at)
    for place in map(middle.move, _steps_round(middle.size, across, scale)):
        if place.inflate(moat, moat).collidelist(clear) < 0 and not _crosses(place, at, others):
            yield place


class News:
    """A label that stands well clear of the fight.

    Its places are found as they are needed and then remembered, since a pan may cover any of them.
    """

    def __init__(
        self, label: Label, across: int, scale: float, clear: list[Rect], pieces: list[Rect]
    ) -> None:
        self.label = label
        self._found: list[Rect] = []
        self._more = _clearings(label, across, scale, clear, pieces)

    def places(self) -> Iterator[Rect]:
        """Where it may lie, with the best place first."""
        yield from self._found
        for place in self._more:
            self._found.append(place)
            yield place


class Layout:
    """The labels placed so far, and what later ones must keep off.

    They stay within any `frame` and off what is `covered`, and off what is to be kept `clear` if
    there is room elsewhere. `across` is the width of a hex.
    """

    def __init__(
        self,
        across: int,
        scale: float,
        clear: list[Rect],
        covered: list[Rect],
        frame: Rect | None = None,
    ) -> None:
        self.placed: list[Placed] = []
        self._taken: list[Rect] = []
        self._scale = scale
        self._across, self._clear, self._covered, self._frame = across, clear, covered, frame

    def _open(self, rect: Rect) -> bool:
        inside = self._frame is None or self._frame.contains(rect)
        return inside and rect.collidelist(self._covered) < 0

    def keep(self, placed: list[Placed]) -> list[Label]:
        """Take over an earlier layout, and return the labels that must now go elsewhere."""
        rects = [*map(_RECT, placed)]
        shut = {number for cover in self._covered for number in cover.collidelistall(rects)}
        if frame := self._frame:
            shut.update(compress(count(), map(not_, map(frame.contains, rects))))
        staying, moving = list(placed), []
        for number in sorted(shut, reverse=True):
            del rects[number]
            moving.append(staying.pop(number).label)
        self.placed += staying
        self._taken += rects
        return moving[::-1]

    def _wanted(self, label: Label) -> bool:
        """What cannot be seen needs no name."""
        return label.rank is Rank.NEEDED or self._open(Rect(label.at, (1, 1)))

    def add(self, labels: list[Label]) -> None:
        for label in sorted(filter(self._wanted, labels), key=attrgetter("rank"), reverse=True):
            if not (label.fan and self._place_outside(label, label.fan)):
                self._place(label._replace(fan=None) if label.fan else label)

    def _place_outside(self, label: Label, fan: Fan) -> bool:
        """Stand a tag outside its ship's knot, and say whether that settles it."""
        search = (
            fan.searched.pop() if fan.searched else _fanned(label, fan, self._across, self._scale)
        )
        kept, places = tee(search)
        fan.searched.append(kept)
        for end, rect in places:
            free = self._open(rect) and rect.collidelist(self._taken) < 0
            if free and rect.collidelist(self._clear) < 0 and not _crosses(rect, end, self._taken):
                label = label._replace(at=end)
                self._take(label, rect, _leader(label, rect, self._scale, self._across, True))
                return True
        return label.rank < Rank.FIGHTER

    def add_news(self, news: News) -> None:
        if self._wanted(label := news.label):
            for rect in news.places():
                if self._open(rect) and rect.collidelist(self._taken) < 0:
                    self._take(label, rect, _leader(label, rect, self._scale, self._across, False))
                    return

    def _place(self, label: Label) -> None:
        middle, taken = label.image.get_rect(center=label.at), self._taken
        steps = _steps(middle.size, label.below, self._across, _RINGS[label.rank])
        first = middle.move(steps[0])
        for number in first.inflate(first.size).collidelistall(taken) if label.below else ():
            if self.placed[number].label.image is label.image:
                return  # It would only repeat its neighbour.
        places = [*map(middle.move, steps)]  # The best comes first.
        if frame := self._frame:
            if frame.colliderect(middle):
                places.append(places[not label.below].clamp(frame))
            places = [*filter(frame.contains, places)]
        if places and (rect := self._room_for(label, places)):
            crowded = label.rank in _NAMES and self._among_ships(label, rect)
            joined = crowded or label.pointer or rect != first
            leader = _leader(label, rect, self._scale, self._across, crowded) if joined else []
            self._take(label, rect, leader)

    def _take(self, label: Label, rect: Rect, leader: list[Stamp]) -> None:
        """Give a label its place, and drop any that lay there."""
        for number in reversed(rect.collidelistall(self._taken)):
            del self.placed[number], self._taken[number]
        self.placed.append(Placed(label, rect, leader))
        self._taken.append(rect)

    def _among_ships(self, label: Label, rect: Rect) -> bool:
        """Whether a tag lies beside more hexes than her own ship has, or beside a farther one."""
        near = _touching(rect.inflate(self._across, self._across), self._clear)
        near = [box for box in near if not isinstance(box, Lane)]
        farthest = max((math.dist(box.center, label.at) for box in near), default=0)
        return len(near) > 2 or farthest > 1.5 * self._across

    def _doubt(self, label: Label, pieces: list[Rect], rect: Rect) -> tuple[int, bool]:
        """How many other hexes a tag's line would cross, and whether the tag lies among ships."""
        line = Rect(label.at, (0, 0)).clamp(rect).topleft, label.at
        crossed = sum(bool(box.clipline(line)) for box in pieces if not box.collidepoint(label.at))
        return crossed, self._among_ships(label, rect)

    def _room_for(self, label: Label, places: list[Rect]) -> Rect | None:
        """The best free place, or else one that only lesser labels hold."""
        reach = places[0].unionall(places)
        avoided = _touching(reach, self._clear) if label.below else []
        covered = _touching(reach, self._covered)
        blocked = covered + avoided + _touching(reach, self._taken)
        free = (rect for rect in places if rect.collidelist(blocked) < 0)
        if best := next(free, None):
            # A name would rather lie on another side of her ship than beside a second one.
            if label.rank not in _NAMES or not self._among_ships(label, best):
                return best
            rivals = [best, *islice(free, 2 * _SIDES - 1)]
            return min(rivals, key=partial(self._doubt, label, avoided))
        if label.rank < Rank.FIGHTER:
            return None
        near = map(self.placed.__getitem__, reach.collidelistall(self._taken))
        firm = covered + [each.rect for each in near if each.label.rank >= label.rank]
        possible = [rect for rect in places if rect.collidelist(firm) < 0]
        return min(possible, key=lambda rect: len(rect.collidelistall(avoided)), default=None)

    def draw(self, surface: pygame.Surface, origin: tuple[int, int]) -> None:
        left, top = origin
        lines = chain.from_iterable(map(_LEADER, self.placed))
        surface.fblits([(image, (left + x, top + y)) for image, (x, y) in lines])
        surface.fblits([(each.label.image, each.rect.move(left, top)) for each in self.placed])
