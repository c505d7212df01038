"""Measures Silent War against history and against its goals for speed.

Run it from the checkout: python3 -m benchmarks.silent_war [war|quick|scenarios|speed].
docs/reference/measurements.md has the figures.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.registry import Listing, Registry
from engine.core.session import Session
from engine.games.silent_war import files
from engine.games.silent_war.aids import logs
from engine.games.silent_war.game import SILENT_WAR
from engine.games.silent_war.model.calendar import WEEKS_A_MONTH, year_of
from engine.games.silent_war.model.components import SetUp
from engine.games.silent_war.model.events import Fought
from engine.games.silent_war.model.orders import SetStanding
from engine.games.silent_war.model.standing import Doctrine, Interest, Standing
from engine.games.silent_war.model.war import AT_SEA
from engine.games.submarino.game import SUBMARINO
from engine.host.bots import Bots, play_out
from engine.storage.save_format import snapshot_of
from engine.storage.saves import SaveWriter, decode_save, encode_save
from engine.storage.seating import Seating

FIRST_SEED = 9000  # The charts were tuned on seeds below 100.
_GAMES = Registry([Listing(SILENT_WAR.id, "", (), lambda: SILENT_WAR)])
_REPEATS = 5


def _start(scenario: str, seed: int, orders: Standing | None = None) -> Session:
    session = Session.start(SILENT_WAR, SetUp(files.built_in(), scenario), seed)
    if orders:
        session.submit("submarine", SetStanding(orders), session.revision("submarine"))
    return session


def measure(
    scenario: str, player: str, games: int, by_year: bool = False, orders: Standing | None = None
) -> str:
    totals, years, wins = Counter[str](), Counter[int](), 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        session = _start(scenario, seed, orders)
        outcome = play_out(session, {"submarine": player})
        assert not outcome.faults, outcome.faults
        totals.update(outcome.figures)
        wins += "submarine" in outcome.winners
        for event in logs.unfolded(session.events("submarine")) if by_year else ():
            if isinstance(event, Fought):
                years[year_of(event.week)] += event.tons
    means = [f"{name} {total / games:,.1f}" for name, total in totals.items()]
    means += [f"{year} {tons / games:,.0f}" for year, tons in years.items()]
    return f"{scenario}, {player}: wins {wins} of {games}; " + "; ".join(means)


def war() -> None:
    history, years = files.built_in().history, Counter[int]()
    for month, tons in enumerate(history.tons):
        years[year_of(history.first + month * WEEKS_A_MONTH)] += tons
    print(f"history: tons {years.total():,}; boats lost {sum(history.boats_lost)}; {dict(years)}")
    for player in ("captain", "cadet", "random"):
        print(measure("whole-war", player, 30, by_year=True), flush=True)


def quick() -> None:
    print(measure("whole-war", "captain", 30, True, Standing(Doctrine(quick=True))))


def scenarios() -> None:
    for key, scenario in files.built_in().scenarios.items():
        if games := {"patrol": 300, "campaign": 60}.get(scenario.length):
            print(measure(key, "captain", games), flush=True)


def _seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _weekly_costs(seed: int, in_person: tuple[Interest, ...]) -> list[dict[str, float]]:
    """For the first four weeks and the last four: the seconds for each boat at sea."""
    session, writer = _start("whole-war", seed, Standing(in_person=in_person)), SaveWriter()
    bot, found = Bots(session, {"submarine": "captain"}).at("submarine"), []

    def week() -> None:
        turn = session.match.progress().turn
        while session.match.progress().turn == turn and not session.result():
            bot.move()

    while not session.result():
        reached = session.match.progress()
        if WEEKS_A_MONTH < reached.turn <= reached.turns - WEEKS_A_MONTH:
            week()
            continue
        load = partial(decode_save, encode_save(session).decode(), Path("save"), _GAMES)
        costs = {
            "saving": _seconds(partial(encode_save, session), _REPEATS),
            "autosaving": _seconds(
                lambda: writer.encode(snapshot_of(session, Seating())), _REPEATS
            ),
            "loading": _seconds(load, _REPEATS),
            "a week": _seconds(week),
        }
        boats = session.view("submarine").war.boats.values()
        at_sea = sum(boat.status in AT_SEA for boat in boats)
        found.append({name: cost / at_sea for name, cost in costs.items()})
    return found


def speed() -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + 3)
    captains = {"submarine": "captain", "escort": "captain"}
    battles = [Session.start(SUBMARINO, SUBMARINO.usual_set_up(), seed) for seed in seeds]
    battle = statistics.mean(_seconds(partial(play_out, each, captains)) for each in battles)
    wars = [_start("whole-war", seed) for seed in seeds]
    whole = statistics.mean(_seconds(partial(play_out, each, captains)) for each in wars)
    print(f"a war {whole:.2f} s; scenario 11 {battle:.2f} s; ratio {whole / battle:.2f}")
    print("The staff fights every contact:")
    _compare_months([_weekly_costs(seed, ()) for seed in seeds])
    print("The player fights every contact:")
    _compare_months([_weekly_costs(seed, ("C1", "C2", "TF")) for seed in seeds])


def _compare_months(weeks: list[list[dict[str, float]]]) -> None:
    for name in weeks[0][0]:
        first, last = (
            statistics.mean(week[name] for each in weeks for week in each[month])
            for month in (slice(WEEKS_A_MONTH), slice(-WEEKS_A_MONTH, None))
        )
        print(f"{name}: {first * 1e6:.0f} to {last * 1e6:.0f} µs a boat; ratio {last / first:.2f}")


def main() -> None:
    parts = {"war": war, "quick": quick, "scenarios": scenarios, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    for name, part in parts.items():
        if chosen in (None, name):
            part()


if __name__ == "__main__":
    main()
