"""A roll on paper: what it is for, its dice, and the line of the chart that decided it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.kit import dice, lettering, theme
from ui.kit.canvas import Canvas
from ui.kit.theme import Style

WIDTH, HEIGHT = 300, 112
_CELL = Style("text", 11)
_LABEL = Style("bold", 10)
_NARROWEST = 17  # The least width of a cell.
_FADED = theme.blend(theme.PRINT, theme.PAPER, 0.3)
_HEADER = theme.blend(theme.PAPER, theme.RULING, 0.5)
_CROSSED = theme.blend(theme.PAPER, theme.PEN, 0.2)


class Strip(NamedTuple):
    """The one row or column of a chart that is in use, laid on its side, and the cell that counts.

    `names` say what the `heads` and the `cells` are. If it is `rolled`, the dice pick the cell.
    """

    names: tuple[str, str]
    heads: Sequence[str]
    cells: Sequence[str]
    chosen: int
    rolled: bool = True


class Roll(NamedTuple):
    """The `terms` and the `stake` are known before the throw, and the `outcome` after it."""

    title: str
    faces: tuple[int, ...]
    outcome: str
    strip: Strip | None = None
    terms: str = ""
    stake: str = ""


def window(count: int, about: int, most: int) -> range:
    """At most so many of `count` numbers in a row, with `about` as near the middle as can be."""
    first = max(0, min(count - most, about - most // 2))
    return range(first, min(count, first + most))


def draw_roll(canvas: Canvas, rect: Rect, roll: Roll, seconds: float) -> None:
    """Draw a roll some seconds after the throw. A cell that the dice pick is marked at rest."""
    rested, large = seconds >= dice.TUMBLE_SECONDS, rect.height >= 1.6 * HEIGHT
    title, tray, said, row = (22, 62, 30, 25) if large else (17, 0, 21, 19)
    die = 44 if large else 30 if len(roll.faces) == 1 else 25
    inner = Rect(0, 0, rect.width - 24, title + 16 + tray + said + 2 * row + 3)
    inner.center = rect.center
    across = round(1.3 * die * len(roll.faces)) + 6
    head = Rect(inner.topleft, (inner.width - across * (not large), title))
    _fitting(canvas, roll.title.upper(), head, Style("display", 18 if large else 14), theme.PRINT)
    terms = Rect(head.bottomleft, (head.width, 16))
    _fitting(canvas, roll.terms, terms, Style("text", 13 if large else 12), theme.PRINT)
    line = Rect(inner.left, terms.bottom + tray, inner.width, said)
    verdict = roll.outcome if rested else roll.stake
    _fitting(canvas, verdict, line, Style("bold", 16 if large else 13), theme.PEN)
    if strip := roll.strip:
        place = Rect(inner.left + 1, line.bottom + 3, inner.width - 2, 2 * row)
        _strip(canvas, place, strip, marked=rested or not strip.rolled)
    if seconds >= 0:
        at = inner.right - across // 2, inner.top + 17
        if large:
            at = inner.centerx, terms.bottom + tray // 2 + 2
        with canvas.clip(rect):
            middle = canvas.px(at[0]), canvas.px(at[1])
            dice.throw(canvas.surface, roll.faces, middle, canvas.px(die), seconds, abreast=True)


def _fitting(canvas: Canvas, text: str, rect: Rect, style: Style, ink: theme.Colour) -> None:
    """Draw a line in a style, or as much smaller as it needs."""
    styles = [style._replace(size=size) for size in range(style.size, 8, -1)]
    fitting = (each for each in styles if canvas.measure(text, each) <= rect.width)
    canvas.text(text, rect, next(fitting, styles[-1]), ink)


def _cut(canvas: Canvas, label: str, width: int) -> str:
    """A chart's labels may be a player's own, and of any length, so a long one is cut short."""
    return lettering.shortened(label, _LABEL.face, canvas.px(_LABEL.size), canvas.px(width) - 1)


def _strip(canvas: Canvas, rect: Rect, strip: Strip, *, marked: bool) -> None:
    """Draw as many cells as fit. Until one is `marked`, those in sight do not foretell the roll."""
    row, count = rect.height // 2, len(strip.cells)
    stub = min(rect.width // 3, max(canvas.measure(name, _LABEL) for name in strip.names) + 10)
    widest = max(_NARROWEST, *(canvas.measure(head, _LABEL) + 3 for head in strip.heads))
    room = rect.width - stub
    shown = window(count, strip.chosen if marked else count // 2, max(1, room // widest))
    canvas.box(rect, _HEADER)
    for down, name in enumerate(strip.names):
        label = Rect(rect.left + 4, rect.top + down * row, stub - 5, row)
        canvas.text(_cut(canvas, name, label.width), label, _LABEL, _FADED)
    for across, number in enumerate(shown):
        left, right = (rect.left + stub + room * n // len(shown) for n in (across, across + 1))
        head, chosen = Rect(left, rect.top, right - left, row), marked and number == strip.chosen
        if chosen:
            canvas.box(head, _CROSSED)
        heading = _cut(canvas, strip.heads[number], head.width)
        canvas.text(heading, head, _LABEL, theme.PEN if chosen else theme.PRINT, "centre")
        cell = head.move(0, row)
        canvas.box(cell.inflate(-1, 0), theme.PEN if chosen else theme.PAPER)
        style, ink = (Style("bold", 12), theme.WHITE) if chosen else (_CELL, theme.PRINT)
        canvas.text(strip.cells[number], cell, style, ink, "centre")
    canvas.box(rect.inflate(2, 2), _FADED, stroke=1)
