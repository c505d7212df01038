"""The notes above a panel's buttons. One of a kind shows at a time, so that they never pile up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ui.games.submarino.panels.notes import uncited
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.screen import Message, Shell
from ui.words.language import _

_TITLED = 700  # In a window lower than this, the controls need the room of a note's title.
_KEY = 40
_SECOND_THOUGHT = 0.5  # Seconds in which another press of Enter cannot confirm.


class Alert(NamedTuple):
    """Something that is wrong or risky in an order."""

    text: str
    grave: bool = False
    title: str = ""
    refusal: bool = False  # Only a refusal cites its rule in its words.


def stacked(gui: Gui, key: str, notes: Sequence[str]) -> list[tuple[str, Button | None]]:
    """The notes to show. The first has a key that counts the others, and opens them above it."""
    if len(notes) < 2:
        gui.folds.pop(key, None)
        return [(note, None) for note in notes]
    first, *others = notes
    opened = gui.folds.get(key, False)
    toggle = partial(gui.folds.__setitem__, key, not opened)
    if not opened:
        return [(first, Button(key, f"+{len(others)}", toggle, tip="\n".join(others)))]
    shut = Button(key, "", toggle, tip=_("Put the other notes away"), icon="down")
    return [*((note, None) for note in others), (first, shut)]


def titled(gui: Gui, title: str) -> str:
    """A note's title, if the window has room for one."""
    return title if gui.area.height >= _TITLED else ""


def show_alerts(column: Column, alerts: Sequence[Alert]) -> None:
    """Add the alerts, with the gravest on top of the stack."""
    by_text = {each.text: each for each in sorted(alerts, key=lambda each: not each.grave)}
    for text, key in stacked(column.gui, "more alerts", [*by_text]):
        alert = by_text[text]
        title = titled(column.gui, alert.title or _("Take care"))
        words, rule = (text, "") if alert.refusal else uncited(text)
        top = column.rect.bottom
        column.alert(words, grave=alert.grave, key=key, title=title)
        beside_key = column.width - _KEY * bool(key)
        column.gui.explain(Rect(column.rect.left, top, beside_key, column.rect.bottom - top), rule)


class _Confirmation(Message):
    def actions(self) -> Sequence[Button]:
        return [replace(button, grave=button.primary) for button in super().actions()]


def ask_to_confirm(app: Shell, harm: str, button: Button) -> None:
    """Say what harm an order does, and offer its button again."""
    app.open(_Confirmation(app, _("Do you mean it?"), harm, replace(button, key="confirm")))
    app.gui.controls.ignore_presses(_SECOND_THOUGHT)
