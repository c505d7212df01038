"""The cover of a whole print-and-play set: the battle's picture, and where each part begins."""

from io import BytesIO

import pygame
from pygame import Rect

from engine.games.submarino.model.scenario import Scenario
from ui.games.submarino.screens.illustration import illustration
from ui.games.submarino.sheets.cards import PROVENANCE
from ui.games.submarino.sheets.pdf_press import POINT, Booklet
from ui.games.submarino.words.briefing import dateline
from ui.kit import theme
from ui.kit.press import FAINT_PRINT, INK, fitted
from ui.kit.theme import Style
from ui.words.language import _, from_data

_PICTURE = 1504, 752  # In pixels, which print at about 200 to the inch.
_ENTRY = Style("book", 18)


def draw_cover(booklet: Booklet, scenario: Scenario) -> None:
    """Fill the page that was kept for it. The rest must be printed first, to be numbered."""
    press, picture = booklet.press, BytesIO()
    booklet.go_back_to_cover()
    place = booklet.take(booklet.width // 2, 28)
    pygame.image.save(illustration(scenario, _PICTURE), picture, "jpg")
    left, top, width, height = (side * POINT for side in place)
    booklet.pdf.image(picture, left, top, width, height)
    fitted(press, f"Submarino · {_('Print and play')}".upper(), booklet.take(24, 2), _ENTRY, INK)
    title = from_data(scenario.terms.title).upper()
    fitted(press, title, booklet.take(60, 2), Style("display", 48), INK)
    fitted(press, dateline(scenario.terms), booklet.take(28, 30), Style("chart", 20), FAINT_PRINT)
    booklet.title(_("Contents"))
    for part, page in booklet.contents.items():
        row = booklet.take(34, 0)
        fitted(press, part, Rect(row.topleft, (row.width - 50, row.height)), _ENTRY, INK)
        press.text(str(page), row, Style("display", 16), INK, "right")
        press.box(Rect(row.bottomleft, (row.width, 1)), theme.RULING)
    booklet.gap(24)
    booklet.paragraph(_(PROVENANCE), Style("chart", 14), FAINT_PRINT)
