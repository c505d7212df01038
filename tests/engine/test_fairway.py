"""The course that an escort is offered keeps clear of other ships and of their attacks."""

from collections import Counter
from contextlib import suppress
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.aids import station
from engine.games.submarino.aids.fairway import first_to_move, fouls, usual_move
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.plots import AHEAD, LEFT, RIGHT, plot_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.legality import check_order, default_order
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.rules import hazards, movement
from tests.battles import battle, boat, clone, escort


def every_plot(most, steps=""):
    """Each string of steps of up to `most` hexes, whether it is legal or not."""
    for turn in ("", LEFT, RIGHT):
        yield plot_of(steps + turn)
        if most:
            yield from every_plot(most - 1, steps + turn + AHEAD)


def has_clear_course(view, name):
    for plot in every_plot(movement.speeds(view, view.ships[name])[-1]):
        if not fouls(view, order := MoveEscort(name, plot)):
            with suppress(IllegalOrder):
                check_order(view, order)
                return True
    return False


def crowded(seed):
    """The views of five escorts that move in close company, and drop charges where they may."""
    dice = Random(seed)
    ships = [escort(f"{c}45-A", name=name) for c, name in zip("CHMRW", "EFGHI", strict=True)]
    game, taken = battle(boat("C10-A"), *ships), set()
    for name in "EFGHI":
        ship = game.state.ships[name]
        while True:
            bow = parse_hex(f"{dice.choice('LMNOP')}{dice.randint(30, 34)}-B")
            if taken.isdisjoint((pose := Pose(bow, dice.randint(1, 6))).hexes):
                break
        ship.pose, ship.speed = pose, dice.randint(4, 6)
        taken.update(pose.hexes)
    game = clone(game)  # A new referee, who knows where they now lie.
    while game.pending and game.state.turn == 1:
        view = game.view(game.pending.side)
        if view.decision.kind != "move-escort":
            game.submit(default_order(view))
            continue
        yield view
        order = usual_move(view, first_to_move(view, view.decision.ships[0]))
        shot = Shot("charges", (view.ships[order.ship].pose.stern,), 1, 100)
        try:
            game.submit(replace(order, shots=(shot,)))
        except IllegalOrder:
            game.submit(order)


def test_the_offered_course_is_clear_if_any_is_and_else_the_escort_in_the_way_goes_first(
    monkeypatch,
):
    # With the convoy's path all about them, no course is without a lesser danger.
    lane = {parse_hex(f"{c}{row}-B"): "M" for c in ascii_uppercase for row in range(20, 45)}
    monkeypatch.setattr(hazards, "convoy_lane", lambda _view, _turn: lane)
    met = Counter()
    for view in (view for seed in range(4) for view in crowded(seed)):
        waiting = view.decision.ships
        for name in waiting:
            check_order(view, order := usual_move(view, name))
            first = first_to_move(view, name)
            if not fouls(view, order):
                assert first == name
                met["mended"] += fouls(view, station.keep_station(view, view.ships[name]))
                continue
            assert not has_clear_course(view, name)
            alone = {n: ship for n, ship in view.ships.items() if n == name or n not in waiting}
            assert first in waiting
            assert (first != name) == has_clear_course(replace(view, ships=alone), name)
            met["blocked"] += first != name
    assert met["mended"] and met["blocked"], met
