"""The public API, as its page describes it."""

import json
import re
import subprocess
import sys

import pytest
from submarino import api

from engine.storage.folders import ROOT
from tests.battles import battle, boat, escort, merchant

PAGE = (ROOT / "docs" / "reference" / "api.md").read_text(encoding="utf-8")
HUNTER = re.search(r"```python\n(.*?)```", PAGE, re.S)[1]


def test_the_page_names_everything_public():
    assert [name for name in api.__all__ if not re.search(rf"[`(]{name}\b", PAGE)] == []


def test_the_page_s_player_runs_under_simulate_from_another_folder(tmp_path):
    (tmp_path / "hunter.py").write_text(HUNTER)
    words = ["simulate", "1", "--games", "4", "--submarine", "hunter.py", "--json"]
    done = subprocess.run(
        [sys.executable, ROOT / "main.py", *words], cwd=tmp_path, capture_output=True, text=True
    )
    report = json.loads(done.stdout)
    assert (done.stderr, report["games"], report["faults"]) == ("", 4, 0)
    assert report["scores"]["submarine"]["most"] > 0
    assert len(HUNTER.splitlines()) <= 22


def test_play_takes_objects_and_names_and_repeats_with_its_seed():
    names = {}
    exec(HUNTER, names)
    games = [api.play("8", names["Hunter"](0), "cadet", seed=5, rules=["Optional"]) for _ in "ab"]
    assert games[0] == games[1] and games[0].faults == []


@pytest.mark.parametrize("words", [{"scenario": "99"}, {"escort": "admiral"}, {"rules": ["fog"]}])
def test_bad_input_is_a_submarino_error(words):
    with pytest.raises(api.SubmarinoError, match=r"99|admiral|fog"):
        api.play(**{"scenario": "8", **words})


def test_the_helpers_offer_only_legal_orders():
    game = battle(boat(), escort("N36-B"), merchant("Q22-B", 5))
    view = game.view("submarine")
    shots = tuple(launch for launch, _ in api.launches(view, "U", "M"))
    assert len(shots) == 4
    for plot in api.moves(view, "U").values():
        api.check_order(view, api.PlotBoats((api.BoatPlot("U", plot, launches=shots),)))
    while game.pending.kind != "move-escort":
        game.submit(api.default_order(game.view(game.pending.side)))
    view = game.view("escort")
    points = api.firing_points(view, "E", "4", "charges")
    assert sorted(map(api.hex_code, points)) == ["N34-B", "N35-B", "N36-B", "N37-B"]  # §15.2
    for at, after in points.items():
        api.check_order(view, api.MoveEscort("E", "4", (api.Shot("charges", (at,), after, 50),)))


def test_a_boat_too_deep_to_fire_is_offered_no_launch_11_5():
    game = battle(boat(depth=125), merchant("Q22-B", 5))
    assert api.launches(game.view("submarine"), "U", "M") == []
