"""Finding an article's subject in its sentences, and putting its name where a pronoun stood."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from miner import safety
from miner.languages import Language
from miner.text.article import Article, Paragraph
from miner.text.words import is_content, words
from miner.trivia.sentences.grammar import CAPITALISED, grammar

QUOTES = '"“”«»'
ENDS_IN_NAME = re.compile(rf"(?:{CAPITALISED}|\b[A-Z]\.)[ –-]$")
CUT_AT_ABBREVIATION = re.compile(r" (?:[A-HJ-UW-Z]|[A-Z][trs]|Mrs|vs|ca?|No)\.$")
NAME_FOLLOWS = re.compile(rf"[ -](?:{CAPITALISED}|&)")


class Subject:
    def __init__(self, article: Article, language: Language) -> None:
        self._article, self._language, self._grammar = article, language, grammar(language)
        self.name = re.split(r" \(|, (?=[A-Z])", article.title)[0]
        self.is_person = safety.is_person(article, language)
        self.opening = next(article.sentences(), "")
        self._text = article.text
        self._forms = self._inflected()
        self.words = frozenset(w for form in self._forms for w in words(form.lower())) - language.stop_words

    def find(self, sentence: str) -> tuple[int, int] | None:
        """Where the sentence first names the subject in full."""
        text = sentence if self.is_proper else sentence.lower()
        found = [span for form in self._forms for span in whole_words(form, text)]
        return min(found, default=None)

    def named(self, paragraph: Paragraph, *, opens_section: bool) -> Iterator[str | None]:
        """Each sentence with the subject's full name in it, or None where that takes a guess."""
        # What a pronoun that opens the next sentence must stand for.
        topic = self.name if self.is_person and opens_section else None
        previous = ""
        for sentence in paragraph:
            resolved = (topic and self._without_pronoun(sentence, topic)) or sentence
            if CUT_AT_ABBREVIATION.search(previous[-5:]) or CUT_AT_ABBREVIATION.search(sentence[-5:]):
                resolved = ""
            elif not self.find(resolved):
                resolved = self._with_full_name(resolved, previous) or ""
            elif self._means_one_of_them(resolved, previous):
                resolved = ""
            yield resolved or None
            topic, previous = self._topic(resolved) if resolved else None, sentence

    @cached_property
    def is_proper(self) -> bool:
        """Whether the name keeps its capital inside a sentence, which tells Turkey from a turkey."""
        if self.is_person or not self.name[1:].islower():
            return True
        lower = self.name[:1].lower() + self.name[1:]
        return self._text.count(f" {lower}") * 4 < self._text.count(f" {self.name}")

    def _inflected(self) -> list[str]:
        if self.is_proper:
            bare = re.sub(f"^{self._grammar.source('article')}", "", self.name)
            return [bare] if self.is_person else [bare, bare + "s"]
        name = self.name.lower()
        return [name] + [
            name.removesuffix(ending) + other
            for ending, others in self._grammar.inflections.items()
            if name.endswith(ending)
            for other in others
        ]

    def _means_one_of_them(self, sentence: str, previous: str) -> bool:
        """Whether "the watch" is the one that the sentence before spoke of, and not watches at large."""
        if self.is_proper or not (here := self.find(sentence)) or not (there := self.find(previous)):
            return False
        pattern = self._grammar.pattern
        return bool(
            pattern("definite").search(sentence[: here[0]])
            and pattern("past").search(sentence)
            and pattern("particular").search(previous[: there[0]])
        )

    def _topic(self, sentence: str) -> str | None:
        """The subject's name as the sentence gives it, if it is the only thing a pronoun could pick up."""
        pattern = self._grammar.pattern
        span = self.find(sentence)
        if span is None or not pattern("lead_in").fullmatch(before := sentence[: span[0]]):
            return None
        rest = sentence[span[1] :]
        if self.is_person:
            return self.name if rest[:1] == " " and not pattern("rival_person").search(rest) else None
        if not pattern("predicate").match(rest) or pattern("rival_thing").search(rest):
            return None
        return before.rpartition(", ")[2] + sentence[span[0] : span[1]]

    def _without_pronoun(self, sentence: str, topic: str) -> str | None:
        match = self._grammar.pattern("opening_pronoun").match(sentence)
        if match is None or self._grammar.pattern("empty_pronoun").match(sentence, match.start(1)):
            return None
        if self.find(sentence) or (self.is_person and self._short_name and self._short_name in sentence):
            return None  # whoever is named later in the sentence is not its "he"
        kind = self.gender if self.is_person else self._agreement(topic)
        wording = self._grammar.pronouns.get(kind, {}).get(match[1].lower())
        if wording is None or (match.start(1) and not self.is_person):
            return None
        name = wording.format(topic[0].upper() + topic[1:])
        return sentence[: match.start(1)] + name + sentence[match.end(1) :]

    def _agreement(self, topic: str) -> str:
        """The first kind of pronoun whose pattern the name fits."""
        return next(
            (kind for kind in self._grammar.pronouns if self._grammar.pattern(kind).search(topic)), ""
        )

    @cached_property
    def gender(self) -> str:
        """Empty unless one gender's pronouns far outnumber the other's."""
        male, female = (
            sum(self._text.count(f"{word.title()} ") for word in self._grammar.pronouns.get(gender, ()))
            for gender in ("male", "female")
        )
        return "male" if male > 4 * female else "female" if female > 4 * male else ""

    def _with_full_name(self, sentence: str, previous: str) -> str | None:
        span = self._find_short_name(sentence) if self.is_person else self._find_kind(sentence, previous)
        if span is None or any(mark in sentence[: span[0]] for mark in QUOTES):
            return None
        named = sentence[: span[0]] + self._spoken_name + sentence[span[1] :]
        return named[0].upper() + named[1:]

    @cached_property
    def _spoken_name(self) -> str:
        """The name with its article, if the opening sentence gives it one: the Eiffel Tower."""
        match = re.match(f"({self._grammar.source('article')}){re.escape(self.name)}", self.opening)
        return match[1].lower() + self.name if match else self.name

    @cached_property
    def _short_name(self) -> str | None:
        """What the article calls a person after its first line: mostly a surname, but Napoleon or Mao."""
        parts = self.name.split()
        if len(parts) > 4:  # a style, such as Queen Elizabeth The Queen Mother
            return None
        bare = Counter({part: sum(1 for _ in _bare(part, self._text)) for part in (parts[-1], parts[0])})
        [(part, count)] = bare.most_common(1)
        return part if count >= 3 and part.istitle() and is_content(part, self._language) else None

    def _find_short_name(self, sentence: str) -> tuple[int, int] | None:
        if self._short_name is None or self._short_name not in sentence:
            return None
        span = next(whole_words(self._short_name, sentence), None)
        if span is None or span != next(_bare(self._short_name, sentence), None):
            return None
        before, after = sentence[: span[0]], sentence[span[1] :]
        pattern = self._grammar.pattern
        return (
            None
            if pattern("before_namesake").search(before) or pattern("after_namesake").match(after)
            else span
        )

    @cached_property
    def kind(self) -> str | None:
        """What the opening sentence calls a named thing: a film, a city."""
        match = self.is_proper and not self.is_person and self._grammar.pattern("kind").search(self.opening)
        return match[1] if match else None

    def _find_kind(self, sentence: str, previous: str) -> tuple[int, int] | None:
        """Where "the film" stands for the subject: no other film is in sight."""
        if self.kind is None or sentence.count(self.kind) != 1:
            return None
        match = self._grammar.pattern("vague").search(sentence)
        if match is None or match[0].lower() != f"the {self.kind}":
            return None
        if self._grammar.pattern("rival_kind").search(f"{previous} {sentence[: match.start()]}"):
            return None
        return match.span() if previous.count(self.kind) == previous.count(f"he {self.kind}") else None


def is_ordinary_word(word: str, text: str, language: Language) -> bool:
    """Whether a word owes its capital only to opening a sentence of `text`."""
    return word.lower() in language.stop_words or f" {word.lower()}" in text


def whole_words(form: str, text: str) -> Iterator[tuple[int, int]]:
    # Compiling a pattern for each article would cost more than all its searches.
    start = text.find(form)
    while start >= 0:
        end = start + len(form)
        if not text[start - 1 : start].isalpha() and not text[end : end + 1].isalpha():
            yield start, end
        start = text.find(form, start + 1)


def _bare(name: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a name stands by itself, and not as part of a longer one."""
    for start, end in whole_words(name, text):
        if not ENDS_IN_NAME.search(text, max(start - 20, 0), start) and not NAME_FOLLOWS.match(text, end):
            yield start, end
