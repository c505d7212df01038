"""The escort's last word on the depth of each charge (§16.3.1)."""

from functools import cached_property, partial

import pygame

from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.model.orders import Order, SetDepths
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, DEPTH_STEP
from engine.games.submarino.rules import asw
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.alerts import Alert
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.portrait import Sitter, hunt_portrait, portrait
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.panels.water_column import band_keys, lead_to, water_column
from ui.games.submarino.words.names import (
    capitalised,
    depth_text,
    listed,
    term,
    the_ships,
)
from ui.games.submarino.words.plotting import depths_text
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.controls import Action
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


def _reset_label(depth: int) -> str:
    return _("Set them to {depth}").format(depth=depth_text(depth))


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

    @cached_property
    def _known(self) -> Sounding:
        return self.table.sounding(self._under_attack(), {each.at for each in self.view.markers})

    @property
    def sounding(self) -> Sounding:
        """What is known of the depth of the boats that can be under the charges."""
        resettable = self._resettable or not self.on_target
        return self._known if resettable and self.aid("whereabouts") else Sounding()

    @property
    def settings(self) -> range:
        return max(map(self._settings, self.draft), key=len)

    @property
    def _wasted(self) -> bool:
        return self.sounding.escapes({self.draft[n] for n in self._telling})

    @property
    def _better(self) -> int | None:
        """A setting that is known to be better. Once the player has chosen, only a miss has one."""
        if self.chosen and not self._wasted:
            return None
        settings = max(map(self._settings, self._telling), key=len)
        better = self.sounding.mended(self.depth, settings)
        return better if better != self.depth else None

    def first_step(self) -> Action | None:
        return self._mend if self._better else None

    def _mend(self) -> None:
        if self.table.settled and (better := self._better):
            self._set_all(better)

    def alerts(self) -> list[Alert]:
        if not self._wasted:
            return super().alerts()
        text = _("Charges at {depth} cannot harm her. She is at {depths}.").format(
            depth=depths_text(sorted({self.draft[n] for n in self._telling})),
            depths=depths_text(self.sounding.depths),
        )
        return [*super().alerts(), Alert(text, grave=True, title=_("Wrong depth"))]

    def order(self) -> SetDepths:
        return SetDepths(self.draft)

    def adopt(self, order: Order) -> None:
        if isinstance(order, SetDepths):
            self.change(self.draft | order.depths)

    def prompt(self) -> str:
        under = listed(the_ships(self._under_attack())) if self.on_target else ""
        if not self.on_target and not self.view.figures.hidden_boats:
            text = _("No charge is over a boat, so their depth does not matter. Press “{button}”.")
        elif self.on_target and not self._resettable:
            text = _("What you threw is over {ships}, and cannot be reset. Press “{button}”.")
        elif better := self._better:
            text = _(
                "The boat is at {depths}, and {depth} is not the best setting. Press “{button}”."
            )
            depths, button = depths_text(self.sounding.depths), _reset_label(better)
            return text.format(depths=depths, depth=depth_text(self.depth), button=button)
        elif self._mixed:
            text = _("The charges are set to several depths. Press “{button}”.")
        elif self.chosen or self.sounding.sure(self.settings):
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
        settings, depth = self.settings, self.depth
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
            self.sounding,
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
        if better := self._better:
            top = column.rect.bottom
            column.buttons(Button("better depth", _reset_label(better), self._mend, icon="target"))
            lead_to(column, top)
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
        water_column(
            column, [self.draft[n] for n in self._telling], self.sounding, _("Her depth"), spare
        )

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
        commit = self.commit_button(_("Set them off"))
        if self._better:
            commit.quiet, commit.tip = True, ""
        return [self.undo_button(), commit]

    def over(self, painter: Painter) -> None:
        painter.light({self.view.markers[n].at for n in self.on_target}, theme.BRASS_LIT, 2)
