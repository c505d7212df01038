"""Where the exits lie, and the names that are printed across them."""

import math
from functools import lru_cache

import pygame
from pygame import Rect

from engine.games.submarino.model.scenario import Board, Exit
from engine.games.submarino.model.vocabulary import SIDES
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.board.shores import GOAL_DEPTH, is_level, spot_beyond
from ui.games.submarino.words.names import ship_name, term
from ui.kit import lettering, shapes, theme
from ui.kit.theme import Colour
from ui.words.language import _

_NAME_OUT = 2.2  # Half hexes beyond the edge.
_TAG_WIDTH, _TAG_HEIGHT = 50, 16  # The points that a tag may reach beyond its ship.


def goals(board: Board, spots: list[Spot]) -> list[Spot]:
    """The far side of each exit's marking, abreast of some spots."""
    columns, rows = zip(*spots, strict=True)
    middle = (min(columns) + max(columns)) / 2, (min(rows) + max(rows)) / 2
    return [spot_beyond(board.area, way.edge, middle, GOAL_DEPTH - 2) for way in board.exits]


def abreast(board: Board, spot: Spot) -> Spot:
    """The nearest spot that is well clear of the land, from which to look at an exit."""
    (west, north, east, south), (c, y) = board.area, spot
    wide, tall = min(8, (east - west) / 2), min(14, south - north)
    c = max(c, west + wide) if "4-5" in board.walls else c
    c = min(c, east - wide) if "1-2" in board.walls else c
    y = max(y, 2 * north + tall) if "6" in board.walls else y
    return c, min(y, 2 * south - tall) if "3" in board.walls else y


def name_of(way: Exit, scene: Scene) -> str:
    if 0 < len(names := scene.leavers.get(way.side, ())) <= 2:
        return _("Exit for {ships} only").format(ships=", ".join(map(ship_name, names)))
    if scene.viewer in SIDES:
        return _("Your exit") if way.side == scene.viewer else _("The enemy's exit")
    return _("Exit for the {side} side").format(side=term(way.side))


def short_name(way: Exit, scene: Scene) -> str:
    if scene.viewer in SIDES:
        return _("Your exit") if way.side == scene.viewer else _("Enemy's exit")
    return _("Submarines' exit") if way.side == "submarine" else _("Escorts' exit")


@lru_cache(maxsize=8)
def _spaced(text: str, size: int, colour: Colour, ground: Colour, angle: int) -> pygame.Surface:
    """Capitals set wide, as a chart names a stretch of water, on a ground that no line crosses."""
    line = lettering.rendered("\N{THIN SPACE}".join(text.upper()), "display", size, colour)
    line = line.subsurface(line.get_bounding_rect())
    label = shapes.rounded(
        (line.width + size, line.height + size * 2 // 3), size // 5, ground
    ).copy()
    shapes.centred(label, line, label.get_rect().center)
    return pygame.transform.rotate(label, angle)


def _berth(painter: Painter, scene: Scene, place: Rect, level: bool, lit: list[Spot]) -> Rect:
    """The nearest place along an exit that no ship, tag, control or `lit` hex takes."""
    camera, room = painter.camera, painter.camera.room()
    if not place.colliderect(room):
        return place
    reach = 2 * painter.half + _TAG_HEIGHT * painter.scale
    band = (
        place.inflate(2 * room.width, 2 * reach)
        if level
        else place.inflate(2 * reach, 2 * room.height)
    )
    ships = camera.places(piece.pose.stern for piece in scene.pieces.values())
    wide = 2 * _TAG_WIDTH * painter.scale
    taken = [ship.inflate(wide, 2 * reach) for ship in band.collideobjectsall(ships)]
    taken += band.collideobjectsall(camera.places(lit, 3 * painter.half))
    if place.collidelist(taken := taken + camera.obstacles) < 0:
        return place
    if level:
        tries = [
            p for r in taken for p in (place.move_to(left=r.right), place.move_to(right=r.left))
        ]
        free = (each for each in tries if room.left <= each.left and each.right <= room.right)
    else:
        tries = [
            p for r in taken for p in (place.move_to(top=r.bottom), place.move_to(bottom=r.top))
        ]
        free = (each for each in tries if room.top <= each.top and each.bottom <= room.bottom)
    clear = (each for each in free if each.collidelist(taken) < 0)
    return min(clear, key=lambda each: math.dist(each.center, place.center), default=place)


def draw_names(painter: Painter, scene: Scene, lit: list[Spot]) -> None:
    """Name each exit. The name slides along it, to stay in view and clear of the ships."""
    camera, chart = painter.camera, scene.chart
    size = round(
        painter.scale * (19 if painter.zoomed_to(16) else 15 if painter.zoomed_to(8) else 11)
    )
    for way in chart.board.exits:
        out = max(_NAME_OUT, size / painter.half)
        spot = spot_beyond(chart.board.area, way.edge, abreast(chart.board, camera.centre), out)
        if painter.sees(spot):
            angle = 0 if is_level(way.edge) else 90 if way.edge == "4-5" else -90
            ink = theme.blend(chart.palette.goal, theme.WHITE, 0.55)
            ground = theme.blend(chart.palette.deep, chart.palette.goal, 0.2)
            image = _spaced(name_of(way, scene), size, ink, ground, angle)
            place = image.get_rect(center=painter.pixel(spot))
            place = _berth(painter, scene, place, not angle, lit)
            seen = place.clip(camera.room())
            whole = seen.width == place.width if angle else seen.height == place.height
            if whole and place.collidelist(camera.obstacles) < 0:  # Half a name reads as a fault.
                painter.surface.blit(image, place)
                painter.cover([place])
