"""Choosing a ship's gun target."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from engine.games.submarino.aids.odds import gun_hits
from engine.games.submarino.model.gun_shot import GunShot
from engine.games.submarino.model.views import ShipView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import ship_name, term
from ui.games.submarino.words.odds import hits_range
from ui.kit import shapes, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _

_NEAREST = 2  # The targets that show until the player asks for the rest.


def gun_choice(
    column: Column,
    panel: Panel,
    title: str,
    firer: str,
    targets: dict[str, GunShot],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    aside = tip = ""
    if salvo := targets.get(chosen):
        aside = facts = _("Range {range}, {arc}").format(range=salvo.range, arc=term(salvo.arc))
        if panel.aid("odds"):
            view = panel.view
            aside = hits_range(view, gun_hits(view, view.ships[firer], view.ships[chosen], salvo))
            facts += f": {aside}"
        tip = _("The hexes to the target, the guns that bear, and what one roll can do to her.")
        tip = rebuilt(f"{facts}\n{tip}")
    column.heading(title, aside, tip)
    names, key = sorted(targets, key=lambda name: targets[name].range), f"more targets {firer}"
    far = [name for name in names[_NEAREST:] if name != chosen]
    far = far if len(far) > 1 and not column.gui.folds.get(key) else []
    labels = {"": _("Hold fire")} | {name: ship_name(name) for name in names if name not in far}
    buttons = [
        Button(f"gun {firer} {name}", label, partial(choose, name), name == chosen)
        for name, label in labels.items()
    ]
    if far:
        show = partial(column.gui.folds.__setitem__, key, True)
        buttons.append(Button(key, f"+{len(far)}", show, tip=_("Show the farther targets")))
    column.buttons(*buttons, height=26)


def draw_aim(painter: Painter, firer: ShipView, target: ShipView) -> None:
    """Draw a line of fire, and a sight that stands clear of the target's counter."""
    middle = painter.middle(target.pose.bow, 60 * target.pose.heading)
    start, radius = painter.pixel(firer.pose.bow), 2.3 * painter.counter_half
    if (far := math.dist(start, middle)) > radius:
        end = pygame.Vector2(middle).lerp(start, radius / far)
        painter.line([start, (end.x, end.y)], (*theme.WARNING, 170), 1.4, "dashed")
    painter.put(shapes.disc(round(radius), theme.WARNING, round(1.6 * painter.scale)), middle)
    for angle in range(0, 360, 90):
        ends = [shapes.toward(middle, angle, radius * share) for share in (0.86, 1.16)]
        painter.line(ends, theme.WARNING, 2)
