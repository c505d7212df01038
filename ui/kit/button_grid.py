"""Buttons of one width, set in columns."""

from collections.abc import Sequence

from pygame import Rect

from ui.kit.column import TIGHT, Column
from ui.kit.gui import Button
from ui.kit.theme import ROW


def button_grid(column: Column, buttons: Sequence[Button], across: int, height: int = ROW) -> None:
    """Add rows of so many buttons, or of fewer where the labels need it. A short row is spread."""
    widest = max(map(column.gui.button_width, buttons), default=0)
    across = max(1, min(across, (column.width + TIGHT) // (widest + TIGHT)))
    for first in range(0, len(buttons), across):
        some, row = buttons[first : first + across], column.take(height, TIGHT)
        edges = [row.left + n * (row.width + TIGHT) // len(some) for n in range(len(some) + 1)]
        for button, left, right in zip(some, edges, edges[1:], strict=False):
            column.gui.button(Rect(left, row.top, right - left - TIGHT, height), button)
