import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

from gorefest_ui.widgets.matching import Matcher

NAMES = (
    "Undo",
    "Next turn",
    "Roll initiative",
    "Type initiative rolls…",
    "Zoë",
    "Goon 10",
    "Goon 1",
    "Al",
    "End scene",
)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("udno", "Undo"),
        ("nxt trn", "Next turn"),
        ("turn NEXT", "Next turn"),
        ("roll init", "Roll initiative"),
        ("roll iniitative", "Roll initiative"),
        ("zoe", "Zoë"),
        ("goon 1", "Goon 1"),
        ("qqqq", None),
        ("a really long thing", None),
        ("[^\\]", None),
    ],
)
def test_the_best_match(query, best):
    found = Matcher((name, "") for name in NAMES).find(query, 5)
    assert (NAMES[found[0]] if found else None) == best


def choose(gm, text, *keys):
    gm.press("Ctrl+K")
    gm.type(text)
    gm.press(*keys, "Return")


def test_a_command(gm):
    choose(gm, "roll iniitative")
    assert gm.state.scene.order.round == 1
    choose(gm, "light theme")
    assert gm.window.preferences.theme == "light"


def test_every_command_is_found_by_its_title(gm):
    gm.press("Ctrl+K")
    palette = gm.dialog
    for command in gm.window.commands.commands.values():
        if command.id != "palette":
            palette.field.setText(command.title.rstrip("…"))
            assert palette.results.rows[0].name.rstrip("…").lower() == command.title.rstrip("…").lower()


def test_npcs_in_play_are_selected_for_the_next_key(gm):
    choose(gm, "meatpackers")
    assert len(gm.desk.selection) == 12
    choose(gm, "meatp 7")
    gm.press("X")
    assert gm.member("Meatpacker 7").status == "dead"


def test_a_prepared_npc(gm):
    choose(gm, "night shift")
    assert gm.desk.encounter.name == "The Night Shift"
    choose(gm, "trimers")
    assert gm.desk.encounter.name == "The Pen Above"
    assert gm.window.in_view("encounter")


def test_a_library_npc_but_not_a_trashed_one(gm):
    library = gm.desk.open_campaign.library().editable()
    names = ("Abe", "Zoë Quill", "Zoë Quillon")
    *_, trashed = library.add([replace(gm.state.prepared[-1], name=name) for name in names])
    library.set_trashed([trashed.id], True)
    gm.press("Ctrl+K")
    gm.type("zoe qu")
    assert [each.name for each in gm.dialog.results.rows] == ["Zoë Quill"]
    gm.press("Return")
    assert [each.name for each in gm.panel("library").picked()] == ["Zoë Quill"]


def test_a_rule(gm):
    choose(gm, "complex actions")
    assert gm.window.in_view("reference")
    assert gm.panel("reference").page.topic.title == "Complex actions"


def test_dice_are_rolled_or_plotted(gm):
    gm.script(3, 4)
    choose(gm, "2d6+1")
    assert gm.log[-1].startswith("2d6+1 = 8")
    choose(gm, "4d6kh3", "Down")
    assert gm.panel("odds").page.rows[0].mean.text() == "mean 12.24"
    choose(gm, "odds d4")
    assert gm.panel("odds").page.rows[0].mean.text() == "mean 2.50"


def test_bad_dice_say_why_and_keep_the_palette_open(gm):
    choose(gm, "2000d6")
    assert "1,000 dice" in gm.dialog.status.text()


@pytest.mark.parametrize("key", ["F1", "?"])
def test_the_cheat_sheet_lists_every_key_and_fits(gm, key, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 728))
    gm.press(key)
    sheet = gm.dialog
    assert ("N", "Next turn") in sheet.lines
    assert sum(bool(keys) for keys, _ in sheet.lines) == sum(
        bool(each.keys) for each in gm.window.commands.commands.values()
    )
    assert sheet.width() <= 1366 and sheet.height() <= 700
    assert not (sheet.area.verticalScrollBar().maximum() or sheet.area.horizontalScrollBar().maximum())
    closed = []
    sheet.finished.connect(closed.append)
    gm.press(key)
    assert closed
