"""The after-action report: the outcome, the tallies, and each ship that was sunk or damaged."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from engine.games.submarino.aids.blows import Blow
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import AirAttacked, WeaponsLaid
from engine.games.submarino.model.events.torpedoes import Launched, TorpedoExploded, TorpedoHit
from engine.games.submarino.model.views import View
from ui.games.submarino.screens.aftermath import vignette
from ui.games.submarino.screens.hindsight import Loss
from ui.games.submarino.sheets import tables
from ui.games.submarino.words.briefing import dateline
from ui.games.submarino.words.ending import damage_taken
from ui.games.submarino.words.names import capitalised, card_name, ship_name, term
from ui.games.submarino.words.victory import verdict_text
from ui.kit import theme
from ui.kit.gui import Gui
from ui.kit.press import (
    CAPTION,
    FAINT_PRINT,
    INK,
    RUBRIC,
    SMALL_PRINT,
    TINT,
    Flow,
    double_rule,
    fitted,
    flag,
    lines_in,
)
from ui.kit.theme import Style
from ui.words.language import _, from_data


class ActionReport:
    def __init__(
        self, view: View, story: Sequence[Event], losses: Sequence[Loss], blows: Sequence[Blow]
    ) -> None:
        self._view, self._losses, self._blows = view, losses, blows
        self.fired = sum(isinstance(event, Launched) for event in story)
        self.hits = sum(isinstance(event, (TorpedoHit, TorpedoExploded)) for event in story)
        self.attacks = len(
            {
                (e.turn, e.ship, isinstance(e, AirAttacked))
                for e in story
                if isinstance(e, (WeaponsLaid, AirAttacked))
            }
        )

    def draw(self, gui: Gui, flow: Flow, show: Callable[[Loss], object]) -> None:
        """Print the report. A click on a ship that was sunk calls `show`."""
        self._heading(gui, flow)
        tallies = {
            _("Torpedoes fired"): self.fired,
            _("Torpedo hits"): self.hits,
            _("Depth-charge attacks"): self.attacks,
        }
        row = flow.take(62, 10)
        for (label, count), place in zip(tallies.items(), tables.cells(row, [1] * 3), strict=True):
            gui.box(
                Rect(place.topleft, (place.width + (place.right < row.right), 62)),
                theme.RULING,
                0,
                1,
            )
            fitted(
                gui,
                str(count),
                Rect(place.left, place.top + 5, place.width, 28),
                Style("pen", 26),
                theme.PEN,
                "centre",
            )
            below = Rect(place.left + 3, place.top + 31, place.width - 6, 28)
            lines_in(gui, label.upper(), below, CAPTION, FAINT_PRINT, "centre")
        flow.heading(_("Ships sunk: {count}").format(count=len(self._losses)))
        for loss in self._losses:
            self._draw_loss(gui, flow.take(52), loss, partial(show, loss))
        if not self._losses:
            flow.paragraph(_("No ship was lost on either side."), Style("pen", 17), theme.PEN)
        flow.gap(10)
        if self._blows:
            flow.heading(_("Damage to each ship"))
        for name, taken in damage_taken(self._view, self._blows).items():
            flow.paragraph(f"{ship_name(name)}: {taken}", theme.SMALL, theme.PEN, 4)
        flow.gap(6)

    def _heading(self, gui: Gui, flow: Flow) -> None:
        terms, row = self._view.terms, flow.take(48, 4)
        gui.picture("sheets/crest", Rect(row.topleft, (46, 46)))
        words = Rect(row.left + 56, row.top + 3, row.width - 56, 22)
        fitted(gui, _("After-action report").upper(), words, Style("display", 19), INK)
        when = f"{dateline(terms)} · {capitalised(term(terms.light))}"
        fitted(gui, when, words.move(0, 20), SMALL_PRINT, FAINT_PRINT)
        double_rule(gui, flow.take(5, 8))
        flow.paragraph(from_data(terms.title), Style("pen", 22), theme.PEN, 2)
        if verdict := self._view.verdict:
            stamp = flow.take(36, 12)
            gui.box(stamp, RUBRIC, 4, 2)
            gui.box(stamp.inflate(-8, -8), RUBRIC, 2, 1)
            said = verdict_text(verdict).upper()
            fitted(gui, said, stamp.inflate(-20, 0), Style("display", 16), RUBRIC, "centre")

    def _draw_loss(self, gui: Gui, row: Rect, loss: Loss, show: Callable[[], object]) -> None:
        ship, key = self._view.ships[loss.ship], f"loss {loss.ship}"
        tip = _("Show where she sank")
        if loss.known != loss.turn:
            tip = f"{tip}\n{learnt_late(loss)}"
        gui.control(key, row, show, tip=tip)
        if gui.hovering(key):
            gui.box(row, TINT)
        gui.box(Rect(row.left, row.bottom - 1, row.width, 1), theme.RULING)
        hull = Rect(row.left, row.top + 3, row.width * 9 // 20, row.height - 6)
        pixels = gui.pixels(hull)
        gui.surface.blit(vignette(self._view, ship, pixels.size), pixels)
        words = Rect(hull.right + 10, row.top + 4, row.right - hull.right - 10, 22)
        fitted(gui, ship_name(ship.name), words, Style("pen", 17), theme.PEN)
        flag(gui, ship.nation, Rect(words.left, words.bottom + 1, 18, 12))
        about = f"{_('Turn {turn}').format(turn=loss.turn)} · {card_name(ship.card.name)}"
        below = Rect(words.left + 24, words.bottom, words.width - 24, 14)
        fitted(gui, about, below, theme.SMALL, theme.PRINT)


def learnt_late(loss: Loss) -> str:
    return _("{ship} sank in turn {turn}, but the enemy did not know until turn {known}.").format(
        ship=ship_name(loss.ship), turn=loss.turn, known=loss.known
    )
