"""Gathers the report's sentences, and picks its headline."""

from collections.abc import Sequence
from itertools import groupby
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
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.attacks import bursts, gunfire, releases
from ui.games.submarino.words.report.happenings import CRIPPLINGS, happenings, sunk_in
from ui.games.submarino.words.report.headlines import covering, pending_attack, race_for_the_exit
from ui.games.submarino.words.report.items import Item, Part, Turn, Weight, merged
from ui.games.submarino.words.report.leads import lead_for
from ui.games.submarino.words.report.movements import contacts, movements, placed
from ui.games.submarino.words.report.perils import escort_overhead, hurt_in, own_harm
from ui.games.submarino.words.report.ranges import (
    change_of_range,
    nearest_enemies,
    new_course,
    no_contact,
)
from ui.games.submarino.words.report.ranking import (
    in_order,
    is_answer,
    is_grave,
    is_news,
    is_pressing,
    is_void,
    matters,
    may_lead,
    rank,
    retells,
    with_causes_first,
)
from ui.games.submarino.words.report.situation import situation
from ui.games.submarino.words.report.timing import moment_of, since_last_order
from ui.games.submarino.words.report.torpedoes import hits, launches, misses
from ui.games.submarino.words.victory import victory_lines
from ui.words.language import _

_MOST_PASSES = 2  # If more of the viewer's torpedoes run past, they are counted in one line.
_MOST_OTHER = 2  # The lines of other news under the lead.


class Report(NamedTuple):
    """The `headline` and `items` tell what has happened since the viewer's last order.

    The `earlier` news is what still matters from before it, with the weightiest first.
    """

    headline: Item
    items: list[Item]
    earlier: Sequence[Item] = ()
    standing: Sequence[Item] = ()
    opening: bool = False  # Whether it gives the terms of a battle that is about to begin.
    lead: Item | None = None  # The sentence that explains the headline.
    now: "Report | None" = None  # In a playback, what is on the chart at this instant.
    grave: Sequence[Item] = ()  # The last turn's sinkings and cripplings among the earlier news.

    def part(self, part: Part) -> list[Item]:
        """The sentences of one part, with the weightiest first."""
        found = sorted((i for i in self.items if i.part == part), key=lambda item: -item.weight)
        return with_causes_first(self.headline, found)

    def situation(self) -> list[Item]:
        """How things stand, without what is only for the whole report."""
        return [item for item in self.standing if not item.aside]

    def brief(self) -> list[Item]:
        """The fresh news, with what matters most first. Mere movement comes last."""
        news = _counting_misses([item for item in self.items if item.part != "quiet"])
        return in_order(self.headline, news)

    def other_news(self) -> list[Item]:
        """What else is worth a line, the viewer's own harm first. Little earlier news is."""
        if self.opening:
            return [*self.part("outcome"), *filter(matters, self.part("enemy"))][:_MOST_OTHER]
        lead = self.lead or self.headline
        told = {*map(id, lead.events)}

        def explained(item: Item) -> bool:
            if _bursts(item) and _bursts(lead):  # All the attacks go off in one event.
                return {*item.by} <= {*lead.by}
            if item.events:
                return told.issuperset(map(id, item.events)) or retells(item, self.headline)
            return any(words in lead.text for words in (item.detail, item.text) if words)

        own = [*own_harm(self.items, self.headline)]
        named = {name for item in own for name in item.hurt}
        news = [i for i in self.items if is_news(i) and named.isdisjoint(i.hurt)]
        news = [item for item in news if not explained(item)]
        fresh = self._replace(items=news).brief()
        harm = [item for item in self.earlier if item.weight >= Weight.HIT or is_void(item)]
        harm = [item for item in harm if item not in self.grave][:1]
        ordered = [*own, *sorted([*fresh, *harm], key=lambda item: not matters(item))]
        if not self.grave:
            return sorted(ordered[:_MOST_OTHER], key=lambda item: item.stale)
        above = [*own, *filter(is_grave, fresh)][:_MOST_OTHER]
        below = [item for item in ordered if item not in above]
        text = " ".join(item.short() for item in self.grave)
        kept = [*above, self.grave[0]._replace(text=text, headline="")]
        return [*kept, *below][: max(_MOST_OTHER, len(kept))]

    def parts(self) -> list[Part]:
        """The parts that have more than routine to tell, with the weightiest first."""
        told = (i for i in sorted(self.items, key=rank, reverse=True) if i.part != "quiet")
        return [*dict.fromkeys(item.part for item in told)]


def _counting_misses(items: list[Item]) -> list[Item]:
    """Give many misses one line. Each of the viewer's own patterns keeps its answer."""
    passes = _("{count} torpedoes narrowly miss.")
    for part, is_miss, most, text in (
        ("outcome", _is_pass, _MOST_PASSES, passes),
        ("enemy", _is_pass, 1, passes),
        ("enemy", _is_wide, 1, _("{count} attacks fall wide of {ships}.")),
    ):
        fresh = (item for item in items if not item.aside)
        misses = [item for item in fresh if item.part == part and is_miss(item)]
        count = sum(len(item.torpedoes) or 1 for item in misses)
        if count > most and len(misses) > 1:
            pins = tuple(pin for item in misses for pin in item.pins)
            ships = the_list(dict.fromkeys(pin.ship for pin in pins))
            line = text.format(count=count, ships=ships)
            items = [item for item in items if item not in misses]
            fired = tuple(number for item in misses for number in item.torpedoes)
            items.append(misses[0]._replace(text=line, headline="", pins=pins, torpedoes=fired))
    return items


def _is_pass(item: Item) -> bool:
    return item.weight == Weight.MISS and not item.events


def _bursts(item: Item) -> bool:
    return any(isinstance(event, attacks.WeaponsBurst) for event in item.events)


def _is_wide(item: Item) -> bool:
    return _bursts(item) and item.favours == "submarine"


def _items(turn: Turn, shown: Sequence[torpedoes.TorpedoShown]) -> list[Item]:
    found = [
        *movements(turn),
        *launches(turn),
        *releases(turn),
        *gunfire(turn),
        *hits(turn),
        *happenings(turn),
        *misses(turn, shown),
        *(placed(turn, item) for item in contacts(turn)),
        *bursts(turn),  # Among equals, the last takes the headline.
    ]
    sunk, number = sunk_in(turn), turn.events[0].turn
    return [
        item._replace(
            aside=item.aside or (item.ship in sunk and item.weight == Weight.CONTACT),
            moment=moment_of(item, number),
            hurt=hurt_in(turn, item),
        )
        for item in found
    ]


def _topic(event: Event) -> object:
    """What an event is the latest word on, if newer word on it makes the older worthless."""
    if isinstance(event, searches.Sighted | searches.ContactLost | moves.Surfaced):
        return event.ship
    if isinstance(event, (*CRIPPLINGS, damage.Sunk)):
        return "fate", event.ship
    return type(event) if isinstance(event, moves.ConvoyMoves | searches.StarShell) else None


def standing_by() -> Report:
    return Report(Item("quiet", Weight.ROUTINE, _("Stand by.")), [])


def _not_overtaken(items: Sequence[Item], newer: Sequence[Event]) -> list[Item]:
    topics = {_topic(event) for event in newer} - {None}
    return [item for item in items if topics.isdisjoint(map(_topic, item.events))]


def news_in(view: View, events: Sequence[Event], log: Sequence[Event]) -> list[Item]:
    """The sentences on some events. The viewer's `log` tells how older torpedoes were set."""
    return _news(view, events, events, log)


def _news(
    view: View, events: Sequence[Event], context: Sequence[Event], log: Sequence[Event]
) -> list[Item]:
    shown = [event for event in log if isinstance(event, torpedoes.TorpedoShown)]
    items: list[Item] = []
    for number, some in groupby(events, lambda event: event.turn):
        turn = Turn(view, [*some], Turn(view, [e for e in context if e.turn == number]))
        items = [*_not_overtaken(items, turn.events), *_items(turn, shown)]
    return items


def _still_told(earlier: Sequence[Item], fresh: Sequence[Item]) -> list[Item]:
    """The earlier news that is worth a line. A ship's fate stands for the blows behind it."""
    sunk = {ship for i in (*earlier, *fresh) if i.weight == Weight.SUNK for ship in i.ships}
    stopped = {ship for i in earlier if i.weight == Weight.CRIPPLED for ship in i.ships}
    said = {item.text for item in fresh}
    kept = [
        item._replace(stale=True)
        for item in earlier
        if (rank(item)[1] >= Weight.ATTACK or is_answer(item))
        and not (item.aside or item.text in said)
        and not (item.weight == Weight.HIT and stopped.intersection(item.ships))
        and (item.weight == Weight.SUNK or not item.ships or not sunk.issuperset(item.ships))
    ]
    return sorted(merged(kept), key=lambda item: (rank(item), item.moment), reverse=True)


def report_on(
    view: View,
    events: Sequence[Event],
    log: Sequence[Event],
    whole: bool = True,
    *,
    since: int = 0,
    older: Sequence[Item] = (),
    ongoing: Sequence[Item] = (),
    now: View | None = None,
) -> Report:
    """A report on some events, which are not the `whole` story while they still play out.

    The first `since` of them came before the viewer's last order, and the `older` news before
    them all. What is `ongoing`, such as a race for the exit, may take the headline. In a playback,
    `now` holds the damage and the score that have been shown.
    """
    before, after = events[:since], events[since:]
    items = merged(_news(view, after, events, log))
    earlier = [*_not_overtaken(older, before), *_news(view, before, events, log)]
    past = _not_overtaken(earlier, after)
    earlier = _still_told(past, items)
    rivals = [*filter(may_lead, reversed([*items, *ongoing]))]
    if whole:
        top = max(rivals, key=rank, default=None)
    else:
        top = max(
            rivals, key=lambda i: (_weighty(i), _weighty(i) and i.moment, rank(i)), default=None
        )
    turn, now = Turn(view, after), now or view
    grave = [i for i in earlier if is_grave(i) and i.moment[0] >= now.turns_done]
    if whole and grave and not (top and is_pressing(top)):
        main, *grave = grave
        story = [item for item in past if item.moment[0] == main.moment[0]]
        top = main._replace(stale=False)
        headline = covering(top, story, view)
        lead = lead_for(turn, headline, top, [i for i in story if i != top], log, now, whole)
        items += [item for item in ongoing if not item.peril]
        earlier.remove(main)
        headline = headline._replace(stale=True)
        return Report(headline, items, earlier, situation(now), lead=lead, grave=grave)
    searched = [i for i in items if i.part == "quiet" and isinstance(i.events[0], searches.Event)]
    kill = any(item.weight == Weight.SUNK and item.favours == turn.me for item in earlier)
    quiet = change_of_range(turn) or (None if kill else no_contact(turn, searched))
    if not (top := top or quiet):
        over = whole and view.phase in ("plot", "end")
        lull = Item("quiet", Weight.ROUTINE, _lull(view, items, over))
        return Report(lull, items, earlier, situation(now), lead=nearest_enemies(turn), grave=grave)
    headline = covering(top, items, view)
    lead = lead_for(turn, headline, top, items, log, now, whole)
    if not lead and top.weight <= Weight.NOTE:
        turned = any(isinstance(event, moves.ConvoyMoves) for event in top.events)
        lead = new_course(turn) if turned else quiet
    # A headline that says it all is not said again.
    items = [item for item in items if item is not top or headline.text != top.text]
    return Report(headline, items, earlier, situation(now), lead=lead, grave=grave)


def _weighty(item: Item) -> bool:
    return matters(item) and rank(item)[1] >= Weight.ATTACK


def _lull(view: View, items: Sequence[Item], over: bool) -> str:
    if not over:
        return _("Turn {turn} is under way.").format(turn=view.turn)
    running = any(isinstance(e, torpedoes.TorpedoRan) for item in items for e in item.events)
    return _("Torpedoes in the water.") if running else _("A quiet turn.")


def latest_report(view: View, log: Sequence[Event]) -> Report:
    """What a player who is about to give an order is told."""
    first = view.turns_done < view.terms.first_turn
    # The earlier news begins with the turn of the escorts' last orders, or the turn before a plot.
    oldest = view.turns_done - (view.viewer != "escort" and view.phase != "asw")
    recent = [e for e in log if e.turn >= oldest and (first or e.phase != "set-up")]
    since = since_last_order(view, recent)
    ongoing = [*(() if first else race_for_the_exit(view)), *pending_attack(view, recent, since)]
    perils = [] if first else escort_overhead(view)
    report = report_on(view, recent, log, since=since, ongoing=[*ongoing, *perils])
    report.items.extend(item for item in perils if item.text != report.headline.text)
    if view.viewer == "escort" and view.convoy and convoy.tracks(view, ()):
        next_move = view.turn + (view.phase not in ("set-up", "plot", "gunnery"))
        ahead = (plot for turn, plot in view.convoy.plots.items() if turn >= next_move)
        if plots := "; ".join(map(plot_phrase, ahead)):
            text = _("The convoy's next plots: {plots}.").format(plots=plots)
            plotted = Item("quiet", Weight.ROUTINE, text, aside=True)
            report = report._replace(standing=[*report.standing, plotted])
    if view.markers and view.viewer == "escort":
        text = _("The result of this turn's attack is still to come.")
        laying = any(isinstance(e, attacks.WeaponsLaid) for e in report.headline.events)
        report.items.append(Item("outcome", Weight.NOTE, text, aside=laying))
    if view.weather:
        report.items.append(Item("quiet", Weight.ROUTINE, f"{weather_text(view)}."))
    moved = any(isinstance(e, moves.Moved) and e.phase == "escorts" for e in recent)
    if first and not moved and report.headline.weight < Weight.ATTACK:
        rules = victory_lines(view.terms.victory, own_side(view.viewer), fleet_in(view))
        terms = [Item("outcome", Weight.NOTE, line) for line in rules]
        told = [report.headline] if report.headline.weight > Weight.MOVE else []
        items = [*{item.text: item for item in (*terms, *told, *report.items)}.values()]
        call = Item("quiet", Weight.ROUTINE, _("Action stations."))
        forces = call._replace(text=" ".join(item.text for item in report.situation()))
        return Report(
            call, items, report.earlier, report.standing, True, forces if forces.text else None
        )
    return report
