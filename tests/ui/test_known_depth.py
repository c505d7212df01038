"""The attack's panels go by what the escorts know of a boat's depth."""

import pygame
import pytest

from engine.games.submarino.aids.outlook import band_settings
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.words.plotting import depth_ahead_text

SETTINGS = range(25, 376, 25)


def over_a_diving_boat():
    game = battle(boat("N30-B", speed=0, depth=0), escort("N33-B", kind="V", speed=4))
    driver = Driver((1280, 900)).start(game.scenario)
    driver.key(pygame.K_PAGEDOWN)
    # Two people would set the charges at a shared screen, which shows neither side's knowledge.
    to_the_escorts(driver).resume(driver.game, Seating(computers={"submarine": "cadet"}))
    to_the_escorts(driver).wait(0.5)
    return driver


@pytest.mark.parametrize(
    ("depths", "sure", "keys", "empty", "mended"),
    [
        ((), None, [75, 200, 325], [], 325),
        ((0,), None, [75, 200, 325], [75, 200, 325], 325),
        ((25,), 25, [25, 200, 325], [200, 325], 25),
        ((100, 125, 150, 175, 200), 150, [100, 150, 325], [325], 150),
        ((25, 50, 75, 100, 125, 150), None, [75, 150, 325], [325], 150),
        ((400, 425, 450), None, [75, 200, 325], [75, 200, 325], 350),
        ((400, 425), 375, [75, 200, 375], [75, 200], 375),
    ],
)
def test_each_band_has_the_setting_nearest_to_her(depths, sure, keys, empty, mended):
    known, bands = Sounding(depths, depths), band_settings(SETTINGS)
    assert known.sure(SETTINGS) == sure and known.mended(325, SETTINGS) == mended
    assert [known.best(band, SETTINGS) for band in bands] == keys
    assert [band for band in bands if known.escapes([known.best(band, SETTINGS)])] == empty


def test_a_known_depth_needs_no_guess_and_a_wrong_setting_is_called_wrong():
    driver = over_a_diving_boat()
    driver.app.settings.aids_off = frozenset({"whereabouts"})
    driver.point((1270, 2))
    assert driver.control("band 75") and "after her move" not in driver.text
    driver.app.settings.aids_off = frozenset()
    driver.point((1260, 2))
    assert "An attack harms her only if she dives." in driver.text
    known = driver.panel.attack.sounding
    assert depth_ahead_text(known.now, known.depths) == "At 0 ft now, and 0–50 ft after her move."
    assert "Guess" not in driver.text and not driver.control("band 75")
    driver.click("draft")
    driver.click_hex("N30-B")
    assert "charges at 25 ft" in driver.text and "After her move 0–50 ft" in driver.text
    driver.click("band 200")
    assert "Charges at 200 ft cannot harm her" in driver.text and "without charges" in driver.text
    driver.click("commit")
    driver.go_on()
    driver.wait(0.5)
    assert isinstance(driver.panel, DepthsPanel) and "cannot harm her" in driver.text
    assert "Press “Set them to 25 ft”" in driver.panel.prompt()
    driver.enter()
    assert driver.panel.depth == 25 and "cannot harm her" not in driver.text
