"""Reading chart files: the built-in ones, an owner's changes to them, and a scenario's own."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from engine.core.errors import N_, Malformed, excerpt
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.plots import AHEAD, parse_plot, steps_of
from engine.games.submarino.files import cards
from engine.games.submarino.model.charts import Cell, CellKind, Charts, Table
from engine.games.submarino.model.seasons import parse_season
from engine.storage import folders, limits
from engine.storage.cautions import accept
from engine.storage.faults import Fault
from engine.storage.fields import (
    Fields,
    Reader,
    fold,
    is_empty,
    list_of,
    name,
    one_of,
    parsed,
    whole,
    words,
)
from engine.storage.text import read_toml

SECTIONS = ("tables", "classes", "torpedoes")
_OTHER_FILES_KEYS = ("title", "ships", "season", "battles", "game")
MAX_TABLE_MOVE = 10


def _walks(text: str) -> str:
    if not re.fullmatch(r"[1-6]{1,4}(?:[ ,]+[1-6]{1,4}){0,30}", text):
        template = N_("'{text}' is not a walk: write directions 1 to 6, as in 34")
        raise Malformed(template, text=excerpt(text))
    return " ".join(text.replace(",", " ").split())


def _table_plot(text: str) -> str:
    steps = steps_of(text)
    if steps.count(AHEAD) > MAX_TABLE_MOVE or re.search("[LR]{2}", steps):
        template = N_("'{text}' is not a move that a ship can make (§6.6)")
        raise Malformed(template, text=excerpt(text))
    return parse_plot(text)


def cell_reader(table: Table, column: int) -> Reader[Cell]:
    """Reads one cell of a table, in its standard spelling."""
    a_hex = parsed(lambda text: hex_code(parse_hex(text)))
    readers: dict[CellKind, Reader[Cell]] = {
        "number": whole(*table.limits),
        "plot": parsed(_table_plot),
        "hex": a_hex,
        "walks": parsed(_one_walk if table.columns == ("walk",) else _walks),
        "season": parsed(lambda text: parse_season(text) if text else ""),
        "formation": whole(*table.limits) if column else a_hex,
    }
    return readers[table.kind]


def _one_walk(text: str) -> str:
    if " " in _walks(text):
        raise Malformed(N_("this takes one walk only"))
    return _walks(text)


def _row_reader(table: Table) -> Reader[tuple[Cell, ...]]:
    def read(value: Any) -> tuple[Cell, ...]:
        cells = list_of(lambda cell: cell, len(table.columns), len(table.columns))(value)
        return tuple(cell_reader(table, column)(cell) for column, cell in enumerate(cells))

    return read


def _read_table(fields: Fields, base: Table | None, origin: str) -> Table:
    """Read a chart. One that exists keeps the shape that the rules rely on: only cells change."""
    low, high = fields.optional("limits", list_of(whole(-9999, 9999), 2, 2), (0, 99))
    shape = Table(
        title=fields.optional("title", words, ""),
        rule=fields.optional("rule", words, ""),
        row_title=fields.optional("row_title", words, ""),
        column_title=fields.optional("column_title", words, ""),
        columns=fields.optional("columns", list_of(words), ()),
        rows={},
        source=fields.optional("source", cards.source, origin),
        note=fields.optional("note", words, ""),
        dice=fields.optional("dice", whole(0, 2), 0),
        kind=fields.optional("kind", one_of(get_args(CellKind)), "number"),
        limits=(low, high),
    )
    if base and shape.columns and shape.columns != base.columns:
        fields.fault(
            "columns", N_("the columns must be: {columns}"), columns=", ".join(base.columns)
        )
    table = base or shape
    rows, sources = dict(table.rows), dict(table.sources)
    if given := fields.table("rows"):
        for label in list(rows) if base else given.written():
            cells = given.get(label, _row_reader(table))
            if cells and base:
                changed = zip(table.columns, cells, rows[label], strict=True)
                sources |= {f"{label}/{c}": shape.source for c, new, old in changed if new != old}
            rows[label] = cells or rows.get(label, ())
        given.finish()
    if stated := fields.table("sources"):
        for key in (*rows, *(f"{row}/{column}" for row in rows for column in table.columns)):
            if key in stated.written() and (text := stated.get(key, cards.source)):
                sources[key] = text
        stated.finish()
    fields.finish()
    return replace(table, rows=rows, sources=sources)


def _title(section: Fields, key: str, known: list[str]) -> str | None:
    """The name of a card, as the charts already spell it if they have it."""
    try:
        title = next((title for title in known if fold(title) == fold(key)), None) or name(key)
    except Malformed as error:
        section.fault(key, error.template, **error.values)
        return None
    section.check_label(key, title)
    return title


def read_changes(fields: Fields, base: Charts, origin: str, built_in: bool = False) -> Charts:
    """`base` with the tables and cards that a file adds or changes."""
    tables, classes, torpedoes = dict(base.tables), dict(base.classes), dict(base.torpedoes)
    if section := fields.table("tables"):
        for key in section.written() if built_in else list(tables):
            if table := section.table(key):
                tables[key] = _read_table(table, tables.get(key), origin)
        section.finish()
    if section := fields.table("classes"):
        for key in section.written():
            title, table = _title(section, key, [*classes]), section.table(key)
            ours = built_in or title in built_in_charts().classes
            if title and table and (card := cards.read_class(table, title, classes, origin, ours)):
                classes[title] = card
            if fields.overwhelmed or _too_many(section, classes):
                break
    if section := fields.table("torpedoes"):
        for key in section.written():
            title, table = _title(section, key, [*torpedoes]), section.table(key)
            if title and table:
                torpedoes[title] = cards.read_torpedo(table, title, torpedoes, origin)
            if fields.overwhelmed or _too_many(section, torpedoes):
                break
    return Charts(tables, classes, torpedoes)


def _too_many(section: Fields, found: dict[str, Any]) -> bool:
    if len(found) > limits.CARDS:
        section.fault("", N_("there are more cards than the limit of {limit}"), limit=limits.CARDS)
    return len(found) > limits.CARDS


def is_chart_file(data: Mapping[str, Any]) -> bool:
    """Whether a file holds charts or cards, and is neither a battle nor another game's."""
    keys = set(map(fold, data))
    return not keys.isdisjoint(SECTIONS) and keys.isdisjoint(_OTHER_FILES_KEYS)


def own_chart_file() -> Path:
    """The owner's chart file that the window writes."""
    return folders.own_charts() / "mine.toml"


def read_chart_file(path: Path, base: Charts, built_in: bool = False) -> Charts:
    faults: list[Fault] = []
    data = read_toml(path)
    fields = Fields(data, faults)
    if is_empty(data):
        fields.fault("", N_("this file is empty, so it changes no chart"), True)
    fields.check_format()
    charts = read_changes(fields, base, "reconstructed" if built_in else "owner", built_in)
    fields.finish()
    accept(path, faults)
    return charts


@cache
def built_in_charts() -> Charts:
    """Every table and card that comes with the game, the added navies of §63 included."""
    charts = Charts()
    for path in sorted((folders.ASSETS / "charts").rglob("*.toml")):
        charts = read_chart_file(path, charts, built_in=True)
    return charts


def current_charts() -> Charts:
    """The built-in charts, with any that an owner of the board game has typed in."""
    charts = built_in_charts()
    for path in folders.toml_files(folders.own_charts()):
        charts = read_chart_file(path, charts)
    return charts
