"""A question as it is put to the table, and what it would give away."""

import random
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from miner.decks.types import BLANK, Card, Fact, Question, QuestionKind
from tabouid.quiz.people import short_names
from tabouid.quiz.spelling import essence, fold

Kind = QuestionKind | Literal["clues"]
KINDS: tuple[Kind, ...] = ("contrast", "clues", "true", "subject")
MOST_OPTIONS = 4
MOST_CLUES = 7
FEWEST_CLUES = 3
GAP = re.compile(rf"{BLANK}(?P<plural>s\b)?")


@dataclass(frozen=True)
class Prompt:
    kind: Kind
    card: Card
    answer: str
    options: tuple[str, ...]  # shuffled, the answer among them; none if no wrong one was found
    text: str = ""
    clues: tuple[str, ...] = ()  # the most telling last
    fact: Fact | None = None  # told with the answer

    @property
    def can_be_typed(self) -> bool:
        """Many US presidents won a Grammy: only its options give such a question a single answer."""
        return self.kind == "clues" or (self.kind == "subject" and self.answer == self.card.title)

    @property
    def wants_plural(self) -> bool:
        return any(GAP.findall(self.text))

    @property
    def completed(self) -> str | None:
        """The sentence that a blank was cut from, which is the fact told with the answer."""
        if not self.fact or not GAP.search(self.text):
            return None
        cut_from = set(fold(self.fact.text)) - set(fold(self.text))
        return self.fact.text if len(cut_from) <= len(fold(self.answer)) + 1 else None  # and its article

    @cached_property
    def _secrets(self) -> set[str]:
        names = (self.answer, self.card.title, self.text, *short_names(self.card))
        return {_phrase(name) for name in names if fold(name)}

    @cached_property
    def _shown(self) -> str:
        told = self.fact.text if self.fact else ""
        return "|".join(map(_phrase, (self.card.title, self.text, told, *self.options, *self.clues)))

    def is_named_by(self, text: str) -> bool:
        phrase = _phrase(text)
        return any(secret in phrase for secret in self._secrets)

    def clashes_with(self, other: "Prompt") -> bool:
        """Whether either names the other's subject or answer, so that they cannot share a quiz."""
        return (
            self.card.title == other.card.title
            or any(secret in other._shown for secret in self._secrets)
            or any(secret in self._shown for secret in other._secrets)
        )


def _phrase(text: str) -> str:
    """Padded, so that `in` finds whole words; a final s goes, so that "cats" names the cat."""
    return "".join(f" {word.removesuffix('s')} " for word in essence(text))


def from_question(card: Card, question: Question, mature: bool, rng: random.Random) -> Prompt:
    options = shuffled_options(question.answer, list(question.distractors), rng)
    fact = _fact_to_tell(card, f"{question.text} {question.answer}", mature)
    return Prompt(question.kind, card, question.answer, options, question.text, fact=fact)


def from_clues(card: Card, mature: bool) -> Prompt:
    return Prompt("clues", card, card.title, (), clues=clues(card), fact=_fact_to_tell(card, "", mature))


def clues(card: Card) -> tuple[str, ...]:
    """The best banned words, in reverse. A host's own card may ban its title, which is no clue."""
    title = _phrase(card.title)
    fair = [word for word in card.banned if not title or title not in _phrase(word)]
    return tuple(reversed(fair[:MOST_CLUES]))


def shuffled_options(answer: str, wrong: list[str], rng: random.Random) -> tuple[str, ...]:
    options = list(dict.fromkeys([answer, *wrong]))[:MOST_OPTIONS]
    return tuple(rng.sample(options, len(options))) if len(options) > 1 else ()


def _fact_to_tell(card: Card, asked: str, mature: bool) -> Fact | None:
    """The fact that the question was made from, by the words they share, or else the card's best."""
    words = set(fold(asked)) - set(fold(card.title))
    facts = [fact for fact in card.facts if mature or not fact.mature]
    return max(facts, key=lambda fact: len(words.intersection(fold(fact.text))), default=None)
