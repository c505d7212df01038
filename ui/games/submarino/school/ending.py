"""The end of a lesson: a word on what it showed, and where to go next."""

from functools import partial

from ui.games.submarino.places import BattlePicker, LessonStart
from ui.games.submarino.school.script import Log
from ui.games.submarino.school.scripts import SCRIPTS
from ui.games.submarino.school.syllabus import BASICS, LESSONS, lesson_after
from ui.games.submarino.screens.next_battle import in_order
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Shell
from ui.words.language import _, from_data


class LessonEnd:
    def __init__(self, app: Shell, name: str, log: Log, *, won: bool) -> None:
        self._app, self._name, self._log, self._won = app, name, log, won

    def card(self, column: Column) -> None:
        script = SCRIPTS[self._name]
        paperwork.heading(column, _("What to remember") if self._won else _("What went wrong"))
        text = _(script.moral) if self._won else script.why_lost(self._log)
        column.text(text, theme.STRONG, theme.PEN)
        if self._won and (after := lesson_after(self._name)):
            paperwork.heading(column, _("The next lesson"))
            column.text(_(LESSONS[after].teaches), theme.BODY, theme.PEN)

    def buttons(self) -> list[Button]:
        """A loser is pointed to another try, and a winner to the next lesson.

        The last of the basic lessons points to a battle, as the main menu then does.
        """
        go, won, after = self._app.go, self._won, lesson_after(self._name)
        battle = next(each for each in in_order() if each.id == LESSONS[self._name].leads_to)
        again = _("Play it again") if won else _("Try again")
        onward = _("Battle: {battle}").format(battle=from_data(battle.title))
        buttons = [
            Button("again", again, partial(go, LessonStart(self._name)), icon="repeat"),
            Button("onward", onward, partial(go, BattlePicker(battle.id))),
        ]
        if after:
            label = _(LESSONS[after].title)
            lesson = Button("next lesson", label, partial(go, LessonStart(after)))
            buttons.insert(1 if self._name == BASICS[-1] else 2, lesson)
        buttons[-1 if won else 0].primary = True
        return buttons
