"""What is not for every table. The word lists are each language's sensitive.toml."""

import re
from datetime import date
from functools import cache, lru_cache

from miner.languages import Language
from miner.text.article import Article
from miner.text.words import article_stems, words

LONGEST_LIFE = 115
YEAR = re.compile(r"\b(1\d{3}|20\d\d)\b")

# An article is mature when this share of its words is, or a smaller one once its opening sentence is.
MATURE_SHARE = 0.014
MATURE_SHARE_AFTER_OPENING = 0.003
MILD_WEIGHT = 0.15
BENEFIT_OF_THE_DOUBT = 200  # clean words, so that two mentions don't decide a short page


class Lexicon:
    """Words and phrases in any letter case. A * stands for any ending or start."""

    def __init__(self, entries: str, harmless: str = "") -> None:
        listed = [entry.replace("_", " ") for entry in entries.lower().split()]
        single = [entry for entry in listed if entry.strip("*").isalpha()]
        self._words = frozenset(entry for entry in single if "*" not in entry)
        self._prefixes = tuple(entry[:-1] for entry in single if entry.endswith("*"))
        self._suffixes = tuple(entry[1:] for entry in single if entry.startswith("*"))
        self._phrases = _pattern([entry for entry in listed if entry not in single])
        self._phrase_starts = frozenset(words(entry)[0] for entry in listed if entry not in single)
        self._harmless = _pattern([entry.replace("_", " ") for entry in harmless.lower().split()])
        self.has_word = lru_cache(maxsize=400_000)(self._has_word)

    def _has_word(self, word: str) -> bool:
        word = word.lower()
        listed = word in self._words or word.startswith(self._prefixes) or word.endswith(self._suffixes)
        return listed and not self._harmless.match(word)

    def found_in(self, text: str) -> bool:
        text = text.lower()
        tokens = words(text)
        if self._phrase_starts.isdisjoint(tokens) and not any(map(self.has_word, tokens)):
            return False
        text = self._harmless.sub(" ", text)
        return any(map(self.has_word, words(text))) or bool(self._phrases.search(text))


def _pattern(entries: list[str]) -> re.Pattern[str]:
    choices = (re.sub(r"\\[ -]", "[ -]", re.escape(entry)).replace(r"\*", r"\w*") for entry in entries)
    return re.compile(rf"\b(?:{'|'.join(choices)})\b" if entries else "(?!)")


@cache
def _lexicon(language: Language, *groups: str) -> Lexicon:
    table = language.table("sensitive")
    entries = " ".join(listed for group in groups for listed in table.get(group, {}).values())
    return Lexicon(entries, table.get("harmless", ""))


def can_screen(language: Language) -> bool:
    return bool(language.table("sensitive"))


def is_mature_text(text: str, language: Language) -> bool:
    """Whether it speaks of sex, gore, suicide, atrocities or drugs, or holds a slur."""
    return _lexicon(language, "mature").found_in(text)


def is_private_claim(text: str, language: Language) -> bool:
    """Whether it speaks of crime, health, sexuality, religion or ethnicity."""
    return _lexicon(language, "private").found_in(text)


def is_fit_to_ban(entry: str, article: Article, language: Language) -> bool:
    """A banned word says something of its card, so a delicate one must be part of what the subject is."""
    if is_mature_article(article, language):
        return True
    if is_mature_text(entry, language):
        return False
    is_delicate = _lexicon(language, "mature_subjects", "suggestive").found_in(entry)
    is_a_name = " " in entry and entry.istitle()  # Black Widow claims nothing
    is_private = is_private_claim(entry, language) and not is_a_name
    if (is_delicate or is_private) and may_be_living(article, language):
        return entry.lower() in f"{next(article.sentences(), '')} {article.description or ''}".lower()
    return not is_delicate or entry.lower() in article.summary_text.lower()


@lru_cache(maxsize=256)
def is_mature_article(article: Article, language: Language) -> bool:
    """Whether its subject is mature, which a passing mention does not make it."""
    if not can_screen(language):
        return True
    subjects = _lexicon(language, "mature", "mature_subjects")
    if subjects.found_in(article.title) or subjects.found_in(article.description or ""):
        return True
    if any(map(_lexicon(language, "mature_categories").found_in, article.categories)):
        return True
    opening = next(article.sentences(), "")
    if _lexicon(language, "mature_categories").found_in(opening):
        return True
    mild = _lexicon(language, "mild")
    counts = article_stems(article, language).values()
    mentions = sum(
        count * (MILD_WEIGHT if mild.has_word(word) else 1)
        for count, word in counts
        if subjects.has_word(word)
    )
    share = mentions / (sum(count for count, _ in counts) + BENEFIT_OF_THE_DOUBT)
    defining = " ".join(word for word in words(opening) if not mild.has_word(word))
    return share >= (MATURE_SHARE_AFTER_OPENING if subjects.found_in(defining) else MATURE_SHARE)


@cache
def _people(language: Language, key: str) -> re.Pattern[str]:
    return re.compile(language.table("sensitive").get("people", {}).get(key, "(?!)"))


@lru_cache(maxsize=256)
def is_person(article: Article, language: Language) -> bool:
    if any(map(_people(language, "category").search, article.categories)):
        return True
    opening = next(article.sentences(), "")
    description = article.description or ""
    is_a_name = article.title.partition(" (")[0].split()[-1][:1].isupper()
    if not is_a_name or _people(language, "not_a_person").search(f"{opening}\n{description}"):
        return False
    if _people(language, "opening").search(opening):
        return True
    if " " in article.title and _people(language, "occupation").search(f"{opening}\n{description}"):
        return True
    # Some pages have neither dates nor categories, but their summary keeps saying he or she.
    summary = article.summary_text
    personal, impersonal = (
        len(_people(language, key).findall(summary)) for key in ("pronoun", "thing_pronoun")
    )
    return personal >= 2 and personal > 3 * impersonal


def may_be_living(article: Article, language: Language) -> bool:
    """True for a person, unless the article shows that they have died."""
    if not is_person(article, language):
        return False
    opening = next(article.sentences(), "")
    if any(map(_people(language, "dead").search, (*article.categories, opening, article.description or ""))):
        return False
    years = [int(year) for year in YEAR.findall(opening[:160])]
    return not years or min(years) > date.today().year - LONGEST_LIFE
