"""Commands for the party, the turn order and scenes, in every game."""

from typing import Any

from gorefest_desktop.campaign import initiative, members, scenes
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.errors import Refusal
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.desk.member_dialog import MemberDialog


def _selected_characters(desk: AnyDesk) -> list[str]:
    characters = [member.id for member in desk.selected() if member.group in desk.state.party]
    if not characters:
        raise Refusal("Select a character in the Party panel first.")
    return characters


def _add_character(desk: AnyDesk) -> None:
    def save(member: Member[Any], _count: int) -> None:
        desk.apply(lambda move: members.add_character(move, member))

    MemberDialog(desk, "New character", desk.game.blank(character=True), save, verb="Add").open()


def _delete_characters(desk: AnyDesk) -> None:
    def delete(move: Move[Any, Any, Any]) -> None:
        for member_id in _selected_characters(desk):
            members.delete_character(move, member_id)

    desk.do(delete)


def _bring_in(desk: AnyDesk) -> None:
    desk.do(members.bring_in, _selected_characters(desk))


def _quick_npc(desk: AnyDesk) -> None:
    def save(member: Member[Any], count: int) -> None:
        troop = Troop(member.name, members.numbered(member, count))
        desk.apply(lambda move: members.enlist(move, troop))

    MemberDialog(
        desk, "Quick NPC", desk.game.blank(character=False), save, verb="Join the scene", ask_count=True
    ).open()


def _roll_initiative(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.initiative import InitiativePanel

    if isinstance(panel := desk.stage.panel("initiative"), InitiativePanel) and panel.fields:
        panel.submit()  # with whatever is typed there
    elif desk.do(initiative.roll_initiative):
        desk.select(())
        desk.stage.show_workspace("play")


def _next_turn(desk: AnyDesk) -> None:
    if not desk.state.scene.order.round and desk.state.scene.combatants:
        how = "roll initiative, or Shift+I to type the players’ rolls" if desk.game.rolls_initiative else "start one"
        desk.notify(f"No fight is on. Press I to {how}.")
        return
    # A stale selection would become the next attack's target.
    selection, desk.selection = desk.selection, ()
    if not desk.do(initiative.next_turn):
        desk.selection = selection
    if initiative.awaits_rolls(desk.game, desk.state):
        _ask_for_rolls(desk)


def _rename_scene(desk: AnyDesk) -> None:
    def rename(title: str) -> None:
        desk.apply(lambda move: scenes.rename_scene(move, title))

    TextDialog(desk, "Rename the scene", "Title", rename, desk.state.scene.title).open()


def _switch_scene(desk: AnyDesk) -> None:
    ids = list(desk.state.scenes)
    if len(ids) == 1:
        raise Refusal("There is no other scene to cut to.")
    desk.do(scenes.focus_scene, ids[(ids.index(desk.state.focus) + 1) % len(ids)])


def _toggle_real_initiative(desk: AnyDesk) -> None:
    if not (desk.state.real_initiative or desk.game.rerolls_each_round(desk.state)):
        raise Refusal("In this campaign the order stands from round to round, so there are no rolls to wait for.")
    desk.do(initiative.set_real_initiative, not desk.state.real_initiative)


def _ask_for_rolls(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.initiative import InitiativePanel

    desk.reveal("initiative", InitiativePanel).ask_for_rolls()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("add-character", "Add a character…", "Party", _add_character, ("Ctrl+Shift+A",), "account-plus"),
    Command("bring-in", "Bring into the scene", "Party", _bring_in, icon="location-enter"),
    Command("delete-character", "Delete the character", "Party", _delete_characters, icon="account-remove"),
    Command("next-turn", "Next turn", "Fight", _next_turn, ("N",), "skip-next"),
    Command("roll-initiative", "Roll initiative", "Fight", _roll_initiative, ("I",), "dice-multiple"),
    Command(
        "real-initiative",
        "Wait for real initiative each round",
        "Fight",
        _toggle_real_initiative,
        tip="Where initiative is rolled again each round.",
        checked=lambda desk: desk.state.real_initiative,
    ),
    Command(
        "type-initiative",
        "Type initiative rolls",
        "Fight",
        _ask_for_rolls,
        ("Shift+I",),
        "keyboard-outline",
    ),
    Command("quick-npc", "Quick NPC…", "Fight", _quick_npc, ("Q",), "account-plus-outline"),
    Command(
        "end-scene",
        "End scene",
        "Fight",
        lambda desk: desk.do(scenes.end_scene),
        ("Ctrl+E",),
        "movie-open-outline",
        "Expires what lasts a scene. Surviving NPCs go to the prepared encounters.",
        starts_section=True,
    ),
    Command(
        "new-scene", "Pause, and start another scene", "Fight", lambda desk: desk.do(scenes.pause_scene), icon="pause"
    ),
    Command("switch-scene", "Cut to the next scene", "Fight", _switch_scene, ("Ctrl+Tab",), "swap-horizontal"),
    Command("rename-scene", "Rename the scene…", "Fight", _rename_scene),
)
