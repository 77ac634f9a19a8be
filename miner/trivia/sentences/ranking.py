"""The best sentences of an article: a cheap look at all of them, then the encoder on the best few."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from miner.text.article import Article
from miner.text.background import Floats
from miner.text.toolkit import Toolkit
from miner.trivia.sentences.candidates import Candidate, candidates
from miner.trivia.sentences.features import describe
from miner.trivia.sentences.ranker import Ranker, chance, load_ranker
from miner.trivia.sentences.screening import Screen
from miner.trivia.sentences.subject import Subject
from miner.trivia.sentences.wording import Editor

SHORTLIST = 6
# A sentence this far below the best one's log odds is seldom lifted to the top by the encoder.
WITHIN_REACH = 1.3


class Ranked(NamedTuple):
    sentence: str
    score: float  # the chance that a table finds it good


def ranked_sentences(article: Article, toolkit: Toolkit, count: int) -> list[Ranked]:
    """The most interesting sentences that are safe to show, whether or not they stand alone."""
    subject, ranker = Subject(article, toolkit.language), load_ranker(toolkit.language)
    found = candidates(article, subject, toolkit.language)
    best = _best_first(found, article, subject, toolkit, ranker, lambda candidate: candidate.text)
    return _rescored(list(islice(best, 2 * count)), toolkit, ranker)[:count]


def ranked_facts(article: Article, toolkit: Toolkit, ranker: Ranker) -> list[Ranked]:
    """The most interesting sentences that are safe to show and stand alone, as they are to be read out."""
    subject = Subject(article, toolkit.language)
    editor = Editor(article, subject, toolkit.language)
    named = [candidate for candidate in candidates(article, subject, toolkit.language) if candidate.named]
    shortlist: list[tuple[str, Floats]] = []
    for text, odds in _best_first(
        named, article, subject, toolkit, ranker, lambda c: editor.standing_alone(c.text)
    ):
        if shortlist and odds[0] < shortlist[0][1][0] - WITHIN_REACH:
            break
        shortlist.append((text, odds))
        if len(shortlist) == SHORTLIST:
            break
    return _rescored(shortlist, toolkit, ranker)


def _best_first(
    found: Sequence[Candidate],
    article: Article,
    subject: Subject,
    toolkit: Toolkit,
    ranker: Ranker,
    worded: Callable[[Candidate], str | None],
) -> Iterator[tuple[str, Floats]]:
    """Screens and words a sentence only when asked for it, since most are never needed."""
    if not found:
        return
    screen = Screen(article, toolkit.language)
    odds = ranker.odds(*describe(found, article, subject, toolkit))
    for at in np.argsort(-odds[:, 0], kind="stable"):
        if (text := worded(found[at])) and screen.allows(found[at].sentence):
            yield text, odds[at]


def _rescored(shortlist: Sequence[tuple[str, Floats]], toolkit: Toolkit, ranker: Ranker) -> list[Ranked]:
    if not shortlist:
        return []
    texts, odds = [text for text, _ in shortlist], np.array([odds for _, odds in shortlist])
    if toolkit.encoder and ranker.meaning_weights.size:
        # One at a time: no padding to pay for, and a quantised model's output depends on its batch.
        final = ranker.with_meaning(odds, np.vstack([toolkit.encoder.encode([text]) for text in texts]))
    else:
        final = odds[:, 0]
    return sorted(map(Ranked, texts, chance(final).tolist()), key=lambda ranked: -ranked.score)
