import time

import pytest

from miner.sources.api import cache, wiki
from miner.sources.api.address import MIRROR_VARIABLE, Address
from miner.sources.api.client import Client, ServiceError
from miner.sources.api.lists import estimated_views
from miner.sources.api.well_known import WellKnownSource
from tests.wikis.fake import HANG_UP, Reply
from tests.wikis.pages import BREEDS, PETS


@pytest.fixture
def source(wikipedia, tmp_path, progress):
    def connect():
        wikipedia.requests.clear()
        client = Client(Address.of_wikipedia(wikipedia.language), progress)
        return WellKnownSource(wiki.Wiki(client, tmp_path / "pages", progress), 100)

    return connect


def read(source):
    return list(source.pages(sorted(source.survey(), key=lambda head: head.title)))


def test_both_kinds_of_list_give_signals(source, wikipedia, progress):
    wikipedia.pages["Cat"].extras = {"langlinkscount": 250, "description": "Small mammal"}
    heads = {head.title: head for head in source().survey()}
    assert set(heads) == {*PETS, *BREEDS}
    cat = heads["Cat"].signals
    assert (cat.vital_level, cat.topic, cat.monthly_views) == (3, "Everyday life", 500_000)
    assert (cat.languages, cat.description) == (251, "Small mammal")
    assert heads["Black bear"].signals.monthly_views is None
    assert progress.notes[0].startswith("Expect about")


def test_listed_titles_are_resolved_and_junk_is_dropped(source, wikipedia):
    wikipedia.redirects["Bruin"] = "Brown bear"
    wikipedia.add("Mercury", "", extras={"pageprops": {"disambiguation": ""}})
    wikipedia.add("Alien: Covenant", "A film.")
    wikipedia.top = lambda month: dict.fromkeys(
        ["Bruin", "Mercury", "Alien: Covenant", "-", "Especial:Pesquisar"], 9000
    )
    pages = {page.head.title: page for page in read(source())}
    assert set(pages) == {*BREEDS, "Cat", "Alien: Covenant"}
    assert (pages["Brown bear"].head.signals.vital_level, pages["Brown bear"].head.signals.monthly_views) == (
        4,
        9000,
    )


def test_french_lists_are_read_from_their_links(source, wikipedia):
    wikipedia.language, wikipedia.top = "fr", lambda month: None
    wikipedia.add(
        "Wikipédia:Articles vitaux/Niveau/4/Science",
        "# '''[[Dog|Chien]]''' [[d:Q144]] [[:en:Cat]] [[Category:X]]",
    )
    assert [(head.title, head.signals.topic) for head in source().survey()] == [("Dog", "Science")]
    assert "Q144" not in str(wikipedia.requests)


def test_another_language_borrows_the_english_lists(source, wikipedia, monkeypatch):
    monkeypatch.setenv(MIRROR_VARIABLE, wikipedia.url + "/{lang}")
    wikipedia.language, wikipedia.top = "de", lambda month: {"Fußball": 9000}
    wikipedia.pages["Cat"].extras = {"langlinks": [{"lang": "de", "title": "Hauskatze"}]}
    for title in ("Hauskatze", "Fußball"):
        wikipedia.add(title, "Text.")
    assert {head.title: head.signals.vital_level for head in source().survey()} == {
        "Hauskatze": 3,
        "Fußball": None,
    }


@pytest.mark.parametrize(
    "nonsense", [{}, {"query": {"pages": {"1": {}}}}, {"query": [1]}, {"query": {"pages": [1]}}]
)
def test_a_nonsensical_reply_is_not_remembered(source, wikipedia, nonsense):
    wikipedia.interfere = lambda request: "info" in request.parameters.get("prop", "") and Reply(nonsense)
    with pytest.raises(ServiceError):
        read(source())
    wikipedia.interfere = lambda request: None
    assert len(read(source())) == 68


def test_one_months_news_is_not_lasting_fame():
    months = [{"Steady": 400_000, "Last": 200_000} for _ in range(48)]
    months[7]["News"] = 20_000_000
    views = estimated_views(months)
    assert views["News"].monthly_views < views["Last"].monthly_views < views["Steady"].monthly_views
    assert views["News"].view_dispersion > views["Steady"].view_dispersion == 0


def test_a_refresh_fetches_only_what_changed(source, wikipedia):
    first = read(source())
    assert read(source()) == first
    assert wikipedia.texts_fetched() == [] and len(wikipedia.requests) == 5

    wikipedia.add("Dog", "Rewritten.", revision=2)
    changed = read(source())
    assert wikipedia.texts_fetched() == ["Dog"]
    assert [page.head.title for page in changed] == [page.head.title for page in first]
    assert [page.wikitext for page in changed if page.head.title == "Dog"] == ["Rewritten."]


def test_old_answers_are_renewed_a_few_at_a_time(source, wikipedia, monkeypatch):
    list(source().survey())
    monkeypatch.setattr(wiki, "STALE_HEADS", 10)
    later = time.time() + 90 * 86_400
    monkeypatch.setattr(cache.time, "time", lambda: later)
    renewed = set()
    for _ in range(2):
        list(source().survey())
        renewed |= set(wikipedia.requests[-1].parameters["titles"].split("|"))
    assert len(renewed) == 20


def test_a_page_merged_into_another_makes_no_card(source, wikipedia):
    list(source().survey())
    wikipedia.redirects["Hamster"] = "Rabbit"
    assert {page.head.title for page in read(source())} == {*PETS, *BREEDS} - {"Hamster"}


def test_text_outlives_a_connection_lost_between_two_replies(source, wikipedia):
    for title in PETS + BREEDS:
        wikipedia.pages[title].categories = tuple(f"Habitat {n}" for n in range(12))
    wikipedia.interfere = lambda request: "clcontinue" in request.parameters and HANG_UP
    with pytest.raises(ServiceError):
        read(source())
    before = set(wikipedia.texts_fetched())

    wikipedia.interfere = lambda request: None
    pages = read(source())
    assert len(wikipedia.texts_fetched()) == 68 - 50 and before.isdisjoint(wikipedia.texts_fetched())
    assert [len(page.head.categories) for page in pages] == [12] * 68


def test_goes_on_without_lists_that_fail(source, wikipedia):
    del wikipedia.pages["Wikipedia:Vital articles/data/W.json"]
    wikipedia.pages["Wikipedia:Vital articles/data/G.json"].text = "[not JSON"
    wikipedia.interfere = lambda request: "rest_v1" in request.path and Reply(status=503)
    failing = source()
    assert {head.title[0] for head in failing.survey()} == {"B", "C", "S"}
    assert [fault[:12] for fault in failing.wiki.faults] == ["2 of the 27 ", "48 of the 48"]


def test_a_damaged_cache_is_started_afresh(source, tmp_path):
    first = source()
    pages = read(first)
    first.wiki.cache.close()
    next((tmp_path / "pages").glob("*.sqlite")).write_bytes(b"garbage" * 1000)
    assert read(source()) == pages
