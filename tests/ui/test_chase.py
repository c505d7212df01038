"""With no convoy to guard, an escort is offered a course after the boat."""

import pytest

from engine.games.submarino.board.plots import steps_of
from tests.battles import battle, boat, escort, merchant
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from tests.ui.test_keeping_clear import escorts_turn, seated
from ui.games.submarino.panels.chase import chase
from ui.games.submarino.panels.clearance import endangers
from ui.games.submarino.panels.convoy import ConvoyPanel


@pytest.mark.parametrize("heading", range(1, 7))
def test_she_turns_toward_the_boat_from_any_heading(heading):
    ships = boat("N35-B", depth=100), escort("N43-B", heading), escort("N40-B", name="F")
    view = escorts_turn(battle(*ships), E=4).view("escort")
    ship, prey = view.ships["E"], view.ships["U"].pose
    order = chase(view, ship).order
    end = ship.pose.track(steps_of(order.move))[-1]
    assert prey.range_from(end.after("F").bow) < prey.range_from(end.bow)
    assert not endangers(view, order)


def test_she_stays_with_a_convoy():
    game = escorts_turn(battle(boat("N35-B", depth=100), escort("N43-B"), merchant("H45-A")))
    view = game.view("escort")
    assert not chase(view, view.ships["E"])


def test_the_prompt_says_whom_the_offered_course_goes_after():
    game = escorts_turn(battle(boat("N25-B", depth=100), escort("N43-B", 2)), E=4)
    panel = to_the_escorts(seated(game)).panel
    assert panel.order() == chase(panel.view, panel.ship).order
    assert panel.prompt().startswith("Press “Move E” to go after U")
    panel.set(move="4")
    assert "go after" not in panel.prompt()


def test_a_lone_merchant_is_not_named_twice():
    game = battle(boat("N25-B", depth=100), merchant("H45-A", name="Freighter"))
    driver = Driver().start(game.scenario)
    while not isinstance(driver.panel, ConvoyPanel):
        driver.click("commit")
        driver.go_on()
    assert "The convoy" in driver.text and "Freighter · " not in driver.text
