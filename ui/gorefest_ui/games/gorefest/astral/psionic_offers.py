"""Talents, powers and journeys as priced buttons."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.model.psyche import PsionicPower, Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, DamageKind, Plan
from gorefest_desktop.games.gorefest.psionics import astral_plane, psionic_actions, psionic_rules
from gorefest_desktop.games.gorefest.psionics.psionic_rules import DREAM, PSIONICS, ROLLED_POWERS
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.chances import chances, unresisted_check
from gorefest_desktop.games.gorefest.resolution.targets import aim
from gorefest_desktop.wording import percent, title_of
from gorefest_ui.games.gorefest.action.panel import GoreActionPanel
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.priced import priced
from gorefest_ui.widgets.offers import Offer

Roller = Callable[[GoreMember, Plan], object]


def member_offers(desk: GoreDesk, person: GoreMember, roll: Roller | None = None) -> list[Offer]:
    """`roll` opens the roll for a plan; by default in the Action panel."""
    roll = roll or partial(roll_in_action_panel, desk)
    psyche = person.stats.psyche
    double = person if person.stats.body else astral_body(desk.state, person.id) if psyche else None
    if double and double.status != "dead":
        return [return_offer(desk, double)]
    if psyche is None or person.stats.astral:
        return []
    powers = [power_offer(desk, person, psyche, power, roll) for power in ROLLED_POWERS if psyche.level(power)]
    talents = [talent_offer(desk, person, psyche, roll)] if psyche.talent else []
    return [*talents, *powers, ascent_offer(desk, person, psyche, roll)]


def roll_in_action_panel(desk: GoreDesk, person: GoreMember, plan: Plan) -> None:
    desk.reveal("action", GoreActionPanel).roll_for(Declared(person.id, plan, aim(desk.state, person, desk.selection)))


def return_offer(desk: GoreDesk, double: GoreMember) -> Offer:
    tip = f"Takes an action. {real_self(desk.state, double.id).name}’s own HP and SP resume as they are."
    return Offer("Return to the body", partial(come_back, desk, double.id), tip)


def come_back(desk: GoreDesk, double_id: str) -> None:
    # Left selected, the body would become the target of whoever has the turn below.
    if desk.do(astral_plane.return_to_body, double_id):
        desk.select(())


def ascent_offer(desk: GoreDesk, person: GoreMember, psyche: Psyche, roll: Roller) -> Offer:
    plan = astral_plane.ascent_plan(desk.state.own.house, psyche)
    column = action_table.column_of(person, plan)
    needed = action_table.simple_target(column)
    tip = f"An hour’s meditation, then {needed} or more on the psionic d{psyche.die}. Any price is paid win or lose."
    text, run = f"Ascend: {_chance_text(desk, person, plan)}", partial(roll, person, plan)
    price = psionic_actions.price(person, plan, column)
    return priced(desk, text if price else f"{text} · free", price, Call(rolling.open_roll, person.id, plan), tip, run)


def talent_offer(desk: GoreDesk, person: GoreMember, psyche: Psyche, roll: Roller) -> Offer:
    assert psyche.talent
    rules, plan = PSIONICS.talents[psyche.talent], psionic_rules.talent_plan(psyche.talent)
    text = rules.title
    if psyche.talent == DREAM:
        text = f"Dream as a shade: {_chance_text(desk, person, plan)} · free"
    return Offer(text, partial(roll, person, plan), rules.text)


def power_offer(desk: GoreDesk, person: GoreMember, psyche: Psyche, power: PsionicPower, roll: Roller) -> Offer:
    """A menu of what it is to do, where there is a choice, and then of difficulties."""

    def difficulties(damage: DamageKind | None) -> list[Offer]:
        house, offers = desk.state.own.house, []
        for column in COLUMNS:
            plan = psionic_rules.power_plan(power, column, damage)
            if action_table.column_of(person, plan) == column:
                chance = chances(house, unresisted_check(desk.state, person, plan)).at_least(house.hit_threshold)
                text, price = (
                    f"{title_of(column)} {percent(float(chance))}",
                    psionic_actions.price(person, plan, column),
                )
                call = Call(rolling.open_roll, person.id, plan)
                offers.append(priced(desk, text, price, call, run=partial(roll, person, plan)))
        return offers

    def effects() -> list[Offer]:
        harmful = [
            Offer(f"{kind.capitalize()} damage", choices=partial(difficulties, kind))
            for kind in psionic_rules.damage_kinds(psyche, power)
        ]
        return [Offer("No damage", choices=partial(difficulties, None)), *harmful] if harmful else difficulties(None)

    rules, level = PSIONICS.powers[power], psyche.level(power)
    return Offer(f"{rules.title} {level}", tip=rules.text(level), choices=effects)


def _chance_text(desk: GoreDesk, person: GoreMember, plan: Plan) -> str:
    chance = astral_plane.entry_chance(desk.state, person, plan)
    return f"{chance} ({percent(float(chance))})" if chance else "only with another die"
