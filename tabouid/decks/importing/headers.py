"""Telling a header from a card, which may well be "Word: letter, taboo, text"."""

import re

from miner.errors import MinerError
from tabouid.decks.importing.fields import best_title, field_named, plain_name
from tabouid.decks.words import split_words

NUMBERED = re.compile(r"(\D*)(\d{1,3})")
ROW_NUMBER_NAMES = {"", "id", "no", "n", "nr", "num", "number", "numero", "index"}
LIST_HEADERS = {"word", "words", "title", "titles", "term", "terms", "cards", "mot", "mots", "titre"}
ASIDE = re.compile(r"(note|remark|remarque|comment|commentaire|difficult[ye]|level|niveau|author|date)s?")
ORDINAL = re.compile(r"[a-z]|(first|second|third|fourth|fifth|sixth|\d+(st|nd|rd|th))(word)?")

Columns = list[str | None]


def header_fields(cells: list[str], *, at_top: bool = True) -> Columns | None:
    """The field of each column, if this row is a header. `at_top`: nothing above it could be a card."""
    names = [plain_name(cell) for cell in cells]
    title = best_title(cells)
    fields: Columns = [None if field == "title" else field for field in map(field_named, cells)]
    numbered = _numbered_columns(names)
    if "banned" not in fields and numbered and (title or not names[numbered[0]].isdigit()):
        fields = ["banned" if at in numbered else field for at, field in enumerate(fields)]
    if title:
        fields[cells.index(title)] = "title"
    banned = {name for name, field in zip(names, fields, strict=True) if field == "banned"}
    unknown = [
        at
        for at, name in enumerate(names)
        if not (fields[at] or name in ROW_NUMBER_NAMES or ASIDE.fullmatch(name))
    ]
    if not banned:
        return _without_banned(cells, fields, unknown) if title and at_top else None
    # "Taboo 1" and "Banned words" are names of columns; "taboo" and "ban" may be banned words.
    is_sure = any(re.search(r"\d|word|mot|list", name) for name in banned)
    if not title:
        return _without_title(cells, fields, unknown, is_sure=is_sure and at_top)
    if not is_sure and (len(banned) > 1 or (fields[0] == "banned" and unknown)):
        return None
    if is_sure or not unknown or (at_top and plain_name(title) in LIST_HEADERS):
        return fields
    return fields if len(unknown) < sum(map(bool, fields)) and at_top else None


def _without_banned(cells: list[str], fields: Columns, unknown: list[int]) -> Columns | None:
    if unknown == [1] and len(cells) == 2 and len(split_words(cells[1])) == 1:
        return ["title", "banned"]
    if plain_name(cells[fields.index("title")]) not in LIST_HEADERS:
        return None
    if all(ORDINAL.fullmatch(plain_name(cells[at])) for at in unknown):
        return ["banned" if at in unknown else field for at, field in enumerate(fields)]
    return None


def _without_title(cells: list[str], fields: Columns, unknown: list[int], *, is_sure: bool) -> Columns | None:
    if not is_sure or len(cells) == 1 or len(unknown) > max(1, fields.count("banned") - 1):
        return None
    if unknown:
        fields[unknown[0]] = "title"
    elif not cells[0]:
        fields[0] = "title"
    else:
        raise MinerError('its header has no column for the word to guess: name one "word"')
    return fields


def _numbered_columns(names: list[str]) -> list[int]:
    """Columns such as "Clue 1", "Clue 2", "Clue 3", in any language."""
    parts = {at: found.groups() for at, name in enumerate(names) if (found := NUMBERED.fullmatch(name))}
    for stem in dict.fromkeys(stem for stem, number in parts.values() if number == "1"):
        columns = [at for at, part in parts.items() if part[0] == stem]
        enough = 2 if best_title(names) else 3  # "Rocky, Rocky 1, Rocky 2" is a card
        if len(columns) >= enough and (stem, "2") in parts.values():
            return columns
    return []


def column_number(name: str) -> int:
    found = NUMBERED.fullmatch(plain_name(name))
    return int(found[2]) if found else 0
