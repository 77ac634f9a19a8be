"""What the ranker knows of each candidate. Whatever a page or a language lacks is 0, beside a flag."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from miner.cards.banned.candidates import Candidates
from miner.cards.banned.commonness import frequency_in_speech, rarity
from miner.cards.banned.lexicon import HABITS, Lexicon
from miner.cards.banned.names import count_names
from miner.cards.banned.reading import BRACKETS, Reading, count_plain_stems, phrase_key
from miner.languages import Language
from miner.safety import is_person
from miner.text.background import Floats, unit_rows
from miner.text.toolkit import Toolkit
from miner.text.words import words

CLOSEST_KEY_WORDS = 3
COMPARED = "like_title", "used_like_title", "near", "names_it", "count", "in_summary", "in_opening"

Columns = dict[str, Any]  # a number for each candidate, or one for all


class Evidence(NamedTuple):
    features: Floats  # a row for each candidate
    vectors: Floats  # likewise
    subject: Floats  # the vectors of the title and of the page, end to end


def gather_evidence(columns: Columns, candidates: Candidates, lexicon: Lexicon) -> Evidence:
    features = np.empty((len(candidates.words), len(columns)), np.float32)
    for at, column in enumerate(columns.values()):
        features[:, at] = column
    title, definition, page = candidates.meaning
    subject = np.concatenate([title, unit_rows(definition + page)])
    return Evidence(features, _take(lexicon.vectors, candidates.rows), subject)


def describe(reading: Reading, candidates: Candidates, lexicon: Lexicon, toolkit: Toolkit) -> Columns:
    columns = {
        **_use_on_page(reading, candidates, toolkit),
        **_places(reading, candidates.stems, toolkit.language),
        **_kind_of_word(reading, candidates, lexicon, toolkit.language),
        **_in_names(reading, candidates.words, lexicon, toolkit.language),
        **_likeness(candidates, lexicon),
        **_likeness_in_background(reading, candidates, toolkit),
        **_company(candidates, lexicon),
        **_kind_of_page(reading, candidates, lexicon, toolkit),
    }
    return columns | _among_candidates(columns, _take(lexicon.vectors, candidates.rows))


def _among_candidates(columns: Columns, vectors: Floats) -> Columns:
    """How far each stands out on this card, and how far the candidates that resemble it do."""
    likeness = np.maximum(vectors @ vectors.T, 0)
    np.fill_diagonal(likeness, 0)
    likeness *= likeness * likeness
    crowd = likeness.sum(axis=1)
    found = {"crowd": np.log1p(crowd)}
    for name in COMPARED:
        centred = columns[name] - columns[name].sum() / max(len(vectors), 1)
        found[f"{name}_standing"] = centred / (np.linalg.norm(centred) / math.sqrt(len(vectors) + 1) + 0.01)
        found[f"{name}_nearby"] = likeness @ found[f"{name}_standing"] / (crowd + 0.3)
    return found


def _use_on_page(reading: Reading, candidates: Candidates, toolkit: Toolkit) -> Columns:
    counts = _column(reading.counts, candidates.stems)
    order = _column({stem: at for at, stem in enumerate(reading.counts, 1)}, candidates.stems)
    rarities = np.array([rarity(word, toolkit) for word in candidates.words])
    capitals = [
        sum(uses for word, uses in reading.spellings.get(stem, {}).items() if word[0].isupper())
        for stem in candidates.stems
    ]
    on_page = counts > 0
    return {
        "on_page": on_page,
        "count": np.log1p(counts),
        "density": np.sqrt(counts / (len(reading.tokens) + 100)),
        "count_rank": on_page * _standing(counts - order / 1e5),
        "earliness": on_page / np.log(order + 2),
        "rarity": rarities,
        "tf_idf": np.log1p(counts) * rarities,
        "tf_idf_rank": on_page * _standing(counts * rarities),
        "capitals_on_page": capitals / np.maximum(counts, 1),
    }


def _places(reading: Reading, stems: Sequence[str], language: Language) -> Columns:
    article = reading.article
    own = set(reading.title_words) | {word.lower() for word in reading.title_words}
    tokens = reading.tokens
    title_places = [at for at, token in enumerate(tokens[:-1]) if token in own]
    opening_names = count_names([f" {reading.opening}"], language, bool)
    links = [link.text for link in article.links]

    def count(texts: Iterable[str]) -> Floats:
        return np.log1p(_column(count_plain_stems(words(" ".join(texts)), language), stems))

    def count_whole(texts: Iterable[str]) -> Floats:
        return count(text for text in texts if text.isalpha())

    definition = count_plain_stems(words(BRACKETS.sub("", reading.opening)), language)
    return {
        "in_opening": count([reading.opening]),
        "early_in_definition": _column({stem: 4 / (4 + at) for at, stem in enumerate(definition)}, stems),
        "in_first_paragraph": count(article.summary[0] if article.summary else ()),
        "in_summary": count([article.summary_text]),
        "in_description": count([article.description or "", reading.hint or ""]),
        "in_categories": count(article.categories),
        "in_headings": count(part.heading for section in article.sections for part in section.walk()),
        "in_links": count(links),
        "is_link": count_whole(links),
        "is_summary_link": count_whole(link.text for link in article.links if link.in_summary),
        "in_full_title": count(name for name in opening_names if not own.isdisjoint(words(name))),
        "before_title": count(tokens[at - 1] for at in title_places if at),
        "after_title": count(tokens[at + 1] for at in title_places),
    }


def _kind_of_word(reading: Reading, candidates: Candidates, lexicon: Lexicon, language: Language) -> Columns:
    beginnings = tuple(word[:4].lower() for word in reading.title_words if len(word) > 3)
    return {
        "in_lexicon": candidates.rows >= 0,
        "in_speech": [frequency_in_speech(word, language) for word in candidates.words],
        "length": [min(len(word), 14) for word in candidates.words],
        "capitalised_here": [word[0].isupper() for word in candidates.words],
        "acronym": [word.isupper() for word in candidates.words],
        "ending": [
            min(len(word) - len(stem), 4)
            for word, stem in zip(candidates.words, candidates.stems, strict=True)
        ],
        "begins_like_title": [word.lower().startswith(beginnings) for word in candidates.words],
        **dict(zip(HABITS, _take(lexicon.habits, candidates.rows).T, strict=True)),
    }


def _in_names(reading: Reading, spelled: Sequence[str], lexicon: Lexicon, language: Language) -> Columns:
    """A word counts for as much as the name that it would bring to the card."""
    table = np.zeros((4, len(spelled)), np.float32)
    for at, word in enumerate(spelled):
        if names := reading.names.get(word):
            name = max(names, key=names.__getitem__)
            is_famous = name != word and phrase_key(name, language) in lexicon.key_rows
            inside = 1 - names.get(word, 0) / sum(names.values())
            table[:, at] = inside, math.log1p(names[name]), is_famous, not name.endswith(word)
    return dict(zip(("inside_names", "name_count", "name_is_famous", "opens_name"), table, strict=True))


def _likeness(candidates: Candidates, lexicon: Lexicon) -> Columns:
    vectors = _take(lexicon.vectors, candidates.rows)
    to_title, to_definition, to_page = (vectors @ vector for vector in candidates.meaning)
    key_rows = [row for word in candidates.key_words if (row := lexicon.rows.get(word.lower())) is not None]
    to_key_words = np.sort(vectors @ lexicon.vectors[key_rows].T, axis=1)
    to_key_words[to_key_words > 0.99] = 0  # a word is no evidence for itself
    known = candidates.rows >= 0
    return {
        "like_title": to_title,
        "like_definition": to_definition,
        "like_page": to_page,
        "like_title_rank": known * _standing(to_title),
        "like_definition_rank": known * _standing(to_definition),
        "like_key_words": to_key_words[:, -CLOSEST_KEY_WORDS:].sum(axis=1),
    }


def _likeness_in_background(reading: Reading, candidates: Candidates, toolkit: Toolkit) -> Columns:
    background = toolkit.background

    def vectors(tokens: Sequence[str]) -> Floats:
        rows = [-1 if (row := background.row(token)) is None else row for token in tokens]
        return _take(background.vectors, np.array(rows, np.intp))

    each = vectors(candidates.words)
    return {
        "used_like_title": each @ unit_rows(vectors(reading.title_words).sum(axis=0)),
        "used_like_page": each @ unit_rows(vectors(candidates.key_words).sum(axis=0)),
    }


def _company(candidates: Candidates, lexicon: Lexicon) -> Columns:
    rows = np.array([lexicon.stem_rows.get(stem, -1) for stem in candidates.stems], np.intp)
    return {name: np.sqrt(_take(strengths, rows)) for name, strengths in candidates.relations.items()}


def _kind_of_page(reading: Reading, candidates: Candidates, lexicon: Lexicon, toolkit: Toolkit) -> Columns:
    article, meaning = reading.article, candidates.meaning
    return {
        "page_length": np.log1p(min(len(reading.tokens), 5000)),
        "has_links": bool(article.links),
        "has_description": bool(article.description),
        "has_lexicon": bool(lexicon.words),
        "has_hint": bool(reading.hint),
        "is_person": is_person(article, toolkit.language),
        "title_is_phrase": len(reading.title_words) > 1,
        "title_is_name": lexicon.habit(reading.shown.rpartition(" ")[2], "capitalised") or 0,
        "title_in_speech": frequency_in_speech(reading.shown, toolkit.language),
        "title_like_page": meaning.title @ meaning.page,
    }


def _column(values: Mapping[str, float], stems: Sequence[str]) -> Floats:
    return np.array([values.get(stem, 0) for stem in stems], np.float32)


def _take(table: Floats, rows: Any) -> Floats:
    """Those rows of the table, with zeros for -1."""
    taken = np.zeros((len(rows), *table.shape[1:]), np.float32)
    taken[rows >= 0] = table[rows[rows >= 0]]
    return taken


def _standing(values: Any) -> Any:
    """1 for the highest value, falling slowly with rank."""
    return 1 / np.sqrt(1 + np.argsort(np.argsort(-values, kind="stable")))
