"""What a language's labels teach about words: a few opinions on each page, for the forest to weigh."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from miner.languages import Language
from miner.playability.bags import category_words, word_set
from miner.playability.labels import Scores
from miner.sources.pages import PageHead
from miner.text.background import Floats, pack, unit_rows, unpack

SHARPNESS = 2.5  # of the kernel between embeddings
AXES = 6  # the embedding's main directions, which tell people from places and things


def title_words(head: PageHead, language: Language) -> list[str]:
    return word_set(head.title, language)


def title_parts(head: PageHead, language: Language) -> list[str]:
    """Words, their endings (-aceae, -ism), and the first word in its place ("History of")."""
    found = title_words(head, language)
    return [*found, *sorted({f"-{word[-3:]}" for word in found}), f"^{head.title.split(' ')[0].lower()}"]


BAGS: dict[str, Callable[[PageHead, Language], list[str]]] = {
    "title": title_parts,
    "neighbours": title_words,  # weighed through word vectors, so that it covers words in no label
    "description": lambda head, language: word_set(head.signals.description or "", language),
    "categories": category_words,
    "topic": lambda head, _: [head.signals.topic] if head.signals.topic else [],
}
EMBEDDING = ("embedding", *(f"axis {axis}" for axis in range(AXES)))
OPINIONS = (*BAGS, *EMBEDDING)


def closeness(embeddings: Floats, landmarks: Floats) -> Floats:
    return np.asarray(np.exp(SHARPNESS * (embeddings @ landmarks.T - 1)))


@dataclass(frozen=True, eq=False)
class TitleSpace:
    """Kernel regression from a title's embedding to its score."""

    landmarks: Floats
    weights: Floats
    axes: Floats

    def opinions(self, embeddings: Floats) -> Floats:
        parts = np.array_split(embeddings, len(embeddings) // 2000 + 1)
        scores = np.concatenate([closeness(part, self.landmarks) @ self.weights for part in parts])
        return np.column_stack([scores, embeddings @ self.axes.T])


@dataclass(frozen=True, eq=False)
class Meaning:
    weights: Mapping[str, Mapping[str, float]]  # by bag, then by word
    space: TitleSpace | None = None

    def opinions(self, heads: Sequence[PageHead], language: Language, embeddings: Floats | None) -> Scores:
        """A row for each page, in the order of OPINIONS, with NaN where there is nothing to judge."""
        table = np.full((len(heads), len(OPINIONS)), np.nan)
        for column, (name, bag_of) in enumerate(BAGS.items()):
            if weights := self.weights.get(name):
                table[:, column] = [_weigh(bag_of(head, language), weights) for head in heads]
        if self.space and embeddings is not None:
            table[:, len(BAGS) :] = self.space.opinions(embeddings)
        return table

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {}
        for name, weights in self.weights.items():
            arrays |= {f"{name} words": pack(weights), name: np.array(list(weights.values()), np.float16)}
        if self.space:
            arrays |= vars(self.space) | {"landmarks": as_bytes(self.space.landmarks)}
        np.savez_compressed(path, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Meaning":
        with np.load(path) as arrays:
            weights = {
                name: dict(zip(unpack(arrays[f"{name} words"]), arrays[name].tolist(), strict=True))
                for name in BAGS
                if name in arrays
            }
            if "landmarks" not in arrays:
                return cls(weights)
            return cls(weights, TitleSpace(unit_rows(arrays["landmarks"]), arrays["weights"], arrays["axes"]))


def as_bytes(vectors: Floats) -> NDArray[np.int8]:
    return np.asarray(np.round(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True)), np.int8)


def _weigh(bag: Sequence[str], weights: Mapping[str, float]) -> float:
    known = [weights[word] for word in bag if word in weights]
    return float(sum(known) / len(bag) ** 0.5) if known else np.nan
