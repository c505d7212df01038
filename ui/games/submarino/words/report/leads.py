"""The sentence under the headline: who did it, with what, and what it means for the viewer."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import damage_points
from ui.games.submarino.words.goals import own_side, scored
from ui.games.submarino.words.holds import hold_on
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.headlines import like_news
from ui.games.submarino.words.report.items import Item, Turn, Weight
from ui.games.submarino.words.report.ranges import hexes, places
from ui.games.submarino.words.report.ranking import leads_to
from ui.games.submarino.words.report.salvoes import course_of
from ui.words.language import N_, _, ngettext

_MOST_TOLD = 2  # The sentences of the report that a lead may be made of.
_MEANINGS: dict[type, str] = {
    damage.Stopped: N_("A ship that cannot move is an easy target."),
    damage.Collision: N_("A collision can damage both ships."),
    moves.Exited: N_("A ship that leaves is safe, but out of the battle."),
    moves.Surfaced: N_("On the surface a boat is open to gunfire."),
    moves.Submerged: N_("Under water a boat is safe from gunfire."),
    attacks.Wreckage: N_("It is proof that a submarine has been sunk."),
    attacks.Fired: N_("The result comes after the submarines move."),
    attacks.FiredHeavy: N_("The result comes after the submarines move."),
}


def _blows(causes: Sequence[Item], log: Sequence[Event], fatal: bool) -> str:
    """What brought a ship to her state. A boat is named if the viewer saw her fire."""
    events = [event for cause in causes for event in cause.events]
    struck = {
        e.torpedo for e in events if isinstance(e, torpedoes.TorpedoHit | torpedoes.TorpedoExploded)
    }
    if not struck or not (fatal or all(cause.harm for cause in causes)):
        return " ".join(cause.text for cause in causes[:_MOST_TOLD])
    firers = {e.torpedo: e.ship for e in log if isinstance(e, torpedoes.Launched)}
    boats = the_list(sorted({firers[n] for n in struck if n in firers}))
    boats = boats if struck <= firers.keys() else _("an unseen enemy")
    count = len(struck)
    if fatal or len(causes) > 1:
        text = ngettext(
            "A torpedo from {boats} strikes home.", "{n} torpedoes from {boats} strike home.", count
        )
    else:
        text = ngettext(
            "A torpedo from {boats} does {harm}.", "{n} torpedoes from {boats} do {harm}.", count
        )
    return text.format(n=count, boats=boats, harm=causes[0].harm)


def _worth(view: View, names: Sequence[str]) -> str:
    points = sum(i.points for i in view.score if i.kind == "sunk" and i.ship in names)
    if not (points and scored(view)):
        return ""
    text = ngettext(
        "She was worth {points} points.", "The ships were worth {points} points.", len(names)
    )
    return text.format(points=points)


def _margin(view: View, names: Sequence[str]) -> str:
    """How much more a ship can take, if the viewer knows."""
    ship = view.ships.get(names[0]) if len(names) == 1 else None
    left = ship.card.strength - damage_points(ship.hits) if ship and ship.damage_known else 0
    text = ngettext("{n} more damage will sink her.", "{n} more damage will sink her.", left)
    return text.format(n=left) if left > 0 else ""


def _contact(turn: Turn, item: Item, now: View) -> str:
    """What it means that a boat is found."""
    if item.favours != turn.me and own_side(now.viewer):
        held = (c.ship for c in now.contacts if c.on_board and c.ship in (item.ship, *item.ships))
        return next((hold_on(now, name).remedy for name in held), "")
    sighting = next((e for e in item.events[::-1] if isinstance(e, searches.Sighted)), None)
    name = sighting.ship if sighting else item.ship
    boat, poses = now.ships.get(name), places(turn)
    pose = poses.get(name) or (sighting.path[-1] if sighting else None)
    escorts = [s.name for s in turn.view.ships.values() if s.in_play and s.card.role == "escort"]
    hunters = [e.ship for e in item.events if e.ship != name and e.ship in escorts] or escorts
    if not (pose and hunters):
        return ""
    gap, hunter = min((pose.range_to(poses[each]), each) for each in hunters)
    surfaced = boat.surfaced if boat else sighting and sighting.surfaced
    text = _("{boat} is submerged, {distance} from {ship}.")
    if surfaced:
        text = _("{boat} is on the surface, {distance} from {ship}.")
    return text.format(boat=ship_name(name), distance=hexes(gap), ship=ship_name(hunter))


def _has_dived(now: View, name: str) -> bool:
    boat = now.ships.get(name)
    return bool(boat and boat.in_play and not boat.surfaced)


def _meaning(turn: Turn, headline: Item, now: View) -> str:
    last = headline.events[-1] if headline.events else None
    if isinstance(last, attacks.WeaponsLaid) and now.phase == "asw":
        return ""
    if isinstance(last, damage.Collision) and headline.hurt:
        return _margin(now, headline.hurt)
    if type(last) in _MEANINGS:
        return _(_MEANINGS[type(last)])
    if isinstance(last, damage.LostSecretly) and now.ships[last.ship].in_play:
        return _("The enemy does not know that she is lost.")
    if headline.weight == Weight.SUNK:
        return _worth(now, headline.ships)
    if isinstance(last, attacks.Gunfire) and _has_dived(now, last.target):
        return _("She has dived since, and is safe from guns.")
    if headline.weight == Weight.HIT:
        return _margin(now, headline.ships)
    if isinstance(last, searches.ContactLost):
        if headline.favours == turn.me:
            return _("The enemy knows only where to start searching.")
        return _("The chart marks the last known position.")
    return (
        _contact(turn, headline, now) if isinstance(last, searches.Event) and headline.ship else ""
    )


def lead_for(
    turn: Turn,
    headline: Item,
    top: Item,
    items: Sequence[Item],
    log: Sequence[Event],
    now: View,
    whole: bool,
) -> Item | None:
    """Explain the `headline`, which is the short form of `top`. It keeps the events it tells of."""
    causes = [item for item in items if item is not top and leads_to(item, headline)]
    causes = [cause for cause in causes if not cause.torpedoes]
    if top.harm:
        causes = [item for item in items if item.harm and item.ships[0] in headline.ships]
    elif top.weight == Weight.CRIPPLED and top.text != headline.text:
        causes.append(top)
    detail = top.detail if len(like_news(top, items)) < 2 else ""
    story = _blows(causes, log, top.weight == Weight.SUNK) if causes else detail
    if not story and top.text != headline.text:
        causes = [top, *(item for item in like_news(top, items) if item is not top)][:_MOST_TOLD]
        story = " ".join(dict.fromkeys(cause.text for cause in causes))
        if len({(c.detail, *c.ships) for c in like_news(top, items)}) == 1 and not top.torpedoes:
            causes, story = like_news(top, items), top.detail or story  # The attacks fared alike.
    salvo = [e for e in headline.events if isinstance(e, torpedoes.TorpedoShown)]
    meaning = course_of(turn, salvo, log, whole) if salvo else _meaning(turn, headline, now)
    if meaning and top.joint and isinstance(next(iter(top.events), None), searches.Sighted):
        story = ""  # It would only say again that the boats are sighted.
    text = " ".join(filter(None, (story, meaning)))
    told = [*(e for cause in causes if cause is not top for e in cause.events), *top.events]
    by = (*top.by, *(name for cause in causes for name in cause.by))
    return headline._replace(text=text, headline="", events=told, by=by) if text else None
