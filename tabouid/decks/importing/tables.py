"""Rows of cells, from CSV or a worksheet, with or without a header."""

from itertools import pairwise
from typing import Any, NamedTuple

from tabouid.decks.importing.fields import field_named, plain_name
from tabouid.decks.importing.headers import ROW_NUMBER_NAMES, Columns, column_number, header_fields
from tabouid.decks.importing.rows import Place, Reading, count_headings, excerpt
from tabouid.decks.words import split_words

HEADER_WITHIN = 12  # rows
SAMPLE_ROWS = 200
LONGEST_LONE_CARD = 12  # cells


class Cells(NamedTuple):
    place: Place
    cells: list[str]  # stripped, and the last is not empty

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def read_table(table: list[Cells], reading: Reading) -> None:
    for at, row in enumerate(table[:HEADER_WITHIN]):
        above = table[:at]
        if any(_is_like_a_card(earlier, row.filled) for earlier in above):
            break  # cards came first
        at_top = all(earlier.filled == 1 for earlier in above)
        if row.filled == 1 and above:  # in a list of words, "Title" may be one of them
            at_top = at == 1 and row.place.line > above[0].place.line + 1
        columns = header_fields(row.cells, at_top=at_top)
        if columns and (row.filled > 1 or all(below.filled == 1 for below in table[at:][:HEADER_WITHIN])):
            is_sure = "banned" in map(field_named, row.cells)
            for heading in above if is_sure else [*above, row]:
                reading.heading(heading.place, " ".join(heading.cells))
            _read_under_header(row, columns, table[at + 1 :], reading)
            return
    _read_without_header(table, reading)


def _is_like_a_card(row: Cells, columns: int) -> bool:
    return row.filled >= max(3, columns) or (
        row.filled == columns > 1 and len(split_words(row.cells[-1])) > 1
    )


def _read_under_header(header: Cells, columns: Columns, body: list[Cells], reading: Reading) -> None:
    width = max(len(row.cells) for row in [header, *body])
    names = header.cells + [""] * (width - len(header.cells))
    columns = columns + [None] * (width - len(columns))
    for at in range(1, width):  # one name may span several columns
        spans = columns[at - 1] == "banned" or (columns[at - 1] == "title" and "banned" not in columns)
        if spans and not names[at]:
            columns[at] = "banned"
    for at, (name, field) in enumerate(zip(names, columns, strict=True)):
        unused = field is None or (field != "banned" and field in columns[:at])
        if unused and plain_name(name) not in ROW_NUMBER_NAMES:
            reading.unused(header.place, name, "column")
    banned = [at for at, field in enumerate(columns) if field == "banned"]
    if all(column_number(names[at]) for at in banned):
        banned.sort(key=lambda at: column_number(names[at]))
    others = {field: at for at, field in reversed(list(enumerate(columns))) if field and field != "banned"}
    in_one_cell = sum(bool(names[at]) for at in banned) <= 1
    for place, cells in body:
        if cells == header.cells:
            reading.note(place, "the header again")
        elif len(cells) > len(header.cells) and columns[-1] != "banned":
            row = excerpt(", ".join(cells))
            reading.problem(place, f"{row} has more cells than the header: put quotes round its list")
        else:
            fields: dict[str, Any] = {field: cells[at] for field, at in others.items() if at < len(cells)}
            words = [cells[at] for at in banned if at < len(cells)]
            reading.add(place, fields | {"banned": _banned(words) if in_one_cell else words})


def _banned(cells: list[str]) -> list[str]:
    filled = [cell for cell in cells if cell]
    return split_words(filled[0]) if len(filled) == 1 else filled


def _read_without_header(table: list[Cells], reading: Reading) -> None:
    gaps = [below.place.line > row.place.line + 1 for row, below in pairwise(table)]
    sizes = [len(_banned([cell for cell in row.cells if cell][1:])) for row in table]
    headings = count_headings(sizes, gaps)
    for row in table[:headings]:
        reading.heading(row.place, " ".join(row.cells))
    body = table[headings:]
    if len(body) == 1 and body[0].filled > LONGEST_LONE_CARD:  # a bare list, on one line
        body = [Cells(body[0].place, [cell]) for cell in body[0].cells if cell]
    title = min((next(at for at, cell in enumerate(row.cells) if cell) for row in body), default=0)
    if _counts_rows([row.cells[title] for row in body]) and any(row.filled > 1 for row in body):
        title += 1
    banned = slice(title + 1, None)
    lists = [_holds_lists(body, column) for column in (title, title + 1, title + 2)]
    if lists[:2] == [True, False] and all(row.filled <= 2 for row in body):
        title, banned = title + 1, slice(title, title + 1)
    elif lists[1:] == [True, False]:
        banned = slice(title + 1, title + 2)
    for place, cells in body:
        if any(beyond := cells[max(title + 1, banned.stop or len(cells)) :]):
            reading.note(place, f"{excerpt(', '.join(beyond))}, after the banned words, is not used")
        reading.add(place, {"title": "".join(cells[title : title + 1]), "banned": _banned(cells[banned])})


def _holds_lists(body: list[Cells], column: int) -> bool:
    sample = [row.cells[column : column + 1] for row in body[:SAMPLE_ROWS]]
    sizes = [len(split_words(cell)) for cells in sample for cell in cells]
    return sum(size > 1 for size in sizes) * 2 > len(sample) and max(sizes) > 2


def _counts_rows(column: list[str]) -> bool:
    numbers = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 9]
    return len(numbers) == len(column) > 1 and numbers[0] <= 1 and numbers == sorted(set(numbers))
