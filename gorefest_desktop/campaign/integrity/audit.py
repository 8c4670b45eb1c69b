"""One check under way: the campaign as mended so far, and what the GM will be told.

A place is written as in the file, such as `members["12"].group`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace

T = TypeVar("T")

_MOST_QUOTED = 40


class Unsound(Refusal):
    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place} {problem}.")
        self.place, self.problem = place, problem


def quoted(text: str) -> str:
    """Text from the file, short and on one line."""
    if len(text) <= _MOST_QUOTED and text.isprintable():
        return f'"{text}"'
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_MOST_QUOTED])
    return f'"{shown}{"…" * (len(text) > _MOST_QUOTED)}"'


def at(place: str, key: str | int) -> str:
    return f"{place}[{key if isinstance(key, int) else quoted(key)}]"


def require(holds: object, place: str, problem: str) -> None:
    if not holds:
        raise Unsound(place, problem)


def usable(place: str, text: str, read: Callable[[str], object]) -> None:
    """Text, such as dice, that `read` must not refuse."""
    try:
        read(text)
    except Refusal as refusal:
        raise Unsound(place, f"is {quoted(text)}, which cannot be used ({str(refusal).rstrip('.')})") from None


class Findings:
    """`salvaging` is for the GM's own campaign, where a best guess is better than no game tonight."""

    def __init__(self, *, salvaging: bool) -> None:
        self.notes: list[str] = []
        self._salvaging = salvaging

    def mend(self, place: str, problem: str, remedy: str, *, sure: bool = False) -> None:
        """Call before mending something. Unless the mend is `sure`, a file from outside is refused instead."""
        require(sure or self._salvaging, place, problem)
        self.notes.append(f"{place} {problem}; {remedy}.")

    def require_of_imports(self, place: str, problem: str) -> None:
        """For a limit. The GM's own file opens as it is, since any mend would lose something."""
        require(self._salvaging, place, problem)

    def passes(self, place: str, item: T, check: Callable[[str, T], object], *, sure: bool = False) -> bool:
        """False for an item that is unsound, and that the caller must drop."""
        try:
            check(place, item)
        except Unsound as flaw:
            self.mend(flaw.place, flaw.problem, f"{'it' if flaw.place == place else place} is dropped", sure=sure)
            return False
        return True

    def kept(
        self, place: str, items: Iterable[T], check: Callable[[str, T], object], *, sure: bool = False
    ) -> tuple[T, ...]:
        return tuple([each for n, each in enumerate(items) if self.passes(f"{place}[{n}]", each, check, sure=sure)])

    def kept_values(
        self, place: str, table: Mapping[str, T], check: Callable[[str, T], object], *, sure: bool = False
    ) -> dict[str, T]:
        return {key: each for key, each in table.items() if self.passes(at(place, key), each, check, sure=sure)}

    def kept_keys(
        self, place: str, table: Mapping[str, T], check: Callable[[str, str], object], *, sure: bool = False
    ) -> dict[str, T]:
        return {key: each for key, each in table.items() if self.passes(at(place, key), key, check, sure=sure)}


class Audit(Findings, Generic[S, X, W]):
    def __init__(self, state: Campaign[S, X, W], *, salvaging: bool) -> None:
        super().__init__(salvaging=salvaging)
        self.state = state

    def set_own(self, own: X) -> None:
        self.state = replace(self.state, own=own)

    def member(self, place: str, member_id: str) -> None:
        _among(place, member_id, self.state.members, "a member")

    def members(self, place: str, member_ids: Sequence[str]) -> None:
        for number, member_id in enumerate(member_ids):
            self.member(at(place, number), member_id)

    def combatant(self, place: str, combatant_id: str) -> None:
        _among(place, combatant_id, self.state.combatants, "a combatant")

    def scene(self, place: str, scene_id: str) -> None:
        _among(place, scene_id, self.state.scenes, "a scene")

    def habits(self, place: str, table: Mapping[str, T]) -> dict[str, T]:
        """What is remembered by combatant. A merged group leaves its entry behind, which is never read again."""

        def check(place: str, key: str) -> None:
            if not 0 < id_number(key) < self.state.next_id:
                self.combatant(place, key)

        return self.kept_keys(place, table, check, sure=True)


def id_number(text: str) -> int:
    """0 for an id that counting would never give."""
    return int(text) if len(text) < 100 and text.isdecimal() else 0


def _among(place: str, key: str, known: Collection[str], what: str) -> None:
    if key not in known:
        raise Unsound(place, f"names {quoted(key)}, which is not {what} of this campaign" if key else "is missing")
