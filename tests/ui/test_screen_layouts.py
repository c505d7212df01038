"""The screens round a battle use their room, and keep off the board."""

import pytest

from tests.battles import scenario
from tests.ui.driver import Driver


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_lessons_fill_the_school_s_page(size):
    driver = Driver(size)
    driver.click("school")
    gui = driver.app.gui
    foot = max(c.rect.bottom for c in gui.controls.all if c.key.startswith("lesson "))
    assert 0.9 * gui.surface.height < foot < gui.surface.height


def test_the_game_s_menu_is_set_in_columns():
    driver = Driver().start(scenario("example"))
    driver.click("menu")
    for keys in (("save", "concede", "hand over", "settings"), ("pin", "stop", "restart", "leave")):
        assert len({(c.rect.left, c.rect.width) for c in map(driver.control, keys)}) == 1


def test_the_editor_s_advice_neither_covers_the_board_nor_moves_it():
    driver = Driver(language="es")
    for key in ("editor", "copy 9"):
        driver.click(key)
    board = driver.control("board").rect
    driver.click("ship 0")
    assert driver.control("board").rect == board
    assert driver.control("unplaced 0").rect.top >= board.bottom
