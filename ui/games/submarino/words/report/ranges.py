"""What the moves of a quiet turn have changed in the fight."""

from collections.abc import Sequence

from engine.games.submarino.board.plots import AHEAD
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sight import ARCS, arc_of
from engine.games.submarino.model.events import Event, attacks, moves
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.rules.asw import resting
from engine.games.submarino.rules.gunnery import gun_column
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.items import Item, Turn, Weight
from ui.words.language import N_, _, ngettext

_COURSES = {
    1: N_("It now steers north-east"),
    2: N_("It now steers south-east"),
    3: N_("It now steers south"),
    4: N_("It now steers south-west"),
    5: N_("It now steers north-west"),
    6: N_("It now steers north"),
}

# Where a ship lies, for each arc of the other's guns.
_BEARINGS = (
    N_("{ship} is {distance} ahead of {other}."),
    N_("{ship} is {distance} from {other}."),
    N_("{ship} is {distance} astern of {other}."),
)
_FAR, _POUNCE, _SHORT_RUN = 6, 3, range(3, 9)  # In hexes.


def hexes(count: int) -> str:
    return ngettext("{n} hex", "{n} hexes", count).format(n=count)


def forces(turn: Turn) -> tuple[list[ShipView], list[ShipView]]:
    """The viewer's ships, and the enemy's that are in sight."""
    afloat = [ship for ship in turn.view.ships.values() if ship.in_play and ship.fate != "sunk"]
    return [s for s in afloat if s.side == turn.me], [s for s in afloat if s.side != turn.me]


def places(turn: Turn) -> dict[str, Pose]:
    """Where the ships are once the events have been shown."""
    return {name: ship.pose for name, ship in turn.view.ships.items()} | turn.poses()


def _is_reloading(turn: Turn, ship: ShipView) -> bool:
    """Whether an escort has attacked too lately to do so on her next move (§15.7)."""
    laid = any(each.ship == ship.name for each in turn.whole.of(attacks.WeaponsLaid))
    return laid or ship.attack_turn == turn.view.turn or resting(turn.view, ship)


def _meaning(turn: Turn, a: ShipView, b: ShipView, gap: int) -> str:
    """What two enemies can do to each other at a range."""
    boat, ship = (a, b) if a.is_boat else (b, a)
    if boat.surfaced and gun_column(turn.view, max(ship.card.guns), gap, lit=False):
        return _("That is within gun range.")
    if ship.card.role == "escort":
        ready = gap <= _POUNCE and not _is_reloading(turn, ship)
        return _("That is close enough for depth charges.") if ready else ""
    return _("That is a short run for a torpedo.") if gap in _SHORT_RUN else ""


def range_text(turn: Turn, ship: ShipView, other: ShipView) -> str:
    """Where a ship lies from an enemy, and what that means."""
    now, arcs = places(turn), turn.view.charts.tables["gun-arcs"]
    here, there = now[ship.name], now[other.name]
    names = {"ship": ship_name(ship.name), "other": ship_name(other.name)}
    if not (gap := here.range_to(there)):
        return _("{ship} and {other} are now in the same hex.").format(**names)
    arc = arc_of(there, here.hexes, arcs.number("forward"), arcs.number("aft"))
    text = _(_BEARINGS[ARCS.index(arc)]).format(distance=hexes(gap), **names)
    return f"{text} {_meaning(turn, ship, other, gap)}".strip()


def _change(ship: ShipView, other: ShipView, old: int, new: int, move: moves.Moved) -> str:
    convoy = move.phase == "convoy"
    if not move.speed:
        return _("{ship} lies still.")
    if not new:
        under = ship.is_boat and not ship.surfaced and not other.is_boat
        return _("{ship} passes under {other}.") if under else _("{ship} is on top of {other}.")
    if new < old:
        return _("The convoy nears {other}.") if convoy else _("{ship} closes on {other}.")
    if new > old and convoy:
        return _("The convoy draws away from {other}.")
    if new > old:
        return _("{ship} draws away from {other}.")
    return _("{ship} holds her distance from {other}.")


def change_of_range(turn: Turn) -> Item | None:
    """The nearest two enemies of which one has moved. The one that made the difference leads."""
    moved = {each.ship: each for each in turn.of(moves.Moved)}
    now = places(turn)
    was = now | {each.ship: each.path[0] for each in reversed(turn.of(moves.Sailed))}
    ours, theirs = forces(turn)
    pairs = [(a, b) for a in ours for b in theirs if a.name in moved or b.name in moved]
    if not pairs:
        return None
    a, b = min(pairs, key=lambda pair: now[pair[0].name].range_to(now[pair[1].name]))
    old, new = (poses[a.name].range_to(poses[b.name]) for poses in (was, now))
    if new > _FAR + min(now[one.name].range_to(now[two.name]) for one in ours for two in theirs):
        return None  # The fight is elsewhere.

    def share(pair: tuple[ShipView, ShipView]) -> tuple[bool, bool, bool, int]:
        ship, other = pair
        change = now[ship.name].range_to(was[other.name]) - old
        sailed = ship.name in moved and moved[ship.name].speed > 0
        return sailed, ship.name in moved, ship.card.role != "merchant", change * (new - old)

    ship, other = max((a, b), (b, a), key=share)
    headline = _change(ship, other, old, new, moved[ship.name])
    headline = headline.format(ship=ship_name(ship.name), other=ship_name(other.name))
    text = range_text(turn, ship, other)
    return Item(turn.deed(ship.side), Weight.MOVE, text, [moved[ship.name]], headline=headline)


def new_course(turn: Turn) -> Item | None:
    """The convoy's course after a turn, and what it means for the nearest boat in sight."""
    now, afloat = places(turn), [ship for force in forces(turn) for ship in force]
    moved = {each.ship: each for each in turn.of(moves.Moved) if each.phase == "convoy"}
    if not (ships := [s.name for s in afloat if s.name in moved and s.in_convoy]):
        return None
    boats = [s.name for s in afloat if s.is_boat and s.side == "submarine"]
    pairs = ((now[ship].range_to(now[boat]), ship, boat) for ship in ships for boat in boats)
    gap, ship, boat = min(pairs, default=(0, ships[0], ""))
    closing = gap - now[ship].after(AHEAD).range_to(now[boat]) if gap else 0
    text = _("{course}. {ship} is {distance} from {boat}.") if gap else "{course}."
    if closing > 0:
        text = _("{course}, which brings {ship} toward {boat}. They are {distance} apart.")
    elif closing < 0:
        text = _("{course}, which takes {ship} away from {boat}.")
    names = {"ship": ship_name(ship), "boat": ship_name(boat), "distance": hexes(gap)}
    text = text.format(course=_(_COURSES[now[ship].heading]), **names)
    return Item(turn.deed("escort"), Weight.MOVE, text, [moved[ship]])


def nearest_enemies(turn: Turn) -> Item | None:
    """How near the two sides are, before any ship has moved."""
    ours, theirs = forces(turn)
    now = places(turn)
    gaps = [(now[a.name].range_to(now[b.name]), a.name, b.name) for a in ours for b in theirs]
    if not gaps:
        return None
    _gap, ship, other = min(gaps)
    ships = turn.view.ships
    return Item("quiet", Weight.ROUTINE, range_text(turn, ships[ship], ships[other]))


def no_contact(turn: Turn, searched: Sequence[Item]) -> Item | None:
    """The hunters have nothing in sight. The last boat that they saw is their only clue."""
    if turn.view.viewer != "escort" or forces(turn)[1] or not turn.ended:
        return None
    told: list[Event] = [event for item in searched for event in item.events]
    texts = [item.text for item in searched[-1:]] or [_("No submarine is in sight.")]
    lost = (each for each in turn.view.enemy_contacts() if not each.on_board)
    if seen := [each for each in lost if each.ship not in turn.view.ships]:
        last = max(seen, key=lambda contact: contact.turn)
        text = _("{boat} was last seen on turn {turn}.")
        texts.append(text.format(boat=ship_name(last.ship), turn=last.turn))
    return Item("quiet", Weight.MOVE, " ".join(texts), told, headline=_("Still no contact."))
