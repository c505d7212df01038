"""The trouble that a boat is in: the badge on her tab, and how soon she needs orders."""

from collections.abc import Iterable

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import AswHits, AswRoll, Gunfire, Shelled
from engine.games.submarino.model.events.damage import Damaged, ForcedUp, Rammed
from engine.games.submarino.model.events.torpedoes import TorpedoExploded
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import boats, depth
from ui.games.submarino.panels.portrait import Badge
from ui.games.submarino.words.holds import hold_on
from ui.kit import theme
from ui.words.language import _, pgettext

_IN_DANGER = 10  # An escort at fewer hexes than this is a danger to a boat.
_CLOSE = 3  # At this range she is a greater danger than having been found.


def found_badge(view: View, name: str) -> Badge:
    hold = hold_on(view, name)
    tip = f"{_('The enemy knows where she is.')} {hold.remedy}"
    return Badge("target", hold.word, theme.WARNING, tip)


def _nearest_escort(view: View, ship: ShipView) -> int:
    escorts = (s for s in view.enemies_of(ship) if s.card.role == "escort")
    return min([_IN_DANGER, *(s.pose.range_to(ship.pose) for s in escorts)])


def badges(view: View, name: str) -> list[Badge]:
    """A badge for each of a boat's troubles, worst first."""
    (ship, boat), found = boats.own_boat(view, name), []
    if boat.lost:
        return []
    if depth.forced_depth(view, ship, boat):
        tip = _("She cannot stay under water.")
        found.append(Badge("up", pgettext("callout", "Forced up"), theme.DANGER, tip))
    if ship.hits:
        found.append(Badge("warning", _("Damaged"), theme.DANGER, _("Her hull is damaged.")))
    if _nearest_escort(view, ship) <= _CLOSE:
        tip = _("An escort is within {n} hexes of her.").format(n=_CLOSE)
        found.append(Badge("charge", _("Escort near"), theme.DANGER, tip))
    if boat.on_board and view.figures.hidden_boats:
        found.append(found_badge(view, name))
    return found


def hurt_in(events: Iterable[Event]) -> set[str]:
    """The ships that some events harm."""
    hurt = set()
    for event in events:
        match event:
            case Gunfire() if event.harm:
                hurt.add(event.target)
            case AswRoll() | AswHits() | Shelled() if event.harm:
                hurt.add(event.ship)
            case Damaged() | Rammed() if event.points:
                hurt.add(event.ship)
            case TorpedoExploded() | ForcedUp():
                hurt.add(event.ship)
    return hurt


def safety(view: View, name: str, just_hurt: bool) -> tuple[bool, bool, bool, bool, int]:
    """A sort key that puts first a boat just hurt, then one forced up, near an escort or found."""
    ship, boat = boats.own_boat(view, name)
    nearest, forced = _nearest_escort(view, ship), depth.forced_depth(view, ship, boat)
    return not just_hurt, not forced, nearest > _CLOSE, not boat.on_board, nearest
