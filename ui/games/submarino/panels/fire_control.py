"""The torpedo part of a boat's plot: tubes, launches, and aiming at a ship."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.aids import aiming
from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.aids.spreads import WORTH_A_TORPEDO
from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import BoatPlot, Launch
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.rules import launches
from engine.games.submarino.rules.advanced import aimed_fire, arming, detonation, loads
from ui.games.submarino.board.painter import AIMED, PROMISING, Painter
from ui.games.submarino.panels.drafting import BoatDrafting
from ui.games.submarino.panels.fire_or_dive import offer_to_stay, stay_button
from ui.games.submarino.panels.launch_marks import (
    draw_launch,
    draw_meeting,
    keep_launches_clear,
    types_of,
)
from ui.games.submarino.panels.launch_settings import has_settings, launch_settings
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.periscope import Periscope
from ui.games.submarino.panels.portrait import Sitter, livery, portrait
from ui.games.submarino.panels.room import room_below
from ui.games.submarino.panels.salvo import launch_row, salvo_odds, setting_button
from ui.games.submarino.panels.shots import Offer, Shots, offer_rows
from ui.games.submarino.panels.solutions import Solutions
from ui.games.submarino.panels.tubes import tube_heading, tube_rack
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.odds import percent, solution_text
from ui.games.submarino.words.plots import coded, launch_words, launches_text
from ui.games.submarino.words.refusals import refusal_text
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _, ngettext, pgettext

_PER_ROW, _UNDER_ROWS = 40, 56  # The height of a launch's row, and of what follows the rows.


class Firing(BoatDrafting, Protocol):
    """What fire control needs of the panel on which boats are plotted."""

    draft: dict[str, BoatPlot]
    periscope: Periscope

    @property
    def codes(self) -> bool:
        """Whether the fields for the rulebook's codes show."""

    def targets_ahead(self) -> list[Hex]:
        """The nearest enemy ships, and the water that they are steering for."""

    def field(self, column: Column, key: str, text: str, hint: str = "") -> None:
        """Draw a text field whose typing changes the draft."""


class FireControl:
    """The controls for a boat's launches.

    The player may be aiming one `tube` by hand, or listing the launches at a `target`, but not
    both.
    """

    def __init__(
        self,
        panel: Firing,
        ship: ShipView,
        boat: BoatView,
        change: Callable[[tuple[Launch, ...]], object],
    ) -> None:
        self.panel = panel
        self.view: View = panel.view
        self.ship, self.boat, self._change = ship, boat, change
        self.tube: int | None = None
        self.target = ""
        self.fired_at = ""  # The ship against which the salvo's odds are shown.
        self.solutions = Solutions(self.view, ship, boat)
        self._shots = Shots(self.view, ship, boat, self.solutions)
        self._previewed: Offer | None = None
        self._framed = ""  # The target whose shots have been brought into view.
        self._adjusting: int | None = None
        self._shown = 0  # The launch whose row shows, where there is room for only one.
        loaded = {tube.torpedo for tube in boat.tubes if tube.torpedo}
        self._mixed = len(loaded) > 1 and loads.in_play(self.view)

    @property
    def plot(self) -> BoatPlot:
        return self.panel.draft[self.ship.name]

    @property
    def aiming(self) -> bool:
        return bool(self.target or self.plot.launches) or self.tube is not None

    def free_tubes(self) -> list[int]:
        taken = self._tubes_of(self.plot.launches)
        return [n for n, tube in enumerate(self.boat.tubes) if tube.ready and n not in taken]

    def _tubes_of(self, salvo: tuple[Launch, ...]) -> list[int]:
        try:
            return launches.assign_tubes(self.ship.name, self.boat.tubes, salvo)
        except IllegalOrder:
            return []

    def best(self, target: str) -> list[Solution]:
        """The launches at a ship from the tubes still free, best first."""
        return self.solutions.best(target, self.free_tubes())

    def why_not(self) -> IllegalOrder | None:
        """What keeps her from firing at all, as she is plotted."""
        try:
            launches.check_may_launch(self.view, self.ship, self.boat, self.plot.depth or 0)
        except IllegalOrder as error:
            return error
        return None

    def _may_fire(self) -> bool:
        if error := self.why_not():
            self.panel.refuse(error)
        return not error

    def choose_tube(self, number: int) -> None:
        again, assigned = self.tube == number, self._tubes_of(self.plot.launches)
        self.panel.cancel()
        if number in assigned:
            self._replace(assigned.index(number), None)
        elif again or offer_to_stay(self.panel, partial(self.choose_tube, number)):
            return
        elif self._may_fire():
            self.tube = number
            self.panel.table.board.frame(self.end_hexes(), self.panel.targets_ahead())

    def end_hexes(self) -> dict[Hex, list[Launch]]:
        return {} if self.tube is None else self.solutions.ends(self.boat.tubes[self.tube])

    def promising(self) -> dict[Hex, Solution]:
        """For the tube being aimed, the end hexes from which a hit is likely."""
        while not detonation.in_play(self.view) and self.ponder():
            pass
        return {} if self.tube is None else self.solutions.promising(self.boat.tubes[self.tube])

    def ponder(self) -> bool:
        if self.tube is None or not self.panel.aid("aiming"):
            return False
        return self.solutions.ponder(self.boat.tubes[self.tube])

    def _launch_to(self, at: Hex) -> Launch | None:
        if solution := self.promising().get(at):
            return replace(solution.launch, tube=self.tube)
        return next((replace(each, tube=self.tube) for each in self.end_hexes().get(at, ())), None)

    def click(self, at: Hex) -> None:
        if launch := self._launch_to(at):
            self.add(launch)
        elif self.tube is not None:
            speed = self.view.charts.torpedoes[self.boat.tubes[self.tube].torpedo].speed
            near = self.ship.pose.range_from(at) <= speed
            kind, rule = ("launch-direction", "11.4") if near else ("launch-run", "11.4.4")
            self.panel.refuse(IllegalOrder(kind, rule, self.ship.name, speed=speed))

    def add(self, *more: Launch) -> None:
        if self._may_fire():
            self.tube, self.fired_at = None, self.target or self.fired_at
            self._change((*self.plot.launches, *more))
            self._show(len(self.plot.launches) - 1)
            if self._weaves(-1):
                self._adjust(len(self.plot.launches) - 1)

    def offers(self, target: str) -> list[Offer]:
        plotted = self.plot.launches if self._is_sound() else None
        return self._shots.at(target, plotted, self.free_tubes())

    def _fired_at_target(self) -> bool:
        salvo = self.plot.launches
        if not salvo or self.fired_at == self.target or not self._is_sound():
            return bool(salvo)
        return self.solutions.odds(self.target, salvo).hit >= WORTH_A_TORPEDO

    def meeting(self) -> Pose | None:
        """Where the plotted salvo may meet the ship that it is fired at."""
        salvo = self.plot.launches
        if not (salvo and self.fired_at and self._is_sound()):
            return None
        return self.solutions.meeting(self.fired_at, salvo, types_of(self.view, self.ship, salvo))

    def first_shot(self) -> Offer | None:
        """The best shot at the target, if she can make it and has fired nothing at her yet."""
        if not self.undecided or self.why_not():
            return None
        return next(iter(self.offers(self.target)), None)

    @property
    def undecided(self) -> bool:
        """Whether a target is open, and nothing has been fired at her yet."""
        return bool(self.target) and not self._fired_at_target()

    def shoot(self, target: str) -> None:
        """Plot the best shot at a ship, and go back to the helm."""
        for offer in self.offers(target)[:1]:
            self.add(*offer.launches)
            self.target = ""

    def _take(self, offer: Offer) -> None:
        """Plot a shot. After one torpedo the list stays open, so that another can follow."""
        self.add(*offer.launches)
        if len(offer.launches) > 1:
            self.target = ""

    def _is_sound(self) -> bool:
        """Whether every plotted launch can be made, and has the run that an aimed one needs."""
        salvo = self.plot.launches
        runs = not aiming.may_aim(self.view, self.ship) or all(each.run for each in salvo)
        return runs and not any(map(self._illegal, range(len(salvo))))

    def _replace(self, index: int, launch: Launch | None) -> None:
        salvo = self.plot.launches
        self._adjusting = self._adjusting if launch else None
        self._change((*salvo[:index], *([launch] if launch else []), *salvo[index + 1 :]))

    def contents(self, column: Column) -> None:
        view, salvo = self.view, self.plot.launches
        tube_heading(column, view, self.boat)
        firing = self._tubes_of(salvo)
        tube_rack(
            column,
            view,
            self.boat,
            self.choose_tube,
            firing=firing,
            aimed=self.tube,
            named=self._mixed,
        )
        self.panel.periscope.salvo_note(column)
        if self.panel.codes:
            self.panel.field(column, "torpedoes", launches_text(salvo), _("B7, CL6 shallow"))
        kinds = types_of(view, self.ship, salvo)
        if len(salvo) <= max(1, (room_below(column) - _UNDER_ROWS) // _PER_ROW):
            for index, kind in enumerate(kinds):
                self._launch_row(column, index, kind)
        else:
            index = min(self._shown, len(salvo) - 1)
            turn = partial(self._show, (index + 1) % len(salvo))
            tip = _("Show the next torpedo of the salvo")
            pager = Button("next launch", "", turn, tip=tip, icon="right")
            self._launch_row(column, index, kinds[index], pager)
        if salvo and (ship := self.target or self.fired_at) and self._is_sound():
            salvo_odds(column, ship, self.solutions.odds(ship, salvo))
        if not self.target:
            self._previewed, self._framed = None, ""

    def _show(self, index: int) -> None:
        self._shown, self._adjusting = index, None

    def bring_out(self, key: str) -> None:
        """Show the launch that has a control, where there is room for only one."""
        name, _gap, index = key.partition(" ")
        if name in ("way", "unfire", "deep", "shallow", "adjust"):
            self._shown = int(index)

    def _illegal(self, index: int) -> bool:
        """Whether a plotted launch cannot be made, after those before it that can."""
        view, allowed = self.view, list[Launch]()
        for number, launch in enumerate(self.plot.launches[: index + 1]):
            try:
                launches.check_may_launch(view, self.ship, self.boat, self.plot.depth or 0)
                run = replace(launch, run=launch.run or int(aimed_fire.in_play(view)))
                launches.check_launches(view, self.ship, self.boat, (*allowed, run))
                allowed.append(run)
            except IllegalOrder:
                if number == index:
                    return True
        return False

    def _launch_row(
        self, column: Column, index: int, kind: str, pager: Button | None = None
    ) -> None:
        launch, change = self.plot.launches[index], partial(self._replace, index)
        adjustable, adjusting = has_settings(self.view, kind), self._adjusting == index
        buttons = [setting_button(index, launch, change)]
        if other := self.solutions.other_line(launch, kind):
            tip = _("Another line to the same hex")
            buttons.insert(
                0, Button(f"way {index}", "", partial(change, other), tip=tip, icon="repeat")
            )
        if adjustable:
            adjust, tip = partial(self._adjust, index), _("Adjust this launch")
            buttons.append(
                Button(f"adjust {index}", "", adjust, adjusting, tip=tip, icon="spanner")
            )
        buttons.append(
            Button(
                f"unfire {index}", "", partial(change, None), tip=_("Do not fire it"), icon="cross"
            )
        )
        run = ngettext("{hexes} hex this turn", "{hexes} hexes this turn", launch.run)
        run = run.format(hexes=launch.run) if launch.run else _("Unaimed")
        words = launch_words(self.view.charts, self.ship.pose, launch)
        tip = coded(words, launch.plot)
        if pager:
            which = _("Torpedo {number} of {count}")
            which = which.format(number=index + 1, count=len(self.plot.launches))
            words, run, tip = which, words, f"{tip}\n{run}"
        if not arming.in_play(self.view):
            tip += "\n" + _("It cannot explode in the turn in which it is fired.")
        launch_row(column, words, run, buttons, tip, pager, illegal=self._illegal(index))
        if adjustable and adjusting:
            launch_settings(
                column, self.view, self.ship, launch, kind, partial(self._replace, index)
            )

    def _weaves(self, index: int) -> bool:
        kind = types_of(self.view, self.ship, self.plot.launches)[index]
        return self.view.charts.torpedoes[kind].weaves

    def _adjust(self, index: int) -> None:
        self._adjusting = None if self._adjusting == index else index
        self.panel.table.app.gui.reveal = "later" if self._weaves(index) else "line"

    def _frame_shot(self, offers: list[Offer]) -> None:
        """Show the boat, her target and where the best shot meets her, with water round them.

        If both ships show already, the chart stays still under the pointer.
        """
        poses, board = [self.ship.pose, self.view.ships[self.target].pose], self.panel.table.board
        if board.camera.shows(at for pose in poses for at in pose.hexes):
            return
        if offers and not (self.why_not() or self.solutions.is_free(self.target)):
            meetings = (self.solutions.of(self.target, each) for each in offers[0].launches)
            poses += filter(None, (each.steady.at for each in meetings))
        spots = [at.step(way) for pose in poses for at in pose.hexes for way in HEADINGS]
        board.frame(spots)
        self.panel.table.app.gui.again = True

    def target_list(self, column: Column) -> None:
        """Add the ship that is aimed at, and the best launches at her."""
        offers, ship = self.offers(self.target), self.view.ships[self.target]
        if self._framed != self.target:
            self._framed = self.target
            self._frame_shot(offers)
        hexes = ship.pose.range_to(self.ship.pose)
        away = ngettext("{hexes} hex away", "{hexes} hexes away", hexes).format(hexes=hexes)
        tip = _("Back to the helm (Esc)")
        back = Button(
            "stop aiming", pgettext("aiming", "Back"), self.panel.cancel, tip=tip, icon="back"
        )
        shown = Sitter(ship_name(ship.name), away, ship.card, ship.nation, icon="target")
        shown = shown._replace(enemy=True, inks=livery(ship.name, ship.card))
        portrait(column, self.view, shown, key=back)
        column.gap(2)
        self.panel.periscope.offer(column, self.target)
        if error := self.why_not():
            column.note(refusal_text(error.refusal, named=False))
            if stay := stay_button(self.panel):
                column.buttons(stay)
            return
        if ship.is_boat:
            rule_note(column, _("The odds hold only if she is then at 25 ft or less (§54.2)."))
        if not offers:
            column.note(
                _(
                    "No loaded tube can reach her from here. Get closer, or turn an end of the"
                    " boat toward her."
                )
            )
        self._previewed = offer_rows(column, offers, self._take, more=bool(self.plot.launches))

    def hint(self, at: Hex, target: str) -> str:
        if solution := self.promising().get(at):
            course = launch_words(self.view.charts, self.ship.pose, solution.launch)
            return f"{coded(course, solution.launch.plot)}\n{solution_text(solution, self.view)}"
        aiming_by_hand = self.tube is not None or not self.panel.aid("aiming")
        if not target or target == self.target or aiming_by_hand:
            return ""
        if error := self.why_not():
            return refusal_text(error.refusal, named=False)
        if not (best := self.best(target)):
            return _("No loaded tube can reach her.")
        text = _("The best chance with one torpedo is {chance}. Click her to aim.")
        return text.format(chance=percent(max(each.evading.hit for each in best)))

    def under(self, painter: Painter) -> None:
        if self.plot.launches and self.fired_at:
            self.panel.table.board.scene.foremost += (self.fired_at,)
        painter.aiming = self.aiming
        if painter.aiming:
            painter.keeping("launches", self._keep_clear)
        promising = self.promising()
        painter.light(self.end_hexes().keys() - promising.keys(), AIMED)
        painter.light(promising, PROMISING)

    def _keep_clear(self, painter: Painter) -> None:
        for salvo in (self.plot.launches, self._preview(self.target, None)):
            keep_launches_clear(painter, self.view, self.ship, salvo)

    def _preview(self, target: str, pointed: Hex | None) -> tuple[Launch, ...]:
        """The launches that a click, or else the Fire button, would plot."""
        if not target:
            return (launch,) if pointed and (launch := self._launch_to(pointed)) else ()
        if self.why_not():
            return ()
        if target != self.target:
            return tuple(each.launch for each in self.best(target)[:1])
        offers = self.offers(target)
        offer = self._previewed if self._previewed in offers else self.first_shot()
        return offer.launches if offer else ()

    def mark_meeting(self, painter: Painter) -> None:
        if meeting := self.meeting():
            draw_meeting(painter, self.view.ships[self.fired_at], meeting, labelled=True)

    def over(self, painter: Painter, pointed: Hex | None, pointed_ship: str) -> None:
        for at, option in self.promising().items():
            painter.dot(at, theme.NAVY, 1 + 4 * option.evading.hit)
        name = self.target or (
            pointed_ship if self.panel.aid("aiming") and self.tube is None else ""
        )
        preview = self._preview(name, pointed)
        if name and not self.solutions.is_free(name):
            meetings = (self.solutions.of(name, launch).steady.at for launch in preview)
            if meeting := next(filter(None, meetings), None):
                draw_meeting(painter, self.view.ships[name], meeting)
        if not preview:
            self.mark_meeting(painter)
        for launch in preview:
            kind, first = self.boat.tubes[launch.tube or 0].torpedo, launch is preview[0]
            draw_launch(painter, self.view, self.ship, launch, kind, future=True, labelled=first)
        salvo, future = self.plot.launches, self.panel.aid("tracks")
        latest = len(salvo) - 1 if self._adjusting is None else self._adjusting
        for index, kind in enumerate(types_of(self.view, self.ship, salvo)):
            labelled = index == latest and not preview
            draw_launch(
                painter,
                self.view,
                self.ship,
                salvo[index],
                kind,
                future=future,
                labelled=labelled,
                illegal=self._illegal(index),
            )
