"""A plotted launch, drawn from where the boat is now."""

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.aids import aiming
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.orders import Launch
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import boats, launches
from engine.games.submarino.rules.advanced import aimed_fire, arming, patterns
from ui.games.submarino.board import counters
from ui.games.submarino.board.art import look_of
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import PLANNED, draw_future_track, place_of
from ui.games.submarino.words.names import ship_name
from ui.kit import theme
from ui.words.language import _


def types_of(view: View, ship: ShipView, salvo: tuple[Launch, ...]) -> list[str]:
    """The type of torpedo in each launch, or a likely type if her tubes cannot fire them all."""
    tubes = boats.own_boat(view, ship.name)[1].tubes
    try:
        return [tubes[n].torpedo for n in launches.assign_tubes(ship.name, tubes, salvo)]
    except IllegalOrder:
        loaded = (tube.torpedo for tube in tubes if tube.torpedo)
        return [next(loaded, next(iter(view.charts.torpedoes)))] * len(salvo)


def _is_rolled(view: View, ship: ShipView, launch: Launch) -> bool:
    return aimed_fire.in_play(view) and not (aiming.may_aim(view, ship) and launch.run)


def _track(view: View, ship: ShipView, launch: Launch, kind: str) -> list[Spot]:
    run = view.charts.torpedoes[kind].speed if _is_rolled(view, ship, launch) else launch.run
    return launches.launch_track(view.charts, ship.pose, replace(launch, run=run))


def keep_launches_clear(
    painter: Painter, view: View, ship: ShipView, salvo: tuple[Launch, ...]
) -> None:
    """Keep the ships' tags off a salvo's torpedoes. Call it before the counters are drawn."""
    for launch, kind in zip(salvo, types_of(view, ship, salvo), strict=True):
        painter.keep_clear([place_of(_track(view, ship, launch, kind)[-1])])


def draw_launch(
    painter: Painter,
    view: View,
    ship: ShipView,
    launch: Launch,
    kind: str,
    *,
    future: bool = False,
    labelled: bool = False,
    illegal: bool = False,
) -> None:
    """Draw a launch's track. An unaimed one goes as far as the dice could take it (§35.3.5)."""
    card, rolled = view.charts.torpedoes[kind], _is_rolled(view, ship, launch)
    track = _track(view, ship, launch, kind)
    end = track[-1]
    if illegal:
        painter.course([*map(place_of, track)], illegal=True)
        return
    painter.path([*map(place_of, track)], PLANNED, 3, dashed=True)
    if arming.in_play(view):
        _draw_arming(painter, track, arming.ARMING_RUN, labelled)
    counter = counters.torpedo_counter(
        painter.at_least(6), end.bearing, launch.shallow, card.homes, planned=True
    )
    painter.stamp(counter, place_of(end))
    if future:
        legs = patterns.legs_of(launch) if card.weaves else None
        legs = legs and replace(legs, hexes=legs.hexes - (card.speed if rolled else launch.run))
        draw_future_track(
            painter,
            end,
            legs,
            card.speed,
            None if rolled else view.turn + 1,
            labelled,
            colour=PLANNED,
            age="fresh",
        )
    if labelled and rolled:
        painter.tag(place_of(end), _("dice set how far it runs"), PLANNED, below=1)


def draw_meeting(painter: Painter, target: ShipView, at: Pose, *, labelled: bool = False) -> None:
    """Draw a ship's ghost where a torpedo may meet her."""
    painter.path([target.pose.bow, at.stern], theme.GOOD, 1, dashed=True)
    painter.counter(look_of(target.name, target.nation, target.card), at, ghost=True)
    if labelled:
        text = _("may hit {ship} here").format(ship=ship_name(target.name))
        painter.keep_clear(at.hexes)
        painter.tag(at.bow, text, theme.GOOD, below=-1)


def _draw_arming(painter: Painter, track: list[Spot], hexes: int, labelled: bool) -> None:
    """Mark the first part of a torpedo's run, in which it is not yet armed (§39.2)."""
    tube = track[0]
    dud = [tube, *(s for s in track[1].line(2 * hexes) if tube.at.distance(s.at) <= hexes)]
    painter.path([*map(place_of, dud)], theme.DANGER, 3)
    if labelled:
        text = _("can explode only past here")
        painter.tag(place_of(dud[-1]), text, theme.NAVY, theme.DANGER, below=-1, pointer=True)
