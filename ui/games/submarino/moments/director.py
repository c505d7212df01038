"""Runs the cut-ins in step with a playback, and keeps the camera on the action."""

import math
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
from ui.games.submarino.moments.cards import card_of
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import Moment
from ui.games.submarino.moments.setting import Setting
from ui.games.submarino.moments.suspense import damage_before
from ui.games.submarino.moments.takes import cuts_of, out_of_shot
from ui.kit import woodwork
from ui.kit.cut_in import CutIn, berths, draw_cut_in, presence, throw_time, verdict_time
from ui.kit.gui import Gui
from ui.words.language import current_language

_MARGIN = 24  # Points at the top of the board, where the chart has its lettered border.
_TO_CUT = glide.SECONDS + 0.05  # The battle waits for so long while the camera moves.


@dataclass
class Showing:
    """A moment's place on the playback's clock."""

    moment: Moment
    start: float
    end: float
    setting: Setting | None = None  # It is taken when the showing begins.
    card: tuple[str, CutIn] | None = None  # With the language that it is in.
    at: Spot | None = None
    low: bool = True  # Whether the card lies at the foot, where it hides least of the board.


class Director:
    """Holds a playback for as long as each moment needs. `hear` takes an event and a cue.

    While a card's dice are thrown its events are held back, so the board, the list of events and
    the sounds all wait for the verdict. The battle also waits for the camera, and spends no
    time on a move or a search that is out of shot.
    """

    def __init__(
        self,
        playback: Playback,
        moments: Sequence[Moment],
        causes: Causes,
        board: BoardView,
        hear: Callable[[Event, str], object],
        scale: float,
    ) -> None:
        self.playback, self._board, self._hear = playback, board, hear
        self._causes = causes
        self.showings: list[Showing] = []
        events = [event for beat in playback.beats for event in beat.events]
        self._damage = {id(m): damage_before(m, playback.scene, events) for m in moments}
        playback.set_apart([moment.events[0] for moment in moments if moment.rolled])
        spans = [
            range(playback.beat_of(m.events[0]), playback.beat_of(m.events[-1]) + 1)
            for m in moments
        ]
        cards = [*zip(moments, spans, strict=True)]
        self.cuts = cuts_of(playback.scene, playback.beats, cards, causes, board.camera, scale)
        self._cut_times: list[float] = []
        self._filmed = 0  # How many of the cuts have been made.
        self._timed = 0  # How many of the beats have been checked against the camera.
        self._carded = {number for span in spans for number in span}
        camera, last = copy(board.camera), 0
        for moment, span in cards:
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
                break
            self._trim(cut.beat, camera)
            before, time = (camera.centre, camera.half), self.playback.start_of(cut.beat)
            cut.take.aim(camera, scale)
            self._cut_times.append(time)
            if (camera.centre, camera.half) != before:
                self.playback.hold(cut.beat, time + _TO_CUT)
        self._trim(beat, camera)

    def _trim(self, stop: int, camera: Camera) -> None:
        """Pass over the beats before `stop` of which the stand-in camera would show nothing."""
        for number in range(self._timed, stop):
            if number not in self._carded and out_of_shot(self.playback.beats[number], camera):
                self.playback.pass_over(number)
        self._timed = max(self._timed, stop)

    @property
    def beat(self) -> int:
        """The beat to tell of. While the camera moves on, it is the last that was in shot."""
        number = self.playback.number
        coming = self.cuts[self._filmed - 1].beat if self._filmed else 0
        if coming <= number:
            return number
        return next((n for n in range(number, -1, -1) if self.playback.beats[n].seconds), coming)

    def card(self, showing: Showing, charts: Charts) -> CutIn | None:
        """A showing's card, once it has begun."""
        language, scene = current_language(), self.playback.scene
        if showing.setting and not (showing.card and showing.card[0] == language):
            card = card_of(showing.moment, showing.setting, scene, charts, self._causes)
            showing.card = language, card
        return showing.card[1] if showing.card else None

    @property
    def showing(self) -> Showing | None:
        clock = self.playback.clock
        return next((each for each in self.showings if each.start <= clock < each.end), None)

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
        showing.setting = Setting.of(
            moment, self.playback.scene, self._causes, self._damage[id(moment)]
        )
        showing.at = self._place(moment)
        if moment.kind == "goal":
            self._hear(moment.lead, "goal")

    def draw(
        self, gui: Gui, board: Rect, dock: Rect, charts: Charts, skip: Callable[[], object]
    ) -> None:
        """Draw the cut-in in hand over the dock, or at the top if it would hide the action."""
        if not ((showing := self.showing) and (card := self.card(showing, charts))):
            return
        camera, area = (
            self._board.camera,
            board.union(dock.clip(board.left, 0, board.w, dock.bottom)),
        )
        top = min(_MARGIN, area.height // 20)
        room = Rect(area.left + 6, area.top + top, area.width - 12, area.height - top - 6)
        time = self.playback.clock - showing.start
        places = berths(gui, card, room, time)
        if showing.at and not self._board.gliding:
            x, y = camera.pixel(showing.at)
            ship = Rect(0, 0, 5 * camera.half, 5 * camera.half).move_to(center=(x, y))
            if gui.pixels(places[showing.low]).colliderect(ship):
                showing.low = y < gui.pixels(room).centery
        place = places[showing.low]
        # Cards that follow one another come and go as one.
        start, end = self._run_of(showing)
        away = 1 - presence(self.playback.clock - start, end - start)
        slide = round(away * (place.height + top + 6)) * (1 if showing.low else -1)
        if showing.low:  # The card lies on a shelf, so that no tool shows by halves round it.
            shelf = Rect(dock.left, place.top - 6, dock.width, area.bottom - place.top + 6)
            for part in (shelf.clip(board), dock):
                with gui.clip(part):
                    woodwork.plank(gui, shelf.move(0, slide), "top")
                gui.control(f"shelf {part.top}", part, skip, focusable=False)
        with gui.clip(area):
            draw_cut_in(gui, card, room, place.move(0, slide), time, showing.end - showing.start)
            gui.control("moment", place, skip, focusable=False)

    def _run_of(self, showing: Showing) -> tuple[float, float]:
        """The start of a showing and its end, or those of its neighbours if no gap parts them."""
        start, end = showing.start, showing.end
        before = (each.start for each in self.showings if math.isclose(each.end, start))
        after = (each.end for each in self.showings if math.isclose(each.start, end))
        return next(before, start), next(after, end)
