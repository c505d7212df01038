"""Play by e-mail, as the screen of ways to play a friend elsewhere offers it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.host.mail import kept
from engine.host.mail.correspondence import Correspondence
from engine.host.mail.kept import Kept
from engine.storage.faults import BadFile
from ui.kit.gui import Button
from ui.shell.mail.invitation import Invitation
from ui.shell.mail.opening import choose_turn_file, open_kept
from ui.shell.places import FriendsElsewhere
from ui.shell.screen import Choice, Message, Shell, Venue
from ui.shell.ways import ChooseGame, UnderWay
from ui.words.language import _, from_data
from ui.words.progress import battle_of


class ByEmail:
    icon = "letter"
    picture = "career/homecoming"

    def __init__(self, app: Shell) -> None:
        self._app = app
        self.title = _("By e-mail")
        self.text = _(
            "Play at your own pace. Each turn is one small, sealed file that you send by any "
            "means. Opening your friend's file plays back what you missed."
        )

    def buttons(self) -> Sequence[Button]:
        app, venue = self._app, Venue(self._start, _("Invite a friend"), spectators=False)
        return [
            Button("mail start", _("Start a game"), lambda: app.open(ChooseGame(app, venue))),
            Button("mail open", _("Open a turn file"), partial(choose_turn_file, app)),
        ]

    def _start(self, choice: Choice) -> None:
        app, seats = self._app, choice.game.seats(choice.set_up)
        if len(seats) < 2:
            text = _("This battle is for one player. Choose one for two.")
        elif choice.mine not in seats:
            text = _("Choose a side. A game by e-mail has no spectators.")
        else:
            app.open(Invitation(app, Correspondence.start(*choice)))
            return
        app.open(Message(app, self.title, text))

    def under_way(self) -> Sequence[UnderWay]:
        return [self._row(path) for path in kept.kept_paths()]

    def _row(self, path: Path) -> UnderWay:
        when, title, detail, state, due = 0.0, path.name, self.title, _("Cannot be read"), False
        over = False
        with suppress(BadFile, OSError):
            when, (record, _fingerprint) = path.stat().st_mtime, kept.read_kept(path)
            title, detail = from_data(record.progress.title), self._detail(record)
            state, due = _state(record), record.step in ("play", "send")
            over = record.step == "over"
        go, remove = partial(open_kept, self._app, path), partial(self._remove, path, title)
        return UnderWay(title, detail, state, due, when, self.icon, go, remove, over)

    def _detail(self, record: Kept) -> str:
        """The code is the one in the names of the game's files."""
        progress, front = record.progress, self._app.fronts.get(record.terms.game_id)
        parts = [self.title, front.seat_name(record.witness.seat) if front else ""]
        if record.body and progress.battle:
            parts.append(battle_of(progress.battle, progress.battles))
        if record.body and progress.turn:
            turns = _("Turn {turn} of {turns}")
            parts.append(turns.format(turn=progress.turn, turns=progress.turns))
        return " · ".join(filter(None, (*parts, kept.code_of(record.id))))

    def _remove(self, path: Path, title: str) -> None:
        def delete() -> None:
            kept.discard(path)
            self._app.go(FriendsElsewhere())

        text = f"{title}\n\n" + _("Once it is deleted, no turn file can bring this game back.")
        sure = Button("yes", _("Delete it for good"), delete)
        self._app.open(Message(self._app, _("Delete"), text, sure))


def _state(record: Kept) -> str:
    if record.step == "wait":
        return _("Their turn") if record.body else _("Waiting for an answer")
    return {"play": _("Your turn"), "send": _("Ready to send"), "over": _("Finished")}[record.step]
