"""What an escort's attack may do to a boat: its odds and its warnings, from one reckoning."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from engine.core.adding import add_up
from engine.core.errors import Refusal
from engine.games.submarino.aids import whereabouts
from engine.games.submarino.aids.estimate import estimate
from engine.games.submarino.aids.odds import asw_hits
from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.model.views import ContactView, ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, DEPTH_STEP, Weapon
from engine.games.submarino.rules import asw, search
from engine.games.submarino.rules.advanced import throwers

CHARGE_REACH = 50  # §16.3.8: in feet, above and below its setting.


def band_of(setting: int) -> range:
    """The depths at which a charge with some setting can harm a boat."""
    return range(max(DEPTH_STEP, setting - CHARGE_REACH), setting + CHARGE_REACH + 1, DEPTH_STEP)


def band_settings(settings: range) -> range:
    """Those of some settings whose bands follow one another down from the surface."""
    return range(DEPTH_STEP + CHARGE_REACH, settings.stop, 2 * CHARGE_REACH + DEPTH_STEP)


class Quarry(NamedTuple):
    """The boat that an attack is meant for. One that has never been found has no name."""

    name: str
    card: Card
    places: dict[Pose, float]  # Where she may end her move. It is empty while she is hidden.
    spared: bool = False  # §15.9
    surfaced: bool = False
    held: tuple[Hex, ...] = ()  # §42.2: where a throw goes off over her before she moves.

    def fears(self, weapon: Weapon) -> bool:
        return weapon == "hedgehog" or not self.spared


class Outlook(NamedTuple):
    """The estimated chance that a boat ends under a counter that can harm her, and that it does.

    `under` is None for a hidden boat. `harm` takes her to be at any depth in `depths`.
    """

    quarry: Quarry
    under: float | None
    harm: float
    depths: tuple[int, ...]
    early: bool  # §42.2
    warnings: list[Refusal]


def across(hexes: Iterable[Hex]) -> dict[Pose, float]:
    """Every way that a boat can lie with her bow or her stern in one of some hexes."""
    poses = (Pose(bow, way) for at in hexes for way in HEADINGS for bow in (at, at.step(way)))
    return dict.fromkeys(poses, 1.0)


def _spared(view: View, name: str) -> bool:
    return any(c.ship == name and c.attacked_turn == view.turn - 1 for c in view.contacts)


def seen(view: View, events: Sequence[Event], boat: ShipView) -> Quarry:
    held = throwers.in_play(view) and boat.name in search.homing_targets(view)
    return Quarry(
        boat.name,
        boat.card,
        estimate(view, events, boat).places,
        _spared(view, boat.name),
        boat.surfaced,
        boat.pose.hexes if held and not boat.surfaced else (),
    )


def _stranger(view: View) -> Quarry:
    """A boat of which nothing is known, taken to have the middling defence of all the classes."""
    cards = (card for card in view.charts.classes.values() if card.role == "submarine")
    ranked = sorted(cards, key=lambda card: card.defence)
    return Quarry("", ranked[len(ranked) // 2], {})


def quarry_at(view: View, events: Sequence[Event], hexes: Sequence[Hex]) -> Quarry:
    """The boat that is likeliest to be in some hexes: a seen one, a lost one, or a stranger."""

    def distance(boat: ShipView | ContactView) -> int:
        return min(map(boat.pose.range_from, hexes))

    def chance(quarry: Quarry) -> float:
        thrown = not set(quarry.held).isdisjoint(hexes)
        return thrown + whereabouts.chance_under(quarry.places, hexes)

    in_sight = [seen(view, events, boat) for boat in sorted(view.afloat("submarine"), key=distance)]
    best = max(in_sight, key=chance, default=None)
    if best and (chance(best) or not view.figures.hidden_boats):
        return best
    lost = (c for c in view.enemy_contacts() if not c.on_board and c.side == "submarine")
    near = [c for c in lost if distance(c) <= whereabouts.spread_of(view, c)]
    if contact := min(near, key=distance, default=None):
        return Quarry(contact.ship, contact.card, {}, _spared(view, contact.ship))
    return _stranger(view)


def _attacks(view: View, shots: Iterable[Shot]) -> list[tuple[Shot, Hex, int]]:
    """Each roll of some shots, with its hex and its number of counters (§16.4.3)."""
    found = []
    for shot in shots:
        if shot.weapon in view.figures.set_weapons:
            found += [(shot, at, 1) for at in shot.hexes]
        else:
            found += [(shot, at, count) for at, count in Counter(shot.hexes).items()]
    return found


def reckon(
    view: View,
    events: Sequence[Event],
    order: MoveEscort,
    setting: int,
    mark: Hex | None = None,
    known: tuple[int, ...] = (),
) -> Outlook | None:
    """The outlook for an order's attack, if it has one.

    The boat is taken to have one of the `known` depths. With none, she is in reach of the attack's
    settings, or else of `setting`. A hidden boat is taken to lie across the `mark`.
    """
    ship, shots = view.ships[order.ship], order.shots
    laid = [at for shot in shots for at in shot.hexes]
    if not laid:
        return None
    marked = [mark] if mark and mark in laid else laid
    quarry = quarry_at(view, events, marked)
    settings = {asw.setting_of(view.figures, shot) for shot in shots} - {0} or {setting}
    depths = known or tuple(sorted({depth for each in settings for depth in band_of(each)}))

    warnings = []
    live = [shot for shot in shots if quarry.fears(shot.weapon)]
    if len(live) < len(shots):
        warnings.append(Refusal("will-be-immune", "15.9", ship.name, {"other": quarry.name}))
    if quarry.surfaced:
        warnings.append(Refusal("will-be-surfaced", "15.3", ship.name, {"other": quarry.name}))
    course = asw.course_of(ship.name, ship.pose, steps_of(order.move), True)
    void = ship.name in asw.voided_attacks(view.courses, view.markers, course, shots)
    if void or (quarry.surfaced and view.terms.solo):  # A boat that dice move never dives.
        live = []

    # For each roll, its chance of doing no harm at each depth. None is wherever she ends.
    misses: dict[Hex | None, list[list[float]]] = defaultdict(list)
    for shot, at, count in _attacks(view, live):
        results = (asw_hits(view, ship, shot, quarry.card, depth, count) for depth in depths)
        early = shot.weapon not in DEPTH_CHARGES and at in quarry.held
        misses[None if early else at].append([each.count(0) / len(each) for each in results])
    under = harmed = 0.0
    for pose, chance in (quarry.places or across(marked)).items():
        if rolls := [roll for at in (None, *pose.hexes) for roll in misses.get(at, ())]:
            under += chance
            harmed += chance * (1 - add_up(map(prod, zip(*rolls, strict=True))) / len(depths))
    harm = harmed / under if under else 0.0
    return Outlook(quarry, under if quarry.places else None, harm, depths, None in misses, warnings)
