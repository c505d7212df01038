"""The news that the card never leaves out: harm to the viewer's ships, and danger to them."""

from collections.abc import Iterator, Sequence

from engine.games.submarino.aids.blows import blow_of
from engine.games.submarino.model.events import damage
from engine.games.submarino.model.views import View
from engine.games.submarino.rules.asw import resting
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.happenings import CRIPPLINGS
from ui.games.submarino.words.report.items import Item, Turn, Weight
from ui.games.submarino.words.report.ranges import forces
from ui.words.language import _

_FATES = (*CRIPPLINGS, damage.Sunk, damage.LostSecretly, damage.Crushed)


def hurt_in(turn: Turn, item: Item) -> tuple[str, ...]:
    """The viewer's ships whose damage or loss a sentence tells of."""
    names = [blow.ship for blow in map(blow_of, item.events) if blow and blow.hits]
    names += [event.ship for event in item.events if isinstance(event, _FATES)]
    return tuple(name for name in dict.fromkeys(names) if turn.side_of(name) == turn.view.viewer)


def own_harm(items: Sequence[Item], headline: Item) -> Iterator[Item]:
    """The viewer's losses, and one line for all their damage, unless the headline has told it."""
    said = {*headline.hurt, *headline.ships} if headline.hurt else set()
    for item in items:
        if item.weight == Weight.SUNK and not said.issuperset(item.hurt):
            said.update(item.hurt)
            yield item
    rest = [item for item in items if not said.issuperset(item.hurt)]
    if not (names := dict.fromkeys(n for item in rest for n in item.hurt if n not in said)):
        return
    # A collision's own sentence does not give the damage.
    worst = max(rest, key=lambda i: (not isinstance(i.events[-1], damage.Collision), i.weight))
    if names.keys() <= {*worst.hurt}:
        yield worst
    else:
        text = capitalised(_("{ships} are damaged.").format(ships=the_list(names)))
        events = [event for item in reversed(rest) for event in item.events]
        yield worst._replace(text=text, headline="", events=events, hurt=(*names,))


def escort_overhead(view: View) -> list[Item]:
    """An enemy escort lies over one of the viewer's boats, or in the next hex."""
    if view.viewer != "submarine":
        return []
    ours, theirs = forces(Turn(view, ()))
    pairs = (
        (boat.pose.range_to(ship.pose), boat.name, ship.name)
        for boat in ours
        for ship in theirs
        if boat.is_boat and ship.card.role == "escort"
    )
    gap, boat, ship = min(pairs, default=(0, "", ""))
    if gap > 1 or not boat:
        return []
    text, detail = _("{ship} is almost on top of {boat}."), _("Beware of her guns and her ram.")
    if not view.ships[boat].surfaced:
        text = text if gap else _("{ship} is right over {boat}.")
        detail = _("Beware of depth charges: a change of course and depth spoils her aim.")
        if resting(view, view.ships[ship]):
            detail = _("She is reloading, and cannot attack this turn.")
    text = text.format(ship=ship_name(ship), boat=ship_name(boat))
    return [Item("enemy", Weight.ATTACK, text, (), "escort", ship=ship, detail=detail, peril=True)]
