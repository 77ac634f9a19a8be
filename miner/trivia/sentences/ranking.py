"""The best sentences of an article: a cheap look at all of them, then a close one at the best few."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from miner.text.article import Article
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.trivia.sentences.candidates import Candidate, candidates
from miner.trivia.sentences.features import describe, with_surprise
from miner.trivia.sentences.ranker import Ranker, chance, load_ranker, load_wholeness
from miner.trivia.sentences.screening import Screen
from miner.trivia.sentences.subject import Subject
from miner.trivia.sentences.wording import Editor

SHORTLIST = 5
# A sentence this far below the best one's log odds is seldom lifted to the top by a closer look.
WITHIN_REACH = 0.8
# The chance that a fact needs its context may be this high, or as high as its chance of being good.
USUAL_RISK = 0.12


class Ranked(NamedTuple):
    text: str
    score: float  # the chance that a table finds it good
    source: str  # the sentence as the article has it


class _Entry(NamedTuple):
    text: str
    candidate: Candidate
    terms: list[str]
    measures: Floats
    odds: float


class Ranking:
    def __init__(self, article: Article, toolkit: Toolkit, ranker: Ranker | None = None) -> None:
        self._article, self._toolkit = article, toolkit
        self._subject = Subject(article, toolkit.language)
        self._ranker = ranker or load_ranker(toolkit.language, self._subject.kind)
        self._candidates = candidates(article, self._subject, toolkit.language)

    def sentences(self, count: int) -> list[Ranked]:
        """The most interesting sentences that are safe to show, whether or not they stand alone."""
        best = self._best_first(self._candidates, lambda text: text)
        return self._rescored(list(islice(best, 2 * count)))[:count]

    def facts(self) -> list[Ranked]:
        """The most interesting of those that stand alone, as they are to be read out."""
        editor = Editor(self._article, self._subject, self._toolkit.language)
        named = [found for found in self._candidates if found.named]
        best = self._best_first(named, editor.standing_alone, load_wholeness(self._toolkit.language))
        if (first := next(best, None)) is None:
            return []
        rivals = takewhile(lambda entry: entry.odds > first.odds - WITHIN_REACH, best)
        return self._rescored([first, *islice(rivals, SHORTLIST - 1)])

    def _best_first(
        self, found: Sequence[Candidate], worded: Callable[[str], str | None], wholeness: Ranker | None = None
    ) -> Iterator[_Entry]:
        """Words and screens a sentence only when asked for it, since most are never needed."""
        if not found:
            return
        screen = Screen(self._article, self._toolkit.language)
        terms, measures = describe(found, self._subject, self._toolkit.language)
        odds = self._ranker.odds(terms, measures)
        order = np.argsort(-odds, kind="stable")
        if wholeness:
            risk = chance(-wholeness.odds(terms, measures))
            order = order[(risk <= np.maximum(USUAL_RISK, chance(odds)))[order]]
        for at in order:
            if (text := worded(found[at].text)) and screen.allows(found[at].sentence):
                yield _Entry(text, found[at], terms[at], measures[at], odds[at])

    def _rescored(self, shortlist: Sequence[_Entry]) -> list[Ranked]:
        if not shortlist:
            return []
        texts, found, terms, measures, _ = zip(*shortlist, strict=True)
        complete = with_surprise(np.array(measures), found, self._article, self._toolkit)
        meanings = None
        if self._toolkit.encoder and self._ranker.meaning_weights.size:
            # One at a time: no padding to pay for, and a quantised model's output depends on its batch.
            meanings = np.vstack([self._toolkit.encoder.encode([text]) for text in texts])
        scores = chance(self._ranker.odds(terms, complete, meanings)).tolist()
        ranked = map(Ranked, texts, scores, (candidate.sentence for candidate in found))
        return sorted(ranked, key=lambda entry: -entry.score)
