"""Which of the report's sentences matter most to the viewer, and the order that they go in."""

from collections.abc import Sequence

from engine.games.submarino.model.events import attacks, damage, moves, searches
from ui.games.submarino.words.report.items import Item, Weight

_FURTHER_HARM = damage.Rammed, damage.Holed, damage.CargoBurns
_DEPTH_AND_CONTACT = (moves.Submerged, searches.ContactLost), (moves.Surfaced, searches.Sighted)


def rank(item: Item) -> tuple[bool, float]:
    """Earlier news gives way to all that has just happened."""
    last, weight = item.events[-1] if item.events else None, float(item.weight)
    if isinstance(last, searches.ContactLost):
        weight = Weight.ATTACK - 0.5  # It gives way to a contact that is gained, and to any attack.
    elif isinstance(last, moves.Exited):
        weight = Weight.HIT - 0.5
    elif item.part == "enemy" and isinstance(last, damage.ForcedUp):
        weight = Weight.SUNK + 0.25  # The viewer's boat is as good as lost.
    elif item.hurt and item.weight >= Weight.HIT:
        # Any harm to the viewer's ships comes before the worst that befalls the enemy.
        weight = Weight.SUNK + (0.5 if item.weight == Weight.SUNK else item.weight / 100)
    elif item.peril:
        weight = (Weight.CONTACT if item.torpedoes else weight) + 0.75
    elif isinstance(last, attacks.AttackVoid) and item.part == "outcome":
        weight = Weight.CONTACT + 0.5  # The player would wait in vain for its result.
    elif item.part == "enemy" and item.weight >= Weight.HIT:
        weight += 0.5  # Harm that the viewer suffers comes before the like harm to the enemy.
    elif isinstance(last, moves.Surfaced) and item.part == "enemy":
        weight = Weight.CONTACT + 0.5  # She can now be shelled, whatever the charges did.
    elif isinstance(last, attacks.AswRoll | attacks.AswHits):
        weight += 0.25  # An attack that is felt comes before one that fell wide.
    return not item.stale, weight


def matters(item: Item) -> bool:
    """Whether the player must be shown a sentence without asking for it."""
    return item.weight >= Weight.MISS and not item.aside


def is_grave(item: Item) -> bool:
    """Whether a sentence tells of a sinking or a crippling."""
    return min(item.weight, rank(item)[1]) >= Weight.CRIPPLED


def is_pressing(item: Item) -> bool:
    """Whether fresh news may take the headline from the last turn's sinking. No miss may."""
    dud = item.weight == Weight.CONTACT and item.torpedoes and not item.peril
    return rank(item)[1] >= Weight.CONTACT and not dud


def may_lead(item: Item) -> bool:
    """Whether a sentence is fit to be a headline. Few mere notes are."""
    if item.weight != Weight.NOTE:
        return item.weight > Weight.NOTE
    held = searches.SonarSearch | searches.TwoDiceSonar | searches.RadarSearch | searches.RadarSweep
    fit = all(isinstance(event, moves.ConvoyMoves | held) for event in item.events)
    return fit and is_news(item)


def is_news(item: Item) -> bool:
    """Whether a sentence tells the player more than what they ordered."""
    return matters(item) or (item.weight == Weight.NOTE and item.part != "own" and not item.aside)


def is_answer(item: Item) -> bool:
    """Whether a sentence tells what came of the viewer's own attack."""
    searched = any(isinstance(event, searches.Event) for event in item.events)
    return item.part == "outcome" and matters(item) and not searched


def _tells_of(item: Item, kind: type) -> bool:
    return any(isinstance(event, kind) for event in item.events)


def is_void(item: Item) -> bool:
    """Whether a sentence tells that an attack of the viewer's has come to nothing."""
    return item.part == "outcome" and _tells_of(item, attacks.AttackVoid)


def _urgency(item: Item) -> tuple[bool, bool, bool, bool, bool, tuple[bool, float]]:
    harm = item.weight >= Weight.HIT
    shelled = item.part == "enemy" and _tells_of(item, attacks.Gunfire)
    danger = shelled or rank(item)[1] >= Weight.CONTACT
    urgent = bool(item.hurt) or item.weight == Weight.SUNK or item.peril or is_void(item)
    return matters(item), urgent, harm, danger, is_answer(item) and not harm, rank(item)


def retells(item: Item, headline: Item) -> bool:
    """Whether a sentence only adds detail to the headline, and so is the first to lose its line."""
    same = bool(item.events) and item.events[-1] is next(reversed(headline.events), None)
    return same or (headline.weight == Weight.SUNK and leads_to(item, headline))


def leads_to(cause: Item, effect: Item) -> bool:
    """Whether a blow crippled a ship, a change of depth hid or showed her, or a salvo missed."""
    if cause.stale != effect.stale:
        return False
    same_ship = not {*cause.ships}.isdisjoint(effect.ships)
    if effect.weight >= Weight.CRIPPLED:
        rammed = (e.other for e in cause.events if isinstance(e, damage.Collision))
        blow = cause.weight == Weight.HIT or any(_tells_of(cause, kind) for kind in _FURTHER_HARM)
        return blow and (same_ship or any(name in effect.ships for name in rammed))
    for deed, result in _DEPTH_AND_CONTACT:
        if _tells_of(effect, result):
            return same_ship and matters(cause) and _tells_of(cause, deed)
    missed = bool(effect.pins) and not cause.pins  # Misses and wakes have pins; salvoes have none.
    return missed and not {*cause.torpedoes}.isdisjoint(effect.torpedoes)


def with_causes_first(headline: Item, items: Sequence[Item]) -> list[Item]:
    """Move each cause up to just before its effect, which may be the headline."""
    order: dict[int, Item] = {}
    for effect in (headline, *items):
        for item in (*(cause for cause in items if leads_to(cause, effect)), effect):
            order.setdefault(id(item), item)
    return [item for item in order.values() if item is not headline]


def in_order(headline: Item, items: Sequence[Item]) -> list[Item]:
    """Own harm, sinkings and danger come first, then hits, contacts, own misses and the rest."""
    return with_causes_first(headline, sorted(items, key=_urgency, reverse=True))
