"""From an idea to a friend's screen: making a battle quickly, testing it, and sending it."""

import pygame
import pytest

from engine.games.submarino.files import scenario_files
from engine.games.submarino.files.charts import current_charts
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.players.simple.strategies import STRATEGIES
from engine.games.submarino.previews import set_up
from engine.games.submarino.rules.asw import capacity
from engine.storage import folders
from engine.storage.faults import errors_in
from tests.battles import scenario
from tests.small_files import small_battle, written
from tests.test_league import RACE
from tests.ui.driver import Driver
from tests.ui.test_editor import design, editing, place, press, ships
from ui.games.submarino.editor import balance
from ui.games.submarino.screens.result import Result
from ui.games.submarino.words.tricks import TRICKS
from ui.shell import ready_file

NAMED = "Ferm\ttanker\tNorway\nKorshamn\tfreighter\tSweden\nJ. B. White\tfreighter\tCanada\n"
ESCORTS = {"Walker": "W", "Vanoc": "V", "Volunteer": "W", "Scimitar": "V", "Bluebell": "Flower"}
HX_112 = (
    f"Ship\tType\tFlag\n{NAMED}"
    + "".join(f"Trader {number}\tfreighter\tBritish\n" for number in range(38))
    + "".join(f"{name}\t{kind}\n" for name, kind in ESCORTS.items())
    + "U-99\tType VIIB\nU-100\tType VIIB\nU-110\tIXC\n"
)


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def titles():
    return {path.name: load_scenario(path).terms.title for path in scenario_files.own()}


def test_hx_112_takes_thirty_inputs_or_fewer():
    """Every click and every key is an input, but the letters of one value count as one."""
    driver = editing()

    def write(*values):
        for number, value in enumerate(values):
            if number:
                driver.key(pygame.K_TAB)
            driver.send(pygame.Event(pygame.TEXTINPUT, text=value))
            driver.inputs += 1

    press(driver, "tab battle", "title")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    write("Convoy HX-112")
    press(driver, "season 1941", "light night", "tab add", "own convoy", "convoy columns")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    write("9", "5", "41", "6")
    driver.click("stamp own")
    driver.click_hex("B16-B")
    driver.paste(HX_112)
    driver.click("save")
    driver.enter()
    assert driver.inputs <= 30 and not errors_in(driver.screen.faults)
    battle = load_scenario(*scenario_files.own())
    terms, first = battle.terms, battle.ships[0]
    assert (terms.title, terms.season, terms.light) == ("Convoy HX-112", "spring 1941", "night")
    assert (first.name, first.card.name, first.nation) == ("Ferm", "T-2", "Norway")
    assert len(battle.convoy.ships) == 41 and len({s.bow.c for s in battle.ships[:41]}) == 9
    assert [s.name for s in battle.ships[41:]] == [*ESCORTS, "U-99", "U-100", "U-110"]


def test_a_battle_with_its_own_class_is_shared_imported_and_played(monkeypatch, tmp_path):
    driver = editing()
    driver.click("nation Canada")
    design(driver, "Tribal")
    driver.click_hex("N16-B")
    place(driver, "Germany", "VIIC", "F20-B")
    driver.click("tab battle")
    for key, text in {"title": "Haida", "turns": "1", "author": "Ana", "notes": "Brief."}.items():
        driver.fill(key, text)
    driver.click("share")
    sent = driver.dialog.path
    press(driver, "ok", "leave", "discard", "editor", "blank", "nation Canada")
    assert driver.control("class Tribal"), "A class that was made once is in every scenario."

    monkeypatch.setenv("SUBMARINO_HOME", str(tmp_path / "friend"))
    driver = Driver()
    press(driver, "new", "import", "path")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.paste(str(sent))
    driver.enter()
    assert titles() == {"haida.toml": "Haida"} and "Tribal" not in current_charts().classes
    assert "Designed by Ana" in driver.text and "Brief." in driver.text
    driver.click("start")
    driver.go_on()
    while not isinstance(driver.screen, Result):
        driver.enter()
        driver.go_on()
    ship = driver.game.scenario.ships[0]
    assert (ship.card.name, ship.card.strength, ship.nation) == ("Tribal", 8, "Canada")


def test_an_import_is_checked_and_replaces_nothing_unasked(tmp_path):
    driver, mine = Driver(), written(folders.own_scenarios(), small_battle("Mine"))
    drop(driver, written(tmp_path, small_battle("Bad") + "\nturns = 0\n", "bad.toml"))
    drop(driver, written(tmp_path, mine.read_text().encode("utf-16"), "again.toml"))
    assert "You already have it" in driver.text
    theirs = written(tmp_path, small_battle("Theirs"))
    drop(driver, theirs)
    driver.click("cancel")
    assert titles() == {"battle.toml": "Mine"}
    drop(driver, theirs)
    driver.click("replace")
    assert titles() == {"battle.toml": "Theirs"}
    press(driver, "back", "deleted", "restore battle.toml")
    drop(driver, written(tmp_path, small_battle("Third")))
    driver.click("keep both")
    assert titles() == {"battle.toml": "Theirs", "battle-2.toml": "Mine", "battle-3.toml": "Third"}


def test_the_lists_open_duplicate_delete_and_show_the_folder(monkeypatch):
    shown = []
    monkeypatch.setattr(ready_file.webbrowser, "open", lambda uri: not shown.append(uri))
    written(folders.own_scenarios(), small_battle("Mine"))
    driver = Driver()
    press(driver, "editor", "duplicate battle.toml", "delete battle.toml", "folder")
    assert titles() == {"battle-2.toml": "Mine"} and shown == [folders.own_scenarios().as_uri()]
    press(driver, "deleted", "restore battle.toml", "close", "new", "own battle.toml", "back")
    press(driver, "delete battle.toml", "open battle-2.toml")
    assert [driver.screen.path] == scenario_files.own()


def test_an_owner_s_charts_are_exported_and_imported(monkeypatch, tmp_path):
    written(folders.own_charts(), "[classes.VIIC]\nsafe_depth = 275", "mine.toml")
    driver = Driver()
    press(driver, "own charts", "exchange", "export submarino charts")
    sent = driver.dialog.path
    monkeypatch.setenv("SUBMARINO_HOME", str(tmp_path / "friend"))
    driver = editing()
    drop(driver, sent)
    assert not folders.own_charts().exists()
    driver.click("take")
    assert driver.screen.scenario.charts.classes["VIIC"].safe_depth == 275


def test_a_selection_is_wheeled_and_edited_together():
    driver = editing()
    place(driver, "Britain", "V", "J20-B", "J24-B")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    press(driver, "wheel right", "ships/0/class Flower", "ships/0/nation Canada")
    driver.put("ships/0/speed", "2")
    assert ships(driver) == [("Destroyer 1", "J20-B", 1), ("Destroyer 2", "F22-B", 1)]
    found = {(s.card.name, s.nation, s.speed) for s in driver.screen.scenario.ships}
    assert found == {("Flower", "Canada", 2)}
    driver.put("ships/0/speed", "9")
    assert "whole number from 0 to 3" in driver.text


def test_the_editor_shows_what_will_be_played():
    driver = editing()
    place(driver, "Britain", "Flower", "J20-B")
    driver.screen.set(("rules",), ["more-kguns"])
    driver.screen.set(("season",), "winter 1942")
    press(driver, "tab ships", "ship 0", "own values")
    assert "played as 2" in driver.text
    driver.click("ships/0/nation Canada")
    driver.wheel(driver.control("ships/0/nation Canada").rect.center, 4)
    assert "2 (her class: 1)" in driver.text and "– (her class: hedgehog)" in driver.text


@pytest.mark.parametrize(
    ("nation", "kind", "season", "rules", "a_side"),
    [
        ("Britain", "Flower", "spring 1941", [], 1),  # §15.5.3: one K-gun throws two charges.
        ("Britain", "Flower", "winter 1942", ["more-kguns"], 2),  # §53.2
        ("Japan", "Matsu", "spring 1941", [], 0),  # §4.5.2.2: her class has two.
    ],
)
def test_the_editor_counts_k_guns_as_the_game_does(nation, kind, season, rules, a_side):
    driver = editing()
    driver.click("in service")
    place(driver, "Germany", "VIIB", "F20-B")
    place(driver, nation, kind, "N20-B")
    driver.screen.set(("rules",), rules)
    driver.screen.set(("season",), season)
    press(driver, "tab ships", "ship 1")
    view = set_up(driver.screen.scenario).view("escort")
    (ship,) = view.afloat("escort")
    assert (ship.card.kguns, capacity(view, ship, "kgun")) == (a_side, 2 * a_side)
    assert f"K-guns a side {a_side} " in driver.text
    assert (f"K-gun charges a turn ×{2 * a_side}" in driver.text) == bool(a_side)


def test_test_play_has_a_side_and_an_opponent_and_returns_to_the_editor_as_it_was():
    driver = editing("copy 10")
    editor = driver.screen
    press(driver, "ship 1", "ships/1/nation Canada")
    driver.point((5, 5))

    def state():
        controls = [(c.key, tuple(c.rect)) for c in driver.app.gui.controls.all]
        return controls, editor.selected, editor.draft.text, editor.board.camera.pixel((30, 31))

    before = state()
    press(driver, "test", "side escort", "player submarine cadet", "option 0", "start")
    driver.go_on()
    assert driver.seating.computers == {"submarine": "cadet"} and driver.game.scenario.terms.variant
    driver.click("editor")
    assert driver.screen is editor and state() == before and editor.draft.can_undo


def test_the_balance_test_tries_only_the_tricks_that_the_battle_allows():
    def tried(name):
        names = {trick.name for trick in balance.tricks_for(scenario(name))}
        return names & {"zigzag", "run-for-exit", "guard-exit", "ram"}

    assert tried("9") == {"run-for-exit", "guard-exit", "ram"}
    assert tried("11") == {"zigzag", "ram"}


def test_the_balance_test_names_a_trick_that_wins(monkeypatch, tmp_path):
    assert TRICKS.keys() == STRATEGIES.keys()
    tricks = {name: STRATEGIES[name] for name in ("run-for-exit", "sit-still", "idle")}
    quick = {"DEFAULT_LEVEL": "drill", "GAMES": 6, "TRICK_GAMES": 6, "cores": lambda: 0}
    for name, value in {**quick, "STRATEGIES": tricks}.items():
        monkeypatch.setattr(balance, name, value)
    driver = Driver()
    driver.app.open(balance.Balance(driver.app, load_scenario(written(tmp_path, RACE))))
    driver.until(lambda: "3 of 3 tried" in driver.text)
    assert "run for their exit: this wins 6 of 6" in driver.text and "lie still" not in driver.text
