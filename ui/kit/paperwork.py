"""Printed forms: a sheet from a signal pad, and the stamps, headings and links on it."""

from collections.abc import Callable

from pygame import Rect

from ui.kit import lettering, plates, theme
from ui.kit.canvas import Canvas
from ui.kit.column import Column, measured
from ui.kit.controls import Action
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style

RED = (164, 38, 30)
GREEN = (22, 102, 66)
FADED = (112, 98, 72)
MARGIN_RULE = (214, 150, 132)
_STUB = 16  # The strip by which the sheet was bound into its pad.
_PADDING = 9
_RULED = 26


def form(gui: Gui, rect: Rect) -> Rect:
    """Draw a sheet with a perforated stub, and return the part of it that can be written on."""
    gui.plate(rect, plates.PAPER, 2)
    gui.box(Rect(rect.left + 1, rect.top + 1, _STUB, rect.height - 2), (*theme.RULING[:3], 90))
    for top in range(rect.top + 4, rect.bottom - 4, 5):
        gui.box(Rect(rect.left + _STUB, top, 1, 2), FADED)
    if rect.height > 4 * _STUB:
        for y in (rect.top + 22, rect.bottom - 22):
            gui.box(Rect(rect.left + 5, y - 3, 7, 7), theme.PANEL, 3)
    left = rect.left + _STUB + _PADDING
    return Rect(left, rect.top + 1, rect.right - _PADDING - left, rect.height - 3)


def sheet(column: Column, fill: Callable[[Column], object], key: str = "") -> None:
    """Add a form that is as tall as what is written on it. With a `key` it takes the pointer."""
    gui = column.gui
    height = measured(gui, column.width - _STUB - 2 * _PADDING, fill) + 2 * _PADDING
    place = column.take(height)
    if key:
        gui.cover(key, place)
    fill(Column(gui, form(gui, place).move(0, _PADDING)))


def stamp(gui: Gui, rect: Rect, text: str, colour: Colour = theme.PRINT) -> None:
    gui.box(rect, colour, 2)
    gui.text(text, rect, theme.LABEL, theme.PAPER, "centre")


def heading(column: Column, text: str, figure: str = "") -> None:
    column.gap(5)
    row = column.take(18, 5)
    column.gui.text(text.upper(), row, theme.SECTION, theme.PRINT)
    if figure:
        column.gui.text(figure, row, theme.HEADING, theme.PRINT, "right")
    column.gui.box(Rect(row.left, row.bottom, row.width, 1), theme.RULING)


def rule(gui: Gui, blank: Rect) -> None:
    """Rule the part of a sheet on which nothing has been written."""
    for top in range(blank.top + _RULED, blank.bottom - 8, _RULED):
        gui.box(Rect(blank.left, top, blank.width, 1), (*theme.RULING[:3], 150))


def link(gui: Gui, key: str, row: Rect, label: str, icon: str, action: Action, tip: str) -> Rect:
    """Draw a printed button at the right end of a row, and return its place."""
    words = gui.measure(label, theme.LABEL) + 4 if label else 0
    place = Rect(0, 0, words + 24, min(22, row.height))
    place.midright = row.right + 4, row.centery
    ink = theme.PEN if gui.hovering(key) else FADED
    if gui.hovering(key):
        gui.box(place, (*theme.RULING[:3], 110), 3)
    if label:
        gui.text(label, Rect(place.left + 4, place.top, words, place.height), theme.LABEL, ink)
    gui.icon(icon, Rect(place.right - 20, place.centery - 8, 16, 16), ink)
    gui.control(key, place, action, tip=tip, focusable=False)
    return place


def cut(gui: Canvas, text: str, width: int, style: Style) -> str:
    """As much of a line as fits. It is for a summary, whose whole text is a click away."""
    return lettering.shortened(text, style.face, gui.px(style.size), gui.px(width) - 2)
