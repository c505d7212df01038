"""The bar over the board: whose move it is, the turn, what to do next, and the table's tools."""

from functools import partial

import pygame
from pygame import Rect

from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Side, other_side
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.screens.charts import ChartsBrowser
from ui.games.submarino.screens.log import LogBook
from ui.games.submarino.sheets.dialog import SheetsDialog
from ui.games.submarino.table.game_menu import GameMenu, MenuTable
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import PHASES, term
from ui.games.submarino.words.victory import SIDE_NAMES
from ui.kit import art, plates, theme, toolbar, woodwork
from ui.kit.gui import Button, Gui
from ui.kit.theme import Style
from ui.shell import table_tools
from ui.words.language import _

HEIGHT = 58
NARROW = 1000
_CAPTIONED = 1240  # A narrower bar has no room for the words under the tools.
_WHO = Style("display", 20)
_TURN = Style("display", 15)
_WHO_WIDTH = 176
_TRACK_WIDTH = 168


def open_menu(table: MenuTable) -> None:
    table.app.open(GameMenu(table, partial(tools, table)))


def tools(table: MenuTable) -> list[Button]:
    app, seat, charts = table.app, table.seat, table.view.charts
    return [
        Button(
            "sheet",
            _("Log sheet"),
            lambda: app.open(SheetsDialog(app, [seat], table.panel.ship_in_hand())),
            tip=_("Your ships' log sheets (F2)"),
            icon="log",
        ),
        table_tools.log(lambda: app.open(LogBook(app, seat.events(), charts))),
        Button(
            "charts",
            _("Charts"),
            lambda: app.open(ChartsBrowser(app, charts)),
            tip=_("The charts and the ships' cards (F4)"),
            icon="chart",
        ),
        table_tools.rules(app),
    ]


def _ways_out(table: MenuTable) -> list[Button]:
    sitting = table.sitting
    buttons = table_tools.hide(sitting)
    if sitting.is_trial:
        tip = _("Back to the editor")
        buttons.append(Button("editor", _("Editor"), sitting.exit, tip=tip, icon="pencil"))
    return [*buttons, table_tools.menu(partial(open_menu, table))]


def height(gui: Gui, table: MenuTable) -> int:
    if gui.area.width >= NARROW:
        return HEIGHT
    lines = gui.wrap(table.panel.prompt(), gui.area.width - 24, theme.SMALL)
    return 36 + theme.SMALL.line * max(2, len(lines))


def _commanded(table: MenuTable) -> Side | None:
    """The side whose seat this is, or whose order is being given in the open."""
    asked = table.view.waiting_for if table.panel.takes_orders else None
    return own_side(table.seat.viewer) or asked


def _mover(table: MenuTable) -> Side | None:
    """The side whose emblem and flag go with the words on whose move it is."""
    panel, side = table.panel, _commanded(table)
    if isinstance(panel, WatchPanel):
        return panel.live.side
    waiting = not (panel.takes_orders or table.sitting.turn_to_send)
    return other_side(side) if side and waiting and len(table.sitting.humans) == 1 else side


def _whose_move(table: MenuTable) -> str:
    panel, people = table.panel, len(table.sitting.humans)
    if isinstance(panel, WatchPanel):
        return panel.live.heading
    if table.sitting.elsewhere and not people:
        return _("Escorts' move") if table.view.waiting_for == "escort" else _("Submarines' move")
    if not panel.takes_orders and not table.sitting.turn_to_send:
        return _("Enemy's move") if people == 1 else _("Computer's move")
    if people == 1:
        return _("Your move")
    return _("Escorts' move") if _commanded(table) == "escort" else _("Submarines' move")


def _nation(view: View, side: Side | None) -> str:
    """The nation of most of a side's warships."""
    ships = [(s.side, s.card, s.nation) for s in view.ships.values()]
    ships += [(a.entry.side, a.entry.card, a.entry.nation) for a in view.arrivals.values()]
    own = [(card.role, nation) for owner, card, nation in ships if owner == side]
    nations = [n for role, n in own if role != "merchant"] or [n for _role, n in own]
    return max(nations, key=nations.count, default="")


def draw(gui: Gui, table: MenuTable, rect: Rect, prompt: str) -> None:
    woodwork.plank(gui, rect, "bottom")
    gui.cover("bar", rect)
    buttons = tools(table)
    for key, button in zip((pygame.K_F2, pygame.K_F3, pygame.K_F4), buttons, strict=False):
        gui.shortcut(key, button.action)
    if rect.width < NARROW:
        _draw_narrow(gui, table, rect)
        return
    row = Rect(rect.left, rect.top + 6, rect.width - 8, 44)
    right = toolbar.tools(gui, row, [*buttons, *_ways_out(table)], rect.width >= _CAPTIONED)
    left = _who(gui, table, row)
    track = Rect(left + 14, row.top, _TRACK_WIDTH, row.height)
    gui.box(Rect(left, row.top + 2, 1, 40), plates.STEEL.edge)
    gui.box(Rect(left + 1, row.top + 2, 1, 40), theme.LINE)
    _turn_track(gui, table, track)
    step = Rect(track.right + 14, row.top, right - track.right - 22, row.height)
    captioned = isinstance(table.panel, WatchPanel) and table.panel.director.showing
    aside = _("Just watch, or click to skip ahead.") if captioned else ""
    toolbar.next_step(gui, step, prompt, table.panel.takes_orders, aside)


def _draw_narrow(gui: Gui, table: MenuTable, rect: Rect) -> None:
    row = Rect(rect.left, rect.top + 3, rect.width - 6, 28)
    right = toolbar.tools(gui, row, _ways_out(table), captioned=False)
    gui.picture(f"table/emblem-{_mover(table) or 'onlooker'}", Rect(8, row.top, 28, 28))
    who = _whose_move(table).upper()
    gui.text(who, Rect(42, row.top, right - 42, row.height), _TURN)
    left = 54 + gui.measure(who, _TURN)
    stage = " · ".join(filter(None, _stage(table)))
    gui.text(stage, Rect(left, row.top, right - left, row.height), theme.SMALL, theme.MUTED)
    place = Rect(12, 32, rect.width - 24, 0)
    gui.paragraph(table.panel.prompt(), place, theme.SMALL, theme.BRASS_LIT)


def _who(gui: Gui, table: MenuTable, row: Rect) -> int:
    """Draw the side's emblem and flag and whose move it is, and return where they end."""
    side, who = _mover(table), _whose_move(table).upper()
    nation = _nation(table.view, side)
    name = _(SIDE_NAMES[side]) if side else _("Both sides")
    if isinstance(table.panel, WatchPanel) and table.panel.playing and side:
        name = _("The turn plays out")
    gui.picture(f"table/emblem-{side or 'onlooker'}", Rect(8, row.top - 3, 50, 50))
    # The words shrink before they push the rest of the bar along.
    styles = [_WHO._replace(size=size) for size in range(_WHO.size, 12, -1)]
    style = next((each for each in styles if gui.measure(who, each) <= _WHO_WIDTH), styles[-1])
    width = max(_WHO_WIDTH, gui.measure(who, style), gui.measure(name, theme.SMALL) + 30)
    gui.text(who, Rect(66, row.top + 1, width, 24), style, theme.WHITE)
    line = Rect(66, row.top + 27, width, 14)
    flag = f"flags/{nation.lower().replace(' ', '-')}"
    if (art.ART / f"{flag}.svg").is_file():
        gui.picture(flag, Rect(line.topleft, (21, 14)))
        gui.explain(line, term(nation))
        line = Rect(line.left + 27, line.top, width - 27, line.height)
    gui.text(name, line, theme.SMALL, theme.MUTED)
    return line.right + 10


def _stage(table: MenuTable) -> tuple[str, str]:
    """The turn and the phase in words. There is no turn yet while the ships are placed."""
    turn, phase, _who = table.panel.heading()
    when = _("Turn {turn} of {turns}").format(turn=turn, turns=table.view.terms.turns)
    if phase == "set-up":
        return "", _(PHASES[phase])
    over = isinstance(table.panel, WatchPanel) and not table.panel.reached()
    return when, _("The turn is over") if over else _(PHASES[phase])


def _turn_track(gui: Gui, table: MenuTable, rect: Rect) -> None:
    terms, (when, phase) = table.view.terms, _stage(table)
    now = table.panel.heading()[0] if when else 0
    gui.text((when or phase).upper(), Rect(rect.left, rect.top, rect.width, 18), _TURN)
    slot = Rect(rect.left, rect.top + 19, rect.width, 10)
    gui.plate(slot, plates.WELL, 3)
    turns, inner = range(terms.first_turn, terms.turns + 1), slot.inflate(-3, -4)
    pitch = inner.width / max(1, len(turns))
    for step, turn in enumerate(turns):
        left, right = (inner.left + round(pitch * n) for n in (step, step + 1))
        pip = Rect(left, inner.top, right - left - (pitch >= 3), inner.height)
        gui.box(pip, theme.GAUGE_BLUE if turn < now else theme.RAISED)
    if now in turns:
        marker = Rect(0, 0, max(6, min(16, round(pitch) + 1)), 14)
        marker.center = inner.left + round(pitch * (turns.index(now) + 0.5)), slot.centery
        gui.plate(marker, plates.enamel(theme.WHITE), 2)
    under = Rect(rect.left, slot.bottom + 2, rect.width, 14)
    light = term(terms.light).capitalize()
    gui.text(phase if when else "", under, theme.CAPTION, theme.MUTED)
    if gui.measure(phase + light, theme.CAPTION) + 8 < under.width:
        gui.text(light, under, theme.CAPTION, theme.MUTED, "right")
    tip = _("The battle ends after turn {turns}, unless it is decided sooner.")
    gui.explain(rect, tip.format(turns=terms.turns))
