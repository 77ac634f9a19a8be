"""Against a real MediaWiki."""

import unicodedata

import pytest

from miner.errors import MinerError
from miner.sources.api.address import Address
from miner.sources.api.article import ArticleSource
from miner.sources.api.category import CategorySource
from miner.sources.api.client import Client, ServiceError
from miner.sources.api.titles import TitlesSource
from miner.sources.api.well_known import WellKnownSource
from miner.sources.api.wiki import Wiki
from tests.wikis.pages import BREEDS, PETS, article, pet_wiki


@pytest.fixture
def connect(mediawiki, tmp_path, progress):
    return lambda: Wiki(Client(Address(mediawiki.api), progress), tmp_path / "pages", progress)


def read(source):
    return {page.head.title: page for page in source.pages(list(source.survey()))}


def test_the_licence_and_links_are_the_wikis_own(connect, mediawiki):
    site = connect().site
    assert (site.name, site.language, site.licence) == ("Petpedia", "en", "Test Licence 1.0")
    assert site.licence_url == "https://licence.invalid/1.0"
    assert site.url("Guinea Pig").startswith(mediawiki.url) and site.url("Guinea Pig").endswith("Guinea_Pig")
    assert site.namespaces["image"] == 6


def test_cut_replies_and_continued_categories_are_joined(connect, monkeypatch):
    wiki, continued = connect(), set()
    ask = wiki.client.ask
    monkeypatch.setattr(
        wiki.client, "ask", lambda parameters: continued.update(parameters) or ask(parameters)
    )
    pages = read(TitlesSource(wiki, 100, BREEDS))
    assert {"rvcontinue", "clcontinue"} <= continued
    assert {title: page.wikitext for title, page in pages.items()} == {t: pet_wiki()[t] for t in BREEDS}
    assert {len(page.head.categories) for page in pages.values()} == {12}


def test_categories_include_those_of_templates_but_not_hidden_ones(connect):
    source = TitlesSource(connect(), 10, ["Cat"])
    assert read(source)["Cat"].head.categories == ("Kept animals", "Pets")
    assert source.category_sizes({"Pets", "Wildlife", "Unheard of"}) == {"Pets": 8, "Wildlife": 60}


def test_names_are_found_as_people_type_them(connect):
    meant = {
        "pussycat": "Cat",
        "DOG": "Dog",
        "3. guinea pig": "Guinea Pig",
        "• “Horse”": "Horse",
        "Paris, Texas": "Paris, Texas",
        unicodedata.normalize("NFD", "Café"): "Café",
        "https://wiki.invalid/wiki/Black_bear#History": "Black bear",
        "https://wiki.invalid/index.php?title=Grey_owl&oldid=3": "Grey owl",
    }
    lost = [
        "Dragon",
        "Ping",
        "Unicorn",
        "Foal",
        "Cat|Dog",
        "Special:Search",
        "Category:Pets",
        "x" * 300,
        "#",
        "wikipedia:Cat",
    ]
    source = TitlesSource(connect(), 100, [*meant, *lost, "Mercury", "Rabbit, Parrot, Yeti"])
    pages = read(source)
    assert {name: head.title for name, head in source.found.items()} == meant | {
        "Rabbit": "Rabbit",
        "Parrot": "Parrot",
    }
    assert (source.missing, source.ambiguous) == ([*lost, "Yeti"], ["Mercury"])
    assert set(pages) == {*meant.values(), "Rabbit", "Parrot"}


@pytest.mark.parametrize(("depth", "deeper"), [(0, []), (1, ["Pony"]), (20, ["Pony", "Ant", "Café"])])
def test_a_category_is_followed_to_its_depth_through_a_loop(connect, depth, deeper):
    assert {head.title for head in CategorySource(connect(), 100, "Pets", depth).survey()} == {*PETS, *deeper}


@pytest.mark.parametrize(
    "typed",
    ["pets", "Category:Pets", "category: PETS", "Companions", "https://wiki.invalid/wiki/Category:Pets"],
)
def test_a_category_is_found_as_people_type_it(connect, typed):
    assert CategorySource(connect(), 100, typed, 0).name == "Pets"


def test_a_missing_category_gets_suggestions(connect):
    with pytest.raises(MinerError, match=r"no category 'Pet' .* Did you mean: Pets\?"):
        CategorySource(connect(), 100, "Pet", 0)


def test_a_wiki_without_lists_offers_every_article(connect):
    titles = set(read(WellKnownSource(connect(), 1000)))
    assert {*PETS, *BREEDS} < titles and not titles & {"Main Page", "Kitty", "Mercury", "Template:Kept"}


def test_an_edit_is_fetched_and_the_order_stays(connect, mediawiki):
    names = ["Turtle", "Stub", "Cat"]
    read(TitlesSource(connect(), 10, names))
    mediawiki.edit("Stub", article("Stub", "Upkeep", "Edited"))
    pages = read(TitlesSource(connect(), 10, names))
    assert list(pages) == names and pages["Stub"].head.categories == ("Edited",)


def test_one_article_costs_a_request_for_each_category(connect):
    wiki = connect()
    pages = read(ArticleSource(wiki, "kitty"))
    assert next(iter(pages)) == "Cat" and set(pages) == set(PETS)
    assert set(pages["Dog"].head.categories) == {"Pets", "Kept animals"}
    assert wiki.client.requests == 4 + 2  # the site, the title, its text and the sizes; then the members


def test_lag_is_waited_out_but_not_for_ever(connect, clock):
    with pytest.raises(ServiceError, match="is busy"):
        connect().client.ask({"meta": "siteinfo", "maxlag": -2})
    assert clock.sleeps == [5] * 5
