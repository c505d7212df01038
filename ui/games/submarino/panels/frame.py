"""The frame that every panel lies in: its controls above, and its remarks and buttons below."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import Rect

from ui.games.submarino.panels.panel import Panel
from ui.kit import plates, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Gui, Scroll
from ui.words.language import _

_PADDING = 14
_LAST_GAP = 6  # The space that a column leaves under its last control.
_LIP = 18
_SHADOW = 12
Fill = Callable[[Column], object]


class Hints(Protocol):
    """The card for newcomers, which lies under the controls."""

    def height(self, gui: Gui, width: int) -> int:
        """The height that it needs to be shown whole."""

    def draw(self, column: Column, spare: int) -> None:
        """Add it, in the height that the controls leave."""


def draw_frame(
    gui: Gui,
    rect: Rect,
    panel: Panel,
    lesson: Fill,
    advice: Fill,
    hint: Hints,
) -> None:
    """Draw a panel. Its remarks stay by its buttons, unless they would take most of the room.

    A hint's room stays free once it is put away, so that no control moves.
    """
    gui.steel(rect)
    gui.box(Rect(rect.topleft, (1, rect.height)), plates.STEEL.edge)
    gui.cover("panel", rect)
    inner, actions = rect.inflate(-2 * _PADDING, -_PADDING), panel.actions()

    panel.kept_free = max(panel.kept_free, hint.height(gui, inner.width))

    def buttons(column: Column) -> None:
        row = column.commands if panel.takes_orders else column.buttons
        row(*actions, height=38 if rect.height > 400 else theme.ROW)

    def remarks(column: Column) -> None:
        advice(column)
        panel.remarks(column)

    said = measured(gui, inner.width, remarks)
    pinned = said < inner.height // 3
    foot = measured(gui, inner.width, buttons) + (said if pinned else 0) - _LAST_GAP // 2
    room = Rect(inner.left, inner.top + 2, inner.width + BAR, inner.height - foot - 6)
    scroll = gui.scrolls.setdefault("orders", Scroll())
    overflows = scroll.height > room.height
    with scrolled(
        gui, "orders", Rect(room.topleft, (room.width, room.height - _LIP * overflows))
    ) as column:
        lesson(column)
        if not pinned:
            remarks(column)
        panel.contents(column)
        hint.draw(column, room.height - column.rect.height)
        panel.overview(column, room.height - column.rect.height)
        column.gap(-_LAST_GAP // 2)
    gui.again |= overflows != (scroll.height > room.height)
    if overflows:
        _lip(
            gui,
            Rect(rect.left + 1, room.bottom - _LIP, rect.width - 1, _LIP),
            scroll,
            room.height - _LIP,
        )
    column = Column(gui, Rect(inner.left, inner.bottom - foot, inner.width, 0))
    if pinned:
        remarks(column)
    buttons(column)
    if grave := next((each for each in actions if each.grave and each.enabled), None):
        gui.controls.default = partial(panel.confirm, grave)
    elif step := panel.first_step():
        gui.controls.default = step
    panel.shortcuts(gui)


def _lip(gui: Gui, place: Rect, scroll: Scroll, shown: int) -> None:
    """Draw the edge that the controls slide under. A click on it shows the rest."""
    below = scroll.y + shown < scroll.height

    def turn() -> None:
        scroll.y = scroll.y + shown * 3 // 4 if below else 0

    for depth in range(_SHADOW * below):
        strip = Rect(place.left, place.top - depth - 1, place.width, 1)
        gui.box(strip, (*theme.NAVY, 235 * (_SHADOW - depth) // _SHADOW))
    gui.plate(place, plates.STEEL.lit() if gui.hovering("orders lip") else plates.DULL, 0)
    gui.control("orders lip", place, turn, focusable=False)
    label = _("More below") if below else _("Back to the top")
    gui.text(label, place, theme.LABEL, theme.ENGRAVED, "centre")
    left = place.centerx + gui.measure(label, theme.LABEL) // 2 + 5
    gui.icon("down" if below else "up", Rect(left, place.top + 3, 12, 12), theme.ENGRAVED)
