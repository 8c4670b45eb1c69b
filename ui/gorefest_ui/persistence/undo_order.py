"""Which change Undo and Redo reach next: the campaign's or the library's, whichever was touched last."""

from collections.abc import Callable
from typing import NamedTuple

from gorefest_ui.persistence.open_campaign import OpenCampaign


class Reach(NamedTuple):
    label: str
    take: Callable[[], None]
    in_library: bool = False


def next_undo(open_campaign: OpenCampaign) -> Reach | None:
    history, library = open_campaign.history, open_campaign.library_in_use
    step = history.timeline.to_undo
    if library and (edit := library.timeline.to_undo) and not (step and step.touched > edit.touched):
        return Reach(f"in the library, {edit.label}", library.undo, True)
    return Reach(step.label, history.undo) if step else None


def next_redo(open_campaign: OpenCampaign) -> Reach | None:
    history, library = open_campaign.history, open_campaign.library_in_use
    step = history.timeline.to_redo
    if library and (edit := library.timeline.to_redo) and not (step and step.touched > edit.touched):
        return Reach(f"in the library, {edit.label}", library.redo, True)
    return Reach(step.label, history.redo) if step else None
