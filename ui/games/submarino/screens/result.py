"""The ending: who won and why, the ships that were sunk, and what to play next."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from engine.games.submarino.aids.blows import blows_in
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.grading import grade
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.state import Verdict
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import SIDES, damage_points, other_side
from ui.games.submarino.places import BattlePicker, Debriefing
from ui.games.submarino.school.ending import LessonEnd
from ui.games.submarino.school.syllabus import LESSONS
from ui.games.submarino.screens import aftermath
from ui.games.submarino.screens.grades import STARS, draw_grades, draw_stars
from ui.games.submarino.screens.illustration import illustration
from ui.games.submarino.screens.next_battle import battle_after
from ui.games.submarino.seat import Seat
from ui.games.submarino.words import ending
from ui.games.submarino.words.goals import Meter, meters, own_side, score_meter, scored, standing
from ui.games.submarino.words.names import capitalised, card_name, season_name, ship_name, term
from ui.games.submarino.words.standards import GRADES
from ui.games.submarino.words.victory import SIDE_NAMES, rebuilt_points, score_line
from ui.kit import paperwork, plates, stationery, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.kit.meters import bar
from ui.kit.theme import Style
from ui.shell.results import best_results
from ui.shell.screen import Screen, Shell
from ui.shell.sitting import Sitting
from ui.words.language import _, from_data

Fill = Callable[[Column], object]
_WIDEST = 1400
_NARROWEST_CARD = 270
_PADDING = 14
_MOST_SURVIVORS = 6
_PAUSE_SECONDS = 1.2
_HEADLINES = [Style("display", size) for size in (84, 64, 48, 34, 26)]


class Result(Screen):
    def __init__(self, app: Shell, sitting: Sitting, seat: Seat) -> None:
        super().__init__(app)
        self._sitting, self._referee = sitting, seat.seen_by("referee")
        self.view = self._referee.view()
        assert self.view.verdict, "Only a finished battle has a result."
        self._verdict: Verdict = self.view.verdict
        self._me = own_side(sitting.humans[0]) if len(sitting.humans) == 1 else None
        self._lost = self._me is not None and self._verdict.winner == other_side(self._me)
        self._sunk = [ship for ship in self.view.ships.values() if ship.fate == "sunk"]
        self._sunk.sort(key=lambda ship: (ship.side == self._me, ship.side, -ship.card.points))
        self._figures = ending.figures(self.view, self._referee.events())
        self._blows = blows_in(self._referee.events())
        self._reasons = ending.reasons(self.view, self._verdict, self._me, self._referee.events())
        self._last_turn = ending.last_turn(self.view, self._referee.events())
        self._next: Scenario | None = None
        won = best_results(seat.game_id) if self._me else None
        after = battle_after(self.view.terms.title, won)
        if after and not (sitting.is_trial or sitting.is_staged or sitting.elsewhere):
            self._next = load_scenario(after.path, built_in_charts())
        self._lesson: LessonEnd | None = None
        if sitting.lesson in LESSONS:
            log = self._referee.events()
            self._lesson = LessonEnd(app, sitting.lesson, log, won=self._verdict.winner == self._me)
        if app.settings.animation:  # A press that was meant to skip the last turn must not leave.
            app.gui.controls.ignore_presses(_PAUSE_SECONDS)
        app.sounds.play(
            "loss" if self._lost else "goal" if self._verdict.winner == "draw" else "win"
        )

    def draw(self, gui: Gui) -> None:
        area = gui.area
        width = min(_WIDEST, area.width - max(32, area.width // 14))
        left, foot = area.centerx - width // 2, measured(gui, width, self._buttons) + 10
        # The painting takes whatever the cards can spare, up to its own proportions.
        spare = area.height - foot - measured(gui, width, self._contents) - 24
        least = area.height * (22 if area.height > 500 else 26) // 100
        banner = Rect(0, 0, area.width, max(least, min(spare, area.width // 4)))
        stationery.desk(gui)
        self._banner(gui, banner, left)
        top = banner.bottom + 16 + max(0, spare - banner.height) // 2
        room = Rect(left, top, width + BAR, area.height - top - foot - 8)
        with scrolled(gui, "result", room) as column:
            self._contents(column)
        self._buttons(Column(gui, Rect(left, area.height - foot, width, 0)))
        gui.shortcut(pygame.K_ESCAPE, self._sitting.exit)

    def _headline(self) -> str:
        return ending.headline(self._verdict, self._me)

    def _banner(self, gui: Gui, rect: Rect, left: int) -> None:
        place, view = gui.pixels(rect), self.view
        gui.surface.blit(aftermath.painting(view, place.size), place)
        gui.box(Rect(0, rect.bottom - 3, rect.width, 3), theme.PAPER)
        gui.box(Rect(0, rect.bottom, rect.width, 2), plates.BLACK)
        words, tall = self._headline().upper(), rect.height > 200
        room = rect.width * (52 if tall else 92) // 100 - left
        fits = (
            s for s in _HEADLINES if gui.measure(words, s) <= room and s.size < rect.height / 2.5
        )
        style, small = next(fits, _HEADLINES[-1]), Style("chart", 22 if tall else 15)
        row = Rect(left, rect.centery - style.size // 2 - 4, rect.width - 2 * left, style.size + 8)
        turn = _("Turn {turn}").format(turn=self._last_turn)
        title = paperwork.cut(gui, f"{from_data(view.terms.title)} · {turn}", row.width, small)
        gui.text(title, Rect(left, row.top - small.line, row.width, small.line), small, theme.PAPER)
        gui.text(words, row.move(2, 3), style, plates.BLACK)
        gui.text(words, row, style, theme.PAPER)
        under = Rect(left, row.bottom, row.width, small.line)
        if (earned := grade(view)) and STARS[earned]:
            under.left += draw_stars(gui, under, STARS[earned], small.size, theme.PAPER) + 8
            graded = _("Your grade: {grade}").format(grade=_(GRADES[earned]))
            gui.text(graded, under, small, theme.PAPER)
        else:
            gui.text(ending.how_it_ended(self._verdict, self._me), under, small, theme.PAPER)

    def _contents(self, column: Column) -> None:
        """Lay the cards side by side, in as many rows as the width needs."""
        cards: list[Fill] = [self._why, self._losses]
        if self._lesson:
            cards.insert(0, self._lesson.card)
        if scored(self.view):
            cards.append(self._score)
        if self._next and column.width >= (len(cards) + 1) * _NARROWEST_CARD:
            cards.append(partial(self._coming, self._next))
        across = max(1, min(len(cards), column.width // _NARROWEST_CARD))
        gui = column.gui
        for first in range(0, len(cards), across):
            some = cards[first : first + across]
            pitch = (column.width + 12) // len(some)
            inner = pitch - 12 - 2 * _PADDING
            row = column.take(max(measured(gui, inner, fill) for fill in some) + _PADDING + 4, 8)
            for number, fill in enumerate(some):
                place = Rect(row.left + number * pitch, row.top, pitch - 12, row.height)
                gui.plate(place, plates.PAPER, 2)
                fill(written := Column(gui, Rect(place.left + _PADDING, place.top + 6, inner, 0)))
                rest = written.rect.bottom
                paperwork.rule(gui, Rect(written.rect.left, rest, inner, place.bottom - rest))

    def _why(self, column: Column) -> None:
        view, verdict, me = self.view, self._verdict, self._me
        paperwork.heading(column, _("How it was decided"))
        for line in self._reasons or [ending.how_it_ended(verdict, me)]:
            column.text(line, theme.BODY, theme.PEN)
        if verdict.goal is not None:
            shown = meters(view, view.terms.victory.goals[verdict.goal], me)
        else:
            shown = standing(view, me).meters
        for meter in shown:
            self._meter(column, meter)
        if view.terms.grades:
            draw_grades(column, view.terms.grades, grade(view), on_paper=True)
            return
        for side in sorted(self._figures, key=lambda side: side != me):
            paperwork.heading(column, ending.figures_title(side, me))
            for label, figure in self._figures[side].items():
                column.pair(_(label), str(figure), theme.PEN, theme.SMALL)

    def _meter(self, column: Column, meter: Meter) -> None:
        own = [ship for ship in meter.ships if ship.side == self._me]
        if meter.test == "damage" and [ship.card.strength for ship in own] == [meter.mark]:
            self._hull(column, own[0])
            return
        if not any(meter.text in reason for reason in self._reasons):
            column.text(meter.text, theme.READING, theme.PRINT, gap=1, tip=meter.meaning)
        if meter == score_meter(self.view, self._me):
            self._shares(column.gui, column.take(9), meter.share)
            return
        ours, most = self._me in (meter.favours, None), meter.steps or 1
        colour = theme.GAUGE_GREEN if ours else theme.GAUGE_RED
        bar(column.gui, column.take(9), round(meter.share * most, 3), most, colour)

    def _hull(self, column: Column, ship: ShipView) -> None:
        """Show what is left of the player's own ship, as her card does."""
        most = ship.card.strength
        left = max(0, most - damage_points(ship.hits))
        text = _("{ship}: hull {left} of {most}")
        text = text.format(ship=ship_name(ship.name), left=left, most=most)
        column.text(text, theme.READING, theme.PRINT, gap=1)
        bar(column.gui, column.take(9), left, most, theme.GAUGE_GREEN)

    def _shares(self, gui: Gui, place: Rect, share: float) -> None:
        """Draw the two sides' shares of the points, if there are any."""
        bar(gui, place, any(map(self.view.points, SIDES)), colour=theme.GAUGE_RED)
        ours, colour = place.inflate(-2, -2), theme.GAUGE_GREEN if self._me else theme.GAUGE_BLUE
        ours.width = round(ours.width * share)
        gui.plate(ours, plates.enamel(colour), 2)

    def _losses(self, column: Column) -> None:
        """The ships that were sunk or, if none was, the chief of those that came through."""
        paperwork.heading(column, _("Ships sunk") if self._sunk else _("No ship was sunk"))
        afloat = sorted(self.view.ships.values(), key=lambda s: (not s.is_boat, -s.card.points))
        ships = self._sunk or afloat[:_MOST_SURVIVORS]
        across = 1 if len(ships) == 1 else max(2 if len(ships) <= 8 else 3, column.width // 260)
        pitch = column.width // across
        width = min(pitch - 8, 420)
        height = width // (4 if not self._sunk else 2 if len(ships) <= 4 else 3)
        for first in range(0, len(ships), across):
            row = column.take(height + 18, 4)
            for number, ship in enumerate(ships[first : first + across]):
                place = Rect(0, row.top, width, height)
                place.centerx = row.left + number * pitch + pitch // 2
                self._ship(column.gui, place, ship)
        survived = [blow for blow in self._blows if self.view.ships[blow.ship].fate != "sunk"]
        if survived:
            paperwork.heading(column, _("Damaged but afloat"))
        for name, taken in ending.damage_taken(self.view, survived).items():
            column.text(f"{ship_name(name)}: {taken}", theme.SMALL, theme.PEN, gap=2)

    def _ship(self, gui: Gui, place: Rect, ship: ShipView) -> None:
        pixels = gui.pixels(place)
        gui.surface.blit(aftermath.vignette(self.view, ship, pixels.size), pixels)
        label, name = Rect(place.left, place.bottom + 1, place.width, 16), ship_name(ship.name)
        ink = paperwork.RED if ship.side == self._me and ship.fate == "sunk" else theme.PRINT
        gui.text(
            paperwork.cut(gui, name, label.width, theme.READING),
            label,
            theme.READING,
            ink,
            "centre",
        )
        gui.explain(
            place.union(label), f"{name}\n{card_name(ship.card.name)} · {term(ship.nation)}"
        )

    def _score(self, column: Column) -> None:
        view = self.view
        for side in sorted(SIDES, key=lambda side: side != self._me):
            name = _("Your points") if side == self._me else _(SIDE_NAMES[side])
            name = _("The enemy's points") if self._me == other_side(side) else name
            paperwork.heading(column, name, str(view.points(side)))
            items = [item for item in view.score if item.side == side]
            for item in items:
                tip = _("Victory points, won by sinking and damaging ships.")
                if rebuilt_points(item, view):
                    tip = _(
                        "Our copy of the rules came without its charts, so we rebuilt this value."
                    )
                column.pair(score_line(item), str(item.points), theme.PEN, theme.SMALL, tip=tip)
            if not items:
                column.note(_("Nothing scored"), paperwork.FADED)

    def _coming(self, battle: Scenario, column: Column) -> None:
        paperwork.heading(column, _("The next battle"))
        frame, gui = column.take(column.width // 2), column.gui
        if gui.visible(frame):
            place = gui.pixels(frame)
            gui.surface.blit(illustration(battle, place.size), place)
        column.text(from_data(battle.terms.title), theme.COMMAND, theme.PRINT, gap=0)
        when = f"{season_name(battle.terms.season)}, {term(battle.terms.light)}"
        column.text(capitalised(when), Style("chart", 14), paperwork.FADED, gap=0)

    def _debrief_button(self, primary: bool) -> Button:
        show = partial(self.app.go, Debriefing(self._referee, tuple(self._sitting.humans)))
        label, told = _("Debrief: see everything"), self._referee.viewer == "referee"
        tip = "" if told else _("The enemy's secrets are kept until the whole game is over.")
        return Button("debrief", label, show, enabled=told, primary=primary, tip=tip, icon="eye")

    def _buttons(self, column: Column) -> None:
        sitting = self._sitting
        label = _("Back to the editor") if sitting.is_trial else _("Main menu")
        buttons = [
            Button("leave", label, sitting.exit, icon="back"),
            self._debrief_button(primary=sitting.is_trial or sitting.elsewhere),
        ]
        if self._lesson:
            buttons += self._lesson.buttons()
        elif not (sitting.is_trial or sitting.elsewhere):
            buttons += self._after_the_battle()
        column.buttons(*buttons, height=42 if column.gui.area.height > 500 else theme.ROW)

    def _after_the_battle(self) -> list[Button]:
        """A loser is pointed to another try, and anyone else to the next battle."""
        label, chosen = _("Choose another battle"), None
        if self._next:
            chosen = self._next.id
            label = _("Next: {battle}").format(battle=from_data(self._next.terms.title))
        again = self._sitting.play_again
        return [
            Button("again", _("Play it again"), again, primary=self._lost, icon="repeat"),
            Button(
                "onward", label, partial(self.app.go, BattlePicker(chosen)), primary=not self._lost
            ),
        ]
