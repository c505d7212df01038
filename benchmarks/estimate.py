"""Holds the escort's estimate of a boat's move against the moves that computer players make.

The estimate is compared with a blind one, which takes every speed and turn as a matter of chance.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

from benchmarks import matches
from engine.games.submarino.aids import outlook, whereabouts
from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.battle import Battle
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.moves import Moved
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.views import View
from engine.games.submarino.players.captain.captain import Captain
from engine.games.submarino.players.captain.skill import LEVELS
from ui.launch import tune_memory

TURNS = 10
SETTING = 75


def boat_moves(
    scenario: Scenario, level: str, seed: int
) -> Iterator[tuple[View, Sequence[Event], Moved]]:
    """Each move by a seen boat, with what the escorts knew as their phase began."""
    game = Battle.start(scenario, seed)
    players = {"submarine": Captain(seed, level), "escort": Captain(seed, "cadet")}
    heard, known = dict.fromkeys(players, 0), dict[int, tuple[View, Sequence[Event]]]()
    while game.pending and game.state.turn <= TURNS:
        side = game.pending.side
        view, log = game.view(side), [*game.log(side)]
        players[side].hear(log[heard[side] :])
        heard[side] = len(log)
        if game.pending.kind == "move-escort":
            known.setdefault(view.turn, (view, log))
        game.submit(players[side].decide(view))
    for move in game.record:
        if isinstance(move, Moved) and move.turn in known:
            view, events = known[move.turn]
            if any(boat.name == move.ship for boat in view.afloat("submarine")):
                yield view, events, move


def attack(runs: AttackRuns, quarry: outlook.Quarry, end: Pose) -> tuple[float, bool] | None:
    """The chance that is shown for the drafted attack, and whether she ends under it."""
    if not (order := runs.draft(quarry, SETTING)):
        return None
    laid = {at for shot in order.shots for at in shot.hexes}
    return whereabouts.chance_under(quarry.places, laid), not laid.isdisjoint(end.hexes)


def measure(level: str, scenarios: Sequence[Scenario], seeds: range) -> None:
    given: dict[str, list[float]] = defaultdict(list)
    attacks: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for scenario, seed in product(scenarios, seeds):
        for view, events, move in boat_moves(scenario, level, seed):
            boat, end = view.ships[move.ship], move.path[-1]
            quarry = outlook.seen(view, events, boat)
            blind = quarry._replace(places=whereabouts.after_move(view, boat))
            hunters = (ship for ship in view.afloat("escort") if ship.card.role == "escort")
            hunter = min(hunters, key=lambda ship: ship.pose.range_to(boat.pose), default=None)
            runs = AttackRuns(view, hunter) if hunter else None
            reached = runs and runs.reaches(whereabouts.by_hex(quarry.places))
            for name, each in (("blind", blind), ("estimate", quarry)):
                given[name].append(whereabouts.by_hex(each.places).get(end.bow, 0.0))
                if runs and reached and (made := attack(runs, each, end)):
                    attacks[name].append(made)
    for name, chances in given.items():
        shares = [f"{fmean(column):.0%}" for column in zip(*attacks[name], strict=True)]
        matches.row(level, name, len(chances), f"{fmean(chances):.0%}", len(attacks[name]), *shares)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python3 -m benchmarks.estimate", description=__doc__)
    parser.add_argument("--games", type=matches.positive, default=8)
    parser.add_argument("--first-seed", type=int, default=200)
    args = parser.parse_args(arguments)
    tune_memory()
    fixtures = matches.fixtures(["7", "8", "9", "10", "11"], [matches.PRINTED])
    scenarios = [fixture.scenario for fixture in fixtures]
    matches.heading("Boat", "Method", "Moves", "Given to her hex", "Attacks", "Shown", "Caught")
    for level in LEVELS:
        measure(level, scenarios, range(args.first_seed, args.first_seed + args.games))


if __name__ == "__main__":
    main()
