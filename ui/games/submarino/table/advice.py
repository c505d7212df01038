"""The captain's reasons for a suggested order, shown above the button that commits it."""

from typing import NamedTuple

from engine.games.submarino.model.orders import BoatPlot
from engine.games.submarino.model.views import View
from engine.games.submarino.players.reasons import Reason, Why
from engine.games.submarino.rules import asw
from ui.games.submarino.panels.alerts import stacked, titled
from ui.games.submarino.panels.attack import LONG_SHOT
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.deploy import DeployPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.panels.solutions import Solutions
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.reasons import gun_text, reason_text
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.words.language import _, ngettext

_NOTE = plates.Finish((30, 62, 84), (22, 46, 66), (62, 110, 138), (42, 80, 104))


class Advice(NamedTuple):
    """Some reasons, with the panel and the draft that they explain."""

    panel: Panel
    draft: object
    reasons: tuple[Reason, ...]
    kept: frozenset[str] = frozenset()  # The ships whose orders the suggestion left alone.
    long_shots: frozenset[str] = frozenset()  # The ships whose attacks will probably miss.
    passed_over: str = ""  # The escort that was in hand, if the suggestion is for another.

    @classmethod
    def on(cls, panel: Panel, reasons: tuple[Reason, ...], asked_for: str = "") -> "Advice | None":
        """Advice on what a panel has drafted, if there are any reasons."""
        if reasons and isinstance(panel, BoatPanel | DeployPanel):
            kept = frozenset(filter(panel.keeps, panel.draft))
            taken = tuple(r for r in reasons if r.ship not in kept)
            return cls(panel, panel.draft, taken, kept, _long_shots(panel, taken))
        if reasons and isinstance(panel, EscortPanel):
            slim, other = _long_shots(panel, reasons), asked_for if asked_for != panel.name else ""
            return cls(panel, panel.draft, reasons, long_shots=slim, passed_over=other)
        if reasons and isinstance(panel, OrderPanel):
            return cls(panel, panel.draft, reasons)
        return None

    def holds(self, panel: Panel) -> bool:
        """Whether a panel still shows the suggested order, unchanged."""
        return panel is self.panel and isinstance(panel, OrderPanel) and panel.draft == self.draft

    def _shown(self, panel: Panel) -> list[Reason]:
        """The reasons, but for those that are about a ship other than the one in hand."""
        ship = panel.ship_in_hand()
        if panel is not self.panel or (ship and ship.name in self.kept):
            return []
        if not ship:
            return [*self.reasons]
        hers = [r for r in self.reasons if r.ship == ship.name]
        return hers or [r for r in self.reasons if not r.ship]

    def lines(self, panel: Panel) -> list[str]:
        """The reasons in words. The title names the first one's ship, so her lines do not."""
        shown = self._shown(panel)
        lines = [
            reason_text(
                r._replace(ship="") if r.ship == shown[0].ship else r, r.ship in self.long_shots
            )
            for r in shown
        ]
        plot = self.draft.get(shown[0].ship) if shown and isinstance(self.draft, dict) else None
        if isinstance(plot, BoatPlot) and plot.gun:
            lines[0] += f" {gun_text(plot.gun)}"
        return lines

    def others(self, panel: Panel) -> list[str]:
        """What the suggestion drafted for the boats that are not in hand, and still stands."""
        if panel is not self.panel or not isinstance(panel, BoatPanel) or panel.name in self.kept:
            return []
        drafted = self.draft if isinstance(self.draft, dict) else {}
        return [
            _also(plot)
            for name, plot in panel.draft.items()
            if name not in (panel.name, *self.kept) and drafted.get(name) == plot
        ]

    def draw(self, column: Column, panel: Panel) -> None:
        """Write the reasons, which fade after a change, and what else was drafted."""
        gui, holds, shown = column.gui, self.holds(panel), self._shown(panel)
        title = _("Suggested") if holds else _("Suggested before your changes")
        if holds and shown and shown[0].ship:
            title = _("Suggested for {ship}").format(ship=ship_name(shown[0].ship))
        notes = stacked(gui, "more advice", self.lines(panel))
        lines, key = self.lines(panel)[: len(notes)], notes[-1][1] if notes else None
        if holds and shown and self.passed_over:
            lines.insert(0, _why_first(panel.view, shown[0].ship, self.passed_over))
        if others := self.others(panel):
            lines.append(_("Orders are also set for {ships}.").format(ships=listed(others)))
        if lines:
            finish, ink = (_NOTE, theme.TEXT) if holds else (plates.DULL, theme.MUTED)
            column.notice(finish, "lamp", titled(gui, title), "\n".join(lines), ink, key)
            column.gap(2)


def _why_first(view: View, name: str, other: str) -> str:
    """Why the captain moves one ship before the one that was in hand."""
    ship, passed = view.ships[name], view.ships[other]
    if ship.card.role != "escort":
        text = _("Move {ship} before {other}, so that the escorts can see where she goes.")
    elif asw.resting(view, passed) and not asw.resting(view, ship):
        text = _("Move {ship} first: {other} cannot attack this turn, so she can wait.")
    else:
        text = _("Move {ship} before {other}: those best placed to attack go first.")
    return text.format(ship=ship_name(name), other=ship_name(other))


def _long_shots(panel: Panel, reasons: tuple[Reason, ...]) -> frozenset[str]:
    chances = ((reason.ship, _chance(panel, reason)) for reason in reasons)
    return frozenset(ship for ship, odds in chances if odds is not None and odds < LONG_SHOT)


def _chance(panel: Panel, reason: Reason) -> float | None:
    """The chance that the panel's gauge gives the attack which a reason explains, if any."""
    if isinstance(panel, EscortPanel) and panel.order().shots:
        found = panel.attack.outlook()
        return found.under if found else None
    view = panel.view
    if isinstance(panel, BoatPanel) and reason.why is Why.FIRING and reason.other in view.ships:
        ship, salvo = view.ships[reason.ship], panel.draft[reason.ship].launches
        if ship.boat and salvo:
            hers = ship.name == panel.name
            solutions = panel.fire.solutions if hers else Solutions(view, ship, ship.boat)
            return solutions.odds(reason.other, salvo).hit
    return None


def _also(plot: BoatPlot) -> str:
    name, count = ship_name(plot.ship), len(plot.launches)
    if count:
        text = ngettext("{ship} (fires {n} torpedo)", "{ship} (fires {n} torpedoes)", count)
        return text.format(ship=name, n=count)
    return _("{ship} (fires her gun)").format(ship=name) if plot.gun else name
