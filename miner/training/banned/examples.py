"""Cards to learn from, each seen as it would be in richer and poorer builds."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from miner.cards.banned.features import Evidence
from miner.cards.banned.lexicon import Lexicon, empty_lexicon, load_lexicon
from miner.cards.banned.reading import count_plain_stems
from miner.cards.banned.study import study
from miner.cards.titles import can_be_card, card_title
from miner.languages import Language
from miner.text.article import Article
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.text.words import words
from miner.training.corpus import Corpus

Cards = Mapping[str, Sequence[str]]  # banned words by title

MODEL_LABELLED_WEIGHT = 0.7


@dataclass(frozen=True)
class View:
    evidence: Evidence
    banned: Floats  # for each candidate, how much of a banned entry it is


@dataclass(frozen=True)
class Example:
    title: str
    weight: float
    views: Sequence[View]


def read_gold(path: Path) -> Cards:
    cards = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return {card["word"].lower(): card["banned"] for card in reversed(cards)}


def read_model_labelled(language: Language) -> Cards:
    lines = Path(__file__).with_name(f"examples-{language.code}.txt").read_text(encoding="utf-8").splitlines()
    cards = (line.rpartition(": ") for line in lines if not line.startswith("#"))
    return {title: banned.split(", ") for title, _, banned in cards}


def pages_for(cards: Cards, corpus: Corpus) -> dict[str, Article]:
    """The page that would make each card. One with a plain title goes before one with a hint."""
    titles: dict[str, str] = {}
    for head in sorted(corpus.heads(), key=lambda head: len(head.title)):
        shown = card_title(head.title, corpus.language)[0].lower()
        if shown in cards and can_be_card(head, corpus.language):
            titles.setdefault(shown, head.title)
    return dict(zip(titles, corpus.articles(titles.values()), strict=True))


def gold_examples(cards: Cards, corpus: Corpus) -> Iterator[Example]:
    toolkit = corpus.toolkit()
    for title, article in pages_for(cards, corpus).items():
        yield Example(title, 1, _views(article, cards[title], toolkit))


def model_labelled_examples(corpus: Corpus) -> Iterator[Example]:
    toolkit, cards = corpus.toolkit(), read_model_labelled(corpus.language)
    for article in corpus.articles(cards):
        shown = card_title(article.title, corpus.language)[0].lower()
        yield Example(shown, MODEL_LABELLED_WEIGHT, _views(article, cards[article.title], toolkit))


def lead_only(article: Article) -> Article:
    return Article(article.title, article.summary[:1])


def _views(article: Article, banned: Sequence[str], toolkit: Toolkit) -> list[View]:
    lexicon, plain = load_lexicon(toolkit.language), replace(toolkit, encoder=None)
    whole = _view(article, banned, lexicon, toolkit)
    # Which pages have links or a description is an accident of the corpus.
    poorer = lead_only(article) if len(article.title) % 2 else replace(article, links=(), description=None)
    return [
        whole,
        whole,
        _view(poorer, banned, lexicon, plain),
        _view(article, banned, empty_lexicon(), plain),
    ]


def _view(article: Article, banned: Sequence[str], lexicon: Lexicon, toolkit: Toolkit) -> View:
    studied = study(article, lexicon, toolkit)
    shares: dict[str, float] = {}
    for entry in banned:
        stems = count_plain_stems(words(entry), toolkit.language)
        shares |= {stem: max(len(stems) ** -0.5, shares.get(stem, 0)) for stem in stems}
    labels = np.array([shares.get(stem, 0) for stem in studied.candidates.stems], np.float32)
    return View(studied.evidence, labels)
