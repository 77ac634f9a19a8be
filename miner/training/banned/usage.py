"""How a corpus uses its words: their spelling, their habits and the company that they keep."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from miner.cards.banned.lexicon import Relation
from miner.cards.banned.names import count_names
from miner.cards.banned.reading import phrase_key
from miner.cards.titles import card_title
from miner.languages import Language
from miner.text.article import Article
from miner.text.background import Floats
from miner.text.words import is_content, words

TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s-]")  # punctuation too, since it parts neighbours
SENTENCES_READ = 120
SENTENCES_FOR_NAMES = 12
OPENING = 5  # sentences
LONGEST_KEY = 3
FEWEST_USES = 3
KEPT = {"near": 32, "beside": 10, "names_it": 24}

Ints = NDArray[Any]


@dataclass(frozen=True)
class Text:
    """A whole corpus as numbers."""

    spellings: list[str]
    tokens: Ints  # each is a row of spellings
    sentence_of: Ints  # for each token
    page_of: Ints  # for each sentence
    place_of: Ints  # for each sentence, on its page
    titles: list[str]
    first_mentions: dict[str, Counter[str]]  # for a capitalised word, the names that pages first use it in


def read_corpus(articles: Iterable[Article], language: Language) -> Text:
    numbers: dict[str, int] = defaultdict(count().__next__)
    tokens, lengths, sentence_counts, titles = array("i"), array("i"), [], []
    first_mentions: dict[str, Counter[str]] = defaultdict(Counter)
    for article in articles:
        sentences = list(islice(article.sentences(), SENTENCES_READ))
        for found in map(TOKEN.findall, sentences):
            tokens.extend(map(numbers.__getitem__, found))
            lengths.append(len(found))
        titles.append(card_title(article.title, language)[0])
        sentence_counts.append(len(sentences))
        names = count_names(sentences[:SENTENCES_FOR_NAMES], language, lambda name: False)
        earliest = {word: name for name in reversed(names) for word in words(name)}
        for word, name in earliest.items():
            first_mentions[word.lower()][name] += 1
    return Text(
        list(numbers),
        np.asarray(tokens),
        np.repeat(np.arange(len(lengths), dtype=np.int32), lengths),
        np.repeat(np.arange(len(titles)), sentence_counts),
        np.concatenate([np.arange(sentences) for sentences in sentence_counts]),
        titles,
        dict(first_mentions),
    )


def usual_spellings(text: Text, wanted: Iterable[str]) -> list[str]:
    """Those of the lower-case words that the corpus uses, as it writes them inside a sentence."""
    inside = text.tokens[1:][np.diff(text.sentence_of) == 0]
    uses = np.bincount(inside, minlength=len(text.spellings))
    order = (at for at in np.argsort(uses, kind="stable") if uses[at] >= FEWEST_USES)
    commonest = {text.spellings[at].lower(): text.spellings[at] for at in order}
    return [commonest[word] for word in wanted if word in commonest]


def habits(text: Text, vocabulary: Sequence[str], language: Language) -> Floats:
    rows = {word.lower(): row for row, word in enumerate(vocabulary)}
    row_of = np.array([rows.get(word.lower(), len(rows)) for word in text.spellings], np.int32)
    inside = np.flatnonzero(np.diff(text.sentence_of) == 0) + 1
    used = row_of[text.tokens[inside]]
    uses = np.bincount(used, minlength=len(rows) + 1)

    def share(marked: NDArray[np.bool_], doubt: int) -> Ints:
        return np.asarray(np.bincount(used[marked], minlength=len(uses)) / (uses + doubt + 1e-9))[:-1]

    determiners = set(language.table("banned")["determiners"])
    is_capitalised = np.array([word[0].isupper() for word in text.spellings])
    is_determiner = np.array([word.lower() in determiners for word in text.spellings])
    mentions = [text.first_mentions.get(word.lower(), Counter()) for word in vocabulary]
    columns = [
        share(is_capitalised[text.tokens[inside]], 0),
        np.sqrt(share((text.place_of == 0)[text.sentence_of[inside]], 20)),
        [names[word] / (names.total() + 1) for word, names in zip(vocabulary, mentions, strict=True)],
        share(is_determiner[text.tokens[inside - 1]], 2),
    ]
    return np.array(columns, np.float32).T


def full_name(text: Text, word: str) -> str:
    """The name that a capitalised word is mostly a part of, if there is one."""
    names = text.first_mentions.get(word.lower())
    if not names or not word[0].isupper():
        return ""
    name, pages = names.most_common(1)[0]
    return name if name != word and pages >= max(2, names.total() / 2) else ""


def relations(text: Text, stems: Sequence[str], language: Language) -> tuple[list[str], dict[str, Relation]]:
    """Keys (every stem, and every title that other pages mention) and the words that go with each."""
    stem_rows = {stem: row for row, stem in reversed(list(enumerate(stems)))}
    title_keys = [phrase_key(title, language) for title in text.titles]
    keys = [key for key in dict.fromkeys([*stems, *title_keys]) if 0 < len(key.split()) <= LONGEST_KEY]
    uses = np.bincount(text.tokens)
    stem_of = [
        language.snowball(word.lower())
        if uses[at] > 1 and word.isalpha() and is_content(word, language)
        else ""
        for at, word in enumerate(text.spellings)
    ]
    found, firsts, lasts = _find_keys(text, keys, stem_of)
    key_rows = {key: row for row, key in enumerate(keys)}
    page_keys = np.array([key_rows.get(key, -1) for key in title_keys])
    # A page says nothing of its own title here, so that pages from outside the corpus fare the same.
    elsewhere = found != page_keys[text.page_of[text.sentence_of[firsts]]]
    found, firsts, lasts = found[elsewhere], firsts[elsewhere], lasts[elsewhere]
    sentences = text.sentence_of[firsts]
    column_of = np.array([stem_rows.get(stem, -1) for stem in stem_of], np.int32)[text.tokens]
    shape = len(keys), len(stems)

    mentions = _tally(found, sentences, (len(keys), len(text.page_of))).sign()
    contents = _tally(text.sentence_of, column_of, (len(text.page_of), len(stems))).sign()
    key_uses, word_share = mentions.sum(axis=1), contents.sum(axis=0) / len(text.page_of)
    neighbours = np.clip(np.concatenate([firsts - 1, lasts + 1]), 0, len(column_of) - 1)
    beside = _tally(np.tile(found, 2), column_of[neighbours], shape)
    page_columns = np.array([stem_rows.get(key, -1) for key in title_keys])
    opens = text.place_of[sentences] < OPENING
    first_rows = found[opens], page_columns[text.page_of[sentences[opens]]]
    names_it = _tally(*first_rows, shape, 0.6 / (1 + text.place_of[sentences[opens]])).tocoo()
    # Of the many pages that name a common word, keep those whose own word is commonest.
    names_it.data = np.minimum(names_it.data, 1) * (1 - 0.7 * (names_it.col / len(stems)) ** 0.5)
    tables = {
        "near": _attraction(mentions @ contents, key_uses, word_share),
        "beside": _attraction(beside, key_uses, word_share / 10),
        "names_it": names_it,
    }
    kept = np.flatnonzero(key_uses >= 2)
    strongest = {name: _strongest(table.tocsr()[kept], KEPT[name]) for name, table in tables.items()}
    return [keys[row] for row in kept], strongest


def _find_keys(text: Text, keys: Sequence[str], stem_of: Sequence[str]) -> tuple[Ints, Ints, Ints]:
    """Each mention's key, first token and last token. Stop words may stand inside a key."""
    numbers: dict[str, int] = defaultdict(count(1).__next__)
    number_of = np.array([numbers[stem] if stem else 0 for stem in stem_of], np.int32)
    places = np.flatnonzero(number_of[text.tokens])
    sequence = number_of[text.tokens[places]].astype(np.int64)
    parts = [[numbers[stem] for stem in key.split()] for key in keys]
    base = len(numbers) + 1
    key_codes = np.array([sum(part * base**at for at, part in enumerate(key)) for key in parts])
    order = np.argsort(key_codes)
    found, firsts, lasts = [], [], []
    for length in range(1, LONGEST_KEY + 1):
        can_start = np.zeros(base, bool)
        can_start[[key[0] for key in parts if len(key) == length]] = True
        starts = np.flatnonzero(can_start[sequence[: len(sequence) - length + 1]])
        codes = sum(sequence[starts + at] * base**at for at in range(length))
        nearest = order[np.searchsorted(key_codes[order], codes) % len(order)]
        matches = key_codes[nearest] == codes
        found.append(nearest[matches])
        firsts.append(places[starts[matches]])
        lasts.append(places[starts[matches] + length - 1])
    return np.concatenate(found), np.concatenate(firsts), np.concatenate(lasts)


def _tally(rows: Ints, columns: Ints, shape: tuple[int, int], weights: Ints | None = None) -> Any:
    known = columns >= 0
    values = np.ones(known.sum(), np.float32) if weights is None else weights[known]
    return sparse.csr_array((values, (rows[known], columns[known])), shape)


def _attraction(together: Any, key_uses: Ints, word_share: Ints) -> Any:
    """How often a word goes with a key, weighed by how far that beats chance."""
    table = together.tocoo()
    share = (table.data - 1) / (key_uses[table.row] + 10)
    surprise = np.log(np.maximum(share / word_share[table.col], 1))
    table.data = np.minimum(np.sqrt(share * surprise / 2), 1)
    return table


def _strongest(table: Any, kept: int) -> Relation:
    table.data = np.round(table.data * 31) * 8  # coarse steps compress well
    table.eliminate_zeros()
    table.sort_indices()
    rows = [
        start + np.sort(np.argsort(-table.data[start:end], kind="stable")[:kept])
        for start, end in zip(table.indptr[:-1], table.indptr[1:], strict=True)
    ]
    chosen = np.concatenate(rows)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return Relation(starts, table.indices[chosen].astype(np.uint16), table.data[chosen].astype(np.uint8))
