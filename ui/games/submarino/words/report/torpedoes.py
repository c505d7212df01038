"""The report's sentences on torpedoes: those fired, those that hit, and why the rest did not."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.events import Event, damage, torpedoes
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side, torpedo_side
from ui.games.submarino.words.names import capitalised, damage_text, ship_name
from ui.games.submarino.words.report.articles import the_list
from ui.games.submarino.words.report.attacks import hit_pin
from ui.games.submarino.words.report.happenings import sunk_in
from ui.games.submarino.words.report.items import Item, Pin, Turn, Weight
from ui.games.submarino.words.report.salvoes import ENDS, after, in_the_way, named_targets, prey_of
from ui.words.language import _, ngettext, pgettext

_How = Literal["failed", "fine", "unarmed", "dud", "under", "alongside", "ahead", "astern", "old"]
_Miss = tuple[_How, Item]  # The sentence is written once those that missed alike are counted.
_NEAR_MISS = 2  # In hexes.
_TRIES = (torpedoes.OneDieTry, torpedoes.TwoDiceTry)


def _salvo(turn: Turn, side: Side, salvo: list[torpedoes.Launched], more: bool) -> Item:
    """All that a side fired, in one sentence. They may be `more` than the wakes that are told."""
    first, *others = names = dict.fromkeys(launch.ship for launch in salvo)
    if others:
        text = _("{ships} fire {n} more torpedoes.") if more else _("{ships} fire {n} torpedoes.")
        text = capitalised(text.format(ships=the_list(names), n=len(salvo)))
    else:
        text = ngettext("{ship} fires a torpedo.", "{ship} fires {n} torpedoes.", len(salvo))
        if more:
            text = ngettext(
                "{ship} fires another torpedo.", "{ship} fires {n} more torpedoes.", len(salvo)
            )
        text = text.format(ship=ship_name(first), n=len(salvo))
    fired = tuple(launch.torpedo for launch in salvo)
    item = Item(turn.deed(side), Weight.ATTACK, text, salvo, ship=first, torpedoes=fired)
    return item._replace(peril=turn.view.viewer == other_side(side))


def launches(turn: Turn) -> Iterator[Item]:
    shown = [
        e for e in turn.events if isinstance(e, torpedoes.TorpedoSeen | torpedoes.TorpedoRevealed)
    ]
    for side in SIDES:
        wakes = [each for each in shown if torpedo_side(each.torpedo) == side]
        if salvo := [e for e in turn.of(torpedoes.Launched) if torpedo_side(e.torpedo) == side]:
            yield _salvo(turn, side, salvo, bool(wakes) and side != turn.me)
        if wakes:
            text = ngettext(
                "A torpedo wake is sighted.", "{n} torpedo wakes are sighted.", len(wakes)
            )
            if turn.view.viewer == other_side(side):
                text = ngettext(
                    "An enemy torpedo is sighted.", "{n} enemy torpedoes are sighted.", len(wakes)
                )
            item = Item(turn.result(side), Weight.CONTACT, text.format(n=len(wakes)), wakes)
            word = ngettext("Wake sighted", "{n} wakes sighted", len(wakes)).format(n=len(wakes))
            pins = (Pin(word, wakes[0].at),)
            numbers = tuple(each.torpedo for each in wakes)
            item = item._replace(torpedoes=numbers, peril=turn.view.viewer == other_side(side))
            yield item if side == turn.me else item._replace(favours=side, pins=pins)


def hits(turn: Turn) -> Iterator[Item]:
    struck: defaultdict[str, list[torpedoes.TorpedoHit | torpedoes.TorpedoExploded]]
    struck = defaultdict(list)
    for event in turn.events:
        if isinstance(event, torpedoes.TorpedoHit | torpedoes.TorpedoExploded):
            struck[event.ship].append(event)
    for name, blows in struck.items():
        side, ship = torpedo_side(blows[0].torpedo), ship_name(name)
        harm = [each for each in turn.of(damage.Damaged) if each.ship == name]
        tenths = sum(each.hits for each in blows if isinstance(each, torpedoes.TorpedoExploded))
        points = sum(each.points for each in harm)
        done = _("{hits} hit points").format(hits=tenths) if tenths else damage_text(points)
        done = done if tenths or points else _("no damage")
        text = ngettext(
            "A torpedo hits {ship}: {harm}.", "{n} torpedoes hit {ship}: {harm}.", len(blows)
        ).format(n=len(blows), ship=ship, harm=done)
        headline = _("{ship} is torpedoed.").format(ship=ship)
        if not (harm or any(isinstance(each, torpedoes.TorpedoExploded) for each in blows)):
            text, done = headline, ""  # The damage has yet to be rolled.
        item = Item(turn.result(side), Weight.HIT, text, [*blows, *harm], side, headline)
        pins = (hit_pin(done or _("no damage"), blows[0].at, name),)
        yield item._replace(pins=pins, harm=done, joint=_("{ships} are torpedoed."))


def misses(turn: Turn, shown: Sequence[torpedoes.TorpedoShown]) -> Iterator[Item]:
    """`shown` tells who fired each torpedo and how it was set, so far as the viewer knows."""
    shallow = {each.torpedo for each in shown if each.shallow}
    firers = {each.torpedo: each.ship for each in shown if isinstance(each, torpedoes.Launched)}
    alike: defaultdict[tuple[_How, str, str], list[Item]] = defaultdict(list)
    ways: dict[int, _How] = {}
    for how, item in (*_failures(turn), *_passes(turn, shallow)):
        ways[item.torpedoes[0]] = how
        old = item.joint and _is_old(turn, item.torpedoes[0])
        alike["old" if old else how, item.pins[0].ship, item.part].append(item)
    for (how, ship, _part), same in alike.items():
        counts = Counter(ways[each.torpedoes[0]] if how == "old" else how for each in same)
        item = max(reversed(same), key=lambda each: each.weight)._replace(
            text=_miss_text(how, len(same)).format(n=len(same), ship=ship_name(ship)),
            detail=" ".join(_why(way, n).format(n=n) for way, n in counts.items()),
            events=[event for item in same for event in item.events],
            torpedoes=tuple(number for item in same for number in item.torpedoes),
        )
        yield _attributed(item, how, {firers.get(number, "") for number in item.torpedoes})
    ended = {e.torpedo for e in turn.events if isinstance(e, ENDS)}
    running = [e for e in turn.of(torpedoes.TorpedoRan) if e.torpedo not in ended]
    for side in SIDES:
        runs = [e for e in running if torpedo_side(e.torpedo) == side]
        yield from _running(turn, side, runs, shown)
        if spent := [e for e in turn.of(torpedoes.TorpedoSpent) if torpedo_side(e.torpedo) == side]:
            text = ngettext("A torpedo ends its run.", "{n} torpedoes end their runs.", len(spent))
            yield Item(turn.result(side), Weight.MOVE, text.format(n=len(spent)), spent)


def _running(
    turn: Turn,
    side: Side,
    runs: Sequence[torpedoes.TorpedoRan],
    shown: Sequence[torpedoes.TorpedoShown],
) -> Iterator[Item]:
    """Only the torpedoes that have a ship in their way are news."""
    if not runs or runs[0].turn < turn.view.turns_done:
        return
    view, known = after(turn.view, turn.whole.events), {each.torpedo: each for each in shown}
    prey = prey_of(view, side, runs[0].turn)
    aimed = [
        (run, name)
        for run in runs
        if run.torpedo in known
        and (name := in_the_way(view, known[run.torpedo], run.spots[-1], prey))
    ]
    if not aimed:
        return
    text = ngettext(
        "A torpedo is running toward {ships}.",
        "{n} torpedoes are running toward {ships}.",
        len(aimed),
    ).format(n=len(aimed), ships=named_targets([name for _run, name in aimed]))
    fresh = any(torpedo_side(e.torpedo) == side for e in turn.of(torpedoes.TorpedoShown))
    item = Item(turn.result(side), Weight.NOTE, text, [run for run, _name in aimed], aside=fresh)
    if turn.view.viewer == other_side(side) and not fresh:
        headline = _("Torpedoes in the water.")
        item = item._replace(weight=Weight.MISS, favours=side, headline=headline, peril=True)
    yield item


def _is_old(turn: Turn, number: int) -> bool:
    """Whether a torpedo could be taken for one of a newer salvo that its side has just fired."""
    salvo = (e for e in turn.whole.events if isinstance(e, torpedoes.TorpedoShown))
    fresh = {e.torpedo: e for e in salvo if torpedo_side(e.torpedo) == torpedo_side(number)}
    return number not in fresh and any(isinstance(e, torpedoes.Launched) for e in fresh.values())


def _attributed(item: Item, how: _How, firers: set[str]) -> Item:
    """Have the headline over a miss say whose torpedo it was."""
    if how == "old":
        return item._replace(headline="", weapons=_("Earlier torpedoes"))
    boat = ship_name(firers.pop()) if len(firers) == 1 else ""
    if not (boat and item.joint):
        return item._replace(weapons=_("Torpedoes"))
    headline = _("{boat}'s torpedo misses {ship}.")
    return item._replace(
        headline=headline.format(boat=boat, ship=ship_name(item.pins[0].ship)),
        weapons=_("{ship}'s torpedoes").format(ship=boat),
    )


def _miss_text(how: _How, count: int) -> str:
    texts = {
        "failed": ngettext(
            "A torpedo misses {ship} by a few feet.",
            "{n} torpedoes miss {ship} by a few feet.",
            count,
        ),
        "fine": ngettext(
            "A torpedo reaches {ship} at too fine an angle to hit.",
            "{n} torpedoes reach {ship} at too fine an angle to hit.",
            count,
        ),
        "unarmed": ngettext(
            "A torpedo strikes {ship} too soon after firing to be armed.",
            "{n} torpedoes strike {ship} too soon after firing to be armed.",
            count,
        ),
        "dud": ngettext(
            "A torpedo strikes {ship} but fails to explode.",
            "{n} torpedoes strike {ship} but fail to explode.",
            count,
        ),
        "under": ngettext(
            "A torpedo runs under {ship}: it is set too deep for an escort.",
            "{n} torpedoes run under {ship}: they are set too deep for an escort.",
            count,
        ),
        "alongside": ngettext(
            "A torpedo passes alongside {ship}.", "{n} torpedoes pass alongside {ship}.", count
        ),
        "ahead": ngettext(
            "A torpedo passes ahead of {ship}.", "{n} torpedoes pass ahead of {ship}.", count
        ),
        "astern": ngettext(
            "A torpedo passes astern of {ship}.", "{n} torpedoes pass astern of {ship}.", count
        ),
        "old": ngettext(
            "An earlier torpedo misses {ship}.", "{n} earlier torpedoes miss {ship}.", count
        ),
    }
    return texts[how]


def _why(how: _How, count: int) -> str:
    """What goes under a headline that has named the ship."""
    texts = {
        "failed": ngettext(
            "It slips past her with a few feet to spare.",
            "{n} torpedoes slip past her with a few feet to spare.",
            count,
        ),
        "fine": ngettext(
            "It reaches her at too fine an angle to hit.",
            "{n} torpedoes reach her at too fine an angle to hit.",
            count,
        ),
        "unarmed": ngettext(
            "The torpedo was fired too close to her to arm itself.",
            "{n} torpedoes were fired too close to her to arm themselves.",
            count,
        ),
        "dud": ngettext("The torpedo fails to explode.", "{n} torpedoes fail to explode.", count),
        "under": ngettext(
            "It is set too deep to strike an escort.",
            "{n} torpedoes run under her, set too deep to strike an escort.",
            count,
        ),
        "alongside": ngettext(
            "It passes alongside her.", "{n} torpedoes pass alongside her.", count
        ),
        "ahead": ngettext("It passes ahead of her.", "{n} torpedoes pass ahead of her.", count),
        "astern": ngettext("It passes astern of her.", "{n} torpedoes pass astern of her.", count),
    }
    return texts[how]


def _failures(turn: Turn) -> Iterator[_Miss]:
    """The torpedoes that reached a ship and did her no harm."""
    for event in turn.events:
        match event:
            case torpedoes.TorpedoMissed() | torpedoes.TorpedoPassed():
                how: _How = "failed" if event.need > 0 else "fine"
                headline, word = _("A torpedo misses {ship}."), pgettext("callout", "Missed")
                pin = Pin(word, event.at, event.ship)
                yield _miss(turn, event.torpedo, pin, how, headline, event)
            case torpedoes.TorpedoDud() | torpedoes.TorpedoUnarmed():
                yield _dud(turn, event, "unarmed")
            case torpedoes.TorpedoFailed():
                yield _dud(turn, event, "dud")


def _miss(turn: Turn, number: int, pin: Pin, how: _How, headline: str, *told: Event) -> _Miss:
    side: Side = torpedo_side(number)
    weight = Weight.ATTACK if told else Weight.MISS
    headline = headline.format(ship=ship_name(pin.ship))
    item = Item(turn.result(side), weight, "", told, other_side(side), headline, pins=(pin,))
    joint, moot = _("{weapons} miss {targets}."), pin.ship in sunk_in(turn)
    return how, item._replace(joint=joint, torpedoes=(number,), aside=moot)


def _dud(
    turn: Turn,
    event: torpedoes.TorpedoDud | torpedoes.TorpedoUnarmed | torpedoes.TorpedoFailed,
    how: _How,
) -> _Miss:
    pin = Pin(pgettext("callout", "Dud"), event.at, event.ship)
    how, item = _miss(turn, event.torpedo, pin, how, _("A dud strikes {ship}."), event)
    return how, item._replace(weight=Weight.CONTACT, joint="")


def _passes(turn: Turn, shallow: Collection[int]) -> Iterator[_Miss]:
    """The rules roll nothing for a torpedo that runs under or past, so its track must tell."""
    tracks: defaultdict[int, list[Spot]] = defaultdict(list)
    for stretch in turn.of(torpedoes.TorpedoTrack):
        tracks[stretch.torpedo] += stretch.spots
    tried = {e.torpedo for e in turn.events if isinstance(e, _TRIES)}
    ships = [ship for ship in turn.view.ships.values() if not ship.is_boat]
    poses = {ship.name: ship.pose for ship in ships if ship.in_play} | turn.poses()
    for number, track in tracks.items():
        targets = [s for s in ships if s.side != torpedo_side(number) and s.name in poses]
        near = [
            (_gap(spot, poses[ship.name]), -step, ship.name)
            for ship in targets
            if poses[ship.name].range_from(track[0].at) <= len(track) + _NEAR_MISS
            for step, spot in enumerate(track)
        ]
        if number in tried or not near:
            continue
        gap, step, name = min(near)
        spot, pose = track[-step], poses[name]
        if not gap and turn.view.ships[name].card.role == "escort" and number not in shallow:
            pin = Pin(pgettext("callout", "Ran under"), spot.at, name)
            yield _miss(turn, number, pin, "under", _("A torpedo runs under {ship}."))
        elif 0 < gap <= _NEAR_MISS and spot != track[-1] and gap < _gap(track[0], pose):
            how, word = _passing(spot, pose)
            pin = Pin(word, spot.at, name)
            yield _miss(turn, number, pin, how, _("A torpedo misses {ship}."))


def _gap(spot: Spot, pose: Pose) -> int:
    return min(map(pose.range_from, spot.hexes))


def _passing(spot: Spot, pose: Pose) -> tuple[_How, str]:
    """How a torpedo runs past a ship, and the word for the chart."""
    if (spot.heading - pose.heading) % 3 == 0:
        return "alongside", pgettext("callout", "Missed")
    if spot.at.distance(pose.bow) <= spot.at.distance(pose.stern):
        return "ahead", pgettext("callout", "Missed ahead")
    return "astern", pgettext("callout", "Missed astern")
