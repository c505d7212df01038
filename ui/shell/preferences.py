"""The settings dialog."""

from functools import partial

from pygame import Rect

from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.screen import Dialog
from ui.shell.settings import AIDS, Aid
from ui.words.language import LANGUAGES, N_, _, current_language, pgettext

AID_LABELS: dict[Aid, str] = {
    "aiming": N_("Torpedo launches and depth-charge runs, worked out for you"),
    "tracks": N_("The future track of each torpedo"),
    "whereabouts": N_("Where a boat may be, and what a pattern covers"),
    "warnings": N_("Warnings before a risky order"),
    "ranges": N_("The ruler, gun arcs and search ranges"),
    "odds": N_("The odds before a roll"),
    "suggestions": N_("A button that suggests a move"),
    "history": N_("Past contacts, torpedoes, attacks and sweeps"),
    "pencil": N_("A pencil for your own marks"),
}
_TWO_COLUMNS = 760
_GUTTER = 32


class Preferences(Dialog):
    width = 900

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.keep_settings()

    def _set_volume(self, share: float) -> None:
        volume = round(share * 10) * 10
        if volume != self.app.settings.volume:
            self._set("volume", volume)
            self.app.sounds.play("ping")

    def draw(self, gui: Gui) -> None:
        self.title = _("Settings")
        super().draw(gui)

    def _switch(self, column: Column, name: str, label: str, tip: str) -> None:
        on = getattr(self.app.settings, name)
        column.check(name, label, on, partial(self._set, name, not on), tip)

    def contents(self, column: Column) -> None:
        if column.width < _TWO_COLUMNS:
            self._display(column)
            self._sound_and_aids(column)
            return
        width, (x, y) = (column.width - _GUTTER) // 2, column.rect.bottomleft
        left, right = (Column(column.gui, Rect(at, y, width, 0)) for at in (x, x + width + _GUTTER))
        self._display(left)
        self._sound_and_aids(right)
        column.gap(max(left.rect.height, right.rect.height) + 10)

    def _display(self, column: Column) -> None:
        settings = self.app.settings
        column.heading(_("Language"))
        column.choice("language", LANGUAGES, current_language(), partial(self._set, "language"))
        column.heading(_("Interface size"))
        scales = {0: _("Auto"), **{n: f"{n}%" for n in range(100, 201, 25)}}
        column.choice("scale", scales, settings.scale, partial(self._set, "scale"))
        tip = _("The game fills the screen, with no window round it.")
        self._switch(column, "full_screen", _("Full screen (F11)"), tip)
        column.heading(_("Animation"))
        speeds = {
            50: _("Slow"),
            100: _("Normal"),
            200: _("Fast"),
            400: _("Very fast"),
            0: pgettext("animation", "None"),
        }
        column.choice("animation", speeds, settings.animation, partial(self._set, "animation"))
        tip = _("A short picture for a hit, a sinking or a contact. A click skips it.")
        self._switch(column, "moments", _("Show pictures of hits and sinkings"), tip)
        column.heading(_("The board"))
        tip = _("Otherwise they show near the pointer, and when you zoom in.")
        self._switch(column, "hex_codes", _("Always show the hex codes"), tip)
        column.heading(_("Hints"))
        tip = _("Each hint is shown only once.")
        self._switch(column, "hints", _("Explain a rule the first time that it matters"), tip)
        # It looks the same whatever has been seen, since that would tell of the other side's game.
        again = Button("hints again", _("Show the hints again"), self._hints_again, icon="repeat")
        column.buttons(again, stretch=False)

    def _hints_again(self) -> None:
        self.app.settings.hints = True
        self._set("hints_seen", frozenset())
        self.app.gui.notify(_("Each hint will be shown again when its rule next matters."))

    def _sound_and_aids(self, column: Column) -> None:
        settings = self.app.settings
        column.heading(_("Sound"))
        column.gui.slider(
            "volume",
            column.labelled(_("Volume"), 240),
            settings.volume / 100,
            self._set_volume,
            0.1,
        )
        column.check(
            "mute", _("Mute"), settings.muted, partial(self._set, "muted", not settings.muted)
        )
        tip = _("The sounds that go on in the background of a battle.")
        self._switch(column, "ambience", _("Sea and engine sounds"), tip)
        column.heading(_("Aids"), _("They use only what you may know"))
        for aid in AIDS:
            column.check(
                f"aid {aid}",
                _(AID_LABELS[aid]),
                settings.aid(aid),
                partial(self._set, "aids_off", settings.aids_off ^ {aid}),
            )
