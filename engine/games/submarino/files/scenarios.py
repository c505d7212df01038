"""Reading scenario files. docs/reference/formats.md is the reference for the format."""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.core.errors import N_
from engine.games.submarino.board.sea import EDGES, PRINTED_BOARD, Edge
from engine.games.submarino.configuring import configured
from engine.games.submarino.files.charts import current_charts, read_changes
from engine.games.submarino.files.convoy import read_convoy
from engine.games.submarino.files.forces import check_forces
from engine.games.submarino.files.ships import read_ships
from engine.games.submarino.files.standards import read_grades, read_wins
from engine.games.submarino.files.variants import read_variants
from engine.games.submarino.files.victory import read_victory
from engine.games.submarino.files.zones import block, read_zones
from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.scenario import (
    Board,
    Credits,
    Exit,
    Scenario,
    Terms,
)
from engine.games.submarino.model.seasons import parse_season
from engine.games.submarino.model.vocabulary import SIDES, Light
from engine.games.submarino.switches import NIGHT_RULES, PRESETS, SWITCHES, with_needs
from engine.storage import limits
from engine.storage.cautions import accept
from engine.storage.faults import Fault
from engine.storage.fields import Fields, list_of, one_of, parsed, whole, words
from engine.storage.text import read_toml

LIGHTS: tuple[Light, ...] = ("day", "night")
_EDGE_NAMES: dict[str, Edge] = {"north": "6", "east": "1-2", "south": "3", "west": "4-5"}
_EDGE = one_of(EDGES, _EDGE_NAMES)
_TURNS = whole(1, limits.TURNS)


def load_scenario(path: Path, charts: Charts | None = None) -> Scenario:
    scenario, faults = inspect_scenario(read_toml(path), path.stem, charts or current_charts())
    accept(path, faults)
    return scenario


def inspect_scenario(
    data: Mapping[str, Any], scenario_id: str, charts: Charts
) -> tuple[Scenario, list[Fault]]:
    """As much of a scenario as can be read, and all its faults and warnings."""
    faults: list[Fault] = []
    fields = Fields(data, faults)
    fields.check_format()
    charts = read_changes(fields, charts, "scenario")
    terms = _read_terms(fields)
    tables = fields.tables("ships", limits.SHIPS)
    read = read_ships(tables, terms, charts)
    ships = [entry for _, entry in read]
    # A ship that could not be read would make every mention of it a second, misleading fault.
    later = fields if len(read) == len(tables) else Fields(data, [*faults])
    convoy = read_convoy(later, read, charts)
    if victory := later.table("victory"):
        terms = replace(terms, victory=read_victory(victory, terms, ships))
    terms = replace(terms, grades=read_grades(fields, terms))
    briefings = {side: fields.prose(f"{side}_briefing") for side in SIDES}
    scenario = Scenario(
        id=scenario_id.encode(errors="replace").decode(),
        terms=terms,
        ships=tuple(ships),
        charts=charts,
        convoy=convoy,
        side_briefings={side: text for side, text in briefings.items() if text},
        wins=read_wins(fields),
    )
    scenario = configured(scenario, terms.rules)
    if later is fields:
        check_forces(fields, "ships", scenario, read)
    scenario = replace(scenario, options=read_variants(later, data, scenario, read))
    for key in ("convoy", "victory", "options"):
        fields.get(key, lambda value: value)
    fields.finish()
    return scenario, faults


def read_title(fields: Fields) -> str:
    return fields.label("title", lambda value: " ".join(words(value, 120).split()))


def _read_caption(fields: Fields, key: str) -> str:
    """A few words that the file may leave out. TOML reads a bare `1941-03-07` as a date."""

    def read(value: Any) -> str:
        return " ".join(words(str(value) if isinstance(value, date) else value, 60).split())

    return fields.label(key, read) if fields.has(key) else ""


def _read_credits(fields: Fields) -> Credits:
    return Credits(
        author=_read_caption(fields, "author"),
        written=_read_caption(fields, "written"),
        sources=fields.prose("sources", _lines),
        notes=fields.prose("notes"),
    )


def _lines(value: Any) -> str:
    """A text, or a list of texts that each take a line."""
    return words("\n".join(list_of(words)(value)))


def _read_terms(fields: Fields) -> Terms:
    light = fields.get("light", one_of(LIGHTS)) or "day"
    rules = fields.optional("rules", rule_list, NIGHT_RULES if light == "night" else ())
    board = fields.table("board")
    terms = Terms(
        title=read_title(fields),
        season=fields.need("season", parsed(parse_season)) or "summer 1945",
        light=light,
        turns=fields.need("turns", _TURNS) or limits.TURNS,
        first_turn=fields.optional("first_turn", _TURNS, 1),
        briefing=fields.prose("briefing"),
        rules=with_needs(rules),
        solo=fields.get("solo", one_of(SIDES)),
        board=_read_board(board) if board else Board(),
        zones=read_zones(fields),
        date=_read_caption(fields, "date"),
        place=_read_caption(fields, "place"),
        credits=_read_credits(fields),
    )
    if terms.first_turn > terms.turns:
        fields.fault("first_turn", N_("this comes after the last turn, {turns}"), turns=terms.turns)
    return terms


def _read_board(fields: Fields) -> Board:
    exits = []
    for table in fields.tables("exits", 8):
        edge, side = table.need("edge", _EDGE), table.need("side", one_of(SIDES))
        table.finish()
        if edge and side:
            exits.append(Exit(edge, side))
    area = fields.optional("corners", block, PRINTED_BOARD)
    board = Board(area, fields.optional("walls", list_of(_EDGE, 0, 4), ()), tuple(exits))
    fields.finish()
    return board


def read_rules(names: Iterable[str]) -> tuple[str, ...]:
    """Turn typed names of optional rules and presets into the rules that they stand for."""
    read = one_of([*PRESETS, *SWITCHES], {"none": "basic", "all": "optional"})
    return tuple(rule for name in map(read, names) for rule in PRESETS.get(name, (name,)))


def with_rules_read(options: Mapping[str, Any]) -> dict[str, Any]:
    """A game's options, with any typed `rules` turned into those that they stand for."""
    typed = options.get("rules")
    return {**options, "rules": read_rules(typed)} if typed else dict(options)


def rule_list(value: Any) -> tuple[str, ...]:
    return read_rules(list_of(words)(value))
