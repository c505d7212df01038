"""Typed orders: a letterhead, and numbered sections under it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from pygame import Rect

from ui.kit import stationery, theme
from ui.kit.column import Column, scrolled
from ui.kit.gui import BAR, Gui
from ui.kit.stationery import FADED, STAMP_RED, fitted
from ui.kit.theme import Colour, Style

_SIZES = 12, 15  # The least and the greatest size of the type, which grows with the sheet.
_EMS_A_LINE = 40


@contextmanager
def typed_sheet(gui: Gui, sheet: Rect, margin: int) -> Iterator[Column]:
    """Lay a sheet, and yield the column to type on. Any scroll bar keeps to the sheet's edge."""
    stationery.sheet(gui, sheet)
    page = Rect(sheet.left + margin, sheet.top + 14, sheet.width - margin - 4, sheet.height - 26)
    with scrolled(gui, "orders", page) as whole:
        width = min(page.width - BAR, sheet.width - 2 * margin)
        column = Column(gui, Rect(whole.rect.topleft, (width, 0)))
        yield column
        whole.gap(column.rect.height)


class Typist:
    """Types orders on a sheet, in numbered sections."""

    def __init__(self, column: Column) -> None:
        self._column, self._numbers = column, count(1)
        least, most = _SIZES
        self.style = Style("figures", max(least, min(most, column.width // _EMS_A_LINE)))

    def letterhead(self, kind: str, stamp: str, title: str, facts: str) -> None:
        column, gui, title = self._column, self._column.gui, title.upper()
        top = column.take(34, 2)
        gui.text(kind.upper(), top, theme.LABEL, FADED)
        stationery.stamp(gui, stamp, top.topright, 14 if top.width > 340 else 9)
        column.text(title, fitted(gui, title, column.width, "display", 32, 20), theme.PRINT, gap=0)
        self.type(facts)
        gui.box(column.take(2, 2), theme.PRINT)
        gui.box(column.take(1, 4), theme.PRINT)

    def section(self, name: str) -> None:
        column, heading = self._column, f"{next(self._numbers)}. {name.upper()}"
        column.gap(6)
        row = column.text(heading, self.style, STAMP_RED, gap=5)
        width = min(row.width, column.gui.measure(heading, self.style) - 2)
        column.gui.box(Rect(row.left, row.bottom, width, 1), STAMP_RED)

    def type(self, text: str, colour: Colour = theme.PRINT) -> None:
        self._column.text(text, self.style, colour, gap=7)

    def beside(self, text: str, indent: int) -> Rect:
        """Type a paragraph that leaves room for a picture, and return the picture's place."""
        column, style = self._column, self.style
        room = column.width - indent - 10
        row = column.take(len(column.gui.wrap(text, room, style)) * style.line, 4)
        column.gui.paragraph(text, Rect(row.right - room, row.top, room, 0), style, theme.PRINT)
        return Rect(row.topleft, (indent, style.line))
