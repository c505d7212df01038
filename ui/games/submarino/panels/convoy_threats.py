"""Where the convoy's plotted moves meet the tracks of the torpedoes in sight."""

from collections.abc import Mapping, Sequence

from engine.games.submarino.model.views import View
from engine.games.submarino.rules.advanced import patterns
from engine.games.submarino.rules.detonation import can_strike
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.report.crossings import meeting, plotted_moves
from ui.words.language import _


def threatened(view: View, plots: Sequence[str]) -> dict[str, int]:
    """The first turn on which each ship meets a torpedo, by `plots` that begin with this turn's."""
    found: dict[str, int] = {}
    moves = plotted_moves(view, plots) if view.torpedoes else {}
    for torpedo in view.torpedoes:
        guidance = view.guidance.get(torpedo.number)
        speed = view.charts.torpedoes[torpedo.type].speed
        legs = guidance.legs if guidance else None
        course = patterns.course(torpedo.spot, legs, speed * len(plots))
        for name, hers in moves.items():
            wait = meeting(course, speed, hers)
            if wait is not None and can_strike(view.ships[name].card, torpedo.shallow):
                found[name] = min(view.turn + wait, found.get(name, view.turn + wait))
    return dict(sorted(found.items(), key=lambda each: each[1]))


def warning(turns: Mapping[str, int], first_open: int) -> str:
    """The threats in words. The plots before the turn `first_open` can no longer be changed."""
    late: list[str] = []
    ahead: list[str] = []
    for name, turn in turns.items():
        when = _("{ship} on turn {turn}").format(ship=ship_name(name), turn=turn)
        (late if turn < first_open else ahead).append(when)
    texts = (
        (_("A torpedo may hit {ships}. It is too late to turn."), late),
        (_("On this course, a torpedo may hit {ships}."), ahead),
    )
    return " ".join(text.format(ships=listed(ships)) for text, ships in texts if ships)
