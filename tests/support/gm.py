"""Drives the real window with keys and clicks."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QDialog, QFileDialog, QLineEdit, QMenu

from gorefest_desktop.dice.source import RandomDice
from gorefest_ui.app import open_window
from gorefest_ui.desk.member_list import MemberList
from gorefest_ui.keyboard import for_system
from tests.support.scripted_dice import ScriptedDice

LEFT = Qt.MouseButton.LeftButton


class Gm:
    def __init__(self, qtbot, data_dir):
        self.qtbot, self.data_dir = qtbot, data_dir
        self.open()

    def open(self):
        self.window = open_window(self.data_dir)
        self.desk.dice = RandomDice(0)
        self.settle()

    def close(self):
        self.window.close()
        self.window.open_campaign.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        self.close()
        self.open()

    def new_campaign(self, game="gorefest", *, sample=False):
        self.window.open_campaign.create("Test", game, sample=sample)
        self.desk.dice = RandomDice(0)
        self.settle()

    def settle(self):
        """Deliver pending events, and stand in for the window manager that would hand the focus back."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        front = QApplication.activeModalWidget() or self.window
        if QApplication.activeWindow() is not front and not QApplication.activePopupWidget():
            front.activateWindow()
            QApplication.processEvents()

    @property
    def desk(self):
        return self.window.desk

    @property
    def state(self):
        return self.desk.state

    @property
    def log(self):
        log = self.desk.history.log
        return [line.text for line in log.lines[: log.length]]

    @property
    def notice(self):
        return self.window.notices.notice.text if self.window.notices.notice else ""

    @property
    def dialog(self):
        self.settle()
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()][-1]

    def member(self, name):
        return next(member for member in self.state.members.values() if member.name == name)

    def pools(self, name):
        """(HP, SP)."""
        stats = self.member(name).stats
        return stats.hp, stats.sp

    def panel(self, panel_id):
        panel = self.window.reveal(panel_id)
        self.settle()
        return panel

    def script(self, *faces):
        """The next dice the app rolls."""
        self.desk.dice = ScriptedDice(faces, RandomDice(0))

    def _keyboard(self):
        popup, modal = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        return popup or QApplication.focusWidget() or modal or self.window

    def press(self, *keys):
        """Keys such as "N", "Return" and "Ctrl+Z", sent wherever the keyboard is."""
        for key in keys:
            combination = QKeySequence(for_system(key))[0]
            QTest.keyClick(self._keyboard(), combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        for letter in text:
            QTest.keyClicks(self._keyboard(), letter)

    def fill(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        if text.isascii():
            QTest.keyClicks(field, text)
        else:
            field.insert(text)  # QTest cannot type these

    def button(self, text, within=None):
        """The visible button with this text or name, else the one that starts with it."""
        within = within or QApplication.activeModalWidget() or self.window
        shown = [each for each in within.findChildren(QAbstractButton) if each.isVisible()]
        exact = [each for each in shown if text in (each.text(), each.objectName())]
        found = exact or [each for each in shown if each.text().startswith(text)]
        assert found, f"no button {text!r} among {[each.text() for each in shown]}"
        return found[0]

    def click(self, target, within=None):
        target = self.button(target, within) if isinstance(target, str) else target
        # The middle of a wide tick box lies beyond its words.
        at = QPoint(6, target.height() // 2) if isinstance(target, QCheckBox) else target.rect().center()
        QTest.mouseClick(target, LEFT, pos=at)
        self.settle()

    def choose(self, *path):
        """Click through the open pop-up menu, by the start of each entry."""
        for text in path:
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu)
            found = [action for action in menu.actions() if action.text().startswith(text)]
            assert found, f"no entry {text!r} among {[action.text() for action in menu.actions()]}"
            menu.setActiveAction(found[0])
            if QApplication.activePopupWidget() is menu:
                QTest.keyClick(menu, Qt.Key.Key_Return)
            self.settle()

    def set_up(self, key, *path):
        """Change one of the Action panel's settings."""
        self.press(key)
        self.choose(*path)

    def call(self, line):
        """Type what the table calls out, and press Enter."""
        self.type(line)
        self.press("Return")

    def pick(self, combo, text):
        """Move a drop-down to the entry that starts with `text`, with the arrow keys."""
        wanted = combo.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert wanted >= 0, f"no entry {text!r} among {[combo.itemText(i) for i in range(combo.count())]}"
        for _ in range(abs(wanted - combo.currentIndex())):
            QTest.keyClick(combo, Qt.Key.Key_Down if wanted > combo.currentIndex() else Qt.Key.Key_Up)
        self.settle()

    def select(self, *names):
        """Click members in the grids or the party list, holding Ctrl after the first."""
        for position, name in enumerate(names):
            view, number = next(
                (view, number)
                for view in self.window.findChildren(MemberList)
                for number, row in enumerate(view.rows)
                if view.isVisible() and row.member.name == name and view.can_pick(row)
            )
            view.scrollTo(view.index_of(number))
            cell = view.visualRect(view.index_of(number))
            spot = cell.center()
            spot.setX(cell.x() + 12)
            held = Qt.KeyboardModifier.ControlModifier if position else Qt.KeyboardModifier.NoModifier
            view.setFocus()
            QTest.mouseClick(view.viewport(), LEFT, held, spot)
        self.settle()

    def click_history(self, text):
        """The latest line that starts with this."""
        view = self.panel("log").text
        number = max(n for n, row in enumerate(view.rows) if not row.place and row.line.text.startswith(text))
        view.setTextCursor(QTextCursor(view.document().findBlockByNumber(number)))
        QTest.mouseClick(view.viewport(), LEFT, pos=view.cursorRect().center())
        self.settle()

    def menu_entries(self):
        return [action.text().partition("\t")[0] for action in QApplication.activePopupWidget().actions()]

    def choose_file(self, path):
        """Type a path into the open file dialog, and confirm it."""
        chooser = self.dialog
        assert isinstance(chooser, QFileDialog)
        self.fill(chooser.findChild(QLineEdit, "fileNameEdit"), str(path))
        chooser.accept()
        self.settle()

    def command(self, command_id):
        """As if picked from its menu."""
        self.window.commands.actions[command_id].trigger()
        self.settle()
