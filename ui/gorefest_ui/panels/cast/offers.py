"""What can be done with those picked in the cast, and with the last scene's leftovers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gorefest_desktop.campaign.cast_records import cast_troop, scene_titles
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import cast, survivors
from gorefest_desktop.campaign.state import Encounter, Member
from gorefest_ui.desk.cast_actions import into_encounter, into_scene
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.shared_dialogs.library_saving import save_troops
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.kit import key_text
from gorefest_ui.widgets.offers import Offer


def edit(desk: AnyDesk, member_ids: Sequence[str]) -> None:
    def save(member: Member[Any], _count: int) -> None:
        desk.apply(Call(members.edit_member, member))

    MemberDialog(desk, "Edit", desk.state.members[member_ids[0]], save).open()


def release(desk: AnyDesk, member_ids: Sequence[str]) -> None:
    if desk.do(cast.release, member_ids):
        desk.notify(Notice(desk.undo_label, "info", (("Undo", desk.undo),)))


def cast_offers(desk: AnyDesk, member_ids: Sequence[str]) -> list[Offer]:
    state = desk.state
    troops = tuple(cast_troop(state, each) for each in member_ids)
    foes = all(state.combatant_of(each).side == "foe" for each in member_ids)
    dead = all(state.members[each].status == "dead" for each in member_ids)
    titles = scene_titles(state, member_ids[0]) if len(member_ids) == 1 else []

    def encounters() -> list[Offer]:
        known = [Offer(e.name, desk.deferred(cast.add_to_encounter, e, member_ids)) for e in reversed(state.prepared)]
        return [Offer("A new encounter", desk.deferred(cast.add_to_encounter, None, member_ids)), *known]

    def print_sheets() -> None:
        from gorefest_ui.sheets.dialog import SheetDialog

        SheetDialog(desk, [Encounter("The cast", troops)]).open()

    return [
        Offer("Bring into the scene\tEnter", partial(into_scene, desk, member_ids)),
        Offer(f"Add to the encounter in hand\t{key_text('Shift+Return')}", partial(into_encounter, desk, member_ids)),
        Offer("Add to another encounter", choices=encounters),
        Offer("Edit…\tF2", partial(edit, desk, member_ids)),
        Offer("Turn ally" if foes else "Turn foe", desk.deferred(cast.set_side, member_ids, "ally" if foes else "foe")),
        Offer("Alive after all" if dead else "Recover fully", desk.deferred(cast.rest, member_ids)),
        *([] if dead else [Offer("Mark as dead", desk.deferred(cast.kill, member_ids))]),
        *([Offer("Every scene they were in", choices=lambda: [Offer(each) for each in titles])] if titles else []),
        Offer("Save to the library", partial(desk.attempt, partial(save_troops, desk, troops))),
        Offer("Print…", partial(desk.attempt, print_sheets)),
        Offer("Take out of the cast\tDel", partial(release, desk, member_ids)),
    ]


def leftover_offers(desk: AnyDesk) -> list[Offer]:
    return [
        Offer("Bring them into the scene", desk.deferred(survivors.recall_leftovers)),
        Offer("Keep them as a prepared encounter", desk.deferred(survivors.prepare_leftovers)),
        Offer("Let them go", desk.deferred(survivors.take_leftovers)),
    ]
