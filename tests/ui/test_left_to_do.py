"""Once a goal's deeds are done, the goal card says what is left."""

from msgspec.structs import replace

from engine.games.submarino.model.scenario import Goal, Need, Victory
from tests.ui.test_boat_flow import pack
from tests.ui.test_dock import sinking
from ui.games.submarino.panels import boats
from ui.games.submarino.words.outlook import left_to_do


def test_a_boat_whose_work_is_done_has_only_to_survive():
    view = sinking().view("submarine")

    def rest(count, me="submarine"):
        goal = Goal("submarine", (Need(test="sunk", at_least=count, ships=("M",)),))
        terms = replace(view.terms, victory=Victory((goal,)), turns=view.turns_done + 12)
        return left_to_do(replace(view, fixed=replace(view.fixed, terms=terms), verdict=None), me)

    assert rest(1) == "Survive 12 more turns"
    assert rest(2) == rest(1, "escort") == rest(1, None) == ""


def test_the_captain_plays_out_the_rest_in_the_players_own_seat(monkeypatch):
    assert not pack().control("run")
    monkeypatch.setattr(boats, "left_to_do", lambda view, me: "Survive")
    driver = pack()
    table = driver.screen
    driver.wait(0.5)
    driver.click("run")
    driver.think()
    assert table.seat.result() and [*table.sitting.humans] == ["submarine"]
