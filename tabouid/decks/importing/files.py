"""Which reader a file goes to. What it holds counts for more than its name."""

import re
from pathlib import Path

from miner.encoding import NotText, decode
from miner.errors import MinerError
from tabouid.decks.importing import delimited, documents, tables, text
from tabouid.decks.importing.rows import Place, Reading, check_row_count
from tabouid.decks.importing.tables import Cells
from tabouid.decks.importing.text import Line

MOST_BYTES = 250_000_000
MOST_LINES = 5_000_000
LONGEST_LINE = 100_000
SAMPLE_LINES = 400
ONE_COLUMN = "one column"  # in place of a suffix, for lines that were taken out of a table
OTHER_PROGRAMS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\["{\]])')


def read_file(path: Path, layout: str | None = None, encoding: str | None = None) -> Reading:
    try:
        with path.open("rb") as file:
            data = b"" if (large := path.stat().st_size > MOST_BYTES) else file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MinerError(str(error.strerror).lower()) from error
    if large or len(data) > MOST_BYTES:
        raise MinerError(f"it is over {MOST_BYTES // 10**6} MB, which is the limit")
    for start, what in OTHER_PROGRAMS.items():
        if data.startswith(start):
            raise MinerError(f"it is {what}: save it as xlsx, CSV or plain text")
    reading = Reading()
    if data.startswith(b"PK\x03\x04"):
        _read_workbook(data, layout, reading)
    else:
        _read_text(_decode(data, encoding, reading), path.suffix.lower(), layout, reading)
    return reading


def _decode(data: bytes, encoding: str | None, reading: Reading) -> str:
    try:
        content, is_guess = decode(data, encoding)
    except NotText as error:
        raise MinerError(f"{error}, or name its encoding with --encoding") from error
    if is_guess:
        reading.note(Place(1), "read as Windows-1252; if letters look wrong, name another with --encoding")
    return content


def _read_text(content: str, suffix: str, layout: str | None, reading: Reading) -> None:
    if content.count("\n") > MOST_LINES:
        raise MinerError(f"it has over {MOST_LINES:,} lines, which is the limit")
    if re.match(r"\s*<(!doctype|html|\?xml)", content, re.IGNORECASE):
        raise MinerError("it is HTML or XML: save it as xlsx, CSV or plain text")
    lines = text.without_comments(content.split("\n"), reading)
    content = "\n".join(lines)
    if layout is None and suffix in (".jsonl", ".ndjson") and not re.match(r"\s*(\[|\{\s*\n)", content):
        layout = "jsonl"
    elif layout is None and content.strip() and (suffix == ".json" or JSON_START.match(content)):
        layout = "json"
    if layout == "json":
        documents.read_json(content, reading)
    elif layout == "jsonl":
        documents.read_json_lines(lines, reading)
    else:
        _read_lines(lines, layout, reading, suffix=suffix)


def _read_lines(lines: list[str], layout: str | None, reading: Reading, *, suffix: str) -> None:
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise MinerError(f"line {number} has over {LONGEST_LINE:,} characters, which is the limit")
    declared = delimited.declared_separator(lines)
    separator = declared or delimited.likely_separator(lines)
    layout = layout or ("csv" if declared else _guess_layout(lines[:SAMPLE_LINES], separator, suffix))
    if layout == "csv":
        table = delimited.split_cells(lines, separator or "\t", reading)
        if suffix == ONE_COLUMN:
            tables.read_table(table, reading)
        else:
            _read_cells(table, None, reading)
        return
    if layout == "lines":
        check_row_count(len(lines) - lines.count(""))
    groups = text.paragraphs([Line(Place(number), line) for number, line in enumerate(lines, 1)])
    (text.read_blocks if layout == "blocks" else text.read_lines)(groups, reading)


def _guess_layout(sample: list[str], separator: str | None, suffix: str) -> str:
    if suffix in (".csv", ".tsv", ONE_COLUMN):
        # A spreadsheet puts no space after its commas, so "Alien: Covenant,film,space" is a row.
        is_typed = any(re.search(r"[,;] ", line) for line in sample)
        return "lines" if is_typed and text.has_labelled_lines(sample) else "csv"
    blocks = text.has_blocks(text.paragraphs([Line(Place(0), line) for line in sample]))
    if blocks is None:
        raise MinerError(
            "its paragraphs could be cards or one list of words: add --format blocks or --format lines"
        )
    if blocks:
        return "blocks"
    return "csv" if separator and not text.has_labelled_lines(sample) else "lines"


def _read_workbook(data: bytes, layout: str | None, reading: Reading) -> None:
    from tabouid.decks.importing.workbook import read_sheets

    sheets = read_sheets(data, reading)
    has_columns = [any(row.filled > 1 for row in table) for table in sheets]
    for table, is_table in zip(sheets, has_columns, strict=True):
        if is_table or not any(has_columns):
            _read_cells(table, layout, reading)
        else:
            reading.note(table[0].place, "this sheet has no banned words, so it is not read")


def _read_cells(table: list[Cells], layout: str | None, reading: Reading) -> None:
    """A single column may hold whole lines, as when Excel opens a CSV with another country's separator."""
    if table and all(len(row.cells) == 1 for row in table):
        lines = [""] * table[-1].place.line
        for place, (cell,) in table:
            lines[place.line - 1] = cell.replace("\n", " ")
        sample = [line for line in lines[:SAMPLE_LINES] if line]
        if layout or sum(len(re.findall(r"[,;|:\t]", line)) > 1 for line in sample) * 2 > len(sample):
            _read_lines(lines, layout, reading, suffix=ONE_COLUMN)
            return
    tables.read_table(table, reading)
