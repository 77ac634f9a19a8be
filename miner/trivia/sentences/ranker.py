"""A linear model of how good a table finds a sentence, with and without the encoder's reading of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from miner.languages import Language
from miner.text.background import Floats, pack, unpack

FILE = "sentences.npz"
GENERAL = Path(__file__).with_name("general.npz")  # knows no words, so it serves any language


@dataclass(frozen=True, eq=False)
class Ranker:
    """Weights have two columns: for use without the encoder, and with it."""

    terms: Sequence[str]
    term_weights: Floats
    usual_measures: Floats  # stand in for those that are missing
    measure_weights: Floats
    meaning_weights: Floats  # empty if the language has no encoder
    bias: Floats

    def odds(self, terms: Sequence[Sequence[str]], measures: Floats) -> Floats:
        """For each sentence, the log odds of being good, and the same less the encoder's share."""
        lengths = np.array(list(map(len, terms)))
        rows = np.fromiter(map(self._rows.get, chain.from_iterable(terms), repeat(-1)), int)
        weights = self.term_weights[rows] * (rows >= 0)[:, None]
        wording = np.add.reduceat(weights, np.cumsum(lengths) - lengths) / np.sqrt(lengths)[:, None]
        known = np.where(np.isnan(measures), self.usual_measures, measures)
        return np.asarray(wording + known @ self.measure_weights + self.bias, np.float32)

    def with_meaning(self, odds: Floats, meanings: Floats) -> Floats:
        return np.asarray(odds[:, 1] + meanings @ self.meaning_weights, np.float32)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.terms)}

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays |= {"terms": pack(self.terms), "term_weights": self.term_weights.astype(np.float16)}
        np.savez_compressed(path, **arrays)


def chance(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)), np.float32)


@cache
def load_ranker(language: Language) -> Ranker:
    own = language.folder / FILE
    with np.load(own if own.is_file() else GENERAL) as arrays:
        weights = {name: arrays[name].astype(np.float32) for name in arrays if name != "terms"}
        return Ranker(unpack(arrays["terms"]), **weights)
