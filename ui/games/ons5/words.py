"""A campaign's terms and standing, in words."""

from engine.games.ons5.model import CampaignView, Plan, Report
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side
from ui.games.submarino.words.briefing import SIDE_NAMES, ships_line
from ui.games.submarino.words.ending import how_it_ended
from ui.games.submarino.words.names import (
    capitalised,
    card_name,
    listed,
    season_name,
    ship_name,
    term,
)
from ui.words.language import _, from_data, ngettext
from ui.words.progress import battle_of


def length_line(plan: Plan) -> str:
    battles = ngettext("{n} battle", "{n} battles", len(plan.days)).format(n=len(plan.days))
    turns = ngettext("{n} turn each", "{n} turns each", plan.turns).format(n=plan.turns)
    return f"{capitalised(season_name(plan.season))} · {battles} · {turns}"


def day_line(plan: Plan, number: int) -> str:
    day = plan.days[number - 1]
    return f"{battle_of(number, len(plan.days))} · {from_data(day.date)} · {term(day.light)}"


def day_tip(view: CampaignView, number: int) -> str:
    fought = view.reports[number - 1 : number]
    return "\n".join([day_line(view.plan, number), *(report_lines(*fought) if fought else ())])


def leader(report: Report) -> str:
    """The side that scored more in a battle. It is empty if they were level."""
    return next((s for s in SIDES if report.points(s) > report.points(other_side(s))), "")


def worth(ship: ShipEntry) -> str:
    points = _("{points} points").format(points=ship.card.points)
    return f"{card_name(ship.card.name)} · {points}"


def goal_line(me: Side | None) -> str:
    if me:
        return _("To win, have more points than the enemy after the last battle.")
    return _("The points of every battle are added up, and the higher total wins.")


def lead_line(view: CampaignView, me: Side | None) -> str:
    ahead = max(SIDES, key=lambda side: view.points[side])
    lead = view.points[ahead] - view.points[other_side(ahead)]
    if not lead:
        return _("The score is level.")
    if me:
        text = _("You lead by {lead}.") if ahead == me else _("You trail by {lead}.")
    elif ahead == "escort":
        text = _("The escorts lead by {lead}.")
    else:
        text = _("The submarines lead by {lead}.")
    return text.format(lead=lead)


def totals_line(view: CampaignView, final: bool = False) -> str:
    text = (
        _("The final score: submarines {submarine}, escorts {escort}")
        if final
        else _("The campaign so far: submarines {submarine}, escorts {escort}")
    )
    return text.format(**{str(side): view.points[side] for side in SIDES})


def ending_line(view: CampaignView, me: Side | None) -> str:
    """Why the campaign ended as it did."""
    if view.verdict and view.verdict.ending == "conceded":
        return how_it_ended(view.verdict, me)
    if me:
        text = _("Over the whole crossing you scored {ours}, and the enemy {theirs}.")
        return text.format(ours=view.points[me], theirs=view.points[other_side(me)])
    return _("The last battle has been fought. The higher total wins.")


def advice_line(view: CampaignView, me: Side | None) -> str:
    """What to play after a campaign."""
    if not me or not view.verdict:
        return _("Change sides and cross again, or choose a single battle.")
    if view.verdict.winner == me:
        return _("Cross again on the other side, or choose a single battle.")
    return _("Cross again, or practise first in a single battle.")


def report_lines(report: Report) -> list[str]:
    lines = [
        _("Merchants sunk: {count}").format(count=report.merchants_sunk),
        _("Submarines sunk: {sunk} of {count}").format(sunk=report.boats_sunk, count=report.boats),
    ]
    if lost := [ship_name(name) for name in report.escorts_lost]:
        lines.append(_("Escorts lost: {ships}").format(ships=listed(lost)))
    if report.air_charges:
        lines.append(_("Air depth charges dropped: {count}").format(count=report.air_charges))
    lines += [
        _("Handicap: {points} to the {side} side").format(points=item.points, side=term(item.side))
        for item in report.score
        if item.kind == "handicap"
    ]
    return lines


def hunters_line(view: CampaignView) -> str:
    hunters, due = view.plan.hunters, view.hunters_due
    if not hunters:
        return ""
    if not due:
        return _("May be called once {count} of the escorts are lost.").format(count=hunters.losses)
    if due < view.number:
        return _("With the convoy since battle {number}.").format(number=due)
    if view.hunters_edge:
        return _("Enters battle {number} by the {edge} edge.").format(
            number=due, edge=term(view.hunters_edge)
        )
    return _("Called: it arrives for battle {number}.").format(number=due)


def forces_lines(plan: Plan) -> list[tuple[str, ShipEntry | None, str]]:
    """The order of battle: each force's name, any ship that stands for it, and its description."""
    pool = ", ".join(
        f"{len(each.names)} × {card_name(each.boat.card.name)}" for each in plan.flotillas
    )
    sailing = _("Each battle starts with {boats}, and up to {more} more may join it.").format(
        boats=plan.boats, more=plan.reinforcements
    )
    lines: list[tuple[str, ShipEntry | None, str]] = [
        (_(SIDE_NAMES["submarine"]), plan.flotillas[0].boat, f"{pool}.\n{sailing}")
    ]
    convoy = [ship for ship in plan.ships if ship.card.role != "escort"]
    for name, ships in ((_(SIDE_NAMES["escort"]), plan.escorts), (_("The convoy"), convoy)):
        if ships:
            lines.append((name, ships[0], ships_line(ships, plan.convoy)))
    if hunters := plan.hunters:
        lines.append((_("Hunter-killer group"), hunters.ships[0], ships_line(hunters.ships, None)))
    if plan.air:
        text = _("Depth charges to share among the day battles: {count}")
        lines.append((_("Air cover"), None, text.format(count=plan.air.charges)))
    return lines
