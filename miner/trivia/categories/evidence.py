"""Whether an article's text bears a category out."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from miner import safety
from miner.languages import Language
from miner.text.article import Article
from miner.text.words import content_words, words
from miner.trivia.categories.claims import Cue
from miner.trivia.categories.subject import Subject

LONGEST_EVIDENCE = 300


def mentions(text: str, cue: Cue) -> bool:
    """Whether a word of `text`, which is in lower case, starts with one of the cue's choices."""
    for choice in cue:
        at = text.find(choice)
        while at > 0 and text[at - 1].isalnum():
            at = text.find(choice, at + 1)
        if at >= 0:
            return True
    return False


def supporting(article: Article, subject: Subject, cues: Sequence[Cue], language: Language) -> list[str]:
    """The sentences about the subject that have every cue and deny nothing."""
    found = [(sentence, sentence.lower()) for sentence in article.sentences()]
    for cue in cues:
        found = [(sentence, lower) for sentence, lower in found if mentions(lower, cue)]
    name = tuple(word.lower() for word in content_words(subject.name, language))
    table = language.table("categories")["pronouns"]
    pronouns = {word for trait in subject.traits for word in table.get(trait, "").split()}
    return [
        sentence
        for sentence, lower in found
        if not _denial(language).search(lower)
        and (mentions(lower, name) or not pronouns.isdisjoint(words(lower)))
        and not _is_of_another(sentence, cues[0], subject)
    ]


def _is_of_another(sentence: str, cue: Cue, subject: Subject) -> bool:
    """As in "born to the bookseller Michael Johnson"."""
    role = re.search(rf"\b(?:{'|'.join(map(re.escape, cue))})\w* ([A-Z][a-z]+)", sentence)
    return subject.person and role is not None and role[1] not in subject.name


def quotable(sentences: Iterable[str], article: Article, language: Language) -> str | None:
    """The first that is whole and safe. It may name others who are alive, whoever its subject is."""
    for sentence in sentences:
        whole = len(sentence) <= LONGEST_EVIDENCE and sentence not in article.incomplete
        if (
            whole
            and not safety.is_mature_text(sentence, language)
            and not safety.is_private_claim(sentence, language)
        ):
            return sentence
    return None


@cache
def _denial(language: Language) -> re.Pattern[str]:
    return re.compile(language.table("categories")["denial"])
