"""What an event looks like on the board: explosions, splashes, gunfire, pings and sinkings."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from ui.games.submarino.board import sprites
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.pieces import FOAM, STARLIGHT
from ui.games.submarino.board.scene import Piece, Scene
from ui.games.submarino.words.names import ship_name
from ui.kit import theme
from ui.kit.theme import Colour
from ui.words.language import N_, _

Draw = Callable[[Painter, Scene, Event, float], None]  # The last is the share that has passed.
_HARMFUL = attacks.AswRoll | attacks.AswHits | attacks.Gunfire | attacks.Shelled
_SONAR = searches.SonarSearch | searches.TwoDiceSonar
_RANGED = _SONAR | searches.RadarSweep | searches.Lookout
_FLIGHT = 0.3  # The share of gunfire's time for which the shells are in the air.


class Effect(NamedTuple):
    """The battle waits for `seconds`, and the picture lingers for a `tail` while it goes on.

    The camera goes to an effect that is `followed`. Its `word` is not translated yet.
    """

    seconds: float
    draw: Draw
    tail: float = 0
    followed: bool = True
    word: str = ""
    colour: Colour = theme.WARNING


def place_of(scene: Scene, event: Event) -> Spot | None:
    piece = scene.pieces.get(event.ship)
    return event.at or (piece.pose.bow if piece else None)


def _middle(scene: Scene, event: Event) -> Spot | None:
    if not (piece := scene.pieces.get(event.ship)):
        return event.at
    bow, stern = piece.pose.bow, piece.pose.stern
    return (bow.c + stern.c) / 2, (bow.y + stern.y) / 2


def _ripple(colour: Colour) -> Draw:
    def draw(painter: Painter, scene: Scene, event: Event, share: float) -> None:
        if at := place_of(scene, event):
            sprites.ping(painter, at, 3, colour, share)

    return draw


def _explosion(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if at := place_of(scene, event):
        sprites.splash(painter, at, 3.6, share)
        sprites.explosion(painter, at, 3.3, share)


def _splash(size: float) -> Draw:
    def draw(painter: Painter, scene: Scene, event: Event, share: float) -> None:
        if at := place_of(scene, event):
            sprites.splash(painter, at, size, share)

    return draw


def _swirl(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if at := _middle(scene, event):
        sprites.whirl(painter, at, 2.6, share)


def _sinking(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if (piece := scene.pieces.get(event.ship)) and piece.status != "sunk":
        piece.fading = min(1.0, share * 1.5)
    if at := _middle(scene, event):
        sprites.whirl(painter, at, 4, share)


def _sight(colour: Colour, closing: bool) -> Draw:
    def draw(painter: Painter, scene: Scene, event: Event, share: float) -> None:
        if at := place_of(scene, event):
            sprites.sight(painter, at, colour, share if closing else 1 - share)

    return draw


def _bursts(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    """The charges go off one after another. A hedgehog only splashes."""
    places = [*dict.fromkeys((m.at, m.weapon == "hedgehog") for m in scene.bursting())]
    for number, (at, silent) in enumerate(places):
        late = (share - 0.3 * number / len(places)) / 0.7
        if silent:
            sprites.splash(painter, at, 1.5, late)
        else:
            sprites.depth_charge(painter, at, late)


def _bombing(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if event.at:
        sprites.depth_charge(painter, event.at, share)


def _harmed(event: Event) -> bool:
    return isinstance(event, _HARMFUL) and event.harm > 0


def _gunfire(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if not (at := event.at):
        return
    if event.path:
        sprites.salvo(painter, event.path[0].bow, at, share / _FLIGHT)
        share = (share - _FLIGHT) / (1 - _FLIGHT)
    for number, (right, down) in enumerate(((-0.8, -0.7), (0.7, 1.0), (0.6, -1.3))):
        late = (share - 0.1 * number) / 0.8
        sprites.splash(painter, (at.c + right, at.y + down), 1.2, late)
    if _harmed(event):
        sprites.explosion(painter, at, 2.6, share)


def _damage(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if _harmed(event) and event.at:
        sprites.explosion(painter, event.at, 2, share)
    elif event.at:
        sprites.ping(painter, event.at, 3, FOAM, share)


def _range(event: Event) -> int:
    """How many hexes a search reached, or 0 if its event does not say."""
    return event.range if isinstance(event, _RANGED) else 0


def _search(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if event.at:
        reach = 2 * (_range(event) or (12 if isinstance(event, searches.RadarSearch) else 2))
        colour = theme.GOOD if isinstance(event, _SONAR) else theme.LINK
        sprites.waves(painter, event.at, reach, colour, share, range(0, 361, 4))


def _sweep(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    """Draw a sonar sweep as waves that spread ahead of the escort (§44.3)."""
    pose = event.path[-1]
    angles = range(60 * pose.heading - 60, 60 * pose.heading + 61, 4)
    sprites.waves(painter, pose.bow, 2 * max(2, _range(event)), theme.GOOD, share, angles)


def _starburst(painter: Painter, scene: Scene, event: Event, share: float) -> None:
    if event.at:
        sprites.flare(painter, event.at, 7, share)
        sprites.ping(painter, event.at, 5, STARLIGHT, share)


def _word(effect: Effect, event: Event, scene: Scene) -> tuple[str, Colour]:
    """A contact is good news unless the boat is the viewer's own, and so is an enemy's sinking."""
    sunk = scene.known.get(event.ship) if isinstance(event, damage.Sunk) else None
    if sunk and scene.is_enemy(Piece(event.ship, *sunk, event.path[-1])):
        return _(effect.word), theme.GOOD
    if isinstance(event, searches.Sighted) and event.ship in scene.own_boats:
        return _("Found!"), theme.DANGER
    return _(effect.word), effect.colour


def draw_effects(painter: Painter, scene: Scene, ages: Iterable[tuple[Event, float]]) -> None:
    """Draw events that began so many seconds ago. Only the latest word at each place shows."""
    words: dict[Spot, tuple[str, Colour, float]] = {}
    for event, age in ages:
        effect = EFFECTS.get(type(event))
        if effect and (share := max(0.0, age) / (effect.seconds + effect.tail)) < 1:
            effect.draw(painter, scene, event, share)
            harmless = isinstance(event, _HARMFUL) and not event.harm
            if effect.word and not harmless and (at := place_of(scene, event)):
                words = {near: each for near, each in words.items() if math.dist(near, at) > 3}
                text, colour = _word(effect, event, scene)
                words[at] = text.format(ship=ship_name(event.ship)), colour, share
    for at, word in words.items():
        sprites.caption(painter, at, *word)


def _note(text: str, colour: Colour, seconds: float = 0.5, mark: Draw | None = None) -> Effect:
    return Effect(seconds, mark or _ripple(colour), 0.5, word=text, colour=colour)


_HIT = Effect(0.9, _explosion, 0.7, word=N_("Hit!"))
_MISS = _note(N_("Miss"), theme.SELECTED)
_DUD = _note(N_("Dud"), theme.SELECTED, 0.7, _splash(1.4))
_DAMAGE = Effect(0.35, _damage, 0.3, word=N_("Damage"))
_DROP = Effect(0.2, _splash(1.5), 0.6)
_GUNFIRE = Effect(0.8, _gunfire, 0.5, word=N_("Hit!"))
_SONAR_PING = Effect(0.35, _search, 0.6, followed=False)
_LOOK_ROUND = Effect(0.15, _search, 0.5, followed=False)
_ESCAPES = _note(N_("Escapes"), theme.SELECTED, 1.0)

# Each kind of event that is worth a pause.
EFFECTS: dict[type[Event], Effect] = {
    torpedoes.TorpedoHit: _HIT,
    torpedoes.TorpedoExploded: _HIT,
    attacks.HedgehogHit: _HIT,
    damage.Collision: Effect(0.9, _explosion, 0.7, word=N_("Collision!")),
    damage.CargoBurns: _note(N_("Double damage"), theme.WARNING, 0.7, _explosion),
    damage.Sunk: Effect(1.4, _sinking, 0.7, word=N_("{ship} sunk"), colour=theme.DANGER),
    damage.LostSecretly: _note(N_("{ship} sunk"), theme.DANGER, 1.0, _swirl),
    damage.ForcedUp: _note(N_("Forced up"), theme.WARNING),
    damage.Stopped: _note(N_("Dead in the water"), theme.WARNING, 0.7),
    damage.Repaired: _note(N_("Repairs"), theme.GOOD, 0.3),
    damage.UnderWay: _note(N_("Under way again"), theme.GOOD, 0.8),
    torpedoes.TorpedoMissed: _MISS,
    torpedoes.TorpedoPassed: _MISS,
    torpedoes.TorpedoDud: _DUD,
    torpedoes.TorpedoFailed: _DUD,
    torpedoes.DudFelt: _DUD,
    torpedoes.TorpedoUnarmed: _note(N_("Not armed"), theme.SELECTED, 0.7, _splash(1.4)),
    torpedoes.Launched: Effect(0.15, _splash(1.3), 0.6),
    torpedoes.TorpedoSeen: Effect(0.3, _sight(theme.DANGER, True), 0.4),
    torpedoes.TorpedoRevealed: _note(N_("Torpedo!"), theme.DANGER, 0.5, _sight(theme.DANGER, True)),
    torpedoes.TorpedoHomed: _note(N_("Homes in"), theme.DANGER),
    torpedoes.TorpedoFoxed: _note(N_("Decoyed"), theme.GOOD, 0.8, _bombing),
    torpedoes.FoxerOut: _note(N_("Foxer out"), theme.SELECTED),
    torpedoes.FoxerIn: _note(N_("Foxer in"), theme.SELECTED),
    moves.Surfaced: _note(N_("Surfaces"), theme.SELECTED, 0.6, _splash(2.6)),
    moves.Submerged: _note(N_("Dives"), theme.SELECTED, 0.5, _swirl),
    moves.Evaded: _note(N_("Evades"), theme.GOOD),
    moves.HeldOn: _note(N_("Holds course"), theme.SELECTED, 0.3),
    moves.Exited: Effect(0.5, _ripple(theme.GOOD), 0.5),
    attacks.Fired: _DROP,
    attacks.FiredHeavy: Effect(0.5, _splash(2.2), 0.5),
    attacks.AttackVoid: _note(N_("Attack spoilt"), theme.DANGER, 0.8),
    attacks.WeaponsBurst: Effect(1.3, _bursts),
    attacks.AirAttacked: _note(N_("Air attack"), theme.WARNING, 1.0, _bombing),
    attacks.AswRoll: _DAMAGE,
    attacks.AswHits: _DAMAGE,
    attacks.Gunfire: _GUNFIRE,
    attacks.Shelled: _GUNFIRE,
    attacks.Wreckage: _note(N_("Wreckage!"), theme.GOOD, 0.9, _swirl),
    attacks.Outran: _ESCAPES,
    attacks.HuntSurvived: _ESCAPES,
    attacks.HuntedDown: _note(N_("Hunted down"), theme.DANGER, 1.0),
    searches.Sighted: _note(N_("Contact!"), theme.GOOD, 0.6, _sight(theme.GOOD, True)),
    searches.ContactLost: _note(N_("Contact lost"), theme.SELECTED, 0.4, _sight(FOAM, False)),
    searches.StarShell: Effect(0.3, _starburst, 0.5, followed=False),
    searches.SonarSearch: _SONAR_PING,
    searches.SonarHoming: _SONAR_PING,
    searches.SonarSweep: _SONAR_PING._replace(draw=_sweep),
    searches.RadarSearch: _LOOK_ROUND,
    searches.RadarSweep: _LOOK_ROUND,
    searches.Lookout: _LOOK_ROUND,
}
