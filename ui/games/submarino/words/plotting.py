"""The plotting table in words: possible depths, and what has happened at a hex."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.games.submarino.aids.traces import Drop, Traces
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.vocabulary import DEPTH_STEP
from ui.games.submarino.words.names import ship_name, term
from ui.words.language import _

_MOST_LINES = 6
_MOST_SETTINGS = 3  # More are given as a range.


def turn_mark(turn: int) -> str:
    return _("Turn {turn}").format(turn=turn)


def depths_text(depths: Sequence[int]) -> str:
    """Some depths in order, with each unbroken run as a range: `0, 75–150 ft`."""
    steps = groupby(enumerate(depths), lambda each: each[1] - DEPTH_STEP * each[0])
    runs = ([depth for _n, depth in run] for _start, run in steps)
    figures = (f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return _("{depth} ft").format(depth=", ".join(figures))


def depth_ahead_text(now: Sequence[int], after: Sequence[int]) -> str:
    """A boat's possible depths before and after the move that she has yet to make."""
    if now == after:
        return _("At {after}, now and after her move.").format(after=depths_text(after))
    text = _("At {now} now, and {after} after her move.")
    return text.format(now=depths_text(now), after=depths_text(after))


def attack_text(drops: Iterable[Drop]) -> str:
    """The settings of an attack's charges, or its weapon if that takes none."""
    listed = list(drops)
    depths = sorted({drop.depth for drop in listed} - {0})
    if len(depths) > _MOST_SETTINGS:
        return _("{depth} ft").format(depth=f"{depths[0]}–{depths[-1]}")
    return depths_text(depths) if depths else term(listed[0].weapon)


def history_at(traces: Traces, at: Hex) -> list[str]:
    """The latest things that are marked at a hex, newest first."""
    lines = [
        (fix.turn, _("{ship} was seen here").format(ship=ship_name(fix.ship)))
        for fix in traces.fixes
        if at in fix.pose.hexes
    ]
    lines += [
        (wake.turn, _("a torpedo was first seen here"))
        for wake in traces.wakes
        if at in wake.spot.hexes
    ]
    for drop, count in Counter(drop for drop in traces.drops if drop.at == at).items():
        depth = f", {depths_text([drop.depth])}" if drop.depth else ""
        lines.append((drop.turn, f"{ship_name(drop.ship)}, {term(drop.weapon)} ×{count}{depth}"))
    for sweep in (sweep for sweep in traces.sweeps if sweep.at == at):
        text = (
            _("the radar of {ship} found nothing out to range {range}")
            if sweep.radar
            else _("the sonar of {ship} found nothing out to range {range}")
        )
        lines.append((sweep.turn, text.format(ship=ship_name(sweep.ship), range=sweep.range)))
    newest = sorted(set(lines), reverse=True)[:_MOST_LINES]
    return [_("Turn {turn}: {what}").format(turn=turn, what=what) for turn, what in newest]
