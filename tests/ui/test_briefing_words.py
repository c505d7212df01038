"""A briefing is in a newcomer's words, and says what the lessons have not shown."""

from engine.games.submarino.previews import opening_view
from tests.hosting import find_scenario
from tests.ui.driver import Driver
from ui.games.submarino.school.syllabus import BASICS, LESSONS
from ui.games.submarino.words.briefing import forces_line
from ui.games.submarino.words.novelties import novelties


def new_in(name, side, done=BASICS):
    scenario = find_scenario(name)
    return " ".join(novelties(scenario, opening_view(scenario).figures, side, done))


def test_a_briefing_tells_only_what_no_lesson_has_taught_the_player():
    assert not new_in("1", "submarine")
    assert all(word in new_in("3", "escort") for word in ("Dice", "hedgehog", "K-guns"))
    assert "hunted" in new_in("8", "submarine") and "convoy" in new_in("8", "escort")
    assert "hidden" in new_in("9", "submarine")
    assert not new_in("8", "submarine", LESSONS) and "K-guns" not in new_in("3", "escort", LESSONS)


def test_a_convoy_is_counted_in_freighters_and_tankers():
    assert forces_line(find_scenario("8"), "escort").endswith("of 3 freighters and 1 tanker")


def test_the_battles_are_listed_from_1_and_a_hunt_is_briefed_in_plain_words():
    driver = Driver()
    driver.click("new")
    places = [driver.control(f"scenario {number}").whole for number in range(1, 11)]
    assert places == sorted(places, key=lambda place: (place.top, place.left))
    assert not driver.app.gui.scrolls["battles"].y
    driver.click("scenario 3")
    assert "WHAT IS NEW HERE" in driver.text and "Dice move the boat." in driver.text
    assert "a table" not in driver.text and "rulebook's" not in driver.text


def test_the_closing_wish_is_written_only_where_it_fits_on_the_sheet():
    driver = Driver()
    driver.click("new")
    driver.click("scenario 10")
    assert "Good hunting." in driver.text
    driver.resize((1280, 520))
    assert "Good hunting." not in driver.text
