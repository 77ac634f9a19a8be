"""The interface's language. The English text is the key into locales/<language>/<area>.toml."""

import locale
import os
import tomllib
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "fr": "Français"}
LOCALES = Path(__file__).parent / "locales"

_language = "en"


def language() -> str:
    return _language


def set_language(code: str | None) -> None:
    """With no code, follow the system. A language that we don't speak gets English."""
    global _language
    if code is None:
        variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
        code = (next(filter(None, variables), None) or locale.getlocale()[0] or "")[:2].lower()
    _language = code if code in LANGUAGES else "en"


@cache
def catalogue(code: str) -> dict[str, str]:
    files = sorted((LOCALES / code).glob("*.toml"))
    return {key: text for file in files for key, text in tomllib.loads(file.read_text("utf-8")).items()}


def _(english: str, /, **values: object) -> str:
    """Translate, then fill in the `{names}`."""
    text = catalogue(_language).get(english, english)
    return text.format(**values) if values else text


def plural(n: int, one: str, many: str, /, **values: object) -> str:
    """Translate the form that suits `n`, which fills `{n}`."""
    singular = abs(n) < 2 if _language == "fr" else abs(n) == 1
    return _(one if singular else many, n=number(n), **values)


def number(n: float) -> str:
    english = f"{n:,}".removesuffix(".0")
    return english.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if _language == "fr" else english


def later(english: str) -> str:
    """Marks a constant that is translated when it is shown."""
    return english
