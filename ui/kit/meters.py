"""Gauges: a figure shown as a bar, with its name and what it means."""

from typing import NamedTuple

from pygame import Rect

from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Colour

HEIGHT = 26
_BAR = 9
_NARROWEST_CELL = 6
_BETWEEN = 12


class Meter(NamedTuple):
    """A gauge to draw. `spent` is the part of `value` that is about to go, and shows hollow."""

    label: str
    value: float
    most: float
    tip: str = ""
    colour: Colour = theme.GAUGE_BLUE
    shown: str = ""  # The figure as it is written, if not "value/most".
    spent: float = 0
    alarm: bool = False  # Whether its words and its slot are red, to catch the eye.


def bar(
    gui: Gui,
    rect: Rect,
    value: float,
    most: float = 1,
    colour: Colour = theme.GAUGE_BLUE,
    spent: float = 0,
) -> None:
    """Draw a bar in a slot. A small whole `most` is drawn as cells that can be counted."""
    gui.plate(rect, plates.WELL, 3)
    if most <= 0:
        return
    inner = rect.inflate(-2, -2)

    def reach(amount: float) -> int:
        return round(inner.width * min(1, max(0, amount / most)))

    hollow = theme.blend(colour, theme.NAVY, 0.62)
    for amount, tint in ((value if spent else 0, hollow), (value - spent, colour)):
        gui.plate(Rect(inner.topleft, (reach(amount), inner.height)), plates.enamel(tint), 2)
    if most == int(most) and inner.width / most >= _NARROWEST_CELL:
        for cell in range(1, int(most)):
            ink = plates.BLACK if cell <= value else theme.RAISED
            gui.box(Rect(inner.left + reach(cell), inner.top, 1, inner.height), ink)


def meter(gui: Gui, rect: Rect, gauge: Meter) -> None:
    """Draw a labelled gauge in a place that is `HEIGHT` high."""
    shown = gauge.shown or f"{gauge.value:g}/{gauge.most:g}"
    words = Rect(rect.topleft, (rect.width, HEIGHT - _BAR - 2))
    gui.text(shown, words, theme.READING, theme.DANGER if gauge.alarm else theme.TEXT, "right")
    words.width -= gui.measure(shown, theme.READING)
    gui.text(gauge.label, words, theme.CAPTION, theme.DANGER if gauge.alarm else theme.MUTED)
    slot = Rect(rect.left, rect.top + HEIGHT - _BAR, rect.width, _BAR)
    bar(gui, slot, gauge.value, gauge.most, gauge.colour, gauge.spent)
    if gauge.alarm:
        gui.box(slot, theme.GAUGE_RED, 3, 1)
    gui.explain(rect, gauge.tip)


def meters(column: Column, *gauges: Meter) -> None:
    """Add some gauges, in even rows of as many as their words leave room for."""
    gui = column.gui
    widest = max(
        (
            gui.measure(each.label, theme.CAPTION)
            + gui.measure(each.shown or f"{each.value:g}/{each.most:g}", theme.READING)
            for each in gauges
        ),
        default=0,
    )
    fit = max(1, (column.width + _BETWEEN) // (widest + 2 + _BETWEEN))
    rows = -(-len(gauges) // fit)
    for number in range(rows):
        across = -(-len(gauges) // rows)
        some, row = gauges[number * across : (number + 1) * across], column.take(HEIGHT, 4)
        width = (row.width + _BETWEEN) // max(1, len(some))
        for index, each in enumerate(some):
            meter(gui, Rect(row.left + index * width, row.top, width - _BETWEEN, HEIGHT), each)
