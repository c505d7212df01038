"""The screen between battles: papers on a desk, and a panel with the next thing to do."""

from functools import partial

from pygame import Rect

from engine.games.submarino.model.vocabulary import SIDES
from engine.host.clients import AnyClient
from ui.kit import stationery, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.shell.places import Rules
from ui.shell.preferences import Preferences
from ui.shell.screen import Shell
from ui.shell.sitting import SeatScreen, Sitting
from ui.words.language import _

_WIDEST = 1400
_PADDING = 14
_HEAD_AND_FOOT = 18


class Desk(SeatScreen):
    _stretch = 0  # The most height that the papers can add, to fill the desk.
    _spare = 0  # The height that they are to add now.

    def __init__(self, app: Shell, sitting: Sitting, seat: AnyClient) -> None:
        super().__init__(app, sitting, seat)
        self._side = next((side for side in SIDES if side == seat.viewer), None)

    def _papers(self, column: Column) -> None:
        raise NotImplementedError

    def _contents(self, column: Column) -> None:
        """Fill the panel."""
        raise NotImplementedError

    def _foot(self, column: Column) -> None:
        """Add the buttons at the panel's foot."""
        raise NotImplementedError

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        area = gui.area
        side = Rect(0, 0, theme.panel_width(area.width), area.height)
        side.right = area.right
        width = min(_WIDEST, side.left - 36)
        self._spare = 0
        spare = area.height - measured(gui, width, self._papers)
        self._spare = max(0, min(spare - _HEAD_AND_FOOT, self._stretch))
        top = max(8, (spare - self._spare) // 3)
        place = Rect((side.left - width) // 2, top, width + BAR, area.height - top - 4)
        with scrolled(gui, "campaign", place) as column:
            self._papers(column)
        self._panel(gui, side)

    def _panel(self, gui: Gui, rect: Rect) -> None:
        gui.shadow(rect, 14)
        gui.steel(rect)
        gui.box(Rect(rect.topleft, (1, rect.height)), theme.LINE)
        inner = rect.inflate(-2 * _PADDING, -_PADDING)
        foot = measured(gui, inner.width, self._foot)
        place = Rect(inner.left, inner.top + 6, inner.width + BAR, inner.height - foot - 12)
        with scrolled(gui, "campaign orders", place) as column:
            self._contents(column)
        self._foot(Column(gui, Rect(inner.left, inner.bottom - foot, inner.width, 0)))

    def _awaited(self, column: Column) -> Button:
        """Say that a player elsewhere is awaited, and return the button that stands idle."""
        column.remark("clock", self.sitting.waiting_text(), theme.TEXT)
        return Button("onward", _("Waiting"), self.sitting.next_decision, enabled=False)

    def _tools(self, column: Column, rules: Button | None = None) -> None:
        """`rules` takes the place of the button for the rulebook's campaign rules."""
        app, sitting = self.app, self.sitting
        column.gap()
        column.heading(_("This game"))
        buttons = sitting.save_and_pin_buttons(self._side)
        if self._side and sitting.hot_seat:
            tip = _("Drop the curtain at once (Shift+Esc or F12)")
            buttons.append(Button("hide", _("Hide"), sitting.panic, tip=tip))
        column.buttons(
            *buttons,
            rules or Button("rules", _("Rules"), partial(app.go, Rules("20.10"))),
            Button("settings", _("Settings"), lambda: app.open(Preferences(app))),
            height=26,
        )
