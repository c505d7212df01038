"""A player's preferences, kept in their folder."""

import json
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from engine.storage import folders
from engine.storage.text import stored_in
from engine.storage.writing import any_kind, write_file

Aid = Literal[
    "aiming",
    "tracks",
    "whereabouts",
    "warnings",
    "ranges",
    "odds",
    "suggestions",
    "history",
    "pencil",
]
AIDS: tuple[Aid, ...] = get_args(Aid)
Paper = Literal["log", "card", "chart"]  # What can be docked beside the board.
PAPERS: tuple[Paper, ...] = get_args(Paper)


class Settings(Struct):
    """A player's preferences.

    `scale` is a percentage, or 0 to follow the window. An `animation` of 0 skips all animation.
    `opponent` is the computer player that was last chosen, or empty for a friend.
    """

    language: str = ""
    scale: Literal[0, 100, 125, 150, 175, 200] = 0
    animation: Literal[0, 50, 100, 200, 400] = 100
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    ambience: bool = True
    moments: bool = True
    hex_codes: bool = False
    plot_codes: bool = False  # Whether the panels show the fields for typing the rulebook's codes.
    aids_off: frozenset[Aid] = frozenset()
    docked: frozenset[Paper] = frozenset()
    lessons_done: frozenset[str] = frozenset()
    hints: bool = True
    hints_seen: frozenset[str] = frozenset()
    opponent: str = "cadet"
    turn_folder: str = ""  # Where a friend's file was last chosen.
    full_screen: bool = False
    print_paper: Literal["a4", "letter"] = "a4"

    def aid(self, name: Aid) -> bool:
        return name not in self.aids_off


def _path() -> Path:
    return folders.home() / "settings.json"


def load_settings() -> Settings:
    """Read the settings. A value that cannot be read gets its default, and the rest are kept."""
    sound: dict[str, object] = {}
    for key, value in (stored_in(_path()) or {}).items():
        try:
            msgspec.convert({key: value}, Settings)
        except (msgspec.ValidationError, UnicodeError):
            continue
        sound[key] = value
    return msgspec.convert(sound, Settings)


def save_settings(settings: Settings, before: Settings) -> None:
    """Write only what has changed since `before`.

    The rest of the file may be the work of another running copy, a later version or the player.
    """
    stored = stored_in(_path())
    merged = dict(stored or {})
    defaults = Settings()
    for name, value in asdict(settings).items():
        old = getattr(defaults if stored is None else before, name)
        if value == old:
            continue
        if isinstance(value, frozenset):
            listed = merged.get(name)
            others = [n for n in listed if isinstance(n, str)] if isinstance(listed, list) else []
            merged[name] = sorted((set(others) - (old - value)) | (value - old))
        else:
            merged[name] = value
    data = json.dumps(merged, indent=2, sort_keys=True).encode()
    write_file(_path(), data, kind=any_kind, backup="previous" if stored is None else "none")
