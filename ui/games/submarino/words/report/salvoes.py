"""Where a salvo is going. Each torpedo is followed on its own line."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.events import Event, damage, moves, torpedoes
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Side, torpedo_side
from engine.games.submarino.rules.advanced import patterns
from engine.games.submarino.rules.detonation import can_strike
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.crossings import Moves, meeting, plotted_moves, steady_moves
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.ranges import hexes
from ui.words.language import N_, _, ngettext

ENDS = (
    torpedoes.TorpedoHit,
    torpedoes.TorpedoDud,
    torpedoes.TorpedoStruck,
    torpedoes.TorpedoFoxed,
    torpedoes.TorpedoSpent,
)
_MOST_NAMED = 3
_POINTS = (
    N_("to the north"),
    N_("to the north-east"),
    N_("to the east"),
    N_("to the south-east"),
    N_("to the south"),
    N_("to the south-west"),
    N_("to the west"),
    N_("to the north-west"),
)
_POINT_OF_BEARING = (0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7)


def after(view: View, events: Sequence[Event]) -> View:
    """The view with its ships as some events leave them."""
    ships = dict(view.ships)
    for event in events:
        if not (ship := ships.get(event.ship)):
            continue
        if isinstance(event, moves.Moved):
            ships[ship.name] = replace(ship, pose=event.path[-1], speed=event.speed)
        elif isinstance(event, damage.Sunk | moves.Exited):
            del ships[ship.name]
        elif isinstance(event, damage.Stopped) and ship.in_play:
            ships[ship.name] = replace(ship, status="dead in water")
    return replace(view, ships=ships)


def prey_of(view: View, side: Side, turn: int) -> dict[str, Moves]:
    """How the ships that a side's torpedoes could hit are expected to move after a turn."""
    ships = (s for s in view.ships.values() if s.in_play and s.side != side and not s.is_boat)
    found = {ship.name: steady_moves(view, ship) for ship in ships}
    if view.viewer == "escort" and view.convoy and side == "submarine":
        plots = [plot for number, plot in view.convoy.plots.items() if number > turn]
        found |= plotted_moves(view, plots)
    return found


def in_the_way(
    view: View, torpedo: torpedoes.TorpedoShown, spot: Spot, prey: Mapping[str, Moves]
) -> str:
    """The first ship that a torpedo will meet on its run from a spot, if it meets any."""
    guidance = view.guidance.get(torpedo.torpedo)
    legs = guidance.legs if guidance else None
    if legs and not any((t.number, t.spot) == (torpedo.torpedo, spot) for t in view.torpedoes):
        return ""  # The view does not say how far it has got in its pattern.
    speed = view.charts.torpedoes[torpedo.type].speed
    course = patterns.course(spot, legs, speed * max(map(len, prey.values()), default=0))
    met = (
        (wait, hers[wait][-1].range_from(spot.at), name)
        for name, hers in prey.items()
        if can_strike(view.ships[name].card, torpedo.shallow)
        and (wait := meeting(course, speed, hers)) is not None
    )
    return min(met, default=(0, 0, ""))[2]


def named_targets(targets: Sequence[str]) -> str:
    names = dict.fromkeys(targets)
    return the_list(names) if len(names) <= _MOST_NAMED else _("{n} ships").format(n=len(names))


def _toward_one(name: str, gaps: Sequence[int]) -> str:
    distance = hexes(gaps[0])
    if min(gaps) < max(gaps):
        distance = _("{least} to {most} hexes").format(least=min(gaps), most=max(gaps))
    text = ngettext(
        "The torpedo is {distance} from {ship}, and running toward her.",
        "The torpedoes are {distance} from {ship}, and running toward her.",
        len(gaps),
    )
    return text.format(ship=ship_name(name), distance=distance)


def _toward_several(targets: Sequence[str], fan: bool) -> str:
    """`targets` has a name for each torpedo, which is empty if no ship is in its way."""
    aimed = [*filter(None, targets)]
    text = _("The torpedoes are running toward {ships}.")
    if fan:
        text = _("The torpedoes fan out toward {ships}.")
    if len(aimed) < len(targets):
        text = ngettext(
            "{n} of the {count} is running toward {ships}.",
            "{n} of the {count} are running toward {ships}.",
            len(aimed),
        )
    return text.format(n=len(aimed), count=len(targets), ships=named_targets(aimed))


def _which_way(spots: Sequence[Spot]) -> str:
    points = sorted({_POINT_OF_BEARING[spot.bearing % 12] for spot in spots})
    text = ngettext(
        "The torpedo is running {direction}.", "The torpedoes are running {direction}.", len(spots)
    )
    return text.format(direction=listed([_(_POINTS[point]) for point in points]))


def course_of(
    turn: Turn, salvo: Sequence[torpedoes.TorpedoShown], log: Sequence[Event], whole: bool
) -> str:
    """What lies ahead of a salvo. A playback gives it as of the end of the salvo's turn.

    So the words hold still while the pieces move.
    """
    events = [event for event in log if event.turn == salvo[0].turn]
    view = after(turn.view, turn.whole.events if whole else events)
    prey = prey_of(view, torpedo_side(salvo[0].torpedo), salvo[0].turn)
    ran = {e.torpedo: e.spots[-1] for e in events if isinstance(e, torpedoes.TorpedoRan)}
    ended = {e.torpedo for e in events if isinstance(e, ENDS)}
    spots = [ran.get(each.torpedo, each.spots[-1]) for each in salvo]
    # A torpedo that is sighted before it runs is no guide yet to the turns ahead.
    early = not any(
        isinstance(e, torpedoes.TorpedoEvent) and e.phase == "torpedoes" for e in events
    )
    targets = [
        "" if early or each.torpedo in ended else in_the_way(view, each, spot, prey)
        for each, spot in zip(salvo, spots, strict=True)
    ]
    if all(targets) and len({*targets}) == 1:
        pose = view.ships[targets[0]].pose
        return _toward_one(targets[0], [pose.range_from(spot.at) for spot in spots])
    if not any(targets):
        return _which_way(spots)
    fan = len({spot.bearing for spot in spots}) > 1 and len({each.ship for each in salvo}) == 1
    return _toward_several(targets, fan)
