"""JSON, as a map from word to banned words or as a list of cards; and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from miner.errors import MinerError
from tabouid.decks.importing.fields import best_title, field_named, plain_name
from tabouid.decks.importing.rows import Place, Reading, excerpt
from tabouid.decks.importing.text import title_and_words

DEEPEST = 8  # groups around a card
WRAPPERS = {"cards", "words", "deck", "data", "items", "entries", "list", "cartes", "mots"}
ABOUT = {"name", "title", "language", "lang", "version", "description", "author", "id", "nom", "titre"}
BETWEEN_VALUES = re.compile(r"[\s,:]*")
DECODER = json.JSONDecoder(strict=False)


def read_json_lines(lines: list[str], reading: Reading) -> None:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                value = DECODER.decode(line.strip().removesuffix(","))
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "too deep or too long")
                reading.problem(Place(number), f"{excerpt(line)} is not valid JSON ({cause})")
            else:
                _add_card(Place(number), None, value, reading)


def read_json(text: str, reading: Reading) -> None:
    start = len(text) - len(text.lstrip())
    try:
        value, end = DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise MinerError(
            f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg})"
        ) from error
    except (ValueError, RecursionError) as error:
        raise MinerError("its JSON is nested too deeply, or holds an endless number") from error
    if text[end:].strip():
        if "\n" in text[start:end]:
            line = text.count("\n", 0, len(text) - len(text[end:].lstrip())) + 1
            raise MinerError(f"line {line} comes after the end of the JSON")
        read_json_lines(text.split("\n"), reading)
    elif _is_card(value) or not isinstance(value, dict | list):
        _add_card(Place(text.count("\n", 0, start) + 1), None, value, reading)
    else:
        _Walk(text, reading).group(value, start, 1)


class _Walk:
    """Goes through the text itself, because `json` tells no lines and drops a key that comes twice."""

    def __init__(self, text: str, reading: Reading) -> None:
        self._text = text
        self._reading = reading
        self._counted, self._line = 0, 1

    def group(self, whole: Any, start: int, depth: int) -> None:
        if depth > DEEPEST:
            raise MinerError(f"its cards are nested over {DEEPEST} deep, which is the limit")
        wrapper = _wrapper(whole)
        for key, value, offset in self._members(start):
            self._line += self._text.count("\n", self._counted, offset)
            self._counted, place = offset, Place(self._line)
            if (wrapper is not None and key == wrapper) or (wrapper is None and _is_group(key, value)):
                if wrapper is None and key is not None:
                    self._reading.heading(place, key)
                self.group(value, offset, depth + 1)
            elif wrapper is not None:
                self._reading.unused(place, str(key))
            else:
                _add_card(place, key, value, self._reading)

    def _members(self, start: int) -> Iterator[tuple[str | None, Any, int]]:
        key, at = None, self._skip(start + 1)
        while self._text[at] not in "]}":
            if self._text[start] == "{":
                key, end = DECODER.raw_decode(self._text, at)
                at = self._skip(end)
            value, end = DECODER.raw_decode(self._text, at)
            yield key, value, at
            at = self._skip(end)

    def _skip(self, at: int) -> int:
        between = BETWEEN_VALUES.match(self._text, at)
        return between.end() if between else at


def _wrapper(value: Any) -> str | None:
    """The key that holds the cards, as in {"name": "Family", "cards": [...]}."""
    if not isinstance(value, dict):
        return None
    holders = [key for key, inner in value.items() if isinstance(inner, dict | list)]
    named = [key for key in holders if plain_name(key) in WRAPPERS and not _is_card(value[key])]
    groups = [key for key in named or holders if _is_group(key, value[key])]
    if len(groups) == 1 and (named or len(holders) == 1):
        return str(groups[0])
    is_alone = len(holders) == 1 and all(plain_name(key) in ABOUT for key in value if key not in holders)
    return str(named[0]) if named and is_alone else None


def _is_card(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    title = best_title([key for key, inner in value.items() if not isinstance(inner, dict | list)])
    holders = [key for key, inner in value.items() if isinstance(inner, dict | list)]
    if any(field_named(key) == "banned" for key in value):
        return title is not None or all(map(field_named, holders))
    return title is not None and not any(plain_name(key) in WRAPPERS for key in holders)


def _is_group(key: str | None, value: Any) -> bool:
    if isinstance(value, list):
        return any(_is_card(inner) or (key is not None and isinstance(inner, list)) for inner in value)
    return isinstance(value, dict) and not _is_card(value) and not all(map(field_named, value))


def _add_card(place: Place, key: str | None, value: Any, reading: Reading) -> None:
    if isinstance(value, dict) and key is None and len(value) == 1 and not field_named(next(iter(value))):
        [(key, value)] = value.items()
    if isinstance(value, dict):
        reading.add(place, {"title": key} | _fields(place, value, reading))
    elif key is not None:
        reading.add(place, {"title": key, "banned": value})
    elif isinstance(value, list) and value:
        reading.add(place, {"title": value[0], "banned": value[1] if len(value) == 2 else value[1:]})
    elif isinstance(value, str) and (split := title_and_words(value)) and len(split[1]) > 1:
        reading.add(place, {"title": split[0], "banned": split[1]})
    else:
        reading.add(place, {"title": value})


def _fields(place: Place, record: dict[str, Any], reading: Reading) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    title = best_title([key for key, value in record.items() if not isinstance(value, dict | list)])
    banned = [key for key in record if field_named(key) == "banned"]
    # {"word": ..., "words": [...]}: the one list that is nothing else holds the banned words.
    lists = [key for key, value in record.items() if isinstance(value, list)]
    spare = [key for key in lists if field_named(key) in (None, "title") and plain_name(key) != "tags"]
    banned = banned or (spare if len(spare) == 1 else [])
    for key, value in record.items():
        field = field_named(key)
        if key == title or (field not in (None, "title", "banned")):
            fields[str(field)] = value
        elif key not in banned:
            reading.unused(place, key)
    values = [record[key] for key in banned]
    if len(values) > 1:
        return fields | {
            "banned": [word for one in values for word in (one if isinstance(one, list) else [one])]
        }
    return fields | {"banned": values[0] if values else None}
