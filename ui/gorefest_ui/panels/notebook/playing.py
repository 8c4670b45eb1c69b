"""Playing a scene and jotting a line, from wherever they are asked for."""

from gorefest_ui.desk.desk import AnyDesk


def play(desk: AnyDesk, page_id: str = "") -> None:
    """A page as a scene, or else the adventure's next."""
    from gorefest_desktop.notebook import adventures

    desk.stage.stop_typing()  # what is being written is kept first
    if desk.do(adventures.play_scene, page_id) if page_id else desk.do(adventures.play_next):
        desk.stage.show_workspace("play")
        for panel_id in ("combatants", "scene-notes"):
            desk.stage.reveal(panel_id)
        desk.stage.window().setFocus()


def jot_line(desk: AnyDesk, line: str) -> None:
    from gorefest_desktop.notebook import session_notes

    desk.apply(lambda move: session_notes.jot(move, line))
    desk.notify(f"In tonight’s notes: {line.strip()[:200]}")
