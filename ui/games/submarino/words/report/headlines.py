"""Headlines that say more than any one sentence of the report."""

from collections.abc import Sequence

from engine.games.submarino.model.events import attacks
from engine.games.submarino.model.views import View
from ui.games.submarino.words.goals import may_be_sunk, own_side, standing
from ui.games.submarino.words.names import capitalised, listed, ship_name, the_ships
from ui.games.submarino.words.outlook import turns_left
from ui.games.submarino.words.report.items import Item, Weight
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
    text = capitalised(top.joint.format(ships=listed(the_ships(names))))
    pins = (*top.pins, *(pin for item in alike if item is not top for pin in item.pins))
    return top._replace(text=text, headline="", pins=pins)


def race_for_the_exit(view: View) -> list[Item]:
    """A ship that must escape is nearly out. Until then, the goal card gives her distance."""
    for meter in standing(view, own_side(view.viewer)).meters:
        if meter.leaver and 0 < (hexes := meter.to_go) <= _NEARLY_OUT:
            text = ngettext(
                "{ship} is {n} hex from the exit.", "{ship} is {n} hexes from the exit.", hexes
            )
            if may_be_sunk(view, meter.leaver):
                text = ngettext(
                    "The contact is {n} hex from the exit.",
                    "The contact is {n} hexes from the exit.",
                    hexes,
                )
            text = text.format(ship=ship_name(meter.leaver), n=hexes)
            left = turns_left(view)
            detail = ngettext(
                "She has {n} turn left to reach it.", "She has {n} turns left to reach it.", left
            ).format(n=left)
            return [Item("quiet", Weight.ATTACK, text, favours=meter.side, detail=detail)]
    return []
