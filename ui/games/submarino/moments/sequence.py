"""The sequence of play (§5) as a turn unfolds: each phase, with what has happened in it."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import Rect

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.battle import TurnBegan
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.lines import Entry, draw_entries, entries_of
from ui.games.submarino.words.events import routine
from ui.games.submarino.words.names import PHASES
from ui.games.submarino.words.readings import Reading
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
_ROW, _INDENT = 28, 22


class Account:
    """The lines of a playback. A phase is worded again only when it has more to tell."""

    def __init__(self, view: View, causes: Causes) -> None:
        self._view, self._causes = view, causes
        self._news: dict[Stage, list[Event]] = {}
        self._entries: dict[Stage, list[Entry]] = {}
        self._count, self._language = 0, current_language()

    def follow(self, told: Sequence[Event]) -> None:
        """Catch up with the events so far, which only ever grow."""
        if self._language != current_language():
            self._entries, self._language = {}, current_language()
        for event in told[self._count :]:
            if not (routine(event) or isinstance(event, TurnBegan)):
                self._news.setdefault((event.turn, event.phase), []).append(event)
                self._entries.pop((event.turn, event.phase), None)
        self._count = len(told)

    def _entries_of(self, stage: Stage) -> list[Entry]:
        if stage not in self._entries:
            self._entries[stage] = entries_of(self._view, self._news.get(stage, ()), self._causes)
        return self._entries[stage]

    def draw(
        self,
        column: Column,
        now: tuple[int, Phase] | None,
        open_chart: Callable[[list[Reading]], object],
    ) -> int:
        """Draw the turns so far, which have reached a turn and phase or else are over.

        It returns how far down the column the latest phase ends.
        """
        view, gui, foot = self._view, column.gui, 0
        turns = sorted({turn for turn, _phase in self._news} | {now[0] if now else view.turn})
        for turn in turns:
            column.heading(_("Turn {turn}").format(turn=turn))
            for rank, phase in enumerate(_ORDER):
                usual = turn == turns[-1] and phase in _USUAL and (phase != "convoy" or view.convoy)
                ahead = rank - _ORDER.index(now[1]) if now and now[0] == turn else -1
                entries = self._entries_of((turn, phase)) if ahead <= 0 else []
                if not (usual or entries or (phase in _ICONS and not ahead)):
                    continue
                state: State = "to come" if ahead > 0 else "done" if ahead else "now"
                row = column.take(_ROW, 2)
                _phase(gui, row, phase, state)
                under = Column(gui, Rect(row.left + _INDENT, row.bottom + 2, row.w - _INDENT, 0))
                draw_entries(under, entries, open_chart)
                column.gap(under.rect.height)
                gui.box(Rect(row.left + 14, row.bottom, 2, under.rect.height), theme.LINE)
                foot = foot if state == "to come" else column.rect.height
        return foot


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
