"""Shuffled samples for a judge who has seen neither the code nor the scores.

python -m benchmarks.blind titles|mature|questions|facts|top CORPUS SEED

Each line is a key, a tab and an item. Show the judge the items only. The cards are the built-in deck's.
"""

import random
import sys
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from miner.decks.types import Card
from miner.training.categories import members_of
from miner.training.corpus import Corpus
from miner.trivia.categories import category_trivia
from miner.trivia.sentences import sentence_facts
from miner.trivia.sentences.ranking import Ranking
from tabouid import library

EASIEST = 2000

Items = Iterator[tuple[str, str]]


def shown(card: Card) -> str:
    return f"{card.title} ({card.hint})" if card.hint else card.title


def titles(cards: list[Card], corpus: Corpus, rng: random.Random) -> Items:
    yield from (("easiest", shown(card)) for card in cards[:1000])
    yield from (("any", shown(card)) for card in rng.sample(cards, 800))


def mature(cards: list[Card], corpus: Corpus, rng: random.Random) -> Items:
    for card in rng.sample([card for card in cards if not card.mature], 2000):
        yield "default", f"{shown(card)}: {', '.join(card.banned)}"


def questions(cards: list[Card], corpus: Corpus, rng: random.Random) -> Items:
    asked = [question for card in cards for question in card.questions]
    for one in rng.sample(asked, min(200, len(asked))):
        yield one.kind, f"{one.text} RIGHT: {one.answer} WRONG: {' | '.join(one.distractors)}"


def facts(cards: list[Card], corpus: Corpus, rng: random.Random) -> Items:
    """Mined sentence facts, each with the paragraph that it came from."""
    toolkit = corpus.toolkit()

    def found() -> Items:
        for article in corpus.articles(card.article for card in rng.sample(cards, len(cards))):
            if mined := sentence_facts([article], toolkit, "best")[0]:
                text = rng.choice(mined).text
                source = next(one.source for one in Ranking(article, toolkit).facts() if one.text == text)
                paragraph = next(one for one in article.paragraphs() if source in one)
                context = " ".join(paragraph[: paragraph.index(source) + 1][-3:])
                yield "best", f"[{article.title}] FACT: {text} SOURCE: {context}"

    return islice(found(), 200)


def top(cards: list[Card], corpus: Corpus, rng: random.Random) -> Items:
    """Each method's top fact on 150 full articles that have no labels. One that is missing is a miss."""
    unlabelled = [
        card.article
        for card in cards[:EASIEST]
        if not card.mature and zlib.crc32(card.article.encode()) % 4 == 0
    ]
    articles = rng.sample([article for article in corpus.articles(unlabelled) if article.sections], 150)
    toolkit = corpus.toolkit()
    members = members_of(corpus, {name for one in articles for name in one.categories}, toolkit).values()
    ours, theirs = (category_trivia(articles, members, {}, toolkit, method) for method in ("best", "paper"))
    for article, our, their in zip(articles, ours, theirs, strict=True):
        methods = {
            "best": our.facts + sentence_facts([article], toolkit, "best")[0],
            "HTM": sentence_facts([article], toolkit, "paper")[0],
            "categories": their.facts,
        }
        for name, mined in methods.items():
            if safe := [fact for fact in mined if not fact.mature]:
                yield name, f"[{article.title}] {max(safe, key=lambda fact: fact.score).text}"


if __name__ == "__main__":
    sheet, folder, seed = sys.argv[1:]
    corpus, rng = Corpus(Path(folder)), random.Random(seed)
    with library.open_builtin(corpus.language.code) as deck:
        draw = {one.__name__: one for one in (titles, mature, questions, facts, top)}[sheet]
        items = list(draw(list(deck.cards()), corpus, rng))
    for key, item in rng.sample(items, len(items)):
        print(key, item, sep="\t")
