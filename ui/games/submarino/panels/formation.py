"""The convoy at a glance: its ships in their columns, and under them those that it has lost."""

import re
from itertools import groupby, zip_longest

from pygame import Rect

from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.panels.condition import hull_gauge
from ui.games.submarino.panels.roster import draw_profile
from ui.games.submarino.words.hints import ship_facts
from ui.games.submarino.words.names import capitalised, ship_name
from ui.kit import meters, paperwork, plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.words.language import _

_MOST_ABREAST = 6
_LOWEST, _HIGHEST = 30, 46  # The height of a rank.
_HEADING, _CAPTION = 26, 18
_NAME = theme.Style("bold", 10)
_SEA = plates.Finish((44, 74, 106), (28, 52, 80), (7, 13, 23), (66, 98, 132))
Rank = list[ShipView | None]


def _sails(ship: ShipView) -> bool:
    return ship.in_convoy and ship.status == "under way"


def _in_ranks(ships: list[ShipView], abreast: int) -> list[Rank]:
    return [[*ships[n : n + abreast]] for n in range(0, len(ships), abreast)]


def _ranks(ships: list[ShipView]) -> list[Rank]:
    """Ships as they lie on the chart, or in plain ranks if that would be too wide."""
    ships = sorted(ships, key=lambda ship: ship.pose.bow)
    files = [[*file] for _c, file in groupby(ships, key=lambda ship: ship.pose.bow.c)]
    if len(files) > _MOST_ABREAST:
        return _in_ranks(ships, _MOST_ABREAST)
    return [[*rank] for rank in zip_longest(*files)]


def _initial(name: str) -> str:
    """A numbered name in short: "T 3" for "Tanker 3"."""
    return re.sub(r"^(.).* (\d+)$", r"\1 \2", name)


def _draw_ship(gui: Gui, cell: Rect, view: View, ship: ShipView, label: str) -> None:
    sunk, hull = ship.status == "sunk", hull_gauge(view, ship.card, ship.hits)
    gui.plate(cell, plates.ALARM if sunk else plates.CAUTION if ship.hits else _SEA, 3)
    picture = Rect(cell.left + 2, cell.top + 1, cell.width - 4, cell.height - 18)
    draw_profile(gui, picture, ship.card, ship.nation)
    line = Rect(cell.left, picture.bottom - 1, cell.width, 12)
    gui.text(label, line.move(0, 3 * sunk), _NAME, theme.DANGER if sunk else theme.TEXT, "centre")
    if sunk:
        gui.icon("cross", picture, theme.DANGER)
    else:
        slot = Rect(cell.left + 3, cell.bottom - 7, cell.width - 6, 5)
        meters.bar(gui, slot, hull.value / hull.most, colour=hull.colour)
    facts = capitalised(", ".join(ship_facts(view, ship)))
    gui.explain(cell, f"{ship_name(ship.name)}\n{facts}")


def formation(column: Column, view: View, spare: int) -> None:
    """Add the convoy's ships, if there are several and they all fit in a `spare` height."""
    roles = ("merchant", "capital")
    ships = [s for s in view.ships.values() if s.card.role in roles and s.status != "exited"]
    sailing = [ship for ship in ships if _sails(ship)]
    lost = [ship for ship in ships if not _sails(ship)]
    ranks = _ranks(sailing)
    abreast = max([*map(len, ranks), min(len(lost), _MOST_ABREAST), 2])
    astern = _in_ranks(sorted(lost, key=lambda ship: not ship.in_play), abreast)
    spare -= _HEADING + _CAPTION * bool(astern)
    if len(ships) < 2 or (height := min(_HIGHEST, spare // len(ranks + astern))) < _LOWEST:
        return
    gui, width = column.gui, (column.width + 2) / abreast
    widest = max((ship_name(ship.name) for ship in ships), key=len)
    whole = gui.measure(widest, _NAME) <= width - 6

    def draw(rank: Rank) -> None:
        row = column.take(height - 2, 2)
        for number, ship in enumerate(rank):
            if ship:
                cell = Rect(row.left + round(number * width), row.top, round(width) - 2, row.height)
                name = ship_name(ship.name) if whole else _initial(ship_name(ship.name))
                _draw_ship(gui, cell, view, ship, paperwork.cut(gui, name, cell.width, _NAME))

    column.heading(_("Formation"))
    for rank in ranks:
        draw(rank)
    if astern:
        gui.text(_("Out of the convoy"), column.take(_CAPTION, 0), theme.CAPTION, theme.MUTED)
    for rank in astern:
        draw(rank)
