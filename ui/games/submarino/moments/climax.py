"""Where the playback of a battle's last turn stops."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event, battle, damage, moves
from ui.games.submarino.moments.choosing import kind_of

_WON_OUTRIGHT = ("goal", "no-boats", "no-ships")
_HARM = damage.Damaged | damage.Rammed | damage.Holed | damage.CargoBurns | damage.Stopped


def _may_decide(event: Event) -> bool:
    blow = kind_of(event, "public") in ("sinking", "hit", "charges")
    return blow or isinstance(event, _HARM | moves.Exited)


def to_the_climax(events: Sequence[Event], earlier: Sequence[Event] = ()) -> list[Event]:
    """Leave out what follows the blow or the escape that decides a battle, but for the verdict.

    That may be among the `earlier` events of the turn, which have been played already.
    """
    over = next((event for event in events if isinstance(event, battle.GameOver)), None)
    if not (over and over.ending in _WON_OUTRIGHT):
        return [*events]
    ends = [n for n, e in enumerate(events, 1) if e.turn == over.turn and _may_decide(e)]
    if ends:
        return [*events[: ends[-1]], over]
    decided = any(event.turn == over.turn and _may_decide(event) for event in earlier)
    return [over] if decided else [*events]
