"""What a card says before its dice land: the situation, and what is needed.

None of it may depend on the roll that is being thrown.
"""

import math
from collections.abc import Collection, Sequence
from itertools import takewhile

from engine.games.submarino.aids.blows import blow_of
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, HITS_PER_POINT
from engine.games.submarino.rules.advanced.two_dice import shifted
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments.choosing import SONAR, Moment
from ui.games.submarino.moments.telling import a_torpedo
from ui.games.submarino.words.ending import damage_amount
from ui.games.submarino.words.names import ship_name
from ui.kit.roll import Strip
from ui.words.language import _

TRIES = torpedoes.OneDieTry | torpedoes.TwoDiceTry
RUNNING = TRIES | torpedoes.TorpedoFoxed | moves.EvasionRoll
STRIKING = damage.Damaged | torpedoes.TorpedoExploded | torpedoes.TorpedoFailed
_TWO_DICE = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def hits_on(ship: str, events: Sequence[Event]) -> int:
    """The hit points that a ship loses in some events, less those that she repairs."""
    repairs = sum(isinstance(event, damage.Repaired) and event.ship == ship for event in events)
    return sum(blow.hits for blow in map(blow_of, events) if blow and blow.ship == ship) - repairs


def damage_before(moment: Moment, scene: Scene, events: Sequence[Event]) -> int | None:
    """The damage that a moment's ship has as it begins, from the scene before all the `events`.

    It is None for a boat that is not the viewer's, since her damage is secret.
    """
    piece = scene.pieces.get(moment.ship)
    if not piece or (piece.card.role == "submarine" and piece.name not in scene.own_boats):
        return None
    earlier = [*takewhile(lambda event: event is not moment.events[0], events)]
    return round(piece.damage * piece.card.strength * HITS_PER_POINT) + hits_on(piece.name, earlier)


def strength_left(moment: Moment, event: Event, card: Card | None, before: int | None) -> int:
    """The hit points that would sink the ship as an event's dice are thrown, or 0 if unknown."""
    if card is None or before is None:
        return 0
    to_come = [*takewhile(lambda each: each is not event, reversed(moment.rolled)), event]
    taken = before + hits_on(moment.ship, moment.events) - hits_on(moment.ship, to_come)
    return max(0, card.strength * HITS_PER_POINT - taken)


def _from_whom(event: attacks.BoatAttacked) -> str:
    if event.weapon not in DEPTH_CHARGES:
        return _("Bombs from {firer} sink toward {ship}.")
    if event.gap:
        return _("A charge from {firer} bursts {gap} ft from {ship}.")
    return _("A charge from {firer} bursts right beside {ship}.")


def _situation(event: Event, firer: str) -> tuple[str, str]:
    if isinstance(event, RUNNING):
        return _("Torpedo running"), _("{torpedo} closes on {ship}.")
    if isinstance(event, STRIKING):
        return _("It strikes…"), _("The torpedo reaches {ship}.")
    if isinstance(event, attacks.BoatAttacked):
        if firer:
            return _("Under attack"), _from_whom(event)
        if event.weapon not in DEPTH_CHARGES:
            return _("Under attack"), _("Bombs sink toward {ship}.")
        if event.gap:
            return _("Under attack"), _("A charge bursts {gap} ft from {ship}.")
        return _("Under attack"), _("A charge bursts right beside {ship}.")
    if isinstance(event, attacks.Gunfire):
        return _("Open fire"), _("{other} fires on {ship}.")
    if isinstance(event, SONAR):
        return _("Searching"), _("{other} listens for an echo.")
    if isinstance(event, searches.Event):
        return _("Searching"), _("{other} searches the surface.")
    if isinstance(event, damage.HullHeld | damage.Crushed):
        return _("Too deep"), _("{ship} is below her safe depth. Will her hull hold?")
    if isinstance(event, attacks.Hunt):
        return _("Under attack"), _("The escorts stay to hunt {ship}. Can she outlast them?")
    return _("Brace!"), _("{ship} is in a collision.")


def _need(event: Event, left: int) -> str:
    if isinstance(event, torpedoes.OneDieTry):
        return _("It hits on {need} or less.").format(need=event.need)
    if isinstance(event, torpedoes.TwoDiceTry):
        hitting = [roll for roll in _TWO_DICE if shifted(roll, event.steps) <= event.need]
        text = _("It hits on {need} or less.")
        if event.steps:
            text = _("It hits on {need} or less ({cell}, modified).")
        return text.format(need=max(hitting), cell=event.need) if hitting else ""
    if isinstance(event, torpedoes.TorpedoFailed):
        return _("It is a dud on {need} or less.").format(need=event.need)
    if not (left and blow_of(event)):
        return ""
    return _("She will sink if this does {damage} or more.").format(damage=_fatal(event, left))


def _is_fine(event: Event) -> bool:
    """Whether an event's damage is in hit points, and not in whole damage points."""
    return isinstance(event, torpedoes.TorpedoExploded | attacks.AswHits) or (
        isinstance(event, attacks.Gunfire) and event.hits is not None
    )


def _fatal(event: Event, left: int) -> str:
    """The damage that would sink a ship, in the units of an event's game."""
    fine = _is_fine(event)
    return damage_amount(left if fine else math.ceil(left / HITS_PER_POINT) * HITS_PER_POINT, fine)


def _cells(strip: Strip | None) -> list[int]:
    return [int(cell) for cell in strip.cells if cell.isdigit()] if strip else []


def within_reach(event: Event, left: int, strip: Strip | None) -> int:
    """A ship's strength `left`, or 0 if no roll on the strip could take it all."""
    most = max(_cells(strip), default=left) * (1 if _is_fine(event) else HITS_PER_POINT)
    return left if most >= left else 0


def stake_of(event: Event, left: int, strip: Strip | None) -> str:
    """What hangs on a roll for damage. It is empty for any other roll.

    `left` is as `within_reach` gives it.
    """
    if not blow_of(event):
        return ""
    if left:
        return _("To sink her: {damage}").format(damage=_fatal(event, left))
    cells = _cells(strip)
    return _("Damage: up to {most}").format(most=max(cells)) if cells else ""


def words_before(
    moment: Moment, event: Event, left: int, unarmed: Collection[int], firer: str
) -> tuple[str, str]:
    """The headline and the sentence for an event's throw. `left` is as `within_reach` gives it."""
    headline, sentence = _situation(event, firer)
    gap = event.gap if isinstance(event, attacks.BoatAttacked) else 0
    ship, other = ship_name(moment.ship), ship_name(event.ship)
    said = sentence.format(
        ship=ship, other=other, gap=gap, torpedo=a_torpedo(firer), firer=ship_name(firer)
    )
    if isinstance(event, TRIES) and event.torpedo in unarmed:
        return headline, f"{said} {_('It is not armed yet, so it cannot explode.')}"
    return headline, f"{said} {_need(event, left)}".strip()
