"""The card and the controls of the escort in hand, as they are laid out beside the board."""

from functools import partial
from typing import Any, Protocol

from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.rules import asw
from engine.games.submarino.rules.advanced import hidden_torpedoes
from ui.games.submarino.panels import condition
from ui.games.submarino.panels.all_clear import AllClear
from ui.games.submarino.panels.arsenal import Arsenal
from ui.games.submarino.panels.attack import Attack, Page
from ui.games.submarino.panels.drafting import Drafting, Plotting
from ui.games.submarino.panels.evading import evasion_choice
from ui.games.submarino.panels.helm import Helm, helm_heading, key_row, repeat_button
from ui.games.submarino.panels.listening import Listening
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.portrait import portrait, sitter
from ui.games.submarino.panels.room import FOR_VALUES
from ui.games.submarino.panels.standing import StandingOrders
from ui.games.submarino.words.hints import ship_traits
from ui.games.submarino.words.names import term
from ui.games.submarino.words.plots import plot_text, steps_text
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


class EscortInHand(Drafting, Plotting, Protocol):
    """What the sheet needs of the panel on which an escort's move is made."""

    helm: Helm
    arsenal: Arsenal
    attack: Attack
    listening: Listening
    standing: StandingOrders
    all_clear: AllClear
    last_moves: dict[str, str]
    page: Page

    @property
    def illegal(self) -> bool:
        """Whether her path is what makes the order illegal."""

    def order(self) -> MoveEscort:
        """The draft move of the escort in hand."""

    def set(self, **changes: Any) -> None:
        """Change the given parts of her order, as one step that can be undone."""


def escort_sheet(column: Column, panel: EscortInHand) -> None:
    _card(column, panel)
    _helm(column, panel)
    if not (pages := _pages(panel)):
        return
    page = panel.page if panel.page in pages else next(iter(pages))
    if len(pages) > 1:
        column.gap(2)
        tabs = (
            Button(f"page {p}", pages[p], partial(_turn_to, panel, p), p == page) for p in pages
        )
        column.tabs(*tabs)
    else:
        column.heading(pages[page])
    if page == "attack":
        panel.attack.contents(column)
    elif page == "search":
        panel.listening.contents(column)
    else:
        _orders(column, panel)


def _card(column: Column, panel: EscortInHand) -> None:
    view, ship, order = panel.view, panel.ship, panel.order()
    gauges = [
        condition.hull_gauge(view, ship.card, ship.hits),
        *(
            condition.ammunition_gauges(ship, order.shots)
            or [condition.speed_gauge(view, ship, hexes_in(order.move))]
        ),
    ]
    facts = [term(ship.fate)] * (ship.fate != "under way") + ship_traits(ship)
    roomy = panel.spare(column.gui) >= FOR_VALUES
    values = condition.card_gauges(view, ship.card) if roomy else []
    shown = sitter(ship.name, ship.card, ship.nation)
    portrait(column, view, shown, gauges, values=values, facts=facts)


def _helm(column: Column, panel: EscortInHand) -> None:
    ship, order = panel.ship, panel.order()

    def steer(move: str) -> None:
        panel.attack.stop()
        panel.set(move=move)

    helm_heading(column, panel.view, ship, panel.codes_key())
    last = panel.last_moves.get(ship.name) if ship.status == "under way" else None
    key_row(
        column,
        *panel.helm.buttons(order.move, steer),
        repeat_button(last, partial(panel.set, move=last)),
    )
    code = steps_text(order.move, order.shots)
    panel.plot_slip(column, order.move, code, plot_text("2R3"), illegal=panel.illegal)
    if ship.head_start:
        rule_note(column, _("The hex that she ran to evade counts toward this move (§40.13)."))


def _guards_convoy(panel: EscortInHand) -> bool:
    return any(ship.in_convoy for ship in panel.view.afloat("escort"))


def _pages(panel: EscortInHand) -> dict[Page, str]:
    """The pages under the helm that she has a use for. Their order never changes."""
    hunting = not panel.all_clear.gone
    pages: dict[Page, str] = {}
    if hunting and asw.weapons_of(panel.view, panel.ship):
        pages["attack"] = _("Attack")
    if hunting and panel.listening.offered:
        pages["search"] = _("Search")
    if _guards_convoy(panel) or hidden_torpedoes.in_play(panel.view):
        pages["orders"] = _("Orders")
    return pages


def _turn_to(panel: EscortInHand, page: Page) -> None:
    panel.arsenal.put_down()
    panel.page = page


def _orders(column: Column, panel: EscortInHand) -> None:
    order = panel.order()
    if _guards_convoy(panel):
        panel.standing.contents(column, order)
    evading = panel.ship.evasion if order.evasion is None else order.evasion
    evasion_choice(column, panel.view, evading, lambda plots: panel.set(evasion=plots))
