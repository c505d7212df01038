"""The rows that list a boat's plotted launches, and their chance together."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.aids.spreads import Odds
from engine.games.submarino.model.orders import Launch
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.odds import percent
from ui.kit import meters, plates, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.kit.meters import Meter
from ui.words.language import _

_PAD = 8
_LEAST_WORDS = 90  # The least width for a launch's words beside its buttons.


def odds_gauge(label: str, chance: float, tip: str = "") -> Meter:
    """A chance as a bar, which is green if it is likely and red if it is slim."""
    poor = theme.GAUGE_AMBER if chance >= 0.2 else theme.GAUGE_RED
    colour = theme.GAUGE_GREEN if chance >= 0.5 else poor
    return Meter(label, chance, 1, tip, colour, percent(chance))


def salvo_text(odds: Odds) -> str:
    return _(
        "The salvo covers {covered} of her possible courses, with a {hit} chance of at least one"
        " hit."
    ).format(covered=percent(odds.covered), hit=percent(odds.hit))


def salvo_odds(column: Column, target: str, odds: Odds) -> None:
    """Add what the plotted launches achieve together against one ship."""
    how = _(
        "It takes each of her courses as equally likely, and supposes that no other ship is in"
        " the way."
    )
    label = _("Chance to hit {ship}").format(ship=ship_name(target))
    gauge = odds_gauge(label, odds.hit, rebuilt(f"{salvo_text(odds)}\n{how}"))
    meters.meter(column.gui, column.take(meters.HEIGHT, 4), gauge)


def setting_button(index: int, launch: Launch, change: Callable[[Launch], object]) -> Button:
    """The button that shows whether a torpedo runs deep or shallow, and changes it."""
    switch = partial(change, replace(launch, shallow=not launch.shallow))
    if launch.shallow:
        tip = _("It can hit escorts, at worse odds. Click to set it deep.")
        return Button(f"deep {index}", _("Shallow"), switch, tip=tip)
    tip = _("Better odds, but it passes under escorts. Click to set it shallow.")
    return Button(f"shallow {index}", _("Deep"), switch, tip=tip)


def launch_row(
    column: Column,
    words: str,
    detail: str,
    buttons: Sequence[Button],
    tip: str,
    pager: Button | None,
    *,
    illegal: bool,
) -> None:
    """Add a plotted launch. Its buttons go at the right, or beside its second line for room."""
    gui, buttons = column.gui, [*filter(None, [pager]), *buttons]
    widths = [gui.button_width(each) - 8 for each in buttons]
    span = sum(widths) + 2 * len(widths)
    room = column.width - span - _PAD - 4
    whole = column.width - 2 * _PAD
    titles = gui.wrap(words, room, theme.READING)
    beside = len(titles) <= 2 and all(gui.measure(each, theme.READING) <= room for each in titles)
    beside = beside and room >= _LEAST_WORDS
    if not beside:
        room, titles = whole, gui.wrap(words, whole, theme.READING)
    if len(titles) > 1 or gui.measure(detail, theme.CAPTION) > room:
        tip, detail = f"{tip}\n{detail}", ""
    tall = len(titles) * theme.READING.line + bool(detail) * theme.CAPTION.line
    place = column.take(35 if beside else tall + 32, 3)
    gui.plate(place, plates.ALARM if illegal else plates.PAPER, 2)
    gui.explain(place, tip)
    line = Rect(place.left + _PAD, place.top + ((35 - tall) // 2 if beside else 2), room, 0)
    line.top += gui.paragraph(words, line, theme.READING, theme.WHITE if illegal else theme.PEN)
    if detail:
        gui.paragraph(
            detail, line.move(0, -1), theme.CAPTION, theme.WHITE if illegal else theme.PRINT
        )
    left = place.right - span - 2
    for button, width in zip(buttons, widths, strict=True):
        gui.button(Rect(left, place.bottom - 30, width, 25), button, theme.READING)
        left += width + 2
