"""The menu and the list of saves survive a bad file, and open only the files that they show."""

import json
import os
import sys

import pytest

from engine.games.submarino.battle import Battle
from engine.games.submarino.model.orders import Concede
from engine.storage import folders, saved_games
from engine.storage.seating import Seating
from tests.battles import scenario
from tests.hosting import encode_save
from tests.ui.driver import Driver
from ui.shell.curtain import Curtain


def save(name, over=False, seating=None, **summary):
    game = Battle.start(scenario("example"), 1)
    if over:
        game.submit(Concede("submarine"))
    file = json.loads(encode_save(game, seating or Seating()))
    file["summary"] |= summary
    folders.saves().mkdir(parents=True, exist_ok=True)
    (path := folders.saves() / f"{name}{saved_games.SUFFIX}").write_text(json.dumps(file))
    return path


@pytest.mark.parametrize("date", ["9999-12-31T23:59:59-23:00", "0001-01-01T00:00:00+23:00"])
def test_a_date_beyond_the_calendar_takes_nothing_down(date):
    save("far", saved=date)
    driver = Driver()
    driver.click("saves")
    assert "date unknown" in driver.text
    driver.click("open")
    assert isinstance(driver.screen, Curtain)


def test_one_bad_file_leaves_the_others_listed():
    save("good")
    (folders.saves() / f"folder{saved_games.SUFFIX}").mkdir()
    for name, data in (("empty", b""), ("binary", bytes(range(256))), ("deep", b'{"a":' * 9999)):
        (folders.saves() / f"{name}{saved_games.SUFFIX}").write_bytes(data)
    driver = Driver()
    driver.click("saves")
    assert driver.text.count("Cannot be read") == 4 and "Example of play" in driver.text


def test_continue_passes_over_a_damaged_save_that_has_no_backup():
    os.utime(save("good"), (1e9, 1e9))
    (folders.saves() / f"cut{saved_games.SUFFIX}").write_bytes(b'{"format":')
    driver = Driver()
    driver.click("continue")
    assert isinstance(driver.screen, Curtain)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_name_that_is_not_utf_8_is_listed_and_opened():
    save(os.fsdecode(b"a\xf1o"))
    driver = Driver()
    driver.click("saves")
    driver.click("open")
    assert isinstance(driver.screen, Curtain)


def test_300_saves_are_not_all_opened(monkeypatch):
    data, opened, read = save("0", over=True).read_bytes(), [], saved_games.read_summary
    for number in range(300):
        (folders.saves() / f"{number}{saved_games.SUFFIX}").write_bytes(data)
    monkeypatch.setattr(saved_games, "read_summary", lambda path: opened.append(path) or read(path))
    driver = Driver()
    driver.click("saves")
    assert "finished" in driver.text and len(opened) < 30


@pytest.mark.parametrize(
    ("computers", "line"),
    [
        ({}, "2 players at this screen"),
        ({"submarine": "captain"}, "Escort player · Opponent: Captain"),
        ({"submarine": "cadet", "escort": "cadet"}, "Played by the computer"),
    ],
)
def test_a_save_says_who_plays_it(computers, line):
    save("one", seating=Seating(computers=computers))
    driver = Driver()
    driver.click("saves")
    assert line in driver.text


@pytest.mark.parametrize("players", [{}, {"nobody": ""}])
def test_a_save_with_no_players_or_a_strange_one_is_still_listed(players):
    save("old", players=players, saved="2001-06-15T12:00:00Z")
    driver = Driver()
    driver.click("saves")
    assert "Example of play" in driver.text and "2001-06-1" in driver.text
    assert "player" not in driver.text
