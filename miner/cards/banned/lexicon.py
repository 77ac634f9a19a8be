"""What a language's corpus says of its common words, so that one page is enough to make a card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from miner.languages import Language
from miner.text.background import Floats, pack, unit_rows, unpack

DIMENSIONS = 160
VECTOR_LEVELS = 15  # five bits a number lose nothing that shows on a card
# Words in the same sentences as a key; words right beside it; words whose own page opens by naming it.
RELATIONS = "near", "beside", "names_it"
# Shares of a word's uses: with a capital; in an opening sentence; as a name on its own; after a determiner.
HABITS = "capitalised", "defining", "alone", "noun"


class Relation(NamedTuple):
    """A sparse table with a row for each key, whose columns are rows of the lexicon."""

    starts: NDArray[np.int32]
    columns: NDArray[np.uint16]
    strengths: NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Lexicon:
    words: Sequence[str]  # as they are usually written, commonest in speech first
    stems: Sequence[str]
    full_names: Sequence[str]  # Los Angeles for Angeles, and empty for most words
    frequencies: Floats  # in speech, on the Zipf scale
    habits: Floats  # a column for each of HABITS
    vectors: Floats  # every language's are in one space
    from_encoder: Floats  # takes the sentence encoder's vectors into that space
    keys: Sequence[str]
    relations: Mapping[str, Relation]

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word.lower(): row for row, word in enumerate(self.words)}

    @cached_property
    def stem_rows(self) -> dict[str, int]:
        """The commonest word of each stem, which stands for it in the relations."""
        return {stem: row for row, stem in reversed(list(enumerate(self.stems)))}

    @cached_property
    def key_rows(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.keys)}

    @cached_property
    def _near_by_column(self) -> Any:
        starts, columns, strengths = self.relations["near"]
        table = sparse.csr_array((strengths, columns, starts), (len(self.keys), len(self.words)))
        rows = np.array([self.key_rows.get(stem, -1) for stem in self.stems])
        return (table[rows] * (rows >= 0)[:, None]).tocsc()

    def habit(self, word: str, habit: str) -> float | None:
        row = self.rows.get(word.lower())
        return None if row is None else float(self.habits[row, HABITS.index(habit)])

    def likeness(self, one: str, other: str) -> float:
        return float(self.vectors[self.rows[one.lower()]] @ self.vectors[self.rows[other.lower()]])

    def related(self, relation: str, keys: Sequence[str]) -> Floats:
        """How strongly each word relates to the keys, from 0 to 1 and on average."""
        starts, columns, strengths = self.relations[relation]
        total = np.zeros(len(self.words), np.float32)
        for key in keys:
            if (row := self.key_rows.get(key)) is not None:
                span = slice(starts[row], starts[row + 1])
                total[columns[span]] += strengths[span] / (255 * len(keys))
        return total

    def company_of(self, stems: Sequence[str]) -> Floats:
        """The relation "near" the other way round: how much of each word's company the stems are."""
        total = np.zeros(len(self.words), np.float32)
        for stem in stems:
            if (column := self.stem_rows.get(stem)) is not None:
                table = self._near_by_column
                span = slice(table.indptr[column], table.indptr[column + 1])
                total[table.indices[span]] += table.data[span] / (255 * len(stems))
        return total

    def save(self, path: Path) -> None:
        scale = VECTOR_LEVELS / np.abs(self.vectors).max(axis=1, keepdims=True)
        arrays: dict[str, Any] = {
            f"{name}_{part}": array
            for name, relation in self.relations.items()
            for part, array in relation._asdict().items()
        }
        np.savez_compressed(
            path,
            words=pack(self.words),
            stems=pack(self.stems),
            full_names=pack(self.full_names),
            keys=pack(self.keys),
            frequencies=self.frequencies.astype(np.float16),
            habits=np.round(self.habits * 100).astype(np.uint8),
            vectors=np.round(self.vectors * scale).astype(np.int8),
            from_encoder=self.from_encoder.astype(np.float16),
            **arrays,
        )


def lexicon_path(language: Language) -> Path:
    return language.folder / "banned-lexicon.npz"


@cache
def load_lexicon(language: Language) -> Lexicon:
    """The language's lexicon, which is empty if it ships none."""
    if not lexicon_path(language).is_file():
        return empty_lexicon()
    with np.load(lexicon_path(language)) as arrays:
        return Lexicon(
            words=unpack(arrays["words"]),
            stems=unpack(arrays["stems"]),
            full_names=unpack(arrays["full_names"]),
            frequencies=arrays["frequencies"].astype(np.float32),
            habits=arrays["habits"].astype(np.float32) / 100,
            vectors=unit_rows(arrays["vectors"]),
            from_encoder=arrays["from_encoder"].astype(np.float32),
            keys=unpack(arrays["keys"]),
            relations={
                name: Relation(*(arrays[f"{name}_{part}"] for part in Relation._fields)) for name in RELATIONS
            },
        )


@cache
def empty_lexicon() -> Lexicon:
    def nothing(*shape: int) -> Any:
        return np.zeros((0, *shape), np.float32)

    relations = dict.fromkeys(RELATIONS, Relation(nothing(), nothing(), nothing()))
    return Lexicon(
        (), (), (), nothing(), nothing(len(HABITS)), nothing(DIMENSIONS), nothing(DIMENSIONS), (), relations
    )
