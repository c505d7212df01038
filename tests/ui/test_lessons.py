"""The lessons, followed by doing only what their prompts point at."""

from random import Random

import pygame
import pytest

from engine.games.submarino.board.hexes import Hex
from engine.storage import saved_games
from tests.battles import events
from tests.ui.driver import Driver
from ui.games.submarino.board.framing import COMFORTABLE_ZOOM
from ui.games.submarino.moments.choosing import moments_of
from ui.games.submarino.panels.water_column import bands
from ui.games.submarino.places import LessonStart
from ui.games.submarino.school.lessons import escort, night, pattern, sonar
from ui.games.submarino.school.script import RETRY
from ui.games.submarino.school.scripts import SCRIPTS
from ui.games.submarino.school.start import position
from ui.games.submarino.school.syllabus import BASICS, LESSONS
from ui.games.submarino.screens.briefing import Briefing
from ui.games.submarino.screens.result import Result
from ui.kit import theme
from ui.shell.settings import load_settings
from ui.words.language import _, set_language


def begin(name, **settings):
    driver = Driver(**settings)
    driver.app.go(LessonStart(name))
    driver.go_on()
    return driver


def follow(driver, limit=300, in_sight=False):
    said = []
    while not isinstance(driver.screen, Result):
        prompt = driver.screen.coach.prompt(driver.screen.panel)
        assert prompt.target != RETRY, said
        if in_sight and isinstance(prompt.target, Hex):
            assert driver.screen.board.camera.shows([prompt.target]), prompt
        said.append(prompt.text)
        assert len(said) < limit, said[-8:]
        driver.click_hex(prompt.target) if isinstance(prompt.target, Hex) else driver.click(
            prompt.target
        )
        driver.go_on()
    return " ".join(said)


def test_the_first_lesson_sinks_a_ship_by_turn_4_and_leads_to_wahoo():
    driver = begin("boat")
    said = follow(driver)
    assert (driver.game.verdict.winner, events(driver.game, "sunk")[0].turn) == ("submarine", 4)
    assert all(topic in said for topic in ("plot", "lead", "depth", "battery"))
    driver.click("onward")
    assert isinstance(driver.screen, Briefing) and driver.screen.path.stem == "8"


def test_the_second_lesson_sinks_the_boat_and_leads_to_wahoo():
    driver = begin("escort")
    said = follow(driver)
    assert driver.game.verdict.winner == "escort"
    assert all(topic in said for topic in ("close in", "pattern", "depth"))
    assert "200 ft" in said and "final depth" not in said and "aim at where" not in said
    driver.enter()
    assert driver.screen.path.stem == "8"


def is_brass(driver, key):
    place = driver.control(key).rect
    colour = driver.app.gui.surface.get_at((place.left + 5, place.centery))
    return colour.r > colour.b


def test_the_first_lesson_opens_close_and_keeps_brass_for_the_step_that_it_asks_for():
    driver = begin("boat")
    camera = driver.screen.board.camera
    assert camera.half >= COMFORTABLE_ZOOM
    assert camera.shows(driver.game.state.ships["Tanker"].pose.hexes)
    while (target := driver.screen.coach.prompt(driver.panel).target) != "commit":
        assert not is_brass(driver, "commit")
        driver.click_hex(target) if isinstance(target, Hex) else driver.click(target)
    assert driver.panel.plot.depth and is_brass(driver, "commit")


def test_the_second_lesson_rings_only_the_band_that_it_asks_for():
    driver = begin("escort")
    while not str(target := driver.screen.coach.prompt(driver.panel).target).startswith("band"):
        driver.click_hex(target) if isinstance(target, Hex) else driver.click(target)
        driver.go_on()
    last = driver.control(f"band {max(bands(driver.panel.arsenal.settings()))}").rect
    assert driver.app.gui.surface.get_at(last.midtop)[:3] != theme.BRASS_LIT[:3]


def test_after_the_first_two_lessons_next_battle_leads_to_wahoo_against_the_cadet():
    driver = Driver()
    for name in BASICS:
        driver.click(f"lesson {name}")
        driver.go_on()
        follow(driver)
        driver.click("leave")
    assert not saved_games.newest_first()  # Finished lessons are not kept.
    driver.click("next battle")
    driver.click("start")
    assert driver.game.scenario.terms.title == "Wahoo"
    assert (driver.host.humans, driver.host.computers) == (["submarine"], {"escort": "cadet"})


def test_the_second_lesson_teaches_the_attack_by_hand_with_the_aids_off():
    driver = begin("escort", aids_off=frozenset({"aiming"}))
    assert "Click Charges" in follow(driver)
    assert driver.game.verdict.winner == "escort"


def test_the_prompts_name_each_boat_s_true_depth_and_place():
    for name, script in (("escort", escort), ("sonar", sonar), ("pattern", pattern)):
        assert position(name).ships[0].depth == script.DEPTH
    boat = position("night").ships[0]
    assert (boat.bow, boat.heading) == night.START


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_newcomer_wins_every_lesson_in_turn_by_its_prompts(language):
    driver = Driver(language=language)
    set_language(language)
    for number, name in enumerate(LESSONS, 1):
        driver.click("next lesson") if number == len(BASICS) + 1 else driver.enter()
        driver.go_on()
        assert driver.host.lesson == name
        said = follow(driver, limit=40, in_sight=True)
        assert driver.game.verdict.winner == driver.host.humans[0], (name, said)
        assert _(SCRIPTS[name].moral) in driver.text
        assert (" the " in said) == (language == "en")
        assert load_settings().lessons_done == {*[*LESSONS][:number]}
    driver.enter()
    assert driver.screen.path.stem == LESSONS[name].leads_to


def test_a_lost_lesson_says_why_gets_no_tick_and_is_tried_again():
    driver = begin("pattern")
    while not isinstance(driver.screen, Result):
        driver.click("commit")
        driver.go_on()
    assert "You never attacked" in driver.text and not driver.app.settings.lessons_done
    driver.enter()
    driver.go_on()
    assert (driver.host.lesson, driver.game.state.turn) == ("pattern", 1)


def test_a_pupil_who_has_missed_the_chance_is_pointed_to_try_again():
    driver = begin("night")
    while driver.game.state.turn == 1:
        driver.click("commit")
        driver.go_on()
    assert driver.screen.coach.prompt(driver.panel).target == RETRY
    driver.click(RETRY)
    assert (driver.host.lesson, driver.game.state.turn) == ("night", 1)


@pytest.mark.parametrize(
    ("name", "slips"),
    [
        ("convoy", ["turn 4 2L"]),
        ("spread", ["left"]),
        ("pattern", ["kgun"]),
        ("throwers", ["ship Viceroy", "left"]),
        ("night", ["shells Viceroy"]),
    ],
)
def test_the_prompts_lead_back_from_a_wrong_click(name, slips):
    driver = begin(name)
    for key in slips:
        driver.click(key)
    follow(driver, limit=40)
    assert driver.game.verdict.winner == driver.host.humans[0]


def test_the_advanced_lesson_takes_back_a_torpedo_that_covers_another_course():
    driver = begin("advanced")
    for key in ("depth 25", "commit", "take aim", "target Tanker", "commit"):
        driver.click(key)
        driver.go_on()
    driver.click_hex(driver.panel.view.ships["Tanker"].pose.bow)
    driver.click("spread")
    assert "Take it back" in follow(driver, limit=40)
    assert driver.game.verdict.winner == "submarine"


def test_a_lesson_that_needs_the_aiming_aid_says_so():
    driver = begin("spread", aids_off=frozenset({"aiming"}))
    assert "Aiming aid" in driver.text


def test_the_school_starts_the_first_lesson_that_is_not_done():
    driver = Driver(lessons_done=frozenset({*BASICS, "spread", "of a later version"}))
    assert "3 of 10" in driver.text and not driver.control("lesson boat")
    driver.click("school")
    assert driver.text.count("NEXT LESSON") == 1
    assert all(driver.control(f"lesson {name}") for name in LESSONS)
    driver.enter()
    assert driver.host.lesson == "convoy"


def test_the_first_lesson_works_with_the_aids_off():
    driver = begin("boat", aids_off=frozenset({"aiming", "tracks"}))
    follow(driver)
    assert driver.game.verdict.winner == "submarine"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("name", "side"), [("boat", "submarine"), ("escort", "escort")])
def test_a_lesson_survives_the_player_doing_something_else(name, side, seed):
    driver, random = begin(name), Random(seed)
    for _turn in range(3):
        driver.click_hex(random.choice(sorted(driver.panel.helm.routes())).bow)
        driver.key(random.choice([pygame.K_PAGEDOWN, pygame.K_PAGEUP]))
        if random.random() < 0.7:
            driver.enter()
            driver.go_on()
    driver.type("9")
    follow(driver)
    assert driver.game.verdict.winner == side


def test_a_lesson_can_be_skipped_and_replayed():
    driver = begin("boat")
    driver.click("skip lesson")
    assert driver.screen.path.stem == "8"
    driver.click("back")
    driver.click("back")
    driver.click("lesson boat")
    assert driver.screen.coach


def test_the_kill_is_the_last_card_of_the_second_lesson():
    driver = begin("escort")
    follow(driver)
    assert moments_of(driver.game.log("escort"), "escort")[-1].kind == "sinking"
