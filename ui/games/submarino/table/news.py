"""The report, its callouts and the goal's figures, kept in step with a playback."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import WeaponsBurst
from engine.games.submarino.model.events.torpedoes import TorpedoShown, TorpedoTrack
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board.berths import berths
from ui.games.submarino.board.callouts import Callout
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.seat import Seat, events_of
from ui.games.submarino.table.commentary import commentary
from ui.games.submarino.table.progress import part_way
from ui.games.submarino.table.vignette import mark
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.items import Item, Pin, Weight
from ui.games.submarino.words.report.pins import headline_pins
from ui.games.submarino.words.report.report import (
    Report,
    latest_report,
    news_in,
    report_on,
    standing_by,
)
from ui.kit import paperwork, theme
from ui.kit.theme import Colour
from ui.words.language import current_language

# The report reads a miss from these when no hit follows, so they wait for the end of their phase.
_UNDECIDED = TorpedoTrack | WeaponsBurst
_MOST_CALLOUTS = 3
_APART = 6  # In hexes. Of two happenings that are nearer than this, only the weightier is pinned.


def ink_of(item: Item, view: View) -> Colour:
    """Good news for the viewer is green, and bad news is red. A miss of their own is neither."""
    me = own_side(view.viewer)
    failed = item.part == "outcome" and item.favours != me and item.weight < Weight.HIT
    if failed or not (me and item.favours):
        return theme.PRINT
    return paperwork.GREEN if item.favours == me else paperwork.RED


def _place(pin: Pin, scene: Scene) -> Hex | None:
    piece = scene.pieces.get(pin.ship)
    if not piece or piece.status == "exited":
        return pin.at
    afloat = (each for each in scene.pieces.values() if each.status in IN_PLAY)
    berth = berths(afloat, scene.boat_in_hand).get(pin.ship)
    return berth.at if berth else piece.pose.bow


def places_of(item: Item, scene: Scene) -> list[Spot]:
    """Where on the chart a sentence's news is to be seen."""
    pins = item.pins or [Pin("", event.at, event.ship) for event in item.events[-1:]]
    return [at for pin in pins if (at := _place(pin, scene))]


def _is_pinned(item: Item) -> bool:
    missed = any(isinstance(e, WeaponsBurst) for e in item.events) and item.favours != "escort"
    return item.weight >= Weight.CONTACT and not (item.stale or missed)


def callouts_of(report: Report, view: View, scene: Scene) -> list[Callout]:
    """What the card tells, to be pinned on the chart. Of its other news, no miss is pinned."""
    found: list[Callout] = []
    others = (item for item in report.other_news() if _is_pinned(item))
    for item in (report.headline, *others):
        leading = item is report.headline
        for pin in headline_pins(item, view) if leading else item.pins:
            at = _place(pin, scene)
            if at and all(at.distance(other.at) >= _APART for other in found):
                ship = ship_name(pin.ship) if item.weight < Weight.SUNK else ""
                afar = pin.text if ship in pin.text else f"{ship} · {pin.text}"
                found.append(Callout(at, pin.text, mark(item), ink_of(item, view), afar * leading))
    return found[:_MOST_CALLOUTS]


def _busy(panel: Panel) -> bool:
    """Whether the player has turned from the news to making an order."""
    if isinstance(panel, BoatPanel) and panel.name:
        return panel.begun or bool(panel.fire.target) or panel.fire.tube is not None
    return panel.begun or (isinstance(panel, EscortPanel) and bool(panel.arsenal.weapon))


class News:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._write: Callable[[], Report] = standing_by
        self._written: tuple[str, Report] | None = None
        self._watched: tuple[Panel, int, object] | None = None
        self._older: tuple[tuple[Panel, str], list[Item]] | None = None
        self._part_way: View | None = None
        self._pinned: tuple[Report, list[Callout]] | None = None

    def bring_up_to(self, view: View) -> None:
        """Report on all that has led to the viewer's present view."""
        self._use(partial(latest_report, view, self._seat.events()))

    def _use(self, write: Callable[[], Report]) -> None:
        self._write, self._written = write, None

    def position(self, panel: Panel, view: View) -> View:
        """The view by which to measure the goal. In a playback it holds what has been shown."""
        if not isinstance(panel, WatchPanel):
            return view
        self._follow(panel)
        return self._part_way or view

    def report(self, panel: Panel) -> Report:
        if isinstance(panel, WatchPanel):
            self._follow(panel)
        if not self._written or self._written[0] != current_language():
            self._written = current_language(), self._write()
        report = self._written[1]
        if isinstance(panel, WatchPanel) and panel.playing:
            return report._replace(now=commentary(panel.live, report))
        return report

    def callouts(self, panel: Panel, scene: Scene) -> list[Callout]:
        """What is pinned on the chart, until the player begins an order."""
        if not panel.takes_orders or _busy(panel):
            return []
        report = self.report(panel)
        if not self._pinned or self._pinned[0] is not report:
            self._pinned = report, callouts_of(report, panel.view, scene)
        return self._pinned[1]

    def _follow(self, panel: WatchPanel) -> None:
        """Keep up with a playback. A cut-in tells its whole story as soon as its dice land."""
        events, now = panel.events, panel.playback.current
        showing, count = panel.director.showing, len(panel.playback.told)
        story = showing.moment.events if showing and now else ()
        landed = story and any(event is story[0] for event in panel.playback.told)
        stage = now and (now.turn, now.phase)
        if self._watched and self._watched[0] is panel:
            count = max(count, self._watched[1])
            if self._watched[1:] == (count, stage):
                return
        told = (n for n, event in enumerate(events, 1) if landed and any(event is e for e in story))
        count = max([count, *told])
        self._watched = panel, count, stage
        self._part_way = part_way(panel.view, self._seat.view(), events[:count], events[count:])
        if events and not now:  # The turn that has been played out is no longer one of those left.
            done = min(self._seat.view().turns_done, events[-1].turn)
            self._part_way = replace(self._part_way, turns_done=done)
        shown = [
            e for e in events[:count] if (e.turn, e.phase) != stage or not isinstance(e, _UNDECIDED)
        ]
        # The launches and wakes of a phase are one piece of news, though they are shown one by one.
        if any(isinstance(e, TorpedoShown) and (e.turn, e.phase) == stage for e in shown):
            rest = (e for e in events[count:] if (e.turn, e.phase) == stage)
            shown += [e for e in rest if isinstance(e, TorpedoShown)]
        self._use(partial(self._so_far, panel, shown, not now))

    def _so_far(self, panel: WatchPanel, shown: list[Event], whole: bool) -> Report:
        """The report on what a playback has shown. The turn before is worded only once."""
        start, log, key = panel.view, self._seat.events(), (panel, current_language())
        if not self._older or self._older[0] != key:
            self._older = key, news_in(start, events_of(self._seat, start.turn - 1), log)
        before = [event for event in panel.earlier if event.phase != "set-up"]
        told, older = [*before, *shown], self._older[1]
        return report_on(
            start, told, log, whole, since=len(before), older=older, now=self._part_way
        )
