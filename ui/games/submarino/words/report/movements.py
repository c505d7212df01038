"""The report's sentences on moving, searching and being found."""

from collections.abc import Iterator

from engine.games.submarino.board.plots import LEFT, RIGHT
from engine.games.submarino.model.events import Event, moves, searches
from engine.games.submarino.model.vocabulary import SIDES, other_side
from ui.games.submarino.words.names import capitalised, listed, ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.items import Item, Pin, Turn, Weight
from ui.words.language import _, ngettext, pgettext

_MOST_MOVES = 4  # More ships than this are counted, and not told of one by one.
_SONAR = (searches.SonarSearch, searches.SonarSweep, searches.SonarHoming)
_RADAR = (searches.RadarSearch, searches.RadarSweep)


def _helm(plot: str) -> str:
    turns = plot.count(RIGHT) - plot.count(LEFT)
    return _("turns to starboard") if turns > 0 else _("turns to port") if turns else ""


def _move(turn: Turn, moved: moves.Moved) -> Item:
    run = ngettext("runs {n} hex", "runs {n} hexes", moved.speed).format(n=moved.speed)
    deeds = [run if moved.speed else _("lies still"), _helm(moved.plot)]
    dives = [e for e in turn.of(moves.DepthChanged) if e.ship == moved.ship and e.depth]
    deeds += [_("goes to {depth} ft").format(depth=dive.depth) for dive in dives[-1:]]
    text = _("{ship} {deeds}.").format(
        ship=ship_name(moved.ship), deeds=listed([*filter(None, deeds)])
    )
    return Item(turn.deed(turn.side_of(moved.ship)), Weight.MOVE, text, [moved, *dives])


def movements(turn: Turn) -> Iterator[Item]:
    for convoy in turn.of(moves.ConvoyMoves):
        helm = _helm(convoy.plot)
        text = _("The convoy {turns}.").format(turns=helm or _("holds its course"))
        yield Item(turn.deed("escort"), Weight.NOTE if helm else Weight.MOVE, text, [convoy])
    free = [moved for moved in turn.of(moves.Moved) if moved.phase != "convoy"]
    for side in SIDES:
        theirs = [moved for moved in free if turn.side_of(moved.ship) == side]
        if len(theirs) <= _MOST_MOVES:
            yield from (_move(turn, moved) for moved in theirs)
        else:
            text = _("{count} boats move.") if side == "submarine" else _("{count} escorts move.")
            yield Item(turn.deed(side), Weight.MOVE, text.format(count=len(theirs)), theirs)


def placed(turn: Turn, item: Item) -> Item:
    """No event names the lookouts who sight a boat, so the sentence names the nearest ship."""
    sighting = item.events[0] if len(item.events) == 1 else None
    if not isinstance(sighting, searches.Sighted):
        return item
    events, hunter = turn.whole.events, other_side(turn.side_of(sighting.ship))
    when = next(n for n, event in enumerate(events) if event is sighting)
    poses = {name: ship.pose for name, ship in turn.view.ships.items() if ship.in_play}
    poses |= {e.ship: e.path[0] for e in reversed(events[when:]) if isinstance(e, moves.Sailed)}
    poses |= {e.ship: e.path[-1] for e in events[:when] if isinstance(e, moves.Sailed)}
    near = [
        (pose.range_from(sighting.at), name)
        for name, pose in poses.items()
        if turn.side_of(name) == hunter == "escort"
    ]
    if not near:
        return item
    ship = ship_name(min(near)[1])
    return item._replace(
        text=_("{boat} is sighted near {ship}.").format(ship=ship, boat=ship_name(sighting.ship)),
        together=_("{ships} are sighted near {ship}.").format(ships="{ships}", ship=_escaped(ship)),
        joint=_("{ships} are sighted."),
    )


def _escaped(name: str) -> str:
    """A name for a sentence that is filled in again later."""
    return name.replace("{", "{{").replace("}", "}}")


def contacts(turn: Turn) -> Iterator[Item]:
    """Each boat's last change between found and lost, and the searches that failed."""
    hunts = [e for e in turn.events if isinstance(e, _SONAR + _RADAR)]
    last: dict[str, Event] = {
        e.ship: e for e in turn.events if isinstance(e, searches.Sighted | searches.ContactLost)
    }
    finders = {hunt.found: hunt for hunt in hunts if hunt.found}
    for name in dict.fromkeys([*last, *finders]):
        hunter, change, finder = other_side(turn.side_of(name)), last.get(name), finders.get(name)
        weight, favours, together = Weight.CONTACT, hunter, ""
        part = turn.result(hunter)
        if isinstance(change, searches.ContactLost):
            favours = other_side(hunter)
            text, together = _("Contact with {boat} is lost."), _("Contact is lost with {ships}.")
            if hunter != turn.me:
                part, text = "own", _("The enemy loses track of {boat}.")
                together = _("The enemy loses track of {ships}.")
        elif not finder and isinstance(change, searches.Sighted) and change.surfaced:
            text, together = _("{boat} is sighted."), _("{ships} are sighted.")
        elif not finder:
            text, together = _("{boat} is found."), _("{ships} are found.")
        elif not change:
            weight, text = Weight.NOTE, _("{ship} holds contact with {boat}.")
        elif isinstance(finder, _RADAR):
            text = _("{ship} finds {boat} by radar.")
        else:
            text = _("{ship} finds {boat} by sonar.")
        text = text.format(boat=ship_name(name), ship=ship_name(finder.ship) if finder else "")
        told = [event for event in (finder, change) if event]
        word = pgettext("callout", "Contact") if hunter == turn.me else pgettext("callout", "Found")
        pins = (Pin(word, change.at, name),) if isinstance(change, searches.Sighted) else ()
        yield Item(part, weight, text, told, favours, ship=name, together=together, pins=pins)
    if shells := turn.of(searches.StarShell):
        text = ngettext("A star shell goes up.", "{n} star shells go up.", len(shells))
        yield Item(turn.deed("escort"), Weight.NOTE, text.format(n=len(shells)), shells)
    lucky = {hunt.ship for hunt in hunts if hunt.found}
    if failed := [hunt for hunt in hunts if hunt.ship not in lucky]:
        ships = [*dict.fromkeys(hunt.ship for hunt in failed)]
        known = (each for each in turn.view.contacts if each.on_board)
        if any(turn.side_of(each.ship) == "submarine" for each in known):
            text = _("The searches find nothing new.")
            if len(ships) == 1:
                text = _("{ship} searches and finds nothing new.").format(ship=ship_name(ships[0]))
        elif len(ships) > _MOST_MOVES:
            text = _("{n} ships search and find nothing.").format(n=len(ships))
        else:
            text = ngettext(
                "{ships} searches and finds nothing.",
                "{ships} search and find nothing.",
                len(ships),
            ).format(ships=the_list(ships))
        yield Item("quiet", Weight.ROUTINE, capitalised(text), failed)
