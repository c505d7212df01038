"""Reading campaign files. docs/reference/formats.md is the reference for the format."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from engine.core.errors import N_
from engine.games.ons5.model import Day, Flotilla, HunterKillers, Plan
from engine.games.ons5.staging import campaign_rules
from engine.games.submarino.files.cards import feet
from engine.games.submarino.files.charts import current_charts, read_changes
from engine.games.submarino.files.convoy import read_convoy
from engine.games.submarino.files.scenarios import LIGHTS, read_title, rule_list
from engine.games.submarino.files.ships import read_ships
from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.scenario import ShipEntry, Terms
from engine.games.submarino.model.seasons import parse_season
from engine.games.submarino.model.stage import AirCover
from engine.games.submarino.model.vocabulary import CHARGES
from engine.games.submarino.rules.damage import stopping_damage
from engine.games.submarino.switches import NIGHT_RULES
from engine.storage import folders, limits
from engine.storage.cautions import accept
from engine.storage.faults import Fault
from engine.storage.fields import Fields, flag, fold, one_of, parsed, whole
from engine.storage.text import read_toml

MAX_BATTLES = 50
MAX_SHIPS = 100
MAX_FLOTILLAS = 10
MAX_FLOTILLA = 500
MAX_GROUP = 20  # The boats that start a battle, its reinforcements, and the hunter-killers.
MAX_AIR_CHARGES = 999
_OWN_KEYS = {"battles", "flotillas"}


def built_in_campaigns() -> dict[str, Path]:
    return {path.stem: path for path in folders.toml_files(folders.BUILT_IN_CAMPAIGNS)}


def own_campaigns() -> list[Path]:
    return folders.toml_files(folders.own_campaigns())


def is_campaign(data: Mapping[str, Any]) -> bool:
    return not _OWN_KEYS.isdisjoint(map(fold, data))


def load_campaign(path: Path, charts: Charts | None = None) -> Plan:
    plan, faults = inspect_campaign(read_toml(path), path.stem, charts or current_charts())
    accept(path, faults)
    return plan


def inspect_campaign(
    data: Mapping[str, Any], campaign_id: str, charts: Charts
) -> tuple[Plan, list[Fault]]:
    """As much of a campaign as can be read, and all its faults and warnings."""
    faults: list[Fault] = []
    fields = Fields(data, faults)
    fields.check_format()
    charts = read_changes(fields, charts, "scenario")
    terms = Terms(
        title=read_title(fields),
        season=fields.need("season", parsed(parse_season)) or "summer 1945",
        light="day",
        turns=fields.need("turns", whole(1, limits.TURNS)) or 1,
    )
    roster = _Roster(terms, charts)
    tables = fields.tables("ships", MAX_SHIPS)
    ships = roster.convoy(tables)
    # A ship that could not be read would make every mention of it a second, misleading fault.
    later = fields if len(ships) == len(tables) else Fields(data, [])
    plan = Plan(
        id=campaign_id.encode(errors="replace").decode(),
        title=terms.title,
        season=terms.season,
        turns=terms.turns,
        days=tuple(_read_day(table) for table in fields.tables("battles", MAX_BATTLES)),
        charts=charts,
        ships=tuple(entry for _, entry in ships),
        convoy=read_convoy(later, ships, charts),
        hunters=_read_hunters(fields.table("hunter_killer"), roster),
        flotillas=roster.flotillas(fields.tables("flotillas", MAX_FLOTILLAS)),
        boats=fields.optional("boats", whole(1, MAX_GROUP), 4),
        reinforcements=fields.optional("reinforcements", whole(0, MAX_GROUP), 4),
        air=_read_air(fields.table("air")),
        briefing=fields.prose("briefing"),
        rules=campaign_rules(fields.optional("rules", rule_list, NIGHT_RULES)),
        daylight=fields.optional("daylight", flag, False),
    )
    fields.get("convoy", lambda value: value)
    fields.finish()
    if not fields.failed:
        _check_whole(fields, plan)
    return plan, faults


def _read_day(fields: Fields) -> Day:
    day = Day(fields.label("date"), fields.need("light", one_of(LIGHTS)) or "day")
    fields.finish()
    return day


class _Roster:
    """Reads the campaign's ships, list by list, and sees that no two share a name."""

    def __init__(self, terms: Terms, charts: Charts) -> None:
        self._terms, self._charts = terms, charts
        self._names: set[str] = set()

    def convoy(self, tables: list[Fields]) -> list[tuple[Fields, ShipEntry]]:
        ships = read_ships(tables, self._terms, self._charts)
        for table, entry in ships:
            self._enrol(table, (entry.name,))
            if entry.card.role == "submarine":
                table.fault("class", N_("submarines belong under [[flotillas]]"))
            elif entry.damage >= stopping_damage(entry.card):
                table.fault("damage", N_("she would start every battle dead in the water"))
        return ships

    def hunters(self, tables: list[Fields]) -> tuple[ShipEntry, ...]:
        ships = self.convoy(tables)
        for table, entry in ships:
            _refuse_place(table)
            if entry.card.role in ("merchant", "capital"):
                table.fault("class", N_("the hunter-killer group is made of escorts"))
        return tuple(entry for _, entry in ships)

    def flotillas(self, tables: list[Fields]) -> tuple[Flotilla, ...]:
        counts = {table: table.need("count", whole(1, MAX_FLOTILLA)) or 1 for table in tables}
        found: dict[str, Flotilla] = {}
        for table, boat in read_ships(tables, self._terms, self._charts):
            names = _numbered(boat.name, counts[table])
            self._enrol(table, names)
            _refuse_place(table)
            if boat.card.role != "submarine":
                table.fault("class", N_("a flotilla is made of submarines"))
            elif boat.side != "submarine":
                table.fault("side", N_("in a campaign every boat belongs to the submarine side"))
            elif boat.card.name in found:
                table.fault("class", N_("another flotilla is already of this class"))
            found[boat.card.name] = Flotilla(boat, names)
        return tuple(found.values())

    def _enrol(self, table: Fields, names: tuple[str, ...]) -> None:
        if twin := next((each for each in names if each.casefold() in self._names), None):
            table.fault("name", N_("another ship is already called '{name}'"), name=twin)
        self._names.update(each.casefold() for each in names)


def _refuse_place(table: Fields) -> None:
    for key in filter(table.has, ("bow", "reinforcement")):
        table.fault(key, N_("the campaign decides where and when she enters"))


def _numbered(first: str, count: int) -> tuple[str, ...]:
    """Names that count on from the first: `U-401`, `U-402`; or `Wolf 1`, `Wolf 2` from `Wolf`."""
    found = re.fullmatch(r"(.*?)([0-9]+)", first)
    stem, digits = (found[1], found[2]) if found else (f"{first} ", "1")
    return tuple(f"{stem}{int(digits) + n:0{len(digits)}}" for n in range(count))


def _read_hunters(fields: Fields | None, roster: _Roster) -> HunterKillers | None:
    if fields is None:
        return None
    if not (tables := fields.tables("ships", MAX_GROUP)):
        fields.fault("ships", N_("the hunter-killer group has no ships"))
    hunters = HunterKillers(
        ships=roster.hunters(tables),
        losses=fields.optional("losses", whole(0, MAX_SHIPS), 3),
        delay=fields.optional("delay", whole(1, MAX_BATTLES), 2),
    )
    fields.finish()
    return hunters


def _read_air(fields: Fields | None) -> AirCover | None:
    if fields is None:
        return None
    air = AirCover(
        charges=fields.need("charges", whole(1, MAX_AIR_CHARGES)) or 1,
        charge=fields.optional("charge", one_of(CHARGES), CHARGES[0]),
        setting=fields.optional("setting", feet(25, 300), 50),
        deepest=fields.optional("deepest", feet(0, 300), 75),
    )
    fields.finish()
    return air


def _check_whole(fields: Fields, plan: Plan) -> None:
    if not plan.days:
        fields.fault("battles", N_("a campaign needs at least one battle"))
    if len(plan.escorts) == len(plan.ships):
        fields.fault("ships", N_("a campaign needs a merchant or a capital ship to escort"))
    if plan.pool < (needed := plan.boats * len(plan.days)):
        template = N_("the battles need {needed} boats to start with, and there are {count}")
        fields.fault("flotillas", template, needed=needed, count=plan.pool)
    if plan.air and all(day.light == "night" for day in plan.days):
        fields.fault("air", N_("aircraft fly only by day, and no battle is by day"), True)
    hunters = plan.hunters
    if hunters and (hunters.losses > len(plan.escorts) or hunters.delay >= len(plan.days)):
        fields.fault("hunter_killer", N_("this group can never arrive"), True)
