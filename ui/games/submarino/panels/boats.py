"""The plot of a side's boats (§5.1.1, §5.1.2)."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect

from engine.core.errors import IllegalOrder, Refusal
from engine.games.submarino.aids import aiming
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import parse_plot
from engine.games.submarino.legality import check_order
from engine.games.submarino.model.events.moves import Plotted
from engine.games.submarino.model.orders import BoatPlot, Order, PlotBoats, Reinforce
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_STEP
from engine.games.submarino.players.reasons import Reason, Why
from engine.games.submarino.rules import boats, depth, gunnery, hazards
from engine.games.submarino.rules.launches import parse_launch
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import PLANNED
from ui.games.submarino.panels import dangers
from ui.games.submarino.panels.boat_prompts import boat_buttons, boat_prompt, order_in_brief
from ui.games.submarino.panels.boat_sheet import (
    boat_gauge,
    boat_sheet,
    draw_plots,
    optional_choices,
)
from ui.games.submarino.panels.captaincy import play_out
from ui.games.submarino.panels.crossings import boats_meeting, kept_apart
from ui.games.submarino.panels.deploy import ReinforcePanel
from ui.games.submarino.panels.enemies import nearest_ships
from ui.games.submarino.panels.fire_control import FireControl
from ui.games.submarino.panels.fire_or_dive import barred_depths, offer_to_dive
from ui.games.submarino.panels.guns import gun_choice
from ui.games.submarino.panels.helm import Helm, draw_selection, keep_move_clear
from ui.games.submarino.panels.order_panel import OrderPanel, begins_plot
from ui.games.submarino.panels.periscope import Periscope
from ui.games.submarino.panels.precedence import Precedence
from ui.games.submarino.panels.roster import Berth, has_room, own_force
from ui.games.submarino.panels.running import handled, in_full, within_depths
from ui.games.submarino.panels.solutions import nearest_enemies
from ui.games.submarino.panels.tabs import ship_tabs
from ui.games.submarino.panels.wrecks import (
    SeatedTable,
    cruising,
    only_wrecks,
    run_to_the_end,
    wreck_plot,
    wrecks,
)
from ui.games.submarino.seat import events_of
from ui.games.submarino.words.outlook import left_to_do
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import TIP_DELAY, Button, Gui
from ui.words.language import _

_LAUNCH_LETTERS = "ABCXYZ"


class BoatPanel(OrderPanel[dict[str, BoatPlot]]):
    """`touched` are the boats that have been given orders, and `_seen` those that were in hand."""

    main_entry = "move"

    def __init__(self, table: SeatedTable) -> None:
        view = table.view
        names = view.decision.ships if view.decision else ()
        # Before another person a wreck is plotted like any boat, or the time taken would tell.
        alone = len(table.sitting.humans) == 1 and not table.sitting.elsewhere
        self.wrecks = wrecks(view) if alone else set()
        plots = {n: (wreck_plot if n in self.wrecks else cruising)(view, n) for n in names}
        plots = kept_apart(view, plots)
        super().__init__(table, plots)
        self.touched: set[str] = set()
        self._seen: set[str] = set()
        self.precedence = Precedence(view)
        if isinstance(aside := table.set_aside, BoatPanel) and aside.view.turn == view.turn:
            self.draft, self.touched, self._seen = plots | aside.draft, aside.touched, aside._seen
            self.precedence.take(aside.order())
        self.name = ""
        self._fire_controls: dict[str, FireControl] = {}
        self.idle = bool(self.wrecks) and only_wrecks(view)
        self.won = alone and not table.sitting.lesson and bool(left_to_do(view, view.waiting_for))
        self._run_to_the_end = partial(run_to_the_end if self.idle else play_out, table)
        self.last_plots = {e.ship: e.plot for e in table.seat.events() if isinstance(e, Plotted)}
        self._badges = {name: dangers.badges(view, name) for name in names}
        hurt = dangers.hurt_in(events_of(table.seat, view.turn - 1))
        by_danger = sorted(names, key=lambda n: dangers.safety(view, n, n in hurt))
        if names:
            self._take(min(by_danger, key=lambda n: (n in self.wrecks, n in self._seen)))

    @classmethod
    def is_plot_key(cls, view: View, text: str) -> bool:
        has_boats = bool(view.decision and view.decision.ships)
        return has_boats and (begins_plot(text) or text.upper() in _LAUNCH_LETTERS)

    def _take(self, name: str) -> None:
        self.cancel()
        self.name = name
        self._seen.add(name)
        self.ship, self.boat = boats.own_boat(self.view, name)
        self._helms: dict[tuple[str, bool], Helm] = {}
        enemies = reversed(self.view.enemies_of(self.ship))
        self._enemies = {at: ship.name for ship in enemies for at in ship.pose.hexes}
        self._nearest = nearest_enemies(self.view, self.ship)
        self.periscope = Periscope(self)
        self.fire = self._fire_control(name)

    def _fire_control(self, name: str) -> FireControl:
        if name not in self._fire_controls:
            self._fire_controls[name] = FireControl(
                self, *boats.own_boat(self.view, name), lambda salvo: self.set(launches=salvo)
            )
        return self._fire_controls[name]

    def select(self, name: str) -> None:
        self._take(name)
        self.rejudge()
        self.table.app.gui.controls.focus = ""
        self.frame()

    def next_boat(self) -> None:
        """Select the next boat without orders, or simply the next if all have them."""
        names = [*self.draft]
        after = names[names.index(self.name) + 1 :] + names
        after = [name for name in after if name not in self.wrecks] or after
        self.select(min(after, key=lambda n: (n == self.name, n in self._seen, n in self.touched)))

    @property
    def plot(self) -> BoatPlot:
        return self.draft[self.name]

    @property
    def helm(self) -> Helm:
        key = self.plot.running, self.plot.repair
        if key not in self._helms:
            self._helms[key] = Helm(self.view, handled(self.view, self.plot))
        return self._helms[key]

    def set(self, **changes: Any) -> None:
        self.change(self._with(**changes))

    def _with(self, **changes: Any) -> dict[str, BoatPlot]:
        self.touched.add(self.name)
        plot = replace(self.plot, **changes)
        return {**self.draft, self.name: within_depths(self.view, plot) if plot.running else plot}

    def read(self, key: str, text: str) -> dict[str, BoatPlot]:
        if key == "move":
            return self._with(move=parse_plot(text if text.strip() else "0"))
        typed = [parse_launch(each) for each in re.split("[,;]", text) if each.strip()]
        for index, before in enumerate(self.plot.launches[: len(typed)]):
            if replace(before, tube=None) == typed[index]:
                typed[index] = before  # The text does not say which tube it was given.
        return self._with(launches=tuple(typed))

    def typed(self, text: str) -> None:
        if self.name:
            self.main_entry = "torpedoes" if text.upper() in _LAUNCH_LETTERS else "move"
            super().typed(text)

    def order(self) -> PlotBoats:
        return self.precedence.order(tuple(self.draft.values()))

    def drafted(self) -> list[Order]:
        plots = tuple(plot for name, plot in self.draft.items() if name in self.touched)
        return [replace(self.order(), plots=plots)] if self.begun else []

    def adopt(self, order: Order) -> None:
        if isinstance(order, Reinforce):
            self._reinforce(order.placement.ship).adopt(order)
        elif isinstance(order, PlotBoats):
            self.table.app.gui.controls.focus = ""  # A field would go on showing what was typed.
            self.cancel()
            if order.torpedo_order or order.reveal_order:
                self.precedence.take(order)
            taken = {p.ship: in_full(self.view, p) for p in order.plots if not self.keeps(p.ship)}
            self.touched |= taken.keys()
            self.change(self.draft | taken)
            self.rejudge()

    def illustrate(self, reasons: Sequence[Reason]) -> None:
        for why, name, target, _depth in reasons if self.aid("aiming") else ():
            if why is Why.FIRING and target in self.view.ships and not self.keeps(name):
                self._fire_control(name).fired_at = target
        if self.name and (meeting := self.fire.meeting()):
            quarry = self.view.ships[self.fire.fired_at].pose
            self.table.board.frame([*self.helm.reach(), *quarry.hexes, *meeting.hexes])

    def keeps(self, name: str) -> bool:
        """Whether a suggestion leaves a boat alone, because the player has dealt with her."""
        return name != self.name and (name in self._seen or name in self.wrecks)

    def hazards(self) -> list[Refusal]:
        plots = self.draft.values() if self.aid("warnings") else ()
        found = [
            w
            for p in plots
            for w in hazards.boat_hazards(self.view, p) + aiming.launch_warnings(self.view, p)
        ]
        # A friend's plot is known, so where she lies now is not what counts.
        found = [
            w for w in found if w.kind != "will-collide" or w.values["other"] not in self.draft
        ]
        return boats_meeting(self.view, plots) + found

    def collision(self) -> Refusal | None:
        """A boat moves after the enemy's ships have, so only a friend is sure to be in her way."""
        return self._first_of(("will-meet-friend",))

    def ship_in_hand(self) -> ShipView | None:
        return self.ship if self.name else None

    def prompt(self) -> str:
        return boat_prompt(self)

    @property
    def waiting(self) -> bool:
        """Whether a boat has no orders, and has yet to be looked at."""
        return not self._seen | self.touched | self.wrecks >= self.draft.keys()

    def targets_ahead(self) -> list[Hex]:
        """The nearest enemy ships, and the water that they are steering for."""
        poses = [s.pose for s in self._nearest[:6]] or [c.pose for c in self.view.enemy_contacts()]
        return [pose.bow.step(pose.heading, n) for pose in poses for n in (-1, 3)]

    def frame(self) -> None:
        if self.name:
            self.table.board.home = self.ship.pose.bow
            self.table.board.frame(self.helm.reach(), self.targets_ahead(), close=True)

    def contents(self, column: Column) -> None:
        view = self.view
        if view.entry_marker and view.arrivals:
            column.buttons(
                Button("reinforce", _("Bring in a reinforcement…"), self._reinforce, icon="plus")
            )
        if not self.name:
            return
        done = {name for name in self.touched | self.wrecks if self._is_legal(name)}
        if has_room(self.spare(column.gui), len(self.draft)):
            berths = [
                Berth(view.ships[n], order_in_brief(self, n), n in done, badges=self._badges[n])
                for n in self.draft
            ]
            own_force(column, view, berths, self.name, self.select)
        else:
            ship_tabs(column, self.draft, self.name, self.select, done, badges=self._badges)
        boat_sheet(column, self)
        if self.fire.target:
            return
        if targets := gunnery.targets(view, self.ship):
            title, chosen = _("Deck gun"), self.plot.gun
            gun_choice(column, self, title, self.name, targets, chosen, lambda at: self.set(gun=at))
        optional_choices(column, self)

    def overview(self, column: Column, spare: int) -> None:
        if self.name and not (self.fire.target or self.periscope.raised):
            ships, aims = self._nearest, self._may_aim
            nearest_ships(column, self.view, ships, spare, self.ship, self._pick, aims=aims)

    @property
    def _may_aim(self) -> bool:
        """Whether she has a torpedo left to aim this turn, and the player wants help with it."""
        return self.aid("aiming") and not self.boat.lost and bool(self.fire.free_tubes())

    def _pick(self, enemy: ShipView) -> None:
        """Bring a listed ship into view, and open the shots at her if there can be any."""
        if self._may_aim:
            self._aim_at(enemy.name)
            self.table.board.frame([*self.ship.pose.hexes, *enemy.pose.hexes])
        else:
            self.table.board.look_at([*enemy.pose.hexes])

    def _aim_at(self, enemy: str) -> None:
        self.cancel()
        self.fire.target, self.refused = enemy, None
        self.table.app.gui.scrolls.pop("orders", None)
        if self.table.app.gui.controls.shift:
            self.fire.shoot(enemy)

    def bring_out(self, key: str) -> None:
        if not self.name:
            return
        if key.startswith(("left", "ahead", "right", "back", "repeat", "depth", "take aim")):
            self.fire.target = ""
        self.fire.bring_out(key)

    def _reinforce(self, name: str = "") -> ReinforcePanel:
        self.table.set_aside = self
        self.table.use(panel := ReinforcePanel(self.table, self, name))
        return panel

    def _is_legal(self, name: str) -> bool:
        """Whether a boat's whole plot is legal: her move, her depth and her fire."""
        try:
            if self.judge()[0]:
                check_order(self.view, PlotBoats((self.draft[name],)))
        except IllegalOrder:
            return False
        return not (self._unread and name == self.name)

    def illegal(self, plot: BoatPlot) -> bool:
        """Whether a boat's move is one of the things that make the order illegal."""
        if self.judge()[0] is None:
            return False
        return not Helm(self.view, handled(self.view, plot)).legal(plot.move)

    def dive(self, to: int) -> None:
        try:
            depth.check_depth(self.view, self.ship, self.boat, to)
            if mode := self.plot.running:
                check_order(
                    self.view, PlotBoats((BoatPlot(self.name, self.plot.move, to, running=mode),))
                )
        except IllegalOrder as error:
            self.refuse(error)
            return
        self.cancel()
        if to in barred_depths(self):
            offer_to_dive(self, to)
        else:
            self.set(depth=to)

    def actions(self) -> list[Button]:
        return boat_buttons(self)

    def first_step(self) -> Action | None:
        """A long shot takes a click, so Enter does nothing while it is the one on offer."""
        shot = self.fire.first_shot() if self.name else None
        return (lambda: None) if shot and shot.long else None

    def run(self) -> None:
        if self.table.settled:
            self._run_to_the_end()

    def shortcuts(self, gui: Gui) -> None:
        if self.name:
            now = self.plot.depth or 0
            gui.shortcut(pygame.K_PAGEUP, partial(self.dive, now - DEPTH_STEP))
            gui.shortcut(pygame.K_PAGEDOWN, partial(self.dive, now + DEPTH_STEP))
            gui.shortcut(pygame.K_n, self.next_boat, ctrl=True)
            gui.shortcut(pygame.K_t, self.periscope.shortcut, ctrl=True)
            if last := self.last_plots.get(self.name):
                gui.shortcut(pygame.K_r, partial(self.set, move=last), ctrl=True)

    def gauges(self, gui: Gui, room: Rect) -> None:
        if self.name:
            boat_gauge(gui, room, self)

    def _enemy_at(self, at: Hex | None) -> str:
        """A ship that a click would aim at. A second click steers for her hex instead."""
        if not at or not self.name or self.periscope.raised:
            return ""
        name = self._enemies.get(at, "")
        steering = self.helm.facing or name == self.fire.target or not self.fire.free_tubes()
        return "" if steering and self.helm.plot_to(at, self.plot.move) else name

    def _previewed(self, at: Hex | None) -> str:
        """The ship whose launches show. They are slow to find, so a passing pointer finds none."""
        gui, name = self.table.app.gui, self._enemy_at(at)
        passing = gui.hovering("board") and gui.controls.clock < gui.controls.last_input + TIP_DELAY
        return "" if passing and not self.fire.solutions.knows(name) else name

    def click(self, at: Hex) -> None:
        if not self.name:
            return
        others = [n for n in self.draft if n != self.name and at in self.view.ships[n].pose.hexes]
        armed = self.boat.tubes and not self.boat.lost
        enemy = self._enemy_at(at) if self.aid("aiming") and armed else ""
        if self.fire.tube is not None:
            self.fire.click(at)
        elif sighted := self.periscope.ship_at(at):
            self.periscope.toggle(sighted)
        elif enemy:
            self._aim_at(enemy)
        elif others and not self.helm.plot_to(at, self.plot.move):
            self.select(others[0])
        else:
            self.fire.target, self.periscope.raised = "", False
            try:
                self.set(move=self.helm.click(at, self.plot.move))
            except IllegalOrder as error:
                self.refuse(error)

    def cancel(self) -> bool:
        if not self.name:
            return False
        busy = self.helm.facing or self.fire.tube is not None or bool(self.fire.target)
        busy, self.periscope.raised = busy or self.periscope.raised, False
        self.helm.facing, self.fire.tube, self.fire.target = False, None, ""
        return busy

    def tick(self, seconds: float) -> bool:
        return bool(self.name) and self.fire.ponder()

    def hint(self, at: Hex) -> str:
        return self.fire.hint(at, self._previewed(at)) if self.name else ""

    @property
    def aims_torpedoes(self) -> bool:
        return bool(self.name) and self.fire.aiming

    def legend(self) -> list[Entry]:
        planned = [Entry(PLANNED, _("Planned torpedo"), sign="track")] * self.aims_torpedoes
        return [*planned, self.helm.key()] if self.name and self.fire.tube is None else planned

    def under(self, painter: Painter) -> None:
        if self.name:
            self.table.board.scene.foremost = (*filter(None, [self.fire.target]), self.name)
            if self.fire.tube is None:
                self.helm.under(painter)
            keep_move_clear(painter, self.ship, self.plot.move)
            self.fire.under(painter)
            self.periscope.under(painter)
            draw_selection(painter, self.ship.pose)

    def _draw_plots(self, painter: Painter) -> None:
        others = {n: fire for n, fire in self._fire_controls.items() if n != self.name}
        aimed = [name for name, fire in others.items() if self.aid("tracks") and fire.meeting()]
        draw_plots(painter, self, aimed)
        for fire in others.values():
            fire.mark_meeting(painter)

    def over(self, painter: Painter) -> None:
        pointed = self.table.board.pointed
        self.precedence.over(painter)
        painter.keeping("plots", self._draw_plots)
        if self.name:
            camera = self.table.board.camera
            places = camera.places(self.ship.pose.hexes, 4 * camera.half)
            self.table.app.gui.tip_avoids = places[0].unionall(places)
            self.periscope.over(painter)
            self.fire.over(painter, pointed, self._previewed(pointed))
            pointed = pointed if self.fire.tube is None else None
            self.helm.over(painter, self.plot.move, pointed, illegal=self.illegal(self.plot))
