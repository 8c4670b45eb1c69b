"""What panels other than the Cast can do about it: take a drop from it, and offer it a prepared NPC."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import Offer

_MIME = "application/x-gorefest-cast"
_DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def into_scene(desk: AnyDesk, member_ids: Sequence[str]) -> None:
    if desk.do(cast.bring_on, member_ids):
        play = () if desk.stage.workspace == "play" else (("Go there", partial(desk.stage.show_workspace, "play")),)
        desk.notify(Notice(f"In {desk.state.scene.title}: {_names(desk, member_ids)}", "info", play))


def into_encounter(desk: AnyDesk, member_ids: Sequence[str]) -> None:
    """The one in hand, or else a new one."""
    if desk.do(cast.add_to_encounter, desk.encounter, member_ids):
        desk.notify(f"In {desk.need_encounter().name}: {_names(desk, member_ids)}")


def troop_offers(
    desk: AnyDesk, encounter: Encounter[Any], troop: Troop[Any], members: Sequence[Member[Any]]
) -> list[Offer]:
    """For some `members` of a prepared troop."""

    def save() -> None:
        from gorefest_ui.desk.shared_dialogs.library_saving import save_troops

        save_troops(desk, [troop])

    offers = [Offer(f"Save {troop.name} to the library", partial(desk.attempt, save))]
    if troop.cast:
        tip = f"An unhurt copy takes the place of {troop.name}, who stays in the cast."
        offers.append(Offer("Use a look-alike instead", desk.deferred(cast.use_look_alike, encounter, troop.id), tip))
    elif len(members) == 1:
        adopt = desk.deferred(cast.adopt_prepared, encounter.id, [members[0].id])
        offers.append(Offer(f"Make {members[0].name} one of the cast", adopt))
    return offers


def dragged(desk: AnyDesk, member_ids: Sequence[str]) -> QMimeData:
    data = QMimeData()
    data.setData(_MIME, "\n".join((desk.state.id, *member_ids)).encode())
    return data


class CastDrops(QObject):
    """Lets a panel, and all in it that takes no drops of its own, take people dragged from the Cast panel."""

    def __init__(self, desk: AnyDesk, panel: QWidget, take: Callable[[AnyDesk, Sequence[str]], object]) -> None:
        super().__init__(panel)
        self._desk, self._take = desk, take
        panel.setAcceptDrops(True)
        panel.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGGING or not isinstance(event, QDropEvent):
            return False
        campaign, *member_ids = bytes(event.mimeData().data(_MIME).data()).decode(errors="replace").split("\n")
        member_ids = [each for each in member_ids if each in self._desk.state.cast]
        if campaign != self._desk.state.id or not member_ids:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self._take(self._desk, member_ids)
        return True


def _names(desk: AnyDesk, member_ids: Sequence[str]) -> str:
    return listed([desk.state.members[each].name for each in member_ids])
