"""The escort side's last turns, once every enemy boat is known to be gone."""

from engine.games.submarino.aids.fairway import first_to_move
from engine.games.submarino.legality import default_order
from engine.games.submarino.model.orders import Order
from engine.games.submarino.model.views import View
from engine.games.submarino.rules.advanced import hidden_torpedoes
from engine.games.submarino.rules.victory import goal_met
from ui.games.submarino.panels.clearance import endangers, safe_move
from ui.games.submarino.panels.wrecks import SeatedTable
from ui.games.submarino.words.goals import lost_cause, scored
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


def boats_gone(view: View) -> bool:
    """Whether every enemy boat has openly sunk or left. A campaign's pack is never known."""
    boats = [
        view.ships.get(boat.name)
        for boat in view.fixed.listed_boats
        if boat.side == "submarine" and (view.figures.reinforcements or not boat.reinforcement)
    ]
    return bool(boats) and all(boat and not boat.in_play for boat in boats)


def _must_sail(view: View) -> bool:
    """Whether her ships have still to reach their exit."""
    return goal_met(view) is None and any(way.side == "escort" for way in view.terms.board.exits)


def _running(view: View) -> bool:
    return any(torpedo.side == "submarine" for torpedo in view.torpedoes)


def _already_won(view: View) -> bool:
    """Whether the escorts win, and by as much, whatever befalls their ships."""
    victory = view.terms.victory
    threats = [goal for goal in victory.goals if goal.winner != "escort"]
    plain = victory.otherwise == "escort" and not (scored(view) or view.terms.grades)
    return plain and all(lost_cause(view, goal) for goal in threats)


def nothing_can_change(view: View) -> bool:
    """Whether the rest may be played unasked. It may not while the enemy can have a secret."""
    if not boats_gone(view) or _must_sail(view) or hidden_torpedoes.in_play(view):
        return False
    return _already_won(view) or not _running(view)


def quiet_order(view: View) -> Order | None:
    """The order that would be offered. An escort with a clear way goes first, and makes room."""
    if not (decision := view.decision) or decision.side != "escort":
        return None
    if decision.kind != "move-escort":
        return default_order(view)
    moves = (safe_move(view, name) for name in decision.ships)
    clear = next((move for move in moves if not endangers(view, move)), None)
    return clear or safe_move(view, first_to_move(view, decision.ships[0]))


class AllClear:
    """Says why play goes on, and cuts it short: unasked, if nothing can change the result."""

    def __init__(self, table: SeatedTable) -> None:
        self._table, self._view = table, table.view
        self.gone = boats_gone(self._view)
        self._due = not table.sitting.lesson and nothing_can_change(self._view)

    def prompt(self) -> str:
        if not self.gone:
            return ""
        if _must_sail(self._view):
            return _("No enemy boat is left. Play goes on until your ships reach their exit.")
        if _running(self._view):
            return _(
                "No enemy boat is left, but torpedoes still run. Dodge, or press “Run to the end”."
            )
        return _("No enemy boat is left. Play goes on while any unseen torpedo may be running.")

    def offer(self, column: Column) -> None:
        if self.gone and not _must_sail(self._view):
            tip = _("The convoy holds course, and each escort takes the safe course offered.")
            column.buttons(Button("run", _("Run to the end"), self._run, tip=tip, icon="next"))

    def _run(self) -> None:
        if order := quiet_order(self._view):
            self._table.commit(order, quiet_order)

    def tick(self) -> bool:
        due, self._due = self._due, False
        if due:
            self._run()
        return due
