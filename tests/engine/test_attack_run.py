"""A drafted attack is legal, safe and on its mark, and its odds are those of the referee's dice."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from engine.games.submarino.aids import attack_run, outlook, station
from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.aids.ways import ways
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.legality import check_order, default_order
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.model.state import Stores
from engine.games.submarino.rules import asw, hazards, movement
from engine.games.submarino.switches import PRESETS
from tests.battles import HIDDEN, battle, boat, damage, escort, melee, turn

AHEAD = parse_hex("N29-B")


def escorts_view(game):
    while game.pending.kind != "move-escort":
        game.submit(default_order(game.view(game.pending.side)))
    return game.view("escort")


def hunt(kind="V", depth=75, speed=4, **terms):
    ships = boat("N30-B", speed=0, depth=depth), escort("N33-B", kind=kind, speed=speed)
    return battle(*ships, **terms)


def draft(view, mark, ship=None):
    runs = AttackRuns(view, ship or view.ships["E"])
    return runs.draft(outlook.quarry_at(view, (), [mark]), 200, mark)


def laid(order):
    return [(shot.weapon, at) for shot in order.shots for at in shot.hexes]


@pytest.mark.parametrize(("seed", "preset"), [(1, "basic"), (2, "optional"), (3, "long")])
def test_in_a_crowd_every_draft_is_legal_and_safe_and_lands_on_the_mark(seed, preset):
    game, random, drafted = melee(seed, PRESETS[preset], "night"), Random(seed), 0
    for _ in range(3):
        view = escorts_view(game)
        runs = AttackRuns(view, view.ships[view.decision.ships[0]])
        order = default_order(view)
        for mark in random.sample(sorted(runs.reach), min(4, len(runs.reach))):
            order, drafted = runs.draft(outlook.quarry_at(view, (), [mark]), 75, mark), drafted + 1
            check_order(view, order)
            assert mark in {at for _, at in laid(order)}
            assert {w.kind for w in hazards.escort_hazards(view, order)} <= {"will-be-run-down"}
        game.submit(order)
    assert drafted >= 8


def test_a_hex_is_out_of_reach_only_if_no_legal_move_can_attack_it():
    view = escorts_view(hunt("Flower", speed=2))
    ship, reached = view.ships["E"], set()
    for way in ways(view.figures, 6, movement.speeds(view, ship), False, most_turns=9):
        for weapon in asw.weapons_of(view, ship):
            for at, afters in asw.firing_points(view, ship, way.steps, (), weapon).items():
                orders = (MoveEscort("E", way.plot, (Shot(weapon, (at,), n),)) for n in afters)
                if at not in reached and any(not hazards.escort_hazards(view, o) for o in orders):
                    reached.add(at)
    runs = AttackRuns(view, ship)
    assert runs.reach == reached == {at for at in ship.pose.bow.within(7) if runs.reaches([at])}
    assert draft(view, parse_hex("N20-B")) is None


@pytest.mark.parametrize(("kind", "thrower"), [("V", "hedgehog"), ("Battle", "squid")])
def test_the_draft_uses_every_weapon_that_she_has(kind, thrower):
    order = draft(escorts_view(hunt(kind)), AHEAD)
    assert {shot.weapon for shot in order.shots} == {"charges", "kgun", thrower}
    assert {shot.depth for shot in order.shots if shot.weapon != thrower} == {200}


def test_a_draft_and_a_station_keep_out_of_a_torpedo_s_track(monkeypatch):
    view = escorts_view(hunt())
    ship = view.ships["E"]

    def end(order):
        return {*ship.pose.track(steps_of(order.move))[-1].hexes}

    usual = end(station.keep_station(view, ship))
    assert usual.isdisjoint(end(station.keep_station(view, ship, usual)))
    track = end(draft(view, AHEAD))
    monkeypatch.setattr(attack_run, "torpedo_tracks", lambda *_: track)
    safe = draft(view, AHEAD)
    assert track.isdisjoint(end(safe)) and AHEAD in {at for _, at in laid(safe)}
    monkeypatch.setattr(attack_run, "torpedo_tracks", lambda *_: {*ship.pose.bow.within(9)})
    assert end(draft(view, AHEAD)) == track


def test_the_draft_keeps_within_her_stock():
    """§61.3."""
    view = escorts_view(hunt())
    ship = replace(view.ships["E"], charge="300 lb", stores=Stores(charges=2, rounds=0))
    counters = laid(draft(view, AHEAD, ship))
    assert len(counters) == 2 and AHEAD in {at for _, at in counters}


def test_a_hidden_boat_is_attacked_on_the_player_s_guess():
    view = escorts_view(hunt(rules=HIDDEN, light="night"))
    found = outlook.reckon(view, (), draft(view, AHEAD), 200, AHEAD)
    assert (found.quarry.name, found.under) == ("", None) and found.harm > 0.5


def test_the_bands_meet_and_each_is_as_deep_as_a_charge_reaches():
    """§16.3.2, §16.3.8."""
    settings = outlook.band_settings(range(25, 501, 25))
    assert [d for each in settings for d in outlook.band_of(each)] == [*range(25, 501, 25)]
    assert [*outlook.band_of(200)] == [150, 175, 200, 225, 250]


def test_the_chance_of_damage_is_the_share_of_depths_and_rolls_that_do_some():
    view = escorts_view(hunt())
    shot = Shot("charges", (parse_hex("N30-B"),), 5, 200)
    steps = ["5", "charges N30-B 1 @200"]
    harmed = [
        damage(turn(hunt(depth=depth), U="0", E=steps, dice=[roll]), "U") > 0
        for depth, roll in product(outlook.band_of(200), range(1, 7))
    ]
    found = outlook.reckon(view, (), MoveEscort("E", "5", (shot,)), 200)
    assert 0 < found.harm < 1 and found.harm == pytest.approx(sum(harmed) / len(harmed))


def test_a_boat_attacked_last_turn_has_odds_and_a_warning_that_agree():
    """§15.9."""
    ships = boat("N30-B", speed=0), escort("N33-B", name="F"), escort("Q36-B", kind="V", speed=4)
    game = turn(battle(*ships), U="0", F=["6", "charges N30-B 1 @300"], E="3")
    view = escorts_view(game)
    order = draft(view, AHEAD)
    assert laid(order) == [("hedgehog", AHEAD)]
    assert outlook.reckon(view, (), order, 200).warnings == []
    charges = MoveEscort("E", "4", (Shot("kgun", (AHEAD,), 4, 75),))
    found = outlook.reckon(view, (), charges, 75)
    assert (found.under, found.harm) == (0, 0)
    assert [warning.rule for warning in found.warnings] == ["15.9"]


def test_only_an_escort_that_could_reach_a_boat_can_act_on_her():
    view = escorts_view(battle(boat("N30-B"), escort("N34-B"), escort("N48-B", name="F")))
    assert [station.can_act(view, view.ships[n], view.ships["U"]) for n in "EF"] == [True, False]
