"""The names of the game's terms."""

from collections.abc import Iterable

from engine.games.submarino.board.hexes import turned
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.charts import Card, TorpedoCard, origin_of
from engine.games.submarino.model.state import Tube
from engine.games.submarino.model.vocabulary import Side, torpedo_side
from ui.games.submarino.words.advanced import names as advanced
from ui.games.submarino.words.advanced.cards import value_text
from ui.games.submarino.words.advanced.switches import WORDINGS
from ui.words.language import N_, _, ngettext, pgettext

_NAMES = {
    "submarine": N_("submarine"),
    "escort": N_("escort"),
    "merchant": N_("merchant"),
    "capital": N_("capital ship"),
    "public": N_("public"),
    "referee": N_("referee"),
    "under way": N_("under way"),
    "dead in water": N_("dead in the water"),
    "sunk": N_("sunk"),
    "exited": N_("left the board"),
    "day": N_("day"),
    "night": N_("night"),
    "bow": N_("bow"),
    "stern": N_("stern"),
    "charges": N_("depth charges"),
    "kgun": N_("K-guns"),
    "hedgehog": N_("hedgehog"),
    "squid": N_("squid"),
    "forward": N_("forward"),
    "broadside": N_("broadside"),
    "aft": N_("aft"),
    "japanese sonar": N_("Japanese sonar"),
    "standard sonar": N_("standard sonar"),
    "10 cm sonar": N_("10 cm sonar"),
    "3 cm sonar": N_("3 cm sonar"),
    "early radar": N_("early radar"),
    "10 cm radar": N_("10 cm radar"),
    "3 cm radar": N_("3 cm radar"),
    "fast": N_("fast"),
    "slow": N_("slow"),
    "winter": N_("winter"),
    "spring": N_("spring"),
    "summer": N_("summer"),
    "autumn": N_("autumn"),
    "Britain": N_("Britain"),
    "United States": N_("United States"),
    "Germany": N_("Germany"),
    "Japan": N_("Japan"),
    "Italy": N_("Italy"),
    "France": N_("France"),
    "Soviet Union": N_("Soviet Union"),
    "Neutral": N_("Neutral"),
    "Canada": N_("Canada"),
    "Australia": N_("Australia"),
    "Norway": N_("Norway"),
    "Netherlands": N_("Netherlands"),
    "Belgium": N_("Belgium"),
    "Poland": N_("Poland"),
    "Greece": N_("Greece"),
    "Brazil": N_("Brazil"),
    "Sweden": N_("Sweden"),
    "Denmark": N_("Denmark"),
    "Panama": N_("Panama"),
    "Spain": N_("Spain"),
    "6": N_("north"),
    "1-2": N_("east"),
    "3": N_("south"),
    "4-5": N_("west"),
    **advanced.NAMES,
}
_UNNAMED = (
    N_("Merchant"),
    N_("Freighter"),
    N_("Tanker"),
    N_("Submarine"),
    N_("Escort"),
    N_("Corvette"),
    N_("Frigate"),
    N_("Destroyer"),
    N_("Warship"),
    N_("Cruiser"),
    N_("Carrier"),
    N_("Battleship"),
)
_WORDY_CARDS = (N_("New S"), N_("V type 2"), N_("Type 95"), N_("Mk 14 magnetic"))
PHASES = {
    "set-up": N_("Set-up"),
    "plot": N_("Plotting"),
    "gunnery": N_("Gunnery"),
    "convoy": N_("Convoy moves"),
    "escorts": N_("Escorts move"),
    "torpedoes": N_("Torpedoes run"),
    "submarines": N_("Submarines move"),
    "asw": N_("Attacks resolve"),
    "end": N_("Game over"),
}
PLAYERS: dict[Side, str] = {"submarine": N_("Submarine player"), "escort": N_("Escort player")}
SWITCH_TITLES = {name: wording.title for name, wording in WORDINGS.items()}
CARD_LABELS = {
    "since": N_("In service from"),
    "defence": N_("Defence"),
    "strength": N_("Damage to sink"),
    "points": N_("Victory points"),
    "max_speed": N_("Surface speed"),
    "guns": N_("Guns: fore, side, aft"),
    "charges": N_("Depth charges"),
    "kguns": N_("K-guns a side"),
    "thrower": N_("Ahead-thrown"),
    "submerged_speed": N_("Submerged speed"),
    "emergency_speed": N_("Emergency speed"),
    "emergency_power": N_("Battery reserve"),
    "dive_rate": N_("Dives (ft a turn)"),
    "rise_rate": N_("Rises (ft a turn)"),
    "safe_depth": N_("Safe depth (ft)"),
    "forced_up": N_("Damage to force up"),
    "bow_tubes": N_("Bow tubes"),
    "stern_tubes": N_("Stern tubes"),
    "bow_reloads": N_("Bow reloads"),
    "stern_reloads": N_("Stern reloads"),
    "speed": N_("Speed"),
    "column": N_("Damage column"),
    **advanced.CARD_LABELS,
}


def is_term(word: str) -> bool:
    return word in _NAMES


def term(word: object) -> str:
    """Translate one of the engine's own words. Never pass it a name that a player chose."""
    if word == "kgun":  # Its capital letter is English, and does not make it a heading.
        return pgettext("in a sentence", "K-guns")
    return _(_NAMES[word]) if isinstance(word, str) and word in _NAMES else str(word)


def ship_name(name: str) -> str:
    """A ship's name as it is shown. Only a stand-in such as `Tanker 2` is translated."""
    kind = name.rstrip("0123456789 ")
    return _(kind) + name[len(kind) :] if kind in _UNNAMED else name


def initialled(name: str) -> str:
    """`T2` for a stand-in such as `Tanker 2`. A ship with a name of her own has no short form."""
    kind = name.rstrip("0123456789 ")
    number = name[len(kind) :].strip()
    return _(kind)[0] + number if number and kind in _UNNAMED else ""


def the_ships(names: Iterable[str]) -> list[str]:
    """Ships' names for a list in a sentence, where Spanish puts an article before each."""
    return [pgettext("in a list", "{ship}").format(ship=ship_name(name)) for name in names]


def card_name(name: str) -> str:
    """A class of ship or a type of torpedo as it is shown. Most are proper names or codes."""
    return _(name) if name in _WORDY_CARDS else name


def torpedo_name(number: int) -> str:
    """A torpedo's number as it is shown. The escort side's are E1, E2 and so on."""
    return f"E{abs(number)}" if torpedo_side(number) == "escort" else str(number)


def heading_text(spot: Spot) -> str:
    """A torpedo's heading as it is shown: `2`, or `2-3` if it runs between the two (§36.1)."""
    return f"{spot.heading}-{turned(spot.heading, 1)}" if spot.skew else str(spot.heading)


def damage_text(points: int) -> str:
    return ngettext("{points} damage", "{points} damage", points).format(points=points)


def depth_text(feet: int) -> str:
    return _("{depth} ft").format(depth=feet)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def season_name(season: str) -> str:
    name, _gap, year = season.partition(" ")
    return _("{season} {year}").format(season=term(name), year=year) if year else term(name)


def is_rebuilt(source: str) -> bool:
    """Whether a figure with this source is ours, and not the publisher's."""
    return origin_of(source) in ("reconstructed", "derived")


def card_value(card: Card | TorpedoCard, key: str) -> str:
    """A value of a ship's or a torpedo's card, in words."""
    value = getattr(card, key)
    if isinstance(value, tuple):
        shown = "/".join(map(str, value))
    else:
        shown = value_text(card, key) or (season_name(value) if key == "since" else term(value))
    return shown or "–"


def tube_name(tube: Tube, number: int) -> str:
    return f"{capitalised(term(tube.end))} {number + 1}"


def listed(names: list[str] | tuple[str, ...]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{first} and {last}").format(first=", ".join(names[:-1]), last=names[-1])
