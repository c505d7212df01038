"""A boat's way of running (§32, §33) and her repairs (§52), which limit her move and her depth."""

from functools import partial

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.plots import hexes_in, shortened
from engine.games.submarino.model.orders import BoatPlot, Running
from engine.games.submarino.model.views import Pace, ShipView, View
from engine.games.submarino.rules import boats, movement
from engine.games.submarino.rules.advanced import repair, running, silent_running, snorkel
from engine.games.submarino.rules.advanced.in_play import running_modes
from engine.games.submarino.rules.depth import held_depth
from ui.games.submarino.panels.drafting import BoatDrafting
from ui.games.submarino.panels.notes import rule_note
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import N_, _, pgettext

_MEANINGS: dict[Running, str] = {
    "": N_("Her usual speeds and depths"),
    "silent": N_("Hard to hear, but slow for two turns, with no reloading or repair (§32)."),
    "snorkel": N_("At 25 ft on her diesels: it does not drain her battery (§33)."),
}


def handled(view: View, plot: BoatPlot) -> ShipView:
    """The boat, with only the speeds that the rest of her plot leaves her."""
    ship = running.paced(view.ships[plot.ship], plot.running)
    speeds = movement.speeds(view, ship)
    if plot.repair and speeds[0] <= repair.REPAIR_SPEED < speeds[-1]:
        return replace(ship, pace=Pace(speeds[0], repair.REPAIR_SPEED, "52.4"))
    return ship


def within_speeds(view: View, plot: BoatPlot) -> BoatPlot:
    speeds = movement.speeds(view, handled(view, plot))
    slow = hexes_in(plot.move) < speeds[0]
    return replace(plot, move=str(speeds[0]) if slow else shortened(plot.move, speeds[-1]))


def in_full(view: View, plot: BoatPlot) -> BoatPlot:
    """The plot with its defaults filled in: her depth, and any second silent turn."""
    ship, boat = boats.own_boat(view, plot.ship)
    feet = held_depth(view, ship, boat) if plot.depth is None else plot.depth
    return replace(plot, depth=feet, running=running.mode_of(boat, plot.running))


def within_depths(view: View, plot: BoatPlot) -> BoatPlot:
    depths, wanted = running.depths(view, plot), plot.depth or 0
    return replace(plot, depth=min(depths, key=lambda feet: abs(feet - wanted), default=wanted))


def choose_running(panel: BoatDrafting, mode: Running) -> None:
    if why := running.objection(panel.view, panel.name, mode):
        panel.refuse(why)
    elif mode in running_modes(panel.view, panel.name):
        plot = replace(panel.plot, running=mode, repair=panel.plot.repair and mode != "silent")
        plot = within_speeds(panel.view, plot)
        panel.cancel()
        panel.set(running=mode, repair=plot.repair, move=plot.move)


def running_choice(column: Column, panel: BoatDrafting) -> None:
    """Add the choice of normal, silent or snorkel running. A forbidden one says why if pressed."""
    view, chosen = panel.view, panel.plot.running
    ways: dict[Running, tuple[str, bool]] = {
        "": (pgettext("running", "Normal"), True),
        "silent": (pgettext("running", "Silent"), silent_running.in_play(view)),
        "snorkel": (
            pgettext("running", "Snorkel"),
            snorkel.in_play(view) and panel.ship.card.snorkel_speed > 0,
        ),
    }
    buttons = [
        Button(
            f"running {mode or 'normal'}",
            label,
            partial(choose_running, panel, mode),
            mode == chosen,
            mode == "silent" or not panel.boat.silent_hexes,
            tip=_(_MEANINGS[mode]),
        )
        for mode, (label, fitted) in ways.items()
        if fitted
    ]
    if len(buttons) < 2 or panel.ship.surfaced:
        return
    column.buttons(*buttons, height=26)
    if panel.boat.silent_hexes:
        rule_note(
            column, _("This is her second silent turn, which she must run (§32.4)."), theme.WARNING
        )
    elif chosen:
        column.note(_(_MEANINGS[chosen]))


def _toggle_repair(panel: BoatDrafting) -> None:
    plot = within_speeds(panel.view, replace(panel.plot, repair=not panel.plot.repair))
    try:
        repair.check_repair(panel.view, plot)
    except IllegalOrder as error:
        panel.refuse(error)
    else:
        panel.cancel()
        panel.set(repair=plot.repair, move=plot.move)


def repair_check(column: Column, panel: BoatDrafting) -> None:
    if repair.in_play(panel.view) and repair.mendable(panel.ship.hits) and not panel.boat.lost:
        tip = _("At speed {speed} or less, and not firing. Sonar hears the work (§52).")
        column.check(
            "repair",
            _("Repair one hit point"),
            panel.plot.repair,
            partial(_toggle_repair, panel),
            tip.format(speed=repair.REPAIR_SPEED),
        )
