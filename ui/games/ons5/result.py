"""The result of one battle of a campaign."""

from engine.games.ons5.model import CampaignView
from ui.games.ons5.words import day_line, totals_line
from ui.games.staging.result import StagedResult
from ui.games.submarino.seat import Seat
from ui.kit import theme
from ui.kit.column import Column
from ui.shell.screen import Shell
from ui.shell.sitting import Sitting
from ui.words.language import _


class BattleResult(StagedResult):
    def __init__(self, app: Shell, sitting: Sitting, campaign: CampaignView, battle: Seat) -> None:
        super().__init__(app, sitting, battle)
        self._campaign = campaign

    def _contents(self, column: Column) -> None:
        view = self._campaign
        column.text(day_line(view.plan, len(view.reports)), theme.STRONG, align="centre", gap=0)
        super()._contents(column)
        column.text(totals_line(view, final=bool(view.verdict)), theme.HEADING, align="centre")

    def _onward(self) -> str:
        return _("The end of the campaign") if self._campaign.verdict else _("On with the campaign")
