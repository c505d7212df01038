"""The papers on the desk: a title, sheets side by side, a briefing, and an ending's banner."""

from collections.abc import Callable

from pygame import Rect

from ui.kit import art, paperwork, plates, stationery, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Gui
from ui.kit.stationery import fitted
from ui.kit.theme import Style
from ui.kit.typist import typed_sheet

Fill = Callable[[Column], object]
_SIDE_BY_SIDE = 640
_PADDING = 12
_GUTTER = 20
_WIDE_BRIEFING = 700
_WIDEST_BRIEFING = 1340


def title_row(column: Column, title: str, facts: str) -> None:
    """Add a title, with some facts at its right if there is room."""
    gui, row = column.gui, column.take(34, 4).inflate(-6, 0)
    title, aside = title.upper(), Style("chart", 16)
    style = fitted(gui, title, row.width, "display", 26, 14)
    gui.text(paperwork.cut(gui, title, row.width, style), row, style, theme.PAPER)
    if gui.measure(title, style) + gui.measure(facts, aside) + 20 <= row.width:
        gui.text(facts, row, aside, theme.MUTED, "right")


def two_sheets(column: Column, lesser: Fill, greater: Fill, blank: int = 0) -> None:
    """Add two sheets: side by side if there is room, and else one under the other.

    Side by side, they have a further height of `blank`, which is ruled.
    """
    if column.width < _SIDE_BY_SIDE:
        for fill in (lesser, greater):
            one_sheet(column, fill)
        return
    row, split = column.take(0, 0), column.width * 2 // 5
    left = Rect(row.topleft, (split - 5, 0))
    right = Rect(row.left + split + 5, row.top, row.width - split - 5, 0)
    _sheets(column, (left, lesser), (right, greater), blank=blank)


def one_sheet(column: Column, fill: Fill) -> None:
    _sheets(column, (column.take(0, 0), fill))


def _sheets(column: Column, *sheets: tuple[Rect, Fill], blank: int = 0) -> None:
    """Lay some sheets side by side, all as tall as the fullest."""
    gui = column.gui
    height = max(measured(gui, place.width - 2 * _PADDING, fill) for place, fill in sheets) + 10
    height += blank
    column.take(height)
    for place, fill in sheets:
        place.height = height
        if gui.visible(place):
            stationery.sheet(gui, place)
        fill(written := Column(gui, place.inflate(-2 * _PADDING, -8)))
        if blank:
            rest = written.take(0, 0)
            paperwork.rule(gui, Rect(rest.topleft, (rest.width, place.bottom - rest.top)))


def briefing(gui: Gui, room: Rect, orders: Fill, pictures: Fill) -> None:
    """Draw a sheet of orders, with pictures beside it or, in a narrow room, at its foot."""
    room = Rect(room.topleft, (room.width, room.height - 12))
    room = room.inflate(min(-2 * _GUTTER, _WIDEST_BRIEFING - room.width), 0)
    wide = room.width >= _WIDE_BRIEFING
    sheet = Rect(room.topleft, (room.width // 2 if wide else room.width, room.height))
    with typed_sheet(gui, sheet, 26 if wide else 14) as column:
        orders(column)
        if not wide:
            pictures(column)
    if wide:
        left = sheet.right + _GUTTER
        beside = Rect(left, room.top, room.right - left + BAR, room.height)
        with scrolled(gui, "pictures", beside) as column:
            pictures(column)


def banner(column: Column, painting: str, title: str, headline: str, taller: int = 0) -> None:
    """Add a painting of `assets/art`, with a headline under a small title."""
    gui, frame = column.gui, column.take(column.width * 7 // 25 + taller, 10).inflate(-6, 0)
    picture = frame.inflate(-14, -14)
    if gui.visible(frame):
        stationery.sheet(gui, frame)
        place = gui.pixels(picture)
        gui.surface.blit(art.backdrop(painting, place.size), place)
    words, indent = headline.upper(), picture.width // 24
    style = fitted(gui, words, picture.width // 2, "display", picture.height // 4, 14)
    row = Rect(picture.left + indent, 0, picture.width - 2 * indent, style.size + 8)
    row.centery = picture.centery + 8
    small = Style("chart", max(13, picture.height // 14))
    above = Rect(row.left, row.top - small.line, row.width, small.line)
    gui.text(paperwork.cut(gui, title, row.width, small), above, small, theme.PAPER)
    gui.text(words, row.move(1, 1 + style.size // 30), style, plates.BLACK)
    gui.text(words, row, style, theme.PAPER)
