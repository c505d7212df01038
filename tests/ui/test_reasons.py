"""Suggest shows the captain's reasons, in either language, and marks them once out of date."""

import pytest

from engine.games.submarino.players.reasons import Reason, Why
from tests.ui.test_computer import against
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
