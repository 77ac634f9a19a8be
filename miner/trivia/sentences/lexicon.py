"""What the background knows of each spelling, worked out once."""

from functools import lru_cache

from miner.languages import Language
from miner.text.background import Background
from miner.text.words import content_words, is_content

REMEMBERED = 300_000


class Lexicon:
    def __init__(self, language: Language, background: Background) -> None:
        self._language, self._background = language, background
        self.rarity = lru_cache(REMEMBERED)(self._rarity)
        self.entry = lru_cache(REMEMBERED)(self._entry)

    def _rarity(self, chunk: str) -> float:
        """The highest IDF among the content words of a run of text with no space in it, or -1."""
        stems = map(self._language.stem, content_words(chunk, self._language))
        return max((self._background.idf.get(stem, -1.0) for stem in stems), default=-1.0)

    def _entry(self, word: str) -> tuple[str, int] | None:
        """A content word's stem and the row of its vector."""
        row = self._background.row(word)
        return (
            (self._language.stem(word), row) if row is not None and is_content(word, self._language) else None
        )


@lru_cache(maxsize=2)
def lexicon(language: Language, background: Background) -> Lexicon:
    return Lexicon(language, background)
