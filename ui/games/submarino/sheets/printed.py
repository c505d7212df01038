"""The log sheets as they are printed, with a blank for whatever the players are to roll."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.submarino.as_played import as_played
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.battle import EquipmentRoll, LoadRolled
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.model.state import Equipment
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import RADARS, SONARS
from engine.games.submarino.previews import Opening, openings
from ui.games.submarino.sheets.blocks import Block, Boxes, Cell, Facts, Grid, Note, Sheet
from ui.games.submarino.sheets.logs import sheets_of
from ui.games.submarino.words.names import card_name, ship_name
from ui.words.language import _

BLANK = "____"


def with_reinforcements(opening: Opening) -> Opening:
    """The same side's opening with its reinforcements at sea, so that each has a log sheet."""
    scenario, side = opening.scenario, opening.view.viewer
    if side != "submarine" or not opening.view.arrivals:
        return opening
    ships = tuple(replace(entry, reinforcement=False) for entry in scenario.ships)
    return openings(replace(scenario, ships=ships))["submarine"]


def printed_sheets(opening: Opening) -> list[Sheet]:
    """The log sheets to print for a game just set up. They are the same whatever its seed."""
    view, log, public = opening.view, opening.log, opening.public.ships
    ships = {
        # §60.2: the public card is the one that her cargo has not changed.
        name: replace(ship, card=public.get(name, ship).card, equipment=_equipment(ship, log))
        for name, ship in view.ships.items()
    }
    # The convoy's first plots are on its side's set-up sheet, and on no other.
    convoy = view.convoy and replace(view.convoy, plots={})
    boats = (e for e in as_played(opening.scenario).ships if e.card.role == "submarine")
    notes = {ship_name(entry.name): _load_notes(opening, entry) for entry in boats}
    return [
        sheet._replace(blocks=[*notes.get(sheet.title, ()), *map(_blanked, sheet.blocks)])
        for sheet in sheets_of(replace(view, ships=ships, convoy=convoy), log, every_turn=True)
    ]


def _load_notes(opening: Opening, entry: ShipEntry) -> list[Note]:
    """What a boat's player has yet to roll or to choose of her torpedoes."""
    notes = []
    if any(isinstance(event, LoadRolled) for event in opening.log):
        notes.append(Note(f"{_('Torpedoes aboard')}: {BLANK} (§62)"))
    if entry.torpedoes[1:]:
        cards = (opening.view.charts.torpedoes[kind] for kind in entry.torpedoes)
        kinds = "; ".join(f"{card_name(card.name)}: {card.speed}/{card.column}" for card in cards)
        text = _("Her player chooses her torpedoes. Their speeds and damage columns are {kinds}.")
        notes.append(Note(text.format(kinds=kinds)))
    return notes


def _equipment(ship: ShipView, log: Sequence[Event]) -> Equipment:
    """A ship's sonar and radar, with a blank for each set that she must roll for (§24.2)."""
    rolls = (e for e in log if isinstance(e, EquipmentRoll) and e.ship == ship.name)
    models = {event.model for event in rolls}
    return Equipment(
        ship.equipment.sonar if models.isdisjoint(SONARS) else BLANK,
        ship.equipment.radar if models.isdisjoint(RADARS) else BLANK,
    )


def _blanked(block: Block) -> Block:
    def blank(cell: Cell) -> Cell:
        if cell.tally:
            count, _stroke, limit = cell.text.partition("/")
            return Cell(f"{'' if count == '0' else f'{count}+'}{BLANK * 2}/{limit}")
        return Cell(BLANK) if cell.rolled else cell._replace(marked=False)

    if isinstance(block, Facts):
        return Facts([(label, blank(cell)) for label, cell in block.items])
    if isinstance(block, Grid):
        return block._replace(
            rows=[[blank(e) if isinstance(e, Cell) else e for e in row] for row in block.rows]
        )
    if isinstance(block, Boxes) and block.rolled:
        return block._replace(crossed=[False] * len(block.crossed))
    return block
