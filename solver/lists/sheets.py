"""Any file as sheets of text: a workbook has several, and a text file has one."""

from solver.lists.files import check_size, decode, is_zip
from solver.lists.remarks import Remark
from solver.lists.tables import Progress


def sheets_of(
    data: bytes | str, encoding: str | None, progress: Progress
) -> tuple[dict[str, str], list[Remark]]:
    """The text of each sheet by its name, which is "" for a text file, and the remarks of `decode`."""
    check_size(len(data))
    if isinstance(data, bytes) and is_zip(data):
        from solver.lists.workbook import read_sheets  # openpyxl would slow every start-up

        return read_sheets(data, progress), []
    text, remarks = decode(data, encoding)
    return {"": text}, remarks
