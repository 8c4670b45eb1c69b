"""Asking why an award was given."""

from collections.abc import Sequence

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.records.events import began_at
from gorefest_desktop.campaign.sessions.chronicle import Award, chronicle
from gorefest_desktop.campaign.sessions.reasons import give_reason
from gorefest_desktop.campaign.sessions.running import recap_now
from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog


def ask_why(desk: AnyDesk, awards: Sequence[Award]) -> None:
    def give(reason: str) -> None:
        desk.apply(Call(give_reason, [each.thread for each in awards], reason))

    title = f"{listed([each.receiver.name for each in awards])}: {awards[0].prize}"
    TextDialog(desk, title, "For", give, awards[0].reason).open()


def ask_about_the_latest(desk: AnyDesk) -> None:
    """Those that were given in one step share a reason."""
    awards = chronicle(desk.game, desk.state, desk.history.log.lines, recap_now(desk.game, desk.state)).awards
    if not awards:
        raise Refusal("Nothing has been awarded in this game session.")
    ask_why(desk, [each for each in awards if began_at(each.thread) == began_at(awards[-1].thread)])
