"""Live play as one of the ways to play a friend elsewhere, with its games under way."""

from contextlib import suppress
from functools import partial

from engine.core.game import PUBLIC
from engine.host.live.api import Hosted, Joined
from engine.host.live.held import hosted_games
from engine.host.live.invitations import read_invitation
from engine.host.live.seat_file import forget, joined_games
from engine.host.live.troubles import Trouble
from engine.storage.faults import BadFile
from ui.kit.gui import Button
from ui.shell.live import listening
from ui.shell.live.hosting import Hosting
from ui.shell.live.joining import Joining
from ui.shell.live.waiting_room import sit_down
from ui.shell.live.working import Working
from ui.shell.places import FriendsElsewhere
from ui.shell.screen import Message, Shell, Venue
from ui.shell.ways import ChooseGame, UnderWay
from ui.words.language import _, from_data


class Live:
    icon = "aerial"
    picture = "moments/control-room"

    def __init__(self, app: Shell) -> None:
        self._app = app
        self.title = _("Live")
        self.text = _(
            "One of you hosts the game, and sends the other an invitation. You see each move as it"
            " is made, and can chat. Either of you may leave, and go on another day."
        )

    def buttons(self) -> list[Button]:
        app = self._app
        venue = Venue(lambda choice: app.open(Hosting(app, choice)), _("Choose the players"))
        choose = ChooseGame(app, venue)
        return [
            Button("host", _("Host a game"), partial(app.open, choose)),
            Button("join", _("Join"), lambda: app.open(Joining(app))),
        ]

    def under_way(self) -> list[UnderWay]:
        """A row for each seat that was taken here, and for each hosted game that has none."""
        damaged: list[BadFile] = []
        hosted, seats = hosted_games(damaged.append), joined_games()
        owners = {text: game for game in hosted for text in _invitations(game)}
        taken = {seat.invitation for seat in seats}
        seats += [_watcher(game) for game in hosted if not taken & _invitations(game)]
        rows = [self._unreadable(error) for error in damaged]
        for seat in seats:
            with suppress(Trouble, OverflowError):  # The seat's file has been altered by hand.
                rows.append(self._row(seat, owners.get(seat.invitation)))
        return rows

    def _unreadable(self, error: BadFile) -> UnderWay:
        title = _("Cannot be read")
        explain = partial(self._app.complain, title, error)
        return UnderWay(title, _("Hosted here"), "", False, 0, "warning", explain, explain)

    def _row(self, seat: Joined, hosted: Hosted | None) -> UnderWay:
        app, title = self._app, from_data(seat.title)
        listing = app.games.listings.get(seat.game_id)
        who = _("Spectator") if seat.viewer == PUBLIC else ""
        if listing and seat.viewer in listing.seats:
            who = app.fronts[seat.game_id].seat_name(seat.viewer)
        where = _("Hosted here")
        go_on = partial(sit_down, app, seat.invitation, hosted)
        if hosted:
            go_on = partial(listening.resume, app, hosted, go_on)
        else:
            where = _("Hosted at {address}").format(
                address=read_invitation(seat.invitation).address
            )
        facts = (
            where,
            who,
            seat.turn and _("Turn {turn}").format(turn=seat.turn),
            f"{seat.saved.astimezone():%Y-%m-%d %H:%M}",
        )
        due = seat.your_turn and not seat.over
        state = _("Finished") if seat.over else _("Your move") if due else ""
        detail, when = " · ".join(fact for fact in facts if fact), seat.saved.timestamp()
        remove = partial(self._ask_to_delete, title, seat, hosted)
        return UnderWay(title, detail, state, due, when, self.icon, go_on, remove, seat.over)

    def _ask_to_delete(self, title: str, seat: Joined, hosted: Hosted | None) -> None:
        text = (
            _("You host this game, so deleting it ends it for every player.")
            if hosted
            else _(
                "The game stays with its host. This computer forgets your invitation, your notes"
                " and what the audit needs."
            )
        )
        sure = Button("yes", _("Delete it for good"), partial(self._delete, seat, hosted))
        self._app.open(Message(self._app, _("Delete"), f"{title}\n{text}", sure))

    def _delete(self, seat: Joined, hosted: Hosted | None) -> None:
        app = self._app

        def delete() -> None:
            if hosted:
                listening.discard(app, hosted)
            for invitation in _invitations(hosted) if hosted else [seat.invitation]:
                forget(invitation)

        app.show(Working(app, delete, lambda _done: app.go(FriendsElsewhere())))


def _invitations(game: Hosted) -> set[str]:
    return {*game.invitations.values(), game.spectators}


def _watcher(game: Hosted) -> Joined:
    return Joined(
        game.spectators, game.game_id, game.title, PUBLIC, 0, game.over, False, game.saved
    )
