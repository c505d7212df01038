"""The result of a patrol's battle, with what it earned."""

from pygame import Rect

from engine.games.career.model import CareerView
from engine.games.career.regulations import regulations
from ui.games.career import words
from ui.games.career.honours import RIBBON, ribbon
from ui.games.staging.result import StagedResult
from ui.games.submarino.seat import Seat
from ui.kit import theme
from ui.kit.column import Column
from ui.shell.screen import Shell
from ui.shell.sitting import Sitting
from ui.words.language import _


class PatrolResult(StagedResult):
    def __init__(self, app: Shell, sitting: Sitting, career: CareerView, battle: Seat) -> None:
        super().__init__(app, sitting, battle)
        self._career = career

    def _contents(self, column: Column) -> None:
        record, navy = self._career.record, self._career.commission.navy
        patrol = record.patrols[-1]
        facts = (
            words.patrol_title(self._career.commission, len(record.patrols)),
            _(words.OUTCOMES[patrol.outcome]),
            f"{_(words.TONNAGES[navy.side])}: {words.figure(patrol.tons)}",
            f"{_('Renown')}: +{patrol.renown}",
        )
        column.text(" · ".join(facts), theme.HEADING, theme.PAPER, "centre")
        if record.ending == "lost":
            column.text(words.fate_text("lost", navy.side), theme.COMMAND, theme.DANGER, "centre")
        elif honours := words.honours(navy, record, patrol):
            column.text(" ".join(honours), theme.COMMAND, theme.GOOD, "centre")
        held = regulations().decorations(navy, record.tons)
        if held != regulations().decorations(navy, record.tons - patrol.tons):
            place = Rect((0, 0), RIBBON).scale_by(1.5)
            place.center = column.take(place.height, 10).center
            ribbon(column.gui, place, held[-1])
        super()._contents(column)

    def _onward(self) -> str:
        return _("The end of the career") if self._career.record.ending else _("On with the career")
