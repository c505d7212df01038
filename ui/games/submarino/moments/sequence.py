"""The sequence of play (§5) as a turn unfolds: each phase, with what has happened in it."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import Rect

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.battle import TurnBegan
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase
from ui.games.submarino.moments.lines import draw_lines, lines_of
from ui.games.submarino.words.events import routine
from ui.games.submarino.words.names import PHASES
from ui.games.submarino.words.readings import Reading
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.words.language import _

State = Literal["done", "now", "to come"]
_ORDER = [*PHASES]
# These are always listed, so that the list tells nothing of what is to come.
_ICONS = {
    "convoy": "ship",
    "escorts": "sonar",
    "torpedoes": "torpedo",
    "submarines": "periscope",
    "asw": "charge",
}
_ROW, _INDENT = 28, 22


def draw_sequence(
    column: Column,
    told: Sequence[Event],
    now: tuple[int, Phase] | None,
    view: View,
    open_chart: Callable[[list[Reading]], object],
) -> int:
    """Draw the turns of some events, which have reached a turn and phase or else are over.

    It returns how far down the column the latest phase ends.
    """
    news = [event for event in told if not routine(event) and not isinstance(event, TurnBegan)]
    turns, foot = sorted({event.turn for event in news} | {now[0] if now else view.turn}), 0
    for turn in turns:
        column.heading(_("Turn {turn}").format(turn=turn))
        for rank, phase in enumerate(_ORDER):
            events = [event for event in news if (event.turn, event.phase) == (turn, phase)]
            usual = turn == turns[-1] and phase in _ICONS and (phase != "convoy" or view.convoy)
            ahead = rank - _ORDER.index(now[1]) if now and now[0] == turn else -1
            firing = phase == "gunnery" and not ahead
            if not (usual or firing or (ahead <= 0 and lines_of(view, events))):
                continue
            state: State = "to come" if ahead > 0 else "done" if ahead else "now"
            row = column.take(_ROW, 2)
            _phase(column.gui, row, phase, state)
            under = Column(column.gui, Rect(row.left + _INDENT, row.bottom + 2, row.w - _INDENT, 0))
            draw_lines(under, events, view, open_chart)
            column.gap(under.rect.height)
            column.gui.box(Rect(row.left + 14, row.bottom, 2, under.rect.height), theme.LINE)
            foot = foot if state == "to come" else column.rect.height
    return foot


def _phase(gui: Gui, row: Rect, phase: str, state: State) -> None:
    ink = {"done": theme.ENGRAVED, "now": theme.NAVY, "to come": theme.FAINT}[state]
    if state == "now":
        gui.box(row, theme.SELECTED, theme.RADIUS)
    else:
        gui.plate(row, plates.CARD if state == "done" else plates.WELL)
    gui.icon(_ICONS.get(phase, "gun" if phase == "gunnery" else "log"), _icon_in(row, 6), ink)
    gui.text(_(PHASES[phase]).upper(), row.move(32, 1), theme.SECTION, ink)
    if state != "to come":
        gui.icon("play" if state == "now" else "tick", _icon_in(row, row.width - 24), ink)


def _icon_in(row: Rect, left: int) -> Rect:
    return Rect(row.left + left, row.centery - 9, 18, 18)
