"""Commands for the party, the turn order and scenes, in every game."""

from collections.abc import Collection
from functools import partial
from typing import Any

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.turns.order import TurnOrder
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import Command, key_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import Offer, numbered, pop_up_over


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
    desk.do(casting.bring_in, _selected_characters(desk))


def _choose_cast(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.fight_dialogs import CastDialog

    CastDialog(desk).open()


def _retire(desk: AnyDesk) -> None:
    if desk.do(casting.retire, _selected_characters(desk)):
        desk.select(())


def _offer_the_retired(desk: AnyDesk) -> None:
    retired = [each for each in desk.state.combatants.values() if each.retired]
    if not retired:
        raise Refusal("No character has retired.")
    offers = [Offer(each.name, desk.deferred(casting.bring_back, each.id)) for each in retired]
    pop_up_over(desk.stage.window(), numbered(offers))


def _hold_turn(desk: AnyDesk) -> None:
    if desk.game.holds_turns:
        desk.do(initiative.hold_turn)
    else:
        desk.run("hold")


def _take_held_turn(desk: AnyDesk) -> None:
    """The selected holder's, or else the first."""
    state = desk.state
    held = [turn for turn in initiative.turns_to_come(state) if turn.id in state.scene.order.held]
    if not held:
        raise Refusal("Nobody is holding a turn.")
    groups = {person.group for person in desk.selected()}
    if desk.do(initiative.take_held_turn, next((turn for turn in held if turn.owner in groups), held[0]).id):
        desk.select(())


def _end_scene(desk: AnyDesk) -> None:
    before = desk.state
    if desk.do(scenes.end_scene) and (sequel := _sequel(desk, before.scene.combatants)):
        said = desk.history.log.lines[before.log_length : desk.state.log_length]
        warnings = [line.text for line in said if line.kind == "warning"]
        desk.notify(Notice("\n".join((*warnings, sequel.text)), "warning" if warnings else "info", sequel.choices))


def _sequel(desk: AnyDesk, cast: Collection[str]) -> Notice | None:
    """What is left to decide about those who were in the scene that has ended."""
    if astray := casting.in_no_scene(desk.state, cast):
        bring = desk.deferred(casting.bring_in, [each.id for each in astray])
        text = f"{listed([each.name for each in astray])} {'is' if len(astray) == 1 else 'are'} now in no scene."
        return Notice(text, "info", (("Bring them here", bring),))
    if bands := [each for key, each in desk.state.combatants.items() if each.leader and key in cast]:
        dismiss = desk.deferred(casting.dismiss_followers, {each.leader for each in bands})
        text = f"{listed([each.name for each in bands])} follow their leader into the next scene."
        return Notice(text, "info", (("Dismiss them", dismiss),))
    return None


def _quick_npc(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.quick_npc import QuickNpcDialog

    QuickNpcDialog(desk).open()


def _roll_initiative(desk: AnyDesk) -> None:
    from gorefest_ui.panels.tracker.initiative import InitiativePanel

    if isinstance(panel := desk.stage.panel("initiative"), InitiativePanel) and panel.fields:
        panel.submit()  # with whatever is typed there
    elif desk.do(initiative.roll_initiative):
        desk.select(())
        desk.stage.show_workspace("play")
        desk.stage.reveal("combatants")


def _next_turn(desk: AnyDesk) -> None:
    if not desk.state.scene.order.round and desk.state.scene.combatants:
        how = (
            f"roll initiative, or {key_of('type-initiative')} to type the players’ rolls"
            if desk.game.rolls_initiative
            else "start one"
        )
        desk.notify(f"No fight is on. Press {key_of('roll-initiative')} to {how}.")
        return
    # A stale selection would become the next attack's target.
    selection, desk.selection = desk.selection, ()
    before = desk.state.scene.order
    if desk.do(initiative.next_turn):
        _offer_the_cut(desk, before)
    else:
        desk.selection = selection
    if initiative.awaits_rolls(desk.game, desk.state):
        _ask_for_rolls(desk)


def _offer_the_cut(desk: AnyDesk, before: TurnOrder) -> None:
    """The count has just passed someone whose mind is elsewhere."""
    from gorefest_ui.panels.tracker.turn_list import travellers

    state, away = desk.state, travellers(desk)
    order = state.scene.order
    same_round = order.round == before.round
    passed = (
        order.taken - before.taken if same_round else order.taken | {t.id for t in before.turns if before.is_due(t)}
    )
    due = [each.owner for each in order.turns if each.id in passed and each.owner in away]
    if not same_round:  # one who left before initiative was rolled has no count, and goes last
        due += [each for each in away if all(turn.owner != each for turn in order.turns)]
    for owner in due[:1]:
        text = f"{state.combatants[owner].name}’s count has come, in {state.scenes[away[owner]].title}."
        desk.notify(Notice(text, "info", (("Cut there", partial(desk.run, "cut-across")),)))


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
    Command("choose-cast", "Who is in this scene…", "Party", _choose_cast, icon="account-multiple-check"),
    Command(
        "split-party",
        "Split off into a scene of their own",
        "Party",
        lambda desk: desk.do(casting.split_party, _selected_characters(desk)),
        icon="call-split",
    ),
    Command("retire", "Retire the character", "Party", _retire, icon="exit-run"),
    Command("unretire", "Bring back a retired character…", "Party", _offer_the_retired),
    Command("delete-character", "Delete the character", "Party", _delete_characters, icon="account-remove"),
    Command("next-turn", "Next turn", "Fight", _next_turn, ("N",), "skip-next"),
    Command(
        "hold-turn",
        "Hold the turn",
        "Fight",
        _hold_turn,
        (",",),
        "pause",
        "It comes when asked for, or last in the round.",
    ),
    Command("take-held-turn", "Take the held turn", "Fight", _take_held_turn, (".",), "play"),
    Command(
        "free-for-all",
        "Anyone can be a target",
        "Fight",
        lambda desk: desk.do(casting.set_free_for_all, not desk.state.scene.free_for_all),
        ("Shift+B",),
        tip="In this scene, a selected friend is aimed at like anyone else.",
        checked=lambda desk: desk.state.scene.free_for_all,
    ),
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
        _end_scene,
        ("Ctrl+E",),
        "movie-open-outline",
        "Expires what lasts a scene. Named survivors join the cast.",
        starts_section=True,
    ),
    Command(
        "new-scene", "Pause, and start another scene", "Fight", lambda desk: desk.do(scenes.pause_scene), icon="pause"
    ),
    Command("switch-scene", "Cut to the next scene", "Fight", _switch_scene, ("Ctrl+Tab",), "swap-horizontal"),
    Command("rename-scene", "Rename the scene…", "Fight", _rename_scene),
)
