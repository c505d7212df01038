"""The forces that each side has left, as profiles with gauges, on paper."""

from collections.abc import Sequence

from pygame import Rect

from engine.games.ons5.model import CampaignView
from engine.games.submarino.model.scenario import ShipEntry
from ui.games.ons5.words import hunters_line, worth
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.screens.battle_card import silhouette
from ui.games.submarino.words.names import ship_name, term
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.meters import bar
from ui.kit.stationery import fitted
from ui.words.language import _

_CELL = 70
_BOAT = 148


def _tally(column: Column, label: str, count: int) -> None:
    column.pair(label, str(count), theme.PEN, theme.SMALL)


def _pool(column: Column, label: str, boat: ShipEntry, left: int, total: int) -> None:
    gui, length = column.gui, min(_BOAT, column.width // 3)
    row = column.take(44, 4)
    picture = Rect(row.topleft, (length, row.height))
    gui.picture(f"profiles/{hull_of(boat.card, boat.nation)}", picture)
    words = Rect(picture.right + 10, row.top + 6, row.width - length - 10, 16)
    figure = f"{left}/{total}"
    gui.text(figure, words, theme.READING, theme.PEN, "right")
    room = words.width - gui.measure(figure, theme.READING)
    gui.text(paperwork.cut(gui, label, room, theme.SMALL), words, theme.SMALL, theme.PRINT)
    bar(gui, Rect(words.left, words.bottom + 3, words.width, 10), left, total)
    gui.explain(row, f"{label}\n{_('Boats that have not sailed yet. Each sails only once.')}")


def boats(column: Column, view: CampaignView) -> None:
    plan = view.plan
    paperwork.heading(column, _("Submarines"), f"{view.boats_left}/{plan.pool}")
    if view.pool:
        for boat, names in ((each.boat, each.names) for each in plan.flotillas):
            _pool(column, worth(boat), boat, view.pool[boat.card.name], len(names))
    else:
        _pool(column, _("Still to sail"), plan.flotillas[0].boat, view.boats_left, plan.pool)
        column.note(_("Their classes are shown only to the submarine player."), paperwork.FADED)
    _tally(column, _("Submarines sunk so far"), sum(each.boats_sunk for each in view.reports))
    _tally(column, _("Merchants sunk so far"), sum(each.merchants_sunk for each in view.reports))


def _group(column: Column, view: CampaignView, ships: Sequence[ShipEntry], come: bool) -> None:
    """A ship that is lost is struck out, and one that has not come is only a pale shape."""
    gui, across = column.gui, max(1, min(7, column.width // _CELL))
    width = column.width // across
    tall = (width - 4) // 4 + 4
    for first in range(0, len(ships), across):
        row = column.take(tall + 15, 3)
        for n, ship in enumerate(ships[first : first + across]):
            place = Rect(row.left + n * width, row.top, width - 4, tall)
            hull, lost = hull_of(ship.card, ship.nation), ship.name in view.escorts_lost
            if come and not lost:
                gui.picture(f"profiles/{hull}", place)
            elif gui.visible(place):
                shape = silhouette(hull, gui.px(place.width), theme.RULING)
                gui.surface.blit(shape, shape.get_rect(midbottom=gui.pixels(place).midbottom))
            if lost:
                cross = place.inflate(-place.width // 2, -2)
                gui.line(paperwork.RED, cross.topleft, cross.bottomright, stroke=2)
                gui.line(paperwork.RED, cross.bottomleft, cross.topright, stroke=2)
            label, name = Rect(place.bottomleft, (place.width, 15)), ship_name(ship.name)
            ink = paperwork.RED if lost else theme.PRINT if come else paperwork.FADED
            style = fitted(gui, name, label.width, "text", theme.CAPTION.size, 9)
            gui.text(paperwork.cut(gui, name, label.width, style), label, style, ink, "centre")
            tip = f"{name} ({term(ship.nation)})\n{worth(ship)}" + f"\n{_('Lost')}" * lost
            gui.cover(f"escort {ship.name}", place.union(label), tip)


def escorts(column: Column, view: CampaignView) -> None:
    plan = view.plan
    left = sum(ship.name not in view.escorts_lost for ship in plan.escorts)
    paperwork.heading(column, _("Escorts"), f"{left}/{len(plan.escorts)}")
    _group(column, view, plan.escorts, True)
    if plan.hunters:
        paperwork.heading(column, _("Hunter-killer group"))
        _group(column, view, plan.hunters.ships, 0 < view.hunters_due <= view.number)
        if view.hunters_due or not view.verdict:
            column.note(hunters_line(view), paperwork.FADED)
