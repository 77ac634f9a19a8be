"""Fits the sentence rankers: English, English films, French and the general one; and English wholeness.

python -m miner.training.sentences WIKIPEDIA GOLD    WIKIPEDIA holds the corpora `en` and `fr`
"""

import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.training.corpus import Corpus
from miner.training.sentence_examples import Example, crowd_examples, labelled_examples
from miner.trivia.sentences.features import is_general
from miner.trivia.sentences.ranker import GENERAL, WHOLE, Ranker, ranker_path

PENALTY = 4.0
# How freely each kind of feature is fitted, beside a single word's 1. Chosen by cross-validation.
PAIR, GENERAL_TERM, VECTOR, MEASURE, MEANING, INTERCEPT = 0.7, 2.0, 0.6, 0.1, 0.9, 3.0
ENGLISH_WEIGHT = 0.3  # of an English example, beside a French one
COMMON_WORDS = 25_000  # get a weight through their vectors, even if no example has them
FOLDS = 4


@dataclass(frozen=True, slots=True)
class Extra:
    """Examples from another language, which get an intercept of their own."""

    examples: Sequence[Example]
    weight: float


NO_EXTRA = Extra((), 0)


def fold_of(title: str, salt: int = 0) -> int:
    """Another salt gives another split, for folds within a fold."""
    return hashlib.sha256(f"{salt}{title}".encode()).digest()[0] % FOLDS


class Design:
    """The examples as matrices, for ridge regression on any part of them."""

    def __init__(self, own: Sequence[Example], extra: Extra, toolkit: Toolkit | None) -> None:
        examples = [*own, *extra.examples]
        counts = Counter(chain.from_iterable(example.terms for example in examples))
        known = _common_words(toolkit) if toolkit else {}
        self.terms = sorted({term for term, count in counts.items() if count > 1 and term} | known.keys())
        self.freedom = np.array(
            [GENERAL_TERM if is_general(t) else PAIR if " " in t else 1 for t in self.terms]
        )
        absent = np.zeros(toolkit.background.vectors.shape[1] if toolkit else 0, np.float32)
        self.vectors = np.array([known.get(term, absent) for term in self.terms]) * VECTOR
        self.wording = self._wording(examples)
        measures = np.array([example.measures for example in examples])
        seen = np.ma.masked_invalid(measures[: len(own)])
        self.usual, self.spread = seen.mean(axis=0).filled(0), (seen.std(axis=0).filled(1) + 1e-3) / MEASURE
        self.is_own = np.arange(len(examples)) < len(own)
        self.dense = np.column_stack(
            [
                np.full(len(examples), INTERCEPT),
                ~self.is_own * INTERCEPT,
                np.nan_to_num((measures - self.usual) / self.spread),
                self.wording @ self.vectors,
                np.array([example.meaning for example in examples]) * MEANING,
            ]
        ).astype(np.float32)
        self.plain_columns = self.dense.shape[1] - own[0].meaning.size
        self.targets = np.array([example.target for example in examples], np.float32)
        self.weights = np.where(self.is_own, 1, extra.weight).astype(np.float32)
        self.folds = np.array([fold_of(example.article, salt=1) for example in examples])

    def _wording(self, examples: Sequence[Example]) -> sparse.csr_array:
        columns = {term: column for column, term in enumerate(self.terms)}
        cells = [
            (row, columns[term], len(example.terms) ** -0.5)
            for row, example in enumerate(examples)
            for term in example.terms
            if term in columns
        ]
        rows, found, values = zip(*cells, strict=True)
        return sparse.csr_array((values, (rows, found)), (len(examples), len(self.terms)), np.float32)

    def solve(self, weights: Floats, columns: int) -> tuple[Floats, Floats, Floats]:
        """The terms' coefficients, the dense columns' and the predictions, by conjugate gradients."""
        wording = self.wording @ sparse.diags_array(self.freedom.astype(np.float32))
        dense, split = np.ascontiguousarray(self.dense[:, :columns]), len(self.terms)

        def predict(coefficients: Floats) -> Floats:
            return np.asarray(wording @ coefficients[:split] + dense @ coefficients[split:], np.float32)

        def pull(errors: Floats) -> Floats:
            return np.concatenate([(weights * errors) @ wording, (weights * errors) @ dense])

        size = split + columns
        normal = LinearOperator((size, size), lambda b: pull(predict(b)) + PENALTY * b, dtype=np.float32)
        solution, _ = cg(normal, pull(self.targets), rtol=3e-4, maxiter=200)
        return solution[:split] * self.freedom, solution[split:], predict(solution)

    def calibration(self, columns: int) -> tuple[float, float]:
        """The line from a prediction to log odds, fitted on articles that the regression did not see."""
        unseen = np.zeros_like(self.targets)
        for fold in range(FOLDS):
            held = self.is_own & (self.folds == fold)
            unseen[held] = self.solve(self.weights * ~held, columns)[2][held]
        unseen, targets = unseen[self.is_own], self.targets[self.is_own]
        line = LogisticRegression(C=100).fit(
            np.tile(unseen, 2)[:, None],
            np.repeat([1, 0], len(unseen)),
            np.concatenate([targets, 1 - targets]),
        )
        return float(line.coef_[0, 0]), float(line.intercept_[0])


def _common_words(toolkit: Toolkit) -> dict[str, Floats]:
    background = toolkit.background
    common = zip(background.words[:COMMON_WORDS], background.vectors, strict=False)
    return {word: vector for word, vector in common if word not in toolkit.language.stop_words}


def fit(own: Sequence[Example], extra: Extra, toolkit: Toolkit | None) -> Ranker:
    """A ranker that knows the toolkit's words. Word vectors are folded into each word's weight."""
    design = Design(own, extra, toolkit)
    term_weights, measure_weights, bias = [], [], []
    for columns in (design.plain_columns, design.dense.shape[1]):
        slope, offset = design.calibration(columns)
        of_terms, of_dense, _ = design.solve(design.weights, columns)
        ends = [2, 2 + len(design.usual), design.plain_columns]
        intercepts, of_measures, of_vectors, of_meaning = np.split(of_dense * slope, ends)
        term_weights.append(of_terms * slope + design.vectors @ of_vectors)
        measure_weights.append(of_measures / design.spread)
        bias.append(intercepts[0] * INTERCEPT + offset - design.usual @ measure_weights[-1])
    return Ranker(
        design.terms,
        np.column_stack(term_weights),
        design.usual,
        np.column_stack(measure_weights),
        of_meaning * np.float32(MEANING),
        np.array(bias, np.float32),
    )


def fit_films(examples: Sequence[Example], crowd: Sequence[Example], toolkit: Toolkit) -> Ranker:
    """People have judged sentences on films, so there their taste decides. Our labels set the scale."""
    ranker = fit(crowd, NO_EXTRA, toolkit)
    ours, theirs = (logit(np.mean([example.target for example in group])) for group in (examples, crowd))
    return replace(ranker, bias=ranker.bias + np.float32(ours - theirs))


def of_wholeness(examples: Sequence[Example]) -> list[Example]:
    """The examples with that as their target. It is judged before the encoder runs."""
    return [
        replace(example, target=float(example.whole), meaning=example.meaning[:0])
        for example in examples
        if example.whole is not None
    ]


def without_words(examples: Sequence[Example]) -> list[Example]:
    """What is left of examples in another language: cues, numbers, punctuation and measures."""
    return [
        replace(
            example,
            # Blanks keep the count of terms, by which their weights are divided.
            terms=[term if is_general(term) else "" for term in example.terms],
            meaning=example.meaning[:0],
        )
        for example in examples
    ]


def main(wikipedia: Path, gold: Path) -> None:
    english, french = Corpus(wikipedia / "en"), Corpus(wikipedia / "fr")
    toolkit = english.toolkit()
    examples = list(labelled_examples(english, toolkit))
    fit(examples, NO_EXTRA, toolkit).save(ranker_path(english.language))
    fit_films(examples, list(crowd_examples(gold, toolkit)), toolkit).save(
        ranker_path(english.language, "film")
    )
    fit(of_wholeness(examples), NO_EXTRA, toolkit).save(ranker_path(english.language, WHOLE))
    general = without_words(examples)
    fit(general, NO_EXTRA, None).save(GENERAL)
    toolkit = french.toolkit()
    examples = list(labelled_examples(french, toolkit))
    fit(examples, Extra(general, ENGLISH_WEIGHT), toolkit).save(ranker_path(french.language))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
