"""How a battle ended, put to the side that played it or else to an onlooker."""

from collections import Counter
from collections.abc import Sequence

from engine.games.submarino.aids.blows import Blow, Cause, blow_of
from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.state import Verdict
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import (
    DEPTH_CHARGES,
    HITS_PER_POINT,
    SIDES,
    Side,
    other_side,
    torpedo_side,
)
from engine.games.submarino.rules.advanced import hit_points
from ui.games.submarino.words.aims import fleet_in
from ui.games.submarino.words.goals import lost_cause, score_meter, unmet
from ui.games.submarino.words.names import listed, ship_name, term
from ui.games.submarino.words.victory import ENDINGS, needs_text
from ui.words.language import N_, _, ngettext

_CAUSES: dict[Cause, str] = {
    "torpedo": N_("{damage} from torpedoes"),
    "charges": N_("{damage} from depth charges"),
    "hedgehog": N_("{damage} from hedgehogs"),
    "squid": N_("{damage} from squids"),
    "air": N_("{damage} from aircraft"),
    "guns": N_("{damage} from gunfire"),
    "collision": N_("{damage} from collisions"),
    "cargo": N_("{damage} from her cargo"),
}
_SINKINGS: dict[Cause, str] = {
    "torpedo": N_("{ship} was sunk by a torpedo on turn {turn}."),
    "charges": N_("{ship} was sunk by depth charges on turn {turn}."),
    "hedgehog": N_("{ship} was sunk by a hedgehog on turn {turn}."),
    "squid": N_("{ship} was sunk by a squid on turn {turn}."),
    "air": N_("{ship} was sunk by aircraft on turn {turn}."),
    "guns": N_("{ship} was sunk by gunfire on turn {turn}."),
    "collision": N_("{ship} was sunk in a collision on turn {turn}."),
    "cargo": N_("{ship} was sunk by her burning cargo on turn {turn}."),
}
_MOST_FATES = 3


def headline(verdict: Verdict, me: Side | None) -> str:
    if verdict.winner == "draw":
        return _("A draw")
    if me:
        return _("You won") if verdict.winner == me else _("You lost")
    return _("The escorts win") if verdict.winner == "escort" else _("The submarines win")


def how_it_ended(verdict: Verdict, me: Side | None) -> str:
    match verdict.ending:
        case "conceded" if verdict.winner != "draw":
            loser = other_side(verdict.winner)
            if loser == me:
                return _("You conceded.")
            return _("The {side} side conceded.").format(side=term(loser))
        case "goal" if me and verdict.winner != "draw":
            won = verdict.winner == me
            return _("Mission accomplished.") if won else _("The enemy reached their goal.")
        case "time" if me and verdict.winner != "draw":
            return _("Mission accomplished.") if verdict.winner == me else _("Time has run out.")
        case "no-boats" | "no-ships" if me:
            mine = me == ("submarine" if verdict.ending == "no-boats" else "escort")
            if mine:
                return _("You have nothing left in play.")
            if verdict.winner == me:
                return _("The sea is yours: not one enemy remains.")
            return _("The last of the enemy has gone.")
    return _(ENDINGS[verdict.ending])


def last_turn(view: View, log: Sequence[Event]) -> int:
    """The last turn that was fought. A loss that ends a battle is declared as the next begins."""
    deeds = (e for e in log if e.phase not in ("plot", "end") and not isinstance(e, battle.Event))
    return max([view.terms.first_turn, *(event.turn for event in deeds)])


def _sinking(name: str, log: Sequence[Event]) -> str:
    """How and when a ship was sunk, by the last thing that harmed her in that turn."""
    text, turn = _("{ship} was sunk on turn {turn}."), 0
    causes: dict[int, str] = {}
    for event in log:
        if (blow := blow_of(event)) and blow.ship == name and blow.hits:
            causes[event.turn] = _(_SINKINGS[blow.cause])
        elif isinstance(event, damage.Crushed) and event.ship == name:
            causes[event.turn] = _("{ship} dived too deep and was crushed on turn {turn}.")
        elif isinstance(event, damage.Sunk | damage.LostSecretly) and event.ship == name:
            text, turn = causes.get(event.turn, text), event.turn
            break
    return text.format(ship=ship_name(name), turn=turn) if turn else ""


def _false_contacts(log: Sequence[Event]) -> list[str]:
    """The boats that the enemy still saw moving after they were sunk in secret (§16.3.6)."""
    lost = {event.ship: event.turn for event in log if isinstance(event, damage.LostSecretly)}
    seen = (e for e in log if isinstance(e, moves.Moved | searches.Sighted) and e.public)
    return [*dict.fromkeys(e.ship for e in seen if e.turn > lost.get(e.ship, e.turn))]


def _deception(side: Side, me: Side | None) -> str:
    if me == other_side(side):
        return _("Her side kept it secret: after that, you were chasing a false contact.")
    if me:
        return _("The enemy was not told, and went on chasing a false contact.")
    return _("Her side kept it secret, and went on moving her as a false contact.")


def _fates(view: View, verdict: Verdict, me: Side | None, log: Sequence[Event]) -> list[str]:
    """The sinkings on which the battle turned, if they are few, and those that were hidden."""
    goals = view.terms.victory.goals
    deciding = [g for n, g in enumerate(goals) if n == verdict.goal or lost_cause(view, g)]
    names = [name for goal in deciding for need in goal.needs for name in need.ships]
    if verdict.ending == "no-boats":
        names += [ship.name for ship in view.ships.values() if ship.side == "submarine"]
    sunk = [n for n in dict.fromkeys(names) if n in view.ships and view.ships[n].fate == "sunk"]
    false = _false_contacts(log)[:_MOST_FATES]
    lines = []
    for name in dict.fromkeys([*(sunk if len(sunk) <= _MOST_FATES else ()), *false]):
        hidden = _deception(view.ships[name].side, me) if name in false else ""
        lines.append(f"{_sinking(name, log)} {hidden}".strip())
    return [*filter(None, lines)]


def reasons(view: View, verdict: Verdict, me: Side | None, log: Sequence[Event]) -> list[str]:
    """Why the battle went as it did: the sinkings that settled it, and then the goals."""
    if verdict.ending == "conceded":
        return []
    return [*_fates(view, verdict, me, log), *_goals(view, verdict, me)]


def _goals(view: View, verdict: Verdict, me: Side | None) -> list[str]:
    """The goal that was met, or else those that were not."""
    victory, fleet = view.terms.victory, fleet_in(view)
    if verdict.goal is not None:
        goal = victory.goals[verdict.goal]
        return [_outcome(goal.winner, needs_text(goal, me, fleet), me, met=True)]
    ways: dict[Side, list[str]] = {}
    for goal in sorted(victory.goals, key=lambda goal: goal.winner != me):
        ways.setdefault(goal.winner, []).append(needs_text(unmet(view, goal), me, fleet))
    lines = [_outcome(side, _("; or ").join(each), me, met=False) for side, each in ways.items()]
    if victory.otherwise == "score":
        lines.append(
            _("It was decided on points: {score}.").format(score=score_meter(view, me).text)
        )
    return lines


def _outcome(side: Side, needs: str, me: Side | None, met: bool) -> str:
    if side == me:
        text = _("You had to {needs}, and you did.") if met else _("You failed to {needs}.")
    elif me:
        text = _("The enemy managed to {needs}.") if met else _("The enemy failed to {needs}.")
    else:
        text = (
            _("The {side} side managed to {needs}.")
            if met
            else _("The {side} side failed to {needs}.")
        )
    return text.format(side=term(side), needs=needs)


def damage_amount(hits: int, in_hit_points: bool) -> str:
    """Some damage, in whole points unless it is wanted in hit points or has a fraction (§38)."""
    if in_hit_points or hits % HITS_PER_POINT:
        return ngettext("{count} hit point", "{count} hit points", hits).format(count=hits)
    points = hits // HITS_PER_POINT
    return ngettext("{count} damage point", "{count} damage points", points).format(count=points)


def damage_taken(view: View, blows: Sequence[Blow]) -> dict[str, str]:
    """What each ship took from some blows, by cause: "5 damage points from squids"."""
    totals: dict[str, Counter[Cause]] = {}
    for blow in blows:
        totals.setdefault(blow.ship, Counter())[blow.cause] += blow.hits
    fine = hit_points.in_play(view)
    return {
        ship: listed([_(_CAUSES[c]).format(damage=damage_amount(n, fine)) for c, n in its.items()])
        for ship, its in totals.items()
    }


def _doer(view: View, event: Event) -> Side | None:
    """The side whose deed an event is, if it is one that is counted."""
    if isinstance(event, torpedoes.TorpedoEvent):
        return torpedo_side(event.torpedo)
    if isinstance(event, attacks.WeaponsLaid | attacks.AirAttacked):
        return "escort"
    if isinstance(event, attacks.Gunfire):
        return view.ships[event.ship].side
    return other_side(view.ships[event.ship].side) if isinstance(event, searches.Sighted) else None


def _counts(log: Sequence[Event]) -> dict[str, int]:
    kinds = Counter(map(type, log))
    charges = (e for e in log if isinstance(e, attacks.WeaponsLaid) and e.weapon in DEPTH_CHARGES)
    laid = (event for event in log if isinstance(event, attacks.WeaponsLaid))
    throws = {(e.turn, e.ship, e.weapon) for e in laid if e.weapon not in DEPTH_CHARGES}
    counts = {
        N_("Torpedoes fired"): kinds[torpedoes.Launched],
        N_("Torpedo hits"): kinds[torpedoes.TorpedoHit] + kinds[torpedoes.TorpedoExploded],
        N_("Depth charges dropped"): sum(each.count for each in charges),
        N_("Hedgehogs and squids fired"): len(throws),
        N_("Air attacks"): len({e.turn for e in log if isinstance(e, attacks.AirAttacked)}),
        N_("Salvoes of gunfire"): kinds[attacks.Gunfire],
        N_("Contacts gained"): kinds[searches.Sighted],
    }
    return {name: count for name, count in counts.items() if count}


def figures(view: View, log: Sequence[Event]) -> dict[Side, dict[str, int]]:
    """Some counts of what each side did in a battle, by their untranslated names. None is zero."""
    counts = {side: _counts([e for e in log if _doer(view, e) == side]) for side in SIDES}
    return {side: its for side, its in counts.items() if its}


def figures_title(side: Side, me: Side | None) -> str:
    if me:
        return _("What you did") if side == me else _("What the enemy did")
    return _("What the escorts did") if side == "escort" else _("What the submarines did")
