"""Runs the cut-ins in step with a playback, and keeps the camera on the action."""

from bisect import bisect
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass

from pygame import Rect

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event
from ui.games.submarino.board import glide
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.effects import place_of
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.moments.cards import Setting, card_of
from ui.games.submarino.moments.choosing import Moment
from ui.games.submarino.moments.suspense import damage_before
from ui.games.submarino.moments.takes import cuts_of
from ui.kit import theme
from ui.kit.cut_in import berths, draw_cut_in, presence, throw_time, verdict_time
from ui.kit.gui import Gui

_MARGIN = 24  # Points at the top of the board, where the chart has its lettered border.
_TO_CUT = glide.SECONDS + 0.05  # The battle waits for so long while the camera moves.


@dataclass
class Showing:
    """A moment's place on the playback's clock."""

    moment: Moment
    start: float
    end: float
    setting: Setting | None = None  # It is taken when the showing begins.
    at: Spot | None = None
    low: bool = True  # Whether the card lies at the foot, where it hides least of the board.


class Director:
    """Holds a playback for as long as each moment needs. `hear` takes an event and a cue.

    While a card's dice are thrown its events are held back, so the board, the list of events and
    the sounds all wait for the verdict. The battle also waits for the camera.
    """

    def __init__(
        self,
        playback: Playback,
        moments: Sequence[Moment],
        board: BoardView,
        hear: Callable[[Event, str], object],
        scale: float,
    ) -> None:
        self.playback, self._board, self._hear = playback, board, hear
        self.showings: list[Showing] = []
        events = [event for beat in playback.beats for event in beat.events]
        self._damage = {id(m): damage_before(m, playback.scene, events) for m in moments}
        playback.set_apart([moment.events[0] for moment in moments if moment.rolled])
        spans = [
            range(playback.beat_of(m.events[0]), playback.beat_of(m.events[-1]) + 1)
            for m in moments
        ]
        self.cuts = cuts_of(playback.scene, playback.beats, spans, board.camera, scale)
        self._cut_times: list[float] = []
        self._filmed = 0  # How many of the cuts have been made.
        camera, last = copy(board.camera), 0
        for moment, span in zip(moments, spans, strict=True):
            last = max(last, span.stop - 1)
            self._wait_for_cuts(span.start, camera, scale)
            start = max([playback.start_of(span.start), *(s.end for s in self.showings[-1:])])
            self.showings.append(Showing(moment, start, start + moment.seconds))
            if moment.rolled:
                playback.hold(span.start, start + verdict_time(len(moment.rolled)))
            playback.hold(last + 1, self.showings[-1].end)
        self._wait_for_cuts(len(playback.beats), camera, scale)

    def _wait_for_cuts(self, beat: int, camera: Camera, scale: float) -> None:
        """Time the cuts up to a beat. A stand-in `camera` tells which of them need a pause."""
        for cut in self.cuts[len(self._cut_times) :]:
            if cut.beat > beat:
                return
            before, time = (camera.centre, camera.half), self.playback.start_of(cut.beat)
            cut.take.aim(camera, scale)
            self._cut_times.append(time)
            if (camera.centre, camera.half) != before:
                self.playback.hold(cut.beat, time + _TO_CUT)

    @property
    def showing(self) -> Showing | None:
        clock = self.playback.clock
        return next((each for each in self.showings if each.start <= clock < each.end), None)

    def in_shot(self) -> list[Event]:
        """What the screen shows now: a card's events once its dice land, or the take's so far."""
        told = self.playback.told
        if showing := self.showing:
            story = showing.moment.events
            return [*story] if any(event is story[0] for event in told) else []
        first = self.cuts[self._filmed - 1].beat if self._filmed else 0
        return told[sum(len(beat.events) for beat in self.playback.beats[:first]) :]

    def advance(self, seconds: float) -> None:
        playback, before = self.playback, self.playback.clock
        now = before + seconds
        for each in self.showings:
            if not each.setting and each.start <= now < each.end:
                playback.advance(max(0.0, each.start - playback.clock))
                self._begin(each)
        playback.advance(now - playback.clock)
        if showing := self.showing:
            for number, event in enumerate(showing.moment.rolled):
                if before <= showing.start + throw_time(number) < now:
                    self._hear(event, "dice")
        if (due := bisect(self._cut_times, now)) > self._filmed:
            self._filmed = due
            self._board.film(self.cuts[due - 1].take)

    def _place(self, moment: Moment) -> Spot | None:
        scene = self.playback.scene
        charges = (marker.at for marker in scene.bursting() if moment.kind == "pattern")
        return next(charges, None) or place_of(scene, moment.lead)

    def skip(self) -> None:
        """Jump to the end of the cut-in in hand, or else to the next one, or else to the end."""
        clock = self.playback.clock
        stops = (t for each in self.showings for t in (each.start, each.end) if t > clock)
        self.playback.advance(next(stops, self.playback.seconds + 1) - clock + 1e-6, silently=True)
        self.advance(0)

    def _begin(self, showing: Showing) -> None:
        moment = showing.moment
        showing.setting = Setting.of(moment, self.playback.scene, self._damage[id(moment)])
        showing.at = self._place(moment)
        if moment.kind == "goal":
            self._hear(moment.lead, "goal")

    def draw(
        self, gui: Gui, board: Rect, dock: Rect, charts: Charts, skip: Callable[[], object]
    ) -> None:
        """Draw the cut-in in hand over the dock, or at the top if it would hide the action."""
        if not ((showing := self.showing) and showing.setting):
            return
        camera, area = self._board.camera, board.union(dock)
        top = min(_MARGIN, area.height // 20)
        room = Rect(area.left + 8, area.top + top, area.width - 16, area.height - top - 6)
        card = card_of(showing.moment, showing.setting, self.playback.scene, charts)
        time = self.playback.clock - showing.start
        places = berths(gui, card, room, time)
        if showing.at and not self._board.gliding:
            x, y = camera.pixel(showing.at)
            ship = Rect(0, 0, 5 * camera.half, 5 * camera.half).move_to(center=(x, y))
            if gui.pixels(places[showing.low]).colliderect(ship):
                showing.low = y < gui.pixels(room).centery
        place = places[showing.low]
        seconds = showing.end - showing.start
        if showing.low:  # What shows of the dock round the card would only distract.
            gui.box(dock, (*theme.NAVY, round(255 * presence(time, seconds))))
        with gui.clip(area):
            draw_cut_in(gui, card, room, place, time, seconds)
            gui.control("moment", place, skip, focusable=False)
