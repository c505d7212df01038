"""The convoy at a glance: a row for each type of ship, with a lamp for each ship."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.panels.roster import HEADING, ROW, TALL_ROW, profile_window
from ui.games.submarino.words.hints import ship_facts
from ui.games.submarino.words.names import capitalised, ship_name
from ui.games.submarino.words.ship_types import type_name
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.words.language import _, ngettext

_PITCH = 9
_LAMPS = theme.GAUGE_GREEN, theme.GAUGE_AMBER, theme.GAUGE_RED  # By `_harm`.


def _harm(ship: ShipView) -> int:
    """0 for a sound ship, 1 for a damaged one and 2 for one that is sunk."""
    return 2 if ship.status == "sunk" else int(ship.hits > 0 or ship.status == "dead in water")


def losses_text(ships: Sequence[ShipView]) -> str:
    counts = Counter(map(_harm, ships))
    damaged, sunk = counts[1], counts[2]
    losses = (
        (ngettext("{count} damaged", "{count} damaged", damaged), damaged),
        (ngettext("{count} sunk", "{count} sunk", sunk), sunk),
    )
    return ", ".join(text.format(count=n) for text, n in losses if n) or _("No damage")


def _by_type(view: View) -> dict[str, list[ShipView]]:
    ships = [ship for ship in view.ships.values() if ship.card.role in ("merchant", "capital")]
    types: dict[str, list[ShipView]] = {}
    for ship in sorted(ships, key=lambda ship: -ship.card.points) if len(ships) > 1 else ():
        types.setdefault(type_name(ship.card), []).append(ship)
    return types


def muster_height(view: View) -> int:
    """The least height in which the muster is shown."""
    return HEADING + ROW * len(types) if (types := _by_type(view)) else 0


def muster(column: Column, view: View, spare: int) -> None:
    """Add the convoy's ships if there are several, and their rows all fit in a `spare` height."""
    if (types := _by_type(view)) and muster_height(view) <= spare:
        column.heading(_("In the convoy"))
        height = min(TALL_ROW, (spare - HEADING) // len(types))
        for name, alike in types.items():
            _type_row(column, view, name, sorted(alike, key=_harm), height)


def _type_row(column: Column, view: View, name: str, ships: list[ShipView], height: int) -> None:
    gui, title, first = column.gui, f"{name} ×{len(ships)}", ships[0]
    line = profile_window(gui, column.take(height - 2, 2), first.name, first.card, first.nation)
    below, ink = line.move(0, 14), theme.WARNING if _harm(ships[-1]) else theme.MUTED
    for text, place, style, colour in (
        (title, line, theme.BUTTON, theme.TEXT),
        (losses_text(ships), below, theme.CAPTION, ink),
    ):
        gui.text(paperwork.cut(gui, text, place.width, style), place, style, colour)
    pitch = min(_PITCH, (line.width - gui.measure(title, theme.BUTTON)) // len(ships))
    for number, ship in enumerate(ships if pitch > 3 else ()):
        lamp = Rect(line.right + 7 - (len(ships) - number) * pitch, line.top + 3, pitch - 2, 11)
        gui.box(lamp, _LAMPS[_harm(ship)], 2)
        facts = capitalised(", ".join(ship_facts(view, ship)))
        gui.explain(lamp.inflate(2, 4), f"{ship_name(ship.name)}\n{facts}")
