"""Which moves are legal: turning (§6) and speed (§8)."""

from collections.abc import Collection
from functools import lru_cache

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import AHEAD, LEFT, RIGHT, hexes_in, plot_of, steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.figures import Figures
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import half_up
from engine.games.submarino.rules import collision, sea


def surface_speed(card: Card, slowed: bool) -> int:
    """A ship's top speed on the surface, halved for good if she has rammed a boat (§10.2)."""
    return half_up(card.max_speed) if slowed else card.max_speed


def power_left(card: Card, spent: int) -> int:
    return card.emergency_power - spent


def out_of_power(card: Card, spent: int) -> bool:
    return 0 < card.emergency_power <= spent


def power_cost(card: Card, submerged: bool, hexes: int) -> int:
    """The emergency power for a move: a factor for each hex over submerged speed (§8.3.3)."""
    return max(0, hexes - card.submerged_speed) if submerged else 0


def top_speed(ship: ShipView) -> int:
    """The most hexes that a ship could move this turn, whatever her last speed (§6.3, §8.3)."""
    card = ship.card
    if ship.status != "under way":
        return 0
    if ship.surfaced:
        return surface_speed(card, ship.slowed)
    spent = ship.boat.power_spent if ship.boat else 0
    if out_of_power(card, spent):
        return 0
    return min(card.emergency_speed, card.submerged_speed + power_left(card, spent))


def speed_range(figures: Figures, last: int | None, top: int) -> range:
    """The speeds that may follow last turn's (§8.2).

    The `top` speed overrides the limit on slowing, so some move is always legal.
    """
    if last is None:
        return range(top + 1)
    lowest = min(max(0, last - figures.speed_change), top)
    return range(lowest, min(top, last + figures.speed_change) + 1)


def speeds(view: View, ship: ShipView) -> range:
    """The numbers of hexes that a ship may move this turn."""
    if ship.pace and ship.pace.gradual:
        return speed_range(view.figures, ship.speed, ship.pace.most)
    if ship.pace:
        return range(ship.pace.least, ship.pace.most + 1)
    return speed_range(view.figures, ship.speed, top_speed(ship))


def hold_course(view: View, ship: ShipView) -> str:
    """The move of a ship without orders: straight on at her least speed, if she may."""
    plot = str(speeds(view, ship).start)
    if barred_hexes(view, ship).isdisjoint(hexes_entered(ship.pose, steps_of(plot))):
        return plot
    closed = barred_hexes(view, ship).union(collision.obstacles(view, ship))
    clear = (w for w in _routes(view, ship, "", (), closed).values() if _is_clear(view, ship, w))
    return min(clear, key=lambda way: (len(steps_of(way)), hexes_in(way)))


def hexes_entered(start: Pose, steps: str) -> tuple[Hex, ...]:
    """The hex that each step brings a ship into: with her bow, or in a turn with her stern."""
    track = start.track(steps)
    return tuple(pose.entered(step) for pose, step in zip(track[1:], steps, strict=True))


def barred_hexes(view: View, ship: ShipView) -> frozenset[Hex]:
    """The hexes with a K-gun's charge, which a surface ship may not enter (§15.4.10).

    None is barred to a ship that is forced to enter one (§15.4.11): that is, if every other move
    would end in a collision, at an edge or off the board.
    """
    if not view.markers or ship.is_boat:
        return frozenset()
    bow, reach = ship.pose.bow, speeds(view, ship).stop
    thrown = (marker.at for marker in view.markers if marker.weapon == "kgun")
    charged = frozenset(at for at in thrown if at.distance(bow) <= reach)
    if not charged:
        return charged
    ways = _routes(view, ship, "", (), charged.union(collision.obstacles(view, ship))).values()
    return charged if any(_is_clear(view, ship, way) for way in ways) else frozenset()


def _is_clear(view: View, ship: ShipView, plot: str) -> bool:
    """Whether a move meets no edge, and no ship that the viewer knows of."""
    steps = steps_of(plot)
    edge = any(sea.off_limits(view.terms.board, pose.bow) for pose in ship.pose.track(steps)[1:])
    ships = collision.obstacles(view, ship).keys()
    return not edge and ships.isdisjoint(hexes_entered(ship.pose, steps))


def check_move(view: View, ship: ShipView, plot: str) -> None:
    """Raise `IllegalOrder` unless the ship may make this move (§6, §8, §15.4.10)."""
    steps = steps_of(plot)
    if ship.status != "under way":
        if steps:
            raise IllegalOrder("dead-in-water", "19.1", ship.name)
        return
    if pace := ship.pace:
        if steps.count(AHEAD) not in (allowed := speeds(view, ship)):
            raise IllegalOrder("pace", pace.rule, ship.name, least=allowed[0], most=allowed[-1])
        check_handling(view.figures, ship.name, steps, None, pace.most, ship.turned)
    else:
        _check_top_speed(ship, steps.count(AHEAD))
        check_handling(view.figures, ship.name, steps, ship.speed, top_speed(ship), ship.turned)
    if barred := barred_hexes(view, ship):
        for at in hexes_entered(ship.pose, steps):
            if at in barred:
                raise IllegalOrder("kgun-hex", "15.4.10", ship.name, hex=hex_code(at))


def _check_top_speed(ship: ShipView, hexes: int) -> None:
    top = top_speed(ship)
    if hexes <= top:
        return
    if ship.surfaced or not ship.boat:
        raise IllegalOrder("too-fast", "8.3.1" if ship.is_boat else "6.3", ship.name, top=top)
    if out_of_power(ship.card, ship.boat.power_spent):
        raise IllegalOrder("out-of-power", "8.3.4", ship.name)
    if hexes > ship.card.emergency_speed:
        raise IllegalOrder("too-fast-submerged", "8.3.3", ship.name, top=ship.card.emergency_speed)
    left = power_left(ship.card, ship.boat.power_spent)
    raise IllegalOrder("short-of-power", "8.3.6", ship.name, left=left, top=top)


def check_handling(
    figures: Figures, name: str, steps: str, last: int | None, top: int, turned: bool
) -> None:
    """Refuse steps that break the limits on turning or on speed (§6.6, §6.7, §8.2).

    `last` is the ship's speed last turn, and `turned` says that she ended that move with a turn.
    """
    hexes = steps.count(AHEAD)
    if any(len(turns) > 1 for turns in steps.split(AHEAD)):
        raise IllegalOrder("two-turns", "6.6", name)
    allowed = speed_range(figures, last, top)
    if hexes > top:
        raise IllegalOrder("too-fast", "6.3", name, top=top)
    if hexes >= allowed.stop:
        raise IllegalOrder("speeding-up", "8.2.1", name, last=last or 0, top=allowed[-1])
    if hexes < allowed.start:
        raise IllegalOrder("slowing-down", "8.2.2", name, last=last or 0, lowest=allowed.start)
    if turned and steps.startswith((LEFT, RIGHT)) and hexes > figures.second_turn_speed:
        raise IllegalOrder("second-turn", "6.7", name, top=figures.second_turn_speed)


def routes(
    view: View, ship: ShipView, begun: str = "", avoid: Collection[Hex] = ()
) -> dict[Pose, str]:
    """A legal plot to every pose in reach, starting with the steps `begun`.

    Of several ways it takes the one with fewest hexes to `avoid`, then fewest turns and hexes.
    """
    return _routes(view, ship, begun, avoid, barred_hexes(view, ship))


def _routes(
    view: View, ship: ShipView, begun: str, avoid: Collection[Hex], closed: Collection[Hex]
) -> dict[Pose, str]:
    """As `routes`, without any way that enters a hex of `closed`."""
    if ship.status != "under way":
        return {ship.pose: "0"}
    helm = ship.pose, ship.turned, speeds(view, ship), view.figures.second_turn_speed
    return dict(_ways(*helm, begun, frozenset(avoid), frozenset(closed)))


@lru_cache(maxsize=16)  # Each check of a ship's move asks again whether she is forced.
def _ways(
    origin: Pose,
    turned: bool,
    allowed: range,
    slow: int,
    begun: str,
    avoid: frozenset[Hex],
    closed: frozenset[Hex],
) -> tuple[tuple[Pose, str], ...]:
    best: dict[Pose, tuple[tuple[int, int, int], str]] = {}
    hexes = begun.count(AHEAD)
    # A way is kept apart by whether it used §6.7's second turn, which limits how far it may go.
    ways = {(origin.track(begun)[-1], turned and begun[:1] in (LEFT, RIGHT)): (0, 0, begun)}
    while hexes < allowed.stop:
        onward: dict[tuple[Pose, bool], tuple[int, int, str]] = {}
        for (start, limited), (risk, turns, steps) in ways.items():
            for turn in ("",) if steps.endswith((LEFT, RIGHT)) else ("", LEFT, RIGHT):
                pose = start.after(turn) if turn else start
                second = limited or (bool(turn) and not steps and turned)
                if (second and hexes > slow) or (turn and pose.stern in closed):
                    continue
                cost = (risk + (bool(turn) and pose.stern in avoid), turns + bool(turn))
                if hexes in allowed:
                    found = ((*cost, hexes), steps + turn)
                    best[pose] = min(best.get(pose, found), found)
                ahead = pose.after(AHEAD)
                if ahead.bow in closed:
                    continue
                way = (cost[0] + (ahead.bow in avoid), cost[1], steps + turn + AHEAD)
                onward[ahead, second] = min(onward.get((ahead, second), way), way)
        ways = onward
        hexes += 1
    return tuple((pose, plot_of(steps)) for pose, (_, steps) in best.items())
