"""A turning point in words: what was ordered, what came of it, and what the captain would do."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from engine.games.submarino.aids import consequences
from engine.games.submarino.aids.consequences import Consequence
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.model.orders import Shot
from engine.games.submarino.players.reasons import Why
from engine.games.submarino.players.review import Gist, TurningPoint
from engine.games.submarino.rules.advanced import hit_points
from ui.games.submarino.words.ending import damage_amount
from ui.games.submarino.words.names import capitalised, depth_text, listed, ship_name, term
from ui.games.submarino.words.plots import launches_text, move_words
from ui.games.submarino.words.reasons import reason_text
from ui.words.language import _, ngettext


def measure() -> str:
    return _(
        "Each order is weighed by what followed from it. A sinking or an escape counts the ship's"
        " victory points, and damage its share of them. A miss counts {miss}, a contact gained or"
        " lost {contact}, and settling the battle {goal}. Luck counts too, so a weighty order need"
        " not have been a good or a bad one. At most one is shown that the captain agrees with."
    ).format(miss=consequences.MISS, contact=consequences.CONTACT, goal=consequences.GOAL)


def title(point: TurningPoint) -> str:
    deed = point.deed
    if deed.course:
        subject = _("The convoy's course for turn {turn}").format(turn=deed.turn)
    elif deed.kind == "plot-convoy":
        subject = _("The guns")
    elif deed.kind == "set-depths":
        subject = _("The charges' depths")
    else:
        subject = ship_name(deed.ship) if deed.ship else _("Air attack")
    return f"{_('Turn {turn}').format(turn=point.view.turn)} · {subject}"


def _shots(shots: tuple[Shot, ...]) -> Iterator[str]:
    for weapon in dict.fromkeys(shot.weapon for shot in shots):
        its = [shot for shot in shots if shot.weapon == weapon]
        hexes = listed([*dict.fromkeys(hex_code(at) for shot in its for at in shot.hexes)])
        depths = [*map(depth_text, sorted({shot.depth for shot in its} - {0}))]
        text = _("{weapon} on {hexes}, set to {depths}") if depths else _("{weapon} on {hexes}")
        yield text.format(weapon=capitalised(term(weapon)), hexes=hexes, depths=listed(depths))


def _parts(gist: Gist) -> Iterator[str]:
    if gist.move is not None:
        yield move_words(gist.move)
    if gist.depth is not None:
        deep = _("Depth {depth}").format(depth=depth_text(gist.depth))
        yield deep if gist.depth else _("On the surface")
    if count := len(gist.launches):
        text = ngettext("Fire {count} torpedo ({plots})", "Fire {count} torpedoes ({plots})", count)
        alike = Counter(launches_text((launch,)) for launch in gist.launches)
        plots = (f"{n} × {plot}" if n > 1 else plot for plot, n in alike.items())
        yield text.format(count=count, plots=", ".join(plots))
    yield from _shots(gist.shots)
    for firer, target in gist.guns:
        yield _("{ship} to shell {target}").format(ship=ship_name(firer), target=ship_name(target))
    if gist.settings:
        counts = sorted(Counter(gist.settings).items())
        depths = listed([f"{depth_text(feet)} ×{count}" for feet, count in counts])
        yield _("Set the charges to {depths}").format(depths=depths)
    if gist.bombs:
        yield _("Bomb {hexes}").format(hexes=listed([*map(hex_code, gist.bombs)]))


def order_text(gist: Gist, point: TurningPoint) -> str:
    nothing = _("Hold her course") if point.deed.ship else _("Hold fire")
    return " ".join(f"{part.rstrip('.')}." for part in [*_parts(gist)] or [nothing])


def _sentence(each: Consequence) -> str:
    match each.kind:
        case "sank":
            return _("{ship} was sunk.")
        case "damaged":
            return _("{ship} took {damage}.")
        case "missed":
            return ngettext(
                "{count} torpedo did no harm.", "{count} torpedoes did no harm.", each.amount
            )
        case "attack failed":
            return _("The attack did no harm.")
        case "found":
            return _("{ship} was found.")
        case "hidden":
            return _("Contact with {ship} was lost.")
        case "left":
            return _("{ship} reached the exit.")
        case "goal":
            return _("That settled the battle.")
    assert_never(each.kind)


def _stray_hit(point: TurningPoint) -> list[str]:
    """Explain a shot that hit another ship than the one which the captain's reason names."""
    reason = point.reason
    if point.differs or not reason or reason.why != Why.FIRING:
        return []
    harmed = (each.ship for each in point.consequences if each.kind in ("sank", "damaged"))
    hit = [name for name in harmed if name != point.deed.ship]
    if not hit or reason.other in hit:
        return []
    text = _("The shot was meant for {target}, but hit {ships} instead.")
    return [text.format(target=ship_name(reason.other), ships=listed([*map(ship_name, hit)]))]


def outcome_text(point: TurningPoint) -> str:
    fine = hit_points.in_play(point.view)
    sentences = (
        _sentence(each).format(
            ship=ship_name(each.ship), damage=damage_amount(each.amount, fine), count=each.amount
        )
        for each in point.consequences
    )
    return " ".join([*_stray_hit(point), *sentences])


def advice_text(point: TurningPoint) -> str:
    if point.advised is None:
        return _("The captain would have given another order first.")
    if point.advised == point.ordered:
        return _("The captain would have done the same.")
    return order_text(point.advised, point)


def why_text(point: TurningPoint) -> str:
    """The captain's reason. It names its ship only if the title does not."""
    if not point.reason:
        return ""
    return reason_text(point.reason._replace(ship="") if point.deed.ship else point.reason)
