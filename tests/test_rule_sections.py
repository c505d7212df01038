"""A search for a rule's section finds its test, and the code of its chapter."""

import re

import pytest

from engine.games.kaisers_pirates.model.cards import SECTION
from tests.test_docs import ROOT, text_of

SUBMARINO = """
    5.0 5.1.1 5.1.2 5.1.3 5.2 5.3 5.4 5.5 5.6 5.7 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8 6.9 6.10 6.11 7.1
    7.2 7.3 7.4 7.5 7.6 7.6.1 7.6.2 7.7 8.1 8.2 8.2.1 8.2.2 8.2.3 8.3 8.3.1 8.3.2 8.3.3 8.3.4 8.3.5
    8.3.6 9.1 9.2 9.3 9.4 9.5 9.6 9.7 9.8 9.9 9.10 9.11 9.12 10.1 10.2 10.3 10.4 10.5 10.6 10.7 11.1
    11.2 11.3 11.4 11.5 11.6 11.7 12.1 12.2 12.3 12.4 12.5 13.1 13.2 13.3 13.4 13.5 13.6 13.7 13.8
    13.9 13.10 13.11 13.12 13.13 14.1 14.2 14.3 14.4 14.5 15.1 15.2 15.3 15.4.1 15.4.2 15.4.3 15.4.4
    15.4.5 15.4.6 15.4.7 15.4.8 15.4.9 15.4.10 15.4.11 15.5.1 15.5.2 15.5.3 15.5.4 15.5.5 15.5.6
    15.5.7 15.6.1 15.6.2 15.6.3 15.6.4 15.6.5 15.6.6 15.7 15.8 15.9 15.10 16.1 16.2 16.3.1 16.3.2
    16.3.3 16.3.4 16.3.5 16.3.6 16.3.7 16.3.8 16.4.1 16.4.2 16.4.3 16.4.4 17.1 17.2 17.3 17.4 17.5
    17.6 17.7 17.8 17.9.1 17.9.2 17.9.3 17.9.4 17.9.5 17.10 17.11 17.12 18.1 18.2 18.3 19.1 19.2
    19.3 20.1 20.2 20.3 20.4 20.5 20.6 20.7 20.8 20.9 21.1 21.3 21.4 21.4.1 21.4.2 21.4.3 21.4.4
    21.4.5 21.5 21.6 21.7 22.1 22.2 22.3 22.4.1 22.4.2 22.4.3 22.4.4 22.4.5 22.4.6 22.4.7 22.4.8
    22.5 22.6 22.7 22.8 23.1 23.2 23.3 23.4.1 23.4.2 23.4.3 23.4.4 23.4.5 23.4.6 23.4.7 23.5 23.6
    24.1 24.2 24.3 24.4 24.5 25.1 25.2 25.3 25.4 25.5 26.1 26.2 26.3 26.4 26.5 26.6 27 28 29 30 31
    32 33 34.1 34.3 34.5 34.6 34.7 35.2 35.3 36 37 38 39 40.2 40.4 40.5 40.6 40.7 40.8 40.9 40.10
    40.11 40.12 40.13 40.14 40.15 41 42 43 44 45 46 47 48 49 50 51.1 51.2 51.3 51.4 51.5 52 53 54 57
    58 59 60 61 62 63
"""
PAUKENSCHLAG = """
    2.1 2.2.2 2.4 3.1 3.2 5.0 5.1 5.2 5.3 5.4 5.5 5.5.1 5.6 5.8 6.0 6.1 6.1.1 7.0 7.1 7.1.1 7.2 8.0
    8.1 8.1.1 8.1.2 8.2 8.2.1 8.3 8.4 9.0 9.1 9.2 9.3 9.4 9.4.1 9.4.2 9.4.3 10.0 10.1 10.2 10.3 10.4
    11.0 11.2 12.0 12.1 12.1.1 12.1.2 12.2 12.3 12.4 12.5 12.5.1 12.5.2 12.5.3 12.5.4 12.5.5 12.5.6
    12.6 12.7 12.8 12.8.1 12.9 12.10 13.0 14.0 14.1 14.2 14.2.1 15.0 15.1 15.2 16.1 16.2 17.1 17.2
    17.2.1 17.3 18.0
"""
SILENT_WAR = """
    3.0 3.1 3.2 3.11 3.12 3.13 4.0 5.0 5.1 5.2 6.0 7.0 7.1 7.2 7.3 7.4 8.0 9.0 10.0 10.1 10.2 10.3
    10.21 11.0 12.0 12.1 12.2 13.0 13.1 13.2 14.0 14.1 14.2 14.3 14.4 14.5 14.6 14.7 14.8 14.11
    14.12 14.13 14.14 14.15 14.16 14.41 14.42 15.0 15.1 15.2 15.11 15.21 15.22 15.23 15.24 15.25
    16.0 16.1 16.2 16.3 16.4 16.5 17.0 17.1 17.2 18.0 18.1 18.2 18.3 18.4 18.5 19.0 19.1 19.2 19.11
    20.0 20.1 20.2 20.3 20.4 20.5 21.0 21.1 21.2 21.11 21.21 21.22 21.23 21.24 22.0 22.1 22.2 22.3
    23.0 23.1 24.0 24.1 24.2 24.3 24.4 24.5 24.6 24.7 24.11 24.12 24.13 24.14 24.31 24.32 24.41
    24.51 24.52 24.53 24.54 24.55 25.0 25.1 25.2 25.3 26.0 27.0 27.1
"""
KAISERS_PIRATES = """
    1.1 1.2 2.1 2.2 2.3 2.4 2.5 3.1 3.1.1 3.1.2 3.1.3 3.1.4 3.1.5 3.1.6 3.1.7 3.1.10 3.2.1 3.2.2
    3.2.3 3.2.4 3.2.5 3.2.6 3.2.7 3.2.8 3.2.9 3.3.1 3.3.2 3.3.3 3.3.4 3.3.5 3.3.6 3.3.7 3.3.8 3.3.9
    3.3.10 3.3.11 3.3.12 3.3.13 3.3.14 3.3.15 3.3.16 3.3.17 3.3.18 3.3.19 3.3.20 3.3.21 3.3.22
    3.3.23 3.3.24 3.3.25 3.3.26 3.3.27 3.3.28 3.3.29 3.3.30 3.3.31 3.3.32 3.3.33 3.3.34 3.3.35
    3.3.36 3.3.37 3.3.38 3.3.39 4.1 4.2 4.3 4.4 4.5 4.6 4.7 4.8 4.9 4.10 5.1 5.2 5.3 5.4 6.1 6.2 6.3
    6.4 6.5 6.6 6.7 6.8 6.9 6.10 6.11 6.12
"""
SECTIONS = {
    "submarino": SUBMARINO.split(),
    "paukenschlag": PAUKENSCHLAG.split(),
    "silent_war": SILENT_WAR.split(),
    "atlantic_storm": [str(number) for number in range(2, 16)],
    "kaisers_pirates": [*KAISERS_PIRATES.split(), *SECTION.values()],
}
SUBMARINO_S_TESTS = ("engine/board", "engine/files", "engine/game", "engine/rules")


def source_in(folder):
    return "\n".join(map(text_of, (ROOT / folder).rglob("*.py")))


def source_of_tests(game):
    if game != "submarino":
        return source_in(f"tests/engine/{game}")
    debrief = text_of(ROOT / "tests/ui/test_saved_games.py")
    return "\n".join([debrief, *(source_in(f"tests/{folder}") for folder in SUBMARINO_S_TESTS)])


def cited_in(text):
    return set(re.findall(r"§(\d+(?:\.\d+)*)", text))


def readings(numbers, sections):
    """Each way to read some numbers as a row of sections, or of paragraphs within them."""
    if not numbers:
        yield []
    for end in range(1, len(numbers) + 1):
        if {".".join(numbers[:end]), ".".join(numbers[: end - 1])} & sections:
            yield from ([numbers[:end], *rest] for rest in readings(numbers[end:], sections))


def named_in(name, sections):
    """The sections that end a test's name, by its shortest readings, and those that hold them."""
    found = set()
    for run in re.findall(r"(?:_\d+)+(?=_|$)", name):
        numbers, ways = run.split("_"), []
        while not ways:  # The sections may follow a figure that ends the name's own words.
            ways = list(readings(numbers := numbers[1:], sections))
        fewest = [way for way in ways if len(way) == min(map(len, ways))]
        found |= {".".join(each[:end]) for way in fewest for each in way for end in (1, 2, 3, 4)}
    return found


@pytest.mark.parametrize("game", SECTIONS)
def test_every_section_has_a_test(game):
    source = source_of_tests(game)
    sections, names = set(SECTIONS[game]), re.findall(r"def (test_\w+)", source)
    known = sections | cited_in(source_in(f"engine/games/{game}"))
    named = {each for name in names for each in named_in(name, known)}
    assert sorted(sections - cited_in(source) - named) == []


def test_a_tests_name_cites_no_section_from_the_middle_of_another():
    sections = {"6.1", "9.3", "15", "15.6", "19.2"}
    assert named_in("test_hedgehog_15_6_1", sections) == {"15", "15.6", "15.6.1"}
    assert named_in("test_depths_19_2_9_3", sections) == {"9", "9.3", "19", "19.2"}


@pytest.mark.parametrize("game", SECTIONS)
def test_the_code_cites_every_chapter(game):
    def chapters(sections):
        return {section.partition(".")[0] for section in sections}

    cited = cited_in(source_in(f"engine/games/{game}"))
    assert chapters(SECTIONS[game]) - chapters(cited) == set()
