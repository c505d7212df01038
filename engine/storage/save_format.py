"""The layout of a save, and turning a session into it and back. Loading runs no rule."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from engine.core.game import AnyGame, Seat
from engine.core.journal import Entry, Journal
from engine.core.position import Position, match_at, position_of
from engine.core.session import Session
from engine.storage.pages import Paged, Pager
from engine.storage.seating import Seating

_EVENTS_A_PAGE, _STATES_A_PAGE, _ENTRIES_A_PAGE = 1024, 4, 512


class Summary(Struct, frozen=True, omit_defaults=True):
    """All that a list of saves may show: nothing here is a secret.

    A campaign's has its `battle` of so many `battles`, and turn 0 before that one starts.
    """

    title: str
    turn: int
    turns: int
    over: bool
    saved: datetime
    name: str = ""
    battle: int = 0
    battles: int = 0
    game: str = ""  # The id of its game. An old save has none.
    players: dict[Seat, str] = {}  # Each seat's computer player, or "" for a person.


class _Position(Struct, omit_defaults=True):
    """A position as it is stored. It stays raw, since only the game knows its types."""

    set_up: Raw
    state: Raw
    record: Raw
    history: Raw
    stage: "_Position | None" = None


class _Journal(Struct, omit_defaults=True):
    seed: int
    entries: Raw
    origin: _Position | None = None


class Body(Struct, omit_defaults=True):
    """The main part of a save. `id` names the game, and an old save has no `journal`."""

    id: str
    seating: Seating
    position: _Position
    journal: _Journal | None = None
    revisions: dict[Seat, int] = {}


class Snapshot(NamedTuple):
    """A session as it stood at one decision. Later play cannot change it."""

    game: AnyGame
    summary: Summary
    seating: Seating
    position: Position
    journal: Journal
    revisions: dict[Seat, int]

    def session(self) -> Session:
        """A new session that goes on from here."""
        match = match_at(self.game, self.position)
        return Session(self.game, match, _copied(self.journal), self.revisions)


def snapshot_of(session: Session, seating: Seating, name: str = "") -> Snapshot:
    reached = msgspec.structs.asdict(session.match.progress())
    over = session.result() is not None and session.stage is None  # Or a result is still to see.
    players = {seat: seating.computers.get(seat, "") for seat in session.seats}
    saved, game = datetime.now(UTC), session.game
    return Snapshot(
        game,
        Summary(**reached, over=over, saved=saved, name=name, game=game.id, players=players),
        deepcopy(seating),
        position_of(session.match),
        _copied(session.journal),
        dict(sorted(session.revisions.items())),
    )


def _copied(journal: Journal) -> Journal:
    return replace(journal, entries=[*journal.entries])


class Packer:
    """Packs one session's snapshots. It keeps what it has compressed, for the next time."""

    def __init__(self) -> None:
        self._pagers: dict[str, Pager[Any]] = {}

    def body(self, snapshot: Snapshot) -> Body:
        journal = snapshot.journal
        entries = self._paged("entries", journal.entries, _ENTRIES_A_PAGE)
        origin = journal.origin and self._position("origin", journal.origin)
        return Body(
            snapshot.game.id,
            snapshot.seating,
            self._position("position", snapshot.position),
            _Journal(journal.seed, entries, origin),
            snapshot.revisions,
        )

    def _position(self, name: str, position: Position) -> _Position:
        return _Position(
            Raw(msgspec.json.encode(position.set_up)),
            Raw(position.state),
            self._paged(f"{name} record", position.record, _EVENTS_A_PAGE),
            self._paged(f"{name} history", position.history, _STATES_A_PAGE),
            position.stage and self._position(f"{name} stage", position.stage),
        )

    def _paged(self, name: str, items: Sequence[Any], per_page: int) -> Raw:
        return Raw(msgspec.json.encode(self._pagers.setdefault(name, Pager(per_page)).paged(items)))


def unpacked(body: Body, game: AnyGame) -> Session:
    """The session that a save holds. It raises `msgspec.DecodeError` if the data is wrong."""
    match, stored = match_at(game, _position(body.position, game)), body.journal
    if stored is None:
        return Session.take_over(game, match)
    origin = _position(stored.origin, game) if stored.origin else None
    journal = Journal(stored.seed, match.set_up, origin, _listed(stored.entries, Entry))
    return Session(game, match, journal, body.revisions)


def _position(stored: _Position, game: AnyGame) -> Position:
    return Position(
        msgspec.json.decode(stored.set_up, type=game.types.set_up),
        bytes(stored.state),
        _listed(stored.record, game.types.event),
        _listed(stored.history, game.types.state),
        _position(stored.stage, game.stages) if stored.stage and game.stages else None,
    )


def _listed(text: Raw, kind: Any) -> list[Any]:
    paged: Paged[Any] = msgspec.json.decode(text, type=Paged[kind])
    return paged.items(kind)
