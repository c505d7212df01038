"""Plots as a player of each language writes them. The engine reads every spelling made here."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from engine.games.submarino.board.plots import AHEAD, LEFT, RIGHT, steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.files.escort_steps import written_steps
from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.orders import Launch, Shot
from engine.games.submarino.rules.launches import SWINGS, launch_track
from ui.games.submarino.words.names import capitalised, listed, term
from ui.words.language import N_, _, ngettext, pgettext

_MOST_LEGS = 16
# A torpedo's course parallel to her keel, by whether it leaves to port, in line or to starboard.
_PARALLELS = {
    0: (N_("Runs ahead, port side"), N_("Runs ahead"), N_("Runs ahead, starboard side")),
    6: (N_("Runs astern, port side"), N_("Runs astern"), N_("Runs astern, starboard side")),
}


def move_words(plot: str) -> str:
    """A move in plain words: `L3` is "Turn to port, ahead 3"."""
    legs = re.findall(f"{AHEAD}+|.", steps_of(plot))
    if not legs:
        return _("Lie stopped")
    if len(legs) == 1 and legs[0][0] == AHEAD:
        hexes = len(legs[0])
        return ngettext("Ahead {hexes} hex", "Ahead {hexes} hexes", hexes).format(hexes=hexes)
    turns = {LEFT: _("turn to port"), RIGHT: _("turn to starboard")}
    if len(legs) > 2:
        turns = {LEFT: pgettext("helm", "port"), RIGHT: pgettext("helm", "starboard")}
    words = [turns.get(leg) or _("ahead {hexes}").format(hexes=len(leg)) for leg in legs]
    return capitalised(", ".join(words[:_MOST_LEGS])) + "…" * (len(legs) > _MOST_LEGS)


def move_in_brief(plot: str) -> str:
    """A winding move in a few words: `L1R4R1L` is "6 hexes with 4 turns"."""
    steps = steps_of(plot)
    hexes = steps.count(AHEAD)
    turns = len(steps) - hexes
    run = ngettext("{hexes} hex", "{hexes} hexes", hexes).format(hexes=hexes)
    text = ngettext("{run} with {turns} turn", "{run} with {turns} turns", turns)
    return text.format(run=run, turns=turns)


def course_words(plot: str) -> str:
    """The gist of a convoy's move: `1R3` is "4 hexes, bearing to starboard"."""
    steps = steps_of(plot)
    hexes, turns = steps.count(AHEAD), steps.replace(AHEAD, "")
    if not hexes:
        return move_words(plot)
    if not turns:
        text = _("{run} straight on")
    elif len({*turns}) > 1:
        text = _("{run}, zigzagging")
    elif len(turns) == 1 and steps.startswith(turns):
        text = _("Turn to {side}, then {run}")
    elif len(turns) == 1 and steps.endswith(turns):
        text = _("{run}, then turn to {side}")
    else:
        text = _("{run}, bearing to {side}")
    side = pgettext("helm", "port") if LEFT in turns else pgettext("helm", "starboard")
    run = ngettext("{hexes} hex", "{hexes} hexes", hexes).format(hexes=hexes)
    return text.format(run=run, side=side)


def attack_words(shots: Sequence[Shot], depths: Collection[int], *, brief: bool = False) -> str:
    """An attack in plain words: "4 charges and 2 K-gun charges at 75 ft", or in brief 6 charges."""
    laid = Counter("heavy" if shot.heavy else shot.weapon for shot in shots for _at in shot.hexes)
    if brief:
        laid["charges"] += laid.pop("kgun", 0)
    rack, thrown = laid["charges"], laid["kgun"]
    names = {
        "hedgehog": term("hedgehog"),
        "squid": term("squid"),
        "heavy": "Mk X",
        "charges": ngettext("{count} charge", "{count} charges", rack),
        "kgun": ngettext("{count} K-gun charge", "{count} K-gun charges", thrown),
    }
    words = listed([name.format(count=laid[each]) for each, name in names.items() if laid[each]])
    if depths:
        feet = "–".join(map(str, sorted({min(depths), max(depths)})))
        words = _("{weapons} at {feet} ft").format(weapons=words, feet=feet)
    return capitalised(words)


def launch_words(charts: Charts, boat: Pose, launch: Launch) -> str:
    """The way that a torpedo runs, as seen from the boat: `CR2` is "Runs 120° to starboard"."""
    tube = launch_track(charts, boat, Launch(launch.first, launch.turn, 1))[0]
    outward = (tube.heading - boat.heading) % 6
    course = (2 * outward + SWINGS[launch.turn]) % 12
    if course in _PARALLELS:
        return _(_PARALLELS[course][1 if outward in (0, 3) else 2 if outward < 3 else 0])
    text = _("Runs {degrees}° to starboard") if course < 6 else _("Runs {degrees}° to port")
    return text.format(degrees=30 * min(course, 12 - course))


def coded(words: str, plot: str) -> str:
    """Plain words, and then the rulebook's code in brackets unless it is only a number."""
    text = pgettext("plot", "{words} ({code})")
    return words if plot.isdigit() else text.format(words=words, code=plot_text(plot))


def plot_text(plot: str) -> str:
    """Spell a plot, a launch or a list of them for the player: `1L2` or `1 Izq. 2` (§7.3.2)."""
    turns = {LEFT: pgettext("plot", "L"), RIGHT: pgettext("plot", "R")}
    spaced = {letter: f" {word} " for letter, word in turns.items() if word != letter}
    worded = re.sub("[LR](?!C)", lambda turn: spaced.get(turn[0], turn[0]), plot)  # §36.3: LC, RC
    return re.sub(" +(?=[ ,/])", "", worded).strip()


def launches_text(launches: Iterable[Launch]) -> str:
    shallow = " " + pgettext("plot", "shallow")
    return ", ".join(
        plot_text(f"{each.plot}/{each.pattern.plot}" if each.pattern else each.plot)
        + shallow * each.shallow
        for each in launches
    )


def steps_text(move: str, shots: Iterable[Shot]) -> str:
    weapons = {
        "charges": pgettext("plot", "charges"),
        "kgun": pgettext("plot", "kgun"),
        "hedgehog": pgettext("plot", "hedgehog"),
        "squid": pgettext("plot", "squid"),
        "mkx": "Mk X",
    }

    def text(step: str) -> str:
        weapon, _gap, where = step.partition(" ")
        return f"{weapons[weapon]} {where}" if where else plot_text(step)

    return ", ".join(map(text, written_steps(move, shots)))
