"""What things are worth to one side, read from the victory conditions. A won game is worth 1."""

from collections import defaultdict
from functools import cached_property

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.sea import Edge
from engine.games.submarino.model.scenario import Goal, Need
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import Side, damage_points, half_up, other_side
from engine.games.submarino.rules import victory
from engine.games.submarino.rules.damage import damage_odds, stopping_damage
from engine.games.submarino.rules.scoring import POINTS_PER_DAMAGE

_GOOD_LEAD = 40  # Stands for a goal where the higher score wins.
_BY_POINTS = ("points", "net-points", "lead")
_MOST_HITS = 4
_LEAST_LIFE = 0.1  # What a boat that must survive is worth, however poor her prospects.
_LAST_TURNS = 4
_PLENTY = 999


class Stakes:
    def __init__(self, view: View, side: Side) -> None:
        self._view, self._side = view, side
        terms = view.terms.victory
        goals = list(terms.goals)
        if terms.otherwise == "score":
            goals.append(Goal(side, (Need("lead", _GOOD_LEAD),)))
        self._own = [need for goal in goals if goal.winner == side for need in goal.needs]
        self._theirs = [need for goal in goals if goal.winner != side for need in goal.needs]
        self.turns_left = view.terms.turns - view.turn  # After this one.
        self._hits: dict[tuple[str, int], list[float]] = {}

    @cached_property
    def secure(self) -> bool:
        """Whether the side wins as things stand, and only the loss of a ship could change that."""
        met = victory.goal_met(self._view)
        goal = None if met is None else self._view.terms.victory.goals[met]
        return bool(goal and goal.winner == self._side and not self.torpedo)

    @cached_property
    def torpedo(self) -> float:
        """The cost of firing one torpedo, which scores a point for the escort side (§20.1)."""
        needs = (need for need in self._own if need.test in ("net-points", "lead"))
        return max((1 / max(10, need.at_least) for need in needs), default=0.0)

    @cached_property
    def point(self) -> float:
        needs = (need for need in (*self._own, *self._theirs) if need.test in _BY_POINTS)
        return max((1 / max(10, need.at_least) for need in needs), default=0.0)

    def damage(self, ship: ShipView, points: int) -> float:
        """The worth of doing an enemy ship so much more damage."""
        had = damage_points(ship.hits)
        return self._damaged(ship, had + points) - self._damaged(ship, had)

    def _damaged(self, ship: ShipView, total: int) -> float:
        card = ship.card
        sunk, stopped = total >= card.strength, total >= stopping_damage(card)
        score = half_up(card.points) if stopped else total * POINTS_PER_DAMAGE[card.role]
        worth = self.point * (card.points if sunk else score)
        for need in self._own:
            if ship.name in need.ships and need.test == "damage":
                share = (total - damage_points(ship.old_hits)) / max(1, need.at_least)
                # Where one ship must take it all, the last of it counts for most.
                worth += min(1.0, share * (1 + share) / 2) if len(need.ships) == 1 else share
            elif ship.name in need.ships and need.test == "sunk":
                worth += (1.0 if sunk else 0.7 * total / card.strength) / max(1, need.at_least)
        for need in self._theirs:
            if ship.name in need.ships and (stopped if need.test == "exited" else sunk):
                worth += 0.4 * (need.test in ("exited", "afloat"))
        # An escort out of action is worth something to any boat.
        return worth + 0.1 * (stopped and card.role == "escort")

    def hits(self, ship: ShipView, column: int) -> list[float]:
        """What the first, second and later hits on a ship would each add. A sunk one takes none."""
        if (ship.name, column) not in self._hits:
            rolls = damage_odds(self._view.charts, column)
            left = ship.card.strength - damage_points(ship.hits)
            worth = [self.damage(ship, n) for n in range(left + max(rolls) + 1)]
            afloat, gains = {0: 1.0}, []
            for _ in range(_MOST_HITS):
                before, gain = afloat, 0.0
                afloat = defaultdict(float)
                for done, chance in before.items():
                    for points in rolls:
                        gain += chance / len(rolls) * (worth[done + points] - worth[done])
                        if done + points < left:
                            afloat[done + points] += chance / len(rolls)
                gains.append(gain)
            self._hits[ship.name, column] = gains
        return self._hits[ship.name, column]

    def life(self, ship: ShipView, prospects: float = 1.0) -> float:
        """The cost of losing one of the side's own boats: what she may yet do, and her points.

        A side that has not won yet has little to lose, so she takes risks until it has.
        """
        needs = (*self._own, *self._theirs)
        needed = any(ship.name in need.ships for need in needs)
        points = any(need.test == "lead" for need in needs) * self.point * ship.card.points
        if self.standing >= 1:
            return 1.5 * (1.0 if needed else 0.35 + points)
        return max(_LEAST_LIFE, prospects) if needed else points + 0.75 * prospects

    @cached_property
    def standing(self) -> float:
        """How far the side has come toward its nearest goal of damage or points: 1 is there."""
        counted = (need for need in self._own if need.test in ("damage", *_BY_POINTS))
        shares = (victory.measure(self._view, self._side, n) / max(1, n.at_least) for n in counted)
        return max(shares, default=0.0)

    def torpedoes_to_spare(self) -> int:
        """How many may be fired late in a won game, since each costs a point (§20.1)."""
        needs = (need for need in self._own if need.test in ("net-points", "lead"))
        margins = [victory.measure(self._view, self._side, n) - n.at_least for n in needs]
        winning = self.turns_left < _LAST_TURNS and max(margins, default=-1) >= 0
        return max(margins) if winning else _PLENTY

    def tubes_to_keep(self, ship: ShipView) -> int:
        needs = (need for need in self._own if need.test == "loaded" and ship.name in need.ships)
        return max((need.at_least for need in needs), default=0)

    def way_out(self, name: str | None = None) -> Edge | None:
        """The edge by which a ship, or any ship of the side, has to leave."""
        needs = (need for need in self._own if need.test == "exited")
        if any(name is None or name in need.ships for need in needs):
            return next(
                (w.edge for w in self._view.terms.board.exits if w.side == self._side), None
            )
        return None

    @cached_property
    def enemy_ships(self) -> list[ShipView]:
        return self._view.afloat(other_side(self._side))

    def enemy(self) -> "Stakes":
        return Stakes(self._view, other_side(self._side))


def to_edge(view: View, edge: Edge, at: Hex) -> float:
    """How many hexes a bow has still to go to be over an edge."""
    area = view.terms.board.area
    if edge in ("6", "3"):
        rows = at.row - area.north if edge == "6" else area.south - at.row
        return rows + 1 + (at.y % 2 - 0.5) * (0.5 if edge == "6" else -0.5)
    return (area.east - at.c if edge == "1-2" else at.c - area.west) + 1
