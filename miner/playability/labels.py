"""Grades that say how playable a title is, and how they correct a model's scores."""

import csv
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from miner.languages import Language

Grades = Mapping[str, int]  # by page title
Scores = NDArray[np.float64]

MEANINGS = (
    "unplayable: hardly anyone knows it",
    "hard: a specialist's subject, or a title that nobody says",
    "fair for well-read adults",
    "easy for most adults",
    "guessable at age twelve",
    "a party favourite, which a small child knows",
)
GRADE_SCORES = np.array([0.0, 0.3, 0.6, 0.75, 0.9, 1.0])
FAIR = 2
# What is left to the model orders the pages of one grade, and never takes a page across 0.5.
LABEL_WEIGHT = 0.85


@cache
def shipped_grades(
    language: Language, part: Literal["labels", "test"] = "labels", picked: str = ""
) -> Grades:
    """All of a file's grades, or only those of the pages that were `picked` in one way."""
    path = language.folder / f"playability-{part}.tsv"
    if not path.is_file():
        return {}
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row["title"]: int(row["grade"]) for row in rows if picked in ("", row["picked"])}


def label_scores(titles: Sequence[str], grades: Grades) -> Scores:
    """Each title's grade as a score, or NaN if it has none."""
    return np.array([GRADE_SCORES[grades[title]] if title in grades else np.nan for title in titles])


def corrected(scores: Scores, titles: Sequence[str], grades: Grades) -> Scores:
    labels = label_scores(titles, grades)
    return np.where(np.isnan(labels), scores, LABEL_WEIGHT * labels + (1 - LABEL_WEIGHT) * scores)
