"""Lines in grease pencil, as on the glass of a plotting table. Sizes are in pixels.

A line is stamped from a few small pictures of strokes. So it can be translucent, it costs little,
and the same pictures serve at every zoom.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal

import pygame

from ui.kit import art
from ui.kit.shapes import Point, Stamp
from ui.kit.theme import Colour

Touch = Literal["solid", "dashed", "dotted"]
_LONGEST = 40
_FEW = 24  # A run of more strokes is cut down to those that can be seen.
# Strokes are placed in whole parts of a pixel, so that a line looks the same wherever it lies.
_PARTS = 8192
_HALF = _PARTS // 2


class _Strokes(dict[tuple[int, int], pygame.Surface]):
    """One pull of the pencil, by how far it lies right of and below a pixel's corner.

    That is nothing or `_HALF`, so that strokes join without a step. Each is drawn when first used.
    """

    def __init__(self, length: float, degrees: int, colour: Colour, width: float) -> None:
        opacity = colour[3] if len(colour) == 4 else 255
        # Round ends would show as beads where translucent strokes overlap.
        cap = "round" if opacity == 255 or length < 12 else "butt"
        waxy = width >= 2 and length >= 4 and opacity > 127
        self._white, self._colour = partial(_white, length, degrees, width, cap, waxy), colour

    def __missing__(self, off: tuple[int, int]) -> pygame.Surface:
        self[off] = art.packed(art.tinted(self._white(*off), self._colour))
        return self[off]


_strokes = lru_cache(maxsize=1024)(_Strokes)


@lru_cache(maxsize=1024)
def _white(
    length: float, degrees: int, width: float, cap: str, waxy: bool, right: int, down: int
) -> pygame.Surface:
    """A stroke in white: a firm core, and if it is `waxy` a strand that wanders along each side."""
    if degrees > 90:  # A mirror image is quicker to make, and a line's twin is often on the chart.
        mirrored = _white(length, 180 - degrees, width, cap, waxy, right, down)
        image = pygame.transform.flip(mirrored, True, False)
        image.scroll(right // _HALF, 0)
        return image
    end, strands = length / 2, ""
    if waxy:
        side = width * 0.42
        # The strands must end in a gap. SDL draws a last, unfinished dash as a blot at times.
        offset = (9.5 - length) % 12
        strands = (
            f'<path d="M{-end} {-side / 2}Q{-end / 3} {-side * 1.6} {end} {-side / 2}'
            f'M{-end} {side / 2}Q{end / 2} {side * 1.6} {end} {side / 2}"'
            f' stroke-dasharray="5 2 2 3" stroke-dashoffset="{offset}"'
            f' stroke-width="{width * 0.45}" stroke-opacity="0.55"/>'
        )
    content = (
        f'<g transform="translate({right / _PARTS} {down / _PARTS}) rotate({degrees})"'
        f' fill="none" stroke="#FFFFFF" stroke-linecap="{cap}">'
        f'{strands}<path d="M{-end - 0.05} 0H{end + 0.05}"'
        f' stroke-width="{width * (0.85 if strands else 1)}"/></g>'
    )
    turn = math.radians(degrees)
    reach = end * abs(math.cos(turn)) + width, end * abs(math.sin(turn)) + width
    return art.about_origin(content, reach)


@lru_cache(maxsize=256)
def _run(
    across: int, down: int, colour: Colour, width: float, touch: Touch
) -> tuple[_Strokes, int, int, int]:
    """The strokes of a straight run, how many it takes, and the step from each to the next."""
    length = math.hypot(across, down) / _PARTS
    degrees = round(math.degrees(math.atan2(down, across))) % 180
    if touch == "solid":
        pieces = math.ceil(length / _LONGEST)
        strokes = _strokes(round(2 * length / pieces) / 2, degrees, colour, width)
    elif touch == "dashed":
        pieces = max(1, round(length / (9 + 3 * width)))
        strokes = _strokes(round(5 + width), degrees, colour, width)
    else:
        pieces = max(1, round(length / (4 + 2.5 * width)))
        strokes = _strokes(0, 0, colour, width)
    return strokes, pieces, round(across / pieces), round(down / pieces)


def stamps(
    points: Sequence[Point], colour: Colour, width: float, touch: Touch, within: pygame.Rect
) -> list[Stamp]:
    """The pictures that make up a line through some points, as far as it lies within a box."""
    made: list[Stamp] = []
    for (x0, y0), (x1, y1) in pairwise(points):
        if not (seen := within.clipline(x0, y0, x1, y1)):
            continue
        x, y = round(x0 * _PARTS), round(y0 * _PARTS)
        across, down = round(x1 * _PARTS) - x, round(y1 * _PARTS) - y
        if not (across or down):
            continue
        strokes, pieces, right, lower = _run(across, down, colour, width, touch)
        first, last = 0, pieces - 1
        if pieces > _FEW:
            length = math.hypot(across, down) / _PARTS
            first, last = sorted(int(pieces * math.dist((x0, y0), end) / length) for end in seen)
            last = min(last, pieces - 1)
        # The first stroke's middle, which the quarter pixel rounds to the nearest half.
        x += right * first + right // 2 + _HALF // 2
        y += lower * first + lower // 2 + _HALF // 2
        wide, tall = strokes[x & _HALF, y & _HALF].size
        x, y = x - wide * _HALF, y - tall * _HALF
        for _stroke in range(first, last + 1):
            made.append((strokes[x & _HALF, y & _HALF], (x // _PARTS, y // _PARTS)))
            x += right
            y += lower
    return made
