"""Rolling an expression, with an account of every die."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF, Dice, Expression, Extreme, Labelled, Pool, Product, Sum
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
            return _roll_sum(terms, source)
        case Product(factors):
            return _roll_product(factors, source)
        case Labelled(part, label):
            total, detail = _roll_operand(part, source, isinstance(part, Sum | Product))
            return Roll(total, _labelled(detail, label))
        case Extreme(options, lowest):
            rolls = [_roll(option, source) for option in options]
            choose = min if lowest else max
            shown = map(_with_subtotal, options, rolls)
            return Roll(choose(each.total for each in rolls), f"{choose.__name__}({', '.join(shown)})")
        case Pool(groups, labels):
            rolled = [_roll_dice(group, source) for group in groups]
            shown = map(_labelled, (detail for _, detail in rolled), labels)
            return Roll(max(max(kept) for kept, _ in rolled), f"pool({', '.join(shown)})")


def _roll_sum(terms: Sequence[tuple[int, Expression]], source: DiceSource) -> Roll:
    total, detail = 0, ""
    for sign, term in terms:
        negated = sign < 0 and not detail
        rolled = _roll_operand(term, source, negated and _divides(term))  # -(5 / 2) is not -5 / 2
        total += sign * rolled.total
        detail += (f" {'+' if sign > 0 else '-'} " if detail else "-" * negated) + rolled.detail
    return Roll(total, detail)


def _roll_product(factors: Sequence[tuple[bool, Expression]], source: DiceSource) -> Roll:
    total, detail = _roll_operand(factors[0][1], source)
    for divides, factor in factors[1:]:
        rolled = _roll_operand(factor, source, isinstance(factor, Sum | Product) if divides else _divides(factor))
        total = total // rolled.total if divides else total * rolled.total
        detail += f" {'/' if divides else '*'} {rolled.detail}"
    return Roll(total, detail)


def _divides(expression: Expression) -> bool:
    """Whether its account has a "/" outside any parentheses. Rounding makes the grouping of such a one matter."""
    return isinstance(expression, Product) and (
        any(divides for divides, _ in expression.factors) or _divides(expression.factors[0][1])
    )


def _roll_operand(expression: Expression, source: DiceSource, enclosed: bool = False) -> Roll:
    result = _roll(expression, source)
    if enclosed or (isinstance(expression, Sum) and len(expression.terms) > 1):
        return Roll(result.total, f"({result.detail})")
    return result


def _labelled(detail: str, label: str) -> str:
    return f"{detail} [{label}]" if label else detail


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
    if dice.dropping:
        name += f"{'dh' if dice.lowest else 'dl'}{dice.number - dice.keep}"
    elif dice.keep < dice.number:
        name += f"{'kl' if dice.lowest else 'kh'}{dice.keep}"
    return [values[index] for index in best_first[: dice.keep]], f"{name} [{', '.join(shown)}]"


def _roll_die(dice: Dice, source: DiceSource) -> list[int]:
    faces = [source.roll(dice.sides)]
    while dice.explodes and faces[-1] == dice.sides and len(faces) <= EXPLOSION_CUTOFF:
        faces.append(source.roll(dice.sides))
    return faces
