"""The bar over the chart: whose move it is, the date, what to do next, and the table's tools."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.kit import plates, stationery, theme, toolbar, woodwork
from ui.kit.gui import Button, Gui

HEIGHT = 58
_ROOMY = 1100  # A narrower bar has no words under its tools.
_NARROW = 860  # A narrower one has the next step on a row of its own.


class Heading(NamedTuple):
    emblem: str  # "submarine", "escort" or "onlooker".
    who: str
    when: str
    prompt: str
    acting: bool  # Whether the prompt asks something of the player.


def height(gui: Gui) -> int:
    return HEIGHT if gui.area.width >= _NARROW else HEIGHT + 44


def draw(gui: Gui, rect: Rect, heading: Heading, tools: Sequence[Button]) -> None:
    woodwork.plank(gui, rect, "bottom")
    gui.cover("bar", rect)
    row = Rect(rect.left, rect.top + 6, rect.width - 8, 44)
    right = toolbar.tools(gui, row, list(tools), rect.width >= _ROOMY)
    gui.picture(f"table/emblem-{heading.emblem}", Rect(8, row.top - 3, 50, 50))
    who, width = heading.who.upper(), 200
    style = stationery.fitted(gui, who, width, "display", 20, 11)
    gui.text(who, Rect(66, row.top + 1, width, 24), style, theme.WHITE)
    style = stationery.fitted(gui, heading.when, width, "text", 12, 9)
    gui.text(heading.when, Rect(66, row.top + 26, width, 16), style, theme.MUTED)
    step = Rect(66 + width + 16, row.top, right - width - 90, row.height)
    if rect.width < _NARROW:
        step = Rect(8, row.bottom + 4, rect.width - 16, 42)
    else:
        gui.box(Rect(step.left - 10, row.top + 2, 1, 40), plates.STEEL.edge)
        gui.box(Rect(step.left - 9, row.top + 2, 1, 40), theme.LINE)
    toolbar.next_step(gui, step, heading.prompt, heading.acting)
