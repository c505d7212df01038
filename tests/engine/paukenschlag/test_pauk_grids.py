"""The operational and tactical grids (§5.5, §6.1, §7, §8.1 to §8.3, §9.1 to §9.3)."""

from itertools import product

import pytest

from engine.games.paukenschlag import aids
from engine.games.paukenschlag.grid import combat, detection, movement, odds, rounds
from engine.games.paukenschlag.model import events
from engine.games.paukenschlag.model.contact import Combatant, MakeUp, Merchants
from engine.games.paukenschlag.model.grid import OFF
from engine.games.paukenschlag.model.orders import (
    Attack,
    Defer,
    Delegate,
    Fire,
    Listen,
    Manoeuvre,
    Search,
)
from tests.drumbeat import CHARTS
from tests.engine.paukenschlag.positions import Table, convoy, piece

TABLES = CHARTS.tables


def boat(square, unit="U-1", **facts):
    return piece(unit, "IXC", square, **facts)


def say(table, order):
    """Answer the grid's question, and play on."""
    grid = table.state.grid
    rounds.check(table.plan, grid, order)
    rounds.carry_out(table, grid, order)
    rounds.play(table, grid)


def fire(table, *attacks):
    table.state.grid.attacks = attacks
    combat.resolve(table, table.state.grid)
    assert not table.state.dice.supplied


def test_two_dice_place_a_unit_and_a_zero_is_rolled_again_7_1():
    """It is also the nearest test for §2.4."""
    table = Table()
    table.dice(7, 10, 9, 1, 2)
    escort = Combatant("DD-1", "DD", stack="C1")
    action = MakeUp("CA", 1, False, (Combatant("U-1", "IXC"),), (escort,))
    grid = rounds.set_out(table, "operational", action, [Merchants("C1", (1, 1))])
    assert {p.id: p.square for p in grid.pieces.values()} == {"C1": 79, "DD-1": 79, "U-1": 12}


def test_the_example_of_two_convoys_and_three_boats_7_2():
    table = Table()
    boats = tuple(Combatant(unit, "IXC", surfaced=True) for unit in ("U-83", "U-26", "U-99"))
    escorts = tuple(Combatant(unit, "DD", stack="A") for unit in ("DD-1", "DD-2"))
    convoys = [Merchants(unit, (1,) * 20, heading="east") for unit in "AB"]
    table.dice(9, 9, 1, 2, 8, 3, 2, 6, 9, 9, 3, 8)  # The squares, and the American's initiative.
    grid = rounds.set_out(table, "operational", MakeUp("CB", 5, False, boats, escorts), convoys)
    table.state.grid, pieces = grid, grid.pieces
    rounds.play(table, grid)
    assert (grid.first, grid.asked, grid.question) == ("escort", "submarine", "search")

    table.dice(6, 6, 6, 8, 3)  # All three fail, and then the German has the initiative.
    say(table, Search({each.id: Listen("B") for each in boats}))
    assert [pieces[unit].status for unit in ("A", "DD-1", "DD-2")] == ["left"] * 3
    assert [pieces[unit].square for unit in ("B", "U-83", "U-26", "U-99")] == [13, 83, 26, 99]

    table.dice(1)
    say(table, Search({"U-26": Listen("B")}))
    assert (grid.round, grid.first, grid.question) == (2, "submarine", "move")
    # The nearest boat keeps ahead of the convoy, until a second can come in with her.
    for near, second, third in ((27, 65, 77), (27, 47, 55), (27, 27, 44)):
        say(table, Manoeuvre({"U-26": near, "U-83": second, "U-99": third}, radio=grid.round == 2))
        table.dice(8, 3)
        say(table, Manoeuvre())
    assert pieces["B"].square == 16 and not grid.meetings
    say(table, Manoeuvre({"U-26": 16, "U-83": 16}))
    assert grid.over and grid.meetings == [("B", "U-83", "U-26")]


def test_only_the_three_boats_of_five_that_arrive_together_attack_7_1_1():
    """It is also the nearest test for §8.0."""
    table, squares = Table(), (44, 46, 64, 11, 99)
    pack = [boat(at, f"U-{at}", found=("C1",), surfaced=True) for at in squares]
    grid = table.grid(convoy(55), *pack, level="operational", steps=["move 1", "meet"])
    rounds.play(table, grid)
    say(table, Manoeuvre({"U-44": 55, "U-46": 55, "U-64": 55, "U-11": 33}))
    assert grid.meetings == [("C1", "U-44", "U-46", "U-64")] and grid.over


def test_units_that_have_not_found_each_other_do_not_meet_7_1_1():
    table = Table()
    grid = table.grid(convoy(55), boat(55), level="operational", steps=["meet", "search 1"])
    rounds.play(table, grid)
    assert grid.question == "search" and not grid.meetings


def test_the_higher_die_has_the_initiative_and_may_move_second_5_5():
    table = Table()
    grid = table.grid(convoy(51, detected=True), boat(99, found=("C1",), detected=True))
    table.dice(4, 4, 7, 2)
    rounds.play(table, grid)
    assert (grid.asked, grid.question, grid.may_defer) == ("submarine", "move", True)
    say(table, Defer())
    assert table.refused("escort", "move", Defer()) == ("no-initiative", "5.5")
    say(table, Manoeuvre())
    assert (grid.asked, grid.round, grid.pieces["C1"].square) == ("submarine", 2, 52)


@pytest.mark.parametrize(
    ("kind", "facts", "squares"),
    [
        ("IXC", {"surfaced": True}, 2),
        ("IXC", {}, 1),
        ("DD", {}, 2),
        ("WPG", {"crippled": True}, 1),
        *((kind, {}, 3) for kind in ("DD3", "BB", "CV")),
        ("TR", {"crippled": True}, 0),
    ],
)
def test_speeds_on_the_grid_6_1(kind, facts, squares):
    unit = piece("x", kind, 55, **facts)
    assert movement.reach(Table().grid(unit), unit) == squares


def test_a_unit_may_move_diagonally_but_no_faster_6_1():
    table = Table()
    table.grid(convoy(11), boat(55, found=("C1",)))
    assert table.refused("submarine", "move", Manoeuvre({"U-1": 44})) is None
    assert table.refused("submarine", "move", Manoeuvre({"U-1": 33}))[0] == "cannot-reach"
    assert table.refused("submarine", "move", Manoeuvre({"U-1": 33}, {"U-1": True})) is None


def test_a_crippled_ship_is_dead_in_the_water_for_a_round_6_0():
    table, ship = Table(), piece("DD-1", "DD", 55)
    grid = table.grid(ship, boat(55, found=("DD-1",)))
    table.dice(1, 1, 4)
    fire(table, Attack("U-1", "DD-1", "torpedoes", 1))
    assert ship.crippled
    for grid.round, squares in ((2, 0), (3, 1)):
        assert movement.reach(grid, ship) == squares


def test_nobody_moves_freely_before_a_detection_7_1_1():
    table, ship, hidden = Table(), piece("DD-1", "DD", 38), boat(55)
    grid = table.grid(ship, hidden)
    assert table.refused("submarine", "move", Manoeuvre({"U-1": 54})) == ("cannot-move", "7.1.1")
    assert movement.squares(grid, ship) == (OFF,)
    hidden.detected = True
    assert {56, 16, OFF} <= {*movement.squares(grid, ship)} and 54 in movement.squares(grid, hidden)


def test_a_convoy_keeps_its_general_direction_10_2():
    table, merchants, hunter = Table(), convoy(55, heading="north"), boat(99)
    grid = table.grid(merchants, hunter)
    assert movement.squares(grid, merchants) == (45,)
    hunter.detected = True
    assert {*movement.squares(grid, merchants)} == {44, 45, 46}
    assert table.refused("escort", "move", Manoeuvre({"C1": 56})) == ("cannot-reach", "10.2")


def test_an_escort_moves_at_her_convoy_s_speed_10_3():
    table, ship = Table(), piece("DD-1", "DD", 55, stack="C1")
    grid = table.grid(convoy(55), ship, boat(99, detected=True), level="operational")
    assert movement.move(grid, "escort", Manoeuvre({"C1": 46})) == dict.fromkeys(
        ("C1", "DD-1"), (55, 46)
    )
    assert table.refused("escort", "move", Manoeuvre({"DD-1": 68}))
    grid.level = "tactical"
    assert table.refused("escort", "move", Manoeuvre({"DD-1": 68})) is None


def test_a_chase_with_no_attack_is_broken_off_7_2():
    table = Table()
    grid = table.grid(piece("C1/1", "TR", 11, crippled=True), boat(99, torpedoes=0, gunned=True))
    grid.delegated = ("submarine", "escort")
    rounds.play(table, grid)
    assert grid.over and grid.round == 1 + CHARTS.figure("lull")


def test_a_seat_may_leave_the_rest_of_a_contact_to_the_computer():
    table = Table()
    grid = table.grid(convoy(51), boat(55), level="operational", delegated=("escort",))
    rounds.play(table, grid)
    say(table, Delegate())
    assert grid.over and table.state.delegated == ("escort", "submarine")


def needs(table, unit, listen):
    return round(6 * aids.search_odds(table.view("public"), unit, listen))


def test_active_sonar_s_modifiers_8_1_1():
    table, base = Table(), TABLES["active-sonar"].cell("needs", 2)
    pieces = piece("DD-1", "DD", 55), boat(57), boat(53, "U-2", surfaced=True)
    table.grid(*pieces)
    assert needs(table, "DD-1", Listen("U-1", still=True)) == base
    assert needs(table, "DD-1", Listen("U-1")) == base - 2
    assert [needs(table, unit, Listen("DD-1")) for unit in ("U-1", "U-2")] == [base, base + 1]
    for zone in ("DN", "DM", "EB", "EC", "ED", "EF"):
        table.grid(*pieces, zone=zone)
        assert needs(table, "U-1", Listen("DD-1")) == base - 1


def test_active_sonar_reaches_8_squares_but_a_great_ship_s_only_her_own_8_1_1():
    table = Table()
    table.grid(piece("DD-1", "DD", 11), piece("Hornet", "CV", 98), boat(99))
    assert table.refused("escort", "search", Search({"DD-1": Listen("U-1")})) is None
    refusal = table.refused("escort", "search", Search({"Hornet": Listen("U-1")}))
    assert refusal == ("sonar-range", "8.1.1")


def test_a_ping_that_succeeds_gives_away_both_8_1():
    table, ship, hidden = Table(), piece("DD-1", "DD", 55), boat(56)
    grid = table.grid(ship, hidden)
    table.dice(1)
    detection.search(table, grid, "escort", Search({"DD-1": Listen("U-1", still=True)}))
    assert hidden.detected and hidden.found == ("DD-1",) and movement.reach(grid, ship) == 0


def test_passive_sonar_s_ranges_and_modifiers_8_1_2():
    table, ship, row = Table(), piece("DD-1", "DD", 55), TABLES["passive-sonar"].rows["needs"]
    table.grid(ship, boat(56), boat(57, "U-2"), boat(58, "U-3"))
    still, moving = Listen("DD-1", "passive", True), Listen("DD-1", "passive")
    assert [needs(table, unit, still) for unit in ("U-1", "U-2", "U-3")] == [row[1], row[2], 0]
    assert [needs(table, unit, moving) for unit in ("U-1", "U-2")] == [row[1] - 1, 0]
    ship.pinged = True
    assert needs(table, "U-1", still) == row[1] + 1


@pytest.mark.parametrize(("rolls", "given_away"), [((1,), False), ((6, 1), True)])
def test_a_boat_pings_only_if_listening_fails_and_cannot_then_run_8_1(rolls, given_away):
    table, listener = Table(), boat(56, surfaced=True)
    grid = table.grid(convoy(55), listener, level="operational")
    table.dice(*rolls)
    tried = detection.search(table, grid, "submarine", Search({"U-1": Listen("C1", "both")}))
    assert [event.means for event in tried] == ["passive", "active"][: len(rolls)]
    assert listener.found == ("C1",) and listener.detected == given_away
    assert movement.reach(grid, listener) == 1


def test_warships_use_sonar_once_and_only_on_the_tactical_grid_8_1():
    table = Table()
    grid = table.grid(piece("DD-1", "DD", 55), boat(55))
    assert table.refused("escort", "search", Search({"DD-1": Listen("U-1", "both")}))
    grid.level = "operational"
    assert table.refused("escort", "search", Search({"DD-1": Listen("U-1")})) == ("no-sonar", "8.1")


@pytest.mark.parametrize(
    ("kind", "apart", "surfaced", "rules", "column"),
    [
        ("DD", 3, True, (), 3),
        ("DD", 1, False, (), None),
        ("DD", 4, True, (), None),
        ("DD", 4, True, ("long-radar",), 3),
        ("WPG", 4, True, ("long-radar",), None),
    ],
)
def test_a_ship_s_radar_8_2_and_8_2_1(kind, apart, surfaced, rules, column):
    table = Table(rules=rules)
    grid = table.grid(piece("ship", kind, 51), boat(51 + apart, surfaced=surfaced))
    tried = [event.needs for event in detection.search(table, grid, "escort", Search())]
    assert tried == ([TABLES["radar"].cell("needs", column)] if column else [])


def test_radar_loses_what_moves_out_of_its_range_8_2():
    table, ship, target = Table(), piece("DD-1", "DD", 51), boat(53, surfaced=True)
    grid = table.grid(ship, target)
    table.dice(1, 1)
    for side in ("escort", "submarine"):
        detection.search(table, grid, side, Search())
    for target.square, known in ((53, (True, True)), (54, (True, False)), (55, (False, False))):
        detection.lose_echoes(table.plan, grid)
        assert (target.detected, ship.detected) == known


def test_a_signal_frees_the_pack_and_hfdf_finds_a_boat_on_1_to_3_8_3():
    table, pack = Table(), [boat(11, found=("C1",)), boat(99, "U-2")]
    table.grid(convoy(55), *pack, level="operational", hfdf=2)
    assert table.refused("submarine", "move", Manoeuvre({"U-2": 88}))[0] == "cannot-move"
    assert aids.radio_odds(table.view("public")) == 0.75
    table.dice(6, 3, 4, 5)
    table.give("submarine", "move", Manoeuvre({"U-2": 88}, radio=True))
    assert [each.detected for each in pack] == [True, False] and pack[1].square == 88
    assert table.refused("submarine", "move", Manoeuvre(radio=True)) == ("nothing-to-report", "8.3")


def test_hfdf_is_carried_by_three_types_and_not_before_march_12_2():
    for month, sets in ((2, 0), (3, 3)):
        action = MakeUp("CA", month, False, (), aircraft=("PBY", "B-17", "B-24", "O-47", "B-25"))
        assert rounds.set_out(Table(), "operational", action, []).hfdf == sets


def test_an_attack_needs_a_detected_enemy_in_the_same_square_9_0():
    """It is also the nearest test for §5.5.1."""
    table = Table()
    table.grid(convoy(55), piece("DD-1", "DD", 55), boat(55), boat(56, "U-2", found=("C1",)))
    for unit, kind in (("U-1", "not-detected"), ("U-2", "not-in-square")):
        order = Fire((Attack(unit, "C1", "torpedoes", 1),))
        assert table.refused("submarine", "fire", order)[0] == kind
    order = Fire((Attack("DD-1", "U-1", "charges"),))
    assert table.refused("escort", "fire", order) == ("not-detected", "7.2")


def test_a_boat_that_is_sunk_still_fires_9_0():
    table, doomed = Table(), boat(55, found=("C1",), detected=True)
    table.grid(convoy(55), piece("DD-1", "DD", 55), doomed)
    table.dice(1, 6, 1, 1, 10)
    fire(table, Attack("DD-1", "U-1", "charges"), Attack("U-1", "C1", "torpedoes", 1))
    assert doomed.status == "sunk" and len(table.state.sinkings) == 1


def test_combat_comes_before_movement_and_ends_a_unit_s_round_7_2():
    table, attacker = Table(), boat(55, found=("C1",))
    grid = table.grid(convoy(55), attacker)
    table.dice(9, 1)
    rounds.play(table, grid)
    assert grid.question == "fire"
    table.dice(10, 9, 1)
    say(table, Fire((Attack("U-1", "C1", "torpedoes", 1),)))
    assert (grid.round, attacker.square, grid.pieces["C1"].square) == (3, 55, 56)


def test_a_submerged_boat_fires_up_to_four_torpedoes_9_1():
    table, attacker = Table(), boat(55, found=("C1", "DD-1"))
    table.grid(convoy(55), piece("DD-1", "DD", 55), attacker)

    def refused(at_convoy, at_ship):
        attacks = (
            Attack("U-1", "C1", "torpedoes", at_convoy),
            Attack("U-1", "DD-1", "torpedoes", at_ship),
        )
        return table.refused("submarine", "fire", Fire(attacks))

    assert refused(3, 1) is None and refused(3, 2) == refused(5, -1) == ("salvo", "9.1")
    attacker.torpedoes = 3
    assert refused(3, 1) == ("salvo", "9.1")
    attacker.surfaced = True
    assert refused(1, 1) == ("wrong-weapon", "9.1")


def test_each_torpedo_at_a_convoy_may_miss_be_a_dud_cripple_or_sink_9_1():
    table, merchants, attacker = Table(), convoy(55), boat(55, found=("C1",))
    grid, most = table.grid(merchants, attacker), TABLES["torpedo"].cell("needs", "convoy")
    table.dice(most + 1, most, 10, 1, 9, 2, 1, 1, 10)
    fire(table, Attack("U-1", "C1", "torpedoes", 4))
    assert [e.result for e in table.events(events.TorpedoFired)] == ["miss", "dud", "hit", "hit"]
    assert [e.harm for e in table.events(events.Struck)] == ["crippled", "sunk"]
    assert (merchants.ships, attacker.torpedoes) == (28, 18)
    assert movement.move(grid, "escort", Manoeuvre()) == {"C1": (55, 56)}
    assert grid.pieces["C1/1"].square == 55


def test_two_hits_on_one_ship_are_worth_12_9_1():
    table = Table()
    table.grid(piece("Washington", "BB", 55), boat(55, found=("Washington",)))
    table.dice(1, 1, 1, 1, 10)
    fire(table, Attack("U-1", "Washington", "torpedoes", 2))
    assert CHARTS.forces.ships["BB"].defence == 6
    assert [event.odds for event in table.events(events.Struck)] == ["2:1"]


def test_a_tight_convoy_adds_1_to_the_die_and_a_last_ship_is_a_lone_transport_9_1():
    column, tight = (
        odds.torpedo_needs(CHARTS, convoy(55, formation=f)) for f in ("column", "tight")
    )
    assert tight == column - 1
    assert odds.torpedo_needs(CHARTS, convoy(55, ships=1)) == TABLES["torpedo"].cell("needs", "TR")


def test_hits_against_flotation_9_1():
    harms = [odds.harm_of(hits, 4, False) for hits in range(2, 6)]
    assert harms == ["none", "crippled", "crippled", "sunk"]
    assert [odds.harm_of(hits, 4, True) for hits in (2, 3)] == ["none", "sunk"]


@pytest.mark.parametrize(
    ("second", "result"), [(6, "sunk"), (5, "none"), (4, "forced up"), (3, "none")]
)
def test_the_second_die_of_a_depth_charge_attack_9_2(second, result):
    table, target = Table(), boat(55, detected=True)
    grid = table.grid(piece("DD-1", "DD", 55), piece("AST-1", "AST", 55), target)
    table.dice(1, second)
    fire(table, Attack("DD-1", "U-1", "charges"), Attack("AST-1", "U-1", "charges"))
    (event,) = table.events(events.DepthCharged)
    assert (event.factors, event.number, event.result) == (4, 5, result)
    if result == "forced up":
        grid.round = 2
        dive = Manoeuvre(surfaced={"U-1": False})
        assert target.surfaced and table.refused("submarine", "move", dive) == (
            "cannot-dive",
            "9.2",
        )


def test_only_small_ships_drop_charges_and_each_on_one_boat_9_2():
    table = Table()
    boats = boat(55, detected=True), boat(55, "U-2", detected=True)
    table.grid(piece("DD-1", "DD", 55), piece("Washington", "BB", 55), *boats)
    both = tuple(Attack("DD-1", each.id, "charges") for each in boats)
    assert table.refused("escort", "fire", Fire(both)) == ("already-attacked", "9.2")
    order = Fire((Attack("Washington", "U-1", "charges"),))
    assert table.refused("escort", "fire", order) == ("wrong-weapon", "9.2")


def test_guns_add_up_round_down_and_fire_once_9_3():
    table, target = Table(), boat(55, detected=True, surfaced=True)
    ships = piece("DD-1", "DD", 55), piece("DD-2", "DD", 55)
    table.grid(*ships, target)
    table.dice(6, 4)
    fire(table, *(Attack(ship.id, "U-1", "guns") for ship in ships))
    (event,) = table.events(events.Struck)
    assert (event.odds, event.hits, event.harm) == ("2:1", 3, "crippled")  # 8 to 3, and 7 over 6.
    ships[0].attacked = False
    again = Fire((Attack("DD-1", "U-1", "guns"),))
    assert table.refused("escort", "fire", again) == ("guns-spent", "9.3")


def test_gunfire_must_exceed_flotation_and_a_battleship_takes_2_off_9_3():
    small, great = piece("x", "DD", 55), piece("x", "BB", 55)
    assert [odds.gun_harm(1, roll, 4, small) for roll in (3, 4)] == ["none", "crippled"]
    assert [odds.gun_harm(1, roll, 4, great) for roll in (5, 6)] == ["none", "crippled"]
    assert odds.gun_harm(1, 6, 4, piece("x", "DD", 55, crippled=True)) == "sunk"


@pytest.mark.parametrize(
    ("attack", "faces"),
    [
        (Attack("DD-1", "U-1", "charges"), (6, 6)),
        (Attack("DD-1", "U-1", "guns"), (10, 6)),
        (Attack("U-1", "DD-1", "torpedoes", 1), (10, 10, 10)),
    ],
)
def test_the_odds_shown_are_those_of_every_roll(attack, faces):
    table, results = Table(), []

    def set_out():
        return table.grid(piece("DD-1", "DD", 55), boat(55))

    for rolls in product(*(range(1, each + 1) for each in faces)):
        grid, table.state.dice.supplied = set_out(), [*rolls]
        grid.attacks = (attack,)
        combat.resolve(table, grid)
        results.append(grid.pieces[attack.target])
    set_out()
    shown = aids.attack_odds(table.view("public"), [attack])
    assert shown.sunk == pytest.approx(sum(p.status == "sunk" for p in results) / len(results))
    assert shown.crippled == pytest.approx(sum(p.crippled for p in results) / len(results))
    assert shown.sunk + shown.crippled > 0
