"""Smooth-edged shapes, in pixels."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect

from ui.kit.theme import Colour

Point = tuple[float, float]
Stamp = tuple[pygame.Surface, tuple[int, int]]  # A picture, and where its top left corner lies.
FINE = 3  # Shapes are drawn this many times too large and then shrunk.


def smooth(
    size: tuple[int, int], paint: Callable[[pygame.Surface], object], tint: Colour
) -> pygame.Surface:
    """Paint a picture large and shrink it, to smooth its edges.

    `tint` is the colour that the edges fade through, which keeps them from going dark.
    """
    large = pygame.Surface((max(1, size[0]) * FINE, max(1, size[1]) * FINE), pygame.SRCALPHA)
    large.fill((*tint[:3], 0))
    paint(large)
    return pygame.transform.smoothscale(large, (max(1, size[0]), max(1, size[1])))


@lru_cache(maxsize=256)
def _rounded_square(radius: int, colour: Colour, stroke: int) -> pygame.Surface:
    def paint(large: pygame.Surface) -> None:
        pygame.draw.rect(large, colour, large.get_rect(), stroke * FINE, radius * FINE)

    return smooth((2 * radius + 2, 2 * radius + 2), paint, colour)


@lru_cache(maxsize=128)
def rounded(size: tuple[int, int], radius: int, colour: Colour, stroke: int = 0) -> pygame.Surface:
    """A rounded rectangle, filled or outlined: hard-edged sides and four smooth corners."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    box = surface.get_rect()
    pygame.draw.rect(surface, colour, box, stroke)
    radius = min(radius, size[0] // 2, size[1] // 2)
    square = _rounded_square(radius, colour, stroke)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        piece, place = pygame.Rect(0, 0, radius, radius), pygame.Rect(0, 0, radius, radius)
        setattr(piece, corner, getattr(square.get_rect(), corner))
        setattr(place, corner, getattr(box, corner))
        surface.fill((0, 0, 0, 0), place)
        surface.blit(square, place, piece, pygame.BLEND_RGBA_MAX)
    return surface


@lru_cache(maxsize=128)
def disc(radius: int, colour: Colour, stroke: int = 0) -> pygame.Surface:
    def paint(large: pygame.Surface) -> None:
        pygame.draw.circle(large, colour, large.get_rect().center, radius * FINE, stroke * FINE)

    return smooth((2 * radius + 2, 2 * radius + 2), paint, colour)


@lru_cache(maxsize=32)
def glow(radius: int, colour: tuple[int, int, int], strength: int) -> pygame.Surface:
    """A soft round light."""
    seed = pygame.Surface((48, 48), pygame.SRCALPHA)
    seed.fill((*colour, 0))
    for ring in range(24, 0, -1):
        pygame.draw.circle(
            seed, (*colour, round(strength * (1 - ring / 24) ** 1.3)), (24, 24), ring
        )
    return pygame.transform.smoothscale(seed, (2 * max(1, radius),) * 2)


def centred(surface: pygame.Surface, image: pygame.Surface, at: Point) -> None:
    surface.blit(
        image, (round(at[0] - image.get_width() / 2), round(at[1] - image.get_height() / 2))
    )


def around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """The parts of a rectangle that lie outside another."""
    if not (hole := hole.clip(whole)):
        return [whole]
    parts = (
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [part for part in parts if part]


def line(
    surface: pygame.Surface, colour: Colour, points: Sequence[Point], stroke: float = 1
) -> None:
    clip = surface.get_clip().inflate(8, 8)
    for start, end in pairwise(points):
        if start != end and clip.clipline(start, end):
            pygame.draw.aaline(surface, colour[:3], start, end, max(1, round(stroke)))


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def arrowhead(at: Point, angle: float, size: float) -> list[Point]:
    """The corners of an arrowhead that points `angle` degrees clockwise from straight up."""
    corners = ((0, 1.0), (135, 1.0), (180, 0.3), (225, 1.0))
    return [toward(at, angle + turn, size * reach) for turn, reach in corners]


def toward(at: Point, angle: float, distance: float) -> Point:
    radians = math.radians(angle)
    return at[0] + distance * math.sin(radians), at[1] - distance * math.cos(radians)


def stretch(image: pygame.Surface, surface: pygame.Surface, place: Rect) -> None:
    """Draw an opaque picture at any size, quickly. Only the part that shows is scaled."""
    if part := place.clip(surface.get_rect()):
        wide, tall = image.width / place.width, image.height / place.height
        corner = round((part.x - place.x) * wide), round((part.y - place.y) * tall)
        source = Rect(corner, (max(1, round(part.w * wide)), max(1, round(part.h * tall))))
        piece = image.subsurface(source.clamp(image.get_rect()))
        if piece.size == part.size:
            surface.blit(piece, part)
        else:
            pygame.transform.scale(piece, part.size, surface.subsurface(part))
