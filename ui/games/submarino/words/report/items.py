"""A sentence of the report, and the turn that it is written from."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, TypeVar

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.moves import Moved, Sailed
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Side
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import capitalised
from ui.games.submarino.words.report.articles import the_list
from ui.words.language import _

E = TypeVar("E")
Part = Literal["own", "outcome", "enemy", "quiet"]
_MOST_NAMED = 2  # A headline counts the sunken ships if there are more.


class Weight(IntEnum):
    """How much a sentence matters. The weightiest is the headline, and the lightest go first."""

    ROUTINE = 0
    MOVE = 1
    NOTE = 2
    MISS = 3
    ATTACK = 4
    CONTACT = 5
    HIT = 6
    CRIPPLED = 7
    SUNK = 8


class Pin(NamedTuple):
    """A word or two for the chart. It points at the `ship` while she is in sight, or else `at`."""

    text: str
    at: Hex | None
    ship: str = ""


class Item(NamedTuple):
    """`events` are those that it tells of, and `favours` the side for which it is good news."""

    part: Part
    weight: Weight
    text: str
    events: Sequence[Event] = ()
    favours: Side | None = None
    headline: str = ""  # A short form, for a sentence that is too long to be its own headline.
    stale: bool = False  # Whether it is from before the viewer's last order.
    ship: str = ""  # The ship that it is about, if the same news of others can share a sentence.
    together: str = ""  # That sentence, with a place for {ships}.
    pins: tuple[Pin, ...] = ()
    aside: bool = False  # Whether another sentence tells what came of it, or it is out of date.
    joint: str = ""  # A headline over this and like news of other ships, with a place for {ships}.
    torpedoes: tuple[int, ...] = ()  # The numbers of those that it tells of as fired or as missing.
    moment: tuple[int, int] = (0, 0)  # Its turn, and the place of its phase in that turn.
    detail: str = ""  # What goes under its headline, if the sentence would repeat too much.
    by: tuple[str, ...] = ()  # The ships whose weapons it tells of, if the viewer knows them.
    weapons: str = ""  # Those weapons in words, which a joint headline may begin with.
    harm: str = ""  # The damage that its torpedoes did.
    hurt: tuple[str, ...] = ()  # The viewer's ships whose damage or loss it tells of.
    peril: bool = False  # Whether it tells of a present danger to the viewer's ships.

    @property
    def ships(self) -> list[str]:
        """The ships to which it happened."""
        return [*filter(None, dict.fromkeys((self.ship, *(pin.ship for pin in self.pins))))]

    def short(self) -> str:
        """The sentence in the fewest words."""
        first, stop, _rest = self.text.partition(". ")
        return self.headline or first + stop.strip()


def merged(items: Sequence[Item]) -> list[Item]:
    """Tell the same news of several ships in one sentence."""
    alike: dict[object, list[Item]] = {}
    for item in items:
        alike.setdefault((item.part, item.together or item.text, item.stale), []).append(item)
    found = []
    for same in alike.values():
        if len(names := dict.fromkeys(item.ship for item in same)) > 1:
            text = capitalised(same[0].together.format(ships=the_list(names)))
            events = [event for item in same for event in item.events]
            pins = tuple(pin for item in same for pin in item.pins)
            fired = tuple(number for item in same for number in item.torpedoes)
            many = same[0].weight == Weight.SUNK and len(names) > _MOST_NAMED
            headline = _("{count} ships are sunk.").format(count=len(names)) if many else ""
            one = same[0]._replace(text=text, headline=headline, events=events, pins=pins)
            hurt = tuple(name for item in same for name in item.hurt)
            found.append(one._replace(torpedoes=fired, moment=same[-1].moment, hurt=hurt))
        else:
            found.append(same[-1])
    return found


class Turn:
    """One turn's events as a viewer knows them. An onlooker reads as the submarine side does.

    If they are only a part of the turn, `whole` is all that is known of it.
    """

    def __init__(self, view: View, events: Sequence[Event], whole: "Turn | None" = None) -> None:
        self.view, self.events, self.whole = view, events, whole or self
        self.me: Side = own_side(view.viewer) or "submarine"
        self.ended = {moved.ship for moved in self.of(Moved)}  # Seen to the end of their moves.

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def side_of(self, name: str) -> Side:
        if ship := self.view.ships.get(name):
            return ship.side
        return next((c.side for c in self.view.contacts if c.ship == name), "submarine")

    def deed(self, side: Side) -> Part:
        """Where something that a side did is told."""
        return "own" if side == self.me else "enemy"

    def result(self, side: Side) -> Part:
        """Where the result of a side's attack is told."""
        return "outcome" if side == self.me else "enemy"

    def poses(self) -> dict[str, Pose]:
        """Where each ship that was seen to move was last seen."""
        return {e.ship: e.path[-1] for e in self.whole.events if isinstance(e, Moved | Sailed)}
