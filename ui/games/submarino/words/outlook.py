"""Whether the viewer is winning, in a word, judged only by what that viewer knows."""

from typing import Literal, NamedTuple

from engine.games.submarino.model.scenario import Goal, Need
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import SIDES, Side, damage_points, other_side
from engine.games.submarino.rules.victory import goal_met, standing_winner
from ui.games.submarino.words.chances import may_win, open_goals, turns_left
from ui.games.submarino.words.goals import share_of, way_out
from ui.games.submarino.words.victory import SIDE_NAMES
from ui.words.language import N_, _, ngettext

Tone = Literal["good", "even", "poor", "bad"]
_CLEAR = 0.2  # A side's progress tells only if it is so far ahead of the other's, or of the clock.
_GOOD_START = 0.33  # Less progress than this is no threat, however early it comes.
_SLOW = 0.35  # Most scoring comes late, so a side has this share of the battle in hand.
_GRAVE = 0.5  # The share of her strength that a ship must lose for her survival to be in doubt.
_LAST_LAP = 12  # In hexes. A ship's run to the exit counts as progress over this distance.
_CRUISE = 2  # The hexes a turn that a ship bound for the exit can be trusted to make.
_WORDS: dict[tuple[bool, bool], tuple[str, Tone, str]] = {
    (True, True): (N_("Winning"), "good", N_("If the battle ended now, you would win.")),
    (True, False): (
        N_("Losing"),
        "bad",
        N_("If the battle ended now, you would lose."),
    ),
    (False, True): (N_("Likely to win"), "good", N_("At this rate, you will win.")),
    (False, False): (N_("Likely to lose"), "poor", N_("At this rate, you will lose.")),
}


class Outlook(NamedTuple):
    word: str
    tone: Tone
    meaning: str


def left_to_do(view: View, me: Side | None) -> str:
    """What remains once the viewer's goal is met by deeds that cannot be undone, or else ""."""
    met, left = goal_met(view), turns_left(view)
    if met is None or not left or view.verdict:
        return ""
    goal = view.terms.victory.goals[met]
    deeds = {need.test for need in goal.needs} - {"afloat"}
    if goal.winner != me or goal.at_once or not deeds or deeds - {"damage", "sunk", "exited"}:
        return ""
    if me == "submarine":
        return ngettext("Survive {n} more turn", "Survive {n} more turns", left).format(n=left)
    return ngettext("Hold out {n} more turn", "Hold out {n} more turns", left).format(n=left)


def _advance(view: View, side: Side, need: Need) -> float:
    if hexes := way_out(view, side, need)[0]:
        return max(0, 1 - hexes / _LAST_LAP)
    return share_of(view, side, need, by_damage=True)


def _progress(view: View, goal: Goal) -> float:
    """How much of a goal is done. Ships that are merely afloat or loaded are no progress."""
    deeds = [need for need in goal.needs if need.test not in ("afloat", "loaded")]
    shares = (_advance(view, goal.winner, need) for need in deeds)
    return min(shares, default=0) if goal in open_goals(view) else 0


def _harm(view: View, name: str) -> float:
    ship = view.ships.get(name)
    if not ship or ship.fate == "exited":
        return 0
    return 1 if ship.fate == "sunk" else min(1, damage_points(ship.hits) / ship.card.strength)


def _peril(view: View, goal: Goal) -> float:
    """How near a goal is to losing a ship that it cannot spare, if she is gravely hurt."""
    shares = [
        share
        for need in goal.needs
        if need.test in ("afloat", "exited")
        for share in sorted(_harm(view, name) for name in need.ships)[: need.at_least]
    ]
    return max((share for share in shares if share >= _GRAVE), default=0)


def _may_escape(view: View, goal: Goal) -> bool:
    """Whether the ships that must leave have time to. One that is out of sight may be anywhere."""
    runs = [way_out(view, goal.winner, need)[0] for need in goal.needs if need.test == "exited"]
    return bool(runs) and goal in open_goals(view) and max(runs) <= _CRUISE * turns_left(view)


def _favourite(view: View) -> tuple[Side | None, bool]:
    """The side that is doing better, and whether it would win if the battle ended now."""
    victory, winner = view.terms.victory, standing_winner(view)
    leader = next((side for side in SIDES if side == winner), None)
    hopeless = all(goal.winner == leader for goal in open_goals(view))
    if goal_met(view) is not None or (leader and (hopeless or victory.otherwise == "score")):
        return leader, True
    done = {
        side: max((_progress(view, g) for g in victory.goals if g.winner == side), default=0)
        for side in SIDES
    }
    for side in SIDES:
        if side != leader:  # Harm to the ships that a side must keep is progress for its enemy.
            perils = (_peril(view, goal) for goal in open_goals(view) if goal.winner == side)
            done[other_side(side)] = max(done[other_side(side)], min(perils, default=0))
    if not leader:
        gap = done["submarine"] - done["escort"]
        return ("submarine" if gap >= _CLEAR else "escort" if gap <= -_CLEAR else None), False
    # The side that wins by default has the clock on its side.
    spent = 1 - turns_left(view) / max(1, view.terms.turns - view.terms.first_turn + 1)
    chaser = other_side(leader)
    if done[chaser] >= max(_GOOD_START, spent, done[leader]):
        return chaser, False
    if any(_may_escape(view, goal) for goal in victory.goals if goal.winner == chaser):
        spent = 0
    return (leader if max(spent - _SLOW, done[leader] - _CLEAR) > done[chaser] else None), False


def outlook(view: View, me: Side | None) -> Outlook:
    side, certain = _favourite(view)
    if me and not view.verdict and not may_win(view, me):
        return Outlook(_("Cannot win"), "bad", _("None of your ways to win is still possible."))
    if not side:
        return Outlook(_("Either can win"), "even", _("Neither side has the upper hand yet."))
    if not me:
        word = _("{side} ahead").format(side=_(SIDE_NAMES[side]))
        return Outlook(word, "even", _("That side is doing better so far."))
    word, tone, meaning = _WORDS[certain, side == me]
    return Outlook(_(word), tone, _(meaning))
