"""What an escort can attack this turn, said before any attack is drafted."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.aids.outlook import Quarry
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import Weapon
from engine.games.submarino.rules import asw
from ui.games.submarino.panels.enemies import contacts_of
from ui.games.submarino.panels.notes import uncited
from ui.games.submarino.words.names import ship_name
from ui.kit import paperwork, plates, theme
from ui.kit.gui import Gui
from ui.words.language import _, ngettext

_NEARBY = 2  # A lost boat is worth a guess if a run can reach this near to where she was seen.


class Prospect(NamedTuple):
    """`weapons` are those that could harm the `boat`. She is `certain` if she is on the board."""

    icon: str
    headline: str
    detail: str
    boat: str = ""
    weapons: tuple[Weapon, ...] = ()
    certain: bool = False
    surfaced: bool = False


def prospect_of(view: View, ship: ShipView, runs: AttackRuns, seen: Sequence[Quarry]) -> Prospect:
    """The best that a ship can do, given the `seen` boats that are in her reach."""
    if asw.resting(view, ship):
        headline = _("{ship} can attack next turn").format(ship=ship_name(ship.name))
        return Prospect("clock", headline, _("She is reloading after her attack (§15.7)."))
    if not runs.weapons:
        return Prospect("forbidden", _("No attack"), _("She has nothing left to fire."))
    contacts = sorted(contacts_of(view), key=lambda each: each.pose.range_to(ship.pose))
    lost = (
        Quarry(each.ship, each.card, {}, each.attacked_turn == view.turn - 1)
        for each in contacts
        if not each.on_board and runs.reaches(each.pose.bow.within(_NEARBY))
    )
    spared = ""
    for quarry in chain(seen, lost):
        if weapons := tuple(filter(quarry.fears, runs.weapons)):
            return _in_reach(view, quarry, weapons, quarry in seen)
        spared = spared or quarry.name
    if spared:
        headline = _("Charges cannot harm {ship}").format(ship=ship_name(spared))
        return Prospect("shield", headline, _("She was attacked last turn (§15.9)."), spared)
    if not contacts:
        return Prospect(
            "hidden", _("No boat has been found"), _("An attack would be a blind guess.")
        )
    hexes = contacts[0].pose.range_to(ship.pose)
    detail = (
        ngettext("{ship} is {hexes} hex away.", "{ship} is {hexes} hexes away.", hexes)
        if contacts[0].on_board
        else ngettext(
            "{ship} was seen {hexes} hex away.", "{ship} was seen {hexes} hexes away.", hexes
        )
    ).format(ship=ship_name(contacts[0].ship), hexes=hexes)
    return Prospect("hidden", _("No safe run reaches a known boat"), detail)


def _in_reach(view: View, quarry: Quarry, weapons: tuple[Weapon, ...], certain: bool) -> Prospect:
    headline = _("{ship} is in reach") if certain else _("{ship} may be in reach")
    if quarry.surfaced:
        headline = _("{ship} is on the surface")
        detail = _("An attack harms her only if she dives.")
    elif quarry.spared:
        detail = _("Only the hedgehog can harm her (§15.9).")
    elif not certain:
        detail = _("Guess where she is, and how deep.")
    elif any(asw.takes_setting(view.figures, weapon) for weapon in weapons):
        detail = _("Guess her depth to plan the attack.")
    else:
        detail = _("One click sets her course and weapons.")
    headline = headline.format(ship=ship_name(quarry.name))
    return Prospect("target", headline, detail, quarry.name, weapons, certain, quarry.surfaced)


def draw_prospect(gui: Gui, place: Rect, prospect: Prospect) -> None:
    ink = theme.WARNING if prospect.weapons else theme.MUTED
    gui.plate(place, plates.WELL)
    gui.icon(prospect.icon, Rect(place.left + 7, place.centery - 9, 18, 18), ink)
    line = Rect(place.left + 32, place.top + 2, place.width - 35, 16)
    detail, rule = uncited(prospect.detail)
    texts = (prospect.headline, theme.READING, ink), (detail, theme.CAPTION, theme.MUTED)
    whole = all(gui.measure(text, style) <= line.width for text, style, _ink in texts)
    gui.explain(place, rule if whole else f"{prospect.headline}\n{prospect.detail}")
    for text, style, colour in texts:
        gui.text(paperwork.cut(gui, text, line.width, style), line, style, colour)
        line = line.move(0, 14)
