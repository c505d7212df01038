"""The water in which a hidden boat can be, drawn as a tinted area with a line round it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.submarino.aids.haunts import Waters, union
from engine.games.submarino.board import regions
from engine.games.submarino.board.hexes import HEADINGS, turned
from engine.games.submarino.board.regions import Region
from ui.games.submarino.board.cells import Cells, Sides
from ui.games.submarino.board.painter import Painter

EDGE = (214, 178, 255)
_TINTS = (62, 34)  # Along the edge, and within it.
_MOST_TINTED = 400  # A larger area is tinted only along its edge, which is far quicker to draw.


class Shape(NamedTuple):
    """An area's outer sides, and its hexes from the edge inward."""

    sides: Sides
    bands: tuple[Cells, Cells]


@lru_cache(maxsize=32)
def shape_of(waters: Waters, area: Region) -> Shape:
    """An area has no edge against land, nor where it runs on beyond what is reckoned."""
    grid, area = waters.grid, area & waters.afloat
    outside = waters.afloat & ~area

    def cells(region: Region) -> Cells:
        return Cells(regions.hexes(grid, region))

    sides = {way: cells(area & regions.stepped(grid, outside, turned(way, 3))) for way in HEADINGS}
    edge = area & regions.grown(grid, outside)
    inner = area if area.bit_count() <= _MOST_TINTED else area & regions.grown(grid, edge)
    return Shape(sides, (cells(edge), cells(inner & ~edge)))


def draw_haunts(painter: Painter, waters: Waters, areas: Sequence[tuple[Region, Region]]) -> None:
    """Draw each boat's area now, and if it is small also after her move.

    The large areas are drawn as one, and faintly beside a small one, which they would swallow.
    """
    small = [each for each in areas if 0 < each[0].bit_count() <= _MOST_TINTED]
    large = [each for each in areas if each not in small]
    now = union(each[0] for each in large)
    _draw_large(painter, shape_of(waters, now), 0.5 if small else 1)
    for each in dict.fromkeys(small):
        _draw_area(painter, waters, *each)


def _draw_large(painter: Painter, shape: Shape, ink: float) -> None:
    """Tint a large area's edge. From far out that is line enough, and the tint fades inward."""
    edge, within = shape.bands
    if painter.far_out:
        painter.tint(edge, (*EDGE, round(150 * ink)))
        painter.tint(within, (*EDGE, round(_TINTS[0] * ink)))
    else:
        painter.tint(edge, (*EDGE, round(_TINTS[1] * ink)))
        painter.sides(shape.sides, (*EDGE, round(170 * ink)))


def _draw_area(painter: Painter, waters: Waters, now: Region, later: Region) -> None:
    """Tint where a boat can be now, and draw a fainter line round where her move can take her."""
    shape = shape_of(waters, now)
    for hexes, opacity in zip(shape.bands, _TINTS, strict=True):
        painter.tint(hexes, (*EDGE, opacity))
    painter.sides(shape.sides, (*EDGE, 230))
    if later != now:
        painter.sides(shape_of(waters, later).sides, (*EDGE, 105))
