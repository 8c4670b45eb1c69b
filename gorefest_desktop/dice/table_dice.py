"""The dice of one action: those that the table called, and the app's for the rest.

Dice are thrown a hand at a time. A hand is all the table's or all the app's, so nothing typed is ever topped up.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from gorefest_desktop.dice import is_instant, odds
from gorefest_desktop.dice.line import Called, Faces, Formula, Line, as_faces
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.dice.rolling import Roll, roll
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import counted, dice_text, listed

_MOST_NAMED = 12
_ITS_DICE = re.compile(r" \(\d*d\d.*\)$")  # after a hand’s name; a log line shows them itself
_NO_REAL_DIE = re.compile(r"\d*d(?!(?:2|3|4|6|8|10|12|20|100)$)\d+")


class Hand:
    """One throw, by the app."""

    by_app = True

    def __init__(self, app: DiceSource, table: "TableDice | None" = None, what: str = "") -> None:
        self._app, self._told, self.what = app, table, what
        self.fallen: list[tuple[int, int]] = []  # sides and face

    def roll(self, sides: int) -> int:
        if self._told and not self.fallen:
            self._told.app_rolled.append(self.what)  # first, since a rehearsal stops at the roll itself
        return self._fell(sides, self._app.roll(sides))

    def roll_again(self, sides: int, which: str) -> int:
        """For a die that explodes. `which` names the roll to a GM who has left it out."""
        return self.roll(sides)

    def _fell(self, sides: int, face: int) -> int:
        self.fallen.append((sides, face))
        if self._told:
            self._told.note(sides, face, by_app=self.by_app)
        return face

    def tens(self) -> int:
        """The digit that a tens die shows."""
        return self.roll(10) % 10

    def called_total(self, least: int, most: int | None) -> int | None:
        """For dice that are summed. None if they are to be read one by one."""
        return None

    def called_faces(self) -> list[int]:
        """For a pool of which any number of faces may be called: all that are left on the line."""
        return []


class _CalledHand(Hand):
    by_app = False

    def __init__(self, table: "TableDice", entries: deque[Called], what: str, least: int) -> None:
        super().__init__(table, table, what)
        self._table, self._entries, self._least = table, entries, least
        self._marked: deque[int] = deque()
        self._bracketed = False  # its faces came in brackets, which hold them all
        self.taken: list[int] = []

    def roll(self, sides: int) -> int:
        return self.roll_again(sides, f"a d{sides}")

    def roll_again(self, sides: int, which: str) -> int:
        return self._fell(sides, checked_face(self._next(which), sides))

    def tens(self) -> int:
        face = self._next("a tens die")
        if face not in (*range(10), *range(10, 100, 10)):
            raise Refusal(f"A tens die shows 00 to 90, not {face}.")
        return face // 10 or face

    def called_total(self, least: int, most: int | None) -> int | None:
        entry = self._entries[0]
        if isinstance(entry, Faces):
            return None
        self._entries.popleft()
        if isinstance(entry, Formula):
            self.by_app = True
            return roll(entry.text, self._table.app_hand(entry.text)).total
        if entry < least or (most is not None and entry > most):
            span = f"at least {least}" if most is None else f"from {least} to {most}"
            raise Refusal(f"The total of {self.what} is {span}, not {entry}. Faces go in brackets: [6 3 2].")
        self.taken.append(entry)
        self._table.note(0, entry, by_app=False)
        return entry

    def called_faces(self) -> list[int]:
        self.taken = as_faces(self._entries)
        self._entries.clear()
        for face in self.taken:
            self._table.note(0, face, by_app=False)
        return self.taken

    def close(self) -> None:
        if self._marked:
            raise Refusal(f"That is {counted(len(self._marked), 'face')} too many for {self.what}.")

    def _next(self, wanted: str) -> int:
        if not self._marked:
            if not self._entries or self._bracketed:
                raise Refusal(self._short_of(wanted))
            self._bracketed = isinstance(self._entries[0], Faces)
            self._marked.extend(as_faces([self._entries.popleft()]))
        self.taken.append(self._marked.popleft())
        return self.taken[-1]

    def _short_of(self, wanted: str) -> str:
        what = self.what[:1].upper() + self.what[1:] if " " in self.what else self.what
        if len(self.taken) < self._least:
            return f"{what} needs {counted(self._least, 'die', 'dice')}, and this is {len(self.taken)}."
        return f"{what} needs {wanted} as well."


class TableDice:
    def __init__(self, app: DiceSource) -> None:
        self._app = app
        self._ours: deque[Called] = deque()
        self._theirs: deque[Called] | None = None
        self._called: list[_CalledHand] = []
        self._reported = 0
        self._fallen: list[tuple[int, int, bool]] = []
        self.app_rolled: list[str] = []  # what each of the app's hands was for

    @property
    def used(self) -> list[str]:
        """Where each typed number went."""
        return [f"{' '.join(map(str, each.taken))} for {each.what}" for each in self._called if each.taken]

    @contextmanager
    def calling(self, line: Line) -> Iterator[None]:
        """Inside this, hands take the line's numbers in order. Any left over at the end are refused."""
        outer = self._ours, self._theirs
        self._ours, self._theirs = deque(line.entries), deque(line.against) if line.against else None
        before = len(self._called)
        yield
        self._close_hand()
        if self._theirs and len(self._theirs) == len(line.against):
            raise Refusal(f"Nothing is rolled against this, so “vs {line.against[0]}” has no use.")
        if spare := [*self._ours, *(self._theirs or ())]:
            took = listed([each.what for each in self._called[before:]])
            why = f"it takes only {took}" if took else "nothing is rolled here"
            raise Refusal(f"{listed([str(each) for each in spare])} would be left over: {why}.")
        self._ours, self._theirs = outer

    def roll(self, sides: int) -> int:
        return self.hand(f"d{sides}").roll(sides)

    def hand(self, what: str, *, against: bool = False, least: int = 0) -> Hand:
        self._close_hand()
        entries = self._theirs if against and self._theirs is not None else self._ours
        if not entries:
            return self.app_hand(what)
        self._called.append(_CalledHand(self, entries, what, least))
        return self._called[-1]

    @property
    def theirs(self) -> tuple[Called, ...]:
        """What is typed for the other side, and not yet used."""
        return tuple(self._theirs or ())

    def forgo_theirs(self) -> None:
        self._theirs = None

    def app_hand(self, what: str) -> Hand:
        return Hand(self._app, self, what)

    def note(self, sides: int, face: int, *, by_app: bool) -> None:
        self._fallen.append((sides, face, by_app))

    def fallen(self) -> list[tuple[int, int, bool]]:
        """The sides, face and roller of each die since this was last asked. A called total has no sides."""
        fallen, self._fallen = self._fallen, []
        return fallen

    def report(self) -> str:
        """What the app has rolled since it was last asked."""
        fresh, self._reported = self.app_rolled[self._reported :], len(self.app_rolled)
        if any(map(_NO_REAL_DIE.fullmatch, fresh)):
            return "every roll"  # among them picks from lists, which would read as “d48”
        named = dict.fromkeys(_ITS_DICE.sub("", each) for each in fresh)
        return listed(list(named), _MOST_NAMED) if fresh else ""

    def _close_hand(self) -> None:
        if self._called:
            self._called[-1].close()


def checked_face(face: int, sides: int) -> int:
    """A d10 and a d100 show their highest as 0."""
    if face == 0 and sides in (10, 100):
        return sides
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} cannot show {face}.")
    return face


def hand(dice: DiceSource, what: str, *, against: bool = False, least: int = 0) -> Hand:
    """The next throw. `what` names it, `against` makes it the other side's, and `least` is its fewest dice."""
    return dice.hand(what, against=against, least=least) if isinstance(dice, TableDice) else Hand(dice)


def app_hand(dice: DiceSource, what: str) -> DiceSource:
    """A throw that never takes a typed number."""
    return dice.app_hand(what) if isinstance(dice, TableDice) else dice


def total(dice: DiceSource, count: int, sides: int, what: str = "", *, against: bool = False) -> int:
    """Summed dice, for which a bare typed number is the total."""
    if count and isinstance(dice, TableDice):
        dice = dice.hand(what or dice_text([sides] * count), against=against, least=count)
        if (called := dice.called_total(count, count * sides)) is not None:
            return called
    return dice.roll(sides) if count == 1 else sum([dice.roll(sides) for _ in range(count)])


def called_or_rolled(dice: DiceSource, text: str, what: str) -> tuple[Roll, Hand]:
    """Any expression, and the hand that threw it. A bare typed number is its whole total."""
    terms = dice_in(parse(text))
    thrown = hand(dice, f"{what} ({text})", least=sum(each.number for each in terms)) if terms else Hand(dice)
    if not thrown.by_app:
        span = odds(text) if is_instant(text) else None
        called = thrown.called_total(span.minimum if span else 0, span.maximum if span else None)
        if called is not None:
            return Roll(called, f"{text} as called"), thrown
    return roll(text, thrown), thrown


def app_note(dice: DiceSource) -> str:
    """A line to follow an outcome that is kept only as words."""
    rolled = list(dict.fromkeys(dice.app_rolled)) if isinstance(dice, TableDice) else []
    return f"\nThe app rolled {listed(rolled)}." if rolled else ""
