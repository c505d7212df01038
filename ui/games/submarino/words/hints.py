"""What a view says of a ship or a hex, in words."""

from collections import Counter
from collections.abc import Iterator

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.charts import TorpedoCard
from engine.games.submarino.model.state import NEVER, Stores, Torpedo
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import HITS_PER_POINT, damage_points
from engine.games.submarino.rules.advanced import hit_points
from engine.games.submarino.rules.detonation import can_strike
from engine.games.submarino.rules.movement import power_left
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.names import (
    card_name,
    depth_text,
    listed,
    ship_name,
    term,
    torpedo_name,
)
from ui.games.submarino.words.ship_types import type_name
from ui.words.language import N_, _, ngettext

_RUNNING = {"silent": N_("running silent"), "snorkel": N_("snorkelling")}


def ship_facts(view: View, ship: ShipView) -> list[str]:
    facts = [] if ship.fate == "under way" else [term(ship.fate)]
    card = ship.card
    if ship.boat:
        facts.append(depth_text(ship.boat.depth) if ship.boat.depth else _("surfaced"))
    elif ship.is_boat:
        facts.append(_("surfaced") if ship.surfaced else _("submerged"))
    if ship.speed is not None and ship.status == "under way":
        facts.append(_("speed {speed}").format(speed=ship.speed))
    damage = f"{damage_points(ship.hits)}/{card.strength}"
    if hit_points.in_play(view):
        whole = card.strength * HITS_PER_POINT
        damage = _("{hits}/{whole} hit points").format(hits=ship.hits, whole=whole)
    if ship.damage_known:
        facts.append(_("damage {damage}").format(damage=damage))
    elif ship.hits:
        facts.append(_("damage at least {damage}").format(damage=damage))
    if ship.boat:
        left = f"{power_left(card, ship.boat.power_spent)}/{card.emergency_power}"
        facts.append(_("battery {left}").format(left=left))
    return facts + ship_traits(ship)


def ship_traits(ship: ShipView) -> list[str]:
    """What the advanced rules add to a ship, and no gauge shows."""
    facts = []
    if ship.boat and ship.boat.running:
        facts.append(_(_RUNNING[ship.boat.running]))
    if ship.crew:
        facts.append(_("crew: {crew}").format(crew=term(ship.crew)))
    if ship.cargo:
        facts.append(_("cargo: {cargo}").format(cargo=term(ship.cargo)))
    if ship.foxer:
        facts.append(_("foxer streamed"))
    return facts


def weather_text(view: View) -> str:
    return _("Weather: {weather}").format(weather=term(view.weather))


def stock_facts(stores: Stores) -> list[str]:
    """A phrase for each kind of ammunition of which an escort has a stock (§61, §51.5)."""
    counts = (
        (_("charges in stock {count}"), stores.charges),
        (_("throws in stock {count}"), stores.rounds),
        (_("Mk X in stock {count}"), stores.heavy or None),
    )
    return [text.format(count=count) for text, count in counts if count is not None]


def _torpedo_facts(view: View, torpedo: Torpedo) -> list[str]:
    guidance = view.guidance.get(torpedo.number)
    facts = torpedo_powers(view.charts.torpedoes[torpedo.type])
    if guidance and guidance.hidden:
        facts.append(_("hidden from the enemy"))
    if guidance and guidance.targets:
        facts.append(
            _("aimed at {ships}").format(ships=listed([*map(ship_name, guidance.targets)]))
        )
    return facts


def _near_misses(view: View, torpedo: Torpedo) -> Iterator[str]:
    """Why a torpedo has not struck each ship that it seems to touch."""
    for ship in view.surface_ships():
        gap = min(map(ship.pose.range_from, torpedo.spot.hexes))
        if gap > 1 or ship.is_boat:
            continue
        if ship.name in torpedo.tried:
            text = _("It has had its one try at {ship}, and runs on (§13.10).")
        elif not can_strike(ship.card, torpedo.shallow):
            text = _("It runs too deep to strike {ship} (§13.11).")
        elif gap:
            text = _("It is in the hex next to {ship}, and strikes only if they share a hex.")
        else:
            continue
        yield text.format(ship=ship_name(ship.name))


def torpedo_powers(card: TorpedoCard) -> list[str]:
    return [_("homes on a moving ship")] * card.homes + [_("runs a pattern")] * card.weaves


def _ship_hint(view: View, ship: ShipView) -> str:
    points = ship.card.points
    worth = ngettext("worth {points} victory point", "worth {points} victory points", points)
    worth = worth.format(points=points)
    facts = [
        *ship_facts(view, ship),
        *stock_facts(ship.stores),
        *[worth] * scored(view),
        *(term(kit) for kit in (ship.equipment.sonar, ship.equipment.radar) if kit),
    ]
    for contact in view.contacts:
        if contact.ship == ship.name:
            facts += [_("held by sonar")] * (contact.sonar_turn != NEVER) + [
                _("held by radar")
            ] * contact.radar
    name, kind = ship_name(ship.name), type_name(ship.card)
    title = (
        _("{ship} ({card} class, {nation})")
        if kind.casefold() in name.casefold()
        else _("{ship}: {type} ({card} class, {nation})")
    ).format(
        ship=name,
        type=kind,
        card=card_name(ship.card.name),
        nation=term(ship.nation),
    )
    return f"{title}\n{' · '.join(facts)}"


def hex_hint(view: View, at: Hex) -> str:
    lines = [
        _ship_hint(view, s)
        for s in view.ships.values()
        if at in s.pose.hexes and s.status != "exited"
    ]
    for contact in view.contacts:
        if at in contact.pose.hexes and not contact.on_board and contact.ship not in view.ships:
            lines.append(
                _("{ship} was last seen here on turn {turn}").format(
                    ship=ship_name(contact.ship), turn=contact.turn
                )
            )
    for torpedo in view.torpedoes:
        if at in torpedo.spot.hexes:
            lines.append(
                _("Torpedo {number}: {type}, speed {speed}, running {setting}").format(
                    number=torpedo_name(torpedo.number),
                    type=card_name(torpedo.type),
                    speed=view.charts.torpedoes[torpedo.type].speed,
                    setting=_("shallow") if torpedo.shallow else _("deep"),
                )
                + "".join(f" · {fact}" for fact in _torpedo_facts(view, torpedo))
            )
            lines += _near_misses(view, torpedo)
    for marker, count in Counter(marker for marker in view.markers if marker.at == at).items():
        depth = ", " + depth_text(marker.depth) if marker.depth else ""
        weapon = "Mk X" if marker.heavy else term(marker.weapon)
        lines.append(f"{marker.ship}: {weapon} ×{count}{depth}")
    if at in view.star_shells:
        lines.append(_("A star shell"))
    return "\n".join(lines)
