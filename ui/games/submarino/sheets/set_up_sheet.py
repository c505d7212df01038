"""A side's briefing and set-up. Nothing else that is printed gives away where its ships start."""

from engine.games.submarino.as_played import as_played
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.model.scenario import ShipEntry, Zone
from engine.games.submarino.previews import Opening, has_fixed_place
from engine.games.submarino.rules.convoy import full_speed
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.sheets.blocks import Boxes, Cell, Grid
from ui.games.submarino.sheets.data_card import SCENE, draw_scene
from ui.games.submarino.sheets.form import draw_grid
from ui.games.submarino.words.briefing import briefing_text
from ui.games.submarino.words.names import card_name, ship_name
from ui.games.submarino.words.plots import plot_text
from ui.games.submarino.words.rules import RULEBOOK
from ui.kit.press import INK, RUBRIC, Flow, double_rule, fitted
from ui.kit.theme import PRINT, Style
from ui.words.language import _, from_data

_MOST_UNDER_A_PICTURE = 8  # A longer list of ships needs the picture's room.
_TYPED = Style("text", 13)  # In the pen's hand, hex Z23 reads as 223.
_PROSE = Style("book", 15)


def _fleet(opening: Opening) -> list[ShipEntry]:
    """The side's ships, without any reinforcement that the rules in play do not let in."""
    view = opening.view
    own = (entry for entry in as_played(opening.scenario).ships if entry.side == view.viewer)
    return [entry for entry in own if not entry.reinforcement or entry.name in view.arrivals]


def _where(opening: Opening, entry: ShipEntry) -> str:
    """How a ship's place is settled."""
    if entry.reinforcement and entry.entry_points:
        return _("Reinforcement (points to the enemy: {n})").format(n=entry.entry_points)
    if entry.reinforcement:
        return _("Reinforcement")
    if entry.bow:
        return _("As given")
    if has_fixed_place(opening.scenario, entry):
        return _("In formation")
    if entry.zones:
        return ", ".join(map(from_data, entry.zones))
    return _("Roll a compass") if entry.card.role == "submarine" else _("Your choice")


def _zone_row(zone: Zone) -> list[Cell | Boxes]:
    if zone.centre:
        text = _("Up to {radius} from {hex}").format(radius=zone.radius, hex=hex_code(zone.centre))
    else:
        hexes = sorted(zone.hexes())
        text = _("From {first} to {last}").format(
            first=hex_code(hexes[0]), last=hex_code(hexes[-1])
        )
    return [Cell(from_data(zone.name)), Cell(text), Cell(str(zone.holds or "–"))]


def set_up_grids(opening: Opening) -> list[Grid]:
    """What the scenario fixes of a side's start. What is chosen or rolled is left to write in."""
    fleet, scenario = _fleet(opening), as_played(opening.scenario)
    columns: dict[str, list[object]] = {}
    for entry in fleet:
        ship = opening.view.ships.get(entry.name) if has_fixed_place(scenario, entry) else None
        bow = entry.bow or (ship.pose.bow if ship else None)
        facts = {
            _("Name"): ship_name(entry.name),
            _("Class"): card_name(entry.card.name),
            _("How placed"): _where(opening, entry),
            _("Bow's hex"): hex_code(bow) if bow else None,
            _("Heading"): ship.pose.heading if ship else entry.heading,
        }
        if any(each.card.role == "submarine" for each in fleet):
            facts[_("Depth")] = entry.depth
        if any(each.speed is not None for each in fleet):
            facts[_("Speed")] = entry.speed
        if any(each.card.role == "escort" for each in fleet):
            facts[_("Type of charge")] = entry.charge if entry.card.role == "escort" else "–"
        if any(each.damage for each in fleet):
            facts[_("Damage")] = entry.damage
        for title, fact in facts.items():
            columns.setdefault(title, []).append(fact)
    rows: list[list[Cell | Boxes]] = [
        [Cell("" if fact is None else str(fact)) for fact in row]
        for row in zip(*columns.values(), strict=True)
    ]
    grids = [Grid(_("Set-up"), [*columns], rows)] if fleet else []
    if zones := [z for z in scenario.terms.zones if any(z.name in e.zones for e in fleet)]:
        header = [_("Name"), _("Bow's hex"), _("Most ships")]
        grids.append(Grid(_("Set-up zones"), header, [*map(_zone_row, zones)]))
    if opening.view.viewer == "escort" and scenario.convoy and scenario.convoy.plots:
        plots = dict(enumerate(scenario.convoy.plots, scenario.terms.first_turn))
        row: list[Cell | Boxes] = [
            Cell(_("Convoy plot")),
            *(Cell(plot_text(p)) for p in plots.values()),
        ]
        grids.append(Grid(_("The convoy's first plots"), [_("Turn"), *map(str, plots)], [row]))
    return grids


def draw_set_up(flow: Flow, opening: Opening, owner: str) -> None:
    press, view, fleet = flow.press, opening.view, _fleet(opening)
    fitted(press, owner.upper(), flow.take(22), Style("display", 15), RUBRIC, "centre")
    title = from_data(view.terms.title).upper()
    fitted(press, title, flow.take(48, 4), Style("display", 36), INK, "centre")
    double_rule(press, flow.take(5, 14))
    if 0 < len(fleet) <= _MOST_UNDER_A_PICTURE:
        scene = flow.take(round(flow.width * SCENE), 16)
        draw_scene(press, hull_of(fleet[0].card, fleet[0].nation), scene)
    for paragraph in briefing_text(view).split("\n\n"):
        flow.paragraph(paragraph, _PROSE, PRINT)
    if view.convoy:
        hexes = full_speed(view.figures, view.convoy.speed)
        text = _("The convoy's full speed, in hexes a turn, is {speed}.")
        flow.paragraph(text.format(speed=hexes), _PROSE, PRINT)
    for grid in set_up_grids(opening):
        draw_grid(flow, grid, _TYPED)
    for section in _rules_needed(opening):
        topic = RULEBOOK.topic_of(section)
        flow.heading(f"{from_data(topic.title)} · §{section}")
        for paragraph in from_data(topic.text).split("\n\n"):
            flow.paragraph(paragraph, Style("book", 13), PRINT, 4)


def _rules_needed(opening: Opening) -> list[str]:
    """The sections of the rules that say where the side's unplaced ships may start."""
    scenario, fleet = opening.scenario, _fleet(opening)
    free = any(not (e.zones or e.reinforcement or has_fixed_place(scenario, e)) for e in fleet)
    return ["20.4"] * free + ["26"] * any(entry.reinforcement for entry in fleet)
