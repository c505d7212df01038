"""The escorts' estimate of a boat's move follows what they have seen, and rules nothing out."""

import pytest
from msgspec.structs import replace

from engine.games.submarino.aids import outlook, whereabouts
from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.aids.estimate import estimate
from engine.games.submarino.board.plots import steps_of
from tests.battles import battle, boat, escort, scenario, turn
from tests.engine.test_attack_run import escorts_view, laid


def watched(*plots, **terms):
    """The escorts' view and events once a fast boat has made some moves."""
    game = battle(boat("N40-B", depth=75, emergency_speed=3, emergency_power=30), escort(), **terms)
    for plot in plots:
        turn(game, U=plot)
    return escorts_view(game), game.log("escort")


def guess(view, events):
    return estimate(view, events, view.ships["U"])


def end_of(view, plot):
    return view.ships["U"].pose.track(steps_of(plot))[-1]


@pytest.mark.parametrize("plot", ["1", "3"])
def test_a_boat_that_has_held_on_three_times_is_expected_to_again(plot):
    view, events = watched(plot, plot, plot)
    places, holding = guess(view, events)
    assert holding == end_of(view, plot) and 0.5 < places[holding] < 0.9


def test_the_draft_falls_where_she_is_going_and_not_where_she_is():
    view, events = watched("3", "3", "3")
    quarry, pose = outlook.seen(view, events, view.ships["U"]), view.ships["U"].pose
    ship = replace(view.ships["E"], pose=pose, speed=None)
    order = AttackRuns(view, ship).draft(quarry, 75)
    charges = {at for weapon, at in laid(order) if weapon == "charges"}
    assert charges and charges <= {*end_of(view, "3").hexes}


def test_a_boat_that_weaves_is_not_expected_to_hold_on():
    places, holding = guess(*watched("1L1", "1R1", "1L1"))
    assert places[holding] < 0.2


@pytest.mark.parametrize("plots", [(), ("0",), ("3", "3", "3"), ("1L1", "R1")])
def test_every_move_keeps_some_chance(plots):
    view, events = watched(*plots)
    places, holding = guess(view, events)
    assert places.keys() == whereabouts.after_move(view, view.ships["U"]).keys()
    assert min(places.values()) > 0 and sum(places.values()) == pytest.approx(1)
    assert (holding is None) == (plots in ((), ("0",)))


def test_an_exit_draws_her():
    view, events = watched("L1")
    board = replace(view.terms.board, exits=scenario("9").terms.board.exits)
    bound = replace(view, fixed=replace(view.fixed, terms=replace(view.terms, board=board)))
    toward, away = end_of(view, "R3"), end_of(view, "L3")
    free, drawn = guess(view, events).places, guess(bound, events).places
    assert drawn[toward] > free[toward] == pytest.approx(free[away])
    assert drawn[away] < free[away]


def test_a_boat_that_dice_move_keeps_the_odds_of_the_dice():
    view = battle(boat(), solo="submarine").view("escort")
    assert guess(view, ()) == (whereabouts.after_move(view, view.ships["U"]), None)
