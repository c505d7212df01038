"""The lines for a phase's routine: who moved where, what ran on, and where each attack fell."""

from collections.abc import Iterator, Sequence

from engine.games.submarino.model.events import Event, attacks, moves, torpedoes
from engine.games.submarino.model.views import View
from ui.games.submarino.moments.gaps import Survey
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.falls import Gap, fall_of
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.movements import movements
from ui.words.language import N_, _, ngettext

_THREAT = 8  # An escort that ends within so many hexes of a boat is told of as closing on her.
_MOST_NAMED = 3
# What is said of a phase that is over, if the viewer saw nothing in it.
NOTHING = {
    "convoy": N_("No merchant moves."),
    "escorts": N_("No escort moves."),
    "torpedoes": N_("No torpedo is seen."),
    "submarines": N_("No submarine is seen to move."),
    "asw": N_("No attack is made."),
}


def _closing(gap: Gap) -> str:
    text = ngettext(
        "{ship} closes to within {n} hex of {boat}.",
        "{ship} closes to within {n} hexes of {boat}.",
        gap.hexes,
    )
    text = text if gap.hexes else _("{ship} comes right over {boat}.")
    return text.format(ship=ship_name(gap.ship), boat=ship_name(gap.enemy), n=gap.hexes)


def _moves(turn: Turn, survey: Survey) -> Iterator[tuple[Event, str]]:
    """A move needs no line if the dice that steered it have one, or the attack made in it."""
    told = {event.ship for event in (*turn.of(moves.BoatRolled), *turn.of(attacks.WeaponsLaid))}
    rest = []
    for moved in turn.of(moves.Moved):
        if moved.phase == "convoy" or moved.ship in told:
            continue
        if (gap := survey.closed(moved)) and gap.hexes <= _THREAT:
            yield moved, _closing(gap)
        else:
            rest.append(moved)
    if len(turn.of(moves.Moved)) > _MOST_NAMED and len(rest) > 1 and rest[0].phase == "escorts":
        many = _("{count} escorts move.")
        if len(rest) < len(turn.of(moves.Moved)):
            many = _("{count} other escorts move.")
        yield rest[-1], many.format(count=len(rest))
        return
    convoy = [] if turn.of(moves.ConvoyRolled) else turn.of(moves.ConvoyMoves)
    for item in movements(Turn(turn.view, [*convoy, *rest, *turn.of(moves.DepthChanged)])):
        yield item.events[0], item.text


def _runs(turn: Turn) -> Iterator[tuple[Event, str]]:
    """The torpedoes that have no line of their own."""
    runs = torpedoes.TorpedoTrack | torpedoes.TorpedoRan | torpedoes.TorpedoSpent
    told = {e.torpedo for e in turn.of(torpedoes.TorpedoEvent) if not isinstance(e, runs)}
    if rest := [e for e in turn.of(torpedoes.TorpedoTrack) if e.torpedo not in told]:
        count = len({track.torpedo for track in rest})
        text = ngettext("{count} torpedo runs on.", "{count} torpedoes run on.", count)
        yield rest[-1], text.format(count=count)


def steps_of(view: View, events: Sequence[Event], survey: Survey) -> list[tuple[Event, str]]:
    """The routine of one phase's events. Each line comes after the event that it tells of."""
    turn = Turn(view, events)
    bursts = turn.of(attacks.WeaponsBurst)
    falls = ((burst, fall_of(attack)) for burst in bursts for attack in survey.attacks(burst))
    return [*_moves(turn, survey), *_runs(turn), *falls]
