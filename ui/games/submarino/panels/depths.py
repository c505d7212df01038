"""The escort's last word on the depth of each charge (§16.3.1)."""

from functools import partial

import pygame

from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.model.orders import Order, SetDepths
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, DEPTH_STEP
from engine.games.submarino.rules import asw
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.portrait import Sitter, hunt_portrait, portrait
from ui.games.submarino.panels.water_column import band_keys, water_column
from ui.games.submarino.words.names import (
    capitalised,
    depth_text,
    listed,
    ship_name,
    term,
    the_ships,
)
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.words.language import _, pgettext


def _label(marker: Marker) -> str:
    kind = (
        "Mk X"
        if marker.heavy
        else _("Charge")
        if marker.weapon in DEPTH_CHARGES
        else term(marker.weapon)
    )
    return f"{capitalised(kind)} ({hex_code(marker.at)})"


class DepthsPanel(OrderPanel[dict[int, int]]):
    def __init__(self, table: Tabletop) -> None:
        markers = enumerate(table.view.markers)
        super().__init__(
            table,
            {
                n: marker.depth
                for n, marker in markers
                if asw.takes_setting(table.view.figures, marker.weapon)
            },
        )
        self._boats = {
            at: boat.name for boat in self.view.afloat("submarine") for at in boat.pose.hexes
        }
        # The numbers of the counters over a boat. A squid's is among them, but cannot be reset.
        self.on_target = [n for n, each in enumerate(self.view.markers) if each.at in self._boats]
        self._resettable = [n for n in self.on_target if n in self.draft]

    @property
    def _telling(self) -> list[int]:
        """The charges whose depth matters: those over a boat, or all if none is."""
        return self._resettable or [*self.draft]

    def order(self) -> SetDepths:
        return SetDepths(self.draft)

    def adopt(self, order: Order) -> None:
        if isinstance(order, SetDepths):
            self.change(self.draft | order.depths)

    def prompt(self) -> str:
        under = listed([*map(ship_name, self._under_attack())]) if self.on_target else ""
        if not self.on_target and not self.view.figures.hidden_boats:
            text = _("No charge is over a boat, so their depth does not matter. Press “{button}”.")
        elif self.on_target and not self._resettable:
            text = _("What you threw is over {ships}, and cannot be reset. Press “{button}”.")
        elif self._mixed:
            text = _("The charges are set to several depths. Press “{button}”.")
        elif self.chosen:
            text = _("The charges are set to {depth}. Press “{button}”.")
        elif self.on_target:
            text = _(
                "Your pattern is over {ships}, set to {depth}! Press “{button}”, or first choose"
                " another depth."
            )
        else:
            text = _(
                "A hidden boat may lie under the charges, set to {depth}. Press “{button}”, or"
                " first choose another depth."
            )
        return text.format(ships=under, depth=depth_text(self.depth), button=_("Set them off"))

    @property
    def _mixed(self) -> bool:
        return len({self.draft[n] for n in self._telling}) > 1

    def frame(self) -> None:
        boats = [at for at, name in self._boats.items() if name in self._under_attack()]
        self.table.board.close_in([*(marker.at for marker in self.view.markers), *boats])

    def _under_attack(self) -> dict[str, None]:
        return dict.fromkeys(self._boats[self.view.markers[n].at] for n in self.on_target)

    def under(self, painter: Painter) -> None:
        self.table.board.scene.foremost = tuple(self._under_attack())

    def contents(self, column: Column) -> None:
        under = self._under_attack()
        if under:
            boats = [self.view.ships[name] for name in under]
            hunt_portrait(column, self.view, "charge", _("Depth charges"), boats)
        else:
            self._attacker(column)
        column.gap(4)
        settings, depth = max(map(self._settings, self.draft), key=len), self.depth
        over = _("{count} of {all} on target").format(
            count=len(self.on_target), all=len(self.view.markers)
        )
        column.heading(_("Depth setting"), over if under else _("no known boat is under them"))
        mixed = self._mixed
        band_keys(
            column,
            settings,
            None if mixed else depth,
            self._set_all,
            [self.view.ships[n].card for n in under],
        )
        column.stepper(
            "setting",
            _("Set them all to"),
            depth,
            settings,
            self._set_all,
            pgettext("depths", "Mixed") if mixed else depth_text(depth),
            _("A charge harms a boat in its hex only within 50 ft of her depth (§16.3.8)."),
        )
        if column.fold("single depths", _("Set them one by one")):
            self._one_by_one(column)

    def _attacker(self, column: Column) -> None:
        """With no boat to picture, head the panel with a ship that dropped the charges."""
        names = [*dict.fromkeys(self.view.markers[n].ship for n in self.draft)]
        ship = self.view.ships[names[0]]
        subtitle = _("dropped by {ships}").format(ships=listed(the_ships(names)))
        shown = Sitter(_("Depth charges"), subtitle, ship.card, ship.nation, icon="charge")
        portrait(column, self.view, shown)

    def overview(self, column: Column, spare: int) -> None:
        water_column(column, [self.draft[n] for n in self._telling], spare)

    @property
    def depth(self) -> int:
        """The setting that stands for them all: the deepest of those that are over a boat."""
        return max(self.draft[n] for n in self._telling)

    def _set_all(self, depth: int) -> None:
        self.change({n: min(depth, self._settings(n)[-1]) for n in self.draft})

    def shortcuts(self, gui: Gui) -> None:
        for key, change in ((pygame.K_PAGEUP, -DEPTH_STEP), (pygame.K_PAGEDOWN, DEPTH_STEP)):
            gui.shortcut(key, partial(self._set_all, max(DEPTH_STEP, self.depth + change)))

    def _one_by_one(self, column: Column) -> None:
        elsewhere = [n for n in self.draft if n not in self.on_target]
        for title, numbers in (
            (_("Over a boat"), self._resettable),
            (_("Over no boat that you can see"), elsewhere),
        ):
            if numbers:
                column.heading(title)
            for number in numbers:
                marker, depth = self.view.markers[number], self.draft[number]
                column.stepper(
                    f"charge {number}",
                    _label(marker),
                    depth,
                    self._settings(number),
                    partial(self._set, number),
                    depth_text(depth),
                    _("The depth at which this charge bursts."),
                )

    def _settings(self, number: int) -> range:
        marker = self.view.markers[number]
        return asw.settings(self.view, self.view.ships[marker.ship], marker.weapon)

    def _set(self, number: int, depth: int) -> None:
        self.change({**self.draft, number: depth})

    def actions(self) -> list[Button]:
        return [self.undo_button(), self.commit_button(_("Set them off"))]

    def over(self, painter: Painter) -> None:
        painter.light({self.view.markers[n].at for n in self.on_target}, theme.BRASS_LIT, 2)
