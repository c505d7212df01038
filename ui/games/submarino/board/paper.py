"""The chart's paper: its grain, the hex grid, and the folds between the panels."""

from functools import cache, lru_cache
from itertools import product
from random import Random

import pygame
from pygame import Rect

from engine.games.submarino.board.codes import PANEL_COLUMNS, PANEL_ROWS
from engine.games.submarino.board.sea import PRINTED_BOARD
from ui.games.submarino.board.camera import hex_corners, pitch
from ui.games.submarino.board.sea import Patch, outline
from ui.kit import shapes
from ui.kit.theme import Colour, blend

_GRAIN = 256
_FOLD = 26  # The farthest that a fold's shading reaches on each side, in points.
_BLACK = (0, 0, 0)
_BEYOND = (168, 174, 184)


@cache
def _grain(strength: int) -> pygame.Surface:
    """Specks, and fibres that lie both ways."""
    random, grain = Random(7), pygame.Surface((_GRAIN, _GRAIN))
    for wide, tall, share in ((1, 1, 0.55), (2, 2, 0.4), (8, 1, 0.25), (1, 8, 0.2)):
        size = (_GRAIN // wide, _GRAIN // tall)
        noise = pygame.image.frombytes(random.randbytes(size[0] * size[1]), size, "P")
        noise.set_palette([(round(n / 255 * strength * share),) * 3 for n in range(256)])
        layer = pygame.Surface(size)
        layer.blit(noise, (0, 0))
        layer = pygame.transform.smoothscale(layer, grain.get_size())
        grain.blit(layer, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return grain


def _tile(surface: pygame.Surface, tile: pygame.Surface, corner: tuple[int, int]) -> None:
    """Add a tile's light all over a surface whose top left is at `corner` of the pattern."""
    (wide, tall), (width, height) = tile.get_size(), surface.get_size()
    places = product(
        range(-(corner[0] % wide), width, wide), range(-(corner[1] % tall), height, tall)
    )
    surface.fblits([(tile, at) for at in places], pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=6)
def _gridded(half: int, density: float, light: Colour, strength: int) -> pygame.Surface:
    """A tile of grain and grid together. The grid fades as the board zooms out."""
    across, fine = pitch(half), 3
    ink = blend(_BLACK, light, max(0.0, min(1.0, (half / density - 3) / 11)))
    large = pygame.Surface((2 * across * fine, 2 * half * fine))
    for column in range(3):
        for y in range((column + 1) % 2 - 2, 5, 2):
            centre = (column * across * fine, y * half * fine)
            corners = hex_corners(half * fine, across * fine, centre)
            pygame.draw.lines(large, ink, True, corners, round(fine * density))
    cell = pygame.transform.smoothscale(large, (2 * across, 2 * half))
    strip = pygame.Surface((-(-_GRAIN // (2 * across)) * 2 * across, 2 * half))
    _tile(strip, cell, (0, 0))
    tile = pygame.Surface((strip.get_width(), -(-_GRAIN // (2 * half)) * 2 * half))
    _tile(tile, strip, (0, 0))
    _tile(tile, _grain(strength), (0, 0))
    return tile


def paint_grid(surface: pygame.Surface, patch: Patch) -> None:
    palette = patch.chart.palette
    tile = _gridded(patch.half, patch.density, palette.grid, palette.grain)
    _tile(surface, tile, patch.place.topleft)


def _marks(start: int, end: int, zero: int, step: int) -> range:
    return range(start + (zero - start) % step, end, step)


def _joins(patch: Patch, within: Rect) -> tuple[Rect, range, range]:
    """The sea that lies in a rectangle, and where the panels join across it and down it."""
    seen = within.clip(patch.local(outline(patch.chart.sea, patch.half)).inflate(-2, -2))
    first = patch.local(outline(PRINTED_BOARD, patch.half))
    return (
        seen,
        _marks(seen.left, seen.right, first.left, PANEL_COLUMNS * patch.across),
        _marks(seen.top, seen.bottom, first.top, 2 * PANEL_ROWS * patch.half),
    )


def paint_joins(surface: pygame.Surface, patch: Patch) -> None:
    """Rule each join between panels as a chart rules a meridian, with a tick at every hex."""
    unit, light = round(patch.density), patch.chart.palette.grid
    first = patch.local(outline(PRINTED_BOARD, patch.half))
    reach, whole = unit * (1 if patch.zoom < 8 else 3), surface.get_rect()
    seen, columns, rows = _joins(patch, whole.inflate(4 * reach, 4 * reach))
    down = _marks(seen.top, seen.bottom, first.top, 2 * patch.half)
    across = _marks(seen.left, seen.right, first.left, patch.across)
    lines = []
    for x in columns:
        lines.append(Rect(x, seen.top, unit, seen.height))
        lines += [Rect(x - reach, y, 2 * reach + unit, unit) for y in down]
    for y in rows:
        lines.append(Rect(seen.left, y, seen.width, unit))
        lines += [Rect(x, y - reach, unit, 2 * reach + unit) for x in across]
    for line in lines:
        surface.fill(light, line.clip(whole), pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=6)
def _crease(reach: int, unit: int, level: bool) -> pygame.Surface:
    """A length of fold: the sheet dips into shadow on one side, and catches light on the other."""
    section = pygame.Surface((2 * reach, 1), pygame.SRCALPHA)
    for step in range(reach):
        near = (1 - step / reach) ** 3
        section.set_at((reach - 1 - step, 0), (2, 10, 24, round(40 * near + 50 * (step < unit))))
        section.set_at((reach + step, 0), (214, 232, 236, round(17 * near + 22 * (step < unit))))
    strip = pygame.transform.scale(section, (2 * reach, _GRAIN))
    return pygame.transform.rotate(strip, -90) if level else strip


def paint_folds(surface: pygame.Surface, patch: Patch) -> None:
    """Crease the sheet where it folds between the panels."""
    unit = round(patch.density)
    reach = min(_FOLD * unit, 2 * patch.half)
    seen, columns, rows = _joins(patch, surface.get_rect().inflate(2 * reach, 2 * reach))
    surface.set_clip(seen)
    for x in columns:
        crease = _crease(reach, unit, False)
        surface.fblits([(crease, (x - reach, y)) for y in range(seen.top, seen.bottom, _GRAIN)])
    for y in rows:
        crease = _crease(reach, unit, True)
        surface.fblits([(crease, (x, y - reach)) for x in range(seen.left, seen.right, _GRAIN)])
    surface.set_clip(None)


def paint_border(surface: pygame.Surface, patch: Patch, sea: Rect) -> None:
    """Shade the water beyond the panels, and rule a thin line and a thick one round them."""
    palette, unit, whole = patch.chart.palette, round(patch.density), surface.get_rect()
    if sea.contains(whole):
        return
    for outside in shapes.around(sea, whole):
        surface.fill(_BEYOND, outside, pygame.BLEND_RGB_MULT)
    ink = blend(palette.deep, palette.print, 0.4)
    for out, stroke in ((unit, unit), (6 * unit, 2 * unit)):
        box = sea.inflate(2 * out, 2 * out)
        for side in (
            Rect(box.topleft, (stroke, box.height)),
            Rect(box.topleft, (box.width, stroke)),
            Rect(box.right - stroke, box.top, stroke, box.height),
            Rect(box.left, box.bottom - stroke, box.width, stroke),
        ):
            surface.fill(ink, side.clip(whole))
