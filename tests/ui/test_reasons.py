"""Suggest shows the captain's reasons, in either language, and marks them once out of date."""

import pytest

from engine.core.game import Suggestion
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.players.reasons import Reason, Why
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant
from tests.ui.test_computer import against
from tests.ui.test_hints import seated
from ui.games.submarino.table.advice import Advice
from ui.games.submarino.words.reasons import reason_text
from ui.words.language import set_language


@pytest.mark.parametrize("why", Why)
def test_every_reason_has_a_line_in_each_language(why):
    reason = Reason(why, "Triton", "Hibiki", 75)
    english = reason_text(reason)
    set_language("es")
    try:
        spanish = reason_text(reason)
    finally:
        set_language("en")
    assert english != spanish
    assert all(line.startswith("Triton: ") and "{" not in line for line in (english, spanish))


def test_a_reason_holds_only_for_the_suggested_order_and_moves_no_control():
    driver = against("escort")
    driver.click("suggest")
    driver.think()
    advice, panel = driver.screen.advice, driver.panel
    assert advice.lines(panel) == [reason_text(advice.reasons[0]._replace(ship=""))]
    assert f"SUGGESTED FOR {panel.name}" in driver.text
    assert advice.reasons[0].ship == panel.name
    assert advice.holds(panel)
    place = driver.control("depth more")
    driver.click("undo")
    assert not advice.holds(panel) and driver.control("depth more").rect == place.rect


def test_a_suggestion_says_when_it_changes_ship_and_when_it_is_a_long_shot(monkeypatch):
    game = battle(boat(depth=100), escort("C5-A"), escort("N37-B", name="F"))
    driver = seated(game, Seating(computers={"submarine": "scripted"}), hints=False)
    order = MoveEscort("F", "4", (Shot("charges", (parse_hex("N34-B"),), 4, 100),))
    advice = Suggestion(order, (Reason(Why.ATTACKING_AHEAD, "F"),))
    monkeypatch.setattr(driver.screen.sitting, "suggest", lambda _side, adopt: adopt(advice))
    driver.panel.select("E")
    driver.click("suggest")
    assert driver.panel.attack.outlook().under < 0.15
    assert "Move F before E: those best placed" in driver.text and "long shot" in driver.text
    driver.click("suggest")
    assert "before E" not in driver.text


def test_a_salvo_is_called_a_long_shot_by_the_odds_on_its_gauge():
    game = battle(boat(depth=25), merchant("N20-B", name="M"), merchant("C5-A", name="Far"))
    panel = seated(game, Seating(computers={"escort": "cadet"}), hints=False).panel
    panel.fire.shoot("M")
    for target, slim in (("M", False), ("Far", True)):
        (line,) = Advice.on(panel, (Reason(Why.FIRING, "U", target),)).lines(panel)
        assert ("long shot" in line) == slim
