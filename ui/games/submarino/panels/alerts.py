"""The notes above a panel's buttons. One of a kind shows at a time, so that they never pile up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.words.language import _


class Alert(NamedTuple):
    """Something that is wrong or risky in an order."""

    text: str
    grave: bool = False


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


def show_alerts(column: Column, alerts: Sequence[Alert]) -> None:
    """Add the alerts, with the gravest on top of the stack."""
    grave = dict(sorted(alerts, key=lambda each: not each.grave))
    for text, key in stacked(column.gui, "more alerts", [*grave]):
        column.alert(text, grave=grave[text], key=key)
