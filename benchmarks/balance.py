"""Plays the computer players against each other.

docs/reference/measurements.md has the figures.

With --players, it compares those players against the same opponents, on the same seeds.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

from benchmarks import matches
from benchmarks.matches import TWO_SIDED, Entrant, Fixture, Umpire, heading, row
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side

PAIRINGS = (
    ("captain", "random"),
    ("random", "random"),
    ("captain", "scripted"),
    ("captain", "lieutenant"),
    ("lieutenant", "cadet"),
)


def balance(umpire: Umpire, fixtures: Iterable[Fixture], games: int) -> None:
    heading("Scenario", "Submarine wins", "Escort wins", "Draws", "95% interval, submarine")
    for fixture in fixtures:
        found = umpire.trial(fixture, dict.fromkeys(SIDES, "captain"), games)
        low, high = found.interval("submarine")
        row(fixture.title, *found.wins.values(), f"{low:.0%} to {high:.0%}")


def strength(
    umpire: Umpire,
    fixtures: Sequence[Fixture],
    pairings: Iterable[tuple[Entrant, Side, Entrant]],
    games: int,
) -> None:
    heading("Player", "As", "Against", *(fixture.title for fixture in fixtures), "All", "Won")
    for player, side, rival in pairings:
        other = other_side(side)
        wins = [umpire.trial(each, {side: player, other: rival}, games).wins for each in fixtures]
        total: Counter[str] = sum(map(Counter, wins), Counter())
        records = (f"{each[side]}–{each[other]}" for each in (*wins, total))
        row(player, side, rival, *records, f"{total[side] / total.total():.1%}")


def tables(args: argparse.Namespace, umpire: Umpire) -> bool:
    fixtures = list(matches.fixtures(args.scenarios or TWO_SIDED, args.variants))
    pairs: Sequence[tuple[Entrant, Entrant]] = PAIRINGS
    if args.players:
        players = [matches.entrant(text) for text in args.players]
        pairs = [(each, rival) for rival in map(matches.entrant, args.against) for each in players]
    else:
        balance(umpire, fixtures, args.games)
        print()
    pairings = [
        (player, side, rival)
        for player, rival in pairs
        for side in args.sides[: 1 if player == rival else 2]
        if matches.plays(player, side) and matches.plays(rival, other_side(side))
    ]
    strength(umpire, fixtures, pairings, args.games)
    return True


def main(arguments: Sequence[str] | None = None) -> int:
    parser = matches.parser_for("balance", __doc__, games=100)
    kinds = "built-in players, players' files or league strategies"
    parser.add_argument("--players", nargs="+", metavar="PLAYER", help=kinds)
    parser.add_argument(
        "--against",
        nargs="+",
        default=["random", "scripted"],
        metavar="PLAYER",
        help="the opponents of --players (default: random scripted)",
    )
    return matches.run(parser, tables, arguments)


if __name__ == "__main__":
    sys.exit(main())
