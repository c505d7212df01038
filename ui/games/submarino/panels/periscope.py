"""Taking aim at ships in one turn, to fire at them in the next (§35)."""

from functools import partial

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.rules.advanced import aimed_fire
from ui.games.submarino.board.painter import AIMED, Painter
from ui.games.submarino.board.search_ranges import draw_visibility
from ui.games.submarino.panels.drafting import BoatDrafting
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import capitalised, card_name, listed, ship_name
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


class Periscope:
    """Chooses a boat's targets. While it is `raised`, a click on a ship adds or drops her."""

    def __init__(self, panel: BoatDrafting) -> None:
        self.panel, self.view = panel, panel.view
        self.ship, self.boat = panel.ship, panel.boat
        self.fitted = aimed_fire.in_play(self.view) and bool(self.boat.tubes) and not self.boat.lost
        self.in_sight = aimed_fire.targets_in_sight(self.view, self.ship) if self.fitted else []
        self.raised = False

    def _raise(self) -> None:
        was = self.raised
        self.panel.cancel()
        self.raised = not was
        if self.raised:
            seen = [self.view.ships[name].pose.bow for name in self.in_sight]
            self.panel.table.board.frame([self.ship.pose.bow, *seen])

    def toggle(self, name: str) -> None:
        plot = self.panel.plot
        kept = tuple(each for each in plot.targets if each != name)
        try:
            if kept == plot.targets:
                kept += (name,)
                aimed_fire.check_targets(self.view, replace(plot, targets=kept))
        except IllegalOrder as error:
            self.panel.refuse(error)
        else:
            self.panel.set(targets=kept)

    def ship_at(self, at: Hex) -> str:
        ships = self.view.enemies_of(self.ship) if self.raised else []
        return next((ship.name for ship in ships if at in ship.pose.hexes), "")

    def contents(self, column: Column) -> None:
        if not self.fitted:
            return
        reach, chosen = aimed_fire.visibility(self.view, self.ship), self.panel.plot.targets
        sees = _("visibility {range}").format(range=reach)
        tip = rebuilt(_("She can take aim at ships up to this many hexes away (§35)."))
        if not self.in_sight:
            why = _("No ship is in sight.") if reach else _("She cannot see to aim from here.")
            column.remark("periscope", why, tip=f"{capitalised(sees)}\n{tip}" if reach else "")
            return
        column.heading(_("Aim for next turn"), sees, tip)
        label = _("Take aim: {count} of {most} targets").format(
            count=len(chosen), most=aimed_fire.most_targets(self.view, self.ship)
        )
        tip = _("Hold depth and hold fire now; next turn, fire a torpedo for each target (Ctrl+T)")
        buttons = [Button("take aim", label, self._raise, self.raised, tip=tip, icon="periscope")]
        if chosen:
            drop = partial(self.panel.set, targets=())
            buttons.append(Button("no aim", "", drop, icon="cross", tip=_("Take no aim")))
        column.buttons(*buttons, height=26)
        if self.raised:
            column.buttons(*map(self._target_button, self.in_sight), height=24)
        elif chosen:
            column.note(listed([*map(ship_name, chosen)]), theme.GOOD)

    def _target_button(self, name: str) -> Button:
        other = self.view.ships[name]
        tip = _("{type}, range {range}").format(
            type=card_name(other.card.name), range=other.pose.range_from(self.ship.pose.bow)
        )
        chosen = name in self.panel.plot.targets
        return Button(
            f"target {name}", ship_name(name), partial(self.toggle, name), chosen, tip=tip
        )

    def offer(self, column: Column, name: str) -> None:
        """Add a tick box that takes aim at a ship, so as to fire at her next turn."""
        if name in self.in_sight and name not in self.boat.targets:
            chosen = name in self.panel.plot.targets
            label = _("Take aim at her, to fire next turn")
            column.check("aim at her", label, chosen, partial(self.toggle, name))

    def salvo_note(self, column: Column) -> None:
        """Whether this turn's torpedoes are aimed, and why."""
        if not self.fitted:
            return
        targets, fired = self.boat.targets, len(self.panel.plot.launches)
        ships = listed([*map(ship_name, targets)])
        dive = _("She may dive as she fires (§35.3.7).")
        if aimed_fire.is_aimed(targets, fired):
            column.note(_("Aimed at {ships}.").format(ships=ships), theme.GOOD, dive)
        elif targets:
            text = _("She took aim at {ships}. Fire {count} or more now, or the salvo is unaimed.")
            column.note(text.format(ships=ships, count=len(targets)), theme.WARNING, dive)
        elif fired:
            text = _(
                "Unaimed, since she took no aim last turn: dice set the run, and odds are worse."
            )
            column.note(text, theme.WARNING, dive)

    def shortcut(self) -> None:
        if self.in_sight:
            self._raise()

    def under(self, painter: Painter) -> None:
        if self.raised:
            draw_visibility(painter, self.view, self.ship)
            seen = [at for name in self.in_sight for at in self.view.ships[name].pose.hexes]
            painter.light(seen, AIMED)
        painter.light(
            [at for ship, _label in self._marks() for at in ship.pose.hexes], (*theme.GOOD, 220)
        )

    def over(self, painter: Painter) -> None:
        for other, label in self._marks():
            painter.tag(other.pose.bow, label, theme.NAVY, theme.GOOD, below=-1.1)

    def _marks(self) -> list[tuple[ShipView, str]]:
        """Last turn's targets and this turn's, but for any that has sunk or is hidden again."""
        chosen = self.panel.plot.targets
        marks = dict.fromkeys(self.boat.targets, _("aimed at")) | dict.fromkeys(chosen, _("target"))
        enemies = self.view.enemies_of(self.ship) if marks else ()
        return [(ship, marks[ship.name]) for ship in enemies if ship.name in marks]
