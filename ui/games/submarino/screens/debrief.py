"""The debrief: a finished game replayed from its record, with everything revealed."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from engine.games.submarino.aids.blows import blows_in
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.battle import TurnBegan
from engine.games.submarino.model.events.damage import Sunk
from engine.games.submarino.model.vocabulary import SIDES, VIEWERS
from engine.games.submarino.players.review import TurningPoint
from engine.storage.faults import BadFile
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.board.tracks import (
    TRACK_KEY,
    draw_key,
    draw_tracks,
    export_tracks,
    track_hexes,
)
from ui.games.submarino.hearing import cue_of
from ui.games.submarino.screens import timeline
from ui.games.submarino.screens.action_report import ActionReport, learnt_late
from ui.games.submarino.screens.depth_profile import DepthProfile
from ui.games.submarino.screens.hindsight import Loss, as_it_happened, losses_in, with_wrecks
from ui.games.submarino.screens.log import event_lines
from ui.games.submarino.screens.turning_points import TurningPoints
from ui.games.submarino.seat import Seat
from ui.games.submarino.sheets.dialog import SheetsDialog
from ui.games.submarino.words.events import routine, secret_roll
from ui.games.submarino.words.hints import hex_hint
from ui.games.submarino.words.names import capitalised, term
from ui.kit import art, paperwork, theme, woodwork
from ui.kit.column import Column, measured
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.kit.paper import on_paper
from ui.shell.screen import Dialog, Message, Screen, Shell
from ui.words.language import _, pgettext

_STRIP = 46
_PANEL = 360
_ROOMY = 540  # A window as tall as this has room for the timeline.


class Debrief(Screen):
    """Replays a finished game. `turn` is the next to play; one past the last shows the end."""

    def __init__(self, app: Shell, referee: Seat, back: Screen, players: Sequence[str]) -> None:
        super().__init__(app)
        self._referee, self._back = referee, back
        self.seat = referee
        self.losses = losses_in(referee.events())
        self._truth = self._story = as_it_happened(referee.events())
        self.view = self._outcome = with_wrecks(referee.view(), self.losses)
        self._first = self.view.terms.first_turn
        self._end = self._first + sum(isinstance(event, TurnBegan) for event in self._truth)
        self.turn = self._end
        self.playback: Playback | None = None
        self._tracks, self._tab = True, "report"
        self._last = self._end  # The replay stops as this turn comes up.
        blows = blows_in(referee.events())
        self._report = ActionReport(self._outcome, self._truth, self.losses, blows)
        sides = players or [side for side in SIDES if side != self.view.terms.solo]
        self.turning_points = TurningPoints(referee, sides)
        turns = range(self._first, self._end)
        self._timeline = timeline.Timeline(self._outcome, self._truth, self.losses, turns)
        self.board = BoardView(scene_of(self.view), app.settings)
        self.board.frame(track_hexes(self._truth))
        self.go(self._end)

    def go(self, turn: int) -> None:
        self.turn, self.playback = max(self._first, min(self._end, turn)), None
        view = self.seat.view() if self.turn == self._end else self.seat.view_at(self.turn)
        self.view = with_wrecks(view, self.losses)
        self.board.scene = scene_of(self.view)
        self.board.scene.meet(self.seat.view())
        self._past = [e for e in self._story if e.turn < self.turn or e.phase == "set-up"]

    def _events_of(self, turn: int) -> list[Event]:
        return [event for event in self._story if event.turn == turn and event.phase != "set-up"]

    def _see_as(self, viewer: str) -> None:
        self.seat = self._referee.seen_by(viewer)
        self._story = as_it_happened(self.seat.events())
        self.go(self.turn)

    def _scrub(self, share: float) -> None:
        self._leave_the_summary()
        self.go(self._first + round(share * (self._end - self._first)))

    def _show_loss(self, loss: Loss) -> None:
        self.go(loss.turn + 1)
        self.board.frame(loss.pose.hexes)

    def _leave_the_summary(self) -> None:
        if self._tab == "report":
            self._tab = "replay"

    def _show_decision(self, point: TurningPoint) -> None:
        """Play the turn in which an order was carried out, as its side saw it."""
        deed = point.deed
        self.turn, self._last = deed.turn, deed.turn + 1
        self._see_as(point.view.viewer)
        named = {deed.ship, *(each.ship for each in point.consequences)}
        pieces = [piece for name, piece in self.board.scene.pieces.items() if name in named]
        hexes = [at for piece in pieces for at in piece.pose.hexes]
        for event in self._events_of(deed.turn):
            hexes += [pose.bow for pose in event.path if event.ship in named]
        self.board.frame(hexes or self.board.scene.hexes())
        self._play_turn()

    def _play(self) -> None:
        playing, self._last = self.playback is not None, self._end
        self._leave_the_summary()
        self.go(self._first if self.turn == self._end else self.turn)
        if not playing:
            self._play_turn()

    def _play_turn(self) -> None:
        if self.turn < min(self._last, self._end):
            self.playback = Playback(
                self.board.scene,
                self._events_of(self.turn),
                lambda event: self.app.sounds.play(*cue_of(event, self.board.scene)),
            )

    def tick(self, seconds: float) -> bool:
        changed = self.board.tick(seconds) | self.turning_points.tick()
        if not self.playback:
            return changed
        self.playback.advance(seconds * (self.app.settings.animation or 400) / 100)
        if not self.playback.current:
            self.go(self.turn + 1)
            self._play_turn()
        return True

    def _toggle_tracks(self) -> None:
        self._tracks = not self._tracks

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _under(self, painter: Painter) -> None:
        if self._tracks:
            draw_tracks(painter, self._past, self.board.scene)
            side = round(22 * painter.scale)
            for ship in self.view.ships.values():
                if ship.status == "sunk":
                    painter.stamp(art.picture("sheets/burst-hurt", (side, side)), ship.pose.bow)

    def draw(self, gui: Gui) -> None:
        area = gui.area
        width, roomy = min(_PANEL, area.width * 9 // 20), area.height >= _ROOMY
        foot = _STRIP + timeline.HEIGHT * roomy
        rect = Rect(0, 0, area.width - width, area.height - foot)
        self.board.draw(gui, rect, self._under, self.playback.draw if self.playback else None)
        self.board.controls(gui, rect)
        if self._tracks and roomy:
            draw_key(gui, (rect.right - 8, rect.bottom - 8))
        self._strip(gui, Rect(0, rect.bottom, rect.width, foot), roomy)
        self._side(gui, Rect(rect.right, 0, width, area.height), roomy)
        gui.shortcut(pygame.K_ESCAPE, partial(self.app.show, self._back))
        if self.board.pointed and not self.playback and gui.hovering("board"):
            gui.tip = hex_hint(self.view, self.board.pointed)

    def _strip(self, gui: Gui, rect: Rect, roomy: bool) -> None:
        woodwork.plank(gui, rect, "top")
        play = Button(
            "play",
            _("Pause") if self.playback else pgettext("recording", "Play"),
            self._play,
            primary=True,
            icon="pause" if self.playback else "play",
        )
        place = Rect(10, rect.bottom - 40, 128, 32)
        gui.button(place, play)
        rail = Rect(place.right + 6, place.top, rect.width - place.right - 16, 32)
        if roomy:
            played = self.turn if self.playback else self.turn - 1
            self._timeline.draw(
                gui, Rect(rail.left + 8, rect.top + 8, rail.width - 16, timeline.HEIGHT), played
            )
            gui.paragraph(self._moment(), Rect(12, rect.top + 10, 134, 0), theme.COMMAND)
        span = max(1, self._end - self._first)
        gui.slider("time", rail, (self.turn - self._first) / span, self._scrub, 1 / span)

    def _moment(self) -> str:
        if self.playback:
            return _("Turn {turn}").format(turn=self.turn)
        if self.turn in (self._first, self._end):
            return _("The end") if self.turn == self._end else _("The start")
        return _("After turn {turn}").format(turn=self.turn - 1)

    def _side(self, gui: Gui, rect: Rect, roomy: bool) -> None:
        gui.steel(rect)
        gui.box(Rect(rect.topleft, (1, rect.height)), theme.LINE)
        tabs = Column(gui, Rect(rect.left + 12, 10, rect.width - 24, 0))
        labels = {"report": _("Summary"), "decisions": _("Decisions"), "replay": _("Turn by turn")}
        tabs.tabs(
            *(Button(k, v, partial(self._open_tab, k), k == self._tab) for k, v in labels.items())
        )
        tools = partial(self._tools, roomy)
        foot = rect.bottom - measured(gui, tabs.width, tools) - 4
        page = Rect(tabs.rect.left, tabs.rect.bottom - 6, tabs.width, foot - tabs.rect.bottom - 4)
        if self._tab == "replay":
            above = Column(gui, page.copy())
            self._viewpoint(above)
            page = Rect(above.rect.bottomleft, (page.width, page.height - above.rect.height))
        with on_paper(gui, f"debrief {self._tab}", page) as flow:
            column = Column(gui, flow.take(0))
            if self._tab == "report":
                self._report.draw(gui, flow, self._show_loss)
            elif self._tab == "replay":
                self._replay(column)
            else:
                self.turning_points.draw(column, self._show_decision)
            flow.gap(column.rect.height)
        tools(Column(gui, Rect(page.left, foot, page.width, 0)))

    def _tools(self, roomy: bool, column: Column) -> None:
        app, referee = self.app, self._referee
        tools: list[tuple[str, str, str, Action]] = [
            ("sheets", "log", _("Log sheets"), lambda: app.open(SheetsDialog(app, [referee]))),
            (
                "profile",
                "depth",
                _("Depth profile"),
                lambda: app.open(DepthProfile(app, self._outcome, self._truth)),
            ),
            ("rolls", "hidden", _("Secret rolls"), lambda: app.open(SecretRolls(app, referee))),
            ("export", "folder", _("Export the chart"), self._export),
        ]
        buttons = [
            Button(key, label * roomy, action, tip=label * (not roomy), icon=icon)
            for key, icon, label, action in tools
        ]
        column.buttons(*buttons)
        back = partial(app.show, self._back)
        column.buttons(Button("back", _("Back to the result"), back, tip="Esc", icon="back"))

    def _viewpoint(self, column: Column) -> None:
        column.heading(_("As seen by"))
        viewers = {str(viewer): capitalised(term(viewer)) for viewer in VIEWERS[:3]}
        column.choice("viewer", viewers, self.seat.viewer, self._see_as)
        column.check(
            "tracks", _("Tracks and torpedo runs"), self._tracks, self._toggle_tracks, _(TRACK_KEY)
        )

    def _replay(self, column: Column) -> None:
        shown = self.turn if self.playback else self.turn - 1
        if shown < self._first:
            paperwork.heading(column, _("The start"))
            return
        paperwork.heading(column, _("Turn {turn}").format(turn=shown))
        late = {loss.ship: loss for loss in self.losses if loss.turn != shown == loss.known}
        events = [
            event
            for event in (self.playback.told if self.playback else self._events_of(shown))
            if not (routine(event) or isinstance(event, TurnBegan))
            and not (isinstance(event, Sunk) and event.ship in late)
        ]
        event_lines(self.app, column, events, self.view.charts, on_paper=True)
        for loss in late.values():
            column.note(learnt_late(loss), paperwork.RED)

    def _export(self) -> None:
        try:
            path = export_tracks(with_wrecks(self.seat.view(), self.losses), self._story)
        except BadFile as error:
            self.app.complain(_("Not saved"), error)
        else:
            self.app.open(
                Message(self.app, _("Saved"), _("The track chart is in {file}").format(file=path))
            )


class SecretRolls(Dialog):
    """Lists every roll that one side did not see, so that it can be checked (§16.3.7)."""

    width = 720

    def __init__(self, app: Shell, referee: Seat) -> None:
        super().__init__(app)
        self.title = _("Secret rolls")
        self._charts = referee.view().charts
        self.rolls = [event for event in referee.events() if secret_roll(event)]

    def contents(self, column: Column) -> None:
        if not self.rolls:
            column.text(_("No die was rolled in secret in this game."))
        for turn in dict.fromkeys(event.turn for event in self.rolls):
            column.heading(_("Turn {turn}").format(turn=turn))
            event_lines(self.app, column, [e for e in self.rolls if e.turn == turn], self._charts)
