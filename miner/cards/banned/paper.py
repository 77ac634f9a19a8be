"""Banned words as Bernard's Tabouid paper chooses them: the most frequent stems and linked names."""

from collections import Counter
from collections.abc import Sequence

from miner.cards.titles import card_title
from miner.languages import Language
from miner.text.article import Article
from miner.text.words import article_stems, content_words, stems, words

NAME_WEIGHT = 1.5

Entry = tuple[str, ...]  # the stems of a word or a name


def frequent_words(article: Article, language: Language, wanted: int) -> tuple[str, ...]:
    counted = article_stems(article, language)
    spelling: dict[Entry, str] = {(stem,): count.word for stem, count in counted.items()}
    weights: dict[Entry, float] = {(stem,): count.occurrences for stem, count in counted.items()}
    for name, occurrences in _count_names(article).items():
        entry = tuple(map(language.stem, content_words(name, language)))
        if len(entry) == 1 and len(words(name)) == 1:
            weights[entry] += (NAME_WEIGHT - 1) * occurrences
        elif len(entry) > 1 and entry not in weights:
            weights[entry], spelling[entry] = NAME_WEIGHT * occurrences, name
    own = stems(card_title(article.title, language)[0], language)
    ranked = sorted(filter(own.isdisjoint, weights), key=lambda entry: -weights[entry])
    return tuple(spelling[entry] for entry in _merge_names(ranked, wanted))


def _count_names(article: Article) -> Counter[str]:
    """How often the title of each linked page stands in the text. Its first letter may be in either case."""
    names: dict[str, dict[tuple[str, ...], str]] = {}
    for target in dict.fromkeys(link.target for link in article.links):
        name = target.partition(" (")[0]
        if parts := words(name):
            names.setdefault(parts[0].lower(), {}).setdefault(tuple(parts[1:]), name)
    tokens = words(article.text)
    counts: Counter[str] = Counter()
    for at, token in enumerate(tokens):
        for rest, name in names.get(token.lower(), {}).items():
            if tuple(tokens[at + 1 : at + 1 + len(rest)]) == rest:
                counts[name if rest else token] += 1  # as spelled here: a pole is no Pole
    return counts


def _merge_names(ranked: Sequence[Entry], wanted: int) -> list[Entry]:
    """The best entries. Where every word of a name would be chosen, the name takes their place."""
    names = [entry for entry in ranked if len(entry) > 1]
    chosen: list[Entry] = []
    for entry in ranked:
        if any(set(entry) <= set(taken) for taken in chosen):
            continue
        if len(entry) == 1:
            singles = {taken[0] for taken in [*chosen, entry] if len(taken) == 1}
            entry = next((name for name in names if singles.issuperset(name)), entry)
        parts = [at for at, taken in enumerate(chosen) if set(taken) <= set(entry)]
        chosen = [taken for at, taken in enumerate(chosen) if at not in parts]
        chosen.insert(parts[0] if parts else len(chosen), entry)
        if len(chosen) == wanted:
            break
    return chosen
