"""Plotting several boats, placing them, and going on when they are lost."""

import pygame
import pytest
from msgspec.structs import replace

from engine.core.game import Suggestion
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.events.attacks import Shelled
from engine.games.submarino.model.orders import BoatPlot, Deploy, PlotBoats
from engine.games.submarino.model.state import Torpedo
from engine.games.submarino.players.captain.captain import Captain
from engine.games.submarino.players.reasons import Reason, Why
from engine.games.submarino.rules.launches import parse_launch
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, merchant, scenario
from tests.ui.driver import Driver
from ui.games.submarino.panels import boats, dangers
from ui.games.submarino.panels.shots import Shots
from ui.games.submarino.panels.solutions import Solutions
from ui.games.submarino.screens.result import Result
from ui.games.submarino.words.hints import hex_hint
from ui.shell.results import best_results


def pack(*lost, seating=None, turns=4, **hits):
    three = (boat(f"{c}30-B", name=name) for c, name in zip("EJX", "UVW", strict=True))
    game = battle(*three, merchant("N22-B"), escort(), turns=turns)
    for name in lost:
        game.state.ships[name].boat.lost = True
    for name, taken in hits.items():
        game.state.ships[name].hits = taken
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
    assert "Commit plot" in driver.text and visits(driver) == "V"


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


def test_a_plotted_dive_is_named_on_the_gauge_and_no_shot_is_offered():
    driver = pack()
    driver.click("ship V")
    driver.click("depth more")
    assert "PLOTTED 100 ft" in driver.text
    assert "cannot change depth and fire" in driver.panel.fire.hint(parse_hex("N22-B"), "M")
    driver.click_hex("N22-B")
    assert driver.panel.fire.target == "M" and "%" not in driver.text


def test_a_long_shot_is_called_one_and_enter_does_not_fire_it(monkeypatch):
    offers = Shots.at
    monkeypatch.setattr(Shots, "at", lambda *a: [o._replace(chance=0.02) for o in offers(*a)])
    driver = pack()
    driver.click("ship V")
    driver.click_hex("N22-B")
    assert "M is a long shot" in driver.text
    assert [each.key for each in driver.panel.actions() if each.primary and each.quiet] == ["fire"]
    driver.enter()
    assert driver.panel.fire.target == "M" and not driver.panel.plot.launches
    driver.click("fire")
    assert driver.panel.plot.launches


def test_a_spread_says_what_it_achieves_and_still_does_after_a_visit_to_another_boat():
    driver = pack()
    driver.click("ship V")
    driver.click_hex("N22-B")
    assert "Cover several courses" in driver.text
    for key in ("spread", "ship U", "ship V"):
        driver.click(key)
    odds = driver.panel.fire.solutions.odds("M", driver.panel.plot.launches)
    assert odds.hit and f"{odds.hit:.0%} Chance to hit M" in driver.text


def test_the_brass_button_is_the_best_shot_until_it_is_fired():
    driver = pack()
    driver.click("ship V")
    driver.click_hex("N22-B")
    panel = driver.panel
    best, *others = panel.fire.offers("M")
    assert others and all(each.chance < best.chance for each in others)
    assert f"Fire {len(best.launches)} torpedoes · {best.chance:.0%}" in driver.text
    assert "Press “Fire”" in driver.text and not driver.control("next")
    assert driver.text.count("%") == len(others) + 2
    driver.enter()
    assert (panel.name, panel.plot.launches) == ("V", best.launches)
    assert f"{best.chance:.0%} Chance to hit M" in driver.text
    driver.click_hex("N22-B")
    assert driver.control("next") and not driver.control("fire")
    driver.click("undo")
    driver.click_hex("N22-B")
    assert driver.control("fire")


def test_a_boat_that_cannot_fire_is_told_why_and_her_fire_button_is_dead():
    driver = pack()
    driver.click("ship V")
    driver.click("depth more")
    driver.click_hex("N22-B")
    assert "depth" in driver.panel.prompt()
    assert [(b.key, b.enabled) for b in driver.panel.actions() if b.primary] == [("fire", False)]


def test_a_target_out_of_reach_leaves_no_commit_in_the_place_of_fire(monkeypatch):
    monkeypatch.setattr(Shots, "at", lambda *_: [])
    driver = Driver().start(battle(boat("J30-B"), merchant("N22-B")).scenario)
    panel = driver.panel
    driver.click_hex("N22-B")
    assert "U has no shot at M" in panel.prompt()
    driver.enter()
    assert driver.panel is panel and panel.fire.target == "M"
    assert [(b.key, b.enabled) for b in panel.actions() if b.primary] == [("fire", False)]


def test_a_boat_with_no_tubes_keeps_her_gun_when_an_enemy_is_clicked():
    ships = boat(depth=0, bow_tubes=0, stern_tubes=0), merchant("N24-B")
    driver = Driver().start(battle(*ships).scenario)
    driver.click_hex("N24-B")
    driver.click("gun U M")
    assert driver.panel.plot.gun == "M"


@pytest.mark.parametrize(
    ("at", "heading", "bet"),
    [
        ("J30-B", 6, "Bet she turns toward you"),
        ("R30-B", 6, "Bet she turns toward you"),
        ("H16-B", 2, "Bet she holds course"),
        ("H16-B", 2, "Bet she turns away"),
        ("H20-B", 1, "Bet she holds course, with a salvo"),
    ],
)
def test_a_shot_is_named_for_what_the_target_must_do(at, heading, bet):
    view = battle(boat(at, heading=heading), merchant("N22-B")).view("submarine")
    ship = view.ships["U"]
    shots = Shots(view, ship, ship.boat, Solutions(view, ship, ship.boat))
    names = [offer.name for offer in shots.at("M", (), [0, 1, 2, 3])]
    assert bet in names and len({*names}) == len(names)


def test_a_turn_opens_on_the_boat_in_most_trouble_and_her_tab_says_what_it_is():
    driver = pack(U=10, W=40)
    assert driver.panel.name == "W"
    tips = [driver.control(f"ship {name}").tip for name in "UVW"]
    assert tips[0].startswith("Damaged") and not tips[1] and tips[2].startswith("Forced up")
    view = driver.panel.view
    assert dangers.safety(view, "U", True) < dangers.safety(view, "W", False)
    shelled = [Shelled(ship=n, at=parse_hex("A1-A"), points=p) for n, p in (("U", 1), ("V", 0))]
    assert dangers.hurt_in(shelled) == {"U"}


def test_the_helm_allows_no_second_turn_in_a_hex_and_an_illegal_plot_gets_no_tick(monkeypatch):
    """§6.6"""
    driver, ticks = pack(), []
    monkeypatch.setattr(boats, "ship_tabs", lambda *given, **_: ticks.append(given[4]))
    name = driver.panel.name
    driver.click("left")
    for key in ("left", "right"):
        driver.click_at(driver.control(key).rect.center)
    assert driver.panel.plot.move == "1L"
    assert ticks[-1] == {name}
    driver.click("next")
    driver.type("9")
    assert not driver.panel.legal and ticks[-1] == {name}


def test_a_tooltip_on_the_chart_keeps_off_the_boat_in_hand():
    driver = pack()
    driver.click("ship V")
    gui, (x, y) = driver.app.gui, map(round, driver.hex_pixel("J30-B"))
    driver.point((x - 80, y - 60))
    assert not gui.tip_place((260, 90), None).collidepoint(x, y)


def test_a_tooltip_says_why_a_torpedo_beside_a_ship_has_not_struck_her():
    view = battle(boat(), merchant("N22-B", name="Freighter 8")).view("submarine")
    bow, kind = parse_hex("N22-B"), next(iter(view.charts.torpedoes))

    def hint(at, *tried):
        return hex_hint(replace(view, torpedoes=(Torpedo(1, kind, at, 6, 1, tried=tried),)), at)

    assert "next to Freighter 8" in hint(bow.step(6))
    assert "Freighter 8" not in hint(bow.step(6, 2))
    assert "its one try at Freighter 8" in hint(bow, "Freighter 8")
    assert hint(bow).startswith("Freighter 8 (C-2 class")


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
    assert "Orders are also set for V and W (fires 1 torpedo)." in driver.text
    assert "U has her orders. Press “Commit plot”." in driver.text
    assert driver.control("depth more").rect == place


def test_a_button_just_clicked_shows_no_tip_until_the_pointer_moves():
    driver = pack()
    driver.click("ahead")
    driver.wait(0.5)
    assert not driver.app.gui.tip
    driver.point(driver.control("left").rect.center)
    assert driver.app.gui.tip
