"""The convoy's course on the chart: faint where it is written, and bright where it is drafted."""

from collections.abc import Sequence

from engine.games.submarino.board.plots import shortened
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy
from ui.games.submarino.board.art import PENCIL, look_of
from ui.games.submarino.board.painter import Painter

_FEW = 3  # More ghosts would look like a second convoy, and more courses like a net.
_LONGEST_DRAWN = 20  # Hexes of one plot, which may be typed at any length.


def leaders(tracks: dict[str, list[Pose]]) -> list[str]:
    """The ships that are furthest along the convoy's way, whose courses lie in open water."""

    def progress(name: str) -> int:
        (c, y), (to_c, to_y) = tracks[name][0].bow, tracks[name][-1].bow
        return 3 * c * (to_c - c) + y * (to_y - y)  # A column is √3 times as wide as a half row.

    return sorted(tracks, key=progress, reverse=True)[:_FEW]


def draw_courses(
    painter: Painter, view: View, plots: Sequence[str], drafted: int, *, illegal: bool, every: bool
) -> None:
    """Draw the leaders' courses, or `every` ship's. The last `drafted` plots are being chosen."""
    plots = [shortened(plot, _LONGEST_DRAWN) for plot in plots]
    written = convoy.tracks(view, plots[: len(plots) - drafted])
    tracks = convoy.tracks(view, plots)
    for name in tracks if every or illegal else leaders(tracks):
        bows, fixed, end = [pose.bow for pose in tracks[name]], len(written[name]), tracks[name][-1]
        painter.path(bows[:fixed], (*PENCIL[:3], 120), 2)
        if illegal:
            painter.course(bows[fixed - 1 :], illegal=True)
        else:
            painter.path(bows[fixed - 1 :], PENCIL, 3)
        painter.keep_lane_clear(bows[1:])
        if len(tracks) <= _FEW:
            ship = view.ships[name]
            painter.counter(look_of("", ship.nation, ship.card), end, ghost=True, illegal=illegal)
        elif not illegal:
            painter.chevron(end.bow, 60 * end.heading, 35, 10, PENCIL, 3)
