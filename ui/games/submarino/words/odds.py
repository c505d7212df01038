"""The odds of a roll that is still to come, in words."""

from bisect import bisect_left

from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.aids.odds import chance_within
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import damage_points
from engine.games.submarino.rules.advanced import detonation, hit_points
from ui.words.language import N_, _

_SIDES = (
    N_("from ahead"),
    N_("on the bow"),
    N_("on the beam"),
    N_("on the quarter"),
    N_("from astern"),
)
_LAST_ATTITUDES = (1, 5, 8, 12)  # §37.2: of each of those sides.


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def hits_range(view: View, results: list[int]) -> str:
    """Word the chance of damage and the most possible, from equally likely hit points."""
    if not any(results):
        return _("no harm")
    chance, most = percent(sum(map(bool, results)) / len(results)), max(results)
    if hit_points.in_play(view):
        return _("{chance} to damage, up to {most} hit points").format(chance=chance, most=most)
    return _("{chance} to damage, up to {most}").format(chance=chance, most=damage_points(most))


def telling_ranges(ranges: list[int]) -> list[int]:
    """The shortest, a middling and the longest of the ranges that a search may reach."""
    found = sorted({*ranges} - {0})
    return [*dict.fromkeys((*found[:1], *found[len(found) // 2 :][:1], *found[-1:]))]


def reach_text(ranges: list[int]) -> str:
    text = _("{chance} to reach {range} hexes")
    chances = (
        text.format(chance=percent(chance_within(ranges, n)), range=n)
        for n in telling_ranges(ranges)
    )
    return ", ".join(chances) or _("no reach")


def _side(solution: Solution, view: View) -> str:
    attitude = solution.steady.attitude
    if detonation.in_play(view):
        return _(_SIDES[bisect_left(_LAST_ATTITUDES, attitude)])
    return _(_SIDES[min(attitude, len(_SIDES)) - 1])


def solution_text(solution: Solution, view: View) -> str:
    steady, evading = solution.steady, solution.evading
    if steady.at is None:
        return _(
            "It misses if she stays on course, and hits {chance} over any course that she could"
            " take."
        ).format(chance=percent(evading.hit))
    text = (
        _(
            "Meets her on turn {turn}, {side} (attitude {attitude}). Hits {steady} if she stays on"
            " course, and {evading} over any course that she could take."
        )
        if steady.attitude
        else _(
            "Homes on her on turn {turn}. Hits {steady} if she stays on course, and {evading}"
            " over any course that she could take."
        )
    )
    return text.format(
        side=_side(solution, view),
        turn=view.turn + steady.turn,
        attitude=steady.attitude,
        steady=percent(steady.hit),
        evading=percent(evading.hit),
    )
