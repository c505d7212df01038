"""Which small picture goes beside a piece of news."""

from typing import NamedTuple

from engine.games.submarino.model.events import attacks, damage, moves, torpedoes
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments.lines import mark_of
from ui.games.submarino.moments.pictures import Sitter
from ui.games.submarino.moments.thumbnails import Subject
from ui.games.submarino.words.report.items import Item

_SUBJECTS: dict[str, Subject] = {
    "sinking": "sinking",
    "hit": "fire",
    "dud": "torpedo",
    "miss": "torpedo",
    "torpedo": "torpedo",
    "charge": "charges",
    "contact": "search",
    "search": "search",
}
_AT_THE_SURFACE = (
    attacks.Gunfire | attacks.Shelled | damage.Collision | damage.Rammed | damage.Holed
)


class Still(NamedTuple):
    """The `name` is empty if the picture is of no ship in particular."""

    subject: Subject
    ship: Sitter
    under: bool
    name: str


def mark(item: Item) -> str:
    """The name of a sentence's picture in `moments/marks`."""
    if not item.events:
        return "miss" if item.pins else "note"
    last = item.events[-1]
    moved = isinstance(last, moves.Moved | moves.DepthChanged | moves.ConvoyMoves)
    return "ship" if moved else mark_of(last)


def _subject(item: Item) -> Subject:
    match last := item.events[-1] if item.events else None:
        case attacks.Gunfire() | attacks.Shelled():
            return "fire" if item.favours else "splashes"
        case attacks.HedgehogHit():
            return "charges"  # The event names the escort, and not the boat.
        case damage.Stopped():
            return "fire"
        case moves.ConvoyMoves() | moves.Sailed() | moves.Moved() if last.phase == "convoy":
            return "convoy"
    return _SUBJECTS.get(mark(item), "ship")


def _named(item: Item, subject: Subject, scene: Scene) -> str:
    """The ship that is struck, or else the one that acts."""
    last = item.events[-1] if item.events else None
    if item.by and item.favours != "escort":
        return item.by[0]
    if subject in ("fire", "sinking") and not item.pins:
        return last.ship if last else ""
    if isinstance(last, attacks.Gunfire):
        return last.target
    if name := next(iter(item.ships), last.ship if last else ""):
        return name
    if isinstance(last, attacks.Wreckage | torpedoes.TorpedoEvent):
        return ""
    afloat = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    if subject == "convoy":
        return next((p.name for p in afloat if p.card.role in ("merchant", "capital")), "")
    own = (piece for piece in afloat if not scene.is_enemy(piece))
    return next((piece.name for piece in sorted(own, key=lambda p: p.card.role == "merchant")), "")


def chosen(item: Item, scene: Scene) -> Still:
    subject = _subject(item)
    name = _named(item, subject, scene)
    nation, card = scene.known.get(name, ("", None))
    unknown: Hull = "freighter" if subject == "convoy" else "boat-german"
    ship = Sitter(hull_of(card, nation) if card else unknown, scene.chart.night)
    piece = scene.pieces.get(name)
    # Shells and a ram strike her at the surface, though she may have dived since.
    afloat = (piece and piece.surfaced) or any(isinstance(e, _AT_THE_SURFACE) for e in item.events)
    return Still(subject, ship, ship.boat and not afloat, name if card else "")
