import json

import pytest
from click.testing import CliRunner

from miner.decks.builtin import write_builtin
from miner.decks.types import Card, CategoryScore, Deck, Fact, Question
from tabouid import folders
from tabouid.cli import cli

PIZZA = Card(
    "Pizza",
    ("cheese", "Italy", "oven"),
    article="Pizza",
    url="https://en.wikipedia.org/wiki/Pizza",
    licence="CC BY-SA 4.0",
    playability=0.9,
    topics=("food",),
    facts=(
        Fact("sentence", 'A "score": one went to orbit.', 0.5, retold=True),
        Fact("category", "Flat.", 0.25),
    ),
    questions=(Question("Which went to orbit?", "Pizza", ("Soup", "Pie"), "contrast"),),
    categories=(CategoryScore("Flatbreads", 1.5, 0.5, ("Naan",)),),
)
ENGLISH = (
    PIZZA,
    Card("Café", ("coffee", "table"), playability=0.8),
    Card("Mercury", ("sun", "orbit"), "planet", "Mercury (planet)", playability=0.7, topics=("science",)),
    Card("Mercury", ("metal", "liquid"), "element", "Mercury (element)", playability=0.6),
    Card("Absinthe", ("green", "fairy"), playability=0.5, mature=True),
)
FRENCH = (Card("Pain", ("farine", "four")), Card("Lune", ("nuit", "ciel")), Card("Pizza", ("fromage",)))


@pytest.fixture(autouse=True)
def builtin(tmp_path, monkeypatch):
    """Two small built-in decks, in place of the real ones."""
    folder = tmp_path / "builtin"
    folder.mkdir()
    write_builtin(folder, "en", Deck("en", ENGLISH, "Wikipedia", "From Wikipedia, CC BY-SA 4.0"))
    write_builtin(folder, "fr", Deck("fr", FRENCH))
    monkeypatch.setattr(folders, "BUILTIN_DECKS", folder)
    return folder


@pytest.fixture
def decks():
    """Runs `tabouid decks ...`."""

    def run(*words, typed=None):
        return CliRunner().invoke(cli, ["decks", *map(str, words)], input=typed, catch_exceptions=False)

    return run


@pytest.fixture
def exported(decks):
    return lambda name: [json.loads(line) for line in decks("export", name).stdout_bytes.splitlines()]


@pytest.fixture
def imported(decks, exported, tmp_path):
    """Imports a file's content as the deck "mine". The result's `cards` maps titles to banned words."""

    def run(filename, content, *options):
        path = tmp_path / filename
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        result = decks("import", path, "--name", "mine", "--yes", *options)
        result.cards = {card["title"]: card["banned"] for card in exported("mine")}
        return result

    return run
