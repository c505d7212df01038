"""The convoy's course on the chart: faint where it is written, and bright where it is drafted."""

from collections.abc import Sequence

from engine.games.submarino.board.plots import shortened
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy
from ui.games.submarino.board.art import PENCIL, look_of
from ui.games.submarino.board.painter import Painter

_MOST_GHOSTS = 3  # More would look like a second convoy.
_LONGEST_DRAWN = 20  # Hexes of one plot, which may be typed at any length.


def draw_courses(
    painter: Painter, view: View, plots: Sequence[str], drafted: int, illegal: bool
) -> None:
    """Draw each ship's course. The last `drafted` plots are those that the player is choosing."""
    plots = [shortened(plot, _LONGEST_DRAWN) for plot in plots]
    written = convoy.tracks(view, plots[: len(plots) - drafted])
    tracks = convoy.tracks(view, plots)
    for name, track in tracks.items():
        bows, fixed, end = [pose.bow for pose in track], len(written[name]), track[-1]
        painter.path(bows[:fixed], (*PENCIL[:3], 70), 1.4)
        if illegal:
            painter.course(bows[fixed - 1 :], illegal=True)
        else:
            painter.path(bows[fixed - 1 :], (*PENCIL[:3], 220), 2)
        if len(tracks) <= _MOST_GHOSTS:
            ship = view.ships[name]
            painter.counter(look_of("", ship.nation, ship.card), end, ghost=True, illegal=illegal)
        elif not illegal:
            painter.chevron(end.bow, 60 * end.heading, 35, 7, (*PENCIL[:3], 230), 2)
