"""The report's sentences that each tell of one event, such as a sinking or a collision."""

from collections.abc import Iterator

from engine.games.submarino.model.events import Event, attacks, battle, damage, moves, torpedoes
from engine.games.submarino.model.state import NEVER
from engine.games.submarino.model.vocabulary import other_side
from ui.games.submarino.words.events import plain_text
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.articles import as_targets
from ui.games.submarino.words.report.items import Item, Part, Pin, Turn, Weight
from ui.games.submarino.words.report.sentences import sentence_of
from ui.words.language import N_, _, pgettext

# First, what befalls the event's ship.
_SUFFERED: dict[type, Weight] = {
    damage.Sunk: Weight.SUNK,
    damage.LostSecretly: Weight.SUNK,
    damage.Crushed: Weight.SUNK,
    attacks.HuntedDown: Weight.CRIPPLED,
    damage.Stopped: Weight.CRIPPLED,
    damage.ForcedUp: Weight.CRIPPLED,
    damage.Collision: Weight.HIT,
    attacks.Shelled: Weight.HIT,
    damage.Rammed: Weight.CONTACT,
    damage.Holed: Weight.CONTACT,
    damage.CargoBurns: Weight.CONTACT,
    attacks.HuntSurvived: Weight.CONTACT,
    attacks.Outran: Weight.CONTACT,
    torpedoes.DudFelt: Weight.CONTACT,
    attacks.AirAttacked: Weight.ATTACK,
    attacks.Immune: Weight.ATTACK,
    attacks.AswHarmless: Weight.ATTACK,
    torpedoes.TorpedoFoxed: Weight.ATTACK,
    torpedoes.TorpedoHomed: Weight.MISS,
    damage.CargoShown: Weight.NOTE,
}
# Then what the event's ship does.
_DONE: dict[type, Weight] = {
    moves.Exited: Weight.CRIPPLED,
    attacks.HedgehogHit: Weight.HIT,
    moves.Surfaced: Weight.ATTACK,
    attacks.AttackVoid: Weight.ATTACK,
    battle.Reinforced: Weight.ATTACK,
    moves.Submerged: Weight.MISS,
    moves.Evaded: Weight.MISS,
    moves.Walled: Weight.MISS,
    damage.HullHeld: Weight.MISS,
    damage.UnderWay: Weight.MISS,
    battle.EntryMarkerDrawn: Weight.MISS,
    battle.CrewRolled: Weight.NOTE,
    battle.LoadRolled: Weight.NOTE,
    battle.StockRolled: Weight.NOTE,
    torpedoes.AimedAt: Weight.NOTE,
    torpedoes.FiredUnaimed: Weight.NOTE,
    torpedoes.FoxerOut: Weight.NOTE,
    torpedoes.FoxerIn: Weight.NOTE,
}
CRIPPLINGS = (damage.Stopped, damage.ForcedUp)  # A sinking makes them old news.
UPKEEP = (torpedoes.Reloaded, damage.Repaired, moves.Recharged, moves.PowerSpent)
_TOGETHER: dict[type, str] = {
    damage.Sunk: N_("{ships} are sunk."),
    damage.Stopped: N_("{ships} are dead in the water."),
    moves.Surfaced: N_("{ships} surface."),
    moves.Submerged: N_("{ships} dive."),
    moves.Exited: N_("{ships} leave by the exit."),
}
_HEADLINES: dict[type, str] = {
    damage.ForcedUp: N_("{ship} is forced up."),
    damage.Sunk: N_("{ship} is sunk."),
    damage.LostSecretly: N_("{ship} is sunk."),
    attacks.AttackVoid: N_("The attack by {ship} is spoilt."),
    attacks.Shelled: N_("{ship} is shelled."),
    attacks.AswHarmless: N_("{ship} is unharmed."),
    attacks.Immune: N_("{ship} is unharmed."),
}


def _pins(event: Event) -> tuple[Pin, ...]:
    match event:
        case damage.Sunk() | damage.LostSecretly() | damage.Crushed():
            # It names her, since her counter is gone and another may lie beside the wreck.
            text = _("{ship} sunk").format(ship=ship_name(event.ship))
        case damage.ForcedUp():
            text = pgettext("callout", "Forced up")
        case damage.Collision():
            text = pgettext("callout", "Collision")
        case attacks.AttackVoid():
            text = pgettext("callout", "Attack spoilt")
        case attacks.AirAttacked():
            text = pgettext("callout", "Air attack")
        case attacks.Shelled() if event.harm:
            text = pgettext("callout", "Shelled")
        case attacks.Wreckage():
            text = pgettext("callout", "Wreckage")
        case attacks.HedgehogHit():  # The event names the escort, and not the boat.
            return (Pin(pgettext("callout", "Hedgehog hit"), event.at),)
        case _:
            return ()
    return (Pin(text, event.at, event.ship),)


def _told(part: Part, weight: Weight, event: Event) -> Item:
    text, headline = sentence_of(event), ""
    if type(event) in _HEADLINES:
        headline = _(_HEADLINES[type(event)]).format(ship=ship_name(event.ship))
    return Item(part, weight, text, [event], None, headline, ship=event.ship, pins=_pins(event))


def _surprising(turn: Turn, name: str) -> bool:
    """Whether a boat surfaces after an attack, and the viewer is not told why."""
    attacked = any(c.ship == name and c.attacked_turn != NEVER for c in turn.view.enemy_contacts())
    return attacked and not any(each.ship == name for each in turn.of(damage.ForcedUp))


def _deed(turn: Turn, event: Event, weight: Weight) -> Item:
    side = turn.side_of(event.ship)
    item = _told(turn.deed(side), weight, event)
    if isinstance(event, moves.Surfaced) and _surprising(turn, event.ship):
        why = _("Damage or a flat battery may have forced her up.")
        return item._replace(text=f"{item.text} {why}")
    if type(event) in _TOGETHER:
        item = item._replace(together=_(_TOGETHER[type(event)]))
    if isinstance(event, moves.Surfaced | moves.Submerged) and side == turn.view.viewer:
        return item._replace(weight=Weight.NOTE)  # It is no news to the player who ordered it.
    if isinstance(event, attacks.HedgehogHit):
        # A viewer who sees the roll is told of the damage in a sentence of its own.
        rolls = (e for e in turn.events if isinstance(e, attacks.AswRoll | attacks.AswHits))
        item = item._replace(aside=any(e.weapon == "hedgehog" and e.harm for e in rolls))
    if isinstance(event, attacks.AttackVoid):
        return item._replace(part=turn.result(side), favours=other_side(side))
    return item._replace(favours=side if weight >= Weight.HIT else None)


def _alarm(turn: Turn) -> Item:
    """It is lesser news than any attack of the same turn."""
    ships = turn.view.ships.values()
    name = next((s.name for s in ships if s.card.role == "capital" and s.in_play), "")
    headline = _("The alarm reaches {ship}.") if name else _("The alarm is raised.")
    headline = headline.format(ship=ship_name(name))
    detail = _("The capital ships will soon be free to leave the convoy and dodge.")
    item = Item(turn.deed("escort"), Weight.MISS, f"{headline} {detail}", (), None, headline)
    return item._replace(detail=detail, ship=name)


def _with_damage(turn: Turn, item: Item, collision: damage.Collision) -> Item:
    """A collision is explained by what it did to the viewer's ships."""
    ours = {n for n in (collision.ship, collision.other) if turn.side_of(n) == turn.view.viewer}
    dents = (e for e in turn.events if isinstance(e, damage.Rammed | damage.Holed) and e.points)
    harm: list[Event] = [e for e in dents if e.ship in ours and e.phase == collision.phase]
    return item._replace(events=[*harm, collision], detail=" ".join(map(sentence_of, harm)))


def sunk_in(turn: Turn) -> set[str]:
    return {event.ship for event in turn.events if _SUFFERED.get(type(event)) == Weight.SUNK}


def happenings(turn: Turn) -> Iterator[Item]:
    sunk = sunk_in(turn)
    for event in turn.events:
        if isinstance(event, CRIPPLINGS) and event.ship in sunk:
            continue
        kind, side = type(event), turn.side_of(event.ship)
        if isinstance(event, damage.Rammed | damage.Holed) and not event.points:
            continue
        if isinstance(event, attacks.Shelled) and not event.harm:
            text = sentence_of(event)
            headline = _("Shells miss {targets}.").format(targets=as_targets([event.ship]))
            item = Item(turn.result(other_side(side)), Weight.ATTACK, text, [event], None, headline)
            yield item._replace(detail=_("The gunfire comes from an unseen submarine."))
        elif weight := _SUFFERED.get(kind):
            cause = other_side(side)
            harmful = weight >= Weight.HIT and kind is not damage.Collision
            part: Part = "outcome" if kind is damage.Crushed else turn.result(cause)
            if isinstance(event, attacks.HuntSurvived | attacks.Outran) and side == turn.me:
                part = "own"
            together = _(_TOGETHER[kind]) if kind in _TOGETHER else ""
            item = _told(part, weight, event)
            if isinstance(event, damage.Collision):
                item = _with_damage(turn, item, event)
            yield item._replace(favours=cause if harmful else None, together=together)
        elif weight := _DONE.get(kind):
            yield _deed(turn, event, weight)
        elif isinstance(event, attacks.Wreckage):
            yield _told(turn.result("escort"), Weight.SUNK, event)._replace(favours="escort")
        elif isinstance(event, moves.ConvoyReleased):
            yield _alarm(turn)
        elif isinstance(event, UPKEEP):
            yield Item("quiet", Weight.ROUTINE, plain_text(event), [event])
