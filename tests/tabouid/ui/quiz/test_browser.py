from dataclasses import replace

import pytest

from miner.decks import schema
from miner.decks.types import Card, Deck, Fact
from tabouid import library
from tabouid.player.store import PlayerStore
from tabouid.ui.quiz import browser
from tabouid.ui.quiz.facts import is_web_link


async def test_search_as_you_type_shows_the_fact_its_source_and_why(open_quiz):
    async with open_quiz(browse=True) as table:
        assert "12 facts" in table.text
        await table.press(*"CREME")
        assert "2 facts" in table.text and "Octopus" not in table.text
        for part in (
            "It was gold.",
            "CC BY-SA 4.0",
            "https://wiki.test/Crème",
            "Why is it surprising?",
            "Oddball",
        ):
            assert part in table.text
        assert "Retold" not in table.text
        await table.press("down", "ctrl+o")
        assert "Retold by a model" in table.text
        assert table.opened == ["https://wiki.test/Crème_brûlée"]
        await table.type('"zzz* OR (')
        assert "No fact matches." in table.text


async def test_topic_and_deck_filters(open_quiz):
    library.save("zoo", Deck("en", (Card("Yak", (), facts=(Fact("sentence", "Yaks grunt.", 1),)),)))
    async with open_quiz(browse=True) as table:
        await table.press("tab", "enter", "down", "enter")
        assert "4 facts" in table.text and "Guitar" not in table.text
        await table.press("p", "e")
        assert "2 facts" in table.text
        await table.type("")
        await table.click("Deck: test")
        await table.click("Deck: zoo")
        await table.deck_opened()
        assert "Yaks grunt." in table.text
        await table.press("escape")
        assert "1 card · 1 fact" in table.text


async def test_kept_facts_are_the_games_too(open_quiz, cards):
    with PlayerStore() as player:
        player.keep(cards[3], cards[3].facts[0])
        player.keep(cards[6], cards[6].facts[0])
    async with open_quiz(browse=True) as table:
        await table.click("Octopus")
        await table.press("enter", "ctrl+f")
        assert table.app.player.is_kept(cards[1], cards[1].facts[0])
        assert "2 kept facts" in table.text and "Absinthe" not in table.text
        await table.press("g", "u", "enter")
        assert "1 kept fact" in table.text
        assert not table.app.player.is_kept(cards[3], cards[3].facts[0])


async def test_mature_facts_come_with_the_setting(open_quiz):
    with PlayerStore() as player:
        player.mature = True
    async with open_quiz(browse=True) as table:
        await table.type("absinthe")
        assert "Absinthe won a prize." in table.text


async def test_paging_and_shuffling_reach_every_fact_once(open_quiz):
    cards = [Card(f"Card {n}", (), facts=(Fact("sentence", f"Fact {n}.", 1),)) for n in range(150)]
    async with open_quiz(cards, browse=True) as table:
        facts = table.app.screen.query_one("FactList")

        def read():
            for _ in cards:
                yield facts.current[0]
                facts.move(1)

        assert list(read()) == cards
        await table.press("ctrl+r")
        shuffled = list(read())
        assert shuffled != cards and set(shuffled) == set(cards)


@pytest.mark.parametrize(
    "url",
    [None, "file:///tmp/x", "javascript:x", "-x", "http://", "http://[", " https://a.test", "http://a\n"],
)
def test_only_web_links_open(url):
    assert not is_web_link(url)


async def test_another_kind_of_link_is_not_opened(open_quiz, cards):
    async with open_quiz([replace(cards[0], url="file:///tmp/x")], browse=True) as table:
        await table.press("ctrl+o")
        assert table.opened == [] and "Source" not in table.text


async def test_a_damaged_deck_is_reported_and_nothing_breaks(open_quiz, cards):
    library.save("test", Deck("en", cards))
    library.own_path("test").write_bytes(b"not a deck")
    async with open_quiz(None) as table:
        await table.press("enter", "b", "a", "enter", "down", "ctrl+r")
        assert "0 facts" in table.text
        assert any("damaged" in note.message for note in table.app._notifications)


@pytest.mark.parametrize("large_from", [1, 1000])
async def test_reported_cards_are_neither_listed_nor_counted(open_quiz, monkeypatch, large_from):
    monkeypatch.setattr(schema, "PREFIX_INDEX_FROM", large_from)
    monkeypatch.setattr(browser, "MOST_COUNTED", 5)
    with PlayerStore() as player:
        player.report("Octopus")
    async with open_quiz(browse=True) as table:
        assert "10 facts" in table.text and "Octopus" not in table.text
        for query, counted in (("prize", "─ 5 facts"), ("octo", "─ 0 facts"), ("g", "─ Over 5 facts")):
            await table.type(query)
            assert counted in table.text
        await table.press("escape")
        assert "10 facts" in table.text


async def test_a_search_can_be_typed_while_the_deck_opens(open_quiz, slow_disk):
    async with open_quiz(browse=True, wait=False) as table:
        await table.press(*"pen")
        assert "Opening the deck…" in table.text
        slow_disk.set()
        await table.deck_opened()
        assert "2 facts" in table.text and "Penguin won" in table.text
