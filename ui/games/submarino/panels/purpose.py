"""Why an escort is offered the course that she is."""

from engine.games.submarino.aids import station
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.plots import hexes_in, steps_of
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import hazards, movement
from ui.words.language import N_


def _dangers(view: View, ship: ShipView, move: str) -> set[str]:
    kinds = {each.kind for each in hazards.escort_hazards(view, MoveEscort(ship.name, move))}
    if not torpedo_tracks(view, ship).isdisjoint(ship.pose.track(steps_of(move))[-1].hexes):
        kinds.add("will-meet-torpedo")
    return kinds


def purpose_of(view: View, ship: ShipView, move: str) -> str:
    """An untranslated prompt on what the offered move is for, or nothing if it only runs on."""
    if not hexes_in(move):
        return ""
    post, routes = station.station_of(view, ship), movement.routes(view, ship)
    direct = routes[min(routes, key=lambda end: (station.astray(end, post), len(routes[end])))]
    dodged = _dangers(view, ship, direct) - _dangers(view, ship, move)
    if "will-meet-torpedo" in dodged:
        return N_("Press “{button}” to dodge a torpedo, or click a lit hex to steer.")
    if dodged & {"will-collide", "will-be-run-down"}:
        return N_("Press “{button}” to avoid a collision, or click a lit hex to steer.")
    if any(each.in_convoy and each.status == "under way" for each in view.afloat("escort")):
        return N_("Press “{button}” to keep station, or click a lit hex to steer.")
    return ""
