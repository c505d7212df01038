"""Several torpedoes cover the courses that a target may take (§11)."""

from engine.games.submarino.model.events.torpedoes import Launched
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.script import Log, Prompt, Script, too_late
from ui.words.language import N_, _


def _advise(panel: Panel) -> Prompt | None:
    if not isinstance(panel, BoatPanel) or not (ships := panel.view.afloat("escort")):
        return None
    fire, plot, target = panel.fire, panel.plot, ships[0]
    if not any(tube.ready for tube in panel.boat.tubes):
        text = _("The tanker's plot is written, and your torpedoes are running. Commit, and watch.")
        return Prompt(text, "commit")
    if (plot.depth or 0) > panel.boat.launch_depth:
        text = _(
            "Sink the tanker with your last three torpedoes. You can fire only from 100 ft or less,"
            " so come up first: click the marked arrow."
        )
        return Prompt(text, "depth less")
    if plot.depth != panel.boat.depth and not plot.move.isdigit():
        text = _("The tanker will cross your bow, so hold your course: click the marked hex.")
        return Prompt(text, panel.ship.pose.after("F").bow)
    if plot.depth != panel.boat.depth:
        text = _(
            "Your boat cannot fire in a turn in which she changes depth. Commit, and fire next"
            " turn."
        )
        return Prompt(text, "commit")
    if fire.solutions.spread(target.name, plot.launches, fire.free_tubes()):
        return _spreading(panel, target.name)
    if plot.launches:
        text = _(
            "Each torpedo takes a different line or run, so together they cover most of her"
            " courses. The panel gives the combined odds. Commit."
        )
        return Prompt(text, "commit")
    return Prompt(_("Commit, and watch."), "commit") if panel.view.torpedoes else too_late()


def _spreading(panel: BoatPanel, name: str) -> Prompt:
    if panel.fire.target != name:
        text = _("The tanker can choose from five plots on every turn. Click her to see your odds.")
        return Prompt(text, panel.view.ships[name].pose.bow)
    if not panel.fire.first_shot():
        text = _("That leaves many of her courses open. Click the marked shot.")
        return Prompt(text, panel.fire.offers(name)[0].key)
    text = _(
        "One torpedo is a bet on one course, and she may take another. A spread covers several, so"
        " its chance is better. Click Fire."
    )
    return Prompt(text, "fire")


def _why_lost(log: Log) -> str:
    if not any(isinstance(event, Launched) for event in log):
        return _("You never fired. Come up to 100 ft, click the tanker, and click Fire.")
    return _(
        "She turned after you fired, and no torpedo was on her new course. Lay a spread on turn 2,"
        " while she is crossing your bow."
    )


SCRIPT = Script(
    _advise,
    N_(
        "Against a ship that may turn, a spread buys a better chance, but each torpedo costs you"
        " a point."
    ),
    _why_lost,
    needs_aiming=True,
)
