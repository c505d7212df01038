"""The torpedo part of a boat's plot: tubes, launches, and aiming at a ship."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.aids import aiming
from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.orders import BoatPlot, Launch
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.rules import launches
from engine.games.submarino.rules.advanced import aimed_fire, arming, detonation, loads
from ui.games.submarino.board.art import look_of
from ui.games.submarino.board.painter import AIMED, PROMISING, Painter
from ui.games.submarino.panels.drafting import BoatDrafting
from ui.games.submarino.panels.launch_marks import draw_launch, types_of
from ui.games.submarino.panels.launch_settings import has_settings, launch_settings
from ui.games.submarino.panels.periscope import Periscope
from ui.games.submarino.panels.portrait import Sitter, portrait, spare_height
from ui.games.submarino.panels.salvo import launch_row, salvo_odds, solution_row, spread_row
from ui.games.submarino.panels.solutions import Solutions
from ui.games.submarino.panels.tubes import tube_rack
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.meanings import torpedo_tip
from ui.games.submarino.words.names import card_name, ship_name
from ui.games.submarino.words.odds import percent, solution_text
from ui.games.submarino.words.plots import coded, launch_words, launches_text
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _, ngettext, pgettext

LISTED = 2
_PER_ROW = 60  # The spare height that a window needs for each launch's row beyond the first.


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
        self._fired_at = ""  # The ship against which the salvo's odds are shown.
        self.solutions = Solutions(self.view, ship, boat)
        self._previewed: Launch | None = None
        self._adjusting: int | None = None
        self._shown = 0  # The launch whose row shows, where there is room for only one.
        loaded = {tube.torpedo for tube in boat.tubes if tube.torpedo}
        self._mixed = len(loaded) > 1 and loads.in_play(self.view)

    @property
    def plot(self) -> BoatPlot:
        return self.panel.draft[self.ship.name]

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

    def _may_fire(self) -> bool:
        try:
            launches.check_may_launch(self.view, self.ship, self.boat, self.plot.depth or 0)
        except IllegalOrder as error:
            self.panel.refuse(error)
            return False
        return True

    def choose_tube(self, number: int) -> None:
        again, assigned = self.tube == number, self._tubes_of(self.plot.launches)
        self.panel.cancel()
        if number in assigned:
            self._replace(assigned.index(number), None)
        elif not again and self._may_fire():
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
            self.tube, self._fired_at = None, self.target or self._fired_at
            self._change((*self.plot.launches, *more))
            self._show(len(self.plot.launches) - 1)
            if self._weaves(-1):
                self._adjust(len(self.plot.launches) - 1)

    def lay_spread(self, target: str) -> None:
        if spread := self._spread(target):
            self.add(*spread)
            self.target = ""

    def _spread(self, target: str) -> tuple[Launch, ...]:
        if not self._is_sound():
            return ()
        return self.solutions.spread(target, self.plot.launches, self.free_tubes())

    def _is_sound(self) -> bool:
        """Whether every plotted launch can be made, and has the run that an aimed one needs."""
        salvo = self.plot.launches
        runs = not aiming.may_aim(self.view, self.ship) or all(each.run for each in salvo)
        return runs and not any(map(self._illegal, range(len(salvo))))

    def _replace(self, index: int, launch: Launch | None) -> None:
        salvo = self.plot.launches
        self._adjusting = self._adjusting if launch else None
        self._change((*salvo[:index], *([launch] if launch else []), *salvo[index + 1 :]))

    def prompt(self) -> str:
        """What to tell the player to do while a tube is being aimed."""
        if not aiming.may_aim(self.view, self.ship):
            return _(
                "Click a lit hex to choose the torpedo's line. Dice set how far it runs at first."
            )
        if self.promising():
            return _(
                "Click the hex where the torpedo ends this turn. From one with a dot it runs"
                " on to meet a ship."
            )
        if arming.in_play(self.view):
            return _("Click the lit hex where the torpedo ends this turn.")
        return _(
            "Click the lit hex where the torpedo ends this turn. It is armed from next turn on."
        )

    def _heading(self, column: Column) -> None:
        kinds = dict.fromkeys(tube.torpedo for tube in self.boat.tubes if tube.torpedo)
        cards = [self.view.charts.torpedoes[kind] for kind in kinds]
        aside = ", ".join(card_name(card.name) for card in cards)
        tip = torpedo_tip(cards[0]) if len(cards) == 1 else ""
        if scored(self.view):
            aside = _("each costs a point")
            why = _("This battle counts victory points, so fire only when a hit is likely (§20.1).")
            tip = f"{_('Each one fired gives the enemy a point.')}\n{why}"
        column.heading(_("Torpedoes"), aside, tip)

    def contents(self, column: Column) -> None:
        view, salvo = self.view, self.plot.launches
        self._heading(column)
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
        if len(salvo) <= 1 + spare_height(column.gui, view) // _PER_ROW:
            for index, kind in enumerate(kinds):
                self._launch_row(column, index, kind)
        else:
            index = min(self._shown, len(salvo) - 1)
            turn = partial(self._show, (index + 1) % len(salvo))
            label, tip = f"{index + 1}/{len(salvo)}", _("Show the next torpedo of the salvo")
            self._launch_row(
                column, index, kinds[index], Button("next launch", label, turn, tip=tip)
            )
        if salvo and (ship := self.target or self._fired_at) and self._is_sound():
            salvo_odds(column, ship, self.solutions.odds(ship, salvo))
        if not self.target:
            self._previewed = None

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
        key, label, tip = (
            ("deep", _("Shallow"), _("It can hit escorts, at worse odds. Click to set it deep."))
            if launch.shallow
            else (
                "shallow",
                _("Deep"),
                _("Better odds, but it passes under escorts. Click to set it shallow."),
            )
        )
        other_setting = replace(launch, shallow=not launch.shallow)
        buttons = [Button(f"{key} {index}", label, partial(change, other_setting), tip=tip)]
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

    def target_list(self, column: Column) -> None:
        """Add the ship that is aimed at, and the best launches at her."""
        best, ship, self._previewed = self.listed(self.target), self.view.ships[self.target], None
        hexes = ship.pose.range_to(self.ship.pose)
        away = ngettext("{hexes} hex away", "{hexes} hexes away", hexes).format(hexes=hexes)
        tip = _("Back to the helm (Esc)")
        back = Button(
            "stop aiming", pgettext("aiming", "Back"), self.panel.cancel, tip=tip, icon="back"
        )
        shown = Sitter(ship_name(ship.name), away, ship.card, ship.nation, icon="target")
        portrait(column, self.view, shown, key=back)
        column.gap(2)
        self.panel.periscope.offer(column, self.target)
        if ship.is_boat:
            column.note(_("The odds hold only if she is then at 25 ft or less (§54.2)."))
        if not best:
            column.note(
                _(
                    "No loaded tube can reach her from here. Get closer, or turn an end of the"
                    " boat toward her."
                )
            )
            return
        free = self.solutions.is_free(self.target)
        if spread := self._spread(self.target):
            odds = self.solutions.odds(self.target, (*self.plot.launches, *spread))
            spread_row(column, len(spread), odds, partial(self.lay_spread, self.target))
        for number, option in enumerate(best):
            key, fire = f"solution {number}", partial(self.add, option.launch)
            solution_row(column, self.view, key, self._course(option.launch), option, fire, free)
            if column.gui.hovering(key) or column.gui.controls.focus == key:
                self._previewed = option.launch

    def listed(self, target: str) -> list[Solution]:
        """The best few launches at a ship, of which no two read alike."""
        unlike: dict[str, Solution] = {}
        for each in self.best(target):
            unlike.setdefault(self._course(each.launch), each)
            if len(unlike) == LISTED:
                break
        return [*unlike.values()]

    def _course(self, launch: Launch) -> str:
        words = launch_words(self.view.charts, self.ship.pose, launch)
        tube = self.boat.tubes[(self.tube if launch.tube is None else launch.tube) or 0]
        return f"{words}, {card_name(tube.torpedo)}" if self._mixed else words

    def _named(self, launch: Launch) -> str:
        return coded(self._course(launch), launch.plot)

    def _summary(self, solution: Solution, target: str) -> str:
        text = _("{launch}: hits {steady} on course, {evading} on any course")
        if self.solutions.is_free(target):
            text = _("{launch}: hits {evading} on any course")
        return text.format(
            launch=self._named(solution.launch),
            steady=percent(solution.steady.hit),
            evading=percent(solution.evading.hit),
        )

    def hint(self, at: Hex, target: str) -> str:
        if solution := self.promising().get(at):
            return f"{self._named(solution.launch)}\n{solution_text(solution, self.view)}"
        if (
            not target
            or not self.panel.aid("aiming")
            or self.tube is not None
            or target == self.target
        ):
            return ""
        best = self.listed(target)
        lines = [self._summary(each, target) for each in best]
        return (
            "\n".join([*lines, _("Click her to aim.")])
            if lines
            else _("No loaded tube can reach her.")
        )

    def under(self, painter: Painter) -> None:
        promising = self.promising()
        painter.light(self.end_hexes().keys() - promising.keys(), AIMED)
        painter.light(promising, PROMISING)

    def over(self, painter: Painter, pointed: Hex | None, pointed_ship: str) -> None:
        for at, option in self.promising().items():
            painter.dot(at, theme.NAVY, 1 + 4 * option.evading.hit)
        name = self.target or (
            pointed_ship if self.panel.aid("aiming") and self.tube is None else ""
        )
        best = self.best(name) if name else []
        preview = (self._launch_to(pointed) if pointed else None) or self._previewed
        shown = next((o for o in best if o.launch == preview), best[0] if best else None)
        steady = bool(name) and not self.solutions.is_free(name)
        if steady and shown and shown.steady.at and (not preview or preview == shown.launch):
            target = self.view.ships[name]
            painter.path([target.pose.bow, shown.steady.at.stern], theme.GOOD, 1, dashed=True)
            painter.counter(look_of(name, target.nation, target.card), shown.steady.at, ghost=True)
        if launch := preview or (shown.launch if shown else None):
            kind = self.boat.tubes[launch.tube or 0].torpedo
            draw_launch(painter, self.view, self.ship, launch, kind, future=True, labelled=True)
        salvo, future = self.plot.launches, self.panel.aid("tracks")
        latest = len(salvo) - 1 if self._adjusting is None else self._adjusting
        for index, kind in enumerate(types_of(self.view, self.ship, salvo)):
            labelled = index == latest and not preview and not shown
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
