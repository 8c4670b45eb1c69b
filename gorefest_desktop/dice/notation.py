"""From what people type or paste to an expression, or to an error that points at the place."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from gorefest_desktop.dice.expression import Dice, DiceError, Expression, Extreme, Pool, Product, Sum

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_LENGTH = 500
MAX_NESTING = 20
MAX_DICE = 1000
MAX_SIDES = 1000

# Looser than what is valid, so that `3d` or `d6!!` gets its own explanation.
_DICE = re.compile(r"(?:([0-9]+) *)?d *([0-9]+|%)?([ !]*)(?:(k *[hl]?) *([0-9]+)?([ !]*))?")

_GRAMMAR = f"""
?sum: product (SIGN product)*
?product: factor (_TIMES factor)*
?factor: atom | SIGN factor -> signed
?atom: NUMBER -> number
     | DICE -> dice
     | "(" sum ")"
     | FUNCTION "(" sum ("," sum)* ")" -> call
DICE.2: /{_DICE.pattern}/
NUMBER: /[0-9]+/
FUNCTION: /max|min|pool/
SIGN: /[-+]/
_TIMES: /[*x]/
%ignore / +/
"""

# One character for one, so that positions still fit the text as typed.
_PLAIN = (
    {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # full-width forms of ASCII
    | dict.fromkeys(map(ord, "−‐‑‒–—﹣➖"), ord("-"))
    | dict.fromkeys(map(ord, "×✕✖⨉⨯∗·⋅"), ord("*"))
    | dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"), ord(" "))
    | {ord("İ"): ord("i")}  # the only capital whose lower case is two characters
)
_ODD_SPACE = re.compile(r"[^\S ]")


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise _error(f"An expression can have at most {MAX_LENGTH} characters", MAX_LENGTH)
    plain = _ODD_SPACE.sub(" ", text if text.isascii() else text.translate(_PLAIN)).lower()
    if lone := _DICE.fullmatch(plain):  # the commonest roll need not wait for lark to load
        return _dice(lone, 0)
    if not plain.strip():
        raise DiceError("Type some dice, such as 3d6+2.")
    _check_nesting(plain)
    expression = _parse_with_grammar(plain, text)
    rolled = 0
    for dice in dice_in(expression):
        rolled += dice.number
        _check_dice_limit(rolled, dice.position)
    return expression


def pool_sides(text: str) -> tuple[int, ...] | None:
    """Each die's sides if the text is just one die or one `pool(...)`, with nothing exploding; otherwise None."""
    expression = parse(text)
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
        case Sum(terms):
            return [dice for _, term in terms for dice in dice_in(term)]
        case Product(parts) | Extreme(parts) | Pool(parts):
            return [dice for part in parts for dice in dice_in(part)]


def _error(problem: str, position: int) -> DiceError:
    return DiceError(f"{problem} (at character {position + 1}).", position)


def _check_dice_limit(number: int, position: int) -> None:
    if number > MAX_DICE:
        raise _error(f"An expression can roll at most {MAX_DICE:,} dice", position)


def _check_nesting(plain: str) -> None:
    if plain.count("(") <= MAX_NESTING:
        return
    depth = 0
    for position, character in enumerate(plain):
        depth += (character == "(") - (character == ")")
        if depth > MAX_NESTING:
            raise _error(f"Parentheses can nest at most {MAX_NESTING} levels deep", position)


def _dice(match: re.Match[str], position: int) -> Dice:
    number_text, sides_text, marks, keep_kind, keep_text, late_marks = match.groups("")
    number = int(number_text or 1)
    if number == 0:
        raise _error("Roll at least one die", position)
    _check_dice_limit(number, position)
    if not sides_text:
        raise _error('"d" needs a number of sides, as in d6', position + match[0].index("d") + 1)
    sides = 100 if sides_text == "%" else int(sides_text)
    if not 1 <= sides <= MAX_SIDES:
        raise _error(f"A die has from 1 to {MAX_SIDES:,} sides", position + match.start(2))
    explosions = (marks + late_marks).count("!")
    if explosions > 1:
        raise _error('One "!" is enough to make a die explode', position + match[0].rindex("!"))
    if explosions and sides == 1:
        raise _error("A d1 cannot explode, as it would never stop", position + match[0].index("!"))
    keep = int(keep_text or 1) if keep_kind else number
    if not 1 <= keep <= number:
        raise _error(f"Keep at least one die and no more than the {number} rolled", position + match.start(5))
    return Dice(number, sides, explosions == 1, keep, keep_kind.endswith("l"), position)


class _Builder:
    """Lark calls the method named after each rule as it reads."""

    def number(self, children: list["Token"]) -> int:
        return int(children[0])

    def dice(self, children: list["Token"]) -> Dice:
        match = _DICE.match(children[0])
        assert match
        return _dice(match, children[0].start_pos or 0)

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

    def product(self, children: list[Expression]) -> Product:
        return Product(tuple(children))

    def call(self, children: list[Any]) -> Extreme | Pool:
        name, *arguments = children
        if name != "pool":
            return Extreme(tuple(arguments), lowest=name == "min")
        for argument in arguments:
            if not isinstance(argument, Dice) or argument.keep != argument.number:
                position = next((dice.position for dice in dice_in(argument)), name.start_pos)
                raise _error("A pool lists only dice, as in pool(d8, 2d10); max(...) takes anything", position)
        return Pool(tuple(arguments))


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic", transformer=_Builder())


def _parse_with_grammar(plain: str, typed: str) -> Expression:
    from lark import UnexpectedCharacters, UnexpectedToken

    try:
        expression: Any = _parser().parse(plain)
    except UnexpectedCharacters as error:
        raise _unknown(typed, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        ended = error.token.type == "$END"
        position = len(typed) if ended else error.token.start_pos
        found = "the end" if ended else f'"{error.token.strip()}"'
        if "NUMBER" in error.expected:
            wanted = "a number or a die"
        elif "LPAR" in error.expected:
            wanted = '"("'
        elif plain.count("(", 0, position) > plain.count(")", 0, position):
            wanted = '")"' if ended else '+, -, *, ")" or a function\'s next comma'
        else:
            wanted = "+, - or *"
        raise _error(f"Expected {wanted} but found {found}", position) from None
    return expression  # type: ignore[no-any-return]


def _unknown(typed: str, position: int) -> DiceError:
    word = re.match(r"[^\W\d_]{1,20}", typed[position:])
    found = word[0] if word else typed[position]
    shown = f'"{found}"' if found.isprintable() else f"U+{ord(found[0]):04X}"
    return _error(f"{shown} is not dice notation", position)
