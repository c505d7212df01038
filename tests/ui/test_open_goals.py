"""The goal card urges only what can still be done, and its figures can be checked."""

import pytest
from msgspec.structs import replace

from engine.games.submarino.model.views import ScoreItem
from tests.battles import battle, boat, escort
from tests.hosting import find_scenario
from tests.ui.driver import Driver
from tests.ui.test_dispatch import measured
from ui.games.submarino.table import goal_card
from ui.games.submarino.words.goals import caption, standing
from ui.games.submarino.words.outlook import outlook

ESCAPE = {"winner": "escort", "needs": [{"test": "exited", "ships": ["E"]}]}
KILL = {"winner": "escort", "needs": [{"test": "sunk", "ships": ["U"]}]}
HARM = {"winner": "submarine", "needs": [{"test": "damage", "ships": ["E"], "at_least": 1}]}


def viewed(*goals, side="escort", otherwise="submarine", **changes):
    board = {"exits": [{"edge": "6", "side": "escort"}]}
    victory = {"otherwise": otherwise, "goals": list(goals)}
    view = battle(boat(), escort(), victory=victory, board=board).view(side)
    return replace(view, ships={**view.ships, "E": replace(view.ships["E"], **changes)})


@pytest.mark.parametrize(
    ("status", "turns_done"), [("dead in water", 0), ("sunk", 0), ("under way", 18)]
)
def test_a_ship_that_cannot_reach_the_exit_is_not_sent_there(status, turns_done):
    assert "exit" in standing(viewed(ESCAPE, KILL), "escort").gist
    view = replace(viewed(ESCAPE, KILL, status=status), turns_done=turns_done)
    assert standing(view, "escort").aim == "Sink U"
    view = replace(viewed(ESCAPE, status=status), turns_done=turns_done)
    assert standing(view, "escort").aim == "You can no longer win"
    assert outlook(view, "escort").word == "Cannot win"


def test_a_goal_that_the_enemy_has_sealed_shuts_out_those_after_it():
    assert standing(viewed(HARM, KILL, hits=10), "escort").hopeless
    assert standing(viewed(KILL, HARM, hits=10), "escort").aim == "Sink U"
    assert standing(viewed(HARM, otherwise="escort", hits=10), "escort").hopeless


def test_the_picture_is_of_the_way_out_once_the_harm_is_done():
    view = viewed(KILL, HARM, hits=10)
    meter = goal_card._pictured(view, standing(view, "escort"), outlook(view, "escort"))
    assert meter.side == "escort"


def test_a_ship_that_has_left_cannot_be_harmed():
    view = viewed(HARM, side="submarine", otherwise="draw", status="exited")
    assert standing(view, "submarine").aim == "You cannot win, but can still draw"


def test_a_lead_is_judged_at_the_end_on_a_fixed_scale():
    goal = {"winner": "submarine", "needs": [{"test": "lead", "at_least": 38}]}
    aim = standing(viewed(goal, otherwise="escort"), "escort").aim
    assert aim == "Be less than 38 points behind at the end"
    behind, level = (measured("lead", 50, "submarine", n)[0] for n in (-20, 0))
    assert behind.flag == level.flag and behind.fill < level.fill == 0.5


def test_a_score_that_torpedoes_have_cancelled_shows_its_sum():
    goal = {"winner": "submarine", "needs": [{"test": "net-points", "at_least": 41}]}
    score = ScoreItem("submarine", "handicap", 2), ScoreItem("escort", "torpedoes", 2, amount=2)
    view = replace(viewed(goal, side="submarine", otherwise="escort"), score=score)
    (meter,) = standing(view, "submarine").meters
    assert (meter.figure, caption(view, meter)) == (0, "2 scored, less 2 for torpedoes")


def test_the_chooser_starts_on_the_torpedo_that_hits_harder():
    driver = Driver().start(find_scenario("8"))
    driver.go_on()
    assert driver.panel.placed.torpedoes == ("Mk 14",)
