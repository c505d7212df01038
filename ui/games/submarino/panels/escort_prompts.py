"""The next step of an escort's move, as the prompt and the brass button both tell it."""

from typing import Protocol

from engine.core.errors import Refusal
from ui.games.submarino.panels.arsenal import PROMPTS
from ui.games.submarino.panels.chase import Chase
from ui.games.submarino.panels.escort_sheet import EscortInHand
from ui.games.submarino.words.names import ship_name
from ui.words.language import _, pgettext


class EscortToMove(EscortInHand, Protocol):
    """What the prompt needs of the panel on which an escort's move is made."""

    waiting: tuple[str, ...]
    purposes: dict[tuple[str, str], str]
    chases: dict[str, Chase]

    @property
    def steered(self) -> bool:
        """Whether the player has chosen her course."""

    @property
    def all_on_station(self) -> bool:
        """Whether one press would move every escort by her standing orders."""

    def foul(self) -> Refusal | None:
        """The warning of a collision, or else of a spoilt attack."""

    def objection(self) -> str:
        """The prompt for an order that cannot be given, or that collides."""

    def named(self, label: str, name: str, plain: str) -> str:
        """A button's label with a ship's name in it, or the `plain` one if that is too long."""


def passes_up_an_attack(panel: EscortToMove) -> bool:
    """Whether the next step is to draft an attack, so that the move is only the second choice."""
    return not panel.steered and panel.attack.invited


def commit_label(panel: EscortToMove) -> str:
    if panel.foul():
        return _("Attack anyway") if panel.order().shots else _("Move anyway")
    if panel.order().shots:
        return _("Make the attack")
    if panel.ship.status != "under way":
        return _("No attack") if passes_up_an_attack(panel) else _("Go on")
    if passes_up_an_attack(panel):
        return _("Move, no attack")
    if panel.all_on_station:
        return _("Keep station")
    return panel.named(_("Move {ship}"), panel.ship.name, pgettext("order", "Move"))


def _way_out(panel: EscortToMove, foul: Refusal) -> str:
    """What to do about a course that collides or spoils an attack."""
    other, text = str(foul.values["other"]), panel.objection()
    names = {"ship": ship_name(panel.ship.name), "other": ship_name(other)}
    if foul.kind == "will-void":
        text = _("{ship} would spoil the attack by {other}. Choose another course if you can.")
        text = text.format(**names)
    elif foul.kind == "will-be-spoilt":
        text = _("{other} would be forced to spoil an attack. Move {other} first.").format(**names)
    elif foul.kind == "will-collide" and other in panel.waiting:
        text = _("{other} has not moved yet, and {ship} would run into her. Move {other} first.")
        text = text.format(**names)
    return f"{text} {_('Esc to steer.')}" if panel.attack.pointing else text


def _chased(panel: EscortToMove) -> str:
    """The boat that she goes after, while her course is the one offered for that."""
    found = panel.chases.get(panel.ship.name)
    return ship_name(found.boat) if found and found.order.move == panel.order().move else ""


def _step(panel: EscortToMove) -> str:
    """The prompt for a sound order, with places for the ships' names and the brass button."""
    if panel.attack.mendable:
        return _("The charges cannot harm her at that depth. Choose another, at the right.")
    if panel.order().shots and panel.attack.long_shot:
        return _("A long shot, and {ship} cannot attack next turn. Press “{button}” to risk it.")
    if panel.order().shots and panel.attack.pointing:
        return _("{ship} is ready to attack. Press “{button}”, or click another hex to aim there.")
    if panel.order().shots:
        return _("{ship} is ready to attack. Press “{button}”.")
    if panel.ship.status != "under way":
        return _("{ship} is dead in the water, but can still search and throw. Press “{button}”.")
    if panel.all_on_station:
        return _("No boat is in reach of {ship} or any other escort. Press “{button}”.")
    if panel.steered:
        return _("{ship} has her course. Press “{button}”.")
    if _chased(panel) and panel.attack.long_shot:
        return _("An attack now is a long shot. Press “{button}” to line up on {boat}.")
    if _chased(panel):
        return _("Press “{button}” to go after {boat}, or click a lit hex to steer.")
    if panel.attack.long_shot:
        return _("An attack from here is a long shot. Steer {ship} closer, or press “{button}”.")
    purpose = panel.purposes.get((panel.ship.name, panel.order().move))
    return (
        _(purpose) if purpose else _("Click a lit hex to steer {ship}, or just press “{button}”.")
    )


def escort_prompt(panel: EscortToMove) -> str:
    ship, arsenal = ship_name(panel.ship.name), panel.arsenal
    if arsenal.weapon:
        return _(PROMPTS["heavy" if arsenal.heavy else arsenal.weapon]).format(ship=ship)
    if foul := panel.foul():
        return _way_out(panel, foul)
    if panel.helm.facing:
        text = _("Click an arrow to turn {ship}, or press “{button}”.")
        return text.format(ship=ship, button=commit_label(panel))
    if prompt := panel.objection() or panel.all_clear.prompt():
        return prompt
    if passes_up_an_attack(panel) or (panel.attack.pointing and not panel.order().shots):
        return panel.attack.prompt()
    return _step(panel).format(ship=ship, boat=_chased(panel), button=commit_label(panel))
