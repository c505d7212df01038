"""Depth charges and thrown weapons, as a pattern of small marks that lies over the counters."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from engine.games.submarino.model.state import Marker
from ui.games.submarino.board import counters
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.counters import MarkerKind
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Scene
from ui.kit import lettering, shapes, theme
from ui.kit.shapes import Point
from ui.words.language import ngettext

ATTACKED = (255, 168, 24)
_LEAST_ZOOM = 14  # On smaller hexes a mark stays this large.
_MOST = 6  # The marks that a hex has room for.
_TALLY = 0.62  # The size of a burst that lies on a counter.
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
def _tally(count: int, half: int) -> pygame.Surface:
    """A small burst with a figure, which hides less of a ship than a mark for each charge."""
    image = counters.marker(("tally",), _TALLY * half).copy()
    figure = lettering.rendered(str(count), "bold", round(0.8 * half), theme.PRINT)
    shapes.centred(image, figure.subsurface(figure.get_bounding_rect()), image.get_rect().center)
    return image


def _places(painter: Painter, centre: Point, count: int) -> list[Point]:
    """Where a hex's marks stand."""
    count = min(count, _MOST if painter.zoomed_to(10) else 1)
    ring = [shapes.toward(centre, 360 * n / count, _RING * painter.half) for n in range(count)]
    return ring if count > 1 else [centre]


def draw_earlier(painter: Painter, hexes: Iterable[Spot]) -> None:
    """Tint the hexes that other escorts have attacked. Their marks are drawn with the draft's."""
    for at in filter(painter.sees, dict.fromkeys(hexes)):
        painter.put_under(counters.marker(("burst",), painter.half), painter.pixel(at))
        painter.keep_clear([at])


def rim_planned(painter: Painter, hexes: Iterable[Spot]) -> None:
    rim = counters.marker(("burst-planned",), painter.half)
    for at in filter(painter.sees, dict.fromkeys(hexes)):
        painter.put_under(rim, painter.pixel(at))


def draw_markers(
    painter: Painter, markers: Iterable[tuple[MarkerKind, Spot]], *, laid: bool = False
) -> None:
    """Tint each hex that is attacked, with a mark for each counter, or a figure if they do not fit.

    Unless they are `laid`, they are only planned, and their hexes have a white rim.
    """
    by_hex: dict[Spot, list[MarkerKind]] = {}
    for weapon, at in markers:
        if painter.sees(at):
            by_hex.setdefault(at, []).append(weapon)
    for at in by_hex:
        painter.put_under(counters.marker(("burst",), painter.half), painter.pixel(at))
    if not laid:
        rim_planned(painter, by_hex)
    for at, weapons in by_hex.items():
        if len(weapons) > 1 and painter.has_counter(at):
            painter.stamp(_tally(len(weapons), painter.at_least(_LEAST_ZOOM)), at)
            continue
        places = _places(painter, painter.pixel(at), len(weapons))
        for weapon, place in zip(weapons, places, strict=False):
            painter.put(counters.weapon_marker(weapon, painter.at_least(_LEAST_ZOOM)), place)
        if len(places) < len(weapons):
            text = ngettext("{count} charge", "{count} charges", len(weapons))
            text = text.format(count=len(weapons))
            painter.tag(at, text, theme.NAVY, theme.WHITE, below=1.25, pointer=True)
    painter.keep_clear(by_hex)
