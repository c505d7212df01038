import pytest

from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.orders import MoveEscort, PlotBoats, PlotConvoy
from engine.games.submarino.rules.search import sonar_range
from tests.battles import (
    HIDDEN,
    battle,
    boat,
    damage,
    escort,
    events,
    merchant,
    on_board,
    refused,
    turn,
    unrolled,
)

SWEEP = {"steps": "2", "sweep": True}
HOME = {"steps": "2", "homing": "U"}


def night(*ships, **terms):
    return battle(*ships, light="night", **terms)


def listening(*others, bow="N45-B", **values):
    ships = boat(**values), escort(bow, sonar="standard"), *others
    return battle(*ships, rules=["sonar-search"])


@pytest.mark.parametrize(("depth", "seen"), [(0, True), (25, True), (50, False)])
def test_by_day_a_boat_at_25_feet_or_less_is_always_seen_21_4_1(depth, seen):
    """It is also the nearest test for §21.1 and §21.3."""
    assert on_board(battle(boat(depth=depth), rules=HIDDEN)) == seen


@pytest.mark.parametrize(
    ("bow", "heading", "depth", "seen"),
    [
        ("N35-B", 6, 0, True),
        ("N35-B", 6, 25, True),
        ("N35-B", 6, 50, False),
        ("N36-B", 6, 0, False),
        ("N36-B", 3, 0, False),
    ],
)
def test_at_night_it_is_seen_within_4_of_a_ship_s_bow_21_4_2_21_7(bow, heading, depth, seen):
    assert on_board(night(boat(depth=depth), escort(bow, heading))) == seen


def test_a_torpedoed_ship_lights_7_hexes_until_the_next_torpedo_phase_21_4_2():
    game = night(boat(depth=25), merchant("N23-B", 1, strength=40, damage=20))
    assert not on_board(turn(game, U={"torpedoes": ["B2"]}))
    assert on_board(turn(game, dice=[1, 1]))
    assert not on_board(turn(game))


@pytest.mark.parametrize(("shell", "seen"), [("N32-B", True), ("N33-B", False)])
def test_a_star_shell_shows_a_boat_in_or_next_to_its_hex_21_4_3(shell, seen):
    assert on_board(turn(night(boat(depth=25), escort()), E={"star_shells": [shell]})) == seen


def test_a_boat_is_seen_for_just_part_of_its_move_21_5():
    game = night(boat("J35-B", depth=0, max_speed=12), escort("N30-B"))
    turn(game, U="10")
    seen = [hex_code(pose.bow) for e in events(game, "track", "escort") for pose in e.path]
    assert seen == [f"J{row}-B" for row in range(32, 26, -1)]
    (contact,) = game.view("escort").contacts
    assert (hex_code(contact.pose.bow), contact.turn, on_board(game)) == ("J27-B", 1, False)
    assert [e.ship for e in events(game, "moved", "escort")] == ["E"]


def test_an_escort_that_passes_a_boat_glimpses_it_21_5():
    game = turn(night(boat(depth=25), escort("R34-B", max_speed=12)), E="12")
    assert (len(events(game, "sighted", "escort")), on_board(game)) == (1, False)


def test_a_hidden_boat_s_torpedo_appears_at_the_end_of_its_launch_turn_21_6():
    game = turn(battle(boat(), rules=HIDDEN), U={"torpedoes": ["B7"]})
    told = [e for e in game.log("escort") if "torpedo" in e.values]
    assert [(e.kind, hex_code(e.at), e.ship) for e in told] == [("torpedo-seen", "N23-B", "")]


def test_a_collision_with_a_hidden_boat_happens_and_is_not_prevented():
    game = night(boat(depth=0), escort("N37-B"))
    assert not on_board(game)
    assert damage(turn(game, E="6"), "E") > 0


@pytest.mark.parametrize(("roll", "reach"), [(1, 30), (2, 15), (3, 0), (4, 0), (5, 0), (6, 0)])
def test_the_sweep_example_22_4_4(roll, reach):
    """It is also the nearest test for §22.4.3."""
    assert sonar_range(built_in_charts(), "standard sonar", 2, True, roll) == reach
    game = turn(listening(), E=SWEEP, dice=[roll])
    assert (events(game, "sonar")[0].number("range"), on_board(game)) == (reach, reach > 0)


@pytest.mark.parametrize(("bow", "found"), [("N48-B", True), ("N49-B", False)])
def test_a_sweep_measures_to_where_the_boat_was_before_its_move_22_4_5(bow, found):
    assert on_board(turn(listening(bow=bow), E=SWEEP, U="3", dice=[2])) == found


def test_sonar_ignores_a_boat_at_25_feet_22_1():
    game = night(boat(depth=25), escort("N45-B"))
    assert not on_board(turn(game, E=SWEEP, dice=[1]))


def test_a_sweep_finds_only_the_nearest_boat_22_4_5():
    game = turn(listening(boat("N36-B", name="V")), E=SWEEP, dice=[1])
    assert (on_board(game, "U"), on_board(game, "V")) == (False, True)


def test_a_secret_draw_breaks_a_tie_22_4_5():
    game = turn(listening(boat(name="V")), E=SWEEP, dice=[1])
    assert on_board(game, "U") != on_board(game, "V")
    assert events(game, "tie-broken") and not events(game, "tie-broken", "escort")


def test_homing_needs_a_boat_that_sonar_holds_22_4_6():
    assert refused(listening(), E=HOME) == "22.4.6"


@pytest.mark.parametrize(("roll", "held"), [(3, True), (4, False)])
def test_homing_has_no_initial_echo_and_a_failure_loses_the_boat_22_4_7_22_8(roll, held):
    game = turn(listening(), E=SWEEP, dice=[1])
    assert on_board(turn(game, E=HOME, dice=[roll])) == held


def test_homing_finds_no_other_boat_22_4_8():
    game = turn(listening(boat("N28-B", name="V")), E=SWEEP, dice=[1])
    assert not on_board(turn(game, E=HOME, V="1", dice=[1]), "V")


def test_sonar_works_at_speed_4_or_less_22_5():
    """It is also the nearest test for §22.4.1."""
    game = listening()
    assert refused(game, E={"steps": "5", "sweep": True}) == "22.5"
    assert events(turn(game, E={"steps": "4", "sweep": True}), "sonar")


def test_a_contact_lasts_until_the_end_of_the_next_escort_phase_22_6():
    """It is also the nearest test for §21.4.5."""
    game = turn(turn(listening(), E=SWEEP, U="1", dice=[1]), U="1")
    (lost,) = events(game, "contact-lost", "escort")
    assert (lost.turn, lost.phase, hex_code(lost.at)) == (2, "escorts", "N29-B")


@pytest.mark.parametrize(("at", "masked"), [("N33-B", True), ("N34-B", False)])
def test_depth_charges_within_2_hexes_mask_a_boat_for_a_turn_22_7(at, masked):
    game = turn(
        listening(escort("M33-B", name="F")),
        F=[f"kgun {at} @300"] if not masked else ["1", f"kgun {at} @300"],
    )
    assert on_board(turn(game, E=SWEEP, dice=[1])) != masked
    if masked:
        assert on_board(turn(game, E=SWEEP, dice=[1]))


def scanning(*others, depth=0):
    return night(boat(depth=depth), escort(radar="10 cm"), *others)


@pytest.mark.parametrize(
    ("depth", "roll", "found"),
    [(0, 3, True), (0, 4, False), (25, 1, True), (25, 3, False), (50, 1, False)],
)
def test_radar_finds_boats_at_25_feet_or_less_23_1_23_4(depth, roll, found):
    """It is also the nearest test for §23.4.1, §23.4.3, §23.4.5, §23.4.6 and §23.4.7."""
    assert on_board(turn(scanning(depth=depth), E={"radar": True}, dice=[roll])) == found


def test_radar_finds_the_nearest_hidden_boat_23_4_4():
    game = turn(scanning(boat("N30-A", name="V", depth=0)), E={"radar": True}, dice=[1])
    assert (on_board(game, "U"), on_board(game, "V")) == (False, True)


def test_a_radar_contact_lasts_until_the_move_that_ends_at_50_feet_23_4_2_23_5():
    """It is also the nearest test for §21.4.4."""
    game = turn(turn(scanning(), E={"radar": True}, dice=[1]), U={"depth": 25})
    assert on_board(game)
    turn(game, U={"move": "2", "depth": 50})
    assert (on_board(game), hex_code(game.view("escort").contacts[0].pose.bow)) == (False, "N28-B")


def test_merchants_have_neither_set_and_capital_ships_only_radar_23_6():
    game = night(merchant("N30-A"), escort(), escort("C20-A", name="C", kind="Ark Royal"))
    kit = {name: (bool(e.sonar), bool(e.radar)) for name, e in game.state.equipment.items()}
    assert kit == {"E": (True, True), "C": (False, True)}


def fitted(kind, season, dice, rule="radar-search"):
    game = night(escort(kind=kind), season=season, rules=[rule, "equipment-rolls"], dice=dice)
    return game.state.equipment.get("E"), unrolled(game), game


def test_the_equipment_example_24_2():
    kit, left, game = fitted("Flower", "summer 1943", [4, 6])
    (roll,) = events(game, "not-equipped")
    assert (roll.text("model"), roll.number("roll") - roll.number("age")) == ("10 cm radar", 2)
    assert (kit.radar, left) == ("early radar", [6])
    assert fitted("Flower", "summer 1943", [3])[0].radar == "10 cm radar"


@pytest.mark.parametrize(
    ("kind", "season", "rolled"),
    [
        ("A", "summer 1943", True),
        ("A", "autumn 1943", False),
        ("Hunt", "autumn 1943", True),
        ("Hunt", "winter 1944", False),
    ],
)
def test_three_seasons_equip_a_destroyer_and_four_a_destroyer_escort_24_3(kind, season, rolled):
    assert fitted(kind, season, [6])[1] == ([] if rolled else [6])


def test_the_sonar_of_the_war_s_first_season_needs_no_roll_24_5():
    kit, left, _ = fitted("Flower", "autumn 1939", [6], "sonar-search")
    assert (kit.sonar, left) == ("standard sonar", [6])
    assert fitted("Flower", "winter 1941", [6])[0] is None


def test_a_search_needs_its_equipment_and_sonar_does_one_thing_22_2_22_4_2_23_2():
    bare = night(boat(), escort(sonar="none", radar="none"))
    assert (refused(bare, E=SWEEP), refused(bare, E={"radar": True})) == ("22.2", "23.2")
    assert refused(turn(listening(), E=SWEEP, dice=[1]), E={**SWEEP, **HOME}) == "22.4.2"


def test_sonar_and_radar_serve_in_one_move_and_the_next_escort_sees_what_they_found_22_3_23_3():
    game = night(boat(), boat("N20-B", name="V", depth=0), escort("N45-B"), escort(name="F"))
    game.state.dice.supplied += [1, 1]
    for order in (PlotBoats(), PlotConvoy(), MoveEscort("E", "2", sweep=True, radar=True)):
        game.submit(order)
    assert game.pending.ships == ("F",) and on_board(game, "U") and on_board(game, "V")


def test_a_radar_contact_ends_with_the_last_radar_ship_23_4_2():
    game = turn(scanning(escort("C40-A", name="F", radar="none")), E={"radar": True}, dice=[1])
    game.state.ships["E"].status = "sunk"
    assert not on_board(turn(game))


def test_a_capital_ship_in_convoy_uses_her_radar_unasked_23_6():
    game = night(
        boat(depth=0), escort(name="C", kind="Ark Royal"), convoy={"speed": 4, "ships": ["C"]}
    )
    assert on_board(turn(game, dice=[1]))


def test_sonar_and_radar_are_rolled_for_apart_24_4():
    rules = ["sonar-search", "radar-search", "equipment-rolls"]
    kit = night(escort(kind="A"), season="summer 1943", rules=rules, dice=[1, 6]).state.equipment[
        "E"
    ]
    assert (kit.sonar, kit.radar) == ("10 cm sonar", "early radar")
