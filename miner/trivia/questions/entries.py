"""What the quiz knows of a card: its kind, what is true of it, and what surely is not."""

import re
from functools import cached_property

from miner.decks.types import Card
from miner.languages import Language
from miner.safety import YEAR
from miner.text.article import Article
from miner.trivia.categories.claims import Claim, claim_of, cue, nationality_of
from miner.trivia.categories.evidence import mentions, supporting
from miner.trivia.categories.facts import true_claims
from miner.trivia.categories.subject import subject_of
from miner.trivia.questions.kinds import kinds_of
from miner.trivia.sentences.subject import Subject

# Silence means something only in an article that is long and well filed.
SHORTEST_TEXT = 2500
FEWEST_CATEGORIES = {"person": 7, "thing": 3}
YEARS_APART = 6
GENERATION = 35


class Entry:
    def __init__(self, card: Card, article: Article, rank: int, language: Language) -> None:
        self.card, self.article, self.rank, self.language = card, article, rank, language
        self.subject = subject_of(article, language)
        self.opening = self.subject.opening.lower()
        self.nationality = nationality_of(self.subject.opening, language)
        self.kinds, self.gender = kinds_of(article, self.subject, self.nationality, language)

    @cached_property
    def text(self) -> str:
        """All that the article says, its categories too, in lower case."""
        return "\n".join([self.article.title, self.article.text, *self.article.categories]).lower()

    @cached_property
    def is_proper(self) -> bool:
        return Subject(self.article, self.language).is_proper

    @cached_property
    def is_creature(self) -> bool:
        table = self.language.table("categories")["questions"]
        return bool(
            self.card.topics[:1] == ("animals",)
            and re.search(table["creature"], self.article.summary_text)
            and not re.search(table["not_a_creature"], self.opening)
        )

    @cached_property
    def claims(self) -> list[Claim]:
        found = (claim_of(name, self.subject.person, self.language) for name in self.article.categories)
        return [claim for claim in found if claim]

    @cached_property
    def year(self) -> int | None:
        """Roughly when a person was born or a work was made."""
        found = YEAR.search(next(self.article.sentences(), ""))
        return int(found[0]) if found else None

    @cached_property
    def answers(self) -> list[Claim]:
        """The claims that can be trusted as an answer, the most appealing first."""
        told = {fact.category for fact in self.card.facts}
        claims = (
            true_claims(self.article.categories, self.subject, self.language) if self.subject.named else []
        )
        trusted = [
            claim
            for claim in {claim.predicate: claim for claim in claims}.values()
            if claim.category in told
            or not (claim.rule.open or claim.rule.needs_evidence)
            or supporting(self.article, self.subject, claim.evidence_cues, self.language)
        ]
        return sorted(
            trusted, key=lambda claim: (claim.category not in told, -claim.rule.appeal, claim.category)
        )

    def is_known_for(self, claim: Claim) -> bool:
        return mentions(self.opening, cue(claim.rule.known_by))

    def is_contemporary(self, other: "Entry") -> bool:
        """True of any two things. People of unknown date count as ancient."""
        return not self.subject.person or abs((self.year or 0) - (other.year or 0)) <= GENERATION

    def touches(self, claim: Claim) -> bool:
        """Whether its text or any category, however related, speaks of what the claim does."""
        cues = *claim.cues, cue(claim.rule.related)
        return any(own.predicate == claim.predicate for own in self.claims) or any(
            mentions(self.text, one) for one in cues
        )

    def surely_not(self, claim: Claim) -> bool:
        rule = claim.rule
        if rule.open or claim.private or self.touches(claim):
            return False
        if rule.exclusive:
            rivals = [own for own in self.claims if own.rule.exclusive and own.rule.family == rule.family]
            return any(own in rivals for own in self.answers) and all(far_apart(own, claim) for own in rivals)
        # Whoever is alive may yet win the laurels of their field, after the article was written.
        if self.subject.living and (rule.pending or self.is_known_for(claim)):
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
