"""A cut-in is left out if it would mislead or crowd the turn, and its title fits its facts."""

from engine.games.submarino.model.events import attacks, searches
from tests.battles import battle, boat, escort, turn
from tests.ui.test_moments import cards
from ui.games.submarino.moments.choosing import moments_of


def test_a_lost_contact_has_no_card_straight_after_the_sighting_or_in_a_busy_turn():
    pose = battle(boat(), escort()).view("escort").ships["U"].pose
    when = {"turn": 1, "phase": "submarines"}
    lost = searches.ContactLost(ship="U", at=pose.bow, path=(pose,), **when)
    seen = searches.Sighted(ship="U", at=pose.bow, path=(pose,), surfaced=True, **when)
    burst = attacks.WeaponsBurst(turn=1, phase="asw")
    assert len(moments_of([lost], "submarine")) == 1
    assert not moments_of([seen, lost], "submarine")
    assert [moment.kind for moment in moments_of([lost, burst], "submarine")] == ["pattern"]


def test_a_miss_by_one_hex_is_near_from_above_too():
    game = turn(battle(boat("O30-B"), escort("N32-B")), U="0", E=["4", "charges N31-B 2 @75"])
    (above,) = cards(game, "escort")
    assert above.headline == "Near miss" and "1 hex" in above.slip.result
