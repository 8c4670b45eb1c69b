"""Answering a blow: Dodge, or fighting back."""

from collections.abc import Collection
from fractions import Fraction

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.d100_horror.rules.check import CRITICAL, GRADES, MAX_BONUS, REGULAR, Check, grade_odds
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.rules.rolls import conclude, forget_miss, make_check
from gorefest_desktop.games.d100_horror.state import Attack, Blow, DueRoll, HorrorMove, State, Stats
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.structs import replace


def dodge(stats: Stats) -> Attack:
    return Attack("Dodge", score(stats, "Dodge"), "")


def ways_to_fight_back(stats: Stats) -> tuple[Attack, ...]:
    return stats.attacks or (Attack("Fighting", score(stats, "Fighting"), TABLES.tiers[0].dice),)


def open_blow(state: State) -> Blow | None:
    """The hit that is waiting, or with nothing waiting the latest miss."""
    if step := waiting.top(state):
        return step.blow
    miss = state.own.misses.get(state.focus)
    if miss is None:
        return None
    people = (state.members[miss.attacker], state.members[miss.target])
    return miss if all(each.status == "standing" and each.group in state.scene.combatants for each in people) else None


def landed(blow: Blow) -> bool:
    return blow.grade >= REGULAR


def grade_needed(blow: Blow) -> int:
    """A tie goes to one who dodges, and against one who fights back."""
    return max(REGULAR, blow.grade + bool(blow.answer and blow.answer.damage))


def check_for(blow: Blow) -> Check:
    assert blow.answer
    return Check(blow.answer.name, blow.answer.chance, 0, blow.bonus)


def chance(blow: Blow) -> Fraction:
    return grade_odds(check_for(blow)).at_least(grade_needed(blow))


def stakes(blow: Blow) -> str:
    needed = grade_needed(blow)
    if needed > CRITICAL:
        return "Nothing beats a Critical attack; only a Critical Dodge ties it."
    return f"Against {GRADES[blow.grade]}, this needs {GRADES[needed]}{' or better' * (needed < CRITICAL)}."


def defend(move: HorrorMove, answer: Attack) -> None:
    """The defender's roll takes the place of the damage, until it is made. It uses no turn."""
    blow, step = open_blow(move.state), waiting.top(move.state)
    if blow is None or not (answer.damage or landed(blow)):
        raise Refusal("No blow is waiting to be answered.")
    person = move.member(blow.target)
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to defend.")
    move.label = f"{person.name} {'fights back' if answer.damage else 'dodges'}"
    blow = replace(blow, answer=answer)
    if step:
        waiting.change(move, replace(step, kind="defence", blow=blow))
    else:
        waiting.push(move, DueRoll("defence", blow.target, blow=blow))


def set_bonus(move: HorrorMove, bonus: int) -> None:
    step, blow = _defence(move)
    move.label = "change the defence’s dice"
    bonus = check_range("Bonus dice", bonus, -MAX_BONUS, MAX_BONUS)
    waiting.change(move, replace(step, blow=replace(blow, bonus=bonus)))


def give_up(move: HorrorMove) -> None:
    """Back to the blow as it fell."""
    step, blow = _defence(move)
    move.label = "make no defence"
    if landed(blow):
        waiting.change(move, replace(step, kind="damage", blow=replace(blow, answer=None, bonus=0)))
    else:
        waiting.pop(move)


def roll_defence(move: HorrorMove, step: DueRoll) -> None:
    blow = step.blow
    assert blow and blow.answer
    forget_miss(move)
    attacker, damage = move.member(blow.attacker), blow.answer.damage
    grade = make_check(move, blow.target, check_for(blow), "Fighting back" if damage else "Dodge").grade
    if grade < grade_needed(blow):
        conclude(move, blow.target, "is hit all the same" if landed(blow) else "misses too")
        if landed(blow):
            waiting.push(move, replace(step, kind="damage", blow=None))
    elif damage:
        conclude(move, blow.target, f"fights back, and hits {attacker.name}")
        if attacker.status != "dead":
            waiting.push(move, DueRoll("damage", attacker.id, damage, by=step.member))
    else:
        conclude(move, blow.target, "dodges the blow")


def forget(move: HorrorMove, member_ids: Collection[str]) -> None:
    """A hit from someone who has gone still lands, but can no longer be answered."""

    def unanswerable(step: DueRoll) -> DueRoll | None:
        if step.blow is None or step.blow.attacker not in member_ids:
            return step
        return replace(step, kind="damage", blow=None) if landed(step.blow) else None

    waiting.revise(move, unanswerable)
    misses = move.own.misses.items()
    kept = {scene: each for scene, each in misses if each.attacker not in member_ids and each.target not in member_ids}
    move.own = replace(move.own, misses=kept)


def _defence(move: HorrorMove) -> tuple[DueRoll, Blow]:
    step = waiting.expect(move.state, DueRoll)
    if step.kind != "defence" or step.blow is None:
        raise Refusal("Nobody is dodging or fighting back.")
    return step, step.blow
