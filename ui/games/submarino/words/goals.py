"""What a viewer is playing for, and how far it has got, as far as that viewer knows."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.games.submarino.model.scenario import Goal, Need
from engine.games.submarino.model.state import NEVER
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import (
    SIDES,
    Role,
    Side,
    damage_points,
    knows,
    other_side,
)
from engine.games.submarino.rules.victory import measure
from ui.games.submarino.words.aims import Aims, fleet_in
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.victory import SIDE_NAMES, orders
from ui.words.language import N_, _, ngettext

_POINTS = ("points", "net-points", "lead")
_KINDS: dict[Role, str] = {
    "submarine": N_("boats"),
    "escort": N_("escorts"),
    "merchant": N_("merchants"),
    "capital": N_("capital ships"),
}
_MEANINGS = {
    "sunk": N_("A ship counts once she is known to be sunk."),
    "afloat": N_("A ship counts until she is known to be sunk."),
    "exited": N_("A ship counts once she has left the board by her side's marked edge."),
    "damage": N_("The points of damage that are known to have been done in this battle."),
    "loaded": N_("The tubes that are ready to fire. Only the boat's own side knows how many."),
    "points": N_("Victory points, won by sinking and damaging ships."),
    "net-points": N_("Victory points, less one for each torpedo fired."),
    "lead": N_("One side's victory points less the other's. Each torpedo fired gives one away."),
}

# A figure that has passed its mark, as the viewer's own and as the enemy's.
_PASSED = {
    "sunk": (N_("{figure} sunk, {count} needed"), N_("{figure} lost, {count} needed")),
    "exited": (N_("{figure} away, {count} needed"),) * 2,
    "damage": (N_("{figure} damage, {count} needed"),) * 2,
    "loaded": (N_("{figure} tubes loaded, {count} needed"),) * 2,
    "lead": (N_("{figure} ahead, {count} needed"), N_("Enemy: {figure} ahead, {count} needed")),
    **dict.fromkeys(
        ("points", "net-points"),
        (N_("{figure} points, {count} needed"), N_("Enemy: {figure} points, {count} needed")),
    ),
}


class Meter(NamedTuple):
    """One figure against its mark. `side` gains as it fills, and `steps` are worth drawing."""

    text: str
    share: float
    side: Side
    meaning: str
    steps: int = 0
    leaver: str = ""  # The one ship that has still to reach the exit, if that is the figure.
    short: str = ""  # The figure alone, for a place that has no room for the whole text.
    behind: bool = False  # Whether `side` trails on points, so that the figure is bad news for it.

    @property
    def favours(self) -> Side:
        return other_side(self.side) if self.behind else self.side


class Standing(NamedTuple):
    """The viewer's whole `aim`, the `nearest` part of it, and that part's meters."""

    aim: str
    nearest: str
    meters: list[Meter]
    ship: ShipView | None = None  # The one ship that it all turns on, if the viewer knows her.


def own_side(viewer: str) -> Side | None:
    return next((side for side in SIDES if side == viewer), None)


def scored(view: View) -> bool:
    """Whether victory points can decide the battle, or count toward its campaign."""
    victory = view.terms.victory
    counted = any(need.test in _POINTS for goal in victory.goals for need in goal.needs)
    return counted or victory.otherwise == "score" or view.terms.stage is not None


def standing(view: View, me: Side | None) -> Standing:
    """How the battle stands for a side, or for an onlooker."""
    victory = view.terms.victory
    ranked = sorted(victory.goals, key=lambda goal: -_nearness(view, goal))
    own = [goal for goal in ranked if me in (goal.winner, None)]
    fleet = fleet_in(view)
    if own:
        threats = [goal for goal in ranked if goal.winner != own[0].winner][:1]
        found = [meter for goal in (own[0], *threats) for meter in meters(view, goal, me)]
    else:
        found = [meter for goal in ranked for meter in meters(view, goal, me)]
    if not own and (not ranked or victory.otherwise == "score"):
        aim = nearest = _("Outscore the enemy") if me else _("The higher score wins")
    elif me:
        aim = ". ".join(orders(victory.goals, me, fleet))
        nearest = orders((own or ranked)[:1], me, fleet)[0]
    else:
        side = own[0].winner
        aim, nearest = (
            f"{_(SIDE_NAMES[side])}: {Aims(side, None, fleet).ways(goals)}"
            for goals in ([goal for goal in victory.goals if goal.winner == side], own[:1])
        )
    if victory.otherwise == "score" or view.terms.stage:
        found.insert(len(found) if own else 0, score_meter(view, me))
    elif len(found) == 1 and any(need.test == "lead" for need in ranked[0].needs):
        found.append(score_meter(view, me))
    named = {name for goal in (own or ranked)[:1] for need in goal.needs for name in need.ships}
    ship = view.ships.get(named.pop()) if len(named) == 1 else None
    return Standing(aim, nearest, [*dict.fromkeys(found)], ship)


def _nearness(view: View, goal: Goal) -> float:
    """How near a goal is to being met. Ships that are merely still afloat are no progress."""
    shares = [(need.test, _share(view, goal.winner, need)) for need in goal.needs]
    if any(test == "afloat" and share < 1 for test, share in shares):
        return -1
    return min((share for test, share in shares if test != "afloat"), default=0)


def lost_cause(view: View, goal: Goal) -> bool:
    """Whether a goal needs more ships away or afloat than are left."""
    return any(_too_few(view, need) for need in goal.needs)


def unmet(view: View, goal: Goal) -> Goal:
    """A goal with only the needs that fall short, or the whole goal if none does."""
    short = tuple(need for need in goal.needs if measure(view, goal.winner, need) < need.at_least)
    return replace(goal, needs=short or goal.needs)


def _too_few(view: View, need: Need) -> bool:
    sunk = sum(view.ships[name].fate == "sunk" for name in need.ships if name in view.ships)
    return need.test in ("exited", "afloat") and len(need.ships) - sunk < need.at_least


def _share(view: View, side: Side, need: Need) -> float:
    figure = measure(view, side, need)
    return 1 if figure >= need.at_least else max(0, figure) / max(1, need.at_least)


def _kind(view: View, need: Need) -> str:
    """What to call a need's ships, which tells one group of a side's from another."""
    roles = {view.ships[name].card.role if name in view.ships else None for name in need.ships}
    role = roles.pop() if len(roles) == 1 else None
    return _(_KINDS[role]) if role else _("ships")


def meters(view: View, goal: Goal, me: Side | None) -> list[Meter]:
    """A meter for each need of a goal that the viewer can measure. Set-up loads the tubes."""
    counted = view.phase != "set-up" and knows(view.viewer, goal.winner)
    known = (need for need in goal.needs if need.test != "loaded" or counted)
    return [_meter(view, goal.winner, need, me) for need in known]


def _meter(view: View, side: Side, need: Need, me: Side | None) -> Meter:
    ship = view.ships.get(need.ships[0]) if len(need.ships) == 1 else None
    if ship and need.test == "sunk" and ship.in_play and ship.fate != "sunk":
        # With one ship to sink, the damage done to her is the only progress there is.
        harm, strength = damage_points(ship.hits), ship.card.strength
        text = (
            _("{ship}: {figure} of {count} damage")
            if ship.damage_known
            else _("{ship}: {figure} of {count} damage known")
        ).format(ship=ship_name(ship.name), figure=harm, count=strength)
        meaning = _("She sinks when her damage reaches {count}.").format(count=strength)
        return Meter(text, min(1, harm / strength), side, meaning, strength)
    if need.test == "exited" and _too_few(view, need):
        text = _("{ship} sunk") if ship else _("Too few are left to escape")
        text = text.format(ship=ship_name(need.ships[0]))
        return Meter(text, 1, other_side(side), _(_MEANINGS["sunk"]))
    steps = 0 if need.test in _POINTS else need.at_least
    meaning = _(_MEANINGS[need.test])
    leaver = ship.name if ship and ship.in_play and need.test == "exited" else ""
    text, share = _progress(view, side, need, me), _share(view, side, need)
    behind = need.test == "lead" and measure(view, side, need) < 0
    return Meter(text, share, side, meaning, steps, leaver, behind=behind)


def _way_out(view: View, meter: Meter) -> tuple[int, int]:
    """The hexes that a meter's leaver has to go, and those across the board. Unseen, she has 0."""
    board = view.terms.board
    ship = view.ships.get(meter.leaver)
    edges = [way.edge for way in board.exits if way.side == meter.side]
    if not (ship and edges):
        return 0, 0
    (west, north, east, south), bow = board.area, ship.pose.bow
    ways = {
        "6": (bow.row - north, south - north),
        "3": (south - bow.row, south - north),
        "4-5": (bow.c - west, east - west),
        "1-2": (east - bow.c, east - west),
    }
    gap, whole = min(ways[edge] for edge in edges)
    return max(0, gap) + 1, whole + 1


def hexes_to_exit(view: View, meter: Meter) -> int:
    return _way_out(view, meter)[0]


def may_be_sunk(view: View, name: str) -> bool:
    """Whether the viewer saw an attack fall on a boat, and was not told what it did (§16.3.6)."""
    ship = view.ships.get(name)
    attacked = any(c.ship == name and c.attacked_turn != NEVER for c in view.contacts)
    return attacked and ship is not None and ship.in_play and not ship.damage_known


def with_distance(view: View, meter: Meter) -> Meter:
    """While a ship that must escape is in sight, her meter gives the way that she has to go."""
    hexes, whole = _way_out(view, meter)
    if not hexes:
        return meter
    text = ngettext("{ship}: {n} hex to the exit", "{ship}: {n} hexes to the exit", hexes)
    if may_be_sunk(view, meter.leaver):
        text = ngettext("If afloat: {n} hex to the exit", "If afloat: {n} hexes to the exit", hexes)
        doubt = _("She may already be sunk: her side can go on moving her as a false contact.")
        meter = meter._replace(meaning=doubt)
    share = max(0, 1 - hexes / whole)
    return meter._replace(
        text=text.format(ship=ship_name(meter.leaver), n=hexes), share=share, steps=0
    )


def _progress(view: View, side: Side, need: Need, me: Side | None) -> str:
    figure, single = measure(view, side, need), len(need.ships) == 1
    theirs = me == other_side(side)
    match need.test:
        case test if figure > need.at_least and test in _PASSED:
            text = _(_PASSED[test][theirs])
        case "sunk" | "afloat" if single:
            sunk = bool(figure) == (need.test == "sunk")
            text = _("{ship} sunk") if sunk else _("{ship} still afloat")
        case "sunk" if need.at_least == 1:
            text = _("{ships} lost: {figure}") if theirs else _("{ships} sunk: {figure} of 1")
        case "sunk":
            text = (
                _("{figure} of {count} {ships} lost")
                if theirs
                else _("{figure} of {count} {ships} sunk")
            )
        case "afloat":
            text = _("{figure} afloat, {count} needed")
        case "exited" if single:
            text = _("{ship} has escaped") if figure else _("{ship} has not escaped")
        case "exited":
            text = _("{figure} of {count} {ships} away")
        case "damage" if single:
            text = _("{figure} of {count} damage to {ship}")
        case "damage":
            text = (
                _("{figure} of {count} damage taken")
                if theirs
                else _("{figure} of {count} damage done")
            )
        case "loaded":
            text = _("{figure} of {count} tubes loaded")
        case "lead" if figure < 0 and me:
            text = _("You are {behind} ahead") if theirs else _("You are {behind} behind")
        case "lead":
            text = (
                _("Enemy's lead: {figure} of {count}")
                if theirs
                else _("Lead: {figure} of {count} points")
            )
        case "points" | "net-points":
            text = (
                _("Enemy: {figure} of {count} points")
                if theirs
                else _("{figure} of {count} points")
            )
    ship = ship_name(need.ships[0]) if single else ""
    kind = _("ships") if need.whole_side else _kind(view, need)
    kind = capitalised(kind) if text.startswith("{ships}") else kind
    return text.format(figure=figure, count=need.at_least, ship=ship, ships=kind, behind=-figure)


def score_meter(view: View, me: Side | None) -> Meter:
    side = me or "submarine"
    ours, theirs = view.points(side), view.points(other_side(side))
    text = _("You {ours}, the enemy {theirs}") if me else _("Submarines {ours}, escorts {theirs}")
    share = ours / (ours + theirs) if ours + theirs else 0
    given = sum(i.points for i in view.score if i.kind == "torpedoes" and i.side != side)
    short = text.format(ours=ours, theirs=theirs)
    if me and given:
        text = _("You {ours}, the enemy {theirs} ({given} for torpedoes)")
    text = text.format(ours=ours, theirs=theirs, given=given)
    return Meter(text, share, side, _(_MEANINGS["points"]), short=short, behind=ours < theirs)
