"""An escort's move (§5.4): her path, her weapons along it, and her search at the end."""

import re
from collections.abc import Collection
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from engine.core.errors import IllegalOrder, Refusal
from engine.games.submarino.aids import station
from engine.games.submarino.aids.fairway import first_to_move
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import hexes_in, steps_of
from engine.games.submarino.files.escort_steps import parse_steps
from engine.games.submarino.model.events.moves import Moved
from engine.games.submarino.model.orders import MoveEscort, Order
from engine.games.submarino.model.views import ContactView, ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_STEP
from engine.games.submarino.rules import asw, hazards, movement, search
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.framing import fight_round
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.alerts import Alert
from ui.games.submarino.panels.all_clear import AllClear
from ui.games.submarino.panels.arsenal import LABELS, Arsenal, weapon_key
from ui.games.submarino.panels.attack import BLIND, IN_REACH, Attack, Page
from ui.games.submarino.panels.chase import Chase, chase
from ui.games.submarino.panels.clearance import safe_move, traps
from ui.games.submarino.panels.enemies import known_boats
from ui.games.submarino.panels.escort_prompts import (
    commit_label,
    escort_prompt,
    passes_up_an_attack,
)
from ui.games.submarino.panels.escort_sheet import escort_sheet
from ui.games.submarino.panels.fairway_marks import Fairway
from ui.games.submarino.panels.helm import (
    Helm,
    draw_selection,
    keep_move_clear,
)
from ui.games.submarino.panels.hunt_marks import HuntMarks
from ui.games.submarino.panels.listening import Listening
from ui.games.submarino.panels.order_panel import OrderPanel, begins_plot
from ui.games.submarino.panels.pattern_marks import draw_pattern
from ui.games.submarino.panels.purpose import purpose_of
from ui.games.submarino.panels.roster import Berth, has_room, move_in_a_row, own_force
from ui.games.submarino.panels.standing import StandingOrders
from ui.games.submarino.panels.tabs import ship_tabs
from ui.games.submarino.panels.wrecks import SeatedTable
from ui.games.submarino.words.names import capitalised, ship_name, term
from ui.games.submarino.words.refusals import refusal_text
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.words.language import _

_AFAR = range(9, 20)  # The ranges at which an enemy fits on the board with little to spare.


class EscortPanel(OrderPanel[dict[str, MoveEscort]]):
    main_entry = "move"

    def __init__(self, table: SeatedTable) -> None:
        super().__init__(table, {})
        self.waiting = self.view.decision.ships if self.view.decision else ()
        self._escorts = [
            ship.name
            for ship in self.view.afloat("escort")
            if ship.name in self.waiting or ship.card.role == "escort"
        ]
        self._steered: set[str] = set()  # The escorts whose course the player has chosen.
        self.purposes: dict[tuple[str, str], str] = {}  # By escort and offered move.
        self.chases: dict[str, Chase] = {}  # By escort.
        self._in_lesson = bool(table.sitting.lesson)
        self.standing = StandingOrders(table)
        self.listening = Listening(self)
        self.all_clear = AllClear(table)
        self._marks = HuntMarks(self.view, table.seat.events())
        self.last_moves = {e.ship: e.plot for e in table.seat.events() if isinstance(e, Moved)}
        wanted = min(self.waiting, key=partial(self.standing.unasked, self.view))
        self._take(first_to_move(self.view, wanted))
        self._untouched = self.draft

    @classmethod
    def is_plot_key(cls, view: View, text: str) -> bool:
        return begins_plot(text)

    def _take(self, name: str) -> None:
        self.name, self.ship = name, self.view.ships[name]
        self.helm = Helm(self.view, self.ship, hazards.hexes_to_avoid(self.view, self.ship))
        self.fairway = Fairway(self.view, self.helm)
        self.helm.no_stopping = self.fairway.hexes
        self.arsenal = Arsenal(self, self.ship, lambda shots: self.set(shots=shots))
        self.attack = Attack(self)
        self._tracks = torpedo_tracks(self.view, self.ship)
        contact = any(each.side == "submarine" for each in self.view.enemy_contacts())
        self.page: Page = "attack" if contact and self.attack.prospect.boat else "search"
        if name not in self.draft:
            self.draft = {**self.draft, name: self._offer()}
        if contact and (sure := self.attack.sure_setting):
            self.table.charge_setting = sure

    def _offer(self) -> MoveEscort:
        """The move that she starts with. A lesson leaves it to the player to find the boat."""
        free = not (self._in_lesson or self.standing.unasked(self.view, self.name))
        if free and (found := chase(self.view, self.ship)):
            self.chases[self.name] = found
            return found.order
        order = safe_move(self.view, self.name)
        self.purposes[self.name, order.move] = purpose_of(self.view, self.ship, order.move)
        return order

    def select(self, name: str) -> None:
        self._take(name)
        self.rejudge()
        self.table.app.gui.controls.focus = ""
        self.frame()

    def undo(self) -> None:
        super().undo()
        self.attack.mark = None
        self._steered = {name for name in self._steered if self.chosen and name in self.draft}
        if self.name not in self.draft:
            self._take(self.name)

    def order(self) -> MoveEscort:
        return self.draft[self.name]

    def drafted(self) -> list[Order]:
        others = [order for name, order in self.draft.items() if name != self.name]
        return [*others, self.order()] if self.begun else []

    def adopt(self, order: Order) -> None:
        if isinstance(order, MoveEscort):
            self.select(order.ship)
            self._steered.add(order.ship)
            self.change({**self.draft, order.ship: order})
            self.page = "attack" if order.shots else self.page
            self.attack.frame()

    def set(self, **changes: Any) -> None:
        self.change(self._with(**changes))

    def _with(self, **changes: Any) -> dict[str, MoveEscort]:
        """The draft with some changes to this escort's order.

        A new path drops the shots that it does not reach, and adds a search if it is slow enough.
        """
        order = self.order()
        if "move" in changes:
            self._steered.add(self.name)
            usual = station.searching(self.view, self.ship, changes["move"])
            top = search.listening_speed(self.view, self.ship, not order.homing)
            if max(hexes_in(order.move), hexes_in(usual.move)) > top:
                order = replace(order, sweep=usual.sweep, homing=usual.homing)
            old, new = steps_of(order.move), steps_of(usual.move)
            order = replace(
                order, shots=tuple(s for s in order.shots if old[: s.after] == new[: s.after])
            )
        return {**self.draft, self.name: replace(order, **changes)}

    def read(self, key: str, text: str) -> dict[str, MoveEscort]:
        move, shots = parse_steps(
            self.ship.pose, [each for each in re.split("[,;]", text) if each.strip()]
        )
        return self._with(move=move, shots=shots)

    def hazards(self) -> list[Refusal]:
        """The warnings about her move. With that aid off, only a spoilt attack is told."""
        order = self.order()
        found = hazards.escort_hazards(self.view, order)
        if not self.aid("warnings"):
            return [each for each in found if each.kind == "will-void"]
        found += traps(self.view, order)
        outlook = self.attack.outlook()
        doubts = outlook.warnings if outlook else []
        # What every attack costs needs no warning. Its page and its button tell it.
        return found + doubts + ([] if order.shots else station.reminders(self.view, order))

    @property
    def _ends_in_a_track(self) -> bool:
        if not (self._tracks and self.aid("warnings") and self.legal):
            return False
        end = self.ship.pose.track(steps_of(self.order().move))[-1]
        return not self._tracks.isdisjoint(end.hexes)

    def alerts(self) -> list[Alert]:
        found = self.attack.alerts() + super().alerts()
        if self._ends_in_a_track:
            text = _("{ship} ends this move in the track of a torpedo, which may hit her.")
            found.append(Alert(text.format(ship=ship_name(self.name)), True, _("Torpedo")))
        return found

    def remarks(self, column: Column) -> None:
        super().remarks(column)
        self.all_clear.offer(column)
        if self._quiet_turn and self.page != "orders":  # That page has the button already.
            column.buttons(self.standing.all_button(self.order()))

    @property
    def _quiet_turn(self) -> bool:
        """Whether several escorts wait, with no boat in reach and no order begun."""
        busy = self._steered or self.order().shots or self.attack.prospect.weapons
        offered = self.all_on_station or self.all_clear.prompt()
        return self.standing.nothing_to_hunt and not (busy or offered)

    def tick(self, seconds: float) -> bool:
        return self.all_clear.tick()

    def ship_in_hand(self) -> ShipView:
        return self.ship

    @property
    def _begun(self) -> str:
        """The steps that a click keeps: those up to her last shot, or all with Shift held."""
        order = self.order()
        steps = steps_of(order.move)
        return (
            steps
            if self.table.app.gui.controls.shift
            else steps[: max((s.after for s in order.shots), default=0)]
        )

    @property
    def all_on_station(self) -> bool:
        """Whether every escort that has yet to move has standing orders, and nothing is changed."""
        untouched = self.draft is self._untouched
        return untouched and all(self.standing.unasked(self.view, name) for name in self.waiting)

    @property
    def steered(self) -> bool:
        return self.name in self._steered

    def prompt(self) -> str:
        return escort_prompt(self)

    def frame(self) -> None:
        view, pose = self.view, self.ship.pose
        boats = [c.pose for c in view.enemy_contacts() if c.pose.range_to(pose) < 20]
        friends = [ship.pose for ship in view.afloat("escort")]
        near = boats or [each for each in friends if each.range_to(pose) < 12]
        self.table.board.home = pose.bow
        wanted = [*(p.bow.step(h, 3) for p in near for h in (3, 6)), *self.table.suspect_water()]
        known = min((c.pose for c in view.enemy_contacts()), key=pose.range_to, default=None)
        if view.turn == view.terms.first_turn and known and pose.range_to(known) in _AFAR:
            wanted = [*known.hexes]  # The water round her would take the room that she needs.
        # The boat that the prompt names has a hex of water round her, to keep her off the edge.
        prey = [c.pose for c in view.enemy_contacts() if c.ship == self.attack.prospect.boat]
        berth = [at.step(h) for each in prey for at in each.hexes for h in range(1, 7)]
        company = [] if boats else [at for each in friends for at in each.hexes]
        needed: list[Spot] = [*self.helm.reach()]
        if fight := fight_round(self.table.board.scene, pose):
            # All of her reach would make the fight small, so only her course must show.
            end = pose.track(steps_of(self.order().move))[-1]
            needed, wanted = [*pose.hexes, *end.hexes, *fight], [*wanted, *self.helm.reach()]
        self.table.board.frame([*needed, *berth], wanted, close=True, company=company)

    @property
    def illegal(self) -> bool:
        """Whether her path is what makes the order illegal."""
        return self.judge()[0] is not None and not self.helm.legal(self.order().move)

    def contents(self, column: Column) -> None:
        moved = [name for name in self._escorts if name not in self.waiting]
        if has_room(self.spare(column.gui), len(self._escorts)):
            berths = [self._berth(name, name in moved) for name in self._escorts]
            own_force(column, self.view, berths, self.name, self.select)
        else:
            ship_tabs(column, self._escorts, self.name, self.select, moved, closed=moved)
        escort_sheet(column, self)

    def _berth(self, name: str, moved: bool) -> Berth:
        ship = self.view.ships[name]
        if ship.attack_turn == self.view.turn:
            order = _("Has attacked")
        elif moved:
            order = _("Has moved")
        elif ship.status != "under way":
            order = capitalised(term(ship.status))
        elif name == self.name or name in self._steered:
            order = move_in_a_row(self.draft[name].move)
        else:
            order = _("Keeps station") if name in self.table.standing_orders else _("Yet to move")
        return Berth(ship, order, done=moved, closed=moved)

    def overview(self, column: Column, spare: int) -> None:
        if not self.order().shots:
            known_boats(column, self.table, spare, self._pick, self.ship)
        elif self.page == "attack":
            self.attack.overview(column, spare)

    def _pick(self, boat: ContactView) -> None:
        """Draft the attack on a listed boat, or bring her into view if there is none."""
        if not self.attack.go_for(boat.ship):
            self.table.board.look_at([*boat.pose.hexes])

    def bring_out(self, key: str) -> None:
        if key.startswith(("sonar", "radar", "foxer")):
            self.page = "search"
        elif key.startswith(("band", "draft", "no attack", "setting", "heavy", *LABELS)):
            self.page = "attack"
            self.table.app.gui.folds[BLIND] = True
        if key in LABELS:
            self.attack.stop()

    def commit(self) -> None:
        if self.legal and self.table.settled:
            self.standing.commit(self.order())

    def first_step(self) -> Action | None:
        if not self.legal or self.foul() or self.helm.facing or self.all_clear.prompt():
            return None
        asked = passes_up_an_attack(self) or self.attack.mendable
        return self._plan_attack if asked else None

    def _plan_attack(self) -> None:
        if self.table.settled:
            self.attack.begin()

    def actions(self) -> list[Button]:
        commit = self.commit_button(commit_label(self))
        commit.quiet = bool(self.first_step())
        commit.tip *= not commit.quiet  # Enter does not press it.
        costs = station.reminders(self.view, self.order()) if self.order().shots else ()
        lines = [refusal_text(each, named=False) for each in costs]
        commit.tip = "\n".join([*lines, commit.tip]).strip()
        return [self.undo_button(), commit]

    def shortcuts(self, gui: Gui) -> None:
        after = self.waiting[(self.waiting.index(self.name) + 1) % len(self.waiting)]
        gui.shortcut(pygame.K_n, partial(self.select, after), ctrl=True)
        gui.shortcut(pygame.K_k, lambda: self.standing.all_keep_station(self.order()), ctrl=True)
        if last := self.last_moves.get(self.name):
            gui.shortcut(pygame.K_r, partial(self.set, move=last), ctrl=True)
        for key, change in ((pygame.K_PAGEUP, -DEPTH_STEP), (pygame.K_PAGEDOWN, DEPTH_STEP)):
            if (depth := self.arsenal.depth + change) in self.arsenal.settings():
                gui.shortcut(key, partial(self.arsenal.set_depth, depth))

    def click(self, at: Hex) -> None:
        others = [n for n in self.waiting if n != self.name and at in self.view.ships[n].pose.hexes]
        if self.arsenal.weapon:
            self.arsenal.click(at)
        elif self.attack.pointing:
            self.attack.point(at)
        elif others:
            self.select(others[0])
        else:
            try:
                self.set(move=self.helm.click(at, self.order().move, self._begun))
            except IllegalOrder as error:
                self.refuse(error)

    def cancel(self) -> bool:
        facing, self.helm.facing = self.helm.facing, False
        return self.arsenal.put_down() | self.attack.stop() | facing

    def hint(self, at: Hex) -> str:
        lines = self._marks.hint(at) if self.aid("whereabouts") else []
        lines += self.fairway.hint(at) if self.aid("warnings") else []
        if at in movement.barred_hexes(self.view, self.ship):
            lines.append(_("She may not enter a hex with a K-gun's charge (§15.4.10)"))
        elif closed := asw.closed_hexes(self.view.courses, self.view.markers).get(at):
            lines.append(
                _("Entering spoils the attack by {ship}").format(ship=ship_name(closed[0]))
            )
        return "\n".join(filter(None, (*lines, self.listening.hint(at))))

    @property
    def _steering(self) -> bool:
        """Whether a click on a hex sets her course."""
        return not (self.arsenal.weapon or self.attack.pointing)

    @property
    def _lit(self) -> bool:
        """Whether her reach is lit. It gives way to a finished attack, unless it is pointed at."""
        if not (self._steering and self.order().shots and self.legal):
            return self._steering
        return any(pose.bow == self.table.board.pointed for pose in self.helm.routes(self._begun))

    @property
    def _way(self) -> Collection[Hex]:
        """The hexes that she may be steered into, which are none once she has an attack."""
        if self.order().shots or not self._steering:
            return ()
        return {at for pose in self.helm.routes() for at in pose.hexes}

    @property
    def aims_ahead(self) -> bool:
        return not self._steering or bool(self.order().shots)

    def legend(self) -> list[Entry]:
        order = self.order()
        water = self._marks.legend(order, self._way) if self.aid("whereabouts") else []
        water = [*self.fairway.legend(), *water] if self.aid("warnings") else water
        if self.attack.pointing:
            text = _("{ship} can attack here").format(ship=ship_name(self.name))
            water = [Entry(IN_REACH, text), *water]
        if order.shots or self.attack.pointing:
            return [*weapon_key(shot.weapon for shot in order.shots), *water]
        return [self.helm.key(), *water] if self._steering else water

    def under(self, painter: Painter) -> None:
        scene, pattern = self.table.board.scene, [at for s in self.order().shots for at in s.hexes]
        scene.drafted = frozenset(pattern)
        scene.foremost = (self.name, *(boat.name for boat in self.view.afloat("submarine")))
        if self._lit:
            self.helm.under(painter, self._begun)
        keep_move_clear(painter, self.ship, self.order().move)
        if self.aid("whereabouts"):
            shade = partial(self._marks.draw, order=self.order(), lit=self._way)
            painter.keeping("whereabouts", shade)
        if self.aid("warnings"):
            painter.keeping("fairway", self.fairway.draw)
        self.listening.under(painter)
        self.arsenal.under(painter)
        self.attack.under(painter)
        draw_selection(painter, self.ship.pose)

    def over(self, painter: Painter) -> None:
        pointed = self.table.board.pointed if self._steering else None
        self.helm.over(painter, self.order().move, pointed, self._begun, illegal=self.illegal)
        track = self.ship.pose.track(steps_of(self.order().move))
        draw_pattern(painter, track, self.arsenal.shots(), self.view.markers)
        self.attack.over(painter)
        if self.arsenal.weapon and self.aid("whereabouts") and painter.zoomed_to(14):
            self._marks.draw_chances(painter, self.order(), {*self.arsenal.points()})
