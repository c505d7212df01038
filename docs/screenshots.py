"""Makes the pictures in docs/images from the real window: `python3 docs/screenshots.py`.

It plays by mouse and key events, with fixed seeds and no display, in a throwaway player's folder.
"""

import os
import sys
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import pygame
from PIL import Image  # Pillow comes with fpdf2.

from engine.games.atlantic_storm.aids import outlook
from engine.games.atlantic_storm.orders import Play
from engine.storage.seating import Seating
from tests.engine.atlantic_storm import tables as storm
from tests.engine.kaisers_pirates import positions as pirates
from tests.hosting import find_scenario
from tests.ui import drumbeat
from tests.ui.atlantic_storm.storm_window import Player
from tests.ui.driver import Driver
from tests.ui.kaisers_pirates.pirates_window import Pirate
from tests.ui.silent_war import pacific

IMAGES = Path(__file__).resolve().parent / "images"


def window(size: tuple[int, int] = (1280, 720)) -> Driver:
    return Driver(size, language="en", scale=100)


def save(driver: Driver, name: str) -> None:
    driver.point((600, 4))  # Off the board, so that no tooltip shows.
    picture = Image.frombytes("RGB", driver.app.gui.surface.get_size(), driver.pixels())
    picture.save(IMAGES / f"{name}.webp", quality=88)


def look_at(driver: Driver, column: float, row: float, zoom: int) -> None:
    """`column` counts from A of panel A; `zoom` is half a hex's height in pixels."""
    board = driver.screen.board
    board.frame_by_hand()
    board.camera.centre, board.camera.half = (column, 2 * row), zoom
    driver.wait(0)


def commit(driver: Driver) -> None:
    driver.wait(0.5)
    driver.click("commit")
    driver.go_on()


def after_the_first_salvo(move: str, size: tuple[int, int]) -> Driver:
    """The rulebook's example, one turn on: U-190 has fired two torpedoes and is to plot again."""
    driver = window(size).start(find_scenario("example"), seed=1)
    driver.fill("move", move)
    driver.fill("torpedoes", "B7, CL6")
    commit(driver)
    commit(driver)  # The convoy holds its course.
    for path in ("1L1R3R", "1L4L1R"):
        driver.fill("move", path)
        commit(driver)
    return driver


def battle() -> None:
    """Scenario 11 by night, played on Suggest's orders, as the second ship sinks."""
    driver = window((1600, 900))
    driver.start(find_scenario("11"), 3, Seating(computers={"escort": "lieutenant"}))
    while not any(ship.fate == "sunk" for ship in driver.screen.view.ships.values()):
        driver.key(pygame.K_F8)
        driver.think()
        commit(driver)
    driver.app.settings.animation = 100
    driver.key(pygame.K_F5)
    sinking = [s for s in driver.panel.director.showings if s.moment.kind == "sinking"][-1]
    while driver.panel.playback.clock < sinking.end - 1.9:
        driver.wait(0.1)
    look_at(driver, column=27, row=28.4, zoom=14)
    save(driver, "battle")


def attack() -> None:
    """An escort lays charges over the hexes that the boat can reach."""
    driver = after_the_first_salvo("L3", (1280, 720))
    commit(driver)
    commit(driver)
    driver.click("codes")  # Typing the first turn opened the fields for codes.
    driver.click("ship Armada")
    driver.click("band 75")
    driver.click_hex("X26-A")
    look_at(driver, column=23, row=27.6, zoom=20)
    save(driver, "attack")


def editor() -> None:
    """A copy of scenario 7, with one ship chosen."""
    driver = window()
    for control in ("editor", "copy 7", "ship 0"):
        driver.click(control)
    save(driver, "editor")


def paukenschlag() -> None:
    """February in the short scenario, with the captain's orders drafted and one boat chosen."""
    driver = window((1600, 900))
    table = drumbeat.sit(driver, drumbeat.played_until(drumbeat.asks("submarine", "sail", 6)))
    driver.key(pygame.K_F8)
    driver.click(next(c.key for c in driver.app.gui.controls.all if c.key.startswith("unit")))
    assert table.panel.selected
    save(driver, "paukenschlag")


def atlantic_storm() -> None:
    """The first turn of some games at which both sides have played and the dice will decide."""
    games = (storm.random_game(storm.set_up(4), seed) for seed in count())
    for match, order in chain.from_iterable(games):
        view = match.view("1")
        sides = [force.side for force in view.battle.forces]
        crowded = view.ask.seat == "1" and view.number > 5 and len(sides) > len({*sides}) == 2
        if (
            crowded
            and isinstance(order, Play)
            and 0.4 < outlook(view, order).takers.get("1", 0) < 1
        ):
            break
    driver = Player((1280, 720), language="en").sit(match, level="captain")
    driver.pick(*map(storm.CARDS.name, order.cards))
    save(driver, "atlantic-storm")


def silent_war() -> None:
    """The first large convoy of Tang's patrol, as the attack is split."""
    driver = pacific.Admiral((1280, 720), language="en")
    driver.sit(pacific.session(seed=123, until=pacific.at("fire")))
    save(driver, "silent-war")


def kaisers_pirates() -> None:
    """A raid with Good Hunting, before its card is turned up."""
    position = pirates.Position(4).hold("1", "good-hunting", "u-boat", "trap", "reflag", "collier")
    driver = Pirate((1280, 720), language="en").stage(position.hold("1", "fog-bank"), people="1")
    for card, ship in (("collier", "Möwe"), ("good-hunting", ""), ("u-boat", "")):
        driver.pick(card)
        driver.pick(ship) if ship else driver.enter()
    driver.confirm()
    driver.point((0, 0))
    save(driver, "kaisers-pirates")


if __name__ == "__main__":
    pygame.init()
    IMAGES.mkdir(exist_ok=True)
    for picture in (
        battle,
        attack,
        editor,
        paukenschlag,
        atlantic_storm,
        kaisers_pirates,
        silent_war,
    ):
        with TemporaryDirectory() as home:
            os.environ["SUBMARINO_HOME"] = home
            picture()
