"""The roll of past careers, on paper."""

from pygame import Rect

from engine.games.career import roll
from engine.games.career.regulations import regulations, year_of
from engine.storage.faults import BadFile
from ui.games.career import words
from ui.games.career.honours import flag, ribbon
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.theme import Style
from ui.words.language import _
from ui.words.players import LEVEL_TITLES

_SHOWN = 20
_INDENT = 40


class RollSheet:
    """Reads the roll once. The entry that is `marked` is picked out, and is always shown."""

    def __init__(self, marked: roll.Entry | None = None) -> None:
        self._marked = marked
        self._entries: list[roll.Entry] = []
        self._trouble: BadFile | None = None
        try:
            self._entries = roll.read()
        except BadFile as error:
            self._trouble = error

    def fill(self, column: Column, blank: int = 0) -> None:
        """Write the roll, and rule a further height of `blank` for the names to come."""
        paperwork.heading(column, _("Roll of past careers"))
        if self._trouble:
            column.note(self._trouble.text(_), paperwork.RED)
            if isinstance(self._trouble, roll.DamagedRoll):
                kept = _("When a career ends, this file is put aside and a new roll is begun.")
                column.note(kept, paperwork.FADED)
        elif not self._entries:
            column.text(_("No name is on it yet."), Style("pen", 14), theme.PEN)
        for number, entry in enumerate(self._entries, 1):
            if number <= _SHOWN or entry == self._marked:
                self._line(column, number, entry)
        paperwork.rule(column.gui, column.take(blank, 4))

    def _line(self, column: Column, number: int, entry: roll.Entry) -> None:
        gui, rules, row = column.gui, regulations(), column.take(0, 0)
        navy, ink = rules.navies[entry.navy], theme.PEN if entry == self._marked else theme.PRINT
        flag(gui, Rect(row.left, row.top + 1, 30, 20), navy)
        for decoration in rules.decorations(navy, entry.tons)[-1:]:
            ribbon(gui, Rect(row.left + 1, row.top + 26, 28, 8), decoration)
        body = Column(gui, Rect(row.left + _INDENT, row.top, row.width - _INDENT, 0))
        name = f"{number}. {words.rank_title(navy, rules.rank(entry.renown))} {entry.commander}"
        body.pair(name, words.renown_text(entry.renown), ink, theme.READING)
        facts = [
            "–".join(dict.fromkeys(str(year_of(month)) for month in (entry.first, entry.last))),
            words.patrols_text(entry.patrols),
            words.tons_text(entry.tons),
            words.fate_text(entry.ending, navy.side),
        ]
        if entry.against in LEVEL_TITLES:
            facts.append(_("Opponent: {level}").format(level=_(LEVEL_TITLES[entry.against])))
        body.text(" · ".join(facts), theme.CAPTION, paperwork.FADED, gap=0)
        whole = column.take(max(36, body.rect.height) + 4, 4)
        gui.box(Rect(whole.left, whole.bottom - 1, whole.width, 1), theme.RULING)
