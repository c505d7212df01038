"""The surfaces that the widgets are made of: steel, brass and paper. Sizes are in pixels."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

from ui.kit import shapes, theme
from ui.kit.theme import Colour, blend

Size = tuple[int, int]
BLACK = (2, 6, 12)
_GRAIN_TILE = 192


class Finish(NamedTuple):
    """How a plate looks: its colours from top to bottom, its outline and its upper lip."""

    top: Colour
    bottom: Colour
    edge: Colour
    lip: Colour
    sunk: bool = False

    def lit(self) -> "Finish":
        """The same plate under the pointer."""
        top, bottom, lip = (
            (min(255, red + 18), min(255, green + 22), min(255, blue + 26))
            for red, green, blue, *_ in (self.top, self.bottom, self.lip)
        )
        return self._replace(top=top, bottom=bottom, lip=lip)

    def pressed(self) -> "Finish":
        top = blend(self.bottom, BLACK, 0.22)
        return Finish(top, self.bottom, self.edge, blend(top, BLACK, 0.4), sunk=True)


STEEL = Finish((55, 79, 109), (32, 50, 75), (7, 13, 23), (98, 126, 158))
BRASS = Finish((240, 205, 126), (190, 141, 58), (58, 38, 10), (255, 240, 196))
RED = Finish((196, 62, 52), (140, 34, 30), (52, 12, 12), (236, 130, 116))
IVORY = Finish((203, 207, 203), (233, 232, 219), (7, 13, 23), (138, 146, 150), sunk=True)
DULL = Finish((26, 41, 61), (24, 38, 57), (14, 24, 39), (34, 51, 74))
WELL = Finish((7, 14, 25), (13, 24, 39), (44, 64, 90), (3, 7, 14), sunk=True)
CARD = Finish((27, 44, 67), (14, 25, 41), (5, 10, 18), (66, 90, 120))
PAPER = Finish((250, 244, 226), (236, 226, 199), (104, 88, 56), (255, 253, 244))
ALARM = Finish((92, 30, 30), (66, 20, 23), (176, 70, 60), (122, 46, 42))
CAUTION = Finish((66, 50, 30), (48, 37, 26), (132, 96, 48), (88, 68, 40))


def enamel(colour: Colour) -> Finish:
    """A glossy plate of any colour, as for the bar of a gauge."""
    shade = blend(colour, BLACK, 0.28)
    return Finish(colour, shade, blend(colour, BLACK, 0.55), blend(colour, theme.WHITE, 0.4))


def graded(size: Size, top: Colour, bottom: Colour) -> pygame.Surface:
    strip = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for row in range(size[1]):
        strip.set_at((0, row), blend(top, bottom, row / max(1, size[1] - 1)))
    return pygame.transform.scale(strip, size)


def _plate(size: Size, radius: int, finish: Finish, unit: int) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA)
    whole.blit(shapes.rounded.__wrapped__(size, radius, finish.edge), (0, 0))
    inner = whole.get_rect().inflate(-2 * unit, -2 * unit)
    if inner.width > 0 and inner.height > 0:
        face = graded(inner.size, finish.top, finish.bottom)
        face.fill(finish.lip, (0, 0, inner.width, unit))
        if not finish.sunk and inner.height > 6 * unit:
            foot = blend(finish.bottom, finish.edge, 0.4)
            face.fill(foot, (0, inner.height - unit, inner.width, unit))
        corners = shapes.rounded.__wrapped__(inner.size, max(0, radius - unit), theme.WHITE)
        face.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        whole.blit(face, inner)
    return whole


_small_plate = lru_cache(maxsize=256)(_plate)
_large_plate = lru_cache(maxsize=12)(_plate)


def plate(size: Size, radius: int, finish: Finish, unit: int) -> pygame.Surface:
    """A bevelled plate. `unit` is the width of its outline."""
    make = _small_plate if size[0] * size[1] < 30_000 else _large_plate
    return make(size, radius, finish, unit)


@lru_cache(maxsize=1)
def _grain() -> pygame.Surface:
    """A tile of faint streaks, as on brushed metal."""
    random, tile = Random(0), pygame.Surface((_GRAIN_TILE, _GRAIN_TILE))
    for row in range(_GRAIN_TILE):
        for _ in range(4):
            light, left = random.randrange(4), random.randrange(_GRAIN_TILE)
            length = random.randrange(30, 120)
            for start in (left, left - _GRAIN_TILE):
                tile.fill((light,) * 3, Rect(start, row, length, 1).clip(tile.get_rect()))
    return tile


@lru_cache(maxsize=5)
def sheet(size: Size) -> pygame.Surface:
    """A large sheet of brushed navy steel, lit from above."""
    steel = pygame.Surface(size)
    steel.blit(graded(size, (24, 40, 62), (13, 24, 40)), (0, 0))
    for left in range(0, size[0], _GRAIN_TILE):
        for top in range(0, size[1], _GRAIN_TILE):
            steel.blit(_grain(), (left, top), special_flags=pygame.BLEND_RGB_ADD)
    return steel


@lru_cache(maxsize=8)
def _soft_square(reach: int) -> pygame.Surface:
    square = pygame.Surface((4 * reach + 1,) * 2, pygame.SRCALPHA)
    for ring in range(2 * reach):
        shade = (*BLACK, round(170 * (ring / (2 * reach)) ** 2.2))
        place = square.get_rect().inflate(-2 * ring, -2 * ring)
        pygame.draw.rect(square, shade, place, 0, 2 * reach - ring)
    return square


@lru_cache(maxsize=24)
def shadow(size: Size, reach: int) -> list[shapes.Stamp]:
    """A shadow's sides and corners, placed from the corner of what casts it."""
    place = Rect((0, 0), size)
    reach = max(1, min(reach, place.width // 2, place.height // 2))
    square, side = _soft_square(reach), 2 * reach
    outer = place.inflate(side, side).move(0, reach // 3)
    across, down = (
        (
            (0, side, start, side),
            (side, 1, start + side, length - 2 * side),
            (side + 1, side, start + length - side, side),
        )
        for start, length in ((outer.left, outer.width), (outer.top, outer.height))
    )
    return [
        (
            pygame.transform.scale(square.subsurface((x, y, width, height)), (wide, high)),
            (left, top),
        )
        for x, width, left, wide in across
        for y, height, top, high in down
        if x != side or y != side
    ]


@lru_cache(maxsize=32)
def stud(radius: int, finish: Finish) -> pygame.Surface:
    """A round head, for a rivet or a knob."""

    def paint(large: pygame.Surface) -> None:
        middle, full = large.get_width() / 2, radius * shapes.FINE
        pygame.draw.circle(large, finish.edge, (middle, middle), full)
        for step in range(10):
            share = step / 10
            at = middle - 0.35 * full * share
            colour = blend(finish.bottom, finish.lip, share**1.4)
            pygame.draw.circle(large, colour, (at, at), (full - shapes.FINE) * (1 - share))

    return shapes.smooth((2 * radius + 2,) * 2, paint, finish.edge)
