"""Calibrates Paukenschlag: who wins, what is sunk, and how long a campaign takes.

Run it from the checkout: python3 -m benchmarks.paukenschlag [GAMES].
docs/reference/measurements.md has the figures.
The tables and the players were tuned on seeds 0 to 99, which this does not use.
"""

import sys
import time
from collections.abc import Iterable, Iterator
from statistics import mean

from msgspec.structs import replace

from engine.core.game import AnyGame
from engine.core.session import Session
from engine.games.paukenschlag.files import built_in_charts
from engine.games.paukenschlag.game import PAUKENSCHLAG
from engine.games.paukenschlag.model.contact import MakeUp
from engine.games.paukenschlag.model.plan import SHORT, Plan
from engine.games.paukenschlag.model.vocabulary import SECRET_PLOTTING, SIDES
from engine.games.submarino.game import SUBMARINO
from engine.host.bots import Bots, Outcome, play_out

FIRST_SEED = 1000
CAPTAINS = ("captain", "captain")


def played(game: AnyGame, set_up: object, players: tuple[str, str], games: int) -> list[Outcome]:
    seats = dict[str, str](zip(SIDES, players, strict=True))
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return [play_out(Session.start(game, set_up, seed), seats) for seed in seeds]


def actions(plan: Plan, seeds: Iterable[int]) -> Iterator[MakeUp]:
    """The make-up of every action in some campaigns between captains."""
    for seed in seeds:
        session = Session.start(PAUKENSCHLAG, replace(plan, way="book"), seed)
        bots, last = Bots(session, dict.fromkeys(SIDES, "captain")), None
        while not session.result():
            state = session.match.state
            if state.actions and state.actions[0] is not last:
                yield (last := state.actions[0])
            bots.at(session.pending()[0]).move()


def row(title: str, plan: Plan, players: tuple[str, str], games: int) -> str:
    outcomes = played(PAUKENSCHLAG, plan, players, games)
    won = sum(outcome.winners == ("submarine",) for outcome in outcomes)
    ships, tons, boats = (
        mean(outcome.figures[name] for outcome in outcomes)
        for name in ("ships_sunk", "tons_sunk", "boats_lost")
    )
    faults = sum(len(outcome.faults) for outcome in outcomes)
    cells = [title, *players, f"{won / games:.0%}", f"{ships:.0f}", f"{round(tons, -4):,.0f}"]
    return f"| {' | '.join(cells)} | {boats:.1f} |" + (f" {faults} faults" if faults else "")


def seconds(game: AnyGame, set_up: object, games: int) -> float:
    start = time.process_time()
    played(game, set_up, CAPTAINS, games)
    return (time.process_time() - start) / games


def main(games: int) -> None:
    plan = Plan(built_in_charts())
    others = ("random", "cadet")
    trials = [
        ("Campaign", plan, CAPTAINS),
        *(("Campaign", plan, pair) for x in others for pair in (("captain", x), (x, "captain"))),
        ("Short", replace(plan, scenario=SHORT), CAPTAINS),
        ("Secret plotting", replace(plan, rules=(SECRET_PLOTTING,)), CAPTAINS),
        ("Plan Amerika", replace(plan, variant="amerika"), CAPTAINS),
        ("Plan Valkyrie", replace(plan, variant="valkyrie"), CAPTAINS),
    ]
    print("| Game | German | American | German wins | Ships | Tons | Boats lost |")
    for trial in trials:
        print(row(*trial, games), flush=True)
    battle = seconds(SUBMARINO, SUBMARINO.read(SUBMARINO.built_in()["11"]), 3)
    print(f"A campaign takes {seconds(PAUKENSCHLAG, plan, 10):.2f} s, scenario 11 {battle:.2f} s.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
