"""The player's best result in each battle, kept in their folder."""

import json
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from engine.core.game import Result, Seat
from engine.storage import folders
from engine.storage.text import stored_in
from engine.storage.writing import any_kind, write_file
from ui.words.players import LEVEL_TITLES

Outcome = Literal["lost", "drawn", "won"]
MOST_MERIT = 3


class Best(Struct, frozen=True):
    """How one person's game ended.

    `against` is the strongest computer player in it, if there was one. `merit` is the game's own
    grade for a win, or 0 if it gives none.
    """

    outcome: Outcome
    seat: Seat
    against: str = ""
    merit: Annotated[int, Meta(ge=0, le=MOST_MERIT)] = 0

    @property
    def rank(self) -> tuple[int, int, int]:
        return get_args(Outcome).index(self.outcome), self.merit, _strength(self.against)


def _strength(player: str) -> int:
    return [*LEVEL_TITLES].index(player) if player in LEVEL_TITLES else -1


def judged(result: Result, seat: Seat, computers: list[str], merit: int) -> Best:
    outcome: Outcome = "won" if seat in result.winners else "lost" if result.winners else "drawn"
    return Best(outcome, seat, max(computers, key=_strength, default=""), merit)


def _path() -> Path:
    return folders.home() / "results.json"


def _entries(stored: dict[str, object] | None, game_id: str) -> dict[str, object]:
    entries = (stored or {}).get(game_id)
    return entries if isinstance(entries, dict) else {}


def _read(entry: object) -> Best | None:
    try:
        return msgspec.convert(entry, Best)
    except (msgspec.ValidationError, UnicodeError):
        return None


def best_results(game_id: str) -> dict[str, Best]:
    """A game's results by the battle's title. One that cannot be read is left out."""
    entries = _entries(stored_in(_path()), game_id)
    return {title: best for title, entry in entries.items() if (best := _read(entry))}


def has_beaten_the_computer() -> bool:
    """Whether the player has won a battle of any game against a computer player."""
    stored = stored_in(_path())
    kept = (_read(entry) for game in stored or {} for entry in _entries(stored, game).values())
    return any(best and best.outcome == "won" and best.against for best in kept)


def record(game_id: str, title: str, result: Best) -> None:
    """Keep a result if it is the best so far, and leave the rest as it is. It raises `BadFile`."""
    stored = stored_in(_path())
    entries = _entries(stored, game_id)
    if (before := _read(entries.get(title))) and before.rank >= result.rank:
        return
    merged = {**(stored or {}), game_id: {**entries, title: msgspec.to_builtins(result)}}
    data = json.dumps(merged, indent=2, sort_keys=True).encode()
    write_file(_path(), data, kind=any_kind, backup="previous" if stored is None else "none")
