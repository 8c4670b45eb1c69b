"""Reading and amending an investigator's backstory in play."""

from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor

from gorefest_desktop.games.d100_horror.rules import sanity
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMember, Stats
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.widgets.fields import notes_field
from gorefest_ui.widgets.kit import column, label
from gorefest_ui.widgets.offers import Offer


class BackstoryDialog(FormDialog):
    def __init__(self, desk: Desk[Stats, GameState, GameStep], person: HorrorMember) -> None:
        super().__init__(desk, f"{person.name[:40]}’s backstory")
        self._member_id = person.id
        self.entries = notes_field("".join(f"{each}\n" for each in person.stats.backstory))
        self.entries.setAccessibleName("Backstory")
        self.entries.setMinimumWidth(self.fontMetrics().averageCharWidth() * 70)
        self.entries.moveCursor(QTextCursor.MoveOperation.End)
        save = QShortcut(QKeySequence("Ctrl+Return"), self, self.accept)
        keys = save.key().toString(QKeySequence.SequenceFormat.NativeText)
        why = "After a bout of madness, change an entry or add one. " * person.stats.backstory_due
        told = label(f"{why}One entry to a line; {keys} saves.", "muted", wrap=True)
        self.set_body(column(told, self.entries, grow=self.entries))

    def submit(self) -> None:
        entries = self.entries.toPlainText().splitlines()
        self.desk.apply(lambda move: sanity.write_backstory(move, self._member_id, entries))


def amend_offer(desk: Desk[Stats, GameState, GameStep], person: HorrorMember) -> Offer:
    stats = person.stats
    return Offer(
        f"Amend {person.name[:20]}’s backstory…" if stats.backstory_due else "Backstory…",
        lambda: BackstoryDialog(desk, desk.state.members[person.id]).open(),
        "\n".join((*stats.backstory[:8], f"Key: {key_of('backstory')}")),
    )
