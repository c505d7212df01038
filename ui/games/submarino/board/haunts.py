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
_TINT = (176, 128, 255)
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


def draw_haunts(painter: Painter, waters: Waters, areas: Sequence[Region]) -> None:
    """Draw each boat's area.

    The large areas are drawn as one, and faintly beside a small one, which they would swallow.
    """
    small = [each for each in areas if 0 < each.bit_count() <= _MOST_TINTED]
    large = union(each for each in areas if each not in small)
    # From far out a large area's tinted edge is line enough, and far quicker to draw.
    _draw_area(painter, shape_of(waters, large), 0.5 if small else 1, lined=not painter.far_out)
    _draw_area(painter, shape_of(waters, union(small)), 1, lined=True)


def _draw_area(painter: Painter, shape: Shape, ink: float, *, lined: bool) -> None:
    edge, within = shape.bands
    painter.wash(within, (*_TINT, round(24 * ink)))
    painter.wash(edge, (*_TINT, round((46 if lined else 76) * ink)))
    if lined:
        painter.sides(shape.sides, (*EDGE, round(190 * ink)))
