"""Reading victory conditions."""

from typing import get_args

from engine.errors import N_
from engine.files import limits
from engine.files.fields import Fields, flag, list_of, one_of, whole
from engine.model.scenario import (
    SHIP_TESTS,
    TESTS,
    Goal,
    Need,
    Otherwise,
    ShipEntry,
    Terms,
    Victory,
)
from engine.model.terms import SIDES, Side, other_side
from engine.rules.placement import torpedoes_carried

MAX_PARTS = 50


def read_victory(fields: Fields, terms: Terms, ships: list[ShipEntry]) -> Victory:
    goals = []
    for table in fields.tables("goals", MAX_PARTS):
        winner = table.need("winner", one_of(SIDES)) or "submarine"
        parts = table.tables("needs", MAX_PARTS)
        if not parts:
            table.fault("needs", N_("a goal needs at least one condition"))
        needs = [_read_need(part, winner, terms, ships) for part in parts]
        at_once = table.optional("at_once", flag, False)
        goals.append(Goal(winner, tuple(need for need in needs if need), at_once))
        table.finish()
    fallback: Otherwise = "draw" if goals else "score"
    otherwise = fields.optional("otherwise", one_of(get_args(Otherwise)), fallback)
    fields.finish()
    return Victory(tuple(goals), otherwise)


def _read_need(fields: Fields, winner: Side, terms: Terms, ships: list[ShipEntry]) -> Need | None:
    """Without `ships`, sinking and damage count the enemy's ships, and the rest one's own."""
    test = fields.need("test", one_of(TESTS))
    if test is None:
        return None
    named: tuple[str, ...] = ()
    if test in SHIP_TESTS:
        side = other_side(winner) if test in ("sunk", "damage") else winner
        everyone = tuple(ship.name for ship in ships if ship.side == side)
        listed = list_of(one_of(ship.name for ship in ships), 1, limits.SHIPS)
        named = tuple(dict.fromkeys(fields.optional("ships", listed, everyone)))
    counts_ships = test in ("sunk", "afloat", "exited")
    amount = whole(-9999 if test in ("net-points", "lead") else 0, 99_999)
    at_least = (fields.get if counts_ships else fields.need)("at_least", amount)
    need = Need(
        test,
        len(named) if at_least is None else at_least,
        named,
        bool(named) and not fields.has("ships"),
    )
    if (most := _most(need, winner, terms, ships)) is not None and need.at_least > most:
        fields.fault(
            "at_least", N_("this can never be met: the most possible is {most}"), True, most=most
        )
    fields.finish()
    return need


def _most(need: Need, winner: Side, terms: Terms, ships: list[ShipEntry]) -> int | None:
    """An upper limit on a measure, where there is a simple one."""
    named = [ship for ship in ships if ship.name in need.ships]
    if need.test == "exited":
        return sum(any(way.side == ship.side for way in terms.board.exits) for ship in named)
    if need.test in ("sunk", "afloat"):
        return len(named)
    if need.test == "loaded":
        tubes = (ship.card.bow_tubes + ship.card.stern_tubes for ship in named)
        return min(sum(tubes), sum(torpedoes_carried(ship) for ship in named))
    if need.test == "damage":
        return None if named else 0
    enemies = [ship.card for ship in ships if ship.side != winner]
    prizes = sum(max(card.points, 2 * card.strength) for card in enemies)
    fired_on = winner == "escort" or any(card.role == "submarine" for card in enemies)
    return None if fired_on else prizes  # §20.1.4: every enemy torpedo is a point.
