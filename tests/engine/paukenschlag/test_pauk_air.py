"""Aircraft: missions, searches, raids and repairs (§5.2, §5.3, §8.4, §9.4, §12, §14.2.1, §17)."""

import pytest
from msgspec.structs import replace

from engine.games.paukenschlag import aids
from engine.games.paukenschlag.model import events
from engine.games.paukenschlag.model.orders import ChooseWays, Fly, Pursue, Raid
from engine.games.paukenschlag.model.units import AirOrders
from engine.games.paukenschlag.rules import air_combat, air_search, convoys, damage, raids
from tests.drumbeat import CHARTS
from tests.engine.paukenschlag.positions import Table

BOMBING = CHARTS.tables["bombing"]
CROSSING = (1, 1, 1)  # The engine dice from the Azores to CA.


def refused(table, units, *orders):
    return table.refused("escort", "fly", Fly(dict.fromkeys(units, AirOrders(*orders))))


def fly(table, units, *orders):
    table.give("escort", "fly", Fly(dict.fromkeys(units, AirOrders(*orders))))


def raiding(variant="amerika", surprise=False):
    table = Table(5, variant=variant)
    table.state.surprise = surprise
    return table


def raid(table, units, target):
    table.give("submarine", "raid", Raid(dict.fromkeys(units, target)))
    assert not table.state.dice.supplied


def test_what_each_type_may_do_2_2_2():
    """It is also the nearest test for §12.0."""
    table = Table()
    for kind, able in (
        ("O-47", {"search"}),
        ("A-20", {"search", "attack"}),
        ("P-40", {"search", "attack", "cap"}),
    ):
        (unit,) = table.planes(kind)
        assert {*aids.missions(table.view("escort"), unit)} == {"patrol", "rest", *able}
    assert refused(table, ["O-47/0"], "attack") == ("wrong-mission", "2.2.2")


def test_ranges_12_1_and_9_4_3():
    table = Table()
    near, usual, far = (table.planes(kind) for kind in ("O-47", "A-20", "B-17"))
    for units, mission, reached, beyond in (
        (near, "search", "CA", "CB"),
        (usual, "search", "CB", "CC"),
        (far, "search", "CC", "CD"),
        (far, "attack", "CB", "CC"),
    ):
        assert refused(table, units, mission, reached) is None
        assert refused(table, units, mission, beyond) == ("out-of-range", "12.1")


def test_changing_base_takes_the_week_and_needs_under_8_hits_12_1_1():
    """It is also the nearest test for §5.8."""
    table = Table()
    (unit,) = table.planes("O-47")
    table.state.damage = {"miami": 8}
    assert refused(table, [unit], "search", "", "miami") == ("base-closed", "12.1.1")
    fly(table, [unit], "search", "", "san-juan")
    assert table.state.aircraft[unit].sortie == "transfer"
    table.steps("end week")
    assert (table.state.aircraft[unit].sortie, table.state.aircraft[unit].base) == ("", "san-juan")
    table.answer(Fly())
    assert aids.air_cover(table.view("submarine")) == {"ED": (1, 0, 0)}


@pytest.mark.parametrize(
    ("turn", "base", "attacks", "searches"),
    [(1, "boston", 1, 2), (12, "miami", 1, 1), (13, "norfolk", 3, 5), (16, "savannah", 2, 2)],
)
def test_missions_are_limited_until_may_12_10(turn, base, attacks, searches):
    table = Table(turn)
    units = table.planes("A-20", 9, base)
    for mission, most in (("attack", attacks), ("search", searches)):
        assert refused(table, units[:most], mission) is None
        assert refused(table, units[: most + 1], mission) == ("air-limit", "12.10")
    assert len(aids.sorties(table.view("escort"), Fly())) == attacks + searches
    free = table.planes("PBY", 3, base) + table.planes("P-40", 3, base)
    assert refused(table, free, "search") is None
    table.state.turn = 17
    assert len(aids.sorties(table.view("escort"), Fly())) == 15


def test_a_1_finds_a_surfaced_boat_and_she_may_dive_between_attacks_8_4():
    table = Table()
    table.boat(surfaced=True)
    searchers = table.planes("O-47", 3, sortie="search", zone="CA")
    attackers = table.planes("A-20", 3, sortie="attack", zone="CA")
    found, sunk = aids.air_odds(table.view("escort"), "CA", True)
    assert found == pytest.approx(1 - 0.9**3)
    assert sunk / found == pytest.approx(0.1 + 0.9 * 0.5 * 0.1 + 0.9 * 0.5 * 0.9 * 0.4 * 0.1)
    table.dice(2, 1, 2, 5, 2, 5)  # The second 5 is a 6.
    table.steps("early search")
    assert [event.dived for event in table.events(events.AirAttacked)] == [False, True]
    assert [u for u, a in table.state.aircraft.items() if a.flown] == [searchers[1], *attackers[:2]]
    assert not table.state.boats["U-1"].sighted


@pytest.mark.parametrize(("kind", "attacks"), [("PBY", True), ("B-17", False)])
def test_only_a_pby_attacks_what_it_finds_and_a_1_sinks_her_9_4(kind, attacks):
    table = Table()
    table.boat(surfaced=True)
    fly(table, table.planes(kind), "search")
    table.dice(*[1] * (1 + attacks))
    air_search.search(table, ["U-1"])
    assert table.state.tally.boats_lost == attacks and table.state.boats["U-1"].sighted != attacks


def test_a_submerged_boat_is_searched_for_only_after_a_lucky_die_5_4():
    table = Table()
    table.boat()
    table.planes("O-47", sortie="search", zone="CA")
    table.steps("early search")
    assert not table.record
    table.dice(2, 1, 1)
    table.steps("search", "search")
    searches = table.events(events.AirSearched)
    assert [(event.rolls, bool(event.found_by)) for event in searches] == [
        ((), False),
        ((1,), True),
    ]


def test_fighters_on_patrol_intercept_and_others_on_1_or_2_by_type_12_1_2_and_12_3():
    table = raiding()
    patrol = table.planes("P-47", sortie="cap", zone="CA")
    woken, _ = table.planes("P-40", 2), table.planes("P-39", 2)
    table.planes("P-40", 1, "miami")
    table.dice(2, 3)
    assert air_combat.interceptors(table, "escort", "CA") == patrol + woken
    assert "CA" not in aids.air_cover(table.view("escort"))


@pytest.mark.parametrize(
    ("kind", "escorts", "roll", "result"),
    [
        ("Bf-109", 1, 5, "through"),
        ("Bf-109", 1, 6, "engaged"),
        ("Bf-109", 2, 5, "engaged"),
        ("P-36", 2, 8, "engaged"),
        ("P-36", 2, 9, "lost"),
    ],
)
def test_a_fighter_may_get_past_the_escorts_9_4_1(kind, escorts, roll, result):
    table = raiding()
    table.dice(roll)
    sides = table.planes("SBD"), table.planes("F4F", escorts), table.planes(kind)
    air_combat.fight_through(table, *sides)
    assert table.events(events.Bounced)[0].result == result
    attacked = [event.target for event in table.events(events.Dogfight)]
    assert (sides[0][0] in attacked) == (result == "through")
    assert (sides[2][0] in attacked) == (result == "engaged")


def test_no_bomber_meets_a_second_fighter_until_each_has_one_9_4_2():
    table = raiding()
    bombers, fighters = table.planes("FW-200", 2, "azores"), table.planes("P-40", 3)
    table.dice(1, 6)
    assert air_combat.fight_through(table, bombers, [], fighters) == bombers[1:]
    fights = [(len(e.fighters), e.odds, e.fate) for e in table.events(events.Dogfight)]
    assert fights == [(2, "3:1", "lost"), (1, "1:1", "none")]


def test_flak_of_3_shoots_a_bomber_down_on_1_12_4():
    fates = [air_combat.flak_fate(3, roll) for roll in range(1, 5)]
    assert fates == ["lost", "turned back", "turned back", "none"]


def test_a_raid_meets_fighters_then_flak_and_then_bombs_9_4_and_12_5_1():
    table = raiding()
    table.planes("P-47", sortie="cap", zone="CA", base="boston")
    table.dice(*CROSSING, 6, 6, 2)
    raid(table, table.planes("He-177", base="azores"), "norfolk")
    kinds = [type(event).__name__ for event in table.record[2:]]
    assert kinds == ["Dogfight", "Flak", "Bombed", "SiteDamaged"]
    assert table.state.damage == {"norfolk": BOMBING.cell(2, 3)}


def test_the_first_raid_is_unopposed_17_3():
    table = raiding(surprise=True)
    table.planes("P-47", sortie="cap", zone="CA", base="boston")
    table.dice(*CROSSING, 2)
    raid(table, table.planes("He-177", base="azores"), "norfolk")
    assert table.state.damage and not table.state.surprise


@pytest.mark.parametrize(("roll", "hits"), [(5, 0), (6, 3)])
def test_half_the_raids_on_a_factory_hit_the_wrong_place_12_5_3(roll, hits):
    table = raiding()
    table.dice(roll)
    damage.strike(table, "bethpage", 3, 0)
    assert table.state.damage.get("bethpage", 0) == hits
    assert bool(table.state.tally.bombing) == bool(hits)
    assert damage.worth(table.plan, "bethpage", 1) == damage.worth(table.plan, "boston", 1) == 0


def test_five_repair_points_three_to_a_site_and_none_from_8_12_5_4():
    table = raiding()
    table.state.damage = {"bethpage": 5, "boston": 7, "miami": 8, "azores": 5}
    for repairs, kind in (
        ({"bethpage": 4}, "too-many-repairs"),
        ({"bethpage": 3, "boston": 3}, "too-many-repairs"),
        ({"miami": 1}, "beyond-repair"),
    ):
        assert table.refused("escort", "fly", Fly(repairs=repairs)) == (kind, "12.5.4")
    assert aids.usual_repairs(table.view("escort")) == {"boston": 3, "bethpage": 2}
    table.steps("repair")
    table.answer(Fly(repairs={"bethpage": 3}))
    assert table.state.damage == {"bethpage": 2, "boston": 7, "miami": 8, "azores": 3}


def test_6_points_of_damage_close_an_airfield_or_a_port_12_5_5():
    table = raiding()
    table.planes("PBY", base="new-york")
    table.state.damage = {"new-york": 6}
    view = table.view("escort")
    assert not aids.sorties(view, Fly(repairs={})) and aids.sorties(view, Fly())
    table.dice(7, 1, 1, 1, 1)
    convoys.form(table)
    assert not table.state.convoys


def test_aircraft_on_a_bombed_airfield_12_5_6():
    table = raiding()
    table.planes("B-18", 3)
    table.planes("PBY", sortie="both", zone="CB")
    table.dice(2, 7, 8)  # Each is 1 less, for 6 points of damage.
    damage.strike(table, "norfolk", 6, 6)
    assert [e.fate for e in table.events(events.CaughtOnTheGround)] == [
        "lost",
        "turned back",
        "none",
    ]


def test_a_bomber_that_flies_on_turn_1_flies_again_on_turn_3_12_6():
    table = raiding()
    table.state.turn = 1
    units = table.planes("FW-200", base="azores")
    table.give("submarine", "raid", Raid({units[0]: "halifax"}))
    table.state.aircraft[units[0]] = replace(table.state.aircraft[units[0]], status="active")
    for table.state.turn, ready in ((2, []), (3, units)):
        assert aids.ready_bombers(table.view("submarine")) == ready


def test_each_zone_beyond_the_first_adds_to_the_engine_die_12_8_1():
    table, (back, lost) = raiding(), CHARTS.tables["engine-trouble"].rows["from"]
    units = table.planes("Me-264", 2, "azores")
    odds = aids.raid_odds(table.view("submarine"), units[0], "morehead-city")
    assert odds.arrives == pytest.approx(0.9 * 0.8 * 5 / 6)
    table.dice(back - 3, back - 3, 1, 1, 1, lost - 5)
    raid(table, units, "savannah")
    assert [event.fate for event in table.events(events.CrossingFlown)] == ["turned back", "lost"]


def test_bombers_sink_a_merchant_on_1_or_2_and_report_the_convoy_12_8_1():
    table = raiding()
    table.convoy()
    table.boat()
    table.dice(*CROSSING * 3, 2, 3, 10)
    raid(table, table.planes("FW-200", 3, "azores"), "C1")
    assert table.state.tally.ships == 1 and table.state.convoys["C1"].ships == 29
    assert [unit.status for unit in table.state.aircraft.values()] == ["active", "active", "lost"]
    table.steps("find contacts", "next contact")
    table.answer(Pursue({"CA": "book"}))
    table.dice(5, 5, 9, 9)
    table.answer(ChooseWays())
    assert table.state.grid.pieces["U-1"].found == ("C1",)


def test_bombs_harm_a_warship_at_once_12_5_2():
    table = raiding()
    table.ship()
    table.dice(*CROSSING, 6, 1)
    raid(table, table.planes("He-177", base="azores"), "DD-1")
    assert table.state.warships["DD-1"].status == "sunk"


def test_only_the_me_264_bombs_any_zone_17_2():
    table = raiding("valkyrie")
    (short,), (long,) = table.planes("FW-200", base="azores"), table.planes("Me-264", 1, "canaries")
    zones = {CHARTS.map.sites[s].zone for s in aids.raid_targets(table.view("submarine"), short)}
    assert zones == {"BB", "DC", "CA", "ED"}
    assert table.refused("submarine", "raid", Raid({short: "miami"})) == ("out-of-range", "17.1")
    assert table.refused("submarine", "raid", Raid({long: "tampico"})) is None


def test_a_battleship_s_6_is_two_rolls_on_column_3_and_a_lone_1_cannot_fire_12_7():
    assert [raids.salvoes(n) for n in (1, 2, 4, 6, 7)] == [[], [2], [2, 2], [3, 3], [3, 2, 2]]


def test_shelling_an_airfield_shut_loses_its_aircraft_12_9_and_17_2_1():
    table = raiding()
    table.ship("Washington", "CE", kind="BB")
    (unit,) = table.planes("FW-200", base="azores")
    table.dice(4, 4)
    table.steps("bombard")
    assert table.state.damage == {"azores": 6} and table.state.aircraft[unit].status == "lost"
    assert table.state.tally.bombing == 0


def test_the_b_25s_block_the_deck_and_strike_once_past_the_fighters_14_2_1():
    table = raiding()
    table.ship("Hornet", "CD", kind="CV")
    army, navy = table.planes("B-25", base="Hornet"), table.planes("SBD", base="Hornet")
    table.planes("Bf-109", base="azores", sortie="cap", zone="CE")
    assert refused(table, navy, "search") == ("deck-blocked", "14.2.1")
    assert refused(table, table.planes("B-25"), "bomb") == ("wrong-mission", "2.2.2")
    table.dice(6, 9)
    fly(table, army, "bomb", "CE")
    assert not table.events(events.Dogfight) and table.events(events.Flak)
    assert table.state.aircraft[army[0]].status == "gone" and refused(table, navy, "search") is None


def test_a_dive_bomber_takes_1_off_and_a_crippled_carrier_flies_nothing_12_5_2():
    table = raiding()
    table.ship("Hornet", "CE", kind="CV")
    navy = table.planes("SBD", base="Hornet")
    table.dice(6, 2)
    fly(table, navy, "bomb")
    assert table.state.damage == {"azores": BOMBING.cell(1, 2)} != {"azores": BOMBING.cell(2, 2)}
    table.ship("Hornet", "CE", kind="CV", crippled=True)
    assert not aids.sorties(table.view("escort"), Fly())
    assert refused(table, navy, "patrol", "", "norfolk") == ("carrier-bound", "12.5.5")
