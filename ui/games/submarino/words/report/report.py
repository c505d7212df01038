"""Gathers the report's sentences, and picks its headline."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.games.submarino.model.events import (
    Event,
    attacks,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy
from ui.games.submarino.words.aims import fleet_in
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.hints import weather_text
from ui.games.submarino.words.lines.moves import plot_phrase
from ui.games.submarino.words.names import listed, the_ships
from ui.games.submarino.words.report.attacks import bursts, gunfire, releases
from ui.games.submarino.words.report.happenings import CRIPPLINGS, happenings, sunk_in
from ui.games.submarino.words.report.headlines import covering, race_for_the_exit
from ui.games.submarino.words.report.items import Item, Part, Turn, Weight, merged
from ui.games.submarino.words.report.movements import contacts, movements
from ui.games.submarino.words.report.ranking import (
    in_order,
    is_answer,
    may_lead,
    rank,
    with_causes_first,
)
from ui.games.submarino.words.report.torpedoes import hits, launches, misses
from ui.games.submarino.words.victory import victory_lines
from ui.words.language import _

_MOST_PASSES = 2  # If more of the viewer's torpedoes run past, they are counted in one line.


class Report(NamedTuple):
    """`turns` are those that it covers."""

    turns: tuple[int, ...]
    headline: Item
    items: list[Item]
    opening: bool = False  # Whether it gives the terms of a battle that is about to begin.

    def part(self, part: Part) -> list[Item]:
        """The sentences of one part, with the weightiest first and the last turn's at the end."""
        found = sorted((i for i in self.items if i.part == part), key=lambda item: -item.weight)
        found = with_causes_first(self.headline, found)
        stale = [item for item in found if item.stale]
        return [*(item for item in found if not item.stale), *map(_dated, stale[:1]), *stale[1:]]

    def brief(self) -> list[Item]:
        """What is worth a line under the headline, with the weightiest first.

        Mere movement and routine come last, and are left out if they would bury real news.
        """
        if self.opening:
            return [*self.part("outcome"), *self.part("own"), *self.part("enemy")]
        news = _counting_misses(
            [item for item in self.items if item.part != "quiet" and not _overtaken(item)]
        )
        # A line that follows other news of the last turn needs no date of its own.
        lines = pairwise([self.headline, *in_order(self.headline, news)])
        told = [_dated(item) if item.stale and not above.stale else item for above, item in lines]
        if self.headline.weight >= Weight.ATTACK:
            real = [item for item in told if item.weight > Weight.MOVE or not item.events]
            return real if len(real) > 1 else told
        return [*told, *self.part("quiet")]

    def parts(self) -> list[Part]:
        """The parts that have more than routine to tell, with the weightiest first."""
        told = (i for i in sorted(self.items, key=rank, reverse=True) if i.part != "quiet")
        return [*dict.fromkeys(item.part for item in told)]


def _overtaken(item: Item) -> bool:
    return item.stale and item.aside


def _counting_misses(items: list[Item]) -> list[Item]:
    """Give many misses one line. Each of the viewer's own patterns keeps its answer."""
    passes = _("{count} torpedoes narrowly miss.")
    for part, is_miss, most, text in (
        ("outcome", _is_pass, _MOST_PASSES, passes),
        ("enemy", _is_pass, 1, passes),
        ("enemy", _is_wide, 1, _("{count} attacks fall wide of {ships}.")),
    ):
        fresh = (item for item in items if not (item.stale or item.aside))
        misses = [item for item in fresh if item.part == part and is_miss(item)]
        count = sum(len(item.torpedoes) or 1 for item in misses)
        if count > most and len(misses) > 1:
            pins = tuple(pin for item in misses for pin in item.pins)
            ships = listed(the_ships(dict.fromkeys(pin.ship for pin in pins)))
            line = text.format(count=count, ships=ships)
            items = [item for item in items if item not in misses]
            fired = tuple(number for item in misses for number in item.torpedoes)
            items.append(misses[0]._replace(text=line, headline="", pins=pins, torpedoes=fired))
    return items


def _is_pass(item: Item) -> bool:
    return item.weight == Weight.MISS and not item.events


def _is_wide(item: Item) -> bool:
    burst = any(isinstance(event, attacks.WeaponsBurst) for event in item.events)
    return burst and item.favours == "submarine"


def _dated(item: Item) -> Item:
    """Mark older news, lest it be read as the outcome of what has just been done."""
    dated = _("Last turn: {news}")
    headline = item.headline and dated.format(news=item.headline)
    return item._replace(text=dated.format(news=item.text), headline=headline)


def _items(turn: Turn, shallow: Collection[int]) -> list[Item]:
    found = [
        *movements(turn),
        *launches(turn),
        *releases(turn),
        *gunfire(turn),
        *hits(turn),
        *happenings(turn),
        *misses(turn, shallow),
        *contacts(turn),
        *bursts(turn),  # Among equals, the last takes the headline.
    ]
    sunk = sunk_in(turn)
    return [
        item._replace(aside=True) if item.ship in sunk and item.weight == Weight.CONTACT else item
        for item in merged(found)
    ]


def _topic(event: Event) -> object:
    """What an event is the latest word on, if newer word on it makes the older worthless."""
    if isinstance(event, searches.Sighted | searches.ContactLost):
        return event.ship
    if isinstance(event, (*CRIPPLINGS, damage.Sunk)):
        return "fate", event.ship
    return type(event) if isinstance(event, moves.ConvoyMoves | searches.StarShell) else None


def standing_by() -> Report:
    return Report((), Item("quiet", Weight.ROUTINE, _("Stand by.")), [])


def report_on(
    view: View,
    events: Sequence[Event],
    log: Sequence[Event],
    whole: bool = True,
    in_shot: Sequence[Event] | None = None,
    race: Sequence[Item] = (),
) -> Report:
    """A report on some events, which are not the `whole` story while they still play out.

    The viewer's `log` tells how older torpedoes were set. In a playback, only the events that
    are `in_shot` may take the headline. Afterwards, so may the state of a `race` for the exit.
    """
    shallow = {e.torpedo for e in log if isinstance(e, torpedoes.TorpedoShown) and e.shallow}
    items: list[Item] = []
    turns: list[int] = []
    for number in sorted({event.turn for event in events}):
        turn = Turn(view, [event for event in events if event.turn == number])
        if not (newer := _items(turn, shallow)):
            continue
        moved = any(each.phase != "convoy" for each in turn.of(moves.Moved))
        if moved or turn.of(attacks.WeaponsLaid):
            # Once ships have moved again, only the last turn's real news is still worth telling.
            news = (i for i in items if i.weight >= Weight.CONTACT or is_answer(i))
            # Beside a new attack of the viewer's, it would be read as that attack's result.
            anew = view.viewer == "escort" and bool(turn.of(attacks.WeaponsLaid))
            items = [i._replace(stale=True, aside=i.aside or anew) for i in news if not i.stale]
        topics = {_topic(event) for event in turn.events} - {None}
        items = [item for item in items if topics.isdisjoint(map(_topic, item.events))]
        turns = [*(turns if items else ()), number]
        items += newer
    report = _headed(tuple(turns), items, in_shot, race)
    if not (whole or report.headline.weight):
        text = _("The turn so far") if items else standing_by().headline.text
        if any(isinstance(event, attacks.WeaponsBurst) for event in in_shot or ()):
            text = _("The attacks go off.")
        return report._replace(headline=report.headline._replace(text=text))
    return report


def _headed(
    turns: tuple[int, ...], items: list[Item], in_shot: Sequence[Event] | None, race: Sequence[Item]
) -> Report:
    shown = set(map(id, in_shot or ()))
    rivals = [i for i in items if in_shot is None or not shown.isdisjoint(map(id, i.events))]
    top = max(filter(may_lead, reversed([*rivals, *race])), key=rank, default=None)
    if not top:
        running = any(isinstance(e, torpedoes.TorpedoRan) for item in items for e in item.events)
        text = _("Torpedoes in the water.") if running else _("A quiet turn.")
        return Report(turns, Item("quiet", Weight.ROUTINE, text), items)
    short = covering(top, rivals)
    # A headline that says it all is not said again.
    kept = [item for item in items if item is not top or short.text != top.text]
    return Report(turns, _dated(short) if top.stale else short, kept)


def latest_report(view: View, log: Sequence[Event]) -> Report:
    """What a player who is about to give an order is told: the last turn, and this one so far."""
    first = view.turns_done < view.terms.first_turn
    since = view.turn if view.phase == "asw" else view.turns_done
    recent = [e for e in log if e.turn >= since and (first or e.phase != "set-up")]
    report = report_on(view, recent, log, race=() if first else race_for_the_exit(view))
    if view.viewer == "escort" and view.convoy and convoy.tracks(view, ()):
        ahead = (plot for turn, plot in view.convoy.plots.items() if turn >= view.turn)
        if plots := "; ".join(map(plot_phrase, ahead)):
            text = _("The convoy's next plots: {plots}.").format(plots=plots)
            report.items.append(Item("own", Weight.MOVE, text))
    if view.markers and view.viewer == "escort":
        text = _("The result of this turn's attack is still to come.")
        report.items.append(Item("outcome", Weight.ATTACK, text))
    if view.weather:
        report.items.append(Item("quiet", Weight.ROUTINE, f"{weather_text(view)}."))
    if first and report.headline.weight < Weight.ATTACK:
        rules = victory_lines(view.terms.victory, own_side(view.viewer), fleet_in(view))
        terms = [Item("outcome", Weight.ATTACK, line) for line in rules]
        told = [report.headline] if report.headline.weight else []
        items = [*{item.text: item for item in (*terms, *told, *report.items)}.values()]
        return Report((), Item("quiet", Weight.ROUTINE, _("Action stations.")), items, True)
    return report
