"""The depth gauge: a column of water with the boat in it."""

from collections.abc import Callable, Container
from functools import lru_cache, partial
from itertools import pairwise

import pygame
from pygame import Rect

from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import DEPTH_STEP, PERISCOPE_DEPTH
from engine.games.submarino.rules.depth import depth_limit
from ui.games.submarino.words.names import depth_text, ship_name
from ui.kit import art, lettering, paperwork, plates, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, pgettext

_LEAST_STEP, _MOST_STEP = 16, 30
_HEAD = 46
_SCALE = Style("bold", 10)
_READOUT = Style("display", 16)
_SKY = (150, 184, 200), (226, 226, 208)
_WATER = (84, 160, 186), (34, 92, 138), (14, 40, 78), (7, 16, 38)
_CRUSH = (214, 70, 58)
_HULL_INK = "#FF00FF"


def depth_gauge(
    gui: Gui,
    room: Rect,
    card: Card,
    now: int,
    chosen: int,
    legal: range,
    launch_depth: int,
    choose: Callable[[int], object] | None,
    *,
    marked: bool = False,
    title: str = "",
    barred: Container[int] = (),
) -> None:
    """Fill `room` with the gauge. A click chooses a depth, and those in reach are lit.

    A torpedo shows the deepest that she can fire from. If `marked`, that depends on her aim.
    The `barred` depths would be in reach if she were not firing.
    """
    gui.cover("gauge", room)
    head = _HEAD if room.height > 300 else 0
    if head:
        title = title or (pgettext("depth", "Plotted").upper() if chosen != now else "")
        _readout(gui, Rect(room.left + 6, room.top + 5, room.width - 12, head - 8), chosen, title)
    glass = Rect(
        room.left + 6, room.top + (head or 5), room.width - 12, room.height - (head or 5) - 5
    )
    gui.plate(glass, plates.WELL, 3)
    glass = glass.inflate(-4, -4)
    depths = range(0, depth_limit(card) + 1, DEPTH_STEP)
    count = max(1, min(len(depths), (glass.height - 6) // _LEAST_STEP))
    first = max(0, min(chosen // DEPTH_STEP - count // 2, len(depths) - count))
    step = min(_MOST_STEP, (glass.height - 6) // count)
    top = glass.top + 6 - first * step

    def row_of(depth: int) -> Rect:
        return Rect(glass.left, top + depth // DEPTH_STEP * step, glass.width, step)

    place = gui.pixels(glass)
    levels = row_of(0).centery + 2, row_of(card.safe_depth).bottom
    surface, safe = (gui.px(level) - place.top for level in levels)
    gui.surface.blit(_water(place.size, surface, safe, gui.px(9)), place)
    shown = depths[first : first + count]
    with gui.clip(glass):
        for depth in shown:
            lit = depth in legal and depth not in barred
            _graduate(gui, row_of(depth), depth, chosen, lit, step >= 22)
        for depth, icon in ((PERISCOPE_DEPTH, "periscope"), (launch_depth, "torpedo")):
            _limit(gui, row_of(depth), icon, bare=depth in (now, chosen))
        below = max(card.safe_depth, now, *legal) + DEPTH_STEP  # Clear of the lit steps.
        _limit(gui, row_of(below), "warning", bare=False)
        _warn(gui, row_of(below).move(0, step // 2 + 11), glass.bottom)
        if now != chosen:
            _boat(gui, row_of(now), theme.NAVY, 110)
        _boat(gui, row_of(chosen), theme.PAPER if chosen else theme.NAVY, 255)
    for depth in shown:
        tip = f"{depth_text(depth)}\n{_meaning(card, depth, launch_depth, marked)}"
        if depth in barred:
            tip += "\n" + _("She cannot go there in the turn in which she fires.")
        action = partial(choose, depth) if choose else None
        gui.control(f"depth {depth}", row_of(depth), action, focusable=False, tip=tip)


def idle_gauge(gui: Gui, room: Rect, ship: ShipView, depth: int, launch_depth: int) -> None:
    """A gauge that takes no order. It names its boat, since no panel beside it does."""
    name = paperwork.cut(gui, ship_name(ship.name), room.width - 4, _SCALE)
    depth_gauge(gui, room, ship.card, depth, depth, range(0), launch_depth, None, title=name)


def _readout(gui: Gui, rect: Rect, depth: int, name: str) -> None:
    title = Rect(rect.left - 5, rect.top, rect.width + 10, 14)
    gui.text(name or _("Depth").upper(), title, _SCALE, theme.ENGRAVED, "centre")
    window = Rect(rect.left, title.bottom + 1, rect.width, rect.height - 15)
    gui.plate(window, plates.IVORY, 3)
    text = depth_text(depth)
    style = _READOUT if gui.measure(text, _READOUT) <= window.width - 4 else theme.READING
    gui.text(text, window, style, theme.NAVY, "centre")
    gui.explain(rect, _("Her depth at the end of this turn. Click a lit step to order another."))


@lru_cache(maxsize=4)
def _water(size: tuple[int, int], surface: int, safe: int, stripe: int) -> pygame.Surface:
    """Sky, then water that darkens down to the safe depth, and warning stripes below that."""
    (width, height), column = size, pygame.Surface(size)
    column.fill(_WATER[-1])
    band = max(1, (safe - surface) // (len(_WATER) - 1))
    for number, (upper, lower) in enumerate(pairwise(_WATER)):
        column.blit(plates.graded((width, band + 1), upper, lower), (0, surface + number * band))
    if surface > 0:
        column.blit(plates.graded((width, surface), *_SKY), (0, 0))
    light = art.picture("table/gauge-light", (width, 4 * width))
    column.blit(light, (0, surface - width // 24))
    if safe < height:
        danger = plates.graded((width, height - safe), (74, 20, 26), (34, 8, 14))
        for top in range(0, height - safe + width, 2 * stripe):
            corners = (
                (0, top),
                (width, top - width),
                (width, top - width + stripe),
                (0, top + stripe),
            )
            pygame.draw.polygon(danger, (20, 8, 16), corners)
        danger.fill(_CRUSH, (0, 0, width, max(2, stripe // 4)))
        column.blit(danger, (0, safe))
    return column


def _graduate(gui: Gui, row: Rect, depth: int, chosen: int, in_reach: bool, spacious: bool) -> None:
    major, pointed = depth % 100 == 0, gui.hovering(f"depth {depth}")
    ink: Colour = theme.NAVY if not depth else theme.WHITE if in_reach else (170, 196, 216)
    figure = Rect(row.right - 28, row.top, 23, row.height)
    if in_reach:
        gui.box(row.inflate(-2, -2), (255, 255, 255, 84 if pointed else 34), 3)
        gui.box(row.inflate(-2, -2), (255, 255, 255, 120), 3, 1)
    if depth == chosen:
        gui.plate(Rect(figure.left - 1, row.centery - 7, 29, 15), plates.enamel(theme.PAPER), 2)
        ink = theme.NAVY
    elif not in_reach:
        length = 4 if major else 2
        gui.box(Rect(row.right - length, row.centery, length, 1), ink)
    if major or in_reach or pointed or depth == chosen or (spacious and depth % 50 == 0):
        raised = figure.move(0, -5) if not depth and depth != chosen else figure
        gui.text(str(depth), raised.inflate(8, 0).move(-4, 0), _SCALE, ink, "right")


def _limit(gui: Gui, row: Rect, icon: str, bare: bool) -> None:
    if not bare:
        place = Rect(row.left + (row.width - 28) // 2 - 6, row.centery - 7, 14, 14)
        gui.icon(icon, place, theme.DANGER if icon == "warning" else (214, 232, 242))


def _warn(gui: Gui, row: Rect, foot: int) -> None:
    """Letter the striped water from a row downward, if there is room."""
    words = _("Crush depth").upper()
    if gui.measure(words, theme.SECTION) < foot - row.top:
        face, size = theme.SECTION
        level = lettering.rendered(words, face, gui.px(size), theme.DANGER)
        image = pygame.transform.rotate(level, -90)
        middle = gui.px(row.left + (row.width - 28) // 2), gui.px(row.top)
        gui.surface.blit(image, image.get_rect(midtop=middle))


def _boat(gui: Gui, row: Rect, ink: Colour, opacity: int) -> None:
    place = gui.pixels(Rect(row.left + 1, row.centery - 12, row.width - 30, 20))
    boat = art.picture("table/gauge-boat", place.size, ((_HULL_INK, ink),)).copy()
    boat.set_alpha(opacity)
    gui.surface.blit(boat, boat.get_rect(center=place.center))


def _meaning(card: Card, depth: int, launch_depth: int, marked: bool) -> str:
    if depth == 0:
        return _("On the surface: fastest, but open to guns and ramming")
    if depth > card.safe_depth:
        return _("Below her safe depth of {depth} ft, the sea may crush her").format(
            depth=card.safe_depth
        )
    if depth == launch_depth and (marked or depth != PERISCOPE_DEPTH):
        return _("The deepest that she can fire from")
    if depth == PERISCOPE_DEPTH:
        return _("Periscope depth")
    return _("Submerged") if depth <= launch_depth else _("Too deep to fire torpedoes")
