from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.plots import plot_of, steps_of
from engine.games.submarino.rules import movement
from tests.battles import (
    battle,
    boat,
    depth,
    escort,
    events,
    merchant,
    place,
    refused,
    seen,
    status,
    turn,
)


def test_no_faster_than_top_speed_6_3():
    """It is also the nearest test for §6.1 and §6.4."""
    game = battle(escort())
    assert refused(game, E="7") == "6.3"
    assert place(turn(game, E="6"), "E") == ("N39-A", 6)


@pytest.mark.parametrize("plot", ["LL", "1RR1", "1LR"])
def test_one_turn_in_a_hex_6_6(plot):
    assert refused(battle(escort()), E=plot) == "6.6"


def test_a_second_turn_in_the_same_hex_needs_speed_3_or_less_6_7():
    game = turn(battle(escort()), E="4L")
    assert refused(game, E="L4") == "6.7"
    assert place(turn(game, E="L3"), "E")[1] == 4


def test_a_first_turn_may_open_a_move_at_any_speed_64_5_5():
    assert place(turn(turn(battle(escort()), E="4"), E="L6"), "E")[1] == 5


def test_speed_rises_by_two_at_most_8_2_1():
    """It is also the nearest test for §8.1."""
    game = battle(escort(speed=3))
    assert refused(game, E="6") == "8.2.1"
    assert turn(game, E="5").state.ships["E"].speed == 5


def test_speed_falls_by_two_at_most_8_2_2():
    """It is also the nearest test for §6.11."""
    game = battle(escort(speed=5))
    assert refused(game, E="2") == "8.2.2"
    assert place(turn(game), "E") == ("N42-A", 6)  # No order: the lowest legal speed, 3.


def test_any_speed_on_the_first_turn_8_2_3():
    view = battle(escort()).view("escort")
    assert list(movement.speeds(view, view.ships["E"])) == [0, 1, 2, 3, 4, 5, 6]


def test_a_boat_that_starts_surfaced_has_surface_speed_even_if_it_dives_8_3_1():
    game = battle(boat(depth=0))
    assert refused(game, U="4") == "8.3.1"
    turn(game, U={"move": "3", "depth": 50})
    assert game.state.ships["U"].boat.power_spent == 0


@pytest.mark.parametrize(("plot", "cost"), [("0", 0), ("1", 0), ("2", 1), ("3", 2)])
def test_type_vii_emergency_power_8_3_3(plot, cost):
    """It is also the nearest test for §8.3.5."""
    assert turn(battle(boat()), U=plot).state.ships["U"].boat.power_spent == cost


def test_type_vii_cannot_make_four_hexes_submerged_8_3_3():
    assert refused(battle(boat()), U="4") == "8.3.3"


def test_a_boat_that_starts_submerged_pays_even_if_it_surfaces_8_3_2():
    game = turn(battle(boat(depth=25)), U={"move": "3", "depth": 0})
    assert game.state.ships["U"].boat.power_spent == 2


def test_a_boat_out_of_power_only_turns_rises_and_stays_up_8_3_4():
    game = turn(battle(boat(depth=50, emergency_power=2)), U="3")
    assert refused(game, U="1") == "8.3.4"
    assert refused(game, U={"move": "0", "depth": 50}) == "8.3.4"
    turn(turn(game, U="L"), U="L")
    assert (place(game, "U"), depth(game)) == (("N27-B", 4), 0)
    assert refused(game, U={"move": "2", "depth": 25}) == "8.3.4"
    assert turn(game, U="2").state.ships["U"].speed == 2


def test_no_more_power_than_is_left_8_3_6():
    assert refused(battle(boat(emergency_power=1)), U="3") == "8.3.6"


def test_a_cap_on_speed_overrides_the_limit_on_slowing():
    game = turn(battle(boat(depth=0, max_speed=6)), U={"move": "6", "depth": 25})
    assert turn(game).state.ships["U"].speed == 3


def test_panels_are_added_as_a_ship_nears_the_edge_6_10():
    game = turn(battle(escort("N4-B")), E="6")
    assert place(game, "E") == ("N48-BN1", 6)
    assert game.view("public").sea.north == -49


def test_a_ship_stops_at_a_wall_and_can_turn_away():
    game = turn(battle(escort("N3-B"), board={"walls": ["6"]}), E="4")
    assert (place(game, "E"), game.state.ships["E"].speed) == (("N1-B", 6), 2)
    turn(turn(turn(game, E="R"), E="R"), E="2")
    assert place(game, "E") == ("P2-B", 2)
    assert game.view("public").sea.north == 1


def test_only_the_named_side_leaves_by_an_exit_6_10():
    exits = {"exits": [{"edge": "6", "side": "escort"}]}
    ships = escort("N2-B"), escort("C40-A", name="F"), boat("C1-C")
    game = turn(battle(*ships, board=exits), E="4", U="2")
    assert (status(game, "E"), status(game, "U")) == ("exited", "under way")


@pytest.mark.parametrize(
    ("speed", "legal", "illegal"),
    [("fast", "L2 R2 2 2L 2R", "1 3 1L1 L2R 0"), ("slow", "L1 R1 1 1L 1R", "2 L L1L 0")],
)
def test_the_five_convoy_plots_7_6_2(speed, legal, illegal):
    """It is also the nearest test for §7.6.1."""

    def game():
        return battle(merchant("N30-A"), convoy={"speed": speed})

    for plot in legal.split():
        assert events(turn(game(), convoy=[plot] * 4), "convoy-moves")[0].text("plot") == plot
    for plot in illegal.split():
        assert refused(game(), convoy=[plot] * 4) == "7.6.2"


def test_the_convoy_plots_four_turns_and_then_three_ahead_5_1_3():
    game = turn(battle(merchant("N30-A")), convoy=["2", "2", "2", "2L"])
    turn(turn(turn(turn(game, convoy="R2"))))
    assert [e.text("plot") for e in events(game, "convoy-moves")] == ["2", "2", "2", "2L", "R2"]
    assert refused(game, convoy=["2", "2"]) == "5.1.3"


def test_merchants_move_front_rank_first():
    game = turn(battle(merchant("N32-A", name="Rear"), merchant("N30-A", name="Front")))
    assert (place(game, "Rear"), events(game, "collision")) == (("N30-A", 6), [])


def test_a_merchant_takes_no_order_of_its_own_7_6():
    assert refused(battle(merchant("N30-A"), escort()), M="1") == "7.6"


def test_a_ship_moves_once_a_turn_6_9():
    """It is also the nearest test for §7.2."""
    from engine.games.submarino.model.orders import MoveEscort, PlotBoats

    game = battle(escort(), escort("C40-A", name="F"))
    game.submit(PlotBoats())
    game.submit(MoveEscort("E", "1"))
    with pytest.raises(IllegalOrder, match=r"6\.9"):
        game.submit(MoveEscort("E", "1"))


def test_capital_ships_plot_ahead_and_handle_as_escorts():
    carrier = escort("N40-A", name="C", kind="Ark Royal")
    game = battle(carrier, convoy={"speed": 4, "ships": ["C"]})
    assert refused(game, convoy=["5", "4", "4", "4"]) == "6.3"
    assert refused(game, convoy=["4", "1", "1", "1"]) == "8.2.2"
    assert refused(game, convoy=["4L", "L4", "4", "4"]) == "6.7"
    assert place(turn(game, convoy=["1L1R2", "2", "0", "2"]), "C") == ("M36-A", 6)


@given(st.none() | st.integers(0, 5), st.booleans())
def test_routes_reach_exactly_the_poses_of_the_legal_plots(last, turned):
    view = battle(escort(max_speed=5)).view("escort")
    ship = replace(view.ships["E"], speed=last, turned=turned)
    reachable = set()
    for hexes in range(6):
        for turns in product(("", "L", "R"), repeat=hexes + 1):
            try:
                movement.check_move(view, ship, plot_of("F".join(turns)))
            except IllegalOrder:
                continue
            reachable.add(ship.pose.track("F".join(turns))[-1])
    routes = movement.routes(view, ship)
    assert routes.keys() == reachable
    for pose, plot in routes.items():
        movement.check_move(view, ship, plot)
        assert ship.pose.track(steps_of(plot))[-1] == pose


def test_a_convoy_ship_s_own_values_hold_6_3_8_2_1():
    assert place(turn(battle(merchant("N30-A", max_speed=1))), "M") == ("N29-A", 6)
    game = battle(escort(name="C", kind="Ark Royal", speed=0), convoy={"speed": 4, "ships": ["C"]})
    assert refused(game, convoy=["4"] * 4) == "8.2.1"


def test_an_escort_may_sail_through_the_convoy_20_3_3():
    game = battle(merchant("J30-A"), merchant("R30-A", name="N"), escort("N34-A"))
    assert place(turn(game, E="6"), "E") == ("N28-A", 6)


def test_a_turn_is_remembered_until_the_bow_leaves_the_hex_6_7():
    game = turn(turn(battle(escort()), E="2L"), E="0")
    assert seen(game, "E").turned
    assert not seen(turn(game, E="1"), "E").turned
    assert not seen(turn(game, E="0"), "E").turned


def test_a_boat_with_one_factor_left_moves_and_stays_down_8_3_4():
    game = turn(turn(battle(boat(emergency_power=2)), U="2"), U="1")
    assert (place(game, "U"), depth(game)) == (("N27-B", 6), 75)


def test_a_ship_stopped_in_mid_move_has_no_speed_left_10_1():
    game = turn(battle(escort("N32-B"), escort("N29-B", 1, name="F")), E="4")
    assert (place(game, "E"), seen(game, "E").speed) == (("N30-B", 6), 0)


def test_a_secretly_sunk_boat_cannot_leave_by_an_exit_16_3_6():
    board = {"exits": [{"edge": "6", "side": "submarine"}]}
    game = battle(boat("N2-B", strength=1), escort("M2-B"), board=board)
    turn(turn(game, E=["kgun N3-B @75"], dice=[1]), U="2L")
    assert (place(game, "U"), events(game, "exited")) == (("N1-B", 6), [])


def test_a_boat_that_was_given_no_emergency_power_has_not_spent_it_8_3_4():
    game = battle(boat(emergency_power=0))
    assert refused(game, U="2") == "8.3.6"
    assert (place(turn(game, U="1"), "U"), depth(game)) == (("N29-B", 6), 75)
