"""The card and the controls of the boat in hand, and the marks of the other boats' plots."""

from collections.abc import Collection
from functools import partial
from typing import Any, Protocol

from pygame import Rect

from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.model.orders import BoatPlot
from engine.games.submarino.model.vocabulary import DEPTH_STEP
from engine.games.submarino.rules import movement
from engine.games.submarino.rules.advanced import aimed_fire, running
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels import condition
from ui.games.submarino.panels.dangers import found_badge
from ui.games.submarino.panels.drafting import BoatDrafting, Plotting
from ui.games.submarino.panels.fire_control import FireControl
from ui.games.submarino.panels.fire_or_dive import barred_depths
from ui.games.submarino.panels.gauge import depth_gauge
from ui.games.submarino.panels.guns import draw_aim
from ui.games.submarino.panels.helm import Helm, draw_move, helm_heading, key_row, repeat_button
from ui.games.submarino.panels.launch_marks import draw_launch, types_of
from ui.games.submarino.panels.notes import uncited
from ui.games.submarino.panels.periscope import Periscope
from ui.games.submarino.panels.portrait import Badge, portrait, sitter
from ui.games.submarino.panels.precedence import Precedence
from ui.games.submarino.panels.room import FOR_VALUES
from ui.games.submarino.panels.running import repair_check, running_choice
from ui.games.submarino.words.hints import ship_traits
from ui.games.submarino.words.meanings import sourced
from ui.games.submarino.words.names import card_name, depth_text, term
from ui.games.submarino.words.plots import plot_text
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.words.language import _, pgettext


class BoatInHand(BoatDrafting, Plotting, Protocol):
    """What the sheet needs of the panel on which boats are plotted."""

    draft: dict[str, BoatPlot]
    fire: FireControl
    periscope: Periscope
    precedence: Precedence
    last_plots: dict[str, str]

    @property
    def helm(self) -> Helm:
        """Her helm, for the way that she is running."""

    def set(self, **changes: Any) -> None:
        """Change the given parts of her plot, as one step that can be undone."""

    def dive(self, to: int) -> None:
        """Plot a depth, or tell the player why she cannot reach it."""

    def illegal(self, plot: BoatPlot) -> bool:
        """Whether a boat's move is one of the things that make the order illegal."""


def boat_sheet(column: Column, panel: BoatInHand) -> None:
    """Add her card and her helm, or in their place the ship that she aims at, and her tubes."""
    armed = bool(panel.boat.tubes) and not panel.boat.lost
    if armed and panel.fire.target:
        panel.fire.target_list(column)
    else:
        _card(column, panel)
        _move_section(column, panel)
        repair_check(column, panel)
        panel.periscope.contents(column)
    if panel.boat.lost:
        words, rule = uncited(_("Declare her loss (§16.3.6)"))
        column.check(
            "declare",
            words,
            panel.plot.declare_lost,
            partial(panel.set, declare_lost=not panel.plot.declare_lost),
            rule,
        )
    if armed:
        panel.fire.contents(column)


def optional_choices(column: Column, panel: BoatInHand) -> None:
    """Add the choices that an ordinary turn leaves alone, folded away until one is used."""
    plot, boat, precedence = panel.plot, panel.boat, panel.precedence
    reloads = (
        plot.running != "silent"
        and not boat.lost
        and any(  # §32.9
            tube.wait or (not tube.torpedo and boat.reloads[tube.end]) for tube in boat.tubes
        )
    )
    used = precedence.used or (reloads and not plot.reload)
    offered = reloads or precedence.torpedoes.offered or precedence.boats.offered
    if offered and column.fold("optional", _("More orders"), opened=used, aside=_("optional")):
        if reloads:
            _reloading(column, panel)
        precedence.contents(column)


def _card(column: Column, panel: BoatInHand) -> None:
    view, ship, boat = panel.view, panel.ship, panel.boat
    gauges = [
        condition.hull_gauge(view, ship.card, ship.hits),
        condition.battery_gauge(ship.card, boat.power_spent, _power_cost(panel)),
    ]
    badge = (
        found_badge(view, ship.name)
        if boat.on_board
        else Badge("hidden", pgettext("boat", "Hidden"), theme.GOOD, _("The enemy cannot see her."))
    )
    shown = sitter(ship.name, ship.card, ship.nation, boat.depth > 0)
    roomy = panel.spare(column.gui) >= FOR_VALUES
    where = depth_text(boat.depth) if boat.depth else _("surfaced")
    portrait(
        column,
        view,
        shown._replace(subtitle=f"{shown.subtitle}, {where}"),
        gauges,
        values=condition.card_gauges(view, ship.card) if roomy else [],
        facts=[term(ship.fate)] * (ship.fate != "under way") + ship_traits(ship),
        badge=badge if view.figures.hidden_boats else None,
    )


def _power_cost(panel: BoatInHand) -> int:
    on_battery = not panel.ship.surfaced and not panel.plot.running
    return movement.power_cost(panel.ship.card, on_battery, hexes_in(panel.plot.move))


def _depth_words(panel: BoatInHand) -> str:
    now, then = panel.boat.depth, panel.plot.depth or 0
    if then == now:
        return ""
    if not then:
        return pgettext("helm", "surface")
    text = _("dive to {depth}") if then > now else _("rise to {depth}")
    return text.format(depth=depth_text(then))


def _move_section(column: Column, panel: BoatInHand) -> None:
    plot, last = panel.plot, panel.last_plots.get(panel.name)
    helm_heading(column, panel.view, panel.helm.ship, panel.codes_key())
    key_row(
        column,
        *panel.helm.buttons(plot.move, lambda move: panel.set(move=move)),
        repeat_button(last, partial(panel.set, move=last)),
    )
    code, illegal, then = plot_text(plot.move), panel.illegal(plot), _depth_words(panel)
    panel.plot_slip(column, plot.move, code, plot_text("L3"), illegal=illegal, then=then)
    running_choice(column, panel)


def _reloading(column: Column, panel: BoatInHand) -> None:
    plot, boat = panel.plot, panel.boat
    column.check(
        "reload",
        _("Reload empty tubes"),
        plot.reload,
        partial(panel.set, reload=not plot.reload),
        _("The crew loads spare torpedoes into the empty tubes, which takes time (§14)."),
    )
    kinds = {kind: card_name(kind) for spare in boat.reloads.values() for kind in spare}
    if len(kinds) > 1:
        column.choice(
            "reload with",
            kinds,
            plot.reload_with or next(iter(kinds)),
            lambda kind: panel.set(reload_with=kind),
            height=26,
        )


def _depth_keys(gui: Gui, row: Rect, panel: BoatInHand, legal: range) -> None:
    card, now = panel.ship.card, panel.plot.depth or 0
    rates = _("Her depth after this move. In a turn she can dive {dive} ft or rise {rise} ft.")
    rates = sourced(
        rates.format(dive=card.dive_rate, rise=card.rise_rate), card, "dive_rate", "rise_rate"
    )
    keys = (
        ("depth less", "up", now - DEPTH_STEP, _("Rise (Page Up)")),
        ("depth more", "down", now + DEPTH_STEP, _("Dive (Page Down)")),
    )
    place = Rect(row.topleft, (row.width // 2 - 1, row.height))
    for key, icon, to, tip in keys:
        dive = partial(panel.dive, to)
        gui.button(
            place, Button(key, "", dive, enabled=to in legal, tip=f"{tip}\n{rates}", icon=icon)
        )
        place = place.move(place.width + 2, 0)


def boat_gauge(gui: Gui, room: Rect, panel: BoatInHand) -> None:
    legal, deepest = running.depths(panel.view, panel.plot), panel.boat.launch_depth
    keys = Rect(room.left + 6, room.bottom - 32, room.width - 12, 27)
    depth_gauge(
        gui,
        Rect(room.topleft, (room.width, keys.top - room.top)),
        panel.ship.card,
        panel.boat.depth,
        panel.plot.depth or 0,
        legal,
        deepest,
        panel.dive,
        marked=aimed_fire.in_play(panel.view),
        barred=barred_depths(panel),
    )
    _depth_keys(gui, keys, panel, legal)


def draw_plots(painter: Painter, panel: BoatInHand, aimed: Collection[str]) -> None:
    """Draw every gun's aim, and the moves and launches of the boats that are not in hand.

    The launches of the `aimed` boats run on, toward where they may meet a ship.
    """
    view = panel.view
    for name, plot in panel.draft.items():
        ship = view.ships[name]
        if plot.gun:
            draw_aim(painter, ship, view.ships[plot.gun])
        if name != panel.name:
            draw_move(painter, ship, plot.move, illegal=panel.illegal(plot))
            kinds = types_of(view, ship, plot.launches) if plot.launches else []
            for launch, kind in zip(plot.launches, kinds, strict=True):
                draw_launch(painter, view, ship, launch, kind, future=name in aimed)
