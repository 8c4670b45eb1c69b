"""Playing a scene and jotting a line, from wherever they are asked for."""

from functools import partial

from PySide6.QtWidgets import QCompleter, QLineEdit

from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice


def play(desk: AnyDesk, page_id: str = "") -> None:
    """A page as a scene, or else the adventure's next."""
    from gorefest_desktop.notebook import adventures

    desk.stage.stop_typing()  # what is being written is kept first
    before = desk.state
    if not page_id and before.last_played and before.sessions.running and not adventures.next_scene(before):
        ending = (("End the game session", partial(desk.run, "end-night")),)
        desk.notify(Notice("That was the adventure’s last scene.", "info", ending))
    elif desk.do(adventures.play_scene, page_id) if page_id else desk.do(adventures.play_next):
        desk.stage.show_workspace("play")
        for panel_id in ("combatants", "scene-notes"):
            desk.stage.reveal(panel_id)
        if not _foes(desk.state):  # a scene of talk, so its page gets the room that a fight would take
            desk.stage.reveal("notebook").go_to(desk.state.scene.page)
        if before.scene.order.round and before.focus not in desk.state.scenes and (left := _foes(before)):
            text = f"{before.scene.title} is over, with {counted(left, 'foe')} still standing."
            desk.notify(Notice(text, "info", (("Undo", partial(desk.run, "undo")),)))
        if special := next((each for each in desk.state.scenes.values() if each.kind), None):
            cut, close = (desk.deferred(each, special.id) for each in (scenes.focus_scene, scenes.close_scene))
            choices = (("Close it", close), ("Cut there", cut))
            desk.notify(Notice(f"{special.title} is still open.", "info", choices))
        desk.stage.window().setFocus()


def _foes(state: AnyCampaign) -> int:
    return sum(len(state.standing(each.id)) for each in state.in_scene() if each.side == "foe")


def jot_line(desk: AnyDesk, line: str) -> None:
    from gorefest_desktop.notebook import session_notes

    desk.apply(lambda move: session_notes.jot(move, line))
    desk.notify(f"In tonight’s notes: {line.strip()[:200]}")


def complete_links(desk: AnyDesk, field: QLineEdit) -> None:
    """The completer is made for the first link, so that it costs nothing to start."""

    def offer(text: str) -> None:
        if "[[" in text or field.findChild(QCompleter):
            from gorefest_ui.panels.notebook.completion import LineCompleter

            (field.findChild(LineCompleter) or LineCompleter(desk, field)).offer(None)

    field.textEdited.connect(offer)
