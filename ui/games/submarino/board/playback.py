"""Plays a list of events out on a scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import Gunfire, Shelled, WeaponsBurst
from engine.games.submarino.model.events.battle import Placed
from engine.games.submarino.model.events.moves import Sailed
from engine.games.submarino.model.events.searches import ContactLost, Sighted
from engine.games.submarino.model.events.torpedoes import TorpedoEvent, TorpedoTrack
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.effects import EFFECTS, draw_effects
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Runner, Scene

STEP_SECONDS: dict[type[Event], float] = {Sailed: 0.17, TorpedoTrack: 0.08}
_HASTE = 0.7  # A move's time grows as this power of its length, so a long one is not dull.
_ROUNDING = 1e-9  # A beat must end at its time, or the next cut-in would tell of the old places.
_TO_BURST = 0.5  # As a share of the beat.
_CONVOY_SECONDS = 0.5  # The least time in which the eye takes in a whole convoy's move.


class Beat(NamedTuple):
    """Events that happen together: counters moving side by side, or one effect."""

    events: list[Event]
    seconds: float
    pause: float = 0  # How long the battle stands still afterwards.


def _mover(event: Event) -> str | int:
    return event.ship or (event.torpedo if isinstance(event, TorpedoEvent) else 0)


def beats_of(events: Sequence[Event], apart: Sequence[Event] = ()) -> list[Beat]:
    """Group events into beats. Merchants move together, as do torpedoes; escorts move singly.

    An event that is set `apart` begins a beat, even if there is nothing of it to see.
    """
    leaders = {id(event) for event in apart}
    beats: list[Beat] = []
    for event in events:
        last = beats[-1] if beats else None
        if type(event) in STEP_SECONDS:
            seconds = STEP_SECONDS[type(event)] * (len(event.path) - 1) ** _HASTE
            if event.phase == "convoy" and seconds:
                seconds = max(seconds, _CONVOY_SECONDS)
            first = last.events[0] if last else None
            alike = (
                first
                and (type(first), first.phase) == (type(event), event.phase)
                and event.phase != "escorts"
            )
            if last and alike and all(_mover(e) != _mover(event) for e in last.events):
                beats[-1] = Beat([*last.events, event], max(seconds, last.seconds))
            else:
                beats.append(Beat([event], seconds))
        elif (
            type(event) in EFFECTS or not last or isinstance(event, Placed) or id(event) in leaders
        ):
            beats.append(
                Beat([event], EFFECTS[type(event)].seconds if type(event) in EFFECTS else 0)
            )
        else:
            last.events.append(event)
    return beats


def _glimpses(events: Sequence[Event]) -> set[int]:
    """The `id` of each sighting of a boat that is lost again in the same step of the turn."""
    found: dict[tuple[int, str, str], Event] = {}
    glimpses = set()
    for event in events:
        if isinstance(event, Sighted):
            found[event.turn, event.phase, event.ship] = event
        elif isinstance(event, ContactLost) and (
            sighting := found.get((event.turn, event.phase, event.ship))
        ):
            glimpses.add(id(sighting))
    return glimpses


def _between(path: Sequence[Pose], share: float) -> tuple[Spot, float]:
    position = share * (len(path) - 1)
    step = min(int(position), len(path) - 2)
    (start, end), part = path[step : step + 2], position - step
    turn = (end.heading - start.heading + 3) % 6 - 3
    spot = (
        start.bow.c + (end.bow.c - start.bow.c) * part,
        start.bow.y + (end.bow.y - start.bow.y) * part,
    )
    return spot, 60 * (start.heading + turn * part)


def _run(runner: Runner, event: TorpedoTrack, share: float) -> None:
    """Move a torpedo's counter a `share` of the way along its run, facing its next spot."""
    path = event.spots
    step, part = divmod(share * (len(path) - 1), 1)
    runner.run(path[: int(step) + 2])
    (c1, y1), (c0, y0) = runner.wake.pop(), runner.wake[-1]
    runner.glide = c0 + (c1 - c0) * part, y0 + (y1 - y0) * part


class Playback:
    """Animates events on a scene, beat by beat. `told` holds those shown so far.

    `clock` is the seconds that have been played.
    """

    def __init__(
        self, scene: Scene, events: Sequence[Event], hear: Callable[[Event], object]
    ) -> None:
        self.scene = scene
        self.beats = beats_of(events)
        self.told: list[Event] = []
        self.clock = 0.0
        self._hear = hear
        self._unmarked = _glimpses(events)  # Their marks would lie on empty water.
        self._opening = 0.0  # The pause before the first beat.
        self._starts: list[float] = []  # When each beat so far began.
        self._applied = 0  # How many beats the scene has taken in.
        self._next = 0

    @property
    def seconds(self) -> float:
        return self.start_of(len(self.beats))

    @property
    def current(self) -> Event | None:
        return self.beats[self._next].events[0] if self._next < len(self.beats) else None

    @property
    def number(self) -> int:
        """The number of the beat in hand, or of one past the last."""
        return self._next

    def beat_of(self, event: Event) -> int:
        return next(n for n, beat in enumerate(self.beats) if any(e is event for e in beat.events))

    def start_of(self, number: int) -> float:
        return self._opening + sum(beat.seconds + beat.pause for beat in self.beats[:number])

    def has_shown(self, number: int) -> bool:
        """Whether a beat's result can be seen yet. Shells and charges take a moment to burst."""
        beat = self.beats[number]
        delayed = isinstance(beat.events[0], Gunfire | Shelled | WeaponsBurst)
        return self.clock >= self.start_of(number) + delayed * _TO_BURST * beat.seconds

    def set_apart(self, events: Sequence[Event]) -> None:
        """Have each of some events begin a beat, so that it can be kept waiting."""
        self.beats = beats_of([event for beat in self.beats for event in beat.events], events)

    def pass_over(self, number: int) -> None:
        """Have a beat take no time."""
        self.beats[number] = self.beats[number]._replace(seconds=0)

    def hold(self, number: int, until: float) -> None:
        """Keep a beat from beginning before a time. One past the last stands for the end."""
        short = max(0.0, until - self.start_of(number))
        if number:
            before = self.beats[number - 1]
            self.beats[number - 1] = before._replace(pause=before.pause + short)
        else:
            self._opening += short

    def advance(self, seconds: float, *, silently: bool = False) -> None:
        self.clock += seconds
        while self._next < len(self.beats) and self.clock >= self._opening:
            beat = self.beats[self._next]
            if len(self._starts) == self._next:
                self._starts.append(self.start_of(self._next))
                self.told += beat.events
                if not silently:
                    self._hear(beat.events[0])
            elapsed = self.clock - self._starts[-1]
            if elapsed < beat.seconds - _ROUNDING:
                self._glide(beat, max(0.0, elapsed) / beat.seconds)
                return
            if self._applied == self._next:
                self._applied += 1
                for event in beat.events:
                    self.scene.apply(event)
            if beat.pause and elapsed < beat.seconds + beat.pause:
                return
            self._next += 1

    def skip(self) -> None:
        self.advance(self.seconds + 1, silently=True)

    def _glide(self, beat: Beat, share: float) -> None:
        for event in beat.events:
            if isinstance(event, Sailed) and (piece := self.scene.pieces.get(event.ship)):
                piece.glide = _between(event.path, share * share * (3 - 2 * share))
            elif isinstance(event, TorpedoTrack) and (
                runner := self.scene.runners.get(event.torpedo)
            ):
                _run(runner, event, share)

    def draw(self, painter: Painter) -> None:
        """Draw the effect in hand, over those that linger."""
        if self.current:
            begun = zip(self.beats, self._starts, strict=False)
            ages = ((beat.events[0], self.clock - start) for beat, start in begun)
            draw_effects(painter, self.scene, (a for a in ages if id(a[0]) not in self._unmarked))
