"""The parts of which a lesson's script is made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Panel
from ui.words.language import _

RETRY = "retry lesson"  # The key of the link that starts the lesson again.
Log = Sequence[Event]


class Prompt(NamedTuple):
    """One instruction of a lesson. It points at `target`: a hex, or the key of a control.

    A marked hex is brought into sight, together with any others that the text is `about`. With
    `close`, the view closes in on those alone.
    """

    text: str
    target: Hex | str = ""
    about: tuple[Hex, ...] = ()
    close: bool = False


class Script(NamedTuple):
    """All that a lesson says.

    `advise` is given only a panel with a legal order. `moral` is the untranslated word for a pupil
    who has won, and `why_lost` reads the referee's log for one who has not.
    """

    advise: Callable[[Panel], Prompt | None]
    moral: str
    why_lost: Callable[[Log], str]
    needs_aiming: bool = False

    def prompt(self, panel: Panel) -> Prompt | None:
        if not isinstance(panel, OrderPanel):
            return None
        if not panel.legal:
            text = _("That order is against the rules, and the red box says why. Click Undo.")
            return Prompt(text, "undo")
        if self.needs_aiming and not panel.aid("aiming"):
            text = _("This lesson uses the Aiming aid. Open the menu, and turn it on in Settings.")
            return Prompt(text, "menu")
        return self.advise(panel)


def too_late() -> Prompt:
    return Prompt(_("The chance has gone. Click Try again to start the lesson afresh."), RETRY)


def happened(log: Log, kind: type) -> bool:
    return any(isinstance(event, kind) for event in log)
