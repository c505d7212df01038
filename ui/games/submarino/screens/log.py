"""The log of events, as one viewer knows it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.events.attacks import HedgehogHit, HuntedDown
from engine.games.submarino.model.events.battle import TurnBegan
from engine.games.submarino.model.events.damage import (
    Collision,
    ForcedUp,
    LostSecretly,
    Stopped,
    Sunk,
)
from engine.games.submarino.model.events.torpedoes import TorpedoExploded, TorpedoHit
from ui.games.submarino.screens.charts import ChartsBrowser
from ui.games.submarino.words.events import plain_text, routine, working_text
from ui.games.submarino.words.names import PHASES
from ui.games.submarino.words.readings import Reading, readings
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.theme import Colour, Style
from ui.shell.screen import Dialog, Shell
from ui.words.language import _

_GRAVE = (
    TorpedoHit,
    TorpedoExploded,
    HuntedDown,
    HedgehogHit,
    Sunk,
    Stopped,
    Collision,
    LostSecretly,
    ForcedUp,
)


_ICONS = (
    (torpedoes.Event, "torpedo"),
    (searches.Event, "sonar"),
    (attacks.Gunfire | attacks.Shelled, "gun"),
    (attacks.Event, "charge"),
    (damage.Event, "warning"),
    (moves.Event, "wheel"),
)
_INDENT = 22


class _Inks(NamedTuple):
    grave: Colour
    plain: Colour
    faint: Colour
    hovered: Colour


_ON_STEEL = _Inks(theme.WARNING, theme.TEXT, theme.MUTED, theme.RAISED)
# Grave news is in black, since red would tell a player that her own hits were bad news.
_ON_PAPER = _Inks(theme.PRINT, theme.PEN, paperwork.FADED, (*theme.RULING[:3], 110))


def _tip(event: Event, used: list[Reading]) -> str:
    lines = (
        _("Known to this side only.") * (not event.public),
        _("Show the chart and the cell that was used") * bool(used),
    )
    return "\n".join(filter(None, lines))


def event_lines(
    app: Shell, column: Column, events: Sequence[Event], charts: Charts, on_paper: bool = False
) -> None:
    """Draw each event in plain words, and then its dice. A crossed eye marks a secret.

    A click on a line that a chart decided opens that chart.
    """
    gui, inks = column.gui, _ON_PAPER if on_paper else _ON_STEEL
    width = column.width - _INDENT
    for event in events:
        if not (text := plain_text(event)):
            continue
        grave, working = type(event) in _GRAVE, working_text(event)
        style = theme.READING if grave else theme.SMALL
        beside = gui.measure(text, style) + gui.measure(working, theme.CAPTION) + 12 <= width
        height = len(gui.wrap(text, width, style)) * style.line
        under = 0 if beside or not working else len(gui.wrap(working, width, theme.CAPTION))
        key = f"event {column.rect.height}"
        row = column.take(height + under * theme.CAPTION.line, 5)
        if used := readings(event, charts):
            action = partial(_show_cells, app, charts, used)
            gui.control(key, row, action, tip=_tip(event, used))
            if gui.hovering(key):
                gui.box(row.inflate(0, 4), inks.hovered, 3)
        else:
            gui.explain(row, _tip(event, used))
        ink = inks.grave if grave else inks.faint if routine(event) else inks.plain
        icon = next((name for kind, name in _ICONS if isinstance(event, kind)), "flag")
        place = Rect(row.left + 1, row.top + 1, 14, 14)
        gui.icon(icon if event.public else "hidden", place, inks.grave if grave else inks.faint)
        words = Rect(row.left + _INDENT, row.top, width, style.line)
        gui.paragraph(text, words, style, ink)
        if under:
            gui.paragraph(working, words.move(0, height), theme.CAPTION, inks.faint)
        elif working:
            gui.text(working, words, theme.CAPTION, inks.faint, "right")


def _show_cells(app: Shell, charts: Charts, used: list[Reading]) -> None:
    app.open(ChartsBrowser(app, charts, used))


class LogBook(Dialog):
    """Shows the log one turn at a time, so that a long game opens as fast as a short one."""

    width, height = 760, 680

    def __init__(self, app: Shell, log: Sequence[Event], charts: Charts) -> None:
        super().__init__(app)
        self.title = _("Events")
        self._log = [event for event in log if not isinstance(event, TurnBegan)]
        self._charts = charts
        self._turns = sorted({event.turn for event in self._log}) or [1]
        told = [event.turn for event in self._log if event.public]
        self._turn = told[-1] if told else self._turns[-1]
        self._everything = False

    def _go(self, turn: int) -> None:
        self._turn = turn

    def _toggle(self) -> None:
        self._everything = not self._everything

    def contents(self, column: Column) -> None:
        column.stepper("turn", _("Turn"), self._turn, self._turns, self._go)
        column.check("everything", _("Show every plot and move"), self._everything, self._toggle)
        paperwork.sheet(column, self._write)

    def _write(self, column: Column) -> None:
        shown = (
            e for e in self._log if e.turn == self._turn and (self._everything or not routine(e))
        )
        for phase, events in groupby(shown, lambda event: event.phase):
            paperwork.heading(column, _(PHASES[phase]))
            event_lines(self.app, column, list(events), self._charts, on_paper=True)
        column.gap()
        note = _("A crossed eye marks what only this side knows. Click a roll to see its chart.")
        column.text(note, Style("chart", 13), paperwork.FADED)
