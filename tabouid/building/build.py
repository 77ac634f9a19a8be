"""One whole build: from what the user asked for to a deck in the library."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

from miner.decks.types import Deck
from miner.errors import MinerError
from miner.languages import language
from miner.pipeline.build import build_deck, limitations
from miner.pipeline.options import BuildOptions, BuildResult
from miner.progress import Progress
from miner.sources.api.category import CategorySource
from miner.sources.api.source import WikiSource
from miner.sources.api.titles import TitlesSource
from miner.sources.api.well_known import WellKnownSource
from miner.sources.dump import DumpSource, sample_dump
from miner.sources.source import Source
from tabouid import library, ratings
from tabouid.building import destination
from tabouid.building.connect import building, open_wiki
from tabouid.building.request import BuildRequest, Outcome
from tabouid.building.titles_file import read_titles


class Origin(NamedTuple):
    source: Source
    name: str  # for the deck, if the user gave none
    pages: str  # which of the wiki's pages, in a few words


def run_build(request: BuildRequest, progress: Progress) -> Outcome:
    with ExitStack() as held:
        origin = _open_dump(request) if request.is_offline else _open_wiki(request, progress, held)
        source, site = origin.source, origin.source.site
        described = f"{site.name}, {origin.pages}"
        name = _name(request, origin, described)
        library.check_writable(name)
        held.enter_context(building(name))
        for line in limitations(language(site.language)):
            progress.note(line)

        options = BuildOptions(
            cards=request.cards,
            method=request.method,
            vectors=request.vectors,
            jobs=request.jobs,
            use_encoder=not request.sample,
            # The model only knows how famous a subject is in the world at large, not among a wiki's readers.
            hand_picked=request.is_theme or site.name != "Wikipedia",
            extra_labels=ratings.load(site.language),
        )
        try:
            result = build_deck(source, options, progress)
        finally:
            for line in _names_not_found(source):
                progress.note(line)
        service_failed = isinstance(source, WikiSource) and bool(source.wiki.faults)
        destination.check_worth_saving(name, result, request, service_failed)
        progress.stage("Saving the deck")
        deck = destination.with_retold_facts(name, replace(result.deck, source=described))
        return destination.save(
            name, deck, [*_what_was_read(source, result), *_names_without_card(source, deck)]
        )


def _open_dump(request: BuildRequest) -> Origin:
    source = DumpSource([sample_dump()] if request.sample else request.dumps, request.signals)
    if request.connection.language not in (None, source.site.language):
        raise MinerError(f"The dump is in {source.site.language!r}, and --lang cannot change that.")
    if request.sample:
        return Origin(source, "sample", "the sample")
    return Origin(source, request.dump_name, f"the dump {request.dump_name}")


def _open_wiki(request: BuildRequest, progress: Progress, held: ExitStack) -> Origin:
    titles = read_titles(request.titles, progress) if request.titles else []
    wiki = held.enter_context(open_wiki(request.connection, progress))
    if request.titles:
        return Origin(
            TitlesSource(wiki, request.cards, titles),
            request.titles.stem,
            f"the titles in {request.titles.name}",
        )
    if request.category is not None:
        category = CategorySource(wiki, request.cards, request.category, request.depth)
        return Origin(category, category.name, f"the category {category.name}")
    return Origin(WellKnownSource(wiki, request.cards), wiki.site.name, wiki.client.address.host)


def _name(request: BuildRequest, origin: Origin, described: str) -> str:
    if request.name is not None:
        return request.name
    if request.is_refresh:
        return destination.name_of_refresh(request.connection.language or "en", origin.source.site.name)
    return destination.name_after(origin.name, described, origin.source.site.language)


def _what_was_read(source: Source, result: BuildResult) -> Iterator[str]:
    requests = f", in {source.wiki.client.requests:,} requests" if isinstance(source, WikiSource) else ""
    yield f"Pages looked at: {result.surveyed:,}{requests}.{destination.left_out(result)}"


def _names_not_found(source: Source) -> Iterator[str]:
    if isinstance(source, TitlesSource):
        yield from _listed("Missing (no article of their own)", source.missing)
        yield from _listed("Ambiguous (name the meaning, as the wiki's title does)", source.ambiguous)


def _names_without_card(source: Source, deck: Deck) -> Iterator[str]:
    if isinstance(source, TitlesSource):
        made = {card.article for card in deck.cards}
        yield from _listed(
            "Found, but made no card", [name for name, head in source.found.items() if head.title not in made]
        )


def _listed(heading: str, names: list[str]) -> Iterator[str]:
    if names:
        yield f"{heading}: {'; '.join(names)}"
