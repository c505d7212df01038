"""The set-ups in which a battle is offered, and how hard each one is."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.games.submarino.configuring import EVEN
from engine.games.submarino.model.scenario import Option, Scenario
from engine.games.submarino.model.vocabulary import Side
from engine.storage import folders
from engine.storage.fields import fold
from ui.words.language import N_, _

OWN_SET_UP = -1  # Stands for the scenario without a variant, among the numbers of its variants.
LEVELS = (N_("Easy"), N_("Favourable"), N_("Evenly matched"), N_("Hard"), N_("Very hard"))


class Difficulty(NamedTuple):
    """How many of some measured `games` a side `won`, and how many were `drawn`."""

    won: int
    drawn: int
    games: int

    @property
    def level(self) -> int:
        """From 1, the easiest, to 5. A draw counts as half a win."""
        fifths = len(LEVELS) * (2 * self.won + self.drawn) // (2 * self.games)
        return max(1, len(LEVELS) - fifths)

    @property
    def name(self) -> str:
        return _(LEVELS[self.level - 1])


def is_even(option: Option) -> bool:
    return fold(option.id) == EVEN


def offers(path: Path, found: Scenario) -> dict[int, Option]:
    """The set-ups to choose from, the even one first. No battle is offered twice."""
    variants = dict(enumerate(found.options))
    even = {number: option for number, option in variants.items() if is_even(option)}
    printed = folders.is_built_in(path) and path.stem.isdigit()
    own = Option(_("Standard"), wins=found.wins)
    if printed:
        told = _("The original forces and set-up, played on our rebuilt charts.")
        own = replace(own, title=_("As printed"), description=told)
    if any(option.changes_nothing for option in even.values()):
        return {n: replace(o, wins=o.wins or own.wins) for n, o in even.items()} | {
            n: option for n, option in variants.items() if n not in even
        }
    return even | {OWN_SET_UP: own} | variants


def difficulty(found: Scenario, option: Option, side: Side) -> Difficulty | None:
    """How the captain fared with a side in a set-up, if that was measured."""
    if wins := option.wins:
        return Difficulty(getattr(wins, side), wins.draw, wins.games)
    grades = found.terms.grades
    if grades and grades.par and option.changes_nothing:
        return Difficulty(grades.par.won, 0, grades.par.games)
    return None
