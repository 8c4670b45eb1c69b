"""What to tell someone who types another dice roller's notation."""

import re
from collections.abc import Callable
from typing import NamedTuple

from gorefest_desktop.dice.expression import DiceError, error_at
from gorefest_desktop.dice.plain_text import blank_labels, plain_text

_NUMBER = r"(?<![0-9])(?P<number>[0-9]{0,4})"
_DICE = rf"{_NUMBER} *d *(?P<sides>[0-9]{{1,4}}(?![0-9])|%) *"
_WORD_END = r"(?![^\W\d_])"
_ADVANTAGE = rf"(?P<at>(?:with +)?(?:(?P<worse>dis(?:adv(?:antage)?)?)|adv(?:antage)?)){_WORD_END}"


class _Found(NamedTuple):
    match: re.Match[str]
    typed: str

    def part(self, name: str) -> str:
        return self.match.groupdict().get(name) or ""

    @property
    def number(self) -> int:
        return int(self.part("number") or 1)

    @property
    def sides(self) -> int:
        return int(self.part("sides").replace("%", "100") or 20)

    @property
    def dice(self) -> str:
        return f"{self.part('number')}d{self.sides}"


def _advantage(found: _Found) -> str:
    name, keep, choose = ("disadvantage", "kl", "min") if found.part("worse") else ("advantage", "kh", "max")
    bonus = found.part("bonus").replace(" ", "")
    if found.number == 1 or found.dice == "2d20":
        return f"For {name}, write 2d{found.sides}{keep}1{bonus}"
    return f"For {name}, write {choose}({found.dice}, {found.dice}){bonus}"


def _reroll(found: _Found) -> str:
    if found.part("at") in ("r1", "rr1") and found.sides > 2:
        same = f"{found.part('number')}d{found.sides - 1}+{found.number}"
        return f"There are no re-rolls, but {same} has the odds of re-rolling 1s until none is left"
    return f"There are no re-rolls; roll {found.dice}, then roll again for the dice that need it"


def _keep_or_drop(found: _Found) -> str:
    if found.number < 2:
        return "To keep the highest dice write 4d6kh3, and to drop the lowest 4d6dl1"
    count = found.part("count") or 1
    if found.part("kind") in ("b", "h", "l", "w"):
        return f"To keep the highest write {found.dice}kh{count}, and for the lowest {found.dice}kl{count}"
    return f"To drop the lowest write {found.dice}dl{count}, and for the highest {found.dice}dh{count}"


def _word(found: _Found) -> str:
    word = found.typed[found.match.start("at") : found.match.end("at")]
    return f'"{word}" is not dice notation; a label goes in square brackets, as in [{word}]'


# The first that fits is used. The group `at` is where the fault is shown.
_HINTS: tuple[tuple[str, str | Callable[[_Found], str]], ...] = (
    (r"^ *(?P<at>[/!][a-z]+)", "The only commands are /roll and /r, followed by a space"),
    (r"^ *(?P<at>\[)", "A label follows what it names, as in 3d6 [fire]"),
    (rf"{_NUMBER} *d *(?P<at>f){_WORD_END}", lambda f: f"For Fate dice, write {f.part('number')}d3-{2 * f.number}"),
    (rf"{_DICE}(?P<bonus>[-+] *[0-9]+ *)?{_ADVANTAGE}", _advantage),
    (rf"^ *{_ADVANTAGE}(?= *\(? *[0-9]*d)", _advantage),
    (rf"{_DICE}(?P<at>r[or]?[<>=]*[0-9]*){_WORD_END}", _reroll),
    (
        rf"{_DICE}(?P<at>(?:i?e|![p0-9<>=]|x *[o<>=])[0-9<>=]*){_WORD_END}",
        lambda f: f"For exploding dice write {f.dice}!, which explode on their top face only",
    ),
    (rf"{_DICE}(?P<at>x) *$", lambda f: f'"x" multiplies, so it needs a number; for exploding dice write {f.dice}!'),
    (
        rf"{_DICE}!? *(?P<at>(?:cs)?[<>≤≥]|cs=|t[0-9])",
        lambda f: f"Successes and targets are not counted; roll {f.dice}, which shows each die",
    ),
    (rf"{_DICE}(?P<at>(?P<kind>[bhlw]|(?<! )d|p[hl]?|- *[hl]|drop)(?P<count>[0-9]{{0,4}})){_WORD_END}", _keep_or_drop),
    (
        r"^ *(?P<number>[0-9]{1,3}) *(?P<at>#) *1?d *(?P<sides>[0-9]{1,4}|%) *$",
        lambda f: f"One line is one roll, but {f.dice} shows each die",
    ),
    (r"^ *[0-9]+ *(?P<at>#)", "One line is one roll; roll it again for each repeat"),
    (r"(?P<at>#)", "A label goes in square brackets, as in 3d6 [fire]"),
    (r"(?P<at>//|floor|ceil|round(?= *\())", '"/" rounds down, as in d6/2; to round up, write (d6+1)/2'),
    (r"(?P<at>\.)[0-9]", "Numbers are whole; for a half write d6/2, and for one and a half d6*3/2"),
    (r"[0-9)] *(?P<at>[<>≤≥])", "Successes and targets are not counted; leave the comparison out"),
    (r"(?P<at>\{)", "For the highest of several rolls, write max(2d6, d12)"),
    (rf"^ *{_NUMBER}(?P<at>[wt])(?P<sides>[0-9]{{1,4}})", lambda f: f'A die is written with "d", as in {f.dice}'),
    (r"(?<=[0-9%)!]) +(?!(?:k[hl]?|d[hl]|max|min|pool|xd)(?![a-z]))(?P<at>[^\W\d_]{2,20})", _word),
)


def explained(bare: str, typed: str, error: DiceError) -> DiceError:
    """A more helpful error if the fault lies in notation known from elsewhere; otherwise the same one."""
    for pattern, hint in _HINTS:
        for match in re.finditer(pattern, bare):
            if match.start("at") <= error.position <= match.end("at"):
                return error_at(hint if isinstance(hint, str) else hint(_Found(match, typed)), match.start("at"))
    return error


def remark(text: str) -> str:
    """A caution about a valid expression that means something else elsewhere, or nothing."""
    bare = blank_labels(plain_text(text))
    for match in re.finditer(rf"{_DICE}x *(?P<face>[0-9]+)(?![0-9]| *d)", bare):
        found = _Found(match, text)
        if int(match["face"]) <= found.sides:  # nobody means a d6 to explode on 10
            return f'Here "x" multiplies. For exploding dice, write {found.dice}!'
    return ""
