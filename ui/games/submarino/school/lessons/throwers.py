"""Hedgehog and squid are thrown ahead, and a hedgehog can follow up an attack (§15.6, §15.9)."""

from engine.games.submarino.model.events.attacks import AswRoll, Immune
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.rules import asw
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.attacking import Drop, laying
from ui.games.submarino.school.script import Log, Prompt, Script, happened
from ui.words.language import N_, _

_FRIGATE, _DESTROYER = "Loch Killin", "Viceroy"


def _advise(panel: Panel) -> Prompt | None:
    if isinstance(panel, DepthsPanel):
        return Prompt(_("Only charges need a depth. Guess one, and set them off."), "commit")
    if not isinstance(panel, EscortPanel) or not (boats := panel.view.afloat("submarine")):
        return None
    first = panel.view.turn == 1
    attacker = _FRIGATE if first else _DESTROYER
    if panel.name == attacker:
        return _squid(panel, boats[0]) if first else _hedgehog(panel, boats[0])
    if attacker in panel.waiting:
        text = _("Move {ship} first, so that nothing is in the way of her throw. Click her tab.")
        return Prompt(text.format(ship=attacker), f"ship {attacker}")
    if asw.resting(panel.view, panel.ship):
        return Prompt(_("The frigate attacked last turn, so she must rest. Move her."), "commit")
    return Prompt(_("The destroyer is out of reach until next turn. Move her on."), "commit")


def _squid(panel: EscortPanel, boat: ShipView) -> Prompt:
    run = _(
        "Sink this boat in two turns. The frigate is too slow to run over her, but her squid throws"
        " two hexes ahead. Close in: click the marked hex."
    )
    drop = Drop(
        "squid",
        boat.pose.after("F").hexes,
        N_("A squid needs no depth setting, so there is nothing to guess. Click Squid."),
        N_(
            "Its three bombs hit hardest together. Click three times on the marked hex, where she"
            " will be after her move."
        ),
        panel.view.figures.squid_counters,
    )
    done = Prompt(
        _("That will hurt her badly, but it will not sink her. Make the attack."), "commit"
    )
    return laying(panel, run, drop) or done


def _hedgehog(panel: EscortPanel, boat: ShipView) -> Prompt:
    run = _(
        "A hedgehog lands one or two hexes dead ahead. Point the destroyer at where the boat will"
        " be: click the marked hex."
    )
    drop = Drop(
        "hedgehog",
        boat.pose.after("F").hexes,
        N_(
            "A boat that was attacked last turn is safe from charges and squid, but not from a"
            " hedgehog. Click Hedgehog."
        ),
        N_("Click the marked hex, where she will be after her move."),
    )
    done = Prompt(
        _("A hedgehog bursts only if it hits, so you will know. Make the attack."), "commit"
    )
    return laying(panel, run, drop) or done


def _why_lost(log: Log) -> str:
    struck = {event.weapon for event in log if isinstance(event, AswRoll)}
    if happened(log, Immune):
        return _("A boat that was attacked last turn is safe from all but a hedgehog (§15.9).")
    if "squid" not in struck:
        return _("No squid fell on her. On turn 1, throw it at where she will be after her move.")
    if "hedgehog" not in struck:
        return _("The squid alone was not enough. Follow it with the destroyer's hedgehog.")
    return _("The squid's bombs were too scattered. Put all three in one of her hexes.")


SCRIPT = Script(
    _advise,
    N_(
        "Both weapons are thrown ahead and need no depth, though they are weaker against a deep"
        " boat. Attack with squid or charges first, and keep the hedgehog for the next turn."
    ),
    _why_lost,
)
