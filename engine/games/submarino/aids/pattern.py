"""The best pattern that an escort can lay along one run, over where a boat is thought to be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from engine.core.adding import add_up
from engine.games.submarino.aids import outlook, whereabouts
from engine.games.submarino.aids.odds import asw_hits
from engine.games.submarino.aids.outlook import Quarry
from engine.games.submarino.aids.ways import Way
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import Shot
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, HITS_PER_POINT, Weapon
from engine.games.submarino.rules import asw
from engine.games.submarino.rules.advanced import stores

_TRUST = (1.0, 0.15, 0.02)  # The weight of a place, by its hexes from the mark.
_MOST_SHARE = 0.6  # No one counter is trusted to take more of a boat.


Points = dict[Hex, list[int]]  # The hexes that a weapon can reach, each from which steps.


class _Belief:
    """Where the boat is thought to be, less what the counters laid so far would do to her."""

    def __init__(self, places: dict[Pose, float]) -> None:
        self._left = dict(places)
        self._under: dict[Hex, list[Pose]] = defaultdict(list)
        for pose in places:
            for at in pose.hexes:
                self._under[at].append(pose)

    def chance(self, at: Hex) -> float:
        return add_up([self._left[pose] for pose in self._under.get(at, ())])

    def strike(self, at: Hex, share: float) -> float:
        """Count a counter in a hex, and return what it adds."""
        gain = share * self.chance(at)
        for pose in self._under.get(at, ()):
            self._left[pose] *= 1 - share
        return gain


def _believed(view: View, quarry: Quarry, mark: Hex | None) -> dict[Pose, float]:
    """The boat's places. A mark is the player's own guess, so it overrules the estimate."""
    if mark is None:
        return quarry.places
    places = quarry.places and whereabouts.after_move(view, view.ships[quarry.name])
    if not whereabouts.chance_under(places, [mark]):
        places = outlook.across(mark.within(1))
    near = ((pose, chance, pose.range_from(mark)) for pose, chance in places.items())
    weights = {pose: chance * _TRUST[hexes] for pose, chance, hexes in near if hexes < len(_TRUST)}
    total = add_up(weights.values())
    return {pose: weight / total for pose, weight in weights.items()}


class Pattern:
    """Lays an escort's counters along a run, each where it adds most."""

    def __init__(
        self,
        view: View,
        ship: ShipView,
        weapons: list[Weapon],
        quarry: Quarry,
        setting: int,
        mark: Hex | None,
    ) -> None:
        self._view, self._ship, self._quarry, self._mark = view, ship, quarry, mark
        self._places = _believed(view, quarry, mark)
        self._cover = whereabouts.by_hex(self._places)
        self._depths = {weapon: nearest_setting(view, ship, weapon, setting) for weapon in weapons}
        shares = {w: self._share(w, setting) for w in weapons if quarry.fears(w)}
        self.shares = {w: shares[w] for w in sorted(shares, key=lambda w: -shares[w]) if shares[w]}

    def _share(self, weapon: Weapon, setting: int) -> float:
        """The share of the boat's strength that one counter in her hex takes, on average."""
        card, shot = self._quarry.card, Shot(weapon, (), 0, self._depths[weapon])
        band = outlook.band_of(setting)
        hits = [n for depth in band for n in asw_hits(self._view, self._ship, shot, card, depth)]
        return min(_MOST_SHARE, add_up(hits) / len(hits) / (card.strength * HITS_PER_POINT))

    def _early(self, weapon: Weapon, at: Hex) -> bool:
        return weapon not in DEPTH_CHARGES and at in self._quarry.held

    def promise(self, weapon: Weapon, field: Iterable[Hex]) -> float:
        """A quick guess at what a weapon would do, if it could reach some hexes."""
        best = max((self._early(weapon, at) or self._cover.get(at, 0.0) for at in field), default=0)
        return best * self.shares[weapon] * asw.capacity(self._view, self._ship, weapon)

    def _volleys(
        self, way: Way, weapon: Weapon, points: Points
    ) -> Iterator[tuple[dict[Hex, int], int]]:
        """The counters that are aimed together: where they may land, and after which step."""
        view, ship = self._view, self._ship
        groups: dict[str | int, dict[Hex, int]] = defaultdict(dict)
        for at, afters in points.items():
            for after in afters if at in self._cover or self._early(weapon, at) else ():
                pose = way.track[after].shifted(ship.pose.bow)
                side = asw.kgun_side(view.charts, pose, at) if weapon == "kgun" else ""
                groups[after if weapon == "squid" else side].setdefault(at, after)
        volleys = [*groups.values()]
        if weapon == "squid" and volleys:  # §15.6.4: its counters leave together.
            volleys = [max(volleys, key=self._squid_worth)]
        count = ship.card.kguns if weapon == "kgun" else asw.capacity(view, ship, weapon)
        return ((volley, count) for volley in volleys)

    def _squid_worth(self, points: dict[Hex, int]) -> tuple[bool, float]:
        chances = sorted(self._early("squid", at) or self._cover[at] for at in points)
        return self._mark in points, add_up(chances[-self._view.figures.squid_counters :])

    def lay(self, way: Way, reach: dict[Weapon, Points]) -> tuple[float, tuple[Shot, ...]]:
        """The worth of a run, and its shots."""
        belief, worth, shots = _Belief(self._places), 0.0, list[Shot]()
        volleys = [(w, *volley) for w in self.shares for volley in self._volleys(way, w, reach[w])]
        owed = self._mark
        # The mark is served first, lest her stock run out. A charge is the cheapest way to.
        volleys.sort(key=lambda v: (owed not in v[1], v[0] not in DEPTH_CHARGES))
        for weapon, points, count in volleys:
            share, hexes = self.shares[weapon], list[Hex]()
            for _ in range(self._in_stock(shots, weapon, count)):
                at = max(points, key=lambda at: self._early(weapon, at) or belief.chance(at))
                if owed and owed in points:
                    at, owed = owed, None
                worth += share if self._early(weapon, at) else belief.strike(at, share)
                hexes.append(at)
            groups = [tuple(hexes)] if weapon == "squid" else _stacks(hexes)
            shots += [Shot(weapon, g, points[g[0]], self._depths[weapon]) for g in groups if g]
        return 0.0 if owed else worth, tuple(sorted(shots, key=lambda s: s.after))

    def _in_stock(self, shots: list[Shot], weapon: Weapon, count: int) -> int:
        wanted = Shot(weapon, (self._ship.pose.bow,) * count, 0)
        more = stores.affordable(self._ship, [*shots, wanted])[len(shots) :]
        return len(more[0].hexes) if more else 0


def _stacks(hexes: list[Hex]) -> list[tuple[Hex, ...]]:
    return [(at,) * count for at, count in Counter(hexes).items()]


def nearest_setting(view: View, ship: ShipView, weapon: Weapon, depth: int) -> int:
    """The nearest that a weapon can be set to a depth, or 0 if it takes no setting."""
    deepest = asw.settings(view, ship, weapon)[-1]
    return min(depth, deepest) if weapon in view.figures.set_weapons else 0
