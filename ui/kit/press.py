"""What paper is printed with. The window and the PDF are both presses, so one layout serves both.

Sizes are in points.
"""

import sys
from typing import Protocol

from pygame import Rect

from ui.kit import theme
from ui.kit.canvas import Align
from ui.kit.theme import Colour, Style

INK = (34, 52, 76)
FAINT_PRINT = (104, 95, 78)
RUBRIC = (142, 53, 40)
TINT = (232, 222, 194)
STOCK = (251, 246, 231)
CAPTION = Style("bold", 10)
SMALL_PRINT = Style("chart", 13)
_SMALLEST = 7


class Press(Protocol):
    def measure(self, text: str, style: Style) -> int: ...

    def wrap(self, text: str, width: int, style: Style) -> tuple[str, ...]: ...

    def visible(self, rect: Rect) -> bool: ...

    def box(self, rect: Rect, colour: Colour, radius: int = 0, stroke: int = 0) -> None: ...

    def line(self, colour: Colour, *points: tuple[float, float], stroke: float = 1) -> None: ...

    def text(
        self, text: str, rect: Rect, style: Style, colour: Colour, align: Align = "left"
    ) -> object: ...

    def picture(self, name: str, rect: Rect) -> None: ...

    def explain(self, rect: Rect, tip: str) -> None: ...


def fitted(
    press: Press, text: str, rect: Rect, style: Style, colour: Colour, align: Align = "left"
) -> None:
    """Print one line, in smaller type if it would not fit."""
    while style.size > _SMALLEST and press.measure(text, style) > rect.width:
        style = style._replace(size=style.size - 1)
    press.text(text, rect, style, colour, align)


def lines_in(
    press: Press, text: str, rect: Rect, style: Style, colour: Colour, align: Align = "left"
) -> None:
    """Print wrapped text, centred on the rectangle's height."""
    lines, leading = press.wrap(text, rect.width, style), style.size + 3
    top = rect.centery - len(lines) * leading // 2
    for number, line in enumerate(lines):
        row = Rect(rect.left, top + number * leading, rect.width, leading)
        press.text(line, row, style, colour, align)


def double_rule(press: Press, row: Rect, colour: Colour = INK) -> None:
    press.box(Rect(row.left, row.top, row.width, 2), colour)
    press.box(Rect(row.left, row.top + 4, row.width, 1), colour)


def rubric(press: Press, text: str, row: Rect) -> None:
    """Print the heading of a part of a sheet, with a rule to the margin."""
    style, label = Style("display", 13), text.upper()
    fitted(press, label, row, style, RUBRIC)
    if (used := press.measure(label, style) + 8) < row.width:
        press.box(Rect(row.left + used, row.centery, row.width - used, 1), theme.RULING)


def flag(press: Press, nation: str, rect: Rect) -> None:
    press.picture(f"flags/{nation.lower().replace(' ', '-')}", rect)
    press.box(rect, INK, stroke=1)


class Flow:
    """Hands out a sheet's rows from the top down. Its `rect` grows as they are taken."""

    def __init__(self, press: Press, rect: Rect) -> None:
        self.press, self.rect = press, rect

    @property
    def width(self) -> int:
        return self.rect.width

    @property
    def room(self) -> int:
        """The height that is left on this page. A scroll has no end."""
        return sys.maxsize

    def make_room(self, height: int) -> bool:
        """Turn the page if so much would not fit on it, and say so. A scroll has no pages."""
        return False

    def take(self, height: int, gap: int = 0) -> Rect:
        self.make_room(height)
        row = Rect(self.rect.bottomleft, (self.width, height))
        self.rect.height += height + gap
        return row

    def gap(self, height: int) -> None:
        self.rect.height += height

    def paragraph(self, text: str, style: Style, colour: Colour, gap: int = 8) -> None:
        for line in self.press.wrap(text, self.width, style):
            self.press.text(line, self.take(style.line), style, colour)
        self.gap(gap)

    def heading(self, text: str) -> None:
        self.make_room(90)  # So that it is not left alone at the foot of a page.
        rubric(self.press, text, self.take(18, 4))
