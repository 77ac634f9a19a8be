"""Which reader a file goes to. What it holds counts for more than its name."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from miner.errors import MinerError
from tabouid.decks.importing import delimited, documents, tables, text
from tabouid.decks.importing.rows import Place, Reading
from tabouid.decks.importing.tables import Cells
from tabouid.decks.importing.text import Line

MOST_BYTES = 250_000_000
MOST_LINES = 5_000_000
SAMPLE_LINES = 400
# What Excel and Notepad write in western Europe and the Americas. A few words are too few to tell
# one country's code page from another's, so any other has to be named.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
ANY_CHAOS, GARBLED = 100, 1  # short lists of words look chaotic beside prose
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
    # The library's own ranking can put a code page above valid UTF-8, so we take ours.
    fits = from_bytes(data, cp_isolation=[encoding] if encoding else ENCODINGS, threshold=ANY_CHAOS)
    found = min(fits, key=lambda fit: not fit.encoding.startswith("utf"), default=None)
    is_guess = found is not None and not encoding and found.encoding == "cp1252" and not data.isascii()
    if found is None or "\0" in str(found) or (is_guess and found.chaos >= GARBLED):
        raise MinerError("it is not text in a known encoding: save it as UTF-8, or name one with --encoding")
    if is_guess:
        reading.note(Place(1), "read as Windows-1252; if letters look wrong, name another with --encoding")
    return str(found).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def _read_text(content: str, suffix: str, layout: str | None, reading: Reading) -> None:
    if content.count("\n") > MOST_LINES:
        raise MinerError(f"it has over {MOST_LINES:,} lines, which is the limit")
    if re.match(r"\s*<(!doctype|html|\?xml)", content, re.IGNORECASE):
        raise MinerError("it is HTML or XML: save it as xlsx, CSV or plain text")
    if layout is None and suffix in (".jsonl", ".ndjson") and not re.match(r"\s*(\[|\{\s*\n)", content):
        layout = "jsonl"
    elif layout is None and content.strip() and (suffix == ".json" or JSON_START.match(content)):
        layout = "json"
    if layout == "json":
        documents.read_json(content, reading)
    elif layout == "jsonl":
        documents.read_json_lines(content.split("\n"), reading)
    else:
        lines = text.without_comments(content.split("\n"), reading)
        _read_lines(lines, layout, reading, in_cells=suffix in (".csv", ".tsv"))


def _read_lines(lines: list[str], layout: str | None, reading: Reading, *, in_cells: bool) -> None:
    separator = delimited.find_separator(lines)
    if layout is None and not in_cells:
        sample = [Line(Place(0), line) for line in lines[:SAMPLE_LINES]]
        blocks = text.has_blocks(text.paragraphs(sample))
        if blocks is None:
            raise MinerError(
                "its paragraphs could be cards or one list of words: add --format blocks or --format lines"
            )
        layout = "blocks" if blocks else None
    if layout is None:
        is_table = (separator or in_cells) and not text.has_labelled_lines(lines[:SAMPLE_LINES])
        layout = "csv" if is_table else "lines"
    if layout == "csv":
        _read_cells(delimited.split_cells(lines, separator or "\t", reading), None, reading)
    else:
        groups = text.paragraphs([Line(Place(number), line) for number, line in enumerate(lines, 1)])
        (text.read_blocks if layout == "blocks" else text.read_lines)(groups, reading)


def _read_workbook(data: bytes, layout: str | None, reading: Reading) -> None:
    from tabouid.decks.importing.workbook import read_sheets

    sheets = read_sheets(data, reading)
    has_columns = [any(sum(map(bool, row.cells)) > 1 for row in table) for table in sheets]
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
            _read_unpacked(lines, layout, reading)
            return
    tables.read_table(table, reading)


def _read_unpacked(lines: list[str], layout: str | None, reading: Reading) -> None:
    if layout in ("blocks", "lines") or text.has_labelled_lines(lines[:SAMPLE_LINES]):
        _read_lines(lines, "blocks" if layout == "blocks" else "lines", reading, in_cells=True)
    else:
        separator = delimited.find_separator(lines) or "\t"
        tables.read_table(delimited.split_cells(lines, separator, reading), reading)
