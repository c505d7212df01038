"""Arbitrary Unicode goes through every field, name and file name, into the window, saves and PDF.

The driver fails a test as soon as the crash screen appears.
"""

import ast
import inspect
import os
import tempfile
import unicodedata
import zlib
from contextlib import closing, contextmanager
from functools import cache
from itertools import takewhile
from pathlib import Path

import pygame
import pytest
from hypothesis import Phase, assume, example, given, seed, settings
from hypothesis import strategies as st

from engine.games.catalogue import GAMES
from engine.host.host import Host
from engine.host.live import server
from engine.host.live.held import hosted_games
from engine.storage import folders, saved_games
from engine.storage.faults import BadFile
from engine.storage.seating import Seating
from tests.battles import scenario
from tests.hosting import find_scenario, read_played
from tests.live import fix_the_dice
from tests.strings import ALL_TROUBLE, ONE_LINE_OF_TROUBLE, short_texts, texts
from tests.ui import gallery
from tests.ui.driver import Driver
from tests.ui.friends import Friends, Window
from tests.ui.silent_war import pacific
from ui.cli.commands import main
from ui.games.submarino.sheets.pdf import pdf_bytes
from ui.games.submarino.table.table import Table
from ui.kit.gui import Gui
from ui.shell.curtain import Curtain
from ui.shell.live import joining
from ui.shell.live.invitations import Invitations, InvitationsDialog

UI = folders.ROOT / "ui"
NAMED = ("title", "briefing", "boat", "escort", "kind", "zone", "variant")
SCENARIO = """
title = {title}
briefing = {briefing}
submarine_briefing = {briefing}
season = "spring 1943"
turns = 12
zones = [{{ name = {zone}, centre = "N20-B", radius = 2 }}]
options = [{{ title = {variant}, turns = 5 }}]
ships = [
    {{ name = {boat}, class = "VIIC", zones = [{zone}], torpedo = "G7A" }},
    {{ name = {escort}, class = {kind}, bow = "N32-B", heading = 6 }},
]
[classes.{kind}]
like = "Flower"
"""
FILE_NAME = "\u200b雪\u00ad סער🚢\u0301{0}%s"


def few(count):
    """An example costs many frames, so a failure is reported as it is found."""
    return settings(max_examples=count, phases=(Phase.explicit, Phase.generate))


@contextmanager
def own_home(name="home"):
    """Each example starts with an empty folder."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUBMARINO_HOME", str(Path(folder, name)))
        yield


def enter_text(driver, text):
    """All at once, as an input method sends it, in place of what the field in focus holds."""
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    if text:
        driver.send(pygame.Event(pygame.TEXTINPUT, text=text))
    else:
        driver.key(pygame.K_BACKSPACE)


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def fields_declared():
    """Each line of the window's source that draws a field."""
    return {
        (str(path), node.lineno)
        for path in UI.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("entry", "field")
    }


def rarer_fields(driver):
    """The fields that the gallery's tours pass by."""
    driver.start(scenario("example"))
    press(driver, "menu", "pin")
    for _ in range(2):
        enter_text(driver, "1")
        driver.enter()
    press(driver, "ok")
    driver.app.usher.panic()
    driver.wait(0.7)
    yield "curtain with a PIN"
    driver.app.main_menu()
    driver.wait(0)
    press(driver, "editor", "copy 12", "tab board")
    for shape in ("round", "block"):
        driver.click(f"{shape} zone")
        for corner in ("N20-B", "P22-B"):
            driver.click_hex(corner)
    yield "zones"
    press(driver, "tab victory", "add variant")
    yield "variant"
    driver.click("tab ships")
    ships = driver.screen.scenario.ships
    press(driver, f"ship {next(n for n, s in enumerate(ships) if s.reinforcement)}", "own values")
    yield "reinforcement"
    press(driver, "tab convoy")
    yield "convoy"
    driver.app.main_menu()
    driver.wait(0)
    press(driver, "editor", "copy 1", "tab victory")
    yield "grades"
    driver.app.main_menu()
    driver.wait(0)
    driver.click("own charts")
    driver.click(next(c.key for c in driver.app.gui.controls.all if c.key.startswith("cell ")))
    yield "chart"
    driver.app.main_menu()
    driver.wait(0)
    driver.click("career")
    yield "a new career"
    driver.start(scenario("example"))
    driver.key(pygame.K_F9)
    driver.type("4")
    driver.click_hex("N28-B")
    yield "pencil note"


def companions(driver):
    press(driver, "own charts", "other games")
    for page in ("deck atlantic-storm", "charts paukenschlag"):
        driver.click(page)
        cells = [c.key for c in driver.app.gui.controls.all if c.key.startswith("cell ")]
        driver.click("cell points" if "cell points" in cells else cells[-1])
        yield page
        driver.click("close")
    driver.app.play(Host(pacific.session("retreat"), Seating()))
    driver.wait(0)
    driver.click("tab boats")
    yield "the fleet"


def remote_play(driver):
    """The host listens on loopback only, and no text that is tried is ever called as an address."""
    app = driver.app
    with pytest.MonkeyPatch.context() as patch, closing(Friends(driver)) as friends:
        patch.setattr(server, "USUAL_PORT", 0)
        fix_the_dice(patch)
        patch.setattr(joining, "sit_down", lambda *_: pytest.fail("The text was joined."))
        press(driver, "elsewhere", "join")
        yield "an invitation to paste"
        app.settings.turn_folder = os.environ["SUBMARINO_HOME"]
        press(driver, "cancel", "mail open")
        yield "a turn file's path"
        driver.click("cancel")
        friends.host(driver, GAMES["submarino"], scenario("9"), "submarine", "seat escort captain")
        friends.until(lambda: driver.control("commit"))
        driver.click("chat")
        yield "chat"
        enter_text(driver, ONE_LINE_OF_TROUBLE)
        driver.enter()
        friends.until(lambda: app.usher.link.chat)
        assert "雪風" in driver.text
        driver.click("close")
        # Only a game on the network has this field, so the dialog is told that it is one.
        (hosted,) = hosted_games()
        app.open(InvitationsDialog(app, Invitations(app, hosted._replace(on_network=True), "")))
        driver.wait(0)
        driver.click("outside")
        yield "the host's address"


TOURS = [
    gallery.menus,
    gallery.quick_battles,
    gallery.set_up,
    gallery.orders,
    gallery.editing,
    rarer_fields,
    companions,
    remote_play,
]


def try_field(driver, key):
    """Afterwards the field has its old text again, so that the tour can go on."""
    gui = driver.app.gui
    before, focus = driver.control(key).entry.text, gui.controls.focus

    def give(text):
        if key == "pencil words" and not driver.control(key):  # It closes when it is left.
            driver.click_hex("N28-B")
        gui.focus_on(key)
        driver.wait(0)
        assert gui.typing, key
        enter_text(driver, text)
        entry = driver.control(key).entry
        assert len(entry.text) <= max(entry.field.limit, len(before)), key
        assert entry.text.encode(errors="replace").decode() == entry.text, "it could not be saved"
        driver.key(pygame.K_TAB)
        if key == "path" and not driver.control(key):  # It is opened when it is left.
            assert driver.dialog.title == "This file cannot be opened"
            driver.key(pygame.K_ESCAPE)

    @seed(zlib.crc32(key.encode()))
    @few(2)
    @given(texts)
    @example(ONE_LINE_OF_TROUBLE)
    def takes_or_refuses(text):
        give(text)

    takes_or_refuses()
    give(before)
    gui.controls.focus = focus
    driver.wait(0)


def test_every_field_takes_any_text(monkeypatch):
    """Fields that the same lines of source draw, such as a chart's cells, count as one."""
    declared, origins, tried, draw = fields_declared(), {}, set(), Gui.entry

    def callers(frame):
        while frame := frame.f_back:
            yield frame.f_code.co_filename, frame.f_lineno

    def traced(gui, key, *more, **named):
        lines = takewhile(lambda line: line[0] != __file__, callers(inspect.currentframe()))
        origins[key] = frozenset(declared.intersection(lines))
        draw(gui, key, *more, **named)

    monkeypatch.setattr(Gui, "entry", traced)
    for tour in TOURS:
        with own_home():
            driver = Window()
            for _stop in tour(driver):
                for key in [c.key for c in driver.app.gui.controls.all if c.entry]:
                    kind = origins[key], driver.control(key).entry.field.secret
                    if kind not in tried:
                        tried.add(kind)
                        try_field(driver, key)
    assert declared - {line for origin, _secret in tried for line in origin} == set()


def toml_text(text):
    return '"' + "".join(f"\\U{ord(character):08X}" for character in text) + '"'


def write_scenario(stem, names):
    path = folders.own_scenarios() / f"{stem}.toml"
    path.parent.mkdir(parents=True)
    path.write_text(SCENARIO.format_map({k: toml_text(text) for k, text in names.items()}))
    return path


def play_and_reopen(driver, path):
    """Opens the file, plays a turn, and returns the game as a new window finds it saved."""
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.click("start")
    driver.go_on()
    while driver.game.state.turn < 2:
        driver.key(pygame.K_F2)
        driver.key(pygame.K_ESCAPE)
        driver.click("commit")
        driver.go_on()
    press(driver, "menu", "briefing")
    state, driver = driver.game.state, Driver()
    driver.click("continue")
    assert driver.game.state == state
    return driver.game


def legal(text):
    """Made into a name that a file may hold, with all that is troublesome to draw left in."""
    return " ".join("".join(c for c in text if c.isprintable() or c in "\u200b\u00ad").split())


@few(2)
@given(st.fixed_dictionaries({key: short_texts.map(legal) for key in NAMED}))
@example({key: legal(ALL_TROUBLE)[9 * n + 45 :] for n, key in enumerate(NAMED)})
def test_names_reach_the_window_the_save_and_the_pdf(names):
    names = {k: unicodedata.normalize("NFC", f"{k[0]}{text[:30]}.") for k, text in names.items()}
    with own_home():
        path = write_scenario("battle", names)
        driver = Driver()
        press(driver, "editor", f"edit {path.name}", "ship 1", "tab board", "tab victory")
        found = play_and_reopen(Driver(), path).scenario
        assert found.terms.title == names["title"]
        assert [ship.name for ship in found.ships] == [names["boat"], names["escort"]]
        assert found.ships[1].card.name == names["kind"]
        assert found.terms.zones[0].name == names["zone"]
        assert pdf_bytes(found).startswith(b"%PDF-")


@pytest.mark.parametrize("named", NAMED)
@few(3)
@given(texts)
@example(ONE_LINE_OF_TROUBLE.encode(errors="ignore").decode())
def test_any_name_in_a_file_is_shown_or_refused(named, text):
    with own_home():
        path = write_scenario("battle", {key: key for key in NAMED} | {named: text})
        driver = Driver()
        driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        try:
            found = find_scenario(str(path))
        except BadFile:
            assert path.name.replace(" ", "") in driver.text.replace(" ", "") and main(
                ["check", str(path)]
            )
            return
        driver.start(found)
        press(driver, "menu", "briefing")
        assert read_played(driver.host.path)[0].scenario.terms == found.terms


@few(2)
@given(texts, texts)
@example(ONE_LINE_OF_TROUBLE, ONE_LINE_OF_TROUBLE[::-1])
def test_any_name_of_a_save_is_listed_and_any_pin_lifts_its_curtain(name, pin):
    name, pin = ("x" + "".join(text.split()) for text in (name, pin))
    with own_home():
        driver = Driver().start(scenario("example"))
        press(driver, "menu", "pin")
        for _ in range(2):
            enter_text(driver, pin)
            driver.enter()
        press(driver, "ok", "save")
        enter_text(driver, name)
        taken = driver.control("answer").entry.text
        driver.enter()
        (saved,) = (save.path for save in saved_games.newest_first() if not save.automatic)
        driver = Driver()
        driver.click("saves")
        assert taken.replace(" ", "") in driver.text.replace(" ", "")  # It may be wrapped.
        driver.send(pygame.Event(pygame.DROPFILE, file=str(saved)))
        driver.wait(0.7)
        for typed, then in (("wrong", Curtain), (pin, Table)):
            driver.click("pin")
            enter_text(driver, typed)
            driver.enter()
            assert isinstance(driver.screen, then)


@cache
def can_name_a_file(name):
    with tempfile.TemporaryDirectory() as folder:
        try:
            Path(folder, name).touch()
        except (OSError, ValueError):
            return False
        return os.listdir(folder) == [name]


@few(2)
@given(short_texts.map(lambda text: "x" + text.replace("/", "")[:30] + "x"))
@example(FILE_NAME)
@example("caf\udce9")
def test_any_name_of_a_file_or_folder_is_listed_and_opened(name):
    assume(can_name_a_file(name))
    with own_home(name):
        path = write_scenario(name, {key: key for key in NAMED})
        assert main(["check", str(path)]) == main(["scenarios"]) == 0
        driver = Driver()
        press(driver, "editor", f"edit {path.name}", "save", "leave", "new")
        state = play_and_reopen(driver, path).state
        (save,) = saved_games.newest_first()
        save.path.rename(save.path.with_name(f"{name}{saved_games.SUFFIX}"))
        driver = Driver()
        press(driver, "saves", "open")
        assert driver.game.state == state
