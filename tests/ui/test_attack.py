"""An escort's attack in the window: three inputs, one control for depth, and standing orders."""

import pytest

from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.switches import PRESETS
from tests.battles import HIDDEN, battle, boat, escort, events, merchant
from tests.ui.driver import Driver
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.words.plots import steps_text


def hunting(*others, **terms):
    game = battle(boat("N30-B", speed=0), escort("N33-B", kind="V", speed=4), *others, **terms)
    return to_the_escorts(Driver().start(game.scenario))


def to_the_escorts(driver):
    driver.go_on()
    while not isinstance(driver.panel, EscortPanel):
        driver.enter()
        driver.go_on()
    return driver


@pytest.mark.parametrize("terms", [{}, {"rules": HIDDEN, "light": "night"}], ids=["seen", "hidden"])
def test_an_attack_takes_three_inputs(terms):
    driver = hunting(**terms)
    driver.inputs = 0
    driver.click("band 200")
    driver.click_hex("N30-B")
    assert "4 charges and 2 K-gun charges at 200 ft" in driver.text
    driver.click("commit")
    assert driver.inputs == 3
    fired = events(driver.game, "fired")
    assert parse_hex("N30-B") in {event.at for event in fired}
    assert {event.depth for event in fired if event.weapon != "hedgehog"} == {200}


def test_the_attack_lies_under_the_helm_and_says_when_no_run_can_reach():
    driver = hunting()
    helm = driver.control("ahead").rect
    assert helm.top < driver.control("band 75").rect.top
    driver.click("band 75")
    drafted = driver.panel.order()
    assert drafted.shots and driver.control("ahead").rect == helm
    driver.click_hex("N24-B")
    assert "No run can reach N24-B" in driver.text and driver.panel.order() == drafted
    driver.click("no attack")
    assert "rebuilt" not in driver.control("charges").tip
    driver.click_hex("N31-B")
    assert driver.panel.order().move == "2"


def test_every_page_of_an_escorts_orders_fits_a_small_window_and_leaves_the_helm_in_place():
    ships = (
        boat("N30-B", speed=0),
        escort("N33-B", kind="V", speed=4),
        escort("C45-A", name="F"),
        merchant("H45-A"),
    )
    driver = to_the_escorts(
        Driver().start(battle(*ships, rules=[*PRESETS["optional"]], light="night").scenario)
    )
    helm = driver.control("ahead").rect
    driver.click("band 75")
    assert "E can attack here" in driver.text
    driver.click_hex("N30-B")
    assert driver.panel.order().shots and "Hedgehog K-guns Charges" in driver.text
    for page, last in (("search", "sonar off"), ("orders", "standing"), ("attack", "setting more")):
        driver.click(f"page {page}")
        assert driver.control("ahead").rect == helm
        assert driver.control(last).rect == driver.control(last).whole


def test_only_the_gravest_warning_shows_until_the_others_are_asked_for():
    driver = hunting(escort("N27-B", name="F"), rules=[*PRESETS["optional"]])
    driver.click("ship E")
    driver.type("6")
    assert "runs into F" in driver.text and "sonar cannot search" not in driver.text
    assert "sonar cannot search" in driver.control("more alerts").tip
    driver.click("more alerts")
    assert "runs into F" in driver.text and "sonar cannot search" in driver.text


def test_an_escort_that_has_moved_keeps_her_tab_so_that_no_control_moves():
    driver = hunting(escort("C45-A", name="F"))
    helm, first = driver.control("ahead").rect, driver.panel.name
    driver.click("commit")
    assert to_the_escorts(driver).panel.name != first and driver.control("ahead").rect == helm
    assert driver.control(f"ship {first}").action is None


def test_a_long_order_is_whole_when_its_field_is_clicked():
    driver = hunting()
    driver.click("band 75")
    drafted = driver.panel.order()
    driver.click("codes")
    driver.click("move")
    assert driver.app.gui.controls.entry.text == steps_text(drafted.move, drafted.shots)
    assert driver.panel.order() == drafted


def test_one_control_resets_every_charge_and_single_ones_are_folded_away():
    driver = hunting()
    driver.click("band 200")
    driver.click_hex("N30-B")
    driver.enter()
    driver.go_on()
    panel = driver.panel
    assert isinstance(panel, DepthsPanel) and len(panel.draft) > 3
    first = min(panel.draft)
    driver.click("band 75")
    driver.click("setting more")
    assert set(panel.draft.values()) == {100} and not driver.control(f"charge {first} more")
    driver.click("single depths")
    driver.click(f"charge {first} more")
    assert sorted(panel.draft.values())[-2:] == [100, 125]


def test_a_contact_stops_only_the_escorts_that_can_act_on_it():
    ships = escort("C45-A", name="Far"), escort("N35-B", speed=2), merchant("H45-A")
    driver = to_the_escorts(Driver().start(battle(boat("N30-B", speed=0), *ships).scenario))
    driver.click("all on station")
    assert (to_the_escorts(driver).panel.name, driver.panel.view.turn) == ("E", 2)
    driver.click("commit")
    assert [driver.game.state.ships[name].moved_turn for name in ("E", "Far")] == [2, 2]

    to_the_escorts(driver).click("ship Far")
    driver.click("commit")
    assert (to_the_escorts(driver).panel.waiting, driver.panel.view.turn) == (("E",), 3)


def test_the_depth_step_counts_a_squid_and_says_when_the_charges_differ():
    def reset(*steps):
        game = battle(boat("N30-B", speed=0), escort("N34-B", kind="Battle", speed=4))
        driver = to_the_escorts(Driver().start(game.scenario))
        driver.put("move", ", ".join(steps))
        driver.go_on()
        assert isinstance(driver.panel, DepthsPanel)
        return driver.text

    text = reset("2", "squid N30-B N30-B N30-B", "2", "charges N32-B 1 @75")
    assert "3 of 4 on target" in text and "cannot be reset" in text and "Mixed" not in text
    text = reset("6", "charges N30-B 1 @75", "charges N30-B 1 @200")
    assert "2 of 2 on target" in text and "Mixed" in text
