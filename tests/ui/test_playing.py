"""Whole games, and each way of giving an order, through the window's own events."""

from itertools import product

import pygame
import pytest

from engine.games.submarino.battle import Battle
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.configuring import configured
from engine.games.submarino.model.orders import Launch
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.switches import PRESETS
from engine.storage.seating import Seating
from tests.battles import (
    SCENARIO_IDS,
    battle,
    boat,
    damage,
    depth,
    escort,
    events,
    merchant,
    place,
    scenario,
)
from tests.ui.driver import Driver
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.screens.result import Result
from ui.shell.curtain import Curtain
from ui.shell.reference import Reference


def example(**settings):
    driver = Driver(**settings).start(scenario("example"))
    driver.game.state.dice.supplied += [2, 1, 1, 5, 2]
    return driver


def commit(driver, mouse=False):
    driver.click("commit") if mouse else driver.give_order()
    driver.go_on(mouse)


def check_the_example_s_end(driver):
    game = driver.game
    assert [place(game, name) for name in ("U-190", "Amazon", "Armada")] == [
        ("Z27-A", 1),
        ("Y28-A", 4),
        ("X28-A", 3),
    ]
    assert (game.view("referee").points("submarine"), game.view("referee").points("escort")) == (
        35,
        10,
    )


def steer(driver, plot):
    while driver.control("back").action:
        driver.click("back")
    for step in plot.replace("3", "111").replace("2", "11").replace("4", "1111"):
        driver.click({"1": "ahead", "L": "left", "R": "right"}[step])


def test_the_example_of_play_by_mouse_alone_and_on_to_the_result():
    driver = example()
    driver.click_hex("V27-A")
    driver.click_hex("W26-A")  # The arrow for heading 1.
    for tube, end in (("tube 1", "Z32-A"), ("tube 2", "X32-A")):
        driver.click(tube)
        driver.click_hex(end)
    assert (driver.panel.plot.move, [each.plot for each in driver.panel.plot.launches]) == (
        "L3",
        ["B7", "CL6"],
    )
    commit(driver, True)
    commit(driver, True)
    for plot in ("1L1R3R", "1L4L1R"):
        steer(driver, plot)
        commit(driver, True)

    steer(driver, "R1R1L")
    driver.click("depth 100")
    commit(driver, True)
    driver.click("turn 6 R2")
    commit(driver, True)
    driver.click("ship Armada")
    steer(driver, "3R2R1R")
    for weapon, hexes in (("kgun", "W26 U26"), ("charges", "V27 " * 5), ("squid", "W25 W26 X26")):
        driver.click(weapon)
        for code in hexes.split():
            driver.click_hex(f"{code}-A")
    commit(driver, True)
    driver.click_hex("W28-A")
    driver.click("hedgehog")
    driver.click_hex("W28-A")
    commit(driver, True)
    assert driver.screen.seat.viewer == "public"
    commit(driver, True)

    assert "hedgehog" in driver.text and "4 damage" in driver.text  # Told on taking the seat.
    steer(driver, "L3")
    commit(driver, True)
    commit(driver, True)
    driver.click("ship Armada")
    for plot in ("1R3", "L2R1R1R2R"):
        steer(driver, plot)
        commit(driver, True)
    check_the_example_s_end(driver)
    while not isinstance(driver.screen, Result):
        commit(driver, True)
    assert "Merchant 5 sunk" in driver.text and "2 torpedoes fired" in driver.text
    assert "WIN" in driver.text


def test_the_example_of_play_by_keyboard_alone_and_on_to_the_result():
    driver = example()

    def order(text, ship=""):
        while ship and driver.panel.name != ship:
            driver.key(pygame.K_n, pygame.KMOD_CTRL)
        driver.type(text)
        commit(driver)

    driver.type("l3")
    driver.tab_to("torpedoes")
    order("B7, CL6")
    for text in ("2", "1L1R3R", "1L4L1R"):
        order(text)
    driver.key(pygame.K_PAGEDOWN)
    order("R1R1L")
    order("R2")
    order(
        "3R1, kgun W26-A, kgun U26-A, 1, charges V27-A 5 @100, R1R, squid W25-A W26-A X26-A",
        "Armada",
    )
    order("3, hedgehog W28-A, 1")
    commit(driver)
    order("L3")
    order("2")
    order("1R3", "Armada")
    order("L2R1R1R2R")
    check_the_example_s_end(driver)
    while not isinstance(driver.screen, Result):
        commit(driver)


def test_from_the_main_menu_to_wahoo_s_long_variant():
    driver = Driver()
    for key in ("new", "scenario 8", "option 0", "player escort "):
        driver.click(key)
    for key in ("all rules", "rule sonar-search", "ok", "start"):
        driver.click(key)
    terms = driver.game.scenario.terms
    assert isinstance(driver.screen, Curtain)
    assert (terms.title, terms.turns, terms.rules) == (
        "Wahoo",
        40,
        ("hidden-movement", "sonar-search"),
    )


@pytest.mark.parametrize(
    ("name", "preset"),
    [
        *product(SCENARIO_IDS[:6], ("basic", "optional")),
        # The long battles are drawn once each. The engine's tests play each under every preset.
        *product(("7", "10", "11"), ["optional"]),
        *product(("8", "12"), ["basic"]),
        *product(("1", "9"), ["advanced"]),
        ("venturer", "optional"),
    ],
)
def test_every_scenario_plays_to_a_verdict_in_the_window(name, preset):
    driver = Driver().start(configured(scenario(name), PRESETS[preset]))
    while not isinstance(driver.screen, Result):
        assert driver.panel.legal
        commit(driver)
    assert driver.game.verdict


def test_the_keyboard_cursor_clicks_hexes():
    driver = example()
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_DOWN):
        driver.key(key)
    driver.key(pygame.K_SPACE, text=" ")
    assert hex_code(driver.panel.helm.end(driver.panel.plot.move).bow) == "T29-A"


def test_clicking_updates_the_field_and_typing_moves_the_ghost():
    driver = example()
    driver.click("codes")
    driver.click_hex("V27-A")
    assert driver.control("move").entry.text == "L3"
    before = driver.pixels()
    driver.fill("move", "Dcha. 2")
    assert driver.panel.helm.end(driver.panel.plot.move).bow == parse_hex("S30-A")
    assert driver.pixels() != before


@pytest.mark.parametrize(
    ("act", "says"),
    [
        (lambda d: d.type("4"), "§8.3.3"),
        (lambda d: d.type("LL"), "§6.6"),
        (lambda d: d.type("3x"), "is not a plot"),
        (lambda d: (d.key(pygame.K_PAGEDOWN), d.type("B7")), "§9.11"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(act, says):
    driver = example()
    act(driver)
    driver.enter()
    assert says in driver.text and driver.game.pending.kind == "plot-boats"


def test_a_click_out_of_reach_says_why_and_the_section_opens_the_rules():
    driver = example()
    driver.click("depth 0")
    assert "§9.4" in driver.text
    driver.click_hex("W30-A")
    link = next(c for c in driver.app.gui.controls.all if c.key.startswith("§8.3.3"))
    driver.click(link.key)
    assert isinstance(driver.dialog, Reference) and "emergency power" in driver.dialog.topic.title


def test_undo_works_until_the_order_is_committed_or_the_phase_ends():
    driver = example()
    driver.click_hex("V27-A")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.panel.plot.move == "1"
    commit(driver)
    commit(driver)
    driver.type("5")
    commit(driver)
    assert place(driver.game, "Amazon") == ("T30-A", 6)
    driver.click("undo")
    assert place(driver.game, "Amazon") == ("T35-A", 6)
    commit(driver)
    commit(driver)
    assert driver.control("undo").action is None


def test_a_torpedo_is_set_shallow_with_a_click():
    driver = example()
    driver.click("tube 5")
    driver.click_hex("P27-A")
    driver.click("shallow 0")
    assert driver.panel.plot.launches == (Launch("Y", "", 2, True, 4),)


def test_guns_and_star_shells_are_ordered_with_the_plots():
    ships = (
        boat(depth=0, strength=50, forced_up=50),
        escort("N35-B"),
        escort("S35-B", name="F"),
        merchant("N26-B"),
    )
    driver = Driver().start(battle(*ships, light="night").scenario)
    driver.click("gun U M")
    commit(driver)
    driver.click("shells F")
    driver.click_hex("N28-B")
    commit(driver)
    assert [(e.ship, e.text("target")) for e in events(driver.game, "gunfire")] == [
        ("U", "M"),
        ("E", "U"),
    ]
    assert driver.game.state.star_shells == [parse_hex("N28-B")]
    driver.click("sonar off")
    commit(driver)
    commit(driver)
    assert [e.ship for e in events(driver.game, "sonar")] == ["F"]


def test_charges_are_reset_in_the_public_view_and_a_loss_can_be_declared():
    driver = Driver().start(battle(boat(depth=200, strength=1), escort("N32-B")).scenario)
    driver.type("0")
    commit(driver)
    driver.type("4, charges N30-B 1 @125")
    commit(driver)
    for _ in range(3):
        driver.click("setting more")
    commit(driver)
    assert damage(driver.game, "U") > 0 and "The enemy does not know" in driver.text
    driver.click("declare")
    commit(driver)
    assert "THE ESCORTS WIN" in driver.text


def test_set_up_by_mouse():
    driver = Driver().start(scenario("11"))
    driver.click_hex("N10-B")
    driver.click_hex("N11-B")
    driver.click("merchants")
    driver.click("ship Freighter 1")
    was = driver.panel.placed.pose
    driver.click_hex(driver.panel.draft["Tanker 1"].pose.bow)
    driver.click("ship Javelin")
    driver.click_hex("N27-B")
    assert "§20.3.2" in driver.text
    commit(driver)
    assert (place(driver.game, "Isis"), driver.game.state.ships["Tanker 1"].pose) == (
        ("N10-B", 3),
        was,
    )
    driver.click("depth 100")
    driver.click("torpedo G7E")
    commit(driver)
    assert (depth(driver.game, "U-47"), driver.game.state.ships["U-47"].boat.tubes[0].torpedo) == (
        100,
        "G7E",
    )


def test_a_mixed_load_is_chosen_tube_by_tube():
    driver = Driver().start(scenario("10"))
    driver.click("mix")
    driver.click("slot 1")
    driver.click("slot 1")
    commit(driver)
    assert [tube.torpedo for tube in driver.game.state.ships["U-2511"].boat.tubes[:3]] == [
        "G7A",
        "T3",
        "G7A",
    ]


def test_a_reinforcement_is_brought_in_without_losing_the_other_plots():
    driver = Driver().start(configured(scenario("12"), PRESETS["optional"]))
    while not driver.control("reinforce"):
        commit(driver)
    driver.click("ship U-91")
    driver.type("L1")
    for key in ("reinforce", "boat U-190", "commit"):
        driver.click(key)
    driver.go_on()
    assert list(driver.panel.draft) == ["U-91", "U-128", "U-190"]
    assert driver.panel.draft["U-91"].move == "L1"


def test_capital_ships_are_plotted_on_the_board():
    driver = Driver().start(scenario("6"))
    commit(driver)
    commit(driver)
    driver.click_hex("Q35-A")
    commit(driver)
    assert place(driver.game, "Shokaku")[0] == "Q35-A"


def test_a_quiet_turn_takes_each_player_three_inputs_or_fewer():
    driver = Driver().start(configured(scenario("11"), ("hidden-movement",)), seed=2)
    for _ in range(4):
        commit(driver, mouse=True)
    driver.click("all on station")
    driver.go_on()
    counts = {}
    while driver.game.state.turn == 2:
        side = driver.screen.seat.viewer
        counts[side] = counts.get(side, 0) + 1
        commit(driver)
    assert counts == {"submarine": 3, "escort": 2}  # Enter visits each of the three boats.
    assert events(driver.game, "collision") == []


def test_both_players_watch_in_the_public_view_and_then_the_curtain_falls():
    driver = example(animation=100)
    for _ in range(3):
        commit(driver)
    driver.give_order()
    assert (driver.screen.seat.viewer, driver.panel.waiting) == ("public", True)
    driver.enter()
    driver.wait(0.2)
    assert not driver.panel.finished
    driver.wait(8)
    assert "U-190 runs 1 hex" in driver.text
    driver.enter()
    assert isinstance(driver.screen, Curtain)
    driver.go_on()
    driver.type("L2")
    driver.click("replay")
    assert isinstance(driver.panel, WatchPanel) and driver.screen.seat.viewer == "submarine"
    driver.go_on()
    assert driver.panel.plot.move == "L2"


def test_an_open_table_has_no_curtain():
    driver = Driver().start(scenario("example"), seating=Seating(open_table=True))
    seats = []
    for _ in range(5):
        seats.append(driver.screen.seat.viewer)
        driver.give_order()
    assert seats == ["submarine", "escort", "escort", "escort", "submarine"]


def test_conceding():
    driver = example()
    for key in ("menu", "concede", "yes"):
        driver.click(key)
    assert "THE ESCORTS WIN" in driver.text and "conceded" in driver.text


def test_the_log_sheets_fill_themselves_in():
    driver = example()
    driver.type("L3")
    driver.fill("torpedoes", "B7")
    while driver.game.state.turn < 4:
        commit(driver)
    driver.click("sheet")
    _, power, _, reloads, turns = driver.dialog.sheets[0].blocks
    assert (sum(power.crossed), sum(reloads.crossed)) == (2, 1)
    assert [cell.text for cell in turns.rows[0][:5]] == ["2", "L3", "75", "V27-A 1", "B7"]
    assert turns.rows[1][4].text == "X"  # §14.3
    assert "BATTERY RESERVE" in driver.text and "rebuilt" not in driver.text
    driver.click("close")
    commit(driver)
    driver.key(pygame.K_F2)
    rows = driver.dialog.sheets[0].blocks[-1].rows
    assert [[cell.text for cell in row] for row in rows[:3]] == [
        ["2", "2", "2", "2"],
        ["3", "2R", "2", "2"],
        ["4", "L2", "", ""],
    ]


def test_the_board_pans_zooms_and_fits():
    driver = example()
    camera = driver.screen.board.camera
    under = camera.hex_at((400, 300))
    driver.wheel((400, 300), -1)
    assert camera.hex_at((400, 300)) == under
    driver.drag((400, 300), (600, 400))
    assert camera.hex_at((600, 400)) == under
    driver.click("minimap")
    assert abs(camera.centre[0] - 39) < 2
    driver.click("fit")
    assert camera.shows(driver.screen.board.scene.hexes())


def test_resizing_keeps_a_half_made_plot():
    driver = example()
    driver.type("L2")
    driver.resize((1920, 1080))
    driver.type("R")
    assert driver.panel.plot.move == "L2R"


@pytest.mark.parametrize("name", ["3", "7", "11", "12"])
def test_playing_a_turn_s_events_leads_to_the_next_view(name):
    game, player = Battle.start(configured(scenario(name), PRESETS["optional"]), 5), RandomPlayer(5)
    while game.pending:
        game.submit(player.decide(game.view(game.pending.side)))

    def picture(scene):
        pieces = {n: (p.pose, p.status, p.surfaced, p.depth) for n, p in scene.pieces.items()}
        return (
            pieces,
            {n: r.pose for n, r in scene.runners.items()},
            scene.star_shells,
            set(scene.last_seen),
        )

    for viewer in ("public", "submarine"):
        for turn in range(1, game.state.turn):
            scene = scene_of(game.view_at(turn, viewer))
            scene.meet(game.view(viewer))
            told = [e for e in game.log(viewer) if e.turn == turn and e.phase != "set-up"]
            Playback(scene, told, lambda event: None).skip()
            assert picture(scene) == picture(scene_of(game.view_at(turn + 1, viewer)))


def test_a_press_meant_to_skip_a_playback_that_has_just_ended_commits_nothing():
    driver = Driver(animation=100).start(scenario("1"))
    commit(driver)
    driver.enter()
    while isinstance(driver.panel, WatchPanel):
        driver.wait(0.1)
    driver.enter()
    assert driver.game.state.turn == 2
