"""The campaign screen, between battles: how things stand, and the next thing to do."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from engine.games.ons5.model import Allot, CampaignOrder, CampaignView
from engine.host.clients import AnyClient
from ui.games.ons5.ending import banner
from ui.games.ons5.orders import Orders
from ui.games.ons5.overview import overview, score
from ui.games.ons5.places import Campaigns
from ui.games.ons5.words import advice_line, day_line, ending_line, length_line, report_lines
from ui.games.staging.desk import Desk
from ui.games.staging.papers import title_row
from ui.games.submarino.places import BattlePicker
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import PLAYERS
from ui.games.submarino.words.refusals import refusal_text
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Shell
from ui.shell.sitting import Sitting
from ui.words.language import _, from_data


class CampaignScreen(Desk):
    """Shows the campaign to one viewer, with the controls for any order that is due."""

    def __init__(self, app: Shell, sitting: Sitting, seat: AnyClient) -> None:
        super().__init__(app, sitting, seat)
        self.view: CampaignView = seat.view()
        self.orders: Orders | None = None
        self._revision = seat.revision
        self._me = own_side(sitting.humans[0]) if len(sitting.humans) == 1 else self._side

    def ask(self) -> None:
        self.view, self._revision = self.seat.view(), self.seat.revision
        self.orders = Orders(self.view) if self.view.waiting_for == self.seat.viewer else None

    def wait(self) -> None:
        if self.sitting.elsewhere:
            self.ask()

    def drafted(self) -> list[CampaignOrder] | None:
        return [self.orders.draft] if self.orders else None

    def redraft(self, orders: Sequence[CampaignOrder]) -> None:
        if self.orders and orders:
            self.orders.change(orders[0])

    def await_computers(self) -> None:
        """A computer answers at once, but does not start a battle until the player is ready."""
        if self.view.question != "muster":
            super().await_computers()

    def _give(self, order: CampaignOrder) -> None:
        self.seat.submit(order, self._revision)
        self.sitting.next_decision(afresh=True)

    def _papers(self, column: Column) -> None:
        view, draft = self.view, self.orders.draft if self.orders else None
        if isinstance(draft, Allot):
            view = replace(view, allotment=draft.charges)
        if view.verdict:
            banner(column, view, view.verdict, self._me)
        else:
            title_row(column, from_data(view.plan.title), length_line(view.plan))
        room = column.gui.area.height - column.rect.height - theme.MARGIN
        overview(column, view, not view.verdict, room)

    def _contents(self, column: Column) -> None:
        view = self.view
        if view.verdict:
            column.heading(_("The campaign is over"))
            column.text(ending_line(view, self._me), gap=10)
            score(column, view, self._me)
            self._totals(column)
            column.heading(_("What to play next"))
            column.text(advice_line(view, self._me))
            return
        column.heading(_(PLAYERS[self._side]) if self._side else _("Both players"))
        column.text(day_line(view.plan, view.number), theme.COMMAND, theme.PAPER, gap=8)
        score(column, view, self._me)
        if self.orders:
            self.orders.contents(column)
            if self.app.settings.aid("suggestions"):
                suggest = partial(self._suggest, self.orders)
                column.buttons(Button("suggest", _("Suggest"), suggest, tip="F8"), height=26)
                column.gui.shortcut(pygame.K_F8, suggest)
        elif not view.reports:
            column.heading(_("Situation"))
            column.note(from_data(view.plan.briefing), theme.TEXT)
        if view.reports:
            column.heading(_("The last battle"))
            for line in report_lines(view.reports[-1]):
                column.note(line, theme.TEXT)
        self._tools(column)

    def _totals(self, column: Column) -> None:
        reports = self.view.reports
        column.heading(_("The crossing in figures"))
        for label, count in (
            (_("Merchants sunk"), sum(report.merchants_sunk for report in reports)),
            (_("Escorts lost"), len(self.view.escorts_lost)),
            (_("Submarines sunk"), sum(report.boats_sunk for report in reports)),
        ):
            column.pair(label, str(count))

    def _suggest(self, orders: Orders) -> None:
        if self._side:
            self.sitting.suggest(self._side, lambda answer: orders.change(answer.order))

    def _foot(self, column: Column) -> None:
        view, sitting, orders = self.view, self.sitting, self.orders
        if view.verdict:
            go = self.app.go
            column.buttons(
                Button("leave", _("Main menu"), sitting.exit, icon="back"),
                Button("battles", _("Choose a battle"), partial(go, BattlePicker())),
            )
            again = Button("again", _("A new campaign"), partial(go, Campaigns()), primary=True)
            column.buttons(again, height=38)
            column.gui.shortcut(pygame.K_ESCAPE, sitting.exit)
            return
        if orders:
            if refusal := orders.refusal:
                column.alert(refusal_text(refusal), grave=True)
            give = partial(self._give, orders.draft)
            onward = Button("commit", orders.label, give, enabled=not refusal, primary=True)
        elif sitting.elsewhere:
            onward = self._awaited(column)
        elif view.waiting_for in sitting.humans and view.waiting_for:
            label = _("Hand over: {player}").format(player=_(PLAYERS[view.waiting_for]))
            onward = Button("onward", label, sitting.next_decision, primary=True)
        else:
            start, ready = super().await_computers, not sitting.thinking
            onward = Button("onward", _("Start the battle"), start, enabled=ready, primary=True)
        onward.tip = _("Or press Enter")
        column.buttons(Button("leave", _("Save and leave"), sitting.exit), onward, height=38)
