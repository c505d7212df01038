"""Where a salvo is going. Each torpedo is followed on its own line."""

from collections.abc import Mapping, Sequence

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.events import Event, moves, torpedoes
from engine.games.submarino.model.vocabulary import Side, torpedo_side
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.ranges import forces, hexes, places
from ui.words.language import _, ngettext

_AHEAD, _ABEAM = 12, 2  # In hexes. A ship within these of a torpedo's line is in its way.
_MOST_NAMED = 3


def in_the_way(spot: Spot, poses: Mapping[str, Pose]) -> str:
    """The ship ahead of a torpedo that lies closest to its line, if any does."""
    line, found = spot.line(_AHEAD), []
    for name, pose in poses.items():
        if 0 < (gap := pose.range_from(spot.at)) <= _AHEAD:
            abeam = pose.range_from(line[gap].at)
            found += [(abeam, gap, name)] * (abeam <= min(_ABEAM, gap - 1))
    return min(found)[2] if found else ""


def prey_of(turn: Turn, side: Side, poses: Mapping[str, Pose]) -> dict[str, Pose]:
    """Where the ships are that a side's torpedoes could hit."""
    ships = (s for force in forces(turn) for s in force if s.side != side and not s.is_boat)
    return {ship.name: poses[ship.name] for ship in ships}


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


def _toward_several(targets: Sequence[str]) -> str:
    """`targets` has a name for each torpedo, which is empty if no ship is in its way."""
    aimed = [*filter(None, targets)]
    text = _("The torpedoes fan out toward {ships}.")
    if len(aimed) < len(targets):
        text = ngettext(
            "{n} of the {count} is running toward {ships}.",
            "{n} of the {count} are running toward {ships}.",
            len(aimed),
        )
    return text.format(n=len(aimed), count=len(targets), ships=named_targets(aimed))


def course_of(
    turn: Turn, salvo: Sequence[torpedoes.TorpedoShown], log: Sequence[Event], whole: bool
) -> str:
    """What lies ahead of a salvo. A playback gives it as of the end of the salvo's turn.

    So the words hold still while the pieces move.
    """
    events = [event for event in log if event.turn == salvo[0].turn]
    poses = places(turn)
    if not whole:
        poses |= {e.ship: e.path[-1] for e in events if isinstance(e, moves.Moved)}
    if not (poses := prey_of(turn, torpedo_side(salvo[0].torpedo), poses)):
        return ""
    ran = {e.torpedo: e.spots[-1] for e in events if isinstance(e, torpedoes.TorpedoRan)}
    spots = [ran.get(each.torpedo, each.spots[-1]) for each in salvo]
    targets = [in_the_way(spot, poses) for spot in spots]
    if all(targets) and len({*targets}) == 1:
        return _toward_one(targets[0], [poses[targets[0]].range_from(s.at) for s in spots])
    if any(targets):
        return _toward_several(targets)
    gap, name = min((pose.range_from(s.at), name) for name, pose in poses.items() for s in spots)
    text = ngettext(
        "The nearest ship, {ship}, is {distance} from the torpedo.",
        "The nearest ship, {ship}, is {distance} from the closest torpedo.",
        len(salvo),
    )
    return text.format(ship=ship_name(name), distance=hexes(gap))
