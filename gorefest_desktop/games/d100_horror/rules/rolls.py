"""Rolling in the open: the log line, the players' screen, and the card."""

from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.dice.table_dice import called_or_rolled
from gorefest_desktop.games.d100_horror.rules.check import FUMBLE, GRADES, Check, Rolled, roll_check
from gorefest_desktop.games.d100_horror.state import HorrorMove
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.wording import one


def make_check(move: HorrorMove, member_id: str, check: Check, public_name: str = "") -> Rolled:
    """`public_name` stands in for a name that the GM wrote and players should not see."""
    name = move.member(member_id).name
    rolled = roll_check(move.dice, check)
    grade = GRADES[rolled.grade] + " success" * (rolled.passed and rolled.number > 1)
    among = f" (of {', '.join(map(str, rolled.numbers))})" if check.bonus else ""
    words = f"rolled {rolled.number} on {check.name}: {one(GRADES[rolled.grade].lower())}{' success' * rolled.passed}"
    move.say_roll(member_id, rolled.merit, words, f"{name}, {check}: {rolled.number}{among}. {grade}")
    in_party = move.member(member_id).group in move.state.party
    move.show_roll(member_id, f"{check.name if in_party else public_name or 'd100'}: {rolled.number}. {grade}")
    kept = rolled.numbers.index(rolled.number)
    dice = tuple(
        Face(100, number, mark="" if index != kept else "best" if rolled.passed else "bad", by_app=rolled.by_app)
        for index, number in enumerate(rolled.numbers)
    )
    _show(move, Result(f"{name}: {check}", dice, GRADES[rolled.grade], grave=rolled.grade == FUMBLE))
    return rolled


def roll_amount(move: HorrorMove, member_id: str, what: str, dice: str) -> int:
    rolled, thrown = called_or_rolled(move.dice, dice, f"the {what}")
    total, name = max(0, rolled.total), move.member(member_id).name
    if dice_in(parse(dice)):
        move.say(f"{name}, {what}: {rolled.detail} = {total}", "roll")
        move.show_roll(member_id, f"{what[0].upper()}{what[1:]}: {total}")
    faces = tuple(Face(sides, face, by_app=thrown.by_app) for sides, face in thrown.fallen[:8])
    _show(move, Result(f"{name}: {what}, {dice}", faces, str(total)))
    return total


def conclude(move: HorrorMove, member_id: str, outcome: str, *, grave: bool = False) -> None:
    """Say what came of the latest roll, in the log and on its card. `outcome` follows the name."""
    name = move.member(member_id).name
    move.say(f"{name} {outcome}", "harm" if grave else "note")
    if results := move.state.scene.results:
        last = results[-1]
        verdict = f"{last.verdict} {outcome[0].upper()}{outcome[1:]}.".strip()
        move.set_results((*results[:-1], replace(last, verdict=verdict, grave=grave or last.grave)))


def clear_cards(move: HorrorMove) -> None:
    move.set_results(())
    forget_miss(move)


def forget_miss(move: HorrorMove) -> None:
    if move.state.focus in move.own.misses:
        move.own = replace(move.own, misses=without_keys(move.own.misses, [move.state.focus]))


def _show(move: HorrorMove, result: Result) -> None:
    move.set_results((*move.state.scene.results[-1:], result))
