"""Works the real window by mouse and key events alone, as a player would."""

import time

import pygame

from engine.games.catalogue import GAMES
from engine.games.ons5.model import Plan
from engine.games.submarino.board.codes import parse_hex
from engine.host.host import Host
from engine.storage import folders
from engine.storage.autosave import wait_for_autosaves
from engine.storage.seating import Seating
from tests.hosting import session_of
from ui.games.submarino.panels.deploy import DeployPanel
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.table.table import Table
from ui.shell.app import App
from ui.shell.crash import Crashed
from ui.shell.curtain import Curtain
from ui.shell.window import make_window
from ui.startup import PROGRAM

_windows = []


class Driver:
    def __init__(self, size=(1280, 720), program=PROGRAM, beside=False, **settings):
        """It closes the windows that came before, unless it is to stand `beside` them."""
        while _windows and not beside:
            _windows.pop().destroy()
        self.window = make_window()
        _windows.append(self.window)
        self.window.minimum_size = (1, 1)
        self.window.size = size
        self.app = App(self.window.get_surface(), program.games, program.fronts())
        for name, value in {"animation": 0, "hints": False, **settings}.items():
            setattr(self.app.settings, name, value)
        self.app.keep_settings()
        self.expect_crash = False
        self.inputs = 0
        pygame.event.clear()
        self.wait(0)

    @property
    def screen(self):
        return self.app.screen

    @property
    def panel(self):
        return self.screen.panel if isinstance(self.screen, Table) else None

    @property
    def host(self):
        return self.app.usher._host

    @property
    def seating(self):
        return self.host._seating

    @property
    def campaign(self):
        return self.host._session.match

    @property
    def game(self):
        """The battle in hand, with all the secrets that no screen can reach."""
        return self.campaign.stage or self.campaign

    @property
    def dialog(self):
        return self.app.dialogs[-1] if self.app.dialogs else None

    @property
    def text(self):
        return " ".join(self.app.gui.written)

    def pixels(self):
        return pygame.image.tobytes(self.app.gui.surface, "RGB")

    def resize(self, size):
        self.window.size = size
        self.app.resize(self.window.get_surface())
        self.wait(0)

    def send(self, *events, seconds=0.01):
        for event in events:
            pygame.event.post(event)
        self.app.step(pygame.event.get(), seconds)
        wait_for_autosaves()
        if isinstance(self.screen, Crashed) and not self.expect_crash:
            raise AssertionError(max(folders.reports().iterdir()).read_text("utf-8"))

    def wait(self, seconds):
        self.send(seconds=min(seconds, 0.1))
        for _ in range(round(seconds / 0.1) - 1):
            self.send(seconds=0.1)

    def point(self, at):
        at = round(at[0]), round(at[1])
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
        return at

    def click_at(self, at, button=1, pause=0.4):
        self.inputs += 1
        self.app.gui.tick(pause)
        at = self.point(at)
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(kind, pos=at, button=button) for kind in kinds))

    def drag(self, start, end):
        self.app.gui.tick(0.4)
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.point(start), button=1))
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=self.point(end), button=1))

    def wheel(self, at, down, across=0):
        self.point(at)
        turned = {"x": int(across), "y": int(-down), "precise_x": across, "precise_y": -down}
        self.send(pygame.Event(pygame.MOUSEWHEEL, **turned))

    def control(self, key):
        return self.app.gui.controls.find(key)

    def click(self, key):
        """Click a control. If it is out of sight, first turn to its page or turn the wheel."""
        for page in ("page attack", "page search", "page orders"):
            if not self.control(key) and self.control(page):
                self.click(page)
        for _ in range(200):
            control = self.control(key)
            assert control, f"no control {key!r} among {[c.key for c in self.app.gui.controls.all]}"
            if control.rect.height >= min(control.whole.height, 20) and control.rect.width:
                break
            area = self.control(f"{control.scroller} area").rect
            self.wheel(
                (area.right - 2, area.centery), 1 if control.whole.centery > area.centery else -1
            )
        spots = (control.rect.center, (control.rect.left + 4, control.rect.centery))
        at = next((s for s in spots if self.app.gui.controls.under(s).key == key), None)
        assert at, f"{key!r} is covered"
        self.click_at(at)

    def hex_pixel(self, at):
        """Where a hex is on screen, after dragging the board if something hides it."""
        at = parse_hex(at) if isinstance(at, str) else at
        camera, controls = self.screen.board.camera, self.app.gui.controls

        def open_water(pixel):
            under = controls.under((round(pixel[0]), round(pixel[1])))
            return under is not None and under.key == "board"

        if not open_water(camera.pixel(at)):
            frame = camera.frame
            shares = (0.5, 0.6, 0.7, 0.4, 0.8)
            spots = (
                (frame.left + frame.width * x, frame.top + frame.height * y)
                for y in shares
                for x in shares
            )
            placing = self.panel.draft.values() if isinstance(self.panel, DeployPanel) else ()
            counters = {at for each in placing for at in each.pose.hexes}
            grip = next(s for s in spots if open_water(s) and camera.hex_at(s) not in counters)
            x, y = camera.pixel(at)
            self.drag(grip, (2 * grip[0] - x, 2 * grip[1] - y))
        return camera.pixel(at)

    def click_hex(self, at):
        self.click_at(self.hex_pixel(at))

    def key(self, key, mod=0, text="", scancode=0):
        self.inputs += 1
        fields = {"key": key, "mod": mod, "unicode": text, "scancode": scancode}
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        up = pygame.Event(pygame.KEYUP, **{**fields, "mod": 0})
        self.send(pygame.Event(pygame.KEYDOWN, **fields), *typed, up)

    def enter(self):
        self.key(pygame.K_RETURN)

    def give_order(self):
        """Give the order as it stands: by Enter, unless that would first plan or mend an attack."""
        self.click("commit") if self.panel and self.panel.first_step() else self.enter()

    def type(self, text):
        for character in text:
            self.key(ord(character.lower()), text=character)

    def fill(self, key, text):
        if not self.control(key) and self.control("stop aiming"):
            self.click("stop aiming")
        if not self.control(key) and self.control("codes"):
            self.click("codes")
        self.click(key)
        self.key(pygame.K_a, pygame.KMOD_CTRL)
        self.key(pygame.K_BACKSPACE)
        self.type(text)

    def put(self, key, text):
        self.fill(key, text)
        self.enter()

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.key(pygame.K_v, pygame.KMOD_CTRL)

    def tab_to(self, key):
        for _ in range(300):
            if self.app.gui.controls.focus == key:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key!r}")

    def until(self, done):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, f"stuck on {self.screen} under {self.dialog}"
            time.sleep(0.005)
            self.wait(0)
        self.wait(0)

    def think(self):
        self.until(lambda: not self.app.usher.thinking)

    def go_on(self, mouse=False):
        """Pass curtains and watch turns, until there is an order to give or the game is over."""
        deadline = time.monotonic() + 60
        while True:
            assert time.monotonic() < deadline, f"stuck on {self.screen} under {self.dialog}"
            self.wait(0)
            if isinstance(self.screen, Curtain):
                self.wait(0.7)
                self.click("lift") if mouse else self.key(pygame.K_SPACE, text=" ")
            elif isinstance(self.panel, WatchPanel):
                primary = next(button for button in self.panel.actions() if button.primary)
                self.click(primary.key) if mouse else self.enter()
            elif not (self.app.usher and self.app.usher.thinking):
                return

    def start(self, scenario, seed=1, seating=None):
        self.begin(scenario, seating, seed)
        self.go_on()
        return self

    def begin(self, set_up, seating=None, seed=None):
        game = GAMES["ons-5" if isinstance(set_up, Plan) else "submarino"]
        self.app.play(Host.start(game, set_up, seating, seed))

    def resume(self, match, seating=None):
        self.app.play(Host(session_of(match), seating or Seating()))
