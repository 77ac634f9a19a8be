"""Choosing the questions of a quiz from a deck."""

import heapq
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from miner.decks.store import DeckStore, Entry
from miner.decks.types import Card, card_key
from tabouid.quiz.answers import Judge
from tabouid.quiz.people import is_person
from tabouid.quiz.prompts import (
    FEWEST_CLUES,
    MOST_OPTIONS,
    Kind,
    Prompt,
    clues,
    from_clues,
    from_question,
    shuffled_options,
)
from tabouid.quiz.spelling import fold

# A card's chance falls with the square of its rank plus this: of 10,000, the easiest 1,000 get 4 draws in 5.
HEAD_START = 250
MOST_CARDS_TRIED = 1500  # for each kind of question
EASIEST = 15_000  # past these, a card's chance is too slight to be worth the time
DECOYS_KNOWN = 200  # the easiest cards of a topic
DECOYS_TRIED = 30
MOST_SHARED_WORDS = 2  # between a card and its decoy


class Drawer:
    """Draws quiz after quiz from one deck, well-known cards first, and those already asked last."""

    def __init__(
        self, deck: DeckStore, rng: random.Random, *, mature: bool = False, hidden: Collection[str] = ()
    ) -> None:
        entries = deck.entries()
        self.judge = Judge([entry.key for entry in entries], deck.info.language)
        self._deck = deck
        self._rng = rng
        self._mature = mature
        self._entries = [e for e in entries if (mature or not e.mature) and e.key not in hidden]

    def draw(
        self,
        rounds: int,
        teams: int,
        kinds: Sequence[Kind],
        *,
        topic: str | None = None,
        asked: Collection[str] = (),
    ) -> list[Prompt]:
        """A question for each team in each round, or as many whole rounds as the deck can give.

        The kinds take turns, a round each, so that every team gets the same kind while it lasts.
        """
        entries = [entry for entry in self._entries if topic is None or topic in entry.topics]
        supplies = {kind: self._supply(kind, entries, asked) for kind in kinds}
        chosen: list[Prompt] = []
        for kind in cycle(kinds):
            if not supplies or len(chosen) == rounds * teams:
                break
            if kind in supplies:
                wanted = teams - len(chosen) % teams
                fresh = (p for p in supplies[kind] if not any(map(p.clashes_with, chosen)))
                before = len(chosen)
                for prompt in islice(fresh, wanted):
                    chosen.append(prompt)
                if len(chosen) - before < wanted:
                    del supplies[kind]
        quiz = chosen[: len(chosen) - len(chosen) % teams]
        return [self._with_decoys(prompt, quiz) if prompt.clues else prompt for prompt in quiz]

    def _supply(self, kind: Kind, entries: list[Entry], asked: Collection[str]) -> Iterator[Prompt]:
        fit = entries if kind == "clues" else [entry for entry in entries if entry.questions]
        for entry in self._well_known_first(fit, asked):
            card = self._deck.card(entry.rank)
            if kind == "clues":
                if len(clues(card)) >= FEWEST_CLUES:
                    yield from_clues(card, self._mature)
                continue
            questions = [q for q in card.questions if q.kind == kind and (self._mature or not q.mature)]
            for question in self._rng.sample(questions, len(questions)):
                prompt = from_question(card, question, self._mature, self._rng)
                if prompt.options or prompt.can_be_typed:
                    yield prompt

    def _well_known_first(self, entries: list[Entry], asked: Collection[str]) -> list[Entry]:
        """A weighted shuffle: each card waits a random time, longer for the harder ones."""
        fresh = [entry for entry in entries if entry.key not in asked]
        if len(fresh) < MOST_CARDS_TRIED:
            fresh += [entry for entry in entries if entry.key in asked]
        return heapq.nsmallest(
            MOST_CARDS_TRIED,
            fresh[:EASIEST],
            key=lambda entry: (entry.key in asked, self._rng.expovariate(1) * (entry.rank + HEAD_START) ** 2),
        )

    def _with_decoys(self, prompt: Prompt, quiz: list[Prompt]) -> Prompt:
        """Options for a card's clues: well known, on its topic, not in the quiz and not fitting the clues."""
        card, own = prompt.card, _words(prompt.card)
        taken = {card_key(other.card.title) for other in quiz}
        on_topic = (e for e in self._entries if e.topics[:1] == card.topics[:1] and e.key not in taken)
        alike = list(islice(on_topic, DECOYS_KNOWN))
        others = [self._deck.card(e.rank) for e in self._rng.sample(alike, min(len(alike), DECOYS_TRIED))]
        others.sort(key=lambda other: (is_person(other) != is_person(card), not own & _words(other)))
        decoys = (
            other.title
            for other in others
            if not own.intersection(fold(other.title))
            and len(own & _words(other)) <= MOST_SHARED_WORDS
            and not any(asked.is_named_by(other.title) for asked in quiz)
        )
        wrong = list(islice(decoys, MOST_OPTIONS - 1))
        return replace(prompt, options=shuffled_options(card.title, wrong, self._rng))


def _words(card: Card) -> set[str]:
    return set(fold(" ".join((card.title, *card.banned))))
