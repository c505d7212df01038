"""The captain's reasons for a suggested order, shown above the button that commits it."""

from typing import NamedTuple

from engine.games.submarino.model.orders import BoatPlot
from engine.games.submarino.players.reasons import Reason
from ui.games.submarino.panels.alerts import stacked, titled
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.deploy import DeployPanel
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.reasons import reason_text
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

    @classmethod
    def on(cls, panel: Panel, reasons: tuple[Reason, ...]) -> "Advice | None":
        """Advice on what a panel has drafted, if there are any reasons."""
        if reasons and isinstance(panel, BoatPanel | DeployPanel):
            kept = frozenset(filter(panel.keeps, panel.draft))
            return cls(panel, panel.draft, tuple(r for r in reasons if r.ship not in kept), kept)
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
        return [reason_text(r._replace(ship="") if r.ship == shown[0].ship else r) for r in shown]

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
        if others := self.others(panel):
            lines.append(_("Orders are also set for {ships}.").format(ships=listed(others)))
        if lines:
            finish, ink = (_NOTE, theme.TEXT) if holds else (plates.DULL, theme.MUTED)
            column.notice(finish, "lamp", titled(gui, title), "\n".join(lines), ink, key)
            column.gap(2)


def _also(plot: BoatPlot) -> str:
    name, count = ship_name(plot.ship), len(plot.launches)
    if count:
        text = ngettext("{ship} (fires {n} torpedo)", "{ship} (fires {n} torpedoes)", count)
        return text.format(ship=name, n=count)
    return _("{ship} (fires her gun)").format(ship=name) if plot.gun else name
