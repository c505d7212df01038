"""The prompts that the escorts' lessons share: steering, laying an attack, and setting it off."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.orders import Shot
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import Weapon
from engine.games.submarino.rules import asw
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.helm import Helm
from ui.games.submarino.panels.water_column import bands
from ui.games.submarino.school.script import Prompt, too_late
from ui.words.language import _


class Drop(NamedTuple):
    """So many counters that an attack needs in any of some hexes. The first is the one marked.

    `choose` and `aim` are the untranslated prompts for the weapon's button and for that hex.
    """

    weapon: Weapon
    hexes: tuple[Hex, ...]
    choose: str
    aim: str
    counters: int = 1


def clicks(helm: Helm) -> dict[Hex, str]:
    """The plot that one click makes, for each hex in the ship's reach."""
    return {pose.bow: plot for pose in helm.routes() if (plot := helm.plot_to(pose.bow, "0"))}


def steer(panel: EscortPanel, text: str, at: Hex) -> Prompt:
    """Point at a hex to steer for, once a click on it would steer."""
    if weapon := panel.arsenal.weapon:
        return Prompt(_("Set her course first. Click the weapon again to put it down."), weapon)
    if panel.attack.pointing:
        return Prompt(_("Set her course first. Go back to the helm: click Ahead."), "ahead")
    return take_back() if panel.order().shots else Prompt(text, at)


def take_back() -> Prompt:
    return Prompt(_("That attack would not finish her. Take it back."), "no attack")


def _bears(helm: Helm, plot: str, shots: Sequence[Shot], drops: Sequence[Drop]) -> bool:
    return all(
        drop.hexes[0] in asw.firing_points(helm.view, helm.ship, steps_of(plot), shots, drop.weapon)
        for drop in drops
    )


@lru_cache(maxsize=2)
def _run_for(helm: Helm, drops: tuple[Drop, ...]) -> Hex | None:
    """Where the plainest run ends from which every drop can be made."""
    plainest = sorted(clicks(helm).items(), key=lambda each: (len(each[1]), each[1]))
    return next((at for at, plot in plainest if _bears(helm, plot, (), drops)), None)


def laying(panel: EscortPanel, run: str, *drops: Drop) -> Prompt | None:
    """The next step of an attack by hand, or None once it is laid. `run` asks for its course."""
    order = panel.order()
    laid = [at for shot in order.shots for at in shot.hexes]
    missing = [drop for drop in drops if sum(map(laid.count, drop.hexes)) < drop.counters]
    if not missing:
        return None
    if _bears(panel.helm, order.move, order.shots, missing):
        drop = missing[0]
        if panel.arsenal.weapon != drop.weapon:
            return Prompt(_(drop.choose), drop.weapon)
        return Prompt(_(drop.aim), drop.hexes[0])
    at = _run_for(panel.helm, drops)
    return steer(panel, run, at) if at else too_late()


def drafting(panel: EscortPanel, boat: ShipView, depth: int, in_reach: str) -> Prompt | None:
    """The next step of a drafted attack on a creeping boat, or None if none can harm her."""
    attack = panel.attack
    if not attack.offered or all(quarry.spared for quarry in attack.quarries):
        return None
    reached = [at for at in boat.pose.after("F").hexes if at in attack.runs.reach]
    if not reached:
        return None
    aim = attack.mark or reached[0]
    if aim in reached and any(aim in shot.hexes for shot in panel.order().shots):
        text = _(
            "The boat moves after you do, so the pattern of charges lies where she will be. Make"
            " the attack: any charge in her hexes then goes off."
        )
        return Prompt(text, "commit")
    if attack.pointing:
        text = _(
            "The boat moves after you do, so aim at where she will be. She is creeping straight"
            " on: click the marked hex."
        )
        return Prompt(text, reached[0])
    if attack.sure_setting:
        return Prompt(attack.prompt(), "draft")
    setting = min(bands(panel.arsenal.settings()), key=lambda each: abs(each - depth))
    return Prompt(in_reach, f"band {setting}")


def setting_depths(panel: DepthsPanel, depth: int) -> Prompt:
    if panel.depth == depth:
        text = _("The charges are set to her depth, which in a battle is a guess. Set them off.")
        return Prompt(text, "commit")
    text = _(
        "Charges get their final depth now. One works within 50 ft of her, and best right at her"
        " depth. This boat is at {depth} ft: set them all to that."
    )
    keys = {panel.sounding.best(band, panel.settings): band for band in bands(panel.settings)}
    step = f"setting {'more' if panel.depth < depth else 'less'}"
    return Prompt(text.format(depth=depth), f"band {keys[depth]}" if depth in keys else step)
