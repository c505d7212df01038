"""Placing ships: the set-up (§20.2-20.4) and a reinforcement's entry (§26)."""

from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.hexes import Hex, around, heading_toward
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import Deploy, Order, Placement, Reinforce
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.model.views import ContactView, ShipView
from engine.games.submarino.model.vocabulary import DEPTH_STEP, HITS_PER_POINT
from engine.games.submarino.rules import placement, stations
from engine.games.submarino.rules.advanced import aimed_fire
from engine.games.submarino.rules.reinforcements import entry_cost
from ui.games.submarino.board.art import look_of
from ui.games.submarino.board.painter import LIT, Painter
from ui.games.submarino.board.pieces import label_astern
from ui.games.submarino.panels import condition
from ui.games.submarino.panels.dragging import Dragging
from ui.games.submarino.panels.enemies import known_boats, nearest_ships
from ui.games.submarino.panels.gauge import depth_gauge
from ui.games.submarino.panels.helm import ARROW_HEX, draw_selection
from ui.games.submarino.panels.loadout import better_load, loadout
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Panel, Tabletop
from ui.games.submarino.panels.portrait import portrait, sitter
from ui.games.submarino.panels.room import FOR_VALUES, spare_height
from ui.games.submarino.panels.tabs import ship_tabs
from ui.games.submarino.words.names import depth_text, ship_name
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.words.language import N_, _

_STEPPER = 116  # The room for a stepper's value, so that they line up.
_OPEN_WATER = (*LIT[:3], 112)  # Stronger than a move's hexes, since it has no outline.
_POINTS = (
    N_("North-east"),
    N_("South-east"),
    N_("South"),
    N_("South-west"),
    N_("North-west"),
    N_("North"),
)
_CARD = 210  # The set-up has few controls, so the card can be tall.


class DeployPanel(OrderPanel[dict[str, Placement]]):
    def __init__(self, table: Tabletop, names: tuple[str, ...] = ()) -> None:
        super().__init__(table, {})
        self.names = names or (self.view.decision.ships if self.view.decision else ())
        self.draft = self._sensible()
        self._first = self.draft
        self._offered = self.draft  # What the game last proposed for each ship.
        self.dragging = Dragging(self._ship_at, self._lift, self._drop)
        self._facing = False
        self._lit: tuple[object, list[Hex]] = (None, [])
        self.name = self.names[0]

    def _sensible(self) -> dict[str, Placement]:
        placed = {each.ship: each for each in stations.suggested(self.view, self.names)}
        for name in self.names:
            if load := better_load(self.view, self.view.arrivals[name].entry):
                placed[name] = replace(placed[name], torpedoes=load)
        return {name: placed[name] for name in self.names}

    @property
    def entry(self) -> ShipEntry:
        return self.view.arrivals[self.name].entry

    @property
    def placed(self) -> Placement:
        return self.draft[self.name]

    def order(self) -> Order:
        return Deploy(tuple(self.draft.values()))

    def adopt(self, order: Order) -> None:
        placed = order.placements if isinstance(order, Deploy) else ()
        placed = (order.placement,) if isinstance(order, Reinforce) else placed
        taken = {p.ship: p for p in placed if p.ship in self.draft and not self.keeps(p.ship)}
        kept = {at for n, p in self.draft.items() if n not in taken for at in p.pose.hexes}
        taken = {name: each for name, each in taken.items() if kept.isdisjoint(each.pose.hexes)}
        self.table.app.gui.controls.focus = ""  # A field would go on showing what was typed.
        self._offered = self._offered | taken
        self.change(self.draft | taken)
        self.select(self.name)

    def keeps(self, name: str) -> bool:
        """Whether a suggestion leaves a ship alone, because the player has placed her."""
        return name != self.name and self.draft.get(name) != self._offered.get(name)

    def _start_afresh(self) -> None:
        self._offered = self._first
        self.change(self._first)

    def select(self, name: str) -> None:
        self.name, self._facing = name, False
        self.rejudge()
        self.frame()

    def set(self, **changes: Any) -> None:
        self.change({**self.draft, self.name: replace(self.placed, **changes)})

    def read(self, key: str, text: str) -> dict[str, Placement]:
        pose = Pose(parse_hex(text), self.placed.pose.heading)
        return {**self.draft, self.name: replace(self.placed, pose=pose)}

    def _berth(self) -> placement.Berth:
        """Where the chosen ship may go. A merchant in formation may swap with another."""
        arrivals = self.view.arrivals
        swapping = placement.in_formation(arrivals[self.name])
        others = [
            p
            for p in self.draft.values()
            if not (swapping and placement.in_formation(arrivals[p.ship]))
        ]
        return placement.Berth(self.view, self.name, others)

    def lit(self) -> list[Hex]:
        key = (
            self.name,
            [p for p in self.draft.values() if p.ship != self.name],
            bool(self.placed.depth),
        )
        if key != self._lit[0]:
            berth, depth = self._berth(), self.placed.depth
            bows = dict.fromkeys(berth.bows())  # Zones that overlap give a hex many times.
            self._lit = key, [at for at in bows if berth.first_pose_at(at, depth)]
        return self._lit[1]

    def _arrows(self) -> dict[Hex, Pose]:
        poses = (
            self._berth().poses_at(self.placed.pose.bow, self.placed.depth) if self._facing else []
        )
        return {pose.bow.step(pose.heading): pose for pose in poses}

    def _ship_at(self, at: Hex) -> str:
        return next((name for name, each in self.draft.items() if at in each.pose.hexes), "")

    def click(self, at: Hex) -> None:
        other = self._ship_at(at)
        if pose := self._arrows().get(at):
            self._facing = False
            self.set(pose=pose)
        elif other in ("", self.name):
            self._facing = self._move_to(at) > 1
        elif not self._swap_with(other):
            self.select(other)

    def _swap_with(self, other: str) -> bool:
        """Change places with another ship if both are in formation, and say whether they are."""
        if not all(placement.in_formation(self.view.arrivals[n]) for n in (self.name, other)):
            return False
        hers, theirs = self.placed, self.draft[other]
        swapped = replace(hers, pose=theirs.pose), replace(theirs, pose=hers.pose)
        self.change(self.draft | {each.ship: each for each in swapped})
        return True

    def _move_to(self, bow: Hex) -> int:
        """Move her if she may lie there, and return how many ways she could face."""
        berth, placed = self._berth(), self.placed
        if poses := berth.poses_at(bow, placed.depth):
            self.set(pose=next((p for p in poses if p.heading == placed.pose.heading), poses[0]))
        elif objection := berth.objection(Pose(bow, placed.pose.heading), placed.depth):
            self.refuse(IllegalOrder(*objection, self.name))
        return len(poses)

    def _carried_to(self, start: Hex, end: Hex) -> Pose:
        return self.placed.pose.shifted(end.seen_from(start))

    def _lift(self, name: str) -> None:
        """Select a ship without moving the camera from under the mouse."""
        self.name, self._facing = name, False
        self.rejudge()

    def _drop(self, start: Hex, end: Hex) -> None:
        other = self._ship_at(end)
        if other in ("", self.name) or not self._swap_with(other):
            self._move_to(self._carried_to(start, end).bow)

    def unplaced(self) -> list[Hex]:
        return [each.pose.bow for each in self.draft.values()]

    def cancel(self) -> bool:
        facing, self._facing = self._facing, False
        return self.dragging.cancel() or facing

    def prompt(self) -> str:
        ship = ship_name(self.name)
        if self._facing:
            return _("Click an arrow to choose which way {ship} faces.").format(ship=ship)
        if placement.in_formation(self.view.arrivals[self.name]):
            text = _("Click another merchant to swap her with {ship}, or just press “Start”.")
            return text.format(ship=ship)
        if self.entry.bow:
            text = _("Choose a depth and torpedoes for {ship}, or just press “Start”.")
            return text.format(ship=ship)
        return _("Drag any of your ships to a lit hex, or just press “Start”.")

    def frame(self) -> None:
        board, lit = self.table.board, self.lit()
        board.home = self.placed.pose.bow
        placed = [at for each in self.draft.values() for at in each.pose.hexes]
        afloat = [ship.pose.bow for ship in self.view.ships.values()]
        board.frame([*placed, *afloat, *(lit if len(lit) < 600 else [])])

    def contents(self, column: Column) -> None:
        entry, placed = self.entry, self.placed
        arrivals = self.view.arrivals
        merchants = [n for n in self.names if arrivals[n].entry.card.role == "merchant"]
        warships = [name for name in self.names if name not in merchants]
        if merchants and len(warships) == 1:
            column.choice("ship", {n: ship_name(n) for n in warships}, self.name, self.select)
        ship_tabs(column, warships, self.name, self.select)
        card = entry.card
        gauges = [
            condition.hull_gauge(self.view, card, entry.damage * HITS_PER_POINT),
            condition.battery_gauge(card, 0)
            if card.role == "submarine"
            else condition.top_speed_gauge(card),
        ]
        roomy = spare_height(column.gui, self.view) >= FOR_VALUES
        values = condition.card_gauges(self.view, card) if roomy else []
        subject = sitter(entry.name, card, entry.nation, placed.depth > 0)
        portrait(column, self.view, subject, gauges, values=values, height=_CARD * roomy)
        column.gap(4)
        free = not placement.in_formation(self.view.arrivals[self.name])
        if free and not entry.bow:
            column.heading(_("Position"), key=self.codes_key())
            if self.codes:
                place = column.labelled(_("Bow in hex"), 124)
                self.field(column, "bow", hex_code(placed.pose.bow), place=place)
        if free and not entry.heading:
            column.stepper(
                "heading",
                _("Heading"),
                placed.pose.heading,
                around(placed.pose.heading),
                lambda h: self.set(pose=Pose(placed.pose.bow, h)),
                f"{_(_POINTS[placed.pose.heading - 1])} ({placed.pose.heading})",
                _("The way that she faces, as numbered on the chart's compass: 6 is north."),
                _STEPPER,
            )
        if entry.card.role == "submarine":
            shown = depth_text(placed.depth)
            column.stepper(
                "depth",
                _("Starting depth"),
                placed.depth,
                placement.start_depths(entry),
                self._dive,
                shown,
                _("How deep she lies when the battle opens. At 0 ft she is on the surface."),
                _STEPPER,
            )
            loadout(
                column, self.view, entry, placed.torpedoes, lambda load: self.set(torpedoes=load)
            )
        if merchants and column.fold("merchants", _("Merchants"), opened=self.name in merchants):
            column.choice(
                "ship",
                {name: ship_name(name) for name in merchants},
                self.name,
                self.select,
                height=26,
            )
        if self.draft != self._first:
            again = Button("sensible", _("Place them for me"), self._start_afresh, icon="anchor")
            column.gap()
            column.buttons(again, height=26)

    def overview(self, column: Column, spare: int) -> None:
        def look(enemy: ContactView | ShipView) -> None:
            self.table.board.look_at([*enemy.pose.hexes])

        if self.entry.side == "escort":
            known_boats(column, self.table, spare, look)
        else:
            ships = sorted(self.view.afloat("escort"), key=lambda ship: -ship.card.points)
            nearest_ships(column, self.view, ships, spare, None, look, aims=False)

    def _dive(self, depth: int) -> None:
        allowed = placement.start_depths(self.entry)
        if depth in allowed:
            self.set(depth=depth)
        else:
            self.refuse(
                IllegalOrder("start-depth", "9.2", self.name, least=allowed[0], most=allowed[-1])
            )

    def gauges(self, gui: Gui, room: Rect) -> None:
        if self.entry.card.role == "submarine":
            depth, allowed = self.placed.depth, placement.start_depths(self.entry)
            figures = self.view.figures
            depth_gauge(
                gui,
                room,
                self.entry.card,
                depth,
                depth,
                allowed,
                max(
                    figures.launch_depth,
                    self.entry.card.aiming_depth * aimed_fire.in_play(self.view),
                ),
                self._dive,
                marked=aimed_fire.in_play(self.view),
            )

    def shortcuts(self, gui: Gui) -> None:
        after = self.names[(self.names.index(self.name) + 1) % len(self.names)]
        gui.shortcut(pygame.K_n, partial(self.select, after), ctrl=True)
        if self.entry.card.role == "submarine":
            gui.shortcut(pygame.K_PAGEUP, partial(self._dive, self.placed.depth - DEPTH_STEP))
            gui.shortcut(pygame.K_PAGEDOWN, partial(self._dive, self.placed.depth + DEPTH_STEP))

    def actions(self) -> list[Button]:
        return [self.undo_button(), self.commit_button(_("Start"))]

    def under(self, painter: Painter) -> None:
        painter.light(self.lit(), _OPEN_WATER)
        draw_selection(painter, self.placed.pose)

    def over(self, painter: Painter) -> None:
        for name, placed in self.draft.items():
            entry = self.view.arrivals[name].entry
            painter.counter(
                look_of(name, entry.nation, entry.card, "submerged" if placed.depth else "afloat"),
                placed.pose,
            )
            plain = entry.card.role == "merchant" and name != self.name
            if painter.zoomed_to(5) or not plain:
                label_astern(painter, placed.pose, entry.card.name if plain else name)
        if carried := self.dragging.carried:
            look = look_of(self.name, self.entry.nation, self.entry.card)
            painter.counter(look, self._carried_to(*carried), ghost=True)
        arrows = self._arrows()
        painter.light(arrows, ARROW_HEX)
        for at in arrows:
            painter.arrow(at, heading_toward(self.placed.pose.bow, at), theme.NAVY)


class ReinforcePanel(DeployPanel):
    """Places one waiting boat near the compass that the entry marker names."""

    def __init__(self, table: Tabletop, back: Panel, name: str = "") -> None:
        super().__init__(table, (name or next(iter(table.view.arrivals)),))
        self._back = back

    def order(self) -> Order:
        return Reinforce(self.placed)

    def contents(self, column: Column) -> None:
        waiting = {name: ship_name(name) for name in self.view.arrivals}
        column.choice(
            "boat",
            waiting,
            self.name,
            lambda name: self.table.use(ReinforcePanel(self.table, self._back, name)),
            height=26,
        )
        if cost := entry_cost(self.view, self.entry):
            column.note(
                _("Bringing her in gives the enemy {points} points.").format(points=cost),
                theme.WARNING,
            )
        super().contents(column)

    def prompt(self) -> str:
        text = _("Click a lit hex to place {ship}, then press “Bring her in”.")
        return super().prompt() if self._facing else text.format(ship=ship_name(self.name))

    def actions(self) -> list[Button]:
        return [
            Button("not yet", _("Not yet"), partial(self.table.use, self._back)),
            self.commit_button(_("Bring her in")),
        ]
