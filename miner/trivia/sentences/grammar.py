"""A language's sentences.toml, compiled. A pattern that a language lacks matches nothing."""

import re
from collections.abc import Mapping
from functools import cache

from miner.languages import Language

NOTHING = "(?!)"
CAPITALISED = r"[A-ZÀ-ÖØ-Þ][\w’'-]*"
NAME = re.compile(rf"{CAPITALISED}(?: {CAPITALISED})*")


class Grammar:
    def __init__(self, language: Language) -> None:
        table = language.table("sentences")
        self._sources: Mapping[str, str] = table.get("patterns", {})
        self.pronouns: Mapping[str, Mapping[str, str]] = table.get("pronouns", {})
        self.inflections: Mapping[str, list[str]] = table.get(
            "inflections", {"": ["s", "e", "n", "en", "es"]}
        )
        self.cues = {word: cue for cue, listed in table.get("cues", {}).items() for word in listed.split()}
        self.pattern = cache(self._compile)

    def source(self, name: str) -> str:
        return "".join(self._sources.get(name, NOTHING).split()).replace("_", " ")

    def _compile(self, name: str) -> re.Pattern[str]:
        return re.compile(self.source(name))


@cache
def grammar(language: Language) -> Grammar:
    return Grammar(language)
