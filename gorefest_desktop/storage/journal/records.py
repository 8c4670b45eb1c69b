"""The journal's records, one to a line of JSON, and what they add up to.

Steps form a tree, since acting after an undo starts a new branch. A position in it is the number of the step that led
there. The newest step ends the only branch that undo and redo can still walk.
"""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct


class StepRecord(Struct, tag="step", frozen=True, gc=False):
    """An action. Its patch and lines stay encoded until they are wanted, which keeps opening quick."""

    number: int
    parent: int
    depth: int  # how many steps could be undone once it was made, itself included
    label: str
    log_start: int
    patch: Raw
    lines: Raw


class Went(Struct, tag="went", frozen=True, gc=False):
    """Any number of undos or redos, whose patches are those of the steps on the way."""

    position: int


class Saving(Struct, tag="saving", frozen=True, gc=False):
    """The database is about to be replaced by a file with this checksum, which holds the campaign at `position`."""

    checksum: str
    position: int


class SaveDone(Struct, tag="saved", frozen=True, gc=False):
    """It has been, so no earlier file belongs with this journal."""

    checksum: str
    position: int


Record = StepRecord | Went | Saving | SaveDone

_DECODER: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)
_ENCODER = msgspec.json.Encoder()


def encoded(records: Iterable[Record]) -> bytes:
    return _ENCODER.encode_lines(records)


class Contents:
    def __init__(self) -> None:
        self.steps: dict[int, StepRecord] = {}
        self.newest = 0
        self.position = 0
        self.checkpoints: list[Saving | SaveDone] = []  # the files that the database may be now
        self.count = 0  # of records
        self.ends_garbled = False  # so that play may be missing from its end
        self._before_gap: int | None = None  # the position at the first unreadable line since a checkpoint

    def read(self, content: bytes) -> None:
        """The start of a record with no end was torn by a crash. A bad line before others is a gap in `route`."""
        *lines, torn = content.split(b"\n")
        for line in filter(bytes.strip, lines):
            try:
                record = _DECODER.decode(line)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                self.ends_garbled = True
                self._before_gap = self.position if self._before_gap is None else self._before_gap
                continue
            self.add(record)
            self.ends_garbled = False
            if isinstance(record, Saving | SaveDone):
                self._before_gap = None
        self.ends_garbled |= b"\0" in torn or torn.strip()[:1] not in (b"", b"{")

    def add(self, record: Record) -> None:
        self.count += 1
        if isinstance(record, StepRecord):
            if record.parent < record.number:  # or a damaged one could send `route` round in a circle
                self.steps[record.number] = record
                self.newest = self.position = record.number
        elif isinstance(record, Went):
            self.position = record.position
        elif isinstance(record, Saving):
            self.checkpoints.append(record)
        else:
            self.checkpoints = [record]

    def position_of(self, checksum: str) -> int | None:
        """Of the database with this checksum, if the journal belongs with it."""
        return next((each.position for each in reversed(self.checkpoints) if each.checksum == checksum), None)

    @property
    def is_ahead(self) -> bool:
        """Whether it holds play that no checkpoint does."""
        return bool(self.steps) and all(each.position != self.position for each in self.checkpoints)

    def branch(self) -> list[StepRecord]:
        """The steps that undo and redo can walk, oldest first."""
        steps: list[StepRecord] = []
        step = self.steps.get(self.newest)
        depth = step.depth if step else 0
        while step and len(steps) < depth:
            steps.append(step)
            step = self.steps.get(step.parent)
        return steps[::-1]

    def route(self, start: int, end: int) -> tuple[list[StepRecord], list[StepRecord]]:
        """The steps to undo and then to redo, to get from one position to another. A KeyError if one is missing."""
        back, on = [], []
        while start != end:
            if start > end:
                back.append(self.steps[start])
                start = back[-1].parent
            else:
                on.append(self.steps[end])
                end = on[-1].parent
        return back, on[::-1]

    def steps_before_gap(self, start: int) -> list[StepRecord]:
        """Only ever forwards, so that damage here takes nothing out of a sound checkpoint."""
        with suppress(KeyError):
            back, on = self.route(start, start if self._before_gap is None else self._before_gap)
            return [] if back else on
        return []

    def compacted(self) -> list[Record]:
        """The fewest records that say the same."""
        kept = {step.number: step for step in self.branch()}
        for checkpoint in self.checkpoints:
            with suppress(KeyError):
                back, on = self.route(checkpoint.position, self.position)
                kept.update((step.number, step) for step in (*back, *on))
        return [*(kept[number] for number in sorted(kept)), Went(self.position), *self.checkpoints]
