"""A frame that reuses parts of the one before must look like a frame that is drawn whole."""

import pygame
import pytest

from engine.games.submarino.battle import Battle
from engine.games.submarino.legality import default_order
from engine.games.submarino.players.random_player import RandomPlayer
from tests.battles import scenario
from tests.ui.driver import Driver
from ui.games.submarino.board.recordings import PAN_SPARE, SPARE
from ui.kit.canvas import Canvas
from ui.kit.gui import Button, Gui


def seated(kind):
    """Some turns into a wolfpack's attack, with torpedoes running."""
    game, player = Battle.start(scenario("11"), 4), RandomPlayer(4)
    while not (game.pending.kind == kind and game.state.turn >= 5):
        view = game.view(game.pending.side)
        game.submit(default_order(view) if game.pending.kind == "deploy" else player.decide(view))
    driver = Driver()
    driver.resume(game)
    driver.go_on()
    driver.key(pygame.K_F7)
    assert driver.screen.view.torpedoes
    return driver


def assert_looks_fresh(driver):
    gui = driver.app.gui
    driver.point(gui.controls.mouse)  # Labels avoid the pointers of the frame before.
    assert gui.board_only
    kept = gui.tip, driver.pixels()
    driver.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert not gui.board_only
    assert gui.tip == kept[0]
    same = driver.pixels() == kept[1]
    assert same


@pytest.mark.parametrize("kind", ["plot-boats", "plot-convoy", "move-escort"])
def test_pointing_panning_and_zooming_leave_nothing_stale(kind):
    driver = seated(kind)
    camera = driver.screen.board.camera
    x, y = driver.point(camera.frame.center)
    shown = [s.pose.bow for s in driver.screen.view.ships.values() if camera.shows([s.pose.bow])]
    for bow in shown[:3]:
        driver.point(camera.pixel(bow))
        assert_looks_fresh(driver)
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.point((x, y)), button=1))
    for right, down in ((31, -17), (SPARE - 9, SPARE - 40), (-SPARE, 40)):
        driver.point((x + right, y + down))
        assert_looks_fresh(driver)
    driver.point((x + SPARE, y))  # This pan outruns what was laid out, and the next does not.
    driver.point((x + SPARE - PAN_SPARE + 9, y - 30))
    assert_looks_fresh(driver)
    driver.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=(x, y), button=1))
    driver.wheel((x, y), -1)
    driver.wait(0)  # A key that has changed its width has the board drawn round it again.
    assert_looks_fresh(driver)


def test_the_notices_of_a_window_that_opens_cost_one_frame(monkeypatch):
    driver, frames = Driver(), []
    monkeypatch.setattr(driver.screen, "draw", frames.append)
    kinds = pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED
    driver.send(*map(pygame.Event, kinds))
    assert len(frames) == 1


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 110), ((1501, 901), 150)])
def test_nothing_of_the_screen_before_stays_at_any_scale(size, scale):
    driver, frames = Driver(size, scale=scale).start(scenario("example")), []
    for before in ("black", "white"):
        driver.app.gui.surface.fill(before)
        driver.send(pygame.Event(pygame.WINDOWEXPOSED))
        frames.append(driver.pixels())
    same = frames[0] == frames[1]
    assert same


@pytest.mark.parametrize("scale", [0.75, 1, 1.1, 1.125, 1.25, 1.375, 1.5, 1.75, 2, 2.75])
def test_the_area_covers_the_last_pixel_with_less_than_a_point_to_spare(scale):
    for width in range(700, 760):
        canvas = Canvas(pygame.Surface((width, 1)), scale)
        assert 0 <= canvas.pixels(canvas.area).width - width < max(1, scale)


def test_a_floating_part_is_laid_again_over_a_new_board_without_being_drawn_again():
    gui, drawn, frames = Gui(pygame.Surface((200, 80)), 1.25), [], []

    def draw():
        drawn.append(gui.board_only)
        gui.shadow(place := pygame.Rect(20, 20, 100, 26))
        gui.button(place, Button("ruler", "Ruler", print, icon="dividers"))

    pygame.font.init()
    for board_only, board in ((False, "white"), (True, "blue"), (False, "blue")):
        gui.begin(board_only)
        gui.surface.fill(board)
        gui.keeping("buttons", draw, floating=True)
        assert gui.controls.find("ruler")
        frames.append(gui.surface.get_buffer().raw)
    assert drawn == [False, False]
    same = frames[1] == frames[2]
    assert same
