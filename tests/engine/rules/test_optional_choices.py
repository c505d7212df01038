"""The optional parts of orders: the torpedoes' order, a tie in a search, and evasion."""

import pytest

from engine.core.errors import IllegalOrder
from engine.games.submarino.files.orders import read_orders
from engine.games.submarino.files.script_runner import RefusedOrder, play_script
from engine.games.submarino.legality import check_order
from engine.games.submarino.model.orders import MoveEscort, PlotBoats, PlotConvoy
from engine.games.submarino.players.random_player import RandomPlayer
from engine.storage.faults import BadFile
from tests.battles import (
    battle,
    boat,
    clone,
    dice,
    escort,
    events,
    merchant,
    on_board,
    refused,
    rival,
    turn,
)
from tests.twins import given_to

SWEEP = {"name": "E", "steps": "0", "sweep": True}


def play(game, rolls=(), **written):
    """Play one turn, given as its table in an orders file."""
    game.state.dice.supplied += rolls
    play_script(game, read_orders({"turns": [written]}, "orders", game.scenario))
    game.pause_after(None)
    return game


def fire(*plots):
    return {"move": "0", "torpedoes": list(plots)}


def two_running(*others):
    """Two torpedoes in one hex, both of which reach the Flower next turn."""
    game = battle(boat(), escort("N20-B", 1, kind="Flower"), *others)
    return turn(game, U=fire("B5 shallow", "B5 shallow"))


@pytest.mark.parametrize(("order", "first"), [([], 1), ([2], 2), ([2, 1], 2), ([1, 2], 1)])
def test_running_torpedoes_move_in_the_order_that_the_plot_gives_5_5(order, first):
    game = play(two_running(), [1, 1], torpedo_order=order)
    assert [e.torpedo for e in events(game, "torpedo-hit")] == [first]  # It sinks her.
    assert [torpedo.number for torpedo in game.state.torpedoes] == [3 - first]


def test_the_torpedoes_order_lasts_one_turn_5_5():
    game = turn(battle(boat("N48-B")), U=fire("B1", "B1"))
    play(play(game, torpedo_order=[2]))
    assert [e.torpedo for e in events(game, "torpedo-ran")] == [1, 2, 2, 1, 1, 2]


def test_each_side_orders_only_its_own_running_torpedoes_5_5():
    game = turn(battle(boat("C48-B"), rival("N2-B")), U=fire("B1"), V=fire("B1", "B1"))
    for numbers in ((2,), (1, 1), (-1,)):
        with pytest.raises(IllegalOrder) as caught:
            check_order(game.view("submarine"), PlotBoats(torpedo_order=numbers))
        assert caught.value.refusal.rule == "5.5"
    play(game, torpedo_order=["E2"])
    assert [e.torpedo for e in events(game, "torpedo-ran")][3:] == [-2, 1, -1]


def test_an_order_for_a_side_that_does_not_plot_is_refused_and_not_dropped():
    with pytest.raises(RefusedOrder):
        play(two_running(), torpedo_order=["E1"])


def test_a_torpedo_s_number_that_does_not_read_is_a_fault_of_the_file():
    with pytest.raises(BadFile) as caught:
        play(two_running(), torpedo_order=["first"])
    assert "'first' is not a torpedo's number" in str(caught.value)


def tied():
    return battle(boat(), boat(name="V"), escort("N35-B"), rules=["sonar-search"])


@pytest.mark.parametrize(("shown", "hidden"), ["UV", "VU"])
def test_the_boats_player_chooses_which_boat_a_tie_reveals_22_4_5(shown, hidden):
    game = play(tied(), reveal_order=[shown])
    play(game, [1], escorts=[SWEEP])  # The order stands.
    assert on_board(game, shown) and not on_board(game, hidden)
    assert events(game, "tie-broken") == []


def test_the_nearer_boat_is_found_whatever_her_player_would_choose_22_4_5():
    game = battle(boat(), boat("N28-B", name="V"), escort("N35-B"), rules=["sonar-search"])
    play(game, [1], reveal_order=["V"], escorts=[SWEEP])
    assert on_board(game, "U") and not on_board(game, "V")


def test_an_empty_order_gives_the_tie_back_to_the_draw_22_4_5():
    game = play(play(tied(), reveal_order=["V"]), [1], reveal_order=[], escorts=[SWEEP])
    assert len(events(game, "tie-broken")) == 1


@pytest.mark.parametrize("names", [("E",), ("Nobody",), ("U", "U")])
def test_a_tie_s_order_names_each_of_the_side_s_own_boats_once(names):
    with pytest.raises(IllegalOrder):
        check_order(tied().view("submarine"), PlotBoats(reveal_order=names))


def test_the_escort_cannot_tell_a_chosen_boat_from_a_drawn_one():
    drawn = play(tied(), [1], escorts=[SWEEP])
    found = next(name for name in "UV" if on_board(drawn, name))
    chosen = play(tied(), [1], reveal_order=[found], escorts=[SWEEP])
    assert given_to(chosen, "escort") == given_to(drawn, "escort")


def test_the_torpedoes_order_is_secret_until_they_move():
    game = two_running()
    twin = clone(game)
    game.submit(PlotBoats())
    twin.submit(PlotBoats(torpedo_order=(2, 1)))
    assert given_to(game, "escort") == given_to(twin, "escort")


def stalked(ship, evasion):
    """A hidden torpedo reaches the ship next turn. She was given her order as it was fired."""
    game = battle(boat(), ship, rules=["hidden-torpedoes"])
    return turn(game, U=fire("B5 shallow"), **{ship["name"]: {"evasion": evasion}})


@pytest.mark.parametrize("plot", ["L", "R", "L1", "R1", "1L", "1R"])
@pytest.mark.parametrize("ship", [escort("N20-B", 1, kind="Flower"), merchant("J22-B", 1)])
def test_a_ship_evades_as_her_standing_order_says_40_10(ship, plot):
    """It is also the nearest test for §40.6 and §40.9."""
    game = turn(stalked(ship, plot), dice=dice(66))
    assert [e.plot for e in events(game, "evaded")] == [plot]


def test_a_ship_holds_on_if_the_dice_do_not_allow_her_manoeuvre_40_10():
    game = turn(stalked(escort("N20-B", 1, kind="Flower"), "L1"), dice=dice(11))
    assert (len(events(game, "held-on")), events(game, "evaded")) == (1, [])


def test_a_ship_need_not_roll_to_evade_40_11():
    game = turn(stalked(escort("N20-B", 1, kind="Flower"), "0"))
    assert events(game, "held-on") == events(game, "evaded") == []
    assert events(game, "torpedo-revealed")


def test_a_standing_order_to_evade_is_known_only_to_her_own_side():
    game, twin = (stalked(merchant("J22-B", 1), plots) for plots in ([], ["R", "L"]))
    assert twin.view("escort").ships["M"].evasion == ("L", "R")
    assert given_to(game, "submarine") == given_to(twin, "submarine")


def test_evasion_takes_the_book_s_manoeuvres_and_needs_its_rule_40_10():
    ships = boat(), escort()
    assert refused(battle(*ships, rules=["hidden-torpedoes"]), E={"evasion": "L2"}) == "40.10"
    assert refused(battle(*ships), E={"evasion": "L"}) == "40.6"


def test_the_random_player_makes_each_choice():
    game = battle(
        boat(), boat("C30-B", name="V"), escort(), merchant("J42-B"), rules=["hidden-torpedoes"]
    )
    player, made = RandomPlayer(1), set()
    while game.pending and game.state.turn < 8:
        view = game.view(game.pending.side)
        order = player.decide(view)
        parts = ("torpedo_order", "reveal_order", "evasion")
        made |= {(type(order), part) for part in parts if getattr(order, part, None)}
        game.submit(order)
    assert made == {
        (PlotBoats, "torpedo_order"),
        (PlotBoats, "reveal_order"),
        (PlotConvoy, "evasion"),
        (MoveEscort, "evasion"),
    }
