"""The strategic map: the week, movement, convoys, fuel, events, arrivals and victory."""

from collections import Counter
from itertools import groupby

import pytest
from msgspec.structs import replace

from engine.core.session import Session
from engine.games.paukenschlag import aids
from engine.games.paukenschlag.game import PAUKENSCHLAG
from engine.games.paukenschlag.model import events
from engine.games.paukenschlag.model.contact import Combatant, MakeUp, Merchants, Outcome, Sinking
from engine.games.paukenschlag.model.orders import ChooseWays, Deploy, Listen, Pursue, Sail, Search
from engine.games.paukenschlag.model.state import Tally
from engine.games.paukenschlag.model.units import BoatOrders, ShipOrders
from engine.games.paukenschlag.model.vocabulary import AT_10, HOME, TANKER, day_of, month_of
from engine.games.paukenschlag.rules import contacts, convoys, losses, random_events
from tests.drumbeat import CHARTS, carry_on, give, plan
from tests.engine.paukenschlag.positions import Table, at_week, play_to

MOVES = ("sail", "offer dash", "dash", "end week")


def sail(table, german=None, american=None):
    """Play the movement phases of a week, and its end."""
    table.steps(*MOVES)
    orders = {"escort": american or Sail(), "submarine": german or Sail()}
    while table.state.question == "sail":
        table.answer(orders[table.state.asked[0]])


@pytest.fixture
def event_rolls(monkeypatch):
    """The event die of each week, by turn. Any other week has no event."""
    rolls, rule = {}, random_events.happening
    monkeypatch.setattr(
        random_events,
        "happening",
        lambda plan, board, _: rule(plan, board, rolls.get(board.turn, 5)),
    )
    return rolls


@pytest.fixture(scope="module")
def idle():
    """A whole game without an order, and the questions that were asked in it."""
    session, asked = Session.start(PAUKENSCHLAG, plan(variant="amerika"), 3), []
    while not session.result():
        state = session.match.state
        asked.append((state.turn, state.asked[0], state.question))
        carry_on(session)
    return session.match, asked


def test_the_named_ports_are_in_their_zones_2_1():
    zones = {"norfolk": "CA", "new-york": "CA", "boston": "CA", "savannah": "DB", "miami": "DM"}
    zones |= {"havana": "DM", "san-juan": "ED", "azores": "CE", "canaries": "DH"}
    assert {site: CHARTS.map.sites[site].zone for site in zones} == zones
    for site in CHARTS.map.sites.values():
        zone = CHARTS.map.zones[site.zone]
        assert zone.south < site.latitude < zone.north and zone.west < site.longitude < zone.east


def test_the_phases_come_in_order_5_0(idle):
    week = [(side, question) for turn, side, question in idle[1] if turn == 5]
    assert week[-6:] == [
        ("submarine", "deploy"),
        ("escort", "fly"),
        ("submarine", "raid"),
        ("escort", "sail"),
        ("submarine", "sail"),
        ("submarine", "pursue"),
    ]
    assert [(month_of(turn), day_of(turn)) for turn in (5, 7, 32)] == [(2, 1), (2, 15), (8, 22)]


def test_a_week_with_no_contact_takes_each_side_three_inputs_or_fewer(idle):
    quiet = Counter(
        (turn, side) for turn, side, q in idle[1] if q in ("deploy", "fly", "raid", "sail")
    )
    assert max(quiet.values()) == 3
    assert not [question for *_, question in idle[1] if question == "dash"]


def test_each_week_has_one_event_roll_and_one_new_convoy_5_1(idle):
    for kind in (events.EventRolled, events.ConvoyFormed):
        rolled = [e for e in idle[0].record if isinstance(e, kind) and e.turn]
        assert [e.turn for e in rolled if getattr(e, "convoy", "") != AT_10] == [*range(1, 33)]


def test_stacks_may_move_one_at_a_time_and_the_american_is_first_5_4():
    table = Table()
    table.convoy()
    table.ship(to="C1", convoy="C1")
    table.ship("DD-2", "DM", "DN")
    table.boat(zone="DD", to="DC")
    table.boat("U-2", "CB", "CA")
    table.steps("sail")
    assert table.refused("escort", "sail", Sail(only=("C1", "DD-2"))) == ("one-stack", "5.4")
    table.answer(Sail(only=("C1",)))
    assert table.state.moved == ["C1", "DD-1"] and table.state.asked == ("submarine",)
    table.answer(Sail(only=("U-1",)))
    assert table.refused("escort", "sail", Sail(only=("C1",))) == ("already-moved", "5.4")
    table.answer(Sail())
    table.answer(Sail())
    units = {**table.state.warships, **table.state.boats}
    zones = {"DD-1": "DB", "DD-2": "DN", "U-1": "DC", "U-2": "CA"}
    assert {unit: each.zone for unit, each in units.items()} == zones


def test_speeds_on_the_map_and_no_limit_to_a_stack_6_0():
    """It is also the nearest test for §3.1."""
    table = Table()
    table.convoy(port="trinidad")
    table.convoy("C2", port="trinidad", speed=2)
    table.ship(zone="CF", to="CA")
    table.ship("DD-2", "CF", "CA", crippled=True)
    for n in range(20):
        table.boat(f"U-{n}", "CF", "CA", fast=False)
    sail(table)
    far, state = CHARTS.map.distances, table.state
    assert [far["CA"][each.zone] for each in state.convoys.values()] == [1, 2]
    assert [far["CF"][each.zone] for each in state.warships.values()] == [2, 1]
    assert {far["CF"][boat.zone] for boat in state.boats.values()} == {1}


def test_units_pass_through_the_enemy_and_meet_only_where_they_stop_3_2():
    table = Table()
    table.boat(zone="CF", to="CD")
    table.ship(zone="CE")
    table.steps("sail", "find contacts")
    table.answer(Sail())
    table.answer(Sail())
    assert table.state.boats["U-1"].zone == "CD" and table.state.question == "fly"


def test_only_a_surfaced_boat_moves_again_5_6():
    table = Table()
    table.boat(zone="CF", to="CD")
    table.boat("U-2", "CF", "CA", fast=False)
    sail(table, Sail(pause=True))
    assert table.state.question == "dash"
    assert table.refused("submarine", "dash", Sail({"U-2": BoatOrders("CA")}))[0] == "not-surfaced"
    table.answer(Sail({"U-1": BoatOrders("CA")}))
    assert (table.state.boats["U-1"].zone, table.state.boats["U-1"].fuel) == ("CB", 4)


def test_a_plotted_convoy_is_ordered_a_week_ahead_and_announced_6_1_1():
    table = Table(rules=("secret-plotting",))
    table.dice(7, 1, 1, 1, 1)  # From New York to Galveston.
    convoys.form(table)
    table.state.voyages["C1"] = replace(table.state.voyages["C1"], zone="EB")
    table.boat(zone="DB")
    table.boat("U-2", "DD")
    table.ship(zone="DN")
    table.steps("sail", "find contacts")
    assert table.state.asked == ("submarine", "escort")
    table.answer(Sail())
    table.answer(Sail(convoys={"C1": "DM"}))
    assert (table.state.convoys["C1"].zone, table.state.voyages["C1"].plot) == ("DB", "DM")
    german, american = table.view("submarine"), table.view("escort")
    assert german.convoys and not german.warships and [*american.boats] == ["U-1"]


def test_the_german_may_ignore_a_contact_unless_his_boat_was_sighted_7_0():
    for sighted in (False, True):
        table = Table()
        table.boat(sighted=sighted)
        table.boat("U-2")
        table.ship()
        table.ship("DD-2", status="in port")
        table.steps("find contacts")
        assert table.state.contacts[0].warships == ("DD-1",)
        table.answer(Pursue())
        assert [contact.boats for contact in table.state.contacts] == [("U-1",)] * sighted


@pytest.mark.parametrize(
    ("proposed", "answers", "way"),
    [
        ("quick", [None], "quick"),
        ("book", [None], "book"),
        ("book", ["quick"], "quick"),
        ("quick", ["battle", None], "battle"),
        ("quick", ["battle", "quick"], "quick"),
        ("book", ["battle", "book"], "quick"),
    ],
)
def test_a_contact_s_way_changes_only_if_both_agree(proposed, answers, way):
    table = Table()
    table.boat()
    table.convoy()
    table.steps("find contacts")
    table.answer(Pursue({"CA": proposed}))
    for side, answer in zip(("escort", "submarine"), answers, strict=False):
        assert (table.state.question, table.state.asked) == ("ways", (side,))
        table.answer(ChooseWays({"CA": answer} if answer else {}))
    assert table.state.question == "fly" and table.state.contacts[0].way == way


def test_what_was_found_on_the_operational_grid_is_known_on_the_tactical_7_2():
    table = Table(way="book")
    table.boat()
    table.convoy()
    table.steps("find contacts", "next contact")
    table.answer(Pursue({"CA": "book"}))
    table.dice(5, 5, 5, 5, 9, 1)
    table.answer(ChooseWays())
    table.dice(1)
    table.answer(Search({"U-1": Listen("C1")}))
    grid = table.state.grid
    assert grid.level == "tactical" and grid.pieces["U-1"].found == ("C1",)
    assert grid.pieces["U-1"].detected and grid.pieces["C1"].detected


def test_the_tables_make_a_convoy_and_only_the_american_knows_its_port_10_1():
    table = Table()
    table.dice(4, 1, 10, 10, 10)
    convoys.form(table)
    made = table.state.convoys["C1"]
    assert (made.zone, made.ships, made.speed, made.formation) == ("EC", 40, 2, "tight")
    assert table.view("escort").voyages["C1"].port == "new-york"
    assert not table.view("submarine").voyages
    assert [event.heard_by for event in table.events(events.ConvoyRouted)] == ["escort"]


def test_there_are_nine_convoys_at_most_10_0():
    table = Table()
    for _ in range(11):
        convoys.form(table)
    assert len(table.state.convoys) == 9


def test_no_destroyer_escorts_a_convoy_until_may_10_1():
    for turn, refusal in ((16, ("no-escorts-yet", "10.1")), (17, None)):
        table = Table(turn)
        table.convoy()
        table.ship()
        table.ship("WPG-1", kind="WPG")
        assert table.refused("escort", "sail", Sail(warships={"DD-1": ShipOrders("C1")})) == refusal
        assert table.refused("escort", "sail", Sail(warships={"WPG-1": ShipOrders("C1")})) is None


def test_a_convoy_must_make_for_its_port_and_frees_its_escort_there_10_2():
    table = Table()
    table.convoy()
    table.ship(zone="DM", to="C1")
    for zone in ("CA", "CB", "DA"):
        assert table.refused("escort", "sail", Sail(convoys={"C1": zone}))[0] == "convoy-course"
    sail(table)
    assert table.state.warships["DD-1"].convoy == "C1"
    sail(table)
    assert not table.state.convoys and table.state.ship_orders["DD-1"] == ShipOrders()
    assert (table.state.warships["DD-1"].zone, table.state.warships["DD-1"].convoy) == ("DA", "")


def test_a_convoy_of_30_that_loses_2_has_28_10_3():
    table = Table()
    table.convoy()
    table.boat(torpedoes=4)
    table.ship("Hornet", kind="CV")
    table.ship()
    (aboard,) = table.planes("SBD", base="Hornet")
    table.state.actions = [
        MakeUp("CA", 5, True, (Combatant("U-1", "IXC"),), (), Merchants("C1", ()))
    ]
    sunk = Sinking(16_000, "U-1"), Sinking(5_000, "U-1")
    contacts.enter(table, Outcome(sunk, ("Hornet",), ("DD-1",), {"U-1": 4}, {"Hornet": "U-1"}))
    state, boat = table.state, table.state.boats["U-1"]
    assert state.convoys["C1"].ships == 28 and state.tally == Tally(3, 71_000)
    assert (boat.torpedoes, boat.tons_sunk, state.boat_orders["U-1"].destination) == (
        0,
        71_000,
        HOME,
    )
    assert state.warships["DD-1"].crippled and state.aircraft[aboard].status == "lost"


def test_cargo_is_drawn_in_thousands_and_put_back_10_4():
    table = Table()
    drawn = {convoys.cargo(table, "C1") for _ in range(300)}
    assert drawn == {1000 * tons for tons in CHARTS.tables["cargo"].rows["tons"]} >= {16_000}


def test_fuel_is_1_to_hold_or_creep_and_2_to_run_11_2():
    table = Table()
    table.boat("holds")
    table.boat("creeps", to="CF", fast=False)
    table.boat("runs", to="CC")
    table.boat("cannot run", to="CC", fuel=1)
    sail(table)
    found = [(boat.zone, boat.fuel) for boat in table.state.boats.values()]
    assert found == [("CA", 5), ("CB", 5), ("CC", 4), ("CB", 0)]


def test_a_dry_boat_goes_home_and_is_back_on_the_fifth_turn_11_0():
    table = Table(10)
    table.boat(zone="CE", fuel=0, torpedoes=3, crippled=True)
    sail(table, Sail({"U-1": BoatOrders("CA")}))
    assert table.state.boats["U-1"].zone == "CF"
    sail(table)
    for turn, status in ((14, "refitting"), (15, "ready")):
        table.state.turn = turn - 1
        table.steps("next week")
        assert table.state.boats["U-1"].status == status
    assert table.refused("submarine", "sail", Sail({"U-1": BoatOrders("CA", entry="CB")}))
    sail(table)
    boat = table.state.boats["U-1"]
    assert (boat.zone, boat.fuel, boat.torpedoes, boat.crippled) == ("CB", 4, 22, False)


def test_the_tanker_refuels_ten_boats_which_cannot_fight_that_week_11_0():
    table = Table()
    table.boat("U-459", "DD", "CB", "XIV", loads=10, torpedoes=0)
    for n in range(11):
        table.boat(f"U-{n}", "CB", TANKER, fuel=1)
    table.ship(zone="CB")
    table.steps("sail", "find contacts", "end week")
    table.answer(Sail())
    table.answer(Sail())
    assert table.state.contacts[0].boats == ("U-10",)
    table.answer(Pursue())
    boats = table.state.boats
    assert [boats[f"U-{n}"].fuel for n in range(11)] == [6] * 10 + [0]
    assert boats["U-459"].status == "spent" and table.state.boat_orders["U-10"].destination == HOME


def test_a_boat_keeps_to_her_destination_as_the_aid_foretold():
    table = Table()
    table.boat(zone="CF", to="DA")
    way = aids.passage(table.view("submarine"), "U-1")
    assert (len(way.path), way.weeks, way.fuel_on_arrival, way.warning) == (7, 2, 2, "")
    sail(table)
    assert table.state.boats["U-1"].zone == way.this_week[-1]
    assert aids.fuel_warnings(table.view("submarine"), Sail())["U-1"].warning == "turn-back"
    assert not aids.fuel_warnings(table.view("submarine"), Sail({"U-1": BoatOrders(HOME)}))
    sail(table)
    assert (table.state.boats["U-1"].zone, table.state.boats["U-1"].fuel) == ("DA", 2)
    assert aids.passage(table.view("submarine"), "U-1", BoatOrders("DH")).warning == "short"


def test_a_small_ship_is_repaired_by_a_whole_week_in_port_12_5_4():
    table = Table()
    table.ship(zone="CB", crippled=True)
    table.ship("Washington", kind="BB", crippled=True)
    dock = Sail(warships=dict.fromkeys(table.state.warships, ShipOrders("CA", dock=True)))
    at_sea = Sail(warships={"DD-1": ShipOrders(dock=True)})
    assert table.refused("escort", "sail", at_sea) == ("no-port", "12.5.4")
    for still_crippled in (True, False):
        sail(table, american=dock)
        table.steps("repair")
        assert [s.crippled for s in table.state.warships.values()] == [still_crippled, True]


def test_the_event_table_13_0():
    def row(turn, variant="", happened=()):
        table = Table(turn, variant=variant)
        table.state.happened = happened
        found = (random_events.happening(table.plan, table.state, roll) for roll in range(1, 11))
        return {roll: each for roll, each in enumerate(found, 1) if each != "none"}

    always = {8: "home-front", 9: "home-front"}
    assert row(3) == {3: "at-10", 4: "at-10", **always}
    assert row(12, "amerika") == {1: "hornet", 2: "hornet", **always}
    assert row(4) == row(13, "amerika") == always
    assert row(2, "amerika", ("hornet",)) == row(2, "amerika", ("at-10",)) == always


def test_cancelling_at_10_sends_seven_destroyers_to_the_coast_13_0(event_rolls):
    event_rolls[1] = 3
    session = at_week(5)
    state = session.match.state
    coast = {unit: ship.zone for unit, ship in state.warships.items() if ship.duty}
    assert [*coast] == [f"DD-{n}" for n in range(6, 13)] and {*coast.values()} == {"CA", "DC"}
    assert state.warships["Hornet"].status == "in port"
    assert AT_10 not in [
        e.convoy for e in session.match.record if isinstance(e, events.ConvoyFormed)
    ]
    carry_on(session)
    order = Sail(warships={"DD-6": ShipOrders("DB")})
    assert aids.refusal(session.view("escort"), order).kind == "coast-only"


def test_the_hornet_is_sent_against_the_islands_even_after_she_has_left_13_0(event_rolls):
    event_rolls[6] = 1
    session = at_week(6, variant="amerika")
    view = session.view("escort")
    assert aids.takes_orders(view, "Hornet") and aids.ship_course(view, "Hornet")[-1] == "CE"


def test_the_home_front_replaces_one_small_ship_or_aircraft_13_0():
    table = Table()
    table.ship(status="sunk")
    table.ship("Washington", kind="BB", status="sunk")
    (lost,) = table.planes("PBY", status="lost")
    table.state.turn = 18
    table.dice(8)
    table.steps("event", "american arrivals")
    assert aids.restorable(table.view("escort")) == ["DD-1", lost]
    assert table.refused("escort", "deploy", Deploy(restore="Washington"))[1] == "13"
    table.answer(Deploy(restore="DD-1"))
    assert table.state.warships["DD-1"].status == "at sea" and not table.state.replacement


def test_at_10_sails_on_15_january_and_leaves_by_bc_14_1(event_rolls):
    session = at_week(3)
    state = session.match.state
    troops = state.convoys[AT_10]
    assert (troops.origin, troops.ships, troops.speed, troops.formation) == (
        "new-york",
        10,
        2,
        "tight",
    )
    play_to(session, 4)
    assert [unit for unit, ship in state.warships.items() if ship.convoy] == ["DD-3", "DD-4"]
    play_to(session, 5)
    last = [e for e in session.match.record if isinstance(e, events.Positions)][-1]
    assert last.zones[AT_10] == "BC" and AT_10 not in state.convoys
    assert state.warships["DD-3"].status == "away"


@pytest.mark.parametrize("roll", [2, 3])
def test_boats_learn_of_a_special_convoy_on_1_or_2_14_0(roll):
    table = Table(3)
    table.boat()
    table.convoy(AT_10)
    table.ship(convoy=AT_10)
    table.ship("Hornet", kind="CV", duty="task force")
    table.dice(roll, roll)
    table.steps("find contacts")
    found = [(contact.convoys, contact.warships) for contact in table.state.contacts]
    assert found == ([((AT_10,), ("DD-1", "Hornet"))] if roll == 2 else [])
    assert convoys.cargo(table, AT_10) == 50_000


def test_the_task_force_leaves_norfolk_on_turn_4_for_eb_14_2(event_rolls):
    session = at_week(5)
    weeks = (e for e in session.match.record if isinstance(e, events.Positions))
    assert [week.zones["Hornet"] for week in weeks] == ["DM", "DM", "CA", "EB"]
    assert sum(ship.status == "away" for ship in session.match.state.warships.values()) == 12


def arrived(match, side, turn):
    units = {**match.state.boats, **match.state.warships, **match.state.aircraft}
    brought = (e for e in match.record if isinstance(e, events.Reinforced))
    places = (
        each for e in brought if (e.side, e.turn) == (side, turn) for each in e.places.items()
    )
    found = sorted((place, units[unit].kind) for unit, place in places)
    return {
        place: " ".join(f"{n}x{kind}" for kind, n in Counter(k for _, k in kinds).items())
        for place, kinds in groupby(found, lambda each: each[0])
    }


def test_the_american_set_up_16_1(idle):
    assert arrived(idle[0], "escort", 0) == {
        "CA": "5xDD",
        "DM": "2xBB 1xCV 5xDD 2xDD3",
        "Hornet": "1xB-25 2xF4F 3xSBD 1xTBD",
        "boston": "1xO-47",
        "new-york": "1xB-17 1xB-18 5xB-25 1xO-47 5xP-40",
        "norfolk": "4xO-47 3xP-47",
        "savannah": "1xO-47 3xP-39 4xP-40",
    }


def test_the_american_reinforcements_15_1(idle):
    """It is also the nearest test for §15.0."""
    assert [arrived(idle[0], "escort", turn) for turn in (5, 9, 13, 17, 21)] == [
        {"boston": "2xB-17", "miami": "1xB-24 1xO-47", "san-juan": "1xP-36", "savannah": "3xB-25"},
        {
            "miami": "3xB-17 2xO-47",
            "new-york": "2xA-20 1xO-47",
            "norfolk": "2xB-25 3xPBY",
            "san-juan": "1xP-39",
            "savannah": "4xA-20",
        },
        {
            **dict.fromkeys(("BB", "CA", "DC"), "2xAST 4xWPG"),
            **dict.fromkeys(("havana", "norfolk", "san-juan"), "1xB-18"),
            "DN": "4xWPG",
            "miami": "1xO-47",
            "new-york": "2xA-29 2xO-47",
        },
        {
            "havana": "1xA-20",
            "miami": "1xA-29",
            "norfolk": "1xB-24 1xB-25",
            "san-juan": "1xB-18 1xO-47",
            "savannah": "2xA-20 1xB-17",
        },
        {"miami": "4xB-24 2xPBY", "san-juan": "1xB-18 1xPBY"},
    ]


def test_one_destroyer_is_free_then_four_more_in_april_and_the_rest_in_may_15_1(event_rolls):
    session = at_week(1)
    for turn, free in ((12, 1), (13, 5), (16, 5), (17, 12)):
        play_to(session, turn)
        view = session.view("escort")
        assert sum(aids.takes_orders(view, f"DD-{n}") for n in range(1, 13)) == free


def test_the_german_set_up_and_reinforcements_15_2_and_16_2():
    listed = (a for a in CHARTS.forces.arrivals if a.unit in ("boat", "XIV"))
    assert [(a.turn, a.count, " ".join(sorted(a.places))) for a in listed] == [
        (0, 5, "BB CA"),
        (0, 5, "CF"),
        (5, 8, "BB CA CB DC"),
        (5, 4, "EB EC ED"),
        (7, 2, "DB DM DN EC"),
        (9, 6, "BB CA CB DC"),
        (9, 1, "BB CA CB DC"),
        (17, 4, "DB DM DN DO"),
        (17, 1, "DB DM DN DO"),
        (17, 6, "DN DO EB EC ED"),
    ]
    assert len({tuple(at_week(1, seed).match.state.boats) for seed in range(3)}) == 3


@pytest.mark.parametrize(("status", "comes"), [("at sea", False), ("sunk", True)])
def test_the_second_tanker_comes_only_if_the_first_has_gone_15_2(status, comes):
    table = Table(17)
    table.boat("U-459", kind="XIV", loads=3, status=status)
    table.steps("german arrivals")
    first = table.state.newcomers[0].id
    assert table.refused("submarine", "deploy", Deploy({first: "CF"})) == (
        "not-a-place-for-it",
        "15",
    )
    table.answer(Deploy({first: "DO"}))
    assert table.state.boats[first].zone == "DO" and ("U-460" in table.state.boats) == comes


def test_the_variants_aircraft_17_1_and_17_2():
    def bases(variant):
        found = arrived(at_week(1, variant=variant).match, "submarine", 0)
        return {base: found[base] for base in found if base not in CHARTS.map.zones}

    assert bases("") == {}
    assert bases("amerika") == {"azores": "2xBf-109 8xFW-200 5xHe-177"}
    assert bases("valkyrie") == {"azores": "1xBf-109 8xFW-200", "canaries": "1xBf-109 3xMe-264"}


@pytest.mark.parametrize(
    ("variant", "tally", "missed"),
    [
        ("", Tally(40, 2_000_000), ()),
        ("", Tally(39, 2_000_000), ("ships",)),
        ("", Tally(40, 1_999_000), ("tons",)),
        ("amerika", Tally(40, 2_000_000, bombing=39), ("bombing",)),
        ("amerika", Tally(40, 2_000_000, bombing=40), ()),
    ],
)
def test_the_german_must_reach_every_goal_18_0(variant, tally, missed):
    table = Table(variant=variant)
    table.state.tally = tally
    losses.judge(table)
    verdict = table.state.verdict
    assert (verdict.winner, verdict.missed) == ("escort" if missed else "submarine", missed)


def test_the_short_scenario_ends_with_february():
    short = PAUKENSCHLAG.configured(plan(), variant="short")
    session = Session.start(PAUKENSCHLAG, short, 0)
    while not session.result():
        carry_on(session)
    assert session.match.state.turn == 8 and short.goal.source == "reconstructed"


def test_an_order_can_be_taken_back_until_a_die_is_rolled():
    session = at_week(1)
    session.attended = True
    carry_on(session)
    assert not session.may_undo("escort")
    before = session.view("referee")
    give(session, "escort", Sail(warships={"DD-1": ShipOrders("DC")}))
    session.undo("escort")
    assert session.view("referee") == before
    carry_on(session)
    carry_on(session)
    assert not session.may_undo("escort") and not session.may_undo("submarine")
