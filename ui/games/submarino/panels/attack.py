"""An escort's attack in three inputs: a band of depth, a hex, and the commit. It shows the odds."""

from functools import cached_property, partial
from typing import Protocol

from pygame import Rect

from engine.games.submarino.aids import outlook
from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.aids.outlook import Outlook, Quarry
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.rules import asw
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.arsenal import Arsenal
from ui.games.submarino.panels.drafting import Drafting
from ui.games.submarino.panels.pattern_marks import draw_mark
from ui.games.submarino.panels.portrait import spare_height
from ui.games.submarino.panels.salvo import odds_gauge
from ui.games.submarino.panels.slips import STEADY, Line, steady_slip
from ui.games.submarino.panels.water_column import band_keys, water_column
from ui.games.submarino.words.names import depth_text, ship_name
from ui.games.submarino.words.plots import attack_words
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.kit.meters import Meter, meters
from ui.words.language import _

IN_REACH = (255, 222, 150, 34)
_KEY = 26
_ROOM_FOR_THE_SEA = 230  # The spare height that a window needs to show the charges at their depth.


class Hunting(Drafting, Protocol):
    """What the attack needs of the panel on which an escort's move is made."""

    arsenal: Arsenal

    def order(self) -> MoveEscort:
        """The draft move of the escort in hand."""

    def set(self, *, move: str = ..., shots: tuple[Shot, ...] = ...) -> None:
        """Change the given parts of her order, as one step that can be undone."""

    def frame(self) -> None:
        """Bring all that she can reach into view."""


class Attack:
    """Drafts one escort's attack. While `pointing`, a click on a hex moves the mark."""

    def __init__(self, panel: Hunting) -> None:
        self.panel, self.view, self.ship = panel, panel.view, panel.ship
        self._events = panel.table.seat.events()
        self.runs = AttackRuns(self.view, self.ship)
        self.pointing = False
        self.mark: Hex | None = None
        self.problem = ""  # Why the last click drafted nothing.
        self._reckoned: tuple[object, Outlook | None] = None, None

    @property
    def offered(self) -> bool:
        return self.panel.aid("aiming") and bool(self.runs.weapons)

    @cached_property
    def quarries(self) -> list[Quarry]:
        """The seen boats that some run can reach: the nearest first, and a spared one last."""
        view, ship = self.view, self.ship
        boats = sorted(view.afloat("submarine"), key=lambda boat: boat.pose.range_to(ship.pose))
        found = [
            quarry
            for quarry in (outlook.seen(view, self._events, boat) for boat in boats)
            if self.runs.reaches(at for pose in quarry.places for at in pose.hexes)
        ]
        return sorted(found, key=lambda quarry: quarry.spared)

    def outlook(self) -> Outlook | None:
        facts = self.panel.order(), self.panel.arsenal.depth, self.mark
        if self._reckoned[0] != facts:
            self._reckoned = facts, outlook.reckon(self.view, self._events, *facts)
        return self._reckoned[1]

    def stop(self) -> bool:
        """Let clicks steer her again, and say whether they did not."""
        was, self.pointing, self.problem = self.pointing, False, ""
        return was

    def _choose(self, setting: int) -> None:
        """Take a band of depth. An attack that is drafted already keeps its run and pattern."""
        self.panel.cancel()
        self.pointing = True
        self.panel.table.charge_setting = setting
        if self.panel.order().shots:
            self.panel.arsenal.set_depth(setting)
        elif self.quarries:
            self._draft(self.quarries[0], None)
        self.frame()

    def frame(self) -> None:
        """Close in on a drafted attack: her run, her pattern, and where the boat may go."""
        order = self.panel.order()
        if found := self.outlook() if order.shots else None:
            run = [at for pose in self.ship.pose.track(steps_of(order.move)) for at in pose.hexes]
            pattern = [at for shot in order.shots for at in shot.hexes]
            places = [pose.bow for pose in found.quarry.places]
            self.panel.table.board.close_in([*run, *pattern, *places])

    def point(self, at: Hex) -> None:
        self._draft(outlook.quarry_at(self.view, self._events, [at]), at)

    def _draft(self, quarry: Quarry, mark: Hex | None) -> None:
        if order := self.runs.draft(quarry, self.panel.arsenal.depth, mark):
            self.mark, self.problem = mark, ""
            self.panel.set(move=order.move, shots=order.shots)
        elif mark and mark not in self.runs.reach:
            text = _("No run can reach {hex} this turn. Click a hex inside the amber line.")
            self.problem = text.format(hex=hex_code(mark))
        elif quarry.spared:
            text = _("{ship} was attacked last turn, and no hedgehog can reach her there (§15.9).")
            self.problem = text.format(ship=ship_name(quarry.name))
        else:
            self.problem = _("Nothing that she can fire there would harm a boat at that depth.")

    def _take_back(self) -> None:
        self.stop()
        self.mark = None
        self.panel.set(shots=())
        self.panel.frame()

    def prompt(self) -> str:
        """What to do next about the attack, if it is the thing to do."""
        shots = self.panel.order().shots
        if self.pointing and shots:
            return _("Click where you think the boat will be, or attack as drafted. Esc to steer.")
        if self.pointing:
            return _("Click where you think the boat will be after her move. Esc to steer.")
        if self.offered and not shots and self._harmable():
            return _("A boat is in reach. Attack her from the panel, or click a lit hex to steer.")
        return ""

    def _harmable(self) -> bool:
        return any(quarry.fears(w) for quarry in self.quarries for w in self.runs.weapons)

    def futile(self) -> bool:
        """Whether every boat in reach is safe this turn (§15.9), and no other can be hiding."""
        return bool(self.quarries) and not (self._harmable() or self.view.figures.hidden_boats)

    def _invitation(self) -> str:
        """What the slip says until there is an attack to read back."""
        arsenal = self.panel.arsenal
        if not self.runs.weapons:
            return _("She has nothing left to fire.")
        if self._by_hand and (settings := arsenal.settings()):
            depth = depth_text(min(arsenal.depth, settings[-1]))
            return _("Charges are set to {depth}").format(depth=depth)
        if not self.offered:
            return _("Set her course, then choose a weapon.")
        if self.pointing:
            return _("Now click where you think the boat will be.")
        if self.quarries and not self._harmable():
            return _("Charges cannot harm a boat two turns running (§15.9).")
        if self.view.afloat("submarine") and not self.quarries:
            return _("No safe run reaches a known boat this turn.")
        if not arsenal.settings():
            return _("Her run and pattern are worked out for you.")
        return _("Guess the boat's depth, and the run is drafted for you.")

    @property
    def _by_hand(self) -> bool:
        return bool(self.panel.arsenal.weapon) or not self.offered

    def contents(self, column: Column) -> None:
        arsenal, shots = self.panel.arsenal, self.panel.order().shots
        if asw.resting(self.view, self.ship):
            resting = Line(_("She attacked last turn, so she cannot now (§15.7)."))
            steady_slip(column.gui, column.take(STEADY), resting, "clock")
            return
        found = self.outlook()
        if self.offered and (settings := arsenal.settings()):
            chosen = arsenal.depth if found or self.pointing else None
            band_keys(column, settings, chosen, self._choose, self._known(found), not self.futile())
        elif self.offered:
            draft, label = partial(self._choose, arsenal.depth), _("Draft an attack")
            column.buttons(Button("draft", label, draft, self.pointing, icon="target"))
        self._slip(column)
        if not shots or (not self.pointing and arsenal.can_lay_more):
            arsenal.contents(column)
        if found and self.panel.aid("odds"):
            meters(column, *self._gauges(found))
        if shots:
            column.note(_("She cannot attack again next turn (§15.7)."))
        depths = [asw.setting_of(self.view.figures, shot) for shot in shots for _at in shot.hexes]
        if any(depths) and spare_height(column.gui, self.view) >= _ROOM_FOR_THE_SEA:
            column.gap(4)
            water_column(column, [*filter(None, depths)])

    def _known(self, found: Outlook | None) -> list[Card]:
        """The cards of the boats that the attack may be meant for, if they are known."""
        if found:
            return [found.quarry.card] if found.quarry.name else []
        return [boat.card for boat in self.view.afloat("submarine")]

    def _slip(self, column: Column) -> None:
        """Read the attack back, beside the keys that change its depth and take it back."""
        gui, shots, row = column.gui, self.panel.order().shots, column.take(STEADY)
        keys = self.panel.arsenal.depth_keys() if shots or self._by_hand else []
        line = Line(self._invitation())
        if shots:
            tip = _("Take the attack back")
            keys.append(Button("no attack", "", self._take_back, tip=tip, icon="cross"))
            depths = {asw.setting_of(self.view.figures, shot) for shot in shots} - {0}
            line = Line(attack_words(shots, depths), brief=attack_words(shots, depths, brief=True))
        row.width -= len(keys) * (_KEY + 2)
        steady_slip(gui, row, line, "charge" if shots else "target")
        for number, key in enumerate(keys):
            gui.button(Rect(row.right + 2 + number * (_KEY + 2), row.top, _KEY, STEADY), key)

    def _gauges(self, found: Outlook) -> tuple[Meter, Meter]:
        """The chance that the boat is caught, and that she is then damaged."""
        label = _("Caught (estimate)")
        if found.under is None:
            caught = Meter(label, 0, 1, _("She is hidden, so this is your guess."), shown="?")
        else:
            tip = _(
                "An estimate that {ship} ends her move where this attack can harm her. It goes by"
                " the moves that you have seen, and by any exit. A wily boat is caught less often."
            )
            if found.early:
                label = _("Boat is caught")
                tip = _("The throw goes off over {ship} before she can move (§42.2).")
            elif self.view.terms.solo == "submarine":
                label = _("Boat is caught")
                tip = _("The chance that the dice move {ship} to where this attack can harm her.")
            caught = odds_gauge(label, found.under, tip.format(ship=ship_name(found.quarry.name)))
        tip = _("The chance of some damage if she is there, and from {least} to {most} ft deep.")
        tip = tip.format(least=found.depths[0], most=found.depths[-1])
        if not found.quarry.name:
            tip += " " + _("It takes her hull to be an ordinary one.")
        guessed = any(asw.setting_of(self.view.figures, s) for s in self.panel.order().shots)
        label = _("Harm, if depth is right") if guessed else _("Harmed if caught")
        return caught, odds_gauge(label, found.harm, tip)

    def under(self, painter: Painter) -> None:
        """Her reach gives way to a pattern, once there is one to look at."""
        if self.pointing and not self.panel.order().shots:
            painter.keeping("attack reach", lambda kept: kept.area(self.runs.reach, IN_REACH))

    def over(self, painter: Painter) -> None:
        if self.mark and any(self.mark in shot.hexes for shot in self.panel.order().shots):
            draw_mark(painter, self.mark)
