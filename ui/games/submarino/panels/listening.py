"""The search that ends an escort's move: sonar, radar and lookouts; and her foxer (§51.2)."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from engine.games.submarino.aids import odds
from engine.games.submarino.aids.masking import masked_boats
from engine.games.submarino.board.hexes import Hex, heading_toward
from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import PERISCOPE_DEPTH
from engine.games.submarino.rules import search
from engine.games.submarino.rules.advanced import depth_contact, radar, sonar
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.search_ranges import draw_sweep
from ui.games.submarino.panels.drafting import EscortDrafting
from ui.games.submarino.panels.notes import uncited
from ui.games.submarino.panels.salvo import odds_gauge
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import listed, ship_name
from ui.games.submarino.words.odds import percent, reach_text, telling_ranges
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.kit.meters import meters
from ui.words.language import _, ngettext


def _reach_gauges(column: Column, ranges: list[int], marks: Sequence[int]) -> None:
    """Add a bar for the chance that a search reaches each of some ranges."""
    tip = rebuilt(_("The chance that this search reaches a boat so many hexes away."))
    gauges = (
        odds_gauge(
            ngettext("{hexes} hex", "{hexes} hexes", hexes).format(hexes=hexes),
            odds.chance_within(ranges, hexes),
            tip,
        )
        for hexes in marks
    )
    meters(column, *gauges)


class Listening:
    def __init__(self, panel: EscortDrafting) -> None:
        self.panel, self.view = panel, panel.view
        self._reckoned: tuple[MoveEscort | None, list[int]] = None, []

    @property
    def ship(self) -> ShipView:
        """The escort, with her foxer streamed or not as the draft order says."""
        ship, foxer = self.panel.ship, self.panel.order().foxer
        return ship if foxer is None else replace(ship, foxer=foxer)

    def _ranges(self) -> list[int]:
        """The ranges that the draft's sonar search may reach. It has none if she is too fast."""
        order = self.panel.order()
        if order != self._reckoned[0]:
            facts = self.view, self.ship, hexes_in(order.move), order.sweep
            listens = (order.sweep or order.homing) and search.may_listen(*facts)
            self._reckoned = order, odds.sonar_ranges(*facts) if listens else []
        return self._reckoned[1]

    @cached_property
    def _masked(self) -> dict[str, bool]:
        return masked_boats(self.view, self.panel.table.seat.events())

    def _sought(self) -> list[str]:
        """The known boats that the draft's search is for. A sweep is for the hidden ones."""
        view, order = self.view, self.panel.order()
        if order.homing:
            return [order.homing]
        known = [boat.name for boat in view.fixed.listed_boats]
        known += [contact.ship for contact in view.enemy_contacts()]
        return [name for name in dict.fromkeys(known) if name not in view.ships]

    def _warn_of_noise(self, column: Column) -> bool:
        """Name any boats that charges hide from this search, and say whether it is hopeless."""
        sought = self._sought()
        if not (masked := [name for name in sought if name in self._masked]):
            return False
        # Without that aid, the player is left to work out where the boats can be.
        sure = [name for name in masked if self._masked[name] and self.panel.aid("whereabouts")]
        if sure:
            text = _("Last turn's charges hide {ships} from sonar this turn (§22.7).")
        else:
            text = _("Sonar misses a boat within {hexes} hexes of last turn's charges (§22.7).")
        ships, hexes = listed([*map(ship_name, sure)]), self.view.figures.charge_noise
        words, rule = uncited(text.format(ships=ships, hexes=hexes))
        column.remark("warning", words, theme.WARNING, rule)
        unknown_boats = self.view.terms.stage is not None and self.panel.order().sweep
        return sure == sought and not unknown_boats

    @property
    def offered(self) -> bool:
        ship, kit = self.ship, self.ship.equipment
        lookouts = odds.lookout_ranges(self.view, ship, 0)
        return bool(kit.sonar or kit.radar or lookouts or ship.foxer is not None)

    def contents(self, column: Column) -> None:
        ship, kit = self.ship, self.ship.equipment
        lookouts = odds.lookout_ranges(self.view, ship, 0)
        if kit.sonar:
            self._sonar(column)
        if ship.foxer is not None:
            self._foxer(column, ship.foxer)
        if kit.radar:
            self._radar(column)
        if lookouts:
            self._lookouts(column, lookouts)

    def _foxer(self, column: Column, streamed: bool) -> None:
        wanted = not streamed if streamed == self.panel.ship.foxer else None
        tip = _("It decoys homing torpedoes, but dulls her own sonar (§51.2)")
        column.check(
            "foxer",
            _("Stream the foxer"),
            streamed,
            partial(self.panel.set, foxer=wanted),
            tip,
        )

    def _sonar(self, column: Column) -> None:
        view, order = self.view, self.panel.order()
        homing = {
            f"on {name}": _("Home on {ship}").format(ship=ship_name(name))
            for name in search.homing_targets(view)
        }
        chosen = f"on {order.homing}" if order.homing else "sweep" if order.sweep else "off"
        labels = {"sweep": _("Sweep"), **homing, "off": _("No sonar")}
        blind = ("\n" + _("It misses a deep boat close by (§45).")) * depth_contact.in_play(view)
        tips = {
            "sweep": _("Ping for any submerged boat. It works best when she is slow.") + blind,
            "off": "",
        }
        buttons = (
            Button(
                f"sonar {key}",
                label,
                partial(self._listen, key),
                key == chosen,
                tip=tips.get(key, _("Hold the sonar on a boat that it has already found.")),
                icon={"sweep": "sonar", "off": ""}.get(key, "target"),
            )
            for key, label in labels.items()
        )
        column.buttons(*buttons, height=26)
        ranges, advanced = self._ranges(), sonar.in_play(view)
        hopeless = bool(ranges) and self._warn_of_noise(column)
        if advanced:
            sweep, home = (search.listening_speed(view, self.ship, kind) for kind in (True, False))
            text = _("Top speed: {sweep} to sweep ahead, {home} to home.")
            column.note(text.format(sweep=sweep, home=home))
        if ranges and not hopeless and self.panel.aid("odds"):
            bands = () if advanced else [*map(int, view.charts.tables["sonar"].columns)]
            column.note(_("The chance to hear a boat within"))
            _reach_gauges(column, ranges, bands or telling_ranges(ranges))

    def _listen(self, choice: str) -> None:
        self.panel.set(
            sweep=choice == "sweep", homing=choice[3:] if choice.startswith("on ") else ""
        )

    def _radar(self, column: Column) -> None:
        view, on, kind = self.view, self.panel.order().radar, self.ship.equipment.radar
        if not radar.in_play(view):
            chances = (
                view.charts.tables["radar"].number(kind, d) / 6 for d in (0, PERISCOPE_DEPTH)
            )
            surfaced, periscope = (percent(chance) for chance in chances)
            tip = _("Finds a surfaced boat {surfaced} of the time, a periscope {periscope}").format(
                surfaced=surfaced, periscope=periscope
            )
        elif kind == radar.FINDS_A_SNORKEL:
            tip = _("Finds a surfaced boat or a snorkel, all round")
        else:
            tip = _("Finds a surfaced boat, all round")
        shown = self.panel.aid("odds")
        column.check(
            "radar",
            _("Search by radar"),
            on,
            partial(self.panel.set, radar=not on),
            rebuilt(tip) if shown else "",
        )
        if radar.in_play(view) and on and shown:
            ranges = odds.radar_ranges(view, self.ship)
            _reach_gauges(column, ranges, telling_ranges(ranges))

    def _lookouts(self, column: Column, surfaced: list[int]) -> None:
        tip = ""
        if self.panel.aid("odds"):
            periscope = odds.lookout_ranges(self.view, self.ship, PERISCOPE_DEPTH)
            lines = (
                _("A surfaced boat: {odds}").format(odds=reach_text(surfaced)) + ".",
                _("A periscope: {odds}").format(odds=reach_text(periscope)) + ".",
            )
            tip = rebuilt("\n".join(lines))
        words, rule = uncited(_("Her lookouts search without orders (§47)."))
        column.remark("eye", words, tip=f"{tip}\n{rule}".strip())

    def _sweeps_from(self) -> Pose | None:
        order = self.panel.order()
        sweeping = sonar.in_play(self.view) and order.sweep and self._ranges()
        return self.panel.helm.end(order.move) if sweeping else None

    def hint(self, at: Hex) -> str:
        pose, charts = self._sweeps_from(), self.view.charts
        if not pose or at == pose.bow or not sonar.in_quadrant(charts, pose, at):
            return ""
        chance = odds.chance_within(self._ranges(), pose.bow.distance(at))
        lines = [
            _("Her sweep reaches here {chance} of the time").format(chance=percent(chance))
        ] * self.panel.aid("odds")
        if depth_contact.in_play(self.view):
            feet = depth_contact.contact_depth(
                charts, pose.bow, Pose(at, heading_toward(pose.bow, at))
            )
            lines.append(_("It hears down to {depth} ft here").format(depth=feet))
        return "\n".join(lines) if chance else ""

    def under(self, painter: Painter) -> None:
        if self.panel.aid("ranges") and (pose := self._sweeps_from()):
            draw_sweep(painter, self.view, pose, self._ranges())
