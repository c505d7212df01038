"""Where each part of the playing screen lies. None of them lies over the board."""

from typing import NamedTuple

from pygame import Rect

from ui.kit import theme

_DOCK, _LOW_DOCK, _TALL_DOCK = 124, 44, 144
_TALL = 780  # The least height under the bar that can spare the tall dock.
_RAIL, _THIN_RAIL = 80, 58
_PAPERS = 290, 380  # The least and the most width of the docked papers.
_LEAST_BOARD = 420
_ROOMY = 560, 480  # The least room beside the panel and under the bar for the full instruments.


class Layout(NamedTuple):
    """The `rail` holds the depth gauge, and the `dock` the goal, the report and the tools.

    `papers` is empty unless they are docked, and the window `fits_papers`.
    """

    bar: Rect
    board: Rect
    rail: Rect
    dock: Rect
    panel: Rect
    roomy: bool
    papers: Rect
    fits_papers: bool


def lay_out(area: Rect, bar: int, with_gauge: bool, with_papers: bool = False) -> Layout:
    width, height = area.width - theme.panel_width(area.width), area.height - bar
    roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
    dock = (_TALL_DOCK if height >= _TALL else _DOCK) if roomy else _LOW_DOCK
    rail = (_RAIL if roomy else _THIN_RAIL) * with_gauge
    side = max(_PAPERS[0], min(_PAPERS[1], width // 4))
    fits = roomy and width - rail - side >= _LEAST_BOARD
    papers = side * (with_papers and fits)
    return Layout(
        Rect(0, 0, area.width, bar),
        Rect(papers, bar, width - rail - papers, height - dock),
        Rect(width - rail, bar, rail, height - dock),
        Rect(0, area.height - dock, width, dock),
        Rect(width, bar, area.width - width, height),
        roomy,
        Rect(0, bar, papers, height - dock),
        fits,
    )
