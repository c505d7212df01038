"""The goal's figures part of the way through a playback, so that they move with the picture."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.submarino.model.events import Event, attacks, battle, damage, moves, torpedoes
from engine.games.submarino.model.state import NEVER
from engine.games.submarino.model.views import ScoreItem, ShipView, View
from engine.games.submarino.model.vocabulary import (
    HITS_PER_POINT,
    SIDES,
    damage_points,
    other_side,
    torpedo_side,
)
from engine.games.submarino.rules.scoring import ship_score

_ROLLED_DAMAGE = damage.Damaged | damage.Rammed | damage.Holed
_BLOWS = attacks.AswRoll | attacks.AswHits | attacks.Gunfire | attacks.Shelled
_CHANGES = (
    damage.Sunk
    | damage.LostSecretly
    | damage.Stopped
    | damage.UnderWay
    | damage.Repaired
    | damage.CargoShown
    | moves.Exited
    | torpedoes.Launched
    | torpedoes.Reloaded
)
_SCORED_BY = {"air": attacks.AirAttacked, "reinforcement": battle.Reinforced}


def _harm(event: Event) -> int:
    """In hit points (§38)."""
    if isinstance(event, _ROLLED_DAMAGE):
        return event.points * HITS_PER_POINT
    if isinstance(event, torpedoes.TorpedoExploded | damage.CargoBurns):
        return event.hits
    return event.harm if isinstance(event, _BLOWS) else 0


def _by_ship(events: Sequence[Event]) -> dict[str, list[Event]]:
    """The events that change what a goal or the score counts, by the ship that they change."""
    found: dict[str, list[Event]] = {}
    for event in events:
        if _harm(event) or isinstance(event, _CHANGES):
            name = event.target if isinstance(event, attacks.Gunfire) else event.ship
            found.setdefault(name, []).append(event)
    return found


def _struck(ship: ShipView, events: Sequence[Event]) -> ShipView:
    fates = {damage.Stopped: "dead in water", damage.Sunk: "sunk", damage.LostSecretly: "sunk"}
    status = [ship.fate, *(fates[type(e)] for e in events if type(e) in fates)][-1]
    return replace(ship, hits=ship.hits + sum(map(_harm, events)), status=status)


def _torpedoes(before: View, after: View, shown: Sequence[Event]) -> list[ScoreItem]:
    """Each torpedo gives a point away as it is first seen (§20.1)."""
    fresh = {e.torpedo for e in shown if isinstance(e, torpedoes.TorpedoShown)}
    items = []
    for side in SIDES:
        old, new = (
            sum(i.amount for i in view.score if (i.kind, i.side) == ("torpedoes", side))
            for view in (before, after)
        )
        if count := min(new, old + sum(torpedo_side(n) == other_side(side) for n in fresh)):
            items.append(ScoreItem(side, "torpedoes", count, amount=count))
    return items


def part_way(before: View, after: View, shown: Sequence[Event], to_come: Sequence[Event]) -> View:
    """The view from `before` a playback, with the moves, damage, fates and score it has `shown`.

    A ship to which no more harm comes is taken from the same viewer's view `after` it.
    """
    if not to_come or any(isinstance(event, battle.GameOver) for event in shown):
        return replace(before, ships=after.ships, score=after.score)
    ships, unsettled = dict(before.ships), _by_ship(to_come)
    score = [item for item in before.score if item.kind != "torpedoes"]
    for name, events in _by_ship(shown).items():
        if name in after.ships and name not in unsettled:
            ships[name] = after.ships[name]
            hers = [item for item in after.score if item.ship == name]
        elif name in ships:
            ship = ships[name] = _struck(ships[name], events)
            harm = damage_points(ship.hits) - damage_points(ship.old_hits)
            stopped = ship.stopped_turn != NEVER or damage.Stopped in map(type, events)
            hers = ship_score(name, ship.side, ship.card, ship.status, stopped, harm)
        else:
            continue
        score = [*(item for item in score if item.ship != name), *hers]
    poses = {name: ship.pose for name, ship in before.ships.items()}
    poses |= {event.ship: event.path[-1] for event in shown if isinstance(event, moves.Sailed)}
    ships = {name: replace(ship, pose=poses.get(name, ship.pose)) for name, ship in ships.items()}
    for kind, cause in _SCORED_BY.items():
        if any(isinstance(event, cause) for event in shown):
            score = [i for i in score if i.kind != kind] + [
                i for i in after.score if i.kind == kind
            ]
    return replace(before, ships=ships, score=(*score, *_torpedoes(before, after, shown)))
