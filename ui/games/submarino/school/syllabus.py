"""The lessons, in their order. The main menu asks, so this loads no rules."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ui.words.language import N_


class Lesson(NamedTuple):
    """`leads_to` is the id of a battle that plays as the lesson did. Every die shows `die`."""

    title: str
    teaches: str
    leads_to: str
    computers: Mapping[str, str]
    die: int = 1  # A low roll hits, so only a wrong order can fail.


# `lessons_done` in the settings and a saved lesson both store these names.
LESSONS = {
    "boat": Lesson(N_("Lesson 1: sink a ship"), N_("Plot a move, and lead a target."), "8", {}),
    "escort": Lesson(
        N_("Lesson 2: hunt a submarine"),
        N_("Close in, and drop charges where the boat will be."),
        "8",
        {"submarine": "drill"},
    ),
    "convoy": Lesson(
        N_("Lesson 3: zigzag a convoy"),
        N_("A convoy plots three turns ahead, so it must turn before the torpedoes are seen."),
        "8",
        {"submarine": "drill-ambush"},
    ),
    "spread": Lesson(
        N_("Lesson 4: fire a spread"),
        N_("Cover the courses that a zigzagging ship may take."),
        "2",
        {"escort": "drill"},
    ),
    "evasion": Lesson(
        N_("Lesson 5: evade a hunt"),
        N_("Dodge each attack, and make the battery last."),
        "10",
        {"escort": "drill-hunt"},
    ),
    "sonar": Lesson(
        N_("Lesson 6: find her by sonar"),
        N_("A deep boat is hidden. Slow down to find her, and to hold her."),
        "9",
        {"submarine": "drill"},
    ),
    "pattern": Lesson(
        N_("Lesson 7: lay a wide pattern"),
        N_("Use the K-guns to catch a boat whichever way she turns."),
        "4",
        {"submarine": "drill-bolt"},
    ),
    "throwers": Lesson(
        N_("Lesson 8: hedgehog and squid"),
        N_("Throw ahead of your ship, with no depth to guess."),
        "5",
        {"submarine": "drill"},
    ),
    "night": Lesson(
        N_("Lesson 9: guns by night"),
        N_("One ship fires star shells, and another fires her broadside."),
        "11",
        {"submarine": "drill"},
    ),
    "advanced": Lesson(
        N_("Lesson 10: the advanced game"),
        N_("Take aim a turn before you fire, and count damage in hit points."),
        "1",
        {"escort": "drill"},
        die=4,
    ),
}
BASICS = ("boat", "escort")  # These are enough for a first battle.


def next_lesson(done: Collection[str]) -> str | None:
    """The first lesson that has not been done."""
    return next((name for name in LESSONS if name not in done), None)


def lesson_after(name: str) -> str | None:
    names = [*LESSONS]
    return next(iter(names[names.index(name) + 1 :]), None)
