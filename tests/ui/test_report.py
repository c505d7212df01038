"""The report after a turn tells each side what it did, what came of it, and no secret."""

import re

import pytest
from msgspec.structs import replace

from engine.games.submarino.model.events import moves
from engine.games.submarino.model.events.searches import ContactLost, Sighted
from tests.battles import battle, boat, escort, melee, merchant, turn
from tests.ui.test_advanced_words import long_games, played
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.movements import contacts
from ui.games.submarino.words.report.report import latest_report, report_on
from ui.games.submarino.words.report.timing import since_last_order
from ui.words.language import LANGUAGES, set_language

FIRE = {"move": "0", "torpedoes": ["B4"]}
DROP = ["4", "charges N30-B 2 @75"]


def report(game, side):
    return latest_report(game.view(side), game.log(side))


def told(game, side, part):
    return [item.text for item in report(game, side).part(part)]


def stopped(bow, heading=1):
    return merchant(bow, heading, strength=40, damage=20)


def test_a_move_and_a_dive_are_told_in_plain_words():
    game = turn(battle(boat(depth=50), escort()), U={"move": "L1", "depth": 75})
    assert "U runs 1 hex, turns to port and goes to 75 ft." in told(game, "submarine", "own")
    assert not any("75" in item.text for item in report(game, "escort").items)


def test_a_launch_is_one_sides_deed_and_the_others_news():
    game = turn(battle(boat(), stopped("N22-B")), U=FIRE)
    assert report(game, "submarine").headline.text == "U fires a torpedo."
    assert report(game, "escort").headline.part == "enemy"


def test_a_sinking_is_the_headline_and_the_hit_is_told_beneath_it():
    target = merchant("N22-B", 1, strength=5, damage=3)
    game = turn(turn(battle(boat(), target, escort()), U=FIRE), dice=[1, 1])
    headline = report(game, "submarine").headline
    assert (headline.text, headline.favours) == ("M is sunk.", "submarine")
    assert told(game, "submarine", "outcome")[0].startswith("A torpedo hits M: ")


@pytest.mark.parametrize(
    ("target", "why"),
    [
        (stopped("N22-B"), "A torpedo misses M by a few feet."),
        (escort("N22-B", 1), "A torpedo runs under E: it is set too deep for an escort."),
        (stopped("M22-B"), "A torpedo passes ahead of M."),
        (stopped("P22-B"), "A torpedo passes astern of M."),
    ],
)
def test_a_miss_is_told_with_its_reason(target, why):
    game = turn(turn(battle(boat(), target), U=FIRE), dice=[6])
    assert report(game, "submarine").brief()[0].text == why


def test_a_spent_torpedo_is_told_of_but_is_no_headline():
    game = turn(turn(battle(boat("N9-B"), escort()), U=FIRE))
    assert report(game, "submarine").headline.text == "U lies still."
    assert "A torpedo ends its run." in told(game, "submarine", "outcome")


def test_only_the_boat_learns_what_the_charges_did():
    reports = []
    for depth in (75, 250):
        game = battle(boat(depth=depth, strength=40, forced_up=40), escort("N32-B"))
        turn(game, U="0", E=DROP, dice=[1])
        reports.append((report(game, "escort"), report(game, "submarine").headline.text))
    (first, hurt), (second, unhurt) = reports
    assert (hurt, unhurt) == ("E's depth charges damage U.", "E's depth charges fail to harm U.")
    assert first == second
    assert "E drops 2 depth charges." in [item.text for item in first.part("own")]


def test_charges_that_fall_wide_say_by_how_much():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP)
    found = report(game, "escort")
    assert found.headline.text == "E's depth charges miss U."
    assert found.lead.text == "They fall 3 hexes from U, and do no damage."
    assert told(game, "escort", "own")[0] == "E drops 2 depth charges."


def test_each_boat_is_told_of_the_attack_on_her():
    ships = boat("K30-B"), boat("C30-B", name="V"), escort("N32-B"), escort("E32-B", name="F")
    game = turn(battle(*ships), U="0", V="0", E=DROP, F=["4", "charges E30-B 2 @75"])
    found = report(game, "submarine")
    assert found.headline.text == "Attacks from E and F miss U and V."
    assert report(game, "escort").headline.text == "Attacks from E and F miss U and V."
    assert found.brief()[0].text == "2 attacks fall wide of U and V."
    assert told(game, "submarine", "enemy")[:2] == [
        "E's depth charges miss U by 3 hexes.",
        "F's depth charges miss V by 2 hexes.",
    ]


def test_every_attack_gets_one_result_ahead_of_what_was_dropped():
    ships = boat("K30-B"), escort("N32-B"), escort("N35-B", name="F"), escort("E32-B", name="G")
    game = turn(battle(*ships), U="0", E=DROP, F="3", G=["4", "charges E30-B 2 @75"])
    found = report(game, "escort")
    void, wide = found.earlier[0].text, found.brief()[0].text  # F's move made it void.
    assert wide == "G's depth charges miss U by 6 hexes."
    assert void.startswith("The attack by E is spoilt")


def test_an_attack_that_missed_is_still_answered_after_the_next_escort_has_moved():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP)
    turn(game, U="0", E="4")
    log = game.log("escort")
    found = report_on(
        game.view("escort"), log, log, since=since_last_order(game.view("escort"), log)
    )
    assert [item.text for item in found.earlier] == ["E's depth charges miss U by 3 hexes."]


def test_a_boat_that_is_found_takes_the_headline_from_one_that_slips_away():
    view = battle(boat(), boat("K30-B", name="V"), escort()).view("submarine")
    at = view.ships["U"].pose.bow
    events = [
        Sighted(ship="U", at=at, path=(), surfaced=False),
        ContactLost(ship="V", at=at, path=()),
    ]
    assert report_on(view, events, events).headline.text == "U is sighted near E."


def test_a_dive_that_the_player_ordered_does_not_take_the_headline_from_a_launch():
    game = battle(boat(), boat("K30-B", name="V", depth=25), escort())
    found = report(turn(game, U=FIRE, V={"move": "0", "depth": 0}), "submarine")
    assert (found.headline.text, found.brief()[0].text) == ("U fires a torpedo.", "V surfaces.")


def test_torpedoes_that_miss_alike_share_a_line():
    salvo = {"move": "0", "torpedoes": ["B5", "B5"]}
    game = turn(turn(battle(boat(), stopped("P22-B"), escort()), U=salvo))
    assert "2 torpedoes pass astern of M." in told(game, "submarine", "outcome")


def test_patterns_on_one_boat_share_a_line():
    game = turn(battle(boat(strength=40, forced_up=40), escort("N32-B")), U="0", E=DROP)
    log = game.log("escort")
    laid = next(n for n, event in enumerate(log) if event.kind == "fired")
    log.insert(laid, replace(log[laid], ship="F"))
    found = report_on(game.view("escort"), log, log)
    assert [found.headline.text, found.lead.text, *found.other_news()] == [
        "Attacks from E and F fall on U.",
        "The aim is good, but only her own side knows if she is damaged.",
    ]


def test_where_damage_is_open_a_pattern_that_does_nothing_is_not_called_secret():
    game = turn(battle(boat(strength=40, forced_up=40), escort("N32-B")), U="0", E=DROP)
    view, log = game.view("escort"), game.log("escort")
    fixed = replace(view.fixed, figures=replace(view.figures, open_damage=True))
    found = report_on(replace(view, fixed=fixed), log, log)
    assert found.lead.text == "The aim is good, but she comes through unharmed."


def test_a_boat_that_surfaces_is_greater_news_than_a_pattern_on_target():
    game = turn(battle(boat(strength=40, forced_up=40), escort("N32-B")), U="0", E=DROP)
    view, log = game.view("escort"), game.log("escort")
    log.append(moves.Surfaced(ship="U", at=view.ships["U"].pose.bow, turn=log[-1].turn))
    assert report_on(view, log, log).headline.text == "U surfaces."


def test_the_search_is_not_called_fruitless_just_after_a_kill():
    game = battle(boat(depth=0, strength=1), escort("N32-B"), merchant("C45-A"), dice=(1,) * 6)
    turn(game, U="0", E={"gun": "U", "steps": ["4"]})
    log = game.log("escort")
    since = next(n for n, event in enumerate(log, 1) if event.kind == "sunk")
    found = report_on(game.view("escort"), log, log, since=since)
    assert found.headline.text.startswith("U is sunk")


def test_two_attacks_on_one_boat_each_get_a_result():
    ships = boat(strength=40, forced_up=40), escort("N32-B"), escort("E32-B", name="F")
    game = turn(battle(*ships), U="0", E=DROP, F=["4", "charges E30-B 2 @75"])
    assert told(game, "escort", "outcome") == [
        "E's depth charges fall on U. Any damage to her is secret.",
        "F's depth charges miss U by 9 hexes.",
    ]


def test_a_boat_that_shakes_off_the_enemy_is_her_own_sides_news():
    view = battle(boat(), escort()).view("submarine")
    (item,) = contacts(Turn(view, [ContactLost(ship="U", at=view.ships["U"].pose.bow, path=())]))
    assert (item.part, item.text) == ("own", "The enemy loses track of U.")


def test_a_playback_has_a_headline_and_lines_from_its_first_moment():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U=FIRE, E=DROP)
    view, log = game.view("submarine"), game.log("submarine")
    found = report_on(view, log, log, False, since=len(log))
    assert found.headline.text == "Turn 2 is under way."
    assert "U fires a torpedo." in [item.text for item in found.earlier]
    assert found.situation()[0].text == "You have 1 submarine."


def test_the_first_report_gives_the_terms_to_each_side():
    victory = {
        "otherwise": "escort",
        "goals": [{"winner": "submarine", "needs": [{"test": "sunk"}]}],
    }
    game = battle(boat(), escort(), escort("K45-A", name="F"), victory=victory)
    assert told(game, "escort", "outcome") == ["Keep one of your ships afloat."]


def test_last_turns_outcome_is_not_paired_with_this_turns_attack():
    ships = boat(strength=40, forced_up=40), escort("N32-B"), escort("K36-B", name="F")
    game = turn(battle(*ships), U="0", E=DROP, F="4", dice=[1])
    turn(game, U="0", F=["4", "charges K30-B 2 @75"])
    log = game.log("escort")
    laid = max(n for n, event in enumerate(log) if event.kind == "fired")
    since = next(n for n, event in enumerate(log) if event.turn == 2)
    found = report_on(game.view("escort"), log[: laid + 1], log, since=since)
    assert found.headline.text == "F attacks U."
    assert found.lead.text.startswith("F drops 2 depth charges. The result comes after")
    assert found.earlier[0].text.startswith("E's depth charges fall on U.")
    assert not found.part("outcome")


def test_the_same_news_of_several_ships_is_one_sentence():
    game = turn(battle(boat(), boat("K30-B", name="V"), escort()), U=FIRE, V=FIRE)
    assert report(game, "submarine").headline.text == "U and V fire 2 torpedoes."


def test_the_weightiest_part_comes_first_and_an_empty_one_is_left_out():
    game = turn(turn(battle(boat(), stopped("N22-B"), escort()), U=FIRE), dice=[1, 1])
    assert report(game, "submarine").parts()[0] == "outcome"
    assert report(game, "escort").parts() == ["enemy", "own"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_turn_of_a_wild_game_has_a_report_without_codes(language):
    set_language(language)
    for game in (*long_games()[1:3], played(melee(1, (), "night"), 1)):
        for side in ("submarine", "escort", "public"):
            view, log = game.view(side), game.log(side)
            for number in {event.turn for event in log}:
                found = report_on(view, [event for event in log if event.turn == number], log)
                texts = [item.text for item in (found.headline, *found.items)]
                assert all(texts) and not {*"†{§"} & {*"".join(texts)}
                assert not re.search(r"[A-Z]\d+-[A-C]", " ".join(texts))
