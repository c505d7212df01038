"""A log sheet: a printed form, filled in with a blue pen."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from ui.games.submarino.sheets import tables
from ui.games.submarino.sheets.blocks import Boxes, Cell, Facts, Grid, Note, Sheet
from ui.kit import theme
from ui.kit.press import (
    CAPTION,
    FAINT_PRINT,
    INK,
    RUBRIC,
    SMALL_PRINT,
    TINT,
    Flow,
    Press,
    double_rule,
    fitted,
    flag,
    lines_in,
)
from ui.kit.theme import Style

HAND = Style("pen", 16)
_LINE, _TIGHTEST_LINE = 23, 18
_BOX, _SMALL_BOX = 19, 12
_GROUP_GAP = 6
_KEPT_TOGETHER = 20  # A table of so many rows moves to the next page sooner than be split.
_FRAME = (128, 122, 108)
_FEINT = (176, 190, 196)
_NOW = (250, 232, 170)


def draw_form(flow: Flow, sheet: Sheet) -> None:
    _masthead(flow, sheet)
    for kind, run in groupby(sheet.blocks, type):
        blocks = [*run]
        if kind is Boxes:
            _tracks(flow, [block for block in blocks if isinstance(block, Boxes)])
        for block in blocks:
            if isinstance(block, Facts):
                _facts(flow, block)
            elif isinstance(block, Grid):
                draw_grid(flow, block)
            elif isinstance(block, Note):
                flow.paragraph(block.text, SMALL_PRINT, FAINT_PRINT)


def _masthead(flow: Flow, sheet: Sheet) -> None:
    press, row = flow.press, flow.take(64, 6)
    press.picture("sheets/crest", Rect(row.left, row.top + 2, 60, 60))
    hull = Rect(row.right - min(256, row.width // 3), row.top, min(256, row.width // 3), 64)
    press.picture(f"profiles/{sheet.hull}", hull)
    words = Rect(row.left + 72, row.top + 2, hull.left - row.left - 88, 26)
    fitted(press, sheet.form.upper(), words, Style("display", 22), INK)
    flag(press, sheet.nation, Rect(words.left, words.bottom + 8, 36, 24))
    name = Rect(words.left + 46, words.bottom + 2, words.width - 46, 32)
    press.box(Rect(name.left, name.bottom - 3, name.width, 1), _FRAME)
    fitted(press, sheet.title, name.inflate(-12, 0).move(0, 2), Style("pen", 25), theme.PEN)
    double_rule(press, flow.take(5, 10))


def _write(press: Press, cell: Cell, rect: Rect, centred: bool = True, hand: Style = HAND) -> None:
    """Write an entry. No hand keeps quite to the line, so its place wavers with its letters."""
    if cell.text:
        waver = (sum(map(ord, cell.text)) % 3 - 1, 2) if hand == HAND else (0, 0)
        place = rect.inflate(-8, 0).move(waver)
        fitted(press, cell.text, place, hand, theme.PEN, "centre" if centred else "left")
    press.explain(rect, cell.tip)


def _rows_of(widths: Sequence[int], room: int) -> list[list[int]]:
    rows: list[list[int]] = []
    used = room
    for number, width in enumerate(widths):
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(number)
        used += width
    return rows


def _facts(flow: Flow, facts: Facts) -> None:
    press = flow.press
    widths = [
        max(press.measure(label.upper(), CAPTION), press.measure(cell.text, HAND)) + 14
        for label, cell in facts.items
    ]
    fewest = len(_rows_of(widths, flow.width))
    narrower = (_rows_of(widths, flow.width * share // 20) for share in range(10, 21))
    for numbers in next(rows for rows in narrower if len(rows) <= fewest):
        places = tables.cells(flow.take(42), [widths[number] for number in numbers])
        for number, place in zip(numbers, places, strict=True):
            label, cell = facts.items[number]
            press.box(Rect(place.topleft, (place.width + (place != places[-1]), 43)), _FRAME, 0, 1)
            caption = Rect(place.left + 6, place.top + 3, place.width - 8, 13)
            fitted(press, label.upper(), caption, CAPTION, FAINT_PRINT)
            _write(press, cell, Rect(place.left + 3, place.top + 16, place.width - 3, 24), False)
    flow.gap(12)


def _tick_boxes(press: Press, boxes: Boxes, at: Rect, side: int, across: int) -> None:
    for number, crossed in enumerate(boxes.crossed):
        row, place = divmod(number, across)
        gaps = place // boxes.group * _GROUP_GAP if boxes.group else 0
        box = Rect(at.left + place * side + gaps, at.top + row * (side + 5), side + 1, side + 1)
        if boxes.divider and number >= boxes.divider:
            press.box(box, TINT)
        press.box(box, _FRAME, stroke=1)
        if boxes.divider and number == boxes.divider:
            press.box(Rect(box.left - 1, box.top - 2, 3, side + 5), RUBRIC)
        if crossed:
            press.picture(f"sheets/cross-{number * number // 2 % 3 + 1}", box)


def _tracks(flow: Flow, tracks: Sequence[Boxes]) -> None:
    """Print some rows of tick boxes, side by side where they fit."""
    press = flow.press

    def span(boxes: Boxes) -> int:
        gaps = len(boxes.crossed) // boxes.group * _GROUP_GAP if boxes.group else 0
        label = press.measure(boxes.label.upper(), CAPTION)
        return max(label, len(boxes.crossed) * _BOX + gaps) + 12

    def across(boxes: Boxes) -> int:
        group, gap = (boxes.group, _GROUP_GAP) if boxes.group else (1, 0)
        return max(1, (flow.width - 8) // (group * _BOX + gap)) * group

    widths = [*map(span, tracks)]
    for numbers in _rows_of(widths, flow.width):
        lines = max(-(-len(tracks[n].crossed) // across(tracks[n])) for n in numbers)
        row = flow.take(18 + lines * (_BOX + 5), 8)
        for number, place in zip(
            numbers, tables.cells(row, [widths[n] for n in numbers]), strict=True
        ):
            boxes = tracks[number]
            fitted(press, boxes.label.upper(), Rect(place.topleft, (place.width, 14)), CAPTION, INK)
            _tick_boxes(press, boxes, place.move(0, 18), _BOX, across(boxes))
            press.explain(place, boxes.tip)


def _width(press: Press, entry: Cell | Boxes, hand: Style) -> int:
    if isinstance(entry, Boxes):
        return len(entry.crossed) * _SMALL_BOX + 2
    return press.measure(entry.text, hand)


def draw_grid(flow: Flow, grid: Grid, hand: Style = HAND) -> None:
    """Print a table. Its rows are set closer if that keeps it all on this page."""
    press = flow.press
    widths = [
        max(
            26,
            *(press.measure(word, CAPTION) for word in title.upper().split()),
            *(_width(press, row[number], hand) for row in grid.rows),
        )
        + 10
        for number, title in enumerate(grid.header)
    ]

    def line_to_fit() -> int:
        return min(_LINE, (flow.room - 3 * _LINE) // max(1, len(grid.rows)))

    flow.make_room(5 * _LINE)  # So that the heading is not left behind by the first rows.
    if line_to_fit() < _TIGHTEST_LINE and len(grid.rows) <= _KEPT_TOGETHER:
        flow.make_room((len(grid.rows) + 3) * _LINE)
    line = line_to_fit() if line_to_fit() >= _TIGHTEST_LINE else _LINE
    flow.heading(grid.label)
    for part in tables.parts(widths, flow.width):
        _grid_part(flow, grid, part, [widths[column] for column in part], line, hand)


def _grid_head(flow: Flow, titles: list[str], widths: list[int]) -> None:
    press = flow.press
    rooms = [place.width - 4 for place in tables.cells(Rect(0, 0, flow.width, 0), widths)]
    lines = max(len(press.wrap(t, room, CAPTION)) for t, room in zip(titles, rooms, strict=True))
    row = flow.take(13 * lines + 9)
    press.box(row, TINT)
    for title, place in zip(titles, tables.cells(row, widths), strict=True):
        press.box(Rect(place.topleft, (1, place.height)), _FRAME)
        lines_in(press, title, place.inflate(-4, 0), CAPTION, INK, "centre")
    press.box(row, INK, stroke=1)


def _grid_part(
    flow: Flow, grid: Grid, part: list[int], widths: list[int], line: int, hand: Style
) -> None:
    press, titles = flow.press, [grid.header[column].upper() for column in part]
    flow.make_room(4 * _LINE)
    _grid_head(flow, titles, widths)
    for entries in grid.rows:
        if flow.make_room(line):
            _grid_head(flow, titles, widths)
        row = flow.take(line)
        if not press.visible(row):
            continue
        if isinstance(entries[0], Cell) and entries[0].marked:
            press.box(row, _NOW)
        last = entries is grid.rows[-1]
        press.box(Rect(row.left, row.bottom - 1, row.width, 1), INK if last else _FEINT)
        press.box(Rect(row.right - 1, row.top, 1, line), INK)
        for column, place in zip(part, tables.cells(row, widths), strict=True):
            rule = INK if not column else RUBRIC if column == part[1] else theme.RULING
            press.box(Rect(place.topleft, (1, line)), rule)
            entry = entries[column]
            if isinstance(entry, Boxes):
                _tick_boxes(
                    press,
                    entry,
                    place.move(6, (line - _SMALL_BOX) // 2),
                    _SMALL_BOX,
                    len(entry.crossed),
                )
                press.explain(place, entry.tip)
            elif grid.numbered and not column:
                press.text(entry.text, place, Style("bold", 12), INK, "centre")
            else:
                _write(press, entry, place, column > 0, hand)
    flow.gap(12)
