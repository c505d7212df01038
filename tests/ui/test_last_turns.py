"""The last turns of a battle, its result, and the warnings on the way there."""

import pygame
import pytest
from msgspec.structs import replace

from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.legality import default_order
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, events, merchant, turn
from tests.ui.driver import Driver
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.panels.all_clear import boats_gone, nothing_can_change
from ui.games.submarino.screens.result import Result
from ui.games.submarino.table import vignette
from ui.games.submarino.words import ending
from ui.games.submarino.words.goals import standing
from ui.games.submarino.words.report.report import latest_report
from ui.shell.settings import load_settings
from ui.shell.window import fit_screen

FIRE = {"move": "0", "torpedoes": ["B4"]}
ESCAPE = {
    "board": {"exits": [{"side": "submarine", "edge": "south"}]},
    "victory": {
        "otherwise": "escort",
        "goals": [{"winner": "submarine", "needs": [{"test": "exited", "ships": ["U"]}]}],
    },
}


def shelled(*more, **terms):
    """A boat has fired a torpedo and been sunk by gunfire on turn 2, and the torpedo runs on."""
    ships = boat("N45-B", depth=0, strength=5, damage=4), escort("R45-B"), *more
    game = turn(battle(*ships, **terms), U=FIRE)
    return turn(game, E={"steps": ["0"], "gun": "U"}, dice=[1])


def at_the_escorts(game, **settings):
    driver = Driver(**settings)
    driver.resume(clone(game), Seating(computers={"submarine": "cadet"}))
    driver.go_on()
    return driver


def test_play_goes_on_while_a_torpedo_can_score_and_one_click_ends_it():
    driver = at_the_escorts(shelled())
    assert "torpedoes still run" in driver.text
    driver.click("run")
    driver.go_on()
    assert isinstance(driver.screen, Result)
    assert "U was sunk by gunfire on turn 2." in driver.text


def test_a_battle_that_nothing_can_change_ends_unasked():
    game = shelled(**ESCAPE)
    assert standing(game.view("escort"), "escort").meters[0].text == "U sunk"
    driver = at_the_escorts(game)
    driver.wait(0.1)
    driver.go_on()
    assert isinstance(driver.screen, Result) and driver.game.verdict.winner == "escort"
    view = driver.game.view("referee")
    reasons = ending.reasons(view, view.verdict, "escort", driver.game.log("referee"))
    assert reasons[0] == "U was sunk by gunfire on turn 2."


def test_no_order_is_given_unasked_while_a_hidden_torpedo_may_be_running():
    game = shelled(**ESCAPE)
    view = game.view("escort")
    terms = replace(view.terms, rules=(*view.terms.rules, "hidden-torpedoes"))
    assert nothing_can_change(view)
    assert not nothing_can_change(replace(view, fixed=replace(view.fixed, terms=terms)))


def test_neither_another_boat_nor_a_secret_sinking_gives_the_all_clear():
    assert not boats_gone(shelled(boat("C10-A", name="V")).view("escort"))
    game = battle(boat(), escort(), **ESCAPE)
    game.state.ships["U"].boat.lost = True
    assert not boats_gone(game.view("escort")) and not nothing_can_change(game.view("escort"))


def test_a_press_meant_for_the_last_playback_does_not_leave_the_result():
    driver = at_the_escorts(shelled(), animation=400, moments=False)
    driver.click("run")
    driver.go_on()
    driver.enter()
    assert isinstance(driver.screen, Result)
    driver.wait(1.5)
    driver.click("leave")
    assert not isinstance(driver.screen, Result)


def test_a_collision_is_named_on_the_button_and_the_way_out_is_told():
    driver = at_the_escorts(battle(boat("C10-A"), escort("N45-B"), escort("N42-B", name="F")))
    while not hasattr(driver.panel, "helm"):
        driver.enter()
        driver.go_on()
    driver.panel.adopt(MoveEscort("E", "2"))
    driver.point((1270, 2))
    assert "Undo Collide" in driver.text and "Both ships will be damaged" in driver.text
    assert "F has not moved yet" in driver.panel.prompt() and driver.panel.actions()[-1].grave
    driver.panel.undo()
    assert not driver.panel.actions()[-1].grave


def hemmed_in():
    """E is too fast to stop, and three escorts that have not moved lie across her bow."""
    ahead = (escort(at, name=n) for at, n in (("N43-B", "F"), ("M44-B", "G"), ("O44-B", "H")))
    game = battle(boat("C10-A"), escort("C45-A"), *ahead)
    game.state.ships["E"].pose = Pose(parse_hex("N45-B"), 6)
    game.state.ships["E"].speed = 6
    driver = at_the_escorts(game)
    while not hasattr(driver.panel, "helm"):
        driver.enter()
        driver.go_on()
    return driver


def test_the_panel_opens_on_the_escort_in_the_way_and_all_keep_station_unharmed():
    driver = hemmed_in()
    assert driver.panel.waiting[0] == "E" and driver.panel.name != "E"
    driver.click("ship E")
    assert driver.panel.collision()
    driver.key(pygame.K_k, pygame.KMOD_CTRL)
    driver.go_on()
    assert driver.game.state.turn > 1 and not events(driver.game, "collision")


def test_a_collision_that_also_voids_an_attack_says_so_in_its_one_warning():
    ships = escort("N45-B"), escort("N43-B", name="F", speed=2), escort("C45-A", name="G")
    game = battle(boat("C10-A"), *ships)
    while game.pending.kind != "move-escort":
        game.submit(default_order(game.view(game.pending.side)))
    game.submit(MoveEscort("F", "2", (Shot("charges", (parse_hex("N44-B"),), 1, 100),)))
    driver = at_the_escorts(game)
    assert not driver.panel.foul()
    driver.panel.adopt(MoveEscort("E", "3"))
    (warning,) = driver.panel.alerts()
    assert "runs into F" in warning.text and "also spoils the attack by F" in warning.text


def test_news_of_no_ship_pictures_the_viewers_boat_where_she_is():
    for depth in (0, 75):
        view = battle(boat(depth=depth), escort()).view("submarine")
        headline = latest_report(view, []).headline
        still = vignette.chosen(headline, scene_of(view))
        assert (still.name, still.under) == ("U", depth > 0)


def test_running_torpedoes_are_news_and_their_cost_is_in_the_score():
    game = battle(boat("N45-B"), merchant("N26-B"), escort())
    assert standing(game.view("submarine"), "submarine").meters[0].share == 0
    turn(turn(game, U=FIRE))
    view = game.view("submarine")
    (running,) = latest_report(view, game.log("submarine")).other_news()
    assert running.text == "A torpedo is running toward M."
    assert standing(view, "submarine").meters[0].text == "You 0, the enemy 1"


class Window:
    def __init__(self, refuses):
        self.full, self._refuses = False, refuses

    def set_fullscreen(self, desktop):
        if self._refuses:
            raise pygame.error("refused")
        self.full = desktop

    def set_windowed(self):
        self.full = False


@pytest.mark.parametrize("refuses", [False, True])
def test_f11_fills_the_screen_if_the_desktop_allows_it(refuses):
    app, window = Driver().app, Window(refuses)
    f11 = [pygame.Event(pygame.KEYUP, key=pygame.K_F11)]
    assert fit_screen(window, app, f11, False) == window.full == (not refuses)
    if not refuses:
        assert load_settings().full_screen
        assert not fit_screen(window, app, f11, True) and not window.full
