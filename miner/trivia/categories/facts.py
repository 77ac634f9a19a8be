"""Category facts that a host is glad to read out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from miner import safety
from miner.decks.types import CategoryScore, Fact
from miner.languages import Language
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.text.words import stems
from miner.trivia.categories.claims import Claim, Cue, claim_of, cue, cues_of
from miner.trivia.categories.evidence import mentions, quotable, supporting
from miner.trivia.categories.ranking import Ranker, chance
from miner.trivia.categories.scoring import FEWEST_MEMBERS, Member
from miner.trivia.categories.subject import Subject, subject_of
from miner.trivia.categories.wording import agree, sentence

THRESHOLD = 0.42
MOST_FACTS = 3
# Shifts of the log-odds for what the crowd's votes cannot teach: they heard no wording and saw no text.
APPEAL = {2: -0.1, 3: 0.7}
UNWORDED = -1.0
BORNE_OUT = 0.4
UNMENTIONED = -0.3
FALLBACK_TRIVIA = 1.5
COMMONPLACE = 1000  # members, beyond which a category with no template surprises nobody


@dataclass(frozen=True, slots=True)
class Candidate:
    category: str
    text: str
    family: str
    cues: tuple[Cue, ...]
    shift: float
    needs_evidence: bool
    mature: bool


def best_facts(
    article: Article,
    member: Member,
    scores: Sequence[CategoryScore],
    counts: Mapping[str, int],
    sizes: Mapping[str, int],
    toolkit: Toolkit,
) -> tuple[Fact, ...]:
    """`counts` are of the members that were scored, and `sizes` are the categories' true sizes."""
    if not member.categories:
        return ()
    language = toolkit.language
    subject = subject_of(article, language)
    unusual = [
        score.name
        for score in scores
        if score.trivia > FALLBACK_TRIVIA
        and counts[score.name] >= FEWEST_MEMBERS
        and sizes.get(score.name, 0) < COMMONPLACE
    ]
    candidates = [*_worded(member.categories, subject, language), *_unworded(unusual, subject, language)]
    if not candidates:
        return ()
    ranker = Ranker(article, member.terms, toolkit)
    by_name = {score.name: score for score in scores}
    rated = []
    for one in candidates:
        features = ranker.features(one.category, by_name.get(one.category), counts[one.category])
        if chance(features, one.shift + BORNE_OUT) < THRESHOLD:
            continue
        support = supporting(article, subject, one.cues, language)
        score = chance(features, one.shift + (BORNE_OUT if support else UNMENTIONED))
        if score >= THRESHOLD and (support or not one.needs_evidence):
            evidence = quotable(support, article, language)
            rated.append(
                (
                    one,
                    Fact("category", one.text, round(score, 3), one.mature, one.category, evidence=evidence),
                )
            )
    return _distinct(sorted(rated, key=lambda pair: (-pair[1].score, pair[0].category)))


def true_claims(categories: Sequence[str], subject: Subject, language: Language) -> list[Claim]:
    """What may be said of the subject: nothing private, circular or at odds with its other categories."""
    claims = [claim for name in categories if (claim := claim_of(name, subject.person, language))]
    name = stems(subject.name, language)
    return [
        claim
        for claim in claims
        if claim.rule.appeal
        and not (claim.private and subject.living)
        and name.isdisjoint(stems(" ".join(claim.values), language))
        and not any(_contradicts(claim, other) for other in claims)
    ]


def is_obvious(claim: Claim, subject: Subject) -> bool:
    return all(mentions(subject.opening.lower(), one) for one in claim.cues)


def _contradicts(claim: Claim, other: Claim) -> bool:
    return (
        claim.rule.exclusive
        and other.rule.exclusive
        and claim.rule.says == other.rule.says
        and claim.values != other.values
    )


def _worded(categories: Sequence[str], subject: Subject, language: Language) -> Iterator[Candidate]:
    opening = subject.opening.lower()
    for claim in true_claims(categories, subject, language) if subject.named else ():
        rule = claim.rule
        # What a subject is known for surprises nobody, and neither do the laurels of that field.
        expected = is_obvious(claim, subject) or mentions(opening, cue(rule.known_by) + cue(rule.dull_for))
        predicate = agree(claim.predicate, subject.traits, language)
        if rule.appeal in APPEAL and predicate and not expected:
            text = sentence(f"{subject.name} {predicate}")
            shift = APPEAL[rule.appeal]
            yield Candidate(
                claim.category,
                text,
                rule.family,
                claim.evidence_cues,
                shift,
                rule.needs_evidence,
                claim.mature,
            )


def _unworded(categories: Sequence[str], subject: Subject, language: Language) -> Iterator[Candidate]:
    """The plain fallback. No word list is whole, so the living get only what a template has vetted."""
    table = language.table("categories")
    for name in categories if subject.named and not subject.living else ():
        if (
            not claim_of(name, subject.person, language)
            and not re.search(table["dull"], name)
            and not safety.is_private_claim(name, language)
            and stems(name, language).isdisjoint(stems(subject.opening, language))
        ):
            text = table["fallback"].format(subject=subject.name, category=name)
            mature = safety.is_mature_text(name, language)
            yield Candidate(name, text, "", cues_of(name, language), UNWORDED, True, mature)


def _distinct(rated: Sequence[tuple[Candidate, Fact]]) -> tuple[Fact, ...]:
    """The best of each family: one medal, one army."""
    best: dict[str, Fact] = {}
    told: set[Cue] = set()
    for candidate, fact in rated:
        if candidate.family not in best and candidate.cues[0] not in told:
            best[candidate.family] = fact
            told.add(candidate.cues[0])
    return tuple(best.values())[:MOST_FACTS]
