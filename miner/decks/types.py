"""Cards, facts and questions."""

from dataclasses import dataclass
from typing import Literal

Method = Literal["best", "paper"]
FactKind = Literal["category", "sentence"]
# contrast: "Which US president won a Grammy?"; true: "Which is true of X?"; subject: a fact, subject hidden.
QuestionKind = Literal["contrast", "true", "subject"]
BLANK = "____"  # where a question hides its subject

TOPICS = (
    "animals",
    "nature",
    "food",
    "everyday",
    "film-tv",
    "music",
    "arts",
    "sport",
    "places",
    "history",
    "society",
    "science",
    "technology",
)


@dataclass(frozen=True, slots=True)
class Fact:
    kind: FactKind
    text: str
    score: float
    mature: bool = False
    category: str | None = None
    retold: bool = False
    evidence: str | None = None  # the article's sentence that bears a category out


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answer: str
    distractors: tuple[str, ...]
    kind: QuestionKind = "subject"
    mature: bool = False


@dataclass(frozen=True, slots=True)
class CategoryScore:
    """Why a category is, or is not, surprising for one article."""

    name: str
    surprise: float
    cohesiveness: float
    outsiders: tuple[str, ...] = ()  # the category's least likely members

    @property
    def trivia(self) -> float:
        return self.surprise * self.cohesiveness


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    banned: tuple[str, ...]  # best first
    hint: str | None = None
    article: str | None = None
    url: str | None = None
    licence: str | None = None
    playability: float = 1.0
    topics: tuple[str, ...] = ()
    mature: bool = False
    facts: tuple[Fact, ...] = ()  # best first
    questions: tuple[Question, ...] = ()
    categories: tuple[CategoryScore, ...] = ()
    person: bool = False  # so a surname alone names it


@dataclass(frozen=True, slots=True)
class Deck:
    """A whole deck in memory, easiest card first."""

    language: str
    cards: tuple[Card, ...]
    source: str = ""  # where the cards came from, in a few words
    notice: str = ""  # the credit and licence that go with them


def card_key(title: str) -> str:
    """What makes two cards the same card, within a deck and across decks and refreshes."""
    return " ".join(title.casefold().split())
