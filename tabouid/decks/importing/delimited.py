"""CSV and TSV, with whichever separator they were saved with."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from tabouid.decks import formulas
from tabouid.decks.importing.headers import header_fields
from tabouid.decks.importing.rows import MOST_COLUMNS, Place, Reading, check_row_count, excerpt
from tabouid.decks.importing.tables import HEADER_WITHIN, Cells

SEPARATORS = "\t;,|"
SAMPLE_LINES = 200
EXCEL_HINT = re.compile(r'"?sep=([\t;,|])?"?[,;\s]*', re.IGNORECASE)
QUOTED = re.compile(r'"[^"]*"')


def declared_separator(lines: list[str]) -> str | None:
    """The one that Excel's first line names, or that makes a header of an early line."""
    if hint := EXCEL_HINT.fullmatch(lines[0]):
        return hint[1] or "\t"
    sample = _sample(lines)
    for at, line in enumerate(sample[:HEADER_WITHIN]):
        for separator in SEPARATORS:
            cells = trimmed(cell.strip(' "') for cell in line.split(separator, MOST_COLUMNS))
            if len(cells) > 1 and header_fields(cells, at_top=at == 0):
                return separator
    return None


def _sample(lines: list[str]) -> list[str]:
    return list(islice((line for line in lines if line.strip(SEPARATORS + ' "')), SAMPLE_LINES))


def likely_separator(lines: list[str]) -> str | None:
    """The one that ends the first cell of most lines.

    Counting separators would not do: in `Pizza;cheese, oven, Italy` the commas are inside a cell.
    """
    sample = _sample(lines)
    unquoted = QUOTED.sub("_", "\n".join(sample)).split("\n")
    firsts = Counter(found[0] for line in unquoted if (found := re.search(f"[{SEPARATORS}]", line.strip())))
    if not firsts:
        return None
    separator = "\t" if all("\t" in line for line in unquoted) else max(SEPARATORS, key=firsts.__getitem__)
    # A list of words has the odd "Paris, Texas" in it, but never a bare tab or semicolon.
    is_rare = firsts[separator] * 2 < len(unquoted) and separator == ","
    if is_rare and not any(re.search(r",\S|,.*,", line) for line in unquoted):
        return None
    return separator


def split_cells(lines: list[str], separator: str, reading: Reading) -> list[Cells]:
    table = []
    for number, cells in _records(lines, separator, reading):
        row = trimmed(map(formulas.unescape, cells))
        if len(row) > MOST_COLUMNS:
            reading.problem(Place(number), f"{excerpt(row[0])} has over {MOST_COLUMNS} cells")
        elif row:
            table.append(Cells(Place(number), row))
            check_row_count(len(table))
    return table


def trimmed(cells: Iterable[str]) -> list[str]:
    row = [cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def _records(lines: list[str], separator: str, reading: Reading) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line. A stray quote spoils its own line, and not the rest of the file."""
    at = 1 if EXCEL_HINT.fullmatch(lines[0]) else 0
    while at < len(lines):
        line, length = lines[at], 1
        if '"' not in line:
            yield at + 1, line.split(separator)
        elif record := _quoted_record(lines, at, separator):
            cells, length = record
            yield at + 1, cells
        else:
            reading.problem(Place(at + 1), f"{excerpt(line)} has a quote that is never closed")
        at += length


def _quoted_record(lines: list[str], at: int, separator: str) -> tuple[list[str], int] | None:
    following = (f"{lines[n]}\n" for n in range(at, min(len(lines), at + SAMPLE_LINES)))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        if lines[at].count('"') % 2:
            return None
        # Typed by hand, as in `"Weird Al" Yankovic` or `"Pizza" , cheese`.
        typed = re.findall(rf'(?:^|(?<=[{separator}]))((?:"[^"]*"|[^{separator}])*)', lines[at])
        return [cell.strip()[1:-1] if QUOTED.fullmatch(cell.strip()) else cell for cell in typed], 1
    swallowed_rows = "\n" in cells[0] and cells[0].count(separator) > 1
    return None if swallowed_rows else (cells, reader.line_num)
