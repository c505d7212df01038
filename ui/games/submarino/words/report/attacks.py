"""The report's sentences on depth charges, thrown weapons and guns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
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
from ui.games.submarino.words.report.falls import (
    Attack,
    attacks_on,
    fall_of,
    markers_of,
    number_of,
    weapons_of,
)
from ui.games.submarino.words.report.happenings import sunk_in
from ui.games.submarino.words.report.items import Item, Pin, Turn, Weight
from ui.games.submarino.words.report.ranges import hexes, places
from ui.words.language import _, ngettext, pgettext

_AIMED = 4  # In hexes. An attack so near a boat in sight is told of as an attack on her.
_SEVERAL = 2  # A headline over several attacks has a plural verb.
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


def boats_in_sight(turn: Turn) -> dict[str, Pose]:
    poses, ships = places(turn), turn.view.ships.values()
    return {s.name: poses[s.name] for s in ships if s.side == "submarine" and s.in_play}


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
        gap = attacks_on(boats_in_sight(turn), markers_of(pattern))[0].gap
        aimed = gap.enemy and gap.hexes <= _AIMED
        headline = _("{ship} attacks {boat}.") if aimed else _("{ship} attacks.")
        headline = headline.format(ship=ship_name(name), boat=ship_name(gap.enemy))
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
    poses = {} if turn.of(attacks.ThrownEarly) else turn.poses()
    boats = {n: p for n, p in poses.items() if n in turn.ended and turn.side_of(n) == "submarine"}
    explained = {event.at for event in turn.events if isinstance(event, _Effect)}
    found = attacks_on(boats, markers_of(_live_weapons(turn)))
    untold = [each for each in found if explained.isdisjoint(m.at for m in each.markers)]
    # The nearest comes last, and so takes the headline.
    yield from (_unfelt(turn, attack) for attack in reversed(untold))


def _live_weapons(turn: Turn) -> list[attacks.WeaponsLaid]:
    void = {event.ship for event in turn.whole.of(attacks.AttackVoid)}
    return [laid for laid in turn.whole.of(attacks.WeaponsLaid) if laid.ship not in void]


def _damaging(n: int) -> str:
    return ngettext("{weapons} damages {targets}.", "{weapons} damage {targets}.", n)


def _harmless(n: int) -> str:
    return ngettext("{weapons} fails to harm {targets}.", "{weapons} fail to harm {targets}.", n)


def _wide(n: int) -> str:
    return ngettext("{weapons} misses {targets}.", "{weapons} miss {targets}.", n)


def _on_target(n: int) -> str:
    return ngettext("{weapons} falls on {ships}.", "{weapons} fall on {ships}.", n)


def _unseen(n: int) -> str:
    return ngettext("{weapons} shows no sign of a hit.", "{weapons} show no sign of a hit.", n)


def _felt(turn: Turn, name: str, felt: Sequence[_Blow]) -> Item:
    harm, worst = sum(each.harm for each in felt), max(felt, key=lambda each: each.harm)
    struck = {each.at for each in felt if each.harm or not harm}
    by = tuple(dict.fromkeys(laid.ship for laid in _live_weapons(turn) if laid.at in struck))
    n = number_of(markers_of(e for e in _live_weapons(turn) if e.ship in by)) if by else _SEVERAL
    nearest = min((each.gap for each in felt if each.weapon in DEPTH_CHARGES), default=0)
    if nearest and worst.weapon in DEPTH_CHARGES:
        text = ngettext(
            "{weapons} bursts {gap} ft from {ship}: {harm}.",
            "{weapons} burst {gap} ft from {ship}: {harm}.",
            n,
        )
        detail = ngettext(
            "It bursts {gap} ft from her: {harm}.",
            "The nearest bursts {gap} ft from her: {harm}.",
            n,
        )
    else:
        text = ngettext(
            "{weapons} falls right on {ship}: {harm}.", "{weapons} fall right on {ship}: {harm}.", n
        )
        detail = ngettext("It falls right on her: {harm}.", "They fall right on her: {harm}.", n)
        detail = detail if harm else _("The aim is good, but she comes through unharmed.")
    verdict = _damaging if harm else _harmless
    done, at = _harm(harm, isinstance(felt[0], attacks.AswHits)), felt[0].at
    weapons = weapons_of(by, worst.weapon, n)
    return Item(
        turn.result("escort"),
        Weight.HIT if harm else Weight.CONTACT,
        text.format(weapons=weapons, ship=ship_name(name), gap=nearest, harm=done),
        felt,
        "escort" if harm else "submarine",
        verdict(n).format(weapons=weapons, targets=as_targets([name])),
        pins=(hit_pin(done, at, name) if harm else Pin(pgettext("callout", "Unharmed"), at, name),),
        aside=not harm and name in sunk_in(turn),
        joint=verdict(_SEVERAL),
        detail=detail.format(gap=nearest, harm=done),
        by=by,
        weapons=weapons,
    )


def _in_doubt(turn: Turn, attack: Attack) -> bool:
    """Whether an attack could have harmed a boat unknown to the viewer. All hear a hedgehog hit."""
    secret = not turn.view.figures.open_damage and turn.view.viewer != "submarine"
    return secret and attack.markers[0].weapon != "hedgehog"


def _unfelt(turn: Turn, attack: Attack) -> Item:
    """An attack with no roll that the viewer may see. The boat's known place tells the rest."""
    gap, escort, name = attack.gap
    text, n = fall_of(attack), attack.number
    on_target = bool(name) and not gap and _in_doubt(turn, attack)
    if not name:
        verdict = _unseen
        word = pgettext("callout", "No sign of a hit")
        text, detail = verdict(n).format(weapons=attack.weapons), _("Nothing comes to the surface.")
    elif gap:
        verdict = _wide
        word = ngettext("Missed by {n} hex", "Missed by {n} hexes", gap).format(n=gap)
        detail = ngettext(
            "It falls {distance} from {ship}, and does no damage.",
            "They fall {distance} from {ship}, and do no damage.",
            n,
        )
        detail = detail.format(distance=hexes(gap), ship=ship_name(name))
    elif on_target:
        verdict, word = _on_target, pgettext("callout", "On target")
        detail = _("The aim is good, but only her own side knows if she is damaged.")
        text = f"{text} {_('Any damage to her is secret.')}"
    else:
        verdict, word = _harmless, pgettext("callout", "Unharmed")
        detail = _("The aim is good, but she comes through unharmed.")
        text = ngettext(
            "{weapons} falls right on {ship}: {harm}.", "{weapons} fall right on {ship}: {harm}.", n
        )
        text = text.format(weapons=attack.weapons, ship=ship_name(name), harm=_("no damage"))
    told: list[Event] = [*turn.of(attacks.WeaponsBurst)]
    return Item(
        turn.result("escort"),
        Weight.CONTACT if on_target or turn.view.viewer == "submarine" else Weight.ATTACK,
        text,
        told,
        "escort" if on_target else "submarine" if name else None,
        verdict(n).format(
            weapons=attack.weapons, ships=the_list([name]), targets=as_targets([name])
        ),
        pins=(Pin(word, attack.markers[0].at, name),),
        joint=verdict(_SEVERAL) if name else "",
        detail=detail,
        by=(escort,),
        weapons=attack.weapons,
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
        shells = _("{ship}'s shells") if len(gunners) == 1 else _("Shells")
        shells = shells.format(ship=ship_name(shots[0].ship))
        if target:
            headline = _("{shells} hit {targets}.")
            detail = _("Gunfire {from_ships} does {harm}.")
            pins = (hit_pin(harm, None, target),)
            item = item._replace(weight=Weight.HIT, favours=side, pins=pins)
        else:
            headline = _("{shells} miss {targets}.")
            detail = _("The gunfire comes {from_ships}.")
            if len({shot.range for shot in shots}) == 1:
                detail = _("The gunfire comes {from_ships}, at a range of {distance}.")
            item = item._replace(aside=targets.keys() <= sunk_in(turn))
        headline = headline.format(shells=shells, targets=as_targets(targets))
        distance = hexes(shots[0].range)
        detail = detail.format(from_ships=as_sources(gunners), harm=harm, distance=distance)
        yield item._replace(events=shots, headline=headline, detail=detail)
