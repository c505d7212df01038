"""The tracks ahead of the torpedoes that are running, as far as they bear on the order in hand."""

from collections.abc import Sequence
from functools import partial

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.state import Torpedo
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules.detonation import can_strike
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import HOSTILE, TRACK, Age, draw_future_track, place_of
from ui.games.submarino.board.threats import runs_toward
from ui.words.language import _

_MOST_WHOLE = 2
_HARMLESS = (176, 196, 212)


def _escort(in_hand: ShipView | None) -> ShipView | None:
    return in_hand if in_hand and in_hand.card.role == "escort" else None


def _ink(view: View, in_hand: ShipView | None, torpedo: Torpedo) -> tuple[int, int, int]:
    """A track is grey while an escort is in hand that the torpedo would pass under."""
    if (escort := _escort(in_hand)) and not can_strike(escort.card, torpedo.shallow):
        return _HARMLESS
    return HOSTILE if view.viewer == "escort" else TRACK


def key(view: View, in_hand: ShipView | None) -> list[Entry]:
    inks = {torpedo.number: _ink(view, in_hand, torpedo) for torpedo in view.torpedoes}
    return [
        Entry(
            ink,
            _("Runs under escorts") if ink == _HARMLESS else _("Torpedo's track"),
            sign="track",
            where=Cells(each.spot.at for each in view.torpedoes if inks[each.number] == ink),
        )
        for ink in sorted({*inks.values()})
    ]


def draw(
    painter: Painter, view: View, in_hand: ShipView | None, pointed: Hex | None, faint: bool = False
) -> None:
    """Draw each next run. A whole course shows if pointed at, or if it is one of very few."""
    whole = len(view.torpedoes) <= _MOST_WHOLE and not (faint or _escort(in_hand))
    tracks = partial(_draw, view=view, in_hand=in_hand)
    every = partial(tracks, shown=view.torpedoes, whole=whole, aged=True, faint=faint)
    painter.keeping("tracks", every)
    if not whole and (shown := [t for t in view.torpedoes if pointed in t.spot.hexes]):
        tracks(painter, shown=shown, whole=True)


def _draw(
    painter: Painter,
    view: View,
    in_hand: ShipView | None,
    shown: Sequence[Torpedo],
    whole: bool,
    aged: bool = False,
    faint: bool = False,
) -> None:
    turn = view.turn + (view.phase in ("submarines", "asw"))
    ships: list[Spot] = [ship.pose.bow for ship in view.surface_ships()]
    for torpedo in shown:
        speed, ink = view.charts.torpedoes[torpedo.type].speed, _ink(view, in_hand, torpedo)
        guidance = view.guidance.get(torpedo.number)
        legs = guidance.legs if guidance else None
        age = _age(view, torpedo, ships) if aged and not legs else "running"
        age = "spent" if faint and not legs else age
        draw_future_track(
            painter, torpedo.spot, legs, speed, turn, whole, colour=ink, whole=whole, age=age
        )


def _age(view: View, torpedo: Torpedo, ships: Sequence[Spot]) -> Age:
    """A torpedo of an earlier salvo is spent once it has left all the ships behind."""
    if view.turn - torpedo.launch_turn <= 1:
        return "fresh"
    homes, spot = view.charts.torpedoes[torpedo.type].homes, torpedo.spot
    return "running" if homes or runs_toward(place_of(spot), spot.bearing, ships) else "spent"
