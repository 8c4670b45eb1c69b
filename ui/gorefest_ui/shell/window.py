"""The main window. It is rebuilt around a new desk whenever another campaign opens."""

import string
from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLineEdit,
    QMainWindow,
    QTabWidget,
    QToolBar,
    QWidget,
)

from gorefest_desktop.errors import Refusal
from gorefest_ui import keyboard
from gorefest_ui.desk.commands import Command, CommandRegistry
from gorefest_ui.desk.desk import AnyDesk, Desk
from gorefest_ui.games.catalogue import find_ui
from gorefest_ui.notice import Notice
from gorefest_ui.panels.notebook.commands import show_last_time_at_each_start
from gorefest_ui.persistence.open_campaign import OpenCampaign
from gorefest_ui.player_display.commands import DISPLAY_LEFT_OPEN, open_display
from gorefest_ui.preferences import Preferences
from gorefest_ui.shell import workspaces
from gorefest_ui.shell.docks import Dock, DockDresser
from gorefest_ui.shell.menus import fill_menus
from gorefest_ui.shell.notice_bar import Banner, NoticeLine
from gorefest_ui.shell.shared_commands import shared_commands
from gorefest_ui.shell.shared_panels import SHARED_PANELS
from gorefest_ui.shell.toolbar import Toolbar
from gorefest_ui.shell.typing_guard import TypingGuard, is_typing
from gorefest_ui.shell.workspaces import WORKSPACES, arrange
from gorefest_ui.theme import SYSTEM_THEME, Look, apply_look, look, theme_for
from gorefest_ui.widgets.drawn.pictures import use_pictures
from gorefest_ui.widgets.kit import settle_layouts
from gorefest_ui.widgets.line_field import LineField
from gorefest_ui.widgets.view import View

FIRST_SIZE = (1366, 728)
_KEY_HINTS = {
    "accept": "roll or confirm",
    "next-turn": "next turn",
    "undo": "undo",
    "palette": "find anything",
    "cheat-sheet": "all the keys",
}


class MainWindow(QMainWindow):
    desk: AnyDesk
    commands: CommandRegistry[Any]
    toolbar: Toolbar

    def __init__(self, open_campaign: OpenCampaign) -> None:
        super().__init__()
        self.open_campaign = open_campaign
        self.preferences = Preferences(open_campaign.data_dir)
        self.restyle()
        stored = self.preferences.text("workspace")
        self.workspace = stored if stored in WORKSPACES else "play"
        self.docks: dict[str, Dock] = {}
        self.side_windows: dict[str, QWidget] = {}
        self.awake_refused = False
        self._quitting_unsaved = False
        self._before_spread: QByteArray | None = None
        option = QMainWindow.DockOption
        self.setDockOptions(option.AllowNestedDocks | option.AllowTabbedDocks)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self._dresser = DockDresser(self)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setContentsMargins(6, 0, 6, 2)
        self.notices = NoticeLine(lambda choose: self.desk.attempt(choose))
        self._add_strip("foot", Qt.ToolBarArea.BottomToolBarArea).addWidget(self.notices)
        self.banner = Banner(lambda choose: self.desk.attempt(choose))
        self._tools = self._add_strip("tools")
        self.addToolBarBreak()
        self._banner_strip = self._add_strip("banner")
        self._banner_strip.addWidget(self.banner)
        if not self.restoreGeometry(self.preferences.blob("geometry")):
            self.resize(*FIRST_SIZE)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        self._guard = TypingGuard(self)
        application.focusChanged.connect(self._guard.follow_focus)
        self._guard.passed_on.connect(self._prompt_for_the_rest)
        hints = application.styleHints()
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # a Mac's would skip the buttons
        hints.colorSchemeChanged.connect(self._follow_system)
        application.screenRemoved.connect(self._dresser.rescue_stranded)
        for digit in string.digits:
            QShortcut(QKeySequence(digit), self, partial(self._type_digit, digit))
        open_campaign.opened.connect(self._rebuild)
        open_campaign.export_wanted.connect(lambda: self.commands.run("export-campaign"))
        open_campaign.status_changed.connect(self._show_status)
        open_campaign.library_changed.connect(self._refresh_toolbar)
        self._build()
        QTimer.singleShot(0, self._dresser, self._dresser.lift_floating)

    def reveal(self, panel_id: str) -> View:
        dock = self.docks[panel_id]
        if not dock.in_view:
            self._end_spread()
            dock.show()
            dock.raise_()
        if dock.isFloating():
            self._dresser.rescue_stranded()
            dock.activateWindow()
        elif isinstance(QApplication.activeWindow(), Dock):  # or what is typed next would go to that floating panel
            self.activateWindow()
        return dock.panel

    def spread(self, panel_id: str) -> None:
        if self._before_spread is None:
            self.reveal(panel_id)
            self._before_spread = workspaces.remembered(self)
            for dock in self.docks.values():
                if dock.spec.id != panel_id and not dock.isFloating():
                    dock.hide()
        else:
            self._end_spread()

    def _end_spread(self) -> None:
        if (layout := self._before_spread) is not None:
            self._before_spread = None
            workspaces.restore(self, list(self.docks.values()), self.workspace, layout)

    def panel(self, panel_id: str) -> View:
        return self.docks[panel_id].panel

    def in_view(self, panel_id: str) -> bool:
        return self.docks[panel_id].in_view

    def stop_typing(self) -> None:
        """Give the keyboard back to the list that had it before the text field."""
        if is_typing(focus := QApplication.focusWidget()) and focus:
            focus.clearFocus()
            self._guard.restore_focus()

    def show_workspace(self, name: str) -> None:
        if name != self.workspace:
            self._remember_layout()
            self.workspace = name
            self._lay_out()

    def reset_workspace(self) -> None:
        self._lay_out(remembered=False)

    def restyle(self) -> None:
        preferences = self.preferences
        theme = theme_for(preferences.theme)
        apply_look(Look(theme, preferences.text_size, self.open_campaign.history.state.scene.kind))

    def rebind(self) -> None:
        """Keys are written into tips and labels all over, so everything is made again."""
        selection, encounter = self.desk.selection, self.desk.encounter
        self._rebuild()
        self.desk.select(selection)
        if encounter:
            self.desk.pick_encounter(encounter.id)

    def _follow_system(self) -> None:
        if self.preferences.theme == SYSTEM_THEME:
            self.restyle()

    def _rebuild(self) -> None:
        self._remember_layout()
        self._tear_down()
        self.restyle()
        self._build()

    def step_back(self) -> None:
        """Esc leaves a text field, else dismisses any notice and clears the selection or, with none, the typed dice."""
        focus = QApplication.focusWidget()
        if is_typing(focus):
            if isinstance(focus, QLineEdit) and focus.property("scratch"):
                focus.clear()
            self.stop_typing()
        elif focus and focus.property("keeps_enter"):
            self.setFocus()
        else:
            self.notices.show_notice(None)
            for line in () if self.desk.selection else self.docks["action"].findChildren(LineField):
                line.clear()
            self.desk.select(())

    def closeEvent(self, event: QCloseEvent) -> None:
        if focus := QApplication.focusWidget():
            focus.clearFocus()  # a field being edited saves itself on the way out
        self.keep_arrangement()
        if not (self.open_campaign.flush() or self._quitting_unsaved):
            event.ignore()
            self.notices.show_notice(
                Notice("The latest changes are not saved yet.", "error", (("Quit and lose them", self._quit_unsaved),))
            )
            return
        for child in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if child.isWindow() and not isinstance(child, Dock):
                child.close()
        for beside in list(self.side_windows.values()):
            beside.close()
        self.preferences.store(DISPLAY_LEFT_OPEN, 0)
        self.preferences.sync()

    def keep_arrangement(self) -> None:
        """Also done now and then, so that a crash loses none of it. What has not changed is not written."""
        self._remember_layout()
        self.preferences.store("geometry", self.saveGeometry())
        self.preferences.store(DISPLAY_LEFT_OPEN, int(open_display(self.desk) is not None))
        self.preferences.sync()

    def _prompt_for_the_rest(self, pressed: QKeySequence) -> None:
        """Qt waits in silence after the first key of a run."""
        if endings := self.commands.what_follows(pressed):
            self.desk.notify(endings)

    def _type_digit(self, digit: str) -> None:
        """In Play, a digit can only be a real die, so it needs no key before it.

        With no roll waiting it goes to the roll box, or the letters of a line such as "9 vs 3" would be commands.
        """
        if self.workspace != "play":
            return
        try:
            self.commands.commands["real-dice"].run(self.desk)
        except Refusal as refusal:
            self.toolbar.roll_box.catch(digit, str(refusal))
            return
        # With a floating panel about, the line's window may have yet to become the active one.
        for dock in (self.docks["initiative"], self.docks["action"]):
            if isinstance(line := dock.window().focusWidget(), LineField) and dock.isAncestorOf(line):
                line.insert(digit)
                break

    def _quit_unsaved(self) -> None:
        self._quitting_unsaved = True
        self.close()

    def _add_strip(self, name: str, area: Qt.ToolBarArea = Qt.ToolBarArea.TopToolBarArea) -> QToolBar:
        strip = QToolBar(self, movable=False)
        strip.setObjectName(name)
        self.addToolBar(area, strip)
        return strip

    def _build(self) -> None:
        use_pictures(self.open_campaign.store.pictures)
        ui = find_ui(self.open_campaign.history.state.game)
        desk: AnyDesk = Desk(self.open_campaign, ui, self, self)
        self.desk = desk
        specs = sorted((*ui.panels, *SHARED_PANELS), key=lambda spec: (spec.key[:4] != "Alt+", spec.key))
        self.commands = CommandRegistry(
            desk,
            [*shared_commands(specs), *ui.commands, *self._own_commands()],
            self,
            desk.attempt,
            self.preferences.chosen_keys(desk.game.id),
        )
        fill_menus(self.menuBar(), desk)
        self.toolbar = Toolbar(desk)
        self._tools.addWidget(self.toolbar)
        self.docks = {spec.id: Dock(spec, desk, self) for spec in specs}
        self._dresser.watch(list(self.docks.values()))
        keys = (
            f"{self.commands.key_text(each)}  {text}" for each, text in _KEY_HINTS.items() if self.commands.keys[each]
        )
        self.notices.idle.setText("      ".join(keys))
        self.notices.first_key = self.commands.key_text("overrule")
        desk.changed.connect(self._refresh)
        show_last_time_at_each_start(desk)
        desk.noticed.connect(self.notices.show_notice)
        self._lay_out()

    def _own_commands(self) -> list[Command[AnyDesk]]:
        def type_a_roll(_: AnyDesk) -> None:
            self.activateWindow()  # a floating panel may have the keyboard
            self.toolbar.roll_box.setFocus()
            self.toolbar.roll_box.selectAll()

        overrule = ("Ctrl+Return", "Ctrl+Enter")
        bar = self.menuBar()
        menus: Command[AnyDesk] = Command(
            "menus", "Go to the menus", "View", lambda _: bar.setActiveAction(bar.actions()[0]), ("F10",)
        )
        return [
            *([] if keyboard.SYSTEM == "darwin" else [menus]),  # there the menu bar is the system's
            Command("roll-box", "Roll any dice", "Action", type_a_roll, ("/",), "dice-multiple", starts_section=True),
            Command("back", "Leave the field, or deselect", "Edit", lambda _: self.step_back(), ("Esc",)),
            Command("overrule", "Do it anyway", "Edit", lambda _: self.notices.take_first_choice(), overrule),
        ]

    def _tear_down(self) -> None:
        self.notices.show_notice(None)
        self.desk.blockSignals(True)
        for action in self.actions():
            self.removeAction(action)
        menus = [action.menu() for action in self.menuBar().actions()]
        self.menuBar().clear()
        tools = self._tools.actions()
        for tool in tools:
            self._tools.removeAction(tool)
        for dock in self.docks.values():
            dock.blockSignals(True)
            self.removeDockWidget(dock)
            dock.setObjectName("")  # or a remembered layout would find it before it is deleted
        for dialog in self.findChildren(QDialog):
            QTimer.singleShot(0, dialog, dialog.close)
        for old in (*menus, *tools, *self.docks.values(), self.desk):
            old.deleteLater()

    def _layout_key(self) -> str:
        return f"layout/{self.desk.game.id}-{self.workspace}"

    def _remember_layout(self) -> None:
        self.preferences.store(self._layout_key(), self._before_spread or workspaces.remembered(self))

    def _lay_out(self, *, remembered: bool = True) -> None:
        docks, self._before_spread = list(self.docks.values()), None
        for dock in docks:
            dock.blockSignals(True)  # docks flicker into view while they are shuffled; build none for that
        if not (
            remembered and workspaces.restore(self, docks, self.workspace, self.preferences.blob(self._layout_key()))
        ):
            arrange(self, docks, self.workspace)
        if layout := self.layout():
            layout.activate()
        self._dresser.dress()
        for dock in docks:
            dock.blockSignals(False)
            dock.in_view = dock.isVisible() and (dock.isFloating() or dock.geometry().right() >= 0)
        self.preferences.store("workspace", self.workspace)
        self.setFocus()  # or the first button would take it, and Space would press that
        self._dresser.rescue_stranded()
        self._show_status()
        self._refresh()

    def _refresh(self) -> None:
        self.setWindowTitle(f"{self.desk.state.name} – Gore Fest Desktop")
        if look().tint != self.desk.state.scene.kind:
            self.restyle()
        focus = QApplication.focusWidget()
        self.toolbar.refresh()
        for dock in self.docks.values():
            dock.refresh()
        if (heir := QApplication.focusWidget()) is not focus and isinstance(heir, QAbstractButton):
            heir.clearFocus()  # Qt hands it on from whatever has just been hidden, and Space would press it
        settle_layouts()

    def _refresh_toolbar(self) -> None:
        self.toolbar.refresh()

    def _show_status(self) -> None:
        trouble = self.open_campaign.trouble
        status = self.open_campaign.status
        self.toolbar.show_status(status, trouble=status in ("Not saved", "Conflict"))
        if trouble != self.banner.notice:
            self.banner.show_notice(trouble)
        self._banner_strip.setVisible(trouble is not None)
