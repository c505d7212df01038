"""The last turn's weightiest happenings, pinned on the chart where they took place."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import pygame

from engine.games.submarino.board.hexes import Hex
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.labels import Label, Rank
from ui.games.submarino.board.painter import Painter
from ui.kit import art, lettering, shapes, theme
from ui.kit.theme import Colour

_HEIGHT = 22
_APART = 260  # In points. Nearer than this to a weightier callout, one is left to the report.


class Callout(NamedTuple):
    """The headline's has words for a pointer at the edge, in case it is `afar`, off screen."""

    at: Hex
    text: str
    mark: str
    colour: Colour
    afar: str = ""


@lru_cache(maxsize=16)
def _flag(text: str, mark: str, colour: Colour, scale: float) -> pygame.Surface:
    height, side, pad = round(_HEIGHT * scale), round(16 * scale), round(5 * scale)
    words = lettering.rendered(text, "bold", round(13 * scale), theme.WHITE)
    size = side + words.width + 3 * pad + pad // 2, height
    flag = shapes.rounded(size, pad, colour).copy()
    flag.blit(shapes.rounded(size, pad, theme.PAPER, max(1, round(scale))))
    sign = art.picture(f"moments/marks/{mark}", (side, side), (("#ff00ff", theme.WHITE),))
    shapes.centred(flag, sign, (pad + side / 2, height / 2))
    flag.blit(words, words.get_rect(left=side + 2 * pad, centery=height // 2))
    return art.packed(flag)


def _round(at: Hex) -> Iterator[Hex]:
    yield at
    yield from map(at.step, (3, 6))


def _spaced(painter: Painter, callouts: Sequence[Callout]) -> list[Callout]:
    kept: list[Callout] = []
    for callout in callouts:
        gaps = (math.dist(painter.pixel(callout.at), painter.pixel(each.at)) for each in kept)
        if all(gap >= _APART * painter.scale for gap in gaps):
            kept.append(callout)
    return kept


def draw(painter: Painter, callouts: Sequence[Callout], clickable: Sequence[Spot]) -> None:
    """Call it last. A callout that would hide a counter or a `clickable` hex is left out."""

    def labels() -> list[Label]:
        return [
            Label(_flag(text, mark, ink, painter.scale), painter.on_board(at), 1, None, Rank.NEWS)
            for at, text, mark, ink, _afar in _spaced(painter, callouts)
        ]

    if any(painter.sees(each.at) for each in callouts):
        # A wreck is no counter, so each place is kept clear of the other callouts too.
        painter.fit_in(labels, chain(clickable, *(_round(c.at) for c in callouts)))
