"""What the Action panel says at each step: its title, what the line takes, the odds and the card."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.initiative import beaten_side, turn_name, whose_turn
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.gorefest.actions.the_line import Foresight
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.damage import damage_rolls
from gorefest_desktop.games.gorefest.damage.life_draining import drain_dice
from gorefest_desktop.games.gorefest.model.state import GoreMember, State, latest_roll
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, Evasion, FormOffer, LandHit, OpenRoll, Spend
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool, resistance_pool
from gorefest_desktop.games.gorefest.resolution.chances import Check, chance_summary
from gorefest_desktop.games.gorefest.resolution.fumbles import fumble_text
from gorefest_desktop.games.gorefest.resolution.plans import in_effect, is_explosion
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of, faces_of, victims
from gorefest_desktop.games.gorefest.resolution.targets import declared, hits_twice, placed, targets_hit
from gorefest_desktop.games.gorefest.stunts import dodging
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import in_runs, listed
from gorefest_ui.desk.commands import key_of


class Prompt(NamedTuple):
    title: str
    typing: str = ""  # what the line takes; without it there is no line
    note: str = ""
    card: Result | None = None
    check: Check | None = None
    roll: OpenRoll | None = None
    warns: bool = False  # the note does


def before_rolling(state: State, person: GoreMember, plan: Plan, selection: Sequence[str]) -> Prompt:
    pool = action_pool(state, person, plan)
    if not pool:
        return Prompt(title_for(state, person, plan), "No dice", "Pick a skill or an ability.")
    targets = declared(state, person, plan, selection)
    resisting = resistance_pool(state, state.members[targets[0]], plan) if targets else []
    sides = tuple(die.sides for die in pool)
    check = Check.of(traits.real_self(state, person.id), plan, sides, tuple(die.sides for die in resisting))
    aim = ""
    if not targets:
        aim = f"No enemy is standing. {key_of('end-scene')} ends the scene." if state.scene.order.round else ""
    elif is_explosion(effective := in_effect(person.stats, plan)):
        aim = "\n".join(victims(state, effective, placed(effective, targets)))
    elif plan.kind == "attack" or plan.resistance:
        aim = f"At {in_runs([state.members[each].name for each in targets])}"
    card = Result("", tuple(Face(die, label=name) for die, name in pool), verdict=aim)
    if latest := latest_roll(state):
        # Where no turn is used up, this is all that shows of a roll that was confirmed at once.
        last = f"Last roll, {state.members[latest.roll.actor].name}: {outcome.read(state, latest.roll)}"
        card = replace(card, title=last)
    face = max(sides) - 1
    example = (
        f"{face} vs 4; = for theirs alone"
        if resisting
        else f"{face} · with a 1: “{face} 1” · at five: “{face}x5”"
        if plan.kind == "attack"
        else face
    )
    note = chance_summary(state.own.house, check)
    if unloaded := plan.kind == "attack" and plan.force == "body" and has_condition(person, traits.RELOAD):
        note = f"⚠ {person.name} has yet to reload that weapon, which takes an action.\n{note}"
    if person.status != "standing" and person.id in state.scene.just_fallen:
        note = f"{person.name} fell on this count, and a tie is simultaneous: one last action, or N to skip it.\n{note}"
    return Prompt(title_for(state, person, plan), f"Highest die: {example}", note, card, check, warns=unloaded)


def while_open(state: State, roll: OpenRoll) -> Prompt:
    if roll.due:
        typing = listed([f"{die.label[:16]} d{die.sides}" for die in roll.due])
    elif targets_hit(state, roll, outcome.read(state, roll)):
        typing = "Damage, or a die’s face"
    else:
        typing = "Another die’s face"
    title = title_for(state, state.members[roll.actor], roll.plan)
    note = "A die is waiting for its face." if roll.due else "Dice and luck can join until it is confirmed."
    return Prompt(title, typing, note, card_of(state, roll), action_preview.of_roll(state, roll).check, roll)


def as_typed(prompt: Prompt, foreseen: Foresight, roll: OpenRoll) -> Prompt:
    """`roll` is the one that the line would open or complete."""
    state = foreseen.state
    if foreseen.app_rolls:
        shown = replace(roll, resistance=tuple(die for die in roll.resistance if not die.by_app))
        called = faces_of([die for die in roll.dice if not die.by_app])
        dice = called or tuple(Face(die.sides, label=die.label) for die in roll.dice)
        return prompt._replace(card=Result("", dice, verdict=f"The app rolls {foreseen.app_rolls}."), roll=shown)
    card = card_of(state, roll)
    if outcome.read(state, roll).fumble and not roll.fumble_face:
        card = replace(card, verdict=f"{card.verdict}\nThe app rolls the fumble’s d8, unless it is typed too: f3.")
    return prompt._replace(card=card, check=action_preview.of_roll(state, roll).check, roll=roll)


def after_acting(state: State, person: GoreMember, plan: Plan) -> Prompt:
    prompt = Prompt(title_for(state, person, plan), "Has acted", f"{key_of('next-turn')} passes the turn.")
    latest = latest_roll(state)
    if latest is None:
        return prompt
    card = card_of(state, latest.roll, targets=latest.targets)
    if latest.targets:
        hit = [state.members[each.member] for each in latest.targets]
        dead, alive = ([each.name for each in hit if (each.status == "dead") == wanted] for wanted in (True, False))
        told = (f"{words}: {in_runs(names)}" for words, names in (("Now dead", dead), ("Still alive", alive)) if names)
        card = replace(card, verdict="\n".join((card.verdict, *told)))
    check = action_preview.of_roll(state, latest.roll).check
    return prompt._replace(title=title_for(state, person, latest.roll.plan), card=card, check=check, roll=latest.roll)


def for_damage(state: State, step: Damage) -> Prompt:
    attacker = state.members.get(step.attacker)
    source = f" from {attacker.name[:24]}" if attacker else f" from {step.cause}" if step.cause else ""
    wanted = damage_rolls.awaited(step)
    if len(wanted) < len(step.hits):
        typing = f"Damage to {in_runs([state.members[hit.target].name for hit in wanted])}"
    elif len({hit.ring for hit in wanted}) > 1:
        typing = "Damage: for all, by ring or each"
    else:
        typing = "Damage: one for all, or one each" if len(wanted) > 1 else "Damage"
    roll = roll_behind(state, step)
    drain = drain_dice(state, step.attacker)
    brutal = step.is_due and attacker and not step.cause and traits.ability(attacker.stats, "brutal-damage")
    notes = (
        _which_roll(state, step) if roll else "",
        f"Rolled {outcome.read(state, roll)}{fumble_text(roll)}" if roll else "",
        "Brutal Damage: they call the higher of two" if brutal else "",
        f"Life Draining takes {drain} SP from whoever loses HP" if drain else "",
    )
    note = ". ".join(filter(None, notes))
    return Prompt(f"{step.hits[0].kind.capitalize()} damage{source}", typing, note)


def _which_roll(state: State, step: Damage) -> str:
    """Where each target takes two."""
    latest = latest_roll(state)
    if step.cause or not (latest and hits_twice(state, latest.roll, outcome.read(state, latest.roll), latest.targets)):
        return ""
    under = state.scene.waiting[-2:-1]
    first = any(isinstance(each, Damage) and each.attacker == step.attacker for each in under)
    return f"Damage roll {1 if first else 2} of 2"


def roll_behind(state: State, step: Damage) -> OpenRoll | None:
    latest = latest_roll(state)
    dealer = step.hits[0].target if step.cause else step.attacker
    return latest.roll if latest and latest.roll.actor == dealer and not step.direct else None


def for_dodge(state: State, step: Evasion) -> Prompt:
    person = state.members[step.member]
    prompt = before_rolling(state, person, dodging.plan_for(step), ())
    return prompt._replace(
        title=f"{person.name[:30]}: dodge or take cover", card=prompt.card and replace(prompt.card, title="")
    )


def for_question(state: State, step: Bidding | FormOffer) -> Prompt:
    members = state.members
    if isinstance(step, FormOffer):
        return Prompt("Keep the form?", note=f"{members[step.member].name} is transformed as the fight begins.")
    return Prompt(
        "Stunt Cancellation",
        note=f"{step.spend.reason}: {members[step.spend.member].name} has put in {step.spender_total} SP and "
        f"{members[step.kingpin].name} {step.kingpin_total}. "
        "The Kingpin must be ahead to cancel, and both lose what they bid." + _at_stake(state, step.spend),
    )


def _at_stake(state: State, spend: Spend) -> str:
    if not isinstance(spend.reversal, LandHit):
        return ""
    person, avoided = state.members[spend.member], spend.reversal.avoided
    falls = avoided >= person.stats.hp and not spend.ended_form
    return f"\nIf it is cancelled, {person.name} takes {avoided} after all{', and falls' * falls}."


def title_for(state: State, person: GoreMember, plan: Plan) -> str:
    return f"{state.combatants[person.group].name[:30]}: {plan.name[:40] or plan.kind}"


def why_idle(state: State, selection: Sequence[str]) -> str:
    """Where the one who would act cannot."""
    if beaten_side(state):
        return f"The fight is over. {key_of('end-scene')} ends the scene."
    if turn := whose_turn(state):
        return f"{turn_name(state, turn)} can no longer act. {key_of('next-turn')} passes the turn."
    return f"{state.members[selection[0]].name} is dead." if selection else ""
