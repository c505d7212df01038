"""A drafted attack on the chart: its counters, the line of each throw, and the player's mark."""

from collections.abc import Sequence

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import Shot
from engine.games.submarino.model.state import Marker
from ui.games.submarino.board.counters import MarkerKind
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import draw_markers
from ui.kit import shapes, theme

_THROW = (255, 170, 96)


def draw_pattern(
    painter: Painter, track: Sequence[Pose], shots: Sequence[Shot], earlier: Sequence[Marker]
) -> None:
    """Draw each counter, and a dotted line from the place on her run where it is thrown.

    The `earlier` counters of other escorts may share a hex with hers, so they are set out together.
    """
    laid: list[tuple[MarkerKind, Hex]] = [("heavy" if m.heavy else m.weapon, m.at) for m in earlier]
    planned: list[tuple[MarkerKind, Hex]] = []
    for shot in shots:
        planned += [("heavy" if shot.heavy else shot.weapon, at) for at in shot.hexes]
        if shot.weapon != "charges" and shot.after < len(track):
            for at in dict.fromkeys(shot.hexes):
                painter.path([track[shot.after].bow, at], _THROW, 2.4, dotted=True)
    draw_markers(painter, planned, earlier=laid)


def draw_mark(painter: Painter, at: Hex) -> None:
    """Ring the hex where the player thinks that the boat will be, as a sight would."""
    middle, radius = painter.pixel(at), round(1.35 * painter.at_least(8))
    painter.stamp(shapes.disc(radius, theme.WHITE, round(1.6 * painter.scale)), at)
    for angle in range(45, 360, 90):
        ends = [shapes.toward(middle, angle, radius * share) for share in (1, 1.3)]
        painter.line(ends, theme.WHITE, 2)
