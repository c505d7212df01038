"""The career between patrols: how it stands, and the choice of what to do next."""

from collections import Counter
from functools import partial

from pygame import Rect

from engine.games.career import dockyard, rules
from engine.games.career.model import CareerOrder, CareerView, Refit, Sail, Vessel
from engine.games.career.prudence import prudent_order
from engine.games.career.regulations import regulations
from engine.games.submarino.generator.lore import lore
from engine.host.clients import AnyClient
from ui.games.career import sheets, words
from ui.games.career.cards import cards
from ui.games.career.dialogs import LogDialog, RulesDialog
from ui.games.career.honours import standing
from ui.games.staging.desk import Desk
from ui.games.staging.papers import title_row, two_sheets
from ui.games.submarino.words.names import PLAYERS, card_name
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Shell
from ui.shell.sitting import Sitting
from ui.words.language import _, from_data, ngettext

_LATEST = 4  # The entries of the log that lie on the desk.


class CareerScreen(Desk):
    _stretch = 260

    def __init__(self, app: Shell, sitting: Sitting, seat: AnyClient) -> None:
        super().__init__(app, sitting, seat)
        self.ask()

    def ask(self) -> None:
        self.view: CareerView = self.seat.view()
        self.draft = prudent_order(self.view)
        self._revision = self.seat.revision

    def wait(self) -> None:
        if self.sitting.elsewhere:
            self.ask()

    def await_computers(self) -> None:
        """A computer that has the command waits to be told to go on."""

    def _choose(self, order: CareerOrder) -> None:
        self.draft = order

    def _give(self) -> None:
        self.seat.submit(self.draft, self._revision)
        self.sitting.next_decision(afresh=True)

    def _papers(self, column: Column) -> None:
        view, draft = self.view, self.draft
        patrol = words.patrol_title(view.commission, len(view.record.patrols) + 1)
        title = f"{words.date_text(view.record.month)} · {patrol}"
        task = _("Choose an assignment, or go home.")
        if self.sitting.elsewhere and view.commission.side != self._side:
            task = _("The commander is choosing an assignment.")
        title_row(column, title, task)
        inner = Column(column.gui, column.take(0, 0).inflate(-8, 0))  # Room for the chosen's ring.
        months = regulations().patrol_months
        if isinstance(draft, Refit):
            months = dockyard.refit_months(view, draft.new_ship)
        sheets.calendar(inner, view, months, refit=isinstance(draft, Refit))
        taller = cards(inner, view, draft, self._choose, self._spare)
        two_sheets(inner, partial(sheets.command, view=view), self._log, self._spare - taller)
        column.gap(inner.rect.height)

    def _log(self, column: Column) -> None:
        sheets.log(column, self.view, _LATEST)
        if len(self.view.record.log) > _LATEST:
            row, show = column.take(16, 2), partial(self.app.open, LogDialog(self.app, self.view))
            place = Rect(row.left, row.top - 3, row.width, row.height)
            paperwork.link(column.gui, "log", place, _("The whole log"), "log", show, "")

    def _contents(self, column: Column) -> None:
        view, draft = self.view, self.draft
        standing(column, view)
        column.note(words.aim_text(view.commission), theme.TEXT)
        if isinstance(draft, Sail):
            self._assignment(column, draft)
        else:
            self._refit(column, draft)
        self._warnings(column)
        explain = partial(self.app.open, RulesDialog(self.app, view.commission))
        self._tools(column, Button("rules", _("Rules"), explain))

    def _assignment(self, column: Column, order: Sail) -> None:
        view, renown = self.view, rules.goal_renown(self.view, order.offer)
        offer = view.record.offers[order.offer]
        column.heading(_("Your assignment"), from_data(lore().theatres[offer.theatre].title))
        column.text(words.assignment_title(offer), theme.COMMAND, theme.PAPER, gap=2)
        column.note(words.where_text(offer))
        column.note(words.goal_text(offer, view.commission.side), theme.TEXT)
        column.pair(_("Renown if you win"), f"+{renown}", style=theme.SMALL)
        if extra := rules.staying_out(view):
            column.note(_("That includes {renown} for staying at sea.").format(renown=extra))
        enemy = _("Enemy escorts") if view.commission.side == "submarine" else _("Enemy submarines")
        column.pair(enemy, str(len(offer.enemy)), style=theme.SMALL)
        classes = (
            _("{count} × {kind} class").format(count=count, kind=card_name(kind))
            for kind, count in Counter(offer.enemy).items()
        )
        column.note(", ".join(classes))
        tons = sum(regulations().tons_of(view.card(kind)) for kind in offer.convoy)
        column.pair(_("The convoy"), words.tons_text(tons), style=theme.SMALL)

    def _refit(self, column: Column, order: Refit) -> None:
        months = dockyard.refit_months(self.view, order.new_ship)
        column.heading(_("The dockyard"), words.months_text(months))
        column.note(" ".join(words.refit_lines(self.view, order.new_ship)), theme.TEXT)
        if offer := dockyard.exchange(self.view):
            self._exchange(column, order, *offer)

    def _exchange(self, column: Column, order: Refit, old: Vessel, kind: str) -> None:
        label = _("Give up {ship} for a new ship of class {kind}")
        label = label.format(ship=old.name, kind=card_name(kind))
        toggle = partial(self._choose, Refit(not order.new_ship))
        column.check("new ship", label, order.new_ship, toggle)
        if changes := words.exchange_text(self.view, old.kind, kind):
            column.note(changes, theme.TEXT)
        cost = _("Her crew moves across, and loses {experience} experience.")
        column.note(cost.format(experience=regulations().experience.new_ship))

    def _warnings(self, column: Column) -> None:
        view, record = self.view, self.view.record
        leader = record.ships[0]
        if kind := rules.why_not_sail(view):
            column.alert(_(words.REFUSALS[kind]), grave=False)
        elif isinstance(self.draft, Sail):
            if any(ship.damage for ship in record.ships):
                column.alert(_("You will sail with damage."), grave=False)
            if 0 < leader.torpedoes <= view.card(leader.kind).bow_tubes:
                text = ngettext(
                    "Only {count} torpedo is left.",
                    "Only {count} torpedoes are left.",
                    leader.torpedoes,
                )
                column.alert(text.format(count=leader.torpedoes), grave=False)
        if rules.barren_patrols(record) + 1 == view.commission.service.patience:
            text = _("Meet your next goal or sink something, or you will be relieved of command.")
            column.alert(text, grave=True)

    def _foot(self, column: Column) -> None:
        sitting, side = self.sitting, self.view.commission.side
        if sitting.elsewhere and side != self._side:
            onward = self._awaited(column)
        elif side in sitting.computers:
            if side == self._side:
                take_back = partial(sitting.take_back, side)
                column.buttons(Button("take over", _("Take command again"), take_back))
            go_on, ready = super().await_computers, not sitting.thinking
            onward = Button("onward", _("Let it choose"), go_on, enabled=ready)
        elif side == self._side:
            label = _("Sail") if isinstance(self.draft, Sail) else _("Refit")
            onward = Button("commit", label, self._give)
        else:
            label = _("Hand over: {player}").format(player=_(PLAYERS[side]))
            onward = Button("onward", label, sitting.next_decision)
        onward.primary, onward.tip = True, _("Or press Enter")
        column.buttons(Button("leave", _("Save and leave"), sitting.exit), onward, height=38)
