"""What a scenario's rules and season make of its ships, for an editor to show before any game."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.games.submarino.files.ships import as_armed, side_of
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.scenario import Scenario, ShipEntry
from engine.games.submarino.model.vocabulary import RADARS, SONARS
from engine.games.submarino.rules import equipment
from engine.games.submarino.ruleset import build_ruleset


class Fit(NamedTuple):
    """A ship's sonar or radar: its `model`, or the best that she can get if it is `rolled`."""

    model: str
    rolled: bool = False


def as_played(scenario: Scenario) -> Scenario:
    """The scenario as the referee gets it, with its rules applied to its ships and its length."""
    return build_ruleset(scenario.terms).adapt(scenario)


def data_cards(scenario: Scenario) -> list[tuple[Card, str]]:
    """Each ship's card and nation as played, but with the speeds of both scales still on it."""
    terms = scenario.terms
    rules = tuple(name for name in terms.rules if name != "advanced-scale")
    played = as_played(replace(scenario, terms=replace(terms, rules=rules)))
    return [(ship.card, ship.nation) for ship in played.ships]


def cards_as_played(scenario: Scenario, flagged: Iterable[tuple[Card, str]]) -> list[Card]:
    """The card that a new ship of each class and nation would play with."""
    season, charts = scenario.terms.season, scenario.charts
    ships = tuple(
        ShipEntry(card.name, side_of(card), nation, as_armed(card, nation, season, charts))
        for card, nation in flagged
    )
    return [ship.card for ship in as_played(replace(scenario, ships=ships)).ships]


def fits(scenario: Scenario, entry: ShipEntry) -> dict[str, Fit | None]:
    """A warship's sonar and radar. One that the rules or the light leave unused is None."""
    terms = scenario.terms
    used = equipment.used_by(entry, build_ruleset(terms).figures, terms)

    def fit(given: str | None, kinds: tuple[str, ...]) -> Fit:
        if given is not None:
            return Fit(given)
        models = equipment.models_of(scenario.charts, kinds, entry.nation, terms.season)
        return Fit(models[0], "equipment-rolls" in terms.rules) if models else Fit("")

    sonar = {"sonar": fit(entry.sonar, SONARS) if used[0] else None}
    radar = {"radar": fit(entry.radar, RADARS) if used[1] else None}
    return {"escort": sonar | radar, "capital": radar}.get(entry.card.role, {})
