"""The advanced sections of the log sheets (§29.3, §29.4), as far as the rules in play use them."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import FiredHeavy
from engine.games.submarino.model.events.battle import StockRolled
from engine.games.submarino.model.events.damage import Repaired
from engine.games.submarino.model.events.moves import RanSilent, RanSnorkel, Recharged, Recharging
from engine.games.submarino.model.events.torpedoes import (
    AimedAt,
    FiredUnaimed,
    FoxerIn,
    FoxerOut,
    Reloaded,
    Reloading,
)
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.model.vocabulary import ENDS, HITS_PER_POINT, PERISCOPE_DEPTH
from engine.games.submarino.rules.advanced import (
    aimed_fire,
    detonation,
    hidden_torpedoes,
    loads,
    recharging,
    repair,
    silent_running,
    snorkel,
)
from engine.games.submarino.rules.advanced.aimed_fire import visibility
from engine.games.submarino.rules.damage import stopping_damage
from ui.games.submarino.sheets.blocks import Block, Boxes, Cell, Facts, Grid, ticks
from ui.games.submarino.sheets.cards import card_cell, card_facts, sourced
from ui.games.submarino.words.names import CARD_LABELS, card_name, ship_name, term, tube_name
from ui.words.language import N_, _

_OPERATIONS: dict[type[Event], str] = {
    RanSilent: N_("silent"),
    RanSnorkel: N_("snorkel"),
    Recharging: N_("charge batteries"),
    Recharged: N_("charge batteries"),
    Reloading: N_("reload"),
    Reloaded: N_("reload"),
    Repaired: N_("repair"),
    FiredUnaimed: N_("unaimed fire"),
}
FOXER_MARKS: dict[type[Event], str] = {FoxerOut: " X", FoxerIn: " O"}  # §51.2.5
_MOST_BOXES = 200


def weather_facts(view: View) -> list[tuple[str, Cell]]:
    return [(_("Weather"), Cell(term(view.weather), rolled=True))] if view.weather else []


def boat_facts(view: View, ship: ShipView, boat: BoatView) -> list[tuple[str, Cell]]:
    """A boat's special speeds, crew, visibility and weather (§29.3, spaces 1 to 4)."""
    used = {"silent_speed": silent_running.in_play(view), "snorkel_speed": snorkel.in_play(view)}
    facts = card_facts(ship.card, *(key for key, on in used.items() if on))
    if ship.crew:
        facts.append((_("Crew"), Cell(term(ship.crew), rolled=True)))
    if aimed_fire.in_play(view):
        source = view.charts.tables["visibility"].source_of("periscope", view.terms.light)
        at_depths = (replace(ship, boat=replace(boat, depth=ft)) for ft in (0, PERISCOPE_DEPTH))
        ranges = "/".join(str(visibility(view, each)) for each in at_depths)
        cell = sourced(ranges, source)._replace(rolled=bool(view.weather))
        facts.append((_("Visibility: 0, 25 ft"), cell))
    return facts + weather_facts(view)


def boat_hit_points(ship: ShipView) -> Block:
    """A boat's damage track, with ten boxes to each point of damage (§38.2)."""
    card = ship.card
    label = _("Hit points (forced up at the bar)")
    if (boxes := card.strength * HITS_PER_POINT) > _MOST_BOXES:
        return Facts([(_("Hit points"), _of_strength(ship.hits, card))])
    bar, tip = card.forced_up * HITS_PER_POINT, card_cell(card, "forced_up").tip
    return Boxes(label, ticks(boxes, ship.hits), bar, HITS_PER_POINT, tip=tip)


def _of_strength(hits: int, card: Card) -> Cell:
    tip = card_cell(card, "strength").tip
    return Cell(f"{hits}/{card.strength * HITS_PER_POINT}", tip, tally=True)


def ship_hit_points(ship: ShipView) -> Cell:
    stops = stopping_damage(ship.card) * HITS_PER_POINT
    tip = _("She is stopped at {hits} hit points.").format(hits=stops)
    cell = _of_strength(ship.hits, ship.card)
    return cell._replace(tip=f"{cell.tip}\n{tip}")


def torpedo_blocks(view: View, boat: BoatView, kinds: Sequence[str], rolled: bool) -> list[Block]:
    """The figures of each type of torpedo aboard, and where each is loaded (§41.1).

    `rolled` says that the dice chose how many she has (§62).
    """
    if not loads.in_play(view) and not detonation.in_play(view):
        return []
    used = {
        "speed": True,
        "column": True,
        "dud": detonation.in_play(view),
        "drive": hidden_torpedoes.in_play(view),
    }
    keys = [key for key, on in used.items() if on]
    rows: list[list[Cell | Boxes]] = [
        [
            Cell(card_name(kind)),
            *(card_cell(view.charts.torpedoes[kind], key) for key in keys),
            *(Cell(str(Counter(boat.reloads[end])[kind] or ""), rolled=rolled) for end in ENDS),
        ]
        for kind in kinds
    ]
    header = [_("Type"), *(_(CARD_LABELS[key]) for key in (*keys, "bow_reloads", "stern_reloads"))]
    tubes = [
        (
            tube_name(tube, number),
            Cell(f"{card_name(tube.torpedo)} ({tube.wait})", _("Turns of loading left"))
            if tube.wait
            else Cell(card_name(tube.torpedo) or "–", rolled=rolled),
        )
        for number, tube in enumerate(boat.tubes)
    ]
    return [Grid(_("Torpedoes aboard"), header, rows), *([Facts(tubes)] if tubes else [])]


def has_operations(view: View) -> bool:
    rules = (silent_running, snorkel, recharging, aimed_fire, loads, repair)
    return any(rule.in_play(view) for rule in rules)


def operations(turn: Sequence[Event]) -> str:
    """What one boat did in one turn, in a few words (§29.3, space 8)."""
    done = [*dict.fromkeys(_(_OPERATIONS[type(e)]) for e in turn if type(e) in _OPERATIONS)]
    if targets := [ship_name(e.target) for e in turn if isinstance(e, AimedAt)]:
        done.append(_("aim: {ships}").format(ships=", ".join(targets)))
    return ", ".join(done)


def escort_blocks(view: View, warships: Sequence[ShipView], log: Sequence[Event]) -> list[Block]:
    """The grid of the warships' crews and stores, without any empty column (§29.4)."""
    rolled = {event.ship: event for event in log if isinstance(event, StockRolled)}
    had_heavy = {event.ship for event in log if isinstance(event, FiredHeavy)}

    def diced(text: str) -> Cell:
        return Cell(text, rolled=bool(text))

    def left(count: int | None) -> Cell:
        if count is None:
            return Cell("")
        return sourced(str(count), view.charts.tables["stock"].source)._replace(rolled=True)

    def spent(ship: ShipView) -> Cell:
        if ship.stores.charges is None or ship.name not in rolled:
            return Cell("")
        return diced(str(rolled[ship.name].count - ship.stores.charges))

    def foxer(ship: ShipView) -> Cell:
        return Cell("" if ship.foxer is None else _("streamed") if ship.foxer else _("aboard"))

    def heavy(ship: ShipView) -> Cell:
        return Cell(_("aboard") if ship.stores.heavy else _("dropped") * (ship.name in had_heavy))

    columns: dict[str, Callable[[ShipView], Cell]] = {
        _("Crew"): lambda ship: diced(term(ship.crew)),
        _("Foxer"): foxer,
        _("Charges available"): lambda ship: left(ship.stores.charges),
        _("Charges spent"): spent,
        _("Rounds to throw"): lambda ship: left(ship.stores.rounds),
        _("One-ton charge"): heavy,
    }
    used = {title: read for title, read in columns.items() if any(read(s).text for s in warships)}
    rows: list[list[Cell | Boxes]] = [
        [Cell(ship_name(ship.name)), *(read(ship) for read in used.values())] for ship in warships
    ]
    return [Grid(_("Crews and stores"), [_("Name"), *used], rows)] if used else []
