"""What a viewer is playing for, and how far it has got, as far as that viewer knows."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.games.submarino.model.scenario import Goal, Need, Victory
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
from ui.games.submarino.words.chances import may_win, open_goals, run_out, sealed
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.victory import SIDE_NAMES, orders
from ui.words.language import N_, _, ngettext

MOST_HULLS = 5  # So few ships are pictured one by one.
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
    "sunk": (N_("{figure} sunk, {count} needed"), N_("{figure} of your ships lost")),
    "exited": (N_("{figure} away, {count} needed"),) * 2,
    "damage": (N_("{figure} damage, {count} needed"), N_("{figure} damage taken")),
    "loaded": (N_("{figure} tubes loaded, {count} needed"),) * 2,
    **dict.fromkeys(
        ("points", "net-points"),
        (N_("{figure} points, {count} needed"), N_("The enemy has {figure} points")),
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
    behind: bool = False  # Whether `side` trails on points, so that the figure is bad news for it.
    test: str = ""  # What is counted: a need's test, or the "distance" to the exit.
    figure: int = 0
    mark: int = 0
    ships: tuple[ShipView, ...] = ()  # The known ships that it is about, those that count first.
    way: tuple[int, int] = (0, 0)  # The hexes to the exit and across the board, if they are known.

    @property
    def to_go(self) -> int:
        return self.way[0]

    @property
    def favours(self) -> Side:
        return other_side(self.side) if self.behind else self.side


class Standing(NamedTuple):
    """The viewer's whole `aim`, the `nearest` part of it, that part's `gist`, and its meters."""

    aim: str
    nearest: str
    gist: str
    meters: list[Meter]
    threat: Meter | None = None  # The first of the meters that are of the enemy's own goal.
    hopeless: bool = False  # Whether the viewer has no way left to win.


def own_side(viewer: str) -> Side | None:
    return next((side for side in SIDES if side == viewer), None)


def scored(view: View) -> bool:
    """Whether victory points can decide the battle, or count toward its campaign."""
    victory = view.terms.victory
    counted = any(need.test in _POINTS for goal in victory.goals for need in goal.needs)
    return counted or victory.otherwise == "score" or view.terms.stage is not None


def standing(view: View, me: Side | None) -> Standing:
    """How the battle stands for a side or an onlooker. It urges no goal that is out of reach."""
    stands = _standing(view, me, view.terms.victory)
    if view.verdict:
        return stands
    left = tuple(open_goals(view))
    victory = replace(view.terms.victory, goals=left)
    if me and not may_win(view, me):
        draw = victory.otherwise == "draw" and not any(sealed(view, goal) for goal in left)
        text = _("You cannot win, but can still draw") if draw else _("You can no longer win")
        return stands._replace(aim=text, nearest=text, gist=text, hopeless=True)
    if left == view.terms.victory.goals:
        return stands
    if left or victory.otherwise == "score":
        return _standing(view, me, victory)
    text = _("The enemy can no longer win")
    return stands._replace(aim=text, nearest=text, gist=text) if me else stands


def _standing(view: View, me: Side | None, victory: Victory) -> Standing:
    ranked = sorted(victory.goals, key=lambda goal: -_nearness(view, goal))
    own = [goal for goal in ranked if me in (goal.winner, None)]
    fleet = fleet_in(view)
    if own:
        threats = [goal for goal in ranked if goal.winner != own[0].winner][:1]
        theirs = [meter for goal in threats for meter in meters(view, goal, me)]
        found = [*meters(view, own[0], me), *theirs]
    else:
        theirs = []
        found = [meter for goal in ranked for meter in meters(view, goal, me)]
    if not own and (not ranked or victory.otherwise == "score"):
        aim = nearest = gist = _("Outscore the enemy") if me else _("The higher score wins")
    elif me:
        aim = ". ".join(orders(victory.goals, me, fleet))
        goal = (own or ranked)[0]
        nearest, gist = (orders([each], me, fleet)[0] for each in (goal, _chief_need(goal)))
    else:
        side = own[0].winner
        ways = [goal for goal in victory.goals if goal.winner == side]
        aim, nearest, gist = (
            f"{_(SIDE_NAMES[side])}: {Aims(side, None, fleet).ways(goals)}"
            for goals in (ways, own[:1], [_chief_need(own[0])])
        )
    if victory.otherwise == "score" or view.terms.stage:
        found.insert(len(found) if own else 0, score_meter(view, me))
    elif len(found) == 1 and any(need.test == "lead" for need in ranked[0].needs):
        found.append(score_meter(view, me))
    found = [*{meter.text: meter for meter in found}.values()]
    return Standing(aim, nearest, gist, found, next(iter(theirs), None))


def _chief_need(goal: Goal) -> Goal:
    """A goal with only the need that the card pictures."""
    return replace(goal, needs=tuple(sorted(goal.needs, key=lambda n: n.test == "loaded")[:1]))


def _nearness(view: View, goal: Goal) -> float:
    """How near a goal is to being met. Ships that are merely still afloat are no progress."""
    shares = [(need.test, share_of(view, goal.winner, need, by_damage=True)) for need in goal.needs]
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


def share_of(view: View, side: Side, need: Need, by_damage: bool = False) -> float:
    """How much of a need is met. `by_damage`, harm to the one ship to sink is part of the way."""
    figure = measure(view, side, need)
    if figure >= need.at_least:
        return 1
    if by_damage and need.test == "sunk" and need.at_least == 1:
        prey = (view.ships[name] for name in need.ships if name in view.ships)
        return max((min(1, damage_points(s.hits) / s.card.strength) for s in prey), default=0)
    return max(0, figure) / max(1, need.at_least)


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
    known = (view.ships[name] for name in need.ships if name in view.ships)
    ships = tuple(sorted(known, key=lambda s: (s.fate != need.test, not s.in_play, -s.hits)))
    ship = ships[0] if ships and len(need.ships) == 1 else None
    if ship and need.test in ("sunk", "afloat") and ship.in_play and ship.fate != "sunk":
        return _harm_meter(ship, side if need.test == "sunk" else other_side(side))
    if need.test == "exited" and _too_few(view, need):
        text = _("{ship} sunk") if ship else _("Too few are left to escape")
        text = text.format(ship=ship_name(need.ships[0]))
        lost = tuple(each for each in ships if each.fate == "sunk")
        meter = Meter(text, 1, other_side(side), _(_MEANINGS["sunk"]), test="sunk", ships=lost)
        return meter._replace(figure=len(lost), mark=len(lost))
    figure = measure(view, side, need)
    return Meter(
        _progress(view, side, need, me),
        share_of(view, side, need),
        side,
        _(_MEANINGS[need.test]),
        steps=0 if need.test in _POINTS else need.at_least,
        leaver=ship.name if ship and ship.in_play and need.test == "exited" else "",
        behind=need.test == "lead" and figure < 0,
        test=need.test,
        figure=figure,
        mark=need.at_least,
        ships=ships if ship or need.test != "damage" else (),
        way=way_out(view, side, need),
    )


def _harm_meter(ship: ShipView, side: Side) -> Meter:
    """With one ship to sink or to save, the damage done to her is the only progress there is."""
    harm, strength = damage_points(ship.hits), ship.card.strength
    if ship.damage_known:
        text = _("{ship}: {figure} of {count} damage")
    else:
        text = _("{ship}: at least {figure} damage") if harm else _("{ship}: damage unknown")
    meaning = _("She sinks when her damage reaches {count}.").format(count=strength)
    text = text.format(ship=ship_name(ship.name), figure=harm, count=strength)
    meter = Meter(text, min(1, harm / strength), side, meaning, strength, test="damage")
    return meter._replace(figure=harm, mark=strength, ships=(ship,))


def way_out(view: View, side: Side, need: Need) -> tuple[int, int]:
    """The hexes that the last ship needed at the exit has to go, and those across the board.

    They are 0 unless enough of the ships are in sight.
    """
    if need.test != "exited" or all(way.side != side for way in view.terms.board.exits):
        return 0, 0
    ships = (view.ships[name] for name in need.ships if name in view.ships)
    runs = [run_out(view, side, ship) for ship in ships if ship.in_play and ship.fate != "sunk"]
    wanted = need.at_least - measure(view, side, need)
    if not 0 < wanted <= len(runs):
        return 0, 0
    gap, whole = sorted(runs)[wanted - 1]
    return max(0, gap) + 1, whole + 1


def may_be_sunk(view: View, name: str) -> bool:
    """Whether the viewer saw an attack fall on a boat, and was not told what it did (§16.3.6)."""
    ship = view.ships.get(name)
    attacked = any(c.ship == name and c.attacked_turn != NEVER for c in view.contacts)
    return attacked and ship is not None and ship.in_play and not ship.damage_known


def with_distance(view: View, meter: Meter) -> Meter:
    """While the ships that must escape are in sight, their meter gives the way still to go."""
    hexes, whole = meter.way
    if not hexes:
        return meter
    text = ngettext("{ship}: {n} hex to the exit", "{ship}: {n} hexes to the exit", hexes)
    if not meter.leaver:
        text = ngettext("{n} hex to the exit", "{n} hexes to the exit", hexes)
        meter = meter._replace(meaning=f"{meter.text}. {meter.meaning}")
    elif may_be_sunk(view, meter.leaver):
        doubt = _("She may already be sunk: her side can go on moving her as a false contact.")
        meter = meter._replace(meaning=doubt)
    text, share = text.format(ship=ship_name(meter.leaver), n=hexes), max(0, 1 - hexes / whole)
    return meter._replace(text=text, share=share, steps=0, test="distance")


def _lead_text(view: View, me: Side | None) -> str:
    side = me or "submarine"
    lead = view.points(side) - view.points(other_side(side))
    if not lead:
        return _("Level on points")
    if me:
        text = _("You lead by {n}") if lead > 0 else _("The enemy leads by {n}")
    else:
        text = _("The submarines lead by {n}") if lead > 0 else _("The escorts lead by {n}")
    return text.format(n=abs(lead))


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
        case "lead":
            text = _lead_text(view, me)
        case "points" | "net-points":
            text = (
                _("The enemy has {figure} of {count} points")
                if theirs
                else _("{figure} of {count} points")
            )
    ship = ship_name(need.ships[0]) if single else ""
    kind = _("ships") if need.whole_side else _kind(view, need)
    kind = capitalised(kind) if text.startswith("{ships}") else kind
    return text.format(figure=figure, count=need.at_least, ship=ship, ships=kind)


def score_meter(view: View, me: Side | None) -> Meter:
    side = me or "submarine"
    ours, theirs = view.points(side), view.points(other_side(side))
    text = _("You {ours}, the enemy {theirs}") if me else _("Submarines {ours}, escorts {theirs}")
    share = ours / (ours + theirs) if ours + theirs else 0
    meter = Meter(text.format(ours=ours, theirs=theirs), share, side, _(_MEANINGS["points"]))
    return meter._replace(behind=ours < theirs, test="lead", figure=ours - theirs)


def _score_caption(view: View, me: Side | None) -> str:
    """The score, which says so if the viewer's own torpedoes gave the enemy points (§20.1)."""
    given = sum(item.points for item in view.score if item.kind == "torpedoes" and item.side != me)
    if not (me and given):
        return score_meter(view, me).text
    ours, theirs = view.points(me), view.points(other_side(me))
    text = _("You {ours}, enemy {theirs} ({given} for your torpedoes)")
    return text.format(ours=ours, theirs=theirs, given=given)


def caption(view: View, meter: Meter) -> str:
    """The words under a meter's picture. Under a large figure they give what is still to do."""
    me, left = own_side(view.viewer), meter.mark - meter.figure
    if meter.test == "lead":
        return _score_caption(view, me)
    if me and me == meter.side and left > 0 and meter.test == "net-points":
        won = view.points(me)
        if won and (spent := won - meter.figure):
            return _("{won} scored, less {spent} for torpedoes").format(won=won, spent=spent)
    if me == meter.side and left > 0 and meter.test in _POINTS:
        return ngettext("You need {n} more point", "You need {n} more points", left).format(n=left)
    if me == meter.side and left > 0 and meter.test == "damage" and len(meter.ships) != 1:
        return _("You need {n} more damage").format(n=left)
    if me != other_side(meter.side) or left <= 0:
        return meter.text
    if meter.test == "damage" and len(meter.ships) == 1 and not meter.ships[0].hits:
        return _("{ship} is undamaged").format(ship=ship_name(meter.ships[0].name))
    if meter.test == "damage":
        text = ngettext("The enemy needs {n} more damage", "The enemy needs {n} more damage", left)
    elif meter.test in _POINTS:
        text = ngettext("The enemy needs {n} more point", "The enemy needs {n} more points", left)
    elif meter.test in ("sunk", "exited") and meter.mark > MOST_HULLS:
        text = ngettext("The enemy needs {n} more ship", "The enemy needs {n} more ships", left)
    else:
        return meter.text
    return text.format(n=left)
