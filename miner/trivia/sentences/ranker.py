"""A linear model of how good a table finds a sentence, with and without the encoder's reading of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from miner.languages import Language
from miner.text.background import Floats, pack, unpack

WHOLE = "whole"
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

    def odds(
        self, terms: Sequence[Sequence[str]], measures: Floats, meanings: Floats | None = None
    ) -> Floats:
        """Each sentence's log odds of being good."""
        column = int(meanings is not None)
        lengths = np.array(list(map(len, terms)))
        rows = np.fromiter(map(self._rows.get, chain.from_iterable(terms), repeat(-1)), int)
        weights = self.term_weights[rows, column] * (rows >= 0)
        odds = np.add.reduceat(weights, np.cumsum(lengths) - lengths) / np.sqrt(lengths) + self.bias[column]
        odds += np.where(np.isnan(measures), self.usual_measures, measures) @ self.measure_weights[:, column]
        return np.asarray(odds if meanings is None else odds + meanings @ self.meaning_weights, np.float32)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.terms)}

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays |= {"terms": pack(self.terms), "term_weights": self.term_weights.astype(np.float16)}
        np.savez_compressed(path, **arrays)


def chance(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)), np.float32)


def ranker_path(language: Language, kind: str | None = None) -> Path:
    return language.folder / (f"sentences-{kind}.npz" if kind else "sentences.npz")


@cache
def load_ranker(language: Language, kind: str | None) -> Ranker:
    """The closest fit that ships: for this kind of subject, for the language, or the general one."""
    return _load(next(filter(Path.is_file, [ranker_path(language, kind), ranker_path(language), GENERAL])))


@cache
def load_wholeness(language: Language) -> Ranker | None:
    """The same kind of model, of whether a sentence reads whole by itself. Few languages have one."""
    path = ranker_path(language, WHOLE)
    return _load(path) if path.is_file() else None


@cache
def _load(path: Path) -> Ranker:
    with np.load(path) as arrays:
        weights = {name: arrays[name].astype(np.float32) for name in arrays if name != "terms"}
        return Ranker(unpack(arrays["terms"]), **weights)
