"""The forces that the viewer knows of."""

from collections import Counter
from collections.abc import Iterator

from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Role, Side, other_side
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import listed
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


def _lines(view: View) -> Iterator[str]:
    me = own_side(view.viewer)
    if me is None:
        forces = filter(None, (_force(view, "submarine"), _force(view, "escort")))
        if in_sight := "; ".join(forces):
            yield _("In sight: {ships}.").format(ships=in_sight)
        return
    if force := _force(view, me):
        yield _("You have {ships}.").format(ships=force)
    theirs = _force(view, other_side(me))
    yield (
        _("Enemy in sight: {ships}.").format(ships=theirs) if theirs else _("No enemy is in sight.")
    )


def situation(view: View) -> list[Item]:
    return [Item("quiet", Weight.ROUTINE, line) for line in _lines(view)]
