"""The playing screen: the bar, the board and the panel of orders, all from one seat's view."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

import pygame
from pygame import Rect

from engine.core.game import Suggestion
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.files.escort_steps import USUAL_SETTING
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.orders import DecisionKind, Order
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import HITS_PER_POINT
from ui.games.submarino import hearing
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.legend import Entry, Legend
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.hints.card import HintCard
from ui.games.submarino.moments.suspense import hits_on
from ui.games.submarino.panels.air import AirPanel
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.convoy import ConvoyPanel
from ui.games.submarino.panels.deploy import DeployPanel
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.frame import draw_frame
from ui.games.submarino.panels.gauge import idle_gauge
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.panels.prolong import ProlongPanel
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.panels.watch import WaitPanel, WatchPanel
from ui.games.submarino.school.coach import coach_for
from ui.games.submarino.seat import Seat, events_of
from ui.games.submarino.table import bar, goal_card, playout, signal_form
from ui.games.submarino.table.advice import Advice
from ui.games.submarino.table.instruments import Instruments, Key
from ui.games.submarino.table.layout import lay_out
from ui.games.submarino.table.news import News
from ui.games.submarino.table.plotting import Plotting
from ui.games.submarino.words.hints import hex_hint
from ui.kit import theme, woodwork
from ui.kit.column import Column, card
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.shell.screen import Shell
from ui.shell.sitting import Acting, SeatScreen, Sitting
from ui.words.language import Label, _

_SETTLING_SECONDS = 0.4
_NAME_ROOM = 64, 30  # How far a name's tag reaches beside a counter, and above or below it.
PANELS: dict[DecisionKind, type[Panel]] = {
    "deploy": DeployPanel,
    "plot-boats": BoatPanel,
    "plot-convoy": ConvoyPanel,
    "move-escort": EscortPanel,
    "air-attack": AirPanel,
    "set-depths": DepthsPanel,
    "prolong": ProlongPanel,
}


def _has_boats(view: View) -> bool:
    """Whether the viewer commands a boat, and so needs a depth gauge."""
    arriving = any(each.entry.card.role == "submarine" for each in view.arrivals.values())
    own = (ship for ship in view.ships.values() if ship.side == view.viewer)
    return arriving or any(ship.is_boat for ship in own)


class Table(SeatScreen):
    """The screen on which a battle is played.

    While events play out, `view` is the one from before them, so that nothing is spoilt.
    """

    seat: Seat

    def __init__(self, app: Shell, sitting: Sitting, seat: Seat) -> None:
        super().__init__(app, sitting, seat)
        self._author: Acting = seat
        self._revision = seat.revision  # That of the decision which the panel answers.
        self.view = seat.view()
        self.board = BoardView(scene_of(self.view), app.settings)
        self.board.on_click, self.board.on_cancel = self._click, self._cancel
        self._has_boats = _has_boats(self.view)
        self._gauged = ""  # The boat that was last in hand.
        self._hinted: tuple[Hex | None, str] = None, ""  # The hex last pointed at, and its hint.
        self._subject = Rect(0, 0, 0, 0)  # The pixels that the hint must leave in sight.
        self.layout = lay_out(app.gui.area, bar.HEIGHT, self._has_boats)
        self.instruments = Instruments(self)
        self.plotting = Plotting(self)
        self.news = News(seat)
        self._legend = Legend(self._key)
        self.advice: Advice | None = None
        self.charge_setting = USUAL_SETTING
        self._ear = hearing.Ear(self)
        self.set_aside: Panel | None = None  # Half-made plots, while a reinforcement enters.
        self.last_motion = -math.inf
        self.coach = coach_for(sitting.lesson)
        self.hint_card = HintCard(self)
        self.panel: Panel = WaitPanel(self, sitting.waiting_text)

    @property
    def settled(self) -> bool:
        """Whether a moment has passed since a playback, so a press meant for Skip cannot commit."""
        return self.app.gui.controls.clock - self.last_motion > _SETTLING_SECONDS

    @property
    def coached(self) -> bool:
        """Whether a lesson is being taught."""
        return self.coach is not None

    @property
    def standing_orders(self) -> list[str]:
        """The escorts that keep station without being asked."""
        names: list[str] = self.seat.notes.setdefault("standing orders", [])
        return names

    def commit(self, order: Order, more: Callable[[View], Order | None] | None = None) -> None:
        """Give the viewer's order, and any `more` that follow from it."""
        seat, mark = self.seat, playout.Mark.of(self.seat)
        self._author.submit(order, self._revision)
        while more and (further := more(seat.view())):
            self._author.submit(further, self._author.revision)
        self.sitting.let_computers_move(partial(playout.show_what_followed, self, mark))

    def take_back(self) -> None:
        if self.seat.may_undo():
            self.seat.undo()
            self.ask()

    def suggest(self) -> None:
        panel, asked_for = self.panel, self.panel.ship_in_hand()

        def adopt(suggestion: Suggestion) -> None:
            if self.panel is panel and panel.ship_in_hand() == asked_for:
                panel.adopt(suggestion.order)
                panel.illustrate(suggestion.reasons)
                name = asked_for.name if asked_for else ""
                self.advice = Advice.on(self.panel, suggestion.reasons, name)
                self.app.gui.scrolls.pop("orders", None)

        if panel.takes_orders and (side := self.view.waiting_for):
            self.sitting.suggest(side, adopt)

    def await_computers(self) -> None:
        if self.sitting.humans:
            super().await_computers()
        else:
            playout.watch_computers(self)

    def sit_together(self) -> "Table":
        """Show a new table with the public view."""
        public = self.sitting.sit_together()
        assert isinstance(public, Table)
        return public

    def refresh(self) -> None:
        self._show(self.seat.view())
        self._has_boats = _has_boats(self.view)
        self.news.bring_up_to(self.view)
        self.plotting.bring_up_to(self.view)

    def ask(self) -> None:
        self.refresh()
        if decision := self.view.decision:
            if self.seat.viewer == "public":
                self._author = self.sitting.in_the_open(decision.side)
            self._revision = self._author.revision
            self.use(PANELS[decision.kind](self))

    def wait(self) -> None:
        self.use(WaitPanel(self, self.sitting.waiting_text))

    def use(self, panel: Panel) -> None:
        self.panel = panel
        self.plotting.stand_down()
        self.app.gui.controls.focus = ""
        self.app.gui.scrolls.pop("orders", None)
        panel.frame()

    def _show(self, view: View) -> None:
        self.view, self.board.scene = view, scene_of(view)
        self.board.scene.trace(
            e for e in self.seat.events() if view.turn - 1 <= e.turn <= view.turn
        )

    def play(
        self,
        start: View,
        events: list[Event],
        then: Action,
        gate: bool = False,
        onward: Label | None = None,
    ) -> None:
        """Play events out from a view. With `onward`, wait at the end on a button so labelled."""
        self.view, self.board.scene = start, scene_of(start)
        self.board.scene.meet(self.seat.view())
        self.use(watching := WatchPanel(self, events, then, gate, onward))
        watching.tick(0)

    def set_board(self, turn: int, before: list[Event]) -> None:
        """Lay the board out as it was after a turn's first events."""
        self.view = self.seat.view_at(turn)
        scene = self.board.scene = scene_of(self.view)
        scene.meet(self.seat.view())
        Playback(scene, before, self.hear).skip()
        for name, ship in self.view.ships.items():
            if piece := scene.pieces.get(name):
                hits = ship.hits + hits_on(name, before)
                piece.damage = min(1, hits / (HITS_PER_POINT * ship.card.strength))

    @property
    def last_turn(self) -> int | None:
        done = self.seat.view().turns_done
        return done if done >= self.view.terms.first_turn else None

    def replay(self) -> None:
        """Watch again from the start of the last turn, and come back to the orders in hand."""
        turn, panel = self.last_turn, self.panel
        if turn is None or not panel.at_leisure:
            return

        def back() -> None:
            self.refresh()
            self.use(panel)

        events = [*events_of(self.seat, turn), *events_of(self.seat, turn + 1)]
        self.play(self.seat.view_at(turn), events, back, onward=lambda: _("Back to your orders"))

    def hear(self, event: Event, name: str = "") -> None:
        """Play an event's own sound, or a named one that goes with it, such as its dice."""
        self._ear.hear(event, name)

    def ambience(self) -> Mapping[str, float]:
        return self._ear.ambience()

    def tick(self, seconds: float) -> bool:
        playing = self.panel.tick(seconds)
        self.only_board_moves = not playing
        return self.board.tick(seconds) or playing

    def _click(self, at: Hex) -> None:
        if not (self.plotting.click(at) or self.instruments.click(at)):
            self.panel.click(at)

    def _cancel(self) -> bool:
        return self.plotting.cancel() or self.instruments.cancel() or self.panel.cancel()

    def _escape(self) -> None:
        if not self._cancel():
            bar.open_menu(self)

    def _typed(self, text: str) -> None:
        """A plot key cuts short a playback that only stands between the player and that plot."""
        if self.board.zoom_key(text) or self.plotting.typed(text):
            return
        if self._is_plot_key(text):
            if isinstance(self.panel, WatchPanel) and self.panel.runs_on:
                self.panel.skip()
            self.last_motion = -math.inf  # The next Enter is meant for the plot, not for Skip.
        self.panel.typed(text)

    def _is_plot_key(self, text: str) -> bool:
        """Whether the viewer has an order to give, and the key would begin its plot."""
        view = self.seat.view()
        return view.decision is not None and PANELS[view.decision.kind].is_plot_key(view, text)

    def draw(self, gui: Gui) -> None:
        plotting = self.plotting
        places = lay_out(gui.area, bar.height(gui, self), self._has_boats, plotting.with_papers)
        self.layout = places = plotting.make_room(gui, places)
        rect = places.board
        pinned = not (plotting.has_the_board or self.coached)
        self.board.callouts = self.news.callouts(self.panel, self.board.scene) if pinned else []
        with plotting.on_board():
            self.board.draw(gui, rect, self._under, self._over, plotting.under)
            control = self.board.controls(gui, rect, self.panel.unplaced())
        if plotting.pencil.in_hand:
            plotting.case.dragging.attach(control, self.board.camera)
        elif isinstance(self.panel, DeployPanel):
            self.panel.dragging.attach(control, self.board.camera)
        gui.controls.on_text = self._typed
        beside = plotting.case.draw if plotting.pencil.in_hand else self._draw_panel
        gui.keeping("panel", partial(beside, gui, places.panel))
        if places.rail:
            gui.keeping("rail", partial(self._draw_rail, gui, places.rail))
        gui.keeping("dock", partial(self._draw_dock, gui, places.dock))
        self._draw_trouble(gui, rect)
        gui.shortcut(pygame.K_z, self.panel.undo, ctrl=True)
        plotting.draw(gui, places)
        if not places.roomy:
            gui.keeping("instruments", partial(self._draw_buttons, gui, rect), floating=True)
        if places.roomy and not plotting.has_the_board:
            self._legend.draw(gui, rect, self.board.camera)
        if isinstance(self.panel, WatchPanel):
            self.panel.cut_in(gui, rect, places.dock)
        taught = self.coach and self.coach.speaking and places.roomy
        prompt = _("Follow the lesson's card, under the chart.") if taught else self.panel.prompt()
        gui.keeping("bar", partial(bar.draw, gui, self, places.bar, plotting.prompt() or prompt))
        gui.shortcut(pygame.K_ESCAPE, self._escape)
        if self.coach:
            self.coach.draw(gui, self)
        at = self.board.pointed if gui.hovering("board") and not self.panel.in_motion else None
        if not (gui.board_only and self._hinted[0] == at):
            self._hinted = at, self.hint(at) if at else ""
            self._subject = self._with_her_name(gui, at) if at else Rect(0, 0, 0, 0)
        if at:
            gui.tip, gui.tip_subject = self._hinted[1], self._subject
            gui.tip_home = gui.pixels(rect)

    def _with_her_name(self, gui: Gui, at: Hex) -> Rect:
        """The pixels of any ship or contact in a hex, with room all round for her name."""
        view, camera = self.plotting.view_shown, self.board.camera
        poses = [*(ship.pose for ship in view.abreast(at, 1)), *(c.pose for c in view.contacts)]
        if not (hexes := [each for pose in poses if at in pose.hexes for each in pose.hexes]):
            return Rect(0, 0, 0, 0)
        first, *others = camera.places(hexes, 2 * camera.half)
        return first.unionall(others).inflate(*(2 * gui.px(side) for side in _NAME_ROOM))

    def hint(self, at: Hex) -> str:
        orders = "" if self.plotting.has_the_board else self.panel.hint(at)
        lines = hex_hint(self.plotting.view_shown, at), orders, self.plotting.hint(at)
        return "\n".join(filter(None, lines))

    def _under(self, painter: Painter) -> None:
        if self.plotting.in_the_past:
            return
        if not self.panel.in_motion:
            self.instruments.under(painter)
        if not self.plotting.has_the_board:
            self.panel.under(painter)

    def _over(self, painter: Painter) -> None:
        self.plotting.over(painter)
        if self.plotting.has_the_board:
            return
        self.panel.over(painter)
        self.instruments.over(painter)
        if self.coach:
            self.coach.over(painter, self)

    def _draw_buttons(self, gui: Gui, board: Rect) -> None:
        self.instruments.float_over(gui, board, self._tools())

    def _key(self) -> list[Entry]:
        return [*self.panel.legend(), *self.plotting.legend(), *self.instruments.legend()]

    def suspect_water(self) -> list[Hex]:
        hunt = self.plotting.hunt
        return hunt.small_areas() if hunt else []

    def sounding(self, boats: Iterable[str], hexes: Collection[Hex] = ()) -> Sounding:
        return self.plotting.sounding(boats, hexes)

    def _draw_trouble(self, gui: Gui, board: Rect) -> None:
        if trouble := self.sitting.trouble:
            text = _("The game is not being saved: {why}").format(why=trouble.text(_))
            place = Rect(board.left + 26, board.top + 26, min(320, board.width - 34), 0)
            card(gui, "trouble", place, lambda column: column.note(text, theme.DANGER))

    def _draw_rail(self, gui: Gui, rect: Rect) -> None:
        """Draw the panel's depth gauge, or else one that only shows how deep a boat is."""
        woodwork.plank(gui, rect, "left")
        if not self.plotting.pencil.in_hand:
            self.panel.gauges(gui, rect)
        if in_hand := self.panel.ship_in_hand():
            self._gauged = in_hand.name
        boats = [(ship, ship.boat) for ship in self.view.ships.values() if ship.boat]
        if boats and not gui.controls.find("gauge"):
            ship, boat = max(boats, key=lambda b: (b[0].in_play, b[0].name == self._gauged))
            idle_gauge(gui, rect, ship, boat.depth, boat.launch_depth)

    def _tools(self) -> list[tuple[Key, Button]]:
        return self.instruments.buttons(self.plotting.has_the_board) + self.plotting.buttons()

    def _draw_dock(self, gui: Gui, rect: Rect) -> None:
        """Draw the goal, the report and the tools. A lesson's prompt takes the report's place."""
        woodwork.plank(gui, rect, "top")
        gui.cover("dock", rect)
        report, position = self.news.report(self.panel), self.news.position(self.panel, self.view)
        if not self.layout.roomy:
            line = Rect(rect.left + 4, rect.top + 3, rect.width - 8, 17)
            goal_card.draw_line(gui, line, position)
            slip = Rect(line.bottomleft, (line.width, rect.height - 22))
            signal_form.draw_slip(gui, self.app, slip, report, self.view)
            return
        goal = Rect(
            rect.left + 6, rect.top + 7, min(420, rect.width * 3 // 10 - 6), rect.height - 12
        )
        goal_card.draw(gui, goal, position)
        form = Rect(goal.right + 6, goal.top, rect.right - goal.right - 10, goal.height)
        form.width -= self.instruments.rack(gui, form, self._tools()) + 6
        if self.coach and self.coach.in_dock(gui, self, form, report):
            return
        signal_form.draw(gui, self.app, form, report, self.view, self.board)

    def _draw_panel(self, gui: Gui, rect: Rect) -> None:
        def lesson(column: Column) -> None:
            if self.coach:
                self.coach.in_panel(column, self)

        def advice(column: Column) -> None:
            if self.advice:
                self.advice.draw(column, self.panel)

        gui.asked_for = self.coach.asks_for if self.coach else None
        draw_frame(gui, rect, self.panel, lesson, advice, self.hint_card)
        gui.asked_for = None
        woodwork.rim(gui, rect)
