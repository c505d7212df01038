"""The row of tabs by which the player takes one of a side's ships in hand."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from ui.games.submarino.panels.portrait import Badge
from ui.games.submarino.words.names import ship_name
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui

_BADGE_ROOM = "\u00a0" * 3  # After a tab's name, to keep it clear of her badge.


def ship_tabs(
    column: Column,
    names: Collection[str],
    chosen: str,
    choose: Callable[[str], object],
    done: Collection[str] = (),
    closed: Collection[str] = (),
    badges: Mapping[str, Sequence[Badge]] | None = None,
) -> None:
    """Add a tab for each ship, with a tick on those that are `done`. A `closed` one is dead.

    The tabs drop their ticks to keep to one row. Failing that they take two, with short names if
    need be. Each carries the first of her `badges`, and its tooltip explains them all.
    """
    if len(names) < 2:
        return
    worn = {name: each for name, each in (badges or {}).items() if each}
    tabs = [
        Button(
            f"ship {n}",
            ship_name(n) + _BADGE_ROOM * (n in worn),
            partial(choose, n),
            n == chosen,
            n not in closed,
            tip="\n".join(f"{each.text}. {each.tip}" for each in worn.get(n, ())),
        )
        for n in names
    ]
    ticked = [replace(tab, icon="tick" * (n in done)) for n, tab in zip(names, tabs, strict=True)]
    for row in next(
        (rows for rows in _layouts(ticked, tabs) if all(map(column.fits_tabs, rows))), [ticked]
    ):
        column.tabs(*row)
    for name, (badge, *_others) in worn.items():
        if control := column.gui.controls.find(f"ship {name}"):
            _pin(column.gui, Rect([round(n / column.gui.scale) for n in control.whole]), badge)


def _layouts(ticked: list[Button], plain: list[Button]) -> Iterator[list[list[Button]]]:
    """The ways to set the tabs in rows, the best first."""
    yield from ([ticked], [plain])
    half = (len(plain) + 1) // 2
    shortened = ([_shortened(tab, letters) for tab in plain] for letters in range(8, 2, -1))
    for tabs in (ticked, plain, *shortened):
        yield [tabs[:half], tabs[half:]]


def _shortened(tab: Button, letters: int) -> Button:
    """A number is kept whole, since it may be all that tells two ships apart."""
    name = tab.label.rstrip(_BADGE_ROOM)
    word = name.rstrip("0123456789")
    if tab.selected or len(word) <= letters + 1:
        return tab
    label = f"{word[:letters].rstrip()}.{tab.label[len(word) :]}"
    return replace(tab, label=label, tip=f"{name}\n{tab.tip}".strip())


def _pin(gui: Gui, tab: Rect, badge: Badge) -> None:
    place = Rect(tab.right - 19, tab.top + 3, 16, 16)
    gui.stud(place.center, 8, plates.enamel(badge.colour))
    gui.icon(badge.icon, place.inflate(-4, -4), theme.NAVY)
