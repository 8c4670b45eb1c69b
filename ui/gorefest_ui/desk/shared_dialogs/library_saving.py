"""Saving to the library, with an offer to update what is there already."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.storage.library import Entry, parse_tags
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.notice import Notice


def tags_dialog(desk: AnyDesk, entries: Sequence[Entry]) -> TextDialog:
    def add(text: str) -> None:
        desk.open_campaign.library().editable().add_tags([entry.id for entry in entries], parse_tags(text))

    return TextDialog(desk, "Add tags", "Tags, with commas between", add)


def save_troops(desk: AnyDesk, troops: Sequence[Troop[Any]]) -> None:
    """An entry for each."""
    save_to_library(desk, [Encounter(each.name, (each,), id=each.cast or each.id, entry=each.entry) for each in troops])


def save_to_library(desk: AnyDesk, encounters: Sequence[Encounter[Any]]) -> None:
    """Where any is there already, nothing is saved until the GM has chosen."""
    library = desk.open_campaign.library().editable()
    going = [replace(each, troops=tuple(_fit_to_fight(desk, troop) for troop in each.troops)) for each in encounters]
    sources = [each.id and f"{desk.state.id}/{each.id}" for each in going]
    earlier: list[Entry | None] = []
    for encounter, source in zip(going, sources, strict=True):
        entry = library.earlier(encounter, source)
        earlier.append(None if entry in earlier else entry)

    def save(over: Sequence[Entry | None]) -> None:
        entries = desk.open_campaign.library().editable().save(zip(going, over, sources, strict=True))
        tag = ("Add tags…", lambda: tags_dialog(desk, entries).open())
        done = "Updated in" if all(over) else "Saved to"
        desk.notify(Notice(f"{done} the library: {listed([entry.name for entry in entries])}", "info", (tag,)))

    known = listed([entry.name for entry in earlier if entry])
    copy = ("Save a copy", partial(save, [None] * len(going)))
    if not known:
        save(earlier)
    elif all(entry and library.holds(entry, each) for entry, each in zip(earlier, going, strict=True)):
        desk.notify(Notice(f"The library has {known} already, just the same.", "info", (copy,)))
    else:
        desk.notify(Notice(f"The library has {known} already.", "warning", (("Update", partial(save, earlier)), copy)))


def _fit_to_fight(desk: AnyDesk, troop: Troop[Any]) -> Troop[Any]:
    """One of the cast goes in as they are now, unless that is dead."""
    if troop.cast and troop.members[0].status == "dead":
        return replace(troop, members=(desk.game.rested(troop.members[0]),))
    return troop
