"""Paukenschlag's front. It loads a screen's code only when the screen is first opened."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.core.errors import Refusal
from engine.host.clients import AnyClient
from engine.storage.faults import BadFile
from ui.games.paukenschlag.places import OwnTables, SetUp
from ui.kit.gui import Button
from ui.shell.front import Front, MenuEntry, Opener
from ui.shell.looking_up import rules_from
from ui.shell.places import Rules
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _

if TYPE_CHECKING:
    from engine.games.paukenschlag.model.charts import Charts
    from engine.games.paukenschlag.model.events import Event
    from engine.games.paukenschlag.model.plan import Plan
    from engine.games.paukenschlag.model.state import View


class PaukenschlagFront(Front):
    game_id = "paukenschlag"

    def seat_name(self, seat: str) -> str:
        from ui.games.paukenschlag.words.names import SEATS

        return _(SEATS[seat])

    def menu_entries(self, app: Shell) -> Sequence[MenuEntry]:
        entry = MenuEntry(
            "shelf",
            Button(self.game_id, "Paukenschlag", partial(app.go, SetUp())),
            detail=_(
                "The U-boats' campaign off America in 1942, week by week. Any contact can be"
                " fought on the Submarino board."
            ),
            picker=_("The 1942 campaign off America"),
            picture=f"boxes/{self.game_id}",
            facts=_("1 or 2 players · an evening or more"),
        )
        return [entry]

    def chart_pages(self, app: Shell) -> Sequence[Button]:
        return [Button(f"charts {self.game_id}", "Paukenschlag", partial(app.go, OwnTables()))]

    def places(self) -> Mapping[type, Opener]:
        return {SetUp: _set_up, OwnTables: _own_tables, Rules: rules_from(self.game_id)}

    def table(self, app: Shell, sitting: Sitting, seat: AnyClient) -> SeatScreen:
        from ui.games.paukenschlag.table import Table

        return Table(app, sitting, seat)

    def result(self, app: Shell, sitting: Sitting, seat: AnyClient) -> Screen:
        from ui.games.paukenschlag.ending import Ending

        return Ending(app, sitting, seat)

    def event_text(self, event: "Event", view: "View") -> str:
        from ui.games.paukenschlag.words.events import line

        return line(event, view).text

    def refusal_text(self, refusal: Refusal) -> str:
        from ui.games.paukenschlag.words.refusals import refusal_text

        return refusal_text(refusal)

    def occasion(self, public: AnyClient) -> str:
        from ui.games.paukenschlag.words import names

        view = public.view()
        return f"{names.TITLE} · {names.week_line(view.plan, view.turn)} · {names.date(view.turn)}"

    def set_up_lines(self, set_up: "Plan") -> Sequence[str]:
        from ui.games.paukenschlag.words import names

        options = [_(names.OPTIONS[rule]) for rule in set_up.rules]
        chosen = [names.scenario_name(set_up), _(names.VARIANTS[set_up.variant]), *options]
        return [" · ".join(chosen), _(names.WAY_MEANINGS[set_up.way])]

    def stopping_text(self) -> str:
        return _("The campaign ends now, and its goals are judged as things stand.")

    def stage_stopping_text(self) -> str:
        return _("The computer fights the rest of this battle at once, and the campaign goes on.")

    def stage_occasion(self, public: AnyClient, battle: str) -> str:
        return f"Paukenschlag · {battle}"

    def stage_buttons(self, app: Shell, seat: AnyClient) -> list[Button]:
        from ui.games.paukenschlag.news import tallies
        from ui.games.paukenschlag.score import Score

        standing = Score(app, seat.view(), tallies(seat.events()))
        return [Button("campaign", _("The campaign"), partial(app.open, standing))]

    def stage_result(
        self, app: Shell, sitting: Sitting, public: AnyClient, battle: AnyClient
    ) -> Screen:
        from ui.games.paukenschlag.result import ActionResult

        return ActionResult(app, sitting, public, battle)


def _charts(app: Shell) -> "Charts | None":
    from engine.games.paukenschlag.files import current_charts

    try:
        return current_charts()
    except BadFile as error:
        app.complain(_("Paukenschlag's charts cannot be read"), error)
        return None


def _set_up(app: Shell, _place: SetUp) -> None:
    from ui.games.paukenschlag.set_up import PaukenschlagLid

    if charts := _charts(app):
        app.show(PaukenschlagLid(app, charts))


def _own_tables(app: Shell, _place: OwnTables) -> None:
    from ui.games.paukenschlag.table_editor import editor

    if charts := _charts(app):
        app.open(editor(app, charts))
