import zipfile
from datetime import date

import pytest

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files import encodings
from tests.support.rosters import WORKBOOKS, opened, pasted, workbook


def rewritten(path, part, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | {part: parts[part].replace(old, new)}).items():
            archive.writestr(name, content)
    return path


def only(roster):
    ((member,),) = (troop.members for troop in roster.npcs)
    return member


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_figure_that_became_a_date_is_explained(tmp_path, kind):
    with pytest.raises(Refusal, match=r"Row 2, column B \(HP\).* the spreadsheet made one"):
        opened(workbook(tmp_path, kind, S=[["Name", "HP"], ["Rat", date(2025, 3, 9)]]))


@pytest.mark.parametrize("text", ["9-Mar", "Mar-09", "3/9/2025", "09.03.2025"])
def test_so_is_such_a_date_in_csv(text):
    with pytest.raises(Refusal, match="is a date"):
        pasted(f"Name,HP\nRat,{text}")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize("heading", ["HP", "Notes", "Count"])
def test_a_formula_with_no_saved_value_is_refused_by_cell(tmp_path, kind, heading):
    rows = [["Name", heading, "Skills" if heading == "HP" else "HP"], ["Rat", "=1+2", 4]]
    with pytest.raises(Refusal, match=rf"Row 2, column B \({heading}\) is a formula with no saved value"):
        opened(workbook(tmp_path, kind, S=rows))


def test_a_formula_gives_its_saved_value_or_its_error(tmp_path):
    def saved(cell):
        path = workbook(tmp_path, "xlsx", S=[["Name", "HP", "Count"], ["Rat", 4, 7]])
        return opened(rewritten(path, "xl/worksheets/sheet1.xml", b't="n"><v>7</v>', cell))

    assert len(saved(b"><f>1+2</f><v>3</v>").npcs[0].members) == 3
    with pytest.raises(Refusal, match=r"column C \(Count\): “#DIV/0!”"):
        saved(b't="e"><f>1/0</f><v>#DIV/0!</v>')


def test_an_error_in_a_text_cell_is_pointed_out():
    assert "Row 2, column C (Notes): “#REF!” is a spreadsheet’s error." in pasted("Name,HP,Notes\nRat,4,#REF!").warnings


def test_an_escaped_carriage_return_is_a_line_break(tmp_path):
    rows = [["Name", "HP", "Notes"], ["Rat", 4, "One_x000D_\nTwo_x000D_Three"]]
    assert only(opened(workbook(tmp_path, "xlsx", S=rows))).notes == "One\nTwo\nThree"


def test_millions_of_empty_cells_are_refused_before_they_are_loaded(tmp_path):
    path = workbook(tmp_path, "xlsx", S=[["Name", "HP"], ["Rat", 4]])
    rows = (b"<row>" + b"<c/>" * 300 + b"</row>") * 10_000
    with pytest.raises(Refusal, match="at most 1,000,000 cells"):
        opened(rewritten(path, "xl/worksheets/sheet1.xml", b"</sheetData>", rows + b"</sheetData>"))


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_stray_cell_far_down_is_refused_by_the_limit(tmp_path, kind):
    with pytest.raises(Refusal, match="at most 20,000 rows"):
        opened(workbook(tmp_path, kind, S=[["Name", "HP"], ["Rat", 4], *[[]] * 20_000, ["x"]]))


def test_the_blank_rest_of_an_ods_sheet_is_no_burden(tmp_path):
    path = workbook(tmp_path, "ods", S=[["Name", "HP"], ["Rat", 4]])
    rest = b'<table:table-row table:number-rows-repeated="1048574">'
    rest += b'<table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>'
    assert only(opened(rewritten(path, "content.xml", b"</table:table>", rest))).name == "Rat"


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_workbook_is_known_by_its_contents_and_refused_if_cut_short(tmp_path, kind):
    content = workbook(tmp_path, kind, S=[["Name", "HP"], ["Rat", 4]]).read_bytes()
    (tmp_path / "odd.csv").write_bytes(content)
    assert only(opened(tmp_path / "odd.csv")).stats.hp == 4
    (tmp_path / "odd.csv").write_bytes(content[: len(content) // 2])
    with pytest.raises(Refusal, match=r"odd\.csv is not a readable workbook"):
        opened(tmp_path / "odd.csv")


@pytest.mark.parametrize(
    ("system", "page", "name"),
    [
        ("cp1251", "cp1251", "Юля"),
        ("", "cp1251", "Юля"),
        ("cp1251", "cp1252", "Zoë Núñez"),
        ("", "cp1252", "Éé à Paris"),
        ("cp1253", "cp1253", "Νίκη"),
        ("cp1255", "cp1255", "דנה"),
        ("cp1254", "cp1254", "Işıl Dağ"),
        ("cp932", "cp932", "さくら"),
    ],
)
def test_a_short_file_is_tried_in_the_systems_code_page_first(tmp_path, monkeypatch, system, page, name):
    monkeypatch.setattr(encodings, "system_code_page", lambda: system)
    (tmp_path / "short.csv").write_bytes(f"Name,HP\n{name},4".encode(page))
    roster = opened(tmp_path / "short.csv")
    assert only(roster).name == name and page in roster.warnings[0]


def test_a_markdown_table_is_held_to_the_limits():
    with pytest.raises(Refusal, match="at most 1,000,000 cells"):
        pasted("|Name|HP|\n|-|-|\n" + ("|a" * 400 + "|\n") * 3000)


def test_a_cell_cannot_steer_the_terminal_that_shows_it():
    assert only(pasted("Name,HP,Notes\nRat,4,\x1b[2J")).notes == "[2J"
