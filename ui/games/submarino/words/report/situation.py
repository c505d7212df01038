"""How things stand, for a report that has little or no news to give."""

from collections import Counter
from collections.abc import Iterator

from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Role, Side, other_side
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.report.items import Item, Weight
from ui.words.language import _, ngettext


def _counted(role: Role, count: int) -> str:
    texts = {
        "submarine": ngettext("{n} submarine", "{n} submarines", count),
        "escort": ngettext("{n} escort", "{n} escorts", count),
        "merchant": ngettext("{n} merchant", "{n} merchants", count),
        "capital": ngettext("{n} capital ship", "{n} capital ships", count),
    }
    return texts[role].format(n=count)


def _force(view: View, side: Side) -> str:
    ships = (s for s in view.ships.values() if s.side == side and s.in_play and s.fate != "sunk")
    roles = Counter(ship.card.role for ship in ships)
    return listed([_counted(role, roles[role]) for role in sorted(roles)])


def _lines(view: View, settled: bool) -> Iterator[str]:
    me = own_side(view.viewer)
    if me is None:
        forces = filter(None, (_force(view, "submarine"), _force(view, "escort")))
        if in_sight := "; ".join(forces):
            yield _("In sight: {ships}.").format(ships=in_sight)
        return
    afloat = [ship for ship in view.ships.values() if ship.in_play and ship.fate != "sunk"]
    ours = [s for s in afloat if s.side == me and s.card.role in ("submarine", "escort")]
    theirs = [s for s in afloat if s.side != me]
    if settled and not theirs:
        yield _("No enemy is in sight.")
    elif settled and ours:
        gaps = ((a.pose.range_to(b.pose), a.name, b.name) for a in ours for b in theirs)
        gap, own, other = min(gaps)
        text = _("The nearest enemy is {enemy}, {distance} from {ship}.")
        yield (text if gap else _("{enemy} is in the same hex as {ship}.")).format(
            enemy=ship_name(other),
            distance=ngettext("{n} hex", "{n} hexes", gap).format(n=gap),
            ship=ship_name(own),
        )
    if force := _force(view, me):
        yield _("You have {ships}.").format(ships=force)
    if theirs:
        yield _("Enemy in sight: {ships}.").format(ships=_force(view, other_side(me)))


def situation(view: View, settled: bool = True) -> list[Item]:
    """The forces, and how near they are once the ships have `settled` in their places."""
    return [Item("quiet", Weight.ROUTINE, line) for line in _lines(view, settled)]
