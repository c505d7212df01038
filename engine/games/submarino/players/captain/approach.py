"""What a place is worth to a boat, for the shots that it leads to."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.adding import add_up
from engine.games.submarino.aids.forecast import likely_speed
from engine.games.submarino.board.hexes import ORIGIN, Hex, progress, sides_between
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS, Edge
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.players.captain.dossier import Dossier, routine_in
from engine.games.submarino.players.captain.salvo import undodged
from engine.games.submarino.players.captain.stakes import Stakes
from engine.games.submarino.rules import sea
from engine.games.submarino.rules.movement import top_speed

STAND_OFF = 5  # Nearer than this a torpedo has no better chance, and the boat a worse one.
_LONG_SHOT = 10  # So many hexes beyond that, a shot is worth two fifths of the best.
_END_ON = 0.45  # The most of a shot's worth that is lost by firing along a ship's length.
_LOOKS = (3, 5, 8, 12)  # After how many of the enemy's moves a hit is imagined.
_MADE_GOOD = 0.6  # The share of her later moves that brings a boat nearer. The enemy has a say too.
_DENIED = 0.6  # What is left of her surface speed's worth while an escort is about.
_PUT_OFF = 0.7  # What is left of it while she has yet to surface.
_UNFORESEEN = 0.6  # With time in hand, a shot this good may turn up whatever the enemy's course.
_FADING = 0.985  # What is left of a prospect for each turn that it lies further off.
_CONSIDERED, _QUARRY = 16, 3

# The worth of ending a move in a pose, at a depth, with so much emergency power left.
Worth = Callable[[Pose, int, int], float]
_Closing = tuple[float | None, ...]


class _Quarry(NamedTuple):
    """A ship worth stalking, and where she is expected at each look ahead."""

    name: str
    hit: float  # What a hit on her is worth.
    places: list[Pose]
    stopped: bool


@lru_cache(maxsize=16384)
def _shot_from(distance: int, end_on: int, closed: float) -> float:
    """How good a shot is, against the best, after closing so many hexes.

    `end_on` is how far the boat is from any line that would take the ship in the side.
    """
    hexes = distance - min(closed, max(0, distance - STAND_OFF))
    beyond = max(0.0, hexes - STAND_OFF) / _LONG_SHOT
    by_range = 1 / (1 + 0.5 * beyond + beyond * beyond) - 0.05 * max(0.0, 3 - hexes)
    by_angle = 1 - _END_ON * (1 - 1 / (1 + max(0.0, end_on - closed) / 3))
    return by_range * by_angle - 0.002 * distance


@lru_cache(maxsize=16384)
def _bearing(dc: int, dy: int, heading: int, stopped: bool) -> tuple[int, int]:
    """From an offset to a ship's bow, the range to her and how end on she is.

    One that is coming will show her side later.
    """
    at, axis = Hex(dc, dy), heading % 3
    across = abs(dc) if axis == 0 else abs(dc + dy if axis == 1 else dc - dy) // 2
    distance, astern = ORIGIN.distance(at), progress(at, heading) < 0
    return distance, (distance - across) * (astern or stopped)


def _course(view: View, dossier: Dossier, ship: ShipView, edge: Edge | None) -> tuple[int, float]:
    """The heading that a ship is expected to make good, and how much of it she keeps each turn."""
    heading = ship.pose.heading
    if view.terms.solo == "escort":
        return heading, 0.67
    if edge and dossier.makes_for(view, ship, edge):
        return min(EXIT_HEADINGS[edge], key=lambda way: sides_between(way, heading)), 0.99
    plots = dossier.plots(ship)
    turning = (add_up(not plot.isdigit() for plot in plots) + 1) / (len(plots) + 3)
    routine = routine_in(plots)
    straight = routine.chance * all(plot.isdigit() for plot in routine.plots)
    return heading, 1 - 0.3 * turning * (1 - straight)


def _expected(
    view: View, ship: ShipView, looks: list[int], heading: int, kept: float
) -> Iterator[Pose]:
    speed, made_good, share = likely_speed(view, ship), 0.0, 1.0
    for turn in range(1, max(looks, default=0) + 1):
        share *= kept
        made_good += share * speed
        if turn in looks:
            yield Pose(ship.pose.bow.step(heading, round(made_good)), heading)


def turns_to_rise(card: Card, depth: int, to: int = 0) -> int:
    """The turns that a boat needs to come up to a depth."""
    return math.ceil(max(0, depth - to) / max(1, card.rise_rate))


def travel(card: Card, depth: int, turns: int) -> int:
    """The hexes that a boat makes in so many turns, if she surfaces as soon as she can."""
    below = min(turns, turns_to_rise(card, depth))
    return below * card.submerged_speed + (turns - below) * card.max_speed


class Approach:
    """The few ships most worth stalking from about a hex, and where they are going."""

    def __init__(
        self,
        view: View,
        stakes: Stakes,
        dossier: Dossier,
        card: Card,
        column: int,
        near: Hex,
        hazard: float = 0.0,
    ) -> None:
        """`hazard` is the chance in each turn that the escorts put an end to her attack."""
        self._view, self._card = view, card
        self._looks = [turns for turns in _LOOKS if turns <= stakes.turns_left + 1]
        kept = max(0.6, _FADING - hazard)
        self._shares = [math.prod([kept] * (turns - _LOOKS[0])) for turns in self._looks]
        self._closings, self._known = cache(self._closing), cache(self._from)
        self._bearings: dict[tuple[str, Hex], list[tuple[int, int]]] = {}
        enemy = stakes.enemy()
        ships = sorted(stakes.enemy_ships, key=lambda ship: ship.pose.bow.distance(near))[
            :_CONSIDERED
        ]
        dark = view.figures.hidden_boats and view.terms.light == "night"
        self._held_down = not dark and any(
            ship.card.role == "escort"
            and ship.pose.bow.distance(near) < 20
            and not dossier.idle(ship)
            for ship in ships
        )
        quarry = []
        for ship in ships:
            hit = undodged(ship) * max(stakes.hits(ship, column))
            course = _course(view, dossier, ship, enemy.way_out(ship.name))
            places = _expected(view, ship, self._looks, *course)
            in_play = [at for at in places if not sea.leaves(view.terms.board, ship, at.bow)]
            quarry.append(_Quarry(ship.name, hit, in_play, not top_speed(ship)))
        quarry.sort(key=lambda each: -add_up(self._shots(each, near, self._closings(0, 0))))
        self._quarry = quarry[:_QUARRY]
        self.best = max((each.hit for each in self._quarry), default=0.0)
        self.prey = quarry[0].name if quarry else ""

    def _closing(self, depth: int, power: int) -> _Closing:
        """For each look ahead, the hexes that the boat can close; None if she cannot yet fire."""
        card, found = self._card, []
        for turns in self._looks:
            moves = turns - _LOOKS[0]
            dash = min(max(0, power - 1), moves * (card.emergency_speed - card.submerged_speed))
            below = moves * card.submerged_speed
            above = travel(card, depth, moves) - below
            # Power is wanted for evasion too, and the surface may be denied her.
            extra = max(
                0.5 * dash,
                above * (_DENIED if self._held_down else 1.0) * (_PUT_OFF if depth else 1.0),
            )
            ready = turns_to_rise(card, depth, self._view.figures.launch_depth) <= moves
            found.append(_MADE_GOOD * (below + extra) if ready else None)
        return tuple(found)

    def _shots(self, quarry: _Quarry, bow: Hex, closing: _Closing) -> list[float]:
        """What a hit on a ship is worth at each look ahead, allowing for how hard it is to get."""
        if (bearings := self._bearings.get((quarry.name, bow))) is None:
            c, y = bow
            bearings = [
                _bearing(c - at.c, y - at.y, heading, quarry.stopped)
                for at, heading in quarry.places
            ]
            self._bearings[quarry.name, bow] = bearings
        return [
            quarry.hit * share * _shot_from(distance, end_on, closed)
            for (distance, end_on), closed, share in zip(
                bearings, closing, self._shares, strict=False
            )
            if closed is not None
        ]

    def _from(self, bow: Hex, closing: _Closing) -> float:
        """Her best chance counts for most, and the others for being there if it fails."""
        values, looks = [], max(1, len(self._looks))
        for quarry in self._quarry:
            shots = self._shots(quarry, bow, closing)
            values.append(0.3 * max(shots, default=0.0) + 0.7 * add_up(shots) / looks)
        return 0.5 * max(values) + 0.5 * add_up(values) / len(values) if values else 0.0

    def hoped(self, bow: Hex, depth: int, power: int) -> float:
        """What a torpedo that is kept may hope to hit later, by the best chance at each ship."""
        closing = tuple(hexes and hexes / _MADE_GOOD for hexes in self._closings(depth, power))
        best = [max(self._shots(each, bow, closing), default=0.0) for each in self._quarry]
        foreseen = 0.5 * max(best) + 0.5 * add_up(best) / len(best) if best else 0.0
        return max(foreseen, _UNFORESEEN * self.best * add_up(self._shares) / len(_LOOKS))

    def hit(self, pose: Pose, depth: int, power: int) -> float:
        """What a later hit is worth from here, allowing for how close the boat can get."""
        ahead = pose.bow.step(pose.heading, 2)
        closing = self._closings(depth, power)
        return 0.7 * self._known(pose.bow, closing) + 0.3 * self._known(ahead, closing)
