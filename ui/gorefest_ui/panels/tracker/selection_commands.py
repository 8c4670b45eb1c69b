"""Commands on the selected members, in every game."""

from functools import partial
from typing import Any

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.state import Member, Status
from gorefest_desktop.errors import Refusal
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import selection_menu
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import pop_up_over


def one_selected(desk: AnyDesk) -> Member[Any]:
    if len(desk.need_selection()) > 1:
        raise Refusal("Select just one for that.")
    return desk.selected()[0]


def _selected_groups(desk: AnyDesk) -> list[str]:
    return list(dict.fromkeys(desk.state.members[each].group for each in desk.need_selection()))


def _edit(desk: AnyDesk) -> None:
    def save(member: Member[Any], _count: int) -> None:
        desk.apply(lambda move: members.edit_member(move, member))

    MemberDialog(desk, "Edit", one_selected(desk), save).open()


def _edit_group(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.fight_dialogs import CombatantDialog

    CombatantDialog(desk, desk.state.combatants[_selected_groups(desk)[0]]).open()


def _drop(desk: AnyDesk) -> None:
    selection = desk.need_selection()

    def drop() -> None:
        desk.do(members.drop, selection)

    for member in desk.selected():
        if warning := desk.warning(Call(members.drop, [member.id])):
            desk.notify(Notice(f"Dropping {member.name} {warning}.", choices=(("Drop", drop),)))
            return
    drop()


def _set_status(status: Status, desk: AnyDesk) -> None:
    """With nobody selected, an NPC who stands alone can flee or surrender on their own turn."""
    state = desk.state
    turn = None if desk.selection or status == "standing" else initiative.whose_turn(state)
    acting = state.members_of(turn.owner) if turn and turn.owner not in state.party else []
    alone = len(acting) == 1 and acting[0].status != "dead"
    desk.do(members.set_status, (acting[0].id,) if alone else desk.need_selection(), status)


def _remove(desk: AnyDesk) -> None:
    def remove(move: Move[Any, Any, Any]) -> None:
        for combatant_id in _selected_groups(desk):
            if combatant_id in move.state.scene.combatants:
                members.remove_from_fight(move, combatant_id)

    desk.do(remove)


def _show_menu(desk: AnyDesk) -> None:
    actor = desk.game.acting_member(desk.state)
    if actor and not desk.selection:
        desk.select([actor.id])
    desk.need_selection()
    pop_up_over(desk.stage.window(), selection_menu(desk))


def _focus(panel_id: str, desk: AnyDesk) -> None:
    desk.stage.reveal(panel_id).take_focus()


def _open_condition_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.fight_dialogs import ConditionDialog

    ConditionDialog(desk).open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("select-npcs", "Select an NPC (again: next group)", "Selection", partial(_focus, "combatants"), ("V",)),
    Command("select-party", "Select a character (again: next)", "Selection", partial(_focus, "party"), ("P",)),
    Command("selection-menu", "Abilities and options…", "Selection", _show_menu, ("O",), "dots-horizontal"),
    Command("edit-member", "Edit…", "Selection", _edit, ("E", "F2"), "pencil", starts_section=True),
    Command(
        "condition",
        "Add a condition…",
        "Selection",
        _open_condition_dialog,
        ("C",),
        "tag-plus-outline",
    ),
    Command("drop", "Drop", "Selection", _drop, ("X",), "skull"),
    Command("flee", "Flee", "Selection", partial(_set_status, "fled"), ("F",), "run-fast"),
    Command("surrender", "Surrender", "Selection", partial(_set_status, "surrendered"), ("S",), "flag-outline"),
    Command("stand", "Back on their feet", "Selection", partial(_set_status, "standing"), ("U",), "human-handsup"),
    Command("edit-group", "Name, side and secrecy…", "Selection", _edit_group, ("Shift+E",), starts_section=True),
    Command(
        "split",
        "Split off as a group",
        "Selection",
        lambda desk: desk.do(regrouping.split_group, desk.need_selection()),
        ("Shift+S",),
        "call-split",
    ),
    Command(
        "merge",
        "Merge their groups",
        "Selection",
        lambda desk: desk.do(regrouping.merge_groups, _selected_groups(desk)),
        ("Shift+M",),
        "call-merge",
    ),
    Command("remove", "Remove their group from the scene", "Selection", _remove, ("Shift+X",), "close"),
)
