"""A boat cannot both fire and change depth (§9.11), so the player is asked which she is to do."""

from functools import partial

from engine.core.errors import IllegalOrder
from engine.games.submarino.rules import launches
from engine.games.submarino.rules.advanced import running
from ui.games.submarino.panels.drafting import BoatDrafting
from ui.games.submarino.words.names import depth_text, ship_name
from ui.kit.controls import Action
from ui.kit.gui import Button
from ui.shell.screen import Message
from ui.words.language import _


def _forbids_fire(panel: BoatDrafting, depth: int) -> bool:
    """Whether ending the turn at a depth is all that keeps her from firing."""
    try:
        launches.check_may_launch(panel.view, panel.ship, panel.boat, depth)
    except IllegalOrder as error:
        return error.refusal.kind == "launch-changing-depth"
    return False


def barred_depths(panel: BoatDrafting) -> list[int]:
    """The depths in her reach that her plotted torpedoes rule out."""
    depths = running.depths(panel.view, panel.plot) if panel.plot.launches else ()
    return [depth for depth in depths if _forbids_fire(panel, depth)]


def stay_button(panel: BoatDrafting) -> Button | None:
    """A button that takes back her change of depth, if that would let her fire."""
    now = panel.boat.depth
    free = now in running.depths(panel.view, panel.plot)
    if not (free and _forbids_fire(panel, panel.plot.depth or 0)):
        return None
    label = _("Stay at {depth} to fire").format(depth=depth_text(now))
    return Button("hold depth", label, partial(panel.set, depth=now))


def offer_to_dive(panel: BoatDrafting, to: int) -> None:
    label = _("Hold fire, go to {depth}").format(depth=depth_text(to))
    text = _("{ship} is set to fire, and a boat cannot change depth and fire in one turn.")
    _ask(panel, text, "hold fire", label, partial(panel.set, depth=to, launches=()))


def offer_to_stay(panel: BoatDrafting, then: Action) -> bool:
    """Offer to hold her depth and `then` go on to fire. Say whether she has that choice."""
    if not (button := stay_button(panel)):
        return False

    def stay() -> None:
        panel.set(depth=panel.boat.depth)
        then()

    text = _("{ship} is set to change depth, and a boat cannot do that and fire in one turn.")
    _ask(panel, text, button.key, button.label, stay)
    return True


def _ask(panel: BoatDrafting, text: str, key: str, label: str, action: Action) -> None:
    app, choice = panel.table.app, Button(key, label, action, primary=True)
    text = text.format(ship=ship_name(panel.name))
    app.open(Message(app, _("Fire, or change depth?"), text, choice))
