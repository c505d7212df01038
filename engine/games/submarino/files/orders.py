"""Reading an orders file. docs/reference/formats.md is the reference for the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from engine.core.errors import N_, Malformed, excerpt
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import parse_plot
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.files.escort_steps import MAX_STEPS, parse_steps
from engine.games.submarino.files.ships import HEX
from engine.games.submarino.model.orders import BoatPlot, Evasion, Running
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.vocabulary import torpedo_number
from engine.games.submarino.rules.launches import parse_launch
from engine.storage import limits
from engine.storage.cautions import accept
from engine.storage.faults import Fault
from engine.storage.fields import (
    Fields,
    Reader,
    flag,
    list_of,
    name,
    one_of,
    parsed,
    whole,
    words,
)
from engine.storage.text import read_toml

_DEPTH = whole(-9999, 9999)  # The rules, not the reader, refuse a depth that no boat can reach.


@dataclass(frozen=True)
class Start:
    """Where a ship starts. What is left out is chosen sensibly."""

    ship: str
    bow: Hex | None
    heading: int | None
    depth: int | None
    torpedoes: tuple[str, ...]


@dataclass(frozen=True)
class BoatOrders:
    """One boat's written orders for a turn. An empty `plot.move` holds her course."""

    plot: BoatPlot
    enters: Start | None


@dataclass(frozen=True)
class EscortOrders:
    ship: str
    steps: tuple[str, ...] | None
    gun: str
    star_shells: tuple[Hex, ...]
    sweep: bool
    homing: str
    radar: bool
    foxer: bool | None
    hunts: str
    evasion: Evasion | None = None

    @property
    def acts(self) -> bool:
        """Whether she is to do more in the Escort Movement Phase than lie still."""
        searches = self.sweep or bool(self.homing) or self.radar
        return self.steps not in (None, (), ("0",)) or searches or bool(self.foxer)


@dataclass(frozen=True)
class TurnOrders:
    convoy: tuple[str, ...] = ()
    boats: list[BoatOrders] = field(default_factory=list)
    escorts: list[EscortOrders] = field(default_factory=list)
    depths: tuple[tuple[Hex, int], ...] = ()
    torpedo_order: tuple[int, ...] = ()
    reveal_order: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Script:
    dice: tuple[int, ...]
    set_up: list[Start]
    turns: list[TurnOrders]


def load_orders(path: Path, scenario: Scenario | None = None) -> Script:
    return read_orders(read_toml(path), path, scenario)


def read_orders(data: Mapping[str, Any], path: Path | str, scenario: Scenario | None) -> Script:
    """Read an orders file. Without a scenario, names of ships and torpedoes are not checked."""
    faults: list[Fault] = []
    fields = Fields(data, faults)
    fields.check_format()
    ship = one_of(entry.name for entry in scenario.ships) if scenario else name
    torpedo = one_of(scenario.charts.torpedoes) if scenario else name
    set_up = []
    for table in fields.tables("setup", limits.SHIPS):
        set_up.append(_read_start(table, table.need("name", ship) or "", torpedo))
        table.finish()
    script = Script(
        fields.optional("dice", list_of(whole(1, 6)), ()),
        set_up,
        [_read_turn(table, ship, torpedo) for table in fields.tables("turns", limits.TURNS)],
    )
    fields.finish()
    if not (script.set_up or script.turns):
        fields.fault("", N_("this file has no orders in it, so no turn is played"), True)
    accept(path, faults)
    return script


def _read_start(fields: Fields, ship: str, torpedo: Reader[str]) -> Start:
    return Start(
        ship,
        fields.get("bow", HEX),
        fields.get("heading", whole(1, 6)),
        fields.get("depth", _DEPTH),
        fields.optional("torpedo", list_of(torpedo, 1, 100), ()),
    )


def _read_turn(fields: Fields, ship: Reader[str], torpedo: Reader[str]) -> TurnOrders:
    turn = TurnOrders(
        fields.optional("convoy", list_of(parsed(parse_plot), 1, 4), ()),
        [_read_boat(table, ship, torpedo) for table in fields.tables("submarines", limits.SHIPS)],
        [_read_escort(table, ship) for table in fields.tables("escorts", limits.SHIPS)],
        fields.optional("depths", list_of(parsed(_new_setting)), ()),
        fields.optional("torpedo_order", list_of(_torpedo_number), ()),
        fields.get("reveal_order", list_of(ship, 0, limits.SHIPS)),
    )
    fields.finish()
    return turn


def _torpedo_number(value: object) -> int:
    """A torpedo's number as the log gives it: 3, or E3 for one of the escort side."""
    text = words(value)
    found = re.fullmatch(r"(E?)([1-9][0-9]{0,5})", text.upper())
    if not found:
        raise Malformed(
            N_("'{text}' is not a torpedo's number: write it as in 3, or 'E3' for the escort side"),
            text=excerpt(text),
        )
    return torpedo_number("escort" if found[1] else "submarine", int(found[2]))


def _new_setting(text: str) -> tuple[Hex, int]:
    found = re.fullmatch(r"([^@]+)@\s*([0-9]{1,4})", text)
    if not found:
        template = N_("'{text}' is not a depth setting: write it as in 'V27-A @125'")
        raise Malformed(template, text=excerpt(text))
    return parse_hex(found[1]), int(found[2])


def _read_boat(fields: Fields, ship: Reader[str], torpedo: Reader[str]) -> BoatOrders:
    plot = BoatPlot(
        ship=fields.need("name", ship) or "",
        move=fields.optional("move", parsed(parse_plot), ""),
        depth=fields.get("depth", _DEPTH),
        launches=fields.optional("torpedoes", list_of(parsed(parse_launch), 0, 100), ()),
        gun=fields.optional("gun", ship, ""),
        reload=fields.optional("reload", flag, True),
        reload_with=fields.optional("reload_with", torpedo, ""),
        declare_lost=fields.optional("declare_lost", flag, False),
        running=fields.optional("running", one_of(get_args(Running), {"snort": "snorkel"}), ""),
        targets=fields.optional("targets", list_of(ship, 0, limits.SHIPS), ()),
        repair=fields.optional("repair", flag, False),
    )
    enters = None
    if table := fields.table("enter"):
        enters = _read_start(table, plot.ship, torpedo)
        table.finish()
    fields.finish()
    return BoatOrders(plot, enters)


def _steps(value: object) -> tuple[str, ...]:
    written = list_of(words, 0, MAX_STEPS)(value)
    parse_steps(Pose(Hex(0, 1), 6), written)  # Where the ship is does not change how they read.
    return written


def _read_escort(fields: Fields, ship: Reader[str]) -> EscortOrders:
    orders = EscortOrders(
        ship=fields.need("name", ship) or "",
        steps=fields.get("steps", _steps),
        gun=fields.optional("gun", ship, ""),
        star_shells=fields.optional("star_shells", list_of(HEX, 0, 10), ()),
        sweep=fields.optional("sweep", flag, False),
        homing=fields.optional("homing", ship, ""),
        radar=fields.optional("radar", flag, False),
        foxer=fields.get("foxer", flag),
        hunts=fields.optional("hunts", ship, ""),
        evasion=fields.get("evasion", list_of(parsed(parse_plot))),
    )
    fields.finish()
    return orders
