"""How a ranked word is written on a card: in its plainest form, or as the whole name that it is a part of."""

import re
from collections import Counter
from collections.abc import Iterator

from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.names import count_names
from miner.cards.banned.reading import Reading, plain_stem
from miner.languages import Language
from miner.text.words import content_words, words

BEFORE = re.compile(r"(?<![\w-])[^\W\d_]+[ -]\Z")
AFTER = re.compile(r"[ -][^\W\d_]+(?![\w-])")
LONGEST_NAME = 26  # letters
MOST_WORDS = 3
SAME_MEANING = 0.8
# Shares of a word's uses.
PROPER = 0.75  # with a capital, in the corpus
STANDS_ALONE = 0.25  # as a name on its own
MOSTLY_IN_NAME = 0.34
MOSTLY_IN_PHRASE = 0.6


class Wording:
    def __init__(self, reading: Reading, lexicon: Lexicon, language: Language) -> None:
        self._reading, self._lexicon, self._language = reading, lexicon, language
        self._names = count_names(reading.article.sentences(), language)
        self._own = {word.lower() for word in reading.title_words}

    def choices(self, word: str) -> Iterator[str]:
        """The ways to write it, best first. Half a name has none."""
        if word not in self._reading.spellings.get(plain_stem(word, self._language), ()):
            yield from self._from_beyond(word)
        elif names := self._names_with(word):
            yield from self._as_name(word, names)
        else:
            word = self._without_opening_capital(word)
            yield from self._phrases(word)
            if word.islower() or self._alone(word) is not False:
                yield self._plainest(word)

    def _from_beyond(self, word: str) -> Iterator[str]:
        row = self._lexicon.rows.get(word.lower())
        if row is None:
            yield word
        elif not self._is_proper(word):
            yield self._plainest(word.lower())
        elif self._alone(word):
            yield self._lexicon.words[row]
        elif self._lexicon.full_names[row]:
            yield self._lexicon.full_names[row]

    def _names_with(self, word: str) -> Counter[str]:
        if not word[0].isupper():
            return Counter()
        return Counter(
            {name: uses for name, uses in self._names.items() if word in name and word in words(name)}
        )

    def _as_name(self, word: str, names: Counter[str]) -> Iterator[str]:
        uses = self._reading.spellings[plain_stem(word, self._language)]
        is_common = self._is_proper(word) is False or word.lower() in uses
        stands_alone = self._alone(word)
        if stands_alone is None:
            stands_alone = next(iter(names)) == word
        longer = sorted(
            (name for name in names if name != word), key=lambda name: (-names[name], len(words(name)))
        )
        if names[word] and (not longer or (stands_alone and names[word] >= STANDS_ALONE * names.total())):
            yield self._plainest(word.lower()) if word.lower() in uses and not self._is_proper(word) else word
            return
        fewest = (
            max(MOSTLY_IN_NAME * sum(uses.values()), 1 + stands_alone) if is_common or stands_alone else 0
        )
        yield from (name for name in longer[:2] if names[name] >= fewest and self._fits(name))
        if is_common and not self._is_proper(word):
            yield self._plainest(word.lower())
        elif stands_alone or (self._completes_title(word, longer[0]) and names.total() > 2):
            yield word

    def _completes_title(self, word: str, name: str) -> bool:
        """Elvis is no half name on the card of Priscilla Presley."""
        return {part.lower() for part in content_words(name, self._language) if part != word} <= self._own

    def _fits(self, name: str) -> bool:
        return len(name) <= LONGEST_NAME and len(content_words(name, self._language)) <= MOST_WORDS

    def _phrases(self, word: str) -> Iterator[str]:
        """A set phrase that holds most uses of the word on this page: hip hop, science fiction."""
        text = self._reading.text
        uses = self._reading.spellings[plain_stem(word, self._language)].get(word, 0)
        phrases: Counter[str] = Counter()
        at = -1
        while (at := text.find(word, at + 1)) >= 0:
            if text[at - 1 : at].isalpha() or text[at + len(word) : at + len(word) + 1].isalpha():
                continue
            before = BEFORE.search(text, max(at - LONGEST_NAME, 0), at)
            after = AFTER.match(text, at + len(word))
            phrases.update(filter(None, [before and before[0] + word, after and word + after[0]]))
        for phrase, count in phrases.most_common(2):
            stems = [plain_stem(part, self._language) for part in words(phrase)]
            is_set = " ".join(stems) in self._lexicon.key_rows
            if is_set and count >= MOSTLY_IN_PHRASE * uses and phrase.islower():
                yield phrase

    def _without_opening_capital(self, word: str) -> str:
        is_common = word.lower() in self._reading.spellings[plain_stem(word, self._language)]
        return word.lower() if is_common or self._is_proper(word) is False else word

    def _plainest(self, word: str) -> str:
        """Tomato for tomatoes and play for played, but not animal for animated."""
        lexicon = self._lexicon
        row = lexicon.rows.get(word)
        if row is None:
            return word
        commonest = lexicon.stem_rows[lexicon.stems[row]]
        plain = lexicon.words[commonest]
        is_plainer = plain.islower() and len(plain) <= len(word) and plain_stem(plain, self._language)
        return plain if is_plainer and lexicon.likeness(word, plain) >= SAME_MEANING else word

    def _is_proper(self, word: str) -> bool | None:
        share = self._lexicon.habit(word, "capitalised")
        return None if share is None else share >= PROPER

    def _alone(self, word: str) -> bool | None:
        share = self._lexicon.habit(word, "alone")
        return None if share is None else share >= STANDS_ALONE
