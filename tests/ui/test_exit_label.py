"""An exit's label says who may use it."""

import pytest

from tests.battles import scenario
from tests.ui.driver import Driver
from ui.games.submarino.board import exits


@pytest.mark.parametrize(("name", "label"), [("6", "Exit for Shokaku only"), ("10", "Your exit")])
def test_the_label_names_the_ships_unless_the_whole_side_may_leave(name, label):
    scene = Driver().start(scenario(name)).screen.board.scene
    assert [exits.name_of(way, scene) for way in scene.chart.board.exits] == [label]
