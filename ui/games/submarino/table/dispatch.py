"""Where the report's lead and its other news go on the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.games.submarino.words.report.items import Item
from ui.games.submarino.words.report.report import Report
from ui.kit.gui import Gui
from ui.kit.theme import Style
from ui.words.language import _

INDENT = 20
_LEADS = tuple(Style("bold", size) for size in (18, 16, 15, 14, 13))
_OTHER = Style("text", 13)
_LEADING, _GAP = 4, 4
_LEAD_ROWS = 2


class Line(NamedTuple):
    item: Item
    place: Rect
    rows: Sequence[str]
    style: Style


def _line(gui: Gui, item: Item, text: str, room: Rect, style: Style, indent: int = 0) -> Line:
    rows = gui.wrap(text, room.width - indent, style)
    width = indent + gui.measure(text, style) + 2 if len(rows) == 1 else room.width
    size = min(width, room.width), len(rows) * (style.size + _LEADING)
    return Line(item, Rect(room.topleft, size), rows, style)


def _lead(gui: Gui, lead: Item, room: Rect, others: int) -> Line:
    """The largest print that leaves room for the other news. Its last sentence may have to go."""
    height = room.height - others * (_OTHER.size + _LEADING) - _GAP
    for text in (lead.text, lead.short()):
        for style in _LEADS:
            line = _line(gui, lead, text, room, style)
            if line.place.height <= height and (len(line.rows) <= _LEAD_ROWS or style.size < 15):
                return line
    return line


def _other(gui: Gui, item: Item, room: Rect, frame: str, last: bool) -> Line | None:
    """Only the last line may run on to a second row."""
    for text, most in ((item.text, 1 + last), (item.short(), 2)):
        line = _line(gui, item, frame.format(news=text), room, _OTHER, INDENT)
        if len(line.rows) <= most and line.place.bottom <= room.bottom:
            return line
    return None


def set_out(gui: Gui, report: Report, body: Rect) -> tuple[Line | None, list[Line]]:
    """The lead, and as much of the other news as fits whole beneath it."""
    news = report.other_news()
    lines: list[Line] = []
    # The viewer's own harm must find room, though it may take two rows.
    rows = max(len(news), 2 * any(item.hurt for item in news))
    lead = _lead(gui, report.lead, body, rows) if report.lead else None
    top = lead.place.bottom + _GAP if lead else body.top
    for item in news:
        room = Rect(body.left, top, body.width, body.bottom - top)
        # The word keeps other news from being read as a part of the headline's story.
        frame = "{news}" if report.opening or lines else _("Also: {news}")
        frame = _("Earlier: {news}") if item.stale else frame
        if line := _other(gui, item, room, frame, item is news[-1]):
            lines.append(line)
            top = line.place.bottom
    return lead, lines
