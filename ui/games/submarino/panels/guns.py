"""Choosing a ship's gun target."""

from collections.abc import Callable
from functools import partial

from engine.games.submarino.aids.odds import gun_hits
from engine.games.submarino.model.gun_shot import GunShot
from engine.games.submarino.model.views import ShipView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import ship_name, term
from ui.games.submarino.words.odds import hits_range
from ui.kit import theme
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
    painter.path([firer.pose.bow, target.pose.bow], theme.WARNING, 1, dashed=True)
    painter.light(target.pose.hexes, theme.WARNING, 2)
