"""What a diagram shows, by hexes."""

from typing import Literal, NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.vocabulary import Weapon
from ui.games.submarino.board.art import Look

Tint = Literal["plain", "lit", "good", "closed"]


class Counter(NamedTuple):
    look: Look
    pose: Pose


class Zone(NamedTuple):
    """Some tinted hexes. Each bears the `letter`, and any counter of the `weapon`."""

    hexes: tuple[Hex, ...]
    tint: Tint = "lit"
    letter: str = ""
    weapon: Weapon | None = None


class Sight(NamedTuple):
    """A line of sight between two counters."""

    firer: Pose
    target: Pose
    blocked: bool


class Diagram(NamedTuple):
    """A piece of the chart, with its caption.

    `course` holds a ship's pose after each step of a move. A torpedo lies at the end of each of the
    `runs`. The `fields` are zones that run off the diagram's edge. A diagram with a `key` shows
    only those counters, each over its words.
    """

    caption: str
    counters: tuple[Counter, ...]
    course: tuple[Pose, ...] = ()
    zones: tuple[Zone, ...] = ()
    fields: tuple[Zone, ...] = ()
    runs: tuple[tuple[Spot, ...], ...] = ()
    sight: Sight | None = None
    star_shells: tuple[Hex, ...] = ()
    tags: tuple[tuple[Hex, str], ...] = ()
    key: tuple[tuple[Look, str], ...] = ()

    @property
    def hexes(self) -> list[Hex]:
        poses = (*(counter.pose for counter in self.counters), *self.course)
        return [
            *(at for pose in poses for at in pose.hexes),
            *(at for zone in self.zones for at in zone.hexes),
            *(at for run in self.runs for spot in run for at in spot.hexes),
            *(at for at, _text in self.tags),
        ]
