"""What the Action panel says about the roll that Enter would make."""

from collections.abc import Callable

from gorefest_desktop.campaign.results import Face
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.rules import melee
from gorefest_desktop.games.d100_horror.rules.check import EXTREME, FUMBLE, REGULAR, Check, grade_odds
from gorefest_desktop.games.d100_horror.state import (
    DueRoll,
    GameState,
    GameStep,
    HorrorMember,
    HorrorMove,
    HorrorOption,
    RollKind,
    State,
    Stats,
)
from gorefest_desktop.games.rating_check import Attempt
from gorefest_desktop.wording import counted, percent
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.check_panel import Prompt

# The title, and what hangs on it.
_STEPS: dict[RollKind, tuple[str, str]] = {
    "damage": ("damage", ""),
    "poison": ("poison", "An Extreme success halves the {dice} damage."),
    "breath": ("holding breath", "After a failure, each round does {dice} damage."),
    "sanity": ("Sanity roll", "Loses {dice}."),
    "loss": ("Sanity loss", ""),
    "trauma": ("trauma", "Success is temporary insanity; failure buries the memory."),
    "hours": ("hours of insanity", ""),
    "madness": ("rounds of madness", ""),
    "speed": ("speed roll", "Extreme is +1 MOV, and failure is -1."),
    "delay": ("movement actions lost", ""),
    "barrier": ("damage to the barrier", ""),
}
_MOST_DRAWN = 8


def check_prompt(
    verb: str, action: Callable[[HorrorMove], object], person: HorrorMember, check: Check, aim: str = ""
) -> Prompt[Stats, GameState, GameStep]:
    grades, tens = grade_odds(check), abs(check.bonus)
    success, extreme, fumble = (
        percent(float(p)) for p in (grades.at_least(REGULAR), grades.at_least(EXTREME), grades.exactly(FUMBLE))
    )
    return Prompt(
        verb,
        action,
        f"d100, then {counted(tens, 'tens die', 'tens dice')} as 00–90" if tens else "d100",
        (Face(100), *[Face(10, label="bonus" if check.bonus > 0 else "penalty")] * tens),
        f"{check.name} {check.needed} or under: {success}. Extreme {extreme}, fumble {fumble}",
        aim,
        Attempt(
            check.rating, None, {"difficulty": check.difficulty, "bonus": check.bonus}, f"{person.name}: {check.name}"
        ),
        f"{check.needed} or under",
    )


def step_prompt(state: State, step: DueRoll, default: HorrorOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
    person = state.members[step.member]
    if step.kind == "defence" and (blow := step.blow) and blow.answer:
        answering = melee.check_for(blow)
        prompt = check_prompt(default.label, default.call, person, answering, melee.stakes(blow))
        verb = "fights back" if blow.answer.damage else "dodges"
        return f"{person.name} {verb}", prompt._replace(
            chances=f"{answering}: {percent(float(melee.chance(blow)))} to win"
        )
    what, stakes = _STEPS[step.kind]
    title = f"{person.name}: {what}"
    if step.kind == "damage":
        title = f"Damage to {person.name}{'’s vehicle' * step.on_vehicle}"
    if check := actions.check_of(state, step):
        return title, check_prompt(default.label, default.call, person, check, stakes.format(dice=step.dice))
    text = actions.dice_of(step)
    dice = [Face(each.sides) for each in dice_in(parse(text)) for _ in range(min(each.number, _MOST_DRAWN))]
    told = f"{text}, halved" if step.halved else text
    answer = (
        f"To defend first, {key_of('dodge')} dodges and {key_of('fight-back')} fights back."
        if step.blow and person.status == "standing"
        else ""
    )
    typing = f"Total of {text}" if dice else ""
    return title, Prompt(default.label, default.call, typing, dice[:_MOST_DRAWN], told, answer, figure=told)
