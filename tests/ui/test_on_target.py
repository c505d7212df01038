"""An attack whose effect is secret: its card, the doubt after it, and the ending (§16.3.6)."""

import pygame
import pytest
from msgspec.structs import replace

from engine.games.submarino.model.events.damage import ForcedUp, Sunk
from tests.battles import battle, boat, escort, turn
from tests.ui.test_moments import cards, drawn
from ui.games.submarino.moments.choosing import MOST_IN_A_TURN, moments_of
from ui.games.submarino.moments.targets import targets_of
from ui.games.submarino.words import ending
from ui.games.submarino.words.goals import may_be_sunk


def attacked(setting=100, strength=4, bow="N30-B", depth=100, turns=10):
    ships = boat(bow, depth=depth, strength=strength), escort("N32-B")
    game = battle(*ships, turns=turns)
    return turn(game, U="0", E=["4", f"charges N30-B 2 @{setting}"], dice=[1, 1])


def moments(game, *more):
    events = [*more, *(e for e in game.log("escort") if e.turn == 1 and e.phase != "set-up")]
    targets = targets_of(game.view_at(1, "escort"), events, game.view("escort"))
    return moments_of(events, "escort", targets)


def test_the_card_is_the_same_whether_she_is_sunk_or_unharmed():
    sunk, unharmed = attacked(), attacked(depth=300)
    assert sunk.state.ships["U"].boat.lost and not unharmed.state.ships["U"].hits
    (one,), (other,) = cards(sunk, "escort"), cards(unharmed, "escort")
    assert one.headline == "On target!" and one.sentence.endswith("only her own side knows.")
    assert moments(sunk)[0].seconds == moments(unharmed)[0].seconds
    for time in (0.5, 2, 4):
        assert len({pygame.image.tobytes(drawn(c, time), "RGB") for c in (one, other)}) == 1


def test_a_pattern_that_falls_wide_has_a_plain_and_shorter_card():
    wide = attacked(bow="K30-B")
    assert [card.sentence for card in cards(wide, "escort")] == [
        "E's depth charges miss U by 3 hexes."
    ]
    assert moments(wide)[0].seconds < moments(attacked())[0].seconds / 2


@pytest.mark.parametrize("bow", ["N30-B", "K30-B"])
def test_the_viewer_s_attack_has_its_card_however_busy_the_turn(bow):
    game = attacked(bow=bow)
    pose = game.state.ships["E"].pose
    sunk = Sunk(ship="A", at=pose.bow, path=(pose,), turn=1, phase="torpedoes")
    busy = sunk, replace(sunk, ship="B"), ForcedUp(ship="C", turn=1, phase="torpedoes")
    kinds = [moment.kind for moment in moments(game, *busy)]
    assert kinds[MOST_IN_A_TURN:] == ["pattern"]


def test_only_her_enemy_doubts_that_an_attacked_boat_is_afloat():
    for game in (attacked(), attacked(depth=300)):
        assert may_be_sunk(game.view("escort"), "U")
        assert not may_be_sunk(game.view("submarine"), "U")
    assert not may_be_sunk(attacked(bow="K30-B").view("escort"), "U")


def test_the_ending_explains_a_boat_that_was_chased_after_she_sank():
    def told(game):
        return ending.reasons(game.view("referee"), game.verdict, "escort", game.log("referee"))

    assert told(turn(attacked(turns=2), U="0", E="3"))[0] == (
        "U was sunk by depth charges on turn 1."
        " Her side kept it secret: after that, you were chasing a false contact."
    )
    assert "false contact" not in " ".join(told(attacked(turns=1)))
