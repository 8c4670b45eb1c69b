import json

import pytest
from pypdf import PdfReader

from gorefest_ui.cli import main


@pytest.fixture
def pdf(gm, tmp_path):
    """Where to print the sample campaign, which is open in the window."""
    gm.window.open_campaign.flush()
    return tmp_path / "out.pdf"


def test_each_source_and_layout(pdf, capsys):
    for flags, layout, words in (
        ([], "encounter", "Meatpacker 12"),
        (["--layout", "cards"], "cards", "MEATPACKERS"),
        (["--party"], "characters", "AWARD DICE"),
        (["--encounter", "dock", "--layout", "pages"], "pages", "DRIVER 4"),
        (["--adventure"], "booklet", "THE CAST"),
        (["--layout", "screen"], "screen", "SPECIAL ABILITIES"),
        (["--layout", "blank"], "blank", "KINGPIN"),
    ):
        assert main(["print", "--pdf", str(pdf), "--paper", "letter", "--json", *flags]) == 0
        said, pages = json.loads(capsys.readouterr().out), PdfReader(pdf).pages
        assert (said["layout"], said["pages"], said["file"]) == (layout, len(pages), str(pdf))
        assert {round(pages[0].mediabox.width), round(pages[0].mediabox.height)} == {612, 792}
        assert words in " ".join(" ".join(page.extract_text() for page in pages).split())


def test_bad_input_is_one_line_and_writes_nothing(pdf, capsys):
    (notes := pdf.with_name("notes.txt")).write_text("mine")
    for flags, reason in (
        (["--encounter", "zoo"], "no prepared encounter called “zoo”. The campaign has “The Night Shift”"),
        (["--encounter", "pen"], "More than one"),
        (["--adventure", "zoo"], "no adventure called"),
        (["--party", "--layout", "screen"], "does not go with --party"),
        (["--party", "--adventure"], "not allowed with"),
        (["--pdf", str(notes)], "only a .pdf file is written over"),
    ):
        assert main(["print", "--pdf", str(pdf), *flags]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert reason in line
    assert not pdf.exists() and notes.read_text() == "mine"


def test_with_no_campaign_it_says_so(tmp_path, capsys):
    assert main(["print", "--pdf", str(tmp_path / "out.pdf")]) == 2
    assert "no campaign" in capsys.readouterr().err
