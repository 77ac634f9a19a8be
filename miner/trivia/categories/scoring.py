"""Surprise and cohesiveness of each category, as Tsurel et al. define them."""

import hashlib
import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from miner.decks.types import CategoryScore
from miner.text.article import Article
from miner.text.background import Background
from miner.text.toolkit import Toolkit
from miner.text.words import article_stems
from miner.trivia.categories.names import content_categories
from miner.trivia.similarity import Terms, similarities, top_terms

TERMS = 10
SAMPLE = 50
FEWEST_MEMBERS = 6
LEAST_SIMILARITY = 0.01  # surprise divides by it
OUTSIDERS = 3


@dataclass(frozen=True, slots=True)
class Member:
    """All that scoring needs to know of an article."""

    title: str
    categories: tuple[str, ...]
    terms: Terms


def member(article: Article, toolkit: Toolkit) -> Member:
    categories = content_categories(article, toolkit.language)
    if not categories:
        return Member(article.title, (), ())
    counts = article_stems(article, toolkit.language)
    return Member(article.title, categories, top_terms(counts, toolkit.background, TERMS))


def score_categories(
    titles: Collection[str], members: Iterable[Member], background: Background, fewest: int = FEWEST_MEMBERS
) -> dict[str, list[CategoryScore]]:
    """The categories of each titled member that are big enough to score, most trivia-worthy first."""
    groups: dict[str, dict[str, Member]] = defaultdict(dict)
    for one in members:
        if one.terms:
            for name in one.categories:
                groups[name][one.title] = one
    scores: dict[str, list[CategoryScore]] = {title: [] for title in titles}
    for name, group in groups.items():
        wanted = group.keys() & scores.keys()
        if wanted and len(group) >= fewest:
            sampled = sample(name, group)
            others = sorted(wanted.difference(sampled))
            scored = _score_group(name, [group[title] for title in sampled + others], background)
            for title in wanted:
                scores[title].append(scored[title])
    for found in scores.values():
        found.sort(key=lambda score: (-score.trivia, score.name))
    return scores


def sample(seed: str, titles: Iterable[str], size: int = SAMPLE) -> list[str]:
    """A random draw that depends on neither the order of the titles nor the run."""
    return heapq.nsmallest(
        size, titles, key=lambda title: hashlib.sha256(f"{seed}|{title}".encode()).digest()
    )


def _score_group(name: str, group: Sequence[Member], background: Background) -> dict[str, CategoryScore]:
    """Scores every one of `group` against its first members, which are the sample."""
    terms = [one.terms for one in group]
    size = min(len(group), SAMPLE)
    alike = similarities(terms, terms[:size], background, TERMS).astype(np.float64)
    np.fill_diagonal(alike, 0)
    means = alike.sum(axis=1) / np.where(np.arange(len(group)) < size, size - 1, size)
    cohesiveness = max(float(means[:size].mean()), LEAST_SIMILARITY)
    outsiders = tuple(group[at].title for at in np.argsort(means, kind="stable")[:OUTSIDERS])
    return {
        one.title: CategoryScore(name, 1 / max(mean, LEAST_SIMILARITY), cohesiveness, outsiders)
        for one, mean in zip(group, means.tolist(), strict=True)
    }
