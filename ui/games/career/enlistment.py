"""Beginning a career: the choices, the commission that they make, and the roll of past careers."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect

from engine.games.career.game import CAREER
from engine.games.career.model import LONGEST_NAME, CareerView
from engine.games.career.previews import opening_view
from engine.games.career.regulations import regulations
from engine.games.submarino.model.vocabulary import Side, other_side
from engine.games.submarino.switches import PRESETS
from engine.storage import saved_games
from engine.storage.cautions import Caution, gathered_cautions
from engine.storage.faults import BadFile
from engine.storage.seating import Seating
from ui.games.career import words
from ui.games.career.cards import picture_of
from ui.games.career.honours import decorations
from ui.games.career.roll import RollSheet
from ui.games.staging.papers import briefing, one_sheet
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.words.names import capitalised, term
from ui.kit import stationery, theme
from ui.kit.column import Column, measured
from ui.kit.gui import Button, Gui
from ui.kit.typist import Typist
from ui.shell import chooser
from ui.shell.places import SavedGame
from ui.shell.saves import progress_line
from ui.shell.screen import Screen, Shell
from ui.shell.seats import start_game, start_label, usual_level
from ui.words.language import _, pgettext
from ui.words.players import LEVEL_TITLES

_SAVES_SEARCHED = 60
_UNDER_WAY_SHOWN = 2
_HEAD_AND_FOOT = 78  # The height of the window that is not for the pictures.


class Enlistment(Screen):
    """`opening` is the career as it would begin, unless the player's own charts cannot be read."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._level = usual_level(app.settings)
        self._typed = {"commander": "", "ship": ""}
        self._roll = RollSheet()
        self._under_way = [
            save
            for save in saved_games.newest_first()[:_SAVES_SEARCHED]
            if save.automatic and save.summary and not app.venue
            if save.summary.game == CAREER.id and not save.summary.over
        ]
        self._cautions: list[Caution] = []
        self.opening: CareerView | BadFile
        try:
            with gathered_cautions() as self._cautions:
                self.opening = opening_view(CAREER.usual_set_up())
        except BadFile as error:
            self.opening = error

    def _change(self, **values: Any) -> None:
        assert isinstance(self.opening, CareerView)
        self.opening = opening_view(replace(self.opening.commission, **values))

    def _type(self, field: str, text: str) -> None:
        self._typed[field] = text
        self._change(**{field: text})

    def _set_navy(self, year: int, navy_id: str) -> None:
        nearest = min(regulations().navies[navy_id].years, key=lambda each: abs(each - year))
        self._change(navy_id=navy_id, year=nearest)

    def _set_side(self, year: int, side: Side) -> None:
        self._set_navy(year, next(iter(_navies(side))))

    def _set_level(self, level: str) -> None:
        self._level = level

    def _start(self) -> None:
        if isinstance(self.opening, CareerView):
            commission = self.opening.commission
            seating = Seating(computers={other_side(commission.side): self._level})
            start_game(self.app, CAREER, commission, seating, commission.side)

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        view = self.opening
        ready = isinstance(view, CareerView)
        label = start_label(self.app, _("Take command"))
        start = Button("start", label, self._start, enabled=ready, primary=True)
        start.tip = _("Or press Enter")
        room = chooser.draw_panel(gui, self._choices, (), start)
        room = chooser.draw_header(gui, _("Career"), _("Main menu"), self.app.main_menu, room)
        if isinstance(view, CareerView):
            briefing(gui, room, partial(_commission, view=view), partial(self._pictures, view=view))
        else:
            title = _("Your charts cannot be read")
            chooser.draw_faults(self.app, gui, room.inflate(-40, -16), title, view, self._cautions)

    def _pictures(self, column: Column, view: CareerView) -> None:
        """The picture takes some of the spare height, and the roll's blank lines take the rest."""
        gui, medals = column.gui, partial(decorations, commission=view.commission)
        least, sheets = column.width // 2 + 8, (medals, self._roll.fill)
        papers = sum(measured(gui, column.width, partial(one_sheet, fill=f)) for f in sheets)
        spare = max(0, gui.area.height - _HEAD_AND_FOOT - least - papers)
        taller = min(spare // 2, least // 4)
        photo = column.take(least + taller, 12)
        if gui.visible(photo):
            stationery.sheet(gui, photo)
            picture_of(gui, photo.inflate(-14, -14), view, view.record.offers[-1])
        one_sheet(column, medals)
        one_sheet(column, partial(self._roll.fill, blank=spare - taller))

    def _choices(self, column: Column) -> None:
        if self._under_way:
            column.heading(_("Go on with a career"))
        for number, save in enumerate(self._under_way[:_UNDER_WAY_SHOWN]):
            go_on = partial(self.app.go, SavedGame(save.path))
            column.item(f"resume {number}", progress_line(save), "", go_on, selected=True)
        if not isinstance(self.opening, CareerView):
            return
        chooser.draw_cautions(self.app, column, self._cautions)
        commission, change = self.opening.commission, self._change
        navy, year, tour = commission.navy, commission.year, regulations().tour
        column.heading(_("Your command"))
        commands = {side: _(name) for side, name in words.COMMANDS.items()}
        column.choice("side", commands, navy.side, partial(self._set_side, year))
        column.choice("navy", _navies(navy.side), commission.navy_id, partial(self._set_navy, year))
        column.heading(_("Names"))
        unnamed = _("Your boat's name") if navy.side == "submarine" else _("Your ship's name")
        for field, hint in (("commander", _("Your name")), ("ship", unnamed)):
            take = partial(self._type, field)
            column.entry(field, self._typed[field], take, hint, limit=LONGEST_NAME, live=True)
        column.heading(_("First year"))
        years = {each: str(each) for each in navy.years}
        column.choice("year", years, year, lambda chosen: change(year=chosen))
        column.heading(_("Length of the career"))
        lengths = {0: _("To the war's end"), tour: words.patrols_text(tour)}
        column.choice("length", lengths, commission.patrols, lambda most: change(patrols=most))
        if not self.app.venue:
            column.heading(_("Your opponent"))
            levels = {level: _(title) for level, title in LEVEL_TITLES.items()}
            column.choice("level", levels, self._level, self._set_level)
        toggle = partial(change, rules=() if commission.rules else PRESETS["advanced"])
        tip = _("Every battle uses §21 to §54. The goals were made for the basic game.")
        column.check("advanced", _("Play the advanced game"), bool(commission.rules), toggle, tip)


def _navies(side: Side) -> dict[str, str]:
    navies = regulations().navies.items()
    return {name: term(navy.nation) for name, navy in navies if navy.side == side}


def _commission(column: Column, view: CareerView) -> None:
    typist, commission, leader = Typist(column), view.commission, view.record.ships[0]
    facts = (
        words.rank_title(commission.navy, 0),
        term(commission.navy.nation),
        capitalised(words.date_text(view.record.month)),
    )
    typist.letterhead(
        _("Commission"), pgettext("stamp", "Appointed"), commission.name, " · ".join(facts)
    )
    row = column.take(min(72, column.width // 5), 0)
    column.gui.picture(f"profiles/{hull_of(view.card(leader.kind))}", Rect(row))
    for number, (heading, paragraphs) in enumerate(words.rule_sections(commission)):
        typist.section(heading)
        for paragraph in paragraphs:
            typist.type(paragraph, theme.PRINT if number else theme.PEN)
    column.text(words.our_own(), theme.Style("chart", 14), stationery.FADED, gap=0)
