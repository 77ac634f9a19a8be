"""Rows of cells, from CSV or a worksheet, with or without a header."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from tabouid.decks.importing.fields import best_title, field_named, plain_name
from tabouid.decks.importing.rows import Place, Reading, count_headings, excerpt
from tabouid.decks.words import split_words

HEADER_WITHIN = 12  # rows
NUMBERED = re.compile(r"(\D*)(\d+)")
ROW_NUMBER_NAMES = {"", "id", "no", "n", "nr", "num", "number", "numero", "index"}


class Cells(NamedTuple):
    place: Place
    cells: list[str]  # stripped, and the last is not empty


def read_table(table: list[Cells], reading: Reading) -> None:
    for at, row in enumerate(table[:HEADER_WITHIN]):
        if columns := header_fields(row.cells, first=at == 0):
            if sum(len(above.cells) >= max(3, len(row.cells)) for above in table[:at]) > 1:
                break  # cards came first, so this is one too
            for above in table[:at]:
                reading.heading(above.place, " ".join(above.cells))
            _read_under_header(row, columns, table[at + 1 :], reading)
            return
    _read_without_header(table, reading)


def header_fields(cells: list[str], *, first: bool = True) -> list[str | None] | None:
    """The field of each column, if this row is a header. A card for "Word" or "Taboo" is not."""
    names = [plain_name(cell) for cell in cells]
    fields = [field_named(cell) for cell in cells]
    if (
        len({name for name, field in zip(names, fields, strict=True) if field == "banned" and name.isalpha()})
        > 1
    ):
        return None
    title = best_title(cells)
    fields = [None if field == "title" else field for field in fields]
    numbered = _numbered_columns(names)
    if "banned" not in fields and numbered and (title or len(numbered) >= len(cells) - 2):
        if not title and names[numbered[0]].isdigit():
            return None
        fields = ["banned" if at in numbered else field for at, field in enumerate(fields)]
    unknown = [at for at, name in enumerate(names) if not fields[at] and name not in ROW_NUMBER_NAMES]
    if title:
        fields[cells.index(title)] = "title"
        is_header = "banned" in fields[1:] or fields[:2] == ["banned", "title"] or len(unknown) == 1
        is_alone = sum(map(bool, cells)) == 1
        return fields if (first if is_alone else is_header or fields[0] == "banned" != names[0]) else None
    if unknown and "banned" in fields[unknown[0] :] and (numbered or len(unknown) == 1):
        fields[unknown[0]] = "title"
        return fields
    return None


def _numbered_columns(names: list[str]) -> list[int]:
    """Columns such as "Clue 1", "Clue 2", in any language."""
    parts = {at: found.groups() for at, name in enumerate(names) if (found := NUMBERED.fullmatch(name))}
    for stem, number in parts.values():
        if number == "1" and (stem, "2") in parts.values():
            return [at for at, part in parts.items() if part[0] == stem]
    return []


def _read_under_header(header: Cells, columns: list[str | None], body: list[Cells], reading: Reading) -> None:
    width = max(len(row.cells) for row in [header, *body])
    names = header.cells + [""] * (width - len(header.cells))
    columns = columns + [None] * (width - len(columns))
    for at in range(1, width):  # one name may span several columns
        spans = columns[at - 1] == "banned" or (columns[at - 1] == "title" and "banned" not in columns)
        if spans and not names[at]:
            columns[at] = "banned"
    for at, (name, field) in enumerate(zip(names, columns, strict=True)):
        unused = field is None or (field != "banned" and field in columns[:at])
        if unused and name and plain_name(name) not in ROW_NUMBER_NAMES:
            reading.unused(header.place, name)
    in_one_cell = (
        sum(field == "banned" and bool(name) for field, name in zip(columns, names, strict=True)) <= 1
    )
    for place, cells in body:
        if cells == header.cells:
            reading.note(place, "the header again")
        elif any(cells[len(header.cells) :]) and columns[-1] != "banned":
            reading.problem(
                place, f"{excerpt(', '.join(cells))} has more cells than the header: quote any commas"
            )
        else:
            reading.add(place, _fields(columns, cells, in_one_cell=in_one_cell))


def _fields(columns: list[str | None], cells: list[str], *, in_one_cell: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    banned = []
    for field, cell in zip(columns, cells, strict=False):
        if cell and field == "banned":
            banned.append(cell)
        elif cell and field:
            fields.setdefault(field, cell)
    fields["banned"] = split_words(banned[0]) if in_one_cell and len(banned) == 1 else banned
    return fields


def _read_without_header(table: list[Cells], reading: Reading) -> None:
    bare = [sum(map(bool, row.cells)) == 1 for row in table]
    gaps = [below.place.line > row.place.line + 1 for row, below in pairwise(table)]
    headings = count_headings(bare, gaps)
    for row in table[:headings]:
        reading.heading(row.place, " ".join(row.cells))
    body = table[headings:]
    start = min((next(at for at, cell in enumerate(row.cells) if cell) for row in body), default=0)
    if _counts_rows([row.cells[start] for row in body]):
        start += 1
    for place, cells in body:
        columns: list[str | None] = ["title", *["banned"] * len(cells)]
        reading.add(place, _fields(columns, cells[start:], in_one_cell=True))


def _counts_rows(column: list[str]) -> bool:
    return len(column) > 1 and any(column == [str(n + first) for n in range(len(column))] for first in (0, 1))
