import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.decks.store import DeckStore, write_deck
from miner.decks.types import Card, Deck, Fact


def fact(text, mature=False):
    return Fact("sentence", text, 0.5, mature)


CARDS = (
    Card("Egg", ("hen",), article="Egg as food", topics=("food", "film-tv"), facts=(fact("Un Œuf d’été."),)),
    Card("Moon", ("sky",), topics=("science",), facts=(fact("It has quakes."), fact("A grim tale.", True))),
    Card("Opium", ("poppy",), mature=True, facts=(fact("It started a war."),), person=True),
)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "deck ?#%.sqlite"
    write_deck(path, Deck("en", CARDS))
    with DeckStore(path) as deck:
        yield deck


def test_cards_come_back_as_they_were_written(store):
    assert tuple(store.cards()) == CARDS
    assert store.entries()[0] == (1, "egg", ("food", "film-tv"), False, 1, 0)
    assert (store.find("EGG AS  food"), store.find("hen")) == (CARDS[0], None)


@pytest.mark.parametrize(
    ("query", "filters", "titles"),
    [
        ("", {}, ["Egg", "Moon"]),
        ("", {"mature": True}, ["Egg", "Moon", "Moon", "Opium"]),
        ("", {"topic": "film-tv"}, ["Egg"]),
        ("", {"topic": "film"}, []),
        ("oeuf ETE", {}, ["Egg"]),
        ("moo qu", {}, ["Moon"]),
        ("uakes", {}, []),
        ("safe", {}, []),
        ("grim", {}, []),
        ('"grim* -', {"mature": True}, ["Moon"]),
    ],
)
def test_search(store, query, filters, titles):
    assert [card.title for card, _ in store.search(query, **filters)] == titles
    assert store.count(query, **filters) == len(titles)


@given(st.text(st.characters()))
def test_no_query_fails_or_shows_a_mature_fact(store, query):
    assert not any(card.mature or fact.mature for card, fact in store.search(query))
