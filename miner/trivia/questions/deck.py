"""Chooses each card's questions."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import islice

from miner.decks.types import Card, Question
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.trivia.categories.claims import has_templates
from miner.trivia.questions.entries import Entry
from miner.trivia.questions.from_categories import contrast, is_worth_asking, which_is_true
from miner.trivia.questions.from_facts import hidden_subject
from miner.trivia.questions.peers import Peers

MOST_FROM_CATEGORIES = 4
MOST_OF_WHICH_IS_TRUE = 2
SEVERAL = 3
MOST_FROM_FACTS = 3
MOST_REPEATS = 6  # of one wording, with different answers


def add_questions(cards: Sequence[Card], articles: Sequence[Article], toolkit: Toolkit) -> list[Card]:
    """The cards, easiest first, with their questions. `articles[i]` is the article of `cards[i]`."""
    if not has_templates(toolkit.language):
        return list(cards)
    pairs = enumerate(zip(cards, articles, strict=True))
    entries = [Entry(card, article, rank, toolkit.language) for rank, (card, article) in pairs]
    peers = Peers(entries, toolkit)
    familiar = _familiar(entries)
    asked: Counter[str] = Counter()
    return [
        replace(
            entry.card,
            questions=(
                *islice(_from_facts(entry, peers, toolkit), MOST_FROM_FACTS),
                *islice(_from_categories(entry, peers, familiar, asked), MOST_FROM_CATEGORIES),
            ),
        )
        for entry in entries
    ]


def _familiar(entries: Sequence[Entry]) -> set[str]:
    """The claims that name no obscure town or school: what they name is a card, or true of several."""
    titles = {entry.card.title for entry in entries}
    claims = [claim for entry in entries for claim in entry.answers]
    shared = Counter(claim.predicate for claim in claims)
    return {
        claim.predicate
        for claim in claims
        if claim.rule.appeal > 1
        or shared[claim.predicate] >= SEVERAL
        or all(value in titles or value.isdecimal() for value in claim.values)
    }


def _from_facts(entry: Entry, peers: Peers, toolkit: Toolkit) -> Iterator[Question]:
    facts = [fact for fact in entry.card.facts if fact.kind == "sentence"]
    alike = peers.alike(entry) if facts else []
    return filter(None, (hidden_subject(entry, fact, alike, toolkit) for fact in facts))


def _from_categories(
    entry: Entry, peers: Peers, familiar: Set[str], asked: Counter[str]
) -> Iterator[Question]:
    """One question for each family of claims, so that none answers another."""
    claims = [
        claim for claim in entry.answers if claim.predicate in familiar and is_worth_asking(entry, claim)
    ]
    if not claims:
        return
    any_kind = entry.language.table("categories")["questions"].get("any_kind")
    kind, alike = peers.of_kind(entry) or (any_kind, peers.alike(entry))
    families = set()
    true_questions = 0
    for claim in claims:
        if claim.rule.family in families:
            continue
        question = contrast(entry, claim, kind, alike) if kind else None
        if question and asked[question.text] < MOST_REPEATS:
            asked[question.text] += 1
        elif true_questions < MOST_OF_WHICH_IS_TRUE and (
            question := which_is_true(entry, claim, alike, familiar)
        ):
            true_questions += 1
        else:
            continue
        families.add(claim.rule.family)
        yield question
