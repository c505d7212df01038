"""The next step of the boats' plot, as the prompt and the brass button both tell it."""

from functools import partial
from typing import Protocol

from engine.games.submarino.aids import aiming
from engine.games.submarino.rules.advanced import arming
from ui.games.submarino.panels.boat_sheet import BoatInHand
from ui.games.submarino.panels.roster import move_in_a_row
from ui.games.submarino.panels.shots import fire_label
from ui.games.submarino.words.names import depth_text, ship_name
from ui.games.submarino.words.refusals import refusal_text
from ui.kit.gui import Button
from ui.words.language import _, ngettext, pgettext


class BoatsToPlot(BoatInHand, Protocol):
    """What the prompt needs of the panel on which boats are plotted."""

    touched: set[str]
    wrecks: set[str]
    idle: bool  # Whether only wrecks are left to plot.
    won: bool  # Whether a lone player has only to last out the battle.

    @property
    def waiting(self) -> bool:
        """Whether a boat has no orders, and has yet to be looked at."""

    @property
    def begun(self) -> bool:
        """Whether the player has made part of an order."""

    @property
    def legal(self) -> bool:
        """Whether the order can be given."""

    def objection(self) -> str:
        """The prompt for an order that cannot be given."""

    def commit_button(self, label: str) -> Button:
        """The button that gives the order."""

    def undo_button(self) -> Button:
        """The button that takes back the last change."""

    def next_boat(self) -> None:
        """Take the next boat in hand."""

    def run(self) -> None:
        """Play the remaining turns without stopping."""


def order_in_brief(panel: BoatsToPlot, name: str) -> str:
    """What a boat is plotted to do."""
    plot = panel.draft[name]
    if name in panel.wrecks:
        return pgettext("boat", "Lost")
    if name not in panel.touched and name != panel.name:
        return _("No orders yet")
    last = depth_text(plot.depth or 0)
    if count := len(plot.launches):
        last = ngettext("{count} torpedo", "{count} torpedoes", count).format(count=count)
    return f"{move_in_a_row(plot.move)} · {last}"


def _target_prompt(panel: BoatsToPlot) -> str:
    """What to do while a target is chosen, unless the list has nothing to add."""
    boat, fire = ship_name(panel.name), panel.fire
    back = _("Press “Back” to steer {ship}.").format(ship=boat)
    if error := fire.why_not():
        return f"{refusal_text(error.refusal, named=False)} {back}"
    if not (shot := fire.first_shot()):
        none = _("{boat} has no shot at {ship}.").format(boat=boat, ship=ship_name(fire.target))
        return f"{none} {back}" if fire.undecided else ""
    text = (
        _("{ship} is a long shot from here. Steer {boat} closer, or press “Fire” to risk it.")
        if shot.long
        else _("Press “Fire” for the best shot that {boat} has at {ship}.")
    )
    return text.format(ship=ship_name(fire.target), boat=boat)


def _tube_prompt(panel: BoatsToPlot) -> str:
    """What to do while a tube is being aimed."""
    if not aiming.may_aim(panel.view, panel.ship):
        return _("Click a lit hex to choose the torpedo's line. Dice set how far it runs at first.")
    if panel.fire.promising():
        return _(
            "Click the hex where the torpedo ends this turn. From one with a dot it runs"
            " on to meet a ship."
        )
    if arming.in_play(panel.view):
        return _("Click the lit hex where the torpedo ends this turn.")
    return _("Click the lit hex where the torpedo ends this turn. It is armed from next turn on.")


def _step(panel: BoatsToPlot) -> str:
    """The prompt for a sound order, with places for her name and the brass button."""
    if panel.name in panel.wrecks:
        return _("{ship} is lost, and is plotted for you to keep that secret. Press “{button}”.")
    if panel.boat.lost:
        return _("{ship} is lost. Plot her as if she lived, or declare it. Then press “{button}”.")
    if panel.periscope.raised:
        return _("Click the ships for {ship} to aim at. She can fire at them next turn.")
    if panel.helm.facing:
        return _("Click an arrow to turn {ship}, or press “{button}”.")
    if panel.fire.target and panel.plot.launches and panel.fire.free_tubes():
        return _("{ship} is set to fire. Press “{button}”, or add another torpedo first.")
    if panel.plot.launches and not panel.view.figures.launch_diving:
        return _("{ship} is set to fire, so she holds her depth. Press “{button}”.")
    if panel.plot.launches:
        return _("{ship} is set to fire. Press “{button}”.")
    if panel.name in panel.touched:
        return _("{ship} has her orders. Press “{button}”.")
    if panel.aid("aiming") and panel.fire.free_tubes() and not panel.fire.why_not():
        return _("Click a lit hex to steer or an enemy to aim, or just press “{button}”.")
    return _("Click a lit hex to steer {ship}, or just press “{button}”.")


def boat_prompt(panel: BoatsToPlot) -> str:
    if not panel.name:
        return _("No boat is in play. Bring one in if you can, then press “Commit plot”.")
    if panel.idle and not panel.begun:
        return _(
            "You have no boat left, though the enemy does not know it. Press “Run to the end”."
        )
    if panel.fire.tube is not None:
        return _tube_prompt(panel)
    if prompt := panel.objection() or (panel.fire.target and _target_prompt(panel)):
        return prompt
    button = _("Next boat") if panel.waiting else _("Commit plot")
    return _step(panel).format(ship=ship_name(panel.name), button=button)


def _fire_button(panel: BoatsToPlot) -> Button:
    """Fire keeps the big place however poor the shot, so that a click there never commits."""
    fire = partial(panel.fire.shoot, panel.fire.target)
    if panel.legal and (shot := panel.fire.first_shot()):
        return Button("fire", fire_label(shot), fire, primary=True, tip=shot.name, quiet=shot.long)
    return Button("fire", pgettext("torpedoes", "Fire"), fire, enabled=False, primary=True)


def boat_buttons(panel: BoatsToPlot) -> list[Button]:
    """The panel's buttons. Enter takes a fair shot, visits every boat, and commits."""
    commit = panel.commit_button(_("Commit plot"))
    if panel.idle and not panel.begun:
        commit.primary, commit.tip = False, ""
        tip = _("Play the remaining turns without stopping. Your torpedoes run on.")
        return [commit, Button("run", _("Run to the end"), panel.run, primary=True, tip=tip)]
    first = panel.undo_button()
    if panel.won and not panel.begun:
        tip = _(
            "Your captain plays the remaining turns quickly, with real dice. You can still lose."
            " The result counts as yours."
        )
        first = Button("run", _("Play it out"), panel.run, tip=tip)
    if panel.name and panel.fire.undecided:
        first = _fire_button(panel)
    if not first.primary and not panel.waiting:
        return [first, commit]
    commit.label, commit.icon, commit.primary = "", "skip", False
    commit.grave = False  # Enter goes on to the next step, which may mend the fault.
    commit.tip = _("Commit every boat's plot now, as it stands")
    if first.primary:
        return [first, commit]
    tip = _("The next boat without orders (Ctrl+N)")
    return [first, Button("next", _("Next boat"), panel.next_boat, primary=True, tip=tip), commit]
