"""Any string can be drawn, in the window and in the PDF, and other scripts come out readable."""

import io
import re
import subprocess
import sys
import zlib

import pygame
import pytest
import uharfbuzz
from hypothesis import example, given, settings

from engine.storage import folders
from tests.battles import battle, boat, escort
from tests.strings import ALL_TROUBLE, TROUBLE, texts
from tests.ui.driver import Driver
from ui.cli.commands import main
from ui.games.submarino.editor.editor import Editor
from ui.games.submarino.sheets.pages import Pages
from ui.games.submarino.sheets.pdf import pdf_bytes
from ui.games.submarino.sheets.pdf_press import Booklet
from ui.kit import lettering, theme, wrapping
from ui.kit.typefaces import BOX, PLAIN, lacking, runs
from ui.shell import crash, reports

SCENARIO = """
title = "{title}"
season = "spring 1943"
turns = 12
ships = [
    {{ name = "U-404", class = "VIIC", bow = "N20-B", heading = 3 }},
    {{ name = "{name}", class = "Flower", bow = "N32-B", heading = 6 }},
]
"""


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def drawn(text, face="text", size=28):
    return lettering.rendered(text, face, size, theme.WHITE)


def pixels(text, face="text"):
    return pygame.image.tobytes(drawn(text, face), "RGBA")


def characters_in(pdf):
    """Those that have a glyph, read from the fonts' tables of Unicode values."""
    streams = re.findall(rb"FlateDecode[^>]*>>\s*stream\n(.*?)\nendstream", pdf, re.DOTALL)
    tables = pdf + b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
    return {chr(int(code, 16)) for code in re.findall(rb"<[0-9A-F]{4}> <([0-9A-F]{4})>", tables)}


@given(texts)
@example(ALL_TROUBLE)
@example("W" * 50_000)
def test_any_text_is_drawn_as_wide_as_it_is_measured_and_wraps_without_loss(text):
    for face in theme.FONT_FILES:
        assert drawn(text, face, 14).get_width() == lettering.width(text, face, 14)
    assert lettering.width(lettering.shortened(text, "text", 14, 300), "text", 14) <= 310
    lines = lettering.wrapped(text, "text", 14, 300)
    assert all(lettering.width(line, "text", 14) <= 300 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


@pytest.mark.parametrize("unseen", ["\u200b", "\u00ad", "\0", "\ufeff", "\u202e", "\ufe0f"])
def test_an_invisible_character_changes_nothing(unseen):
    assert pixels(f"Snow{unseen}flake") == pixels("Snowflake")
    assert drawn(unseen).get_width() == 0


@pytest.mark.parametrize("face", theme.FONT_FILES)
@pytest.mark.parametrize("letters", ["雪風", "这庆", "충무", "سع", "סע", "ქა"])
def test_other_scripts_have_their_own_shapes(letters, face):
    assert len({pixels(each, face) for each in (*letters, BOX)}) == 3
    assert lacking(letters) == []


@pytest.mark.parametrize("file", theme.FONT_FILES.values(), ids=lambda file: file.name)
def test_each_face_has_the_characters_that_are_taken_for_granted(file):
    plain = {code for code in range(0x3000) if PLAIN.fullmatch(chr(code))}
    assert plain <= set(uharfbuzz.Face(file.read_bytes()).unicodes)


def test_a_fallback_font_stands_on_the_same_baseline():
    def foot(text):
        return drawn(text).get_bounding_rect(128).bottom - drawn(text).get_height() / 2

    assert foot("H") == foot("ה") == foot("Hה")


def test_right_to_left_text_is_ordered_and_joined():
    assert [run.text for run in runs("אב גד fires", "text")] == ["גד", " ", "אב", " fires"]
    assert [run.text for run in runs("می\u200cخواهم", "text")] == ["می\u200cخواهم"]
    assert lettering.width("ببب", "text", 28) < 2 * lettering.width("ب", "text", 28)
    # Only the lamed rises above the other letters, and it is read first.
    image = drawn("לםםם")
    top = image.subsurface(0, image.get_bounding_rect().top, image.get_width(), 2)
    assert top.get_bounding_rect().left > image.get_width() * 0.7


def test_a_character_that_no_font_has_is_a_box():
    assert lacking("雪 🚢\u200b\nก🚢") == ["🚢", "ก"]
    assert pixels("a🚢") == pixels(f"a{BOX}")


def test_only_the_lettering_draws_with_a_font():
    sources = (folders.ROOT / "ui").rglob("*.py")
    drawing = re.compile(r"\.render\(|pygame\.(font\.)?(Sys)?Font\(")
    assert [p.name for p in sources if drawing.search(p.read_text("utf-8"))] == ["lettering.py"]


def test_names_with_invisible_characters_open_in_the_window(tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text(SCENARIO.format(title="Du\u00adel", name="Snow\u200b \u200b"), "utf-8")
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.click("start")
    driver.go_on()
    for key in ("menu", "briefing"):
        driver.click(key)
    assert "Du\u00adel" in driver.text


@pytest.mark.parametrize("unseen", ["\u200b", "\u00ad"])
def test_an_invisible_character_typed_or_loaded_into_a_field(unseen, tmp_path):
    driver = Driver()
    driver.click("rules")
    driver.click(next(control.key for control in driver.app.gui.controls.all if control.entry))
    driver.send(pygame.Event(pygame.TEXTINPUT, text=unseen))
    assert driver.dialog and driver.app.gui.typing
    path = tmp_path / "duel.toml"
    path.write_text(SCENARIO.format(title="Duel", name=unseen), "utf-8")
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    for key in ("edit", "tab ships", "ship 1", "ships/1/name"):
        driver.click(key)
    assert driver.control("ships/1/name").entry.text == unseen


def test_the_pdf_has_the_glyphs_of_japanese_names():
    found = battle(boat(name="伊一九"), escort(name="雪風"), title="南方の戦い").scenario
    assert characters_in(pdf_bytes(found)) >= set("伊一九雪風南方の戦い")


def test_the_pdf_takes_no_text_for_markup():
    pages = Pages()
    pages.add_page()
    pages.put("{nb} **x**", 5, 5, "text", 9)
    assert characters_in(bytes(pages.output())) >= set("{nb}*x")


def test_any_text_goes_on_a_page():
    pages = Pages()
    booklet = Booklet(pages, "")
    booklet.begin("")

    @settings(max_examples=25)
    @given(texts.map(lambda text: text[:400]))
    @example(ALL_TROUBLE)
    def write(text):
        booklet.paragraph(text, theme.Style("pen", 14), theme.PEN)
        assert booklet.rect.bottom / 4 <= pages.h

    write()
    assert characters_in(bytes(pages.output())) >= set(f"雪충ע{BOX}")


def test_commands_warn_of_what_no_font_has_without_pygame(tmp_path, capsys):
    path = tmp_path / "duel.toml"
    path.write_text(SCENARIO.format(title="南方", name="Ark 🚢"), "utf-8")
    program = (
        "import sys; from ui.cli.commands import main; main(sys.argv[1:]);"
        "sys.exit('pygame' in sys.modules)"
    )
    command = [sys.executable, "-c", program, "check", path]
    done = subprocess.run(command, cwd=folders.ROOT, capture_output=True, check=True)
    assert main(["export", str(path), str(tmp_path / "duel.pdf")]) == 0
    for said in ((done.stdout + done.stderr).decode(), "".join(capsys.readouterr())):
        (warning,) = (line for line in said.splitlines() if "no font" in line)
        assert "ships #2" in warning and "U+1F6A2" in warning


def test_the_picker_and_the_editor_warn_of_what_no_font_has():
    path = folders.own_scenarios() / "duel.toml"
    path.parent.mkdir(parents=True)
    path.write_text(SCENARIO.format(title="Duel", name="Ark 🚢"), "utf-8")
    main(["scenarios"])  # The window, too, is started through this.
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert "U+1F6A2" in driver.text
    driver.click("edit")
    assert isinstance(driver.screen, Editor) and "U+1F6A2" in driver.text


def test_the_crash_screen_and_its_report_take_any_text(monkeypatch, tmp_path):
    monkeypatch.setenv("SUBMARINO_HOME", str(tmp_path / "\u200b \u00ad"))
    driver = Driver()
    driver.expect_crash = True
    crash.recover(driver.app, None, ValueError(ALL_TROUBLE))
    driver.screen.lines += TROUBLE
    driver.wait(0)
    assert "Something went wrong" in driver.text
    (report,) = folders.reports().iterdir()
    assert "雪風" in report.read_text("utf-8") and "\\udcff" in report.read_text("utf-8")


def test_the_fault_log_takes_any_text():
    reports.log_fault(ALL_TROUBLE)
    assert "\\udcff" in (folders.reports() / "computer-faults.log").read_text("utf-8")


def test_a_crash_with_no_folder_and_no_console_is_still_shown(home, monkeypatch):
    driver = Driver()
    (home / "reports").write_text("A file is in the folder's place.")
    monkeypatch.setattr(sys, "stderr", closed := io.StringIO())
    closed.close()
    driver.expect_crash = True
    crash.recover(driver.app, None, ValueError("test"))
    driver.wait(0)
    assert "No report file could be written" in driver.text


def test_an_accented_capital_keeps_to_the_baseline():
    def foot(text):
        image = lettering.rendered(text, "display", 40, theme.WHITE)
        return image.get_bounding_rect().bottom - image.height / 2

    pygame.font.init()
    assert abs(foot("MÁS") - foot("MAS")) <= 0.5


def test_a_count_is_not_parted_from_its_thing():
    assert [*wrapping.lines("convoy of 4 × T-2", len, 13)] == ["convoy of", "4 × T-2"]
