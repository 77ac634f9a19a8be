"""What every format is read into."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from miner.errors import MinerError
from tabouid.decks.words import tidy

MOST_ROWS = 200_000
MOST_COLUMNS = 250
MOST_TITLE_ROWS = 5
# Marks a cell whose typed text is lost, as when Excel makes a date of "9/11". XML cannot hold it.
NOT_TEXT = "\uffff"


class Place(NamedTuple):
    line: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"sheet {self.sheet!r}, row {self.line}" if self.sheet else f"line {self.line}"


class Row(NamedTuple):
    """A card as it was written, under our own field names. Nothing in it has been checked."""

    place: Place
    fields: dict[str, Any]


class Remark(NamedTuple):
    place: Place
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


@dataclass
class Reading:
    """Every line that holds anything ends up in one of these lists."""

    rows: list[Row] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)  # what was not meant as a card
    problems: list[Remark] = field(default_factory=list)  # cards that are left out
    _unused: set[str] = field(default_factory=set)

    def add(self, place: Place, fields: dict[str, Any]) -> None:
        self.rows.append(Row(place, fields))
        check_row_count(len(self.rows))

    def note(self, place: Place, text: str) -> None:
        self.notes.append(Remark(place, text))

    def unused(self, place: Place, name: str, what: str = "field") -> None:
        if name not in self._unused:
            self._unused.add(name)
            self.note(place, f"the {what} {excerpt(name)} is not used")

    def heading(self, place: Place, text: str) -> None:
        self.note(place, f"{excerpt(text)} is taken as a heading, not a card")

    def problem(self, place: Place, text: str) -> None:
        self.problems.append(Remark(place, text))
        check_row_count(len(self.problems))


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise MinerError(f"it has over {MOST_ROWS:,} rows, which is the limit: split it")


def count_headings(sizes: list[int], gap_after: list[bool]) -> int:
    """How many rows at the top are a title, given how many banned words each row has.

    Where other rows have none too, only an empty row below tells a title from a word.
    """
    if len(sizes) > 2 and sizes[0] == 1 and gap_after[:2] == [True, False] and min(sizes[1:]) > 1:
        return 1  # "Our cards, 2024"
    bare = [size == 0 for size in sizes]
    leading = bare.index(False) if False in bare else len(bare)
    if leading <= MOST_TITLE_ROWS and len(bare) > leading and not any(bare[leading:]):
        return leading if leading <= len(bare) - leading + 1 else 0
    gaps = [n for n, gap in enumerate(gap_after, 1) if gap]
    if gaps and gaps[0] <= min(leading, MOST_TITLE_ROWS):
        is_list = leading == len(bare)
        return gaps[0] if not is_list or (gaps == [1] and len(bare) > 2) else 0
    return 0


def excerpt(text: object) -> str:
    shown = tidy(str(text)[:200].replace(NOT_TEXT, ""))
    return f'"{shown[:50]}…"' if len(shown) > 50 else f'"{shown}"'
