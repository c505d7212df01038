"""A career, in words."""

from engine.games.career import dockyard
from engine.games.career.model import (
    Assignment,
    CareerView,
    Commission,
    Docking,
    Ending,
    Loss,
    Patrol,
    Record,
)
from engine.games.career.regulations import Month, Navy, regulations, year_of
from engine.games.career.rules import staying_out, why_not_sail
from engine.games.submarino.generator.lore import lore
from engine.games.submarino.model.vocabulary import Side
from ui.games.submarino.words.names import (
    CARD_LABELS,
    capitalised,
    card_name,
    listed,
    term,
)
from ui.words.language import N_, _, from_data, ngettext, pgettext

REFUSALS = {
    "unfit-for-sea": N_("Your command is not fit for sea. It must refit."),
    "no-torpedoes-left": N_("The boat has no torpedoes left. She must refit."),
    "out-of-fuel": N_("Fuel and stores are used up. You must refit."),
    "just-refitted": N_("Your command is fresh from the dockyard."),
    "no-such-assignment": N_("That assignment is not on offer."),
    "no-ship-on-offer": N_("No new ship is on offer."),
}
COMMANDS: dict[Side, str] = {"submarine": N_("A submarine"), "escort": N_("An escort group")}
TONNAGES: dict[Side, str] = {"submarine": N_("Tons sunk"), "escort": N_("Tons brought through")}
OUTCOMES = {"success": N_("Goal met"), "failure": N_("Goal missed"), "broken off": N_("Broken off")}
_MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)
_DEEDS = {  # By the ships that a goal names or, if it names none, by its test.
    "tankers": N_("do {count} points of damage to the tankers"),
    "merchants": N_("do {count} points of damage to the merchants"),
    "capital": N_("do {count} points of damage to the capital ship"),
    "points": N_("score {count} points"),
    "lead": N_("finish {count} points ahead"),
}
_FATES: dict[Ending, str] = {
    "peace": N_("Home from the war"),
    "tour": N_("Tour completed"),
    "relieved": N_("Relieved of command"),
    "resigned": N_("Resigned"),
}


def date_text(month: Month) -> str:
    name = _(_MONTHS[month % 12])
    return _("{month} {year}").format(month=name, year=year_of(month))


def figure(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands", ","))


def tons_text(tons: int) -> str:
    return _("{tons} tons").format(tons=figure(tons))


def months_text(months: int) -> str:
    return ngettext("{count} month", "{count} months", months).format(count=months)


def patrols_text(patrols: int) -> str:
    return ngettext("{count} patrol", "{count} patrols", patrols).format(count=patrols)


def patrol_title(commission: Commission, number: int) -> str:
    text = _("Patrol {number} of {count}") if commission.patrols else _("Patrol {number}")
    return text.format(number=number, count=commission.patrols)


def renown_text(renown: int) -> str:
    return _("{renown} renown").format(renown=renown)


def rank_title(navy: Navy, rank: int) -> str:
    return from_data(navy.ranks[rank])


def styled_name(view: CareerView) -> str:
    """The commander's rank and name."""
    return f"{rank_title(view.commission.navy, view.record.rank)} {view.commission.name}"


def item_name(item: str) -> str:
    """A type of torpedo or a piece of an escort's gear."""
    if item.endswith(" lb"):
        return _("{weight} charges").format(weight=item)
    return card_name(term(item))


def items_text(items: tuple[str, ...]) -> str:
    return listed([item_name(item) for item in items])


def assignment_title(assignment: Assignment) -> str:
    return from_data(regulations().titles[assignment.action])


def where_text(assignment: Assignment) -> str:
    return f"{capitalised(from_data(assignment.place))}, {term(assignment.light)}"


def goal_text(assignment: Assignment, side: Side) -> str:
    deed = _DEEDS.get(lore().actions[assignment.action].targets) or _DEEDS[assignment.test]
    text = _("You must {deed}.") if side == "submarine" else _("Do not let the enemy {deed}.")
    return text.format(deed=_(deed).format(count=assignment.figure))


def headline(entry: Patrol | Docking) -> str:
    if isinstance(entry, Docking):
        return _("Refit, {months}").format(months=months_text(entry.months))
    return f"{assignment_title(entry.assignment)} · {_(OUTCOMES[entry.outcome])}"


def _losses(losses: tuple[Loss, ...]) -> str:
    return listed([loss.name for loss in losses])


def patrol_lines(patrol: Patrol, side: Side) -> list[str]:
    lines = [_("Sank {ships}.").format(ships=_losses(patrol.sunk))] if patrol.sunk else []
    if patrol.lost:
        lines.append(_("Lost {ships}.").format(ships=_losses(patrol.lost)))
    elif side == "escort" and patrol.outcome != "broken off":
        lines.append(_("Not a ship was lost."))
    return lines or [_("Nothing was sunk.")]


def docking_lines(docking: Docking) -> list[str]:
    lines = [_("Took over {ships}.").format(ships=listed(docking.joined))] if docking.joined else []
    if docking.equipment:
        lines.append(_("New equipment: {items}.").format(items=items_text(docking.equipment)))
    return lines


def honours(navy: Navy, record: Record, patrol: Patrol) -> list[str]:
    """The promotion, the decorations and the better crew that one patrol of a record earned."""
    rules, earlier = regulations(), record.patrols[: record.patrols.index(patrol)]
    renown, tons = sum(each.renown for each in earlier), sum(each.tons for each in earlier)
    lines = []
    if (rank := rules.rank(renown + patrol.renown)) > rules.rank(renown):
        lines.append(_("Promoted to {rank}.").format(rank=rank_title(navy, rank)))
    for each in rules.decorations(navy, tons + patrol.tons)[len(rules.decorations(navy, tons)) :]:
        lines.append(_("Decorated: {decoration}.").format(decoration=from_data(each.title)))
    if patrol.new_quality:
        lines.append(_("Your crew is now {quality}.").format(quality=term(patrol.new_quality)))
    return lines


def refit_lines(view: CareerView, new_ship: bool) -> list[str]:
    """What a refit would do."""
    record, commission = view.record, view.commission
    back = record.month + dockyard.refit_months(view, new_ship)
    if back >= commission.navy.peace:
        return [_("The war will be over before the work is done.")]
    lines = [_("Back at sea in {date}, repaired and fully stored.").format(date=date_text(back))]
    if (extra := staying_out(view)) and not why_not_sail(view):
        lines.append(_("You give up {renown} renown for staying at sea.").format(renown=extra))
    if (short := commission.service.ships[record.rank] - len(record.ships)) > 0:
        text = ngettext("{count} ship joins the group.", "{count} ships join the group.", short)
        lines.append(text.format(count=short))
    if items := dockyard.new_equipment(view, record.ships, back):
        lines.append(_("New equipment: {items}.").format(items=items_text(items)))
    return lines


def exchange_text(view: CareerView, old: str, new: str) -> str:
    """The values in which a class on offer differs from the one that it replaces."""
    was, now = view.card(old), view.card(new)
    values = {
        _(CARD_LABELS[key]): (getattr(was, key), getattr(now, key))
        for key in (
            "strength",
            "max_speed",
            "submerged_speed",
            "safe_depth",
            "bow_tubes",
            "charges",
        )
    }
    values[_("Torpedoes")] = dockyard.full_load(was), dockyard.full_load(now)
    values[_(CARD_LABELS["thrower"])] = term(was.thrower) or "–", term(now.thrower) or "–"
    return "\n".join(f"{label}: {a} → {b}" for label, (a, b) in values.items() if a != b)


def crews_text(side: Side) -> str:
    """A line for each quality of crew: the experience that it needs, and what it adds."""
    lines = []
    for quality, crew in regulations().crews.items():
        gains = (f"{_(CARD_LABELS[key])} +{gain}" for key, gain in crew.gains(side).items())
        added = ", ".join(gains) or _("her card as it is printed")
        lines.append(f"{capitalised(term(quality))} ({crew.experience}): {added}")
    return "\n".join(lines)


def fate_text(ending: Ending, side: Side) -> str:
    if ending == "lost":
        return _("Lost at sea") if side == "submarine" else _("The group is wrecked")
    return _(_FATES[ending])


def epitaph(view: CareerView, ending: Ending) -> str:
    record, afloat = view.record, view.commission.side == "escort"
    last = record.patrols[-1]
    texts: dict[Ending, str] = {
        "peace": _("The guns are silent. {name} brings the command home for the last time."),
        "tour": _("The tour is over. {name} goes ashore to train new commanders."),
        "relieved": _("Too many patrols have come to nothing. {name} is given a desk ashore."),
        "resigned": _("{name} gave up the fight {place}, and the command with it."),
        "lost": _("The group was shattered {place} in {date}. Its survivors go to other ships.")
        if afloat
        else _("{ship} was last heard from {place} in {date}. She is still on patrol."),
    }
    return texts[ending].format(
        name=view.commission.name,
        ship=_losses(last.lost),
        place=from_data(last.assignment.place),
        date=date_text(last.month),
    )


def aim_text(commission: Commission) -> str:
    date = date_text(commission.navy.peace - 1)
    if commission.patrols:
        text = _("Come through {patrols}, with all the renown that you can win.")
        return text.format(patrols=patrols_text(commission.patrols))
    text = _("Last until the fighting ends in {date}, with all the renown that you can win.")
    return text.format(date=date)


def rule_sections(commission: Commission) -> list[tuple[str, list[str]]]:
    """The career's rules under their headings, with the figures that are in force."""
    rules, navy, service = regulations(), commission.navy, commission.service
    if commission.side == "submarine":
        carried = _("Damage and spent torpedoes stay with you until you refit.")
        end = _("Losing the boat ends the career.")
        earned = _("Each goal met earns renown, and every {tons} sunk earns 1 more.")
    else:
        carried = _("Damage and losses stay with you until you refit.")
        end = _("The career ends if fewer than {ships} of your ships are left.")
        earned = _("Each goal met earns renown, and every boat sunk earns {renown} more.")
    time = _(
        "A patrol takes {patrol}. A refit takes {refit} or more, and brings the newest equipment."
    ).format(patrol=months_text(rules.patrol_months), refit=months_text(rules.refit_months))
    if commission.patrols:
        extra = _("A goal earns {renown} more renown for each patrol made since the last refit.")
        time = f"{time} {extra.format(renown=rules.staying_out)}"
    patience = _("You are relieved after {patrols} in a row that miss the goal and sink nothing.")
    ranks = [f"{rank_title(navy, n)} ({at})" for n, at in enumerate(rules.ranks) if n]
    ends = end.format(ships=service.fewest), patience.format(patrols=patrols_text(service.patience))
    return [
        (_("Your goal"), [aim_text(commission), " ".join(ends)]),
        (_("Between patrols"), [f"{carried} {time}"]),
        (
            _("Promotion"),
            [
                earned.format(
                    tons=tons_text(service.tons_per_renown), renown=service.renown_per_boat
                )
                + " "
                + _("Rank brings better ships: {ranks}.").format(ranks=listed(ranks))
            ],
        ),
    ]


def our_own() -> str:
    return _("The career, its promotions and its tonnages are our own rules, not the rulebook's.")
