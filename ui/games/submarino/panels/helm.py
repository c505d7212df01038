"""Making one ship's move on the board: a destination, then a facing, or a step at a time."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.hexes import Hex, heading_toward
from engine.games.submarino.board.plots import AHEAD, LEFT, RIGHT, plot_of, steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import movement
from engine.games.submarino.rules.sea import walled
from ui.games.submarino.board.art import PENCIL, look_of
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import LIT, Painter
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.plots import coded, move_words
from ui.kit import shapes, theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button
from ui.words.language import _, ngettext, pgettext

ARROW_HEX = (*theme.BRASS, 235)
_LONGEST_STEPS = 40
_LEGEND = theme.Style("bold", 10)
_KEY_MARGINS = 17  # The space on both sides of a key's word, and the gap to the next key.


class Helm:
    """Turns clicks into a ship's plot. `begun` is always the steps that a click must keep."""

    def __init__(self, view: View, ship: ShipView, avoid: Collection[Hex] = ()) -> None:
        self.view = view
        self.ship = ship
        self.facing = False
        self.no_stopping: Collection[Hex] = ()  # A click keeps her stern out of these if it can.
        self._avoid = avoid
        self._routes: dict[str, dict[Pose, str]] = {}
        self._easiest: dict[tuple[str, Hex], str | None] = {}

    def routes(self, begun: str = "") -> dict[Pose, str]:
        if begun not in self._routes:
            self._routes[begun] = movement.routes(self.view, self.ship, begun, self._avoid)
        return self._routes[begun]

    def end(self, move: str) -> Pose:
        return self.ship.pose.track(steps_of(move))[-1]

    def arrows(self, move: str, begun: str = "") -> dict[Hex, str]:
        """For each way that she could face at the end, the hex ahead and the plot."""
        bow = self.end(move).bow
        plots = {pose.heading: plot for pose, plot in self.routes(begun).items() if pose.bow == bow}
        run = steps_of(move).rstrip(LEFT + RIGHT)
        for turn in ("", LEFT, RIGHT):
            if (run + turn).startswith(begun) and self.legal(plot := plot_of(run + turn)):
                plots[self.end(plot).heading] = plot
        return {bow.step(heading): plot for heading, plot in plots.items()}

    def legal(self, plot: str) -> bool:
        try:
            movement.check_move(self.view, self.ship, plot)
        except IllegalOrder:
            return False
        return True

    def plot_to(self, at: Hex, move: str, begun: str = "") -> str | None:
        """The plot that a click on a hex would make."""
        if self.facing and (plot := self.arrows(move, begun).get(at)):
            return plot
        if (begun, at) not in self._easiest:
            plots = [plot for pose, plot in self.routes(begun).items() if pose.bow == at]
            self._easiest[begun, at] = min(plots, key=self._awkwardness, default=None)
        return self._easiest[begun, at]

    def _awkwardness(self, plot: str) -> tuple[int, bool, int, int]:
        steps = steps_of(plot)
        track = zip(self.ship.pose.track(steps)[1:], steps, strict=True)
        risk = sum(pose.entered(step) in self._avoid for pose, step in track)
        exposed = any(at in self.no_stopping for at in self.end(plot).hexes)
        return risk, exposed, len(steps) - steps.count(AHEAD), len(steps)

    def click(self, at: Hex, move: str, begun: str = "") -> str:
        """The plot after a click on a hex. It raises `IllegalOrder` if the hex is out of reach."""
        plot = self.plot_to(at, move, begun)
        if plot is None:
            self.facing = False
            movement.check_move(self.view, self.ship, plot_of(self._straight_at(at, begun)))
            raise IllegalOrder("two-turns", "6.6", self.ship.name)
        settled = self.facing and (at in self.arrows(move, begun) or at == self.end(move).bow)
        self.facing = not settled
        return move if settled and at == self.end(move).bow else plot

    def _straight_at(self, at: Hex, begun: str) -> str:
        """The obvious way to a hex, legal or not."""
        steps, pose = begun, self.ship.pose.track(begun)[-1]
        while pose.bow != at and len(steps) < _LONGEST_STEPS:
            sides = (heading_toward(pose.bow, at) - pose.heading) % 6
            turn = (
                "" if not sides or steps.endswith((LEFT, RIGHT)) else RIGHT if sides <= 3 else LEFT
            )
            steps += turn + AHEAD
            pose = pose.track(turn + AHEAD)[-1]
        return steps

    def buttons(self, move: str, change: Callable[[str], object]) -> list[Button]:
        steps = steps_of(move)

        def button(key: str, icon: str, label: str, new: str, tip: str) -> Button:
            def act() -> None:
                self.facing = False
                change(plot_of(new))

            steerable = self.ship.status == "under way" or len(new) < len(steps)
            able = steerable and new != steps and len(new) < _LONGEST_STEPS
            if key in ("left", "right") and steps.endswith((LEFT, RIGHT)):
                able, tip = False, _("She may turn only once in each hex. Go ahead first (§6.6).")
            return Button(key, label, act, enabled=able, tip=tip, icon=icon)

        port, starboard = pgettext("helm", "Port"), pgettext("helm", "Starboard")
        return [
            button("left", "port", port, steps + LEFT, _("Turn her one hexside to her left")),
            button("ahead", "ahead", _("Ahead"), steps + AHEAD, _("Add one hex")),
            button(
                "right",
                "starboard",
                starboard,
                steps + RIGHT,
                _("Turn her one hexside to her right"),
            ),
            button("back", "erase", _("Erase"), steps[:-1], _("Take off the last step")),
        ]

    def reach(self) -> list[Hex]:
        return [*self.ship.pose.hexes, *(pose.bow for pose in self.routes())]

    def key(self) -> Entry:
        return Entry(LIT, _("{ship} can move here").format(ship=ship_name(self.ship.name)))

    def under(self, painter: Painter, begun: str = "") -> None:
        painter.keeping("reach", partial(self._draw_reach, begun=begun))

    def _draw_reach(self, painter: Painter, begun: str) -> None:
        board, bows = self.view.terms.board, {pose.bow for pose in self.routes(begun)}
        painter.area(at for at in bows if not walled(board, at))

    def over(
        self, painter: Painter, move: str, pointed: Hex | None, begun: str = "", *, illegal: bool
    ) -> None:
        preview = self.plot_to(pointed, move, begun) if pointed else None
        if preview and preview != move:
            track = self.ship.pose.track(steps_of(preview))
            painter.course([pose.bow for pose in track], tentative=True)
            painter.tag(track[-1].bow, coded(move_words(preview), preview), below=-1)
        painter.keeping("move", partial(draw_move, ship=self.ship, move=move, illegal=illegal))
        if self.facing:
            bow = self.end(move).bow
            arrows = self.arrows(move, begun)
            painter.light(arrows, ARROW_HEX)
            painter.keep_clear(arrows)
            for at in arrows:
                painter.arrow(at, heading_toward(bow, at), theme.NAVY)


def helm_heading(column: Column, view: View, ship: ShipView, codes_key: Button) -> None:
    speeds = movement.speeds(view, ship)
    least, most = speeds[0], speeds[-1]
    allowed = _("{least} to {most} hexes").format(least=least, most=most)
    if least == most:
        exactly = ngettext("{hexes} hex", "{hexes} hexes", most).format(hexes=most)
        allowed = exactly if most else _("she cannot move")
    tip = _("How far she may move this turn, given her top speed and her speed last turn.")
    column.heading(_("Helm"), allowed, tip, codes_key)


def _key_widths(column: Column, buttons: Sequence[Button]) -> list[float]:
    """Equal widths, but that a long word takes what it needs from keys that can spare it."""
    room = column.width + 3
    needs = [column.gui.measure(button.label, _LEGEND) + _KEY_MARGINS for button in buttons]
    share = room / len(buttons)
    if sum(needs) > room:
        return [share] * len(buttons)
    for count, need in enumerate(sorted(needs, reverse=True)[:-1], 1):
        if need > share:
            room -= need
            share = room / (len(buttons) - count)
    return [max(need, share) for need in needs]


def key_row(column: Column, *buttons: Button) -> None:
    """Add some buttons as one row of keys, each with its icon above its word if that fits."""
    gui, row = column.gui, column.take(40, 4)
    left, widths = float(row.left), _key_widths(column, buttons)
    for button, width in zip(buttons, widths, strict=True):
        place = Rect(round(left), row.top, round(left + width) - round(left) - 3, row.height)
        left += width
        face, ink = gui.button_face(place, button)
        worded = gui.measure(button.label, _LEGEND) <= face.width
        gui.icon(button.icon, Rect(face.centerx - 9, face.top + (4 if worded else 11), 18, 18), ink)
        if worded:
            gui.text(
                button.label, Rect(face.left, face.top + 23, face.width, 13), _LEGEND, ink, "centre"
            )


def repeat_button(last: str | None, repeat: Action) -> Button:
    tip = _("Repeat her last plot (Ctrl+R)")
    return Button("repeat", _("Repeat"), repeat, enabled=bool(last), tip=tip, icon="repeat")


def draw_move(painter: Painter, ship: ShipView, move: str, *, illegal: bool) -> None:
    """Draw a move's path, and a ghost of the ship where it ends."""
    track = ship.pose.track(steps_of(move)[:_LONGEST_STEPS])
    if len(track) > 1 or illegal:
        painter.course([pose.bow for pose in track], illegal=illegal)
        end = track[-1]
        if end.stern == ship.pose.bow and not illegal:  # A ghost would run into her own bow.
            tip, angle = painter.pixel(end.bow), 60 * end.heading
            tip = shapes.toward(tip, angle, 0.5 * painter.half)
            left, right = (shapes.toward(tip, angle + a, 0.9 * painter.half) for a in (-145, 145))
            painter.line([left, tip, right], PENCIL, 2.6)
            painter.keep_clear([end.bow])
        else:
            look = look_of(ship.name, ship.nation, ship.card)
            painter.counter(look, end, ghost=True, illegal=illegal)


def keep_move_clear(painter: Painter, ship: ShipView, move: str) -> None:
    """Keep the ships' tags off a move. Call it before the counters are drawn."""
    track = ship.pose.track(steps_of(move)[:_LONGEST_STEPS])
    painter.keep_clear([*(pose.bow for pose in track[1:]), track[-1].stern])


def draw_selection(painter: Painter, pose: Pose) -> None:
    painter.select(pose)
