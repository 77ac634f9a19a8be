"""Puts mined and retold facts on one card, without telling any twice."""

import heapq
from collections.abc import Iterable
from dataclasses import replace

from miner.decks.types import Card, Fact
from miner.languages import Language
from miner.text.words import words

SAME_FACT = 0.5  # the share of a retold fact's stems that its source sentence is taken to hold


def with_facts(card: Card, more: Iterable[Fact], language: Language) -> Card:
    """Both lists are best first. A sentence gives way to its retelling, which reads better."""

    def stems(text: str) -> set[str]:
        return {language.stem(word) for word in words(text.lower()) if word not in language.stop_words}

    facts = list(heapq.merge(card.facts, more, key=lambda fact: -fact.score))
    subject = stems(card.title)
    retellings = [stems(fact.text) - subject for fact in facts if fact.retold]

    def is_retold(fact: Fact) -> bool:
        if fact.retold or fact.kind != "sentence":
            return False
        return any(told and len(told & stems(fact.text)) >= SAME_FACT * len(told) for told in retellings)

    return replace(card, facts=tuple(fact for fact in facts if not is_retold(fact)))
