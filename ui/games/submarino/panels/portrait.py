"""The card at the head of a panel: a ship's picture, her flag and name, and her gauges."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.panels.room import picture_height
from ui.games.submarino.sheets.data_card import title_of
from ui.games.submarino.words.names import capitalised, listed, ship_name, term, the_ships
from ui.games.submarino.words.ship_types import type_name
from ui.kit import art, plates, shapes, theme
from ui.kit.column import Column, measured
from ui.kit.gui import Button, Gui
from ui.kit.meters import Meter, meters
from ui.kit.theme import Colour
from ui.words.language import _

_PLATED = 84  # In a lower picture she lies beside her name, and not under it.
_SHADE = 205, 195, 170, 95, 25, 0, 0  # The opacity of the shade behind her name, from the left.
_PAD = 8
_LEAST_SEA = 40
_OURS, _THEIRS = ((44, 70, 104), (22, 40, 66)), ((118, 44, 42), (66, 24, 28))
_FLAG = 27, 18
_HULL_PAINT = "#adb8c2"  # As the freighter's profile spells it.
_LIVERIES = (173, 184, 194), (30, 33, 40), (196, 168, 116), (104, 146, 124), (150, 100, 76)
_GREYS = "#e3e7ea", "#c3cbd2", "#adb8c2", "#8d9aa7"  # A warship's profile, from light to shade.
_NAVY_PAINTS = {
    "Japan": ((196, 198, 186), (164, 168, 156), (140, 146, 134), (116, 122, 114)),
    "United States": ((206, 216, 226), (172, 186, 202), (100, 128, 176), (112, 132, 166)),
}
_WATERLINE = 0.8  # Of a profile's height.


class _Light(NamedTuple):
    zenith: Colour
    horizon: Colour
    water: Colour
    deep: Colour


_DAY = _Light((44, 86, 122), (214, 208, 180), (58, 112, 138), (20, 52, 78))
_NIGHT = _Light((12, 22, 46), (84, 116, 150), (30, 60, 92), (9, 20, 38))


class Sitter(NamedTuple):
    """What a portrait shows."""

    title: str
    subtitle: str
    card: Card | None  # A boat that has not been found has none.
    nation: str
    submerged: bool = False
    icon: str = ""  # It takes the flag's place where the picture is of an enemy.
    lineage: str = ""  # Her class and its year, which a low picture leaves to a tooltip.
    enemy: bool = False
    faint: bool = False  # Whether she is only a shadow, because she is not in contact.
    inks: art.Inks = ()


class Badge(NamedTuple):
    """A word in the picture's corner, such as whether the enemy can see her."""

    icon: str
    text: str
    colour: Colour
    tip: str


def livery(name: str, card: Card) -> art.Inks:
    """The paint of a warship's navy, or that which tells a freighter from her sisters."""
    if card.role in ("escort", "capital") and card.nation in _NAVY_PAINTS:
        return tuple(zip(_GREYS, _NAVY_PAINTS[card.nation], strict=True))
    if hull_of(card) != "freighter":
        return ()
    return ((_HULL_PAINT, _LIVERIES[sum(name.encode()) % len(_LIVERIES)]),)


def sitter(name: str, card: Card, nation: str, submerged: bool = False) -> Sitter:
    lineage = ", ".join(filter(None, (title_of(card), card.since[-4:])))
    shown = Sitter(ship_name(name), type_name(card), card, nation, submerged, lineage=lineage)
    return shown._replace(inks=livery(name, card))


def _under_water(size: tuple[int, int], light: _Light) -> pygame.Surface:
    width, height = size
    scene = plates.graded(size, theme.blend(light.water, (70, 150, 170), 0.45), light.deep)
    rays, random = pygame.Surface(size, pygame.SRCALPHA), Random(1)
    rays.fill((190, 230, 240, 0))
    for _ray in range(9):
        x, wide = random.uniform(0.35, 1.1) * width, random.uniform(0.01, 0.04) * width
        foot = x - height * 0.5, height * random.uniform(0.7, 1.3)
        pygame.draw.polygon(rays, (190, 230, 240, 26), [(x, 0), (x + wide, 0), foot])
    scene.blit(pygame.transform.box_blur(rays, 2), (0, 0))
    return scene


def _sea(size: tuple[int, int], light: _Light) -> pygame.Surface:
    width, height = size
    sea, random = plates.graded(size, light.water, light.deep), Random(1)
    for _wave in range(70):
        x, y = random.randrange(width), random.randrange(max(1, height))
        glint = theme.blend(light.water, light.horizon, random.uniform(0, 0.4) * (1 - y / height))
        sea.fill(glint, (x, y, width * random.uniform(0.01, 0.06), 1))
    return sea


@lru_cache(maxsize=16)
def _scene(
    size: tuple[int, int],
    hull: Hull,
    inks: art.Inks,
    light: _Light,
    submerged: bool,
    faint: bool,
    strip: Colour | None,
) -> pygame.Surface:
    """A ship at sea. In a `strip` she lies at the right, and its colour shades the left."""
    width, height = size
    length = round(width * (0.56 if strip else 0.94))
    ship = art.drawn(art.inked(f"profiles/{hull}", inks), (length, height))
    place = ship.get_rect(right=width - width // 80, bottom=height - height // 30)
    if not strip:
        place.centerx = width // 2
        place.top -= (height - place.height) // (2 if submerged else 5)
    if faint:
        ship.fill((20, 34, 52, 150), special_flags=pygame.BLEND_RGBA_MULT)
    if submerged:
        scene = _under_water(size, light)
        ship.fill((196, 226, 240), special_flags=pygame.BLEND_RGB_MULT)
        scene.blit(ship, place)
    else:
        waterline = place.top + round(place.height * _WATERLINE)
        horizon = waterline - height // 14
        scene = pygame.Surface(size, pygame.SRCALPHA)
        scene.blit(plates.graded((width, horizon), light.zenith, light.horizon), (0, 0))
        shapes.centred(scene, shapes.glow(height, (255, 240, 205), 70), (width * 0.8, horizon))
        sea = _sea((width, height - horizon), light)
        scene.blit(sea, (0, horizon))
        scene.blit(ship, place)
        sea.set_alpha(215)
        scene.blit(sea, (0, waterline), (0, waterline - horizon, width, height))
    if strip:
        shade = pygame.Surface((len(_SHADE), 2), pygame.SRCALPHA)
        for x, opacity in enumerate(_SHADE):
            shade.fill((*strip, opacity), (x, 0, 1, 2))
        scene.blit(pygame.transform.smoothscale(shade, size), (0, 0))
    return scene


def _flag(gui: Gui, place: Rect, nation: str) -> None:
    name = f"flags/{nation.lower().replace(' ', '-')}"
    gui.box(place.inflate(2, 2), plates.BLACK)
    if name in _flags():
        gui.picture(name, place)
    else:
        gui.box(place, theme.RAISED)
        gui.icon("anchor", place.inflate(-4, -4))
    gui.explain(place, term(nation))


@lru_cache(maxsize=1)
def _flags() -> set[str]:
    return {f"flags/{file.stem}" for file in (art.ART / "flags").iterdir()}


def _badge(gui: Gui, badge: Badge, **corner: tuple[int, int]) -> None:
    place = Rect(0, 0, gui.measure(badge.text, theme.LABEL) + 29, 19).move_to(**corner)
    gui.box(place, (*theme.NAVY, 205), 9)
    gui.icon(badge.icon, Rect(place.left + 6, place.top + 3, 13, 13), badge.colour)
    gui.text(badge.text, place.inflate(-14, 0), theme.LABEL, badge.colour, "right")
    gui.explain(place, badge.tip)


def _picture(gui: Gui, place: Rect, view: View, shown: Sitter, plate: int) -> None:
    """Draw her under a name plate of some height. With none, the picture is a strip."""
    if not gui.visible(place):
        return
    if plate:
        top, bottom = _THEIRS if shown.enemy else _OURS
        band = Rect(place.topleft, (place.width, plate))
        gui.plate(band, plates.Finish(top, bottom, bottom, top), 0)
    pixels = gui.pixels(Rect(place.left, place.top + plate, place.width, place.height - plate))
    light = _NIGHT if view.terms.light == "night" else _DAY
    hull = hull_of(shown.card, shown.nation) if shown.card else "boat-german"
    strip = None if plate else _THEIRS[1] if shown.enemy else theme.NAVY
    scene = _scene(pixels.size, hull, shown.inks, light, shown.submerged, shown.faint, strip)
    gui.surface.blit(scene, pixels)
    gui.box(place, (255, 255, 255, 30), 0, 1)


def portrait(
    column: Column,
    view: View,
    shown: Sitter,
    gauges: Sequence[Meter] = (),
    *,
    values: Sequence[Meter] = (),
    facts: Sequence[str] = (),
    badge: Badge | None = None,
    key: Button | None = None,
    height: int = 0,
) -> Rect:
    """Add the card, with a badge or a key in its corner. A long name makes the picture taller.

    The card is as tall as suits the window, unless it is given a `height`.
    """
    gui, inner = column.gui, column.width - 2 * _PAD

    def readings(under: Column) -> None:
        meters(under, *gauges)
        meters(under, *values)
        if facts:
            under.note(capitalised(" · ".join(facts)))

    beside = inner - _FLAG[0] - 7
    room = beside - (gui.measure(badge.text, theme.LABEL) + 31 if badge else 0)
    room -= gui.button_width(key) if key else 0
    style = theme.HEADING if gui.measure(shown.title, theme.HEADING) <= room else theme.COMMAND
    words = len(gui.wrap(shown.title, room, style)) * style.line
    below = measured(gui, inner, readings)
    below += 10 if below else 4
    tall, subtitle = height - below if height else picture_height(gui, view), shown.subtitle
    full = " · ".join(filter(None, (subtitle, shown.lineage)))
    plated = tall >= _PLATED
    if plated and gui.measure(full, theme.SMALL) <= inner:
        subtitle = full
    words += len(gui.wrap(subtitle, inner, theme.SMALL)) * theme.SMALL.line
    tall = max(words + (_LEAST_SEA if plated else 12), tall)
    place = column.take(tall + below, 2)
    gui.plate(place, plates.CARD)
    picture = Rect(place.left + 2, place.top + 2, place.width - 4, tall)
    _picture(gui, picture, view, shown, (words + 3) * plated)
    gui.explain(picture, full * (full != subtitle))
    left, top = place.left + _PAD, place.top + (3 if plated else 5)
    if shown.icon:
        gui.icon(shown.icon, Rect(left + 2, top + 2, 22, 22), theme.WHITE)
    else:
        _flag(gui, Rect((left + 1, top + 4), _FLAG), shown.nation)
    title = Rect(left + inner - beside, top + (theme.HEADING.line - style.line) // 2, room, 0)
    title.top += gui.paragraph(shown.title, title, style, theme.WHITE)
    gui.paragraph(subtitle, Rect(left, title.top - 1, inner, 0), theme.SMALL, theme.PAPER)
    if badge and not plated and words + 24 <= tall:  # There it is clear of her masts.
        _badge(gui, badge, bottomleft=(left - 2, picture.bottom - 2))
    elif badge:
        _badge(gui, badge, topright=(picture.right - 5, top + 3))
    if key:
        width = gui.button_width(key)
        gui.button(Rect(picture.right - width - 3, picture.top + 3, width, 24), key)
    readings(Column(gui, Rect(left, picture.bottom + 4, inner, 0)))
    return place


def hunt_portrait(
    column: Column,
    view: View,
    icon: str,
    title: str,
    boats: Sequence[ShipView],
    gauges: Sequence[Meter] = (),
) -> None:
    """Head an attack with the first boat that it is made on, or with only its title if none."""
    if not boats:
        column.text(title, theme.HEADING)
        meters(column, *gauges)
        return
    boat, names = boats[0], listed(the_ships(each.name for each in boats))
    subtitle = _("against {ships}").format(ships=names)
    portrait(
        column,
        view,
        Sitter(title, subtitle, boat.card, boat.nation, not boat.surfaced, icon, enemy=True),
        gauges,
    )
