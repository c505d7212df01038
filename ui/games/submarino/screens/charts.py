"""A browser for the charts and the data cards."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import Rect

from engine.games.submarino.model.charts import Card, Charts, Table, TorpedoCard
from engine.games.submarino.model.vocabulary import NATIONS
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.sheets.aid_card import AidCard, draw_legend
from ui.games.submarino.sheets.data_card import WIDEST, DataCard
from ui.games.submarino.words.advanced.switches import group_of, section_of
from ui.games.submarino.words.names import card_name, term
from ui.games.submarino.words.readings import Reading
from ui.games.submarino.words.rules import RULEBOOK
from ui.kit import theme
from ui.kit.column import Column, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.kit.paper import on_paper
from ui.kit.press import FAINT_PRINT, SMALL_PRINT, Flow
from ui.shell.screen import Dialog, Shell
from ui.words.language import _, from_data

Choose = Callable[[str, str], object]
_THUMBNAIL = 84


def _list_tables(column: Column, charts: Charts, chosen: tuple[str, str], choose: Choose) -> None:
    tables = sorted(charts.tables.items(), key=lambda each: section_of(each[1].rule))
    for group, members in groupby(tables, lambda each: group_of(each[1].rule)):
        column.gap(6)
        column.text(_(group).upper(), theme.SECTION, theme.MUTED, gap=4)  # A heading that can wrap.
        for name, table in members:
            show = partial(choose, "tables", name)
            column.item(
                f"tables {name}", from_data(table.title), "", show, ("tables", name) == chosen
            )


def _list_cards(column: Column, charts: Charts, chosen: tuple[str, str], choose: Choose) -> None:
    gui = column.gui
    for nation in ("", *NATIONS):
        cards = [
            (section, name, card)
            for section in ("classes", "torpedoes")
            for name, card in getattr(charts, section).items()
            if card.nation == nation
        ]
        if cards:
            column.heading(term(nation) or _("Merchants"))
        for section, name, card in cards:
            title, show = card_name(name), partial(choose, section, name)
            row = column.item(f"{section} {name}", title, "", show, (section, name) == chosen)
            place = Rect(row.right - _THUMBNAIL - 6, row.top + 3, _THUMBNAIL, row.height - 6)
            if row.left + gui.measure(title, theme.STRONG) + theme.GAP >= place.left:
                continue
            if isinstance(card, Card):
                gui.picture(f"profiles/{hull_of(card)}", place)
            else:
                gui.icon("torpedo", place.inflate(0, -4), theme.MUTED)


def list_charts(column: Column, charts: Charts, chosen: tuple[str, str], choose: Choose) -> None:
    """List the tables in the rulebook's order, and then each nation's cards."""
    _list_tables(column, charts, chosen, choose)
    _list_cards(column, charts, chosen, choose)


class ChartsBrowser(Dialog):
    """Shows the charts. With `used` it opens on the cells that decided an event."""

    width, height = 1160, 760

    def __init__(self, app: Shell, charts: Charts, used: Sequence[Reading] = ()) -> None:
        super().__init__(app)
        self.title = _("Charts and data cards")
        self._charts = charts
        self._page = ("tables", used[0].table if used else "damage")
        self._card: Card | TorpedoCard | None = None
        self.shown = [
            AidCard(charts.tables[name], [(cell.row, cell.column) for cell in cells])
            for name, cells in groupby(used, lambda cell: cell.table)
        ] or [AidCard(charts.tables["damage"])]
        app.gui.reveal = " ".join(self._page)

    def _show(self, section: str, name: str) -> None:
        page = getattr(self._charts, section)[name]
        self._page = section, name
        self._card, self.shown = (None, [AidCard(page)]) if isinstance(page, Table) else (page, [])

    def _jump(self, section: str, name: str) -> None:
        """Show a page, and bring its part of the list into view."""
        self._show(section, name)
        self.app.gui.reveal = f"{section} {name}"

    def body(self, gui: Gui, rect: Rect) -> None:
        side = min(250, rect.width // 3)
        tabs = Column(gui, Rect(rect.topleft, (side - BAR, 0)))
        first = next(iter(self._charts.classes))
        tabs.tabs(
            Button(
                "all tables", _("Charts"), partial(self._jump, "tables", "damage"), not self._card
            ),
            Button(
                "all cards", _("Cards"), partial(self._jump, "classes", first), bool(self._card)
            ),
        )
        index = Rect(tabs.rect.bottomleft, (side, rect.bottom - tabs.rect.bottom - 8))
        with scrolled(gui, f"chart list {bool(self._card)}", index) as column:
            lister = _list_cards if self._card else _list_tables
            lister(column, self._charts, self._page, self._show)
        paper = Rect(rect.left + side + 6, rect.top, rect.width - side - 6 - BAR, rect.height - 8)
        with on_paper(gui, f"sheet {self._page}", paper) as flow:
            if self._card:
                face = DataCard(self._card, min(WIDEST, flow.width))
                row = flow.take(face.height, 10)
                face.draw(gui, row.centerx - face.width // 2, row.top)
                draw_legend(flow, any(s.startswith("owner") for s in self._card.sources.values()))
            else:
                self._draw_charts(flow)

    def _draw_charts(self, flow: Flow) -> None:
        for chart in self.shown:
            chart.draw(flow)
        draw_legend(flow, any(chart.has_own for chart in self.shown))
        own = _("If you own the game, enter its figures under “Your own charts” on the main menu.")
        flow.paragraph(own, SMALL_PRINT, FAINT_PRINT)
        if topic := RULEBOOK.covering(self.shown[0].table.rule):
            flow.gap(6)
            flow.heading(from_data(topic.title))
            for paragraph in from_data(topic.text).split("\n\n"):
                flow.paragraph(paragraph, theme.Style("book", 16), theme.PRINT)
