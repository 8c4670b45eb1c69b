"""From a checkpoint and its journal to the campaign as it was left, with its undo and redo."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.campaign.undo.history import CampaignChange
from gorefest_desktop.campaign.undo.timeline import Timeline
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import decoded
from gorefest_desktop.storage.journal.patches import Misfit, patched
from gorefest_desktop.storage.journal.records import Contents, StepRecord
from gorefest_desktop.structs import replace


class StoredChange(CampaignChange):
    """A step from before the campaign was opened. Its patch is read only if it is undone or redone."""

    def __init__(self, record: StepRecord, layout: type[AnyCampaign]) -> None:
        super().__init__(record.label, record.parent, record.log_start, record.number)
        self._record = record
        self._layout = layout

    def undone(self, state: AnyCampaign) -> AnyCampaign:
        return self._patched(state, "undone")

    def redone(self, state: AnyCampaign) -> AnyCampaign:
        return self._patched(state, "redone")

    def _patched(self, state: AnyCampaign, how: str) -> AnyCampaign:
        try:
            return patched(state, self._layout, self._record.patch, backwards=how == "undone")
        except Misfit as error:
            raise Damaged(f"“{self.label}” cannot be {how}: its record in the journal is damaged.") from error


class Replayed(NamedTuple):
    state: AnyCampaign
    lines: list[LogLine]
    whole: bool  # False if it stopped short, at a damaged step


def replay(
    journal: Contents,
    start: int,
    state: AnyCampaign,
    lines: list[LogLine],
    layout: type[AnyCampaign],
    check: Callable[[AnyCampaign], AnyCampaign],
) -> Replayed:
    """`check` raises `Damaged` for a state that could not have been saved."""
    try:
        (back, on), whole = journal.route(start, journal.position), True
    except KeyError:
        back, on, whole = [], journal.steps_before_gap(start), False
    try:
        for step in back:
            state = check(StoredChange(step, layout).undone(state))
            del lines[step.log_start :]
        for step in on:
            said = _lines(step)
            state = check(StoredChange(step, layout).redone(state))
            lines += said
    except Damaged:
        return Replayed(state, lines, False)
    return Replayed(state, lines, whole)


def caught_up(
    journal: Contents,
    state: AnyCampaign,
    lines: list[LogLine],
    layout: type[AnyCampaign],
    check: Callable[[AnyCampaign], AnyCampaign],
) -> Replayed | None:
    """`replay`, from a backup or an old checkpoint, whose place in the journal is known only by its fit.

    It must end in the lines of the step that led there, and hold every value that this step and the later ones name.
    """
    state, steps = replace(state, log_length=len(lines)), journal.steps

    def led_here(step: StepRecord) -> bool:
        with suppress(Damaged):
            if step.log_start <= len(lines) and _lines(step) == lines[step.log_start :]:
                StoredChange(step, layout).undone(state)
                return True
        return False

    roots = {step.parent for step in steps.values() if step.parent not in steps and step.log_start == len(lines)}
    for start in sorted(roots | {number for number, step in steps.items() if led_here(step)}):
        if (found := replay(journal, start, state, list(lines), layout, check)).whole:
            return found
    return None


def stored_timeline(journal: Contents, layout: type[AnyCampaign]) -> tuple[Timeline[CampaignChange], list[LogLine]]:
    """With the undone log lines that wait for a redo."""
    branch, latest = journal.branch(), max(journal.newest, journal.position)
    positions = [*(step.parent for step in branch[:1]), *(step.number for step in branch)]
    if journal.position not in positions:
        return Timeline(latest=latest), []
    reach = done = positions.index(journal.position)
    undone: list[LogLine] = []
    with suppress(Damaged):
        for step in branch[done:]:
            undone += _lines(step)
            reach += 1
    return Timeline([StoredChange(step, layout) for step in branch[:reach]], done, latest), undone


def _lines(step: StepRecord) -> list[LogLine]:
    return decoded(step.lines, list[LogLine], "The journal")
