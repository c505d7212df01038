"""Where a ship may start: formations (§20.2), escorts (§20.3) and submarines (§20.4)."""

from collections import Counter
from collections.abc import Sequence

from engine.board.codes import parse_hex
from engine.board.hexes import HEADINGS, Hex
from engine.board.poses import Pose
from engine.board.sea import Area
from engine.model.charts import Charts
from engine.model.orders import Deploy, IllegalOrder, Placement
from engine.model.scenario import ShipEntry, Zone
from engine.model.terms import DEPTH_STEP
from engine.model.views import Arrival, View

COMPASSES = ("I", "II", "III", "IV", "V", "VI")
COLUMN_SPACING = 8  # §20.2.4
RANK_SPACING = 7  # §20.2.3: five empty hexes between a stern and the next bow.
FORMATION_HEADING = 6


def compass_hex(charts: Charts, number: int) -> Hex:
    return parse_hex(charts.tables["compasses"].text(COMPASSES[number - 1]))


def formation_slots(charts: Charts, formation: int, ships: int | None = None) -> list[Pose]:
    """Rank by rank from the left. Too few ships leave the rear rank empty from its corners in."""
    table = charts.tables["formations"]
    lead = parse_hex(table.text(formation, "lead hex"))
    columns, ranks = table.number(formation, "columns"), table.number(formation, "ranks")
    places = [(rank, column) for rank in range(ranks) for column in range(columns)]
    kept = sorted(places, key=lambda place: (place[0], abs(2 * place[1] - columns + 1)))[:ships]
    return [
        Pose(
            Hex.at(lead.c + COLUMN_SPACING * column, lead.row + RANK_SPACING * rank),
            FORMATION_HEADING,
        )
        for rank, column in sorted(kept)
    ]


def in_formation(arrival: Arrival) -> bool:
    return arrival.in_convoy and arrival.entry.bow is None


def convoy_slots(view: View) -> list[Pose]:
    ships = sum(in_formation(arrival) for arrival in view.arrivals.values())
    return (
        formation_slots(view.charts, view.convoy.formation, ships) if ships and view.convoy else []
    )


def convoy_poses(view: View) -> list[Pose]:
    """Of its ships, placed or not."""
    return convoy_slots(view) + [ship.pose for ship in view.ships.values() if ship.in_convoy]


def convoy_box(view: View) -> Area | None:
    """§20.3.2: the rectangle round the convoy."""
    poses = convoy_poses(view)
    return Area.around([at for pose in poses for at in pose.hexes]) if poses else None


def zones_of(view: View, entry: ShipEntry) -> list[Zone]:
    return [zone for zone in view.terms.zones if zone.name in entry.zones]


def zones_with_room(view: View, entry: ShipEntry, others: Sequence[Placement]) -> list[Zone]:
    taken: Counter[str] = Counter()
    for other in others:
        zones = zones_of(view, view.arrivals[other.ship].entry)
        taken.update([zone.name for zone in zones if zone.covers(other.pose.bow)][:1])
    return [z for z in zones_of(view, entry) if not z.holds or taken[z.name] < z.holds]


class Berth:
    """The poses open to one arriving ship, given the others that its side is placing."""

    def __init__(self, view: View, name: str, others: Sequence[Placement] = ()) -> None:
        self._view = view
        self._arrival = view.arrivals[name]
        self._entry = self._arrival.entry
        others = [other for other in others if other.ship != name]
        self._zones = zones_with_room(view, self._entry, others)
        self._slots = convoy_slots(view) if in_formation(self._arrival) else []
        self._box = convoy_box(view)
        self._taken = {at for other in others if not other.depth for at in other.pose.hexes}
        self._taken |= {
            at for s in view.ships.values() if s.in_play and s.surfaced for at in s.pose.hexes
        }
        self._enemies: list[Pose] = []
        self._clearance = 0
        if self._arrival.compass and not self._entry.zones and not self._entry.bow:
            self._keep_clear()

    def _keep_clear(self) -> None:
        """§20.4.2: over seven hexes from every enemy ship, or else as far as the zone allows."""
        view = self._view
        centre, figures = compass_hex(view.charts, self._arrival.compass), view.figures
        if not view.terms.board.area.holds(centre):  # A cut-down board may leave a compass out.
            centre = min(view.terms.board.area.hexes(), key=centre.distance)
        self._zones = [Zone("", centre, figures.compass_radius)]
        reach = figures.compass_radius + figures.deploy_clearance + 2
        self._enemies = [
            s.pose for s in view.afloat("escort") if s.pose.range_from(centre) <= reach
        ]
        for bow in self.bows():
            for pose in self._facings(bow):
                self._clearance = max(self._clearance, self._distance(pose))
                if self._clearance > figures.deploy_clearance:
                    return

    def _distance(self, pose: Pose) -> int:
        enough = self._view.figures.deploy_clearance + 1
        return min([enough, *(enemy.range_to(pose) for enemy in self._enemies)])

    def _facings(self, bow: Hex) -> list[Pose]:
        fixed = self._entry.heading
        return [Pose(bow, heading) for heading in ((fixed,) if fixed else HEADINGS)]

    def bows(self) -> list[Hex]:
        """Every hex worth trying. Some may have no legal heading."""
        area = self._view.terms.board.area
        if self._entry.bow:
            return [self._entry.bow]
        if self._slots:
            return [slot.bow for slot in self._slots]
        if self._entry.zones or self._arrival.compass:
            return [at for zone in self._zones for at in zone.hexes() if area.holds(at)]
        return list(area.hexes())

    def poses_at(self, bow: Hex, depth: int = 0) -> list[Pose]:
        return [pose for pose in self._facings(bow) if not self.objection(pose, depth)]

    def first_pose_at(self, bow: Hex, depth: int = 0) -> Pose | None:
        return next((pose for pose in self._facings(bow) if not self.objection(pose, depth)), None)

    def objection(self, pose: Pose, depth: int = 0) -> tuple[str, str] | None:
        """The kind of refusal and its rule, or None if the pose is legal."""
        entry = self._entry
        if entry.bow not in (None, pose.bow) or pose not in self._facings(pose.bow):
            return "fixed-place", "3.6"
        if not depth and not self._taken.isdisjoint(pose.hexes):
            return "place-taken", "10.7"
        if entry.bow:
            return None
        if self._slots:
            return None if pose in self._slots else ("out-of-formation", "20.2.6")
        if not self._view.terms.board.area.holds(pose.bow):
            return "off-the-board", "20.3.2"
        if entry.zones or self._arrival.compass:
            if not any(zone.covers(pose.bow) for zone in self._zones):
                return "out-of-zone", "3.6" if entry.zones else "20.4.2"
            return ("too-close", "20.4.2") if self._distance(pose) < self._clearance else None
        inside = self._box is not None and any(self._box.holds(at) for at in pose.hexes)
        return ("inside-convoy", "20.3.2") if inside else None


def start_depths(entry: ShipEntry) -> range:
    if entry.depth is not None:
        return range(entry.depth, entry.depth + 1)
    return range(0, entry.card.safe_depth + 1, DEPTH_STEP)


def loaded_tubes(entry: ShipEntry) -> tuple[int, int]:
    return entry.loaded or (entry.card.bow_tubes, entry.card.stern_tubes)


def torpedoes_carried(entry: ShipEntry) -> int:
    room = sum(loaded_tubes(entry)) + entry.card.bow_reloads + entry.card.stern_reloads
    return room if entry.carried is None else min(room, entry.carried)


def fixed_slots(entry: ShipEntry) -> set[int]:
    """§41.2: the places in her load that take only her stern tubes' one type."""
    (bow, stern), slots = loaded_tubes(entry), range(torpedoes_carried(entry))
    astern = {*slots[bow : bow + stern], *slots[bow + stern + entry.card.bow_reloads :]}
    return astern if entry.stern_torpedo else set()


def full_load(entry: ShipEntry, chosen: Sequence[str]) -> tuple[str, ...]:
    """Bow tubes first and stern reloads last, from one type for them all or one for each."""
    load = (
        chosen if len(chosen) > 1 else [*(chosen or entry.torpedoes[:1])] * torpedoes_carried(entry)
    )
    fixed = fixed_slots(entry)
    return tuple(entry.stern_torpedo if n in fixed else kind for n, kind in enumerate(load))


def check_placement(view: View, placement: Placement, others: Sequence[Placement] = ()) -> None:
    name = placement.ship
    if name not in view.arrivals:
        raise IllegalOrder("not-arriving", "3.6", name)
    entry = view.arrivals[name].entry
    if placement.depth not in start_depths(entry):
        allowed = start_depths(entry)
        raise IllegalOrder("start-depth", "9.2", name, least=allowed[0], most=allowed[-1])
    if objection := Berth(view, name, others).objection(placement.pose, placement.depth):
        raise IllegalOrder(*objection, name)
    fixed = fixed_slots(entry) if len(placement.torpedoes) > 1 else set()
    if any(n in fixed and k != entry.stern_torpedo for n, k in enumerate(placement.torpedoes)):
        raise IllegalOrder("stern-type", "41.2", name, type=entry.stern_torpedo)
    if any(n not in fixed and k not in entry.torpedoes for n, k in enumerate(placement.torpedoes)):
        raise IllegalOrder("torpedo-type", "4.4.11", name, types=", ".join(entry.torpedoes))
    if len(placement.torpedoes) > 1 and not entry.mixed_load:
        raise IllegalOrder("mixed-load", "14.5", name)
    if len(placement.torpedoes) not in (0, 1, torpedoes_carried(entry)):
        raise IllegalOrder("load-count", "4.4.11", name, count=torpedoes_carried(entry))


def check_deployment(view: View, order: Deploy) -> None:
    due = view.decision.ships if view.decision else ()
    placed: set[str] = set()
    for number, placement in enumerate(order.placements):
        if placement.ship in placed or placement.ship not in due:
            raise IllegalOrder("not-arriving", "3.6", placement.ship)
        check_placement(view, placement, order.placements[:number])
        placed.add(placement.ship)
    for name in due:
        if name not in placed:
            raise IllegalOrder("not-placed", "3.6", name)
