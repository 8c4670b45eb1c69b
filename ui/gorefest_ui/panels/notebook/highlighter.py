"""Makes Markdown's structure show while it is being written."""

import re

from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from gorefest_desktop.notebook.rolls import DICE
from gorefest_ui.fonts import display
from gorefest_ui.theme import colours, following

WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,2000}+)\]\]")

_LONGEST_LINE = 5000


def qt_length(text: str) -> int:
    """Qt counts an emoji as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


class Highlighter(QSyntaxHighlighter):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self._rules: list[tuple[re.Pattern[str], QTextCharFormat]] = []
        following(editor, self._restyle)

    def highlightBlock(self, text: str) -> None:
        for pattern, style in self._rules if len(text) <= _LONGEST_LINE else ():
            for match in pattern.finditer(text):
                self.setFormat(qt_length(text[: match.start()]), qt_length(match[0]), style)

    def _restyle(self) -> None:
        colour, heading = colours(), QTextCharFormat()
        heading.setFont(display(self._editor.font(), 1.3))
        apart = _style(colour.muted)
        apart.setFontLetterSpacing(110)  # or the font would join hyphens into a dash
        self._rules = [
            (re.compile("--+"), apart),
            (re.compile(r"^#{1,6} .*"), heading),
            (re.compile(r"^>.*|(?<![*\w])\*[^*\s][^*]*+\*"), _style(italic=True)),
            (re.compile(r"\*\*[^*]++\*\*|^Round \d+:"), _style(bold=True)),
            (re.compile(r"^(?:>+|\s*[-*+](?= )|\s*\d+\.(?= ))|%%.*?%%"), _style(colour.muted, bold=True)),
            (DICE, _style(colour.now_text, bold=True)),
            (WIKI_LINK, _style(colour.now_text)),
        ]
        self.rehighlight()


def _style(ink: QColor | None = None, *, bold: bool = False, italic: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFontItalic(italic)
    style.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    if ink:
        style.setForeground(ink)
    return style
