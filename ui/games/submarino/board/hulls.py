"""Which picture stands for a class of ship, on her counter and on her card.

A counter may be only 30 pixels long, so each hull in `assets/art/counters` has its own shape,
its own colour and one bold pattern that shows without the colour. She lies between x = -65 and
x = 98, clear of the stern band. Her layers are named by their ids. `outline` is an unpainted path
round the hull, from which her ghost, shadow and wreck are made. `body` is always drawn, and
`detail` only when zoomed in. A slim hull shows little colour, so most have a `stripe` of it along
the card's edge. A boat also has a `dived` part: her dark shape from above when she is under water.
"""

from functools import lru_cache
from typing import Literal, get_args

from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.vocabulary import Role

Hull = Literal[
    "freighter",
    "tanker",
    "liner",
    "corvette",
    "frigate",
    "destroyer-escort",
    "destroyer",
    "cruiser",
    "carrier",
    "battleship",
    "boat-german",
    "boat-american",
    "boat-japanese",
    "boat-british",
    "boat-italian",
    "boat-streamlined",
]
HULLS: tuple[Hull, ...] = get_args(Hull)
MERCHANTS: tuple[Hull, ...] = ("freighter", "tanker", "liner")
CAPITAL_SHIPS: tuple[Hull, ...] = ("cruiser", "carrier", "battleship")

# The types of §2.2.3 by how they begin. The first that fits wins, and "" fits any.
_WARSHIPS: dict[str, Hull] = {
    "CV": "carrier",
    "CA": "cruiser",
    "CL": "cruiser",
    "BC": "cruiser",
    "PBB": "cruiser",
    "BB": "battleship",
    "DD": "destroyer",
    "DE": "destroyer-escort",
    "TB": "destroyer-escort",
    "SC": "corvette",
    "ML": "corvette",
    "C": "corvette",
    "PF": "frigate",
    "S": "frigate",
    "E": "frigate",
}
_TYPES: dict[Role, dict[str, Hull]] = {
    "merchant": {
        "CV": "carrier",
        "AP": "liner",
        "LINER": "liner",
        "TROOP": "liner",
        "AO": "tanker",
        "T": "tanker",
        "": "freighter",
    },
    "escort": {**_WARSHIPS, "": "destroyer"},
    "capital": {"AP": "liner", "LINER": "liner", **_WARSHIPS, "": "battleship"},
}
# France and the Soviet Union borrow the boats that are most like their own.
_BOATS: dict[str, Hull] = {
    "United States": "boat-american",
    "Japan": "boat-japanese",
    "Britain": "boat-british",
    "Italy": "boat-italian",
    "France": "boat-italian",
}


def hull_of(card: Card, nation: str = "") -> Hull:
    """The picture for any card. `nation` decides for a class of boat that has none of its own."""
    if card.role == "submarine":
        # A boat that is faster under water than on it, and has no deck gun, was built for speed.
        # A scenario may slow a Type XXI, which is still known by her loading gear.
        fast = card.emergency_speed > card.max_speed or card.machine_loading
        if fast and not any(card.guns):
            return "boat-streamlined"
        return _BOATS.get(card.nation or nation, "boat-german")
    return _by_type(card.role, card.type)


@lru_cache(maxsize=256)
def _by_type(role: Role, printed: str) -> Hull:
    kind = printed.strip().upper()
    return next(hull for start, hull in _TYPES[role].items() if kind.startswith(start))
