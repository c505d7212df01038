"""Drafting an escort's attack: the run, and the best pattern over a hex that the player marks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.adding import add_up
from engine.games.submarino.aids import station
from engine.games.submarino.aids.outlook import Quarry
from engine.games.submarino.aids.pattern import Pattern, Points
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.aids.ways import MOST_TURNS, Way, way_of, ways
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, Weapon
from engine.games.submarino.rules import asw, hazards, movement, sea, search
from engine.games.submarino.rules.advanced import stores

_SHORTLIST = 40  # The runs whose patterns are worked out in full.
_LONGEST_WINDING = 7  # A faster ship has too many moves to try three turns in each.
# What a run keeps of its worth for each drawback. A plain run is easier to read and to adjust.
_PER_TURN, _DEAF, _IN_A_TRACK, _IN_THE_LANE = 0.9, 0.92, 0.25, 0.05


class _Run(NamedTuple):
    """A safe move, with the hexes of its wake, and what its drawbacks leave of its worth."""

    way: Way
    wake: list[Hex]
    ease: float


class AttackRuns:
    """The attacks open to one escort. None collides, meets a torpedo or voids an attack."""

    def __init__(self, view: View, ship: ShipView) -> None:
        self._view, self._ship = view, ship
        self._fields: dict[tuple[Weapon, Pose], list[Hex]] = {}
        self.weapons: list[Weapon] = [
            weapon
            for weapon in asw.weapons_of(view, ship)
            if not asw.resting(view, ship)
            and stores.affordable(ship, [Shot(weapon, (ship.pose.bow,), 0)])
        ]

    def _ways(self) -> Iterator[Way]:
        """Her plainer moves, the fastest first, and one to each place that only others reach."""
        view, ship = self._view, self._ship
        speeds, heading = movement.speeds(view, ship), ship.pose.heading
        turns = MOST_TURNS - (speeds[-1] > _LONGEST_WINDING)
        plain = ship.status == "under way"
        if plain:
            yield from ways(view.figures, heading, speeds[::-1], ship.turned, turns)
        plots = movement.routes(view, ship, avoid=hazards.hexes_to_avoid(view, ship)).values()
        others = (way_of(heading, steps_of(plot)) for plot in plots)
        yield from (way for way in others if way.turns > turns or not plain)

    @cached_property
    def _runs(self) -> list[_Run]:
        return [*self._find_runs()]

    def _find_runs(self) -> Iterator[_Run]:
        view, ship, bow = self._view, self._ship, self._ship.pose.bow
        sailed = {at for course in view.courses for at in course.entered}
        if not self.weapons or not sailed.isdisjoint(ship.pose.hexes):  # §15.4.9
            return
        near = bow.within(movement.speeds(view, ship).stop)
        edges = {at.seen_from(bow) for at in near if sea.edge_between(view.terms.board, bow, at)}
        closed = {at.seen_from(bow) for at in (*hazards.hexes_to_avoid(view, ship), *sailed)}
        lane, tracks = hazards.convoy_lane(view, view.turn + 1), torpedo_tracks(view, ship)
        slow = search.listening_speed(view, ship, False) if ship.equipment.sonar else None
        for way in self._ways():
            if closed.isdisjoint(way.entered) and edges.isdisjoint(p.bow for p in way.track):
                deaf = _DEAF if slow and way.hexes > slow else 1
                ease = math.prod([_PER_TURN] * way.turns, start=deaf)
                end = way.track[-1].shifted(bow).hexes
                if any(at in lane for at in end):
                    ease *= _IN_THE_LANE
                if not tracks.isdisjoint(end):
                    ease *= _IN_A_TRACK
                yield _Run(way, [at.shifted(bow) for at in way.wake], ease)

    def _field(self, weapon: Weapon, pose: Pose) -> list[Hex]:
        """The hexes that a weapon can throw to, from a pose that is given from the origin."""
        if (weapon, pose) not in self._fields:
            there = replace(self._ship, pose=pose.shifted(self._ship.pose.bow))
            self._fields[weapon, pose] = [*asw.firing_points(self._view, there, "", (), weapon)]
        return self._fields[weapon, pose]

    def _points(self, way: Way, weapon: Weapon) -> Points:
        bow, points = self._ship.pose.bow, defaultdict[Hex, list[int]](list)
        # §15.4.10, §15.4.11: she may not run over her own charges.
        passed = {at.shifted(bow): step for step, at in enumerate(way.entered, 1)}
        for after, pose in enumerate(way.track):
            if weapon == "charges":
                wake = asw.field_of_fire(self._view.charts, weapon, way.track, after)
                field = [at.shifted(bow) for at in wake]
            else:
                field = self._field(weapon, pose)
            for at in field:
                if weapon not in DEPTH_CHARGES or passed.get(at, 0) <= after:
                    points[at].append(after)
        return dict(points)

    def _fields_along(self, run: _Run, weapon: Weapon) -> list[list[Hex]]:
        if weapon == "charges":
            return [run.wake]
        return [self._field(weapon, pose) for pose in run.way.track]

    @cached_property
    def reach(self) -> set[Hex]:
        """The hexes in which some run can put a counter."""
        found: set[Hex] = set()
        for run in self._runs:
            for weapon in self.weapons:
                if not all(map(found.issuperset, self._fields_along(run, weapon))):
                    found.update(self._points(run.way, weapon))
        return found

    def reaches(self, hexes: Iterable[Hex]) -> bool:
        """Whether any of some hexes is in `reach`. It is much quicker than working that out."""
        view, ship = self._view, self._ship
        farthest = movement.speeds(view, ship)[-1] + asw.longest_throw(view.charts)
        near = {at for at in hexes if at.distance(ship.pose.bow) <= farthest}
        return bool(near) and any(
            not near.isdisjoint(self._points(run.way, weapon))
            for run in self._find_runs()
            for weapon in self.weapons
            if not all(map(near.isdisjoint, self._fields_along(run, weapon)))
        )

    def draft(self, quarry: Quarry, setting: int, mark: Hex | None = None) -> MoveEscort | None:
        """The best attack with a counter on the mark, or without one over all the boat's places.

        It is None if no run can lay a counter there that could harm her.
        """
        pattern = Pattern(self._view, self._ship, self.weapons, quarry, setting, mark)

        @cache
        def thrown(weapon: Weapon, pose: Pose) -> float:
            return pattern.promise(weapon, self._field(weapon, pose))

        def promise(run: _Run) -> float:
            return run.ease * add_up(
                pattern.promise(weapon, run.wake)
                if weapon == "charges"
                else max([thrown(weapon, pose) for pose in run.way.track])
                for weapon in pattern.shares
            )

        def passes(run: _Run) -> bool:
            fields = (field for w in pattern.shares for field in self._fields_along(run, w))
            return mark is None or any(mark in field for field in fields)

        def attacks() -> Iterator[tuple[float, str, tuple[Shot, ...]]]:
            for run in sorted(filter(passes, self._runs), key=promise, reverse=True):
                if not promise(run):
                    return
                reach = {weapon: self._points(run.way, weapon) for weapon in pattern.shares}
                worth, shots = pattern.lay(run.way, reach)
                if worth:
                    yield worth * run.ease, run.way.plot, shots

        best = max(islice(attacks(), _SHORTLIST), key=lambda attack: attack[0], default=None)
        return best and replace(station.searching(self._view, self._ship, best[1]), shots=best[2])
