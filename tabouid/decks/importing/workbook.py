"""Excel's xlsx."""

import io
import warnings
import zipfile
from datetime import date, time, timedelta
from typing import Any

import openpyxl

from miner.errors import MinerError
from tabouid.decks import formulas
from tabouid.decks.importing.delimited import trimmed
from tabouid.decks.importing.rows import MOST_COLUMNS, NOT_TEXT, Place, Reading, check_row_count
from tabouid.decks.importing.tables import Cells

MOST_UNPACKED_BYTES = 250_000_000
LAST_ROW = 1_048_576  # Excel's own


def read_sheets(data: bytes, reading: Reading) -> list[list[Cells]]:
    """The rows of each visible sheet that has any."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise MinerError(f"it unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB, which is the limit")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we don't read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [table for sheet in book.worksheets if (table := _read_sheet(sheet, reading))]
    except MinerError:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile, zlib and its XML parser raise
        raise MinerError("it is damaged, or is not an xlsx workbook: save it as xlsx or CSV") from error


def _read_sheet(sheet: Any, reading: Reading) -> list[Cells]:
    if sheet.sheet_state != "visible":
        reading.note(Place(1, sheet.title), "this sheet is hidden, so it is not read")
        return []
    sheet.reset_dimensions()  # some programs write them wrong
    table = []
    for number, cells in enumerate(sheet.iter_rows(), 1):
        place = Place(number, sheet.title)
        if number > LAST_ROW or any(cell.value is not None for cell in cells[MOST_COLUMNS:]):
            raise MinerError(f"{place} is past the limit of {LAST_ROW:,} rows and {MOST_COLUMNS} columns")
        if row := trimmed(map(_text, cells[:MOST_COLUMNS])):
            table.append(Cells(place, row))
            check_row_count(len(table))
    return table


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return f"{NOT_TEXT}the error {value}"
    if isinstance(value, date | time | timedelta):
        return f"{NOT_TEXT}the date or time {str(value).removesuffix(' 00:00:00')}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value * 100:.12g}%" if cell.number_format.endswith("%") else f"{value:.15g}"
    return formulas.unescape(str(value))
