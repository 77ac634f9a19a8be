"""A whole build, from a source to a deck. Writing the deck is the caller's business."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from miner.decks.types import Card, Deck
from miner.languages import Language, language
from miner.pipeline.choosing import choose, shortlist
from miner.pipeline.options import BuildOptions, BuildResult
from miner.pipeline.reading import Reader, Reading
from miner.pipeline.workers import map_batches, seldom_collecting
from miner.progress import Progress
from miner.safety import can_screen
from miner.sources.pages import Page, PageHead, Site
from miner.sources.source import Source
from miner.text.article import Article
from miner.text.background import Background, load_background, read_vectors, shipped_path
from miner.text.encoder import Encoder, find_encoder
from miner.text.learning import learn_background
from miner.text.toolkit import Toolkit
from miner.text.wikitext import PageRefused, parse_page
from miner.trivia.categories import category_trivia
from miner.trivia.categories.scoring import FEWEST_MEMBERS
from miner.trivia.questions import add_questions

READ_BATCH = 64
READ_CLOSELY = 2000  # the easiest cards, which are played most
WORDS_TO_LEARN_FROM = 30_000_000


@dataclass(frozen=True, slots=True)
class Mined:
    """A deck but for its questions, with the articles that they are checked against."""

    cards: list[Card]
    articles: list[Article]
    toolkit: Toolkit | None  # None when no page was worth reading
    surveyed: int
    skipped: Counter[str]


def limitations(language: Language) -> list[str]:
    """What won't work well in a language, to say before anything is fetched."""
    lacks = {
        "list of sensitive topics, so the whole deck counts as mature": not can_screen(language),
        "stemmer, so a card may ban two forms of one word": not language.stemmer_name,
        "word frequencies, so difficulty is rough": not language.has_word_frequencies,
        "spaces between words, so banned words will be poor": language.code in language.setting("unspaced"),
        "word vectors, so they are learned from these pages": not shipped_path(language).exists(),
        "templates, so category facts are plain and quiz questions few": not language.table("categories"),
        "topic words, so cards have no topics": not language.table("topics"),
    }
    return [f"The language {language.code!r} has no {what}." for what, lacking in lacks.items() if lacking]


def build_deck(source: Source, options: BuildOptions, progress: Progress) -> BuildResult:
    return finish(mine_cards(source, options, progress), source.site, progress)


@seldom_collecting()
def finish(mined: Mined, site: Site, progress: Progress) -> BuildResult:
    progress.stage("Writing quiz questions")
    cards = add_questions(mined.cards, mined.articles, mined.toolkit) if mined.toolkit and mined.cards else []
    return BuildResult(
        Deck(site.language, tuple(cards), site.name, site.notice), mined.surveyed, mined.skipped
    )


@seldom_collecting()
def mine_cards(source: Source, options: BuildOptions, progress: Progress) -> Mined:
    spoken = language(source.site.language)
    own_vectors = (
        read_vectors(options.vectors) if options.vectors else None
    )  # first, so a bad file fails fast
    encoder = _encoder(spoken, options, progress)
    skipped: Counter[str] = Counter()
    surveyed = 0

    def survey() -> Iterator[PageHead]:
        nonlocal surveyed
        for head in source.survey():
            surveyed += 1
            progress.advance()
            yield head

    progress.stage("Surveying pages")
    heads = shortlist(survey(), spoken, options, skipped)
    chosen = choose(heads, spoken, encoder, options, progress, skipped)
    if not chosen:
        return Mined([], [], None, surveyed, skipped)
    scores = {candidate.head.title: candidate.playability for candidate in chosen}

    pages: Iterable[Page] = source.pages([candidate.head for candidate in chosen])
    if shipped_path(spoken).exists():
        background = load_background(shipped_path(spoken))
    else:
        pages = list(pages)
        background = _learn(pages, source.site, progress)
    if own_vectors:
        background = replace(background, words=own_vectors[0], vectors=own_vectors[1])
    toolkit = Toolkit(spoken, background, encoder)

    progress.stage("Mining cards and sentences", len(chosen))
    reading = Reading()
    easiest = frozenset(islice(scores, READ_CLOSELY))
    reader = Reader(source.site, toolkit, options.method, frozenset(scores), easiest)
    for part in map_batches(reader, pages, READ_BATCH, options.jobs):
        reading.extend(part)
        progress.advance(len(part.drafts) + len(part.skipped))
    skipped.update(reading.skipped)
    place = {title: at for at, title in enumerate(scores)}
    drafts = sorted(reading.drafts, key=lambda draft: place[draft[1].title])[: options.cards]
    articles = [article for _, article in drafts]

    present = Counter(name for member in reading.members for name in member.categories)
    names = {name for article in articles for name in article.categories if present[name] >= FEWEST_MEMBERS}
    sizes = source.category_sizes(names)
    progress.stage("Finding surprising categories")
    trivia = category_trivia(articles, reading.members, sizes, toolkit, options.method)
    cards = [
        replace(
            card,
            playability=scores[article.title],
            facts=tuple(sorted(card.facts + found.facts, key=lambda fact: -fact.score)),
            categories=found.scores,
        )
        for (card, article), found in zip(drafts, trivia, strict=True)
    ]
    return Mined(cards, articles, toolkit, surveyed, skipped)


def _encoder(language: Language, options: BuildOptions, progress: Progress) -> Encoder | None:
    if options.method == "paper" or not options.use_encoder or not language.setting("encoder"):
        return None
    encoder = find_encoder(language)
    if encoder is None:
        progress.note("The sentence encoder could not be downloaded, so this build goes on without it.")
    return encoder


def _learn(pages: Iterable[Page], site: Site, progress: Progress) -> Background:
    def articles() -> Iterator[Article]:
        for page in pages:
            with suppress(PageRefused):  # counted when the page is mined
                yield parse_page(page, site)

    progress.stage("Learning the language from these pages")
    return learn_background(articles(), language(site.language), budget=WORDS_TO_LEARN_FROM)
