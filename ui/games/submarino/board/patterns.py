"""Depth charges and thrown weapons, as a pattern of small marks that leaves the counters clear."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from engine.games.submarino.board.hexes import HEADINGS, Hex, turned
from engine.games.submarino.model.state import Marker
from ui.games.submarino.board import counters
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.counters import MarkerKind, faded
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Scene
from ui.kit import lettering, shapes, theme
from ui.kit.shapes import Point
from ui.words.language import ngettext

ATTACKED = (255, 168, 24)
_LEAST_ZOOM = 14  # On smaller hexes a mark stays this large.
_MOST = 6  # The marks that a hex has room for.
_TALLY = 0.52  # The size of the badge that counts the charges under a counter.
_CORNER = 1.2  # In half hexes: how far that badge stands from the middle of its hex.
_ASIDE = 0.38  # In half hexes, from the middle of that badge to its mark and to its figure.
_RING = 0.47  # In half hexes: the ring in which several marks stand.


class Foam:
    """The hexes from which a scene's charges have gone. The viewer has seen them all laid."""

    def __init__(self) -> None:
        self.hexes: list[Spot] = []
        self._scene: Scene | None = None
        self._markers: list[Marker] = []

    def draw(self, painter: Painter, scene: Scene) -> None:
        if scene is not self._scene:
            self.hexes = []
        elif scene.markers is not self._markers:  # A burst leaves the scene with a new list.
            gone = {m.at for m in self._markers} - {m.at for m in scene.markers}
            self.hexes = sorted({*self.hexes, *gone})
        self._scene, self._markers = scene, scene.markers
        for at in self.hexes:
            painter.stamp(counters.marker(("foam",), painter.half), at)


@lru_cache(maxsize=32)
def _tally(weapon: MarkerKind, count: int, half: int) -> pygame.Surface:
    """A small badge with the weapon's mark and a figure, for the charges that a counter covers."""
    image = counters.marker(("tally",), _TALLY * half).copy()
    figure = lettering.rendered(str(count), "bold", round(0.72 * half), theme.PRINT)
    (x, y), aside = image.get_rect().center, round(_ASIDE * half)
    shapes.centred(image, counters.weapon_marker(weapon, round(0.95 * half)), (x - aside, y))
    shapes.centred(image, figure.subsurface(figure.get_bounding_rect()), (x + aside, y))
    return image


def _free_corner(painter: Painter, at: Hex) -> Point:
    """The corner of a counter's hex that is most in the open: abeam, and away from other ships."""
    taken = {way for way in HEADINGS if painter.has_counter(at.step(way))}

    def crowding(way: int) -> int:
        return sum(cost for by, cost in enumerate((2, 2, 0, 1, 1)) if turned(way, by) in taken)

    angle = 60 * min(HEADINGS, key=crowding) + 30
    half = painter.at_least(_LEAST_ZOOM)
    x, y = shapes.toward(painter.pixel(at), angle, _CORNER * half)
    return x + (1 if angle % 360 < 180 else -1) * _ASIDE * half, y  # One end lies on the corner.


def _places(painter: Painter, centre: Point, count: int) -> list[Point]:
    """Where a hex's marks stand."""
    count = min(count, _MOST if painter.zoomed_to(10) else 1)
    ring = [shapes.toward(centre, 360 * n / count, _RING * painter.half) for n in range(count)]
    return ring if count > 1 else [centre]


def draw_earlier(painter: Painter, hexes: Iterable[Spot]) -> None:
    """Faintly tint the hexes that other escorts have attacked. Their marks come with the draft."""
    tint = faded(counters.marker(("burst",), painter.half))
    for at in filter(painter.sees, dict.fromkeys(hexes)):
        painter.put_under(tint, painter.pixel(at))
        painter.keep_clear([at])


def draw_markers(
    painter: Painter,
    markers: Iterable[tuple[MarkerKind, Hex]],
    *,
    laid: bool = False,
    earlier: Iterable[tuple[MarkerKind, Hex]] = (),
) -> None:
    """Tint each hex that is attacked, with a mark for each counter, or a figure if they do not fit.

    Unless they are `laid`, they are only planned, and their hexes have a white rim. The `earlier`
    ones are faded, and `draw_earlier` tints their hexes.
    """
    by_hex: dict[Hex, list[tuple[MarkerKind, bool]]] = {}
    for old, some in ((False, markers), (True, earlier)):
        for weapon, at in some:
            if painter.sees(at):
                by_hex.setdefault(at, []).append((weapon, old))
    tint = counters.marker(("burst",) if laid else ("burst", "burst-planned"), painter.half)
    half = painter.at_least(_LEAST_ZOOM)
    for at, weapons in by_hex.items():
        if fresh := not weapons[0][1]:
            painter.put_under(tint, painter.pixel(at))
        if painter.has_counter(at):
            badge, corner = _tally(weapons[0][0], len(weapons), half), _free_corner(painter, at)
            painter.put(badge if fresh else faded(badge), corner)
            painter.keep_box_clear(badge.get_rect(center=corner))
            continue
        places = _places(painter, painter.pixel(at), len(weapons))
        for (weapon, old), place in zip(weapons, places, strict=False):
            mark = counters.weapon_marker(weapon, half)
            painter.put(faded(mark) if old else mark, place)
        if len(places) < len(weapons):
            text = ngettext("{count} charge", "{count} charges", len(weapons))
            text = text.format(count=len(weapons))
            painter.tag(at, text, theme.NAVY, theme.WHITE, below=1.25, pointer=True)
    painter.keep_clear(by_hex)
