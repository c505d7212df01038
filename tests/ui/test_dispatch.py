"""The report's card gives a headline, a sentence that explains it, and little else."""

import pytest
from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.battle import Battle
from engine.games.submarino.model.events import damage, searches, torpedoes
from engine.games.submarino.model.views import ScoreItem
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.ui.driver import Driver
from tests.ui.test_dock import sinking, texts
from tests.ui.test_report import DROP, FIRE, report, stopped
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.table import goal_card, vignette
from ui.games.submarino.table.dispatch import set_out
from ui.games.submarino.table.score_track import gauge_of
from ui.games.submarino.words.goals import caption, standing
from ui.games.submarino.words.outlook import outlook
from ui.games.submarino.words.report.items import Item, Weight
from ui.games.submarino.words.report.report import report_on
from ui.kit import theme


def card(found):
    return texts([found.headline, found.lead, *found.other_news()])


def test_a_sinking_is_explained_by_who_fired_and_what_she_was_worth():
    game = sinking()
    worth = game.view("submarine").ships["M"].card.points
    assert card(report(game, "submarine")) == [
        "M is sunk.",
        f"A torpedo from U strikes home. She was worth {worth} points.",
    ]


def test_a_boat_that_fired_unseen_is_not_named():
    game = sinking()
    log = [event for event in game.log("escort") if not isinstance(event, torpedoes.Launched)]
    lead = report_on(game.view("escort"), log, log).lead
    assert lead.text.startswith("A torpedo from an unseen enemy strikes home.")


def test_a_salvo_is_explained_by_the_ship_in_its_way():
    game = turn(battle(boat(), stopped("N22-B"), merchant("N34-B", name="Astern")), U=FIRE)
    assert report(game, "submarine").lead.text.endswith("from M, and running toward her.")


@pytest.mark.parametrize(
    ("bow", "move", "words"),
    [
        ("N38-B", "3", ["E closes on U.", "E is 4 hexes astern of U."]),
        ("N26-B", "3", ["E draws away from U.", "E is 6 hexes ahead of U."]),
        (
            "N36-B",
            "3",
            ["E closes on U.", "E is 2 hexes astern of U. That is close enough for depth charges."],
        ),
    ],
)
def test_a_quiet_turn_says_what_became_of_the_range_and_nothing_more(bow, move, words):
    game = turn(battle(boat(), escort(bow)), U="0", E=move)
    assert card(report(game, "escort")) == card(report(game, "submarine")) == words


def test_a_fruitless_hunt_is_still_no_contact():
    game = battle(boat(depth=200), escort("C45-A"), rules=["hidden-movement"])
    assert report(turn(game, U="0", E="2"), "escort").headline.text == "Still no contact."


def test_last_turns_miss_is_not_on_the_card_beside_this_turns_attack():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP)
    log = game.log("escort")
    found = report_on(game.view("escort"), log, log, False, since=len(log))
    assert found.earlier and not found.other_news()


def test_a_headline_over_misses_on_many_ships_counts_them_all():
    game = turn(turn(battle(boat(), stopped("N22-B")), U=FIRE), dice=[6])
    (miss,) = (e for e in game.log("submarine") if isinstance(e, torpedoes.TorpedoMissed))
    events = [replace(miss, ship=name, torpedo=n) for n, name in enumerate("MMABC", miss.torpedo)]
    assert (
        report_on(game.view("submarine"), events, events).headline.text
        == "5 of your torpedoes miss."
    )


def test_a_headline_over_many_sinkings_counts_them():
    view = battle(boat(), escort()).view("escort")
    events = [damage.Sunk(ship=name, at=view.ships["E"].pose.bow, path=()) for name in "ABC"]
    assert card(report_on(view, events, events)) == ["3 ships are sunk.", "A, B and C are sunk."]


def test_a_crowded_turn_has_two_other_lines_and_they_keep_to_the_sheet():
    found = report(sinking(), "submarine")
    news = [Item("enemy", Weight.CONTACT, f"Boat {n} is found.") for n in range(5)]
    body = Rect(0, 0, 325, 74)
    lead, others = set_out(Driver().app.gui, found._replace(items=[*found.items, *news]), body)
    assert " ".join(lead.rows) == found.lead.text
    assert texts(line.item for line in others) == texts(news[:2])
    assert all(body.contains(line.place) for line in (lead, *others))


def test_a_boat_that_slips_away_on_the_surface_is_not_pictured_under_water():
    view = battle(boat(depth=0), escort()).view("submarine")
    events = [searches.ContactLost(ship="U", at=view.ships["U"].pose.bow, path=())]
    headline = report_on(view, events, events).headline
    assert not vignette.chosen(headline, scene_of(view)).under


def test_an_attack_on_target_and_one_that_fell_wide_have_different_pictures():
    def picture(bow):
        game = turn(battle(boat(bow), escort("N32-B")), U="0", E=DROP, dice=[6, 6])
        return vignette.chosen(report(game, "escort").headline, scene_of(game.view("escort"))).name

    assert (picture("N30-B"), picture("K30-B")) == ("U", "E")


@pytest.mark.parametrize(
    ("number", "side", "gist"),
    [
        ("8", "submarine", "Do 30 damage to enemy ships"),
        ("9", "escort", "Stop Harder from escaping"),
    ],
)
def test_a_long_goal_is_cut_to_one_line_and_called_a_part(number, side, gist):
    view = Battle.start(scenario(number), 1).view(side)
    stands = standing(view, side)
    assert goal_card._fitted(Driver().app.gui, stands, Rect(0, 0, 260, 34))[0] == (gist,)
    assert goal_card._title(view, stands, gist) == "Part of your goal"


def measured(test, mark, side, points=0):
    goal = {"winner": "submarine", "needs": [{"test": test, "at_least": mark}]}
    game = battle(
        boat(), escort(), merchant("C45-A"), victory={"otherwise": "escort", "goals": [goal]}
    )
    view = replace(game.view(side), score=(ScoreItem("submarine", "handicap", points),))
    meter = standing(view, side).meters[0]
    return gauge_of(view, meter), caption(view, meter)


def test_a_lead_fills_toward_the_flag_for_one_side_and_drains_toward_it_for_the_other():
    level, ahead, won = (measured("lead", 38, "submarine", n)[0] for n in (0, 20, 38))
    assert level.fill < ahead.fill < won.fill == won.flag
    level, behind, lost = (measured("lead", 38, "escort", n)[0] for n in (0, 20, 38))
    assert level.fill > behind.fill > lost.fill == lost.flag
    assert (ahead.figure, ahead.unit, ahead.label) == ("20", "ahead", "Goal: 38 ahead")
    assert (behind.figure, behind.unit, behind.label) == ("20", "behind", "Limit: 38 behind")
    assert won.colour == behind.colour == theme.GAUGE_GREEN != lost.colour


def test_damage_that_must_not_be_taken_starts_as_a_full_green_track():
    gauge, words = measured("damage", 30, "escort")
    assert (gauge.figure, gauge.fill, gauge.flag) == ("30", 1, 0)
    assert (gauge.colour, words) == (theme.GAUGE_GREEN, "The enemy needs 30 more damage")


@pytest.mark.parametrize(
    ("turns_done", "word"), [(20, "Either can win"), (30, "Likely to lose"), (35, "Cannot win")]
)
def test_a_boat_with_time_to_reach_the_exit_is_not_in_danger(turns_done, word):
    goal = {"winner": "submarine", "needs": [{"test": "exited", "ships": ["U"]}]}
    board = {"exits": [{"edge": "6", "side": "submarine"}]}
    victory = {"otherwise": "escort", "goals": [goal]}
    view = battle(boat(), escort(), turns=40, victory=victory, board=board).view("submarine")
    assert outlook(replace(view, turns_done=turns_done), "submarine").word == word


@pytest.mark.parametrize(("mover", "told"), [("E", True), ("F", False)])
def test_the_move_of_an_escort_far_from_the_fight_makes_no_headline(mover, told):
    ships = boat("N30-B", depth=75), escort("N38-B"), escort("C45-A", name="F")
    game = turn(battle(*ships), U="0", E="4", F="4")
    log = [e for e in game.log("escort") if e.kind == "moved" and e.ship == mover]
    assert (report_on(game.view("escort"), log, log).headline.weight == Weight.MOVE) == told


def test_the_card_is_stamped_now_while_a_turn_plays_out():
    driver = Driver()
    driver.resume(turn(battle(boat(depth=50), escort()), U="2"))
    driver.go_on()
    assert "JUST NOW" in driver.text
    driver.app.settings.animation = 100
    driver.click("replay")
    assert " NOW " in driver.text and "JUST NOW" not in driver.text
