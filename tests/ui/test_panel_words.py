"""The panels of orders say things in plain words, and mark what is illegal."""

import pytest

from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.charts import Card
from engine.games.submarino.rules.launches import parse_launch
from tests.battles import battle, boat, escort, merchant, scenario
from tests.ui.driver import Driver
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.condition import battery_gauge
from ui.games.submarino.words.plots import launch_words, move_words
from ui.kit import plates
from ui.kit.gui import Gui
from ui.shell.settings import load_settings


@pytest.mark.parametrize(
    ("plot", "words"),
    [
        ("0", "Lie stopped"),
        ("1", "Ahead 1 hex"),
        ("L3", "Turn to port, ahead 3"),
        ("1L2R", "Ahead 1, port, ahead 2, starboard"),
    ],
)
def test_a_move_is_read_back(plot, words):
    assert move_words(plot) == words


@pytest.mark.parametrize(
    ("spent", "cost", "label"),
    [(8, 0, "Battery"), (8, 1, "Battery low"), (11, 0, "Battery low"), (11, 1, "Battery flat")],
)
def test_the_last_quarter_of_a_battery_gives_the_alarm(spent, cost, label):
    gauge = battery_gauge(Card("Own", "submarine", "SS", emergency_power=12), spent, cost)
    assert (gauge.label, gauge.alarm) == (label, label != "Battery")


@pytest.mark.parametrize("heading", [1, 4, 6])
def test_a_launch_is_named_by_its_course_from_the_boat(heading):
    charts, boat = scenario("example").charts, Pose(parse_hex("N30-B"), heading)
    expected = {
        "B7": "Runs ahead",
        "A3": "Runs 60° to port",
        "AR2": "Runs ahead, port side",
        "CR2": "Runs 120° to starboard",
        "BRC": "Runs 30° to starboard",
        "Y3": "Runs astern",
        "XL3": "Runs astern, port side",
        "ZL3": "Runs 60° to starboard",
    }
    assert {code: launch_words(charts, boat, parse_launch(code)) for code in expected} == expected


def test_only_what_is_illegal_is_red_in_the_panel_and_on_the_board(monkeypatch):
    driver, finishes, courses = Driver().start(scenario("example")), [], []
    monkeypatch.setattr(Gui, "plate", lambda _gui, _rect, finish, *_: finishes.append(finish))
    monkeypatch.setattr(Painter, "course", lambda *_, illegal=False, **__: courses.append(illegal))

    def red_after(field, text):
        driver.fill(field, text)
        finishes.clear()
        courses.clear()
        driver.resize((1280, 720))
        return finishes.count(plates.ALARM) > 1, any(courses)  # One is the refusal itself.

    assert red_after("move", "L3") == (False, False)
    assert red_after("move", "9") == (True, True)
    assert red_after("move", "2") == (False, False)
    assert red_after("torpedoes", "B9") == (True, True)


def test_the_gauges_follow_the_plot_and_explain_themselves():
    driver = Driver().start(scenario("example"))
    driver.fill("torpedoes", "B7")
    driver.fill("move", "3")
    assert "10/12 Battery" in driver.text
    tip = next(c.tip for c in driver.app.gui.controls.all if c.tip.startswith("Battery"))
    assert "each hex beyond 1" in tip and "Charts (F4)" in tip and "rebuilt" not in tip
    assert "†" not in driver.text


def test_no_control_moves_however_long_the_plot():
    driver = Driver().start(scenario("example"))
    place = driver.control("tube 1").rect
    for plot in ("1", "R3", "L1R1L1R", "L1R1L1R1L1R1L1R1", "?"):
        driver.fill("move", plot)
        assert driver.control("tube 1").rect == place


def test_the_codes_are_put_away_until_they_are_typed_or_asked_for():
    driver = Driver().start(scenario("example"))
    assert not driver.control("move") and not driver.control("torpedoes")
    driver.type("L3")
    assert driver.control("move").entry.text == "L3" and not load_settings().plot_codes
    driver.click("codes")
    assert not driver.control("move") and "Turn to port, ahead 3" in driver.text
    driver.tab_to("codes")
    driver.enter()
    assert Driver().start(scenario("example")).control("torpedoes")


def test_the_slip_tells_of_a_dive_and_sums_up_a_move_that_is_too_long_for_it():
    driver = Driver().start(scenario("example"))
    driver.fill("move", "2")
    driver.click("codes")
    driver.click("depth more")
    assert f"Ahead 2 hexes, dive to {driver.panel.boat.depth + 25} ft" in driver.text
    driver.fill("move", "L1R1L1R1L1R1L1R1")
    driver.click("codes")
    assert "8 hexes with 8 turns" in driver.text and "…" not in driver.text


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_boat_that_aims_and_fires_every_tube_fits_the_lowest_window(language):
    boats = boat(), boat("E30-B", name="V")
    game = battle(*boats, merchant("N22-B"), escort())
    driver = Driver((1240, 620), language=language).start(game.scenario)
    driver.click("ship U")
    driver.click_hex("N22-B")
    while driver.control("solution 0"):
        driver.click("solution 0")
        assert not driver.control("orders lip")
    driver.click("stop aiming")
    salvo = driver.panel.plot.launches
    assert len(salvo) >= 3 and not driver.control("orders lip")
    driver.click("next launch")
    driver.click("unfire 0")
    assert driver.panel.plot.launches == salvo[1:]


def test_where_the_panel_must_scroll_its_edge_says_so_and_shows_the_rest():
    driver = Driver(scale=200).start(scenario("example"))
    assert "More below" in driver.text and not driver.control("tube 4").rect
    for _ in range(4):
        if "More below" in driver.text:
            driver.click("orders lip")
    assert "Back to the top" in driver.text and driver.control("tube 4").rect


def test_a_gun_offers_its_nearest_targets_and_the_rest_on_request():
    ships = [merchant(f"{c}27-B", name=c) for c in "NLPJR"]
    driver = Driver().start(battle(boat(depth=0), *ships).scenario)
    assert driver.control("gun U N") and not driver.control("gun U R")
    driver.click("more targets U")
    driver.click("gun U R")
    assert driver.panel.plot.gun == "R"
