"""Lets the captain finish a battle whose goal is met, while the seat stays the player's."""

from engine.core.game import Suggestion
from ui.games.submarino.panels.wrecks import SeatedTable


def play_out(table: SeatedTable) -> None:
    """Give the suggested plots unwatched, until the battle ends or something else is asked."""
    seat, sitting = table.seat, table.sitting

    def give(suggestion: Suggestion) -> None:
        seat.submit(suggestion.order, seat.revision)
        play_out(table)

    def plot() -> None:
        decision = seat.view().decision
        if seat.result() or not decision or decision.kind != "plot-boats":
            sitting.next_decision()
        else:
            table.refresh()
            table.wait()
            sitting.suggest(decision.side, give)

    sitting.let_computers_move(plot)
