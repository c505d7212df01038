"""The lists of scenarios, campaigns and drafts, with many files, bad files and odd names."""

import os

import pygame
import pytest

from engine.games.ons5.files import built_in_campaigns
from engine.storage import drafts, folders, text
from tests.hosting import read_played
from tests.small_files import small_battle, written
from tests.ui.driver import Driver
from ui.games.ons5.picker import CampaignPicker
from ui.games.submarino.editor.editor import Editor
from ui.games.submarino.editor.start import EditorStart
from ui.games.submarino.screens import picker
from ui.games.submarino.screens.picker import Picker

CAMPAIGN = built_in_campaigns()["ons-5"].read_text("utf-8")
NOT_UTF_8 = "caf\udce9"


def showing(kind):
    driver = Driver()
    (driver.app.open if kind is EditorStart else driver.app.show)(kind(driver.app))
    driver.wait(0)
    return driver


def dropping(path):
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    return driver


def odd_folder(parent):
    try:
        (parent / NOT_UTF_8).mkdir()
    except OSError:
        pytest.skip("This file system takes only names that are valid Unicode.")
    return parent / NOT_UTF_8


@pytest.fixture
def opened(monkeypatch, home):
    """The player's files that have been read."""
    paths, read = set(), text.read_bytes

    def counted(path, limit):
        if path.is_relative_to(home):
            paths.add(path)
        return read(path, limit)

    monkeypatch.setattr(text, "read_bytes", counted)
    monkeypatch.setattr(drafts, "read_bytes", counted)
    return paths


@pytest.mark.parametrize(
    ("kind", "folder", "content", "suffix"),
    [
        (Picker, folders.own_scenarios, small_battle(), "toml"),
        (CampaignPicker, folders.own_campaigns, CAMPAIGN, "toml"),
        (EditorStart, folders.own_scenarios, small_battle(), "toml"),
        (EditorStart, folders.drafts, '{"text": "title = 1"}', "json"),
    ],
    ids=["battles", "campaigns", "editor", "drafts"],
)
def test_a_list_opens_only_the_files_in_sight(opened, kind, folder, content, suffix):
    for number in range(300):
        written(folder(), content, f"{number:03}.{suffix}")
    showing(kind)
    assert len(opened) < 20


def test_the_last_of_many_is_brought_into_sight_without_opening_the_rest(opened):
    for number in range(300):
        title = f"Battle {number}, whose title takes more than one line of the list"
        written(folders.own_scenarios(), small_battle(title), f"{number:03}.toml")
    driver = showing(Picker)
    while driver.screen.path.stem != "299":  # Left of the first card is the last.
        assert driver.inputs < 8  # It opens on the eighth card.
        driver.key(pygame.K_LEFT)
    row = driver.control("own 299.toml")
    assert row.rect == row.whole and 0 < len(opened) < 25
    driver.enter()
    assert driver.screen.scenario().id == "299"


@pytest.mark.parametrize(
    ("kind", "folder", "content", "key"),
    [
        (Picker, folders.own_scenarios, small_battle(), "own"),
        (CampaignPicker, folders.own_campaigns, CAMPAIGN, "own"),
        (EditorStart, folders.own_scenarios, small_battle(), "edit"),
    ],
    ids=["battles", "campaigns", "editor"],
)
def test_two_files_with_one_title_are_told_apart_among_bad_ones(kind, folder, content, key):
    for name, each in {"a": b"\x89PNG\0\0", "b": content, "c": content, "d": "x = ["}.items():
        written(folder(), each, f"{name}.toml")
    (folder() / "e.toml").mkdir()
    driver = showing(kind)
    driver.tab_to(f"{key} e.toml")
    shown = driver.app.gui.written
    assert {"b.toml", "c.toml"} <= set(shown) and shown.count("Cannot be read") == 3


def test_a_file_that_breaks_its_reader_is_only_a_bad_row(monkeypatch):
    path, load = written(folders.own_scenarios(), small_battle()), picker.load_scenario
    monkeypatch.setattr(picker, "load_scenario", lambda each: 1 / 0 if each == path else load(each))
    driver = showing(Picker)
    driver.click("own battle.toml")
    assert "it cannot be read: division by zero" in driver.text


def test_a_battle_with_no_room_to_set_up_is_a_fault_and_not_a_crash(tmp_path):
    content = """title = "Full"
season = "spring 1943"
turns = 5
convoy = { speed = "fast" }
ships = [
    { name = "U-1", class = "VIIC" },
    { name = "Aster", class = "Flower" },
    { name = "First", class = "T-2", bow = "A1-A", heading = 6 },
    { name = "Last", class = "T-2", bow = "Z50-C", heading = 6 },
]"""
    driver = dropping(written(tmp_path, content))
    assert "Aster: there is no room to place this ship" in driver.text
    assert driver.screen.scenario() is None


def test_a_dropped_file_does_not_hide_the_players_own_of_the_same_name(tmp_path):
    own = written(folders.own_scenarios(), small_battle("Mine"))
    driver = dropping(dropped := written(tmp_path, small_battle("Theirs")))
    driver.click("cancel")
    driver.click("back")
    driver.click("own battle.toml")
    assert driver.screen.path == own
    driver.click("back")
    driver.click(f"own {dropped}")
    assert driver.screen.path == dropped


def test_a_bad_draft_leaves_the_others_to_be_recovered():
    written(folders.drafts(), '{"text": "a = ' + "[" * 5000 + '"}', "a.json")
    drafts.keep(drafts.Draft(small_battle("Rescued"), saved=False), folders.drafts() / "b.json")
    driver = showing(EditorStart)
    assert "Cannot be read" in driver.text
    driver.click("recover 1")
    assert driver.screen.draft.get("title") == "Rescued"


@pytest.mark.parametrize("content", [small_battle(), CAMPAIGN], ids=["battle", "campaign"])
def test_a_dropped_file_shows_its_warnings(tmp_path, content):
    driver = dropping(written(tmp_path, f"# Señor\n{content}".encode("cp1252", "replace")))
    assert "battle.toml: this file is not Unicode" in driver.text


def test_the_picker_warns_of_an_empty_title_and_of_the_players_charts(tmp_path):
    written(folders.own_charts(), "", "mine.toml")
    shown = dropping(written(tmp_path, small_battle(""))).text
    assert "UNTITLED" in shown and "title: this is empty or invisible" in shown
    assert "mine.toml: this file is empty" in shown


def test_the_editor_warns_of_the_encoding_as_it_opens():
    written(folders.own_scenarios(), small_battle("Бой").encode("cp1251"))
    driver = showing(EditorStart)
    driver.click("edit battle.toml")
    assert isinstance(driver.screen, Editor) and "read as Windows-1252" in driver.text


@pytest.mark.parametrize(
    ("kind", "folder", "content"),
    [
        (Picker, folders.own_scenarios, small_battle()),
        (CampaignPicker, folders.own_campaigns, CAMPAIGN),
    ],
    ids=["battle", "campaign"],
)
def test_names_that_are_not_utf_8_are_listed_played_and_saved(
    tmp_path, monkeypatch, kind, folder, content
):
    monkeypatch.setitem(os.environ, "SUBMARINO_HOME", str(odd_folder(tmp_path)))
    written(folders.own_charts(), "", f"{NOT_UTF_8}.toml")
    written(folder(), content, f"{NOT_UTF_8}.toml")
    driver = showing(kind)
    driver.click(f"own {NOT_UTF_8}.toml")
    driver.click("start")
    driver.wait(0)
    (save,) = folders.saves().rglob("*.json")
    played = read_played(save)[0]
    assert (played.scenario if kind is Picker else played.plan).id == "caf?"
