"""Cut-ins: which events get one, what it says and shows, and how it is skipped."""

from itertools import product

import pygame
import pytest

from engine.games.submarino.battle import Battle
from engine.games.submarino.model.events.attacks import Shelled
from engine.games.submarino.model.events.damage import Damaged
from engine.games.submarino.model.events.searches import Sighted, StarShell
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.switches import PRESETS
from tests.battles import HIDDEN, battle, boat, escort, melee, merchant, scenario, turn
from tests.ui.driver import Driver
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.moments import pictures
from ui.games.submarino.moments.cards import BAD_NEWS, GOOD_NEWS, card_of
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import SECONDS_IN_A_TURN, moments_of
from ui.games.submarino.moments.rolls import roll_of
from ui.games.submarino.moments.setting import Setting
from ui.games.submarino.moments.suspense import damage_before, within_reach
from ui.games.submarino.moments.targets import targets_of
from ui.games.submarino.panels.watch import WatchPanel
from ui.kit import dice
from ui.kit.canvas import Canvas
from ui.kit.cut_in import berths, draw_cut_in, throw_time, verdict_time
from ui.kit.roll import Strip
from ui.kit.stage import Stage
from ui.words.language import set_language


def target(bow="N22-B", name="M", strength=40):
    """A ship that lies stopped and beam on to the boat."""
    return merchant(bow, 1, name, strength=strength, damage=strength // 2)


def fired(*plots, strength=40, dice=()):
    game = battle(boat(), target(strength=strength), target("D10-A", "Far"))
    return turn(game, U={"move": "0", "torpedoes": list(plots)}, dice=dice)


def torpedoed(rolls, strength=40, count=1):
    """The torpedoes arrive in their second turn, by when they are armed."""
    return turn(fired(*["B5"] * count, strength=strength), U="0", dice=rolls)


def charged(depth=100, count=1, rolls=(6,)):
    game = battle(boat(depth=depth), escort("N32-B"))
    return turn(game, U="0", E=["4", f"charges N30-B {count} @100"], dice=rolls)


def cards(game, viewer):
    """The cards of the last turn."""
    number = game.state.turn - 1
    events = [e for e in game.log(viewer) if e.turn == number and e.phase != "set-up"]
    return cards_of(game, viewer, number, events)


def cards_of(game, viewer, number, events):
    """Each card is made from the scene as its moment begins."""
    made, start = [], game.view_at(number, viewer)
    causes = Causes(start, events, game.log(viewer))
    targets = targets_of(game.view_at(number, viewer), events, game.view(viewer))
    for moment in moments_of(events, viewer, targets):
        scene = scene_of(game.view_at(number, viewer))
        scene.meet(game.view(viewer))
        damage = damage_before(moment, scene, events)
        before = events[: events.index(moment.events[0])]
        Playback(scene, before, lambda event: None).skip()
        setting = Setting.of(moment, scene, causes, damage)
        made.append(card_of(moment, setting, scene, start.charts, causes))
    return made


def marked(roll):
    return roll.strip.cells[roll.strip.chosen]


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")


def test_a_hit_its_damage_and_the_sinking_are_one_card_with_both_rolls_64_5_6():
    (card,) = cards(torpedoed([4, 2], strength=6), "submarine")
    assert (card.headline, card.sentence) == ("Sunk", "A torpedo from U sends M to the bottom.")
    assert [(roll.faces, marked(roll), roll.outcome) for roll in card.rolls] == [
        ((4,), "5", "Needs 5 or less: rolled 4"),
        ((2,), "10", "Rolled 2: 10 damage points"),
    ]
    to_hit, damage = card.rolls
    assert (to_hit.terms, to_hit.strip.heads[to_hit.strip.chosen]) == ("Broadside on", "Side")
    assert damage.strip.cells == ["10", "10", "8", "7", "6", "5"]


def test_a_torpedo_that_is_not_armed_is_a_dud():
    (card,) = cards(fired("B8", dice=[1]), "submarine")
    assert card.sentence == "A torpedo from U strikes M before it has run far enough to arm."


def drawn(card, time, size=(900, 540), scale=1):
    pygame.font.init()
    canvas = Canvas(pygame.Surface(size), scale)
    draw_cut_in(canvas, card, canvas.area, berths(canvas, card, canvas.area, time)[0], time, 9)
    return canvas.surface


@pytest.mark.parametrize("size", [(900, 540), (336, 200)])
def test_a_miss_a_hit_and_a_sinking_look_the_same_until_the_die_is_thrown(size):
    games = torpedoed([6], strength=6), torpedoed([1, 1], strength=6), torpedoed([1, 6])
    made = [cards(game, "submarine")[0] for game in games]
    assert [card.headline for card in made] == ["Miss", "Sunk", "Torpedo hit"]
    before, after = throw_time(0) - 0.01, verdict_time(2) + 0.5
    for time, looks in ((before, 1), (after, 3)):
        assert len({pygame.image.tobytes(drawn(card, time, size), "RGB") for card in made}) == looks


def test_the_chart_does_not_foretell_the_roll_for_damage():
    made = [cards(torpedoed([1, roll]), "submarine")[0] for roll in (1, 6)]
    assert len({pygame.image.tobytes(drawn(c, throw_time(1) - 0.01), "RGB") for c in made}) == 1


def test_a_sinking_says_what_each_roll_needs_and_what_she_was_worth_20_1():
    game = torpedoed([4, 2], strength=6)
    (card,) = cards(game, "submarine")
    assert [each.sentence for each in card.throws] == [
        "A torpedo from U closes on M. It hits on 5 or less.",
        "The torpedo reaches M. She will sink if this does 3 damage points or more.",
    ]
    (scored,) = (item for item in game.view("referee").score if item.kind == "sunk")
    assert card.prize == (scored.points, "victory points")
    assert cards(game, "escort")[-1].prize == (scored.points, "points to the enemy")


@pytest.mark.parametrize("size", [(672, 330), (672, 420), (1200, 620)])
def test_a_card_shows_its_die_at_twice_the_scale(size):
    (card,) = cards(torpedoed([6]), "submarine")
    reds = [
        pygame.mask.from_threshold(drawn(card, time, size, 2), dice.RED.body, (12, 12, 12)).count()
        for time in (0.5, verdict_time(1) - 0.1, verdict_time(1) + 0.5)
    ]
    assert reds[0] == 0 and min(reds[1:]) > 400


def test_a_miss_beside_a_hit_on_the_same_ship_lends_it_no_dice():
    (card,) = cards(torpedoed([6, 1, 5], count=2), "submarine")
    assert [roll.faces for roll in card.rolls] == [(1,), (5,)]


def test_only_the_other_side_sights_a_torpedo():
    game = fired("B3", "B4")
    assert not cards(game, "submarine")
    (card,) = cards(game, "escort")
    assert card.sentence == "The lookouts sight the wakes of 2 torpedoes."


def test_an_attack_is_felt_inside_the_boat_and_seen_as_spouts_from_above():
    game = charged(count=2, rolls=(4, 6))
    (inside, *_), (above,) = cards(game, "submarine"), cards(game, "escort")
    assert inside.paint.func is pictures.control_room
    assert inside.rolls[-1].faces == (4,)
    assert (above.headline, above.rolls) == ("On target!", [])


def test_a_hedgehog_that_misses_raises_no_spouts_16_4_4():
    game = battle(boat(), escort("N32-B", kind="A"))
    turn(game, U="2", E=["hedgehog N30-B", "3"])
    (card,) = cards(game, "escort")
    assert card.sentence == "E fires her hedgehog, but no bomb explodes."


@pytest.mark.parametrize("rolls", [(1,), (1, 6)])
def test_a_boat_is_forced_up_after_the_attack_that_does_it(rolls):
    game = battle(boat(depth=100, strength=40), escort("N32-B"))
    turn(game, U="0", E=["4", f"charges N30-B {len(rolls)} @100"], dice=rolls)
    headlines = [card.headline for card in cards(game, "submarine")]
    assert headlines == ["Depth charges", "Forced up"]


def test_a_busy_turn_gives_every_sinking_a_card_but_throws_dice_for_only_two():
    sunk = next(e for e in torpedoed([1, 1], strength=6).log("public") if e.kind == "sunk")
    events = [type(sunk)(ship=name, at=sunk.at, path=sunk.path, phase="asw") for name in "ABCD"]
    shown = [(moment.ship, bool(moment.throws)) for moment in moments_of(events, "public")]
    assert shown == [("A", True), ("B", True), ("C", False), ("D", False)]


def test_a_shelled_ship_s_slip_says_what_hit_her_and_what_is_left():
    game = battle(boat(), merchant("N22-B", strength=6))
    shelled = Shelled(ship="M", at=game.state.ships["M"].pose.bow, points=1, phase="gunnery")
    (card,) = cards_of(game, "escort", 1, [shelled])
    facts = dict(card.slip.facts)
    assert (facts["Hit by"], facts["Hull left"]) == ("Shells from a hidden submarine", "5 of 6")
    assert card.slip.result == "She stays afloat."


def test_the_glasses_show_as_many_wakes_as_are_sighted(monkeypatch):
    stage, put = Stage(pygame.Surface((60, 22))), []
    monkeypatch.setattr(stage, "put", lambda name, at, *_more, **_how: put.append((name, at)))
    pictures.wakes(stage, 1, night=False, count=6)
    assert len({at for name, at in put if name == "moments/wake"}) == 6


@pytest.mark.parametrize("width", [864, 1184, 1264])
def test_a_card_fills_its_shelf_and_leaves_its_sentence_to_the_bar(width):
    (card,) = cards(torpedoed([4, 2], strength=6), "submarine")
    size = width, 640
    assert berths(Canvas(drawn(card, 9, size), 1), card, pygame.Rect((0, 0), size))[0].w == width
    looks = (drawn(each, 8, size) for each in (card, card._replace(sentence="Other words.")))
    assert len({pygame.image.tobytes(each, "RGB") for each in looks}) == 1


@pytest.mark.parametrize(
    ("preset", "light", "language"), [("optional", "day", "en"), ("long", "night", "es")]
)
def test_every_card_of_a_melee_fits_and_no_turn_is_a_slide_show(preset, light, language):
    pygame.font.init()
    game, player = melee(3, PRESETS[preset], light), RandomPlayer(3)
    while game.pending and game.state.turn < 6:
        game.submit(player.decide(game.view(game.pending.side)))
    set_language(language)
    canvas, count = Canvas(pygame.Surface((900, 540)), 1), 0
    for viewer in ("submarine", "escort"):
        for number in range(1, game.state.turn):
            events = [e for e in game.log(viewer) if e.turn == number and e.phase != "set-up"]
            assert sum(m.seconds for m in moments_of(events, viewer)) <= SECONDS_IN_A_TURN
            for card in cards_of(game, viewer, number, events):
                count += 1
                throws = [each._replace(paint=bare) for each in card.throws]
                plain = card._replace(paint=bare, throws=throws)
                for room, time in product((canvas.area, pygame.Rect(0, 0, 336, 240)), (1.6, 6)):
                    top, foot = berths(canvas, plain, room, time)
                    assert room.contains(top) and not top.colliderect(foot)
                    draw_cut_in(canvas, plain, room, top, time, 7)
        for event in game.log(viewer):
            if roll := roll_of(event, game.view(viewer).charts):
                assert set(roll.faces) <= {1, 2, 3, 4, 5, 6}
    assert count >= 4
    assert not canvas.clipped


def bare(stage, time):
    """A picture that costs nothing."""


SHIP = pictures.Sitter("corvette", night=True)


@pytest.mark.parametrize(
    ("picture", "given"),
    [
        *((name, (SHIP,)) for name in ("torpedoed", "shelled", "sinking", "foundering", "dud")),
        ("wreck", (SHIP,)),
        *((name, (SHIP,)) for name in ("bracketed", "echo", "slipping_away", "sighted")),
        *((name, (SHIP,)) for name in ("forced_up", "pattern", "homeward")),
        *((name, (SHIP,)) for name in ("near_miss", "thrown", "closing", "striking", "lurking")),
        ("listening", ()),
        ("periscope", (SHIP, True)),
        ("searching", (SHIP, True)),
        ("collision", (SHIP, SHIP)),
        ("on_target", (SHIP, SHIP)),
        ("control_room", (True,)),
        ("wakes", (False, 3)),
    ],
)
def test_a_picture_moves_and_leaves_no_gap(picture, given):
    frames = set()
    for time in (0, 0.35, 1.7):
        surface = pygame.Surface((300, 110))
        surface.fill((255, 0, 255))
        getattr(pictures, picture)(Stage(surface), time, *given)
        assert not pygame.mask.from_threshold(surface, (255, 0, 255), (60, 60, 60)).count()
        frames.add(pygame.image.tobytes(surface, "RGB"))
    assert len(frames) == 3


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_comes_to_rest_with_its_roll_on_top(face):
    surface = pygame.Surface((200, 200))
    dice.throw(surface, [face], (100, 100), 80, dice.TUMBLE_SECONDS)
    pips = pygame.mask.from_threshold(surface, dice.RED.pips, (30, 30, 30))
    assert len(pips.connected_components(80)) == face


def replaying(game, **settings):
    driver = Driver(**settings)
    driver.resume(game)
    driver.go_on()
    driver.app.settings.animation = settings.get("animation", 400)
    driver.screen.replay()
    return driver


def until_a_cut_in(driver):
    while not driver.control("moment"):
        assert not driver.panel.finished
        driver.wait(0.1)


def test_a_cut_in_leaves_its_ship_in_sight_and_a_click_skips_only_it():
    driver = replaying(torpedoed([1, 6]))
    until_a_cut_in(driver)
    driver.wait(0.3)
    camera, panel = driver.screen.board.camera, driver.panel
    ship = camera.pixel(driver.screen.board.scene.pieces["M"].pose.bow)
    assert camera.frame.collidepoint(ship)
    assert not driver.control("moment").rect.collidepoint(ship)
    assert "TORPEDO RUNNING" in driver.text
    end = panel.director.showing.end
    driver.click("moment")
    assert not driver.control("moment")
    assert isinstance(driver.panel, WatchPanel)
    assert end <= panel.playback.clock < end + 0.2


def test_the_board_the_list_and_the_sound_wait_for_the_last_die():
    driver, heard = replaying(torpedoed([4, 2], strength=6)), []
    driver.screen.hear = driver.panel.playback._hear = lambda event, name="": heard.append(event)
    until_a_cut_in(driver)
    playback, showing = driver.panel.playback, driver.panel.director.showing
    while playback.clock < showing.start + verdict_time(2):
        assert not {*map(id, showing.moment.events)} & {*map(id, playback.told + heard)}
        assert "SUNK" not in driver.text
        driver.wait(0.1)
    assert "SUNK" in driver.text and showing.moment.events[0] in heard


def test_in_hot_seat_the_boat_s_player_feels_the_attack_on_sitting_down_once_and_in_silence():
    driver, heard = Driver(animation=400), []
    driver.resume(charged())
    driver.wait(0.7)
    driver.app.sounds.play = lambda *cue: heard.append(cue)
    driver.click("lift")
    until_a_cut_in(driver)
    assert driver.screen.seat.viewer == "submarine" and "UNDER ATTACK" in driver.text
    while isinstance(driver.panel, WatchPanel):
        driver.wait(0.1)
    assert driver.screen.view.decision.kind == "plot-boats" and not heard
    driver.screen.take_seat()
    assert not isinstance(driver.panel, WatchPanel)


def test_the_setting_turns_cut_ins_off_and_the_turn_is_shorter():
    shown = replaying(torpedoed([1, 6])).panel
    plain = replaying(torpedoed([1, 6]), moments=False).panel
    assert shown.director.showings and not plain.director.showings
    assert plain.playback.seconds < shown.playback.seconds


def test_a_contact_is_good_news_for_the_escorts_and_bad_news_for_the_boat():
    game = battle(boat(depth=100), escort("N32-B"), rules=HIDDEN)
    pose = game.state.ships["U"].pose
    found = Sighted(ship="U", at=pose.bow, path=(pose,), surfaced=False, turn=1, phase="escorts")
    turn(game)
    for viewer, colour in (("escort", GOOD_NEWS), ("submarine", BAD_NEWS)):
        assert [card.colour for card in cards_of(game, viewer, 1, [found])] == [colour]


def test_a_boat_that_a_star_shell_finds_is_seen_and_not_heard_25_2():
    game = turn(battle(boat(depth=25), escort("N32-B"), rules=HIDDEN))
    view, pose = game.view("submarine"), game.state.ships["U"].pose
    found = Sighted(ship="U", at=pose.bow, path=(pose,), surfaced=False, phase="gunnery")
    (moment,), scene = moments_of([found], "submarine"), scene_of(view)
    scene.star_shells = [pose.bow]
    causes = Causes(view, [StarShell(ship="E", at=pose.bow, phase="gunnery"), found])
    card = card_of(moment, Setting.of(moment, scene, causes), scene, view.charts, causes)
    assert card.sentence == "A star shell from E lights up U."
    assert card.paint.func is pictures.periscope


@pytest.mark.parametrize("roll", [1, 6])
def test_a_card_promises_no_hit_from_a_torpedo_in_its_launch_turn(roll):
    """§13.8. The words are the same whether the die then gives a dud or a miss."""
    game = battle(boat(), merchant("N25-B", 6, "M", strength=40, damage=20))
    (card,) = cards(turn(game, U={"move": "0", "torpedoes": ["B7"]}, dice=[roll]), "submarine")
    assert card.throws[0].sentence.endswith("It is not armed yet, so it cannot explode.")
    assert "It hits on" in cards(torpedoed([1, 6]), "submarine")[0].throws[0].sentence


def test_a_sinking_shows_no_points_in_a_battle_that_points_do_not_decide():
    game = torpedoed([1, 6], strength=6)
    (moment,) = moments_of([e for e in game.log("escort") if e.turn == 2], "escort")
    scene = scene_of(view := game.view_at(2, "escort"))
    setting = Setting.of(moment, scene, causes := Causes(view, ()))
    assert card_of(moment, setting, scene, view.charts, causes).prize
    scene.scored = scene_of(Battle.start(scenario("10"), 1).view("escort")).scored
    assert not card_of(moment, setting, scene, view.charts, causes).prize


def test_a_move_is_over_when_its_time_is_up_however_the_frames_fell():
    game = battle(boat(depth=50), escort())
    start, told = game.view("referee"), len(game.log("referee"))
    events = turn(game, U="2", E="4").log("referee")[told:]
    for frame in range(1, 60):
        playback = Playback(scene_of(start), events, lambda event: None)
        playback.advance(frame / 997)
        playback.advance(playback.start_of(len(playback.beats)) - playback.clock)
        assert playback.scene.pieces["U"].pose == game.view("referee").ships["U"].pose


def test_no_sinking_is_threatened_by_a_roll_that_cannot_do_so_much_damage():
    blow, strip = Damaged(ship="M", column=1, roll=1, points=2), Strip(("", ""), "12", "21", 0)
    assert [within_reach(blow, left, strip) for left in (20, 50)] == [20, 0]
