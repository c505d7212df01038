"""A game's front: the screens and the words that the shell needs from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

import pygame

from engine.core.errors import Refusal
from engine.core.game import Seat
from engine.host.clients import AnyClient
from engine.storage.cautions import Caution
from ui.kit.gui import Button
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _, from_data

Opener = Callable[[Shell, Any], object]  # It takes the place that was asked for.


class MenuEntry(NamedTuple):
    """A button of the main menu. With no game to continue, the first that is `due` is lit.

    `detail` is a line that says what it leads to. An entry that ends in `seats.start_game` has a
    `picker`: the line that describes it when a game is chosen to be played elsewhere.

    An entry of the `shelf` is a box among the other games, and its `facts` say how many play and
    for how long. `picture` is a name in `assets/art`, for a box or an entry with a `picker`.
    """

    section: Literal["learn", "play", "shelf", "saved", "make", "look up"]
    button: Button
    due: bool = False
    detail: str = ""
    picker: str = ""
    picture: str = ""
    facts: str = ""


class Cover(NamedTuple):
    """The names in `assets/art` of the main menu's soft layer, sharp layer and logotype."""

    behind: str
    before: str
    logotype: str
    tagline: str


class Front(ABC):
    """What a game provides so that the shell can show it.

    The main menu makes every front, so one must load its slow screens only when asked for them. The
    first front is the program's own, and stands in wherever no game is in hand.
    """

    game_id: ClassVar[str]

    @abstractmethod
    def seat_name(self, seat: Seat) -> str: ...

    @abstractmethod
    def menu_entries(self, app: Shell) -> Sequence[MenuEntry]: ...

    @abstractmethod
    def table(self, app: Shell, sitting: Sitting, seat: AnyClient) -> SeatScreen: ...

    @abstractmethod
    def result(self, app: Shell, sitting: Sitting, seat: AnyClient) -> Screen:
        """The screen of a match that is over."""

    @abstractmethod
    def event_text(self, event: Any, view: Any) -> str: ...

    @abstractmethod
    def refusal_text(self, refusal: Refusal) -> str: ...

    def occasion(self, public: AnyClient) -> str:
        """The line on the curtain that says what is being played, and how far it has got."""
        progress = public.progress()
        return f"{from_data(progress.title)} · {_('Turn {turn}').format(turn=progress.turn)}"

    def set_up_lines(self, set_up: Any) -> Sequence[str]:
        """What an invitation says of a set-up, besides its title."""
        return ()

    def has_news(self, seat: AnyClient) -> bool:
        """Whether the table has events to play back that a player elsewhere has not yet seen."""
        return False

    def places(self) -> Mapping[type, Opener]:
        """How to open each kind of place that the game's screens ask the shell for."""
        return {}

    def offer(self, app: Shell, path: Path) -> None:
        """Offer to play the set-up in a file. A game that claims files provides this."""
        raise NotImplementedError

    def chart_pages(self, app: Shell) -> Sequence[Button]:
        """The buttons that lead from the chart editor to this game's own data."""
        return ()

    def cover(self) -> Cover | None:
        return None

    def illustration(self, title: str, size: tuple[int, int]) -> pygame.Surface | None:
        """The picture of the set-up with a title, if it has one of its own."""
        return None

    def merit(self, seat: AnyClient) -> int:
        """How good a seat's win was, from 1 to 3. It is 0 for any other end, or with no grades."""
        return 0

    def passes_lesson(self, seat: AnyClient) -> bool:
        """Whether a lesson or a guided game that has been played to its end earns its tick."""
        return True

    def caution_text(self, caution: Caution) -> str:
        return caution.text(_)

    def stopping_text(self) -> str:
        """What stopping early does to the match in hand, which may be a staged battle."""
        return _("The game ends now, and the victory conditions are judged as things stand.")

    # A game that stages battles provides the rest.

    def conceding_text(self) -> str:
        """What conceding a staged battle does."""
        return _(
            "The computer finishes the battle with your ships taking no more orders, and the"
            " campaign goes on."
        )

    def stage_stopping_text(self) -> str:
        """What stopping a staged battle does, if that is not what `stopping_text` says."""
        return self.stopping_text()

    def stage_occasion(self, public: AnyClient, battle: str) -> str:
        """The curtain's line during a staged battle, given the battle's own."""
        return battle

    def stage_buttons(self, app: Shell, seat: AnyClient) -> list[Button]:
        """Buttons for the menu of a staged battle."""
        return []

    def stage_result(
        self, app: Shell, sitting: Sitting, public: AnyClient, battle: AnyClient
    ) -> Screen:
        """The screen of a staged battle that is over. It goes on with `put_away_stage`."""
        raise NotImplementedError
