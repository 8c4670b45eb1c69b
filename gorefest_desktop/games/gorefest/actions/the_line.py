"""What a typed line means at each step of an action, and what Enter and each option then do with it.

`stage` puts the numbers in place and settles nothing. What the panel shows, Enter and the options all start from it,
so the numbers used are the numbers shown.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Rules, perform
from gorefest_desktop.campaign.options import ACCEPT, DROP, Call, preview
from gorefest_desktop.campaign.results import Result
from gorefest_desktop.campaign.rolls.called_dice import has_app_rolled, rehearse, with_called
from gorefest_desktop.dice.line import Line, as_faces, read_entries, read_line, read_numbers, take_tag
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.gorefest.actions import rolling, spending_awards
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.actions.options import all_options
from gorefest_desktop.games.gorefest.actions.rolling import CalledRoll
from gorefest_desktop.games.gorefest.actions.stunt_options import AT_ANY_TIME
from gorefest_desktop.games.gorefest.damage import bounties, damage_rolls
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove, GoreOption, State
from gorefest_desktop.games.gorefest.model.stats import DICE, Plan, Stats
from gorefest_desktop.games.gorefest.model.steps import Damage, Evasion, GameStep, OpenRoll
from gorefest_desktop.games.gorefest.resolution import open_rolls, outcome
from gorefest_desktop.games.gorefest.resolution.plans import in_effect, is_explosion
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of
from gorefest_desktop.games.gorefest.resolution.targets import targets_hit
from gorefest_desktop.structs import replace

MOST_TARGETS = 1000


class Declared(NamedTuple):
    """The action that a roll would be for, when no step is waiting."""

    actor: str
    plan: Plan
    aimed: Sequence[str] = ()


class Foresight(NamedTuple):
    state: State  # as the line leaves it. Where the app has dice to roll, as if they showed their highest
    app_rolls: str = ""  # what those are, if any
    objection: str = ""  # a warning, or a rule against it which the GM may override


def stage(move: GoreMove, text: str, declared: Declared | None) -> None:
    match waiting.top(move.state):
        case None if declared:
            _declare(move, text, declared)
        case OpenRoll(due=due) if due:
            open_rolls.roll_due_dice(move, _faces(text))
        case OpenRoll():
            _close_with_damage(move, text)
        case Evasion():
            rolling.roll_to_dodge(move, CalledRoll(_faces(text)))
        case Damage():
            damage_rolls.set_amounts(move, read_entries(text))
        case _:
            raise Refusal("No roll is waiting for dice.")


def enter(move: GoreMove, text: str, declared: Declared | None) -> None:
    """A typed roll is confirmed at once, and typed damage is applied with the listed answers."""
    before = waiting.top(move.state)
    stage(move, text, declared)
    step = waiting.top(move.state)
    if isinstance(step, OpenRoll) and (step.real or before is not None):
        rolling.close_roll(move)
    elif isinstance(step, Damage) and not isinstance(before, Evasion):
        bounties.answer(move)


def foresee(rules: Rules[Stats, GameState, GameStep], state: State, text: str, declared: Declared | None) -> Foresight:
    """Refuses a line that cannot be used."""
    staging = Call(stage, text, declared)
    trial = rehearse(rules, state, staging)
    if trial.state is not None:
        return Foresight(trial.state, "", trial.objection)
    loaded = perform(rules, state, staging, LoadedDice(high=True), override=True, record=False)
    return Foresight(loaded.state, trial.app_rolls, trial.objection)


def as_a_die(rules: Rules[Stats, GameState, GameStep], state: State, text: str) -> Result | None:
    """The open roll if a player's die joined it showing this. None if the line is no such face."""
    roll = waiting.top(state)
    if not (isinstance(roll, OpenRoll) and not roll.due and text.isascii() and text.isdecimal() and len(text) < 3):
        return None
    resisting = spending_awards.helps_defence(state, roll, "")
    join = Call(open_rolls.add_die, 10 if int(text) == 0 else DICE[-1], resisting=resisting)
    after = preview(rules, state, Call(with_called, Line((int(text),)), join), LoadedDice(high=True))
    return card_of(after, waiting.expect(after, OpenRoll)) if after else None


def options(state: State, staged: State | None, selection: Sequence[str]) -> list[GoreOption]:
    """What can be chosen with something typed. `staged` is None for a line that cannot be used as it stands."""
    now = all_options(state, selection)
    if staged is None:
        return now

    def stays(option: GoreOption) -> bool:
        return _leaves_the_line(state, staged, option) or _is_its_die(state, option)

    then = (each for each in all_options(staged, selection) if each.id not in (ACCEPT, DROP) and not stays(each))
    places = {key: number for number, key in enumerate(dict.fromkeys((each.id, each.who) for each in now))}
    # Nothing moves under the pointer as the GM types: what is new comes last.
    return sorted([*filter(stays, now), *then], key=lambda each: places.get((each.id, each.who), len(places)))


def with_option(
    state: State, staged: State | None, option: GoreOption, text: str, declared: Declared | None
) -> Call[GoreMove] | None:
    """What choosing an option does with the line: it is the option's die, or is put in place first.

    None if the option has no use for it, and it stays typed.
    """
    if _leaves_the_line(state, staged, option):
        return None
    if _is_its_die(state, option):
        return Call(_as_its_die, text, option.call)
    return Call(_stage_and_choose, text, declared, option.call)


def _leaves_the_line(state: State, staged: State | None, option: GoreOption) -> bool:
    """Such an option acts on what came before the line, or changes whom it is about."""
    if waiting.top(state) is None:
        return option.id in AT_ANY_TIME
    if option.id == OptionId.PLACE and staged and isinstance(step := waiting.top(staged), Damage) and step.blast:
        return False  # the numbers go to their people first, or moving someone would deal them out afresh
    return option.id in (DROP, OptionId.PLACE, OptionId.HIT_COUNT, OptionId.BACKFIRE, OptionId.DIFFICULTY, *AT_ANY_TIME)


def _is_its_die(state: State, option: GoreOption) -> bool:
    return option.takes_dice and isinstance(step := waiting.top(state), OpenRoll) and not step.due


def _stage_and_choose(move: GoreMove, text: str, declared: Declared | None, call: Call[GoreMove]) -> None:
    stage(move, text, declared)
    staged, said = move.state, len(move.lines)
    try:
        call(move)
    except Refusal as refusal:
        if not has_app_rolled(move) or move.state is not staged or len(move.lines) > said:
            raise
        move.warn(str(refusal))  # the line stands, or trying again would have the app roll again


def _as_its_die(move: GoreMove, text: str, call: Call[GoreMove]) -> None:
    with_called(move, read_line(text), call)


def _declare(move: GoreMove, text: str, declared: Declared) -> None:
    text, targets = take_tag(text, "x", "the number of targets")
    text, fumble = _take_fumble(text)
    line, plan = read_line(text), declared.plan
    if targets is not None:
        if plan.kind != "attack":
            raise Refusal(f"Only an attack has targets, so x{targets} has no use.")
        if is_explosion(in_effect(move.stats(declared.actor), plan)):
            raise Refusal(f"An explosion’s size says how many it catches, so x{targets} has no use.")
        plan = replace(plan, targets=check_range("The number of targets", targets, 1, MOST_TARGETS))
    called = CalledRoll(as_faces(line.entries), as_faces(line.against), fumble)
    if fumble is not None and not (called.faces and (called.resisted or not plan.resistance)):
        raise Refusal("Type the roll, and any resistance, along with the fumble die: they decide if there is one.")
    rolling.open_roll(move, declared.actor, plan, declared.aimed, called, at_all=targets is None)


def _close_with_damage(move: GoreMove, text: str) -> None:
    text, fumble = _take_fumble(text)
    if fumble is not None:
        rolling.call_fumble(move, fumble)
    roll, amounts = waiting.expect(move.state, OpenRoll), read_entries(text)
    if not amounts:
        return
    if not targets_hit(move.state, roll, outcome.read(move.state, roll)):
        raise Refusal("Nobody is hit, so this is no damage. If it is another die’s face, choose that die now.")
    rolling.close_roll(move, damage_follows=True)
    damage_rolls.set_amounts(move, amounts)


def _faces(text: str) -> list[int]:
    faces = read_numbers(text)
    if not faces:
        raise Refusal("Type what the die shows.")
    return faces


def _take_fumble(text: str) -> tuple[str, int | None]:
    return take_tag(text, "f", "the fumble table’s d8")
