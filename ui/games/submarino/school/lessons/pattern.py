"""K-guns widen a pattern, so that it covers a boat's turns (§15.4, §15.5)."""

from engine.games.submarino.board.hexes import around
from engine.games.submarino.model.events.attacks import AswRoll, Fired
from engine.games.submarino.model.views import ShipView
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.attacking import Drop, laying, setting_depths, steer
from ui.games.submarino.school.script import Log, Prompt, Script, happened
from ui.words.language import N_, _

DEPTH = 200
_RUN_UP = 3  # From so many hexes astern of her bow, a full-speed run passes right over her.
_KGUNS = N_("Her wake is one hex wide, but a K-gun throws a charge to each side. Click K-guns.")


def _advise(panel: Panel) -> Prompt | None:
    if isinstance(panel, DepthsPanel):
        return setting_depths(panel, DEPTH)
    if not isinstance(panel, EscortPanel) or not (boats := panel.view.afloat("submarine")):
        return None
    pose = boats[0].pose
    if panel.view.turn < panel.view.terms.turns:
        return _lining_up(panel, boats[0])
    left, ahead, right = (pose.bow.step(heading) for heading in around(pose.heading))
    run = _(
        "Now she will bolt two hexes: left, ahead or right. You cannot know which, so cover all"
        " three. First run right over her: click the marked hex."
    )
    drops = (
        Drop("kgun", (left,), _KGUNS, N_("If she turns left, her stern ends here. Click it.")),
        Drop("kgun", (right,), _KGUNS, N_("If she turns right, her stern ends here. Click it.")),
        Drop(
            "charges",
            (ahead,),
            N_("The stern rack covers the middle. Click Charges."),
            N_("If she runs straight on, her stern ends here. Click it."),
        ),
    )
    done = Prompt(
        _("The pattern is three hexes wide, and covers every way out. Make the attack."), "commit"
    )
    return laying(panel, run, *drops) or done


def _lining_up(panel: EscortPanel, boat: ShipView) -> Prompt:
    start = boat.pose.after("F").bow.step(boat.pose.heading, -_RUN_UP)
    if panel.helm.end(panel.order().move) == (start, boat.pose.heading):
        return Prompt(_("From there she can run over the boat next turn. Move her."), "commit")
    text = _(
        "You have two turns, and so one attack, to sink this boat. Work up speed and line up astern"
        " of her: click the marked hex."
    )
    return steer(panel, text, start)


def _why_lost(log: Log) -> str:
    if happened(log, AswRoll):
        return _("Your charges were over her, but too far from her depth. She is at 200 ft.")
    if happened(log, Fired):
        return _(
            "She turned out from under your pattern. She may go either way, so throw a K-gun's"
            " charge to each side of her bow."
        )
    return _("You never attacked. Line up astern of her on turn 1, and run over her on turn 2.")


SCRIPT = Script(
    _advise,
    N_(
        "A wide pattern beats a good guess. In a battle, choose a band of depth under Attack, and"
        " the pattern is laid for you with every weapon that bears."
    ),
    _why_lost,
)
