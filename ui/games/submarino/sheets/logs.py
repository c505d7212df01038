"""The two log sheets of §4, filled in from one viewer's view and log."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import Fired, FiredHeavy
from engine.games.submarino.model.events.battle import LoadRolled, Placed
from engine.games.submarino.model.events.moves import BoatRolled, DepthChanged, Moved, Plotted
from engine.games.submarino.model.events.torpedoes import TubeFired, TubeWork
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.model.vocabulary import ENDS, damage_points
from engine.games.submarino.rules.advanced import hit_points
from engine.games.submarino.rules.advanced.scale import POWER_PER_HEX
from engine.games.submarino.rules.damage import stopping_damage
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.sheets import advanced
from ui.games.submarino.sheets.blocks import Block, Boxes, Cell, Facts, Grid, Sheet, ticks
from ui.games.submarino.sheets.cards import card_cell, card_facts
from ui.games.submarino.words.names import (
    card_name,
    ship_name,
    term,
    tube_name,
)
from ui.games.submarino.words.plots import plot_text
from ui.words.language import _

_TURNS_AHEAD = 20  # A very long game shows only so many blank turns.


def sheets_of(view: View, log: Sequence[Event], every_turn: bool = False) -> list[Sheet]:
    """A sheet for each boat whose secrets the viewer knows, and the escort's if it may see that."""
    last = view.terms.turns if every_turn else min(view.terms.turns, view.turn + _TURNS_AHEAD)
    turns = range(view.terms.first_turn, last + 1)
    sheets = [
        _boat_sheet(view, ship, ship.boat, log, turns) for ship in view.ships.values() if ship.boat
    ]
    cards = [s.card for s in view.ships.values()] + [a.entry.card for a in view.arrivals.values()]
    if view.viewer != "submarine" and any(card.role != "submarine" for card in cards):
        sheets.append(_escort_sheet(view, log, turns))
    return sheets


def _boat_sheet(
    view: View, ship: ShipView, boat: BoatView, log: Sequence[Event], turns: range
) -> Sheet:
    """A submarine's log sheet, with its spaces in the rulebook's order (§4.4)."""
    card = ship.card
    kinds = dict.fromkeys(
        [t.torpedo for t in boat.tubes if t.torpedo] + [k for r in boat.reloads.values() for k in r]
    )
    torpedoes = [view.charts.torpedoes[kind] for kind in kinds]
    margin = "; ".join(f"{card_name(t.name)}: {t.speed}/{t.column}" for t in torpedoes)
    reloads = [
        crossed
        for end, count in zip(ENDS, (card.bow_reloads, card.stern_reloads), strict=True)
        for crossed in ticks(count, count - len(boat.reloads[end]))
    ]
    rolled = any(isinstance(event, LoadRolled) and event.ship == ship.name for event in log)
    load = advanced.torpedo_blocks(view, boat, [*kinds], rolled)
    blocks: list[Block] = [
        Facts(
            [
                (_("Class"), Cell(card_name(card.name))),
                *card_facts(
                    card,
                    "defence",
                    "max_speed",
                    "submerged_speed",
                    "emergency_speed",
                    "dive_rate",
                    "rise_rate",
                    "safe_depth",
                    "guns",
                    "points",
                ),
                *([] if load else [(_("Torpedo: speed, damage"), Cell(margin or "–"))]),
                *advanced.boat_facts(view, ship, boat),
            ]
        ),
        Boxes(
            _("Battery reserve"),
            ticks(card.emergency_power, boat.power_spent),
            group=10 if card.emergency_power >= POWER_PER_HEX else 0,
            tip=card_cell(card, "emergency_power").tip,
        ),
        advanced.boat_hit_points(ship)
        if hit_points.in_play(view)
        else Boxes(
            _("Damage (forced up at the bar)"),
            ticks(card.strength, damage_points(ship.hits)),
            card.forced_up,
            tip=card_cell(card, "forced_up").tip,
        ),
        Boxes(
            _("Reloads (bow, then stern)"),
            reloads,
            card.bow_reloads,
            rolled=rolled,
            tip=card_cell(card, "bow_reloads").tip,
        ),
        *load,
        _boat_turns(view, ship, boat, [event for event in log if event.ship == ship.name], turns),
    ]
    return Sheet(
        ship_name(ship.name), blocks, _("Submarine's log"), ship.nation, hull_of(card, ship.nation)
    )


def _boat_turns(
    view: View, ship: ShipView, boat: BoatView, log: Sequence[Event], turns: range
) -> Grid:
    """A boat's plot, depth, place and tubes, turn by turn (§4.4.12, §4.4.13, §14.3, §21.2)."""
    lines: dict[int, dict[str | int, str]] = defaultdict(dict)
    for event in log:
        line = lines[event.turn]
        if isinstance(event, (Plotted, BoatRolled)):
            line["move"] = plot_text(event.plot)
            line["depth"] = str(event.depth) if isinstance(event, Plotted) else ""
        elif isinstance(event, DepthChanged) and event.phase == "submarines":
            line["depth"] = str(event.depth)
        elif isinstance(event, Moved):
            line["place"] = f"{hex_code(event.at)} {event.path[-1].heading}"
        elif isinstance(event, TubeFired):
            line[event.tube] = plot_text(event.plot) or "X"
        elif isinstance(event, TubeWork):
            line[event.tube] = "X"
    tubes = [tube_name(tube, number) for number, tube in enumerate(boat.tubes)]
    keys: list[str | int] = ["move", "depth", "place", *range(len(tubes))]
    header = [_("Turn"), _("Move"), _("Depth"), _("Hex, heading"), *tubes]
    if advanced.has_operations(view):
        keys.append("operations")
        header.append(_("Operations"))
        for turn, events in groupby(log, lambda event: event.turn):
            lines[turn]["operations"] = advanced.operations([*events])
    rows: list[list[Cell | Boxes]] = [
        [
            Cell(str(turn), marked=turn == view.turn),
            *(Cell(lines[turn].get(key, "")) for key in keys),
        ]
        for turn in turns
    ]
    return Grid(_("Movement and tubes"), header, rows, numbered=True)


def _damage_cell(ship: ShipView) -> Cell | Boxes:
    taken, strength = damage_points(ship.hits), ship.card.strength
    tip = card_cell(ship.card, "strength").tip
    if strength > 12:
        return Cell(f"{taken}/{strength}", tip, tally=True)
    return Boxes("", ticks(strength, taken), stopping_damage(ship.card), tip=tip)


def _escort_sheet(view: View, log: Sequence[Event], turns: range) -> Sheet:
    """The escort side's log sheet: the convoy, the escorts, and each turn's moves (§4.5)."""
    ships = [ship for ship in view.ships.values() if not ship.is_boat]
    warships = [ship for ship in ships if ship.card.role != "merchant"]
    starts = {event.ship: event.path[0].bow for event in log if isinstance(event, Placed)}
    # §4.5.1.2: the convoy is entered column by column, from the left.
    merchants = sorted(
        (s for s in ships if s.card.role == "merchant"),
        key=lambda s: starts.get(s.name, s.pose.bow),
    )
    columns = sorted({starts.get(s.name, s.pose.bow).c for s in merchants})

    def basics(ship: ShipView) -> list[Cell | Boxes]:
        state = Cell("" if ship.status == "under way" else term(ship.status))
        return [
            Cell(ship_name(ship.name)),
            Cell(card_name(ship.card.name)),
            card_cell(ship.card, "defence"),
            card_cell(ship.card, "points"),
            advanced.ship_hit_points(ship) if hit_points.in_play(view) else _damage_cell(ship),
            state,
        ]

    harm = _("Hit points") if hit_points.in_play(view) else _("Damage")
    head = [_("Name"), _("Class"), _("Defence"), _("Points"), harm, _("State")]
    blocks: list[Block] = [Facts(advanced.weather_facts(view))] if view.weather else []
    if merchants:
        rows = [
            [*basics(s), Cell(str(columns.index(starts.get(s.name, s.pose.bow).c) + 1))]
            for s in merchants
        ]
        header = [*head, _("Column")]
        if any(ship.cargo for ship in merchants):
            header.append(_("Cargo"))
            for row, ship in zip(rows, merchants, strict=True):
                row.append(Cell(term(ship.cargo), rolled=bool(ship.cargo)))
        blocks.append(Grid(_("Convoy"), header, rows))
    if warships:
        arms = ("max_speed", "guns", "charges", "kguns", "thrower")
        rows = [[*basics(s), *(card_cell(s.card, key) for key in arms)] for s in warships]
        blocks.append(
            Grid(
                _("Escorts"),
                [*head, _("Speed"), _("Guns"), _("Charges"), _("K-guns a side"), _("Ahead-thrown")],
                rows,
            )
        )
    if fitted := [s for s in warships if s.equipment.sonar or s.equipment.radar]:
        rows = [
            [
                Cell(ship_name(s.name)),
                *(Cell(term(model) or "–") for model in (s.equipment.sonar, s.equipment.radar)),
            ]
            for s in fitted
        ]
        blocks.append(Grid(_("Search equipment"), [_("Name"), _("Sonar"), _("Radar")], rows))
    blocks += advanced.escort_blocks(view, warships, log)
    awaited = (a.entry for a in view.arrivals.values() if a.entry.card.role != "submarine")
    fleet: list[ShipView | ShipEntry] = [*warships, *merchants, *awaited]
    return Sheet(
        _("Convoy and escorts"),
        [*blocks, _escort_turns(view, warships, log, turns)],
        _("Escort commander's log"),
        fleet[0].nation,
        hull_of(fleet[0].card),
    )


def _escort_turns(view: View, warships: list[ShipView], log: Sequence[Event], turns: range) -> Grid:
    speeds = {(e.turn, e.ship): str(e.speed) for e in log if isinstance(e, Moved)}
    attacks = {(e.turn, e.ship) for e in log if isinstance(e, (Fired, FiredHeavy))}
    marks = advanced.FOXER_MARKS
    foxers = {(e.turn, e.ship): marks[type(e)] for e in log if type(e) in marks}
    rows: list[list[Cell | Boxes]] = []
    for turn in turns:
        plot = [Cell(plot_text(view.convoy.plots.get(turn, "")))] if view.convoy else []
        moves = (
            speeds.get((turn, s.name), "")
            + "*" * ((turn, s.name) in attacks)
            + foxers.get((turn, s.name), "")
            for s in warships
        )
        rows.append([Cell(str(turn), marked=turn == view.turn), *plot, *map(Cell, moves)])
    header = [
        _("Turn"),
        *[_("Convoy plot")] * bool(view.convoy),
        *(ship_name(s.name) for s in warships),
    ]
    if any(ship.foxer is not None for ship in warships):
        return Grid(_("Plots and speeds (* attacked, X foxer out, O foxer in)"), header, rows, True)
    return Grid(_("Plots and speeds (* attacked)"), header, rows, True)
