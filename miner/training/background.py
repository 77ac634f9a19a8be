"""Trains the word vectors and IDF that ship for a language.

python -m miner.training.background FOLDER
"""

import os
import sys
from pathlib import Path

from miner.text.background import shipped_path
from miner.text.learning import learn_background
from miner.training.corpus import Corpus

if __name__ == "__main__":
    corpus = Corpus(Path(sys.argv[1]))
    background = learn_background(corpus.articles(), corpus.language, workers=os.cpu_count() or 1)
    corpus.language.folder.mkdir(exist_ok=True)
    background.save(shipped_path(corpus.language))
