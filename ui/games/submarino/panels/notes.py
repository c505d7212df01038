"""Running text on a panel. Its words are plain, and the rule's section waits in a tooltip."""

import re

from ui.kit import theme
from ui.kit.column import Column
from ui.kit.theme import Colour
from ui.words.language import _

_CITATION = re.compile(r"\s\(§([\d.]+)\)")


def uncited(text: str) -> tuple[str, str]:
    """Some words without their § numbers, and a tooltip that gives those."""
    rules = (_("Rule §{rule}").format(rule=rule) for rule in _CITATION.findall(text))
    return _CITATION.sub("", text), "\n".join(rules)


def rule_note(column: Column, text: str, colour: Colour = theme.MUTED) -> None:
    words, tip = uncited(text)
    column.note(words, colour, tip)
