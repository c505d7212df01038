"""Where a seen boat is likely to end her move, judged by the moves that the escorts have watched.

Several guesses are blended, and each is trusted as far as it has foretold her. One of them allows
every move, so no place that she can reach is ever ruled out.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.core.adding import add_up
from engine.games.submarino.aids import whereabouts
from engine.games.submarino.board.plots import AHEAD
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS, Edge
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.moves import Moved
from engine.games.submarino.model.views import ShipView, View

Places = dict[Pose, float]

# The trust that each of `_guesses` starts with. `benchmarks.estimate` checks it.
_FIRST_TRUST: tuple[float, ...] = (0.15, 0.05, 0.1, 0.25, 0.45)
_FORGETTING = 0.3  # The share of trust that goes back to that after each move.
_OBVIOUS = 0.02  # It limits how much a rare place gains by being rare.


class Estimate(NamedTuple):
    """The chance of each pose after her move, and where she ends if she holds course and speed."""

    places: Places
    holding: Pose | None = None


def estimate(view: View, events: Sequence[Event], boat: ShipView) -> Estimate:
    """Against the solo table it is exact, since dice move her."""
    possible = whereabouts.after_move(view, boat)
    if view.terms.solo == "submarine":
        return Estimate(possible)
    top = boat.card.max_speed if boat.surfaced else boat.card.emergency_speed
    edge = next((way.edge for way in view.terms.board.exits if way.side == boat.side), None)
    trust, speeds = _FIRST_TRUST, dict[int, int]()
    for move in (e for e in events if isinstance(e, Moved) and e.ship == boat.name):
        start, end = move.path[0], move.path[-1]
        guesses = _guesses(start, speeds.get(move.turn - 1), max(top, move.speed), edge)
        trust = _learnt(trust, [guess.get(end, 0.0) for guess in guesses])
        speeds[move.turn] = move.speed
    last = speeds.get(view.turn - 1)
    places = _blend(zip(trust, _guesses(boat.pose, last, top, edge), strict=True))
    return Estimate(places, _ahead(boat.pose, min(last, top)) if last else None)


def _learnt(trust: Sequence[float], foretold: Sequence[float]) -> tuple[float, ...]:
    """Bayes' rule, given the chance that each guess gave to the move that she made."""
    earned = [share * chance for share, chance in zip(trust, foretold, strict=True)]
    if not (total := add_up(earned)):
        return tuple(trust)
    return tuple(
        (1 - _FORGETTING) * share / total + _FORGETTING * first
        for share, first in zip(earned, _FIRST_TRUST, strict=True)
    )


def _guesses(pose: Pose, last: int | None, top: int, edge: Edge | None) -> tuple[Places, ...]:
    """She holds on, keeps only her course, keeps only her speed, dashes, or dodges."""
    straight = _blend((1.0, {_ahead(pose, speed): 1.0}) for speed in range(top + 1))
    dodging = {end.shifted(pose.bow): p for end, p in _dodges(pose.heading, top).items()}
    if last is None:
        return straight, straight, dodging, _dashing(pose, top, edge), dodging
    speed = min(last, top)
    holding = {_ahead(pose, speed): 1.0}
    return holding, straight, _steering(pose, speed), _dashing(pose, top, edge), dodging


@lru_cache(maxsize=64)
def _dodges(heading: int, top: int) -> Places:
    """Every move from the origin. One that ends away from the obvious hexes is the likelier."""
    moves = whereabouts.moves_from_origin(heading, top)
    obvious = whereabouts.by_hex(moves)
    return _blend(
        (chance / (_OBVIOUS + obvious[end.bow] + obvious[end.stern]), {end: 1.0})
        for end, chance in moves.items()
    )


def _ahead(pose: Pose, hexes: int) -> Pose:
    return pose.track(AHEAD * hexes)[-1]


def _steering(pose: Pose, speed: int) -> Places:
    ends = whereabouts.moves_at(pose.heading, speed).items()
    return {end.shifted(pose.bow): chance for end, chance in ends}


def _dashing(pose: Pose, top: int, edge: Edge | None) -> Places:
    """Her moves at top speed. With an exit to reach, each hex lost makes one half as likely."""
    ends = _steering(pose, top)
    if edge is None:
        return ends
    marks = [pose.bow.step(heading, 3 * top + 1) for heading in EXIT_HEADINGS[edge]]
    return _blend(
        (chance / (1 << min(map(end.bow.distance, marks))), {end: 1.0})
        for end, chance in ends.items()
    )


def _blend(parts: Iterable[tuple[float, Places]]) -> Places:
    places: Places = defaultdict(float)
    for weight, part in parts:
        for pose, chance in part.items():
            places[pose] += weight * chance
    total = add_up(places.values())
    return {pose: weight / total for pose, weight in places.items()}
