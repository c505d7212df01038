"""Where each attack falls: how far from which boat, and whose weapons they are in words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import attacks
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, Weapon
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.articles import as_sources
from ui.games.submarino.words.report.ranges import hexes
from ui.words.language import _, ngettext


class Gap(NamedTuple):
    """The `hexes` between a `ship`, or her weapons, and the nearest `enemy` in sight."""

    hexes: int
    ship: str
    enemy: str


class Attack(NamedTuple):
    """An escort's counters, nearest first. The gap has no enemy if no boat is in sight."""

    gap: Gap
    markers: Sequence[Marker]

    @property
    def silent(self) -> bool:
        """Whether they are all hedgehogs, which explode only if they strike."""
        return all(marker.weapon == "hedgehog" for marker in self.markers)

    @property
    def number(self) -> int:
        return number_of(self.markers)

    @property
    def weapons(self) -> str:
        return weapons_of([self.gap.ship], self.markers[0].weapon, self.number)


def number_of(markers: Sequence[Marker]) -> int:
    """The number with which a verb must agree. The counter of a thrown weapon is several bombs."""
    return sum(1 if marker.weapon in DEPTH_CHARGES else 2 for marker in markers)


def markers_of(laid: Iterable[attacks.WeaponsLaid]) -> list[Marker]:
    return [Marker(e.weapon, e.ship, e.at, e.depth) for e in laid for _each in range(e.count)]


def attacks_on(boats: Mapping[str, Pose], markers: Sequence[Marker]) -> list[Attack]:
    """Each escort's attack, with the nearest to one of some boats first."""

    def gap(marker: Marker) -> Gap:
        gaps = (Gap(pose.range_from(marker.at), marker.ship, boat) for boat, pose in boats.items())
        return min(gaps, default=Gap(0, marker.ship, ""))

    hers: dict[str, list[Marker]] = {}
    for marker in sorted(markers, key=lambda each: (gap(each), each.weapon == "hedgehog")):
        hers.setdefault(marker.ship, []).append(marker)
    return [Attack(gap(each[0]), each) for each in hers.values()]


def weapons_of(escorts: Sequence[str], weapon: Weapon, number: int) -> str:
    """Some escorts' weapons, as the subject of a sentence."""
    if not escorts:
        return _("Depth charges")
    if len(escorts) > 1:
        text = _("Bombs {from_ships}") if weapon == "hedgehog" else _("Charges {from_ships}")
        return text.format(from_ships=as_sources(escorts))
    if number == 1:
        text = _("{ship}'s K-gun charge") if weapon == "kgun" else _("{ship}'s depth charge")
        return text.format(ship=ship_name(escorts[0]))
    thrown = {"hedgehog": _("{ship}'s hedgehog bombs"), "squid": _("{ship}'s squid bombs")}
    return thrown.get(weapon, _("{ship}'s depth charges")).format(ship=ship_name(escorts[0]))


def fall_of(attack: Attack) -> str:
    """Where an attack fell."""
    (gap, _escort, boat), n = attack.gap, attack.number
    if not boat:
        text = ngettext(
            "{weapons} falls with no submarine in sight.",
            "{weapons} fall with no submarine in sight.",
            n,
        )
    elif gap:
        text = ngettext(
            "{weapons} misses {ship} by {distance}.", "{weapons} miss {ship} by {distance}.", n
        )
    else:
        text = ngettext("{weapons} falls on {ship}.", "{weapons} fall on {ship}.", n)
    return text.format(weapons=attack.weapons, ship=ship_name(boat), distance=hexes(gap))
