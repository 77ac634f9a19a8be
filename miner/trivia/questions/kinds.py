"""What a subject is known as, by the rules of category-kinds.toml."""

import re
from functools import lru_cache
from typing import Any

from miner.languages import Language
from miner.text.article import Article
from miner.trivia.categories.claims import cue, shorter_names
from miner.trivia.categories.evidence import mentions
from miner.trivia.categories.subject import GENDERS, Subject
from miner.trivia.categories.wording import agree


def kinds_of(
    article: Article, subject: Subject, nationality: str | None, language: Language
) -> tuple[list[str], frozenset[str]]:
    """The narrowest first, as in "American singer" and "singer", and the gender that those words take."""
    opening = subject.opening.lower()
    table = language.table("category-kinds")["person" if subject.person else "thing"]
    fitting = [
        kind
        for kind in (table if article.categories else ())
        if ("cue" not in kind or mentions(opening, cue(kind["cue"])))
        and any(_is_of(name, kind["match"], language) for name in article.categories)
    ]
    gender = subject.traits & GENDERS
    kind = min(fitting, key=lambda kind: _place(kind, opening), default=None)
    noun = kind and agree(kind["noun"], gender, language)
    if not kind or not noun:
        return [], gender
    if nationality and kind.get("national"):
        wording = language.table("categories")["questions"]["national_kind"]
        return [wording.format(kind=noun, nationality=nationality), noun], gender
    return [noun], frozenset({kind["gender"]}) if "gender" in kind else gender


def _place(kind: dict[str, Any], opening: str) -> int:
    """An "actor and rapper" is first of all an actor, but a president is more than a "politician"."""
    return (
        min(opening.index(word) for word in cue(kind["cue"]) if word in opening)
        if kind.get("national")
        else -1
    )


@lru_cache(maxsize=100_000)
def _is_of(category: str, kind: str, language: Language) -> bool:
    return any(re.fullmatch(kind, name) for name in shorter_names(category, language))
