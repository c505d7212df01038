"""What the news card says during a playback: the action on the chart, and then what is past."""

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.torpedoes import TorpedoShown
from ui.games.submarino.panels.watch import Live
from ui.games.submarino.words.report.items import Item, Weight
from ui.games.submarino.words.report.ranking import matters
from ui.games.submarino.words.report.report import Report

_LONGEST_HEADLINE = 42  # In letters.


def _same_deed(one: Event, other: Event) -> bool:
    if (one.turn, one.phase) != (other.turn, other.phase):
        return False
    salvo = isinstance(one, TorpedoShown) and isinstance(other, TorpedoShown)
    return salvo or (type(one), one.ship) == (type(other), other.ship)


def _past(live: Live, so_far: Report) -> list[Item]:
    """The latest news that mattered, unless it is the action in hand."""
    news = so_far.headline
    if not matters(news) or any(live.event and _same_deed(live.event, e) for e in news.events):
        return []
    return [news._replace(stale=True)]


def commentary(live: Live, so_far: Report) -> Report:
    """A short first sentence is the headline. Otherwise the headline says whose action it is."""
    first, stop, rest = f"{live.caption} {live.bearing}".strip().partition(". ")
    headline, lead = live.heading, first + stop + rest
    if rest and len(first) <= _LONGEST_HEADLINE:
        headline, lead = f"{first}.", rest
    ship = next((party.ship for party in live.parties[:1]), "")
    item = Item("quiet", Weight.MOVE, headline, [live.event] if live.event else [], ship=ship)
    item = item._replace(detail=live.caption or headline)  # A slip has room for this alone.
    return Report(item, _past(live, so_far), lead=item._replace(text=lead) if lead else None)
