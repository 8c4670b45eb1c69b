"""The base of everything that shows the campaign."""

from typing import Generic

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.state import S, X
from gorefest_ui.desk.desk import Desk


class Panel(QWidget, Generic[S, X]):
    """Whoever holds a panel calls `refresh` after each change while it is in view, and when it comes into view."""

    def __init__(self, desk: Desk[S, X]) -> None:
        super().__init__()
        self.desk = desk

    def refresh(self) -> None:
        """Redraw from the desk. It runs on every key press, so leave unchanged parts alone."""

    def take_focus(self) -> None:
        """Put the keyboard where work in this panel starts."""
        self.setFocus()
        self.focusNextChild()
