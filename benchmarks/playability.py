"""How well playability is judged, on pages that no model was trained or tuned on.

python -m benchmarks.playability ENGLISH_CORPUS FRENCH_CORPUS PARTY_WORDS.tsv
"""

import csv
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score, roc_curve

from miner.cards.titles import can_be_card, card_title
from miner.decks.types import card_key
from miner.playability import scoring
from miner.playability.best import BestModel, embed
from miner.playability.fitting import Examples
from miner.playability.held_out import draw_test_pages
from miner.playability.labels import FAIR, Scores, corrected, label_scores, shipped_grades
from miner.playability.meaning import Meaning
from miner.sources.export import Export
from miner.sources.pages import PageHead, Signals
from miner.training.corpus import Corpus
from miner.training.playability import examples_of, train_best, train_paper

NETWORKS = 10  # as in the paper
EASIEST = 3000
Scorer = Callable[[Sequence[PageHead]], Scores]


def listed_pages(corpus: Corpus) -> list[PageHead]:
    """The test pages come from pages.tsv to the letter, so that no change to a reader moves the draw."""
    with corpus.signals.open(encoding="utf-8", newline="") as file:
        return [
            PageHead(
                row["title"], 0, signals=Signals(int(row["vital_level"]) if row["vital_level"] else None)
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


class Trial:
    """One language's test pages, and the training pages that were drawn in the same way."""

    def __init__(self, folder: Path) -> None:
        self.corpus = Corpus(folder)
        self.language = self.corpus.language
        self.encoder = self.corpus.toolkit().encoder
        self.heads = self.corpus.heads()
        self.test = shipped_grades(self.language, "test")
        self.tuning = shipped_grades(self.language, picked="random")
        if set(self.test) != set(draw_test_pages(listed_pages(self.corpus), len(self.test))):
            sys.exit(f"The test pages were not drawn from {folder}.")

    @cached_property
    def examples(self) -> Examples:
        return examples_of(self.corpus)

    def without_tuning_labels(self) -> Examples:
        tuning = ~np.isnan(label_scores([head.title for head in self.examples.heads], self.tuning))
        return replace(self.examples, labels=np.where(tuning, np.nan, self.examples.labels))

    def best(self, model: BestModel, encoder: bool = True, **hidden: object) -> Scorer:
        def score(heads: Sequence[PageHead]) -> Scores:
            embeddings = embed(heads, self.encoder if encoder else None)
            return model.scores([replace(head, **hidden) for head in heads], self.language, embeddings)

        return score

    def figures(self, final: Scorer, untuned: Scorer) -> tuple[float, float]:
        """Balanced accuracy and AUC. The threshold suits `untuned`, which never saw the tuning labels."""
        false_rate, true_rate, thresholds = roc_curve(*self.judge(untuned, self.tuning))
        fair, scores = self.judge(final, self.test)
        called = scores >= thresholds[np.argmax(true_rate - false_rate)]
        return (called[fair].mean() + (~called[~fair]).mean()) / 2, roc_auc_score(fair, scores)

    def judge(self, scorer: Scorer, grades: dict[str, int]) -> tuple[np.ndarray, Scores]:
        heads = [head for head in self.heads if head.title in grades]
        return np.array([grades[head.title] >= FAIR for head in heads]), scorer(heads)


def row(name: str, figures: tuple[float, float], note: str = "") -> None:
    print(f"| {name} | {figures[0]:.1%}{note} | {figures[1]:.3f} |", flush=True)


def report_best(trial: Trial, untuned: BestModel) -> None:
    shipped = scoring.best_model(trial.language)
    conditions = {
        "": {},
        ", no encoder": {"encoder": False},
        ", no signals": {"signals": Signals()},
        ", no signals or encoder": {"signals": Signals(), "encoder": False},
        ", every page the same size": {"size": 20_000},
        ", no signals, every page the same size": {"signals": Signals(), "size": 20_000},
        ", no categories": {"categories": ()},
        ", title alone": {"signals": Signals(), "categories": (), "size": 0},
    }
    for name, lacks in conditions.items():
        if trial.encoder or "encoder" not in lacks:
            figures = trial.figures(trial.best(shipped, **lacks), trial.best(untuned, **lacks))
            row(f"{trial.language.code}: best{name}", figures)


def report_paper(trial: Trial) -> None:
    for interpretable in (True, False):
        final, untuned = (
            [lambda heads, model=model: model.scores(heads, trial.language) for model in models]
            for models in (
                train_paper(examples, range(NETWORKS), interpretable)
                for examples in (trial.examples, trial.without_tuning_labels())
            )
        )
        runs = np.array(list(map(trial.figures, final, untuned)))
        name = f"paper's network, {'its' if interpretable else 'random'} starting weights"
        row(f"{trial.language.code}: {name}", runs.mean(axis=0), f" ± {100 * runs[:, 0].std():.1f}")


def report_transfer(english: Trial, french: Trial) -> None:
    """French as a language with no labels: only the threshold comes from French."""
    best = french.best(BestModel(train_best([english.examples])[0].forest, Meaning({})))
    row("fr: best, trained on English alone", french.figures(best, best))

    def paper(heads: Sequence[PageHead]) -> Scores:
        return scoring.paper_model(english.language).scores(heads, french.language)

    row("fr: paper's network, trained on English alone", french.figures(paper, paper))


def report_whole_pages(trial: Trial, untuned: BestModel) -> None:
    """Pages as their editors wrote them, with real sizes, as a dump with no signals gives them."""
    whole = {
        raw.title
        for path in trial.corpus.dumps
        if "untouched" in path.name
        for raw in Export(path).articles()
    }
    grades = {title: grade for title, grade in trial.tuning.items() if title in whole}
    area = roc_auc_score(*trial.judge(trial.best(untuned, signals=Signals()), grades))
    print(f"\nAUC with no signals, on the {len(grades)} untouched pages among the tuning pages: {area:.3f}")


def report_party_words(trial: Trial, path: Path) -> None:
    """A word has a page if some page that can be a card shows it as its title."""
    with path.open(encoding="utf-8", newline="") as file:
        words = {
            card_key(row["word"])
            for row in csv.DictReader(file, delimiter="\t")
            if row["level"] in ("easy", "medium")
        }
    heads = [head for head in trial.heads if can_be_card(head, trial.language)]
    keys = [card_key(card_title(head.title, trial.language)[0]) for head in heads]
    words &= set(keys)
    model = scoring.model_scores(heads, trial.language, "best", trial.encoder)
    labelled = corrected(model, [head.title for head in heads], shipped_grades(trial.language))
    for name, scores in {"as in a deck": labelled, "by the model's score alone": model}.items():
        easiest = list(dict.fromkeys(keys[at] for at in np.argsort(-scores, kind="stable")))[:EASIEST]
        share = len(words & set(easiest)) / len(words)
        print(f"Party words in the easiest {EASIEST:,}, {name}: {share:.1%} of {len(words)}")


def report_ranking(trial: Trial) -> None:
    heads = [head for head in trial.heads if can_be_card(head, trial.language)]
    started = time.process_time()
    scores = scoring.playability(heads, trial.language, "best", trial.encoder)
    seconds = time.process_time() - started
    playable = [head.title for head, score in zip(heads, scores, strict=True) if score >= scoring.PLAYABLE]
    cards = {card_key(card_title(title, trial.language)[0]) for title in playable}
    print(f"{trial.language.code}: {len(cards):,} playable titles of {len(heads):,}, in {seconds:.1f} CPU s")


def main(english_folder: Path, french_folder: Path, party_words: Path) -> None:
    english, french = trials = Trial(english_folder), Trial(french_folder)
    untuned = train_best([trial.without_tuning_labels() for trial in trials])
    print("| model | balanced accuracy | AUC |\n|---|---|---|")
    for trial, model in zip(trials, untuned, strict=True):
        report_best(trial, model)
        report_paper(trial)
    report_transfer(english, french)
    report_whole_pages(english, untuned[0])
    report_party_words(english, party_words)
    for trial in trials:
        report_ranking(trial)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
