"""A roll on paper: what it is for, its dice, and the line of the chart that decided it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.kit import dice, lettering, theme
from ui.kit.canvas import Canvas
from ui.kit.slip import FADED, TINT, draw_title, fitting
from ui.kit.theme import Style

WIDTH, HEIGHT = 300, 112
_CELL = Style("text", 11)
_LABEL = Style("bold", 10)
_TERMS = Style("text", 13)
_NARROWEST = 17  # The least width of a cell.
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
    rested = seconds >= dice.TUMBLE_SECONDS
    lay_out = _in_full if rect.height >= 1.6 * HEIGHT else _in_brief
    tray, die, chart = lay_out(canvas, rect, roll, rested)
    if strip := roll.strip:
        _strip(canvas, chart, strip, marked=rested or not strip.rolled)
    if seconds >= 0:
        with canvas.clip(rect):
            middle = canvas.px(tray.centerx), canvas.px(tray.centery)
            dice.throw(canvas.surface, roll.faces, middle, canvas.px(die), seconds, abreast=True)
        return
    for number, dye in enumerate(dice.dyes(len(roll.faces))):  # Blank, until they are thrown.
        along = round(1.25 * die * (number - (len(roll.faces) - 1) / 2))
        blank = Rect(0, 0, die, die).move_to(center=(tray.centerx + along, tray.centery))
        canvas.box(blank, theme.blend(TINT, dye.body, 0.15), die // 5)
        canvas.box(blank, theme.RULING, die // 5, 2)
        canvas.text("?", blank, Style("display", die * 3 // 5), FADED, "centre")


def _in_full(canvas: Canvas, rect: Rect, roll: Roll, rested: bool) -> tuple[Rect, int, Rect]:
    """Write a roll on a whole slip. Return the dice's tray, their size and the chart's place."""
    room = draw_title(canvas, rect.inflate(-28, -12), roll.title)
    if roll.terms:
        fitting(canvas, roll.terms, Rect(room.topleft, (room.width, 28)), _TERMS, theme.PRINT)
    chart = Rect(room.left + 1, room.bottom - 52, room.width - 2, 50)
    top, foot = room.top + (28 if roll.terms else 10), chart.top - 9 if roll.strip else room.bottom
    ground, die = Rect(room.left, top, room.width, foot - top), 46 if len(roll.faces) == 1 else 38
    canvas.box(ground, TINT, 4)
    across = round(1.25 * die * len(roll.faces)) + 26
    said = (roll.outcome if rested else roll.stake).replace(": ", ":\n")
    words = Rect(ground.left + 12, 0, ground.width - across - 12, 0)
    for style in (Style("bold", size) for size in (18, 15, 12)):
        if (height := len(canvas.wrap(said, words.width, style)) * style.line) <= ground.height:
            break
    canvas.paragraph(said, words.move(0, ground.centery - height // 2), style, theme.PEN)
    tray = Rect(ground.right - across, top, across, ground.height)
    return tray if said else ground, die, chart


def _in_brief(canvas: Canvas, rect: Rect, roll: Roll, rested: bool) -> tuple[Rect, int, Rect]:
    """The same for a roll that shares its slip."""
    die = 30 if len(roll.faces) == 1 else 25
    inner = Rect(0, 0, rect.width - 28, 95).move_to(center=rect.center)
    across = round(1.3 * die * len(roll.faces)) + 6
    head = Rect(inner.topleft, (inner.width - across, 17))
    fitting(canvas, roll.title.upper(), head, Style("display", 14), theme.PRINT)
    fitting(canvas, roll.terms, head.move(0, 17), theme.SMALL, theme.PRINT)
    line = Rect(inner.left, inner.top + 33, inner.width, 21)
    fitting(canvas, roll.outcome if rested else roll.stake, line, theme.BUTTON, theme.PEN)
    chart = Rect(inner.left + 1, line.bottom + 3, inner.width - 2, 38)
    return Rect(head.topright, (across, 34)), die, chart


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
        canvas.text(_cut(canvas, name, label.width), label, _LABEL, FADED)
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
    canvas.box(rect.inflate(2, 2), FADED, stroke=1)
