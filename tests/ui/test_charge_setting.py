"""An attack's slip shows the depth that the draft has."""

import re

import pygame

from tests.ui.driver import Driver
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.places import LessonStart


def drafted_depths(driver):
    shots = driver.panel.order().shots if isinstance(driver.panel, EscortPanel) else ()
    return {shot.depth for shot in shots if shot.depth}


def shown_depth(driver):
    return int(re.search(r"charges? at ([0-9]+) ft", driver.text)[1])


def test_the_setting_follows_a_suggested_attack_and_its_undoing():
    driver = Driver((1280, 1000))
    driver.app.go(LessonStart("escort"))
    driver.go_on()
    driver.screen.coach = None  # A lesson offers no Suggest.
    driver.screen.charge_setting = usual = 300
    driver.wait(0)
    for _ in range(20):
        driver.key(pygame.K_F8)
        driver.think()
        if drafted_depths(driver) - {usual}:
            break
        driver.enter()
        driver.go_on()
    (depth,) = drafted_depths(driver)
    assert shown_depth(driver) == depth

    driver.key(pygame.K_PAGEDOWN)
    assert drafted_depths(driver) == {depth + 25}
    assert shown_depth(driver) == depth + 25

    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert drafted_depths(driver) == {depth}
    assert shown_depth(driver) == depth
