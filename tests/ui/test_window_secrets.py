"""Twin games in the window: the same pixels, tips, hints, camera, cut-ins, sounds and timing."""

from functools import partial
from random import Random
from zlib import crc32

import pygame
import pytest

from engine.games.submarino.aids.estimate import estimate
from engine.games.submarino.configuring import configured
from engine.games.submarino.model.orders import SetDepths
from engine.games.submarino.switches import PRESETS
from tests.battles import battle, boat, clone, escort, scenario, turn
from tests.twins import EVERY_SECRET, make_twins, twin_steps
from tests.ui.driver import Driver
from ui.games.submarino import hearing
from ui.games.submarino.board.callouts import Callout
from ui.games.submarino.moments import cards, director
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.escorts import EscortPanel
from ui.games.submarino.panels.frame import draw_frame
from ui.games.submarino.panels.solutions import nearest_enemies
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.table.news import News
from ui.games.submarino.table.table import Table
from ui.kit.gui import Gui
from ui.shell.curtain import Curtain

DECISIONS = 7
FEW = 2  # Enough for a planted leak to show.


class Witness(Driver):
    """Notes all that one player can see, and hear from across the room."""

    drafted = False  # Once is enough, as each attack takes a while to work out.
    latest = None  # For a planted leak to peek through.

    def __init__(self, game, side):
        super().__init__(animation=400, hints=True, hints_seen=frozenset())
        Witness.latest = self
        self.side, self.noted, self.cut_ins, self.ambience = side, [], set(), {}
        self.app.sounds.play = lambda name, loudness=1.0: self.noted.append((name, loudness))
        self.resume(clone(game))

    @property
    def looking(self):
        return isinstance(self.screen, Curtain) or self.screen.seat.viewer in (self.side, "public")

    def listen(self):
        """Note each change in the ambience, which is heard whoever has the seat."""
        if (ambience := dict(self.screen.ambience())) != self.ambience:
            self.ambience = ambience
            self.noted.append(ambience)

    def note(self):
        self.listen()
        self.noted.append(self.window.title)
        if isinstance(self.panel, WatchPanel) and (showing := self.panel.director.showing):
            self.cut_ins.add(showing.moment.kind)
        if self.looking:
            camera = self.screen.board.camera if isinstance(self.screen, Table) else None
            self.noted.append(
                (
                    crc32(self.app.gui.surface.get_buffer().raw),
                    camera and (camera.centre, camera.half),
                )
            )

    def watch(self):
        """Sit through curtains and playbacks, frame by frame."""
        self.wait(0)
        while isinstance(self.screen, Curtain) or isinstance(self.panel, WatchPanel):
            self.note() if self.looking else self.listen()
            if isinstance(self.screen, Curtain):
                self.key(pygame.K_SPACE) if self.screen.armed else self.wait(0.3)
            elif self.panel.waiting or self.panel.finished:
                self.enter()
            else:
                self.wait(0.1)
        self.note()

    def aim(self, panel):
        """List the launches at the nearest ship, and lay a spread at her."""
        for ship in nearest_enemies(panel.view, panel.ship)[:1]:
            panel.fire.target = ship.name
            for act in (lambda: None, partial(panel.fire.shoot, ship.name)):
                act()
                self.point((1270, 2))
                self.note()

    def note_a_tall_panel(self):
        """Note the panel as a tall window has it, with its lists of ships."""
        gui, table = Gui(pygame.Surface((324, 1200)), 1), self.screen
        draw_frame(gui, gui.area, table.panel, id, id, table.hint_card)
        self.noted += [crc32(gui.surface.get_buffer().raw), [c.tip for c in gui.controls.all]]

    def pry(self, random):
        """Use everything that a seat offers."""
        table = self.screen
        if not self.looking:
            if table.last_turn:
                self.key(pygame.K_F5)
                self.watch()
            return
        self.noted.append([table.hint(at) for at in table.view.sea.hexes()])
        self.note_a_tall_panel()
        if isinstance(panel := self.panel, BoatPanel) and panel.name:
            self.aim(panel)
        self.key(pygame.K_F7)
        for _ in range(2):
            self.point((random.randrange(950), random.randrange(60, 720)))
            self.wait(0.4)
            self.note()
        for key in (pygame.K_F2, pygame.K_F3):
            self.key(key)
            self.note()
            self.key(pygame.K_ESCAPE)
        if isinstance(self.panel, EscortPanel):
            view, events = table.view, table.seat.events()
            self.noted += [estimate(view, events, boat) for boat in view.afloat("submarine")]
        if isinstance(self.panel, EscortPanel) and not self.drafted:
            self.draft_an_attack(random)
        self.point((1270, 2))

    def draft_an_attack(self, random):
        attack = self.panel.attack
        if attack.offered and attack.runs.reach and self.control("band 200"):
            self.drafted = True
            self.click("band 200")
            self.click_hex(random.choice(sorted(attack.runs.reach)))
            self.noted += [attack.outlook(), self.panel.order()]
            self.note()


def evening(game, orders, side):
    witness, random = Witness(game, side), Random(0)
    witness.watch()
    for order in orders:
        if isinstance(order, SetDepths) and witness.game.pending.kind != "set-depths":
            continue  # The window does not ask about charges that all can see are wide.
        witness.pry(random)
        witness.screen.commit(order)
        witness.watch()
    witness.pry(random)
    return witness.noted


def compare(found, secret, seed, decisions=DECISIONS):
    game, twin = make_twins(found, secret, seed)
    first, second, pairs = clone(game), clone(twin), []
    for pair in twin_steps(game, twin, EVERY_SECRET[secret][0], seed):
        game.submit(pair[0])
        twin.submit(pair[1])
        pairs.append(pair)
        if len(pairs) == decisions:
            break
    side = EVERY_SECRET[secret][0]
    seen = [
        evening(each, [pair[n] for pair in pairs], side) for n, each in enumerate((first, second))
    ]
    assert seen[0] == seen[1], f"{secret} leaks"
    return len(pairs)


@pytest.mark.parametrize(
    ("name", "rules", "secret", "seed"),
    [
        ("example", (), "depth", 1),
        ("example", (), "convoy", 1),
        ("8", (), "sinking", 2),
        ("8", (), "damage", 3),
        ("6", (), "tubes", 4),
        ("10", (), "power", 5),
        ("9", PRESETS["optional"], "place", 6),
        ("12", PRESETS["optional"], "plots", 7),
        ("8", PRESETS["long"], "torpedoes", 2),
        ("8", PRESETS["long"], "stores", 1),
        ("venturer", PRESETS["long"], "escort's torpedoes", 2),
    ],
)
def test_the_window_shows_nothing_of_a_secret(name, rules, secret, seed):
    assert compare(configured(scenario(name), rules), secret, seed) >= 3


def truth(app):
    return app.usher._host._session.match.view("referee").ships["Harder"]


def leak_on_the_minimap(patch):
    honest = Table.draw

    def draw(table, gui):
        honest(table, gui)
        corner = gui.controls.find("minimap").rect
        bow = truth(table.app).pose.bow
        gui.surface.set_at((corner.left + bow.c, corner.top + bow.row), (255, 0, 255))

    patch.setattr(Table, "draw", draw)


def leak_in_a_tooltip(patch):
    honest = Table.hint
    patch.setattr(
        Table, "hint", lambda table, at: honest(table, at) + " " * (at == truth(table.app).pose.bow)
    )


def leak_by_the_camera(patch):
    honest = Table.use

    def use(table, panel):
        honest(table, panel)
        table.board.frame([truth(table.app).pose.bow])

    patch.setattr(Table, "use", use)


def leak_by_a_sound(patch):
    honest = Table.take_seat

    def take_seat(table):
        honest(table)
        table.app.sounds.play("ping" if truth(table.app).pose.bow.row == 44 else "clang")

    patch.setattr(Table, "take_seat", take_seat)


def leak_by_the_length_of_an_animation(patch):
    honest = Table.play

    def play(table, *args, **options):
        honest(table, *args, **options)
        if isinstance(table.panel, WatchPanel):
            beats = table.panel.playback.beats
            beats[-1] = beats[-1]._replace(seconds=truth(table.app).pose.bow.row / 10)

    patch.setattr(Table, "play", play)


def leak_in_a_callout(patch):
    def callouts(news, panel, scene):
        return [Callout(truth(Witness.latest.app).pose.bow, "Here", "note", (0, 0, 0), "There")]

    patch.setattr(News, "callouts", callouts)


def leak_through_the_curtain(patch):
    honest = Curtain.draw

    def draw(curtain, gui):
        under = gui.surface.copy()
        honest(curtain, gui)
        under.set_alpha(8)
        gui.surface.blit(under, (0, 0))

    patch.setattr(Curtain, "draw", draw)


@pytest.mark.parametrize(
    "plant",
    [
        leak_on_the_minimap,
        leak_in_a_tooltip,
        leak_by_the_camera,
        leak_by_a_sound,
        leak_in_a_callout,
        leak_by_the_length_of_an_animation,
        leak_through_the_curtain,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="place leaks"):
        compare(configured(scenario("9"), PRESETS["optional"]), "place", 6, decisions=FEW)


def attacked(depth):
    """Watch an escort drop charges that are set to 100 ft, on a boat at some depth."""
    start = battle(boat("N30-B", depth=depth), escort("N32-B"), dice=(1,) * 8)
    game, orders = clone(start), []
    submit = game.submit
    game.submit = lambda order, **options: (orders.append(order), submit(order, **options))[1]
    turn(game, U="0", E=["4", "charges N30-B 2 @100"])
    witness = Witness(start, "escort")
    witness.watch()
    for order in orders:
        witness.screen.commit(order)
        witness.watch()
    return witness


def compare_attacks():
    """In one twin the charges sink the boat, and in the other they burst far above her."""
    sunk = attacked(100)
    assert sunk.game.state.ships["U"].boat.lost
    spared = attacked(300)
    assert not spared.game.state.ships["U"].hits
    assert sunk.noted == spared.noted, "the sinking leaks"
    return spared


def test_an_attack_looks_and_sounds_the_same_whether_or_not_it_sinks_the_boat():
    witness = compare_attacks()
    assert witness.cut_ins == {"pattern"}
    assert ("charges", 1.0) in witness.noted
    assert any(isinstance(each, dict) and each for each in witness.noted)


def lost():
    return Witness.latest.game.state.ships["U"].boat.lost


def leak_in_one_frame_of_a_cut_in(patch):
    honest = cards.pictures.on_target

    def on_target(stage, time, boat, escort):
        honest(stage, time, boat, escort)
        stage.dim(0.02 * (lost() and 1 <= time < 1.4))

    patch.setattr(cards.pictures, "on_target", on_target)


def leak_by_the_length_of_a_cut_in(patch):
    honest = director.Showing
    patch.setattr(director, "Showing", lambda m, start, end: honest(m, start, end + lost() / 2))


def leak_by_following_the_action(patch):
    honest = director.BoardView.film

    def film(board, take):
        honest(board, take._replace(spots=[(c + 30 * lost(), y) for c, y in take.spots]))

    patch.setattr(director.BoardView, "film", film)


def leak_by_loudness(patch):
    honest = hearing.cue_of
    patch.setattr(hearing, "cue_of", lambda *a: honest(*a)._replace(loudness=1 - lost() / 10))


def leak_in_the_ambience(patch):
    honest = hearing.loops_of
    patch.setattr(hearing, "loops_of", lambda *a: {} if lost() else honest(*a))


@pytest.mark.parametrize(
    "plant",
    [
        leak_in_one_frame_of_a_cut_in,
        leak_by_the_length_of_a_cut_in,
        leak_by_following_the_action,
        leak_by_loudness,
        leak_in_the_ambience,
    ],
)
def test_a_leak_planted_in_a_moment_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="the sinking leaks"):
        compare_attacks()
