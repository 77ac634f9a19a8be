"""Cards that a host added or changed. They are kept apart from their deck, so a refresh keeps them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from miner.decks.files import replacing, set_aside, writing_in
from miner.decks.records import from_line, frozen, to_line
from miner.decks.store import DeckStore
from miner.decks.types import Card, card_key
from miner.errors import MinerError

FORMAT_VERSION = 1


class DamagedEdits(MinerError):
    """The file of edits cannot be understood."""


@dataclass(frozen=True, slots=True)
class Edit:
    """What the host wrote on a card. Its facts and questions still come from the deck."""

    title: str
    banned: tuple[str, ...]
    hint: str | None = None
    topics: tuple[str, ...] = ()
    mature: bool = False
    # What names the card in the deck. An added card has no earlier title.
    was_title: str | None = None
    was_hint: str | None = None

    @property
    def target(self) -> tuple[str, str | None, bool]:
        if self.was_title is None:
            return card_key(self.title), self.hint, True
        return card_key(self.was_title), self.was_hint, False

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
        return [_checked(Edit(**frozen(edit))) for edit in stored["edits"]]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise MinerError(f"Cannot read {path}: {error.strerror}") from error
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise DamagedEdits(f"The edits in {path} are damaged.") from error


def _checked(edit: Edit) -> Edit:
    optional = [edit.hint or "", edit.was_title or "", edit.was_hint or ""]
    if not all(isinstance(text, str) for text in [edit.title, *edit.banned, *edit.topics, *optional]):
        raise TypeError(edit)
    return edit


def change(path: Path, old: Edit | None, new: Edit | None) -> None:
    """Forget one edit and store another, keeping whatever a second copy of the game has stored since."""
    targets = {edit.target for edit in (old, new) if edit}
    with writing_in(path.parent):
        try:
            edits = [edit for edit in read(path) if edit.target not in targets]
        except DamagedEdits:
            set_aside(path)
            edits = []
        stored = {"version": FORMAT_VERSION, "edits": [asdict(edit) for edit in [*edits, new] if edit]}
        with replacing(path) as draft:
            draft.write_text(json.dumps(stored, ensure_ascii=False, indent=1), encoding="utf-8")


class Placed(NamedTuple):
    """Where the edits fall in one build of a deck."""

    added: list[Edit]  # with no card in it, perhaps because a refresh dropped the card
    changed: dict[int, Edit]  # by rank
    hidden: set[int]  # the deck's cards whose title the host has given to another


def place(edits: Sequence[Edit], deck: DeckStore) -> Placed:
    placed = Placed([], {}, set())

    def free_ranks(title: str, hint: str | None) -> list[int]:
        return [
            rank for rank in deck.ranks(title) if rank not in placed.changed and deck.card(rank).hint == hint
        ]

    for edit in sorted(edits, key=lambda edit: edit.was_title is None):
        title, hint, is_new = edit.target
        namesakes = deck.ranks(title)
        ranks = free_ranks(title, hint)
        if not ranks and not is_new and len(namesakes) == 1 and namesakes[0] not in placed.changed:
            ranks = namesakes  # a refresh changed its hint
        if ranks:
            placed.changed[ranks[0]] = edit
        else:
            placed.added.append(edit)
    placed.hidden.update(rank for edit in edits for rank in free_ranks(edit.title, edit.hint))
    return placed


def edited_lines(deck: DeckStore, edits: Sequence[Edit]) -> Iterator[str]:
    """The deck with its edits. Added cards come first, so that they are dealt at every difficulty."""
    added, changed, hidden = place(edits, deck)
    yield from (to_line(edit.apply()) for edit in added)
    for rank, line in enumerate(deck.lines(), 1):
        if rank in changed:
            yield to_line(changed[rank].apply(from_line(line)))
        elif rank not in hidden:
            yield line
