"""Derives a language's lexicon from its corpus. English comes first: the others share its vector space.

uv run --with sentence-transformers python -m miner.training.banned.lexicon FOLDER
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import numpy as np
import wordfreq
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge

from miner.cards.banned.lexicon import DIMENSIONS, Lexicon, lexicon_path, load_lexicon
from miner.errors import MinerError
from miner.languages import language
from miner.text.background import Floats, unit_rows
from miner.text.words import is_content
from miner.training.banned import usage
from miner.training.corpus import Corpus

COMMON_WORDS = 26_000
ENGLISH_MODEL = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Part of the way to equal variances, so that a few broad axes do not decide every similarity.
WHITENING = 0.25


def build_lexicon(corpus: Corpus) -> Lexicon:
    spoken = corpus.language
    text = usage.read_corpus(corpus.articles(), spoken)
    common = wordfreq.top_n_list(spoken.code, COMMON_WORDS)
    words = usage.usual_spellings(
        text, (word for word in common if word.isalpha() and is_content(word, spoken))
    )
    stems = [spoken.snowball(word.lower()) for word in words]
    keys, relations = usage.relations(text, stems, spoken)
    vectors, from_encoder = (
        _english_space(words, corpus) if spoken.code == "en" else _into_english_space(words)
    )
    return Lexicon(
        words=words,
        stems=stems,
        full_names=[usage.full_name(text, word) for word in words],
        frequencies=np.array([wordfreq.zipf_frequency(word, spoken.code) for word in words], np.float32),
        habits=usage.habits(text, words, spoken),
        vectors=vectors,
        from_encoder=from_encoder,
        keys=keys,
        relations=relations,
    )


def _english_space(words: Sequence[str], corpus: Corpus) -> tuple[Floats, Floats]:
    """The main axes of a large model's vectors beside the build's encoder's, and the map from the latter."""
    encoder = corpus.toolkit().encoder
    if encoder is None:
        raise MinerError("The English lexicon needs the sentence encoder, which cannot be fetched.")
    small = encoder.encode(words)
    axes = PCA(DIMENSIONS, svd_solver="covariance_eigh")
    projected = axes.fit_transform(np.hstack([embed(words, ENGLISH_MODEL), 0.7 * small]))
    vectors = unit_rows(projected / axes.explained_variance_**WHITENING)
    return vectors, _linear_map(small, vectors)


def _into_english_space(words: Sequence[str]) -> tuple[Floats, Floats]:
    """A multilingual model's vectors, under the map that takes its English words to the English lexicon's."""
    english = load_lexicon(language("en"))
    source, target = embed(english.words, MULTILINGUAL_MODEL), embed(words, MULTILINGUAL_MODEL)
    mapped = (target - target.mean(axis=0)) @ _linear_map(source - source.mean(axis=0), english.vectors)
    return unit_rows(mapped), np.zeros((0, DIMENSIONS), np.float32)


def _linear_map(sources: Floats, targets: Floats) -> Floats:
    return np.asarray(Ridge(alpha=1, fit_intercept=False).fit(sources, targets).coef_.T, np.float32)


def embed(words: Sequence[str], model: str) -> Floats:
    encoder = import_module("sentence_transformers").SentenceTransformer(model, device="cpu").bfloat16()
    return unit_rows(encoder.encode(list(words), batch_size=256, convert_to_tensor=True).float().numpy())


if __name__ == "__main__":
    source_corpus = Corpus(Path(sys.argv[1]))
    build_lexicon(source_corpus).save(lexicon_path(source_corpus.language))
