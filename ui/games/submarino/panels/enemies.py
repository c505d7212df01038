"""The enemy under a panel's controls: a card for each ship if there is room, or else a row."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.model.views import ContactView, ShipView, View
from engine.games.submarino.model.vocabulary import damage_points
from ui.games.submarino.panels.condition import (
    damage_gauge,
    depth_gauge,
    hull_gauge,
    top_speed_gauge,
)
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.portrait import Badge, Sitter, portrait, sitter
from ui.games.submarino.panels.room import room_below
from ui.games.submarino.panels.roster import HEADING, ROW, TALL_ROW, profile_window, write_cut
from ui.games.submarino.sheets.data_card import title_of
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.names import capitalised, depth_text, initialled, ship_name, term
from ui.games.submarino.words.ship_types import type_name
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.meters import Meter
from ui.kit.theme import Colour
from ui.words.language import _, ngettext

_LEAST_CARD, _MOST_CARD = 106, 200


class _Enemy(NamedTuple):
    """What is said of one ship. A row gives her `damage`, and a card her `gauges`."""

    name: str
    seen: ShipView | ContactView
    state: str
    ink: Colour
    action: Action
    tip: str
    gauges: Callable[[], Sequence[Meter]]
    damage: str = ""


def contacts_of(view: View) -> list[ContactView]:
    """The enemy boats that have been seen, and are not known to be gone."""
    return [
        contact
        for contact in view.enemy_contacts()
        if contact.ship not in view.ships or view.ships[contact.ship].in_play
    ]


def _sighting(view: View, contact: ContactView) -> str:
    if boat := view.ships.get(contact.ship):
        return _("In sight, surfaced") if boat.surfaced else _("In contact, submerged")
    return _("Last seen on turn {turn}").format(turn=contact.turn)


def known_damage(view: View, contact: ContactView) -> str:
    """The damage that a boat in view is known to have, with a plus if she may have more."""
    if not (boat := view.ships.get(contact.ship)):
        return ""
    hull = hull_gauge(view, boat.card, boat.hits)
    if not (taken := hull.most - hull.value):
        return ""
    amount = f"{taken}" if boat.damage_known else f"{taken}+"
    return capitalised(_("damage {damage}").format(damage=amount))


def boat_gauges(table: Tabletop, contact: ContactView) -> list[Meter]:
    """What is known of an enemy boat's damage and depth."""
    boat = table.view.ships.get(contact.ship)
    depths = (0,) if boat and boat.surfaced else table.sounding([contact.ship]).now
    return [damage_gauge(table.view, contact.card, boat), depth_gauge(contact.card, depths)]


def known_boats(
    column: Column,
    table: Tabletop,
    spare: int,
    choose: Callable[[ContactView], object],
    near: ShipView | None = None,
    kept: int = 0,
) -> None:
    """Add the enemy's known boats: the nearest to a ship first, or else the latest seen.

    They grow only into what is left when a height is `kept` for something below them.
    """
    view, enemies = table.view, []
    if not (view.enemy_contacts() or view.afloat("submarine")):
        _no_contact(column, view, spare - kept)
        return
    click = _("Click to attack her if she is in reach, or else to look at her.")
    for each in sorted(
        contacts_of(view), key=lambda c: c.pose.range_to(near.pose) if near else -c.turn
    ):
        safe = _("She can dive safely to {depth}.").format(depth=depth_text(each.card.safe_depth))
        tip = f"{safe}\n{click if near else _('Click to look at her.')}"
        ink = theme.WARNING if each.ship in view.ships else theme.MUTED
        state, gauges = _sighting(view, each), partial(boat_gauges, table, each)
        enemy = _Enemy(each.ship, each, state, ink, partial(choose, each), tip, gauges)
        enemies.append(enemy._replace(damage=known_damage(view, each)))
    _list(column, view, _("Enemy boats"), enemies, near, spare, kept)


def _no_contact(column: Column, view: View, spare: int) -> None:
    if spare - HEADING >= _LEAST_CARD:
        column.heading(_("Enemy boats"))
        shown = Sitter(_("No contact"), _("No boat has been found"), None, "", True, "sonar")
        height = min(_MOST_CARD - ROW, spare - HEADING - 2)
        portrait(column, view, shown._replace(enemy=True, faint=True), height=height)


def nearest_ships(
    column: Column,
    view: View,
    ships: Sequence[ShipView],
    spare: int,
    boat: ShipView | None,
    choose: Callable[[ShipView], object],
    *,
    aims: bool,
) -> None:
    """Add the enemy's ships, with their ranges from any `boat`. If `aims`, a click aims at one."""

    def gauges(ship: ShipView) -> list[Meter]:
        return [damage_gauge(view, ship.card, ship), top_speed_gauge(ship.card)]

    tip, enemies = _("Click to aim at her.") if aims else _("Click to look at her."), []
    for ship in ships:
        ink = theme.WARNING if ship.card.role == "escort" else theme.MUTED
        state, action = ship_in_brief(view, ship), partial(choose, ship)
        enemies.append(_Enemy(ship.name, ship, state, ink, action, tip, partial(gauges, ship)))
    _list(column, view, _("Nearest ships") if boat else _("Enemy ships"), enemies, boat, spare)


def ship_in_brief(view: View, ship: ShipView) -> str:
    """An enemy ship's state, worth or strength, after her type unless her name gives that."""
    facts, points = [], ship.card.points
    if ship.status != "under way":
        facts.append(term(ship.status))
    elif scored(view):
        worth = ngettext("worth {count} point", "worth {count} points", points)
        facts.append(worth.format(count=points))
    if not initialled(ship.name) and ship_name(ship.name) != type_name(ship.card):
        facts.insert(0, type_name(ship.card))
    left = max(1, ship.card.strength - damage_points(ship.hits))
    sinks = _("{count} more damage sinks her") if ship.hits else _("{count} damage sinks her")
    return capitalised(", ".join(facts)) or sinks.format(count=left)


def _list(
    column: Column,
    view: View,
    title: str,
    enemies: Sequence[_Enemy],
    near: ShipView | None,
    spare: int,
    kept: int = 0,
) -> None:
    """Add as many as fit. Their height allows for a note below, so that none moves if one comes."""
    if not enemies:
        return
    room = (spare if len(enemies) == 1 else room_below(column)) - kept - HEADING
    share = room // len(enemies)
    height = min(share, _MOST_CARD) if share >= _LEAST_CARD else max(ROW, min(share, TALL_ROW))
    if not (shown := enemies[: max(0, spare - HEADING) // height]):
        return
    some = _("{count} of {all}").format(count=len(shown), all=len(enemies))
    column.heading(title, some * (len(shown) < len(enemies)))
    for enemy in shown:
        hexes = enemy.seen.pose.range_to(near.pose) if near else 0
        away = ngettext("{hexes} hex", "{hexes} hexes", hexes).format(hexes=hexes) if near else ""
        if height >= _LEAST_CARD:
            place = _card(column, view, enemy, away, height - 2)
        else:
            place = _row(column, enemy, away, height - 2)
        tip = f"{ship_name(enemy.name)}\n{title_of(enemy.seen.card)}\n{enemy.tip}"
        column.gui.control(f"enemy {enemy.name}", place, enemy.action, tip=tip)


def _card(column: Column, view: View, enemy: _Enemy, away: str, height: int) -> Rect:
    """Add her card, and return the part of it that can be clicked. The gauges keep their tips."""
    gui, ship = column.gui, view.ships.get(enemy.name)
    submerged = not ship or (ship.is_boat and not ship.surfaced)
    shown = sitter(enemy.name, enemy.seen.card, enemy.seen.nation, submerged)
    shown = shown._replace(subtitle=enemy.state, enemy=True, faint=not ship)
    badge = Badge("dividers", away, theme.PAPER, "") if away else None
    place = portrait(column, view, shown, enemy.gauges(), badge=badge, height=height)
    if gui.hovering(f"enemy {enemy.name}"):
        gui.box(place, theme.SELECTED, theme.RADIUS, 1)
    return Rect(place.topleft, (place.width, place.height - ROW))


def _row(column: Column, enemy: _Enemy, away: str, height: int) -> Rect:
    gui, row = column.gui, column.take(height, 2)
    gui.plate(row, plates.STEEL if gui.hovering(f"enemy {enemy.name}") else plates.CARD)
    line = profile_window(gui, row, enemy.name, enemy.seen.card, enemy.seen.nation)
    write_cut(gui, enemy.state, line.move(0, 14), theme.CAPTION, enemy.ink)
    for text, ink in (away, theme.MUTED), (enemy.damage, theme.GOOD):
        if text:
            gui.text(text, line, theme.CAPTION, ink, "right")
            line.width -= gui.measure(text, theme.CAPTION) + 4
    write_cut(gui, ship_name(enemy.name), line, theme.BUTTON, theme.TEXT)
    return row
