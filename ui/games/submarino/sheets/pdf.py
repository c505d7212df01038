"""A scenario on paper: the board, the counters, each side's papers, the cards and the charts."""

import logging

from engine.games.submarino.as_played import data_cards
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.previews import Opening, openings
from engine.games.submarino.switches import SWITCHES
from ui.games.submarino.sheets.aid_card import legend
from ui.games.submarino.sheets.deck import deal, distinct
from ui.games.submarino.sheets.form import draw_form
from ui.games.submarino.sheets.pages import Pages
from ui.games.submarino.sheets.pdf_board import draw_board
from ui.games.submarino.sheets.pdf_charts import draw_charts
from ui.games.submarino.sheets.pdf_counters import draw_counters, draw_markers
from ui.games.submarino.sheets.pdf_cover import draw_cover
from ui.games.submarino.sheets.pdf_press import Booklet
from ui.games.submarino.sheets.player_aid import draw_player_aid
from ui.games.submarino.sheets.print_job import EVERYTHING, PrintJob
from ui.games.submarino.sheets.printed import printed_sheets, with_reinforcements
from ui.games.submarino.sheets.set_up_sheet import draw_set_up
from ui.games.submarino.words.advanced.switches import section_of
from ui.games.submarino.words.names import PLAYERS
from ui.kit.typefaces import visible
from ui.words.language import _, from_data

_LAST_OPTIONAL = 26


def pdf_bytes(scenario: Scenario, job: PrintJob = EVERYTHING) -> bytes:
    return bytes(pages_of(scenario, job).output())


def pages_of(scenario: Scenario, job: PrintJob) -> Pages:
    """The chosen parts, with each side's secrets last. A whole set has a cover."""
    for chatty in ("fpdf", "fontTools"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    pdf, title = Pages(job.paper), from_data(scenario.terms.title)
    pdf.set_margin(10)
    pdf.set_title(visible(title))
    pdf.set_auto_page_break(False)
    booklet = Booklet(pdf, title)
    whole = job.parts == EVERYTHING.parts
    if whole:
        pdf.add_page()
    if "board" in job.parts:
        draw_board(booklet, scenario, job)
    if job.parts & {"counters", "markers"}:
        booklet.begin(_("To cut out"), _("Print at actual size (100%), on card if you can."))
    if "counters" in job.parts:
        draw_counters(booklet, scenario, job.hex_size)
    if "markers" in job.parts:
        draw_markers(booklet, scenario, job.hex_size)
    _draw_references(booklet, scenario, job)
    if job.parts & {"set-up", "logs"}:
        for side, opening in openings(scenario).items():
            if job.side in ("", side):
                _draw_secrets(booklet, opening, _(PLAYERS[side]), job)
    if whole:
        draw_cover(booklet, scenario)
        pdf.page = pdf.pages_count
    return pdf


def _draw_references(booklet: Booklet, scenario: Scenario, job: PrintJob) -> None:
    if "cards" in job.parts:
        rules = [SWITCHES[name].rule for name in scenario.terms.rules]
        booklet.begin(_("Ship cards"), legend())
        cards = distinct(data_cards(scenario))
        deal(booklet, cards, advanced=any(section_of(rule) > _LAST_OPTIONAL for rule in rules))
    if "charts" in job.parts:
        booklet.begin(_("Charts"), legend())
        draw_charts(booklet, scenario)
    if "aid" in job.parts:
        booklet.begin(_("Player aid: the basic game"), legend())
        draw_player_aid(booklet, scenario.charts, booklet.room)


def _draw_secrets(booklet: Booklet, opening: Opening, owner: str, job: PrintJob) -> None:
    warning = _("Secret: do not show this sheet to the other side.")
    if "set-up" in job.parts:
        booklet.begin(owner, warning)
        draw_set_up(booklet, opening, owner)
    if "logs" in job.parts:
        for sheet in printed_sheets(with_reinforcements(opening)):
            booklet.begin(owner, warning)
            draw_form(booklet, sheet)
