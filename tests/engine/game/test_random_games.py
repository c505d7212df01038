"""Whole games of random legal orders, with the invariants checked at every decision."""

from collections import Counter
from itertools import combinations, pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.battle import Battle
from engine.games.submarino.configuring import configured
from engine.games.submarino.legality import check_order, default_order
from engine.games.submarino.model.orders import MoveEscort, PlotBoats, PlotConvoy
from engine.games.submarino.model.state import State
from engine.games.submarino.model.vocabulary import VIEWERS
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.rules.depth import depth_limit
from engine.games.submarino.rules.placement import torpedoes_carried
from engine.games.submarino.switches import PRESETS, SWITCHES
from tests.battles import (
    HIDDEN,
    SCENARIO_IDS,
    battle,
    boat,
    clone,
    duel,
    escort,
    events,
    melee,
    scenario,
)
from tests.wording import log_lines


def check_invariants(game):
    state, view = game.state, game.view("referee")
    entries = {e.name: replace(e, carried=state.loads.get(e.name)) for e in game.scenario.ships}
    assert (state.pending is None) == (state.verdict is not None)
    assert state.turn <= game.terms.turns
    fired = Counter(event.ship for event in events(game, "launched"))
    for ship in state.ships.values():
        card = view.ships[ship.name].card
        assert 0 <= ship.open_hits // 10 <= ship.hits // 10  # A boat's repairs are secret (§52.2).
        assert ship.berth is None
        if ship.boat:
            own = ship.boat
            assert 0 <= own.depth <= depth_limit(card) and own.depth % 25 == 0
            assert 0 <= own.power_spent <= card.emergency_power
            assert not (own.lost and own.depth == 0)
            aboard = sum(bool(t.torpedo) for t in own.tubes) + sum(map(len, own.reloads.values()))
            assert aboard + fired[ship.name] == torpedoes_carried(entries[ship.name])
        if ship.hits >= card.strength * 10:
            assert ship.status == "sunk" or ship.boat.lost
    assert all(min(s.charges or 0, s.rounds or 0, s.heavy) >= 0 for s in state.stores.values())
    sailing = [s for s in state.ships.values() if s.status == "under way" and not s.boat]
    covered = [at for ship in sailing for at in ship.pose.hexes]
    assert len(covered) == len(set(covered))


def play_checked(game, seed):
    player = RandomPlayer(seed)
    while game.pending:
        view = game.view(game.pending.side)
        check_order(view, default_order(view))
        game.submit(player.decide(view))
        check_invariants(game)
        assert msgspec.json.decode(msgspec.json.encode(game.state), type=State) == game.state
    for viewer in VIEWERS:
        assert all(log_lines(game.log(viewer), game.scenario.charts))
    return game


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", SCENARIO_IDS)
def test_every_scenario_plays_to_a_verdict(name, preset):
    """It is also the nearest test for §20.5 and §20.6."""
    for seed in range(1 if preset in ("advanced", "long") else 2):
        assert play_checked(
            Battle.start(configured(scenario(name), PRESETS[preset]), seed), seed
        ).verdict


@given(
    st.integers(0, 10**6),
    st.sets(st.sampled_from(list(SWITCHES))),
    st.sampled_from(["day", "night"]),
)
def test_a_melee_finishes_under_any_rules(seed, rules, light):
    assert play_checked(melee(seed, sorted(rules), light), seed).verdict


@given(
    st.integers(0, 10**6),
    st.sets(st.sampled_from(list(SWITCHES))),
    st.sampled_from(["day", "night"]),
    st.booleans(),
)
def test_a_battle_of_boat_against_boat_finishes_under_any_rules(seed, rules, light, convoy):
    assert play_checked(duel(seed, sorted(rules), light, convoy), seed).verdict


@pytest.mark.parametrize("rule", SWITCHES)
def test_a_melee_finishes_under_each_rule_with_only_what_it_needs(rule):
    for seed, light in enumerate(("day", "night")):
        assert play_checked(melee(seed, [rule], light), seed).verdict


@pytest.mark.parametrize("preset", ["optional", "advanced"])
def test_scenario_11_with_every_rule_takes_two_hand_overs_a_turn(preset):
    for seed in range(3):
        game = Battle.start(configured(scenario("11"), PRESETS[preset]), seed)
        player, seats = RandomPlayer(seed), []
        while game.pending:
            if game.state.phase != "set-up":
                seats.append((game.state.turn, game.pending.side))
            game.submit(player.decide(game.view(game.pending.side)))
        changes = Counter(before[0] for before, now in pairwise(seats) if before[1] != now[1])
        assert [changes[turn] for turn in range(1, game.state.turn)] == [2] * (game.state.turn - 1)


def test_an_illegal_order_changes_nothing():
    game = battle(boat(), escort())
    game.submit(PlotBoats())
    before = msgspec.json.encode((game.state, game.record))
    for order in (MoveEscort("E", "9"), MoveEscort("Nobody", "1"), PlotConvoy(), PlotBoats()):
        with pytest.raises(IllegalOrder):
            game.submit(order)
    assert msgspec.json.encode((game.state, game.record)) == before


def three_escorts(**terms):
    game = battle(*(escort(f"{c}40-A", name=c) for c in "CKS"), boat("K37-A", depth=0), **terms)
    while game.pending.kind != "move-escort":
        game.submit(default_order(game.view(game.pending.side)))
    return game


def test_undo_takes_back_moves_until_the_phase_ends():
    game = three_escorts()
    before = msgspec.json.encode((game.state, game.record))
    for name in "CS":
        game.submit(MoveEscort(name, "3"), undoable=True)
    game.undo()
    game.undo()
    assert (msgspec.json.encode((game.state, game.record)), game.may_undo("escort")) == (
        before,
        False,
    )
    for name in "CSK":
        game.submit(MoveEscort(name, "1"), undoable=True)
    assert not game.may_undo("escort")


def test_a_roll_or_a_look_for_hidden_boats_ends_undo():
    game = three_escorts()
    game.submit(MoveEscort("C", "3"), undoable=True)
    game.submit(MoveEscort("K", "3"), undoable=True)  # She rams the boat.
    assert not game.may_undo("escort")
    game = three_escorts(rules=HIDDEN)
    game.submit(MoveEscort("C", "3"), undoable=True)
    assert not game.may_undo("escort")


def test_dice_are_fair_and_one_roll_does_not_shift_another():
    from engine.core.dice import Dice, roll

    faces = Counter(roll(Dice(seed), 1, "gunnery", "E") for seed in range(6000))
    assert all(900 < faces[face] < 1100 for face in range(1, 7))
    for a, b in combinations(range(6), 2):
        plain, busy = Dice(a), Dice(a)
        for _ in range(b):
            roll(busy, 1, "crush", "U")
        assert roll(plain, 1, "gunnery", "E") == roll(busy, 1, "gunnery", "E")


@pytest.mark.parametrize("seed", range(6))
def test_a_view_brought_up_to_date_equals_a_fresh_one(seed):
    rules = PRESETS[("basic", "optional", "advanced")[seed % 3]]
    wolfpack = Battle.start(configured(scenario("11"), rules), seed)
    for game in (melee(seed, rules, "night"), duel(seed, rules, "night", True), wolfpack):
        player = RandomPlayer(seed)
        while game.pending:
            game.submit(player.decide(game.view(game.pending.side)))
            view = game.view("escort")
            assert view == clone(game).view("escort")
            for at in [ship.pose.bow for ship in view.ships.values()][-2:]:
                near = [s for s in view.ships.values() if abs(s.pose.bow.c - at.c) <= 3]
                assert view.abreast(at, 3) == [ship for ship in near if ship.in_play]
