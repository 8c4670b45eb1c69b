"""The About box: version, credit and third-party licence notices."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from gorefest_desktop import __version__
from gorefest_desktop.assets import resource_path
from gorefest_ui.licences import third_party_notices
from gorefest_ui.widgets.modal import Modal

CREDIT = "Gore Fest is a game by Don Jolly. This program is an unofficial aid for its Game Masters."


class AboutDialog(Modal):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Gore Fest Desktop")
        self.resize(860, 560)

        icon = QLabel()
        icon.setPixmap(QIcon(str(resource_path("icons/gorefest.svg"))).pixmap(96, 96))
        summary = QLabel(
            f"<h2>Gore Fest Desktop {__version__}</h2><p>{CREDIT}</p>"
            f"<p>Python {platform.python_version()} · Qt {qVersion()} · {platform.system()}</p>"
        )
        summary.setWordWrap(True)
        summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        heading = QHBoxLayout()
        heading.setSpacing(16)
        heading.addWidget(icon)
        heading.addWidget(summary, stretch=1)

        notices = QPlainTextEdit(third_party_notices(), readOnly=True, tabChangesFocus=True)
        notices.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        notices.setAccessibleName("Third-party licences")
        caption = QLabel("Third-party &licences")
        caption.setBuddy(notices)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.addLayout(heading)
        layout.addWidget(caption)
        layout.addWidget(notices, stretch=1)
        layout.addWidget(buttons)
