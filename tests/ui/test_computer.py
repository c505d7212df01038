"""Playing against the computer in the window."""

import threading

import pygame
import pytest

from engine.games.submarino.model.vocabulary import SIDES, other_side
from engine.games.submarino.players.captain.captain import Captain
from engine.storage import folders
from engine.storage.pins import hash_pin
from engine.storage.seating import Seating
from tests.battles import scenario
from tests.ui.driver import Driver
from ui.games.submarino.panels.watch import WaitPanel
from ui.games.submarino.screens.result import Result
from ui.shell.curtain import Curtain


def against(side, name="example"):
    return Driver().start(scenario(name), seating=Seating(computers={side: "captain"}))


@pytest.mark.parametrize("side", SIDES)
def test_a_whole_game_on_suggested_moves_shows_no_curtain_and_no_other_view(side, monkeypatch):
    monkeypatch.setattr(Curtain, "__init__", None)
    driver = Driver()
    for key in (
        "new",
        "scenario example",
        f"side {side}",
        f"player {other_side(side)} lieutenant",
        "start",
    ):
        driver.click(key)
    driver.go_on()
    while not isinstance(driver.screen, Result):
        assert driver.screen.view.viewer == side and driver.inputs < 400
        driver.key(pygame.K_F8)
        driver.think()
        assert driver.panel.legal
        driver.click("commit")
        driver.go_on()
    assert driver.game.verdict and not (folders.reports() / "computer-faults.log").exists()


def test_a_suggestion_commits_nothing():
    driver = against("escort")
    told, plain = len(driver.game.record), driver.panel.order()
    driver.click("suggest")
    driver.think()
    assert len(driver.game.record) == told and driver.panel.order() != plain


def test_the_window_answers_while_the_computer_thinks(monkeypatch):
    go, honest = threading.Event(), Captain.decide
    monkeypatch.setattr(Captain, "decide", lambda self, view: go.wait(30) and honest(self, view))
    driver = against("escort")
    driver.enter()
    half = driver.screen.board.camera.half
    driver.click("zoom out")
    assert isinstance(driver.panel, WaitPanel) and driver.screen.board.camera.half < half
    go.set()
    driver.go_on()
    assert driver.game.state.turn == 3 and driver.control("commit")


def test_a_failing_computer_is_logged_and_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(Captain, "decide", lambda self, view: 1 / 0)
    driver = against("escort")
    driver.enter()
    driver.go_on()
    assert driver.game.state.turn == 3
    assert "ZeroDivisionError" in (folders.reports() / "computer-faults.log").read_text("utf-8")


def test_a_side_handed_over_in_hot_seat_play_goes_behind_a_curtain():
    driver = Driver().start(scenario("example"))
    for key in ("menu", "hand over", "level captain"):
        driver.click(key)
    assert isinstance(driver.screen, Curtain)
    driver.go_on()
    assert (driver.screen.view.viewer, driver.game.pending.side) == ("escort", "escort")


def test_handing_over_and_reloading_does_not_get_round_a_pin():
    driver = Driver().start(scenario("example"))
    driver.seating.pins["escort"] = hash_pin("1234")
    for key in ("menu", "hand over", "level captain", "leave", "continue"):
        driver.click(key)
        driver.wait(1)
    driver.enter()
    assert isinstance(driver.screen, Curtain) and driver.app.usher._table is None


def test_the_last_side_can_be_handed_over_and_taken_back():
    driver = against("escort")
    for key in ("menu", "hand over", "level cadet"):
        driver.click(key)
    driver.think()
    assert driver.game.state.turns_done == 2
    for key in ("menu", "take over"):
        driver.click(key)
    driver.go_on()
    assert driver.panel.takes_orders and driver.game.pending.side == "submarine"


def test_a_saved_game_keeps_its_computer():
    driver = against("submarine")
    driver.app.main_menu()
    driver.wait(0)
    driver.click("continue")
    driver.think()
    assert driver.screen.view.viewer == "escort" and driver.panel.takes_orders


def test_the_editor_tests_a_draft_s_balance():
    driver = Driver()
    for key in ("editor", "copy 3", "balance"):
        driver.click(key)
    driver.until(lambda: len(driver.dialog.trial.outcomes) >= 4)
    driver.click("stop")
    driver.until(lambda: not driver.dialog.busy)
    assert f"Games played: {len(driver.dialog.trial.outcomes)} of 100" in driver.text
    assert "stopped before any was tried" in driver.text
