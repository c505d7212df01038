"""The editor's board: selecting, dragging and placing ships, and drawing zones."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import PRINTED_BOARD, Area
from engine.games.submarino.files import editing, formations
from engine.games.submarino.model.scenario import Scenario, zoned_hexes
from engine.games.submarino.rules.placement import formation_slots
from engine.storage.drafts import Data
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Piece, Scene
from ui.games.submarino.board.sea import chart_of
from ui.games.submarino.editor.forms import Owner
from ui.games.submarino.panels.helm import draw_selection
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.victory import victory_lines
from ui.kit import theme, woodwork
from ui.kit.column import Column, measured, scrolled
from ui.kit.controls import Pixel
from ui.kit.gui import BAR, Button, Gui
from ui.shell.screen import Shell
from ui.words.language import _


class Tool(NamedTuple):
    """What a click does. A tool that `spans` takes two hexes, by two clicks or by a drag."""

    name: str
    prompt: str
    preview: Callable[[Painter, Hex, Hex], object]
    use: Callable[[Hex, Hex], object]
    spans: bool = False


class BenchOwner(Owner, Protocol):
    """What the editor's board needs of the editor."""

    app: Shell
    scenario: Scenario  # As much of the draft as can be read.
    tab: str
    selected: list[int]  # The chosen ships, by their places in the draft's list.

    def select(self, numbers: list[int]) -> None:
        """Choose these ships, and show their tab."""


class Bench:
    def __init__(self, editor: BenchOwner) -> None:
        self.editor = editor
        self.tool: Tool | None = None
        self.heading = 6
        self._anchor: Hex | None = None
        self._grip: tuple[str, Hex] | None = None  # What a drag is doing, and where it began.
        self._dragged_to: Hex | None = None
        self.board = BoardView(self._scene())
        shown = [*self.board.scene.hexes(), *self._zoned]
        self.board.frame(shown or [Hex.at(24, 12), Hex.at(54, 38)])
        self.board.on_click, self.board.on_cancel = self._click, self.cancel

    def _scene(self) -> Scene:
        scenario = self.editor.scenario
        terms, convoy = scenario.terms, scenario.convoy
        sea = terms.board.area if terms.board.walls else terms.board.area.joined(PRINTED_BOARD)
        scene = Scene(chart_of(sea, terms.board, scenario.charts, terms.light == "night"))
        self._zoned = zoned_hexes(terms.zones, terms.board.area)
        drawn_up = [
            s.name for s in scenario.ships if convoy and s.name in convoy.ships and not s.bow
        ]
        slots = (
            formation_slots(scenario.charts, convoy.formation, len(drawn_up))
            if convoy and convoy.formation
            else []
        )
        self._in_formation = dict(zip(drawn_up, slots, strict=False))
        for entry in scenario.ships:
            pose = (
                Pose(entry.bow, entry.heading or 6)
                if entry.bow
                else self._in_formation.get(entry.name)
            )
            if pose:
                scene.pieces[entry.name] = Piece(
                    entry.name,
                    entry.nation,
                    entry.card,
                    pose,
                    surfaced=not entry.depth,
                    depth=entry.depth,
                )
        scene.own_boats = {entry.name for entry in scenario.ships if entry.depth}
        return scene

    def refresh(self) -> None:
        self.board.scene = self._scene()

    def poses(self) -> dict[int, Pose]:
        """The pose of each ship that is on the board, by her number in the file."""
        data = self.editor.draft.data
        found = {
            n: editing.pose_of(data, n) or self._in_formation.get(editing.name_of(data, "ships", n))
            for n in range(len(editing.items(data, "ships")))
        }
        return {number: pose for number, pose in found.items() if pose}

    def _ship_at(self, at: Hex) -> int | None:
        return next((n for n, pose in reversed(self.poses().items()) if at in pose.hexes), None)

    def pick_up(self, tool: Tool) -> None:
        again = self.tool is not None and self.tool.name == tool.name
        self.tool, self._anchor = None if again else tool, None

    def put_down(self) -> None:
        self.tool = self._anchor = None

    def cancel(self) -> None:
        if not self.tool:
            self.editor.selected = []
        self.put_down()

    def turn(self, sides: int) -> None:
        if self.tool:
            self.heading = (self.heading + sides - 1) % 6 + 1
        else:
            self._shift(partial(editing.steered, ships=self.editor.selected, sides=sides))

    def wheel(self, sides: int) -> None:
        """Turn the chosen ships as one body."""
        self._shift(partial(formations.wheeled, ships=self.editor.selected, sides=sides))

    def _shift(self, edit: Callable[[Data], Data]) -> None:
        """Move ships. If one is in the convoy's formation, all of it is first given its hexes."""
        data = self.editor.draft.data
        drawn_up = {n: pose for n, pose in self.poses().items() if not editing.pose_of(data, n)}
        fixed = {} if drawn_up.keys().isdisjoint(self.editor.selected) else drawn_up
        self.editor.apply(lambda data: edit(formations.placed(data, fixed)))

    def duplicate(self) -> None:
        editor = self.editor
        first = len(editing.items(editor.draft.data, "ships"))
        editor.apply(partial(editing.duplicated, ships=editor.selected))
        editor.select(list(range(first, first + len(editor.selected))))

    def delete(self) -> None:
        editor, (gone, self.editor.selected) = self.editor, (self.editor.selected, [])
        editor.apply(partial(editing.removed, key="ships", numbers=gone))

    def choose(self, number: int | None) -> None:
        """Select a ship. With Shift held, add her to the selection or take her out of it."""
        chosen = self.editor.selected if self.editor.app.gui.controls.shift else []
        self.editor.select(
            [
                n
                for n in dict.fromkeys([*chosen, number])
                if n is not None and (n != number or n not in chosen)
            ]
        )

    def _click(self, at: Hex) -> None:
        self._grip = None
        if not self.tool:
            self.choose(self._ship_at(at))
        elif self.tool.spans and not self._anchor:
            self._anchor = at
        else:
            self._use(self._anchor or at, at)

    def _use(self, start: Hex, end: Hex) -> None:
        if tool := self.tool:
            if tool.spans:
                self.put_down()
            tool.use(start, end)

    def _press(self, pixel: Pixel) -> None:
        at, shift = self.board.camera.hex_at(pixel), self.editor.app.gui.controls.shift
        if self.tool and self.tool.spans:
            self._grip = "span", at
        elif shift and not self.tool:
            self._grip = "box", at
        else:
            self._grip = ("move", at) if self._ship_at(at) is not None else None

    def _drag(self, pixel: Pixel, by: Pixel) -> None:
        if not self._grip:
            self.board.camera.pan(-by[0], -by[1])
            return
        self._dragged_to = self.board.camera.hex_at(pixel)
        held = self._ship_at(self._grip[1])
        if self._grip[0] == "move" and held is not None and held not in self.editor.selected:
            self.put_down()
            self.editor.select([held])

    def _drop(self, pixel: Pixel) -> None:
        editor, grip, end = self.editor, self._grip, self.board.camera.hex_at(pixel)
        self._grip = self._dragged_to = None
        if not grip:
            return
        doing, start = grip
        if doing == "span":
            self._use(start, end)
        elif doing == "box":
            box = Area.around([start, end])
            editor.select(
                [n for n, pose in self.poses().items() if any(map(box.holds, pose.hexes))]
            )
        elif end != start:
            self._shift(
                partial(
                    editing.moved, ships=editor.selected, dc=end.c - start.c, dy=end.y - start.y
                )
            )

    def _rename(self, gui: Gui, number: int) -> None:
        self.editor.select([number])
        gui.focus_on(f"ships/{number}/name")

    def _typed(self, text: str) -> None:
        if not self.board.zoom_key(text) and (sides := {"l": -1, "r": 1}.get(text.lower())):
            together = self.editor.app.gui.controls.shift and not self.tool
            (self.wheel if together else self.turn)(sides)

    def draw(self, gui: Gui, rect: Rect) -> None:
        if gui.controls.pressed != "board":  # A drag that ends with no drop changes nothing.
            self._grip = self._dragged_to = None
        height = self._advice_height(gui, rect)
        strip = Rect(rect.left, rect.bottom - height, rect.width, height)
        rect = Rect(rect.topleft, (rect.width, rect.height - height))
        self.board.draw(gui, rect, self._under, self._over)
        control = self.board.controls(gui, rect)
        control.press, control.drag, control.drop = self._press, self._drag, self._drop
        gui.controls.on_text = self._typed
        for key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            gui.shortcut(key, self.delete)
        for number in self.editor.selected[:1]:
            gui.shortcut(pygame.K_F2, partial(self._rename, gui, number))
        gui.shortcut(pygame.K_d, self.duplicate, ctrl=True)
        gui.shortcut(pygame.K_a, lambda: self.editor.select([*self.poses()]), ctrl=True)
        woodwork.plank(gui, strip, "top")
        with scrolled(gui, "advice", strip.inflate(BAR - 24, -12).move(BAR // 2, 2)) as column:
            self._advice(column)

    def _advice_height(self, gui: Gui, rect: Rect) -> int:
        """The strip under the board. A change of advice must not move the board during a drag."""
        if self.editor.tab == "victory":
            height = measured(gui, rect.width - 24, self._advice)
        else:
            height = 2 * theme.SMALL.line + 6 + measured(gui, rect.width - 24, self._unplaced)
        return min(height + 14, rect.height // 4)

    def _advice(self, column: Column) -> None:
        if self.tool:
            text = self.tool.prompt
        elif self.editor.selected[1:]:
            text = _(
                "Drag to move them all. L and R turn each ship, and with Shift they wheel as one."
                " Ctrl+V names them from a list or a table."
            )
        elif self.editor.selected:
            text = _(
                "Drag to move. L and R turn, F2 renames, Ctrl+D duplicates, Delete removes."
                " Shift-click or Shift-drag selects more."
            )
        elif self.board.scene.pieces:
            text = _("Click a ship to edit her, or add more under Add.")
        else:
            text = _("Choose a class under Add, then click the sea to place ships.")
        if self.editor.tab == "victory":  # Here it can change length without moving the controls.
            text = " ".join(victory_lines(self.editor.scenario.terms.victory))
            style = theme.BODY if column.gui.area.height > 400 else theme.SMALL
            column.text(text, style, theme.PAPER)
            return
        column.remark("lamp", text, theme.TEXT)
        self._unplaced(column)

    def _unplaced(self, column: Column) -> None:
        data, placed = self.editor.draft.data, self.poses()
        unplaced = [n for n in range(len(editing.items(data, "ships"))) if n not in placed]
        if unplaced and column.gui.area.height > 400:
            column.note(_("Not on the board yet:"))
            column.buttons(
                *(
                    Button(
                        f"unplaced {n}",
                        ship_name(editing.name_of(data, "ships", n)),
                        partial(self.choose, n),
                        n in self.editor.selected,
                    )
                    for n in unplaced[:12]
                ),
                height=22,
                stretch=False,
            )

    def _under(self, painter: Painter) -> None:
        painter.light(self._zoned, (255, 255, 255, 40))
        for zone in self.editor.scenario.terms.zones:
            if middle := zone.centre or (zone.block.middle if zone.block else None):
                painter.tag(middle, zone.name)
        poses = self.poses()
        for number in self.editor.selected:
            if number in poses:
                draw_selection(painter, poses[number])

    def _over(self, painter: Painter) -> None:
        end = self._dragged_to or self.board.pointed
        doing, start = self._grip if self._grip and self._dragged_to else ("", self._anchor)
        if not end:
            return
        if self.tool:
            self.tool.preview(painter, start or end, end)
        elif start and doing == "box":
            painter.border(Area.around([start, end]).hexes(), theme.WHITE)
        elif start:
            data = self.editor.draft.data
            for number in self.editor.selected:
                piece = self.board.scene.pieces.get(editing.name_of(data, "ships", number))
                if piece:
                    bow = Hex(
                        piece.pose.bow.c + end.c - start.c, piece.pose.bow.y + end.y - start.y
                    )
                    painter.counter(piece.look(), Pose(bow, piece.pose.heading), ghost=True)
