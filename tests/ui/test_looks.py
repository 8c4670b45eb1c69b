"""Every panel of every game, with a fight in it, as self-check pictures it."""

import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.self_check import VIEWINGS, tour
from gorefest_ui.widgets.kit import label
from tests.support.looks import clipped, unreachable


@pytest.mark.parametrize("game", GAME_TITLES)
@pytest.mark.parametrize("viewing", [VIEWINGS[0], *VIEWINGS[-2:]], ids=lambda viewing: viewing.name)
def test_nothing_is_clipped_scrolls_sideways_or_is_out_of_reach(qapp, game, viewing):
    faults = []
    tour(
        game, viewing, 0, lambda name, shown: faults.extend(f"{name}: {x}" for x in clipped(shown) + unreachable(shown))
    )
    assert not faults, "\n".join(faults)


def dialogs(gm):
    """Whatever each command opens, with a character and then an NPC selected."""
    state = gm.state
    npc = next(each for each in state.members.values() if each.group not in state.party)
    for command in list(gm.window.commands.commands.values()):
        for person in (state.characters()[0], npc)[: 1 + (command.menu == "Selection")]:
            if command.title.endswith("…") or command.id in ("check", "cheat-sheet"):
                gm.desk.select([person.id])
                gm.command(command.id)
                if menu := QApplication.activePopupWidget():
                    menu.close()
                for dialog in [each for each in gm.window.findChildren(QDialog) if each.isVisible()]:
                    if not isinstance(dialog, QFileDialog):
                        gm.settle()
                        yield f"{command.id}{'-npc' * (person is npc)}", dialog
                    dialog.reject()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_dialog_fits_a_laptop_with_large_text(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    faults = []
    for name, dialog in dialogs(gm):
        faults += [f"{name}: {each}" for each in clipped(dialog) + unreachable(dialog)]
        least = dialog.minimumSizeHint()
        faults += [f"{name} needs {least.toTuple()}"] * (least.width() > 1340 or least.height() > 720)
    assert not faults, "\n".join(faults)


def test_a_count_stays_to_the_right_of_an_arabic_name(qapp):
    shown = label("علي بابا (12), عمر 3").text()
    layout = QTextLayout(shown)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(shown.index(each) + 1)[0] for each in ("ل", "12", "مر", "3")]
    assert places == sorted(places)
