"""Undo through the window: across restarts and campaigns, and in the library."""

from PySide6.QtWidgets import QMenu

from gorefest_desktop.storage.campaign_store import snapshot


def names(gm):
    return [entry.name for entry in gm.window.open_campaign.library().library.entries.values() if not entry.trashed]


def menu_text(gm, command_id):
    menu = next(each for each in gm.window.menuBar().findChildren(QMenu) if each.title() == "Edit")
    menu.aboutToShow.emit()
    return gm.window.commands.actions[command_id].text()


def test_each_step_is_on_disk_before_it_is_drawn(gm):
    store, seen = gm.window.open_campaign.store, []
    gm.desk.noticed.connect(lambda _: seen.append(store.peek() == snapshot(gm.desk.history)))
    gm.press("I", "N", "Ctrl+Z", "Ctrl+Y")
    assert seen == [True] * 4


def test_undo_and_redo_survive_a_restart_and_a_change_of_campaign(gm):
    moments = [(gm.state, gm.log)]
    for key in ("I", "N", "N"):
        gm.press(key)
        moments.append((gm.state, gm.log))
    gm.press("Ctrl+Z")
    gm.restart()
    gm.new_campaign()
    assert not gm.button("undo").isEnabled()
    gm.command("previous-campaign")
    gm.press("Ctrl+Y")
    for moment in reversed(moments):
        assert (gm.state, gm.log) == moment
        gm.press("Ctrl+Z")
    assert not gm.button("undo").isEnabled()


def test_undo_takes_back_the_latest_change_to_the_campaign_or_the_library_and_says_which(gm):
    name = gm.desk.encounter.name
    gm.press("I")
    gm.command("library-save-encounter")
    assert menu_text(gm, "undo") == f"Undo: in the library, add {name}"
    assert f"in the library, add {name}" in gm.button("undo").toolTip()
    gm.press("N")
    last = gm.state
    gm.press("Ctrl+Z")
    assert names(gm) == [name]
    gm.press("Ctrl+Z")
    assert (names(gm), gm.state.scene.order.round, gm.notice) == ([], 1, f"Undone: in the library, add {name}")
    assert gm.window.open_campaign.library().store.peek() == {}
    gm.press("Ctrl+Z", "Ctrl+Y")
    assert (names(gm), gm.state.scene.order.round) == ([], 1)
    gm.press("Ctrl+Y", "Ctrl+Y")
    assert (names(gm), gm.state) == ([name], last)


def test_the_order_holds_across_a_change_of_campaign_and_acting_ends_the_librarys_redo(gm):
    gm.command("library-save-encounter")
    gm.press("I")
    gm.new_campaign()
    gm.command("previous-campaign")
    gm.press("Ctrl+Z")
    assert (len(names(gm)), gm.state.scene.order.round) == (1, 0)
    gm.press("Ctrl+Z", "I")
    assert (names(gm), gm.button("redo").isEnabled()) == ([], False)


def test_a_rename_the_trash_and_emptying_it_all_undo_in_the_panel(gm):
    gm.command("library-save-encounter")
    (name,) = names(gm)
    gm.press("Ctrl+L", "F2")
    gm.fill(gm.dialog.name, "Renamed")
    gm.click("Save")
    panel = gm.panel("library")
    panel.list.setFocus()
    gm.press("Del")
    gm.click(panel.trash)
    gm.click("Empty the trash")
    gm.click(panel.trash)
    listed = []
    for _ in range(4):
        gm.press("Ctrl+Z")
        listed.append([entry.name for entry in panel.list.rows])
    assert listed == [[], ["Renamed"], [name], []]
