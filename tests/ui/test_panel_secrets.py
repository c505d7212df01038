"""Twin games for the panels that look ahead: "Play it out", and the convoy's torpedo warning."""

from zlib import crc32

from engine.games.submarino.model.state import Torpedo
from engine.games.submarino.rules.convoy import tracks
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, merchant
from tests.twins import Quiet
from tests.ui.driver import Driver
from ui.games.submarino.panels import boats


def pixels(driver):
    return crc32(driver.app.gui.surface.get_buffer().raw)


def played_out(turn, plot):
    """What the boat's player sees and orders, in two turns, given one of the convoy's plots."""
    game = battle(boat("N30-B"), merchant("N22-B"), turns=2)
    game.state.convoy_plots |= dict.fromkeys(range(1, 6), "2") | {turn: plot}
    driver = Driver()
    driver.resume(clone(game), Seating(computers={"escort": "cadet"}))
    driver.wait(0.5)
    table, noted = driver.screen, [pixels(driver)]
    submit, wait = table.seat.submit, table.wait

    def wait_and_look():
        wait()
        table.draw(driver.app.gui)
        noted.append(pixels(driver))

    table.seat.submit = lambda order, revision: (noted.append(order), submit(order, revision))[1]
    table.wait, driver.app.sounds.play = wait_and_look, lambda name, *_: noted.append(name)
    driver.click("run")
    driver.think()
    assert table.seat.result() and len(noted) >= 5
    return noted


def test_playing_it_out_shows_and_uses_nothing_of_the_convoys_plots(monkeypatch):
    monkeypatch.setattr(boats, "left_to_do", lambda view, me: "Survive")
    assert played_out(3, "2L") == played_out(3, "2R")
    assert played_out(1, "2L") != played_out(1, "2R")  # A plot that is sailed does show.


def warned(*, fired, hidden=False):
    """The convoy's alerts and screen, perhaps with a torpedo running at where its ship will be."""
    game = battle(boat("C10-A"), merchant("N45-A"), rules=["hidden-torpedoes"])
    while game.pending.side != "escort":
        game.submit(Quiet(1).decide(game.view("submarine")))
    if fired:
        state, end = game.state, tracks(game.view("escort"), ["1"])["M"][-1].bow
        torpedo = Torpedo(state.count_torpedo("submarine"), "G7A", end.step(6, 4), 3, 0)
        state.torpedoes.append(torpedo)
        state.guidance_of(torpedo).hidden = hidden
    driver = Driver()
    driver.resume(clone(game), Seating(computers={"submarine": "cadet"}))
    driver.go_on()
    return [alert.title for alert in driver.panel.alerts()], pixels(driver)


def test_the_convoy_is_not_warned_of_a_torpedo_that_it_has_not_seen():
    assert warned(fired=True)[0] == ["Torpedo"]
    assert warned(fired=True, hidden=True) == warned(fired=False)
