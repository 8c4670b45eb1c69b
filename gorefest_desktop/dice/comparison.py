"""The chance that one total beats another, as in `d10 > d8` or `2d6 >= 8`. Each side is rolled on its own."""

import re
from fractions import Fraction
from typing import NamedTuple

from gorefest_desktop.dice.bounds import bounds
from gorefest_desktop.dice.distribution import Distribution
from gorefest_desktop.dice.exact import planning
from gorefest_desktop.dice.expression import Dice, DiceError, Expression, Sum, error_at
from gorefest_desktop.dice.notation import check_length, dice_in, parse
from gorefest_desktop.dice.plain_text import blank_labels, plain_text

_SIGN = re.compile(r"!=|[<>=]=?|[≤≥]")
_SPELLINGS = {"≥": ">=", "≤": "<=", "==": "="}
_MIRRORED = str.maketrans("<>", "><")


class Span(NamedTuple):
    """The outcomes from `low` to `high`, both included. None leaves that end open."""

    low: int | None = None
    high: int | None = None

    def holds(self, outcome: int) -> bool:
        return (self.low is None or outcome >= self.low) and (self.high is None or outcome <= self.high)

    def chance(self, outcomes: Distribution) -> Fraction:
        upto = Fraction(1) if self.high is None else outcomes.at_most(self.high)
        return upto if self.low is None else upto - outcomes.at_most(self.low - 1)


class Question(NamedTuple):
    """What was typed, as one expression and, for a comparison, the outcomes of it that answer yes."""

    name: str  # of the expression
    expression: Expression
    yes: Span | None = None
    is_margin: bool = False  # the expression is the left side less the right
    caution: str = ""

    def odds(self) -> Distribution:
        return planning.odds_of(self.expression)


def chance(text: str) -> Fraction:
    """The exact chance that a comparison holds, such as "d10 > d8". Raises `DiceError`, a `ValueError`."""
    question = read_question(text)
    if question.yes is None:
        raise DiceError("A comparison needs one of > >= < <= =, as in 2d6 >= 8.", len(text))
    return question.yes.chance(question.odds())


def read_question(text: str) -> Question:
    """An expression, or a comparison of two."""
    check_length(text)
    plain = plain_text(text)
    signs = list(_SIGN.finditer(blank_labels(plain)))
    if not signs:
        return Question(_tidy(text), parse(text))
    start, end = signs[0].span()
    if signs[0][0] == "!=":
        raise error_at('There is no "not equal"; for an exploding die, leave a space, as in d6! = 8', start)
    if not plain[:start].strip():
        raise error_at("A comparison needs something on its left, as in 2d6 >= 8", start)
    left = parse(plain[:start])
    if len(signs) > 1:
        raise error_at("Compare two things, with one of > >= < <= =", signs[1].start())
    if not plain[end:].strip():
        raise error_at("A comparison needs something on its right, as in 2d6 >= 8", len(text))
    right = parse(plain[end:].rjust(len(plain)))  # padded, so that an error's place is that in the whole text
    sign = _SPELLINGS.get(signs[0][0], signs[0][0])
    left_name, right_name = _tidy(plain[:start]), _tidy(plain[end:])
    if not dice_in(right):
        number = bounds(right)[0]
        return Question(left_name, left, _span(sign, number), caution=_caution(left, number))
    if not dice_in(left):
        return Question(right_name, right, _span(sign.translate(_MIRRORED), bounds(left)[0]))
    subtracted = f"({right_name})" if isinstance(right, Sum) else right_name
    return Question(f"{left_name} − {subtracted}", Sum(((1, left), (-1, right))), _span(sign, 0), is_margin=True)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _span(sign: str, number: int) -> Span:
    return {
        ">": Span(low=number + 1),
        ">=": Span(low=number),
        "<": Span(high=number - 1),
        "<=": Span(high=number),
        "=": Span(number, number),
    }[sign]


def _caution(left: Expression, number: int) -> str:
    """Other rollers read `5d10>7` and `d6!>5` as being about each die."""
    if isinstance(left, Dice) and (left.keep > 1 or left.explodes) and number <= left.sides:
        return "A comparison is of the total, not of each die."
    return ""
