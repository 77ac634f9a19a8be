"""Reads a table of what dumps lack: views, language counts, Vital levels and descriptions."""

import csv
import io
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from miner.encoding import NotText, decode
from miner.errors import MinerError
from miner.sources.pages import Signals

LARGEST_FILE = 512 * 1024 * 1024
HEADER_WITHIN_LINES = 20
GROUPED_DIGITS = re.compile(r"\d{1,3}(?:([,'\s])\d{3})(?:\1\d{3})*(?:\.\d+)?")
MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 250.000 is 250 to some and 250,000 to others


def _number(cell: str) -> float:
    grouped = GROUPED_DIGITS.fullmatch(cell)
    number = float(cell.replace(grouped[1], "") if grouped else cell)
    if not math.isfinite(number) or number < 0 or MAYBE_THOUSANDS.fullmatch(cell):
        raise ValueError(cell)
    return number


def _count(cell: str) -> int:
    if not (number := _number(cell)).is_integer():
        raise ValueError(cell)
    return int(number)


COLUMNS: dict[str, Callable[[str], Any]] = {
    "vital_level": _count,
    "topic": str,
    "languages": _count,
    "monthly_views": _number,
    "view_dispersion": _number,
    "edits": _count,
    "description": str,
}


def read_signals(path: Path) -> dict[str, Signals]:
    """Signals by page title. Only the title column is required, and an empty cell means unknown."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise MinerError(f"{path} is over 512 MiB: keep only the rows of well-known pages.")
        text = decode(path.read_bytes()).text
    except OSError as error:
        raise MinerError(f"Cannot read {path}: {error.strerror}") from error
    except NotText as error:
        raise MinerError(f"Cannot read {path}: {error}") from error
    lines = io.StringIO(text, newline="")
    header_line, delimiter, header = _find_header(lines, path)
    rows = csv.reader(lines, delimiter=delimiter)
    signals = {}
    try:
        for row in rows:
            cells = {
                name: tidy
                for name, cell in zip(header, row, strict=False)
                if (tidy := " ".join(cell.split()))
            }
            if any(cell.strip() for cell in row[len(header) :]):
                raise ValueError("the row has more cells than the header")
            if "title" in cells and _column_name(cells["title"]) + cells.get("topic", "") != "titletopic":
                signals[cells["title"].replace("_", " ")] = _signals(cells)
    except (ValueError, csv.Error) as error:
        raise MinerError(f"{path}, line {header_line + rows.line_num}: {error}") from error
    return signals


def _find_header(lines: io.StringIO, path: Path) -> tuple[int, str, list[str]]:
    for number in range(1, HEADER_WITHIN_LINES + 1):
        line = lines.readline()[:10_000]
        for delimiter in "\t,;|":
            names = [_column_name(cell) for cell in next(csv.reader([line], delimiter=delimiter), [])]
            if "title" in names and COLUMNS.keys() & names:
                return number, delimiter, names
    raise MinerError(f"{path} has no header with a title column and one of: {', '.join(COLUMNS)}.")


def _column_name(cell: str) -> str:
    return "_".join(re.findall(r"[a-z]+", cell.lower()))


def _signals(cells: dict[str, str]) -> Signals:
    values = {}
    for name in COLUMNS.keys() & cells.keys():
        try:
            values[name] = COLUMNS[name](cells[name])
        except ValueError:
            raise ValueError(f"{name} is {cells[name]!r}; write a plain number, such as 1200") from None
    return Signals(**values)
