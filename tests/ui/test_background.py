from threading import Event

from PySide6.QtCore import QObject

from gorefest_desktop.errors import Refusal
from gorefest_ui.background import Background


def test_only_the_latest_job_is_answered(qtbot):
    parent, gate, heard, begun = QObject(), Event(), [], []
    background = Background(parent)
    background.run(gate.wait, heard.append, heard.append)
    background.run(lambda: begun.append("second"), heard.append, heard.append)
    background.run(lambda: "third", heard.append, heard.append)
    gate.set()
    qtbot.waitUntil(lambda: not background.busy)
    assert (heard, begun) == (["third"], [])


def test_a_refusal_is_handed_over(qtbot):
    def refuse():
        raise Refusal("No.")

    parent, answers, refusals = QObject(), [], []
    Background(parent).run(refuse, answers.append, refusals.append)
    qtbot.waitUntil(lambda: bool(refusals))
    assert (answers, str(refusals[0])) == ([], "No.")
