"""A slip of paper that reports something: a title, a few labelled facts, and the result."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.kit import lettering, theme
from ui.kit.canvas import Canvas
from ui.kit.theme import Colour, Style

FADED = theme.blend(theme.PRINT, theme.PAPER, 0.3)
TINT = theme.blend(theme.PAPER, theme.RULING, 0.3)
_TITLE = 32
_LABEL = Style("bold", 10)
_SIZES = (15, 13, 11)


class Slip(NamedTuple):
    """Each fact is a label and its value."""

    title: str
    facts: Sequence[tuple[str, str]]
    result: str


def fitting(canvas: Canvas, text: str, rect: Rect, style: Style, ink: Colour) -> None:
    """Draw a line in a style, or as much smaller as it needs. At the least it is cut short."""
    styles = [style._replace(size=size) for size in range(style.size, 8, -1)]
    style = next((each for each in styles if canvas.measure(text, each) <= rect.width), styles[-1])
    cut = lettering.shortened(text, style.face, canvas.px(style.size), canvas.px(rect.width) - 1)
    canvas.text(cut, rect, style, ink)


def draw_title(canvas: Canvas, rect: Rect, title: str) -> Rect:
    """Head a slip with a title over a rule, and return the room that is left."""
    fitting(
        canvas,
        title.upper(),
        Rect(rect.topleft, (rect.width, _TITLE - 4)),
        Style("display", 19),
        theme.PRINT,
    )
    canvas.box(Rect(rect.left, rect.top + _TITLE - 2, rect.width, 2), theme.PRINT)
    return Rect(rect.left, rect.top + _TITLE, rect.width, rect.height - _TITLE)


def draw_slip(canvas: Canvas, rect: Rect, slip: Slip, colour: Colour) -> None:
    """The type is as large as fits. If the least is too large, the last facts are left out."""
    room = draw_title(canvas, rect.inflate(-28, -12), slip.title)
    labels = [canvas.measure(label.upper(), _LABEL) + 10 for label, _value in slip.facts]
    stub = min(room.width // 2, max(labels, default=0))
    for size in _SIZES:
        plain, bold = Style("text", size), Style("bold", size + 1)
        foot = len(canvas.wrap(slip.result, room.width - 24, bold)) * bold.line + size
        lines = (len(canvas.wrap(value, room.width - stub, plain)) for _label, value in slip.facts)
        heights = [count * plain.line + 4 for count in lines]
        if (spare := room.height - foot - sum(heights) - 4) >= 0:
            break
    pad, top = max(0, min(10, spare // max(1, 2 * len(heights)))), room.top
    for number, ((label, value), height) in enumerate(zip(slip.facts, heights, strict=True)):
        if top + height > room.bottom - foot:
            break
        if number:
            canvas.box(Rect(room.left, top, room.width, 1), theme.RULING)
        row = Rect(room.left, top + pad + 2, stub - 6, plain.line)
        fitting(canvas, label.upper(), row, _LABEL, FADED)
        words = Rect(room.left + stub, row.top, room.width - stub, 0)
        canvas.paragraph(value, words, plain, theme.PRINT)
        top += height + 2 * pad
    band = Rect(room.left, room.bottom - foot, room.width, foot)
    canvas.box(band, theme.blend(theme.PAPER, colour, 0.25))
    canvas.box(Rect(band.topleft, (5, foot)), theme.blend(colour, theme.PRINT, 0.25))
    words = Rect(band.left + 14, band.top + size // 2, band.width - 24, 0)
    canvas.paragraph(slip.result, words, bold, theme.PRINT)
