"""Where a torpedo is drawn, and the track that lies ahead of it."""

import math
from functools import lru_cache
from typing import Literal

from engine.games.submarino.board import spots
from engine.games.submarino.model.state import Legs
from engine.games.submarino.rules.advanced import patterns
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.labels import Rank
from ui.games.submarino.board.painter import Painter
from ui.kit.theme import Colour
from ui.words.language import _

Age = Literal["fresh", "running", "spent"]
TRACK = (255, 226, 190)
PLANNED = (255, 216, 60)  # A stronger yellow than that of a plotted course.
HOSTILE = (255, 128, 112)
_FADING = (190, 95, 55)  # The opacity of the next turn's run, and of those after it.
_SPENT = 70  # That of a run which will meet nothing.
_CHEVRON = 7  # The length of an arm, in points.
_TURNS_SHOWN = 3
_TURNS_WEAVING = 8  # Enough to show a pattern's first legs.


def place_of(spot: spots.Spot) -> Spot:
    """Where to draw a torpedo: the middle of its hex, or of the edge that it is on (§36.1)."""
    first, last = spot.hexes[0], spot.hexes[-1]
    return first if first == last else ((first.c + last.c) / 2, (first.y + last.y) / 2)


@lru_cache(maxsize=512)
def _course(start: spots.Spot, legs: Legs | None, hexes: int) -> list[Spot]:
    return [*map(place_of, patterns.course(start, legs, hexes))]


def draw_future_track(
    painter: Painter,
    start: spots.Spot,
    legs: Legs | None,
    speed: int,
    turn: int | None,
    labelled: bool = True,
    *,
    colour: tuple[int, int, int] = TRACK,
    whole: bool = True,
    age: Age = "running",
) -> None:
    """Draw a torpedo's next run, or its `whole` course. Given the `turn`, mark each run's end.

    Labels keep off the next run. The line is bold for a fresh torpedo, and faint for a spent one.
    """
    if age == "spent":
        painter.path(_course(start, legs, speed)[::speed], (*colour, _SPENT), 1.4)
        return
    turns = (_TURNS_WEAVING if legs else _TURNS_SHOWN) if whole else 1
    course = _course(start, legs, speed * turns)
    painter.keep_lane_clear(course[1 : speed + 1])
    for later, first in enumerate(range(0, len(course) - 1, speed)):
        run = course[first : first + speed + 1]
        ink = (*colour, _FADING[min(later, len(_FADING) - 1)])
        fresh = age == "fresh" and not later and not painter.far_out
        dotted = later > 0 and not painter.far_out
        painter.path(
            run if legs else [run[0], run[-1]], ink, 2.6 if dotted or fresh else 1.4, dotted=dotted
        )
        if turn is not None and len(run) > speed:
            _chevron(painter, run[-2], run[-1], ink)
            if labelled and not (later and painter.far_out):
                text = _("turn {turn}").format(turn=turn + later)
                clear = _CHEVRON * painter.scale / painter.counter_half
                painter.tag(run[-1], text, colour, (8, 18, 32, 120), below=clear, rank=Rank.ASIDE)


def _chevron(painter: Painter, before: Spot, at: Spot, ink: Colour) -> None:
    angle = math.degrees(math.atan2((at[0] - before[0]) * math.sqrt(3), before[1] - at[1]))
    painter.chevron(at, round(angle), 35, _CHEVRON, (*ink[:3], min(255, ink[-1] + 65)), 1.8)
