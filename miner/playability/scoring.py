"""How playable pages are, from 0 to 1, by the shipped models and labels."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from miner.decks.types import Method
from miner.languages import FOLDER, Language
from miner.playability.best import BestModel, embed
from miner.playability.forest import Forest
from miner.playability.labels import Grades, Scores, corrected, shipped_grades
from miner.playability.meaning import Meaning
from miner.playability.paper import PaperModel
from miner.sources.pages import PageHead
from miner.text.encoder import Encoder

PLAYABLE = 0.5  # below this, a page makes no card in a general deck
FOREST_PATH = FOLDER / "playability-forest.npz"


def screen(
    heads: Sequence[PageHead], language: Language, method: Method, extra_labels: Grades | None = None
) -> Scores:
    """Cheap enough for every page of a dump. A page's score does not depend on its batch."""
    return playability(heads, language, method, None, extra_labels)


def playability(
    heads: Sequence[PageHead],
    language: Language,
    method: Method,
    encoder: Encoder | None,
    extra_labels: Grades | None = None,
) -> Scores:
    """The model's scores, corrected by labels. `extra_labels`, a user's own, overrule the shipped ones."""
    grades = {**shipped_grades(language), **extra_labels} if extra_labels else shipped_grades(language)
    return corrected(model_scores(heads, language, method, encoder), [head.title for head in heads], grades)


def model_scores(
    heads: Sequence[PageHead], language: Language, method: Method, encoder: Encoder | None
) -> Scores:
    if method == "paper":
        return paper_model(language).scores(heads, language)
    return best_model(language).scores(heads, language, embed(heads, encoder))


def paper_path(language: Language) -> Path:
    return language.folder / "playability-paper.npz"


def meaning_path(language: Language) -> Path:
    return language.folder / "playability-meaning.npz"


@cache
def paper_model(language: Language) -> PaperModel:
    """A language with no labels borrows the English network, whose ten features suit any."""
    path = paper_path(language)
    return PaperModel.load(path if path.is_file() else paper_path(Language("en")))


@cache
def best_model(language: Language) -> BestModel:
    path = meaning_path(language)
    return BestModel(Forest.load(FOREST_PATH), Meaning.load(path) if path.is_file() else Meaning({}))
