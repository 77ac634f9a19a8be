"""Which categories say something about their members."""

import re
from functools import cache, lru_cache

from miner.languages import Language, language
from miner.text.article import Article

QUALIFIER = re.compile(r" \([^()]*\)")


def unqualified(title: str) -> str:
    """Drake, for "Drake (musician)"."""
    return QUALIFIER.sub("", title)


def content_categories(article: Article, language: Language) -> tuple[str, ...]:
    """The article's categories, less those of upkeep, of birth and death dates, and its namesake."""
    own_name = unqualified(article.title).casefold()
    return tuple(
        name
        for name in dict.fromkeys(article.categories)
        if not _is_bookkeeping(name, language) and unqualified(name).casefold() != own_name
    )


@lru_cache(maxsize=100_000)
def _is_bookkeeping(name: str, language: Language) -> bool:
    return bool(_bookkeeping(language).search(name))


@cache
def _bookkeeping(of: Language) -> re.Pattern[str]:
    # Wikis copy their templates from the English one, and with them the names of its upkeep categories.
    table = of.table("categories") or language("en").table("categories")
    return re.compile("|".join(table["bookkeeping"]))
