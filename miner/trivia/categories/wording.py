"""Fills our templates, with the articles and agreements of each language's categories.toml."""

import re
from collections.abc import Set

from miner.languages import Language

PLACEHOLDER = re.compile(r"\{([^\W\d]+)\}")
ARTICLE = re.compile(r"\{([^\W\d]+)\} ")


def with_articles(template: str, language: Language) -> str:
    """Turns "{a} owl" into "an owl"."""
    articles = language.table("categories")["articles"]

    def choose(found: re.Match[str]) -> str:
        forms = articles.get(found[1], {"": found[0]})
        return str(next(form for start, form in forms.items() if re.match(start, template[found.end() :])))

    return ARTICLE.sub(choose, template)


def agree(template: str, traits: Set[str], language: Language) -> str | None:
    """Turns "{was} sold" into "were sold" for a plural. None if it hangs on a gender that is unknown."""
    forms = language.table("categories")["forms"]
    for name in PLACEHOLDER.findall(template):
        form = next((form for needs, form in forms[name].items() if traits >= set(needs.split())), None)
        if form is None:
            return None
        template = template.replace(f"{{{name}}}", form)
    return template


def sentence(text: str, stop: str = ".") -> str:
    """With a capital, which "iPhone" does without, and one final stop."""
    start = text[:1] if text[1:2].isupper() else text[:1].upper()
    return start + text[1:].removesuffix(stop) + stop
