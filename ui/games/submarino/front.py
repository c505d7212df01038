"""Submarino's front. It loads screens, words and rules only when needed, so the menu opens fast."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

import pygame

from engine.core.errors import Refusal
from engine.games.submarino.files import scenario_files
from engine.games.submarino.model.vocabulary import Side
from engine.storage.cautions import Caution, gathered_cautions
from engine.storage.faults import BadFile
from ui.games.submarino.places import (
    BattlePicker,
    Debriefing,
    LessonPicker,
    LessonStart,
    QuickBattles,
    ScenarioEditor,
)
from ui.games.submarino.school.syllabus import BASICS, LESSONS, next_lesson
from ui.games.submarino.screens.keys import KeySheet
from ui.games.submarino.screens.next_battle import in_order, next_battle
from ui.kit.gui import Button
from ui.shell.chooser import show_cautions
from ui.shell.front import Cover, Front, MenuEntry, Opener
from ui.shell.places import Rules
from ui.shell.results import best_results
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _, from_data

if TYPE_CHECKING:
    from engine.games.submarino.model.events import Event
    from engine.games.submarino.model.scenario import Scenario
    from engine.games.submarino.model.views import View
    from ui.games.submarino.seat import Seat


class SubmarinoFront(Front):
    game_id = "submarino"

    def seat_name(self, seat: str) -> str:
        from ui.games.submarino.words.names import PLAYERS

        return _(PLAYERS[cast(Side, seat)])

    def menu_entries(self, app: Shell) -> Sequence[MenuEntry]:
        editor = partial(app.go, ScenarioEditor())
        return (
            *self._first_lesson(app),
            *self._next_battle(app),
            MenuEntry(
                "play",
                Button("new", _("Choose a battle"), partial(app.go, BattlePicker())),
                due=True,
                detail=_("Alone, against the computer or with a friend"),
                picker=_("One of the rulebook's scenarios, or one of your own"),
                picture="endings/submarine-won",
            ),
            MenuEntry(
                "play",
                Button("quick", _("Quick battle"), partial(app.go, QuickBattles())),
                detail=_("A new action every time, in any ocean"),
                picker=_("A new action every time, in any ocean"),
                picture="endings/submarine-lost",
            ),
            self._school(app),
            MenuEntry("make", Button("editor", _("Scenario editor"), editor)),
            MenuEntry(
                "make", Button("own charts", _("Your own charts"), partial(_own_charts, app))
            ),
            MenuEntry("look up", Button("rules", _("Rules"), partial(app.go, Rules()))),
            MenuEntry("look up", Button("charts", _("Charts"), partial(_charts, app))),
            MenuEntry("look up", Button("keys", _("Keys"), lambda: app.open(KeySheet(app)))),
        )

    def _first_lesson(self, app: Shell) -> list[MenuEntry]:
        """A basic lesson that is still to do comes before any battle."""
        name = next_lesson(app.settings.lessons_done)
        if name is None or name not in BASICS:
            return []
        start = partial(app.go, LessonStart(name))
        button = Button(f"lesson {name}", _(LESSONS[name].title), start)
        return [MenuEntry("learn", button, True, _("Learn by playing, in a few minutes"))]

    def _school(self, app: Shell) -> MenuEntry:
        done = len(LESSONS.keys() & app.settings.lessons_done)
        detail = _("Lessons done: {done} of {all}").format(done=done, all=len(LESSONS))
        button = Button("school", _("School"), partial(app.go, LessonPicker()))
        return MenuEntry("play", button, detail=detail)

    def _next_battle(self, app: Shell) -> list[MenuEntry]:
        battle = next_battle(best_results(self.game_id))
        if not battle:
            return []
        detail = from_data(battle.title)
        if battle == in_order()[0]:
            detail = _("{battle}: a fair fight to begin with").format(battle=detail)
        button = Button("next battle", _("Next battle"), partial(app.go, BattlePicker(battle.id)))
        return [MenuEntry("play", button, due=True, detail=detail)]

    def table(self, app: Shell, sitting: Sitting, seat: "Seat") -> SeatScreen:
        from ui.games.submarino.table.hot_seat import HotSeatTable
        from ui.games.submarino.table.remote import RemoteTable
        from ui.games.submarino.table.table import Table

        if sitting.elsewhere:
            return RemoteTable(app, sitting, seat)
        return (HotSeatTable if sitting.hot_seat else Table)(app, sitting, seat)

    def result(self, app: Shell, sitting: Sitting, seat: "Seat") -> Screen:
        from ui.games.submarino.screens.result import Result

        return Result(app, sitting, seat)

    def event_text(self, event: "Event", view: "View") -> str:
        from ui.games.submarino.words.events import event_text

        return event_text(event, view.charts)

    def refusal_text(self, refusal: Refusal) -> str:
        from ui.games.submarino.words.refusals import refusal_text

        return refusal_text(refusal)

    def occasion(self, public: "Seat") -> str:
        from ui.games.submarino.words.names import PHASES

        view = public.view()
        if view.phase != "set-up":
            return super().occasion(public)
        return f"{from_data(view.terms.title)} · {_(PHASES['set-up'])}"

    def set_up_lines(self, set_up: "Scenario") -> Sequence[str]:
        from ui.games.submarino.words.advanced.switches import rules_line

        variant = set_up.terms.variant
        varied = [_("Variant: {variant}").format(variant=from_data(variant))] if variant else []
        return [*varied, rules_line(set_up.terms.rules)]

    def has_news(self, seat: "Seat") -> bool:
        from ui.games.submarino.seat import events_shown

        return events_shown(seat) < len(seat.events())

    def places(self) -> Mapping[type, Opener]:
        return {
            BattlePicker: _picker,
            QuickBattles: _quick,
            ScenarioEditor: _editor,
            LessonPicker: _lessons,
            LessonStart: _lesson,
            Debriefing: _debrief,
            Rules: _rules,
        }

    def offer(self, app: Shell, path: Path) -> None:
        app.go(BattlePicker(path))

    def cover(self) -> Cover:
        tagline = _("Submarines against convoys and their escorts, 1939–1945")
        return Cover("scenes/title-sky", "scenes/title", "scenes/logotype", tagline)

    def illustration(self, title: str, size: tuple[int, int]) -> pygame.Surface | None:
        from ui.games.submarino.screens.battle_card import built_in_picture

        return built_in_picture(title, size)

    def merit(self, seat: "Seat") -> int:
        from engine.games.submarino.grading import grade
        from ui.games.submarino.words.briefing import WINNING_GRADES

        earned = grade(seat.view())
        return WINNING_GRADES.index(earned) + 1 if earned in WINNING_GRADES else 0

    def passes_lesson(self, seat: "Seat") -> bool:
        result = seat.result()
        return result is not None and seat.viewer in result.winners

    def caution_text(self, caution: Caution) -> str:
        from ui.games.submarino.words.faults import caution_text

        return caution_text(caution)


def _picker(app: Shell, place: BattlePicker) -> None:
    from ui.games.submarino.screens.picker import Picker

    chosen = place.chosen
    path = scenario_files.built_in()[chosen] if isinstance(chosen, str) else chosen
    picker = Picker(app, path)
    if path:
        picker.brief(path)
    else:
        app.show(picker)


def _quick(app: Shell, place: QuickBattles) -> None:
    from ui.games.submarino.screens.quick_battle import QuickBattle

    app.show(QuickBattle(app, place.seed))


def _editor(app: Shell, place: ScenarioEditor) -> None:
    from ui.games.submarino.editor.start import EditorStart, edit_file

    if place.path:
        edit_file(app, place.path)
    else:
        app.open(EditorStart(app))


def _lessons(app: Shell, place: LessonPicker) -> None:
    from ui.games.submarino.school.screen import School

    app.show(School(app))


def _lesson(app: Shell, place: LessonStart) -> None:
    from ui.games.submarino.school.start import start_lesson

    start_lesson(app, place.name)


def _debrief(app: Shell, place: Debriefing) -> None:
    from ui.games.submarino.screens.debrief import Debrief

    app.show(Debrief(app, place.referee, app.screen, place.players))


def _rules(app: Shell, place: Rules) -> None:
    from ui.games.submarino.screens.reference import SubmarinoReference

    app.open(SubmarinoReference(app, place.section))


def _own_charts(app: Shell) -> None:
    from ui.games.submarino.editor.chart_editor import edit_own_charts

    edit_own_charts(app)


def _charts(app: Shell) -> None:
    from engine.games.submarino.files.charts import current_charts
    from ui.games.submarino.screens.charts import ChartsBrowser

    try:
        with gathered_cautions() as cautions:
            app.open(ChartsBrowser(app, current_charts()))
    except BadFile as error:
        app.complain(_("Your charts cannot be read"), error)
    else:
        show_cautions(app, cautions)
