"""The key to the marks that lie on the chart now."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect

from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.cells import Cells
from ui.kit import theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour

Sign = Literal["hex", "area", "cross", "track"]
_HEIGHT, _SAMPLE, _GAP = 24, 16, 12
_LEFT_FREE = 260  # The room of the minimap, its tools and the hex's code.


class Entry(NamedTuple):
    """A `sign` in some colour, or else the mark of a `weapon`.

    If it says `where` its marks lie, it is left out while none of them is in sight.
    """

    colour: Colour
    words: str
    weapon: str = ""
    sign: Sign = "hex"
    where: Cells | None = None


class Legend:
    """One line in the board's lower right corner. It holds still while the board is dragged."""

    def __init__(self, entries: Callable[[], Sequence[Entry]]) -> None:
        self._entries = entries
        self._all: Sequence[Entry] = ()
        self._shown: list[Entry] = []

    def draw(self, gui: Gui, board: Rect, camera: Camera) -> None:
        if not gui.board_only:
            self._all = self._entries()
        if gui.controls.pressed != "board":
            box = camera.hexes_shown()
            self._shown = [
                each for each in self._all if not each.where or any(each.where.within(box))
            ]
        key = " ".join(("key", *(each.words for each in self._shown)))
        gui.keeping(key, partial(_draw, gui, board, self._shown), floating=True)


def _draw(gui: Gui, board: Rect, entries: Sequence[Entry]) -> None:
    """Draw as many entries as fit."""
    widths = {each: _SAMPLE + 4 + gui.measure(each.words, theme.CAPTION) + _GAP for each in entries}
    while widths and sum(widths.values()) > board.width - _LEFT_FREE:
        widths.popitem()
    if not widths:
        return
    place = Rect(0, 0, sum(widths.values()) + 8, _HEIGHT).move_to(bottomright=board.bottomright)
    gui.box(place, (*theme.NAVY, 235))
    gui.cover("legend", place)
    left = place.left + 8
    for entry, width in widths.items():
        sample = Rect(left, place.centery - _SAMPLE // 2, _SAMPLE, _SAMPLE)
        if entry.weapon:
            gui.picture("counters/markers/burst", sample.inflate(6, 6))
            gui.picture(f"counters/markers/small/{entry.weapon}", sample.inflate(-4, -4))
        else:
            gui.icon(f"key-{entry.sign}", sample, entry.colour[:3])
        words = Rect(sample.right + 4, place.top, width - _SAMPLE - 4, _HEIGHT)
        gui.text(entry.words, words, theme.CAPTION, theme.TEXT)
        left += width
