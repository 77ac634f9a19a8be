"""How many of the words that people ban does the miner ban too? And how fast?

python -m benchmarks.banned_words WIKIPEDIA_FOLDER GOLD_FOLDER SCORER

Each card is made by a ranker that saw no card with its title. SCORER is score_cards.py.
"""

import json
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from miner.cards.banned import banned_words, ranked_words
from miner.cards.banned.ranker import Ranker
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.training.banned.examples import lead_only, pages_for, read_gold
from miner.training.banned.fitting import fit
from miner.training.banned.ranker import training_examples
from miner.training.corpus import Corpus

FOLDS = 5
PAPER_CARDS = {
    "World War I": "France, Russia, British Army, forces, Allied Powers, Battle, "
    "Britain, Ottoman, Germany, United States",
    "Rihanna": "album, music, released, single, Billboard, Girl, song, record, Awards, featured",
    "Artificial intelligence": "AI, human, machine, research, learning, computer, "
    "problems, systems, networks, algorithms",
}

Deck = Mapping[str, Sequence[str]]


def fold(title: str) -> int:
    """By its first letters, so that Apple and Apples fall together."""
    return zlib.crc32(title[:4].removesuffix("s").encode()) % FOLDS


def decks(pages: Mapping[str, Article], toolkit: Toolkit, rankers: Sequence[Ranker]) -> tuple[Deck, Deck]:
    best = {title: ranked_words(page, toolkit, rankers[fold(title)]) for title, page in pages.items()}
    return best, dict(zip(pages, banned_words(list(pages.values()), toolkit, "paper"), strict=True))


def score(scorer: Path, gold: Path, best: Deck, paper: Deck, *options: str) -> str:
    with TemporaryDirectory() as folder:
        paths = Path(folder, "best.jsonl"), Path(folder, "paper.jsonl")
        for path, deck in zip(paths, (best, paper), strict=True):
            path.write_text("\n".join(json.dumps({"title": title, "banned": deck[title]}) for title in deck))
        command = [
            sys.executable,
            str(scorer),
            str(paths[0]),
            str(gold),
            "--baseline",
            str(paths[1]),
            *options,
        ]
        result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return "{cards} | {recall:.3f} | {baseline:.3f} | {ratio:.2f}".format(**result)


def recall_rows(wikipedia: Path, gold: Path, scorer: Path, rankers: Sequence[Ranker]) -> Iterator[str]:
    for code, name in (("en", "English"), ("fr", "French")):
        corpus, cards = Corpus(wikipedia / code), gold / f"cards-{code}.jsonl"
        toolkit, pages = corpus.toolkit(), pages_for(read_gold(cards), corpus)
        stemmer = "--lang", name.lower()
        started = time.process_time()
        whole = decks(pages, toolkit, rankers)
        seconds = time.process_time() - started
        yield f"{name} | {score(scorer, cards, *whole, *stemmer)}"
        yield f"{name}, `--top 5` | {score(scorer, cards, *whole, *stemmer, '--top', '5')}"
        if toolkit.encoder:
            plain = decks(pages, replace(toolkit, encoder=None), rankers)
            yield f"{name}, without the encoder | {score(scorer, cards, *plain, *stemmer)}"
            leads = decks({title: lead_only(page) for title, page in pages.items()}, toolkit, rankers)
            yield f"{name}, from the first paragraph alone | {score(scorer, cards, *leads, *stemmer)}"
        print(f"{name}: {1000 * seconds / len(pages):.1f} ms of CPU a card for both methods", file=sys.stderr)


def shared_with_the_paper(corpus: Corpus) -> Iterator[str]:
    toolkit = corpus.toolkit(encoder=False)
    for article in corpus.articles(PAPER_CARDS):
        [card] = banned_words([article], toolkit, "paper")
        ours = {toolkit.language.stem(word) for entry in card for word in entry.split()}
        theirs = PAPER_CARDS[article.title].split(", ")
        shared = sum(not ours.isdisjoint(map(toolkit.language.stem, entry.split())) for entry in theirs)
        yield f"{article.title}: {shared} of the paper's {len(theirs)} entries, in {', '.join(card)}"


def main(wikipedia: Path, gold: Path, scorer: Path) -> None:
    examples = training_examples(wikipedia, gold)
    rankers = [fit([one for one in examples if fold(one.title) != held]) for held in range(FOLDS)]
    print("| recall of people's banned words | cards | best | paper | ratio |\n|---|---|---|---|---|")
    for row in recall_rows(wikipedia, gold, scorer, rankers):
        print(f"| {row} |", flush=True)
    print(*shared_with_the_paper(Corpus(wikipedia / "en")), sep="\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
