"""The debrief's page of the decisions that mattered most."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from engine.games.submarino.players.review import TurningPoint
from ui.games.submarino.seat import Seat
from ui.games.submarino.words import review
from ui.games.submarino.words.names import capitalised, term
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell import reports
from ui.words.language import _


def _log_any_fault(answer: Future[Sequence[TurningPoint]]) -> None:
    if error := answer.exception():
        reports.log_fault(f"the review: {type(error).__name__}: {error}")


class TurningPoints:
    """Reviews one of some `sides` at a time, in the background, from when it is first looked at."""

    def __init__(self, referee: Seat, sides: Sequence[str]) -> None:
        self._referee, self._sides, self._side = referee, sides, sides[0]
        self._reviews: dict[str, Future[Sequence[TurningPoint]]] = {}
        self.awaited: Future[Sequence[TurningPoint]] | None = None

    def tick(self) -> bool:
        """Say whether a review that the page was waiting for has just come."""
        if self.awaited and self.awaited.done():
            self.awaited = None
            return True
        return False

    def _choose(self, side: str) -> None:
        self._side = side

    def draw(self, column: Column, show: Callable[[TurningPoint], object]) -> None:
        if len(self._sides) > 1:
            names = {side: capitalised(term(side)) for side in self._sides}
            column.choice("reviewed", names, self._side, self._choose)
        if self._side not in self._reviews:
            self._reviews[self._side] = self._referee.seen_by(self._side).review()
            self._reviews[self._side].add_done_callback(_log_any_fault)
        if not (answer := self._reviews[self._side]).done():
            self.awaited = answer
            column.note(_("The captain is going through the log…"), paperwork.FADED)
            return
        if answer.exception():
            column.note(_("The captain could not go through this battle's log."), paperwork.RED)
            return
        for number, point in enumerate(points := answer.result()):
            self._draw_point(column, point)
            label = _("Watch turn {turn}").format(turn=point.deed.turn)
            column.buttons(Button(f"watch {number}", label, partial(show, point), icon="play"))
            column.gap()
        if not points:
            column.text(
                _("No order on record led to an attack, a contact or an escape."),
                colour=theme.PRINT,
            )
        paperwork.heading(column, _("How these were chosen"))
        known = _("The captain is given only what that side knew at the time.")
        column.text(f"{review.measure()} {known}", theme.Style("chart", 13), paperwork.FADED)

    def _draw_point(self, column: Column, point: TurningPoint) -> None:
        column.text(review.title(point), theme.HEADING, theme.PRINT, gap=2)
        column.gui.box(column.take(1, 6), theme.PRINT)
        for label, text in (
            (_("The order"), review.order_text(point.ordered, point)),
            (_("What came of it"), review.outcome_text(point)),
            (_("The captain's advice"), review.advice_text(point)),
        ):
            column.text(label.upper(), theme.LABEL, paperwork.RED, gap=0)
            column.text(text, theme.Style("book", 15), theme.PRINT)
        if why := review.why_text(point):
            column.text(why, theme.Style("pen", 15), theme.PEN)
