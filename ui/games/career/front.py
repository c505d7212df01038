"""The career's front. It loads a screen's code only when the screen is first opened."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.core.errors import Refusal
from engine.host.clients import AnyClient
from ui.games.career.places import Careers
from ui.games.staging.front import StagingFront
from ui.kit.gui import Button
from ui.shell.front import MenuEntry, Opener
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _


class CareerFront(StagingFront):
    game_id = "career"

    def menu_entries(self, app: Shell) -> Sequence[MenuEntry]:
        button = Button("career", _("Career"), partial(app.go, Careers()))
        detail = _("Your own command, all through the war")
        return [MenuEntry("play", button, detail=detail, picker=detail, picture="career/dockyard")]

    def table(self, app: Shell, sitting: Sitting, seat: AnyClient) -> SeatScreen:
        from ui.games.career.screen import CareerScreen

        return CareerScreen(app, sitting, seat)

    def result(self, app: Shell, sitting: Sitting, seat: AnyClient) -> Screen:
        from ui.games.career.ending import CareerEnding

        return CareerEnding(app, sitting, seat)

    def refusal_text(self, refusal: Refusal) -> str:
        from ui.games.career.words import REFUSALS

        own = REFUSALS.get(refusal.kind)
        return _(own) if own else super().refusal_text(refusal)

    def occasion(self, public: AnyClient) -> str:
        return self.stage_occasion(public, public.progress().title)

    def places(self) -> Mapping[type, Opener]:
        return {Careers: _enlistment}

    def conceding_text(self) -> str:
        return _("Your career ends now: you resign your command.")

    def stopping_text(self) -> str:
        return _(
            "You break off the action. The patrol earns no tonnage, renown or experience,"
            " and the career goes on."
        )

    def stage_occasion(self, public: AnyClient, battle: str) -> str:
        return f"{battle} · {_('Patrol {number}').format(number=public.progress().battle)}"

    def stage_buttons(self, app: Shell, seat: AnyClient) -> list[Button]:
        from ui.games.career.dialogs import LogDialog

        return [Button("career", _("The career"), partial(app.open, LogDialog(app, seat.view())))]

    def stage_result(
        self, app: Shell, sitting: Sitting, public: AnyClient, battle: AnyClient
    ) -> Screen:
        from ui.games.career.result import PatrolResult

        return PatrolResult(app, sitting, public.view(), battle)


def _enlistment(app: Shell, place: Careers) -> None:
    from ui.games.career.enlistment import Enlistment

    app.show(Enlistment(app))
