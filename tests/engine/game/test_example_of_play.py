"""The rulebook's own game, §64."""

import pytest

from engine.games.submarino.battle import Battle
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.files.orders import Script, load_orders
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.files.script_runner import play_script
from tests.battles import EXAMPLE, damage, depth, place, scenario, status, unrolled


def after(turn, name=None):
    found = scenario(name) if name else load_scenario(EXAMPLE / "scenario.toml")
    script = load_orders(EXAMPLE / "orders.toml", found)
    game = Battle.start(found, 0, script.dice)
    play_script(game, Script((), [], script.turns[: turn - 1]))
    return game


@pytest.mark.parametrize(
    ("turn", "amazon", "armada", "boat", "feet", "power", "torpedoes"),
    [
        (2, ("S30-A", 1), ("Y28-A", 5), ("V27-A", 1), 75, 2, ["Z32-A", "X32-A"]),
        (3, ("W28-A", 1), ("W24-A", 2), ("W28-A", 2), 100, 3, ["F36-B"]),
        (4, ("Y28-A", 4), ("X28-A", 3), ("Z27-A", 1), 75, 5, []),
    ],
)
def test_every_position_64_3_to_64_5(turn, amazon, armada, boat, feet, power, torpedoes):
    """It is also the nearest test for §5.1.1, §5.1.2 and §7.7."""
    game = after(turn)
    assert [place(game, name) for name in ("Amazon", "Armada", "U-190")] == [amazon, armada, boat]
    assert (depth(game, "U-190"), game.state.ships["U-190"].boat.power_spent) == (feet, power)
    assert [(hex_code(t.at), t.heading) for t in game.state.torpedoes] == [
        (at, 2) for at in torpedoes
    ]


@pytest.mark.parametrize("name", [None, "example"])
def test_it_ends_35_to_10_64_6(name):
    game = after(4, name)
    view = game.view("referee")
    assert (view.points("submarine"), view.points("escort")) == (35, 10)
    assert [s for s in view.ships if status(game, s) == "sunk"] == ["Merchant 1", "Merchant 5"]
    assert (damage(game, "U-190"), unrolled(game)) == (4, [])


def test_the_attitudes_are_4_and_3_64_4_4_64_5_6():
    hits = [event for event in after(4).record if event.kind == "torpedo-hit"]
    assert [(e.number("attitude"), e.number("need")) for e in hits] == [(4, 4), (3, 5)]


def test_the_escort_knows_nothing_of_the_boat_s_depth_damage_or_power():
    view = after(4).view("escort")
    boat = view.ships["U-190"]
    assert (boat.boat, boat.hits, boat.damage_known, view.points("escort")) == (None, 0, False, 2)
