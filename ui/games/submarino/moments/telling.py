"""One event in a sentence that names who is behind it, where the log only gives a number."""

from engine.games.submarino.model.events import Event, searches, torpedoes
from ui.games.submarino.moments.causes import Causes, Finder
from ui.games.submarino.words.events import plain_text
from ui.games.submarino.words.names import ship_name
from ui.words.language import N_, _

_TORPEDO: dict[type[Event], str] = {
    torpedoes.TorpedoHit: N_("{torpedo} hits {ship}."),
    torpedoes.TorpedoStruck: N_("{torpedo} hits {ship}."),
    torpedoes.TorpedoMissed: N_("{torpedo} runs past {ship}."),
    torpedoes.TorpedoPassed: N_("{torpedo} runs past {ship}."),
    torpedoes.TorpedoDud: N_("{torpedo} strikes {ship} before it has run far enough to arm."),
    torpedoes.TorpedoUnarmed: N_("{torpedo} strikes {ship} before it has run far enough to arm."),
    torpedoes.TorpedoFailed: N_("{torpedo} strikes {ship} and fails to explode."),
    torpedoes.DudFelt: N_("{torpedo} strikes {ship} and fails to explode."),
    torpedoes.TorpedoHomed: N_("{torpedo} homes on the screws of {ship}."),
    torpedoes.TorpedoFoxed: N_("{torpedo} bursts on the foxer of {ship}."),
}
_FOUND = {
    "sonar": N_("{other} picks up {ship} on sonar."),
    "radar": N_("{other} picks up {ship} on radar."),
    "star shell": N_("A star shell from {other} lights up {ship}."),
    "lookouts": N_("The lookouts of {other} sight {ship}."),
}


def a_torpedo(firer: str) -> str:
    """A torpedo as the subject of a sentence."""
    return _("A torpedo from {ship}").format(ship=ship_name(firer)) if firer else _("A torpedo")


def sighting_text(seen: searches.Sighted, finder: Finder | None) -> str:
    ship = ship_name(seen.ship)
    if finder:
        return _(_FOUND[finder.means]).format(ship=ship, other=ship_name(finder.ship))
    text = _("{ship} is sighted on the surface.") if seen.surfaced else _("{ship} is sighted.")
    return text.format(ship=ship)


def told(event: Event, causes: Causes) -> str:
    if text := _TORPEDO.get(type(event)):
        return _(text).format(torpedo=a_torpedo(causes.agent(event)), ship=ship_name(event.ship))
    if isinstance(event, searches.Sighted):
        return sighting_text(event, causes.finder(event))
    return plain_text(event)
