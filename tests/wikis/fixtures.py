"""Wikis for tests. Every one is on loopback."""

import pytest

from miner.decks.builtin import write_builtin
from miner.decks.types import Card, Deck, Fact, Question
from miner.progress import Progress
from miner.sources.api import client
from miner.sources.api.address import MIRROR_VARIABLE
from tabouid import folders
from tests.wikis import mediawiki as real
from tests.wikis.fake import FakeWikipedia
from tests.wikis.pages import BREEDS, PETS, article, pet_wiki

__all__ = ["builtin_deck", "clock", "mediawiki", "progress", "wikipedia"]

_running = {}


@pytest.fixture
def wikipedia(monkeypatch):
    """Takes Wikipedia's place: the pets are much viewed, and the other animals are Vital Articles."""
    with FakeWikipedia() as wiki:
        for title in PETS + BREEDS:
            wiki.add(title, article(title), ["Animals"])
        wiki.list_as_vital(dict.fromkeys(BREEDS, 4) | {"Cat": 3})
        wiki.top = lambda month: (
            dict.fromkeys(PETS, 500_000) | {"Main Page": 9_000_000, "Special:Search": 200_000}
        )
        monkeypatch.setenv(MIRROR_VARIABLE, wiki.url)
        yield wiki


@pytest.fixture
def mediawiki(request, tmp_path_factory):
    """One for the whole run, whichever folder's conftest asks. Its replies are cut at 40 KB."""
    if not real.is_installed():
        pytest.skip("needs MediaWiki: apt-get install --no-install-recommends mediawiki php-cli php-sqlite3")
    if not _running:
        wiki = real.MediaWiki(tmp_path_factory.mktemp("mediawiki"), largest_reply=40_000)
        wiki.load(pet_wiki())
        _running["wiki"] = wiki.__enter__()
        request.config.add_cleanup(wiki.__exit__)
    return _running["wiki"]


class Clock:
    def __init__(self):
        self.now, self.sleeps = 1000.0, []

    def sleep(self, seconds):
        self.sleeps.append(round(seconds, 2))
        self.now += seconds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The client's time, which only passes when it sleeps or a test says so."""
    fake = Clock()
    monkeypatch.setattr(client, "sleep", fake.sleep)
    monkeypatch.setattr(client, "monotonic", lambda: fake.now)
    return fake


class Notes(Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


@pytest.fixture
def progress():
    return Notes()


@pytest.fixture
def builtin_deck(tmp_path, monkeypatch):
    """A small English deck in place of the ones that ship."""
    facts = {
        "Cat": (Fact("sentence", "Cats cannot taste sweetness.", 0.9, retold=True),),
        "Dog": (
            Fact("category", "Dog is a national symbol.", 0.8, category="Symbols"),
            Fact("sentence", "A dog once ran an opium den.", 0.7, mature=True, retold=True),
        ),
    }
    questions = {"Cat": (Question("Who cannot taste sweetness?", "Cat", ("Dog", "Horse")),)}
    cards = tuple(
        Card(
            title,
            ("fur", "pet"),
            article=title,
            url=f"https://wiki.invalid.wikipedia.org/wiki/{title}",
            licence="CC BY-SA 4.0",
            facts=facts.get(title, ()),
            questions=questions.get(title, ()),
        )
        for title in PETS + BREEDS
    )
    deck = Deck("en", cards, "Wikipedia", "Adapted from Wikipedia")
    (tmp_path / "builtin").mkdir()
    write_builtin(tmp_path / "builtin", "en", deck)
    monkeypatch.setattr(folders, "BUILTIN_DECKS", tmp_path / "builtin")
    return deck
