"""The sequence of play (§5) as a turn unfolds: each phase, with what has happened in it."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from pygame import Rect

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.moves import Sailed
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.gaps import Survey
from ui.games.submarino.moments.lines import Entry, OpenChart, draw_entry, entries_of, height_of
from ui.games.submarino.moments.steps import NOTHING
from ui.games.submarino.words.names import PHASES
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.words.language import _, current_language

State = Literal["done", "now", "to come"]
Stage = tuple[int, str]  # A turn, and one of its phases.
_ORDER = [*PHASES]
# These are always listed, so that the list tells nothing of what is to come.
_USUAL = ("convoy", "escorts", "torpedoes", "submarines", "asw")
_ICONS = {
    "gunnery": "gun",
    "convoy": "ship",
    "escorts": "sonar",
    "torpedoes": "torpedo",
    "submarines": "periscope",
    "asw": "charge",
}
_HEAD, _ROW, _BETWEEN, _INDENT = 24, 28, 2, 22


class Row(NamedTuple):
    """A turn's heading if it has no `phase`, or else a phase's own row or one of its entries."""

    height: int
    turn: int
    phase: str = ""
    state: State = "done"
    entry: Entry | None = None


class Account:
    """The lines of a playback. A phase is worded again only when it has more to tell."""

    def __init__(self, view: View, causes: Causes, survey: Survey) -> None:
        self._view, self._causes, self._survey = view, causes, survey
        self._events: dict[Stage, list[Event]] = {}
        self._entries: dict[Stage, list[Entry]] = {}
        self._count, self._language = 0, current_language()
        self._rows: tuple[object, list[Row]] | None = None

    def follow(self, told: Sequence[Event]) -> None:
        """Catch up with the events so far, which only ever grow."""
        if self._language != current_language():
            self._entries, self._language = {}, current_language()
        for event in told[self._count :]:
            self._events.setdefault((event.turn, event.phase), []).append(event)
            self._entries.pop((event.turn, event.phase), None)
        self._count = len(told)

    def _entries_of(self, stage: Stage) -> list[Entry]:
        if stage not in self._entries:
            events = self._events.get(stage, ())
            self._entries[stage] = entries_of(self._view, events, self._causes, self._survey)
        return self._entries[stage]

    def rows(self, gui: Gui, width: int, now: tuple[int, Phase] | None) -> list[Row]:
        """The rows of the turns so far, which have reached a turn and phase or else are over."""
        key = self._count, self._language, gui.scale, width, now
        if not self._rows or self._rows[0] != key:
            self._rows = key, [*self._lay_out(gui, width, now)]
        return self._rows[1]

    def _lay_out(self, gui: Gui, width: int, now: tuple[int, Phase] | None) -> Iterator[Row]:
        view, last = self._view, now[0] if now else math.inf
        told = {stage[0] for stage in self._events if stage[0] <= last and self._entries_of(stage)}
        turns = sorted(told | {now[0] if now else view.turn})
        # A turn that has only been plotted has no phases to tick.
        played = {turn for turn, phase in self._events if phase in _ICONS}
        in_hand = now[0] if now else max(played, default=view.turn)
        for turn in turns:
            yield Row(_HEAD, turn)
            for rank, phase in enumerate(_ORDER):
                usual = turn == in_hand and phase in _USUAL and (phase != "convoy" or view.convoy)
                ahead = rank - _ORDER.index(now[1]) if now and now[0] == turn else -1
                entries = self._entries_of((turn, phase)) if ahead <= 0 else []
                if not (usual or entries or (phase in _ICONS and not ahead)):
                    continue
                state: State = "to come" if ahead > 0 else "done" if ahead else "now"
                yield Row(_ROW + _BETWEEN, turn, phase, state)
                if (
                    state == "done"
                    and not entries
                    and turn in played
                    and self._is_empty((turn, phase))
                ):
                    entries = [Entry(_(NOTHING[phase]))]
                for entry in entries:
                    height = height_of(gui, entry, width - _INDENT) + _BETWEEN
                    yield Row(height, turn, phase, state, entry)

    def _is_empty(self, stage: Stage) -> bool:
        """Whether nothing was seen to move in a phase."""
        events = self._events.get(stage, ())
        return not any(isinstance(event, Sailed) for event in events)


def scroll_for(rows: Sequence[Row], height: int) -> int:
    """The least scroll that shows the latest line and the next phase, and starts on a whole row."""
    reached = sum(row.state != "to come" for row in rows)
    foot = sum(row.height for row in rows[: reached + 1])
    tops = [0, *accumulate(row.height for row in rows[: reached - 1])]
    return next((top for top in tops if foot - top <= height), tops[-1])


def draw_rows(column: Column, rows: Sequence[Row], window: Rect, open_chart: OpenChart) -> None:
    """Draw the rows that lie whole in a window, so that none is cut through."""
    gui = column.gui
    for number, (height, turn, phase, state, entry) in enumerate(rows):
        row = column.take(height - _BETWEEN, _BETWEEN)
        if not window.colliderect(row) or (row.h <= window.h and not window.contains(row)):
            continue
        if entry:
            gui.box(Rect(row.left + 14, row.top - _BETWEEN, 2, height), theme.LINE)
            place = Rect(row.left + _INDENT, row.top, row.width - _INDENT, row.height)
            draw_entry(gui, place, f"event {turn} {phase} {number}", entry, open_chart)
        elif phase:
            _phase(gui, row, phase, state)
        else:
            Column(gui, row.move(0, -2)).heading(_("Turn {turn}").format(turn=turn))


def _phase(gui: Gui, row: Rect, phase: str, state: State) -> None:
    ink = {"done": theme.ENGRAVED, "now": theme.NAVY, "to come": theme.FAINT}[state]
    if state == "now":
        gui.box(row, theme.SELECTED, theme.RADIUS)
    else:
        gui.plate(row, plates.CARD if state == "done" else plates.WELL)
    gui.icon(_ICONS.get(phase, "log"), _icon_in(row, 6), ink)
    gui.text(_(PHASES[phase]).upper(), row.move(32, 1), theme.SECTION, ink)
    if state != "to come":
        gui.icon("play" if state == "now" else "tick", _icon_in(row, row.width - 24), ink)


def _icon_in(row: Rect, left: int) -> Rect:
    return Rect(row.left + left, row.centery - 9, 18, 18)
