"""Plays whole careers with the captain in command, and prints how each went.

Run it from the checkout: python3 -m benchmarks.careers.
docs/reference/measurements.md has the figures.
"""

from itertools import product

from engine.core.session import Session
from engine.games.career.game import CAREER
from engine.games.career.model import Commission
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.vocabulary import other_side
from engine.host.bots import play_out

LONG_WARS = (("german-boats", 1941), ("british-escorts", 1941))
SHORT_WARS = (
    ("italian-boats", 1940),
    ("american-boats", 1942),
    ("american-escorts", 1943),
    ("japanese-escorts", 1942),
)
CAREERS = (
    *product(LONG_WARS, ("lieutenant", "captain"), range(11, 15)),
    *product(SHORT_WARS, ("lieutenant",), range(11, 13)),
)


def played(navy: str, year: int, enemy: str, seed: int) -> str:
    commission = Commission(navy, year, built_in_charts())
    session = Session.start(CAREER, commission, seed)
    outcome = play_out(session, {commission.side: "captain", other_side(commission.side): enemy})
    record = session.view("public").record
    goals = sum(patrol.outcome == "success" for patrol in record.patrols)
    return (
        f"{navy} {year} against the {enemy}, seed {seed}: {record.ending},"
        f" {len(record.patrols)} patrols, {goals} goals, {record.tons} tons,"
        f" rank {record.rank + 1}, {len(outcome.faults)} faults"
    )


def main() -> None:
    for (navy, year), enemy, seed in CAREERS:
        print(played(navy, year, enemy, seed), flush=True)


if __name__ == "__main__":
    main()
