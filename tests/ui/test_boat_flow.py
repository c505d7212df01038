"""Plotting several boats, placing them, and going on when they are lost."""

import pygame
import pytest
from msgspec.structs import replace

from engine.core.game import Suggestion
from engine.games.submarino.model.orders import BoatPlot, Deploy, PlotBoats
from engine.games.submarino.players.captain.captain import Captain
from engine.games.submarino.players.reasons import Reason, Why
from engine.games.submarino.rules.launches import parse_launch
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, merchant, scenario
from tests.ui.driver import Driver
from ui.games.submarino.screens.result import Result
from ui.shell.results import best_results


def pack(*lost, seating=None, turns=4):
    boats = (boat(f"{c}30-B", name=name) for c, name in zip("EJX", "UVW", strict=True))
    game = battle(*boats, merchant("N22-B"), escort(), turns=turns)
    for name in lost:
        game.state.ships[name].boat.lost = True
    driver = Driver()
    driver.resume(clone(game), seating or Seating(computers={"escort": "cadet"}))
    driver.go_on()
    return driver


def visits(driver):
    """The boats that are in hand as Enter is pressed, until the order is given."""
    panel, names = driver.panel, []
    while driver.panel is panel:
        names.append(panel.name)
        driver.enter()
    return "".join(names)


def suggest(driver, monkeypatch, order, meanwhile=lambda: None):
    asked = []
    monkeypatch.setattr(driver.app.usher, "suggest", lambda _seat, adopt: asked.append(adopt))
    driver.key(pygame.K_F8)
    meanwhile()
    asked[0](Suggestion(order, ()))
    driver.point((1270, 2))


AHEAD = PlotBoats(tuple(BoatPlot(name, "1L") for name in "UVW"))


def test_enter_visits_every_boat_before_it_commits():
    assert visits(pack()) == "UVW"


def test_one_next_action_shows_and_a_small_key_commits_every_boat_at_once():
    driver = pack()
    assert "Next boat" in driver.text and "Commit plot" not in driver.text
    driver.click("next")
    driver.click("next")
    assert "Commit plot" in driver.text and not driver.control("next")
    driver = pack()
    panel = driver.panel
    driver.click("commit")
    assert driver.panel is not panel


def test_the_log_sheet_opens_at_the_boat_in_hand():
    driver = pack()
    driver.click("ship W")
    driver.key(pygame.K_F2)
    assert driver.dialog.sheets[driver.dialog._page].title == "W"


def test_a_suggestion_keeps_the_orders_of_boats_already_dealt_with(monkeypatch):
    driver = pack()
    driver.type("R1")
    driver.enter()
    suggest(driver, monkeypatch, AHEAD)
    assert [plot.move for plot in driver.panel.order().plots] == ["R1", "1L", "1L"]
    assert visits(driver) == "VW"


def test_a_suggestion_that_comes_late_does_not_land_on_another_boat(monkeypatch):
    driver = pack()
    before = driver.panel.order()
    suggest(driver, monkeypatch, AHEAD, lambda: driver.click("ship V"))
    assert driver.panel.order() == before


def test_the_gauge_and_the_field_show_the_suggested_order(monkeypatch):
    driver = pack()
    driver.click("depth more")
    driver.type("R1")
    suggest(driver, monkeypatch, AHEAD)
    assert (driver.panel.plot.move, driver.panel.plot.depth) == ("1L", 75)
    assert "DEPTH 75 ft" in driver.text and not driver.app.gui.controls.focus


def test_a_spread_says_what_it_achieves_and_still_does_after_a_visit_to_another_boat():
    driver = pack()
    driver.click("ship V")
    driver.click_hex("N22-B")
    assert "At least one hit" in driver.text
    for key in ("spread", "ship U", "ship V"):
        driver.click(key)
    odds = driver.panel.fire.solutions.odds("M", driver.panel.plot.launches)
    assert odds.hit and f"{odds.hit:.0%} Chance to hit M" in driver.text


def test_the_launches_at_a_ship_are_worked_out_only_when_the_pointer_rests_on_her():
    driver = pack()
    driver.click("ship V")
    at = driver.hex_pixel("N22-B")
    driver.point(driver.hex_pixel("M24-B"))
    driver.point(at)
    assert not driver.panel.fire.solutions.knows("M")
    driver.wait(0.5)
    assert "Click her to aim." in driver.text


def test_against_the_computer_a_wreck_is_plotted_for_the_player():
    driver = pack("U")
    assert not driver.control("run") and visits(driver) == "VW"


def test_before_a_friend_a_wreck_is_plotted_like_any_boat():
    driver = pack(*"UVW", seating=Seating())
    assert not driver.control("run") and visits(driver) == "UVW"


def test_running_to_the_end_shows_the_computer_what_living_boats_would(monkeypatch):
    shown = []
    for lost in ("UVW", ""):
        views, honest = [], Captain.decide
        with monkeypatch.context() as patch:
            patch.setattr(
                Captain, "decide", lambda c, v, to=views, f=honest: to.append(v) or f(c, v)
            )
            driver = pack(*lost, turns=3)
            while not isinstance(driver.screen, Result):
                driver.enter()
                driver.go_on()
        shown.append([[view.ships[name] for name in "UVW"] for view in views])
        if lost:
            assert driver.inputs == 1 and driver.game.state.turns_done == 3
            assert "Test" in best_results("submarino")
    assert shown[0] == shown[1] and len(shown[0]) >= 3


@pytest.fixture
def placing():
    driver = Driver().start(scenario("11"), seating=Seating(computers={"escort": "cadet"}))
    driver.think()
    assert isinstance(driver.panel.order(), Deploy)
    return driver


def test_dragging_a_counter_moves_her_and_dragging_the_sea_pans(placing):
    driver, panel = placing, placing.panel
    name = panel.names[1]
    before = panel.draft[name].pose
    panel._lift(name)
    lit = {*panel.lit()}
    ahead = next(
        pose
        for pose in (before._replace(bow=at) for at in before.bow.within(2))
        if pose.bow in lit
        and pose.stern not in before.hexes
        and pose in panel._berth().poses_at(pose.bow, panel.placed.depth)
    )
    panel._lift(panel.names[0])
    start, camera = driver.hex_pixel(before.stern), driver.screen.board.camera
    centre = camera.centre
    driver.drag(start, camera.pixel(ahead.stern))
    assert (panel.name, panel.placed.pose, camera.centre) == (name, ahead, centre)
    sea = next(at for at in ahead.bow.within(3) if not panel._ship_at(at))
    driver.drag(camera.pixel(sea), (camera.pixel(sea)[0] + 40, camera.pixel(sea)[1]))
    assert camera.centre != centre and panel.placed.pose == ahead
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert panel.placed.pose == before


def test_a_drop_where_she_may_not_lie_says_why(placing):
    panel, before = placing.panel, placing.panel.draft
    barred = next(ship.pose.bow for ship in panel.view.ships.values())
    placing.drag(*map(placing.screen.board.camera.pixel, (panel.placed.pose.bow, barred)))
    assert panel.draft == before and panel.refused


def test_a_suggested_set_up_keeps_the_ships_that_the_player_has_placed(placing, monkeypatch):
    panel, (first, second, *_) = placing.panel, placing.panel.names
    deep = Deploy(tuple(replace(each, depth=100) for each in panel.draft.values()))
    placing.click("depth more")
    chosen = panel.placed
    placing.click(f"ship {second}")
    suggest(placing, monkeypatch, deep)
    assert panel.draft[first] == chosen and panel.draft[second].depth == 100 != chosen.depth


def test_a_suggestion_says_what_it_drafted_for_the_other_boats(monkeypatch):
    driver, asked = pack(), []
    monkeypatch.setattr(driver.app.usher, "suggest", lambda _seat, adopt: asked.append(adopt))
    driver.key(pygame.K_F8)
    place = driver.control("depth more").rect
    firing = replace(AHEAD.plots[2], launches=(parse_launch("B4"),))
    asked[0](Suggestion(PlotBoats((*AHEAD.plots[:2], firing)), (Reason(Why.WATCHING, "U"),)))
    driver.point((1270, 2))
    assert "Also drafted: V and W (fires 1 torpedo)." in driver.text
    assert "Then go to the next boat." in driver.text
    assert driver.control("depth more").rect == place


def test_a_button_just_clicked_shows_no_tip_until_the_pointer_moves():
    driver = pack()
    driver.click("ahead")
    driver.wait(0.5)
    assert not driver.app.gui.tip
    driver.point(driver.control("left").rect.center)
    assert driver.app.gui.tip
