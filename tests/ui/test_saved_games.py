"""A game is never lost."""

import errno
import os

import pygame
import pytest

from engine.games.submarino import ruleset
from engine.games.submarino.battle import Battle
from engine.storage import folders, saved_games
from tests.battles import battle, boat, escort, events, scenario
from tests.hosting import read_played
from tests.ui.driver import Driver
from ui.games.submarino.screens.briefing import Briefing
from ui.games.submarino.screens.debrief import Debrief
from ui.games.submarino.screens.depth_profile import bursts_near, depths_of
from ui.shell.crash import Crashed
from ui.shell.curtain import Curtain


def played(decisions=5):
    driver = Driver().start(scenario("example"))
    for _ in range(decisions):
        driver.give_order()
        driver.go_on()
    return driver


def test_every_decision_is_saved_and_continue_opens_on_the_curtain():
    state = played().game.state
    driver = Driver()
    assert "Example of play · Turn 3 of 20" in driver.text
    driver.click("continue")
    assert isinstance(driver.screen, Curtain) and driver.game.state == state
    assert len(saved_games.newest_first()) == 1


def test_reloading_gives_no_new_roll():
    Driver().start(battle(boat(depth=0, strength=50), escort("N35-B")).scenario, seed=None)
    saved, rolls = saved_games.newest_first()[0].path.read_bytes(), set()
    for number in range(6):
        (folders.saves() / f"{number}{saved_games.SUFFIX}").write_bytes(saved)
        driver = Driver()
        driver.click("continue")
        for _ in range(2):
            driver.go_on()
            driver.give_order()
        rolls.add(events(driver.game, "gunfire")[0].number("roll"))
    assert len(rolls) == 1


def test_a_named_save_is_listed_without_a_secret_and_is_not_overwritten_by_play():
    driver = played(1)
    driver.click("menu")
    driver.click("save")
    driver.type("<b>x</b> %{x}")
    driver.enter()
    driver = Driver()
    driver.click("saves")
    assert "<b>x</b> %{x}" in driver.text and "U-190" not in driver.text
    named = next(save.path for save in saved_games.newest_first() if not save.automatic)
    before = named.read_bytes()
    driver.click("open")
    driver.go_on()
    driver.enter()
    assert named.read_bytes() == before


def test_two_copies_that_continue_one_game_keep_their_own_autosaves():
    first = played(1).host
    second = Driver()
    second.click("continue")
    second.go_on()
    second.enter()
    first.set_pin("escort", "")
    first.flush()
    paths = first.path, second.host.path
    assert [read_played(path)[0].pending.kind for path in paths] == ["plot-convoy", "move-escort"]


def test_a_damaged_save_offers_its_backup():
    path = played().host.path
    path.write_bytes(path.read_bytes()[:999])
    driver = Driver()
    driver.click("continue")
    assert "damaged" in driver.text
    driver.click("backup")
    assert isinstance(driver.screen, Curtain) and driver.game.state.turn == 3


def test_a_full_disk_is_reported_and_play_goes_on(monkeypatch):
    driver = played(1)

    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        driver.give_order()
        driver.go_on()
        assert "not being saved" in driver.text and "No space" in driver.text
        driver.send(pygame.Event(pygame.QUIT))
        assert driver.app.running and "would lose it" in driver.text
        driver.click("cancel")
    driver.send(pygame.Event(pygame.QUIT))
    assert not driver.app.running
    assert read_played(driver.host.path)[0].pending.kind == "move-escort"


def test_an_unexpected_error_hides_the_game_saves_it_and_writes_a_report(monkeypatch):
    driver = played(3)
    before, driver.expect_crash = driver.game.state.copy(), True
    with monkeypatch.context() as patch:
        patch.setitem(ruleset.STEPS, "submarines", lambda ref: 1 / 0)
        driver.give_order()
    (report,) = folders.reports().iterdir()
    assert isinstance(driver.screen, Crashed) and "Armada" not in driver.text
    assert str(report) in " ".join(driver.screen.lines) and "ZeroDivisionError" in report.read_text(
        "utf-8"
    )
    assert read_played(driver.host.path)[0].state == before
    driver.click("resume")
    assert isinstance(driver.screen, Curtain)
    driver.go_on()
    driver.give_order()
    assert driver.game.state.turn == 3


def test_a_dropped_file_opens(tmp_path):
    driver = Driver()
    (tmp_path / "bad.toml").write_text("title = 3 3")
    driver.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "bad.toml")))
    assert "not valid TOML" in driver.text
    driver.send(pygame.Event(pygame.DROPFILE, file=str(folders.BUILT_IN_SCENARIOS / "9.toml")))
    assert isinstance(driver.screen, Briefing) and "Harder" in driver.text


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "%{x}", "../x", "{ship}", "pygame-gui.OK", "§7 &amp;"]
)
def test_a_ship_s_name_is_shown_as_typed(name, home):
    found = battle(boat(name=name), escort("N34-B"), title=name, turns=1).scenario
    driver = Driver().start(found)
    assert name in driver.app.gui.written
    for _ in range(2):
        driver.give_order()
        driver.go_on()
    driver.click("debrief")
    driver.click("replay")
    assert f"{name} moves" in driver.text
    driver.click("export")
    assert [path.parent for path in home.parent.rglob("*.png")] == [folders.exports()]


def debriefed():
    driver = Driver(animation=400).start(battle(boat(depth=200), escort("N32-B"), turns=3).scenario)
    orders = ["0", "4, charges N30-B 1 @75, charges N32-B 1 @50", "", "0", "2", "0", "2"]
    for text in orders:
        driver.wait(0.5)
        driver.type(text)
        driver.enter()
        driver.go_on()
    driver.wait(1.5)  # The result takes no press in its first moment.
    driver.click("debrief")
    return driver


def test_the_debrief_replays_the_record_in_each_view(monkeypatch):
    driver = debriefed()
    monkeypatch.setattr(Battle, "submit", None)
    screen = driver.screen
    assert isinstance(screen, Debrief) and screen.board.scene.pieces["U"].depth == 200
    slider = driver.control("time").rect
    driver.click_at((slider.left + 2, slider.centery))
    assert (screen.turn, screen.board.scene.pieces["E"].pose.bow.row) == (1, 32)
    driver.click("viewer escort")
    assert screen.board.scene.pieces["U"].depth is None
    driver.click("play")
    driver.wait(5)
    assert (screen.turn, screen.playback, screen.board.scene.pieces["E"].pose.bow.row) == (
        4,
        None,
        24,
    )


def test_the_debrief_shows_secret_rolls_both_sheets_and_the_charges_that_missed():
    """It is also the nearest test for §16.3.7."""
    driver = debriefed()
    driver.click("rolls")
    assert [event.kind for event in driver.dialog.rolls] == [
        "asw-roll"
    ] and "too far to harm" in driver.text
    driver.click("close")
    driver.click("sheets")
    assert [sheet.title for sheet in driver.dialog.sheets] == ["U", "Convoy and escorts"]
    driver.click("close")
    driver.click("profile")
    log = driver.game.log("referee")
    assert depths_of(log, "U") == {0: 200, 1: 200, 2: 200, 3: 200}
    assert {burst[:3] for burst in bursts_near(log, "U")} == {(1, 75, "missed"), (1, 50, "wide")}
    driver.click("close")
    driver.click("export")
    assert pygame.image.load(next(folders.exports().iterdir())).get_size() == (2400, 1600)
