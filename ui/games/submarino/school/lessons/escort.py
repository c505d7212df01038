"""An escort closes in, and drops charges where the boat will be (§15, §16)."""

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.events.attacks import AswRoll
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES
from engine.games.submarino.rules import asw
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.attacking import clicks, drafting, setting_depths
from ui.games.submarino.school.script import Log, Prompt, Script, happened
from ui.games.submarino.words.names import ship_name
from ui.words.language import N_, _

DEPTH = 200  # The setting of the middle band, so that the depth is chosen only once.


def _advise(panel: Panel) -> Prompt | None:
    if isinstance(panel, DepthsPanel):
        return setting_depths(panel, DEPTH)
    if not isinstance(panel, EscortPanel) or not (boats := panel.view.afloat("submarine")):
        return None
    order, boat = panel.order(), boats[0]
    if panel.helm.facing:
        end = panel.helm.end(order.move)
        return Prompt(
            _("Now choose how she faces at the end. Click the marked arrow."),
            end.bow.step(end.heading),
        )
    ends = boat.pose.after("F").hexes
    in_reach = _(
        "She is in reach! In a battle you must guess her depth, but this boat is at 200 ft. Click"
        " the marked band, and an attack is planned for you."
    )
    if prompt := drafting(panel, boat, DEPTH, in_reach):
        return prompt
    steps = steps_of(order.move)
    ready = not asw.resting(panel.view, panel.ship)
    if panel.attack.pointing:
        return Prompt(_("No charge can reach her yet. Go back to the helm: click Ahead."), "ahead")
    wake = [at for at in ends if ready and asw.wake_step(panel.ship.pose, steps, at)]
    if wake:
        return _laying(panel, wake)
    return _approaching(panel, boat, ready)


def _approaching(panel: EscortPanel, boat: ShipView, ready: bool) -> Prompt:
    helm, ends = panel.helm, boat.pose.after("F").hexes
    plots = clicks(helm)

    def crossed(bow: Hex) -> int:
        return sum(bool(asw.wake_step(panel.ship.pose, steps_of(plots[bow]), at)) for at in ends)

    best = max(plots, key=lambda bow: (crossed(bow), -len(steps_of(plots[bow]))))
    if ready and crossed(best):
        text = _(
            "Charges roll off the stern, and the boat moves after you do. She is creeping"
            " straight on, so run right over her and beyond: click the marked hex."
        )
        return Prompt(text, best)
    astern = boat.pose.stern.step(boat.pose.heading, -1)
    best = min(
        plots,
        key=lambda bow: (
            bow.distance(astern) + helm.end(plots[bow]).after("F").bow.distance(boat.pose.stern)
        ),
    )
    if helm.end(panel.order().move).bow == best:
        return Prompt(
            _("That closes the range. Her speed can change by only 2 hexes a turn. Move her."),
            "commit",
        )
    if not ready:
        return Prompt(
            _(
                "A ship cannot attack in two turns running. Use this turn to get astern of the"
                " boat again: click the marked hex."
            ),
            best,
        )
    text = _(
        "You command the destroyer {ship}. You can see the boat, but not her depth or her plot;"
        " the violet hexes are where she may end this turn. First close in from astern: click the"
        " marked hex."
    )
    return Prompt(text.format(ship=ship_name(panel.name)), best)


def _laying(panel: EscortPanel, wake: list[Hex]) -> Prompt:
    arsenal = panel.arsenal
    laid = [at for shot in panel.order().shots if shot.weapon in DEPTH_CHARGES for at in shot.hexes]
    if not arsenal.left("charges"):
        if set(laid).isdisjoint(wake):
            return Prompt(
                _(
                    "Those charges lie where the boat will not be. Take the attack back, and try"
                    " again."
                ),
                "no attack",
            )
        return Prompt(
            _(
                "The pattern is laid. Make the attack; then the boat moves, and any charge in her"
                " hexes goes off."
            ),
            "commit",
        )
    if arsenal.weapon != "charges":
        return Prompt(
            _("Her course crosses the boat's. Click Charges to lay a pattern along it."), "charges"
        )
    text = _(
        "Her wake is lit. Drop charges where the boat will be after her move: click the marked"
        " hex. Charges left: {left}."
    )
    return Prompt(text.format(left=arsenal.left("charges")), min(wake, key=laid.count))


def _why_lost(log: Log) -> str:
    if happened(log, AswRoll):
        return _("Your charges were over her, but did too little. Set them to her depth, 200 ft.")
    return _("No charge fell on her. She moves after you do, so attack where she will be.")


SCRIPT = Script(
    _advise,
    N_(
        "The boat moves after you attack, so guess both where she will be and how deep. You now"
        " know enough for a battle against the computer's cadet."
    ),
    _why_lost,
)
