"""The article names in a host's file: a typed list, or the title column of a table."""

import re
from itertools import zip_longest
from pathlib import Path

from miner.encoding import decode
from miner.errors import MinerError
from miner.progress import Progress
from tabouid.decks.importing import delimited
from tabouid.decks.importing.fields import field_named, plain_name
from tabouid.decks.importing.files import OTHER_PROGRAMS, read_file
from tabouid.decks.importing.rows import Place, Reading, count_headings
from tabouid.decks.importing.tables import Cells
from tabouid.decks.words import tidy

MOST_BYTES = 5_000_000
MOST_TITLES = 25_000
HEADER_WITHIN = 6  # rows
# Best first. The importer's names for a card's title count too, after these.
HEADERS = ["article", "articles", "title", "titles", "titre", "titres", "page", "pages", "topic", "topics"]
NOT_A_NAME = re.compile(r"(#+|//)\s.*|```.*|[-=_*~—\s]*")  # a comment, a fence or a rule
NUMBER = re.compile(r"[\d\s.,:/-]*")


def read_titles(path: Path, progress: Progress) -> list[str]:
    reading = Reading()
    try:
        if path.stat().st_size > MOST_BYTES:
            raise MinerError(f"it is over {MOST_BYTES // 10**6} MB, which is the limit")
        names = [name for name in map(tidy, _names(path, reading)) if name]
        if not names:
            raise MinerError("it has no titles")
        if len(names) > MOST_TITLES:
            raise MinerError(f"it has over {MOST_TITLES:,} titles, which is the limit")
    except (OSError, MinerError) as error:
        raise MinerError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
    for remark in (*reading.notes, *reading.problems):
        progress.note(f"{path.name}, {remark}.")
    return names


def _names(path: Path, reading: Reading) -> list[str]:
    suffix = path.suffix.lower()
    if suffix in (".json", ".jsonl"):
        cards = read_file(path)
        reading.problems += cards.problems
        return [str(row.fields.get("article") or row.fields.get("title") or "") for row in cards.rows]
    data = path.read_bytes()
    if data.startswith(tuple(OTHER_PROGRAMS)):
        raise MinerError("it is not plain text: save it as text with one title a line, CSV or xlsx")
    if data.startswith(b"PK\x03\x04"):
        from tabouid.decks.importing.workbook import read_sheets

        return [name for sheet in read_sheets(data, reading) for name in _column(sheet, reading)]
    lines = ["" if NOT_A_NAME.fullmatch(line.strip()) else line for line in decode(data).text.split("\n")]
    has_tabs = sum("\t" in line.strip() for line in lines) * 2 > sum(map(bool, lines))
    if suffix in (".csv", ".tsv") or has_tabs:
        separator = delimited.declared_separator(lines) or delimited.likely_separator(lines) or "\t"
        return _column(delimited.split_cells(lines, separator, reading), reading)
    # A typed line is kept whole: "Paris, Texas" and "Alien: Covenant" are titles.
    typed = enumerate(map(str.strip, lines), 1)
    rows = [
        Cells(Place(number), [line.replace("\t", "; ")]) for number, line in typed if line and line[-1] != ":"
    ]
    return _column(rows, reading, header_within=1)


def _column(table: list[Cells], reading: Reading, header_within: int = HEADER_WITHIN) -> list[str]:
    """The column under a header that we know, or else the first one of words."""
    if len(table) <= 1 and not any(len(row.cells) > 1 and _header([row]) for row in table):
        return [cell for row in table for cell in row.cells]
    start, column = _header(table[:header_within]) or (_title_rows(table), None)
    for row in table[:start]:
        reading.heading(row.place, " ".join(row.cells))
    body = table[start:]
    columns = list(zip_longest(*(row.cells for row in body), fillvalue=""))
    if column is None:
        wordy = [at for at, cells in enumerate(columns) if not all(map(NUMBER.fullmatch, cells[1:] or cells))]
        column = wordy[0] if wordy else 0
        if len(wordy) > 1:
            reading.note(
                body[0].place, f'only column {column + 1} is read: head another with "Title" to choose it'
            )
    return list(columns[column]) if column < len(columns) else []


def _header(rows: list[Cells]) -> tuple[int, int] | None:
    """Where the titles start, and their column. Below other names, "Word" or "Name" is a title like them."""
    for at, row in enumerate(rows):
        names = [plain_name(cell) for cell in row.cells]
        known = [names.index(header) for header in HEADERS if header in names]
        if all(len(above.cells) < len(names) for above in rows[:at]):
            known += [column for column, cell in enumerate(row.cells) if field_named(cell) == "title"]
        elif at > 1 and not _has_gap_above(rows, at):
            continue
        if known:
            return at + 1, known[0]
    return None


def _has_gap_above(rows: list[Cells], at: int) -> bool:
    return rows[at].place.line > rows[at - 1].place.line + 1


def _title_rows(table: list[Cells]) -> int:
    """Lone cells above a table of several columns."""
    others = [sum(map(bool, row.cells)) - 1 for row in table]
    return count_headings(others, [False] * len(table))
