"""A game's rules reference: an index with a search, and the open page."""

import re
from functools import partial
from itertools import groupby

from pygame import Rect

from ui.kit import theme
from ui.kit.column import Column, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.kit.paper import on_paper
from ui.kit.press import CAPTION, FAINT_PRINT, INK, RUBRIC, Flow, fitted
from ui.kit.theme import Style
from ui.shell.screen import Dialog, Shell
from ui.words.language import _, from_data, ngettext
from ui.words.rulebook import Rulebook, Topic, matches

_BODY = Style("book", 18)
_MARKER = (250, 214, 110)  # Behind the words that a search has found.
_STEP = re.compile(r"([0-9]+)\. (.*)")


class Reference(Dialog):
    width, height = 1020, 660
    first_field = "search"

    def __init__(self, app: Shell, book: Rulebook, rule: str = "") -> None:
        super().__init__(app)
        self.title, self._book = _("Rules"), book
        self.topic = book.topic_of(rule)
        self._query = ""
        self._found = book.search("")
        app.gui.reveal = f"topic {self.topic.sections[0]}"

    def _search(self, query: str) -> None:
        self._query, self._found = query, self._book.search(query)
        if query.strip() and self._found:
            self.topic = self._found[0]
        self.app.gui.reveal = f"topic {self.topic.sections[0]}"

    def _show(self, topic: Topic) -> None:
        self.topic = topic

    def body(self, gui: Gui, rect: Rect) -> None:
        side = min(280, rect.width * 2 // 5)
        gui.entry(
            "search",
            Rect(rect.topleft, (side - BAR, theme.ROW)),
            self._query,
            self._search,
            _("Search by word or § number"),
            on_enter=lambda: None,
            live=True,
        )
        with scrolled(
            gui, "topics", Rect(rect.left, rect.top + 38, side, rect.height - 38)
        ) as column:
            self._index(column, self._found)
        paper = Rect(rect.left + side + 6, rect.top, rect.width - side - 6 - BAR, rect.height - 48)
        with on_paper(gui, f"text {self.topic.title}", paper, 48) as flow:
            self._page(gui, flow, paper.height)
        self._turners(gui, Rect(paper.left, paper.bottom + 10, paper.width, theme.ROW))

    def _index(self, column: Column, found: list[Topic]) -> None:
        # What a search finds is in order of merit, and so has no chapters.
        chapters = groupby(found, lambda topic: "" if self._query else self.chapter_of(topic))
        for chapter, members in chapters:
            if chapter:
                column.gap(6)
                column.text(chapter.upper(), theme.SECTION, theme.MUTED, gap=4)
            for topic in members:
                self._entry(column, topic)
        if not found:
            column.note(_("Nothing matches that."))
            column.note(_("Try fewer words, or a section's number, such as 13.8."))

    def _entry(self, column: Column, topic: Topic) -> None:
        gui, section, indent = column.gui, topic.sections[0], 46
        titles = Column(
            gui, Rect(column.rect.left + indent, column.rect.bottom, column.width - indent, 0)
        )
        show = partial(self._show, topic)
        row = titles.item(f"topic {section}", from_data(topic.title), "", show, topic == self.topic)
        number = Rect(column.rect.left, row.top + 5, indent - 4, theme.STRONG.line)
        fitted(gui, section, number, theme.SMALL, theme.MUTED, "right")
        column.gap(titles.rect.height)

    def _turners(self, gui: Gui, row: Rect) -> None:
        book = self._book.topics
        here = book.index(self.topic)
        for key, label, icon, page in (
            ("previous page", _("Previous page"), "back", here - 1),
            ("next page", _("Next page"), "next", here + 1),
        ):
            turn = partial(self._turn_to, book[page % len(book)])
            button = Button(key, label, turn, enabled=0 <= page < len(book), icon=icon)
            width = gui.button_width(button)
            left = row.left if page < here else row.right - width
            gui.button(Rect(left, row.top, width, row.height), button)

    def _turn_to(self, topic: Topic) -> None:
        self.topic = topic
        self._search("")

    def _page(self, gui: Gui, flow: Flow, height: int) -> None:
        press, topic = flow.press, self.topic
        head = flow.take(18, 2)
        left, right = (
            Rect(head.topleft, (head.width // 2, 18)),
            Rect(head.midtop, (head.width // 2, 18)),
        )
        fitted(press, self.chapter_of(topic).upper(), left, CAPTION, FAINT_PRINT)
        cited = ngettext(
            "Rulebook section {sections}", "Rulebook sections {sections}", len(topic.sections)
        ).format(sections=", ".join(topic.sections))
        fitted(press, cited, right, Style("chart", 13), FAINT_PRINT, "right")
        press.box(flow.take(1, 20), theme.RULING)
        number, style = topic.sections[0], Style("display", 30 if flow.width > 400 else 20)
        indent = press.measure(number, style) + 14
        press.text(number, Rect(flow.rect.bottomleft, (indent, style.line)), style, RUBRIC)
        _indented(flow, from_data(topic.title), indent, style, INK)
        press.box(Rect(flow.take(3, 16).topleft, (64, 3)), RUBRIC)
        for paragraph in from_data(topic.text).split("\n\n"):
            for line in paragraph.split("\n"):
                if step := _STEP.fullmatch(line):
                    disc = Rect(flow.rect.left + 2, flow.rect.bottom + 1, 20, 20)
                    press.box(disc, INK, 10)
                    press.text(step[1], disc, theme.READING, theme.PAPER, "centre")
                    _indented(flow, step[2], 32, _BODY, theme.PRINT)
                else:
                    self._paragraph(flow, line)
            flow.gap(12)
        self.illustrate(gui, flow, height - flow.rect.height)

    def chapter_of(self, topic: Topic) -> str:
        return from_data(topic.chapter)

    def illustrate(self, gui: Gui, flow: Flow, room: int) -> None:
        """Print what follows the open topic's text, where `room` is left on the page."""
        if self.topic.picture and room >= 120:
            height = min(room - 60, 240)
            flow.gap(room - height - 40)
            gui.picture(self.topic.picture, flow.take(height))

    def _paragraph(self, flow: Flow, text: str) -> None:
        """Print running text, and mark the words that were searched for."""
        press = flow.press
        for line in press.wrap(text, flow.width, _BODY):
            row = flow.take(_BODY.line)
            for span in matches(self._query, line):
                left, right = (press.measure(line[:end], _BODY) for end in span)
                mark = Rect(row.left + left - 3, row.top + 2, right - left + 3, row.height - 4)
                press.box(mark, _MARKER, 3)
            press.text(line, row, _BODY, theme.PRINT)


def _indented(flow: Flow, text: str, indent: int, style: Style, colour: theme.Colour) -> None:
    inner = Flow(
        flow.press, Rect(flow.rect.left + indent, flow.rect.bottom, flow.width - indent, 0)
    )
    inner.paragraph(text, style, colour, 3)
    flow.gap(inner.rect.height)
