"""The tracks ahead of the torpedoes that are running, as far as they bear on the order in hand."""

from functools import partial

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules.detonation import can_strike
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import HOSTILE, TRACK, draw_future_track
from ui.words.language import _

_MOST_WHOLE = 2


def _escort(in_hand: ShipView | None) -> ShipView | None:
    return in_hand if in_hand and in_hand.card.role == "escort" else None


def _shown(view: View, in_hand: ShipView | None) -> list[int]:
    """The torpedoes whose tracks are drawn unasked. An escort minds only those that can hit her."""
    escort = _escort(in_hand)
    return [t.number for t in view.torpedoes if not escort or can_strike(escort.card, t.shallow)]


def _ink(view: View) -> tuple[int, int, int]:
    return HOSTILE if view.viewer == "escort" else TRACK


def key(view: View, in_hand: ShipView | None) -> list[Entry]:
    shown = _shown(view, in_hand)
    where = Cells(each.spot.at for each in view.torpedoes if each.number in shown)
    return [Entry(_ink(view), _("Torpedo's track"), sign="track", where=where)]


def draw(painter: Painter, view: View, in_hand: ShipView | None, pointed: Hex | None) -> None:
    """Draw each next run. A whole course shows if pointed at, or if it is one of very few."""
    asked = [t.number for t in view.torpedoes if pointed in t.spot.hexes]
    shown = _shown(view, in_hand)
    whole = len(shown) <= _MOST_WHOLE and not _escort(in_hand)
    painter.keeping("tracks", partial(_draw, view=view, shown=shown, whole=whole))
    if asked and not whole:
        _draw(painter, view, asked, whole=True)


def _draw(painter: Painter, view: View, shown: list[int], *, whole: bool) -> None:
    turn = view.turn + (view.phase in ("submarines", "asw"))
    for torpedo in (each for each in view.torpedoes if each.number in shown):
        speed = view.charts.torpedoes[torpedo.type].speed
        guidance = view.guidance.get(torpedo.number)
        legs = guidance.legs if guidance else None
        draw_future_track(
            painter, torpedo.spot, legs, speed, turn, whole, colour=_ink(view), whole=whole
        )
