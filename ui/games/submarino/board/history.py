"""The marks that a hunt has left on the chart. They fade as they grow old."""

from collections.abc import Collection
from itertools import groupby, pairwise
from operator import attrgetter

from engine.games.submarino.aids.traces import Drop, Fix, Sweep, Traces, Wake
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from ui.games.submarino.board import art
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.labels import Rank
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import TRACK, place_of
from ui.games.submarino.words.plotting import attack_text, turn_mark
from ui.kit import shapes, theme
from ui.kit.theme import Colour
from ui.words.language import _

_OPACITY = (235, 235, 110, 100, 90, 80)  # By a mark's age in turns. The last one stays.
_SWEEP_OPACITY = (170, 150, 90, 55)  # An older sweep leaves only the dot from which it was made.
_SOURCE = 6  # A boat within so many hexes of a torpedo's first place is taken to have fired it.
_OLDEST = 12  # Older marks are left to the slider.
_CHARGE = (255, 150, 136)
_ELBOW_ROOM = 3  # In hexes.


def crowds(at: Hex, labelled: Collection[Pose]) -> bool:
    """Whether a label at a hex would crowd that of a counter."""
    return any(pose.range_from(at) <= _ELBOW_ROOM for pose in labelled)


def _faded(colour: Colour, age: int) -> Colour:
    return (*colour[:3], _OPACITY[min(age, len(_OPACITY) - 1)])


def _label(painter: Painter, spot: Spot, text: str, colour: Colour, age: int) -> None:
    ink = theme.blend(colour, theme.FAINT, min(age, 6) / 10)
    painter.keep_clear([spot])
    painter.tag(spot, text, ink, (12, 22, 36, 150), below=1.6, rank=Rank.ASIDE)


def draw_history(
    painter: Painter, traces: Traces, turn: int, quadrant: int, marked: Collection[Pose]
) -> None:
    """Draw the traces as they looked in a turn. The `marked` poses have a counter already."""
    turns = range(turn - _OLDEST, turn + 1)
    for sweep in traces.sweeps:
        if sweep.turn in turns:
            _draw_sweep(painter, sweep, turn - sweep.turn, quadrant)
    for (made, _ship), drops in groupby(traces.drops, attrgetter("turn", "ship")):
        if made in turns:
            _draw_attack(painter, list(drops), turn - made)
    for made, wakes in groupby(traces.wakes, attrgetter("turn")):
        if made in turns:
            text = f"{turn_mark(made)} · {_('torpedo')}"
            _draw_salvo(painter, list(wakes), turn - made, text)
    fixes = sorted((fix for fix in traces.fixes if fix.turn in turns), key=attrgetter("ship"))
    for _ship, track in groupby(fixes, attrgetter("ship")):
        _draw_fixes(painter, list(track), turn, marked)


def draw_fresh_clues(painter: Painter, traces: Traces, turn: int, marked: Collection[Pose]) -> None:
    """Mark where torpedoes have just come from, unless a boat's counter there says as much."""
    fresh = [
        wake
        for wake in traces.wakes
        if wake.turn >= turn - 1
        and all(pose.range_from(wake.spot.at) > _SOURCE + wake.back for pose in marked)
    ]
    if fresh:
        _draw_salvo(painter, fresh, 0, _("Torpedoes came from here"))


def _draw_sweep(painter: Painter, sweep: Sweep, age: int, quadrant: int) -> None:
    colour = theme.LINK if sweep.radar else theme.GOOD
    painter.dot(sweep.at, _faded(colour, age), 2.5)
    if age >= len(_SWEEP_OPACITY):
        return
    if sweep.heading:
        rim = painter.wedge_points(Pose(sweep.at, sweep.heading), quadrant, sweep.range)
    else:
        rim = painter.ring_points(sweep.at, sweep.range)
    painter.line(rim, (*colour[:3], _SWEEP_OPACITY[age]), 1.4, "dashed")
    if age <= 1:
        edge = sweep.at.step(sweep.heading or 6, sweep.range)
        _label(painter, edge, turn_mark(sweep.turn), colour, age)


def _draw_attack(painter: Painter, drops: list[Drop], age: int) -> None:
    radius = max(3, round(painter.half * 0.42))
    burst = shapes.disc(radius, _faded(_CHARGE, age), max(1, round(1.4 * painter.scale)))
    for at in dict.fromkeys(drop.at for drop in drops):
        painter.stamp(burst, at)
        painter.dot(at, _faded(_CHARGE, age), 1.5)
    lowest = max((drop.at for drop in drops), key=attrgetter("y"))
    text = _("Attack of turn {turn}").format(turn=drops[0].turn) + f" · {attack_text(drops)}"
    _label(painter, lowest, text, _CHARGE, age)


def _draw_salvo(painter: Painter, wakes: list[Wake], age: int, text: str) -> None:
    ink = _faded(TRACK, age)
    for wake in wakes:
        (c, y), (c2, y2) = place_of(wake.spot), place_of(wake.spot.line(2)[-1])
        start = c - (c2 - c) * wake.back / 2, y - (y2 - y) * wake.back / 2
        painter.path([(c, y), start], ink, 1.6, dashed=True)
        painter.chevron((c, y), 30 * wake.spot.bearing, 30, 9, ink, 2)
    _label(painter, place_of(wakes[0].spot), text, TRACK, age)


def _draw_fixes(painter: Painter, fixes: list[Fix], turn: int, marked: Collection[Pose]) -> None:
    for earlier, later in pairwise(fixes):
        ink = _faded(art.ECHO, turn - later.turn)
        painter.path([earlier.pose.bow, later.pose.bow], ink, 1.8, dotted=True)
    for fix in {fix.pose.bow: fix for fix in fixes}.values():
        if fix.pose in marked:
            continue
        age, middle = turn - fix.turn, painter.pixel(fix.pose.bow)
        corners = shapes.arrowhead(middle, 60 * fix.pose.heading, 7 * painter.scale)
        painter.line([*corners, corners[0]], _faded(art.ECHO, age), 1.8)
        _label(painter, fix.pose.bow, turn_mark(fix.turn), art.ECHO, age)
