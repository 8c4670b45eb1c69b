"""Checks: anyone can be asked for one at any time. A check uses no turn, and changes nothing that is remembered."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.rolls.called_dice import calling
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.dice.line import Line
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import is_dead, require_alive
from gorefest_desktop.wording import one

MOST_ASKED = 100
MAX_PURPOSE = 200


class Dial(NamedTuple):
    """Something that the GM sets for everyone asked, such as the difficulty."""

    title: str
    choices: Sequence[tuple[int, str]]
    usual: int


class Asked(NamedTuple):
    name: str  # of the ability or skill
    dials: tuple[int, ...]
    purpose: str = ""
    keep_open: bool = False


class Verdict(NamedTuple):
    passed: bool
    account: str  # such as "7 against 6". It names nobody, since the players see it
    merit: int = 0  # see `Move.say_roll`


class Checks(ABC, Generic[S, X, W]):
    usual = ""  # the name to start from
    keeping_open = ""  # what leaving the rolls open is for, in a game where that can be done

    @abstractmethod
    def names(self, people: Sequence[Member[S]]) -> Sequence[str]: ...

    @abstractmethod
    def dials(self, own: X) -> Sequence[Dial]: ...

    @abstractmethod
    def dice(self, state: Campaign[S, X, W], person: Member[S], asked: Asked) -> str:
        """What they roll, in a word or two. Empty if they have no such thing."""

    @abstractmethod
    def roll(self, move: Move[S, X, W], person: Member[S], asked: Asked) -> Verdict: ...


def ask(move: Move[S, X, W], checks: Checks[S, X, W], asked: Asked, lines: Mapping[str, Line]) -> list[str]:
    """A line for each member. The app rolls for those whose line is empty, but not for the dead among the living.

    Returns those who succeed.
    """
    if len(asked.purpose) > MAX_PURPOSE:
        raise Refusal(f"What it is for can have at most {MAX_PURPOSE} characters.")
    lines = {
        key: line for key, line in lines.items() if line.entries or not is_dead(move.state, move.member(key))
    } or lines
    able = {
        each: line for each, line in lines.items() if line.entries or checks.dice(move.state, move.member(each), asked)
    }
    if not able:
        raise Refusal(f"Nobody asked has {asked.name}.")
    move.label = f"the {asked.name} check"
    move.say(f"{asked.name} check{f': {asked.purpose}' if asked.purpose else ''}")
    passed: list[str] = []
    for member_id, line in able.items():
        name = move.member(member_id).name
        require_alive(move, member_id)
        try:
            verdict = one_check(move, checks, asked, member_id, line)
        except Refusal as refusal:
            raise refusal.retold(f"{name}: {refusal}") from None
        words = f"{'passed' if verdict.passed else 'failed'} {one(asked.name)} check with {verdict.account}"
        move.say_roll(member_id, verdict.merit, words.removesuffix(" so far"), f"{name}: {in_words(verdict)}")
        move.show_roll(member_id, in_words(verdict))
        passed += [member_id] * verdict.passed
    return passed


def one_check(move: Move[S, X, W], checks: Checks[S, X, W], asked: Asked, member_id: str, line: Line) -> Verdict:
    person = move.member(member_id)
    if not checks.dice(move.state, person, asked):
        raise Refusal(f"They have no {asked.name}.")
    with calling(move, line):
        return checks.roll(move, person, asked)


def in_words(verdict: Verdict) -> str:
    return f"{verdict.account}, {'success' if verdict.passed else 'failure'}"


def skill_names(people: Iterable[Iterable[str]]) -> list[str]:
    """Everyone's together, each once however it is spelt."""
    return sorted({name.casefold(): name for names in people for name in names}.values(), key=str.casefold)
