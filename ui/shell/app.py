"""The application: it holds the screen and its dialogs, and passes them events and time."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import partial
from pathlib import Path

import pygame

from engine.core.errors import IllegalOrder
from engine.core.registry import Registry
from engine.host.host import Host
from engine.storage.cautions import Caution
from engine.storage.faults import BadFile
from ui.kit.controls import Action
from ui.kit.gui import TIP_DELAY, Gui
from ui.shell import crash, opening
from ui.shell.desktop import LEAST_SIZE
from ui.shell.front import Front
from ui.shell.menu import MainMenu
from ui.shell.places import FriendsElsewhere, MoreGames, Rules, SavedGame, WithinGame
from ui.shell.screen import WAKE, Attendant, Dialog, Message, Screen, Venue
from ui.shell.settings import load_settings, save_settings
from ui.shell.sounds import Sounds
from ui.shell.usher import Usher
from ui.words.language import _, set_language

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
_NEWS = {  # These come in a burst as a window opens or changes, and are meant for no control.
    *(pygame.ACTIVEEVENT, pygame.WINDOWENTER, pygame.WINDOWFOCUSGAINED, pygame.WINDOWSHOWN),
    *(pygame.VIDEOEXPOSE, pygame.WINDOWEXPOSED, pygame.WINDOWMOVED, pygame.WINDOWMAXIMIZED),
    *(pygame.VIDEORESIZE, pygame.WINDOWRESIZED, pygame.WINDOWSIZECHANGED),
}
_MODIFIERS = {
    *(pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_LALT, pygame.K_LGUI),
    *(pygame.K_RSHIFT, pygame.K_RCTRL, pygame.K_RALT, pygame.K_RGUI),
}
_LONGEST_FRAME = 0.1  # Animation does not jump after a stall.
_BLINK_SECONDS = 0.2


def _is_panic(event: pygame.Event) -> bool:
    """Whether an event is a key that drops the curtain: F12, Pause or Shift+Esc.

    A Mac has no Pause key and may keep F12 for itself, but every keyboard has Shift+Esc.
    """
    return event.type == pygame.KEYDOWN and (
        event.key in (pygame.K_F12, pygame.K_PAUSE)
        or (event.key == pygame.K_ESCAPE and bool(event.mod & pygame.KMOD_SHIFT))
    )


class App:
    """The running program. Screens know it only as their `Shell`.

    `patience` is how long the window may wait for an event before it calls `step` again.
    """

    def __init__(
        self, surface: pygame.Surface, games: Registry, fronts: Sequence[Front], density: float = 1
    ) -> None:
        self.games = games
        self.fronts: Mapping[str, Front] = {front.game_id: front for front in fronts}
        self.settings = load_settings()
        self._saved_settings = copy(self.settings)
        self._apply_language()
        self.sounds = Sounds(self.settings)
        self.gui = Gui(surface, 1.0)
        self.gui.on_rule = lambda rule: self.go(Rules(rule))
        self.running = True
        self.patience = 0.0
        self.usher: Attendant | None = None
        self.venue: Venue | None = None
        self.at_exit: list[Action] = []
        self.wants_attention = False
        self.dialogs: list[Dialog] = []
        self.screen: Screen = MainMenu(self, fronts)
        self._size = (0, 0)
        self._stale = True
        self._drawn_at = 0.0
        self.resize(surface, density)

    def _apply_language(self) -> None:
        system = (locale["language"] for locale in pygame.system.get_pref_locales())
        set_language(self.settings.language, *system)

    def resize(self, surface: pygame.Surface, density: float = 1.0) -> None:
        """Draw on a new surface, and choose the interface's scale to suit it.

        `density` is the number of pixels to one of the system's window units.
        """
        width, height = (pixels / density for pixels in surface.get_size())
        natural = min(width / 1280, height / 720)
        chosen = self.settings.scale / 100 or max(1, int((1 + (natural - 1) * 0.6) * 8) / 8)
        scale = density * min(chosen, width / LEAST_SIZE[0], height / LEAST_SIZE[1])
        self._stale |= density != self.gui.controls.density
        self.gui.controls.density = density
        self._stale |= (surface.get_size(), scale) != (self._size, self.gui.scale)
        self.gui.surface, self.gui.scale, self._size = surface, scale, surface.get_size()

    def show(self, screen: Screen) -> None:
        self.screen, self.dialogs, self._stale = screen, [], True
        self.gui.forget()

    def open(self, dialog: Dialog) -> None:
        self.dialogs = [*(d for d in self.dialogs if type(d) is not type(dialog)), dialog]
        self.gui.focus_on(dialog.first_field)
        self._stale = True

    def close(self, dialog: Dialog) -> None:
        self.dialogs = [other for other in self.dialogs if other is not dialog]
        self.gui.controls.focus = ""

    def complain(self, title: str, error: BadFile) -> None:
        self.open(Message(self, title, error.text(_)))

    def keep_settings(self) -> None:
        self._apply_language()
        self.resize(self.gui.surface, self.gui.controls.density)
        try:
            save_settings(self.settings, self._saved_settings)
            self._saved_settings = copy(self.settings)
        except BadFile as error:
            self.complain(_("The settings were not saved"), error)

    def caution_text(self, caution: Caution) -> str:
        return self._front.caution_text(caution)

    @property
    def _front(self) -> Front:
        """The front of the game in hand, or else the program's own."""
        return self.usher.front if self.usher else next(iter(self.fronts.values()))

    def main_menu(self) -> None:
        self.venue = None
        self.go(MainMenu(self, [*self.fronts.values()]))

    def go(self, place: object) -> None:
        """Go to a place. If that shows a screen, and not a dialog, the game in hand is left."""
        usher, screen = self.usher, self.screen
        if isinstance(place, Screen):
            self.show(place)
        elif isinstance(place, SavedGame):
            opening.open_save(self, self.games, place.path)
        elif isinstance(place, FriendsElsewhere):
            from ui.shell.elsewhere import Elsewhere  # It loads the network's libraries.

            self.venue = None
            self.show(Elsewhere(self))
        elif isinstance(place, MoreGames):
            from ui.shell.shelf import Shelf

            self.show(Shelf(self))
        else:
            fronts = (self._front, *self.fronts.values())
            known = [dialog.places() for dialog in reversed(self.dialogs)]
            known += [screen.places(), *(front.places() for front in fronts)]
            next(each for each in known if type(place) in each)[type(place)](self, place)
        left = self.screen is not screen and not isinstance(place, WithinGame)
        if left and self.usher is usher:
            self._dismiss()

    def _dismiss(self) -> None:
        usher, self.usher = self.usher, None
        if usher:
            usher.part()

    def play(self, host: Host, behind: Screen | None = None) -> None:
        self.attend(Usher(self, host, self.fronts, behind))

    def attend(self, usher: Attendant) -> None:
        self._dismiss()
        self.usher, self.venue = usher, None
        usher.begin()

    def quit(self) -> None:
        def stop() -> None:
            self.running = False

        self.leave(stop)

    def shut_down(self) -> None:
        """Let go of the game in hand, and of anything else that runs while the window is open."""
        self._dismiss()
        while self.at_exit:
            self.at_exit.pop()()

    def leave(self, then: Action) -> None:
        if self.usher:
            self.usher.leave(then)
        else:
            self.screen.leave(then)

    def step(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """Let time pass, handle events and draw. Says whether the picture changed."""
        try:
            # A wake is not input. If it were drawn for, the network's timing would show on screen.
            return self._step([event for event in events if event.type != WAKE], seconds)
        except Exception as error:
            crash.recover(self, self.usher, error)
            self._draw()
            return True

    def _step(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        gui, controls = self.gui, self.gui.controls
        gui.tick(seconds)
        if self.usher and self.usher.listen():
            self._stale = True
        moving = not self.dialogs and self.screen.tick(min(seconds, _LONGEST_FRAME))
        moving |= any(dialog.moving for dialog in self.dialogs[-1:])
        usher = None if self.dialogs else self.usher
        thinking = usher is not None and usher.thinking
        if usher and usher.tick():
            self._stale = True
        self._stale |= controls.expire_notice()
        on_board, was_stale = self._on_board, self._stale
        for event in events:
            if event.type == pygame.KEYDOWN and event.key in _MODIFIERS & controls.held:
                continue  # It repeats faster than a dense screen can be drawn, and means nothing.
            if self._stale and event.type not in _POINTING and event.type not in _NEWS:
                self._draw()  # A click must meet the controls that the event before it left.
            self._handle(event)
            self._stale |= event.type not in (pygame.MOUSEMOTION, pygame.KEYUP)
        self.sounds.keep(self.screen.ambience())
        tip_due = controls.last_input + TIP_DELAY
        tip_now = bool(gui.tip) and self._drawn_at < tip_due <= controls.clock
        busy = any(dialog.busy for dialog in self.dialogs)
        board_moves = moving and not self.dialogs and self.screen.only_board_moves
        changed = (moving and not board_moves) or busy or was_stale or gui.typing or tip_now
        finishing = board_moves or (gui.unfinished and not self.dialogs)
        if drew := bool(changed or events or self._stale or finishing):
            pointing = on_board and all(event.type in _POINTING for event in events)
            board_only = (pointing and self._on_board) if events else finishing
            self._draw(board_only=board_only and not changed)
        # An event may have started something that moves, which only the next tick can tell.
        if moving or thinking or events or was_stale or (gui.unfinished and not self.dialogs):
            self.patience = 0
        elif gui.tip and controls.clock < tip_due:
            self.patience = 0.05
        else:
            fleeting = controls.notice and controls.notice.fleeting
            self.patience = _BLINK_SECONDS if gui.typing or busy or fleeting else 5
        return drew

    @property
    def _on_board(self) -> bool:
        """Whether the mouse is over the board, or is dragging it."""
        return (self.gui.controls.pressed or self.gui.controls.hovered) == "board"

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.gui.controls.finish_typing()
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.gui.controls.finish_typing()
            self._take_dropped(Path(event.file))
        elif _is_panic(event) and self.usher:
            self.usher.panic()
        else:
            self.screen.notice(event)
            try:
                self.gui.controls.handle(event)
            except IllegalOrder as error:
                if not (self.usher and self.usher.explain(error.refusal)):
                    raise

    def _take_dropped(self, path: Path) -> None:
        if not self.screen.dropped(path):
            opening.open_file(self, path)

    def _draw(self, board_only: bool = False) -> None:
        gui = self.gui
        for attempt in range(3):  # Scrolling and sizing settle within a pass or two.
            gui.begin(board_only and not attempt)
            gui.shortcut(pygame.K_F1, lambda: self.go(Rules()))
            self._draw_screen()
            if self.dialogs:
                gui.veil()
                self.dialogs[-1].draw(gui)
            gui.end()
            if not gui.again:
                break
        self._stale, self._drawn_at = False, gui.controls.clock

    def _draw_screen(self) -> None:
        """Draw the screen. Where the game has a strip, the screen gets the window above it."""
        gui, usher = self.gui, self.usher
        if not (usher and usher.strip):
            self.screen.draw(gui)
            return
        whole, area = gui.surface, gui.area
        strip = pygame.Rect(0, area.bottom - usher.strip, area.width, usher.strip)
        gui.surface = whole.subsurface(0, 0, whole.width, gui.px(strip.top))
        try:
            self.screen.draw(gui)
        finally:
            gui.surface = whole
        gui.keeping("strip", partial(usher.draw_strip, gui, strip))
