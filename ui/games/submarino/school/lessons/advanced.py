"""Aimed fire, two dice and hit points (§35, §37, §38)."""

from engine.games.submarino.model.events.torpedoes import FiredUnaimed, TorpedoExploded, TubeFired
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import PERISCOPE_DEPTH
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.script import Log, Prompt, Script, happened, too_late
from ui.words.language import N_, _

_SURE = 0.5  # A launch with better odds than these hits on the lesson's dice.


def _advise(panel: Panel) -> Prompt | None:
    if not isinstance(panel, BoatPanel) or not (ships := panel.view.afloat("escort")):
        return None
    if not any(tube.ready for tube in panel.boat.tubes):
        text = _(
            "Your torpedoes are dark, because the enemy cannot see them. Two dice will decide each"
            " hit, read as tens and units. Commit, and watch."
        )
        return Prompt(text, "commit")
    if panel.boat.targets:
        return _firing(panel, ships[0])
    if panel.plot.launches:
        text = _("That shot is unaimed: dice set its run, and its odds are worse. Take it back.")
        return Prompt(text, "unfire 0")
    if (panel.plot.depth or 0) > PERISCOPE_DEPTH:
        text = _(
            "Sink the tanker with your last two torpedoes. In the advanced game you aim one turn"
            " before you fire, through the periscope. Click 25 on the gauge."
        )
        return Prompt(text, f"depth {PERISCOPE_DEPTH}")
    if panel.plot.depth != panel.boat.depth:
        text = _("She cannot aim while she changes depth. Commit, and see how far ships now move.")
        return Prompt(text, "commit")
    return _aiming(panel, ships[0])


def _aiming(panel: BoatPanel, target: ShipView) -> Prompt:
    if panel.plot.targets:
        return Prompt(_("She holds her depth and her fire while she aims. Commit."), "commit")
    if not panel.periscope.in_sight:
        return too_late()
    if panel.periscope.raised:
        text = _("Click the tanker. Next turn you must fire a torpedo for each ship that you name.")
        return Prompt(text, target.pose.bow)
    return Prompt(_("The tanker is in sight. Do not fire yet: click Take aim."), "take aim")


def _firing(panel: BoatPanel, target: ShipView) -> Prompt:
    fire = panel.fire
    options = fire.solutions.against(next(t for t in panel.boat.tubes if t.ready), target.name)
    hitting = {each.launch.plot for each in options if each.steady.hit > _SURE}
    for number, launch in enumerate(panel.plot.launches):
        if launch.plot not in hitting:
            text = _(
                "This tanker will not turn, and that torpedo is a poor shot at her. Take it back."
            )
            return Prompt(text, f"unfire {number}")
    if not fire.free_tubes():
        return Prompt(_("Both torpedoes are aimed. Commit."), "commit")
    singles = (each for each in fire.offers(target.name) if len(each.launches) == 1)
    good = next((each.key for each in singles if each.launches[0].plot in hitting), "")
    if not good:
        return too_late()
    if fire.target != target.name:
        return Prompt(_("Your aim is good for this turn only. Click the tanker."), target.pose.bow)
    if panel.plot.launches:
        text = _(
            "Damage now comes in hit points, ten to a point, and she can take 80. One torpedo is"
            " not enough: click the marked shot."
        )
        return Prompt(text, good)
    return Prompt(
        _("This tanker will not turn, so bet that she holds course: click the marked shot."), good
    )


def _why_lost(log: Log) -> str:
    if happened(log, FiredUnaimed):
        return _(
            "You fired unaimed, so dice set the run and the odds were worse. Take aim at 25 ft, and"
            " fire on the next turn."
        )
    if happened(log, TorpedoExploded):
        return _("One hit did less than her 80 hit points. Fire both torpedoes together.")
    if happened(log, TubeFired):
        return _("Your torpedoes missed. Fire on turn 3, and choose the marked launch.")
    return _("You never fired. Come up to 25 ft, take aim, and fire on the next turn.")


SCRIPT = Script(
    _advise,
    N_(
        "Aim on one turn, and fire on the next. The advanced game is a menu of such rules: choose"
        " Advanced in any battle's briefing, or tick only those that you want."
    ),
    _why_lost,
    needs_aiming=True,
)
