"""What the window asks of the panels and forms that it holds."""

from typing import Generic

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.state import S


class View(QWidget):
    """Whoever holds a view calls `refresh` after each change while it is in sight, and when it comes into sight."""

    corner: QWidget | None = None  # a few words or small buttons, which its dock shows beside the title

    def refresh(self) -> None:
        """Redraw. It runs on every key press, so leave unchanged parts alone."""

    def go_to(self, thing_id: str) -> None:
        """Show one of the things that it lists, for a panel that may not import this one."""

    def take_focus(self) -> None:
        """Put the keyboard where work in this view starts."""
        self.setFocus()
        self.focusNextChild()


class StatsEditor(QWidget, Generic[S]):
    """A game's form for one member's stats, built already filled in."""

    def stats(self) -> S:
        """What the form holds, with everything it does not show unchanged. Refuses bad input by name."""
        raise NotImplementedError
