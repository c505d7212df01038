"""Headlines that say more than any one sentence of the report."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event, attacks
from engine.games.submarino.model.views import View
from ui.games.submarino.words.goals import may_be_sunk, own_side, standing
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.outlook import turns_left
from ui.games.submarino.words.report.articles import as_sources, as_targets, the_list
from ui.games.submarino.words.report.items import Item, Weight
from ui.games.submarino.words.report.ranges import hexes
from ui.words.language import _, ngettext

_MOST_NAMED = 3  # In a headline.
_NEARLY_OUT = 6  # In hexes. A ship so near her exit is greater news than an attack that missed.


def _mixed_fortunes(top: Item, rivals: Sequence[Item]) -> str:
    """A headline over attacks on two boats, of which one told and the other did not."""
    under_water = attacks.WeaponsBurst | attacks.AswRoll | attacks.AswHits
    results = [i for i in rivals if i.ships and any(isinstance(e, under_water) for e in i.events)]
    others = [i for i in results if i.ships != top.ships and i.stale == top.stale]
    if top not in results or top.favours != "escort" or len({i.ships[0] for i in others}) != 1:
        return ""
    text = _("On target: {hit}. Missed: {missed}.")
    if top.weight >= Weight.HIT:
        text = _("{hit} is hit, and {missed} escapes.")
    missed = all(item.favours == "submarine" for item in others)
    return text.format(hit=ship_name(top.ships[0]), missed=ship_name(others[0].ships[0])) * missed


def like_news(top: Item, items: Sequence[Item]) -> list[Item]:
    """The sentences that can share a headline with one."""
    return [i for i in items if top.joint and (i.joint, i.part) == (top.joint, top.part)]


def covering(top: Item, rivals: Sequence[Item]) -> Item:
    """The headline for a sentence. It names every ship of which there is the same news."""
    alike = like_news(top, rivals)
    names = dict.fromkeys(name for item in alike for name in item.ships)
    several = len(names) > 1 or len(top.torpedoes) > 1 or (top.torpedoes and len(alike) > 1)
    # Several of the viewer's attacks may miss one boat.
    several = several or (len(alike) > 1 and top.part == "outcome" and top.weight == Weight.ATTACK)
    fired = sum(len(item.torpedoes) for item in alike)
    if fired and len(names) >= _MOST_NAMED:
        return top._replace(text=_("{count} torpedoes miss.").format(count=fired), headline="")
    if not (top.joint and several and len(names) <= _MOST_NAMED):
        return top._replace(text=_mixed_fortunes(top, rivals) or top.short())
    text = capitalised(top.joint.format(ships=the_list(names), targets=as_targets(names)))
    pins = (*top.pins, *(pin for item in alike if item is not top for pin in item.pins))
    return top._replace(text=text, headline="", pins=pins)


def race_for_the_exit(view: View) -> list[Item]:
    """A ship that must escape is nearly out. Until then, the goal card gives her distance."""
    for meter in standing(view, own_side(view.viewer)).meters:
        if meter.leaver and 0 < (gap := meter.to_go) <= _NEARLY_OUT:
            text = ngettext(
                "{ship} is {n} hex from the exit.", "{ship} is {n} hexes from the exit.", gap
            ).format(ship=ship_name(meter.leaver), n=gap)
            left = turns_left(view)
            detail = ngettext(
                "She has {n} turn left to reach it.", "She has {n} turns left to reach it.", left
            )
            if may_be_sunk(view, meter.leaver):
                detail = ngettext(
                    "If she is still afloat, she has {n} turn left to reach it.",
                    "If she is still afloat, she has {n} turns left to reach it.",
                    left,
                )
            item = Item("quiet", Weight.ATTACK, text, favours=meter.side, ship=meter.leaver)
            return [item._replace(detail=detail.format(n=left))]
    return []


def pending_attack(view: View, events: Sequence[Event], since: int) -> list[Item]:
    """The viewer's attack has yet to go off. Once it is about to, only harm is greater news.

    The first `since` of the events came before the viewer's last order.
    """
    if view.viewer != "escort" or not view.markers:
        return []
    escorts = dict.fromkeys(marker.ship for marker in view.markers)
    laid = [e for e in events if isinstance(e, attacks.WeaponsLaid) and e.turn == view.turn]
    laid = [event for event in laid if event.ship in escorts]
    if view.phase != "asw":
        if any(isinstance(event, attacks.WeaponsLaid) for event in events[since:]):
            return []  # The attack is fresh news, and has a sentence of its own.
        text = _("The pattern {from_ships} is in the water.").format(from_ships=as_sources(escorts))
        return [Item("own", Weight.ATTACK, text, laid)]
    boats = [s for s in view.ships.values() if s.is_boat and s.in_play and s.side != "escort"]
    gaps = [(boat.pose.range_from(m.at), boat.name) for boat in boats for m in view.markers]
    gap, boat = min(gaps, default=(0, ""))
    text = _("The attack is about to go off.")
    if not boat:
        detail = _("No boat is in sight, but one may lie under the pattern {from_ships}.")
    elif gap:
        detail = _("The pattern {from_ships} lies {distance} from {ship}.")
    else:
        under = dict.fromkeys(name for gap, name in gaps if not gap)
        escorts = dict.fromkeys(
            m.ship for m in view.markers if any(m.at in each.pose.hexes for each in boats)
        )
        text = _("The pattern is over {ships}.").format(ships=the_list(under))
        detail = _("The attack {from_ships} is about to go off.")
    words = {"from_ships": as_sources(escorts), "distance": hexes(gap), "ship": ship_name(boat)}
    laid = [event for event in laid if event.ship in escorts]
    return [Item("own", Weight.CONTACT, text, laid, detail=detail.format(**words))]
