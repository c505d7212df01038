"""The shots that a boat is offered at one ship: what each bets on, and its one chance."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.aids import aiming
from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.aids.spreads import MOST, WORTH_A_TORPEDO
from engine.games.submarino.board.hexes import Hex, progress, turned
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import Launch
from engine.games.submarino.model.views import BoatView, ShipView, View
from ui.games.submarino.panels.salvo import odds_gauge, salvo_text
from ui.games.submarino.panels.solutions import Solutions
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import card_name
from ui.games.submarino.words.odds import percent, solution_text
from ui.games.submarino.words.plots import coded, launch_words
from ui.kit import meters, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _, ngettext

_SINGLES = 2  # The most shots of one torpedo that are offered.
_LONG_ODDS = 0.1
_PAD = 8


class Offer(NamedTuple):
    """A shot that one click plots.

    `chance` is that of at least one hit by the whole salvo, over every course that she may take.
    Every shot is measured so, and the largest figure is therefore the best.
    """

    key: str
    name: str
    launches: tuple[Launch, ...]
    chance: float
    tip: str

    @property
    def long(self) -> bool:
        """Whether it is too unlikely to hit to be urged on the player."""
        return round(self.chance, 2) < _LONG_ODDS


def _abeam(at: Hex, ship: Pose) -> int:
    """How far a hex lies to one side of a ship's course. The other side is negative."""
    seen = at.seen_from(ship.bow)
    return progress(seen, turned(ship.heading, 1)) - progress(seen, turned(ship.heading, -1))


class Shots:
    """Works out a boat's offers once for each target and salvo."""

    def __init__(self, view: View, ship: ShipView, boat: BoatView, solutions: Solutions) -> None:
        self._view, self._ship, self._boat, self._solutions = view, ship, boat, solutions
        self._known: dict[tuple[str, tuple[Launch, ...] | None, tuple[int, ...]], list[Offer]] = {}

    def at(self, target: str, plotted: tuple[Launch, ...] | None, free: list[int]) -> list[Offer]:
        """The shots from the `free` tubes, best first. `plotted` is None for a faulty salvo."""
        key = target, plotted, tuple(free)
        if key not in self._known:
            self._known[key] = self._offers(target, plotted, free)
        return self._known[key]

    def _offers(
        self, target: str, plotted: tuple[Launch, ...] | None, free: list[int]
    ) -> list[Offer]:
        solutions = self._solutions
        spread = () if plotted is None else solutions.spread(target, plotted, free)
        unlike: dict[str, Solution] = {}
        for each in solutions.best(target, free):
            unlike.setdefault(self._name(target, each), each)
            if len(unlike) == _SINGLES:
                break
        offers = [
            self._single(f"solution {number}", target, each, plotted)
            for number, each in enumerate(unlike.values())
        ]
        if len(spread) == 1:
            # The launch that adds most takes the place of a listed one that makes the same bet.
            lone = solutions.of(target, spread[0])
            alike = {offer.name: offer.key for offer in offers}
            best = self._single(
                alike.get(self._name(target, lone), "spread"), target, lone, plotted
            )
            offers = [best, *(offer for offer in offers if offer.key != best.key)]
        elif spread:
            odds = solutions.odds(target, (*(plotted or ()), *spread))
            how = _(
                "A spread fires up to {most} torpedoes, and keeps back any that would add less than"
                " {least} to the chance. Shift-click a ship to lay one at once."
            ).format(most=MOST, least=percent(WORTH_A_TORPEDO))
            tip = rebuilt(f"{salvo_text(odds)}\n{how}")
            name = _("Cover several courses")
            if solutions.odds(target, spread).covered <= solutions.odds(target, spread[:1]).covered:
                name = self._name(target, solutions.of(target, spread[0]))  # They all bet alike.
                if any(offer.name == name for offer in offers):
                    name = _("{bet}, with a salvo").format(bet=name)
            offers.insert(0, Offer("spread", name, spread, odds.hit, tip))
        # A spread is never a dud nor a danger to a friend, so it keeps the first place.
        first = int(bool(spread))
        return offers[:first] + sorted(offers[first:], key=lambda offer: -offer.chance)

    def _single(
        self, key: str, target: str, solution: Solution, plotted: tuple[Launch, ...] | None
    ) -> Offer:
        view, launch, chance = self._view, solution.launch, solution.evading.hit
        if plotted is not None:
            chance = self._solutions.odds(target, (*plotted, launch)).hit
        course = coded(launch_words(view.charts, self._ship.pose, launch), launch.plot)
        lines = [course, solution_text(solution, view)]
        if self._solutions.is_free(target):
            lines.append(_("She steers freely, so the odds allow for any course and speed."))
        return Offer(
            key, self._name(target, solution), (launch,), chance, rebuilt("\n".join(lines))
        )

    def _name(self, target: str, solution: Solution) -> str:
        """The bet, and the type of torpedo if she has a choice."""
        tubes, bet = self._boat.tubes, self._bet(self._view.ships[target], solution)
        if len({tube.torpedo for tube in tubes if tube.ready}) == 1:
            return bet
        return f"{bet} ({card_name(tubes[solution.launch.tube or 0].torpedo)})"

    def _bet(self, target: ShipView, solution: Solution) -> str:
        """What the target must do for a launch to hit her."""
        if target.status != "under way":
            return _("A sitting target")
        if solution.steady.hit >= solution.evading.hit:
            return _("Bet she holds course")
        view, ship, launch = self._view, self._ship, solution.launch
        card = view.charts.torpedoes[self._boat.tubes[launch.tube or 0].torpedo]
        aimed = aiming.may_aim(view, ship)
        aim = aiming.Aim(view, ship, target, card, launch.shallow, aimed, wary=True)
        drift = sum(chance * _abeam(at, target.pose) for chance, at in aim.places(launch))
        toward = round(drift * _abeam(ship.pose.bow, target.pose), 9)
        if not toward:
            return _("Bet she changes course")
        return _("Bet she turns toward you") if toward > 0 else _("Bet she turns away")


def offer_rows(
    column: Column, offers: Sequence[Offer], fire: Callable[[Offer], object], *, more: bool
) -> Offer | None:
    """Add a row for each shot, and return the one pointed at. `more` says that some are plotted."""
    gui, room, pointed = column.gui, column.width - 2 * _PAD, None
    for offer in offers:
        words = len(gui.wrap(offer.name, room, theme.READING)) * theme.READING.line
        button = Button(offer.key, offer.name, partial(fire, offer), tip=offer.tip)
        face, ink = gui.button_face(column.take(words + meters.HEIGHT + 9, 3), button)
        line = Rect(face.left + _PAD, face.top + 3, room, words)
        gui.paragraph(offer.name, line, theme.READING, ink)
        count = len(offer.launches)
        label = (
            ngettext(
                "Chance to hit with {count} more torpedo",
                "Chance to hit with {count} more torpedoes",
                count,
            )
            if more
            else ngettext(
                "Chance to hit with {count} torpedo", "Chance to hit with {count} torpedoes", count
            )
        )
        bar = Rect(line.bottomleft, (room, meters.HEIGHT))
        meters.meter(gui, bar, odds_gauge(label.format(count=count), offer.chance))
        if gui.hovering(offer.key) or gui.controls.focus == offer.key:
            pointed = offer
    return pointed


def fire_label(offer: Offer) -> str:
    count = len(offer.launches)
    text = ngettext("Fire {count} torpedo · {chance}", "Fire {count} torpedoes · {chance}", count)
    return text.format(count=count, chance=percent(offer.chance))
