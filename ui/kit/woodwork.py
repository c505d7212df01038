"""The teak of the chart table, which shows round the chart and under the papers."""

from functools import lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import Rect

from ui.kit import art, plates
from ui.kit.canvas import Canvas
from ui.kit.theme import Colour, blend

Side = Literal["top", "bottom", "left", "right"]
_RIM = 5
_PICTURE = "table/teak"
_BOARD = 196  # The breadth of one of the table's boards, in points.
_SEAM = (20, 11, 6)
_UNDER_THE_LAMP = (236, 236, 240), (140, 142, 160)
_SEED = 48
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
    plank(canvas, Rect(rect.topleft, (_RIM, rect.height)), "right")
    plank(canvas, Rect(inner.topright, (_RIM, rect.height)), "left")
    plank(canvas, Rect(inner.bottomleft, (inner.width, _RIM)), "top")


def _timber(length: int, breadth: int, scale: float) -> pygame.Surface:
    _left, _top, long, broad = art.view_box(_PICTURE)
    grown = max(scale, length / long, breadth / broad)
    wood = pygame.Surface((length, breadth))
    wood.blit(art.drawn(art.source(_PICTURE), (round(long * grown) + 2, round(broad * grown) + 2)))
    return wood


@lru_cache(maxsize=1)
def table_top(size: plates.Size, scale: float) -> pygame.Surface:
    """Boards laid side by side, which fall into shade away from the lamp."""
    top, breadth = pygame.Surface(size), round(_BOARD * scale)
    board = _timber(size[0], breadth, scale)
    for number, y in enumerate(range(-breadth // 2, size[1], breadth)):
        top.blit(pygame.transform.flip(board, number % 2 == 1, number % 4 > 1), (0, y))
        top.fill(_SEAM, Rect(0, y, size[0], round(scale)).clip(top.get_rect()))
    top.blit(lamplight(size, *_UNDER_THE_LAMP), special_flags=pygame.BLEND_RGB_MULT)
    return top


def lamplight(size: plates.Size, lit: Colour, unlit: Colour) -> pygame.Surface:
    """The light of the table's lamp, from the middle to the corners, to multiply a picture by."""
    seed, middle = pygame.Surface((_SEED, _SEED)), (_SEED - 1) / 2
    for x, y in product(range(_SEED), repeat=2):
        out = (abs(x - middle) ** 3 + abs(y - middle) ** 3) / middle**3
        seed.set_at((x, y), blend(lit, unlit, min(1, out / 1.6)))
    return pygame.transform.smoothscale(seed, size)


@lru_cache(maxsize=8)
def _plank(size: plates.Size, scale: float, moulded: Side) -> pygame.Surface:
    length, breadth = size[::-1] if moulded in ("left", "right") else size
    wood = _timber(length, breadth, scale)
    shade = pygame.Surface((1, breadth), pygame.SRCALPHA)
    for row in range(breadth):
        point = int(row / scale)
        away = (*plates.BLACK, 10 + 90 * row // breadth)
        shade.set_at((0, row), _MOULDING[point] if point < len(_MOULDING) else away)
    wood.blit(pygame.transform.scale(shade, wood.size))
    return pygame.transform.rotate(
        wood, {"top": 0, "left": 90, "bottom": 180, "right": 270}[moulded]
    )
