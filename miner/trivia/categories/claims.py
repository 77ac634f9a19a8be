"""What a category's name claims of its members, by the rules of category-templates.toml."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from miner import safety
from miner.languages import Language
from miner.text.words import is_content
from miner.trivia.categories.wording import with_articles

SLOT = re.compile(r"\{(lower:)?(\d)\}")
TOKEN = re.compile(r"[^\W_]+")
SHORTEST_CUE = 4

Cue = tuple[str, ...]  # starts of words in lower case, of which any one will do


@dataclass(frozen=True, eq=False)
class Rule:
    family: str
    of: str  # "person" or "thing"
    match: str
    says: str
    appeal: int  # 0: only charted, 1: for the quiz, 2: a fact if it surprises, 3: a treat
    question: str = ""  # replaces `says` in the quiz
    cue: str = ""  # by default, the words that fill the slots
    context: str = ""  # what evidence must have as well
    related: str = ""  # what is no evidence, but forbids calling the claim false
    known_by: str = ""  # in a first sentence, these make the family expected
    dull_for: str = ""  # and these make it too usual to tell
    private: bool = False
    open: bool = False  # so often true and unrecorded that it can never be called false
    pending: bool = False  # may still come to anyone who is alive
    exclusive: bool = False  # one value rules out the others
    needs_evidence: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    category: str
    rule: Rule
    predicate: str  # "{was} founded in 1889": only its agreements are left to fill
    question: str
    values: tuple[str, ...]  # of the slots
    cues: tuple[Cue, ...]  # a text that touches on it has one of these
    private: bool
    mature: bool

    @property
    def evidence_cues(self) -> tuple[Cue, ...]:
        """Harvard alone is no evidence of study there."""
        return (*self.cues, cue(self.rule.context)) if self.rule.context else self.cues


def cue(listed: str) -> Cue:
    return tuple(filter(None, listed.split("|")))


def has_templates(language: Language) -> bool:
    return bool(language.table("category-templates"))


@lru_cache(maxsize=200_000)
def claim_of(category: str, person: bool, language: Language) -> Claim | None:
    if "{" in category or not has_templates(language):
        return None
    any_rule, rules = _rules(language, "person" if person else "thing")
    names = [name for name in shorter_names(category, language) if any_rule.fullmatch(name)]
    for pattern, rule in rules if names else ():
        for name in reversed(names):
            if found := pattern.fullmatch(name):
                return _claim(category, rule, tuple(filter(None, found.groups())), language)
    return None


def shorter_names(category: str, language: Language) -> Iterator[str]:
    """ "20th-century American poets", then "American poets", then "poets"."""
    yield category
    while (shorter := _modifier(language).sub("", category, count=1)) != category:
        category = shorter
        yield category


def nationality_of(category: str, language: Language) -> str | None:
    found = _nationality(language).search(category)
    return found[0] if found else None


def cues_of(name: str, language: Language) -> tuple[Cue, ...]:
    """How a text would speak of a name: by the stems of its telling words."""
    table = language.table("categories")
    if name in table["nationalities"]:
        return (cue(table["nationalities"][name]),)
    tokens = [token.lower() for token in TOKEN.findall(name.partition(",")[0]) if is_content(token, language)]
    telling = [token for token in tokens if token not in table["generic"].split()]
    return tuple((_start(token, language),) for token in telling) or ((name.lower(),),)


def _start(word: str, language: Language) -> str:
    """The word less its ending, which a stem may have changed: "ceremon" for "ceremony"."""
    stem = language.snowball(word)
    start = stem if word.startswith(stem) else stem[:-1]
    return start if len(start) >= SHORTEST_CUE and word.startswith(start) else word


def _claim(category: str, rule: Rule, values: tuple[str, ...], language: Language) -> Claim:
    def fill(template: str) -> str:
        filled = SLOT.sub(lambda slot: (str.lower if slot[1] else str)(values[int(slot[2]) - 1]), template)
        return with_articles(filled, language)

    predicate = fill(rule.says)
    cues = (cue(rule.cue),) if rule.cue else sum((cues_of(value, language) for value in values), ())
    said = f"{category}. {predicate}"
    return Claim(
        category,
        rule,
        predicate,
        fill(rule.question) or predicate,
        values,
        cues,
        private=rule.private or (rule.of == "person" and safety.is_private_claim(said, language)),
        mature=safety.is_mature_text(said, language),
    )


@cache
def _rules(language: Language, of: str) -> tuple[re.Pattern[str], list[tuple[re.Pattern[str], Rule]]]:
    """Each rule with its pattern, after one pattern for them all that turns most names away at once."""
    rules = []
    for family in language.table("category-templates")["family"]:
        shared = {key: value for key, value in family.items() if key not in ("name", "rules")}
        rules += [Rule(family["name"], **(shared | rule)) for rule in family["rules"] if family["of"] == of]
    patterns = [expand(rule.match, language) for rule in rules]
    return re.compile("|".join(patterns)), list(zip(map(re.compile, patterns), rules, strict=True))


def expand(pattern: str, language: Language) -> str:
    return pattern.replace("{nationality}", "|".join(language.table("categories")["nationalities"]))


@cache
def _modifier(language: Language) -> re.Pattern[str]:
    return re.compile(expand(language.table("categories")["modifier"], language))


@cache
def _nationality(language: Language) -> re.Pattern[str]:
    return re.compile(expand(r"(?<![\w-])(?:{nationality})(?![\w-])", language))
