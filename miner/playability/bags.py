"""Pages as sets of words."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from miner.languages import Language
from miner.sources.pages import PageHead
from miner.text.words import words


def word_set(text: str, language: Language) -> list[str]:
    return sorted(set(words(text.lower())) - language.stop_words)


def category_words(head: PageHead, language: Language) -> list[str]:
    return word_set(" ".join(head.categories), language)


def bag_matrix(bags: Sequence[Iterable[str]], vocabulary: Sequence[str]) -> Any:
    """A sparse row for each bag, with a one for each word of the vocabulary that it holds."""
    columns = {word: column for column, word in enumerate(vocabulary)}
    rows = [[columns[word] for word in bag if word in columns] for bag in bags]
    starts = np.cumsum([0, *map(len, rows)])
    found = np.fromiter(chain.from_iterable(rows), np.int32)
    return csr_matrix((np.ones(len(found)), found, starts), shape=(len(rows), len(vocabulary)))
