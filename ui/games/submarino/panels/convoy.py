"""The escort side's plot phase (§5.1.3, §5.2): the convoy's plots, guns and star shells."""

import re
from functools import partial

from msgspec.structs import replace

from engine.core.errors import IllegalOrder, Refusal
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import ends_in_turn, hexes_in, parse_plot
from engine.games.submarino.legality import check_order
from engine.games.submarino.model.orders import Evasion, Order, PlotConvoy
from engine.games.submarino.model.views import ContactView, View
from engine.games.submarino.rules import convoy, escort_plot, gunnery, hazards
from ui.games.submarino.board.art import PENCIL
from ui.games.submarino.board.framing import WORKING_ZOOM, fights, margin_of
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.pieces import STARLIGHT
from ui.games.submarino.panels.alerts import Alert
from ui.games.submarino.panels.all_clear import AllClear
from ui.games.submarino.panels.condition import convoy_gauges, hull_gauge
from ui.games.submarino.panels.convoy_marks import draw_courses, leaders
from ui.games.submarino.panels.convoy_threats import threatened, warning
from ui.games.submarino.panels.crossings import stragglers_met
from ui.games.submarino.panels.enemies import known_boats
from ui.games.submarino.panels.evading import evasion_choice
from ui.games.submarino.panels.guns import draw_aim, gun_choice
from ui.games.submarino.panels.helm import Helm, key_row
from ui.games.submarino.panels.muster import muster, muster_height
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.order_panel import OrderPanel, begins_plot
from ui.games.submarino.panels.portrait import Sitter, portrait
from ui.games.submarino.panels.slips import Line, plot_choice, slip
from ui.games.submarino.panels.wrecks import SeatedTable
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.plots import coded, course_words, move_words, plot_text
from ui.games.submarino.words.plotting import turn_mark
from ui.games.submarino.words.ship_types import type_name
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _, ngettext


class ConvoyPanel(OrderPanel[PlotConvoy]):
    def __init__(self, table: SeatedTable) -> None:
        view, decision = table.view, table.view.decision
        self.due = decision.turns if decision else ()
        armed = [view.ships[name] for name in (decision.ships if decision else ())]
        self._targets = {
            ship.name: found for ship in armed if (found := gunnery.targets(view, ship))
        }
        self._lighters = [ship.name for ship in armed if gunnery.has_star_shells(view, ship)]
        guns = {
            name: max(found, key=lambda n: found[n].column) for name, found in self._targets.items()
        }
        super().__init__(table, PlotConvoy(tuple(escort_plot.full_plots(view, ())), guns))
        self.main_entry = "plots" if self.due else ""
        self._speed = view.convoy.speed if view.convoy else 0
        self._written = {
            t: plot
            for t, plot in (view.convoy.plots if view.convoy else {}).items()
            if t >= view.turn
        }
        self._all_clear = AllClear(table)
        self.lighting = ""
        self._index = 0
        self._threats: tuple[list[str], dict[str, int]] = [], {}
        self._helm: Helm | None = None
        self._steer(0)
        if self.collision():
            self._offer_a_clear_course()

    def _offer_a_clear_course(self) -> None:
        """Start from the plainest first plot that meets no ship, if there is one."""
        usual = self.draft
        plots = (
            self._helm.routes().values()
            if self._helm
            else convoy.plots_open(self.view, self.due[0])
        )
        for plot in sorted(plots, key=lambda p: (-hexes_in(p), len(p))):
            self.draft = replace(usual, plots=tuple(escort_plot.full_plots(self.view, (plot,))))
            if self.legal and not self.collision():
                return
        self.draft = usual

    @classmethod
    def is_plot_key(cls, view: View, text: str) -> bool:
        return bool(view.decision and view.decision.turns) and begins_plot(text)

    def order(self) -> PlotConvoy:
        return self.draft

    def adopt(self, order: Order) -> None:
        if isinstance(order, PlotConvoy):
            self.change(replace(order, plots=tuple(escort_plot.full_plots(self.view, order.plots))))

    def read(self, key: str, text: str) -> PlotConvoy:
        plots = tuple(parse_plot(each) for each in re.split("[,;]", text) if each.strip())
        return replace(self.draft, plots=tuple(escort_plot.full_plots(self.view, plots)))

    def change(self, draft: PlotConvoy) -> None:
        super().change(draft)
        self._steer(self._index)

    def _steer(self, index: int) -> None:
        """Choose the plot to edit. Capital ships are steered from where their leader will be."""
        self._index = index
        earlier = [*self._written.values(), *self.draft.plots[:index]]
        tracks = convoy.tracks(self.view, earlier)
        if isinstance(self._speed, int) and self.due and tracks:
            name, before = (
                next(iter(tracks)),
                earlier[-1] if earlier else convoy.last_plot(self.view),
            )
            ship = self.view.ships[name]
            leader = replace(
                ship,
                pose=tracks[name][-1],
                card=replace(ship.card, max_speed=self._speed),
                slowed=False,
                speed=hexes_in(before) if before else None,
                turned=ends_in_turn(before or "0"),
            )
            if not self._helm or self._helm.ship != leader:
                self._helm = Helm(self.view, leader)

    def _set_plot(self, index: int, plot: str) -> None:
        """Change one plot, and straighten any later one that would turn too soon (§58)."""
        plots = [*self.draft.plots[:index], plot]
        for turn, later in [*zip(self.due, self.draft.plots, strict=False)][index + 1 :]:
            plots.append(later if convoy.may_turn(self.view, turn, plots) else str(hexes_in(later)))
        self.change(replace(self.draft, plots=tuple(plots)))

    def _aim(self, name: str, target: str) -> None:
        guns = {**self.draft.guns, name: target}
        self.change(replace(self.draft, guns={firer: aim for firer, aim in guns.items() if aim}))

    def hazards(self) -> list[Refusal]:
        """Warn of collisions within the convoy, and with others if this turn's plot is open."""
        if not self.aid("warnings"):
            return []
        found = stragglers_met(self.view, [*self._written.values()], self.draft.plots)
        if self.view.turn not in self.due:
            return found
        for name, track in convoy.tracks(self.view, self.draft.plots[:1]).items():
            ahead = hazards.obstacles(self.view, self.view.ships[name])
            met = (ahead[at] for pose in track[1:] for at in pose.hexes if at in ahead)
            if other := next((n for n in met if not self.view.ships[n].in_convoy), None):
                found.append(Refusal("will-collide", "10.1", name, {"other": other}))
        return found

    def alerts(self) -> list[Alert]:
        found = super().alerts()
        if not (self.aid("warnings") and self.legal):
            return found
        if self._threats[0] != (plots := self._plots()):
            self._threats = plots, threatened(self.view, plots)
        if turns := self._threats[1]:
            text = warning(turns, self.view.turn + len(self._written))
            found.append(Alert(text, True, _("Torpedo")))
        return found

    def prompt(self) -> str:
        if self.lighting:
            text = _("Click any hex for {ship} to light with a star shell. Esc when done.")
            return text.format(ship=ship_name(self.lighting))
        if prompt := self.objection() or self._all_clear.prompt():
            return prompt
        if self.chosen and self.due:
            text = _("Press “Commit plot” to order the course as far as turn {turn}.")
            return text.format(turn=self.due[-1])
        aimed_at = [*map(ship_name, dict.fromkeys(self.draft.guns.values()))]
        targets = listed(aimed_at) if aimed_at else ""
        if self.due:
            course = (
                _("Set the convoy's course for turns {first} to {last}, then press “Commit plot”.")
                if len(self.due) > 1
                else _("Plan ahead: set the course for turn {first}, then press “Commit plot”.")
            ).format(first=self.due[0], last=self.due[-1])
            guns = _("Your guns will fire at {ships}.").format(ships=targets) if targets else ""
            return f"{course} {guns}".strip()
        if targets:
            return _("Press “Commit plot” to fire your guns at {ships}.").format(ships=targets)
        if self._lighters and not self.chosen:
            return _("Choose a ship to fire a star shell, or just press “Commit plot”.")
        return _("Your ships have their orders. Press “Commit plot”.")

    def remarks(self, column: Column) -> None:
        super().remarks(column)
        self._all_clear.offer(column)

    def tick(self, seconds: float) -> bool:
        return self._all_clear.tick()

    def frame(self) -> None:
        """Show a close fight with the nearest part of the convoy, or else every ship."""
        board, tracks = self.table.board, convoy.tracks(self.view, self._plots())
        everything = [*board.scene.hexes(), *(track[-1].bow for track in tracks.values())]
        scale, helm = self.table.app.gui.scale, self._helm
        for fight in fights(board.scene) if tracks else ():
            gaps = {name: tracks[name][0].range_from(fight[0]) for name in leaders(tracks)}
            track = tracks[helm.ship.name if helm else min(gaps, key=gaps.__getitem__)]
            needed = [*fight, *track[0].hexes, *track[-1].hexes, *(helm.reach() if helm else ())]
            if board.camera.closest(needed, margin_of(board.camera, scale)) >= WORKING_ZOOM * scale:
                board.home = None
                board.frame(needed, everything, close=True)
                return
        board.frame(everything, self.table.suspect_water())

    def _plots(self) -> list[str]:
        return [*self._written.values(), *self.draft.plots]

    def _illegal(self, index: int) -> bool:
        """Whether a drafted plot is the first that the convoy may not sail."""
        return self._first_illegal() == index

    def _first_illegal(self) -> int | None:
        for index in range(len(self.draft.plots) if self.judge()[0] else 0):
            try:
                check_order(self.view, PlotConvoy(self.draft.plots[: index + 1]))
            except IllegalOrder:
                return index
        return None

    def _card(self, column: Column) -> None:
        """Head the panel with the convoy's most valuable ship, or else with any ship."""
        view = self.view
        sailing = [ship for ship in view.surface_ships() if ship.in_convoy]
        if not (ships := sailing or view.surface_ships()):
            return
        ship = max(ships, key=lambda each: each.card.points)
        subtitle = ngettext("{count} ship", "{count} ships", len(ships)).format(count=len(ships))
        gauges = convoy_gauges(view)
        if len(ships) == 1:
            name, kind = ship_name(ship.name), type_name(ship.card)
            subtitle = name if kind.casefold() in name.casefold() else f"{name} · {kind}"
            gauges = [hull_gauge(view, ship.card, ship.hits)]
        title = _("The convoy") if sailing else _("Your ships")
        portrait(column, view, Sitter(title, subtitle, ship.card, ship.nation), gauges)

    def overview(self, column: Column, spare: int) -> None:
        foot, board = column.rect.bottom + spare, self.table.board

        def look(boat: ContactView) -> None:
            board.look_at([*boat.pose.hexes])

        known_boats(column, self.table, spare, look, kept=muster_height(self.view))
        muster(column, self.view, foot - column.rect.bottom)

    def contents(self, column: Column) -> None:
        self._card(column)
        if self.due or self._written:
            self._convoy_section(column)
        for name, targets in self._targets.items():
            title, chosen = (
                _("Guns of {ship}").format(ship=ship_name(name)),
                self.draft.guns.get(name, ""),
            )
            gun_choice(column, self, title, name, targets, chosen, partial(self._aim, name))
        if self._lighters:
            tip = _("A ship that fires them cannot use her guns this turn or next (§25.5).")
            column.heading(_("Star shells"), _("optional"), tip)
            column.note(_("Click a ship, then the hexes to light."), tip=tip)
            column.buttons(*map(self._shell_button, self._lighters), height=26)
        if sailing := [ship for ship in self.view.surface_ships() if ship.in_convoy]:
            orders = {self.draft.evasion.get(ship.name, ship.evasion) for ship in sailing}
            shared = orders.pop() if len(orders) == 1 else None
            evasion_choice(column, self.view, shared, self._evade)

    def _evade(self, plots: Evasion) -> None:
        """Give every ship of the convoy the same standing order."""
        sailing = (ship.name for ship in self.view.surface_ships() if ship.in_convoy)
        self.change(replace(self.draft, evasion=dict.fromkeys(sailing, plots)))

    def _when(self) -> str:
        """How long before the one new order is carried out."""
        wait = self.due[0] - self.view.turn
        text = ngettext("for {count} turn from now", "for {count} turns from now", wait)
        return text.format(count=wait) if wait and len(self.due) == 1 else ""

    def _convoy_section(self, column: Column) -> None:
        turns = [*zip(self.due, self.draft.plots, strict=False)]
        tip = _("The convoy's move on turn {turn}. It is written three turns ahead, in secret.")

        def line(turn: int, plot: str, illegal: bool = False) -> Line:
            words = coded(course_words(plot), plot) if self.codes else course_words(plot)
            about = f"{move_words(plot)}\n{tip.format(turn=turn)}"
            return Line(words, illegal, turn in self._written, turn_mark(turn), about, plot=plot)

        if self._written:
            column.heading(_("Course"), _("already ordered"))
            slip(column, *(line(turn, plot) for turn, plot in self._written.items()))
        if turns:
            how = _("L turns left and R right, before or after the hexes moved (§7.6).")
            column.heading(_("New order"), self._when(), how * self.codes, self.codes_key())
            slip(column, *(line(*each, self._illegal(n)) for n, each in enumerate(turns)))
        if isinstance(self._speed, str):
            for index, (turn, plot) in enumerate(turns):
                plots = convoy.plots_open(self.view, turn, self.draft.plots[:index])
                choose, label = partial(self._set_plot, index), turn_mark(turn)
                plot_choice(column, f"turn {turn}", label, plots, plot, choose, codes=self.codes)
        if self._helm:
            labels = {turn: turn_mark(turn) for turn in self.due}
            column.heading(_("Helm"), labels[self.due[0]] if len(labels) == 1 else "")
            if len(labels) > 1:
                column.choice(
                    "turn",
                    labels,
                    self.due[self._index],
                    lambda turn: self._steer(self.due.index(turn)),
                    height=26,
                )
            steer = partial(self._set_plot, self._index)
            key_row(column, *self._helm.buttons(self.draft.plots[self._index], steer))
        if self.due and self.codes:
            example = plot_text(f"{2 + self.view.figures.convoy_bonus}R")
            self.field(column, "plots", plot_text(", ".join(self.draft.plots)), example)
        if self.due and self.view.convoy and (interval := self.view.convoy.interval) > 1:
            rule_note(
                column, _("It may turn only once in {turns} turns (§58).").format(turns=interval)
            )

    def _shell_button(self, name: str) -> Button:
        count = len(self.draft.star_shells.get(name, ()))
        tip = (
            _("Click to take her star shells back.")
            if count
            else _("She fires star shells instead of her guns. They show boats near the surface.")
        )
        return Button(
            f"shells {name}",
            f"{ship_name(name)} ×{count}" if count else ship_name(name),
            partial(self._light, name),
            self.lighting == name,
            tip=tip,
            icon="star" if count else "",
        )

    def _light(self, name: str) -> None:
        """Choose the ship that fires star shells. If she has fired, take her shells back."""
        shells = {ship: hexes for ship, hexes in self.draft.star_shells.items() if ship != name}
        again = self.lighting == name or name in self.draft.star_shells
        self.lighting = "" if again else name
        self.change(replace(self.draft, star_shells=shells))

    def click(self, at: Hex) -> None:
        draft, name = self.draft, self.lighting
        try:
            if name:
                hexes = (*draft.star_shells.get(name, ()), at)
                gunnery.check_star_shells(self.view, self.view.ships[name], hexes, False)
                guns = {firer: aim for firer, aim in draft.guns.items() if firer != name}
                self.change(
                    replace(draft, guns=guns, star_shells={**draft.star_shells, name: hexes})
                )
                self.lighting = name if len(hexes) < self.view.figures.star_shells else ""
            elif self._helm:
                self._set_plot(self._index, self._helm.click(at, draft.plots[self._index]))
        except IllegalOrder as error:
            self.refuse(error)

    def cancel(self) -> bool:
        busy = bool(self.lighting or (self._helm and self._helm.facing))
        self.lighting = ""
        if self._helm:
            self._helm.facing = False
        return busy

    def actions(self) -> list[Button]:
        return [self.undo_button(), self.commit_button(_("Commit plot"))]

    def under(self, painter: Painter) -> None:
        if self._helm and not self.lighting:
            self._helm.under(painter)
        pointed = [self.table.board.pointed] if self.lighting and self.table.board.pointed else []
        for at in (*pointed, *(at for hexes in self.draft.star_shells.values() for at in hexes)):
            painter.light(at.within(1), (*STARLIGHT, 110))
            painter.dot(at, theme.WHITE, 4)
        plots, illegal = self._plots(), self._first_illegal() is not None
        draw = partial(draw_courses, view=self.view, plots=plots, drafted=len(self.draft.plots))
        sailing = (ship for ship in self.view.ships.values() if ship.in_convoy)
        every = any(self.table.board.pointed in ship.pose.hexes for ship in sailing)
        painter.keeping(f"convoy {every}", partial(draw, illegal=illegal, every=every))

    def legend(self) -> list[Entry]:
        return [Entry(PENCIL, _("The convoy's course"), sign="track")] if self.draft.plots else []

    def over(self, painter: Painter) -> None:
        if self._helm and not self.lighting:
            plot, pointed = self.draft.plots[self._index], self.table.board.pointed
            self._helm.over(painter, plot, pointed, illegal=self._illegal(self._index))
        for name, target in self.draft.guns.items():
            draw_aim(painter, self.view.ships[name], self.view.ships[target])
