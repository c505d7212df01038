"""The deal, the turn, the dice, the score and teams (§2 to §4)."""

from itertools import product

import pytest

from engine.games.kaisers_pirates import aids
from engine.games.kaisers_pirates.game import KAISERS_PIRATES as GAME
from engine.games.kaisers_pirates.model import events
from engine.games.kaisers_pirates.model.orders import Choose, Commit, LeaveRefuge, Pass
from engine.games.kaisers_pirates.model.rolls import Contest, Throw
from engine.games.kaisers_pirates.rules import odds
from tests.engine.kaisers_pirates.positions import (
    CARDS,
    DAY,
    DAY_2,
    DECKS,
    LOSE,
    NIGHT,
    SHIPS,
    WIN,
    Position,
    action,
    card,
    intercept,
    play,
    set_up,
)


def rows(table, seat):
    roles = [ship.role for ship in table.ships.values() if ship.owner == seat]
    return len(roles) - roles.count("merchant"), roles.count("merchant")


@pytest.mark.parametrize(
    ("players", "agreed", "cards"), [(4, 0, 80), (3, 0, 60), (2, 0, 40), (2, 50, 50)]
)
def test_the_deal_2_1(players, agreed, cards):
    """It is also the nearest test for §2.2."""
    table = GAME.start(set_up(players, cards=agreed), 1).state.table
    assert table.deck == cards - 6 * players
    assert all(f.held == 6 and rows(table, seat) == (3, 3) for seat, f in table.forces.items())
    assert all(ship.hidden == (ship.role == "raider") for ship in table.ships.values())


def test_the_last_card_ends_the_round_and_one_ship_may_be_kept_2_4():
    table = Position().mark("Möwe", hidden=False, damage=1, short=True).award("1", "Otaki")
    table.last_card().idle()
    assert table.refusal(Choose((SHIPS["Möwe"], SHIPS["Wolf"]))) == ("too-many-ships", "2.4.1")
    assert table.refusal(Choose((SHIPS["Leopard"],))) == ("not-offered", "2.4.1")
    table.give(Choose((SHIPS["Möwe"],))).let()
    kept = table.ship("Möwe")
    assert (kept.hidden, kept.damage, kept.short, table.table.round) == (True, 0, False, 2)
    assert [force.held for force in table.table.forces.values()] == [5, 6]
    assert rows(table.table, "1") == rows(table.table, "2") == (3, 3) and table.won("1") == {}
    assert {SHIPS["Otaki"], SHIPS["Lovat"]} <= {*table.state.merchants.used}
    assert table.asked == ("2", "commit")  # §3.1: the fewest round points.


def last_round(points, awards, **more):
    table = Position(len(points), **more)
    table.table.round = 3
    for force, own, total in zip(table.table.forces.values(), points, awards, strict=True):
        force.round_points, force.round_awards = (own, 0), (total, 0)
    return table.last_card().idle()


def test_round_points_win_then_awards_and_then_another_round_2_5():
    assert last_round((3, 4), (90, 10)).match.result() == (("2",), {"1": 3, "2": 4})
    assert last_round((4, 4), (90, 10)).heard(events.GameEnded) == [events.GameEnded(("1",), True)]
    assert last_round((4, 4), (50, 50)).let().let().table.round == 4


def test_sides_that_never_score_draw_after_three_more_rounds():
    match = GAME.start(set_up(2, rounds=1), 1)
    while not match.result():
        (seat,) = match.asked()
        match.carry_out(seat, GAME.default_order(match.view(seat)), False)
    assert (match.result().winners, match.progress().turn) == ((), 4)


def test_the_highest_roll_or_the_weakest_force_starts_3_1():
    for seed in range(8):
        first = GAME.start(set_up(), seed).record[-2]
        assert sorted(first.rolls[-1].values())[-2] < first.rolls[-1][first.seat]
        table = GAME.start(set_up(weakest_starts=True), seed).state.table
        worth = dict.fromkeys(table.forces, 0)
        for ship in table.ships.values():
            worth[ship.owner] += DECKS.ships[ship.id].award * (ship.role != "merchant")
        assert worth[table.turn.seat] == min(worth.values())


def test_all_attacks_fall_on_one_opponent_3_1_3():
    table = Position(3).commit(intercept(DAY, "Möwe"), intercept(DAY_2), "uc-boat", "interrogate")
    table.give(play(DAY, "Lovat")).let((5, 4))
    others = (play(DAY_2, "Dresden"), play("uc-boat", seat="3"), play("interrogate", "Meteor"))
    assert {table.refusal(order) for order in others} == {("one-foe", "3.1.3")}
    assert table.refusal(play("uc-boat", "Lovat")) is None  # §3.1.3.3


def test_a_ship_takes_one_card_3_1_3_1():
    table = Position().hold("1", DAY, "lay-mines")
    both = Commit((intercept(DAY, "Möwe"), action("lay-mines", "Möwe")))
    assert table.refusal(both) == ("ship-spent", "3.1.3.1")


def test_other_cards_fall_on_the_foe_and_one_other_3_1_4():
    table = Position(4).commit("deception", "fog-bank", "intelligence", "u-boat")
    table.give(play("deception", seat="3"))
    assert table.refusal(play("intelligence", seat="2")) == ("one-other", "3.1.4")
    table.give(play("u-boat", "Lovat")).let(LOSE).give(play("intelligence", seat="2"))
    assert table.refusal(play("fog-bank", seat="4")) == ("one-other", "3.1.4")


def test_the_turn_s_cards_are_discarded_before_the_reactions_3_1_5():
    """It is also the nearest test for §3.1.1 and §3.1.6."""
    table = Position().commit(intercept(DAY, "Emden"), "u-boat").give(play(DAY, "Lovat"))
    table.react("slim-pickings").let()
    assert [CARDS[each] for each in table.state.discards] == ["u-boat-1", DAY, "slim-pickings-1"]
    assert table.view().table.discards == (card(DAY), card("slim-pickings"))  # §3.1.7


def test_a_ship_deck_is_shuffled_only_when_it_runs_out_3_1_10():
    table = Position()
    table.state.merchants.cards, table.state.merchants.used = [SHIPS["Otaki"]], [SHIPS["Jumna"]]
    table.act("u-boat", "Lovat").let(WIN)
    assert table.ship("Otaki").owner == "2" and table.heard(events.Shuffled) == []
    table.act("u-boat-2", "Dee").let(WIN)
    assert table.ship("Jumna").owner == "1" and len(table.heard(events.Shuffled)) == 1


def test_only_committed_cards_are_played_and_by_the_half_chosen_3_2_1():
    """It is also the nearest test for §3.2.8."""
    table = Position().hold("1", "qqq", "u-boat", "uc-boat")
    assert table.refusal(Commit((action("qqq"),))) == ("reaction-only", "3.2.2")
    assert table.refusal(Commit((action("trap"),))) == ("not-in-hand", "3.2")
    assert table.refusal(Commit((intercept("qqq", "Leopard"),))) == ("not-your-ship", "3.2.1.1")
    table.commit(intercept("u-boat"), intercept("qqq", "Wolf"))
    assert table.refusal(play("uc-boat", "Lovat")) == ("not-committed", "3.2")
    assert table.refusal(play("u-boat", "Lovat")) == ("wrong-target", "3.2.8")
    other = table.view("2")
    assert other.committed == () and other.table.turn.face_down == (None, SHIPS["Wolf"])


def test_a_commitment_can_be_taken_back_until_a_card_is_turned_up():
    table = Position().hold("1", "u-boat", "collier")
    before = table.view()
    table.commit("u-boat", "collier").session.undo("1")
    assert table.view() == before and table.match.record == []
    assert not table.commit("u-boat", "collier").give(play("u-boat", "Lovat")).match.may_undo("1")


def test_a_defender_is_asked_only_if_the_table_thinks_that_it_could_react_3_2_2():
    assert Position().act("uc-boat", seat="2").asked == ("2", "react")
    swept, empty = Position(), Position()
    swept.table.gone = (card("minesweeper-1"), card("minesweeper-2"))
    empty.state.hands["2"].clear()
    for table in (swept, empty):
        assert len(table.act("uc-boat", seat="2", dice=[WIN] * 3).won("1")) == 3


def test_nobody_is_passed_for_where_that_would_show_a_hand():
    table = Position()
    table.session.attended = True
    assert aids.legal_orders(table.raid("Lovat").view()) == [Pass()] and table.asked[1] == "react"


def test_the_british_need_a_recognised_ship_3_2_3():
    """It is also the nearest test for §3.2.4."""
    table = Position().prize("Dee", "2").commit(intercept(DAY))
    for name in ("Leopard", "Dee"):
        assert table.refusal(play(DAY, name)) == ("disguised", "3.2.3.1")
    assert table.refusal(play(DAY, "Emden"))[0] == "wrong-target"  # §3.1.2
    assert [*table.give(play(DAY, "Leipzig")).let(WIN).won("1")] == ["Leipzig"]


def test_a_prize_counts_double_unless_she_is_sunk_3_2_5_3():
    def taken():
        return Position().prize("Dee", "2", hidden=False)

    award = DECKS.ships[SHIPS["Dee"]].award
    assert taken().hunt("Dee").let(WIN).won("1") == {"Dee": award}
    assert taken().hunt("Dee").let(LOSE, WIN).won("2") == {"Dee": 2 * award}
    assert taken().last_card().idle().won("2") == {"Dee": 2 * award}
    assert aids.awards(taken().view(), "2") == 2 * award


def test_only_an_unharmed_ship_runs_for_port_3_2_6():
    assert Position().raid("Lovat").let(LOSE, (4, 4)).ship("Lovat")
    assert [*Position().raid("Lovat").let(LOSE, (5, 4)).won("2")] == ["Lovat"]
    assert Position().mark("Lovat", damage=1).raid("Lovat").let(LOSE).modifiers("passage") == []


def test_dice_damage_by_beating_and_sink_by_doubling_3_2_7():
    assert [odds.grade(attack, 4) for attack in (3, 4, 5, 7, 8)] == [0, 0, 1, 1, 2]
    assert (odds.result([2], -2), odds.result([10], 4)) == (1, 14)
    table = Position().mark("Möwe", damage=1, short=True).mark("Lovat", damage=1)
    table.raid("Lovat", using=NIGHT).let((10, 6))
    assert table.modifiers("gunfire") == [(-5, -2)] and table.ship("Lovat").damage == 1


@pytest.mark.parametrize(("bonus", "penalty"), [(0, 0), (-5, 0), (2, -2)])
def test_the_odds_are_those_of_every_fall_of_the_dice(bonus, penalty):
    first, second = Throw((10, 6, 4), (("night", bonus),)), Throw((8, 4), (("damage", penalty),))
    falls = product(*(range(1, faces + 1) for faces in (*first.dice, *second.dice)))
    pairs = [(max(1, max(f[:3]) + bonus), max(1, max(f[3:]) + penalty)) for f in falls]
    beats, doubles = sum(a > b for a, b in pairs), sum(a >= 2 * b for a, b in pairs)
    assert odds.odds(Contest("gunfire", first, second)) == (
        beats / len(pairs),
        doubles / len(pairs),
    )


def test_the_aids_say_what_a_card_would_do_before_it_is_committed():
    view = Position().hold("1", DAY, "boarding-party", "collier", "monitor").view()
    raid, party = intercept(DAY, "Möwe"), action("boarding-party")
    assert len(aids.placings(view, card(DAY))) == 4 and len(aids.prospects(view, raid)) == 3
    assert aids.why_idle(view, party).kind == "needs-interception"
    assert {o.rolls[0].purpose for o in aids.prospects(view, party, (raid,))} == {"boarding"}
    assert aids.why_idle(view, action("collier")).kind == "no-effect"
    assert aids.why_idle(view, action("monitor")).kind == "not-in-refuge"


def test_partners_sit_apart_and_leave_each_other_alone_4_1():
    """It is also the nearest test for §4.2, §4.3, §4.4 and §4.5."""
    table = Position(4, teams=True).mark("Dresden", damage=1)
    table.commit("u-boat", "fog-bank", "damage-control")
    for order in (play("u-boat", "Invercoe"), play("fog-bank", seat="3")):
        assert table.refusal(order)[0] == "wrong-target"
    assert table.refusal(play("damage-control", "Dresden"))[0] == "wrong-target"
    assert table.give(play("u-boat", "Otaki")).asked == ("4", "react")


def test_a_ship_from_an_island_may_join_the_partner_4_6():
    leaving = LeaveRefuge(SHIPS["Wolf"], to_mate=True)
    assert Position(4).mark("Wolf", refuge=card("island-refuge")).refusal(leaving)
    table = Position(4, teams=True).mark("Wolf", refuge=card("island-refuge"))
    assert table.give(leaving).ship("Wolf").owner == "3"


def test_one_of_two_new_ships_may_join_the_partner_4_7():
    assert Position(4, teams=True).act("breakout", dice=[(5, 4)]).asked == ("2", "commit")
    table = Position(4, teams=True).act("breakout", dice=[WIN])
    ships = table.table.question.ships
    assert table.refusal(Choose(ships)) == ("too-many-ships", "4.7")
    assert [table.give(Choose(ships[:1])).table.ships[ships[0]].owner] == ["3"]


def test_partners_pool_their_ships_4_9():
    table = Position(4, teams=True).last_card().idle().give(Choose((SHIPS["Berlin"],))).let()
    assert table.refusal(Choose((SHIPS["Berlin"],))) == ("not-offered", "2.4.1")
    table.give(Choose((SHIPS["Möwe"],))).let()
    assert (table.ship("Berlin").owner, table.ship("Möwe").owner) == ("1", "3")


def test_the_team_with_more_round_points_wins_4_10():
    """It is also the nearest test for §4.8."""
    assert last_round((8, 6, 2, 5), (0, 0, 0, 0), teams=True).match.result().winners == ("2", "4")
