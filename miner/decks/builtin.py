"""A deck as files that diff well: NAME.jsonl for the cards, and NAME.json for what they are."""

import json
from collections.abc import Iterator
from pathlib import Path

from miner.decks.records import from_line, to_line
from miner.decks.types import Deck


def read_builtin(folder: Path, name: str) -> Deck:
    return Deck(cards=tuple(map(from_line, read_lines(folder, name))), **read_about(folder, name))


def read_about(folder: Path, name: str) -> dict[str, str]:
    about: dict[str, str] = json.loads((folder / f"{name}.json").read_bytes())
    return about


def read_lines(folder: Path, name: str) -> Iterator[str]:
    with (folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
        yield from filter(None, map(str.strip, lines))


def count_builtin(folder: Path, name: str) -> dict[str, int]:
    """The deck's size without parsing it: inside a JSON string, a quote is always escaped."""
    data = (folder / f"{name}.jsonl").read_bytes()
    keys = {"cards": b'"playability":', "facts": b'"score":', "questions": b'"distractors":'}
    return {what: data.count(key) for what, key in keys.items()}


def write_builtin(folder: Path, name: str, deck: Deck) -> None:
    about = {"language": deck.language, "source": deck.source, "notice": deck.notice}
    files = {
        f"{name}.json": json.dumps(about, ensure_ascii=False, indent=2),
        f"{name}.jsonl": "\n".join(map(to_line, deck.cards)),
    }
    for filename, text in files.items():
        (folder / filename).write_text(text + "\n", encoding="utf-8", newline="\n")
