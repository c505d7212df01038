"""Breaking text into lines. `measure` gives a line's width, in the same unit as `room`."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from ui.kit.typefaces import LONGEST_LINE

Measure = Callable[[str], float]
_USUAL_LINE = 128  # Characters.
# A count stays with its thing, as in "4 × T-2", and a last number with its name: "Tanker 2."
_BREAK = re.compile(r"(?<!×) (?!× |\d{1,2}[.:,](?: |$))")


def fitting(text: str, measure: Measure, room: float) -> int:
    """How many of the first characters fit. The cost follows the room, not the text's length."""
    most = _USUAL_LINE
    while most < min(len(text), LONGEST_LINE) and measure(text[:most]) <= room:
        most *= 2
    lengths = range(1, min(len(text), most, LONGEST_LINE) + 1)
    return bisect_right(lengths, room, key=lambda length: measure(text[:length]))


def lines(text: str, measure: Measure, room: float) -> Iterator[str]:
    def fits(line: str) -> bool:
        if len(line) > _USUAL_LINE and measure(line[:_USUAL_LINE]) > room:
            return False
        return len(line) <= LONGEST_LINE and measure(line) <= room

    for paragraph in text.expandtabs(4).split("\n"):
        line = ""
        for word in _BREAK.split(paragraph):
            longer = f"{line} {word}" if line else word
            if fits(longer):
                line = longer
                continue
            if line:
                yield line
            line = word
            while len(line) > 1 and not fits(line):
                cut = max(1, fitting(line, measure, room))
                yield line[:cut]
                line = line[cut:]
        yield line
