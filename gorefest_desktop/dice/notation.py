"""From what people type or paste to an expression, or to an error that points at the place."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from gorefest_desktop.dice import foreign
from gorefest_desktop.dice.bounds import bounds
from gorefest_desktop.dice.expression import (
    Dice,
    DiceError,
    Expression,
    Extreme,
    Labelled,
    Pool,
    Product,
    Sum,
    error_at,
)
from gorefest_desktop.dice.plain_text import blank_labels, plain_text, restore_labels

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_LENGTH = 500
MAX_NESTING = 20
MAX_DICE = 1000
MAX_SIDES = 1000

# Looser than what is valid, so that `3d` or `d6!!` gets its own explanation.
_DICE = re.compile(r"(?:([0-9]+) *)?d *([0-9]+|%)?([ !]*)(?:(k *[hl]?|d *[hl]) *([0-9]+)?([ !]*))?")

_GRAMMAR = f"""
?sum: product (SIGN product)*
?product: factor (TIMES factor)*
?factor: atom | atom LABEL -> labelled | SIGN factor -> signed
?atom: NUMBER -> number
     | DICE -> dice
     | "(" sum ")"
     | FUNCTION "(" sum ("," sum)* ")" -> call
DICE.2: /{_DICE.pattern}/
NUMBER: /[0-9]+/
FUNCTION: /max|min|pool/
SIGN: /[-+]/
TIMES: /[*x\\/]/
LABEL: /\\[[^\\]]*\\]/
%ignore / +/
"""


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise error_at(f"An expression can have at most {MAX_LENGTH} characters", MAX_LENGTH)


def parse(text: str) -> Expression:
    check_length(text)
    plain = plain_text(text)
    bare = blank_labels(plain)
    try:
        if lone := _DICE.fullmatch(plain):  # the commonest roll need not wait for lark to load
            return _dice(lone, 0)
        if not plain.strip():
            raise DiceError("Type some dice, such as 3d6+2.", len(text))
        _check_nesting(bare)
        expression = _parse_with_grammar(bare, text)
    except DiceError as error:
        raise foreign.explained(bare, text, error) from None
    rolled = 0
    for dice in dice_in(expression):
        rolled += dice.number
        _check_dice_limit(rolled, dice.position)
    return expression


def pool_sides(text: str) -> tuple[int, ...] | None:
    """Each die's sides if the text is just one die or one `pool(...)`, with nothing exploding; otherwise None."""
    expression = parse(text)
    while isinstance(expression, Labelled):
        expression = expression.part
    if isinstance(expression, Pool) or (isinstance(expression, Dice) and expression.number == 1):
        groups = dice_in(expression)
        if not any(dice.explodes for dice in groups):
            return tuple(dice.sides for dice in groups for _ in range(dice.number))
    return None


def dice_in(expression: Expression) -> list[Dice]:
    match expression:
        case int():
            return []
        case Dice():
            return [expression]
        case Labelled(part):
            return dice_in(part)
        case Sum(terms) | Product(terms):
            return [dice for _, term in terms for dice in dice_in(term)]
        case Extreme(parts) | Pool(parts):
            return [dice for part in parts for dice in dice_in(part)]


def _check_dice_limit(number: int, position: int) -> None:
    if number > MAX_DICE:
        raise error_at(f"An expression can roll at most {MAX_DICE:,} dice", position)


def _check_nesting(plain: str) -> None:
    if plain.count("(") <= MAX_NESTING:
        return
    depth = 0
    for position, character in enumerate(plain):
        depth += (character == "(") - (character == ")")
        if depth > MAX_NESTING:
            raise error_at(f"Parentheses can nest at most {MAX_NESTING} levels deep", position)


def _dice(match: re.Match[str], position: int) -> Dice:
    number_text, sides_text, marks, keep_kind, keep_text, late_marks = match.groups("")
    number = int(number_text or 1)
    if number == 0:
        raise error_at("Roll at least one die", position)
    _check_dice_limit(number, position)
    if not sides_text:
        raise error_at('"d" needs a number of sides, as in d6', position + match[0].index("d") + 1)
    sides = 100 if sides_text == "%" else int(sides_text)
    if not 1 <= sides <= MAX_SIDES:
        raise error_at(f"A die has from 1 to {MAX_SIDES:,} sides", position + match.start(2))
    explosions = (marks + late_marks).count("!")
    if explosions > 1:
        raise error_at('One "!" is enough to make a die explode', position + match[0].rindex("!"))
    if explosions and sides == 1:
        raise error_at("A d1 cannot explode, as it would never stop", position + match[0].index("!"))
    keep = int(keep_text or 1) if keep_kind else number
    if keep_kind.startswith("d"):
        if not 1 <= keep < number:
            place = match.start(5) if keep_text else match.start(4)
            raise error_at(f"Drop at least one die and fewer than the {number} rolled", position + place)
        return Dice(number, sides, explosions == 1, number - keep, keep_kind.endswith("h"), position, dropping=True)
    if not 1 <= keep <= number:
        raise error_at(f"Keep at least one die and no more than the {number} rolled", position + match.start(5))
    return Dice(number, sides, explosions == 1, keep, keep_kind.endswith("l"), position)


def _check_divisor(divisor: Expression, position: int) -> None:
    """Refused before any die is rolled, so that an expression never works on some rolls and fails on others."""
    low, high = bounds(divisor)
    if low == high == 0:
        raise error_at("Cannot divide by zero", position)
    if low <= 0 <= high:
        raise error_at(f"Cannot divide by something that can be zero{' or change sign' * (low < 0 < high)}", position)


class _Builder:
    """Lark calls the method named after each rule as it reads."""

    def number(self, children: list["Token"]) -> int:
        return int(children[0])

    def dice(self, children: list["Token"]) -> Dice:
        match = _DICE.match(children[0])
        assert match
        return _dice(match, children[0].start_pos or 0)

    def labelled(self, children: list[Any]) -> Labelled:
        return Labelled(children[0], " ".join(children[1][1:-1].split()))

    def signed(self, children: list[Any]) -> Expression:
        sign: str = children[0]
        operand: Expression = children[1]
        if sign == "+":
            return operand
        match operand:
            case Sum([(_, negated)]):  # cancelling pairs keeps a long run of signs from making a deep tree
                return negated
        return Sum(((-1, operand),))

    def sum(self, children: list[Any]) -> Sum:
        signs = [1] + [1 if sign == "+" else -1 for sign in children[1::2]]
        return Sum(tuple(zip(signs, children[::2], strict=True)))

    def product(self, children: list[Any]) -> Product:
        factors = [(False, children[0])]
        for mark, factor in zip(children[1::2], children[2::2], strict=True):
            if mark == "/":
                _check_divisor(factor, mark.end_pos)
            factors.append((mark == "/", factor))
        return Product(tuple(factors))

    def call(self, children: list[Any]) -> Extreme | Pool:
        name, *arguments = children
        if name != "pool":
            return Extreme(tuple(arguments), lowest=name == "min")
        groups, labels = [], []
        for argument in arguments:
            group, label = argument if isinstance(argument, Labelled) else (argument, "")
            if not isinstance(group, Dice) or group.keep != group.number:
                position = next((dice.position for dice in dice_in(group)), name.start_pos)
                raise error_at("A pool lists only dice, as in pool(d8, 2d10); max(...) takes anything", position)
            groups.append(group)
            labels.append(label)
        return Pool(tuple(groups), tuple(labels))


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic", transformer=_Builder())


def _parse_with_grammar(plain: str, typed: str) -> Expression:
    from lark import UnexpectedCharacters, UnexpectedToken

    try:
        expression: Any = _parser().parse(restore_labels(plain, typed))
    except UnexpectedCharacters as error:
        raise _unknown(typed, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        ended = error.token.type == "$END"
        position = len(typed) if ended else error.token.start_pos
        found = "the end" if ended else "a label" if error.token.type == "LABEL" else f'"{error.token.strip()}"'
        if "NUMBER" in error.expected:
            wanted = "a number or a die"
        elif "LPAR" in error.expected:
            wanted = '"("'
        elif plain.count("(", 0, position) > plain.count(")", 0, position):
            wanted = '")"' if ended else '+, -, *, /, ")" or a function\'s next comma'
        else:
            wanted = "+, -, * or /"
        raise error_at(f"Expected {wanted} but found {found}", position) from None
    return expression  # type: ignore[no-any-return]


def _unknown(typed: str, position: int) -> DiceError:
    word = re.match(r"[^\W\d_]{1,20}", typed[position:])
    found = word[0] if word else typed[position]
    shown = f'"{found}"' if found.isprintable() else f"U+{ord(found[0]):04X}"
    return error_at(f"{shown} is not dice notation", position)
