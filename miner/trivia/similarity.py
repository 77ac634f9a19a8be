"""How alike two texts are, by the word vectors of their top terms. Both trivia papers build on this."""

import heapq
from collections.abc import Container, Mapping, Sequence

import numpy as np

from miner.text.background import Background, Floats
from miner.text.words import StemCount

Terms = tuple[int, ...]  # rows of the background's vectors, best first


def top_terms(
    counts: Mapping[str, StemCount],
    background: Background,
    k: int,
    *,
    idf_only: bool = False,
    leave_out: Container[str] = (),
) -> Terms:
    """The k best stems by TF-IDF or by IDF. Ties go to the commoner stem, then to the earlier one."""
    idf = background.idf
    ranked = [
        (-idf[stem] * (1 if idf_only else count), -count, position, word)
        for position, (stem, (count, word)) in enumerate(counts.items())
        if stem in idf and stem not in leave_out
    ]
    heapq.heapify(ranked)
    rows: list[int] = []
    while ranked and len(rows) < k:
        row = background.row(heapq.heappop(ranked)[-1])
        if row is not None:
            rows.append(row)
    return tuple(rows)


def similarities(left: Sequence[Terms], right: Sequence[Terms], background: Background, k: int) -> Floats:
    """Each left text against each right text, in one matrix product.

    Each term's best match in the other text is weighted k, k-1, ... 1, in both directions. A text with
    fewer than k terms is normalised by the weights that it has; none may be empty.
    """
    (left_rows, left_weights), (right_rows, right_weights) = _padded(left, k), _padded(right, k)
    # Term-major order makes both maxima run over whole contiguous planes.
    cosines = background.vectors[left_rows.ravel()] @ background.vectors[right_rows.ravel()].T
    cosines = cosines.reshape(k, len(left), k, len(right))
    forward = np.einsum("iab,ia->ab", cosines.max(axis=2), left_weights)
    backward = np.einsum("ajb,jb->ab", cosines.max(axis=0), right_weights)
    return np.asarray((forward + backward) / 2, np.float32)


def _padded(texts: Sequence[Terms], k: int) -> tuple[np.ndarray, Floats]:
    # Repeating a text's first term changes no maximum, and the repeats weigh nothing.
    rows = np.array([terms + terms[:1] * (k - len(terms)) for terms in texts]).T
    present = np.arange(k)[:, None] < np.array([len(terms) for terms in texts])
    weights = (present * np.arange(k, 0, -1)[:, None]).astype(np.float32)
    return rows, weights / weights.sum(axis=0)
