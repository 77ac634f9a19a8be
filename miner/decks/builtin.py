"""A deck as files that diff well: NAME.jsonl for the cards, and NAME.json for what they are."""

import json
from pathlib import Path

from miner.decks.records import from_line, to_line
from miner.decks.types import Deck


def read_builtin(folder: Path, name: str) -> Deck:
    about = json.loads((folder / f"{name}.json").read_bytes())
    with (folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return Deck(cards=tuple(map(from_line, lines)), **about)


def write_builtin(folder: Path, name: str, deck: Deck) -> None:
    about = {"language": deck.language, "source": deck.source, "notice": deck.notice}
    files = {
        f"{name}.json": json.dumps(about, ensure_ascii=False, indent=2),
        f"{name}.jsonl": "\n".join(map(to_line, deck.cards)),
    }
    for filename, text in files.items():
        (folder / filename).write_text(text + "\n", encoding="utf-8", newline="\n")
