"""Plays simple strategies against the captain, and names any that does better than it does.

Each cell is the share of games won, and the games played. A strategy fails the captain if it wins
over 10 points more often on that side. It plays at least 6 games, and stops once its 95% Wilson
interval lies on one side of that bar.
"""

import argparse
import sys
from collections.abc import Sequence
from random import Random

from benchmarks import matches
from benchmarks.matches import Entrant, Fixture, Umpire
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side
from engine.games.submarino.players.simple.strategies import STRATEGIES, Strategy, find_strategy
from engine.host.league import MARGIN, in_doubt, share
from engine.host.trials import Trial


def search(
    umpire: Umpire, fixture: Fixture, rival: Entrant, strategies: Sequence[Strategy], tries: int
) -> Strategy:
    """The best of some strategies for one side, each at so many random settings.

    Each round keeps the best third and doubles the games. None has a seed that the table uses, so
    the winner's luck here does not flatter it there.
    """
    side, random = strategies[0].side, Random(fixture.scenario.terms.title)
    tried = [each.varied(random) for each in strategies for _ in range(tries)]
    merit = dict.fromkeys(tried, (0, 0))
    field, heat = list(merit), 0
    while len(field) > 1:
        heat += 1
        for each in field:
            trial = umpire.trial(fixture, {side: each, other_side(side): rival}, 2**heat, seed=heat)
            lead = sum(game.score[side] - game.score[other_side(side)] for game in trial.outcomes)
            merit[each] = merit[each][0] + trial.wins[side], merit[each][1] + lead
        field = sorted(field, key=merit.__getitem__, reverse=True)[: (len(field) + 2) // 3]
    return field[0]


def challenge(
    umpire: Umpire, fixture: Fixture, rival: Entrant, strategy: Strategy, bar: float, games: int
) -> Trial:
    side = strategy.side
    players = {side: strategy, other_side(side): rival}
    return umpire.trial(fixture, players, games, going=lambda trial: in_doubt(trial, side, bar))


def league(args: argparse.Namespace, umpire: Umpire) -> bool:
    strategies = [find_strategy(text) for text in args.strategies]
    fixtures = list(matches.fixtures(args.scenarios or matches.TWO_SIDED, args.variants))
    captain: str = args.captain
    cells: dict[Side, dict[str, dict[str, str]]] = {side: {} for side in args.sides}
    tricks = []

    def enter(fixture: Fixture, side: Side, player: Entrant, trial: Trial) -> str:
        cell = f"{share(trial, side):.0f}% of {len(trial.outcomes)}"
        cells[side].setdefault(str(player), {})[fixture.title] = cell
        print(f"{fixture.title}, {side}, {player}: {cell}", file=sys.stderr)
        return cell

    for fixture in fixtures:
        own = umpire.trial(fixture, dict.fromkeys(SIDES, captain), args.games)
        for side in cells:
            par, bar = enter(fixture, side, captain, own), share(own, side) + MARGIN
            field = [each for each in strategies if each.side == side]
            if field and args.search and bar < 100:
                field.append(search(umpire, fixture, captain, field, args.search))
            for each in dict.fromkeys(field):
                trial = challenge(umpire, fixture, captain, each, bar, args.games)
                cell = enter(fixture, side, each, trial)
                if share(trial, side) > bar:
                    tricks.append(f"- {fixture.title}, {side}: {each} wins {cell}, against {par}.")

    titles = [fixture.title for fixture in fixtures]
    matches.heading("Side", "Player", *titles)
    for side, rows in cells.items():
        for player, found in rows.items():
            matches.row(side, player, *(found.get(title, "") for title in titles))
    which = "These do" if tricks else "No strategy does"
    print(f"\n{which} more than {MARGIN} points better than {captain}.", *tricks, sep="\n")
    return not tricks


def main(arguments: Sequence[str] | None = None) -> int:
    parser = matches.parser_for("league", __doc__, games=200)
    parser.add_argument(
        "--strategies",
        nargs="+",
        default=list(STRATEGIES),
        metavar="STRATEGY",
        help=f"{', '.join(STRATEGIES)}; or with settings, as in run-deep:depth=300,speed=3",
    )
    parser.add_argument(
        "--search",
        type=matches.positive,
        metavar="TRIES",
        help="try so many settings of each strategy, and add each side's best to the table",
    )
    parser.add_argument("--captain", default="captain", help="another level, or a player's file")
    return matches.run(parser, league, arguments)


if __name__ == "__main__":
    sys.exit(main())
