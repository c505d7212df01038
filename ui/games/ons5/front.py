"""ONS-5's front. It loads a screen's code only when the screen is first opened."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from engine.host.clients import AnyClient
from ui.games.ons5.places import Campaigns
from ui.games.staging.front import StagingFront
from ui.kit.gui import Button
from ui.shell.front import MenuEntry, Opener
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _, from_data
from ui.words.progress import battle_of


class Ons5Front(StagingFront):
    game_id = "ons-5"

    def menu_entries(self, app: Shell) -> Sequence[MenuEntry]:
        button = Button("campaign", _("Campaign"), partial(app.go, Campaigns()))
        detail = _("One convoy's crossing, battle by battle")
        chart = "campaign/north-atlantic"
        return [MenuEntry("play", button, detail=detail, picker=detail, picture=chart)]

    def table(self, app: Shell, sitting: Sitting, seat: AnyClient) -> SeatScreen:
        from ui.games.ons5.screen import CampaignScreen

        return CampaignScreen(app, sitting, seat)

    def result(self, app: Shell, sitting: Sitting, seat: AnyClient) -> Screen:
        return self.table(app, sitting, seat)

    def occasion(self, public: AnyClient) -> str:
        return self.stage_occasion(public, from_data(public.progress().title))

    def places(self) -> Mapping[type, Opener]:
        return {Campaigns: _picker}

    def offer(self, app: Shell, path: Path) -> None:
        app.go(Campaigns(path))

    def stopping_text(self) -> str:
        return _("This battle ends now and is scored as things stand. The campaign goes on.")

    def stage_occasion(self, public: AnyClient, battle: str) -> str:
        progress = public.progress()
        return f"{battle} · {battle_of(progress.battle, progress.battles)}"

    def stage_buttons(self, app: Shell, seat: AnyClient) -> list[Button]:
        from ui.games.ons5.overview import OverviewDialog

        standing = OverviewDialog(app, seat.view())
        return [Button("campaign", _("The campaign"), partial(app.open, standing))]

    def stage_result(
        self, app: Shell, sitting: Sitting, public: AnyClient, battle: AnyClient
    ) -> Screen:
        from ui.games.ons5.result import BattleResult

        return BattleResult(app, sitting, public.view(), battle)


def _picker(app: Shell, place: Campaigns) -> None:
    from ui.games.ons5.picker import CampaignPicker

    app.show(CampaignPicker(app, place.chosen))
