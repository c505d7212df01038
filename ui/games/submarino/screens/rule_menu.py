"""Choosing the rules of a battle: a preset, or rule by rule (§27)."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from pygame import Rect

from engine.games.submarino.switches import PRESETS, SWITCHES, toggled, with_needs
from ui.games.submarino.words.advanced.switches import PRESET_WORDINGS, WORDINGS, group_of
from ui.games.submarino.words.names import listed
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Dialog, Shell
from ui.words.language import _

Rules = tuple[str, ...]
SetRules = Callable[[Rules], object]
_TWO_COLUMNS = 700
_GUTTER = 24
_INDENT = 26  # Under a tick box's label.


def rule_choices(
    app: Shell, column: Column, rules: Rules, set_rules: SetRules, kept: Rules = ()
) -> None:
    """The presets and the optional rules. The advanced ones wait behind a button.

    `kept` are those that the battle cannot do without.
    """
    kept = with_needs(kept)
    column.heading(_("Rules"))
    _presets(column, rules, set_rules, kept)
    for name in PRESETS["optional"]:
        _check(column, name, rules, set_rules, f"{_(WORDINGS[name].tip)} {_needs(name)}".strip())
    count = len({*rules} - {*PRESETS["optional"]})
    label = _("Advanced rules: {count} on…").format(count=count) if count else _("Advanced rules…")
    column.buttons(
        Button("all rules", label, lambda: app.open(RuleMenu(app, rules, set_rules, kept))),
        height=26,
    )


def rule_summary(
    app: Shell, column: Column, rules: Rules, set_rules: SetRules, kept: Rules = (), own: Rules = ()
) -> None:
    """The presets, and a battle's `own` rules if they are none of them. The rest wait in a menu."""
    kept = with_needs(kept)
    column.heading(_("Rules"))
    if all({*own, *kept} != {*preset, *kept} for preset in PRESETS.values()):
        chosen, label = {*rules} == {*own, *kept}, _("This battle's own rules")
        button = Button("rules own", label, partial(set_rules, own), chosen, tip=_titles(own))
        column.buttons(button, height=26)
    _presets(column, rules, set_rules, kept)
    label = _("Choose rule by rule ({count} on)…").format(count=len(rules))
    menu = RuleMenu(app, rules, set_rules, kept)
    tip = _titles(rules) if 0 < len(rules) <= len(PRESETS["optional"]) else ""
    column.buttons(Button("all rules", label, partial(app.open, menu), tip=tip), height=26)


def _presets(column: Column, rules: Rules, set_rules: SetRules, kept: Rules) -> None:
    buttons = (
        Button(
            f"rules {name}",
            _(wording.title),
            partial(set_rules, PRESETS[name]),
            {*rules} == {*PRESETS[name], *kept},
            tip=_(wording.tip),
        )
        for name, wording in PRESET_WORDINGS.items()
    )
    column.buttons(*buttons, height=26)
    if kept:
        column.note(_("Always in play here: {rules}.").format(rules=_titles(kept)))


def _titles(names: Iterable[str]) -> str:
    return listed([_(WORDINGS[name].title) for name in names])


def _needs(name: str) -> str:
    needs = SWITCHES[name].needs
    return _("Needs: {rules}").format(rules=_titles(needs)) if needs else ""


def _label(name: str) -> str:
    return f"{_(WORDINGS[name].title)} (§{SWITCHES[name].rule})"


def _check(column: Column, name: str, rules: Rules, set_rules: SetRules, tip: str = "") -> None:
    after = toggled(rules, name)
    if dropped := [other for other in rules if other != name and other not in after]:
        also = _("Turning it off also turns off: {rules}.").format(rules=_titles(dropped))
        tip = f"{tip}\n{also}".strip()
    column.check(f"rule {name}", _label(name), name in rules, partial(set_rules, after), tip)


class RuleMenu(Dialog):
    """A dialog with a tick box for every rule. A change takes effect at once."""

    width, height = 1040, 900

    def __init__(self, app: Shell, rules: Rules, set_rules: SetRules, kept: Rules = ()) -> None:
        super().__init__(app)
        self.title = _("Choose the rules")
        self.rules, self._set_rules, self._kept = rules, set_rules, kept

    def _set(self, rules: Rules) -> None:
        self.rules = with_needs((*rules, *self._kept))
        self._set_rules(self.rules)

    def contents(self, column: Column) -> None:
        _presets(column, self.rules, self._set, self._kept)
        column.note(_("Take any that you like. A rule brings with it the rules that it needs."))
        across = 2 if column.width >= _TWO_COLUMNS else 1
        width = (column.width + _GUTTER) // across - _GUTTER
        for group, members in groupby(SWITCHES, lambda name: group_of(SWITCHES[name].rule)):
            names = [*members]
            column.heading(_(group))
            each, (left, top) = -(-len(names) // across), column.rect.bottomleft
            sides = [
                Column(column.gui, Rect(left + n * (width + _GUTTER), top, width, 0))
                for n in range(across)
            ]
            for number, name in enumerate(names):
                self._rule(sides[number // each], name)
            column.gap(max(side.rect.height for side in sides))

    def _rule(self, column: Column, name: str) -> None:
        if name in self._kept:
            tip = _("This battle cannot be played without it.")
            column.check(f"rule {name}", _label(name), True, lambda: None, tip)
        else:
            _check(column, name, self.rules, self._set)
        left, top = column.rect.bottomleft
        under = Column(column.gui, Rect(left + _INDENT, top - 4, column.width - _INDENT, 0))
        under.text(_(WORDINGS[name].tip), theme.SMALL, theme.MUTED, gap=0)
        if needs := _needs(name):
            under.text(needs, theme.SMALL, theme.FAINT, gap=0)
        column.gap(under.rect.height + 2)

    def actions(self) -> list[Button]:
        return [Button("ok", _("Done"), self.close, primary=True)]
