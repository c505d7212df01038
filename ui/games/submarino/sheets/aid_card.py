"""A chart, printed as on a player's aid card."""

import re
from collections.abc import Collection

from pygame import Rect

from engine.games.submarino.model.charts import DIE, Table
from ui.games.submarino.sheets import tables
from ui.games.submarino.sheets.blocks import Cell
from ui.games.submarino.sheets.cards import PROVENANCE, label_of, table_cell
from ui.games.submarino.sheets.diagrams import draw_diagrams
from ui.games.submarino.words.names import capitalised
from ui.kit import theme
from ui.kit.press import (
    FAINT_PRINT,
    INK,
    RUBRIC,
    SMALL_PRINT,
    STOCK,
    TINT,
    Flow,
    Press,
    fitted,
    lines_in,
)
from ui.kit.theme import Colour, Style
from ui.words.language import _, from_data

_HEAD = Style("bold", 12)
_HOT = (222, 158, 96)
_FOUND = (255, 228, 132)
_SMALLEST = 10  # A chart that is too wide even in type of this size is printed in parts.


def _title(label: str) -> str:
    return capitalised(label_of(label))


def _column_title(label: str) -> str:
    """A column's title. A second figure starts a new line, and no line parts one from its unit."""
    title = re.sub(r", (?=\d)", ",\n", _title(label))
    return re.sub(r"(?<=\d) (?=\w{2,4}\b)| (?=\d$)", "\N{NO-BREAK SPACE}", title)


def legend() -> str:
    return f"{_(PROVENANCE)} {_('A red diamond marks a figure that the rules themselves state.')}"


def draw_legend(flow: Flow, own: bool = False) -> None:
    """Say where the figures come from. `own` adds that some are the player's."""
    yours = _("* Your own figure, typed in from your copy of the game.") if own else ""
    flow.paragraph(f"{legend()} {yours}", SMALL_PRINT, FAINT_PRINT)


class AidCard:
    """One chart. The cells that were `used`, by row and column, are ringed in pen."""

    def __init__(
        self, table: Table, used: Collection[tuple[str, str]] = (), compact: bool = False
    ) -> None:
        self.table = table
        self.rows = {
            row: [
                table_cell(table, row, c)._replace(marked=(row, c) in used) for c in table.columns
            ]
            for row in table.rows
        }
        self._header = [from_data(table.row_title), *map(_column_title, table.columns)]
        roomy = not compact and len(table.rows) <= 8 and table.kind != "walks"
        self._line, self._band = 34 if roomy else 20 if compact else 25, 28 if compact else 40
        numbers = table.kind == "number"
        self._size = 17 if roomy and numbers else 12 if compact else 13
        self._style = Style("bold", self._size)
        figures = [int(value) for row in table.rows.values() for value in row] if numbers else []
        # A tint shows how a grid of figures rises. On a short list it would mean nothing.
        graded = len(table.columns) > 2 and figures and min(figures) >= 0
        self._most = max(figures) if graded else 0
        self._diagram = (140 if compact else 190) if table.kind == "walks" else 0
        self._dice = table.row_title == "Die" and [*table.rows] == [*map(str, DIE)]

    @property
    def has_own(self) -> bool:
        return any(cell.origin == "owner" for row in self.rows.values() for cell in row)

    def least_width(self, press: Press) -> int:
        """The width in which it is printed whole, in type of its full size."""
        return sum(self._widths(press, self._size))

    def draw(self, flow: Flow) -> None:
        press, table = flow.press, self.table
        band = flow.take(self._band, 8)
        press.box(band, INK)
        badge = Rect(band.right - 84, band.top, 84, band.height)
        press.box(badge, RUBRIC)
        fitted(press, f"§{table.rule}", badge, Style("bold", 13), STOCK, "centre")
        title = Rect(band.left + 12, band.top, band.width - 104, band.height)
        style = Style("display", self._band // 2 + 1)
        fitted(press, from_data(table.title).upper(), title, style, STOCK)
        if table.note:
            flow.paragraph(from_data(table.note), Style("book", self._band // 4 + 6), theme.PRINT)
        if self._diagram:
            draw_diagrams(flow, table, self._diagram)
        self.draw_figures(flow)

    def draw_figures(self, flow: Flow) -> None:
        """Draw the grid alone, in as many parts as the width needs."""
        press = flow.press
        sizes = range(self._size, _SMALLEST - 1, -1)
        fits = (size for size in sizes if sum(self._widths(press, size)) <= flow.width)
        size = next(fits, _SMALLEST)
        self._style, widths = Style("bold", size), self._widths(press, size)
        for part in tables.parts(widths, flow.width):
            self._draw_part(flow, part, [widths[column] for column in part])
        flow.gap(4)

    def _widths(self, press: Press, size: int) -> list[int]:
        """The least width of each column, with its figures in type of one size."""
        style = Style("bold", size)
        heads = [
            max((press.measure(word, _HEAD) for word in re.split("[ \n]", title)), default=0)
            for title in self._header
        ]
        columns = zip(*self.rows.values(), strict=True)
        bodies = [
            max(press.measure(_title(row), _HEAD) for row in self.rows),
            *(
                max(press.measure(cell.text, style) for cell in each) + size // 2
                for each in columns
            ),
        ]
        return [max(head, body) + 8 for head, body in zip(heads, bodies, strict=True)]

    def _draw_head(self, flow: Flow, part: list[int], widths: list[int]) -> None:
        press, titles = flow.press, [self._header[column] for column in part]
        places = tables.cells(Rect(0, 0, flow.width, 0), widths)
        lines = max(
            len(press.wrap(t, p.width - 6, _HEAD)) for t, p in zip(titles, places, strict=True)
        )
        over = from_data(self.table.column_title)
        row = flow.take(lines * 15 + 8 + 20 * bool(over))
        press.box(row, theme.blend(INK, STOCK, 0.16))
        places = tables.cells(row, widths)
        if over:
            left = min(places[0].right, row.right - press.measure(over.upper(), theme.LABEL) - 8)
            span = Rect(left, row.top, row.right - left, 20).clip(row)
            press.box(span, theme.blend(INK, STOCK, 0.3))
            fitted(press, over.upper(), span, Style("bold", 11), STOCK, "centre")
        for title, place in zip(titles, places, strict=True):
            low = Rect(
                place.left + 3, place.bottom - lines * 15 - 8, place.width - 6, lines * 15 + 8
            )
            lines_in(press, title, low, _HEAD, STOCK, "centre")

    def _draw_part(self, flow: Flow, part: list[int], widths: list[int]) -> None:
        press = flow.press
        flow.make_room(60 + 3 * self._line)
        self._draw_head(flow, part, widths)
        for number, (label, cells) in enumerate(self.rows.items()):
            if flow.make_room(self._line):
                self._draw_head(flow, part, widths)
            row = flow.take(self._line)
            if not press.visible(row):
                continue
            first, *others = tables.cells(row, widths)
            press.box(row, theme.RULING)
            press.box(Rect(first.topleft, (first.width, row.height - 1)), TINT)
            if self._dice:
                press.picture(f"sheets/die-{label}", first.inflate(0, -row.height // 4))
            else:
                fitted(press, _title(label), first.inflate(-8, 0), _HEAD, INK, "centre")
            for column, place in zip(part[1:], others, strict=True):
                face = Rect(place.left + 1, place.top, place.width - 1, place.height - 1)
                self._draw_cell(flow, face, cells[column - 1], number % 2 == 1)
        press.box(flow.take(2, 8), INK)

    def _ground(self, cell: Cell, odd: bool) -> Colour:
        if cell.marked:
            return _FOUND
        if self._most:
            return theme.blend(STOCK, _HOT, 0.8 * int(cell.text.rstrip("*")) / self._most)
        return theme.blend(STOCK, TINT, 0.4 * odd)

    def _draw_cell(self, flow: Flow, face: Rect, cell: Cell, odd: bool) -> None:
        press = flow.press
        press.box(face, self._ground(cell, odd))
        ink = FAINT_PRINT if cell.text in ("0", "–") else theme.PRINT
        fitted(press, cell.text, face, self._style, ink, "centre")
        if cell.origin == "rulebook":
            beside = face.centerx + press.measure(cell.text, self._style) // 2 + 2
            press.picture(
                "sheets/stated", Rect(min(beside, face.right - 7), face.centery - 7, 6, 6)
            )
        if cell.marked:
            press.picture("sheets/ring", face.inflate(0, 2))
        press.explain(face, cell.tip)
