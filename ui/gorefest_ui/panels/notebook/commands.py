"""The notebook's commands, in every game."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gorefest_desktop.campaign.sessions.running import session_number
from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import counted
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog, ask_for_folder
from gorefest_ui.desk.mentions import offer_mentions
from gorefest_ui.notice import Notice
from gorefest_ui.panels.notebook.playing import complete_links, jot_line, play

if TYPE_CHECKING:
    from gorefest_ui.panels.notebook.panel import NotebookPanel


def show_page(desk: AnyDesk, page_id: str, words: str = "") -> None:
    panel = _notebook(desk)
    panel.show_page(page_id, words=words)
    panel.take_focus()


def import_folder(desk: AnyDesk, folder: Path) -> None:
    from gorefest_desktop.obsidian.importing import Taken, import_vault
    from gorefest_desktop.obsidian.reading import read_vault
    from gorefest_ui.widgets.drawn.pictures import keep_picture

    vault, results = read_vault(folder, keep_picture), list[Taken]()
    desk.open_campaign.back_up("import")
    desk.apply(lambda move: results.append(import_vault(move, vault)))
    if pages := [*results[0].added, *results[0].updated]:
        show_page(desk, pages[0].id)
    _report(desk, f"Imported from {vault.name}: {results[0].summary}.", vault.remarks, ", in the history")


def _export_folder(desk: AnyDesk, inside: Path) -> None:
    from gorefest_desktop.obsidian.writing import unused_folder, write_vault

    folder = unused_folder(inside, desk.state.name)
    written = write_vault(desk.state, desk.open_campaign.store.pictures, folder)
    _report(desk, f"Exported {written.summary} to {folder}.", written.remarks)


def _report(desk: AnyDesk, done: str, remarks: list[str], where: str = "") -> None:
    more = f" And {counted(len(remarks) - 1, 'more such note')}{where}." * (len(remarks) > 1)
    desk.notify(Notice(f"{done} {remarks[0]}{more}") if remarks else done)


def _notebook(desk: AnyDesk) -> "NotebookPanel":
    from gorefest_ui.panels.notebook.panel import NotebookPanel

    return desk.reveal("notebook", NotebookPanel)


def _jot(desk: AnyDesk) -> None:
    from gorefest_ui.panels.notebook.scene_notes import SceneNotesPanel

    if desk.stage.in_view("scene-notes"):
        desk.reveal("scene-notes", SceneNotesPanel).start_jotting()
    else:
        dialog = TextDialog(desk, "Jot a line", "Tonight’s notes", partial(jot_line, desk))
        complete_links(desk, dialog.field)
        dialog.open()


def _show_tonight(desk: AnyDesk) -> None:
    from gorefest_desktop.notebook import session_notes

    number = session_number(desk.state)
    if desk.do(session_notes.begin_page, number) and (page := session_notes.session_page(desk.state, number)):
        show_page(desk, page.id)


def _show_last_time(desk: AnyDesk) -> None:
    from gorefest_desktop.notebook.session_notes import last_notes
    from gorefest_ui.panels.notebook.scene_notes import SceneNotesPanel

    if last_notes(desk.state) is None:
        raise Refusal("No earlier game session has any notes.")
    desk.stage.show_workspace("play")
    desk.reveal("scene-notes", SceneNotesPanel).show_last_time()


def show_last_time_at_each_start(desk: AnyDesk) -> None:
    """Each game starts a session in its own way, so this goes by the result. A redo is not a start."""
    seen = [desk.state.sessions.number, desk.history.position]

    def look() -> None:
        begun = desk.state.sessions.number > seen[0] and desk.history.position > seen[1] and desk.state.sessions.running
        seen[:] = desk.state.sessions.number, max(seen[1], desk.history.position)
        if begun and any(0 < page.session < seen[0] and page.text.strip() for page in desk.state.pages.values()):
            _show_last_time(desk)

    desk.changed.connect(look)


def _offer_mentions(desk: AnyDesk) -> None:
    offer_mentions(desk, desk.need_selection()[0])


def _take_down(desk: AnyDesk) -> None:
    from gorefest_desktop.notebook.handouts import take_down

    desk.do(take_down)


def _import(desk: AnyDesk) -> None:
    ask_for_folder(desk, "Import a folder of Markdown", partial(import_folder, desk))


def _export(desk: AnyDesk) -> None:
    ask_for_folder(desk, "Where to put the notebook’s folder", partial(_export_folder, desk))


_MENU = "Notebook"

COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "next-scene",
        "Play the next scene",
        _MENU,
        play,
        ("F12", "Ctrl+Shift+E"),
        "skip-next",
        "Ends this scene. The next one’s NPCs arrive, and its page is in Scene notes.",
    ),
    Command("jot", "Jot a line", _MENU, _jot, ("Ctrl+J",), "pencil-plus-outline", "It goes into tonight’s notes."),
    Command(
        "spread-scene-notes",
        "Scene notes: fill the window, or go back",
        _MENU,
        lambda desk: desk.stage.spread("scene-notes"),
        ("Shift+F3",),
        "arrow-expand",
    ),
    Command("tonight", "Tonight’s notes", _MENU, _show_tonight, icon="weather-night"),
    Command("last-time", "The last session’s notes", _MENU, _show_last_time, icon="history"),
    Command("take-down-handout", "Take the handout down", _MENU, _take_down, ("Shift+F8",), "image-off-outline"),
    Command(
        "new-page",
        "New page",
        _MENU,
        lambda desk: _notebook(desk).new_page(),
        ("Ctrl+Shift+N",),
        "file-plus-outline",
        starts_section=True,
    ),
    Command("new-adventure", "New adventure", _MENU, lambda desk: _notebook(desk).new_adventure(), icon="map"),
    Command(
        "spread-notebook",
        "Fill the window, or go back",
        _MENU,
        lambda desk: desk.stage.spread("notebook"),
        ("Shift+F4",),
        "arrow-expand",
    ),
    Command(
        "show-encounter-page",
        "Find the encounter in the outline",
        _MENU,
        lambda desk: show_page(desk, desk.need_encounter().id),
        icon="file-tree",
    ),
    Command("linking-pages", "Pages that link to them", "Selection", _offer_mentions, icon="link-variant"),
    Command(
        "import-notes",
        "Import a folder of Markdown…",
        _MENU,
        _import,
        icon="import",
        tip="Such as an Obsidian vault, with its pictures.",
        starts_section=True,
    ),
    Command("export-notes", "Export the notebook as Markdown…", _MENU, _export, icon="export", tip="For Obsidian."),
)
