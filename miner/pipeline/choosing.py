"""The first pass: from everything on offer to the few pages that are worth reading."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from miner.cards.titles import can_be_card, card_title
from miner.decks.types import card_key
from miner.languages import Language
from miner.pipeline.options import BuildOptions
from miner.pipeline.workers import map_batches
from miner.playability.scoring import PLAYABLE, playability, screen
from miner.progress import Progress
from miner.sources.pages import PageHead
from miner.text.encoder import Encoder
from miner.text.wikitext import LARGEST_PAGE, TOO_LARGE

SCREEN_BATCH = 2000
SCORE_BATCH = 500
# How many pages go on from each step, for each card wanted: the next step drops some.
SHORTLISTED = 2.5
CHOSEN = 1.06
SPARE = 10
UNSPOKEN = str.maketrans("", "", " -–.!")  # Email and E-mail are one card


@dataclass(frozen=True, slots=True)
class Candidate:
    head: PageHead
    playability: float


def shortlist(
    heads: Iterable[PageHead], language: Language, options: BuildOptions, skipped: Counter[str]
) -> list[PageHead]:
    """The best pages by the cheap score. Only they are ever in memory."""

    def screened() -> Iterator[tuple[float, PageHead]]:
        for scored, left_out in map_batches(partial(_screen, language, options), heads, SCREEN_BATCH, 1):
            skipped.update(left_out)
            yield from scored

    best = heapq.nlargest(round(options.cards * SHORTLISTED) + SPARE, screened(), key=lambda pair: pair[0])
    return [head for _, head in best]


def _screen(
    language: Language, options: BuildOptions, heads: list[PageHead]
) -> tuple[list[tuple[float, PageHead]], list[str]]:
    reasons = [_reason_to_skip(head, language, options) for head in heads]
    fit = [head for head, reason in zip(heads, reasons, strict=True) if not reason]
    scores = screen(fit, language, options.method, extra_labels=options.extra_labels).tolist() if fit else []
    return list(zip(scores, fit, strict=True)), list(filter(None, reasons))


def _reason_to_skip(head: PageHead, language: Language, options: BuildOptions) -> str | None:
    if head.size > LARGEST_PAGE:
        return TOO_LARGE
    return None if can_be_card(head, language) else "a list, date or disambiguation"


def choose(
    heads: list[PageHead],
    language: Language,
    encoder: Encoder | None,
    options: BuildOptions,
    progress: Progress,
    skipped: Counter[str],
) -> list[Candidate]:
    """The most playable pages, easiest first, no two of which would show the same title."""
    progress.stage("Scoring playability", len(heads))
    heads = sorted(heads, key=lambda head: head.title)
    scores: list[float] = []
    for batch in map_batches(partial(_score, language, encoder, options), heads, SCORE_BATCH, options.jobs):
        scores += batch
        progress.advance(len(batch))
    floor = 0 if options.hand_picked or options.method == "paper" else PLAYABLE
    by_title: dict[str, Candidate] = {}
    for candidate in sorted(map(Candidate, heads, scores), key=lambda candidate: -candidate.playability):
        if len(by_title) >= options.cards * CHOSEN + SPARE:
            break
        shown, _ = card_title(candidate.head.title, language)
        if candidate.playability < floor:
            skipped["too hard to guess"] += 1
        elif by_title.setdefault(card_key(shown).translate(UNSPOKEN), candidate) is not candidate:
            skipped["the same title as an easier card"] += 1
    return list(by_title.values())


def _score(
    language: Language, encoder: Encoder | None, options: BuildOptions, heads: list[PageHead]
) -> list[float]:
    scores: list[float] = playability(
        heads, language, options.method, encoder, extra_labels=options.extra_labels
    ).tolist()
    return scores
