"""The key to the tints and marks that lie on the chart now."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.kit import theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour

_HEIGHT, _SWATCH, _GAP = 20, 10, 8
_LEFT_FREE = 260  # The room of the minimap, its tools and the hex's code.


class Entry(NamedTuple):
    """A tint, or else the mark of a `weapon`."""

    colour: Colour
    words: str
    weapon: str = ""


def draw(gui: Gui, board: Rect, entries: Sequence[Entry]) -> None:
    """Draw one line in the board's lower right corner, with as many entries as fit."""
    widths = {each: _SWATCH + 5 + gui.measure(each.words, theme.CAPTION) + _GAP for each in entries}
    while widths and sum(widths.values()) > board.width - _LEFT_FREE:
        widths.popitem()
    if not widths:
        return
    place = Rect(0, 0, sum(widths.values()) + _GAP, _HEIGHT).move_to(bottomright=board.bottomright)
    gui.box(place, (*theme.NAVY, 235))
    gui.cover("legend", place)
    left = place.left + _GAP
    for entry, width in widths.items():
        swatch = Rect(left, place.centery - _SWATCH // 2, _SWATCH, _SWATCH)
        if entry.weapon:
            gui.picture(f"counters/markers/small/{entry.weapon}", swatch.inflate(4, 4))
        else:
            gui.box(swatch, theme.blend(theme.NAVY, entry.colour[:3], 0.4), 2)
            gui.box(swatch, entry.colour[:3], 2, 1)
        words = Rect(swatch.right + 5, place.top, width - _SWATCH - 5, _HEIGHT)
        gui.text(entry.words, words, theme.CAPTION, theme.TEXT)
        left += width
