"""Commands that add to the cast, in every game."""

from typing import Any

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Member
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog


def _adopt(desk: AnyDesk) -> None:
    if desk.do(cast.adopt, desk.need_selection()):
        desk.notify(desk.undo_label)


def _new(desk: AnyDesk) -> None:
    def save(member: Member[Any], _count: int) -> None:
        from gorefest_ui.panels.cast.panel import CastPanel

        desk.apply(Call(cast.create, member))
        desk.reveal("cast", CastPanel).show_member(list(desk.state.cast)[-1])

    MemberDialog(desk, "New to the cast", desk.game.blank(character=False), save, verb="Add").open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "join-cast",
        "Make them one of the cast",
        "Selection",
        _adopt,
        ("Ctrl+Shift+M",),
        "account-star-outline",
        "They stay in the campaign, wounds and all, when the scene ends.",
    ),
    Command("new-cast-member", "New member of the cast…", "Prep", _new, icon="account-star-outline"),
)
