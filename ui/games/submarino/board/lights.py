"""The light on the chart: the table's lamp, and the pools of star shells and burning ships."""

import math
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Scene
from ui.kit import woodwork
from ui.kit.shapes import Point
from ui.kit.theme import WHITE, Colour, blend

# A light's own colour, and how much of each colour it brings out of the print that it falls on.
_Light = tuple[Colour, Colour]
_FIRE: _Light = ((150, 60, 6), (255, 120, 0))
_FIRE_BY_DAY: _Light = ((110, 36, 0), (60, 0, 0))
_STAR_SHELL: _Light = ((70, 60, 32), (235, 200, 120))
_UNLIT = (140, 150, 172)
_SEED = 48


@cache
def _seed(colour: Colour, falloff: float) -> pygame.Surface:
    seed, middle = pygame.Surface((_SEED, _SEED)), (_SEED - 1) / 2
    for x in range(_SEED):
        for y in range(_SEED):
            out = min(1, math.hypot(x - middle, y - middle) / middle)
            seed.set_at((x, y), blend((0, 0, 0), colour, (1 - out * out) ** falloff))
    return seed


@lru_cache(maxsize=3)
def _pool(light: _Light, radius: int) -> tuple[pygame.Surface, pygame.Surface]:
    size = (2 * radius, 2 * radius)
    return (
        pygame.transform.smoothscale(_seed(light[0], 4.5), size),
        pygame.transform.smoothscale(_seed(light[1], 1.8), size),
    )


class _Pool(NamedTuple):
    light: _Light
    place: Rect


def _pool_at(light: _Light, at: Point, radius: int) -> _Pool:
    return _Pool(light, Rect(round(at[0]) - radius, round(at[1]) - radius, 2 * radius, 2 * radius))


def _patches(places: list[Rect]) -> list[Rect]:
    """Boxes that hold all of some others, and do not overlap."""
    patches: list[Rect] = []
    for place in places:
        while (met := place.collidelist(patches)) >= 0:
            place = place.union(patches.pop(met))
        patches.append(place)
    return patches


def _shine(surface: pygame.Surface, patch: Rect, pools: list[_Pool]) -> None:
    """Light a patch. Where pools overlap the brightest counts, so that many never make white."""
    lit = surface.subsurface(patch).copy()
    corners = [pool.place.move(-patch.left, -patch.top) for pool in pools]
    pictures = [_pool(pool.light, pool.place.width // 2) for pool in pools]
    (glow, reveal), corner = pictures[0], corners[0].topleft
    if len(pools) > 1:
        glow, reveal, corner = pygame.Surface(patch.size), pygame.Surface(patch.size), (0, 0)
        for whole, parts in zip((glow, reveal), zip(*pictures, strict=True), strict=True):
            whole.fblits(zip(parts, corners, strict=True), pygame.BLEND_RGB_MAX)
    lit.blit(reveal, corner, special_flags=pygame.BLEND_RGB_MULT)
    lit.blit(glow, corner, special_flags=pygame.BLEND_RGB_ADD)
    surface.blit(lit, patch, special_flags=pygame.BLEND_RGB_ADD)


_lamplight = lru_cache(maxsize=1)(woodwork.lamplight)


def draw_lamp(painter: Painter) -> None:
    """Let the chart fall into shade toward its edges, as under the lamp of a chart table."""
    frame = painter.camera.frame
    light = _lamplight(frame.size, WHITE, _UNLIT)
    painter.surface.blit(light, frame, special_flags=pygame.BLEND_RGB_MULT)


def draw(painter: Painter, scene: Scene) -> None:
    half, surface = painter.half, painter.surface
    pools = [_pool_at(_STAR_SHELL, painter.pixel(at), 8 * half) for at in set(scene.star_shells)]
    light, reach = (_FIRE, 8) if scene.chart.night else (_FIRE_BY_DAY, 3)
    for piece in filter(attrgetter("ablaze"), scene.pieces.values()):
        if piece.status in IN_PLAY:
            bow, angle = piece.glide or (piece.pose.bow, 60 * piece.pose.heading)
            pools.append(_pool_at(light, painter.middle(bow, angle), reach * half))
    shown = [place for pool in pools if (place := pool.place.clip(surface.get_clip()))]
    for patch in _patches(shown):
        _shine(surface, patch, [pool for pool in pools if pool.place.colliderect(patch)])
