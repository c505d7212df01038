"""The trouble that a boat is in: the badge on her tab, and how soon she needs orders."""

from collections.abc import Iterable

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import AswHits, AswRoll, Gunfire, Shelled
from engine.games.submarino.model.events.damage import Damaged, ForcedUp, Rammed
from engine.games.submarino.model.events.torpedoes import TorpedoExploded
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import boats, depth
from ui.games.submarino.panels.portrait import Badge
from ui.kit import theme
from ui.words.language import _, pgettext

_IN_DANGER = 10  # An escort at fewer hexes than this is a danger to a boat.


def found_badge() -> Badge:
    tip = _("The enemy knows where she is.")
    return Badge("target", pgettext("callout", "Found"), theme.WARNING, tip)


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
    if boat.on_board and view.figures.hidden_boats:
        found.append(found_badge())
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


def safety(view: View, name: str, just_hurt: bool) -> tuple[bool, bool, bool, int]:
    """A sort key that puts first a boat just hurt, then one forced up, found or near an escort."""
    ship, boat = boats.own_boat(view, name)
    escorts = (s for s in view.enemies_of(ship) if s.card.role == "escort")
    nearest = min([_IN_DANGER, *(s.pose.range_to(ship.pose) for s in escorts)])
    return not just_hurt, not depth.forced_depth(view, ship, boat), not boat.on_board, nearest
