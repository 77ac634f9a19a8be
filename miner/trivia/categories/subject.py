"""What a sentence must know of an article's subject: its name, its gender and its number."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from miner import safety
from miner.cards.titles import card_title
from miner.languages import Language
from miner.text.article import Article
from miner.text.words import words

ASIDE = re.compile(r" ?\([^()]*\)")
GENDERS = frozenset({"male", "female"})
SENTENCES_FOR_GENDER = 25
OPENING_LENGTH = 500


@dataclass(frozen=True, slots=True)
class Subject:
    name: str  # as it stands inside a sentence, with its article
    traits: frozenset[str]  # among person, thing, male, female, plural and past
    opening: str  # the first sentence, less its asides
    living: bool = False
    named: bool = True  # false when the article does not show how its title fits into a sentence

    @property
    def person(self) -> bool:
        return "person" in self.traits


def subject_of(article: Article, language: Language) -> Subject:
    shown, _ = card_title(article.title, language)
    opening = ASIDE.sub("", ASIDE.sub("", next(article.sentences(), "")))[:OPENING_LENGTH]
    naming = language.table("categories").get("naming")
    if safety.is_person(article, language):
        traits = frozenset({"person", *_gender(article, language)})
        named = any(word in opening for word in words(shown))
        return Subject(shown, traits, opening, safety.may_be_living(article, language), named)
    if not naming or not (found := _find_name(shown, opening, naming)):
        return Subject(shown, frozenset({"thing"}), opening, named=False)
    before, name, after = found
    if not before and name[1:].islower() and _is_common_noun(name, article):
        name = name.lower()
    traits = frozenset(
        trait for trait, pattern in naming["traits"].items() if re.search(pattern, f"{before}_{after}")
    )
    return Subject(naming["articles"].get(before, before) + name, traits | {"thing"}, opening)


def _find_name(title: str, opening: str, naming: dict[str, str]) -> tuple[str, str, str] | None:
    """The title as the opening sentence has it, between its article and the words up to its verb."""
    start = opening.lower().find(title.lower())
    end = start + len(title)
    before = re.search(naming["before"], opening[:start].lower()) if start >= 0 else None
    after = before and re.match(naming["after"], opening[end:])
    if not before or not after:
        return None
    return before["article"], opening[start:end] + after["ending"], after[0]


def _is_common_noun(name: str, article: Article) -> bool:
    text = article.summary_text
    return text.count(f" {name.lower()}") > len(re.findall(rf"[a-zé,] {re.escape(name)}", text))


def _gender(article: Article, language: Language) -> list[str]:
    """The gender that the article's pronouns clearly show, if any."""
    counts = Counter(words(" ".join(islice(article.sentences(), SENTENCES_FOR_GENDER)).lower()))
    pronouns = language.table("categories").get("pronouns", {})
    uses = {gender: sum(counts[word] for word in pronouns.get(gender, "").split()) for gender in GENDERS}
    return [gender for gender, count in uses.items() if count > 0.7 * sum(uses.values())]
