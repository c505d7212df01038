"""Where each line of the report goes on its sheet, and which are left out for want of room."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ui.games.submarino.words.report.items import Item, Weight
from ui.games.submarino.words.report.ranking import matters, retells
from ui.games.submarino.words.report.report import Report
from ui.kit import theme
from ui.kit.gui import Gui
from ui.kit.theme import Style
from ui.words.language import _

HEAD = 27
INDENT = 21
_TWO_COLUMNS = 500, 680  # The widths from which they are possible, and from which they are usual.
_GUTTER = 20
_MOST_EARLIER = 3  # Under the fresh news, in a single column.
_FEW = 3  # Fewer lines than this are eked out with how things stand.


class _Setting(NamedTuple):
    """A way to set the news. If it is `short`, each sentence is given in its fewest words."""

    size: int
    pitch: int
    short: bool = False


# The first of these that has room for all that matters is used.
_SETTINGS = (_Setting(14, 20), _Setting(13, 20), _Setting(12, 16), _Setting(12, 16, short=True))


class Line(NamedTuple):
    item: Item
    place: Rect
    rows: Sequence[str]
    style: Style


class Earlier(NamedTuple):
    """The part of the sheet that holds the earlier news, and its label."""

    ground: Rect
    label: Rect
    text: str
    style: Style


class Page(NamedTuple):
    head: Rect
    lines: list[Line]
    left_out: int  # Of the fresh news that matters.
    earlier: Earlier | None = None


def _set(gui: Gui, items: Sequence[Item], columns: Sequence[Rect], how: _Setting) -> list[Line]:
    """Give each sentence a line of its own, down each column, until there is no more room."""
    lines: list[Line] = []
    column, *others = columns
    top = column.top
    for item in items:
        style = Style("bold" if matters(item) and item.weight >= Weight.HIT else "text", how.size)
        text = item.short() if how.short else item.text
        rows = gui.wrap(text, column.width - INDENT, style)
        if item.stale and len(rows) > 1:
            text = item.short()
            rows = gui.wrap(text, column.width - INDENT, style)
        if top + len(rows) * how.pitch > column.bottom and others:
            column, *others = others
            top = column.top
        width = INDENT + gui.measure(text, style) if len(rows) == 1 else column.width
        place = Rect(column.left, top, width, len(rows) * how.pitch)
        if place.bottom > column.bottom:
            break
        lines.append(Line(item, place, rows, style))
        top = place.bottom
    return lines


def _fitted(
    gui: Gui, report: Report, items: Sequence[Item], columns: Sequence[Rect]
) -> tuple[list[Line], int]:
    """The lines in the largest print that holds the news, and how much of it is still left out.

    Before any news is left out, the lines go that only add detail to the headline.
    """
    news = [item for item in items if not retells(item, report.headline)]
    tries = [(items, how) for how in _SETTINGS if not how.short]
    tries += [(news, how) for how in _SETTINGS]
    best: tuple[list[Line], int] | None = None
    for told, how in tries:
        lines = _set(gui, told, columns, how)
        unset = told[len(lines) :]
        left_out = len(unset) if report.opening else sum(map(matters, unset))
        if not left_out:
            return lines, 0
        # Smaller print is used only if it shows more.
        if told is news and (not best or left_out < best[1]):
            best = lines, left_out
    return best or ([], 0)


def _with_standing(report: Report, items: Sequence[Item]) -> list[Item]:
    few = len(items) < _FEW and not report.opening
    return [*items, *(report.situation() if few else ())]


def _side_by_side(gui: Gui, report: Report, inner: Rect) -> Page:
    """The earlier news has the second column, unless the fresh news needs it."""
    head, items = Rect(inner.topleft, (inner.width, HEAD)), report.brief()
    left = Rect(inner.left, head.bottom + 2, (inner.width - _GUTTER) // 2, inner.height - HEAD - 2)
    right = left.move_to(right=inner.right)
    if not report.earlier:
        return Page(head, *_fitted(gui, report, _with_standing(report, items), (left, right)))
    left.width, right.width = left.width + inner.width // 14, right.width - inner.width // 14
    right.right = inner.right
    lines, left_out = _fitted(gui, report, _with_standing(report, items), [left])
    if left_out:
        return _side_by_side(gui, report._replace(earlier=()), inner)
    head.width = left.width
    ground = Rect(right.left - 8, inner.top + 3, right.width + 13, inner.height - 6)
    label = Rect(right.left, head.top + 2, right.width // 2, HEAD - 2)
    lines += _set(gui, report.earlier, [right], _SETTINGS[1])
    return Page(head, lines, 0, Earlier(ground, label, _("Earlier").upper(), theme.SECTION))


def _stacked(gui: Gui, report: Report, inner: Rect) -> Page:
    """The earlier news goes at the foot. It displaces routine, but no fresh news that matters."""
    head, items = Rect(inner.topleft, (inner.width, HEAD)), report.brief()
    body = Rect(inner.left, head.bottom + 1, inner.width, inner.height - HEAD - 1)
    text, how = _("Earlier").upper(), _SETTINGS[2]
    indent = gui.measure(text, theme.LABEL) + 6
    for rows in range(_MOST_EARLIER if report.earlier else 0, 0, -1):
        room = Rect(body.left + indent, 0, body.width - indent, rows * how.pitch)
        if not (earlier := _set(gui, report.earlier, [room], how)):
            break
        top = body.bottom - earlier[-1].place.bottom - 1
        above = Rect(body.topleft, (body.width, top - body.top))
        lines, left_out = _fitted(gui, report, _with_standing(report, items), [above])
        if not left_out:
            lines += [line._replace(place=line.place.move(0, top)) for line in earlier]
            ground = Rect(body.left - 3, top, body.width + 8, body.bottom - top - 1)
            label = Rect(body.left, top, indent, how.pitch)
            return Page(head, lines, 0, Earlier(ground, label, text, theme.LABEL))
    return Page(head, *_fitted(gui, report, _with_standing(report, items), [body]))


def _shown(page: Page) -> tuple[int, int]:
    return -page.left_out, sum(matters(line.item) for line in page.lines)


def set_page(gui: Gui, report: Report, inner: Rect) -> Page:
    """A wide sheet has two columns. A middling one has them only if they show more."""
    if inner.width >= _TWO_COLUMNS[1]:
        return _side_by_side(gui, report, inner)
    page = _stacked(gui, report, inner)
    crowded = page.left_out or (report.earlier and not page.earlier)
    if inner.width < _TWO_COLUMNS[0] or not crowded:
        return page
    return max(page, _side_by_side(gui, report, inner), key=_shown)
