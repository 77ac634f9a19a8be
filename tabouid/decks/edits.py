"""Cards that a host added or changed. They are kept apart from their deck, so a refresh keeps them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from miner.decks.files import replacing, set_aside, writing_in
from miner.decks.records import from_line, to_line
from miner.decks.store import DeckStore
from miner.decks.types import Card, card_key
from miner.errors import MinerError

FORMAT_VERSION = 1


class DamagedEdits(MinerError):
    """The file of edits cannot be understood."""


@dataclass(frozen=True, slots=True)
class Edit:
    """What the host wrote on a card. Its facts and questions still come from the deck."""

    # The title and hint that name the card in the deck; for an added card, its first ones.
    was_title: str
    was_hint: str | None
    title: str
    hint: str | None
    banned: tuple[str, ...]
    topics: tuple[str, ...]
    mature: bool

    @property
    def target(self) -> tuple[str, str | None]:
        return card_key(self.was_title), self.was_hint

    def apply(self, card: Card | None = None) -> Card:
        return replace(
            card or Card(self.title, ()),
            title=self.title,
            hint=self.hint,
            banned=self.banned,
            topics=self.topics,
            mature=self.mature,
        )


def read(path: Path) -> list[Edit]:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > FORMAT_VERSION:
            raise MinerError(f"The edits in {path} were made by a newer Tabouid: upgrade to open them.")
        return [
            Edit(**edit | {"banned": tuple(edit["banned"]), "topics": tuple(edit["topics"])})
            for edit in stored["edits"]
        ]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise MinerError(f"Cannot read {path}: {error.strerror}") from error
    except (KeyError, TypeError, ValueError) as error:
        raise DamagedEdits(f"The edits in {path} are damaged.") from error


def change(path: Path, edit: Edit, *, keep: bool) -> None:
    """Store an edit in place of any earlier one of the same card, or with `keep` false, forget it."""
    with writing_in(path.parent):
        try:
            edits = [other for other in read(path) if other.target != edit.target]
        except DamagedEdits:
            set_aside(path)
            edits = []
        stored = {"version": FORMAT_VERSION, "edits": [asdict(one) for one in edits + [edit] * keep]}
        with replacing(path) as draft:
            draft.write_text(json.dumps(stored, ensure_ascii=False, indent=1), encoding="utf-8")


def place(edits: Sequence[Edit], deck: DeckStore) -> tuple[list[Edit], dict[int, Edit]]:
    """The edits that have no card in this deck, and the others by the rank of their card."""
    added, changed = [], dict[int, Edit]()
    for edit in edits:
        ranks = [rank for rank in deck.ranks(edit.was_title) if rank not in changed]
        if ranks:
            changed[min(ranks, key=lambda rank: deck.card(rank).hint != edit.was_hint)] = edit
        else:
            added.append(edit)
    return added, changed


def edited_lines(deck: DeckStore, edits: Sequence[Edit]) -> Iterator[str]:
    """The deck with its edits. Added cards come first, so that they are dealt at every difficulty."""
    added, changed = place(edits, deck)
    # A refresh may bring a card with a title that the host has since used: the host's card wins.
    shadowed = {
        rank
        for edit in edits
        if card_key(edit.title) != card_key(edit.was_title)
        for rank in deck.ranks(edit.title)
    }
    yield from (to_line(edit.apply()) for edit in added)
    for rank, line in enumerate(deck.lines(), 1):
        if rank in changed:
            yield to_line(changed[rank].apply(from_line(line)))
        elif rank not in shadowed:
            yield line
