"""Which goals can still be met, as far as a viewer knows. In doubt, a goal can."""

from engine.games.submarino.model.scenario import Goal, Need
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import Side, knows
from engine.games.submarino.rules.advanced import repair
from engine.games.submarino.rules.victory import measure

_LASTING = ("damage", "sunk", "exited")  # Deeds that cannot be undone.


def turns_left(view: View) -> int:
    return max(0, view.terms.turns - max(view.turns_done, view.terms.first_turn - 1))


def run_out(view: View, side: Side, ship: ShipView) -> tuple[int, int]:
    """The hexes between a ship and her side's nearest exit, and across the board that way."""
    board, bow = view.terms.board, ship.pose.bow
    west, north, east, south = board.area
    ways = {
        "6": (bow.row - north, south - north),
        "3": (south - bow.row, south - north),
        "4-5": (bow.c - west, east - west),
        "1-2": (east - bow.c, east - west),
    }
    return min((ways[way.edge] for way in board.exits if way.side == side), default=(0, 0))


def _may_leave(view: View, ship: ShipView) -> bool:
    if ship.fate == "sunk" or not ship.in_play:
        return ship.fate == "exited"
    if ship.status != "under way" and not repair.in_play(view):
        return False
    speed = max(ship.card.max_speed, ship.card.emergency_speed, ship.pace.most if ship.pace else 0)
    return run_out(view, ship.side, ship)[0] <= speed * turns_left(view)


def _disarmed(view: View, side: Side) -> bool:
    """Whether the submarines are known to have no boat and no torpedo left in play."""
    if side != "submarine" or not knows(view.viewer, side) or view.arrivals:
        return False
    running = any(torpedo.side == side for torpedo in view.torpedoes)
    return not running and all(ship.fate == "sunk" for ship in view.afloat(side))


def _may_meet(view: View, side: Side, need: Need) -> bool:
    if measure(view, side, need) >= need.at_least:
        return True
    ships = [view.ships[name] for name in need.ships if name in view.ships]
    unseen = len(need.ships) - len(ships)
    match need.test:
        case "afloat":
            return False
        case "exited":
            return unseen + sum(_may_leave(view, ship) for ship in ships) >= need.at_least
        case "loaded":
            boats = [ship.boat for ship in ships if ship.boat]
            left = sum(
                sum(bool(tube.torpedo) for tube in boat.tubes)
                + sum(map(len, boat.reloads.values()))
                for boat in boats
            )
            return len(boats) < len(need.ships) or left >= need.at_least
        case "sunk" if unseen + sum(ship.fate != "exited" for ship in ships) < need.at_least:
            return False
        case "damage" if not unseen and not any(s.in_play or not s.damage_known for s in ships):
            return False
    return not _disarmed(view, side)


def sealed(view: View, goal: Goal) -> bool:
    """Whether a goal is met, and will stay so."""
    return all(
        need.test in _LASTING and measure(view, goal.winner, need) >= need.at_least
        for need in goal.needs
    )


def open_goals(view: View) -> list[Goal]:
    """The goals that may yet decide the battle. None can that is listed after a sealed one."""
    found = []
    for goal in view.terms.victory.goals:
        if all(_may_meet(view, goal.winner, need) for need in goal.needs):
            found.append(goal)
        if sealed(view, goal):
            break
    return found


def may_win(view: View, side: Side) -> bool:
    goals = open_goals(view)
    by_default = view.terms.victory.otherwise in (side, "score")
    settled = any(sealed(view, goal) for goal in goals)
    return any(goal.winner == side for goal in goals) or (by_default and not settled)
