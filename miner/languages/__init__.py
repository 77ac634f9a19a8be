"""What differs by language. Each has a folder of data here; any other gets general defaults."""

import re
import tomllib
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from miner.errors import MinerError

FOLDER = Path(__file__).parent
CODE = re.compile(r"[a-z]{2,12}(-[a-z0-9]{1,12})*")
# With no list of stop words, a language's commonest words stand in.
COMMONEST_WORDS = 120


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = FOLDER / code
        self.stem: Callable[[str], str] = lru_cache(maxsize=400_000)(self._stem)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return language, (self.code,)

    def table(self, name: str) -> dict[str, Any]:
        """The language's `name`.toml, or nothing if it has none."""
        return _read_table(self.code, name)

    def shared_table(self, name: str) -> dict[str, Any]:
        """The `name`.toml that holds for every language."""
        return _read_table("", name)

    def setting(self, key: str) -> Any:
        """A value of the language's language.toml, or else the general default."""
        return self._settings[key]

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return self.shared_table("defaults") | self.table("language")

    @cached_property
    def stop_words(self) -> frozenset[str]:
        if listed := self.setting("stop_words"):
            return frozenset(listed.split())
        import wordfreq

        if not self.has_word_frequencies:
            return frozenset()
        return frozenset(wordfreq.top_n_list(self.code, COMMONEST_WORDS))

    @cached_property
    def has_word_frequencies(self) -> bool:
        import wordfreq

        return self.code in wordfreq.available_languages()

    @property
    def stemmer_name(self) -> str | None:
        name: str | None = self.setting("stemmers").get(self.code)
        return name

    @cached_property
    def snowball(self) -> Callable[[str], str]:
        """The plain stemmer, without our extra rules."""
        if self.stemmer_name is None:
            return str.lower
        from nltk.stem.snowball import SnowballStemmer

        stem: Callable[[str], str] = SnowballStemmer(self.stemmer_name).stem
        return stem

    def _stem(self, word: str) -> str:
        """The class of related words that `word` belongs to. Capitals count: a Pole is not a pole."""
        rules = self.setting("stem_rules")
        stem = self.snowball(word.lower())
        if word[:1].isupper() and stem in rules["capitalised"]:
            return str(rules["capitalised"][stem])
        if stem in rules["classes"]:
            return str(rules["classes"][stem])
        for ending, replacement in rules["endings"].items():
            if stem.endswith(ending):
                return stem.removesuffix(ending) + str(replacement)
        return stem


@cache
def language(code: str) -> Language:
    if not CODE.fullmatch(code):
        raise MinerError(f"{code!r} is not a language code, such as en, de or zh-yue.")
    return Language(code)


@cache
def _read_table(folder: str, name: str) -> dict[str, Any]:
    path = FOLDER / folder / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
