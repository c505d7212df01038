"""Choosing a battle from its card."""

from functools import partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Rect

from engine.games.submarino.files import scenario_files
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.model.scenario import Scenario
from engine.storage import folders
from ui.games.submarino.screens.battle_card import card_height, draw_card, draw_unreadable
from ui.games.submarino.screens.briefing import Briefing
from ui.games.submarino.screens.next_battle import in_order, next_battle
from ui.games.submarino.screens.sharing import share_button
from ui.kit import stationery, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Gui
from ui.kit.theme import Style
from ui.shell import chooser
from ui.shell.listing import Files
from ui.shell.own_list import OwnList
from ui.shell.results import best_results
from ui.shell.screen import Screen, Shell
from ui.words.language import _

_LEAST_WIDTH = 226
_MOST_ACROSS = 5
_WIDEST = 1640
_GUTTER = 16
_TITLE = 520  # The room that the title and the way back need.


class Picker(Screen):
    """`path` is the card that Enter opens: at first, the next battle that has not been won."""

    def __init__(self, app: Shell, chosen: Path | None = None) -> None:
        super().__init__(app)
        self._chosen = chosen
        self._list = OwnList(app, folders.own_scenarios(), self._look_again)
        self._look()
        self._best = best_results(SUBMARINO.id)
        self._rows: list[list[Path]] = []
        self._chosen_row = Rect(0, 0, 0, 0)  # The row of `path`, with any heading over it.
        self._reveal = True
        self.path = chosen or (next_battle(self._best) or in_order()[0]).path

    def _look(self) -> None:
        self._files = Files(load_scenario)
        built_in = sorted(scenario_files.built_in().values(), key=self._is_solo, reverse=True)
        others = [*scenario_files.own(), *([self._chosen] if self._chosen else [])]
        self._own = chooser.distinct_names(p for p in others if p not in built_in)
        self._keys = {path: f"scenario {path.stem}" for path in built_in}
        self._keys |= {path: f"own {name}" for path, name in self._own.items()}

    def _look_again(self) -> None:
        self._chosen = None
        self._look()
        if self.path not in self._keys:
            self.path = [*self._keys][-1]

    def brief(self, path: Path) -> None:
        """Open a battle's briefing, which leads back here."""
        self._point_at(path)
        back = partial(self.app.show, self)
        self.app.show(Briefing(self.app, path, self._files[path], self._files.cautions(path), back))

    def _point_at(self, path: Path) -> None:
        self.path, self._reveal = path, True

    def _step(self, right: int, down: int) -> None:
        if right:
            paths = [*self._keys]
            self._point_at(paths[(paths.index(self.path) + right) % len(paths)])
        else:
            at = next(n for n, row in enumerate(self._rows) if self.path in row)
            row = self._rows[(at + down) % len(self._rows)]
            self._point_at(row[min(self._rows[at].index(self.path), len(row) - 1)])
        self.app.gui.controls.focus = ""

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        room = chooser.draw_header(gui, _("Choose a battle"), _("Main menu"), self.app.main_menu)
        room = self._draw_tools(gui, room)
        width = min(_WIDEST, room.width - 2 * _GUTTER)
        place = Rect(room.centerx - width // 2, room.top, width + BAR, room.height)
        if self._reveal:
            gui.reveal, self._reveal = self._keys[self.path], False
        opening = "battles" not in gui.scrolls
        with scrolled(gui, "battles", place) as column:
            self._cards(column)
        if opening and self._chosen_row.bottom > place.height:
            gui.scrolls["battles"].y, gui.again = self._chosen_row.top, True
        gui.controls.default = partial(self.brief, self.path)
        gui.shortcut(pygame.K_LEFT, partial(self._step, -1, 0))
        gui.shortcut(pygame.K_RIGHT, partial(self._step, 1, 0))
        gui.shortcut(pygame.K_UP, partial(self._step, 0, -1))
        gui.shortcut(pygame.K_DOWN, partial(self._step, 0, 1))

    def _draw_tools(self, gui: Gui, room: Rect) -> Rect:
        """Draw the folder's buttons beside the title if they fit, and return the room left."""
        tools = self._list.tools()
        span = min(room.width - 2 * _GUTTER, sum(gui.button_width(tool) + 8 for tool in tools))
        beside = room.width - span > _TITLE
        column = Column(gui, Rect(room.right - span - 20, 12 if beside else room.top, span, 0))
        column.buttons(*tools)
        used = 0 if beside else column.rect.height
        return Rect(room.left, room.top + used, room.width, room.height - used)

    def _actions(self, column: Column, path: Path) -> None:
        share = share_button(self.app, path)
        column.buttons(*self._list.actions(path, partial(self.brief, path), share), height=24)

    def _is_solo(self, path: Path) -> bool:
        found = self._files[path]
        return isinstance(found, Scenario) and bool(found.terms.solo)

    def _group(self, path: Path) -> tuple[str, str]:
        if path in self._own:
            return _("Your scenarios"), ""
        if self._is_solo(path):
            return _("Solo patrols"), _("You against the dice.")
        here = _("Against the computer, or a friend at this screen.")
        return _("Two sides"), _("Against a friend elsewhere.") if self.app.venue else here

    def _cards(self, column: Column) -> None:
        gui, span = column.gui, column.width
        across = max(1, min(_MOST_ACROSS, span // (_LEAST_WIDTH + _GUTTER)))
        width = span // across - _GUTTER
        self._rows = []
        for (heading, aside), members in groupby(self._keys, self._group):
            top = column.rect.height
            line, style = column.take(26, 4).inflate(-_GUTTER, 0), Style("display", 16)
            gui.text(heading.upper(), line, style, theme.PAPER)
            indent = gui.measure(heading.upper(), style) + 12
            gui.text(
                aside,
                Rect(line.left + indent, line.top, line.width - indent, 26),
                Style("chart", 15),
                theme.MUTED,
            )
            paths = [*members]
            own = paths[0] in self._own
            foot = measured(gui, width, partial(self._actions, path=paths[0])) + 4 if own else 0
            for first in range(0, len(paths), across):
                self._rows.append(paths[first : first + across])
                row = column.take(card_height(width), _GUTTER + foot)
                if self.path in self._rows[-1]:
                    self._chosen_row = Rect(0, top, span, column.rect.height - top)
                top = column.rect.height - _GUTTER // 2
                for number, path in enumerate(self._rows[-1]):
                    left = line.left + number * (width + _GUTTER)
                    self._card(gui, Rect(left, row.top, width, row.height), path)
                    if own and gui.visible(below := Rect(left, row.bottom + 8, width, foot)):
                        self._actions(Column(gui, below), path)

    def _card(self, gui: Gui, place: Rect, path: Path) -> None:
        """A card's file is opened only if the card is in sight."""
        key = self._keys[path]
        control = gui.control(key, place, partial(self.brief, path))
        if not gui.visible(place):
            return
        found, name = self._files[path], self._own.get(path, "")
        if isinstance(found, Scenario):
            best = self._best.get(found.terms.title)
            control.tip = draw_card(gui, place, path, found, name, best, path == in_order()[0].path)
        else:
            draw_unreadable(gui, place, name or path.name)
        if path == self.path or gui.hovering(key):
            gui.box(place.inflate(10, 10), theme.BRASS if path == self.path else theme.TEXT, 5, 3)
