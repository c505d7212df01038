"""The sound files, the shell's player, and what each seat hears."""

import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.events import attacks, searches, torpedoes
from engine.games.submarino.model.state import Marker
from tests.battles import battle, boat, escort, rival, scenario
from tests.ui.driver import Driver
from tests.ui.gallery import at, resumed
from ui.games.submarino import hearing
from ui.games.submarino.board.scene import scene_of
from ui.shell import sounds as speaker
from ui.shell.curtain import Curtain
from ui.shell.settings import Settings
from ui.shell.sounds import SOUNDS, Sounds

NAMES = {path.stem for path in SOUNDS.glob("*.ogg")}
LOOPS = ("sea", "wind", "engines", "diesels", "submerged", "creaks", "screws")
HERE = parse_hex("N30-B")


@pytest.fixture
def player():
    """The shell's player, with the device open and nothing playing."""
    sounds = Sounds(settings := Settings())
    sounds.keep({"sea": 1})
    sounds.keep({})
    sounds.catch_up()
    pygame.mixer.stop()
    return sounds, settings


def samples(name):
    return memoryview(speaker._loaded(name).get_raw()).cast("h")


def test_every_file_has_a_recipe_and_every_cue_has_a_file():
    recipes = (Path(__file__).parents[2] / ".ci" / "sound_recipes.py").read_text("utf-8")
    makers = re.findall(r"^@recipe.*\ndef (\w+)", recipes, flags=re.M)
    assert {name.replace("_", "-") for name in makers} == NAMES
    assert {cue.name for cue in hearing.CUES.values()} <= NAMES
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 1_500_000


def test_no_sound_clips_and_no_loop_clicks_at_its_seam(player):
    for name in NAMES - {*LOOPS}:
        assert 3000 < max(samples(name)[:90_000]) < 30_000, name
    for name in LOOPS:
        left = samples(name)[::2]
        assert abs(left[0] - left[-1]) < 700, name


@pytest.mark.parametrize("change", [{"muted": True}, {"volume": 0}, {"ambience": False}])
def test_a_setting_stops_the_loops(player, change):
    sounds, settings = player
    sounds.keep({"sea": 0.5, "wind": 0})
    sounds.catch_up()
    assert speaker._looping == {"sea"}
    assert speaker._loaded("sea").get_volume() == pytest.approx(0.3, abs=0.01)
    for name, value in change.items():
        setattr(settings, name, value)
    sounds.keep({"sea": 0.5})
    sounds.catch_up()
    assert not speaker._looping


def test_a_missing_or_damaged_file_is_silent_and_stops_no_other(player, tmp_path, monkeypatch):
    sounds, _settings = player
    (tmp_path / "damaged.ogg").write_text("not a sound")
    shutil.copy(SOUNDS / "sea.ogg", tmp_path / "whole.ogg")
    monkeypatch.setattr(speaker, "SOUNDS", tmp_path)
    sounds.keep({"damaged": 1, "missing": 1, "whole": 1})
    sounds.catch_up()
    assert speaker._looping == {"whole"}


def seated(viewer, *ships, hot_seat=False):
    """A table for one viewer, which notes what it plays in `heard`."""
    view, heard = battle(*ships).view(viewer), []
    return SimpleNamespace(
        view=view,
        heard=heard,
        board=SimpleNamespace(scene=scene_of(view)),
        sitting=SimpleNamespace(hot_seat=hot_seat),
        app=SimpleNamespace(sounds=SimpleNamespace(play=lambda *cue: heard.append(cue))),
    )


def burst(table, hexes_off, weapon="charges"):
    table.board.scene.markers = [Marker(weapon, "E", HERE.step(6, hexes_off), 100)]
    return hearing.cue_of(attacks.WeaponsBurst(), table.board.scene)


def sweep(found):
    return searches.SonarSearch(
        ship="E", at=HERE, target="", speed=2, roll=1, range=15, found=found
    )


def test_charges_are_louder_and_sharper_the_nearer_they_are_to_your_own_boat():
    table = seated("submarine", boat(), escort())
    cues = [burst(table, hexes) for hexes in (0, 4, 12)]
    assert [cue.name for cue in cues] == ["charges-close", "charges-near", "charges-far"]
    assert cues[0].loudness > cues[1].loudness > cues[2].loudness
    assert burst(table, 0, "hedgehog") == hearing.SILENCE


def test_an_escort_hears_the_same_charges_wherever_the_boat_is():
    table = seated("escort", boat(), escort())
    assert burst(table, 0) == burst(table, 12) == ("charges", 1)


@pytest.mark.parametrize(
    ("viewer", "found", "name"),
    [("escort", "", "ping"), ("escort", "U", "ping-echo"), ("submarine", "U", "ping-on-hull")],
)
def test_an_echo_tells_of_a_contact(viewer, found, name):
    scene = seated(viewer, boat(), escort()).board.scene
    assert hearing.cue_of(sweep(found), scene).name == name


def test_a_hull_creaks_with_depth_and_screws_grow_as_a_ship_nears():
    def loops(depth, bow):
        return hearing.Ear(seated("submarine", boat(depth=depth), escort(bow))).ambience()

    shallow, deep, deeper = loops(25, "N10-B"), loops(300, "N24-B"), loops(400, "N27-B")
    for name in ("creaks", "screws"):
        assert 0 == shallow[name] < deep[name] < deeper[name] <= 1
    assert "sea" in loops(0, "N27-B") and "sea" not in shallow
    assert {*shallow, *loops(0, "N27-B")} <= {*LOOPS}


@pytest.mark.parametrize(("viewer", "other"), [("submarine", escort()), ("escort", rival())])
def test_in_hot_seat_a_seat_with_boats_is_silent(viewer, other):
    table = seated(viewer, boat(), other, hot_seat=True)
    hearing.Ear(table).hear(sweep("U"))
    hearing.Ear(table).hear(sweep("U"), "dice")
    assert not table.heard and not hearing.Ear(table).ambience()


def test_in_hot_seat_the_escorts_secrets_make_no_sound():
    table = seated("escort", boat(), escort(), hot_seat=True)
    hearing.Ear(table).hear(torpedoes.DudFelt(ship="E", audience="escort"), "dice")
    hearing.Ear(table).hear(torpedoes.DudFelt(ship="E"))
    assert table.heard == [("clang", 1)]


def test_the_ambience_is_worked_out_again_only_after_an_event():
    table = seated("submarine", boat(), escort())
    ear = hearing.Ear(table)
    loops = ear.ambience()
    assert ear.ambience() is loops
    table.board.scene.pieces["U"].surfaced = True
    ear.hear(sweep(""))
    assert "sea" in ear.ambience()


def test_the_curtain_stops_the_sea():
    driver = Driver()
    resumed(driver, scenario("example"), 1, at("move-escort"))
    driver.app.sounds.catch_up()
    assert speaker._looping == {"sea", "engines"}
    driver.key(pygame.K_F12)
    driver.app.sounds.catch_up()
    assert isinstance(driver.screen, Curtain) and not speaker._looping
