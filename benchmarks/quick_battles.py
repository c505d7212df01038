"""Fits the fairness of quick battles, and checks it.

Run it from the checkout: python3 -m benchmarks.quick_battles fit GAMES.jsonl, or check.

`fit` plays each of many battles once, with its goal raised by 40%, and records the figure reached.
One game so tells whether each lower goal would have been met. Fit again, with a new file of games,
after a change to the captain, the rules or the data. `check` uses other seeds.
"""

import argparse
import json
import math
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from engine.core.session import Session
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.files.scenarios import inspect_scenario
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.generator.composing import scenario_data
from engine.games.submarino.generator.drawing import Plan, draw_plan
from engine.games.submarino.generator.fairness import fair_figure, fair_plan, features
from engine.games.submarino.generator.lore import lore
from engine.games.submarino.model.vocabulary import SIDES
from engine.games.submarino.rules.victory import measure
from engine.host.bots import play_out
from engine.host.trials import cores
from ui.launch import tune_memory

FIRST_FITTED = 1_000_000  # The seeds of the fit, which the check does not use.
RAISED = 1.4  # The fit raises each goal, so that a game tells of goals above the fair one too.
LEVELS = (0.7, 0.85, 1, 1.18, 1.4)  # The goals that one game is read for, as shares of the fair.
PULL = 20.0  # How firmly a weight is held to its last value. It steadies those of rare features.
USUAL_STEEPNESS = 4.0
ROUNDS = 30


class Fixture(NamedTuple):
    """A game to play: the battle's seed, the figure that the boats need, and the dice's seed."""

    battle: int
    goal: int
    dice: int


class Game(NamedTuple):
    battle: int
    goal: int
    reached: int
    winner: str
    seconds: float


def plan_of(battle: int) -> Plan:
    """The fit takes each battle as it is drawn, so that new weights change none of its games."""
    return draw_plan(battle) if battle >= FIRST_FITTED else fair_plan(battle)


def fixture(battle: int, game: int = 0, share: float = 1) -> Fixture:
    goal = math.ceil(share * fair_figure(plan_of(battle), lore().weights))
    return Fixture(battle, goal, battle * 1000 + game)


def play(match: Fixture) -> Game:
    data = scenario_data(plan_of(match.battle), match.goal)
    scenario, _faults = inspect_scenario(data, "quick", built_in_charts())
    session, start = Session.start(SUBMARINO, scenario, match.dice), time.process_time()
    outcome = play_out(session, dict.fromkeys(SIDES, "captain"))
    if outcome.faults:
        print(f"{match}: {outcome.faults}", file=sys.stderr)
    need = scenario.terms.victory.goals[0].needs[0]
    reached = measure(session.view("referee"), "submarine", need)
    winner = outcome.winners[0] if outcome.winners else "draw"
    return Game(match.battle, match.goal, reached, winner, time.process_time() - start)


def played(matches: Sequence[Fixture], workers: int) -> Iterator[Game]:
    with ProcessPoolExecutor(workers, initializer=tune_memory) as pool:
        yield from pool.map(play, matches)


def fitted(games: Sequence[Game], last: Mapping[str, float]) -> dict[str, float]:
    """A logistic regression of whether a game reached a goal, on the goal and the features.

    The odds of reaching `goal` are (fair figure / goal) to the power of its action's steepness.
    """
    described = [features(plan_of(game.battle)) for game in games]
    names = sorted({name for each in described for name in each})
    table = np.array([[each.get(name, 0) for name in names] for each in described], dtype=float)
    start = np.array([last.get(name, 0) for name in names], dtype=float)
    is_action = np.array([name.startswith("action") for name in names])
    rows = np.repeat(table, len(LEVELS), axis=0)  # One for each game and level.
    actions = rows[:, is_action]
    start = np.append(start, [USUAL_STEEPNESS] * is_action.sum())
    pull = np.diag([*np.where(is_action, PULL / 10, PULL), *[PULL / 50] * is_action.sum()])
    # A game that ended on reaching its goal says nothing of any higher one.
    ceiling, reached = np.array([[g.goal] for g in games]), np.array([[g.reached] for g in games])
    found = start
    for _ in range(ROUNDS):
        fair, steepness = table @ found[: len(names)], actions @ found[len(names) :]
        goals = np.clip(np.round(np.exp(fair)[:, None] * LEVELS), 1, ceiling)
        margins = (fair[:, None] - np.log(goals)).ravel()
        chances = 1 / (1 + np.exp(-steepness * margins))
        slopes = np.hstack([steepness[:, None] * rows, margins[:, None] * actions])
        errors = (reached >= goals).ravel() - chances
        gradient = slopes.T @ errors / len(LEVELS) - pull @ (found - start)
        curvature = (slopes.T * (chances * (1 - chances))) @ slopes / len(LEVELS) + pull
        found = found + np.linalg.solve(curvature, gradient) / 2  # Half a step of Newton's method.
    return {name: round(float(found[n]), 2) for n, name in enumerate(names)}


def fit(args: argparse.Namespace) -> None:
    """Prints the table for assets/quick-battles/fairness.toml."""
    kept = args.games.read_text().splitlines() if args.games.exists() else []
    games = [Game(*json.loads(line)) for line in kept]
    seeds = range(FIRST_FITTED + len(games), FIRST_FITTED + args.battles)
    with args.games.open("a", buffering=1) as file:
        for game in played([fixture(seed, share=RAISED) for seed in seeds], args.workers):
            games.append(game)
            print(json.dumps(game), file=file)
    print("[weights]")
    for name, weight in fitted(games, lore().weights).items():
        print(f'"{name}" = {weight}')


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def check(args: argparse.Namespace) -> None:
    seeds = range(args.first, args.first + args.battles)
    groups: dict[tuple[int, str], list[Game]] = {}
    for game in played([fixture(seed) for seed in seeds], args.workers):
        plan = plan_of(game.battle)
        for group in enumerate(("All", plan.size, plan.light, plan.theatre, plan.action)):
            groups.setdefault(group, []).append(game)
    row("Battles", "Submarine wins", "Escort wins", "Draws", "Seconds a game")
    row(*["---"] * 5)
    for (_order, name), games in sorted(groups.items()):
        wins = (sum(game.winner == side for game in games) for side in (*SIDES, "draw"))
        row(name, *wins, f"{fmean(game.seconds for game in games):.1f}")
    shares = []
    for seed in range(args.first, args.first + args.sample):
        again = played([fixture(seed, 1 + game) for game in range(args.each)], args.workers)
        shares.append(fmean(game.winner == "submarine" for game in again))
        print(f"Seed {seed}: the submarine side wins {shares[-1]:.0%}.", flush=True)
    even = sum(0.2 <= share <= 0.8 for share in shares)
    print(f"{even} of {len(shares)} lie between 20% and 80%, in {args.each} games each.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=cores())
    commands = parser.add_subparsers(required=True)
    fitting = commands.add_parser("fit", help="print new weights")
    fitting.add_argument("games", type=Path, help="keeps the games, so that a fit can be resumed")
    fitting.add_argument("--battles", type=int, default=2000, help="each is played once")
    fitting.set_defaults(command=fit)
    checking = commands.add_parser("check", help="measure the balance on other seeds")
    checking.add_argument("--first", type=int, default=0, help="the first battle's seed")
    checking.add_argument("--battles", type=int, default=200, help="each is played once")
    checking.add_argument("--sample", type=int, default=20, help="battles to measure singly")
    checking.add_argument("--each", type=int, default=20, help="games of each of those")
    checking.set_defaults(command=check)
    args = parser.parse_args()
    args.command(args)


if __name__ == "__main__":
    main()
