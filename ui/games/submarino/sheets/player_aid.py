"""The player aid: the basic game's turn, its chief rules and its combat charts, on one page."""

from collections.abc import Iterator

from pygame import Rect

from engine.games.submarino.model.charts import Charts
from ui.games.submarino.sheets import tables
from ui.games.submarino.sheets.aid_card import AidCard
from ui.games.submarino.sheets.diagrams import draw_diagrams
from ui.games.submarino.words.rules import RULEBOOK
from ui.kit.press import FAINT_PRINT, Flow, Press, rubric
from ui.kit.theme import PRINT, Style
from ui.words.language import from_data

# The sections of the rules reference in each column.
_COLUMNS = (("5", "6", "8"), ("9", "11", "13", "13.8"), ("14", "15.4", "16", "19"))
# Each row of charts: its height, and each chart with its share of the width.
_CHARTS = (
    (226, {"tubes": 15, "detonation": 31, "damage": 54}),
    (236, {"attitudes": 15, "charge-attack": 44, "gunnery": 41}),
)
_HEADING, _GUTTER = 22, 14


def _lines(press: Press, section: str, width: int, style: Style) -> Iterator[tuple[str, int]]:
    """Each line of a section, with its height. An empty one parts two paragraphs."""
    for paragraph in from_data(RULEBOOK.topic_of(section).text).splitlines():
        for line in press.wrap(paragraph, width, style):
            yield line, style.size + 2 if line else 3


def _columns(row: Rect, shares: list[int]) -> list[Rect]:
    return [each.inflate(-_GUTTER, 0) for each in tables.cells(row.inflate(_GUTTER, 0), shares)]


def draw_player_aid(flow: Flow, charts: Charts, height: int) -> None:
    """Fill `height`. The rules are set in the largest type at which they fit."""
    press = flow.press
    row = flow.take(height - sum(tall for tall, _shares in _CHARTS))
    places = dict(zip(_COLUMNS, _columns(row, [1] * len(_COLUMNS)), strict=True))

    def fits(style: Style) -> bool:
        return all(
            sum(
                _HEADING + 4 + sum(tall for _line, tall in _lines(press, s, place.width, style))
                for s in sections
            )
            <= row.height
            for sections, place in places.items()
        )

    styles = [Style("text", size) for size in range(14, 7, -1)]
    style = next(filter(fits, styles), styles[-1])
    for sections, place in places.items():
        column = Flow(press, Rect(place.topleft, (place.width, 0)))
        for section in sections:
            title = from_data(RULEBOOK.topic_of(section).title)
            rubric(press, f"{title} · §{section}", column.take(_HEADING - 2, 2))
            for line, tall in _lines(press, section, place.width, style):
                press.text(line, column.take(tall), style, PRINT)
            column.gap(4)
    for tall, shares in _CHARTS:
        for name, place in zip(shares, _columns(flow.take(tall), [*shares.values()]), strict=True):
            table, column = charts.tables[name], Flow(press, Rect(place.topleft, (place.width, 0)))
            if table.kind == "walks":
                column.gap(6)
                column.paragraph(
                    f"{from_data(table.title)} §{table.rule}", Style("bold", 11), PRINT
                )
                draw_diagrams(column, table, 150)
                continue
            rubric(press, f"{from_data(table.title)} · §{table.rule}", column.take(_HEADING - 2, 2))
            AidCard(table, compact=True).draw_figures(column)
            column.gap(-10)
            column.paragraph(from_data(table.note), Style("text", 9), FAINT_PRINT)
