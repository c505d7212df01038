"""What can be looked up during a career: its whole log, and its rules."""

from functools import partial

from engine.games.career.model import CareerView, Commission
from engine.games.career.regulations import regulations
from ui.games.career import sheets, words
from ui.games.career.honours import decorations, standing
from ui.games.staging.papers import one_sheet
from ui.kit import theme
from ui.kit.column import Column
from ui.shell.screen import Dialog, Shell
from ui.words.language import _


class LogDialog(Dialog):
    width = 720

    def __init__(self, app: Shell, view: CareerView) -> None:
        super().__init__(app)
        self.title, self._view = _("The career"), view

    def contents(self, column: Column) -> None:
        standing(column, self._view)
        column.gap()
        sheets.calendar(column, self._view)
        one_sheet(column, partial(sheets.log, view=self._view))


class RulesDialog(Dialog):
    width = 620

    def __init__(self, app: Shell, commission: Commission) -> None:
        super().__init__(app)
        self.title, self._commission = _("The career's rules"), commission

    def contents(self, column: Column) -> None:
        rules, side = regulations(), self._commission.side
        learning = _(
            "A crew gains {patrol} experience from a patrol, and {success} more if the goal is met."
            " Its quality counts as the rulebook says (§49), and also improves its ship's card:"
        ).format(patrol=rules.experience.patrol, success=rules.experience.success)
        crews = _("Crews"), [learning, words.crews_text(side)]
        for heading, paragraphs in (*words.rule_sections(self._commission), crews):
            column.heading(heading)
            for paragraph in paragraphs:
                column.text(paragraph)
        one_sheet(column, partial(decorations, commission=self._commission))
        column.note(words.our_own(), theme.MUTED)
