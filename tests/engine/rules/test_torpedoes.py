import pytest

from engine.core.errors import Malformed
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.orders import BoatPlot, Launch, MoveEscort, Pattern, PlotBoats
from engine.games.submarino.rules.detonation import attitude, hit_number
from engine.games.submarino.rules.launches import parse_launch
from tests.battles import (
    HIDDEN,
    battle,
    boat,
    damage,
    escort,
    events,
    merchant,
    place,
    refused,
    status,
    turn,
    unrolled,
)


def fire(*plots, **more):
    return {"move": "0", "torpedoes": list(plots), **more}


def running(game):
    return [(hex_code(t.at), t.heading) for t in game.state.torpedoes]


def sitting(kind="C-2", bow="N22-B", heading=1, **values):
    """A target dead in the water, eight hexes ahead of the boat."""
    return merchant(bow, heading, kind=kind, **{"strength": 40, "damage": 20, **values})


@pytest.mark.parametrize(
    ("plot", "end"),
    [
        ("B7", ("Z32-A", 2)),  # §64.3.5
        ("CL6", ("X32-A", 2)),  # §64.3.5
        ("A1", ("T28-A", 1)),
        ("AL2", ("T27-A", 6)),
        ("Y1", ("Q27-A", 5)),
        ("X1", ("R27-A", 6)),
        ("ZR2", ("P28-A", 5)),
    ],
)
def test_launch_plots_11_4(plot, end):
    """It is also the nearest test for §11.7."""
    assert running(turn(battle(boat("S28-A", 2)), U=fire(plot))) == [end]


def test_a_torpedo_leaves_before_its_boat_moves_5_5():
    """It is also the nearest test for §12.1."""
    assert running(turn(battle(boat()), U=fire("B2", move="L3"))) == [("N28-B", 6)]


@pytest.mark.parametrize("plot", ["B0", "B9"])
def test_the_launch_run_is_from_one_to_full_speed_11_4_4(plot):
    assert refused(battle(boat()), U=fire(plot)) == "11.4.4"


def test_torpedoes_are_fired_from_100_feet_or_less_11_5():
    assert refused(battle(boat(depth=125)), U=fire("B1")) == "11.5"
    assert len(running(turn(battle(boat(depth=100)), U=fire("B1")))) == 1


def test_a_type_viic_fires_four_and_one_on_any_courses_11_2_11_6_12_5():
    """It is also the nearest test for §11.1."""
    game = battle(boat())
    assert refused(game, U=fire(*["B1"] * 5)) == "11.2"
    assert refused(game, U=fire("Y1", "X1")) == "11.2"
    assert len(running(turn(game, U=fire(*["B1"] * 4, "Y1")))) == 5


def test_later_turns_are_straight_at_full_speed_until_off_the_board_12_2():
    """It is also the nearest test for §12.3."""
    game = turn(turn(battle(boat("N20-B")), U=fire("CL1")))
    assert running(game) == [("O11-B", 6)]
    assert running(turn(turn(game))) == []


@pytest.mark.parametrize(
    ("source", "number"),
    [
        ("N29-B", 1),
        ("M29-B", 2),
        ("O29-B", 2),
        ("M30-B", 3),
        ("O30-B", 3),
        ("M31-B", 4),
        ("O31-B", 4),
        ("N32-B", 5),
        ("N31-B", 5),
    ],
)
def test_attitudes_13_3(source, number):
    assert attitude(built_in_charts(), Pose(parse_hex("N30-B"), 6), parse_hex(source)) == number


@pytest.mark.parametrize(("roll", "hit"), [(5, True), (6, False)])
def test_defence_5_on_the_beam_is_hit_on_5_or_less_13_4_64_5_6(roll, hit):
    game = turn(turn(battle(boat(), sitting()), U=fire("B4")), dice=[roll, 2])
    assert damage(game, "M") == (30 if hit else 20)
    assert running(game) == ([] if hit else [("N18-B", 6)])


def test_a_shallow_torpedo_is_less_likely_to_hit_13_12():
    game = turn(turn(battle(boat(), sitting()), U=fire("B4 shallow")), dice=[5])
    assert len(events(game, "torpedo-missed")) == 1


def test_no_submarine_is_ever_hit_13_2():
    game = battle(boat(), boat("N22-B", name="V", depth=0), dice=[1])
    assert unrolled(turn(turn(game, U=fire("B4 shallow")))) == [1]


def test_a_sunk_ship_is_no_bar_to_the_next_torpedo_13_6():
    """It is also the nearest test for §19.3."""
    game = battle(boat(), sitting(strength=5, damage=3), escort())
    turn(turn(game, U=fire("B4", "B4")), dice=[1, 1, 1])
    assert (status(game, "M"), running(game), unrolled(game)) == ("sunk", [("N18-B", 6)], [1])


@pytest.mark.parametrize(
    ("strength", "fate"), [(10, "sunk"), (20, "dead in water"), (21, "under way")]
)
def test_half_its_strength_stops_a_ship_13_7(strength, fate):
    game = battle(boat(), merchant("N25-B", strength=strength), escort())
    assert status(turn(turn(game, U=fire("B1")), dice=[1, 1]), "M") == fate


def test_a_hit_in_the_launch_turn_is_a_dud_13_8():
    game = turn(battle(boat(), sitting()), U=fire("B8"), dice=[1, 1])
    assert (damage(game, "M"), running(game), unrolled(game)) == (20, [], [1])


def test_a_miss_in_the_launch_turn_runs_on_and_never_tries_that_ship_again_13_8_13_10():
    game = turn(battle(boat(), sitting(bow="N21-B", heading=6)), U=fire("B8"), dice=[6, 1])
    assert (running(turn(game)), unrolled(game)) == ([("N14-B", 6)], [1])


def test_a_ship_that_runs_onto_a_torpedo_is_struck_and_stopped_there_13_9():
    game = turn(battle(boat(), escort("L25-B", 1, strength=20)), U=fire("B6 shallow"))
    turn(game, E="2", dice=[6])
    assert events(game, "torpedo-missed")[0].phase == "escorts"
    game = turn(battle(boat(), escort("M24-B", 1, strength=20)), U=fire("B6 shallow"))
    turn(game, E="2", dice=[1, 1])
    assert (place(game, "E"), status(game, "E")) == (("N24-B", 1), "dead in water")


@pytest.mark.parametrize(
    ("kind", "setting", "tries"),
    [("Battle", "deep", 0), ("Battle", "shallow", 1), ("Ark Royal", "deep", 1)],
)
def test_a_deep_torpedo_passes_under_an_escort_only_13_11(kind, setting, tries):
    game = battle(boat(), escort("N22-B", 1, kind=kind), dice=[6])
    assert len(events(turn(turn(game, U=fire(f"B4 {setting}"))), "torpedo-missed")) == tries


def test_depth_charges_do_nothing_to_a_torpedo_13_13():
    game = turn(battle(boat(), escort("M24-B")), U=fire("B5"))
    assert running(turn(game, E=["kgun N25-B @25"])) == [("N17-B", 6)]


def ready(game):
    return [tube.ready for tube in game.state.ships["U"].boat.tubes]


def test_the_reloading_example_14_2():
    game = turn(battle(boat(), first_turn=3), U=fire("B1", "B1", "Y1"))
    seen = {}
    while game.state.turn <= 10:
        seen[game.state.turn] = ready(game)
        turn(game)
    assert seen[6] == [False, False, True, True, False]
    assert seen[7] == seen[9] == [True, False, True, True, True]
    assert seen[10] == [True] * 5


def test_bow_reloads_cannot_go_aft_14_4():
    game = turn(battle(boat(stern_reloads=0)), U=fire("Y1"))
    assert ready(turn(turn(turn(game)))) == [True] * 4 + [False]
    assert len(game.state.ships["U"].boat.reloads["bow"]) == 8


def test_the_three_turns_of_a_reload_are_consecutive_14_3():
    game = turn(turn(turn(battle(boat()), U=fire("B1"))), U={"reload": False})
    assert len(game.state.ships["U"].boat.reloads["bow"]) == 8
    assert [ready(turn(game))[0] for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("text", "launch"),
    [
        ("Y3 shallow", Launch("Y", "", 3, shallow=True)),
        ("CL6 deep", Launch("C", "L", 6)),
        ("BRC", Launch("B", "RC", 0)),
        ("B7/30R15", Launch("B", "", 7, pattern=Pattern(30, "R", 15))),
    ],
)
def test_a_written_plot_11_4_12_4_51_3_2(text, launch):
    assert parse_launch(text) == launch


def test_a_plot_starts_with_its_first_hex_11_4():
    with pytest.raises(Malformed, match=r"'D7' is not a torpedo plot.*first hex \(A, B, C, X"):
        parse_launch("D7")


def test_a_named_tube_is_kept_for_the_launch_that_names_it_11_3():
    game = battle(boat())
    launches = Launch("B", "", 1), Launch("A", "", 1, tube=0), Launch("C", "", 1, tube=3)
    game.submit(PlotBoats((BoatPlot("U", "0", launches=launches),)))
    game.submit(MoveEscort("Far escort", "0"))
    fired = [(e.text("plot"), e.number("tube")) for e in events(game, "tube-fired")]
    assert fired == [("B1", 1), ("A1", 0), ("C1", 3)]


def test_a_torpedo_that_missed_a_ship_running_onto_it_passes_her_stern_13_9_13_10():
    game = turn(battle(boat(), escort("N23-B", 3)), U=fire("B6 shallow"))
    turn(game, E="1", dice=[6, 1])
    assert (len(events(game, "torpedo-missed")), unrolled(game)) == (1, [1])


def test_the_numbers_of_hidden_boats_torpedoes_do_not_tell_who_fired_them_21_6():
    def first_seen(west, east):
        ships = boat("J30-B", name=west), boat("R30-B", name=east)
        game = battle(*sorted(ships, key=lambda ship: ship["name"]), rules=HIDDEN)
        return events(turn(game, U=fire("B3"), V=fire("B3")), "torpedo-seen", "escort")

    assert first_seen("U", "V") == first_seen("V", "U") != []


def test_the_numbers_of_hidden_boats_torpedoes_do_not_tell_how_far_they_ran_21_6():
    def first_seen(bow, plot):
        game = battle(boat(), boat(bow, name="V"), rules=HIDDEN)
        return events(turn(game, U=fire("B3"), V=fire(plot)), "torpedo-seen", "escort")

    assert first_seen("N33-B", "B8") == first_seen("N26-B", "B1") != []


def test_a_torpedo_that_hits_goes_no_further_13_5():
    game = battle(boat(), sitting(), sitting(bow="N20-B", name="Beyond"))
    turn(turn(game, U=fire("B6")), dice=[1, 1, 1])
    assert (damage(game, "M"), damage(game, "Beyond"), unrolled(game)) == (30, 20, [1])


def test_an_escort_stopped_by_a_torpedo_fires_nothing_from_further_on_13_9_15_10():
    game = turn(battle(boat(), escort("N23-B", 3, strength=20)), U=fire("B6 shallow"))
    turn(game, E=["2", "charges N23-B 1"], dice=[1, 1])
    assert (status(game, "E"), events(game, "fired")) == ("dead in water", [])


@pytest.mark.parametrize(("modifier", "sixths"), [(6, 0), (-6, 6)])
def test_a_modifier_can_make_a_hit_impossible_or_certain_13_4_13_12(modifier, sixths):
    game = battle(boat(), tables={"modifiers": {"rows": {"shallow torpedo": [modifier]}}})
    charts = game.scenario.charts
    assert hit_number(charts, charts.classes["C-2"], 3, shallow=True) == sixths


@pytest.mark.parametrize("seed", range(3))
def test_a_hidden_torpedo_s_try_does_not_shift_the_die_for_the_next_13_4_21_6(seed):
    def last_try(first):
        game = turn(battle(boat(), sitting(), rules=HIDDEN, seed=seed), U=fire(first, "B8"))
        return [e for e in game.log("referee") if "need" in e.values][-1]

    assert last_try("A8") == last_try("B8")
