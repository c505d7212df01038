"""A battle's card in the picker."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect

from engine.games.submarino.configuring import configured
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.vocabulary import Side, other_side
from engine.storage import folders
from engine.storage.faults import BadFile
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.screens.illustration import illustration
from ui.games.submarino.screens.next_battle import in_order
from ui.games.submarino.screens.offers import LEVELS, Difficulty, difficulty, offers
from ui.games.submarino.words.briefing import (
    best_line,
    best_word,
    dateline,
    forces_line,
    length_text,
)
from ui.kit import art, shapes, stationery, theme
from ui.kit.gui import Gui
from ui.kit.stationery import FADED, STAMP_RED, fitted
from ui.kit.theme import Colour, Style
from ui.shell.results import MOST_MERIT, Best
from ui.words.language import _, from_data

_BORDER = 5
_CAPTION = 90  # The height of the words under the picture.
_FACTS = Style("bold", 11)
_SILHOUETTE = 44
_LAUREL = (38, 110, 74)


def card_height(width: int) -> int:
    return width // 2 + _CAPTION


@lru_cache(maxsize=32)
def built_in_picture(title: str, size: tuple[int, int]) -> pygame.Surface | None:
    """The picture on the card of the built-in battle with a title, if there is one."""
    path = next((battle.path for battle in in_order() if battle.title == title), None)
    try:
        return illustration(load_scenario(path), size) if path else None
    except BadFile:  # The player's own charts cannot be read.
        return None


def draw_frame(gui: Gui, place: Rect, caption: int = _CAPTION) -> tuple[Rect, Rect]:
    """Draw a blank card, and return the places of its picture and of its title."""
    stationery.sheet(gui, place)
    picture = Rect(place.topleft, (place.width, place.height - caption)).inflate(-2 * _BORDER, 0)
    picture.top += _BORDER
    return picture, Rect(place.left + 10, picture.bottom + 5, place.width - 20, 22)


def draw_unreadable(gui: Gui, place: Rect, name: str) -> None:
    picture, title = draw_frame(gui, place)
    gui.box(picture, theme.RULING)
    gui.text(_("Cannot be read"), picture, Style("display", 18), STAMP_RED, "centre")
    gui.text(name, title, fitted(gui, name, title.width, "bold", 14, 10), theme.PRINT)


def draw_card(
    gui: Gui,
    place: Rect,
    path: Path,
    found: Scenario,
    file_name: str,
    best: Best | None,
    recommended: bool,
) -> str:
    """Draw the battle in the first set-up on offer, and return a tip that says the rest."""
    option = next(iter(offers(path, found).values()))
    scenario = configured(found, None, option)
    terms, (picture, row) = scenario.terms, draw_frame(gui, place)
    gui.surface.blit(illustration(found, gui.pixels(picture).size), gui.pixels(picture))
    if folders.is_built_in(path) and path.stem.isdigit():
        tab = Rect(picture.left, picture.top, 28, 24)
        gui.box(tab, theme.PAPER)
        gui.text(path.stem, tab.move(-2, 0), Style("display", 17), theme.PRINT, "centre")
    title = from_data(terms.title) or _("Untitled")
    gui.text(title, row, fitted(gui, title, row.width, "display", 19, 11), theme.PRINT)
    when = file_name or dateline(terms)
    gui.text(when, row.move(0, 18), fitted(gui, when, row.width, "chart", 13, 9), FADED)
    _draw_forces(gui, Rect(row.left, row.top + 39, row.width, 18), scenario)
    foot = Rect(row.left, row.top + 61, row.width, 16)
    gui.box(Rect(foot.left, foot.top - 2, foot.width, 1), theme.RULING)
    gui.text(length_text(terms), foot, _FACTS, theme.PRINT)
    side: Side = other_side(terms.solo) if terms.solo else "submarine"
    tips = [forces_line(scenario, side), forces_line(scenario, other_side(side))]
    if hardness := difficulty(found, option, side):
        draw_difficulty(gui, foot, hardness, theme.PRINT, theme.RULING)
    if best and best.outcome == "won":
        draw_tick(gui, picture)
    elif recommended:
        draw_ribbon(gui, picture, _("Best first battle"))
        tips.append(_("A fair fight with few ships, which uses what the lessons teach."))
    if best:
        _draw_best(gui, picture, best)
        tips.append(best_line(best))
    return "\n".join(tips)


def draw_difficulty(gui: Gui, row: Rect, hardness: Difficulty, ink: Colour, unlit: Colour) -> None:
    """Draw a difficulty's name and its rising bars at the right of a row."""
    left = row.right - 5 * len(LEVELS)
    for step in range(len(LEVELS)):
        bar = Rect(left + 5 * step, row.centery + 2 - 2 * step, 4, 3 + 2 * step)
        gui.box(bar, ink if step < hardness.level else unlit)
    gui.text(
        hardness.name, Rect(row.topleft, (left - row.left - 5, row.height)), _FACTS, ink, "right"
    )


@lru_cache(maxsize=64)
def silhouette(hull: Hull, width: int, ink: Colour) -> pygame.Surface:
    """A hull in one ink down to her waterline, as in a recognition manual."""
    large = art.drawn(art.source(f"profiles/{hull}"), (4 * width, width))
    large.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    large.fill(ink, special_flags=pygame.BLEND_RGB_ADD)
    afloat = large.subsurface(
        (0, 0, large.width, large.height * (92 if hull.startswith("boat") else 82) // 100)
    )
    return pygame.transform.smoothscale_by(afloat, (1 / 4, 1 / 3))


def _draw_forces(gui: Gui, row: Rect, scenario: Scenario) -> None:
    """A silhouette and a count for the boats, for the escorts and for the ships in their care."""
    ships = [ship for ship in scenario.ships if not ship.reinforcement]
    kinds = [(ship.side, ship.card.role == "escort") for ship in ships]
    counts, left = Counter(kinds), row.left
    order = sorted(counts, key=lambda kind: (kind[0] != "submarine", not kind[1]))
    for kind in order:
        ship, count = ships[kinds.index(kind)], str(counts[kind])
        ink = theme.PRINT if ship.side == "submarine" else STAMP_RED
        width = gui.measure(count, _FACTS)
        gui.text(count, Rect(left, row.top + 2, width, row.height), _FACTS, ink)
        image = silhouette(hull_of(ship.card, ship.nation), gui.px(_SILHOUETTE), ink)
        gui.surface.blit(image, (gui.px(left + width + 1), gui.px(row.bottom - 3) - image.height))
        left += width + _SILHOUETTE + (20 if ship.side == "submarine" else 8)


def draw_tick(gui: Gui, picture: Rect) -> None:
    seal = Rect(picture.right - 30, picture.top + 4, 26, 26)
    gui.box(seal, _LAUREL, 13)
    gui.box(seal, theme.PAPER, 13, 1)
    gui.icon("tick", seal.inflate(-8, -8), theme.PAPER)


def draw_ribbon(gui: Gui, picture: Rect, text: str) -> None:
    words = text.upper()
    ribbon = Rect(0, picture.top + 4, gui.measure(words, _FACTS) + 14, 20)
    ribbon.right = picture.right + _BORDER
    gui.box(ribbon, theme.BRASS)
    gui.text(words, ribbon, _FACTS, theme.PRINT, "centre")


def _draw_best(gui: Gui, picture: Rect, best: Best) -> None:
    """A ribbon on the picture's corner, with a star for each degree of merit."""
    word, won = best_word(best).upper(), best.outcome == "won"
    stars = MOST_MERIT if best.merit else 0
    ribbon = Rect(0, picture.bottom - 24, gui.measure(word, _FACTS) + 14 + 13 * stars, 20)
    ribbon.right = picture.right + _BORDER
    gui.box(ribbon, _LAUREL if won else theme.RAISED)
    gui.text(word, ribbon.inflate(-12, 0), _FACTS, theme.PAPER)
    for star in range(stars):
        at = gui.px(ribbon.right - 13 * (stars - star) + 2), gui.px(ribbon.centery)
        points = [shapes.toward(at, 36 * n, gui.scale * (2.4 if n % 2 else 5.6)) for n in range(10)]
        dim = theme.blend(_LAUREL, theme.NAVY, 0.6)
        shapes.polygon(gui.surface, theme.PAPER if star < best.merit else dim, points)
