"""The well-known cards that could pass for a given one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from miner.text.background import Floats, unit_rows
from miner.text.toolkit import Toolkit
from miner.text.words import content_words, stems, words
from miner.trivia.questions.entries import Entry

POOL = 500  # the easiest cards of each group, which keeps the work linear in the deck
PEERS = 60
SMALLEST_GROUP = 8
# What it costs, in cosine, to be the deck's hardest card, or a century or more away.
OBSCURITY = 0.25
ANACHRONISM = 0.4
COMPATRIOT = 0.25  # and what it earns to be from the same land


class Peers:
    def __init__(self, entries: Sequence[Entry], toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self._deck_size = len(entries)
        self._groups: dict[Hashable, list[Entry]] = defaultdict(list)
        self._vector = cache(self._find_vector)
        self._arrays = cache(self._find_arrays)
        for entry in entries:
            if not entry.card.mature and entry.subject.named:
                for group in self._memberships(entry):
                    if len(self._groups[group]) < POOL:
                        self._groups[group].append(entry)

    def of_kind(self, entry: Entry) -> tuple[str, list[Entry]] | None:
        """The narrowest kind that has enough others, and the likeliest of them."""
        for kind in entry.kinds:
            if len(self._groups[kind, entry.gender]) >= SMALLEST_GROUP:
                return kind, self._nearest(entry, (kind, entry.gender))
        return None

    def alike(self, entry: Entry) -> list[Entry]:
        """The same for any card, with or without categories."""
        for group in self._memberships(entry):
            if len(self._groups[group]) >= SMALLEST_GROUP:
                return self._nearest(entry, group)
        return []

    def _memberships(self, entry: Entry) -> list[Hashable]:
        """Its groups, the narrowest first."""
        subject = entry.subject
        groups: list[Hashable] = [(kind, entry.gender) for kind in entry.kinds]
        sort = subject.person, subject.name.islower(), entry.gender
        if not subject.person and (noun := self._defining_noun(entry)):
            groups.append((noun, entry.card.topics[:1], sort))
        if subject.person or subject.name.islower():
            groups.append((entry.card.topics[:1], sort))
        return groups

    def _defining_noun(self, entry: Entry) -> str | None:
        """Fruit, from "A banana is an elongated, edible fruit that…"."""
        language = self._toolkit.language
        table = language.table("categories")["questions"]
        found = re.search(table["definition"], entry.subject.opening)
        phrase = words(found["phrase"]) if found else []
        return language.stem(phrase[table["head_word"]].lower()) if phrase else None

    def _nearest(self, entry: Entry, group: Hashable) -> list[Entry]:
        vectors, years, ranks, nationalities = self._arrays(group)
        fit = vectors @ self._vector(entry) - OBSCURITY * ranks / self._deck_size
        fit += COMPATRIOT * (nationalities == entry.nationality)
        if entry.subject.person and entry.year:
            fit -= ANACHRONISM * np.nan_to_num(np.minimum(np.abs(years - entry.year) / 100, 1), nan=1)
        nearest = (self._groups[group][at] for at in np.argsort(-fit.round(4), kind="stable")[: PEERS + 1])
        return [peer for peer in nearest if peer is not entry]

    def _find_arrays(self, group: Hashable) -> tuple[Floats, Floats, Floats, NDArray[np.str_]]:
        entries = self._groups[group]
        return (
            np.array([self._vector(entry) for entry in entries]),
            np.array([entry.year or np.nan for entry in entries], np.float32),
            np.array([entry.rank for entry in entries], np.float32),
            np.array([entry.nationality or "" for entry in entries]),
        )

    def _find_vector(self, entry: Entry) -> Floats:
        background = self._toolkit.background
        text = " ".join([entry.subject.opening, *entry.card.banned])
        rows = [background.row(word) for word in content_words(text, self._toolkit.language)]
        return unit_rows(background.vectors[[row for row in rows if row is not None]].sum(axis=0))


def distinct(answer: Entry, candidates: Iterable[Entry], count: int) -> list[Entry]:
    """The first few that are neither the answer nor each other in another guise, as a dog is a puppy."""
    chosen = [answer]
    for candidate in candidates:
        if not any(_overlap(candidate, other) or _overlap(other, candidate) for other in chosen):
            chosen.append(candidate)
            if len(chosen) > count:
                break
    return chosen[1:]


def _overlap(one: Entry, other: Entry) -> bool:
    name = stems(one.card.title, one.language)
    if one.subject.person:
        return name <= stems(other.card.title, one.language)
    return bool(name & stems(other.card.title, one.language)) or name <= stems(other.opening, one.language)
