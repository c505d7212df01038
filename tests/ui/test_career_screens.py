"""A career, played through the window."""

import subprocess
import sys

from engine.games.career import roll
from engine.games.career.game import CAREER
from engine.games.career.model import Refit
from engine.host.host import Host
from engine.storage import folders
from engine.storage.seating import Seating
from tests.careers import commission
from tests.ui.driver import Driver
from ui.games.career.ending import CareerEnding
from ui.games.career.result import PatrolResult
from ui.games.career.screen import CareerScreen


def record(driver):
    return driver.campaign.state.record


def fight(driver, until=lambda battle: False):
    """Give both sides' plainest orders through the host, which saves each, and redraw once."""
    host = driver.host
    driver.think()
    while not driver.game.verdict and not until(driver.game):
        seat, battle = host.pending()[0], host._session.in_hand
        battle.submit(seat, battle.game.default_order(battle.view(seat)), battle.revision(seat))
    host._save()
    driver.app.usher.next_decision(afresh=True)
    driver.wait(0)


def test_two_clicks_from_the_menu_begin_a_career_against_the_computer():
    driver = Driver()
    driver.click("career")
    assert "our own rules" in driver.text
    driver.click("start")
    assert isinstance(driver.screen, CareerScreen) and driver.host.humans == ["submarine"]
    assert driver.host.computers == {"escort": "cadet"} and "Peace" in driver.text
    assert not driver.control("refit") and not driver.app.gui.clipped


def test_the_choices_make_the_commission_and_the_names_stay_text():
    driver = Driver(language="es")
    for key in ("career", "side escort", "navy japanese-escorts", "year 1944", "length 5"):
        driver.click(key)
    driver.fill("commander", "{0} <b>")
    driver.fill("ship", "Tanker")
    driver.click("level captain")
    driver.click("start")
    chosen = driver.campaign.set_up
    assert (chosen.navy_id, chosen.year, chosen.patrols) == ("japanese-escorts", 1944, 5)
    assert driver.host.computers == {"submarine": "captain"}
    assert "PATRULLA 1 DE 5" in driver.text and "Fin del servicio" in driver.text
    assert "{0} <b>" in driver.text and "Tanker · " in driver.text
    assert not driver.app.gui.clipped


def test_a_career_of_five_patrols_survives_a_restart_in_mid_battle():
    driver, seating = Driver(), Seating(computers={"submarine": "scripted"})
    chosen = commission("british-escorts", turns=2, patrols=5, commander="Ada")
    driver.app.play(Host.start(CAREER, chosen, seating, 1))
    driver.wait(0)
    for number in range(1, 6):
        if isinstance(driver.screen.draft, Refit):
            driver.click("commit")
        driver.click(f"offer {number % 2}")
        driver.click("commit")
        if number == 3:
            fight(driver, lambda battle: battle.state.turn == 2 and "escort" in battle.asked())
            before = record(driver), driver.game.state.copy()
            driver = Driver()
            driver.click("career")
            assert "Ada, 1941 · Patrol 3 of 5 · Turn 2 of 2" in driver.text
            driver.click("resume 0")
            assert (record(driver), driver.game.state) == before and driver.panel
            driver.click("menu")
            driver.click("concede")
            assert "Your career ends now" in driver.text
            while driver.dialog:
                driver.dialog.close()
        fight(driver)
        assert isinstance(driver.screen, PatrolResult) and f"Patrol {number} of 5" in driver.text
        driver.click("onward")
    assert isinstance(driver.screen, CareerEnding) and "TOUR COMPLETED" in driver.text
    (entry,) = roll.read()
    assert (entry.commander, entry.patrols, entry.tons) == ("Ada", 5, record(driver).tons)
    assert len(record(driver).log) > 5  # There was a refit too.
    driver.click("again")
    assert "Ada" in driver.text and not driver.control("resume 0")


def test_a_damaged_roll_gets_a_message_and_a_career_can_still_begin():
    folders.home().mkdir(parents=True, exist_ok=True)
    roll.path().write_text("{")
    driver = Driver()
    driver.click("career")
    assert "roll of careers is damaged" in driver.text
    driver.click("start")
    assert isinstance(driver.screen, CareerScreen) and roll.path().read_text() == "{"


def test_the_menu_loads_no_more_of_the_career_than_its_front():
    code = (
        "import sys; from ui.startup import PROGRAM; PROGRAM.fronts();"
        "print(*sorted(name.rpartition('.')[2] for name in sys.modules if '.career.' in name))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=folders.ROOT
    )
    assert done.stdout.splitlines()[-1] == "front places"


def test_the_papers_between_patrols_reach_the_foot_of_the_desk():
    driver = Driver((1280, 720))
    for key in ("career", "start"):
        driver.click(key)
    assert isinstance(driver.screen, CareerScreen)
    assert driver.app.gui.surface.get_at((700, 690)).r > 150
