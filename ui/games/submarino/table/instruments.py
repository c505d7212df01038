"""The table's measuring aids: future torpedo tracks, ranges, gun arcs and a ruler."""

from functools import partial
from typing import Protocol

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex, turned
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import gunnery
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.search_ranges import draw_searches
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.table import torpedo_tracks
from ui.games.submarino.words.names import term
from ui.kit import shapes, theme
from ui.kit.gui import Button, Gui
from ui.shell.screen import Shell
from ui.words.language import _, pgettext

_RACK_ROWS, _GAP = 4, 3
_ACROSS = 3  # The tools in a row under the first.
_LEAST_RACK = 102  # Wide enough for three icons.
_LEAST_REPORT = 400  # The tools have captions only if they leave the report so wide.
_CAPTION = theme.Style("text", 10)
_MARGINS = 14  # The room beside a caption, on both sides together.
_BOARD_TOOLS = 200
_ZOOM_TOOLS = 66  # What the board's tools take besides the minimap, which shrinks with the board.
Key = tuple[int, bool]  # A key, and whether Ctrl is held with it.


class InstrumentTable(Protocol):
    """What the instruments and their buttons need of the table."""

    app: Shell
    view: View
    board: BoardView
    panel: Panel

    @property
    def coached(self) -> bool:
        """Whether a lesson is being taught."""

    @property
    def last_turn(self) -> int | None:
        """The last turn that was played to its end, if any."""

    def replay(self) -> None:
        """Watch the last turn again."""

    def suggest(self) -> None:
        """Have a computer player draft the order in hand."""


class Instruments:
    def __init__(self, table: InstrumentTable) -> None:
        self._table = table
        self.ranges = False
        self.measuring = False
        self._anchor: Hex | None = None

    def click(self, at: Hex) -> bool:
        self._anchor = at if self.measuring else None
        return self.measuring

    def cancel(self) -> bool:
        was, self.measuring, self._anchor = self.measuring, False, None
        return was

    def buttons(self, busy: bool) -> list[tuple[Key, Button]]:
        """The instruments' buttons, each with its key. A `busy` board takes no order."""

        def ruler() -> None:
            self.measuring, self._anchor = not self.measuring, None

        def ranges() -> None:
            self.ranges = not self.ranges

        table = self._table
        buttons = [
            (
                pygame.K_F5,
                Button(
                    "replay",
                    pgettext("replay", "Last turn"),
                    table.replay,
                    enabled=table.last_turn is not None and table.panel.at_leisure,
                    tip=_("Watch the last turn again (F5)"),
                    icon="repeat",
                ),
            )
        ]
        if table.app.settings.aid("suggestions") and not table.coached:
            tip = _("Let the captain fill in your orders. You can change them (F8)")
            able = table.panel.takes_orders and not busy
            suggest = Button(
                "suggest", _("Suggest"), table.suggest, enabled=able, tip=tip, icon="lamp"
            )
            buttons.insert(0, (pygame.K_F8, suggest))
        if table.app.settings.aid("ranges"):
            buttons += [
                (
                    pygame.K_F6,
                    Button(
                        "ruler",
                        _("Ruler"),
                        ruler,
                        self.measuring,
                        enabled=not busy,
                        tip=_("Click a hex, then point at another (F6)"),
                        icon="dividers",
                    ),
                ),
                (
                    pygame.K_F7,
                    Button(
                        "ranges",
                        _("Ranges"),
                        ranges,
                        self.ranges,
                        tip=_("Gun arcs and search ranges of the ship pointed at (F7)"),
                        icon="rings",
                    ),
                ),
            ]
        return [((key, False), button) for key, button in buttons]

    def rack(self, gui: Gui, room: Rect, tools: list[tuple[Key, Button]]) -> int:
        """Draw buttons in rows at the right end of the dock, and return the width that they take.

        If they are many, all but the first are icons, with captions where there is room.
        """
        if len(tools) <= _RACK_ROWS:
            wide = max(_LEAST_RACK, *(gui.button_width(button) for _key, button in tools))
            pitch = (room.height + _GAP) // _RACK_ROWS
            for down, tool in enumerate(tools):
                place = Rect(room.right - wide, room.top + down * pitch, wide, pitch - _GAP)
                _draw_tool(gui, place, *tool)
            return wide
        first, *rest = tools
        words = [gui.measure(button.label, _CAPTION) + _MARGINS + _GAP for _key, button in rest]
        steps = [max(44, *words[across::_ACROSS]) for across in range(_ACROSS)]
        if not (captioned := room.width - sum(steps) >= _LEAST_REPORT):
            steps = [(_LEAST_RACK + _GAP) // _ACROSS] * _ACROSS
        wide, pitch = sum(steps) - _GAP, (room.height - theme.ROW) // 2
        _draw_tool(gui, Rect(room.right - wide, room.top, wide, theme.ROW), *first)
        for number, (key, button) in enumerate(rest):
            down, across = divmod(number, _ACROSS)
            left, top = room.right - wide + sum(steps[:across]), room.top + theme.ROW + _GAP
            if not captioned:
                _to_icon(button)
            place = Rect(left, top + down * pitch, steps[across] - _GAP, pitch - _GAP)
            _draw_tool(gui, place, key, button, captioned)
        return wide

    def float_over(self, gui: Gui, board: Rect, row: list[tuple[Key, Button]]) -> None:
        """Draw buttons along the foot of the board, in a window whose dock is too low for them."""
        # The board's own tools lie at the left. Where words would reach them, icons must do,
        # in two rows if need be.
        for _key, button in reversed(row):
            if sum(gui.button_width(each) + 3 for _k, each in row) > board.width - _BOARD_TOOLS:
                _to_icon(button)
        right, top = board.right - 8, board.bottom - 34
        for key, button in reversed(row):
            width = gui.button_width(button)
            if right - width < board.left + min(_BOARD_TOOLS, board.width // 5 + _ZOOM_TOOLS):
                right, top = board.right - 8, top - 29
            right -= width
            _draw_tool(gui, Rect(right, top, width, 26), key, button)
            right -= 3

    def legend(self) -> list[Entry]:
        table = self._table
        shown = table.app.settings.aid("tracks") and not table.panel.in_motion
        return torpedo_tracks.key(table.view, table.panel.ship_in_hand()) if shown else []

    def under(self, painter: Painter) -> None:
        table, view = self._table, self._table.view
        if table.app.settings.aid("tracks"):
            in_hand, faint = table.panel.ship_in_hand(), table.panel.aims_torpedoes
            torpedo_tracks.draw(painter, view, in_hand, table.board.pointed, faint)
        if self.ranges and table.app.settings.aid("ranges"):
            pointed = [
                s for s in view.ships.values() if s.in_play and table.board.pointed in s.pose.hexes
            ]
            if ship := pointed[0] if pointed else table.panel.ship_in_hand():
                painter.keeping(f"ranges {ship.name}", partial(_draw_ranges, view=view, ship=ship))

    def over(self, painter: Painter) -> None:
        start, end = self._anchor, self._table.board.pointed
        if start:
            painter.dot(start, theme.WHITE, 4)
        if start and end:
            hexes = start.distance(end)
            painter.path([start, end], theme.WHITE)
            painter.tag(
                end,
                _("{hexes} hexes, {yards} yards").format(hexes=hexes, yards=100 * hexes),
                below=-1,
            )


def _to_icon(button: Button) -> None:
    button.label, button.tip = "", f"{button.label}\n{button.tip}"


def _draw_tool(gui: Gui, place: Rect, key: Key, button: Button, captioned: bool = False) -> None:
    if captioned:
        face, ink = gui.button_face(place, button)
        gui.icon(button.icon, Rect(face.centerx - 9, face.centery - 16, 18, 18), ink)
        words = Rect(face.left, face.centery + 3, face.width, 13)
        gui.text(button.label, words, _CAPTION, ink, "centre")
    else:
        gui.button(place, button)
    gui.controls.all[-1].focusable = False
    if button.enabled:
        gui.shortcut(key[0], button.action, ctrl=key[1])


def _draw_ranges(painter: Painter, view: View, ship: ShipView) -> None:
    _draw_guns(painter, view, ship)
    draw_searches(painter, view, ship)


def _draw_guns(painter: Painter, view: View, ship: ShipView) -> None:
    """Draw a ship's fields of fire, gun range and lines of sight (§17.5, §18)."""
    bands = [int(column) for column in view.charts.tables["gunnery"].columns]
    reach = max(
        (b for b in bands if gunnery.gun_column(view, max(ship.card.guns), b, False)), default=0
    )
    if not reach:
        return
    pose, degrees = ship.pose, view.charts.tables["gun-arcs"]
    painter.ring(pose.bow, reach, theme.WARNING, _("guns {range}").format(range=reach))
    ends = (("forward", pose.bow, pose.heading, 0), ("aft", pose.stern, turned(pose.heading, 3), 2))
    for arc, apex, heading, gun in ends:
        start, length = painter.pixel(apex), reach * painter.half * 1.75
        for side in (-0.5, 0.5):
            edge = shapes.toward(start, 60 * heading + side * degrees.number(arc), length)
            painter.line([start, edge], (*theme.WARNING, 130), 1.4, "dashed")
        strength = ship.card.guns[gun]
        painter.tag(apex.step(heading, min(4, reach)), f"{term(arc)} {strength}", theme.WARNING)
    for other in view.ships.values():
        if (
            other.side != ship.side
            and other.in_play
            and other.surfaced
            and ship.surfaced
            and pose.range_to(other.pose) <= reach
        ):
            middles = [
                ((p.bow.c + p.stern.c) / 2, (p.bow.y + p.stern.y) / 2) for p in (pose, other.pose)
            ]
            blocked = gunnery.blocking(view, ship, other) is not None
            painter.path(middles, theme.DANGER if blocked else theme.GOOD, 1, dashed=blocked)
