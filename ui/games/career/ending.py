"""The end of a career: its fate, its whole log, and its place on the roll."""

from functools import partial

import pygame

from engine.games.career import roll
from engine.games.career.model import SURVIVED, CareerView, Ending
from engine.games.submarino.model.vocabulary import other_side
from engine.host.clients import AnyClient
from engine.storage.faults import BadFile
from ui.games.career import sheets, words
from ui.games.career.honours import standing
from ui.games.career.places import Careers
from ui.games.career.roll import RollSheet
from ui.games.staging.desk import Desk
from ui.games.staging.papers import banner, two_sheets
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Shell
from ui.shell.sitting import Sitting
from ui.words.language import _


class CareerEnding(Desk):
    """Showing it enters the career on the roll, if a person at this screen has the command."""

    _stretch = 260

    def __init__(self, app: Shell, sitting: Sitting, seat: AnyClient) -> None:
        super().__init__(app, sitting, seat)
        self.view: CareerView = seat.view()
        assert self.view.record.ending, "Only a career that is over has an ending."
        self._ending: Ending = self.view.record.ending
        side = self.view.commission.side
        entry = roll.entry_of(self.view, sitting.computers.get(other_side(side), ""))
        self._notice = _enter(entry) if side in sitting.humans else ""
        self._roll = RollSheet(entry)

    def _painting(self) -> str:
        side = self.view.commission.side
        if self._ending == "lost":
            return f"endings/{side}-lost"
        return "career/homecoming" if self._ending in SURVIVED else "endings/parting"

    def _papers(self, column: Column) -> None:
        view = self.view
        fate = words.fate_text(self._ending, view.commission.side)
        taller = self._spare // 2
        banner(column, self._painting(), words.styled_name(view), fate, taller)
        inner = Column(column.gui, column.take(0, 0).inflate(-6, 0))
        sheets.calendar(inner, view)
        two_sheets(inner, self._roll.fill, partial(sheets.log, view=view), self._spare - taller)
        column.gap(inner.rect.height)

    def _contents(self, column: Column) -> None:
        view, patrols = self.view, self.view.record.patrols
        standing(column, view)
        column.heading(_("The career is over"))
        column.text(words.epitaph(view, self._ending), theme.Style("chart", 17), theme.PAPER, gap=8)
        sunk = _("Ships sunk") if view.commission.side == "submarine" else _("Submarines sunk")
        column.pair(_("Patrols"), str(len(patrols)))
        column.pair(_("Goals met"), str(sum(each.outcome == "success" for each in patrols)))
        column.pair(sunk, str(sum(len(each.sunk) for each in patrols)))
        column.gap()
        if self._notice:
            column.alert(self._notice, grave=False)
        column.note(words.our_own())

    def _foot(self, column: Column) -> None:
        again = Button("again", _("A new career"), partial(self.app.go, Careers()), primary=True)
        leave = Button("leave", _("Main menu"), self.sitting.exit, icon="back")
        column.buttons(leave, again, height=38)
        column.gui.shortcut(pygame.K_ESCAPE, self.sitting.exit)


def _enter(entry: roll.Entry) -> str:
    """Put a career on the roll, and return anything that the player must be told."""
    try:
        kept = roll.add(entry)
    except BadFile as error:
        return _("The career was not entered on the roll: {why}").format(why=error.text(_))
    text = _("The roll was damaged, so a new one was begun. The old one is kept as {file}.")
    return text.format(file=kept) if kept else ""
