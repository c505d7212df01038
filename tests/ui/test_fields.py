"""A field takes its value whole or not at all, and can hold any text."""

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import Rect

from engine.games.submarino.board.codes import hex_code
from engine.storage.drafts import Draft
from tests.battles import scenario
from tests.ui.driver import Driver
from tests.ui.test_editor import editing, place, press
from ui.kit import lettering, theme
from ui.kit.entries import Refused
from ui.shell.screen import Screen


class Sheet(Screen):
    """A number up to 99, a line and a box, and a record of all that they were given."""

    def __init__(self, app):
        super().__init__(app)
        self.values = {"number": "5", "line": "", "box": ""}
        self.given, self.shortcuts, self.turns = [], [], []
        self.on_cells = None

    def take(self, key, text):
        self.given.append(text)
        if key == "number" and not (text.isdecimal() and int(text) < 100):
            raise Refused("the most is 99")
        self.values[key] = text

    def draw(self, gui):
        gui.surface.fill(theme.PANEL)
        gui.control("water", gui.area, focusable=False, wheel=lambda _, *by: self.turns.append(by))
        for row, key in enumerate(self.values):
            box = key == "box"
            gui.entry(
                key,
                Rect(20, 20 + 40 * row, 300, 130 if box else 30),
                self.values[key],
                lambda text, key=key: self.take(key, text),
                lines=box,
                limit=500 if box else 60,
                on_cells=self.on_cells,
            )
        for key in (pygame.K_s, pygame.K_z):
            gui.shortcut(key, lambda key=key: self.shortcuts.append((key, *self.given)), ctrl=True)


def sheet():
    driver = Driver()
    driver.app.show(Sheet(driver.app))
    driver.wait(0)
    return driver


def held(driver, key):
    return driver.control(key).entry.text


WAYS_OUT = {
    "enter": Driver.enter,
    "keypad enter": lambda d: d.key(pygame.K_KP_ENTER),
    "tab": lambda d: d.key(pygame.K_TAB),
    "click": lambda d: d.click("water"),
    "shortcut": lambda d: d.key(pygame.K_s, pygame.KMOD_CTRL),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_value_is_taken_once_and_a_refused_one_leaves_the_old(way):
    driver = sheet()
    driver.fill("number", "42")
    assert driver.screen.given == []
    WAYS_OUT[way](driver)
    driver.fill("number", "900")
    WAYS_OUT[way](driver)
    assert driver.screen.given == ["42", "900"]
    assert driver.screen.values["number"] == held(driver, "number") == "42"
    assert "“900” was not taken: the most is 99" in driver.text
    driver.put("number", "7")
    assert "not taken" not in driver.text


def test_escape_abandons_the_typing():
    driver = sheet()
    driver.fill("number", "42")
    driver.key(pygame.K_ESCAPE)
    assert (driver.screen.given, held(driver, "number")) == ([], "5")


def test_typing_outlives_a_change_of_scale_and_is_taken_when_the_screen_goes():
    driver = sheet()
    screen = driver.screen
    driver.fill("number", "4")
    driver.resize((1920, 1080))
    driver.type("2")
    driver.app.main_menu()
    assert screen.given == ["42"]


def test_a_field_that_vanishes_takes_its_value():
    driver = sheet()
    driver.fill("line", "Rockall")
    del driver.screen.values["line"]
    driver.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert driver.screen.given == ["Rockall"]


def test_undo_after_a_refused_text_undoes_nothing_else():
    driver = sheet()
    driver.fill("number", "900")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (driver.screen.shortcuts, held(driver, "number")) == ([], "5")


def two_boats():
    driver = editing()
    place(driver, "Germany", "VIIC", "F20-B", "N16-B")
    press(driver, "tab ships", "ship 0")
    return driver


def test_a_name_that_is_taken_is_refused_whole():
    driver = two_boats()
    driver.put("ships/0/name", "U-99")
    driver.screen.select([1])
    driver.wait(0)
    driver.point((0, 0))
    before = driver.screen.draft.text
    driver.put("ships/1/name", "U-99")
    assert driver.screen.draft.text == before and "already in use" in driver.text


@pytest.mark.parametrize(
    ("tab", "key", "text"),
    [
        ("ships", "ships/0/speed", "120"),
        ("ships", "ships/0/bow", "N16-"),
        ("battle", "turns", "9000"),
    ],
)
def test_the_editor_refuses_a_value_out_of_range(tab, key, text):
    driver = two_boats()
    driver.click(f"tab {tab}")
    before = driver.screen.draft.text
    driver.put(key, text)
    assert driver.screen.draft.text == before and f"Not changed: '{text}'" in driver.text


def test_saving_and_closing_the_window_take_the_typing_first():
    driver = editing()
    press(driver, "tab battle", "save")
    driver.enter()
    driver.fill("turns", "17")
    driver.key(pygame.K_s, pygame.KMOD_CTRL)
    assert Draft.open(driver.screen.draft.path).get("turns") == 17
    driver.fill("turns", "18")
    driver.send(pygame.Event(pygame.QUIT))
    assert driver.app.running and "Unsaved changes" in driver.text
    assert driver.screen.draft.get("turns") == 18


def test_a_plot_that_does_not_read_leaves_no_prefix_as_the_order():
    driver = Driver().start(scenario("example"))
    before = driver.panel.draft
    driver.type("L3")
    assert driver.panel.draft != before
    driver.type("x")
    driver.enter()
    assert driver.panel.draft == before and driver.game.pending.kind == "plot-boats"
    assert "is not a plot" in driver.text
    driver.key(pygame.K_ESCAPE)
    assert driver.panel.legal and not driver.panel.begun


def test_a_typed_plot_is_abandoned_or_undone_as_one():
    driver = Driver().start(scenario("example"))
    before = driver.panel.draft
    for key, mod in ((pygame.K_ESCAPE, 0), (pygame.K_z, pygame.KMOD_CTRL)):
        driver.type("1L2")
        driver.key(key, mod)
        assert driver.panel.draft == before and not driver.panel.begun


def test_a_hex_that_does_not_read_leaves_the_ship_where_she_was():
    driver = Driver().start(scenario("1"))
    while "POSITION" not in driver.text:
        driver.enter()
        driver.go_on()
    before = hex_code(driver.panel.placed.pose.bow)
    driver.put("bow", "N30-BB")
    assert hex_code(driver.panel.placed.pose.bow) == before and not driver.panel.legal


def test_a_long_paste_is_cut_at_once_and_a_held_key_does_not_repeat_it():
    driver = sheet()
    driver.click("line")
    driver.paste("0123456789" * 400)
    assert held(driver, "line") == "0123456789" * 6 and "holds 60 characters" in driver.text
    driver.click("box")
    pygame.scrap.put_text("ab")
    driver.send(*[pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)] * 3)
    assert held(driver, "box") == "ab"


def test_a_clipboard_that_is_not_utf_8_is_ignored_with_a_notice(monkeypatch):
    driver = sheet()
    driver.click("number")
    monkeypatch.setattr(pygame.scrap, "get_text", b"\xff\xfe".decode)
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    assert held(driver, "number") == "5" and "does not hold readable text" in driver.text


@pytest.mark.parametrize("cells", ["1\t2", "1\r\n2\r\n", "\t3"])
def test_pasted_cells_are_never_joined(cells):
    driver, rows = sheet(), []
    driver.click("line")
    driver.paste(cells)
    assert held(driver, "line") == "" and "one value, not several" in driver.text
    driver.screen.on_cells = rows.append
    driver.click("line")
    driver.paste(cells)
    assert rows == [cells.replace("\r", "").rstrip("\n")]
    driver.paste("12\r\n")
    assert held(driver, "line") == "12"


@pytest.mark.parametrize(
    "text", ["a &amp; <b>b</b> &lt", "pygame-gui.Close", "伊号 잠수함 غواصة 🚢"]
)
@pytest.mark.parametrize("key", ["line", "box"])
def test_text_stays_as_it_is_and_is_drawn_by_lettering(key, text, monkeypatch):
    driver, drawn, rendered = sheet(), [], lettering.rendered
    monkeypatch.setattr(lettering, "rendered", lambda *a: drawn.append(a[0]) or rendered(*a))
    driver.screen.values[key] = text
    driver.click(key)
    driver.key(pygame.K_END)
    driver.type("!")
    driver.key(pygame.K_TAB)
    assert driver.screen.values[key] == f"{text}!" and f"{text}!" in drawn


AWKWARD = st.sampled_from(
    [*"\u200b\xad\u202e\u200d\u0301\ud800\0\t\r\n &<.אع伊🚢", "W" * 90, "a b " * 30]
)
TEXTS = st.lists(AWKWARD | st.characters(), max_size=8).map("".join)
KEYS = st.tuples(
    st.sampled_from(
        ["left", "right", "up", "down", "home", "end", "backspace", "delete", "a", "x"]
    ),
    st.sampled_from([0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]),
)
ACTS = (
    st.tuples(st.sampled_from(["type", "compose"]), TEXTS)
    | st.tuples(st.just("key"), KEYS)
    | st.tuples(st.just("drag"), st.tuples(st.integers(21, 318), st.integers(0, 400)))
)


def test_a_field_survives_any_text_and_any_editing_of_it():
    driver = sheet()

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(["line", "box"]), TEXTS, st.lists(ACTS, max_size=8))
    @example("line", "\u200b", [("type", "\xad")])
    @example("box", "W" * 100_000, [("key", ("backspace", 0))])
    def edit(key, loaded, acts):
        driver.app.show(screen := Sheet(driver.app))
        screen.values[key] = loaded
        driver.wait(0)
        driver.click(key)
        for act, what in acts:
            if act == "key":
                driver.key(pygame.key.key_code(what[0]), what[1])
            elif act == "drag":
                y = driver.control(key).rect.top + 12
                driver.drag((what[0], y), (what[1], y + what[1] // 4))
            else:
                kind = pygame.TEXTINPUT if act == "type" else pygame.TEXTEDITING
                driver.app.step([pygame.Event(kind, text=what)], 0.01)
        driver.click("water")
        assert driver.screen is screen and screen.values[key] == held(driver, key)
        assert not (set(screen.values[key]) - set(loaded)) & set("\0\ud800\u200b\xad\t\r")

    edit()
