"""The names that people give to the parts of a card, as column headers or JSON keys."""

import re
from functools import lru_cache

from tabouid.decks.words import fold

# Best first: where two columns could be the title, the earlier name wins.
_NAMES = {
    "title": """title word guess guessword wordtoguess target targetword keyword mainword secretword term
        card cardtitle cardword cardname answer name phrase concept subject text mot motadeviner adeviner
        titre carte terme nom begriff wort palabra parola kelime words terms cards mots""",
    "hint": "hint clue indice precision",
    "topics": "topics topic category theme themes categorie sujet",
    "mature": "mature adult nsfw adulte",
    "playability": "playability",
    "article": "article",
    "url": "url link lien",
    "licence": "licence license",
    "facts": "facts",
    "questions": "questions",
    "categories": "categories",
    "person": "person",
}
TITLE_NAMES = _NAMES["title"].split()
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split()}
_BANNED = re.compile(
    r"(list(of|e|ede|edes)?)?(words?|mots?|palabras?|parole)?"
    r"(ban(ned)?|taboos?|tabous?|tabus?|forbidden|prohibited|restricted|blocked|blacklist|buzz|avoid|toavoid"
    r"|(you)?(cant|cannot|mustnot|maynot)(say|use)|excluded?|illegal|(do?nt|donot|cant|cannot|notto)(say|use)|interdite?s?|bannis?|verboten|prohibidas?)"
    r"(words?|terms?|worter|wort)?(list)?\d*"
)


def plain_name(name: str) -> str:
    """Without case, accents, punctuation, or a remark in brackets."""
    return re.sub(r"\(.*\)|[\W_]", "", fold(name[:100]))


@lru_cache(maxsize=1000)
def field_named(name: str) -> str | None:
    name = plain_name(name)
    return "banned" if _BANNED.fullmatch(name) else _FIELDS.get(name)


def best_title(names: list[str]) -> str | None:
    titles = [name for name in names if field_named(name) == "title"]
    return min(titles, key=lambda name: TITLE_NAMES.index(plain_name(name)), default=None)
