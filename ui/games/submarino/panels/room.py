"""How a panel spends the height of a tall window.

What stands above the controls goes by the window and the battle, never by the draft, so that no
control moves under the pointer.
"""

from engine.games.submarino.model.views import View
from engine.games.submarino.rules.advanced import hit_points
from ui.kit.column import Column
from ui.kit.gui import Gui

_FULL, _ADVANCED_FULL = 620, 740  # The heights of window that a turn's orders can fill.
_LEAST_PICTURE, _MOST_PICTURE = 56, 132
FOR_VALUES = 60  # The spare height at which a ship's card adds her printed values.
_FOOT = 116  # The height of the buttons, and of a note above them.


def spare_height(gui: Gui, view: View) -> int:
    """How much taller the window is than a turn's orders need."""
    return max(0, gui.area.height - (_ADVANCED_FULL if hit_points.in_play(view) else _FULL))


def picture_height(gui: Gui, view: View) -> int:
    return min(_MOST_PICTURE, _LEAST_PICTURE + spare_height(gui, view) // 2)


def beyond_the_picture(gui: Gui, view: View) -> int:
    """The spare height that the card's picture leaves."""
    return spare_height(gui, view) - picture_height(gui, view) + _LEAST_PICTURE


def room_below(column: Column) -> int:
    """The height between a panel's last widget and its foot, however far it is scrolled."""
    gui = column.gui
    scrolled = round(gui.scrolls["orders"].y) if "orders" in gui.scrolls else 0
    return gui.area.bottom - _FOOT - column.rect.bottom - scrolled
