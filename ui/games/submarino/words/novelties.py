"""What a battle asks of a side that the player's lessons have not shown."""

from collections.abc import Collection, Iterator

from engine.games.submarino.model.figures import Figures
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.vocabulary import Side
from ui.words.language import _

_MOST = 3  # A longer list would go unread, and the hints tell the rest as it comes up.


def novelties(scenario: Scenario, figures: Figures, side: Side, done: Collection[str]) -> list[str]:
    """A sentence for each of the greatest differences, but for those taught in a lesson `done`."""
    found = _differences(scenario, figures, side)
    return [text for lesson, text in found if lesson not in done][:_MOST]


def _differences(scenario: Scenario, figures: Figures, side: Side) -> Iterator[tuple[str, str]]:
    """Each difference from the first two lessons, after the name of any lesson that teaches it."""
    escorts = [ship.card for ship in scenario.ships if ship.card.role == "escort"]
    if scenario.terms.solo == "submarine":
        yield "", _("Dice move the boat. You need not guess her depth, and you see her damage.")
    if figures.hidden_boats:
        yield "sonar", _("A boat is hidden from her enemy until she is seen or found by a search.")
    if side == "submarine":
        if escorts:
            yield (
                "evasion",
                _("You will be hunted. When an escort closes, change course and depth."),
            )
        return
    if any(ship.card.role == "merchant" and ship.side == side for ship in scenario.ships):
        text = _("You also steer the convoy, whose moves are written {lead} turns ahead.")
        yield "convoy", text.format(lead=figures.convoy_lead)
    throwers = {card.thrower for card in escorts}
    if "hedgehog" in throwers:
        yield "throwers", _("A hedgehog throws its bombs ahead of the ship.")
    elif "squid" in throwers:
        yield "throwers", _("A squid throws its charges ahead of the ship.")
    if any(card.kguns for card in escorts):
        yield "pattern", _("K-guns throw depth charges out to each side.")
