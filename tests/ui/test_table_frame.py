"""The goal, the report and the gauge beside the board, and the ending."""

import pytest
from msgspec.structs import replace

from engine.games.submarino.battle import Battle
from engine.games.submarino.model.orders import Concede
from engine.games.submarino.model.scenario import Grades, Par
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.ui.driver import Driver
from tests.ui.test_layout import LAYOUTS, faults_of
from ui.games.submarino.screens.next_battle import in_order
from ui.games.submarino.words.ending import reasons
from ui.games.submarino.words.goals import scored, standing

AGAINST_THE_COMPUTER = Seating(computers={"escort": "random"})
FIRE = {"move": "0", "torpedoes": ["B4"]}


def sinking(need, **terms):
    """The boat sinks one of three ships on the second turn."""
    victory = {"otherwise": "escort", "goals": [{"winner": "submarine", "needs": [need], **terms}]}
    ships = merchant("N22-B", 1, strength=5, damage=3), escort(), escort("K45-A", name="F")
    return turn(turn(battle(boat(), *ships, victory=victory), U=FIRE), dice=[1, 1])


@pytest.mark.parametrize(
    ("need", "side", "aim", "progress"),
    [
        ("sunk", "submarine", "Sink 2 enemy ships", "1 of 2 ships sunk"),
        ("sunk", "escort", "Lose fewer than 2 ships", "1 of 2 ships lost"),
        ("points", "escort", "Hold the enemy under 2 points", "The enemy has "),
        ("lead", "submarine", "Finish 2 points ahead", "You lead by 7"),
    ],
)
def test_the_goal_is_put_in_the_viewers_own_terms(need, side, aim, progress):
    stands = standing(sinking({"test": need, "at_least": 2}).view(side), side)
    assert stands.aim == aim and stands.meters[0].text.startswith(progress)


def test_the_enemy_is_shown_no_count_of_a_boats_loaded_tubes():
    game = sinking({"test": "loaded", "at_least": 5})
    assert [m.text for m in standing(game.view("submarine"), "submarine").meters] == [
        "4 of 5 tubes loaded"
    ]
    assert standing(game.view("escort"), "escort").meters == []


def test_tubes_are_not_counted_until_set_up_has_loaded_them():
    view = Battle.start(scenario("9"), 1).view("submarine")
    texts = [meter.text for meter in standing(view, "submarine").meters]
    assert texts and not any("tubes" in text for text in texts)


def test_a_failure_names_only_the_needs_that_were_not_met():
    game = Battle.start(scenario("8"), 1)
    game.stop()
    view = game.view("referee")
    assert reasons(view, view.verdict, "submarine", []) == [
        "You failed to do 30 damage to enemy ships."
    ]


def test_only_a_battle_that_points_can_decide_is_scored():
    views = {name: Battle.start(scenario(name), 1).view("public") for name in ("10", "11")}
    assert (scored(views["10"]), scored(views["11"])) == (False, True)


@pytest.mark.parametrize(("size", "scale", "language"), LAYOUTS[::3], ids=str)
def test_the_gauge_the_goal_and_the_report_lie_clear_of_the_board(size, scale, language):
    driver = Driver(size, scale=scale, language=language)
    driver.resume(sinking({"test": "sunk", "at_least": 2}), AGAINST_THE_COMPUTER)
    driver.go_on()
    board = driver.control("board").rect
    for key in ("gauge", "goal", "report"):
        assert not driver.control(key).rect.colliderect(board)
    assert {"en": "M IS SUNK", "es": "M SE HUNDE"}[language] in driver.text
    assert "player" not in driver.text.lower()
    driver.click("report")
    assert driver.dialog and faults_of(driver) == []


@pytest.mark.parametrize(
    ("seating", "headline"),
    [
        (AGAINST_THE_COMPUTER, "YOU WON"),
        (Seating(computers={"submarine": "random"}), "YOU LOST"),
        (Seating(), "THE SUBMARINES WIN"),
    ],
)
def test_the_ending_speaks_to_whoever_played_and_shows_no_idle_score(seating, headline):
    driver = Driver()
    driver.resume(sinking({"test": "sunk", "at_least": 1}, at_once=True), seating)
    driver.go_on()
    assert headline in driver.text and "M" in driver.app.gui.written
    assert "torpedo fired" not in driver.text


def test_a_solo_ending_gives_the_par_and_leads_to_the_next_battle():
    found = scenario("1")
    grades = Grades("net-points", 60, 90, Par(70, 9, 10))
    game = Battle.start(replace(found, terms=replace(found.terms, grades=grades)), 1)
    game.submit(Concede("submarine"))
    driver = Driver()
    driver.resume(game)
    driver.go_on()
    assert "You conceded." in driver.text and "Par is 70" in driver.text
    assert faults_of(driver) == []
    driver.click("onward")
    assert driver.screen.path == in_order()[0].path
