"""Where a ship's moves meet a torpedo's run. The report and the convoy's warning both ask here."""

from collections.abc import Sequence
from itertools import pairwise

from engine.games.submarino.aids.forecast import likely_speed
from engine.games.submarino.board.plots import AHEAD
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import convoy

Moves = Sequence[Sequence[Pose]]  # For each turn, where a ship starts and each pose that she takes.
TURNS_AHEAD = 3  # How far a ship is taken to hold her course.


def plotted_moves(view: View, plots: Sequence[str]) -> dict[str, Moves]:
    """The moves of the convoy's ships, by some plots in a row."""
    tracks = [convoy.tracks(view, plots[:count]) for count in range(len(plots) + 1)]
    return {
        name: [after[name][len(before[name]) - 1 :] for before, after in pairwise(tracks)]
        for name in tracks[0]
    }


def steady_moves(view: View, ship: ShipView) -> Moves:
    """The moves of a ship that keeps her course and speed."""
    speed = likely_speed(view, ship) if ship.status == "under way" else 0
    track = ship.pose.track(AHEAD * speed * TURNS_AHEAD)
    return [track[speed * n : speed * (n + 1) + 1] for n in range(TURNS_AHEAD)]


def meeting(course: Sequence[Spot], speed: int, moves: Moves) -> int | None:
    """How many turns pass before the one in which a ship meets a torpedo, if she does."""
    for index, move in enumerate(moves):
        start, *run = course[speed * index : speed * (index + 1) + 1]
        # She moves first, past where it lies, and then it runs at where she has stopped.
        crossed = {at for pose in move[1:] for at in pose.hexes}
        swept = {at for spot in run for at in spot.hexes}
        if crossed & {*start.hexes} or swept & {*move[-1].hexes}:
            return index
    return None
