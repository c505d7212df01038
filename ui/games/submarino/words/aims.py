"""Victory conditions as orders: what a side must do, and what it must prevent.

Each phrase begins with a bare verb, so that it can stand alone or follow "must" or "failed to".
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.games.submarino.model.scenario import Goal, Need, ShipEntry
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import Side, other_side
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.words.names import listed, ship_name, the_ships
from ui.words.language import N_, _

Fleet = Mapping[tuple[Side, str], frozenset[str]]  # The known ships of each side and kind.
_MOST_NAMED = 2  # More ships than this are called by their kind, if they are all of that kind.


class _Group(NamedTuple):
    """How to speak of one, some or all of a group of ships, and of damage done to it."""

    one: str
    some: str
    every: str
    damage: str


_KINDS: dict[str, _Group] = {
    "submarine": _Group(
        N_("a submarine"),
        N_("{count} submarines"),
        N_("every submarine"),
        N_("do {count} damage to the submarines"),
    ),
    "escort": _Group(
        N_("an escort"),
        N_("{count} escorts"),
        N_("every escort"),
        N_("do {count} damage to the escorts"),
    ),
    "merchant": _Group(
        N_("a merchant"),
        N_("{count} merchants"),
        N_("every merchant"),
        N_("do {count} damage to the merchants"),
    ),
    "tanker": _Group(
        N_("a tanker"),
        N_("{count} tankers"),
        N_("every tanker"),
        N_("do {count} damage to the tankers"),
    ),
    "capital": _Group(
        N_("a capital ship"),
        N_("{count} capital ships"),
        N_("every capital ship"),
        N_("do {count} damage to the capital ships"),
    ),
}
_YOURS = _Group(
    N_("one of your ships"),
    N_("{count} of your ships"),
    N_("all your ships"),
    N_("do {count} damage to your ships"),
)
_THEIRS = _Group(N_("one of their ships"), N_("{count} of their ships"), N_("all their ships"), "")
_ENEMY = _Group(
    N_("an enemy ship"),
    N_("{count} enemy ships"),
    N_("every enemy ship"),
    N_("do {count} damage to enemy ships"),
)
_DEEDS = {
    "sunk": N_("sink {ships}"),
    "afloat": N_("keep {ships} afloat"),
    "exited": N_("get {ships} to the exit"),
    "loaded": N_("keep {count} tubes loaded in {ships}"),
    "points": N_("score {count} points"),
    "net-points": N_("score {count} points (each torpedo costs one)"),
    "lead": N_("finish {count} points ahead"),
}


def fleet_of(ships: Iterable[ShipEntry | ShipView]) -> Fleet:
    fleet: dict[tuple[Side, str], frozenset[str]] = {}
    for ship in ships:
        for kind in (ship.card.role, *["tanker"] * (hull_of(ship.card) == "tanker")):
            fleet[ship.side, kind] = fleet.get((ship.side, kind), frozenset()) | {ship.name}
    return fleet


def fleet_in(view: View) -> Fleet:
    return fleet_of([*view.ships.values(), *(each.entry for each in view.arrivals.values())])


def either(choices: Sequence[str]) -> str:
    if len(choices) < 2:
        return "".join(choices)
    return _("{first} or {last}").format(first=", ".join(choices[:-1]), last=choices[-1])


def _leaves_loaded(needs: Sequence[Need]) -> bool:
    """Whether the needs are that one boat gets away with torpedoes in her tubes."""
    same = len({need.ships for need in needs}) == len(needs[0].ships) == 1 if needs else False
    return same and sorted(need.test for need in needs) == ["exited", "loaded"]


def _loaded(text: str, needs: Sequence[Need]) -> str:
    tubes = next(need for need in needs if need.test == "loaded")
    return text.format(ships=the_ships(tubes.ships)[0], count=tubes.at_least)


class Aims(NamedTuple):
    """Words the goals of the `winner` for the side that is `me`, or else for an onlooker."""

    winner: Side
    me: Side | None
    fleet: Fleet

    def ways(self, goals: Sequence[Goal]) -> str:
        """Some ways to win as one phrase. What several of them share is said once."""
        alike: dict[object, list[Goal]] = {}
        for goal in goals:
            alike.setdefault(goal.needs[1:] or goal, []).append(goal)
        *first, last = map(self._way, alike.values())
        return _("{first}, or {last}").format(first="; ".join(first), last=last) if first else last

    def denial(self, goal: Goal) -> str:
        """What the other side must do to keep the winner from a goal."""
        if _leaves_loaded(goal.needs):
            text = _("stop {ships} from escaping with {count} of her tubes loaded")
            return _loaded(text, goal.needs)
        return either([*dict.fromkeys(self._denial(need, goal.at_once) for need in goal.needs)])

    def _way(self, goals: Sequence[Goal]) -> str:
        """Goals that differ only in their first need."""
        needs = goals[0].needs
        if len(goals) > 1:
            choice = self._choice([goal.needs[0] for goal in goals])
            return listed([*map(self._deed, needs[1:]), choice])
        if _leaves_loaded(needs):
            return _loaded(_("get {ships} to the exit with {count} tubes loaded"), needs)
        tests = {need.test for need in needs}
        if len(tests) == 1 and tests <= {"sunk", "afloat", "exited"}:
            return _(_DEEDS[tests.pop()]).format(ships=listed([*map(self._ships, needs)]))
        return listed([*map(self._deed, needs)])

    def _choice(self, needs: Sequence[Need]) -> str:
        if any(need.test != "damage" or len(need.ships) != 1 for need in needs):
            return _("either {choices}").format(choices=either([*map(self._deed, needs)]))
        more = _("{count} to {ship}")
        rest = (more.format(count=n.at_least, ship=ship_name(n.ships[0])) for n in needs[1:])
        return either([self._deed(needs[0]), *rest])

    def _group(self, need: Need) -> _Group | None:
        """What to call a need's ships, unless they must be named."""
        prey = need.test in ("sunk", "damage")
        if need.whole_side and len(need.ships) > 1:
            if self.me and prey != (self.me == self.winner):
                return _YOURS
            if not prey:
                return _THEIRS
            return _KINDS["submarine"] if self.winner == "escort" else _ENEMY
        kinds = (kind for (_side, kind), names in self.fleet.items() if names == {*need.ships})
        return next((_KINDS[kind] for kind in kinds if len(need.ships) > _MOST_NAMED), None)

    def _ships(self, need: Need) -> str:
        """As many of a need's ships as it asks for."""
        count = need.at_least
        every = need.test == "loaded" or count == len(need.ships)
        if group := self._group(need):
            text = group.every if every else group.one if count == 1 else group.some
            return _(text).format(count=count)
        if every or count == 1:
            return listed(the_ships(need.ships)) if every else either(the_ships(need.ships))
        return _("any {count} of {ships}").format(count=count, ships=listed(the_ships(need.ships)))

    def _deed(self, need: Need) -> str:
        if need.test != "damage":
            text = _(_DEEDS[need.test])
            if need.test == "loaded" and len(need.ships) > 1:
                text = _("keep {count} tubes loaded between {ships}")
            return text.format(count=need.at_least, ships=self._ships(need))
        if group := self._group(need):
            return _(group.damage).format(count=need.at_least)
        if len(need.ships) == 1:
            text = _("do {count} damage to {ship}")
            return text.format(count=need.at_least, ship=ship_name(need.ships[0]))
        text = _("do {count} damage in all to {ships}")
        return text.format(count=need.at_least, ships=listed(the_ships(need.ships)))

    def _denial(self, need: Need, at_once: bool) -> str:
        count, total = need.at_least, len(need.ships)
        match need.test:
            case "sunk" | "afloat" if 1 <= count <= total:
                if need.test == "sunk" and need.whole_side and 1 < count < total:
                    return _("lose fewer than {count} ships").format(count=count)
                opposite = Need(
                    "afloat" if need.test == "sunk" else "sunk",
                    total - count + 1,
                    need.ships,
                    need.whole_side,
                )
                return self._replace(winner=other_side(self.winner))._deed(opposite)
            case "exited" if total == 1:
                return _("stop {ships} from escaping").format(ships=the_ships(need.ships)[0])
            case "exited" if need.whole_side and count == 1:
                text = _("let no enemy ship escape")
            case "damage" if need.whole_side:
                text = _("take less than {count} damage")
            case "points" | "net-points":
                text = _("hold the enemy under {count} points")
            case "lead" if at_once:
                text = _("avoid falling {count} points behind")
            case "lead":
                text = _("be less than {count} points behind at the end")
            case _:
                return _("do not let the enemy {deed}").format(deed=self._deed(need))
        return text.format(count=count)
