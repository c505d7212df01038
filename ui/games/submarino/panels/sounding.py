"""What the escorts know of a boat's depth, and what follows from it for their charges."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.games.submarino.aids.outlook import band_of
from engine.games.submarino.aids.reckoning import Reckoning
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.vocabulary import DEPTH_STEP


class Sounding(NamedTuple):
    """The `depths` that some boats can have when the charges go off, and those they can have `now`.

    With no depths, nothing is known, and any setting may harm them.
    """

    depths: tuple[int, ...] = ()
    now: tuple[int, ...] = ()

    def within(self, setting: int) -> list[int]:
        """Those of the depths that a charge with some setting reaches."""
        return [depth for depth in self.depths if depth in band_of(setting)]

    def escapes(self, settings: Collection[int]) -> bool:
        """Whether it is certain that no charge with one of some settings can harm her."""
        return bool(self.depths and settings) and not any(map(self.within, settings))

    def sure(self, settings: range) -> int | None:
        """The setting that reaches her wherever she is under water, if there is one."""
        under = [*filter(None, self.depths)]
        if under and settings and self.within(setting := _amid(under, settings)) == under:
            return setting
        return None

    def best(self, band: int, settings: range) -> int:
        """The setting nearest to her in the band of depth round another."""
        if (sure := self.sure(settings)) and sure in band_of(band):
            return sure
        return _amid(reached, settings) if (reached := self.within(band)) else band

    def mended(self, setting: int, settings: range) -> int:
        """A setting as it is, unless another is sure to reach her or this one cannot."""
        useful = [each for each in settings if each in self.depths] or filter(self.within, settings)
        nearest = min(useful, key=lambda each: abs(each - setting), default=setting)
        return self.sure(settings) or (nearest if self.escapes([setting]) else setting)


def _amid(depths: list[int], settings: range) -> int:
    return min(settings[-1], (depths[0] + depths[-1]) // (2 * DEPTH_STEP) * DEPTH_STEP)


def sound(found: Reckoning, boats: Iterable[str], hexes: Collection[Hex]) -> Sounding:
    """The depths of some boats or, if none is named, of the hidden ones that can be in `hexes`."""
    after = found.after_move
    names = [*filter(None, boats)] or [
        name for name in found.hidden if any(map(after[name].depths_at, hexes))
    ]
    if not names or not all(name in after for name in names):
        return Sounding()
    depths = {depth for name in names for depth in after[name].depths}
    if all(depths.issuperset(after[name].powers.depths[1:]) for name in names):
        return Sounding()
    now = {depth for name in names for depth in found.now[name].depths}
    return Sounding(tuple(sorted(depths)), tuple(sorted(now)))
