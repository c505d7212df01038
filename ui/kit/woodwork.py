"""The teak of the chart table, which shows round the chart."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect

from ui.kit import art, plates
from ui.kit.canvas import Canvas

Side = Literal["top", "bottom", "left", "right"]
_RIM = 5
_PICTURE = "table/teak"
_VARNISH = (255, 214, 160)
# The rounded edge of a plank, from its side inward: each point's colour and opacity.
_MOULDING = (
    (*plates.BLACK, 230),
    (*_VARNISH, 120),
    (*_VARNISH, 64),
    (*_VARNISH, 26),
    (*plates.BLACK, 90),
)


def plank(canvas: Canvas, rect: Rect, moulded: Side) -> None:
    """Cover an area with teak, which has a moulding along one side. The grain runs along it."""
    place = canvas.pixels(rect)
    if place.width > 0 and place.height > 0:
        canvas.surface.blit(_plank(place.size, canvas.scale, moulded), place)


def rim(canvas: Canvas, rect: Rect) -> None:
    """Set a panel into the table, with teak down its sides and along its foot."""
    inner = Rect(rect.left + _RIM, rect.top, rect.width - 2 * _RIM, rect.height - _RIM)
    for side, toward in (
        (Rect(rect.topleft, (_RIM, rect.height)), "right"),
        (Rect(inner.topright, (_RIM, rect.height)), "left"),
        (Rect(inner.bottomleft, (inner.width, _RIM)), "top"),
    ):
        plank(canvas, side, toward)


@lru_cache(maxsize=8)
def _plank(size: plates.Size, scale: float, moulded: Side) -> pygame.Surface:
    length, breadth = size[::-1] if moulded in ("left", "right") else size
    _left, _top, long, broad = art.view_box(_PICTURE)
    grown = max(scale, length / long, breadth / broad)
    wood = pygame.Surface((length, breadth))
    wood.blit(art.drawn(art.source(_PICTURE), (round(long * grown) + 2, round(broad * grown) + 2)))
    shade = pygame.Surface((1, breadth), pygame.SRCALPHA)
    for row in range(breadth):
        point = int(row / scale)
        away = (*plates.BLACK, 10 + 90 * row // breadth)
        shade.set_at((0, row), _MOULDING[point] if point < len(_MOULDING) else away)
    wood.blit(pygame.transform.scale(shade, wood.size))
    return pygame.transform.rotate(
        wood, {"top": 0, "left": 90, "bottom": 180, "right": 270}[moulded]
    )
