"""The scenario editor's screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect

from engine.games.submarino.as_played import as_played
from engine.games.submarino.files import editing
from engine.games.submarino.files.charts import current_charts
from engine.games.submarino.files.formations import Block
from engine.games.submarino.files.scenarios import inspect_scenario
from engine.games.submarino.model.charts import Charts
from engine.host.host import Host
from engine.storage import drafts, folders
from engine.storage.drafts import Data, Draft
from engine.storage.faults import BadFile, Fault, errors_in
from engine.storage.toml_edits import Place, with_value
from engine.storage.writing import ChangedOutside
from ui.games.submarino.editor import (
    add_tab,
    battle_tab,
    board_tab,
    pasting,
    ships_tab,
    victory_tab,
)
from ui.games.submarino.editor.balance import Balance
from ui.games.submarino.editor.bench import Bench
from ui.games.submarino.editor.desk import Desk, Filters
from ui.games.submarino.editor.fault_words import fault_line
from ui.games.submarino.editor.forms import key_of
from ui.games.submarino.editor.outside import OutsideChange, Way
from ui.games.submarino.editor.rehearsal import Rehearsal
from ui.games.submarino.places import ScenarioEditor
from ui.games.submarino.screens.printing import print_scenario
from ui.games.submarino.screens.sharing import share, share_tip
from ui.kit import paperwork, theme, woodwork
from ui.kit.column import Column, measured, scrolled
from ui.kit.controls import Action
from ui.kit.gui import BAR, Button, Gui
from ui.shell.importing import import_data
from ui.shell.screen import Message, Question, Screen, Shell
from ui.words.language import N_, _

TABS: dict[str, tuple[str, Callable[[Desk, Column], None]]] = {
    "add": (N_("Add"), add_tab.adding),
    "ships": (N_("Ships"), ships_tab.chosen),
    "battle": (N_("Battle"), battle_tab.battle),
    "convoy": (N_("Convoy"), battle_tab.convoy),
    "board": (N_("Board"), board_tab.board),
    "victory": (N_("Victory"), victory_tab.victory),
}
_TAB_OF = {
    "ships": "ships",
    "convoy": "convoy",
    "board": "board",
    "zones": "board",
    "victory": "victory",
    "options": "victory",
    "grades": "victory",
}
PANEL_WIDTH = 400


class Editor(Screen):
    """The screen that edits a draft. `scenario` is the part that reads; `faults` is the rest."""

    keeps_draft = True

    def __init__(
        self, app: Shell, draft: Draft, charts: Charts, kept_in: Path | None = None
    ) -> None:
        super().__init__(app)
        self.draft = draft
        self.charts = charts
        self.tab = "ships" if editing.items(draft.data, "ships") else "add"
        self.selected: list[int] = []
        self.filters = Filters()
        self.block = Block()
        self.own_values = False
        self.trouble = ""
        self._kept_in = kept_in or drafts.new_keeping_place()
        self._put_off: str | None = None  # The outside change that has been asked about.
        self._returned = True  # Whether the player may have been in another program.
        self._rehearsal = Rehearsal(app, lambda: self.scenario, self._test_play)
        self._left_as: tuple[dict[str, Any], dict[str, bool]] | None = None
        self._inspect()
        self.bench = Bench(self)
        self.board = self.bench.board

    def _inspect(self) -> None:
        self.scenario, self.faults = inspect_scenario(self.draft.data, "draft", self.charts)
        self.played = as_played(self.scenario)
        self.selected = [
            n for n in self.selected if n < len(editing.items(self.draft.data, "ships"))
        ]

    def changed(self) -> None:
        self._inspect()
        self.bench.refresh()
        self._watch_file()

    def notice(self, event: pygame.Event) -> None:
        self._returned |= event.type == pygame.WINDOWFOCUSGAINED

    def tick(self, seconds: float) -> bool:
        returned, self._returned = self._returned, False
        if returned:
            self._watch_file()
        return returned

    def _watch_file(self) -> None:
        """Ask once about each outside change, and keep the safety copy up to date."""
        found = self.draft.outside_change()
        if found not in (None, self._put_off):
            self._ask()
        self._put_off = found
        try:
            drafts.keep(self.draft, self._kept_in)
            self.trouble = ""
        except BadFile as error:
            self.trouble = _("The draft has no safety copy: {why}").format(why=error.text(_))

    def _ask(self, then: Action = lambda: None) -> None:
        draft, path = self.draft, self.draft.path
        assert path

        def settled() -> None:
            self.changed()
            then()

        meaning = _("Your version is saved under a new name, and the other stays as it is.")
        both = Way("keep both", _("Keep both"), meaning, partial(draft.save_as, path))
        self.app.open(OutsideChange(self.app, draft, both, settled))

    def set(self, place: Place, value: Any) -> None:
        self.apply(lambda data: with_value(data, place, value))

    def apply(self, edit: Callable[[Data], Data]) -> None:
        self.draft.apply(lambda data: editing.carrying_its_cards(edit(data), self.charts))
        self.changed()

    def _travel(self, step: Action) -> None:
        self.app.gui.controls.focus = ""
        step()
        self.changed()

    def show_tab(self, tab: str) -> None:
        self.tab = tab
        self.bench.put_down()

    def select(self, numbers: list[int]) -> None:
        self.selected, self.tab = numbers, "ships" if numbers else self.tab
        self.app.gui.scrolls.pop("tab ships", None)

    def go_to(self, fault: Fault) -> None:
        """Show the control, and any ship, that a fault is about."""
        place = fault.path
        self.show_tab(
            "add" if place == ("ships",) else _TAB_OF.get(str(place[0]) if place else "", "battle")
        )
        if place[:1] == ("ships",) and len(place) > 1 and isinstance(place[1], int):
            self.select([place[1]])
            self.own_values = True
            if pose := editing.pose_of(self.draft.data, place[1]):
                self.board.frame(pose.hexes)
        self.app.gui.reveal = key_of(place)

    def save(self, then: Action = lambda: None) -> None:
        if self.draft.path is None:
            self._save_as(then)
        else:
            self._write(self.draft.save, then, partial(self._offer_save_as, then))

    def _save_as(self, then: Action = lambda: None) -> None:
        def named(name: str) -> None:
            save = partial(self.draft.save_as, drafts.scenario_path(name))
            self._write(save, then, partial(self.app.complain, _("Not saved")))

        text = _("A name for its file, in {folder}:").format(folder=folders.own_scenarios())
        self.app.open(Question(self.app, _("Save"), text, named, self.scenario.terms.title[:60]))

    def _offer_save_as(self, then: Action, error: BadFile) -> None:
        """Say why the draft's own file cannot be written, and offer to write another."""
        advice = _("Choose “Save as…” to keep your changes in a new file.")
        save_as = Button("save as", _("Save as…"), partial(self._save_as, then), primary=True)
        self.app.open(Message(self.app, _("Not saved"), f"{error.text(_)}\n\n{advice}", save_as))

    def _write(self, save: Action, then: Action, failed: Callable[[BadFile], object]) -> None:
        try:
            save()
        except ChangedOutside:
            self._ask(then)
        except BadFile as error:
            failed(error)
        else:
            self.changed()
            then()

    def leave(self, then: Action) -> None:
        def discard() -> None:
            drafts.forget(self._kept_in)
            then()

        self.draft.outside_change()  # A deleted file leaves the draft unsaved.
        if not self.draft.unsaved:
            discard()
            return
        choices = (
            Button("discard", _("Discard"), discard),
            Button("keep", _("Save"), partial(self.save, then), primary=True),
        )
        self.app.open(
            Message(
                self.app,
                _("Unsaved changes"),
                _("This battle has changes that are not saved."),
                *choices,
            )
        )

    def dropped(self, path: Path) -> bool:
        if path.suffix.lower() in pasting.TABLE_SUFFIXES and ".toml" not in path.name.lower():
            pasting.paste_file(self, path)
        elif not import_data(self.app, path, self._read_charts):
            self.leave(partial(self.app.go, ScenarioEditor(path)))
        return True

    def _read_charts(self) -> None:
        self.charts = current_charts()
        self.changed()

    def _test_play(self, trial: Host) -> None:
        self._left_as = self.app.gui.scrolls, self.app.gui.folds  # Another screen clears them.
        self.app.play(trial, self)

    def _tools(self) -> list[Button]:
        draft, playable = self.draft, not errors_in(self.faults)
        mend = "" if playable else _("Mend the faults first")
        return [
            Button(
                "undo",
                _("Undo"),
                partial(self._travel, draft.undo),
                enabled=draft.can_undo,
                tip="Ctrl+Z",
                icon="undo",
            ),
            Button(
                "redo",
                _("Redo"),
                partial(self._travel, draft.redo),
                enabled=draft.can_redo,
                tip="Ctrl+Y",
                icon="repeat",
            ),
            Button("save", _("Save"), self.save, tip="Ctrl+S", icon="folder"),
            Button("save as", _("Save as…"), self._save_as),
            Button(
                "share",
                _("Share"),
                partial(share, self.app, draft, self.charts),
                enabled=playable,
                tip=mend or share_tip(),
                icon="letter",
            ),
            Button(
                "print",
                _("Print"),
                lambda: print_scenario(self.app, self.scenario),
                enabled=playable,
                tip=mend or _("The board, counters and log sheets as a PDF"),
                icon="log",
            ),
            Button(
                "balance",
                _("Test balance"),
                lambda: self.app.open(Balance(self.app, self.scenario)),
                enabled=playable,
                tip=mend or _("The computer plays it many times, on both sides"),
                icon="dividers",
            ),
            Button(
                "test",
                _("Test play"),
                self._rehearsal.offer,
                enabled=playable,
                primary=True,
                tip=mend,
            ),
            Button("leave", _("Main menu"), partial(self.leave, self.app.main_menu)),
        ]

    def draw(self, gui: Gui) -> None:
        if self._left_as:
            (gui.scrolls, gui.folds), self._left_as = self._left_as, None
        area, tools = gui.area, self._tools()
        span = min(area.width - 16, sum(gui.button_width(tool) + 4 for tool in tools))
        top = measured(gui, span, lambda column: column.buttons(*tools)) + 10
        width = min(PANEL_WIDTH, area.width // 2)
        rect = Rect(0, top, area.width - width, area.height - top)
        self.bench.draw(gui, rect)
        self._draw_panel(gui, Rect(rect.right, top, width, rect.height))
        woodwork.plank(gui, Rect(0, 0, area.width, top), "bottom")
        if (room := area.width - span - 32) > 200:
            self._draw_title(gui, Rect(14, 4, room, top - 8))
        Column(gui, Rect(area.width - span - 8, 8, span, 0)).buttons(*tools)
        gui.controls.default = None  # Enter ends a field; it should not start a game.
        for key, tool in zip((pygame.K_z, pygame.K_y, pygame.K_s), tools, strict=False):
            gui.shortcut(key, tool.action, ctrl=True)
        gui.shortcut(pygame.K_v, partial(pasting.paste_clipboard, self), ctrl=True)
        gui.shortcut(pygame.K_ESCAPE, self.bench.cancel)

    def _draw_title(self, gui: Gui, rect: Rect) -> None:
        path = self.draft.path
        saved = path and not self.draft.unsaved and self._put_off is None
        state = _("saved") if saved else _("not saved")
        title = paperwork.cut(gui, self.scenario.terms.title, rect.width, theme.HEADING)
        gui.text(title, Rect(rect.topleft, (rect.width, 22)), theme.HEADING, theme.PAPER)
        gui.text(
            f"{path.name} · {state}" if path else state,
            Rect(rect.left, rect.top + 20, rect.width, 16),
            theme.SMALL,
            theme.MUTED,
        )

    def _draw_panel(self, gui: Gui, rect: Rect) -> None:
        gui.steel(rect)
        gui.box(Rect(rect.topleft, (1, rect.height)), theme.LINE)
        gui.cover("panel", rect)
        inner = rect.inflate(-24, -16)
        tabs = Column(gui, inner.copy())
        tabs.tabs(
            *(
                Button(f"tab {key}", _(label), partial(self.show_tab, key), key == self.tab)
                for key, (label, _fill) in TABS.items()
            ),
            height=28,
        )
        foot = min(measured(gui, inner.width, self._fault_list), inner.height // 4)
        body = Rect(
            inner.left,
            tabs.rect.bottom,
            inner.width + BAR,
            inner.bottom - tabs.rect.bottom - foot - 8,
        )
        gui.box(Rect(rect.left, body.bottom + 2, rect.width, rect.bottom - body.bottom), theme.NAVY)
        with scrolled(
            gui, "faults", Rect(inner.left, body.bottom + 8, inner.width + BAR, foot + 4)
        ) as column:
            self._fault_list(column)
        with scrolled(gui, f"tab {self.tab}", body) as column:
            TABS[self.tab][1](self, column)

    def _fault_list(self, column: Column) -> None:
        if self.trouble:
            column.note(self.trouble, theme.DANGER)
        if self._put_off is not None:
            changed = _("The file was changed outside the editor. Save asks what to keep.")
            column.remark("warning", changed, theme.WARNING)
        if not self.faults:
            column.remark("tick", _("No faults: it is ready to play."), theme.GOOD)
        gui = column.gui
        for number, fault in enumerate(sorted(self.faults, key=lambda fault: fault.warning)):
            icon, ink = ("warning", theme.WARNING) if fault.warning else ("forbidden", theme.DANGER)
            key, text = f"fault {number}", fault_line(fault, self.draft.data)
            row = column.remark(icon, text, theme.WHITE if gui.hovering(key) else ink)
            gui.control(key, row, partial(self.go_to, fault), tip=_("Go there"))
