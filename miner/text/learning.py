"""Learns a background from articles: IDF, and word vectors with gensim."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from miner.errors import MinerError
from miner.languages import Language
from miner.text.article import Article
from miner.text.background import Background, unit_rows
from miner.text.words import content_words

DIMENSIONS = 100
MOST_WORDS = 52_000  # keeps the saved file under 6 MB
# The category paper ignores terms in fewer than ten of its 10,000 documents; a small corpus needs less.
FEWEST_DOCUMENTS = 10
WORDS_TO_TRAIN_ON = 100_000_000
MOST_EPOCHS = 15


def learn_background(
    articles: Iterable[Article], language: Language, *, workers: int = 1, budget: int = WORDS_TO_TRAIN_ON
) -> Background:
    """One worker gives the same vectors every time. `budget` is how many words to see, over all epochs."""
    from gensim.models import Word2Vec

    document_counts: Counter[str] = Counter()
    documents = total_words = 0
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder, "paragraphs.txt")
        with text.open("w", encoding="utf-8") as lines:
            for article in articles:
                paragraphs = [
                    content_words(" ".join(paragraph), language) for paragraph in article.paragraphs()
                ]
                lines.writelines(" ".join(paragraph).lower() + "\n" for paragraph in paragraphs)
                document_counts.update({language.stem(word) for word in set().union(*paragraphs)})
                documents += 1
                total_words += sum(map(len, paragraphs))
        if not total_words:
            raise MinerError("These pages have no text to make cards from.")
        fewest = min(FEWEST_DOCUMENTS, 1 + documents // 1500)
        model = Word2Vec(
            corpus_file=str(text),
            vector_size=DIMENSIONS,
            sg=1,
            sample=1e-4,
            min_count=fewest,
            max_final_vocab=MOST_WORDS,
            epochs=max(1, min(MOST_EPOCHS, round(budget / total_words))),
            workers=workers,
        )
    # Skip-gram vectors all lean one way; centred, unrelated words come out near zero.
    vectors = unit_rows(model.wv.vectors)
    vectors = unit_rows(vectors - vectors.mean(axis=0))
    counts = {stem: count for stem, count in sorted(document_counts.items()) if count >= fewest}
    return Background(model.wv.index_to_key, vectors, counts, documents + 1)
