"""A sense of the language: word vectors, and how rare each stem is."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from miner.errors import MinerError
from miner.languages import Language

Floats = NDArray[np.float32]
MOST_VECTORS = 500_000  # GoogleNews has three million, commonest first


@dataclass(frozen=True, eq=False)
class Background:
    words: Sequence[str]  # commonest first
    vectors: Floats  # one row a word, of length 1
    document_counts: Mapping[str, int]  # by stem; stems that are too rare to trust are absent
    documents: int

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def idf(self) -> dict[str, float]:
        return {stem: math.log(self.documents / count) for stem, count in self.document_counts.items()}

    def row(self, word: str) -> int | None:
        """Where a whole word's vector is, if it has one."""
        return self.rows.get(word, self.rows.get(word.lower()))

    def save(self, path: Path) -> None:
        scale = 127 / np.abs(self.vectors).max(axis=1, keepdims=True)
        np.savez_compressed(
            path,
            words=pack(self.words),
            vectors=np.round(self.vectors * scale).astype(np.int8),
            stems=pack(self.document_counts),
            document_counts=np.fromiter(self.document_counts.values(), np.int32),
            documents=self.documents,
        )


def pack(strings: Iterable[str]) -> NDArray[np.uint8]:
    """Strings as one plain array, which needs no pickle."""
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def unpack(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")


def unit_rows(vectors: NDArray[np.number]) -> Floats:
    floats = vectors.astype(np.float32)
    return np.asarray(floats / np.maximum(np.linalg.norm(floats, axis=-1, keepdims=True), 1e-9), np.float32)


def shipped_path(language: Language) -> Path:
    return language.folder / "background.npz"


@cache
def load_background(path: Path) -> Background:
    with np.load(path) as arrays:
        counts = dict(zip(unpack(arrays["stems"]), arrays["document_counts"].tolist(), strict=True))
        return Background(
            unpack(arrays["words"]), unit_rows(arrays["vectors"]), counts, int(arrays["documents"])
        )


def read_vectors(path: Path) -> tuple[list[str], Floats]:
    """The words and vectors of a word2vec file, which is binary if its name has `.bin`."""
    from gensim.models import KeyedVectors

    try:
        found = KeyedVectors.load_word2vec_format(path, binary=".bin" in path.suffixes, limit=MOST_VECTORS)
    except (OSError, ValueError, EOFError) as error:
        raise MinerError(f"Cannot read {path} as word2vec vectors: {error}") from error
    return found.index_to_key, unit_rows(found.vectors)
