"""Scenario 11, the same fleets many times over, and a battle off a coast."""

from msgspec.structs import replace

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.files.scenario_files import built_in
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.previews import set_up


def wolfpack() -> Scenario:
    return load_scenario(built_in()["11"], built_in_charts())


def inshore() -> Scenario:
    return load_scenario(built_in()["9"], built_in_charts())


def multiplied(shifts: list[tuple[int, int]], most: int | None = None) -> Scenario:
    """One copy of scenario 11's usual set-up at each shift, in columns and rows."""
    scenario = wolfpack()
    placed = set_up(scenario).state.ships
    ships = [
        replace(
            entry,
            name=f"{entry.name}/{copy}",
            bow=Hex.at(
                placed[entry.name].pose.bow.c + across, placed[entry.name].pose.bow.row + down
            ),
            heading=placed[entry.name].pose.heading,
        )
        for copy, (across, down) in enumerate(shifts)
        for entry in scenario.ships
    ][:most]
    merchants = tuple(ship.name for ship in ships if ship.card.role == "merchant")
    convoy = scenario.convoy and replace(scenario.convoy, ships=merchants)
    return replace(scenario, ships=tuple(ships), convoy=convoy)
