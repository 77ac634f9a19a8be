"""How a ranked word is written on a card: in its plainest form, or as the whole name that it is part of."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from miner.cards.banned.lexicon import Lexicon
from miner.cards.banned.reading import Reading, phrase_key, plain_stem
from miner.languages import Language
from miner.text.words import content_words

BEFORE = re.compile(r"(?<![\w-])[^\W\d_]+[ -]\Z")
AFTER = re.compile(r"[ -][^\W\d_]+(?![\w-])")
LONGEST_ENTRY = 26  # letters
MOST_WORDS = 3
USES_READ = 20
OFTEN = 4
SAME_MEANING = 0.68
SURELY_SAME_MEANING = 0.75
# Shares of a word's uses.
PROPER = 0.75  # with a capital, in the corpus
STANDS_ALONE = 0.25  # as a name on its own
MOSTLY_IN_NAME = 0.34
MOSTLY_IN_PHRASE = 0.6
OFTEN_IN_PHRASE = 0.1
BESIDE = 0.1


class Wording:
    def __init__(self, reading: Reading, lexicon: Lexicon, language: Language, best: Iterable[str]) -> None:
        self._reading, self._lexicon, self._language = reading, lexicon, language
        self._best = {plain_stem(word, language) for word in best}

    def choices(self, word: str, may_pair: bool) -> Iterator[str]:
        """The ways to write it, best first. Half a name has none."""
        if word not in self._uses(word):
            yield from self._out_of_context(word)
        elif word in self._reading.names:
            for name in self._as_name(word, self._reading.names[word]):
                yield from self._set_phrases(name, may_pair=False)
                yield name
        elif word.lower() in self._uses(word) or self._is_proper(word) is False:
            yield from self._set_phrases(word.lower(), may_pair)
            yield self._plainest(word)
        else:  # its capital may only open a sentence
            yield from self._out_of_context(word)

    def is_obscure(self, entry: str) -> bool:
        """A name or a rare word that the page gives in passing, and that other pages don't use."""
        parts = content_words(entry, self._language)
        fewest = min((self._uses(part).get(part, 0) for part in parts), default=0)
        if not self._lexicon.words:
            return False
        if not entry[0].isupper():
            return len(parts) == 1 and fewest < 2 and entry.lower() not in self._lexicon.rows
        if len(parts) > 1:
            return fewest < 2 and not self._is_known(entry)
        # Meg and Legend say little alone, unless the page is much about them.
        return fewest < OFTEN and entry.lower() in self._lexicon.rows and not self._stands_alone(entry)

    def _uses(self, word: str) -> Mapping[str, int]:
        return self._reading.spellings.get(plain_stem(word, self._language), {})

    def _out_of_context(self, word: str) -> Iterator[str]:
        row = self._lexicon.rows.get(word.lower())
        if row is None:
            yield word
        elif not self._is_proper(word):
            yield self._plainest(word)
        elif self._stands_alone(word):
            yield self._lexicon.words[row]
        elif self._lexicon.full_names[row]:
            yield self._lexicon.full_names[row]

    def _as_name(self, word: str, names: Mapping[str, int]) -> Iterator[str]:
        uses, alone = self._uses(word), names.get(word, 0)
        is_common = not self._is_proper(word) and (word.lower() in uses or word.lower() in self._lexicon.rows)
        # A page gives a name in full before it shortens it.
        stands_alone = next(iter(names)) == word or self._stands_alone(word)
        longer = sorted(names.keys() - {word}, key=lambda name: (-names[name], len(name), name))
        if alone and (not longer or (stands_alone and alone >= STANDS_ALONE * sum(names.values()))):
            yield self._plainest(word) if is_common and word.lower() in uses else word
            return
        fewest = MOSTLY_IN_NAME * sum(uses.values()) if is_common or stands_alone else 0
        yield from (name for name in longer[:2] if names[name] >= fewest and self._fits(name))
        # A word that is in several names keeps its sense there, as in King Louis but not in Bill Clinton.
        if is_common and (word.lower() in uses or len(names) > 2):
            yield self._plainest(word)
        elif not is_common and (stands_alone or (alone and self._completes_title(word, longer[0]))):
            yield word

    def _completes_title(self, word: str, name: str) -> bool:
        """Elvis is no half name on the card of Priscilla Presley."""
        return set(content_words(name, self._language)) <= {word, *self._reading.title_words}

    def _fits(self, name: str) -> bool:
        return len(name) <= LONGEST_ENTRY and len(content_words(name, self._language)) <= MOST_WORDS

    def _set_phrases(self, entry: str, may_pair: bool) -> Iterator[str]:
        """A set phrase that holds most of its uses here (hip hop), or another good word (rock band)."""
        text, at, uses = self._reading.text, -1, 0
        phrases: Counter[str] = Counter()
        while uses < USES_READ and (at := text.find(entry, at + 1)) >= 0:
            end = at + len(entry)
            if not (text[at - 1 : at].isalpha() or text[end : end + 1].isalpha()):
                uses += 1
                before, after = BEFORE.search(text, max(at - LONGEST_ENTRY, 0), at), AFTER.match(text, end)
                phrases.update(filter(None, [before and before[0] + entry, after and entry + after[0]]))
        for phrase, count in phrases.most_common(6):
            added = phrase.replace(entry, "").strip(" -")
            stem = plain_stem(added, self._language) if added.islower() else ""
            if not stem or not self._fits(phrase):
                continue
            is_inseparable = count >= MOSTLY_IN_PHRASE * uses and self._is_known(phrase)
            is_inseparable = is_inseparable and (entry.islower() or phrase.startswith(entry))
            is_pair = may_pair and stem in self._best and count >= OFTEN_IN_PHRASE * uses
            if is_inseparable or (is_pair and self._go_together(entry, stem)):
                yield phrase

    def _go_together(self, entry: str, stem: str) -> bool:
        """Whether other pages put the two side by side too."""
        lexicon, key = self._lexicon, phrase_key(entry, self._language)
        return any(
            other in lexicon.stem_rows
            and lexicon.related("beside", [one])[lexicon.stem_rows[other]] >= BESIDE
            for one, other in ((key, stem), (stem, key))
        )

    def _is_known(self, phrase: str) -> bool:
        return phrase_key(phrase, self._language) in self._lexicon.key_rows

    def _plainest(self, word: str) -> str:
        """A common word in lower case: tomato for Tomatoes, but not animal for animated or blue for blues."""
        lexicon, word = self._lexicon, word.lower()
        if word not in lexicon.rows:
            return word
        plain = lexicon.words[lexicon.stem_rows[lexicon.stems[lexicon.rows[word]]]].lower()
        is_on_page = plain in self._uses(word)
        is_singular = word.removeprefix(plain) in self._language.table("banned").get("plurals", ())
        is_singular = is_singular and self._uses(word).get(word, 0) < OFTEN  # an arms race has no arm
        if len(plain) <= len(word) and (is_on_page or is_singular) and not self._is_proper(plain):
            needed = SAME_MEANING if is_on_page else SURELY_SAME_MEANING
            word = plain if lexicon.likeness(word, plain) >= needed else word
        usual = lexicon.words[lexicon.rows[word]]
        return usual if usual[0].islower() else word  # iPod

    def _is_proper(self, word: str) -> bool | None:
        share = self._lexicon.habit(word, "capitalised")
        return None if share is None else share >= PROPER

    def _stands_alone(self, word: str) -> bool:
        return (self._lexicon.habit(word, "alone") or 0) >= STANDS_ALONE
