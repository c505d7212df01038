"""What each type of ship is called, in plain words."""

from engine.games.submarino.model.charts import Card
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.sheets.meanings import TYPES
from ui.words.language import N_, _

_HULLS: dict[Hull, str] = {
    "freighter": N_("Freighter"),
    "tanker": N_("Tanker"),
    "liner": N_("Liner"),
    "corvette": N_("Corvette"),
    "frigate": N_("Frigate or sloop"),
    "destroyer-escort": N_("Destroyer escort"),
    "destroyer": N_("Destroyer"),
    "cruiser": N_("Cruiser"),
    "carrier": N_("Aircraft carrier"),
    "battleship": N_("Battleship"),
    "boat-german": N_("German boat"),
    "boat-american": N_("American boat"),
    "boat-japanese": N_("Japanese boat"),
    "boat-british": N_("British boat"),
    "boat-italian": N_("Italian boat"),
    "boat-streamlined": N_("Streamlined boat"),
}


def hull_name(hull: Hull) -> str:
    """What the key to the counters calls a picture."""
    return _(_HULLS[hull])


def type_name(card: Card) -> str:
    """A warship's type by §2.2.3, or else what her counter shows."""
    if card.role == "submarine":
        return _("Submarine")
    if card.role != "merchant" and card.type in TYPES:
        return _(TYPES[card.type])
    if (hull := hull_of(card)) == "frigate":  # Three types share this picture.
        letters = card.type.strip().upper()
        known = (TYPES[each] for each in ("PF", "S") if letters.startswith(each))
        return _(next(known, N_("Escort ship")))
    return hull_name(hull)
