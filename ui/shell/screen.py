"""The two things that the window shows, one screen and any dialogs over it, and their shell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import pygame
from pygame import Rect

from engine.core.errors import Refusal
from engine.core.game import AnyGame, Seat
from engine.core.registry import Registry
from engine.host.host import Host
from engine.storage.cautions import Caution
from engine.storage.faults import BadFile
from ui.kit import theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.controls import Action
from ui.kit.gui import BAR, Button, Gui
from ui.kit.theme import GAP, ROW
from ui.shell.settings import Settings
from ui.shell.sounds import Sounds
from ui.words.language import _

if TYPE_CHECKING:
    from ui.shell.front import Front, Opener

WAKE = pygame.event.custom_type()  # Another thread posts it, only to end the wait for an event.
_MARGIN = 20  # Clear of the rivets in a dialog's corners.


class Choice(NamedTuple):
    """A game that has been chosen to be played elsewhere, and the chooser's seat, if any."""

    game: AnyGame
    set_up: Any
    mine: Seat


class Attendant(ABC):
    """Looks after the game in hand for the window. `strip` is the height that it draws in."""

    strip = 0

    @property
    @abstractmethod
    def front(self) -> "Front":
        """The front of the match on screen."""

    @property
    @abstractmethod
    def thinking(self) -> bool: ...

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def tick(self) -> bool:
        """Let time pass while no dialog is open, and say whether anything changed."""

    def listen(self) -> bool:
        """Take in any news, even under a dialog, and say whether there was some."""
        return False

    def draw_strip(self, gui: Gui, rect: Rect) -> None:
        """Draw a strip along the foot of the window, under every screen of the game."""
        raise NotImplementedError

    def explain(self, refusal: Refusal) -> bool:
        """Tell the player of a refusal that no screen could foresee. False makes it a fault."""
        return False

    def part(self) -> None:
        """Let go of the game, which is no longer in hand."""
        return

    @abstractmethod
    def panic(self) -> None: ...

    @abstractmethod
    def exit(self) -> None: ...

    @abstractmethod
    def leave(self, then: Action) -> None: ...

    @abstractmethod
    def recover(self) -> str: ...


class Venue(NamedTuple):
    """Takes a picker's choice to be played elsewhere. `label` goes on the picker's last button."""

    take: Callable[[Choice], object]
    label: str
    spectators: bool = True


class Shell(Protocol):
    """What a screen or a dialog may ask of the window."""

    gui: Gui
    settings: Settings
    sounds: Sounds
    screen: "Screen"
    dialogs: list["Dialog"]
    running: bool
    games: Registry
    fronts: Mapping[str, "Front"]
    venue: Venue | None  # While set, it takes what a picker would start.
    at_exit: list[Action]  # What is to be done when the window closes.
    wants_attention: bool  # Set it to flash the window, if the player is looking at another.

    def show(self, screen: "Screen") -> None:
        """Replace the screen, and close every dialog."""

    def open(self, dialog: "Dialog") -> None:
        """Open a dialog, in place of any other of its kind."""

    def close(self, dialog: "Dialog") -> None: ...

    def complain(self, title: str, error: BadFile) -> None: ...

    def caution_text(self, caution: Caution) -> str: ...

    def keep_settings(self) -> None:
        """Apply the settings, and save them."""

    def go(self, place: object) -> None:
        """Go to one of the shell's `places`, or to one that a game's front declares."""

    def play(self, host: Host, behind: "Screen | None" = None) -> None:
        """Take the players to a game. Leaving it returns to `behind`, or to the main menu."""

    def attend(self, usher: Attendant) -> None:
        """Take the player to a game that is played elsewhere."""

    def main_menu(self) -> None: ...

    def leave(self, then: Action) -> None:
        """Do something that ends the game or the edit in hand, once nothing would be lost by it."""

    def quit(self) -> None: ...


class Screen:
    keeps_draft = False
    only_board_moves = False  # Set by a `tick` that changed nothing outside the board.

    def __init__(self, app: Shell) -> None:
        self.app = app

    def draw(self, gui: Gui) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether anything is moving."""
        return False

    def ambience(self) -> Mapping[str, float]:
        """The sounds that go on while the screen is shown, each with its loudness."""
        return {}

    def notice(self, event: pygame.Event) -> None:
        """Sees every event, before the controls do."""

    def leave(self, then: Action) -> None:
        """Call `then` if the screen may be left. A screen with unsaved work asks first."""
        then()

    def places(self) -> Mapping[type, "Opener"]:
        """The places that open differently from this screen, such as a game's own rules."""
        return {}

    def dropped(self, path: Path) -> bool:
        """Whether the screen took a file that was dropped on the window."""
        return False


class Dialog:
    """A box over the screen. One that sets no `height` is as tall as its contents."""

    title = ""
    width = 460
    height = 0
    first_field = ""  # The control that has the focus when it opens.

    def __init__(self, app: Shell) -> None:
        self.app = app
        self._needed = ROW

    @property
    def busy(self) -> bool:
        """Whether work in the background is still changing what it shows."""
        return False

    @property
    def moving(self) -> bool:
        """Whether it shows a moving picture."""
        return False

    def contents(self, column: Column) -> None:
        raise NotImplementedError

    def actions(self) -> Sequence[Button]:
        return ()

    def places(self) -> Mapping[type, "Opener"]:
        """The places that open differently from this dialog, and from any that stands over it."""
        return {}

    def close(self) -> None:
        self.app.close(self)

    def then(self, action: Action) -> Action:
        """An action that closes the dialog first."""

        def act() -> None:
            self.close()
            action()

        return act

    def body(self, gui: Gui, rect: Rect) -> None:
        with scrolled(gui, f"dialog {self.title}", rect) as column:
            self.contents(column)
        gui.again |= column.rect.height != self._needed
        self._needed = column.rect.height

    def draw(self, gui: Gui) -> None:
        room = gui.area.inflate(-theme.MARGIN, -theme.MARGIN)
        width, actions = min(self.width, room.width), self.actions()

        def footer(column: Column) -> None:
            column.buttons(*actions, height=34)

        foot = measured(gui, width - 2 * _MARGIN, footer) + GAP + 4 if actions else 0
        head = ROW + _MARGIN + 4
        frame = Rect(0, 0, width, min(self.height or head + self._needed + foot + GAP, room.height))
        frame.center = room.center
        gui.hatch(frame)
        gui.cover("dialog", frame)
        top = Rect(frame.left + _MARGIN, frame.top + 12, width - 2 * _MARGIN - ROW - GAP, ROW)
        gui.text(self.title, top, theme.HEADING, theme.PAPER)
        gui.groove(top.left, frame.right - _MARGIN, top.bottom + 3)
        gui.shortcut(pygame.K_ESCAPE, self.close)
        gui.controls.default = self.close
        self.body(
            gui,
            Rect(
                top.left,
                frame.top + head,
                width - 2 * _MARGIN + BAR,
                frame.height - head - foot - GAP,
            ),
        )
        if actions:
            gui.controls.default = None
            footer(Column(gui, Rect(top.left, frame.bottom - foot, width - 2 * _MARGIN, 0)))
        gui.button(
            Rect(top.right + GAP, top.top, ROW, ROW),
            Button("close", "", self.close, tip=_("Close (Esc)"), icon="cross"),
        )


class Message(Dialog):
    """Some text, and a choice of what to do about it. With no choices it has an OK button."""

    def __init__(self, app: Shell, title: str, text: str, *choices: Button) -> None:
        super().__init__(app)
        self.title, self._text, self._choices = title, text, choices
        self.width = 460 if len(text) < 300 else 640

    def contents(self, column: Column) -> None:
        column.text(self._text)

    def actions(self) -> Sequence[Button]:
        if not self._choices:
            return [Button("ok", _("OK"), self.close, primary=True)]
        chosen = [
            Button(c.key, c.label, self.then(c.action), primary=c.primary) for c in self._choices
        ]
        return [Button("cancel", _("Cancel"), self.close), *chosen]


class Question(Dialog):
    """Asks for one line of text."""

    first_field = "answer"

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str,
        answer: Callable[[str], object],
        start: str = "",
        secret: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self._text, self._answer = title, text, answer
        self._typed, self._secret = start, secret

    def contents(self, column: Column) -> None:
        column.text(self._text)
        column.entry("answer", self._typed, self._type, limit=60, live=True, secret=self._secret)

    def _type(self, text: str) -> None:
        self._typed = text

    def actions(self) -> Sequence[Button]:
        answer = self.then(lambda: self._answer(self._typed.strip()))
        ready = self._secret or bool(self._typed.strip())
        return [
            Button("cancel", _("Cancel"), self.close),
            Button("ok", _("OK"), answer, enabled=ready, primary=True),
        ]
