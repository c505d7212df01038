"""The report's sentences on depth charges, thrown weapons and guns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event, attacks
from engine.games.submarino.model.vocabulary import (
    DEPTH_CHARGES,
    HITS_PER_POINT,
    Side,
    Weapon,
    other_side,
)
from ui.games.submarino.words.names import capitalised, damage_text, listed, ship_name
from ui.games.submarino.words.report.articles import as_sources, as_targets, the_list
from ui.games.submarino.words.report.happenings import sunk_in
from ui.games.submarino.words.report.items import Item, Pin, Turn, Weight
from ui.games.submarino.words.report.ranges import hexes
from ui.words.language import _, ngettext, pgettext

_Blow = attacks.AswRoll | attacks.AswHits
_Laid = attacks.Fired | attacks.FiredHeavy
_Effect = _Blow | attacks.Immune | attacks.AswHarmless | attacks.HedgehogHit


def _release(weapon: Weapon, count: int) -> str:
    texts = {
        "charges": ngettext("drops {n} depth charge", "drops {n} depth charges", count),
        "kgun": ngettext("throws {n} K-gun charge", "throws {n} K-gun charges", count),
        "hedgehog": _("fires her hedgehog"),
        "squid": _("fires her squid"),
    }
    return texts[weapon].format(n=count)


def _harm(tenths: int, in_hit_points: bool) -> str:
    if not tenths:
        return _("no damage")
    if in_hit_points:
        return _("{hits} hit points").format(hits=tenths)
    return damage_text(tenths // HITS_PER_POINT)


def hit_pin(harm: str, at: Hex | None, ship: str) -> Pin:
    return Pin(pgettext("callout", "Hit: {harm}").format(harm=harm), at, ship)


def releases(turn: Turn) -> Iterator[Item]:
    laid: defaultdict[str, list[_Laid]] = defaultdict(list)
    for event in turn.events:
        if isinstance(event, _Laid):
            laid[event.ship].append(event)
    for name, pattern in laid.items():
        counts = Counter[Weapon]()
        for each in pattern:
            counts[each.weapon] += each.count
        deeds = listed([_release(*each) for each in counts.items()])
        text = _("{ship} {deeds}.").format(ship=ship_name(name), deeds=deeds)
        headline = _("{ship} attacks.").format(ship=ship_name(name))
        item = Item(turn.deed("escort"), Weight.ATTACK, text, pattern, headline=headline)
        yield item._replace(aside=bool(turn.whole.of(attacks.WeaponsBurst)))


def bursts(turn: Turn) -> Iterator[Item]:
    """What the attacks did. Each gets a result here, unless an event of its own tells it."""
    blows: defaultdict[str, list[_Blow]] = defaultdict(list)
    for event in turn.events:
        if isinstance(event, _Blow):
            blows[event.ship].append(event)
    yield from (_felt(turn, name, felt) for name, felt in blows.items())
    if not turn.of(attacks.WeaponsBurst):
        return
    turn = turn.whole  # The attacks were laid before the last order.
    patterns: defaultdict[str, set[Hex]] = defaultdict(set)
    for laid in turn.of(attacks.WeaponsLaid):
        patterns[laid.ship].add(laid.at)
    void = {event.ship for event in turn.of(attacks.AttackVoid)}
    explained = {event.at for event in turn.events if isinstance(event, _Effect)}
    results = [
        (*_nearest(turn, pattern), escort)
        for escort, pattern in patterns.items()
        if escort not in void and pattern.isdisjoint(explained)
    ]
    # The nearest comes last, and so takes the headline.
    for (gap, boat), alike in groupby(sorted(results, reverse=True), lambda result: result[:2]):
        each = {escort: _unfelt(turn, boat, gap, escort, at) for _gap, _boat, at, escort in alike}
        if boat and not gap and len(each) > 1 and _in_doubt(turn):
            text = _("The attacks by {escorts} fall on {ship}. Any damage to the boat is secret.")
            text = text.format(escorts=the_list(sorted(each)), ship=ship_name(boat))
            yield each[min(each)]._replace(text=text, detail="")
        else:
            yield from each.values()


def _felt(turn: Turn, name: str, felt: Sequence[_Blow]) -> Item:
    harm = sum(each.harm for each in felt)
    nearest = min((each.gap for each in felt if each.weapon in DEPTH_CHARGES), default=0)
    if felt[0].weapon == "hedgehog":
        text = _("A hedgehog lands over {ship}: {harm}.")
    elif nearest:
        text = _("The nearest charge bursts {gap} ft from {ship}: {harm}.")
    else:
        text = _("The attack bursts right on {ship}: {harm}.")
    headline = _("The attack damages {ship}.") if harm else _("{ship} rides out the attack.")
    done, at = _harm(harm, isinstance(felt[0], attacks.AswHits)), felt[0].at
    return Item(
        turn.result("escort"),
        Weight.HIT if harm else Weight.CONTACT,
        text.format(ship=ship_name(name), gap=nearest, harm=done),
        felt,
        "escort" if harm else "submarine",
        headline.format(ship=ship_name(name)),
        pins=(hit_pin(done, at, name) if harm else Pin(pgettext("callout", "Unharmed"), at, name),),
        aside=not harm and name in sunk_in(turn),
        joint=_("The attacks damage {ships}.") if harm else _("{ships} escape the attacks."),
    )


def _nearest(turn: Turn, pattern: set[Hex]) -> tuple[int, str, Hex]:
    """By how many hexes a pattern missed the nearest known boat, her name, and its nearest hex."""
    poses = {} if turn.of(attacks.ThrownEarly) else turn.poses()
    boats = [name for name in poses if name in turn.ended and turn.side_of(name) == "submarine"]
    gaps = ((poses[boat].range_from(at), boat, at) for boat in boats for at in pattern)
    return min(gaps, default=(0, "", min(pattern)))


def _in_doubt(turn: Turn) -> bool:
    """Whether an attack could have harmed a boat without the viewer's being told."""
    return not turn.view.figures.open_damage and turn.view.viewer != "submarine"


def _unfelt(turn: Turn, name: str, gap: int, escort: str, at: Hex) -> Item:
    """An attack with no roll that the viewer may see. The boat's known place tells the rest."""
    if not name:
        headline, word = _("No sign of a hit."), pgettext("callout", "No sign of a hit")
        text = _("The attack by {escort} shows no sign of a hit.")
        detail = _("Nothing comes to the surface after the attack by {escort}.")
    elif gap:
        headline = _("The attack misses {ship}.")
        word = ngettext("Missed by {n} hex", "Missed by {n} hexes", gap).format(n=gap)
        text = ngettext(
            "The attack by {escort} falls {n} hex wide of {ship}.",
            "The attack by {escort} falls {n} hexes wide of {ship}.",
            gap,
        )
        detail = _("The pattern from {escort} falls {distance} wide.")
    elif not _in_doubt(turn):
        headline, word = _("{ship} is unharmed."), pgettext("callout", "Unharmed")
        text = detail = _("The attack by {escort} falls on {ship}, but does no damage.")
    else:
        headline, word = _("The attack falls on {ship}."), pgettext("callout", "Charges fell here")
        text = _("The attack by {escort} falls on {ship}. Any damage to the boat is secret.")
        detail = _("{escort} has aimed well, but any damage to the boat is secret.")
    on_target = bool(name) and not gap and _in_doubt(turn)
    if on_target:
        joint = _("The attacks fall on {ships}.")
    elif turn.view.viewer == "submarine":
        joint = _("{ships} escape the attacks.")
    else:
        joint = _("The attacks miss {targets}.")
    told: list[Event] = [*turn.of(attacks.WeaponsBurst)]
    return Item(
        turn.result("escort"),
        Weight.CONTACT if on_target or turn.view.viewer == "submarine" else Weight.ATTACK,
        text.format(n=gap, ship=ship_name(name), escort=ship_name(escort)),
        told,
        "escort" if on_target else "submarine" if name else None,
        headline.format(ship=ship_name(name)),
        pins=(Pin(word, at, name),),
        joint=joint if name else "",
        detail=detail.format(escort=ship_name(escort), ship=ship_name(name), distance=hexes(gap)),
    )


def gunfire(turn: Turn) -> Iterator[Item]:
    """A sentence for each ship that is damaged, and one for all of a side's shots that missed."""
    volleys: defaultdict[tuple[Side, str], list[attacks.Gunfire]] = defaultdict(list)
    hurt = {shot.target for shot in turn.of(attacks.Gunfire) if shot.harm}
    for shot in turn.of(attacks.Gunfire):
        side = other_side(turn.side_of(shot.target))
        volleys[side, shot.target if shot.target in hurt else ""].append(shot)
    for (side, target), shots in volleys.items():
        gunners = dict.fromkeys(shot.ship for shot in shots)
        targets = dict.fromkeys(shot.target for shot in shots)
        harm = _harm(sum(shot.harm for shot in shots), shots[0].hits is not None)
        names = {"ships": the_list(gunners), "targets": the_list(targets)}
        text = ngettext(
            "{ships} shells {targets}: {harm}.", "{ships} shell {targets}: {harm}.", len(gunners)
        )
        item = Item(turn.result(side), Weight.ATTACK, capitalised(text.format(harm=harm, **names)))
        if target:
            headline = _("Shells hit {targets}.").format(targets=names["targets"])
            detail = _("Gunfire {from_ships} does {harm}.")
            pins = (hit_pin(harm, None, target),)
            item = item._replace(weight=Weight.HIT, favours=side, pins=pins)
        else:
            headline = _("Shells miss {targets}.").format(targets=as_targets(targets))
            detail = _("The gunfire comes {from_ships}.")
            if len({shot.range for shot in shots}) == 1:
                detail = _("The gunfire comes {from_ships}, at a range of {distance}.")
            item = item._replace(aside=targets.keys() <= sunk_in(turn))
        distance = hexes(shots[0].range)
        detail = detail.format(from_ships=as_sources(gunners), harm=harm, distance=distance)
        yield item._replace(events=shots, headline=headline, detail=detail)
