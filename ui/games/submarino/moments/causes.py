"""Who is behind an event that does not name her. It is worked out from what the viewer was told."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import sighting
from ui.games.submarino.moments.choosing import RADAR, SONAR
from ui.games.submarino.words.report.falls import markers_of
from ui.games.submarino.words.report.items import Turn


class Finder(NamedTuple):
    ship: str
    means: Literal["sonar", "radar", "star shell", "lookouts"]


class Causes:
    """`events` are those of the turns in hand, and `history` all that the viewer has been told.

    The `view` is from some time in those turns.
    """

    def __init__(self, view: View, events: Sequence[Event], history: Sequence[Event] = ()) -> None:
        self._view, self._events = view, events
        self.side_of = Turn(view, ()).side_of
        launches = (e for e in (*history, *events) if isinstance(e, torpedoes.Launched))
        self._firers = {launch.torpedo: launch.ship for launch in launches}
        self._finders = {
            id(event): self._finder(number, event)
            for number, event in enumerate(events)
            if isinstance(event, searches.Sighted)
        }

    def finder(self, event: Event) -> Finder | None:
        """The ship that made a sighting, if the viewer can tell."""
        return self._finders.get(id(event))

    def agent(self, event: Event) -> str:
        """The ship that fired a torpedo, laid a weapon or found a boat, or nothing if unknown."""
        if isinstance(event, torpedoes.TorpedoEvent):
            return self._firers.get(event.torpedo, "")
        if isinstance(event, attacks.BoatAttacked):
            return next((e.ship for e in self.laid(event.turn) if e.at == event.at), "")
        return finder.ship if (finder := self.finder(event)) else ""

    def laid(self, turn: int) -> list[attacks.WeaponsLaid]:
        """The weapons that were laid in a turn, but for those of a void attack."""
        events = [event for event in self._events if event.turn == turn]
        void = {event.ship for event in events if isinstance(event, attacks.AttackVoid)}
        return [e for e in events if isinstance(e, attacks.WeaponsLaid) and e.ship not in void]

    def markers(self, turn: int, ship: str) -> list[Marker]:
        """The counters that an escort laid in a turn."""
        return markers_of(event for event in self.laid(turn) if event.ship == ship)

    def settings(self, turn: int, ship: str) -> list[int]:
        """The depths to which an escort's charges were set in the end."""
        depths = Counter(marker.depth for marker in self.markers(turn, ship))
        for event in self._events:
            if isinstance(event, attacks.ChargeReset) and (event.turn, event.ship) == (turn, ship):
                depths[event.was or 0] -= 1
                depths[event.depth] += 1
        return sorted(filter(None, +depths))

    def sonar_of(self, ship: str) -> str:
        return self._view.ships[ship].equipment.sonar if ship in self._view.ships else ""

    def _finder(self, number: int, seen: searches.Sighted) -> Finder | None:
        before, pose = self._events[:number], seen.path[-1]
        for event in self._events[max(0, number - 1) : number + 2]:
            if isinstance(event, SONAR | RADAR) and event.found == seen.ship:
                return Finder(event.ship, "sonar" if isinstance(event, SONAR) else "radar")
        for event in reversed(before):
            if isinstance(event, searches.StarShellsOut):
                break
            if isinstance(event, searches.StarShell) and sighting.lit([event.at], pose):
                return Finder(event.ship, "star shell")
        if self._view.terms.light != "night":
            return None  # By day every ship sees a shallow boat (§21.4.1).
        boat = self._view.ships.get(seen.ship)
        sunk = {event.ship for event in before if isinstance(event, damage.Sunk)}
        poses = {
            name: ship.pose
            for name, ship in self._view.ships.items()
            if ship.in_play and not ship.is_boat and name not in sunk
            if ship.side != (boat.side if boat else "submarine")
        }
        later = [(e, 0) for e in reversed(self._events[number:])]
        for event, end in (*later, *((e, -1) for e in before)):
            if isinstance(event, moves.Sailed) and event.ship in poses:
                poses[event.ship] = event.path[end]
        ranges = ((pose.range_from(each.bow), name) for name, each in poses.items())
        hexes, name = min(ranges, default=(0, ""))
        return (
            Finder(name, "lookouts") if name and hexes <= self._view.figures.night_sight else None
        )
