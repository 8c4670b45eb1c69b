"""What can be chosen about the rolls that are waiting."""

from collections.abc import Iterator
from enum import StrEnum

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP, Call, Option
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.rules import melee, symptoms
from gorefest_desktop.games.d100_horror.rules.check import MAX_BONUS
from gorefest_desktop.games.d100_horror.state import Blow, HorrorOption, State
from gorefest_desktop.games.d100_horror.tables import TABLES


class OptionId(StrEnum):
    DODGE = "dodge"
    FIGHT_BACK = "fight-back"
    DEFENCE_DICE = "defence-dice"
    SYMPTOM = "symptom"
    ON_VEHICLE = "on-vehicle"
    ROLL_ALL = "roll-all"


def all_options(state: State) -> Iterator[HorrorOption]:
    step, blow = waiting.top(state), melee.open_blow(state)
    if step is None:
        yield from _defences(state, blow) if blow else ()
        return
    rolls = actions.check_of(state, step) or any(dice_in(parse(actions.dice_of(step))))
    yield Option(ACCEPT, "Roll" if rolls else "Apply", Call(actions.settle), step.member)
    if blow:
        yield from _defences(state, blow)
    if step.kind == "defence":
        yield Option(DROP, "No defence", Call(melee.give_up))
    else:
        yield Option(DROP, "Skip this roll", Call(actions.skip))
    if step.kind == "poison":
        suffered = state.members[step.member].stats.symptoms
        for name in TABLES.symptoms:
            call = Call(symptoms.toggle, [step.member], name)
            yield Option(OptionId.SYMPTOM, name, call, menu="Symptoms", on=name in suffered)
    if actions.can_redirect(state, step):
        yield Option(OptionId.ON_VEHICLE, "On the vehicle", Call(actions.redirect), on=step.on_vehicle)
    if (count := len(state.scene.waiting)) > 1:
        yield Option(OptionId.ROLL_ALL, f"Roll all {count}", Call(actions.settle_all), takes_dice=True)


def _defences(state: State, blow: Blow) -> Iterator[HorrorOption]:
    person = state.members[blow.target]
    down = person.status != "standing"
    ways = melee.ways_to_fight_back(person.stats)
    for way in (melee.dodge(person.stats), *ways) if melee.landed(blow) else ways:
        title = "Fight back" if melee.landed(blow) else f"{person.name[:20]} fights back"
        menu = title if way.damage and len(ways) > 1 else ""
        label = f"{way.name[:20]} {way.chance}"
        yield Option(
            OptionId.FIGHT_BACK if way.damage else OptionId.DODGE,
            f"{title}: {label}" if way.damage and not menu else label,
            Call(melee.defend, way),
            person.id,
            tip="A better level of success hits the attacker." if way.damage else "An equal level of success will do.",
            menu=menu,
            on=way == blow.answer,
            barred=down,
            hidden=down,
        )
    for bonus in range(MAX_BONUS, -MAX_BONUS - 1, -1) if blow.answer else ():
        label = f"{abs(bonus)} {'bonus' if bonus > 0 else 'penalty'}" if bonus else "None"
        call = Call(melee.set_bonus, bonus)
        yield Option(OptionId.DEFENCE_DICE, label, call, menu="Bonus dice", on=bonus == blow.bonus)
