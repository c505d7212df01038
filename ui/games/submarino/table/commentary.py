"""What the news card says during a playback: the action on the chart, and then what is past."""

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.torpedoes import TorpedoCourse, TorpedoShown
from ui.games.submarino.panels.watch import Live
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.items import Item, Weight
from ui.games.submarino.words.report.ranking import matters
from ui.games.submarino.words.report.report import Report
from ui.words.language import N_, _

_LONGEST_HEADLINE = 42  # In letters.
_DOINGS = {
    "attacks": N_("{ship} attacks."),
    "moves": N_("{ship} is under way."),
    "searches": N_("{ship} searches."),
}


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


def _title(live: Live) -> str:
    """Who is doing what, in a few words. The bar already says whose side it is."""
    if not live.parties:
        return ""
    actor, *others = live.parties
    if actor.ship and actor.role == "attacks" and others:
        names = {"ship": ship_name(actor.ship), "boat": ship_name(others[0].ship)}
        return _("{ship} attacks {boat}.").format(**names)
    if isinstance(live.event, TorpedoCourse):
        return _("Torpedoes in the water.")
    if actor.ship and actor.role in _DOINGS:
        return _(_DOINGS[actor.role]).format(ship=ship_name(actor.ship))
    return ""


def commentary(live: Live, so_far: Report) -> Report:
    """The first sentence is the headline, unless it is long or there is no other."""
    text = f"{live.caption} {live.bearing}".strip()
    first, stop, lead = text.partition(". ")
    headline, title = first + stop.strip(), _title(live)
    if title and title != headline and (len(first) > _LONGEST_HEADLINE or not lead):
        headline, lead = title, text
    headline = headline or _("Stand by.")
    ship = next((party.ship for party in live.parties[:1]), "")
    item = Item("quiet", Weight.MOVE, headline, [live.event] if live.event else [], ship=ship)
    item = item._replace(detail=live.caption or headline)  # A slip has room for this alone.
    return Report(item, _past(live, so_far), lead=item._replace(text=lead) if lead else None)
