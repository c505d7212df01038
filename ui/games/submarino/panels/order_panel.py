"""What every panel of orders has: a draft that can be undone, and a verdict on it."""

from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from engine.core.errors import IllegalOrder, Malformed, Refusal
from engine.games.submarino.board.plots import parse_plot
from engine.games.submarino.legality import check_order
from engine.games.submarino.model.orders import Order
from ui.games.submarino.panels.alerts import Alert, ask_to_confirm, show_alerts
from ui.games.submarino.panels.panel import Panel, Tabletop
from ui.games.submarino.panels.slips import STEADY, Line, steady_slip
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.plots import move_in_brief, move_words, plot_text
from ui.games.submarino.words.refusals import refusal_text
from ui.kit import paperwork, theme
from ui.kit.column import TIGHT, Column
from ui.kit.gui import Button
from ui.kit.keyboard import as_latin
from ui.words.language import N_, _

D = TypeVar("D")
FIELD = 28  # The height of a field for typed codes.
_INSET = 8
_MOST_WARNINGS = 3
_AT_ONCE = ("will-collide", "will-meet-friend")
_CRASHES = (*_AT_ONCE, "will-be-run-down", "will-trap")  # Soonest first.
_SPOILERS = ("will-void", "will-be-spoilt")
_BESIDE = 52  # The panel's margins and a button's own, which its label cannot use.
_COST = N_("Both ships will be damaged, and may be left dead in the water.")


class OrderPanel(Panel, Generic[D]):
    """A panel that builds an order. Its `draft` is never changed in place, so undo works."""

    takes_orders = at_leisure = True
    main_entry = ""

    def __init__(self, table: Tabletop, draft: D) -> None:
        super().__init__(table)
        self.draft = draft
        self.refused: Refusal | None = None  # Why the last click did nothing.
        self.chosen = False  # Whether the player has made a choice, if only of what was offered.
        self._earlier: list[D] = []
        self._typing = False  # Whether a code was typed while the fields were put away.
        self._unread: tuple[str, str, Malformed] | None = None  # A field, its text, and its fault.
        self._before_typing: tuple[D, list[D]] | None = None  # The draft, and those before it.
        self._judged: tuple[D, Refusal | None, list[Refusal]] | None = None

    @property
    def begun(self) -> bool:
        return bool(self._earlier)

    def order(self) -> Order:
        raise NotImplementedError

    def drafted(self) -> list[Order]:
        """What the player has made so far, as orders that `adopt` can take up again."""
        return [self.order()] if self.begun else []

    def hazards(self) -> list[Refusal]:
        return []

    def change(self, draft: D) -> None:
        self.refused, self._unread, self._before_typing = None, None, None
        self.chosen = True
        if draft != self.draft:
            self._earlier.append(self.draft)
            self.draft = draft

    def undo(self) -> None:
        self.table.app.gui.controls.focus = ""
        self.refused, unread, self._unread = None, self._unread, None
        self.cancel()
        if unread:
            return
        if self._earlier:
            self.draft = self._earlier.pop()
            self.chosen = self.begun
        else:
            self.table.take_back()

    def refuse(self, error: IllegalOrder) -> None:
        self.refused = error.refusal

    def judge(self) -> tuple[Refusal | None, list[Refusal]]:
        if self._judged is None or self._judged[0] is not self.draft:
            try:
                check_order(self.view, self.order())
                self._judged = self.draft, None, self.hazards()
            except IllegalOrder as error:
                self._judged = self.draft, error.refusal, []
        return self._judged[1:]

    def rejudge(self) -> None:
        """Forget the last check of the order, because something besides the draft changed it."""
        self._judged, self._unread, self.refused = None, None, None

    @property
    def legal(self) -> bool:
        return self._unread is None and self.judge()[0] is None

    def alerts(self) -> list[Alert]:
        """Why the order is illegal, and what it risks."""
        refusal, hazards = self.judge()
        in_hand, found = self.ship_in_hand(), []

        def text(each: Refusal) -> str:
            return refusal_text(each, named=not in_hand or each.ship != in_hand.name)

        if self._unread:
            error = self._unread[2]
            problem = _(error.template).format(**error.values)
        elif self.refused:
            problem = refusal_text(self.refused, named=False)
        else:
            problem = text(refusal) if refusal else ""
        refused = _("Not allowed")
        if self.refused and self.legal:
            problem = _("Your order is unchanged. {why}").format(why=problem)
            found.append(Alert(problem, title=refused, refusal=True))
        elif problem:
            found.append(Alert(problem, grave=True, title=refused, refusal=True))
        if crash := self.collision():
            voids = [each for each in hazards if each.kind == "will-void"]
            words = [text(crash), _(_COST)]
            if voids:
                ships = listed([ship_name(str(each.values["other"])) for each in voids])
                words.append(_("It also spoils the attack by {ships}.").format(ships=ships))
            found.append(Alert(" ".join(words), grave=True, title=_("Collision")))
            hazards = [each for each in hazards if each is not crash and each not in voids]
        elif spoiler := self.foul():
            found.append(Alert(text(spoiler), grave=True, title=_("Spoilt attack")))
            hazards = [each for each in hazards if each is not spoiler]
        return found + [Alert(text(each)) for each in hazards][:_MOST_WARNINGS]

    def remarks(self, column: Column) -> None:
        show_alerts(column, self.alerts())
        column.gap(2)

    def commit(self) -> None:
        if self.legal and self.table.settled:
            self.table.commit(self.order())

    def _first_of(self, kinds: tuple[str, ...]) -> Refusal | None:
        return next((each for kind in kinds for each in self.judge()[1] if each.kind == kind), None)

    def collision(self) -> Refusal | None:
        """The warning of a collision that the draft brings on, in this move or a later one."""
        return self._first_of(_CRASHES)

    def foul(self) -> Refusal | None:
        """The warning of a collision, or else of a spoilt attack."""
        return self.collision() or self._first_of(_SPOILERS)

    def commit_button(self, label: str) -> Button:
        """The button that gives the order. It asks first if friends would collide."""
        crash, grave = self.collision(), bool(self.foul())
        label = _("Collide") if crash and crash.kind in _AT_ONCE else label
        tip = "" if grave else _("Or press Enter")
        button = Button(
            "commit", label, self.commit, enabled=self.legal, primary=True, tip=tip, grave=grave
        )
        ships = self.view.ships
        if crash and ships[crash.ship].side == ships[str(crash.values["other"])].side:
            return replace(button, action=partial(self.confirm, button))
        return button

    def confirm(self, button: Button) -> None:
        if self.table.settled and (foul := self.foul()):
            in_hand = self.ship_in_hand()
            harm = refusal_text(foul, named=not in_hand or in_hand.name != foul.ship)
            harm = f"{harm} {_(_COST)}" if self.collision() else harm
            again = replace(
                button, label=button.label or _("Collide"), action=self.commit, primary=True
            )
            ask_to_confirm(self.table.app, harm, again)

    def objection(self) -> str:
        """The prompt for an order that cannot be given, or that collides."""
        refusal = self.judge()[0]
        if not self.legal:
            in_hand = self.ship_in_hand()
            name = refusal.ship if refusal and refusal.ship else in_hand.name if in_hand else ""
            if not name:
                return _("This order is not allowed. Change it, or press “Undo”.")
            text = _("The order for {ship} is not allowed. Change it, or press “Undo”.")
            return text.format(ship=ship_name(name))
        if crash := self.collision():
            text = _("{ship} would run into {other}. Choose another course if you can.")
            if crash.kind == "will-be-run-down":
                text = _("{other} would ram {ship} there next turn. Keep her off the red hexes.")
            elif crash.kind == "will-trap":
                text = _(
                    "{ship} would leave {other} no way to avoid a collision. Move {other} first."
                )
            other = ship_name(str(crash.values["other"]))
            return text.format(ship=ship_name(crash.ship), other=other)
        return ""

    def named(self, label: str, name: str, plain: str) -> str:
        """A button's label with a ship's name in it, or the `plain` one if that is too long."""
        gui, label = self.table.app.gui, label.format(ship=ship_name(name))
        room = theme.panel_width(gui.area.width) - gui.button_width(self.undo_button()) - _BESIDE
        return label if gui.measure(label.upper(), theme.SECTION) <= room else plain

    def undo_button(self) -> Button:
        able = bool(self._earlier or self._unread) or self.table.seat.may_undo()
        return Button("undo", _("Undo"), self.undo, enabled=able, tip="Ctrl+Z", icon="undo")

    def read(self, key: str, text: str) -> D:
        """The draft as a field's text would have it. Raises `Malformed`."""
        raise NotImplementedError

    def field(
        self, column: Column, key: str, text: str, hint: str = "", place: Rect | None = None
    ) -> None:
        """Add a field that updates the draft as it is typed, whenever its text can be read."""
        column.gui.entry(
            key,
            place or column.take(FIELD),
            self._unread[1] if self._unread and self._unread[0] == key else text,
            partial(self._type, key),
            hint,
            limit=600,
            live=True,
            on_leave=self._stop_typing,
        )

    @property
    def codes(self) -> bool:
        """Whether the fields for the rulebook's codes show: by choice, or since one was typed."""
        return self._typing or self.table.app.settings.plot_codes

    def codes_key(self) -> Button:
        tip = (
            _("Hide the rulebook's codes")
            if self.codes
            else _("Type orders in the rulebook's codes. You can also just start typing (§7.3).")
        )
        return Button("codes", "", self._toggle_codes, self.codes, tip=tip, icon="keyboard")

    def _toggle_codes(self) -> None:
        app = self.table.app
        app.settings.plot_codes, self._typing, self._unread = not self.codes, False, None
        app.keep_settings()

    def plot_slip(
        self, column: Column, plot: str, code: str, hint: str, *, illegal: bool, then: str = ""
    ) -> None:
        """Read a move back in plain words, and `then` what else she does on the way.

        With the codes on, the field stands beside it, and takes the whole row for a long code.
        """
        gui, row, beside = column.gui, column.take(STEADY), column.width // 3
        tip = _("In the rulebook's code: {plot}. You can type that instead of clicking (§7.3).")
        words, brief = (
            ", ".join(filter(None, (say(plot), then))) for say in (move_words, move_in_brief)
        )
        line = Line(words, illegal, tip=tip.format(plot=plot_text(plot)), brief=brief)
        icon = "warning" if self.foul() else "tick"
        if not self.codes:
            steady_slip(gui, row, line, icon)
            return
        typed = code
        if self._unread and self._unread[0] == "move":
            typed, line = self._unread[1], Line(_("That is not a plot"), illegal=True)
        fits = gui.measure(typed, theme.BODY) <= beside - TIGHT - 3 * _INSET
        field = row
        if fits or gui.controls.focus != "move":
            steady_slip(gui, Rect(row.topleft, (row.width - beside, STEADY)), line, icon)
            field = Rect(row.right - beside + TIGHT, row.top, beside - TIGHT, STEADY)
            if not fits:
                code = paperwork.cut(gui, code, field.width - 3 * _INSET, theme.BODY)
        self.field(column, "move", code, hint, field)

    def _type(self, key: str, text: str) -> None:
        self.cancel()
        self._stop_typing(kept=False)
        before = self.draft, [*self._earlier]
        try:
            self.change(self.read(key, as_latin(text)))
        except Malformed as error:
            self._unread = key, text, error
        self._before_typing = before

    def _stop_typing(self, kept: bool) -> None:
        if self._before_typing and not kept:
            draft, earlier = self._before_typing
            self.change(draft)
            self._earlier = earlier
        if not kept:
            self._unread = None
        self._before_typing = None

    def typed(self, text: str) -> None:
        """Start the main field afresh with the text, so a plot can be typed without a click."""
        if self.main_entry:
            gui, self._typing = self.table.app.gui, True
            gui.controls.focus = gui.reveal = self.main_entry
            self._type(self.main_entry, text)


def begins_plot(text: str) -> bool:
    """Whether a typed key is a number of hexes or a turn."""
    try:
        parse_plot(text)
    except Malformed:
        return False
    return True
