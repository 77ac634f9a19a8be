import pytest

from miner.decks.types import Card, Deck, Fact
from miner.errors import MinerError
from miner.languages import language
from tabouid import library
from tabouid.building import fresh
from tabouid.building.merging import with_facts
from tabouid.building.request import Connection


def add_fresh_facts(progress):
    fresh.add_fresh_facts("en", Connection(), progress)
    with library.open_deck("en") as deck:
        return list(deck.cards())


def mined(card):
    return [fact for fact in card.facts if fact.kind == "sentence" and not fact.retold]


def test_the_easiest_cards_gain_sentence_facts_and_lose_nothing(
    wikipedia, builtin_deck, progress, monkeypatch
):
    monkeypatch.setattr(fresh, "FRESH_CARDS", 51)
    cards = add_fresh_facts(progress)
    assert len(wikipedia.requests) == 1 + 2
    assert [bool(mined(card)) for card in cards] == [True] * 51 + [False] * 17
    for old, new in zip(builtin_deck.cards, cards, strict=True):
        assert (old.banned, old.questions) == (new.banned, new.questions) and set(old.facts) <= set(new.facts)

    wikipedia.requests.clear()
    assert add_fresh_facts(progress) == cards and wikipedia.texts_fetched() == []


def test_a_refreshed_deck_is_added_to_and_not_replaced(wikipedia, builtin_deck, progress):
    library.save(
        "en", Deck("en", (builtin_deck.cards[2], Card("Cat", ("ours",), article="Cat")), "Wikipedia")
    )
    horse, own = add_fresh_facts(progress)
    assert mined(horse) and not own.facts


def test_a_wiki_that_sends_little_changes_nothing(wikipedia, builtin_deck, progress):
    wikipedia.pages = {"Cat": wikipedia.pages["Cat"]}
    with pytest.raises(MinerError, match="only 1 of 68"):
        add_fresh_facts(progress)
    assert not library.summary("en").own


def test_a_fact_is_not_told_twice():
    retold = Fact("sentence", "A cat once inherited 13 million dollars.", 0.8, retold=True)
    source = Fact("sentence", "In 2011, a cat inherited a fortune of 13 million dollars from its owner.", 0.9)
    other = Fact("sentence", "The cat sleeps for sixteen hours a day.", 0.85)
    card = with_facts(Card("Cat", (), facts=(source, other)), [retold], language("en"))
    assert card.facts == (other, retold)
