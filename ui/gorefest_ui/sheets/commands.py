"""The Print menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication

from gorefest_desktop.campaign.encounters.prepared import peopled
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.sheets import sources

if TYPE_CHECKING:
    from gorefest_ui.sheets.dialog import SheetDialog
    from gorefest_ui.sheets.pages import Layout

Source = Callable[[AnyDesk], Encounter[Any]]


def _in_hand(desk: AnyDesk) -> Encounter[Any]:
    return sources.with_its_page(desk.state, peopled(desk.need_encounter()))


def _selection(desk: AnyDesk) -> Encounter[Any]:
    desk.need_selection()
    troops = sources.troops_of(desk.state, desk.selected())
    return Encounter(listed([each.name if each.members[1:] else each.members[0].name for each in troops]), troops)


def _fight(desk: AnyDesk) -> Encounter[Any]:
    return sources.scene_npcs(desk.state)


def _party(desk: AnyDesk) -> Encounter[Any]:
    return sources.party(desk.state)


def _at_hand(desk: AnyDesk) -> Encounter[Any]:
    """What the GM is looking at: in Play the selection, else the scene's NPCs; otherwise the encounter in hand."""
    if desk.stage.workspace == "play":
        if desk.selection:
            return _selection(desk)
        if any(each.side != "party" for each in desk.state.in_scene()):
            return _fight(desk)
    return _in_hand(desk)


def _preview(source: Source | None, layout: "Layout | None", desk: AnyDesk) -> "SheetDialog":
    from gorefest_ui.sheets.dialog import SheetDialog

    dialog = SheetDialog(desk, [source(desk)] if source else [], layout)
    dialog.open()
    return dialog


def _booklet(desk: AnyDesk) -> None:
    from gorefest_ui.sheets.digest import Subject
    from gorefest_ui.sheets.layouts.booklet import adventure_of

    adventure_of(Subject(desk.game, desk.state))  # refuses where there is none
    _preview(None, "booklet", desk)


def _export(desk: AnyDesk) -> None:
    _preview(_in_hand, None, desk).ask_for_pdf()


def _copy(desk: AnyDesk, *, markdown: bool) -> None:
    from gorefest_ui.sheets.digest import Subject
    from gorefest_ui.sheets.text import as_text

    encounter = _at_hand(desk)
    QGuiApplication.clipboard().setText(as_text(Subject(desk.game, desk.state, [encounter]), markdown=markdown))
    desk.notify(f"Copied as {'Markdown' if markdown else 'text'}: {encounter.name}")


_AT_HAND = "In Play, the selection or else the scene’s NPCs. In Prep, the encounter in hand."

COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("print", "Print…", "Print", partial(_preview, _at_hand, None), ("Ctrl+P",), "printer", _AT_HAND),
    Command(
        "export-encounter-pdf",
        "Export the prepared encounter as PDF…",
        "Print",
        _export,
        ("Ctrl+Shift+P",),
        "file-pdf-box",
    ),
    Command(
        "print-encounter",
        "Print the prepared encounter…",
        "Print",
        partial(_preview, _in_hand, None),
        icon="printer",
        starts_section=True,
    ),
    Command("print-fight", "Print the scene’s NPCs…", "Print", partial(_preview, _fight, None), icon="sword-cross"),
    Command("print-selection", "Print the selection…", "Print", partial(_preview, _selection, None), icon="select"),
    Command("print-party", "Print the party…", "Print", partial(_preview, _party, "characters"), icon="account-group"),
    Command(
        "print-adventure", "Print the adventure…", "Print", _booklet, icon="book-open-variant", starts_section=True
    ),
    Command(
        "print-blank-sheets",
        "Print blank character sheets…",
        "Print",
        partial(_preview, None, "blank"),
        icon="file-outline",
    ),
    Command("print-gm-screen", "Print the GM screen…", "Print", partial(_preview, None, "screen"), icon="table-large"),
    Command(
        "copy-text",
        "Copy as text",
        "Print",
        partial(_copy, markdown=False),
        ("Ctrl+Shift+C",),
        "content-copy",
        _AT_HAND,
        starts_section=True,
    ),
    Command(
        "copy-markdown", "Copy as Markdown", "Print", partial(_copy, markdown=True), (), "language-markdown", _AT_HAND
    ),
)
