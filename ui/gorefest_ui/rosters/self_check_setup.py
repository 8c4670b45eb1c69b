"""The libraries behind workbooks load only when one is opened, so a build could lack them unnoticed."""

import io
import zipfile

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files.survey import OLD_OFFICE
from gorefest_desktop.rosters.files.workbooks import read_workbook

_CONTENT = (
    '<office:document-content><table:table table:name="Party"><table:table-row>'
    '<table:table-cell office:value-type="date" office:date-value="2000-01-31"/>'
    "</table:table-row></table:table></office:document-content>"
)


def check_workbook_readers() -> None:
    import olefile

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", _CONTENT)
    sheets = read_workbook(file.getvalue(), "self-check’s workbook")
    if [sheet.rows for sheet in sheets] != [[["2000-01-31"]]] or not olefile.MAGIC.startswith(OLD_OFFICE):
        raise Refusal("a workbook was not read as it was written.")
