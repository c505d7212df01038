"""The table of a lone player or a spectator, when the other players are elsewhere."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.orders import Order
from engine.games.submarino.model.views import View
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.watch import StandByPanel, WatchPanel
from ui.games.submarino.seat import events_shown, note_shown
from ui.games.submarino.table.table import Table
from ui.kit.controls import Action

_MOST_TURNS = 2  # A spectator who comes late is shown no more than these.


def _in_common(first: Sequence[Event], second: Sequence[Event]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(first), len(second)))


class RemoteTable(Table):
    """Its orders are answered later, and events may come at any time."""

    _shown: tuple[View, list[Event]] | None = None  # How far this table has shown the battle.

    def commit(self, order: Order, more: Callable[[View], Order | None] | None = None) -> None:
        revision = self._revision if self.panel.takes_orders else self.seat.revision
        self.seat.submit(order, revision)
        super().wait()
        self.sitting.let_computers_move(partial(self._go_on, more))

    def _go_on(self, more: Callable[[View], Order | None] | None) -> None:
        if more and (further := more(self.seat.view())):
            self.commit(further, more)
        else:
            self.sitting.next_decision()

    def take_back(self) -> None:
        if self.seat.may_undo():
            self.seat.undo()
            self.sitting.let_computers_move(self.sitting.next_decision)

    def wait(self) -> None:
        self.refresh()
        self.use(StandByPanel(self, self.sitting.waiting_text))

    def catch_up(self, then: Action) -> bool:
        seat, before, events = self.seat, self._shown, self.seat.events()
        self._shown = seat.view(), events
        told = _in_common(before[1], events) if before else events_shown(seat)
        if told >= len(events):
            note_shown(seat, len(events))
            return False

        def done() -> None:
            note_shown(seat, len(events))
            then()

        if before and told == len(before[1]):  # Otherwise a move that was shown has been undone.
            self.play(before[0], events[told:], done)
            return True
        earliest = seat.view().turn - _MOST_TURNS
        missed = [e for e in events[told:] if e.phase != "set-up" and e.turn >= earliest]
        if not missed:
            note_shown(seat, len(events))
            return False
        turn, seen = missed[0].turn, events[: len(events) - len(missed)]
        self.set_board(turn, [e for e in seen if e.turn == turn and e.phase != "set-up"])
        self.use(WatchPanel(self, missed, done, False, None))
        return True

    @property
    def busy(self) -> bool:
        return self.panel.in_motion

    def drafted(self) -> Sequence[Order] | None:
        return self.panel.drafted() if isinstance(self.panel, OrderPanel) else None

    def redraft(self, orders: Sequence[Order]) -> None:
        for order in orders:
            self.panel.adopt(order)
