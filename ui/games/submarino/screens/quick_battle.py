"""Drawing a quick battle, and starting it against the computer."""

import secrets
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from engine.games.submarino.files.charts import current_charts
from engine.games.submarino.files.scenarios import inspect_scenario
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.generator.composing import scenario_text
from engine.games.submarino.generator.drawing import theatres_in, years_of
from engine.games.submarino.generator.fairness import fair_plan
from engine.games.submarino.generator.lore import lore
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side
from engine.storage import folders
from engine.storage.cautions import Caution, accept, gathered_cautions
from engine.storage.faults import BadFile
from engine.storage.seating import Seating
from engine.storage.text import parse_toml
from engine.storage.writing import file_stem, write_new
from ui.games.submarino.places import ScenarioEditor
from ui.games.submarino.screens.orders import draw_papers
from ui.games.submarino.screens.preview import Preview
from ui.games.submarino.words.briefing import SIDE_NAMES
from ui.kit import stationery, theme
from ui.kit.column import Column
from ui.kit.entries import Refused
from ui.kit.gui import Button, Gui
from ui.shell import chooser
from ui.shell.screen import Screen, Shell
from ui.shell.seats import remember_opponent, start_game, start_label, usual_level
from ui.words.language import _, from_data
from ui.words.players import LEVEL_TITLES

T = TypeVar("T")
_SEEDS = 1_000_000  # Few enough digits to pass on to a friend.
_MOST_DIGITS = 9


class QuickBattle(Screen):
    """A year or a theatre of None is left to the seed."""

    def __init__(self, app: Shell, seed: int | None = None) -> None:
        super().__init__(app)
        self._year: int | None = None
        self._theatre: str | None = None
        self._size = next(iter(lore().sizes))
        self._side: Side = "submarine"
        self._level = usual_level(app.settings)
        self._seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self._compose()

    def _compose(self) -> None:
        self.plan = fair_plan(self._seed, self._year, self._theatre, self._size)
        self._text = scenario_text(self.plan, from_data)
        self._kept: Path | None = None
        self._cautions: list[Caution] = []
        self.battle: Scenario | BadFile
        try:
            with gathered_cautions() as self._cautions:
                self.battle = self._read()
            self._preview = Preview(self.battle)
        except BadFile as error:
            self.battle = error

    def _read(self) -> Scenario:
        """Like any scenario, it is played with the player's own charts, which may not suit it."""
        name = Path(_("Quick battle"))
        scenario, faults = inspect_scenario(parse_toml(self._text, name), "quick", current_charts())
        accept(name, faults)
        return scenario

    def _draw_another(self) -> None:
        self._seed = secrets.randbelow(_SEEDS)
        self._compose()

    def _set_seed(self, text: str) -> None:
        if not text.strip().isdecimal():
            raise Refused(_("Type the battle's number in figures."))
        self._seed = int(text)
        self._compose()

    def _set_year(self, year: int | None) -> None:
        self._year = year
        self._compose()

    def _set_theatre(self, theatre: str | None) -> None:
        self._theatre = theatre
        self._compose()

    def _set_size(self, size: str) -> None:
        self._size = size
        self._compose()

    def _set_side(self, side: Side) -> None:
        self._side = side

    def _set_level(self, level: str) -> None:
        self._level = level

    def _start(self) -> None:
        if isinstance(self.battle, Scenario):
            remember_opponent(self.app, self._level)
            seating = Seating(computers={other_side(self._side): self._level})
            start_game(self.app, SUBMARINO, self.battle, seating, self._side)

    def _keep(self) -> None:
        if self._kept or not isinstance(self.battle, Scenario):
            return
        path = folders.own_scenarios() / f"{file_stem(self.battle.terms.title)}.toml"
        try:
            self._kept = write_new(path, self._text.encode())
        except BadFile as error:
            self.app.complain(_("The battle cannot be kept"), error)

    def _edit(self) -> None:
        self._keep()
        if self._kept:
            self.app.go(ScenarioEditor(self._kept))

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        ready = isinstance(self.battle, Scenario)
        keep_tip = _("Add it to your scenarios, where two people can play it.")
        edit_tip = _("Keep it, and open it in the editor.")
        lesser = (
            Button("another", _("Draw another"), self._draw_another),
            Button(
                "keep", _("Keep it"), self._keep, enabled=ready and not self._kept, tip=keep_tip
            ),
            Button("edit", _("Edit"), self._edit, enabled=ready, tip=edit_tip),
        )
        label = start_label(self.app, _("Start the battle"))
        start = Button(
            "start", label, self._start, enabled=ready, primary=True, tip=_("Or press Enter")
        )
        room = chooser.draw_panel(gui, self._choices, lesser, start)
        room = chooser.draw_header(gui, _("Quick battle"), _("Main menu"), self.app.main_menu, room)
        if isinstance(self.battle, BadFile):
            title = _("Your charts cannot be read")
            chooser.draw_faults(
                self.app, gui, room.inflate(-40, -16), title, self.battle, self._cautions
            )
        else:
            done = self.app.settings.lessons_done
            draw_papers(gui, room, self.battle, self._preview, self._side, True, done)

    def _choices(self, column: Column) -> None:
        if isinstance(self.battle, Scenario):
            chooser.draw_cautions(self.app, column, self._cautions)
        column.heading(_("Your side"))
        sides = {side: _(SIDE_NAMES[side]) for side in SIDES}
        column.choice("side", sides, self._side, self._set_side)
        if not self.app.venue:
            column.heading(_("Your opponent"))
            levels = {level: _(title) for level, title in LEVEL_TITLES.items()}
            column.choice("level", levels, self._level, self._set_level)
        column.heading(_("Year"))
        years = {year: str(year) for year in lore().years}
        _any_or(column, "year", years, self._year, self._set_year, years_of(self._theatre))
        column.heading(_("Theatre"))
        theatres = {name: from_data(each.title) for name, each in lore().theatres.items()}
        open_now = theatres_in(self._year)
        _any_or(column, "theatre", theatres, self._theatre, self._set_theatre, open_now)
        column.heading(_("Size"))
        sizes = {name: from_data(each.title) for name, each in lore().sizes.items()}
        column.choice("size", sizes, self._size, self._set_size)
        column.gap()
        # Enter shows the battle that was typed, and does not yet start it.
        place = column.labelled(_("Battle number"), 110)
        column.gui.entry(
            "seed",
            place,
            str(self._seed),
            self._set_seed,
            limit=_MOST_DIGITS,
            on_enter=lambda: None,
        )
        column.note(_("The same number and choices give a friend the same battle."))
        if self._kept:
            kept = _("Kept among your scenarios as {file}.").format(file=self._kept.name)
            column.note(kept, theme.TEXT)


def _any_or(
    column: Column,
    key: str,
    labels: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T | None], object],
    allowed: Collection[T],
) -> None:
    """A choice that may be left to chance. What does not go with the other choices is greyed."""
    buttons = (
        Button(f"{key} {value}", label, partial(choose, value), value == chosen, value in allowed)
        for value, label in labels.items()
    )
    column.buttons(
        Button(f"{key} any", _("At random"), partial(choose, None), chosen is None), *buttons
    )
