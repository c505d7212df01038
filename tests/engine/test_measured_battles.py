"""The picker shows the chances that the manual gives, and the even battles are fair."""

import pytest
from msgspec.structs import astuple

from engine.games.submarino.game import SUBMARINO
from engine.storage.folders import ROOT
from tests.battles import scenario

MANUAL = (ROOT / "docs" / "reference" / "measurements.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [str(number) for number in range(6, 13)])
def test_an_even_battle_was_measured_as_fair(name):
    printed = scenario(name).wins
    even = SUBMARINO.configured(scenario(name), variant="even").wins or printed
    assert even.games >= 200 and even.draw < 0.2 * even.games
    assert 0.35 <= even.submarine / (even.games - even.draw) <= 0.65
    cells = (", ".join(map(str, astuple(wins))) for wins in (printed, even))
    assert f"| {name} | {' | '.join(cells)} |" in MANUAL


@pytest.mark.parametrize("name", [str(number) for number in range(1, 6)])
def test_a_solo_battle_has_the_manual_s_par(name):
    grades = scenario(name).terms.grades
    par = grades.par
    figure = f"Turn {par.figure}" if grades.by == "turn" else f"{par.figure} net points"
    assert f"| {name} | {figure} | {par.games - par.won} |" in MANUAL
