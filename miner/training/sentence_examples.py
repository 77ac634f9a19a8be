"""Judged sentences, as the sentence ranker sees them."""

import csv
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import words
from miner.training.corpus import Corpus
from miner.trivia.sentences.candidates import candidates
from miner.trivia.sentences.features import MEASURES, describe, reader, with_surprise
from miner.trivia.sentences.subject import Subject
from miner.trivia.sentences.wording import Editor

LABELS = "sentence-labels.tsv"
BEST_GRADE = 2


class Label(NamedTuple):
    grade: int
    whole: bool | None


@dataclass(frozen=True, slots=True)
class Example:
    article: str
    terms: list[str]
    measures: Floats
    meaning: Floats  # empty without an encoder
    target: float  # from 0 to 1
    whole: bool | None = None  # whether it reads well with no context, if that was judged


def fingerprint(sentence: str) -> str:
    """Identifies a sentence without holding its words, whatever the parser does to its punctuation."""
    return f"{zlib.crc32(''.join(words(sentence)).encode()):08x}"


def read_labels(path: Path) -> dict[str, dict[str, Label]]:
    """Each article's labels, by fingerprint."""
    labels: dict[str, dict[str, Label]] = defaultdict(dict)
    for row in _rows(path):
        whole = row["whole"] == "1" if row["whole"] else None
        labels[row["article"]][row["sentence"]] = Label(int(row["grade"]), whole)
    return labels


def labelled_examples(corpus: Corpus, toolkit: Toolkit) -> Iterator[Example]:
    """The sentences of the language's labels file that the corpus still has."""
    language = toolkit.language
    labels = read_labels(language.folder / LABELS)
    for article in corpus.articles(labels):
        grades, subject = labels[article.title], Subject(article, language)
        editor = Editor(article, subject, language)
        found = [c for c in candidates(article, subject, language) if fingerprint(c.sentence) in grades]
        if not found:
            continue
        all_terms, rows = describe(found, subject, language)
        rows = with_surprise(rows, found, article, toolkit)
        for candidate, terms, measures in zip(found, all_terms, rows, strict=True):
            meaning = _meaning(editor.standing_alone(candidate.text) or candidate.text, toolkit)
            grade, whole = grades[fingerprint(candidate.sentence)]
            yield Example(article.title, terms, measures, meaning, grade / BEST_GRADE, whole)


def crowd_examples(gold: Path, toolkit: Toolkit) -> Iterator[Example]:
    """Sentences on films, each with the share of five crowd workers who found it interesting."""
    for row in _rows(gold / "sentences.tsv"):
        pleased = int(row["interesting"]) + int(row["very_interesting"])
        yield _loose(row["article"], row["sentence"], pleased / (pleased + int(row["boring"])), toolkit)


def _loose(title: str, sentence: str, target: float, toolkit: Toolkit) -> Example:
    """A sentence that comes without its article, and so without a place in it."""
    terms, wording = reader(toolkit.language).read(sentence)
    measures = np.array(wording + [np.nan] * (len(MEASURES) - len(wording)), np.float32)
    return Example(title, terms, measures, _meaning(sentence, toolkit), target)


def _meaning(text: str, toolkit: Toolkit) -> Floats:
    return toolkit.encoder.encode([text])[0] if toolkit.encoder else np.zeros(0, np.float32)


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t")
