"""One event in a sentence that names who is behind it, with none of the log's codes."""

from engine.games.submarino.model.events import Event, attacks, moves, searches, torpedoes
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES
from ui.games.submarino.moments.causes import Causes, Finder
from ui.games.submarino.moments.rolls import damage_text
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.plots import move_words
from ui.games.submarino.words.report.sentences import sentence_of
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
# The log's lines for these give a plot in the book's code.
_STEERING: dict[type[Event], str] = {
    moves.BoatRolled: N_("The dice steer {ship}: {plot}."),
    moves.ConvoyRolled: N_("The dice steer the convoy: {plot}."),
    moves.Evaded: N_("{ship} evades: {plot}."),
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


def _blow(event: attacks.AswRoll | attacks.AswHits) -> str:
    if event.weapon not in DEPTH_CHARGES:
        text = _("Bombs fall on {ship}: {harm}.")
    elif event.gap:
        text = _("A charge bursts {gap} ft from {ship}: {harm}.")
    else:
        text = _("A charge bursts right beside {ship}: {harm}.")
    harm = damage_text(event) if event.harm else _("no damage")
    return text.format(ship=ship_name(event.ship), gap=event.gap, harm=harm)


def _uncoded(event: Event) -> str:
    ship = ship_name(event.ship)
    match event:
        case attacks.AswRoll() | attacks.AswHits():
            return _blow(event)
        case attacks.Gunfire() if not event.harm:
            text = _("{ship} shells {target} and misses.")
            return text.format(ship=ship, target=ship_name(event.target))
        case attacks.ProximityRolled(gap=0):
            return _("A charge goes off at her very depth.")
        case attacks.ProximityRolled():
            return _("A charge goes off {gap} ft from her depth.").format(gap=event.gap)
        case attacks.ChargeReset():
            return _("{ship} sets a charge to {depth} ft.").format(ship=ship, depth=event.depth)
        case moves.BoatRolled() | moves.ConvoyRolled() | moves.Evaded():
            plot = move_words(event.plot)
            return _(_STEERING[type(event)]).format(ship=ship, plot=plot[:1].lower() + plot[1:])
    return sentence_of(event)


def told(event: Event, causes: Causes) -> str:
    if text := _TORPEDO.get(type(event)):
        return _(text).format(torpedo=a_torpedo(causes.agent(event)), ship=ship_name(event.ship))
    if isinstance(event, searches.Sighted):
        return sighting_text(event, causes.finder(event))
    return _uncoded(event)
