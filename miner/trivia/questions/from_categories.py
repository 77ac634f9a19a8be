"""Questions on what a card's categories say: "Which US president won a Grammy?", "Which is true of X?"."""

from collections.abc import Container, Sequence

from miner.decks.types import Question
from miner.trivia.categories.claims import Claim
from miner.trivia.categories.facts import is_obvious
from miner.trivia.categories.scoring import sample
from miner.trivia.categories.wording import agree, sentence
from miner.trivia.questions.entries import Entry, far_apart
from miner.trivia.questions.give_away import gives_away
from miner.trivia.questions.peers import distinct

DISTRACTORS = 3
# What this share of a card's peers touch on may well be true of the silent ones too.
COMMON_AMONG_PEERS = 0.4
CLOSEST = 30


def is_worth_asking(entry: Entry, claim: Claim) -> bool:
    """Not that a rapper rapped, or that a playwright wrote poems."""
    dull = is_obvious(claim, entry.subject) or (claim.rule.open and entry.is_known_for(claim))
    return not (entry.subject.person and dull) and not gives_away(
        claim.question, entry.card.title, entry.language
    )


def contrast(entry: Entry, claim: Claim, kind: str, peers: Sequence[Entry]) -> Question | None:
    """Sets the category that everyone knows against one that few do."""
    predicate = agree(claim.question, entry.gender, entry.language)
    if claim.rule.open or not predicate or _is_common(claim, peers):
        return None
    wording = entry.language.table("categories")["questions"]["contrast"]
    text = agree(
        wording.replace("{kind}", kind).replace("{predicate}", predicate), entry.gender, entry.language
    )
    wrong = distinct(entry, (peer for peer in peers if peer.surely_not(claim)), DISTRACTORS)
    if not text or len(wrong) < DISTRACTORS:
        return None
    titles = tuple(peer.card.title for peer in wrong)
    return Question(text, entry.card.title, titles, "contrast", claim.mature or entry.card.mature)


def which_is_true(
    entry: Entry, claim: Claim, peers: Sequence[Entry], familiar: Container[str]
) -> Question | None:
    """The wrong statements are true of the card's peers, so they fit its kind, its land and its time."""
    borrowed = {
        other.question: other
        for peer in filter(entry.is_contemporary, peers[:CLOSEST])
        for other in peer.answers
        if other.predicate in familiar and not other.rule.open and not other.mature
    }
    drawn = [
        borrowed[text] for text in sample(f"{entry.card.title}|{claim.category}", borrowed, len(borrowed))
    ]
    # A lone oddity among three plain statements would stand out, and so would the reverse.
    drawn.sort(key=lambda other: (other.rule.appeal > 1) != (claim.rule.appeal > 1))
    chosen = [claim]

    def is_like_for_like(other: Claim) -> bool:
        """Four years make a fair question. Three years and something else do not."""
        return not entry.subject.person and other.rule.family == claim.rule.family

    for other in drawn:
        if (
            all(far_apart(other, one) for one in chosen)
            and (is_like_for_like(other) or all(other.rule.family != one.rule.family for one in chosen))
            and entry.surely_not(other)
            and not _is_common(other, peers)
        ):
            chosen.append(other)
            if len(chosen) > DISTRACTORS:
                break
    wording = entry.language.table("categories")["questions"]
    forms = (wording["statement"].replace("{predicate}", one.question) for one in chosen)
    answer, *wrong = (agree(form, entry.subject.traits, entry.language) for form in forms)
    statements = tuple(sentence(one, "") for one in wrong if one)
    if not answer or len(statements) < DISTRACTORS:
        return None
    text = wording["true"].format(subject=entry.subject.name)
    return Question(text, sentence(answer, ""), statements, "true", claim.mature or entry.card.mature)


def _is_common(claim: Claim, peers: Sequence[Entry]) -> bool:
    closest = [] if claim.rule.exclusive else peers[:CLOSEST]
    return sum(peer.touches(claim) for peer in closest) > COMMON_AMONG_PEERS * len(closest)
