"""A battle's briefing, where its set-up, its players and its rules are chosen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from engine.core.errors import N_, IllegalOrder
from engine.games.submarino.configuring import configured
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.model.scenario import Option, Scenario, Wins
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side
from engine.games.submarino.switches import with_needs
from engine.storage import folders
from engine.storage.cautions import Caution
from engine.storage.faults import BadFile, bad_file
from ui.games.submarino.places import ScenarioEditor
from ui.games.submarino.screens.battle_card import draw_difficulty
from ui.games.submarino.screens.grades import draw_grades
from ui.games.submarino.screens.offers import OWN_SET_UP, difficulty, is_even, offers
from ui.games.submarino.screens.orders import draw_papers
from ui.games.submarino.screens.preview import Preview
from ui.games.submarino.screens.rule_menu import rule_summary
from ui.games.submarino.screens.sharing import share_button
from ui.games.submarino.words.briefing import SIDE_NAMES, best_line
from ui.games.submarino.words.odds import percent
from ui.games.submarino.words.standards import chances_line, measured_under
from ui.kit import plates, stationery, theme
from ui.kit.column import Column, measured
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.shell import chooser
from ui.shell.results import best_results
from ui.shell.screen import Screen, Shell
from ui.shell.seats import Seats, start_game, start_label, usual_opponent
from ui.words.language import _, from_data

_SHARES = {"submarine": (150, 204, 226), "draw": theme.FAINT, "escort": (240, 150, 134)}


class Briefing(Screen):
    def __init__(
        self,
        app: Shell,
        path: Path,
        found: Scenario | BadFile,
        cautions: Sequence[Caution],
        back: Action,
    ) -> None:
        super().__init__(app)
        self.path, self._found, self._cautions, self._back = path, found, cautions, back
        self._seats = Seats(SIDE_NAMES, usual_opponent(app.settings), app.venue)
        self._best = best_results(SUBMARINO.id)
        self._preview: Preview | None = None
        self._option = (
            next(iter(offers(path, found))) if isinstance(found, Scenario) else OWN_SET_UP
        )
        self._set_rules(found.terms.rules if isinstance(found, Scenario) else ())

    def _set_rules(self, rules: tuple[str, ...]) -> None:
        self._rules, self._stale = rules, True

    def _set_option(self, option: int) -> None:
        self._option, self._stale = option, True

    def scenario(self) -> Scenario | None:
        found = self._found
        if isinstance(found, BadFile):
            return None
        return configured(found, self._rules, dict(enumerate(found.options)).get(self._option))

    def _side(self, scenario: Scenario) -> Side | None:
        """The player's side, unless they will only watch."""
        if scenario.terms.solo:
            return other_side(scenario.terms.solo)
        return next((side for side in SIDES if side == self._seats.mine), None)

    def _start(self) -> None:
        if scenario := self.scenario():
            seating = None if scenario.terms.solo else self._seats.settle(self.app)
            start_game(self.app, SUBMARINO, scenario, seating, self._side(scenario) or "")

    def _print(self) -> None:
        from ui.games.submarino.screens.printing import print_scenario

        if scenario := self.scenario():
            print_scenario(self.app, scenario)

    def _set_up_preview(self) -> None:
        # A preview sets a whole game up, so it waits until the menu of rules is closed.
        due = not self._preview or (self._stale and not self.app.dialogs)
        if due and (scenario := self.scenario()):
            try:
                self._preview, self._stale = Preview(scenario), False
            except IllegalOrder as error:
                template = N_("there is no room to place this ship")
                self._found = bad_file(self.path, template, error.refusal.ship)

    def draw(self, gui: Gui) -> None:
        self._set_up_preview()
        stationery.desk(gui)
        scenario = self.scenario()
        ready = scenario is not None
        edit = _("Edit a copy") if folders.is_built_in(self.path) else _("Edit")
        lesser = (
            Button("edit", edit, partial(self.app.go, ScenarioEditor(self.path))),
            Button("print", _("Print"), self._print, enabled=ready),
            *[share_button(self.app, self.path)] * (ready and not folders.is_built_in(self.path)),
        )
        label = start_label(self.app, _("Start the battle"))
        start = Button(
            "start", label, self._start, enabled=ready, primary=True, tip=_("Or press Enter")
        )
        room = chooser.draw_panel(gui, self._choices, lesser, start)
        room = chooser.draw_header(gui, _("Briefing"), _("All battles"), self._back, room)
        if isinstance(self._found, BadFile):
            title = _("This scenario has faults")
            chooser.draw_faults(
                self.app, gui, room.inflate(-40, -16), title, self._found, self._cautions
            )
        elif scenario and self._preview:
            # A friend may be looking on, so a side's own briefing waits for the curtain.
            alone = bool(scenario.terms.solo or self._seats.seating().computers)
            side, done = self._side(scenario), self.app.settings.lessons_done
            draw_papers(gui, room, scenario, self._preview, side, alone, done)

    def _choices(self, column: Column) -> None:
        found, scenario = self._found, self.scenario()
        if isinstance(found, BadFile) or not scenario:
            return
        chooser.draw_cautions(self.app, column, self._cautions)
        if scenario.terms.solo:
            column.heading(_("Your side"))
            column.text(_(SIDE_NAMES[other_side(scenario.terms.solo)]), theme.HEADING, gap=2)
            column.note(_("This is a solo battle: dice steer the enemy."))
        else:
            self._seats.choices(column)
        self._set_ups(column, found, scenario)
        if grades := scenario.terms.grades:
            draw_grades(column, grades)
        rules, own = scenario.terms.rules, found.terms.rules
        rule_summary(self.app, column, rules, self._set_rules, scenario.needs, own)
        figures = scenario.wins or (scenario.terms.grades and scenario.terms.grades.par)
        if figures and {*scenario.terms.rules} != {*found.terms.rules, *with_needs(scenario.needs)}:
            warning = _("With the rules you have chosen, the figures may not hold.")
            column.note(f"{measured_under(found.terms.rules)} {warning}", theme.WARNING)
        if best := self._best.get(found.terms.title):
            column.gap()
            column.note(best_line(best), theme.TEXT)

    def _set_ups(self, column: Column, found: Scenario, chosen: Scenario) -> None:
        offered, side = offers(self.path, found), self._side(chosen)
        if len(offered) == 1 and not difficulty(found, offered[self._option], "submarine"):
            return
        column.heading(_("Choose the set-up") if len(offered) > 1 else _("The set-up"))
        gui = column.gui
        for number, option in offered.items():
            key, selected = f"option {number}", number == self._option
            fill = partial(self._describe, found=found, option=option, side=side, fully=selected)
            place = column.take(measured(gui, column.width - 20, fill) + 12, 5)
            gui.control(
                key,
                place,
                partial(self._set_option, number),
                tip=self._tip(found, option, selected),
            )
            finish = plates.STEEL if selected else plates.WELL
            gui.plate(place, finish.lit() if gui.hovering(key) else finish)
            if selected:
                gui.box(place, theme.SELECTED, theme.RADIUS, 1)
            fill(Column(gui, Rect(place.left + 10, place.top + 7, place.width - 20, 0)))

    def _tip(self, found: Scenario, option: Option, selected: bool) -> str:
        lines = [] if selected else [from_data(option.description)]
        if option.wins:
            lines += [
                _("The chances come from games with the computer's captain on both sides."),
                measured_under(found.terms.rules),
                chances_line(option.wins),
            ]
        return " ".join(filter(None, lines))

    def _describe(
        self, column: Column, found: Scenario, option: Option, side: Side | None, fully: bool
    ) -> None:
        gui, hardness = column.gui, side and difficulty(found, option, side)
        title = Column(gui, Rect(column.rect.topleft, (column.width - (124 if hardness else 0), 0)))
        title.text(from_data(option.title), theme.STRONG, gap=2)
        if hardness:
            row = Rect(column.rect.topleft, (column.width, theme.STRONG.line))
            draw_difficulty(gui, row, hardness, theme.TEXT, theme.LINE)
        column.gap(title.rect.height)
        if is_even(option) and not option.changes_nothing and folders.is_built_in(self.path):
            column.text(
                _("Our own variant, to give both sides a chance"),
                theme.Style("chart", 14),
                theme.PAPER,
                gap=2,
            )
        if fully and option.description:
            column.note(from_data(option.description), theme.TEXT)
        if option.wins:
            _draw_chances(column, option.wins)


def _draw_chances(column: Column, wins: Wins) -> None:
    column.gap(2)
    bar, before = column.take(5, 4), 0
    for name, colour in _SHARES.items():
        after = before + getattr(wins, name)
        left, right = (bar.width * games // wins.games for games in (before, after))
        column.gui.box(Rect(bar.left + left, bar.top, right - left, bar.height), colour)
        before = after
    row = column.take(theme.READING.line, 2)
    first, second = (
        f"{_(SIDE_NAMES[side])} {percent(getattr(wins, side) / wins.games)}" for side in SIDES
    )
    column.gui.text(first, row, theme.READING, _SHARES["submarine"])
    column.gui.text(second, row, theme.READING, _SHARES["escort"], "right")
