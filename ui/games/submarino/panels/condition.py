"""A ship's gauges: her hull, her battery, her speed and her ammunition."""

from collections.abc import Sequence

from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.orders import Shot
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_STEP, HITS_PER_POINT, damage_points
from engine.games.submarino.rules import movement
from engine.games.submarino.rules.advanced import hit_points, stores
from ui.games.submarino.sheets.meanings import MEANINGS
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.meanings import sourced
from ui.games.submarino.words.names import CARD_LABELS, card_value, depth_text
from ui.games.submarino.words.plotting import depths_text
from ui.kit import theme
from ui.kit.meters import Meter
from ui.words.language import _, pgettext

_LOW = 0.25  # The share of her battery at which its gauge gives the alarm.


def hull_gauge(view: View, card: Card, hits: int) -> Meter:
    """What she can still take: in hit points in the advanced game, and else in damage points."""
    fine = hit_points.in_play(view)
    unit, taken = (HITS_PER_POINT, hits) if fine else (1, damage_points(hits))
    whole, label = card.strength * unit, pgettext("gauge", "Hull")
    text = (
        _("She has taken {taken} of the {whole} hit points that sink her.")
        if fine
        else _("She has taken {taken} of the {whole} damage points that sink her.")
    )
    left = max(0, whole - taken)
    grave = 2 * left <= whole
    colour = theme.GAUGE_RED if grave else theme.GAUGE_AMBER
    tip = sourced(f"{label}\n{text.format(taken=taken, whole=whole)}", card, "strength")
    return Meter(label, left, whole, tip, colour if taken else theme.GAUGE_GREEN, alarm=grave)


def damage_gauge(view: View, card: Card, ship: ShipView | None) -> Meter:
    """The damage that an enemy is known to have. A boat that is out of contact has no `ship`."""
    hull, label = hull_gauge(view, card, ship.hits if ship else 0), pgettext("gauge", "Damage")
    taken, shown, tip = hull.most - hull.value, "", hull.tip.partition("\n")[2]
    if not (ship and ship.damage_known):
        shown = f"{taken}+/{hull.most}" if taken else pgettext("damage", "unknown")
        tip = _("Only her own side knows all her damage. She sinks at {count}.")
        tip = tip.format(count=hull.most)
    return Meter(label, taken, hull.most, f"{label}\n{tip}", theme.GAUGE_RED, shown)


def depth_gauge(card: Card, depths: Sequence[int]) -> Meter:
    """The `depths` that an enemy boat can have now. The bar is hollow where it is in doubt."""
    label = pgettext("gauge", "Depth")
    safe = _("She can dive safely to {depth}.").format(depth=depth_text(card.safe_depth))
    tip = f"{label}\n{_('How deep she can be now, by what your side has seen.')} {safe}"
    if not depths:
        return Meter(label, 0, card.safe_depth, tip, shown=pgettext("depth", "unknown"))
    least, most = min(depths), max(depths)
    shown = depths_text(range(least, most + 1, DEPTH_STEP))
    return Meter(label, most, max(most, card.safe_depth), tip, shown=shown, spent=most - least)


def battery_gauge(card: Card, spent: int, cost: int = 0) -> Meter:
    """Her emergency power, less the `cost` of the move that is being plotted."""
    left, label = movement.power_left(card, spent), pgettext("gauge", "Battery")
    text = _(
        "Her emergency power. Under water, each hex beyond {speed} in a turn spends one (§8.3.3)."
    )
    tip = f"{label}\n{text.format(speed=card.submerged_speed)}"
    after = max(0, left - cost)
    if low := after < card.emergency_power and after <= _LOW * card.emergency_power:
        label = pgettext("gauge", "Battery low") if after else pgettext("gauge", "Battery flat")
    return Meter(
        label,
        left,
        card.emergency_power,
        sourced(tip, card, "emergency_power"),
        theme.GAUGE_RED if low else theme.GAUGE_AMBER,
        f"{after}/{card.emergency_power}",
        min(cost, left),
        alarm=low,
    )


def speed_gauge(view: View, ship: ShipView, hexes: int) -> Meter:
    """The hexes that she is plotted to move, against her top speed."""
    speeds, label = movement.speeds(view, ship), pgettext("gauge", "Speed")
    top = max(movement.top_speed(ship), speeds[-1])
    text = _("The hexes in her plot, and her top speed. This turn she may move {least} to {most}.")
    lines = [label, text.format(least=speeds[0], most=speeds[-1])]
    if ship.speed is not None:
        lines.append(_("Last turn she moved {hexes}.").format(hexes=ship.speed))
    tip = sourced("\n".join(lines), ship.card, "max_speed")
    colour = theme.GAUGE_BLUE if hexes in speeds else theme.GAUGE_RED
    shown = _("{hexes} (top {top})").format(hexes=hexes, top=top)
    return Meter(label, hexes, top, tip, colour, shown)


def top_speed_gauge(card: Card) -> Meter:
    label = pgettext("gauge", "Top speed")
    tip = label + "\n" + _("The most hexes that she can move in a turn, on the surface.")
    speed = card.max_speed
    return Meter(label, speed, speed, sourced(tip, card, "max_speed"), shown=str(speed))


def card_gauges(view: View, card: Card) -> list[Meter]:
    """The printed values that a commander most wants, each on a scale that suits every ship."""

    def gauge(label: str, value: int, most: int, shown: str, *keys: str) -> Meter:
        lines = (
            f"{_(CARD_LABELS[key])}: {card_value(card, key)}. {_(MEANINGS[key])}" for key in keys
        )
        tip = sourced("\n".join([label, *lines]), card, *keys)
        return Meter(label, value, max(value, most), tip, theme.MUTED, shown)

    guns = gauge(pgettext("gauge", "Guns"), max(card.guns), 8, str(max(card.guns)), "guns")
    if card.role == "submarine":
        top, safe = card.max_speed, card.safe_depth
        return [
            gauge(pgettext("gauge", "Top speed"), top, 7, str(top), "max_speed", "submerged_speed"),
            gauge(pgettext("gauge", "Safe to"), safe, 900, depth_text(safe), "safe_depth"),
            guns,
        ]
    defence = gauge(pgettext("gauge", "Defence"), card.defence, 6, str(card.defence), "defence")
    points = gauge(pgettext("gauge", "Points"), card.points, 60, str(card.points), "points")
    return [guns, defence, points] if scored(view) else [guns, defence]


def ammunition_gauges(ship: ShipView, shots: Sequence[Shot]) -> list[Meter]:
    """An escort's stocks, if she counts them (§61)."""
    before, after = ship.stores, stores.after(ship.stores, ship.charge, shots)
    charges, tip = pgettext("gauge", "Charges"), _("What she has left after this attack (§61).")
    return [
        Meter(label, had, had, f"{label}\n{tip}", theme.SELECTED, str(left), had - left)
        for label, had, left in (
            (charges, before.charges, after.charges),
            (pgettext("gauge", "Throws"), before.rounds, after.rounds),
        )
        if had is not None and left is not None
    ]


def convoy_gauges(view: View) -> list[Meter]:
    """How many of the convoy's ships are afloat, and how many are unharmed."""
    ships = [s for s in view.ships.values() if s.card.role in ("merchant", "capital")]
    afloat = [ship for ship in ships if ship.status != "sunk"]
    unharmed = sum(not ship.hits for ship in afloat)
    gauges = [
        Meter(_("Afloat"), len(afloat), len(ships), _("The ships in your care that are not sunk.")),
        Meter(
            _("Unharmed"),
            unharmed,
            len(ships),
            _("The ships in your care that have no damage."),
            theme.GAUGE_GREEN,
        ),
    ]
    return gauges if ships else []
