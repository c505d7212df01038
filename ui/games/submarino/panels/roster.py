"""Ships at a glance, each by her small profile: a side's own force, and the enemy's boats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import ContactView, ShipView, View
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.panels.condition import hull_gauge
from ui.games.submarino.panels.portrait import Badge
from ui.games.submarino.sheets.data_card import title_of
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.names import capitalised, depth_text, initialled, ship_name, term
from ui.games.submarino.words.plots import move_in_brief, move_words
from ui.games.submarino.words.ship_types import type_name
from ui.kit import meters, paperwork, plates, theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.kit.theme import Colour
from ui.words.language import _, ngettext

T = TypeVar("T")
ROW = 36
_HEADING = 26
_PROFILE = 84
_HULL = 44
_SKY = plates.Finish((58, 88, 120), (34, 58, 86), (7, 13, 23), (72, 104, 138))


class Berth(NamedTuple):
    """A ship's row. `order` says what she does this turn, and a `closed` row cannot be chosen."""

    ship: ShipView
    order: str
    done: bool = False
    closed: bool = False
    badges: Sequence[Badge] = ()


def profile_window(gui: Gui, row: Rect, card: Card, nation: str) -> Rect:
    """Draw a ship at the left of a row, and return the first of the two lines beside her."""
    window = Rect(row.left + 3, row.top + 3, min(_PROFILE, row.width // 3), row.height - 6)
    gui.plate(window, _SKY, 3)
    gui.picture(f"profiles/{hull_of(card, nation)}", window.inflate(-4, -2))
    return Rect(window.right + 7, row.top + 2, row.right - window.right - 14, 16)


def _write(gui: Gui, text: str, line: Rect, style: theme.Style, ink: Colour) -> None:
    gui.text(paperwork.cut(gui, text, line.width, style), line, style, ink)


def move_in_a_row(plot: str) -> str:
    """A move in words that are short enough for a ship's row."""
    return move_in_brief(plot) if hexes_in(plot) and not plot.isdigit() else move_words(plot)


def has_room(spare: int, ships: int) -> bool:
    """Whether a `spare` height lets a row for each ship take the place of their tabs."""
    return ships > 1 and ships * ROW <= spare


def own_force(
    column: Column,
    view: View,
    berths: Sequence[Berth],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """Add a row for each ship. A click takes her in hand."""
    gui = column.gui
    for ship, order, done, closed, badges in berths:
        name, hull = ship_name(ship.name), hull_gauge(view, ship.card, ship.hits)
        tip = "\n".join([name, order, *(f"{each.text}. {each.tip}" for each in badges)])
        take, in_hand = partial(choose, ship.name), ship.name == chosen
        button = Button(f"ship {ship.name}", name, take, in_hand, not closed, tip=tip)
        face, ink = gui.button_face(column.take(ROW - 2, 2), button)
        line = profile_window(gui, face, ship.card, ship.nation)
        below = line.move(0, 14)
        bar = Rect(line.right - _HULL, line.top + 5, _HULL, 7)
        meters.bar(gui, bar, hull.value, hull.most, hull.colour)
        line.width -= _HULL + 4
        for badge in badges[:1]:
            line.width -= 18
            gui.stud((line.right + 9, line.centery + 1), 7, plates.enamel(badge.colour))
            gui.icon(badge.icon, Rect(line.right + 4, line.centery - 4, 10, 10), theme.NAVY)
        _write(gui, name, line, theme.BUTTON, theme.MUTED if closed else ink)
        ink = ink if in_hand else theme.MUTED
        if done:
            gui.icon(
                "tick", Rect(below.left, below.top + 3, 11, 11), ink if in_hand else theme.GOOD
            )
            below.update(below.left + 14, below.top, below.width - 14, below.height)
        _write(gui, order, below, theme.CAPTION, ink)
    column.gap(4)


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


def known_boats(
    column: Column,
    view: View,
    spare: int,
    choose: Callable[[ContactView], object],
    near: ShipView | None = None,
) -> None:
    """Add the enemy's known boats: the nearest to a ship first, or else the latest seen."""
    contacts = sorted(
        contacts_of(view), key=lambda c: c.pose.range_to(near.pose) if near else -c.turn
    )
    click = _("Click to attack her if she is in reach, or else to look at her.")
    for each in _fitting(column, _("Enemy boats"), contacts, spare):
        safe = _("She can dive safely to {depth}.").format(depth=depth_text(each.card.safe_depth))
        tip = f"{safe}\n{click if near else _('Click to look at her.')}"
        ink = theme.WARNING if each.ship in view.ships else theme.MUTED
        button = _enemy_button(each.ship, each.card, partial(choose, each), tip)
        _enemy_row(column, button, each, near, _sighting(view, each), ink, known_damage(view, each))


def nearest_ships(
    column: Column,
    view: View,
    ships: Sequence[ShipView],
    spare: int,
    boat: ShipView,
    choose: Callable[[ShipView], object],
    *,
    aims: bool,
) -> None:
    """Add the enemy ships that are nearest to a boat. `aims` says that a click aims at one."""
    tip = _("Click to aim at her.") if aims else _("Click to look at her.")
    for ship in _fitting(column, _("Nearest ships"), ships, spare):
        ink = theme.WARNING if ship.card.role == "escort" else theme.MUTED
        button = _enemy_button(ship.name, ship.card, partial(choose, ship), tip)
        _enemy_row(column, button, ship, boat, ship_in_brief(view, ship), ink)


def ship_in_brief(view: View, ship: ShipView) -> str:
    """An enemy ship's state or worth, after her type unless her name gives that."""
    facts, points = [], ship.card.points
    if ship.status != "under way":
        facts.append(term(ship.status))
    elif scored(view):
        worth = ngettext("worth {count} point", "worth {count} points", points)
        facts.append(worth.format(count=points))
    if not initialled(ship.name) and ship_name(ship.name) != type_name(ship.card):
        facts.insert(0, type_name(ship.card))
    return capitalised(", ".join(facts) or term(ship.status))


def rows_in(spare: int) -> int:
    """How many rows fit under a heading in a `spare` height."""
    return max(0, spare - _HEADING) // ROW


def _fitting(column: Column, title: str, rows: Sequence[T], spare: int) -> Sequence[T]:
    """The first rows that fit in a `spare` height. If any does, add their heading."""
    if shown := rows[: rows_in(spare)]:
        some = _("{count} of {all}").format(count=len(shown), all=len(rows))
        column.heading(title, some * (len(shown) < len(rows)))
    return shown


def _enemy_button(name: str, card: Card, action: Action, tip: str) -> Button:
    label = ship_name(name)
    return Button(f"enemy {name}", label, action, tip=f"{label}\n{title_of(card)}\n{tip}")


def _enemy_row(
    column: Column,
    button: Button,
    enemy: ShipView | ContactView,
    near: ShipView | None,
    state: str,
    ink: Colour,
    damage: str = "",
) -> None:
    gui, row = column.gui, column.take(ROW - 2, 2)
    gui.plate(row, plates.STEEL if gui.hovering(button.key) else plates.CARD)
    gui.control(button.key, row, button.action, tip=button.tip)
    line = profile_window(gui, row, enemy.card, enemy.nation)
    _write(gui, state, line.move(0, 14), theme.CAPTION, ink)
    if near:
        hexes = enemy.pose.range_to(near.pose)
        away = ngettext("{hexes} hex", "{hexes} hexes", hexes).format(hexes=hexes)
        gui.text(away, line, theme.CAPTION, theme.MUTED, "right")
        line.width -= gui.measure(away, theme.CAPTION)
    if damage:
        line.width -= 8 * bool(near)
        gui.text(damage, line, theme.CAPTION, theme.GOOD, "right")
        line.width -= gui.measure(damage, theme.CAPTION)
    _write(gui, button.label, line, theme.BUTTON, theme.TEXT)
