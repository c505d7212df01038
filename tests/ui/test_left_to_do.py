"""Once a goal's deeds are done, the goal card says what is left."""

from msgspec.structs import replace

from engine.games.submarino.model.scenario import Goal, Need, Victory
from tests.ui.test_dock import sinking
from ui.games.submarino.words.outlook import left_to_do


def test_a_boat_whose_work_is_done_has_only_to_survive():
    view = sinking().view("submarine")

    def rest(count, me="submarine"):
        goal = Goal("submarine", (Need(test="sunk", at_least=count, ships=("M",)),))
        terms = replace(view.terms, victory=Victory((goal,)), turns=view.turns_done + 12)
        return left_to_do(replace(view, fixed=replace(view.fixed, terms=terms), verdict=None), me)

    assert rest(1) == "Survive 12 more turns"
    assert rest(2) == rest(1, "escort") == rest(1, None) == ""
