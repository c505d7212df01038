"""Looking ahead for the convoy: how near each course would let the boats come."""

from functools import cache
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex, progress, sides_between, turned
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS
from engine.games.submarino.model.views import View
from engine.games.submarino.players.captain.chances import thinned
from engine.games.submarino.players.captain.stakes import Stakes, to_edge
from engine.games.submarino.players.captain.track import Track
from engine.games.submarino.rules import sea

MOST_OFF_COURSE = 2  # A convoy with no exit is still going somewhere, so it never turns about.
_HORIZON = 8
_DETOURS = (1, 4)  # For how many turns a convoy with an exit may hold another course.
_SHIPS_AT_RISK = 4  # From one boat.
_GOOD_RANGE = 8  # A boat at this range is half as dangerous as one alongside.
_END_ON = 0.45  # The share of her danger that a boat loses by lying dead astern.
_FADING = 0.88  # What a turn's danger counts for against that of the turn before.
_LATE = 4.0  # The cost of a turn late for the exit, against about 1 for a turn alongside a boat.
_MARGIN = 1.0  # The turns kept in hand, for dodging and for the limit on turning twice (§6.7).


class _Threat(NamedTuple):
    """One place where a boat may be, and the ships that are nearest to it."""

    at: Hex
    weight: float
    pace: float  # The hexes that she can close in a turn.
    ships: list[Hex]


class Route:
    """The convoy's prospects from where its written plots will leave it."""

    def __init__(self, view: View, tracks: list[Track], poses: list[Pose], turn: int) -> None:
        self._view, self._turn = view, turn
        self._bows = [pose.bow for pose in poses]
        self._edge = Stakes(view, "escort").way_out()
        self._threats = [threat for track in tracks for threat in self._threats_of(track)]
        self._togo = max(to_edge(view, self._edge, at) for at in self._bows) if self._edge else 0.0
        self._danger, self._left_to_go = cache(self._danger_at), cache(self._left_from)

    def _threats_of(self, track: Track) -> list[_Threat]:
        """A boat closes fast only on the surface, which she dares only in the dark."""
        card, view = track.card, self._view
        dark = view.figures.hidden_boats and view.terms.light == "night"
        pace = 0.6 * card.max_speed if dark or track.surfaced else card.submerged_speed + 0.2
        places = thinned(track.places, 6 if track.spread > 5 else 1)
        return [
            _Threat(
                pose.bow,
                p * track.sounding.alive,
                pace,
                sorted(self._bows, key=pose.bow.distance)[:_SHIPS_AT_RISK],
            )
            for pose, p in places.items()
        ]

    @property
    def nearest_threat(self) -> float:
        """The least range to which a likely boat can have closed by then."""
        turns = self._turn - self._view.turn
        likely = (threat for threat in self._threats if threat.weight > 0.3)
        return min([99.0, *(t.at.distance(t.ships[0]) - t.pace * turns for t in likely)])

    def _danger_at(self, shift: Hex, heading: int, later: int) -> float:
        """By the range, and by the angle, since a torpedo does best on the beam (§13.4)."""
        danger, turns = 0.0, self._turn - self._view.turn + later
        for at, weight, pace, ships in self._threats:
            boat, each = at.seen_from(shift), 0.0
            for ship in ships:
                distance = boat.distance(ship)
                closed = max(distance - pace * turns, 0.35 * distance) / _GOOD_RANGE
                each += 1 / (1 + closed * closed)
            along = progress(boat.seen_from(ships[0]), heading) / (4 * boat.distance(ships[0]) + 1)
            angle = 1 - (_END_ON if along < 0 else _END_ON / 3) * along * along
            danger += weight * angle * each / len(ships)
        return danger

    def _left_from(self, shift: Hex) -> float:
        if not self._edge:
            return 1.0
        view, bow = self._view, self._bows[0]
        made = to_edge(view, self._edge, bow) - to_edge(view, self._edge, bow.shifted(shift))
        return self._togo - made

    def prospects(self, end: Pose, pace: int, swung: int) -> list[tuple[float, float]]:
        """The danger and the cost in time of each way to go on after a move from the origin."""
        turns = range(-MOST_OFF_COURSE, MOST_OFF_COURSE + 1)
        if not self._edge:
            courses = [turned(end.heading, sides - swung) for sides in turns]
            return [self._sail(end, pace, course, course, 0) for course in courses]
        home = min(EXIT_HEADINGS[self._edge], key=lambda h: sides_between(h, end.heading))
        detours = [(turned(home, sides), hold) for sides in (-1, 1) for hold in _DETOURS]
        return [self._sail(end, pace, c, home, hold) for c, hold in [(home, 0), *detours]]

    def _sail(self, end: Pose, pace: int, course: int, home: int, hold: int) -> tuple[float, float]:
        """Turning a hexside a turn, hold one course for some turns and then steer for home."""
        view, (shift, heading) = self._view, end
        left = view.terms.turns - self._turn
        danger, weight, later = self._danger(shift, heading, 0), 1.0, 0
        while later < min(_HORIZON, left) and self._left_to_go(shift) > 0:
            wanted = course if later < hold else home
            if heading != wanted:
                heading = turned(heading, 1 if (wanted - heading) % 6 <= 3 else -1)
            shift, weight, later = shift.step(heading, pace), weight * _FADING, later + 1
            danger += weight * self._danger(shift, heading, later)
        board = view.terms.board
        ashore = board.walls and any(sea.walled(board, at.shifted(shift)) for at in self._bows)
        if not self._edge:
            return danger, 0.5 * bool(ashore)
        slack = left - later - self._left_to_go(shift) / max(1, pace)
        late = _LATE * max(0.0, -slack) + 1.5 * max(0.0, _MARGIN - slack)
        return danger, late - 0.05 * slack + 0.5 * bool(ashore)
