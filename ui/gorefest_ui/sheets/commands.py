"""The Print menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication

from gorefest_desktop.campaign.encounters.prepared import peopled
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk

if TYPE_CHECKING:
    from gorefest_ui.sheets.dialog import SheetDialog
    from gorefest_ui.sheets.pages import Layout

Source = Callable[[AnyDesk], Encounter[Any]]


def _troops(desk: AnyDesk, members: Iterable[Member[Any]]) -> tuple[Troop[Any], ...]:
    """The members, each in what there is here of their group."""
    groups = {member.id: member.group for member in members}
    troops = map(desk.state.troop, dict.fromkeys(groups.values()))
    return tuple(replace(troop, members=tuple(m for m in troop.members if m.id in groups)) for troop in troops)


def _in_hand(desk: AnyDesk) -> Encounter[Any]:
    return peopled(desk.need_encounter())


def _selection(desk: AnyDesk) -> Encounter[Any]:
    desk.need_selection()
    troops = _troops(desk, desk.selected())
    return Encounter(listed([each.name if each.members[1:] else each.members[0].name for each in troops]), troops)


def _fight(desk: AnyDesk) -> Encounter[Any]:
    state = desk.state
    troops = tuple(state.troop(each.id) for each in state.in_scene() if each.side != "party")
    if not troops:
        raise Refusal("There are no NPCs in this scene.")
    return Encounter(state.scene.title, troops)


def _party(desk: AnyDesk) -> Encounter[Any]:
    if not desk.state.party:
        raise Refusal("The party has no characters yet.")
    return Encounter(f"The party of {desk.state.name}", _troops(desk, desk.state.characters()))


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


def _export(desk: AnyDesk) -> None:
    _preview(_in_hand, None, desk).ask_for_pdf()


def _copy(desk: AnyDesk, *, markdown: bool) -> None:
    from gorefest_ui.sheets.text import as_text

    encounter = _at_hand(desk)
    QGuiApplication.clipboard().setText(as_text(desk.game, desk.state.own, [encounter], markdown=markdown))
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
    Command("print-party", "Print the party…", "Print", partial(_preview, _party, "pages"), icon="account-group"),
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
