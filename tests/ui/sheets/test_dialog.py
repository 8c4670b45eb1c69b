import sys

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from gorefest_desktop.campaign.people import members
from gorefest_ui.sheets import job
from tests.support.paper import words_of

AWKWARD = '<b>Zoë & "Ко"</b> *|_'


def ready(gm):
    dialog = gm.dialog
    gm.qtbot.waitUntil(lambda: not dialog.job.running)
    return dialog


def name_file(gm, path):
    chooser = gm.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def file_printer(path):
    printer = QPrinter()
    printer.setOutputFileName(str(path))
    return printer


def test_export_writes_the_encounter_in_hand(gm, tmp_path):
    gm.press("Ctrl+Shift+P")
    name_file(gm, tmp_path / "boss")
    gm.qtbot.waitUntil(lambda: gm.notice.startswith("Saved boss.pdf"))
    assert "the steel knee" in text_of(tmp_path / "boss.pdf")


def test_the_selection_prints_and_the_choices_are_remembered(gm, tmp_path):
    gm.select("Meatpacker 3", "Meatpacker 7")
    gm.press("Ctrl+P")
    gm.click("Full pages")
    gm.click("Letter")
    assert ready(gm).status.text() == "2 pages"
    gm.click("Save PDF")
    name_file(gm, tmp_path / "two.pdf")
    gm.qtbot.waitUntil(lambda: gm.notice.startswith("Saved"))
    text = text_of(tmp_path / "two.pdf")
    assert "MEATPACKER 7" in text and "MEATPACKER 4" not in text
    gm.restart()
    gm.press("Ctrl+P")
    dialog = ready(gm)
    assert (dialog.layouts.value(), dialog.papers.value(), len(dialog.pages)) == ("pages", "letter", 12)


def test_the_dark_theme_prints_black_on_white(gm, tmp_path):
    assert gm.window.preferences.theme == "dark"
    gm.command("print-encounter")
    printer = file_printer(tmp_path / "job.pdf")
    printer.setColorMode(QPrinter.ColorMode.Color)
    ready(gm).print_to(printer)
    gm.qtbot.waitUntil(lambda: gm.notice.startswith("Sent"))
    fill, text_inks = None, set()
    pages = PdfReader(tmp_path / "job.pdf").pages
    for operands, operator in (each for page in pages for each in page.get_contents().operations):
        fill = tuple(operands) if operator == b"scn" else fill
        if operator == b"Tj":
            text_inks.add(fill)
    assert {tuple(round(255 * each) for each in ink) for ink in text_inks} == {(0, 0, 0), (85, 85, 85), (179, 18, 28)}


def test_with_no_printer_print_offers_a_pdf(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    gm.command("print-party")
    dialog = ready(gm)
    gm.click("Print…")
    assert "No printer is installed" in dialog.status.text() and not dialog.findChild(QPrintDialog)
    name_file(gm, tmp_path / "party.pdf")
    gm.qtbot.waitUntil(lambda: gm.notice == "Saved party.pdf, 5 pages")


def test_each_layout_is_a_click_away_and_only_the_gms_can_be_copied(gm):
    for command, choice, words, copies in (
        ("print-adventure", "Adventure booklet", "CONTENTS", False),
        ("print-gm-screen", "GM screen", "HENSHIN POWERS", False),
        ("print-blank-sheets", "Blank sheets", "MAKING ONE", False),
        ("print-fight", "Encounter sheet", "A frozen leg of lamb", True),
        ("print-party", "For players", "AWARD DICE", False),
        ("print-party", "Cards", "BOONE CALLOWAY", True),
    ):
        gm.command(command)
        gm.click(choice)
        dialog = ready(gm)
        assert words in words_of(dialog.pages)
        assert ("Copy text" in [each.text() for each in dialog.findChildren(QPushButton) if each.isVisible()]) == copies
        dialog.close()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system’s own, and blocks")
def test_print_asks_for_a_printer_and_honours_a_page_range(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Laser"])
    gm.command("print-party")
    dialog = ready(gm)
    gm.click("Print…")
    asking = dialog.findChild(QPrintDialog)
    assert asking.isVisible()
    printer = asking.printer()
    printer.setOutputFileName(str(tmp_path / "job.pdf"))
    printer.setFromTo(9, 9)
    asking.done(QPrintDialog.DialogCode.Accepted)
    assert "None of those pages" in dialog.status.text()
    printer.setFromTo(1, 1)
    dialog.print_to(printer)
    gm.qtbot.waitUntil(lambda: gm.notice == "Sent 1 page to the printer")
    assert "BOONE CALLOWAY" in text_of(tmp_path / "job.pdf")


def test_cancelling_keeps_the_old_file(gm, tmp_path, monkeypatch):
    gm.command("print-fight")
    gm.click("Full pages")
    dialog = ready(gm)
    monkeypatch.setattr(job, "_SLICE", -1)
    dialog.job.advanced.connect(lambda done: done == 3 and gm.button("Cancel", dialog).click())
    gm.click("Save PDF")
    name_file(gm, tmp_path / "old.pdf")
    (tmp_path / "old.pdf").write_text("old")
    gm.qtbot.waitUntil(lambda: dialog.status.text() == "Cancelled.")
    assert dialog.progress.value() == 3 and gm.button("Save PDF", dialog).isEnabled()
    assert (tmp_path / "old.pdf").read_text() == "old"


def test_a_failed_save_is_explained_in_the_dialog(gm, tmp_path):
    gm.command("print-fight")
    dialog = ready(gm)
    gm.click("Save PDF")
    (tmp_path / "gone").mkdir()
    name_file(gm, tmp_path / "gone" / "a.pdf")
    (tmp_path / "gone").rmdir()
    gm.qtbot.waitUntil(lambda: "there is no folder" in dialog.status.text())


def test_with_nothing_to_print_it_says_so(gm):
    gm.new_campaign()
    for command, reason in (
        ("print", "no prepared encounter"),
        ("print-fight", "no NPCs"),
        ("print-party", "no characters"),
        ("print-selection", "Select someone"),
        ("print-adventure", "no adventure"),
    ):
        gm.command(command)
        assert reason in gm.notice


def test_copies_keep_the_gms_text_as_typed(gm):
    notes = "# not a heading\n1. not a list\n- nor [this](x)"
    gm.desk.do(members.edit_member, replace(gm.member("Meatpacker 2"), name=AWKWARD, notes=notes))
    for selection in ((), (AWKWARD,)):
        gm.select(*selection)
        gm.press("Ctrl+Shift+C")
        plain = QGuiApplication.clipboard().text()
        gm.command("copy-markdown")
        rendered = QTextDocument()
        rendered.setMarkdown(QGuiApplication.clipboard().text())
        for text in (plain, rendered.toPlainText()):
            assert all(each in text for each in (AWKWARD, *notes.splitlines(), "Bounty Hunter 1 (1 SP)", "take 3"))
            assert ("Meatpacker 12" in text) == (not selection)


def test_a_copy_has_a_scenes_markdown_and_a_masks_loadouts(gm):
    gm.command("copy-markdown")
    assert "\n- A frozen leg of lamb" in QGuiApplication.clipboard().text()
    gm.select("Ines Varga")
    gm.command("copy-markdown")
    assert "| Blur | Super Speed 2, Energy Projection 2 | 4 |" in QGuiApplication.clipboard().text()
