import pytest

from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.orders import MoveEscort, PlotBoats, Shot
from engine.games.submarino.model.state import NEVER
from engine.games.submarino.rules.asw_resolution import thrower_column
from engine.games.submarino.rules.hazards import escort_hazards
from tests.battles import (
    HIDDEN,
    battle,
    boat,
    clone,
    damage,
    depth,
    escort,
    events,
    hits,
    merchant,
    on_board,
    refused,
    status,
    turn,
    unrolled,
)

TOUGH = {"strength": 99, "forced_up": 99}
DROP = ["4", "charges N30-B 1 @75"]  # From N32-B, over the bow of a boat in N30-B.


def hunt(*others, kind="Battle", **values):
    return battle(boat(**{**TOUGH, **values}), escort("N32-B", kind=kind), *others)


def column(game):
    return [event.number("column") for event in events(game, "asw-roll")]


def test_a_surfaced_boat_is_never_harmed_15_3():
    game = turn(battle(boat(depth=0), escort("M30-B")), E=["kgun N31-B @25"], dice=[1])
    assert damage(game, "U") == 0


def test_the_rack_drops_its_capacity_at_most_15_4_2_15_4_7():
    """It is also the nearest test for §15.4.1, §15.4.3 and §15.4.6."""
    game = hunt()
    assert refused(game, E=["4", "charges N30-B 3 @75", "charges N31-B 3 @75"]) == "15.4.2"
    turn(game, E=["4", "charges N30-B 3 @75", "charges N31-B 2 @75"])
    assert len(column(game)) == 5


@pytest.mark.parametrize(
    "steps",
    [
        ["charges N33-B 1 @75"],
        ["1", "charges N32-B 1 @75"],
        ["L", "charges N33-B 1 @75"],
        ["1", "1", "charges N33-B 1 @75"],
    ],
)
def test_charges_fall_only_where_the_stern_has_just_been_15_4_5_15_10(steps):
    """It is also the nearest test for §15.4.4."""
    assert refused(hunt(), E=steps) == "15.4.5"


@pytest.mark.parametrize("first", ["E", "F"])
def test_crossing_an_attacker_s_course_voids_the_attack_whoever_moves_first_15_4_9(first):
    game = hunt(escort("L34-B", 1, name="F") if first == "E" else escort("L30-B", 1, name="F"))
    orders = {"E": DROP, "F": "4"}
    turn(game, **{first: orders[first], **orders})
    assert [(e.ship, e.rule) for e in events(game, "attack-void")] == [("E", "15.4.9")]
    assert (column(game), events(game, "collision")) == ([], [])


def test_the_escort_is_warned_before_it_voids_an_attack_15_4_9():
    from engine.games.submarino.files.escort_steps import parse_steps

    game = hunt(escort("L34-B", 1, name="F"))
    game.submit(PlotBoats())
    game.submit(MoveEscort("E", *parse_steps(game.state.ships["E"].pose, DROP)))
    warnings = [escort_hazards(game.view("escort"), MoveEscort("F", move)) for move in ("1", "4")]
    assert [[w.rule for w in each] for each in warnings] == [[], ["15.4.9"]]


def test_entering_a_k_gun_hex_is_refused_15_4_10():
    assert refused(hunt(escort("O36-B", name="F")), E=["kgun O32-B @75"], F="5") == "15.4.10"
    assert refused(hunt(), E=["kgun O32-B @75", "L"]) == "15.4.10"  # Her own stern swings into it.


def test_a_k_gun_may_land_where_another_escort_has_already_been_15_4_10():
    game = turn(hunt(escort("O36-B", name="F")), F="6", E=["kgun O32-B @75"])
    assert events(game, "attack-void") == []


def test_a_ship_may_enter_a_hedgehog_s_hex_15_4_10():
    game = turn(hunt(kind="A"), E=["hedgehog N30-B", "3"], dice=[1])
    assert (events(game, "attack-void"), damage(game, "U")) == ([], 4)


def test_k_guns_are_counted_for_each_side_15_5_3_15_5_4():
    """It is also the nearest test for §15.5.1."""
    game = hunt()
    assert refused(game, E=["kgun O32-B @75", "1", "kgun O31-B @75"]) == "15.5.3"
    assert len(events(turn(game, E=["kgun O33-B @75", "1", "kgun M31-B @75"]), "fired")) == 2


def test_k_guns_reach_the_beam_and_the_quarter_15_5_6():
    assert refused(hunt(), E=["kgun O31-B @75"]) == "15.5.6"


def test_no_k_gun_into_a_friend_s_hex_15_5_7():
    assert refused(hunt(escort("O32-B", name="F")), E=["kgun O32-B @75"]) == "15.5.7"


def test_an_escort_has_one_kind_of_thrower_15_6_1():
    """It is also the nearest test for §15.1."""
    assert refused(hunt(), E=["hedgehog N30-B"]) == "15.2"


def test_one_hedgehog_one_or_two_hexes_dead_ahead_15_6_3():
    """It is also the nearest test for §15.6.2."""
    game = hunt(kind="A")
    assert refused(game, E=["hedgehog N29-B"]) == "15.6.3"
    assert refused(game, E=["hedgehog O31-B"]) == "15.6.3"
    assert refused(game, E=["hedgehog N31-B", "hedgehog N30-B"]) == "15.6.3"


def test_three_squid_counters_within_the_forward_area_15_6_4():
    assert refused(hunt(), E=["squid N30-B N30-B"]) == "15.6.4"
    assert refused(hunt(), E=["squid N30-B N30-B O32-B"]) == "15.6.4"


def test_a_thrower_needs_a_path_clear_of_friends_15_6_5():
    game = hunt(merchant("N31-B", 4, damage=3))  # In N31-B and O30-B.
    assert refused(game, E=["squid N30-B N30-B N30-B"]) == "15.6.5"
    assert refused(game, E=["squid O30-B O30-B O30-B"]) == "15.6.5"
    assert events(turn(game, E=["squid M30-B M30-B M30-B"]), "fired")


def test_no_attack_in_two_turns_running_but_no_end_to_the_stock_15_7_15_8():
    game = turn(hunt(), E=["kgun O32-B @75"])
    assert refused(game, E=["kgun O32-B @75"]) == "15.7"
    assert len(events(turn(turn(game), E=["kgun O32-B @75"]), "fired")) == 2


def flanked(*others):
    return battle(
        boat(**TOUGH),
        escort("M30-B"),
        escort("O30-B", name="F"),
        escort("N28-B", 3, name="H", kind="A"),
        *others,
    )


def test_a_boat_attacked_last_turn_is_immune_to_charges_for_one_turn_only_15_9():
    game = turn(flanked(), E=["kgun N31-B @300"])  # Even a charge that does nothing counts.
    turn(game, F=["kgun N31-B @75"])
    assert (len(column(game)), len(events(game, "immune"))) == (1, 1)
    assert len(column(turn(game, E=["kgun N31-B @75"]))) == 2


def test_a_hedgehog_gives_immunity_but_ignores_it_15_9_64_5_1():
    game = turn(turn(flanked(), E=["kgun N31-B @300"]), H=["hedgehog N30-B"], dice=[1])
    assert damage(game, "U") == 4
    assert len(events(turn(game, F=["kgun N31-B @75"]), "immune")) == 1


def test_immunity_is_lost_in_a_hex_shared_with_a_fresh_boat_15_9():
    game = turn(flanked(boat("N32-B", name="V", **TOUGH)), E=["kgun N31-B @75"], dice=[6])
    turn(game, V="1", F=["kgun N31-B @75"], dice=[1, 1])
    assert [e.ship for e in events(game, "asw-roll")] == ["U", "U", "V"]
    assert unrolled(game) == [1]


def test_attacks_meet_the_boat_where_it_ends_its_move_16_1():
    game = turn(hunt(), U="2", E=DROP, dice=[1])
    assert (damage(game, "U"), unrolled(game), game.state.markers) == (0, [1], [])


def test_the_escort_may_reset_a_charge_after_the_boats_move_16_3_1():
    game = turn(hunt(), E=["4", "charges N30-B 1 @300"], depths=["N30-B @75"], dice=[1])
    assert damage(game, "U") > 0


@pytest.mark.parametrize("setting", [0, 80, 725])
def test_a_charge_is_set_in_steps_of_25_feet_down_to_its_limit_16_3_2(setting):
    assert refused(hunt(), E=["4", f"charges N30-B 1 @{setting}"]) == "16.3.2"


@pytest.mark.parametrize(("setting", "harms"), [(25, True), (125, True), (150, False)])
def test_a_charge_works_within_50_feet_and_always_takes_a_die_16_3_5_16_3_8(setting, harms):
    game = turn(hunt(), E=["4", f"charges N30-B 1 @{setting}"], dice=[1])
    assert (damage(game, "U") > 0, unrolled(game)) == (harms, [])


def test_squid_counters_in_one_hex_are_one_attack_16_4_3():
    game = turn(hunt(), E=["squid N30-B N30-B N31-B"])
    assert [e.text("row") for e in events(game, "asw-roll")] == ["squid 2", "squid 1"]


def test_a_hedgehog_is_weaker_against_a_deep_boat_16_4_2():
    shallow, deep = (turn(hunt(kind="A", depth=d), E=["hedgehog N30-B"]) for d in (100, 300))
    assert column(deep)[0] < column(shallow)[0] == 6


def test_only_hedgehog_damage_is_announced_and_not_its_amount_16_3_6_16_4_4():
    charged = turn(hunt(), E=DROP, dice=[1])
    struck = turn(hunt(kind="A"), E=["hedgehog N30-B"], dice=[1])
    for game, announced in ((charged, 0), (struck, 1)):
        assert damage(game, "U") > 0 == game.view("escort").ships["U"].hits
        assert events(game, "asw-roll", "escort") == []
        assert [e.values for e in events(game, "hedgehog-hit", "escort")] == [{}] * announced


def secretly_sunk():
    game = battle(boat(depth=25, strength=1), escort("N32-B"), turns=6)
    return turn(game, E=["4", "charges N30-B 1 @25"], dice=[1])


def test_a_submerged_boat_s_sinking_is_secret_until_the_end_16_3_6():
    game = secretly_sunk()
    assert refused(game, U={"torpedoes": ["B1"]}) == "16.3.6"
    assert refused(game, U={"depth": 0}) == "16.3.6"
    turn(game, U={"move": "1", "depth": 50})
    assert (game.view("escort").ships["U"].status, depth(game)) == ("under way", 50)
    assert (game.view("escort").points("escort"), game.view("submarine").points("escort")) == (
        0,
        26,
    )
    while not game.verdict:
        turn(game)
    assert (game.state.turn, status(game, "U"), game.view("escort").points("escort")) == (
        6,
        "sunk",
        26,
    )


def test_its_player_may_declare_the_loss_16_3_6():
    game = turn(secretly_sunk(), U={"declare_lost": True})
    assert (game.verdict.winner, game.verdict.ending) == ("escort", "no-boats")
    assert refused(hunt(), U={"declare_lost": True}) == "16.3.6"


def test_two_ships_squid_in_one_hex_are_one_attack_16_4_3():
    game = turn(
        hunt(escort("N28-B", 3, name="F")),
        E=["squid N30-B O31-B O31-B"],
        F=["squid N30-B O28-B O28-B"],
    )
    assert [e.text("row") for e in events(game, "asw-roll")] == ["squid 2"]


def test_any_weapons_and_settings_may_share_a_hex_15_6_6_16_3_3():
    steps = ["squid N30-B N30-B N30-B", "4", "charges N30-B 1 @75", "charges N30-B 1 @125"]
    rows = [e.text("row") for e in events(turn(hunt(), E=steps), "asw-roll")]
    assert rows == ["squid 3", "600 lb, 0 ft", "600 lb, 50 ft"]


def noted(game):
    return game.view("escort").contacts[0].attacked_turn


def test_the_escort_can_tell_when_a_boat_that_it_sees_is_immune_15_9():
    game = turn(flanked(), E=["kgun N31-B @300"])
    assert noted(game) == 1
    assert noted(turn(clone(game), F=["kgun N31-B @75"])) == 1  # Ignored, so not renewed.
    assert noted(turn(game, H=["hedgehog N30-B"])) == 2


@pytest.mark.parametrize(("feet", "rules"), [(0, []), (75, HIDDEN)])
def test_the_escort_notes_no_attack_on_a_surfaced_or_hidden_boat_15_3_21_4(feet, rules):
    game = battle(boat(depth=feet, **TOUGH), escort("M30-B"), rules=rules)
    assert turn(game, E=["kgun N31-B @300"]).state.contacts["U"].attacked_turn == NEVER


def test_a_surfaced_boat_does_not_shield_one_beneath_her_15_3():
    game = battle(boat(depth=0), boat(name="V", **TOUGH), escort("M30-B"))
    turn(game, E=["kgun N31-B @75"], dice=[1])
    assert damage(game, "U") == 0 < damage(game, "V")


def test_a_k_gun_throws_the_light_charge_whatever_the_rack_holds_15_5_2():
    game = turn(flanked(), E=["kgun N31-B @75"])
    assert [e.text("row") for e in events(game, "asw-roll")] == ["300 lb, 0 ft"]


def test_it_is_the_escort_side_that_sets_the_charges_16_3_1():
    game = hunt()
    game.submit(PlotBoats())
    game.submit(MoveEscort("E", "0", (Shot("kgun", (parse_hex("O32-B"),), 0, 75),)))
    assert (game.pending.kind, game.pending.side) == ("set-depths", "escort")


def test_below_the_chart_s_last_depth_its_last_row_holds_16_4_2():
    charts = hunt().scenario.charts
    last = max(map(int, charts.tables["thrower-depth"].rows))
    card = charts.classes["VIIC"]
    at, below = (thrower_column(charts, "hedgehog", 1, card, feet) for feet in (last, last + 25))
    assert below == at


@pytest.mark.parametrize(("at", "masked"), [("N28-B", True), ("N27-B", False)])
def test_a_charge_three_hexes_from_the_bow_does_not_mask_a_boat_22_7(at, masked):
    ships = boat(), escort("N45-B", sonar="standard"), escort("M27-B", name="F")
    game = turn(battle(*ships, rules=["sonar-search"]), F=["1", f"kgun {at} @300"])
    assert on_board(turn(game, E={"steps": "2", "sweep": True}, dice=[1])) != masked


def test_a_squid_has_its_own_columns_of_the_advanced_table_43_10():
    game = battle(boat(**TOUGH), escort("N32-B"), rules=["advanced-asw"])
    turn(game, E=["squid N30-B O31-B O31-B @100"], dice=[1, 1])
    assert [e.text("column") for e in events(game, "asw-hits")] == ["squid, 25 ft"]
    assert hits(game, "U") > 0


def test_depth_weakens_a_squid_by_its_own_column_of_the_chart_16_4_2():
    shallow, deep = (turn(hunt(depth=d), E=["squid N30-B N30-B N30-B"]) for d in (100, 300))
    change = deep.scenario.charts.tables["thrower-depth"].number(300, "squid")
    assert column(deep) == [column(shallow)[0] + change]


@pytest.mark.parametrize("seed", range(3))
def test_a_charge_over_one_boat_does_not_shift_the_die_for_another_16_3_5(seed):
    def roll(bow):
        game = battle(boat(), boat(bow, name="V"), escort("N32-B"), rules=HIDDEN, seed=seed)
        turn(game, E=["4", "charges N33-B 1 @75", "charges N30-B 1 @75"])
        return [e.number("roll") for e in events(game, "asw-roll") if e.ship == "U"]

    assert roll("N33-B") == roll("C10-A") != []
