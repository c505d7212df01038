"""The report, written on a signal form under the board."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.moments.cast import ENEMY, OWN
from ui.games.submarino.moments.thumbnails import thumbnail
from ui.games.submarino.table import vignette
from ui.games.submarino.table.dispatch import INDENT, Line, set_out
from ui.games.submarino.table.news import ink_of, places_of
from ui.games.submarino.words.events import plain_text, working_text
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.report.items import Item, Part, Turn
from ui.games.submarino.words.report.ranking import is_grave, matters
from ui.games.submarino.words.report.report import Report
from ui.kit import paperwork, plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.shell.screen import Dialog, Shell
from ui.words.language import _, pgettext

_HEADLINES = tuple(Style("display", size) for size in (21, 20, 18, 16, 15, 14, 13, 12))
_LONG_HEADLINE = Style("display", 12)  # It takes two lines.
_HEAD, _FOOT, _STAMP = 27, 5, 17
_MOST_TIP_LINES = 8
_PICTURED_FROM = 440  # The least width of a form that has room for its picture.
_INK, _LESSER_INK = (16, 14, 12), (84, 74, 56)


def _labels(report: Report, view: View) -> dict[Part, str]:
    if not own_side(view.viewer):
        return {"own": _("Submarines"), "outcome": _("Outcome"), "enemy": _("Escorts")}
    if report.opening:
        return {"outcome": _("Orders"), "own": pgettext("report", "You"), "enemy": _("Enemy")}
    return {"own": pgettext("report", "You"), "outcome": _("Outcome"), "enemy": _("Enemy")}


def _tip(items: Sequence[Item]) -> str:
    """The lines of the log behind some sentences, with their dice."""
    told = ((plain_text(e), working_text(e)) for item in items for e in item.events)
    lines = [f"{text} ({working})" if working else text for text, working in told if text]
    more = [_("There is more under Events (F3).")] * (len(lines) > _MOST_TIP_LINES)
    return "\n".join([*lines[:_MOST_TIP_LINES], *more])


def _offer(gui: Gui, key: str, rect: Rect, item: Item, board: BoardView) -> None:
    """Let a click on a sentence look at its place, and the pointer bring up its dice."""
    # Wording the dice is slow, so it waits for the pointer.
    pointed = gui.pixels(rect).collidepoint(gui.controls.mouse)
    tip = _tip([item]) if pointed else ""
    if places := places_of(item, board.scene):
        if gui.hovering(key):
            gui.box(rect, (*theme.RULING[:3], 90), 3)
        tip = "\n".join(filter(None, (_("Click to look at the place"), tip)))
        gui.control(key, rect, partial(board.look_at, places), tip=tip, focusable=False)
    else:
        gui.explain(rect, tip)


def _write(gui: Gui, line: Line, ink: Colour, indent: int = 0) -> None:
    place, pitch = line.place, line.place.height // len(line.rows)
    row = Rect(place.left + indent, place.top, place.width - indent, pitch)
    for number, text in enumerate(line.rows):
        gui.text(text, row.move(0, number * pitch), line.style, ink)


def _bullet(gui: Gui, line: Line, mark: str, ink: Colour) -> None:
    badge = Rect(line.place.left, line.place.top + 1, 15, 15)
    if weighty := matters(line.item):
        gui.box(badge, _LESSER_INK if ink == theme.PRINT else ink, 4)
    inks = (("#ff00ff", theme.PAPER if weighty else paperwork.FADED),)
    gui.picture(f"moments/marks/{mark}", badge.inflate(-2, -2), inks)


def _owner(gui: Gui, frame: Rect, still: vignette.Still, view: View) -> None:
    """Say under a ship's picture whose she is."""
    if not (still.name and (me := own_side(view.viewer))):
        return
    mine = Turn(view, ()).side_of(still.name) == me
    words = pgettext("picture", "Enemy ship"), pgettext("picture", "Your ship")
    if still.ship.boat:
        words = pgettext("picture", "Enemy sub"), pgettext("picture", "Your sub")
    band = Rect(frame.left, frame.bottom - _STAMP, frame.width, _STAMP)
    gui.box(band, OWN if mine else ENEMY)
    text = paperwork.cut(gui, words[mine].upper(), band.width, theme.LABEL)
    gui.text(text, band, theme.LABEL, theme.NAVY, "centre")


def _paper(gui: Gui, rect: Rect, report: Report, view: View, board: BoardView) -> Rect:
    """Draw the sheet with its picture and date, and return the part that is left for the news."""
    gui.plate(rect, plates.PAPER, 2)
    inner = Rect(rect.left + 9, rect.top + 1, rect.width - 18, rect.height - 3)
    if rect.width < _PICTURED_FROM:
        return inner
    width = min(rect.height + 12, rect.width // 5)
    frame = Rect(rect.left + 4, rect.top + 4, width, rect.height - 9)
    place, still = gui.pixels(frame), vignette.chosen((report.now or report).headline, board.scene)
    gui.lay(thumbnail(still.subject, still.ship, still.under, place.size), place.topleft)
    _owner(gui, frame, still, view)
    gui.box(frame, theme.PRINT, 0, 1)
    if not report.opening:
        when = _("Earlier") if report.headline.stale else _("Just now")
        label = (pgettext("report", "Now") if report.now else when).upper()
        stamp = Rect(frame.left, frame.top, gui.measure(label, theme.LABEL) + 8, _STAMP)
        paperwork.stamp(gui, stamp, label)
    return Rect(inner.left + width + 4, inner.top, inner.width - width - 4, inner.height)


def draw(gui: Gui, app: Shell, rect: Rect, report: Report, view: View, board: BoardView) -> None:
    """Write the headline beside its picture, the sentence that explains it, and the other news."""
    inner = _paper(gui, rect, report, view, board)
    read = partial(app.open, FullReport(app, report, view))
    report = report.now or report
    head = Rect(inner.topleft, (inner.width, _HEAD))
    link = paperwork.link(gui, "report", head, "", "log", read, _("Read the whole report"))
    gui.box(Rect(head.left, head.bottom - 1, head.width, 1), theme.RULING)
    head.width = link.left - head.left
    _offer(gui, "news", head, report.headline, board)
    _headline(gui, head, report, view)
    body = Rect(inner.left, head.bottom + 3, inner.width, inner.bottom - head.bottom - 3 - _FOOT)
    lead, others = set_out(gui, report, body)
    if lead:
        _offer(gui, "news 0", lead.place, lead.item, board)
        _write(gui, lead, _INK)
    for number, line in enumerate(others, 1):
        item = line.item
        _offer(gui, f"news {number}", line.place, item, board)
        mark = "flag" if report.opening and item.part == "outcome" else vignette.mark(item)
        _bullet(gui, line, mark, ink_of(item, view))
        _write(gui, line, ink_of(item, view) if is_grave(item) else _LESSER_INK, INDENT)


def _headline(gui: Gui, rect: Rect, report: Report, view: View) -> None:
    text, ink = report.headline.text.rstrip(".").upper(), ink_of(report.headline, view)
    fitting = (style for style in _HEADLINES if gui.measure(text, style) <= rect.width)
    style = next((each for each in fitting if each.size + 6 <= rect.height), None)
    if style or rect.height < _HEAD:
        style = style or _LONG_HEADLINE
        gui.text(paperwork.cut(gui, text, rect.width, style), rect, style, ink)
    else:
        first, *rest = gui.wrap(text, rect.width, _LONG_HEADLINE)
        row = Rect(rect.left, rect.top + 1, rect.width, rect.height // 2 - 1)
        for line in (first, " ".join(rest)):
            gui.text(paperwork.cut(gui, line, row.width, _LONG_HEADLINE), row, _LONG_HEADLINE, ink)
            row.top += row.height


def draw_slip(gui: Gui, app: Shell, rect: Rect, report: Report, view: View) -> None:
    """In a small window there is room for the headline alone, and a click shows the rest."""
    inner = paperwork.form(gui, rect)
    read = partial(app.open, FullReport(app, report, view))
    link = paperwork.link(gui, "report", inner, "", "log", read, _("Read the whole report"))
    if now := report.now:
        report = now._replace(headline=now.headline._replace(text=now.headline.detail))
    _headline(gui, Rect(inner.topleft, (link.left - inner.left, inner.height)), report, view)


class FullReport(Dialog):
    width = 620

    def __init__(self, app: Shell, report: Report, view: View) -> None:
        super().__init__(app)
        self.title = _("Your report")
        self._report, self._view = report, view

    def contents(self, column: Column) -> None:
        paperwork.sheet(column, self._write)

    def _write(self, column: Column) -> None:
        report, view = self._report, self._view
        headline = report.headline.text.rstrip(".").upper()
        column.text(headline, theme.HEADING, ink_of(report.headline, view))
        if report.lead and not report.opening:
            column.text(report.lead.text, theme.STRONG, theme.PRINT, gap=3)
        labels: dict[Part, str] = {**_labels(report, view), "quiet": _("Routine")}
        for part in labels if report.opening else (*report.parts(), "quiet"):
            if items := report.part(part):
                paperwork.heading(column, labels[part])
            for item in items:
                ink = paperwork.FADED if part == "quiet" else ink_of(item, view)
                column.text(item.text, theme.BODY, ink, gap=3, tip=_tip([item]))
        for label, told in (
            (_("Earlier"), report.earlier),
            (_("How things stand"), report.standing),
        ):
            if told:
                paperwork.heading(column, label)
            for item in told:
                column.text(item.text, theme.BODY, ink_of(item, view), gap=3, tip=_tip([item]))
