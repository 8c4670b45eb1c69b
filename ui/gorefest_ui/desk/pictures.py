"""What several panels do with a picture: drop it on someone, and show it to the players."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDropEvent

from gorefest_desktop.campaign.people.members import set_portrait
from gorefest_desktop.campaign.state import Handout
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.drawn.pictures import holds_pictures, keep_dropped


def drop_on_people(desk: AnyDesk, event: QDropEvent, member_ids: Sequence[str]) -> bool:
    """For any event of a drag over these members. False if it carries no picture."""
    if not holds_pictures(event.mimeData()):
        return False
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(bool(member_ids) or event.type() == QEvent.Type.DragEnter)
    if member_ids and event.type() == QEvent.Type.Drop:
        desk.attempt(lambda: desk.do(set_portrait, member_ids, next(iter(keep_dropped(event.mimeData()).values()))))
    return True


def show_players(desk: AnyDesk, handout: Handout) -> None:
    from gorefest_desktop.notebook.handouts import show_handout

    if desk.do(show_handout, handout):
        take_down = ("Take it down", lambda: desk.run("take-down-handout"))
        desk.notify(Notice("The handout is on the player display.", "info", (take_down,)))
        is_open = desk.stage.commands.commands["player-display"].checked
        if is_open and not is_open(desk):
            desk.run("player-display")
