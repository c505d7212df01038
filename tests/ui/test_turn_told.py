"""What a playback tells: the facts on its cards, the lines of its list, and how long it takes."""

import pygame
import pytest
from msgspec.structs import replace

from engine.games.submarino.model.events import attacks, moves, searches
from tests.battles import battle, boat, escort, merchant, turn
from tests.ui.test_moments import cards, cards_of, drawn, fired, torpedoed
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.playback import STEP_SECONDS, beats_of
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.moments import pictures
from ui.games.submarino.moments.cards import BAD_NEWS, GOOD_NEWS
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import moments_of
from ui.games.submarino.moments.deeds import Narrator
from ui.games.submarino.moments.gaps import Survey
from ui.games.submarino.moments.rolls import Echo, roll_of
from ui.games.submarino.moments.sequence import Account, draw_rows, scroll_for
from ui.games.submarino.moments.takes import cuts_of
from ui.games.submarino.moments.telling import told
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Gui


def attacked(bow="K30-B", setting=100):
    game = battle(boat(bow, depth=150), escort("N32-B"))
    return turn(game, U="0", E=["4", f"charges N30-B 2 @{setting}"], dice=[6, 6])


def listed(game, viewer, now=None, first=1, more=()):
    """The rows of the list for all that has happened since a turn began."""
    pygame.font.init()
    view, gui = game.view_at(first, viewer), Gui(pygame.Surface((300, 900)), 1)
    events = [e for e in game.log(viewer) if e.turn >= first and e.phase != "set-up"]
    causes = Causes(view, events)
    account = Account(view, causes, Survey(scene_of(view), events, causes.side_of))
    account.follow([*events, *more])
    return account.rows(gui, 296, now)


def texts(rows):
    return [row.entry.text for row in rows if row.entry]


def test_an_attack_that_falls_wide_gives_its_facts_and_is_felt_inside_the_boat():
    (above,), (inside,) = cards(attacked(), "escort"), cards(attacked(), "submarine")
    facts = [("With", "2 depth charges"), ("Set to", "100 ft")]
    assert above.slip == ("E attacks U", facts, "3 hexes wide: no damage.")
    assert inside.slip.facts == [*facts, ("Our depth", "150 ft")]
    assert (inside.headline, inside.paint.func) == ("Wide of the mark", pictures.control_room)


def test_the_card_gives_the_depth_to_which_the_charges_were_reset():
    game = attacked()
    laid = next(e for e in game.log("escort") if isinstance(e, attacks.Fired))
    reset = attacks.ChargeReset(ship="E", at=laid.at, depth=200, was=100, turn=1)
    assert Causes(game.view("escort"), [laid, reset]).settings(1, "E") == [100, 200]
    assert Causes(game.view("escort"), [laid, reset, reset]).settings(1, "E") == [200]


def test_no_die_is_thrown_for_a_charge_that_is_too_far_off_to_harm():
    (card,) = cards(attacked("N30-B", 300), "submarine")
    assert not card.throws and ("Nearest burst", "150 ft off") in card.slip.facts


def test_a_roll_for_damage_says_what_would_sink_her_only_if_it_can():
    made = (cards(torpedoed([4, 2], strength=each), "submarine")[0] for each in (6, 40))
    stakes = [card.rolls[1].stake for card in made]
    assert stakes == ["To sink her: 3 damage points", "Damage: up to 10"]


def test_a_collision_s_card_says_what_it_cost():
    game = turn(battle(boat("C5-A"), escort("N32-B"), escort("N29-B", 1, name="F")), E="3", F="0")
    slip = next(card.slip for card in cards(game, "escort") if card.headline == "Collision!")
    assert [label for label, _value in slip.facts] == ["Class", "Strikes", "Takes", "Hull left"]
    assert slip.result == "She is dead in the water."


def test_a_sinking_is_good_news_for_one_side_and_bad_for_the_other():
    game = torpedoed([4, 2], strength=6)
    for viewer, colour in (("submarine", GOOD_NEWS), ("escort", BAD_NEWS)):
        assert cards(game, viewer)[0].colour == colour
        lines = {row.entry.text: row.entry.colour for row in listed(game, viewer) if row.entry}
        assert lines["M is sunk."] == colour


def test_a_card_s_corners_are_smooth():
    surface = drawn(cards(attacked(), "escort")[0], 1, (1000, 540))
    paper = pygame.mask.from_threshold(surface, theme.PAPER, (1, 1, 1)).get_bounding_rects()
    left, top = max(paper, key=lambda rect: rect.w * rect.h).topleft
    reds = [surface.get_at((left + x, top + y)).r for x in range(5) for y in range(5)]
    assert any(60 < red < 200 for red in reds)


def test_a_sonar_roll_gives_the_number_that_reaches_the_boat_22_4():
    view = battle(boat(), escort()).view("escort")
    at = view.ships["E"].pose.bow
    search = searches.SonarSearch(ship="E", at=at, target="U", speed=3, roll=2, range=15, found="U")
    roll = roll_of(search, view.charts, Echo("standard sonar", "U", 15))
    need = sum(cell.isdigit() and int(cell) >= 15 for cell in roll.strip.cells)
    assert (roll.title, roll.terms) == ("Sonar search", "U is 15 hexes away")
    assert need and roll.stake == f"Needs {need} or less"


def test_every_step_of_a_quiet_turn_has_a_line():
    game = turn(battle(boat(depth=100), escort("N38-B")), U="1", E="3")
    assert texts(listed(game, "submarine")) == [
        "E closes to within 4 hexes of U.",
        "No torpedo is seen.",
        "U runs 1 hex.",
        "No attack is made.",
    ]
    running = turn(fired("B3", "A3"), U="0", dice=[6, 6])
    assert any(
        "run" in text and "on." in text for text in texts(listed(running, "escort", first=2))
    )


def test_the_list_says_where_an_attack_fell():
    assert texts(listed(attacked(), "escort"))[-1] == "E's depth charges miss U by 3 hexes."


def test_no_later_turn_is_listed_while_an_earlier_one_plays():
    game = turn(attacked(), U="1", E="2")
    assert {row.turn for row in listed(game, "escort", now=(1, "asw"))} == {1}


def test_a_turn_that_is_only_plotted_has_no_phase_ticked():
    rows = listed(attacked(), "escort", more=[moves.ConvoyReleased(turn=2, phase="plot")])
    assert {row.phase for row in rows if row.turn == 2} == {"", "plot"}


def test_a_boat_that_is_lost_on_the_surface_is_not_pictured_under_water():
    game = turn(battle(boat(depth=0), escort()))
    pose = game.state.ships["U"].pose
    lost = searches.ContactLost(ship="U", at=pose.bow, path=(pose,), turn=1, phase="submarines")
    assert cards_of(game, "escort", 1, [lost])[0].paint.func is pictures.searching


@pytest.mark.parametrize("height", [100, 137, 171])
def test_the_list_starts_on_a_whole_row_and_cuts_none(height):
    rows = listed(attacked(), "escort")
    top, gui = scroll_for(rows, height), Gui(pygame.Surface((300, 900)), 1)
    first = next(n for n in range(len(rows)) if sum(row.height for row in rows[:n]) == top)
    assert 0 < sum(row.height for row in rows[first:]) <= height
    window = pygame.Rect(0, top + 9, 300, height)
    draw_rows(Column(gui, pygame.Rect(0, 0, 296, 0)), rows, window, id)
    assert not pygame.transform.average_color(gui.surface, (0, 0, 300, window.top))[0]
    assert gui.surface.get_at((150, window.top - 1))[:3] == (0, 0, 0) and gui.written


def test_a_line_has_no_code():
    view = battle(boat(), escort()).view("escort")
    pose, causes = view.ships["E"].pose, Causes(view, ())
    shot = {"arc": "bow", "strength": 1, "range": 3, "column": 1, "roll": 6, "points": 0}
    events = (
        moves.ConvoyRolled(roll=6, plot="2R"),
        moves.Submerged(ship="U", at=pose.bow),
        attacks.Gunfire(ship="E", at=pose.bow, path=(pose,), target="U", **shot),
    )
    assert [told(event, causes) for event in events] == [
        "The dice steer the convoy: ahead 2, turn to starboard.",
        "U dives.",
        "E shells U and misses.",
    ]


def test_a_finished_turn_pictures_the_boat_and_her_nearest_escort():
    view = battle(boat(depth=100), escort("N38-B"), merchant("N33-B")).view("submarine")
    parties = Narrator(view, scene_of(view), (), Causes(view, ())).standing()
    assert [(p.ship, p.note) for p in parties] == [("U", "100 ft"), ("E", "7 hexes away")]


def test_only_a_turn_s_first_sinking_throws_both_its_dice():
    events = [e for e in torpedoed([1, 1], strength=6).log("public") if e.turn == 2]
    hers = [event for event in events if event.ship == "M" and event.phase == "torpedoes"]
    both = [*hers, *(replace(event, ship="N") for event in hers)]
    assert [len(moment.rolled) for moment in moments_of(both, "public")] == [2, 1]


def test_a_long_move_is_hastened_and_a_far_convoy_is_still_filmed():
    game = turn(battle(boat(), escort("N45-B"), merchant("C10-A")), U="0", E="6")
    view = game.view_at(1, "submarine")
    beats = beats_of([e for e in game.log("submarine") if isinstance(e, moves.Sailed)])
    assert beats[-1].seconds < 4 * STEP_SECONDS[moves.Sailed]
    cuts = cuts_of(scene_of(view), beats, (), Causes(view, ()), Camera(), 1)
    assert beats[0].events[0].path[-1].bow in cuts[0].take.spots
