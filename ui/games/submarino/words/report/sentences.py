"""One event in plain words, for the report and the playback. The log's line names a hex."""

from engine.games.submarino.model.events import Event, attacks, damage, moves
from ui.games.submarino.words.events import plain_text
from ui.games.submarino.words.names import ship_name
from ui.words.language import N_, _

_SENTENCES: dict[type[Event], str] = {
    damage.Collision: N_("{ship} collides with {other}."),
    damage.UnderWay: N_("{ship} is repaired and gets under way."),
    attacks.AirAttacked: N_("Aircraft drop depth charges on {ship}."),
    attacks.AswHarmless: N_("The attack does nothing, since {ship} is on the surface."),
    attacks.Immune: N_("{ship} was attacked last turn, so this attack cannot harm her."),
    attacks.HedgehogHit: N_("{ship} hits a submarine with her hedgehog."),
    attacks.Wreckage: N_("Oil and wreckage come up."),
    moves.Surfaced: N_("{ship} surfaces."),
    moves.Submerged: N_("{ship} dives."),
    moves.Walled: N_("{ship} stops at the edge of the board."),
}


def sentence_of(event: Event) -> str:
    if isinstance(event, attacks.Shelled) and not event.harm:
        text = _("An unseen submarine shells {ship} and misses.")
    elif type(event) in _SENTENCES:
        text = _(_SENTENCES[type(event)])
    else:
        return plain_text(event)
    other = event.other if isinstance(event, damage.Collision) else ""
    return text.format(ship=ship_name(event.ship), other=ship_name(other))
