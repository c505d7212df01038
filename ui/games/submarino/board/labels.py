"""Small upright tags on the board. They never overlap one another or lie under a control."""

import math
from enum import IntEnum
from functools import lru_cache
from itertools import compress, count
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
    BOAT = 2
    NEEDED = 3


# How many steps out a tag looks for room. A boat's must get clear of a whole pattern of charges.
_RINGS = {Rank.ASIDE: 1, Rank.WARSHIP: 2, Rank.BOAT: 7, Rank.NEEDED: 4}
_NEWS_REACH = range(0, 100, 16)  # In points beyond its hex: how far out news looks for room.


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

    def moved(self, by: tuple[int, int]) -> "Label":
        return Label(
            self.image,
            (self.at[0] + by[0], self.at[1] + by[1]),
            self.below,
            self.pointer,
            self.rank,
            self.spots,
        )


class Placed(NamedTuple):
    """A label that has its place, and any line from there to what it names.

    `rect` may be moved with the board, and `corner` is where it lay when the label was placed.
    """

    label: Label
    rect: Rect
    leader: list[Stamp]  # Placed from the corner of `rect`, so that it moves with it.
    corner: tuple[int, int]


_STAMP = attrgetter("label.image", "rect")


def _leader(label: Label, rect: Rect, scale: float, across: int, crowded: bool) -> list[Stamp]:
    x, y = label.at[0] - rect.left, label.at[1] - rect.top
    start = max(0, min(rect.width, x)), max(0, min(rect.height, y))
    # A name's line stops at the counter's edge, and is left out if it would be only a stub.
    short, width = (0.0, 2.0) if label.pointer else (across / 2, 1.2)
    if label.rank == Rank.NEWS:
        width = 2.0
    elif crowded:
        short, width = across / 6, 2.0  # It runs on to the counter, to leave no doubt which.
    length = math.dist(start, (x, y))
    if length - short < (1 if label.pointer else 6) * scale:
        return []
    share = 1 - short / length
    end = start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share
    within = Rect(start, (1, 1)).union(end, (1, 1))
    return pencil.stamps([start, end], label.pointer or theme.TEXT, width * scale, "solid", within)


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


@lru_cache(maxsize=16)
def _steps_round(size: tuple[int, int], across: int, scale: float) -> list[Point]:
    """The moves to places on every side, so that news can stand clear of a whole fight."""
    bearings = sorted(range(-150, 181, 30), key=lambda angle: abs(abs(angle) - 30))
    ways = [shapes.toward((0, 0), angle, 1) for angle in bearings]
    reaches = [across + (12 + further) * scale for further in _NEWS_REACH]
    return [(x * (r + size[0] / 2), y * (r + size[1] / 2)) for r in reaches for x, y in ways]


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
        rects = [each.rect for each in placed]
        shut = {number for cover in self._covered for number in cover.collidelistall(rects)}
        if frame := self._frame:
            shut.update(compress(count(), map(not_, map(frame.contains, rects))))
        staying = list(placed)
        for number in sorted(shut, reverse=True):
            del staying[number], rects[number]
        self.placed += staying
        self._taken += rects
        return [
            label.moved((rect.left - x, rect.top - y))
            for label, rect, _leader, (x, y) in map(placed.__getitem__, sorted(shut))
            if self._wanted(label, rect.left - x, rect.top - y)
        ]

    def _wanted(self, label: Label, right: int = 0, down: int = 0) -> bool:
        """What cannot be seen needs no name."""
        x, y = label.at
        return label.rank == Rank.NEEDED or self._open(Rect(x + right, y + down, 1, 1))

    def add(self, labels: list[Label]) -> None:
        for label in sorted(labels, key=lambda each: -each.rank):
            if self._wanted(label):
                self._place(label)

    def add_news(self, label: Label, pieces: list[Rect]) -> None:
        """Place a label well clear, with no other counter or tag of the `pieces` in its line."""
        if not self._wanted(label):
            return
        rect, reach = label.image.get_rect(center=label.at), 8 * self._across + 200 * self._scale
        near = Rect(0, 0, reach, reach).move_to(center=label.at).collidelistall(pieces)
        others = [pieces[n] for n in near if not pieces[n].collidepoint(label.at)]

        for place in map(rect.move, _steps_round(rect.size, self._across, self._scale)):
            if place.collidelist(self._clear) >= 0 or place.collidelist(self._taken) >= 0:
                continue
            start = Rect(label.at, (0, 0)).clamp(place).topleft
            if self._open(place) and not any(box.clipline(start, label.at) for box in others):
                leader = _leader(label, place, self._scale, self._across, crowded=False)
                self.placed.append(Placed(label, place, leader, place.topleft))
                self._taken.append(place)
                return

    def _places(self, label: Label) -> list[Rect]:
        """Where a label may lie, with the best place first."""
        rect = label.image.get_rect(center=label.at)
        steps = _steps(rect.size, label.below, self._across, _RINGS[label.rank])
        places = [*map(rect.move, steps)]
        if self._frame and self._frame.colliderect(rect):
            places.append(places[not label.below].clamp(self._frame))
        return places

    def _place(self, label: Label) -> None:
        places, taken = self._places(label), self._taken
        first = places[0]
        near = first.inflate(first.size).collidelistall(taken) if label.below else ()
        if any(self.placed[number].label.image is label.image for number in near):
            return  # It would only repeat its neighbour.
        if rect := self._room_for(label, places):
            for number in reversed(rect.collidelistall(taken)):
                del self.placed[number], taken[number]
            crowded = label.rank in (Rank.WARSHIP, Rank.BOAT) and self._among_ships(rect)
            joined = crowded or label.pointer or rect != first
            leader = _leader(label, rect, self._scale, self._across, crowded) if joined else []
            self.placed.append(Placed(label, rect, leader, rect.topleft))
            taken.append(rect)

    def _among_ships(self, rect: Rect) -> bool:
        """Whether a tag lies beside more hexes with counters than one ship has."""
        return len(rect.inflate(self._across, self._across).collidelistall(self._clear)) > 2

    def _room_for(self, label: Label, places: list[Rect]) -> Rect | None:
        """The best free place, or else one that only lesser labels hold."""
        places = [rect for rect in places if rect.collidelist(self._covered) < 0]
        if not (places := [*filter(self._frame.contains, places)] if self._frame else places):
            return None
        reach = places[0].unionall(places)
        avoided = [self._clear[n] for n in reach.collidelistall(self._clear)] if label.below else []
        near = [self.placed[n] for n in reach.collidelistall(self._taken)]
        taken = [each.rect for each in near]
        for rect in places:
            if rect.collidelist(taken) < 0 and rect.collidelist(avoided) < 0:
                return rect
        if label.rank < Rank.BOAT:
            return None
        firm = [each.rect for each in near if each.label.rank >= label.rank]
        possible = [rect for rect in places if rect.collidelist(firm) < 0]
        return min(possible, key=lambda rect: len(rect.collidelistall(avoided)), default=None)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fblits(
            [
                (image, (each.rect.left + x, each.rect.top + y))
                for each in self.placed
                if each.leader
                for image, (x, y) in each.leader
            ]
        )
        surface.fblits(map(_STAMP, self.placed))
