"""What the quiz knows of a card: its kind, what is true of it, and what surely is not."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from miner.decks.types import Card
from miner.languages import Language
from miner.safety import YEAR
from miner.text.article import Article
from miner.text.words import words
from miner.trivia.categories.claims import Claim, claim_of, cue, nationality_of, shorter_names
from miner.trivia.categories.evidence import mentions
from miner.trivia.categories.subject import subject_of
from miner.trivia.categories.wording import agree

# Silence means something only in an article that is long and well filed.
SHORTEST_TEXT = 2500
FEWEST_CATEGORIES = {"person": 7, "thing": 3}
YEARS_APART = 6


class Entry:
    def __init__(self, card: Card, article: Article, rank: int, language: Language) -> None:
        self.card, self.article, self.rank, self.language = card, article, rank, language
        self.subject = subject_of(article, language)
        self.opening = self.subject.opening.lower()
        self.gender = self.subject.traits & {"male", "female"}
        self.kinds: list[str] = []  # what it is known as, the narrowest first: "American singer", "singer"
        self._find_kinds()

    @cached_property
    def text(self) -> str:
        """All that the article says, its categories too, in lower case."""
        return "\n".join([self.article.title, self.article.text, *self.article.categories]).lower()

    @cached_property
    def claims(self) -> list[Claim]:
        found = (claim_of(name, self.subject.person, self.language) for name in self.article.categories)
        return [claim for claim in found if claim]

    @cached_property
    def year(self) -> int | None:
        """Roughly when a person was born or a work was made."""
        found = YEAR.search(next(self.article.sentences(), ""))
        return int(found[0]) if found else None

    def _find_kinds(self) -> None:
        table = self.language.table("category-kinds")["person" if self.subject.person else "thing"]
        for kind in table if self.article.categories else ():
            if not mentions(self.opening, cue(kind["cue"])):
                continue
            known = [name for name in self.article.categories if _is_of(name, kind["match"], self.language)]
            if known and (noun := agree(kind["noun"], self.gender, self.language)):
                self.kinds = [*(self._national(noun, known) if kind.get("national") else ()), noun]
                if "gender" in kind:
                    self.gender = frozenset({kind["gender"]})
                return

    def _national(self, noun: str, categories: list[str]) -> Iterator[str]:
        for name in categories:
            nationality = nationality_of(name, self.language)
            if nationality and nationality in words(self.subject.opening):
                wording = self.language.table("categories")["questions"]["national_kind"]
                yield wording.format(kind=noun, nationality=nationality)
                return

    def touches(self, claim: Claim) -> bool:
        """Whether its text or any category, however related, speaks of what the claim does."""
        return any(own.predicate == claim.predicate for own in self.claims) or any(
            mentions(self.text, one) for one in claim.cues
        )

    def surely_not(self, claim: Claim) -> bool:
        rule = claim.rule
        if rule.open or claim.private or self.touches(claim):
            return False
        if rule.exclusive:
            rivals = [own for own in self.claims if own.rule.exclusive and own.rule.family == rule.family]
            return bool(rivals) and all(far_apart(own, claim) for own in rivals)
        # Whoever is alive may yet win the laurels of their field, after the article was written.
        if self.subject.living and (
            rule.pending or (rule.known_by and mentions(self.opening, cue(rule.known_by)))
        ):
            return False
        return len(self.text) >= SHORTEST_TEXT and len(self.article.categories) >= FEWEST_CATEGORIES[rule.of]


def far_apart(one: Claim, other: Claim) -> bool:
    """Whether nobody would take one claim for the other."""
    first, second = ("".join(claim.values) for claim in (one, other))
    if first.isdecimal() and second.isdecimal():
        return one.rule.exclusive and abs(int(first) - int(second)) >= YEARS_APART
    return {choice for cues in one.cues for choice in cues}.isdisjoint(
        choice for cues in other.cues for choice in cues
    )


@lru_cache(maxsize=100_000)
def _is_of(category: str, kind: str, language: Language) -> bool:
    return any(re.fullmatch(kind, name) for name in shorter_names(category, language))
