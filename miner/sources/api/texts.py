"""Brings the cache up to date with the wikitext of some pages, fetching only what has changed."""

from collections.abc import Sequence

from miner.sources.api.cache import Revision
from miner.sources.api.client import Json, Parameters
from miner.sources.api.replies import Answer, batches, without_namespace
from miner.sources.api.wiki import Wiki

TEXT: Parameters = {"prop": "revisions", "rvprop": "content|ids", "rvslots": "main"}
CATEGORIES: Parameters = {"prop": "categories", "cllimit": "max", "clshow": "!hidden"}
TEXT_AND_CATEGORIES: Parameters = {**TEXT, **CATEGORIES, "prop": "revisions|categories"}


def fetch_texts(
    wiki: Wiki, titles: Sequence[str], *, categories: bool, stage: str = "Fetching pages"
) -> set[str]:
    """Returns the titles whose current text is now in the cache, with its categories if they are wanted."""
    stamps = {title: stamp for title in titles if (stamp := wiki.cache.stamp(title))}
    wiki.heads([title for title in stamps if title not in wiki.revisions], "Checking for changes", fresh=True)
    current = {title for title, stamp in stamps.items() if stamp.revision == wiki.revisions.get(title)}
    wanted = [title for title in titles if title not in current]
    # A build that stopped between two replies has text whose categories are still to come.
    unfinished = [
        title for title in titles if categories and title in current and not stamps[title].has_categories
    ]
    if wanted or unfinished:
        wiki.progress.stage(stage, len(wanted) + len(unfinished))
    for batch in batches(wanted):
        current |= _fetch(wiki, batch, TEXT_AND_CATEGORIES if categories else TEXT)
    for batch in batches(unfinished):
        _fetch(wiki, batch, CATEGORIES)
    return current


def _fetch(wiki: Wiki, batch: Sequence[str], parameters: Parameters) -> set[str]:
    answer, kept = Answer(), set[str]()
    for reply in wiki.about(batch, parameters):
        answer.add(reply)
        pages = {title: answer.whole_page(title) for title in batch if title not in kept}
        revisions = {title: found for title, page in pages.items() if page and (found := revision_of(page))}
        wiki.cache.keep_revisions(revisions)
        kept.update(revisions)
    if "cllimit" in parameters:
        whole = {title: page for title in batch if (page := answer.whole_page(title))}
        wiki.cache.keep_categories({title: _category_names(page) for title, page in whole.items()})
    wiki.progress.advance(len(batch))
    return kept


def revision_of(page: Json) -> Revision | None:
    """Nothing while a cut reply has yet to bring it, or if it is hidden."""
    for revision in page.get("revisions", ()):
        # Wikis older than MediaWiki 1.32 have no slots.
        text = revision.get("slots", {}).get("main", revision).get("content")
        if isinstance(text, str):
            return Revision(page["title"], revision.get("revid", 0), text)
    return None


def _category_names(page: Json) -> list[str]:
    return list(
        dict.fromkeys(without_namespace(category["title"]) for category in page.get("categories", ()))
    )
