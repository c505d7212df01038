"""Laying an escort's attack by hand: choosing a weapon, and placing its counters."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.aids.pattern import nearest_setting
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, Weapon
from engine.games.submarino.rules import asw
from engine.games.submarino.rules.advanced import stores, throwers
from ui.games.submarino.board.counters import MarkerKind
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import AIMED, Painter
from ui.games.submarino.board.patterns import ATTACKED
from ui.games.submarino.panels.drafting import Drafting
from ui.games.submarino.panels.helm import key_row
from ui.games.submarino.panels.notes import rule_note
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import N_, _

LABELS: dict[Weapon, str] = {
    "charges": N_("Charges"),
    "kgun": N_("K-guns"),
    "hedgehog": N_("Hedgehog"),
    "squid": N_("Squid"),
}
PROMPTS: dict[MarkerKind, str] = {
    "heavy": N_("Click a lit hex in the wake of {ship} to drop the Mk X, which is dropped alone."),
    "charges": N_(
        "Click lit hexes in the wake of {ship} to drop charges, one for each click. Esc when done."
    ),
    "kgun": N_("Click lit hexes beside the course of {ship} to fire the K-guns. Esc when done."),
    "hedgehog": N_("Click a lit hex ahead of {ship} to fire the hedgehog."),
    "squid": N_("Click three times in the lit hexes ahead of {ship} to fire the squid."),
}
_MEANINGS: dict[Weapon, str] = {
    "charges": N_("Depth charges, rolled off her stern into the hexes of her wake."),
    "kgun": N_("Depth charges, thrown into the hexes on either side of her course."),
    "hedgehog": N_("A ring of bombs, thrown ahead of her. They burst only if they strike a boat."),
    "squid": N_("Three heavy bombs, thrown ahead of her."),
}
_ICONS: dict[Weapon, str] = {
    "charges": "charge",
    "kgun": "kgun",
    "hedgehog": "hedgehog",
    "squid": "spread",
}


def weapon_key(weapons: Iterable[Weapon]) -> list[Entry]:
    """The chart's key to the marks of some weapons, with each named once."""
    return [Entry(ATTACKED, _(LABELS[each]), each) for each in dict.fromkeys(weapons)]


class Attacking(Drafting, Protocol):
    """What the arsenal needs of the panel on which an escort's move is made."""

    draft: dict[str, MoveEscort]


class Arsenal:
    def __init__(
        self, panel: Attacking, ship: ShipView, change: Callable[[tuple[Shot, ...]], object]
    ) -> None:
        self.panel, self.view, self.ship, self._change = panel, panel.view, ship, change
        self.weapon: Weapon | None = None
        self.heavy = False  # Whether the charge in hand is the Mk X (§51.5).
        self._squid: list[Hex] = []

    @property
    def move(self) -> MoveEscort:
        return self.panel.draft[self.ship.name]

    def put_down(self) -> bool:
        was, self.weapon, self._squid = self.weapon, None, []
        self.heavy = False
        return was is not None

    def left(self, weapon: Weapon) -> int:
        """The counters that the weapon can still lay this turn, and that her stock allows."""
        shots = self.move.shots
        if weapon == "charges" and any(shot.heavy for shot in shots):
            return 0
        laid = sum(len(shot.hexes) for shot in shots if shot.weapon == weapon)
        rest = (self.ship.pose.bow,) * (asw.capacity(self.view, self.ship, weapon) - laid)
        more = stores.affordable(self.ship, [*shots, Shot(weapon, rest, 0)])[len(shots) :]
        return len(more[0].hexes) if more else 0

    @property
    def can_lay_more(self) -> bool:
        return bool(self.ship.stores.heavy) or any(
            map(self.left, asw.weapons_of(self.view, self.ship))
        )

    def _kept(self) -> list[Shot]:
        """The shots laid so far, less the rack's charges if the Mk X replaces them (§51.5.4)."""
        return [shot for shot in self.move.shots if not (self.heavy and shot.weapon == "charges")]

    def points(self) -> dict[Hex, list[int]]:
        """The hexes that the chosen weapon can reach, each with the steps from which it can.

        A squid's three counters must all be fired from one place.
        """
        if not self.weapon or not (self.heavy or self.left(self.weapon)):
            return {}
        points = asw.firing_points(
            self.view, self.ship, steps_of(self.move.move), self._kept(), self.weapon
        )
        for laid in self._squid:
            steps = set(points.get(laid, ()))
            points = {at: [n for n in after if n in steps] for at, after in points.items()}
        return {at: after for at, after in points.items() if after}

    def _choose(self, weapon: Weapon, heavy: bool = False) -> None:
        again = (self.weapon, self.heavy) == (weapon, heavy)
        self.panel.cancel()
        if not again:
            self.weapon, self.heavy = weapon, heavy
        if self.weapon and not self.points():
            self._refuse(self.ship.pose.bow)
            self.put_down()

    @property
    def depth(self) -> int:
        """The depth that charges are set to: the player's last choice, unless the draft differs.

        A draft that was suggested, typed or brought back by Undo has depths of its own.
        """
        chosen, settings = self.panel.table.charge_setting, self.settings()
        drafted = [shot for shot in self.move.shots if shot.depth in settings]
        if all(shot.depth == self._setting(shot.weapon, chosen) for shot in drafted):
            return chosen
        return drafted[-1].depth

    def _setting(self, weapon: Weapon, depth: int) -> int:
        """The nearest that a weapon can be set to a depth, or 0 if it takes no setting."""
        return nearest_setting(self.view, self.ship, weapon, depth)

    def _refuse(self, at: Hex) -> None:
        """Let the rules say why a counter cannot land in a hex."""
        if weapon := self.weapon:
            steps, count = steps_of(self.move.move), self.left(weapon) if weapon == "squid" else 1
            track = self.ship.pose.track(steps)
            reach = (
                n
                for n in range(len(track))
                if at in asw.field_of_fire(self.view.charts, weapon, track, n)
            )
            shot = Shot(
                weapon, (at,) * count, next(reach, len(steps)), self._setting(weapon, self.depth)
            )
            try:
                asw.check_shots(self.view, self.ship, steps, [*self._kept(), shot])
                raise IllegalOrder(
                    "out-of-arc", "15.6.4", self.ship.name, weapon=weapon, hex=hex_code(at)
                )
            except IllegalOrder as error:
                self.panel.refuse(error)

    def click(self, at: Hex) -> None:
        weapon, points = self.weapon, self.points()
        if not weapon or at not in points:
            self._refuse(at)
            return
        hexes = (*self._squid, at)
        if weapon == "squid" and len(hexes) < self.left(weapon):
            self._squid.append(at)
            return
        # Of the places to fire from, the first from which she does not then run over it.
        course = asw.course_of(self.ship.name, self.ship.pose, steps_of(self.move.move), True)
        options = [
            Shot(weapon, hexes, after, self._setting(weapon, self.depth), self.heavy)
            for after in points[at]
        ]
        shot = min(options, key=lambda each: bool(asw.voided_attacks((), (), course, [each])))
        shots = self._kept()
        same = [s for s in shots if weapon == "charges" and replace(s, hexes=s.hexes[:1]) == shot]
        if same:
            shots[shots.index(same[0])] = replace(shot, hexes=(*same[0].hexes, at))
        self._squid = []
        self._change(tuple(shots if same else [*shots, shot]))
        if self.heavy or not self.points():
            self.put_down()

    def set_depth(self, depth: int) -> None:
        """Set the depth of the next charge, and of those that she has laid already."""
        self.panel.table.charge_setting = depth
        self._change(
            tuple(
                replace(shot, depth=self._setting(shot.weapon, depth)) for shot in self.move.shots
            )
        )

    def settings(self) -> range:
        charged = [
            w
            for w in asw.weapons_of(self.view, self.ship)
            if asw.takes_setting(self.view.figures, w)
        ]
        return asw.settings(self.view, self.ship, charged[0]) if charged else range(0)

    def contents(self, column: Column, useful: Collection[Weapon]) -> None:
        """Add a key for each weapon, to lay it by hand. Those that are not `useful` are quiet."""
        view, ship = self.view, self.ship
        weapons = asw.weapons_of(view, ship)
        buttons = [self._button(weapon, weapon not in useful) for weapon in weapons]
        if ship.stores.heavy and "charges" in weapons:
            tip = _("Her one-ton charge: four times the damage, and dropped alone (§51.5)")
            buttons.append(
                Button(
                    "heavy",
                    "Mk X",
                    partial(self._choose, "charges", True),
                    self.heavy,
                    tip=tip,
                    icon="charge",
                    quiet="charges" not in useful,
                )
            )
        key_row(column, *buttons)
        if throwers.in_play(view) and self.weapon in ("hedgehog", "squid"):
            rule_note(
                column,
                _("Thrown over a boat that sonar holds, it goes off before she moves (§42.2)."),
            )

    def depth_keys(self) -> list[Button]:
        """The keys that set her charges a step shallower and a step deeper."""
        if not (settings := self.settings()):
            return []
        now = min(self.depth, settings[-1])
        why = _("A charge harms a boat in its hex only within 50 ft of her depth (§16.3.8).")
        keys = (
            ("setting less", "up", now - settings.step, _("Set the charges shallower (Page Up)")),
            ("setting more", "down", now + settings.step, _("Set the charges deeper (Page Down)")),
        )
        return [
            Button(
                key,
                "",
                partial(self.set_depth, to),
                enabled=to in settings,
                tip=f"{tip}\n{why}",
                icon=icon,
            )
            for key, icon, to, tip in keys
        ]

    def _button(self, weapon: Weapon, quiet: bool) -> Button:
        left = self.left(weapon)
        label, tip = _(LABELS[weapon]), f"{_(LABELS[weapon])}\n{_(_MEANINGS[weapon])}"
        if weapon in DEPTH_CHARGES:
            tip += " " + _("She can lay {count} more this turn.").format(count=left)
            label = f"{label} ×{left}"
        tip += " " + _("Click to lay them by hand.")
        chosen = self.weapon == weapon and not self.heavy
        return Button(
            weapon,
            label,
            partial(self._choose, weapon),
            chosen,
            left > 0,
            tip=tip,
            icon=_ICONS[weapon],
            quiet=quiet,
        )

    def under(self, painter: Painter) -> None:
        points = self.points()
        painter.light(points, AIMED)
        painter.light(points, theme.BRASS_LIT, 1)

    def shots(self) -> list[Shot]:
        """The shots to draw: those of the draft, and a squid's that is not yet whole."""
        after = next(iter(self.points().values()), [0])[0] if self._squid else 0
        return [*self.move.shots, Shot("squid", tuple(self._squid), after)]
