"""Which events have just happened, and which are earlier news."""

from collections.abc import Sequence
from typing import get_args

from engine.games.submarino.model.events import Event, attacks, moves
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase
from ui.games.submarino.words.report.items import Item

_PHASES = get_args(Phase)
_OF_A_MOVE = moves.Sailed | moves.Moved | attacks.WeaponsLaid


def since_last_order(view: View, events: Sequence[Event]) -> int:
    """How many of the events came before the viewer's last order.

    The submarines are ordered once a turn. The convoy and each escort have orders of their own.
    """
    turn = view.turn if view.phase == "asw" else view.turns_done
    start = next((n for n, event in enumerate(events) if event.turn >= turn), len(events))
    if view.viewer != "escort":
        return start
    for number in reversed(range(start, len(events))):
        last = events[number]
        if isinstance(last, moves.ConvoyPlotted):
            return number
        if isinstance(last, moves.Moved) and last.phase == "escorts":
            move = last.turn, last.phase, last.ship
            hers = ((n, e) for n, e in enumerate(events) if isinstance(e, _OF_A_MOVE))
            return next(n for n, e in hers if (e.turn, e.phase, e.ship) == move)
    return start


def moment_of(item: Item, turn: int) -> tuple[int, int]:
    """The turn and phase of a sentence's news. A torpedo that runs past has no event of its own."""
    phase = item.events[-1].phase if item.events else "torpedoes" if item.torpedoes else "plot"
    return turn, _PHASES.index(phase)
