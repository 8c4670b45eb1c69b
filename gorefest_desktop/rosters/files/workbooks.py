"""The visible sheets of an .xlsx, .ods or .xls workbook."""

import io

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files.sheet import Merged, Sheet, Unsaved, cell_at, check_cells, row_texts
from gorefest_desktop.rosters.files.survey import Survey, survey_workbook


def read_workbook(content: bytes, name: str) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        surveys = survey_workbook(content, name)
        sheets = []
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            for index, (about, survey) in enumerate(zip(book.sheets_metadata, surveys, strict=True)):
                if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                    page = book.get_sheet_by_index(index)
                    rows = [row_texts(row) for row in page.to_python(skip_empty_area=False)]
                    survey.merges += page.merged_cell_ranges or ()
                    hidden = [row for span in survey.hidden for row in range(span.start, min(span.stop, len(rows)))]
                    sheets.append(Sheet(about.name, _completed(rows, survey), hidden_rows=hidden))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # each parser raises its own, and a panic in Rust is no `Exception`
        raise Refusal(
            f"{name} is not a readable workbook: it is damaged, has a password, or is not .xlsx, .ods or .xls."
        ) from error
    return sheets


def _completed(rows: list[list[str]], survey: Survey) -> list[list[str]]:
    """With what calamine reads as blank: errors, unsaved formulas and the rest of each merged cell."""

    def put(row: int, column: int, text: str) -> None:
        rows.extend([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text

    for (row, column), text in survey.unread.items():
        put(row, column, text)
    covered = 0
    for (top, left), (bottom, right) in survey.merges:
        if top < len(rows) and (text := cell_at(rows[top], left)):
            down, across = range(top, min(bottom + 1, survey.rows)), range(left, min(right + 1, survey.columns))
            covered += len(down) * len(across)
            check_cells(covered)
            merged = text if isinstance(text, Unsaved) else Merged(text)
            for row in down:
                for column in across:
                    put(row, column, merged)
    return rows
