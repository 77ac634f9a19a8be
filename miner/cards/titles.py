"""Titles as people say them, and the pages whose title can never be a card."""

import re
from functools import cache

from miner.languages import Language
from miner.sources.pages import PageHead

QUALIFIED = re.compile(r"(?P<shown>.*\S) \((?P<hint>[^()]+)\)")
# MediaWiki capitalises every title: IPhone, EBay. The Dutch IJ is one letter.
FORCED_CAPITAL = re.compile(r"(?!IJ)[IE][A-Z][a-z]{2}")
NUMBERS_ONLY = re.compile(r"[\d\W]+")
# For a language whose titles.toml does not say how its lists and disambiguation pages are named.
ANY_LIST = r"(?:List[aeo]?|Lijst|Llista|Anexo|Elenco|Seznam|Luettelo|Daftar|Список)[ :].+"
ANY_DISAMBIGUATION = r"d[ei]sambig.*|Begriffsklärung|doorverwijspagina|ujednoznacznienie|значения"


def card_title(title: str, language: Language) -> tuple[str, str | None]:
    """What the card shows, and a small hint of which meaning it has: Mercury, planet."""
    shown, hint = title, None
    for pattern in (QUALIFIED, *_qualifiers(language), QUALIFIED):
        if found := pattern.fullmatch(shown):
            shown, hint = found["shown"], found["hint"]
    if FORCED_CAPITAL.match(shown):
        shown = shown[0].lower() + shown[1:]
    return shown, hint


def can_be_card(head: PageHead, language: Language) -> bool:
    return not (
        _is_disambiguation(head, language)
        or _pattern(language, "lists", ANY_LIST).fullmatch(head.title)
        or is_date(head.title, language)
    )


def is_date(title: str, language: Language) -> bool:
    """A day, year, decade or century. A month or a weekday alone is a word like any other."""
    return bool(
        NUMBERS_ONLY.fullmatch(title) or _pattern(language, "dates", r"\d{1,2}\. \w+").fullmatch(title)
    )


def _is_disambiguation(head: PageHead, language: Language) -> bool:
    found = QUALIFIED.fullmatch(head.title)
    pattern = _pattern(language, "disambiguations", ANY_DISAMBIGUATION)
    notes = found and found["hint"], head.signals.description
    return head.disambiguation or any(note and pattern.fullmatch(note) for note in notes)


@cache
def _pattern(language: Language, key: str, default: str) -> re.Pattern[str]:
    choices = "|".join(language.table("titles").get(key, [default]))
    return re.compile(choices.replace("MONTH", f"(?:{'|'.join(language.setting('months'))})"), re.IGNORECASE)


@cache
def _qualifiers(language: Language) -> list[re.Pattern[str]]:
    table = language.table("titles")
    regions = "|".join(region.strip() for region in table.get("regions", "").split(","))
    return [re.compile(pattern.replace("REGION", regions)) for pattern in table.get("qualifiers", [])]
