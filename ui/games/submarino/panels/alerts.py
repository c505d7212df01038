"""What is wrong or risky in an order. One plate shows at a time, so that they never pile up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _

_KEY = "more alerts"


class Alert(NamedTuple):
    text: str
    grave: bool = False


def show_alerts(column: Column, alerts: Sequence[Alert]) -> None:
    """Add the first of the gravest alerts, with a key that counts the others and opens them."""
    if not alerts:
        return
    first, *others = sorted(alerts, key=lambda each: not each.grave)
    folds = column.gui.folds
    if not others:
        folds.pop(_KEY, None)
    opened = folds.get(_KEY, False)
    toggle = partial(folds.__setitem__, _KEY, not opened)
    if opened:
        key = Button(_KEY, "", toggle, tip=_("Show only the first warning"), icon="down")
    else:
        key = Button(_KEY, f"+{len(others)}", toggle, tip="\n".join(each.text for each in others))
    for each in others * opened:
        column.alert(each.text, grave=each.grave)
    column.alert(first.text, grave=first.grave, key=key if others else None)
