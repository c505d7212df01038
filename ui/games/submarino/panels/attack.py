"""An escort's attack in three inputs: a band of depth, a hex, and the commit. It shows the odds."""

from functools import cached_property, partial
from typing import Literal, Protocol

from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.aids import outlook
from engine.games.submarino.aids.attack_run import AttackRuns
from engine.games.submarino.aids.outlook import Outlook, Quarry
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.model.vocabulary import WEAPONS
from engine.games.submarino.rules import asw
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.alerts import Alert
from ui.games.submarino.panels.arsenal import Arsenal
from ui.games.submarino.panels.clearance import traps, ways_out
from ui.games.submarino.panels.drafting import Drafting
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.pattern_marks import draw_mark
from ui.games.submarino.panels.prospect import Prospect, draw_prospect, prospect_of
from ui.games.submarino.panels.salvo import odds_gauge
from ui.games.submarino.panels.slips import STEADY, Line, steady_slip
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.panels.water_column import BAND_KEY, band_keys, lead_to, water_column
from ui.games.submarino.words.chances import turns_left
from ui.games.submarino.words.names import depth_text, ship_name
from ui.games.submarino.words.plots import attack_words
from ui.games.submarino.words.plotting import depth_ahead_text, depths_text
from ui.kit import theme
from ui.kit.column import TIGHT, Column
from ui.kit.gui import Button
from ui.kit.meters import Meter, meters
from ui.words.language import _, current_language

IN_REACH = (255, 222, 150, 34)
BLIND = "attack anyway"
LONG_SHOT = 0.15  # An attack with less chance than this is called a long shot.
_KEY = 26
Page = Literal["attack", "search", "orders"]


class Hunting(Drafting, Protocol):
    """What the attack needs of the panel on which an escort's move is made."""

    arsenal: Arsenal
    page: Page

    @property
    def steered(self) -> bool:
        """Whether the player has chosen her course."""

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
        self._soundings: dict[object, Sounding] = {}
        self._harm: tuple[object, float] = None, 0.0
        self._prospects: dict[str, Prospect] = {}  # By language, which can change in play.

    @property
    def offered(self) -> bool:
        return self.panel.aid("aiming") and bool(self.runs.weapons)

    @cached_property
    def quarries(self) -> list[Quarry]:
        """The seen boats that a run can reach: the nearest first, a spared or surfaced one last."""
        view, ship = self.view, self.ship
        boats = sorted(view.afloat("submarine"), key=lambda boat: boat.pose.range_to(ship.pose))
        found = [
            quarry
            for quarry in (outlook.seen(view, self._events, boat) for boat in boats)
            if self.runs.reaches(at for pose in quarry.places for at in pose.hexes)
        ]
        return sorted(found, key=lambda quarry: (quarry.surfaced, quarry.spared))

    def outlook(self) -> Outlook | None:
        facts = self.panel.order(), self.panel.arsenal.depth, self.mark
        if self._reckoned[0] != facts:
            self._reckoned = facts, outlook.reckon(self.view, self._events, *facts)
        return self._reckoned[1]

    @property
    def sounding(self) -> Sounding:
        """What is known of the depth of the boat that she attacks, or else could attack."""
        order = self.panel.order()
        if not (found := self.outlook() if order.shots else None):
            return self._sounding(self.prospect.boat if self.prospect.weapons else "")
        if found.early:  # The throw goes off at the depth that she has now.
            return Sounding()
        return self._sounding(found.quarry.name, *(at for s in order.shots for at in s.hexes))

    def _sounding(self, boat: str, *hexes: Hex) -> Sounding:
        if not (boat or hexes):
            return Sounding()
        key = boat, () if boat else hexes, self.panel.aid("whereabouts")
        if key not in self._soundings:
            self._soundings[key] = self.panel.table.sounding([boat], hexes)
        return self._soundings[key]

    @property
    def sure_setting(self) -> int | None:
        """The setting that leaves no depth to guess, if there is one."""
        return self.sounding.sure(self.panel.arsenal.settings())

    @property
    def _settings(self) -> set[int]:
        """The depths to which the drafted charges are set."""
        return {asw.setting_of(self.view.figures, shot) for shot in self.panel.order().shots} - {0}

    @property
    def wasted(self) -> bool:
        """Whether the drafted charges are set to a depth at which they cannot harm her."""
        return bool(self._settings) and self.sounding.escapes(self._settings)

    @property
    def mendable(self) -> bool:
        """Whether the drafted charges are wasted, and another setting would not be."""
        arsenal = self.panel.arsenal
        return (
            self.wasted and self.sounding.mended(arsenal.depth, arsenal.settings()) != arsenal.depth
        )

    def alerts(self) -> list[Alert]:
        found = [Alert(self.problem, grave=True, title=_("Out of reach"))] if self.problem else []
        if self.wasted:
            text = _("Charges at {depth} cannot harm her. After her move she is at {depths}.")
            depth, depths = depths_text(sorted(self._settings)), depths_text(self.sounding.depths)
            found.append(Alert(text.format(depth=depth, depths=depths), True, _("Wrong depth")))
        return found

    def begin(self) -> None:
        """Draft the attack at the depth last chosen, or at a better one if that is known."""
        arsenal = self.panel.arsenal
        self.panel.page = "attack"
        self._choose(self.sounding.mended(arsenal.depth, arsenal.settings()))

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

    def go_for(self, name: str) -> bool:
        """Draft the attack on one boat, and say whether there is one that could harm her."""
        quarries = self.quarries if self.offered and self.prospect.certain else []
        quarry = next((each for each in quarries if each.name == name), None)
        depth = self._sounding(name).mended(self.panel.arsenal.depth, self.panel.arsenal.settings())
        if not (order := quarry and self._planned(quarry, depth, None)):
            return False
        self.panel.cancel()
        self.panel.page, self.pointing, self.mark = "attack", True, None
        self.panel.set(move=order.move, shots=order.shots)
        self.frame()
        return True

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

    def _planned(self, quarry: Quarry, depth: int, mark: Hex | None) -> MoveEscort | None:
        """The best attack that leaves her friends a clear course, or else the best of all."""
        view, best = self.view, self.runs.draft(quarry, depth, mark)
        for trap in traps(view, best)[:1] if best else ():
            for way in ways_out(view, str(trap.values["other"])):
                # A run keeps off the courses already sailed, so the friend's is added to them.
                runs = AttackRuns(replace(view, courses=(*view.courses, way)), self.ship)
                if order := runs.draft(quarry, depth, mark):
                    shots = (s for s in order.shots if {*s.hexes}.isdisjoint(way.entered))
                    order = replace(order, shots=tuple(shots))
                    if order.shots and not traps(view, order):
                        return order
        return best

    def _draft(self, quarry: Quarry, mark: Hex | None) -> None:
        if order := self._planned(quarry, self.panel.arsenal.depth, mark):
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

    @property
    def prospect(self) -> Prospect:
        if (language := current_language()) not in self._prospects:
            self._prospects[language] = prospect_of(self.view, self.ship, self.runs, self.quarries)
        return self._prospects[language]

    @cached_property
    def _best_outlook(self) -> Outlook | None:
        """The odds of the attack that would be planned for her."""
        arsenal = self.panel.arsenal
        depth = self.sounding.mended(arsenal.depth, arsenal.settings())
        order = self.runs.draft(self.quarries[0], depth, None)
        return outlook.reckon(self.view, self._events, order, depth, None) if order else None

    @property
    def long_shot(self) -> bool:
        """Whether the attack that is drafted, or on offer, is a poor trade for next turn's."""
        drafted = bool(self.panel.order().shots)
        if not (drafted or self._on_offer) or not self.panel.aid("odds"):
            return False
        found = self.outlook() if drafted else self._best_outlook
        slim = found is not None and found.under is not None and found.under < LONG_SHOT
        return slim and turns_left(self.view) > 1

    @property
    def invited(self) -> bool:
        """Whether the next step is to draft an attack."""
        return self._on_offer and not self.long_shot

    @property
    def _on_offer(self) -> bool:
        """Whether a submerged boat that she can harm is in reach, and no attack is begun."""
        begun = self.pointing or self.panel.order().shots or self._by_hand
        return not begun and self.prospect.certain and not self.prospect.surfaced

    def prompt(self) -> str:
        """What to do next to draft an attack."""
        ship, boat = ship_name(self.ship.name), ship_name(self.prospect.boat)
        if self.pointing:
            text = _(
                "Click where you think the boat will be, and {ship} attacks there. Esc to steer."
            )
        elif self.panel.page != "attack":
            text = _("{ship} can attack {boat}. Open “Attack”, at the right.")
        elif self.panel.arsenal.settings() and not self.sure_setting:
            text = _("{ship} can attack {boat}. Choose a depth for the charges, at the right.")
        else:
            text = _("{ship} can attack {boat}. Press “Plan an attack” to see how.")
        return text.format(ship=ship, boat=boat)

    @property
    def _by_hand(self) -> bool:
        return bool(self.panel.arsenal.weapon) or not self.offered

    def contents(self, column: Column) -> None:
        gui, arsenal, shots = column.gui, self.panel.arsenal, self.panel.order().shots
        self._heading(column)
        if asw.resting(self.view, self.ship):
            return
        found, useful = self.outlook(), self.prospect.weapons
        quiet = not (shots or self.pointing)
        # The boats in sight are out of her reach, so the keys are folded away.
        if self.offered and not useful and self.view.afloat("submarine"):
            busy = not quiet or self._by_hand
            if not (column.fold(BLIND, _("Attack anyway"), opened=busy) or busy):
                return
            if quiet:
                column.note(self._why_blind())
            useful = tuple(WEAPONS)  # The player has asked for the keys, so none is dimmed.
        leading = self.invited and not self.panel.steered
        top = column.rect.bottom
        if self.offered and quiet and (sure := self.sure_setting):
            key = Button("draft", _("Plan an attack"), self.begin, icon="target")
            key.tip = _(
                "Charges set to {depth} reach every depth that she can have under water."
            ).format(depth=depth_text(sure))
            gui.button(column.take(BAND_KEY, TIGHT), key)
        elif self.offered and (settings := arsenal.settings()):
            chosen = arsenal.depth if found or self.pointing else None
            known, dull = self._known(found), quiet and not useful
            band_keys(column, settings, chosen, self._choose, known, self.sounding, quiet=dull)
        elif self.offered:
            draft = partial(self._choose, arsenal.depth)
            label = _("Aim at another hex") if shots else _("Plan an attack")
            dull = quiet and not useful
            column.buttons(Button("draft", label, draft, self.pointing, icon="target", quiet=dull))
        if leading:
            lead_to(column, top)
        if not shots or (not self.pointing and arsenal.can_lay_more):
            column.gap(2)
            arsenal.contents(column, useful if quiet else WEAPONS)
        if found and self.panel.aid("odds"):
            meters(column, *self._gauges(found))
        if shots:
            text = _("{ship} cannot attack again next turn (§15.7).")
            rule_note(column, text.format(ship=ship_name(self.ship.name)))

    def _why_blind(self) -> str:
        if self.runs.reach:
            return _("She can attack, but is unlikely to harm any boat that you know of.")
        return _("She has no clear run this turn: an attack would be spoilt, or put her in danger.")

    def overview(self, column: Column, spare: int) -> None:
        """Show a drafted attack's charges at their depths, or else the boat's depth in words."""
        shots = self.panel.order().shots
        depths = [asw.setting_of(self.view.figures, shot) for shot in shots for _at in shot.hexes]
        known, charges = self.sounding, [*filter(None, depths)]
        if not charges or water_column(column, charges, known, _("After her move"), spare):
            return
        if known.depths and spare >= theme.SMALL.line + 2 * TIGHT:
            column.note(depth_ahead_text(known.now, known.depths))

    def _known(self, found: Outlook | None) -> list[Card]:
        """The cards of the boats that the attack may be meant for, if they are known."""
        if found:
            return [found.quarry.card] if found.quarry.name else []
        return [boat.card for boat in self.view.afloat("submarine")]

    def _heading(self, column: Column) -> None:
        """Say what she can attack, or else read her attack back beside the keys that change it."""
        gui, shots, row = column.gui, self.panel.order().shots, column.take(STEADY)
        arsenal, resting = self.panel.arsenal, asw.resting(self.view, self.ship)
        keys = arsenal.depth_keys() if shots or (self._by_hand and not resting) else []
        if shots:
            tip = _("Take the attack back")
            keys.append(Button("no attack", "", self._take_back, tip=tip, icon="cross"))
        row.width -= len(keys) * (_KEY + 2)
        for number, key in enumerate(keys):
            gui.button(Rect(row.right + 2 + number * (_KEY + 2), row.top, _KEY, STEADY), key)
        if shots:
            depths = self._settings
            line = Line(attack_words(shots, depths), brief=attack_words(shots, depths, brief=True))
            steady_slip(gui, row, line, "warning" if self.wasted else "charge")
            return
        shown = self.prospect
        submerged = shown.certain and not shown.surfaced
        if keys:
            depth = depth_text(min(arsenal.depth, arsenal.settings()[-1]))
            shown = shown._replace(detail=_("Charges are set to {depth}").format(depth=depth))
        elif self.pointing:
            shown = shown._replace(detail=_("Click where you think the boat will be."))
        elif shown.weapons and not self.offered:
            shown = shown._replace(detail=_("Set her course, then choose a weapon."))
        elif submerged and shown.weapons != ("hedgehog",) and (known := self.sounding).depths:
            shown = shown._replace(detail=depth_ahead_text(known.now, known.depths))
        draw_prospect(gui, row, shown)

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
        if self._futile(found):
            caught = caught._replace(colour=theme.MUTED)
        return caught, self._harm_gauge(found)

    def _likely(self, found: Outlook) -> tuple[tuple[int, ...], float]:
        """The depths that the chance of harm takes her to have, and that chance."""
        order, under = self.panel.order(), tuple(filter(None, self.sounding.depths))
        if not (self.sounding.depths and self._settings and found.harm):
            return found.depths, found.harm
        depths = tuple(each for each in under if each in found.depths) or self.sounding.depths
        if self._harm[0] != (order, depths):
            there = outlook.reckon(self.view, self._events, order, 0, self.mark, depths)
            self._harm = (order, depths), there.harm if there and under else 0
        return depths, self._harm[1]

    def _futile(self, found: Outlook) -> bool:
        return self.wasted and not self._likely(found)[1]

    def _harm_gauge(self, found: Outlook) -> Meter:
        depths, harm = self._likely(found)
        tip = _("The chance of some damage if she is there, at {depths}.")
        tip = tip.format(depths=depths_text(depths))
        if not found.quarry.name:
            tip += " " + _("It takes her hull to be an ordinary one.")
        known = self.sounding.depths and {*self.sounding.depths} <= {*depths}
        guessed = self._settings and not known
        label = _("Harm, if depth is right") if guessed else _("Harmed if caught")
        return odds_gauge(_("Harm without charges") if self.wasted and harm else label, harm, tip)

    def under(self, painter: Painter) -> None:
        """Her reach is outlined whenever a click would aim. Its tint gives way to a pattern."""

        def draw(kept: Painter) -> None:
            if not self.panel.order().shots:
                kept.light(sorted(self.runs.reach), IN_REACH)
            kept.border(self.runs.reach, (255, 184, 64))

        if self.pointing:
            painter.keeping("attack reach", draw)

    def over(self, painter: Painter) -> None:
        if self.mark and any(self.mark in shot.hexes for shot in self.panel.order().shots):
            draw_mark(painter, self.mark)
