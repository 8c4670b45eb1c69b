"""Gives self-check a page with everything on it, where the sample has none."""

from typing import Any

from PySide6.QtGui import QImageReader

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.pictures import SUFFIXES
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook import adventures
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.commands import show_page

_GATE = """\
> The humming stops. Something in the dark turns round.

Round 3: the door starts to close.
A falling hook does 2d6. The way out is by [[The roof]].

## Overheard
- The night watchman is asleep
- The ledger is kept upstairs
"""


def set_up_notebook(desk: AnyDesk) -> None:
    readable = {f".{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats()}
    if missing := sorted(set(SUFFIXES) - readable):
        raise Refusal(f"this installation cannot read {', '.join(missing)} pictures.")
    if not any(page.adventure for page in desk.state.pages.values()):
        desk.do(_write)
    if desk.stage.in_view("notebook") and (page := desk.state.scene.page or next(iter(desk.state.pages), "")):
        show_page(desk, page)


def _write(move: Move[Any, Any, Any]) -> None:
    night = adventures.add_adventure(move, "A night’s work")
    foes = [move.state.troop(each.id) for each in move.state.in_scene() if each.side == "foe"]
    gate = adventures.add_scene(move, night, "The gate", _GATE, foes[:2])
    adventures.add_scene(move, night, "The roof", "Gulls, and a long way down.")
    move.put_scene(replace(move.state.scene, page=gate))
    adventures.note_played(move, move.state.pages[gate])
