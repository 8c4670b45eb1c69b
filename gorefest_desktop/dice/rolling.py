"""Rolling an expression, with an account of every die."""

from math import prod
from typing import NamedTuple

from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF, Dice, Expression, Extreme, Pool, Product, Sum
from gorefest_desktop.dice.notation import parse
from gorefest_desktop.dice.source import DiceSource


class Roll(NamedTuple):
    total: int
    detail: str  # plain text without the total, such as "4d6kh3 [6, 1 dropped, 3, 5] + 2"


def roll(text: str, dice: DiceSource) -> Roll:
    """Roll the dice from left to right; an exploding die is finished before the next one starts."""
    return _roll(parse(text), dice)


def _roll(expression: Expression, source: DiceSource) -> Roll:
    match expression:
        case int():
            return Roll(expression, str(expression))
        case Dice():
            kept, detail = _roll_dice(expression, source)
            return Roll(sum(kept), detail)
        case Sum(terms):
            signed = [(sign, _roll_operand(term, source)) for sign, term in terms]
            detail = "-" * (signed[0][0] < 0) + signed[0][1].detail
            detail += "".join(f" {'+' if sign > 0 else '-'} {term.detail}" for sign, term in signed[1:])
            return Roll(sum(sign * term.total for sign, term in signed), detail)
        case Product(factors):
            rolls = [_roll_operand(factor, source) for factor in factors]
            return Roll(prod(each.total for each in rolls), " * ".join(each.detail for each in rolls))
        case Extreme(options, lowest):
            rolls = [_roll(option, source) for option in options]
            choose = min if lowest else max
            shown = map(_with_subtotal, options, rolls)
            return Roll(choose(each.total for each in rolls), f"{choose.__name__}({', '.join(shown)})")
        case Pool(groups):
            rolled = [_roll_dice(group, source) for group in groups]
            return Roll(max(max(kept) for kept, _ in rolled), f"pool({', '.join(detail for _, detail in rolled)})")


def _roll_operand(expression: Expression, source: DiceSource) -> Roll:
    result = _roll(expression, source)
    if isinstance(expression, Sum) and len(expression.terms) > 1:
        return Roll(result.total, f"({result.detail})")
    return result


def _with_subtotal(expression: Expression, result: Roll) -> str:
    obvious = isinstance(expression, int) or (isinstance(expression, Dice) and expression.number == 1)
    return result.detail if obvious else f"{result.detail} = {result.total}"


def _roll_dice(dice: Dice, source: DiceSource) -> tuple[list[int], str]:
    """The values of the dice that count, and the account of them all."""
    chains = [_roll_die(dice, source) for _ in range(dice.number)]
    values = [sum(chain) for chain in chains]
    shown = ["!+".join(map(str, chain)) for chain in chains]
    best_first = sorted(range(dice.number), key=values.__getitem__, reverse=not dice.lowest)
    for index in best_first[dice.keep :]:
        shown[index] += " dropped"
    name = f"{dice.number if dice.number > 1 else ''}d{dice.sides}{'!' * dice.explodes}"
    if dice.keep < dice.number:
        name += f"{'kl' if dice.lowest else 'kh'}{dice.keep}"
    return [values[index] for index in best_first[: dice.keep]], f"{name} [{', '.join(shown)}]"


def _roll_die(dice: Dice, source: DiceSource) -> list[int]:
    faces = [source.roll(dice.sides)]
    while dice.explodes and faces[-1] == dice.sides and len(faces) <= EXPLOSION_CUTOFF:
        faces.append(source.roll(dice.sides))
    return faces
