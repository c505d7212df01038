"""Headlines that say more than any one sentence of the report."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event, attacks
from engine.games.submarino.model.views import View
from ui.games.submarino.words.chances import turns_left
from ui.games.submarino.words.goals import may_be_sunk, own_side, standing
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.report.articles import as_sources, as_targets, the_list
from ui.games.submarino.words.report.attacks import boats_in_sight
from ui.games.submarino.words.report.falls import attacks_on, number_of, weapons_of
from ui.games.submarino.words.report.items import Item, Turn, Weight
from ui.games.submarino.words.report.ranges import hexes
from ui.words.language import _, ngettext

_MOST_NAMED = 3  # In a headline.
_NEARLY_OUT = 6  # In hexes. A ship so near her exit is greater news than an attack that missed.


def _likeness(item: Item) -> tuple[str, str, bool]:
    return item.joint, item.part, bool(item.torpedoes)


def like_news(top: Item, items: Sequence[Item]) -> list[Item]:
    """The sentences that can share a headline with one."""
    return [i for i in items if top.joint and _likeness(i) == _likeness(top)]


def _weapons(top: Item, alike: Sequence[Item], by: Sequence[str]) -> str:
    """The subject of a headline over several attacks."""
    if all(item.weapons == top.weapons for item in alike):
        return top.weapons
    if top.torpedoes:
        return _("Torpedoes")
    if 0 < len(by) < _MOST_NAMED:
        return _("Attacks {from_ships}").format(from_ships=as_sources(sorted(by)))
    return _("{count} attacks").format(count=len(alike))


def covering(top: Item, rivals: Sequence[Item], view: View) -> Item:
    """The headline for a sentence. It names every ship of which there is the same news."""
    alike = like_news(top, rivals)
    names = dict.fromkeys(name for item in alike for name in item.ships)
    several = len(names) > 1 or len(top.torpedoes) > 1 or (top.torpedoes and len(alike) > 1)
    by = tuple(dict.fromkeys(name for item in alike for name in item.by))
    several = several or len(by) > len(top.by)
    fired = sum(len(item.torpedoes) for item in alike)
    if fired and len(names) > 1:
        text = _("{count} torpedoes miss.")
        if own_side(view.viewer):
            theirs = top.part == "enemy"
            text = (
                _("{count} enemy torpedoes miss.")
                if theirs
                else _("{count} of your torpedoes miss.")
            )
        return top._replace(text=text.format(count=fired), headline="")
    if not (top.joint and several and len(names) <= _MOST_NAMED):
        return top._replace(text=top.short())
    weapons = _weapons(top, alike, by)
    text = top.joint.format(weapons=weapons, ships=the_list(names), targets=as_targets(names))
    pins = (*top.pins, *(pin for item in alike if item is not top for pin in item.pins))
    return top._replace(text=capitalised(text), headline="", pins=pins)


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
    found = attacks_on(boats_in_sight(Turn(view, ())), view.markers)
    gap, _escort, boat = found[0].gap
    if view.phase == "asw" and boat:
        found = [each for each in found if (each.gap.hexes, each.gap.enemy) == (gap, boat)]
    escorts = [each.gap.ship for each in found]
    laid = [e for e in events if isinstance(e, attacks.WeaponsLaid) and e.turn == view.turn]
    laid = [event for event in laid if event.ship in escorts]
    n = number_of([marker for each in found for marker in each.markers])
    text = ngettext("{weapons} is in the water.", "{weapons} are in the water.", n)
    detail = ngettext("It is about to go off.", "They are about to go off.", n)
    if view.phase != "asw":
        if any(isinstance(event, attacks.WeaponsLaid) for event in events[since:]):
            return []  # The attack is fresh news, and has a sentence of its own.
        detail = ""
    elif not boat:
        detail = ngettext(
            "No submarine is in sight, but one may lie under it.",
            "No submarine is in sight, but one may lie under them.",
            n,
        )
    elif gap:
        detail = ngettext(
            "It is about to go off, {distance} from {ship}.",
            "They are about to go off, {distance} from {ship}.",
            n,
        )
    else:
        text = ngettext("{weapons} is over {ship}.", "{weapons} are over {ship}.", n)
    weapons = weapons_of(escorts, found[0].markers[0].weapon, n)
    words = {"weapons": weapons, "distance": hexes(gap), "ship": ship_name(boat)}
    weight = Weight.CONTACT if view.phase == "asw" else Weight.ATTACK
    return [Item("own", weight, text.format(**words), laid, detail=detail.format(**words))]
