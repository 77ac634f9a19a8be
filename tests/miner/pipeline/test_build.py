import json
import random

import pytest
from click.testing import CliRunner

from miner.pipeline import reading
from tabouid.cli import cli
from tests.dumps import dump_xml

SUBJECTS = {
    "Pizza": "is a dish of baked dough with cheese, tomato, basil and olive oil, cooked in an oven in Italy",
    "Tiger": "is a large cat with orange fur and black stripes, which hunts deer in the jungle",
    "Guitar": "is a musical instrument with six strings, a neck and frets, played in a rock band",
    "Mercury (planet)": "is a small rocky planet in orbit near the Sun, with craters, no air and no moon",
    "Mercury (element)": "is a heavy liquid metal, a toxic chemical element once found in every thermometer",
    "Cocaine": "is a recreational drug, a white powder of coca leaves, smuggled by criminal cartels",
}


def page(title, definition):
    return f"'''{title.partition(' (')[0]}''' {definition}.\n\n== More ==\nPeople say that it {definition}."


PADDING = f"<!-- {'so that no page is a stub ' * 900}-->"
PAGES = {title: page(title, definition) + PADDING for title, definition in SUBJECTS.items()}


def tabouid(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


@pytest.fixture
def build(tmp_path):
    def build(pages, *options, language="en"):
        (tmp_path / "dump.xml").write_bytes(dump_xml(pages, language))
        result = tabouid("build-deck", "--dump", tmp_path / "dump.xml", "--name", "test", *options)
        assert result.exit_code == 0, result.output
        lines = tabouid("decks", "export", "test", "--format", "jsonl").stdout.splitlines()
        return result.output, {card["title"]: card for card in map(json.loads, lines)}

    return build


@pytest.mark.parametrize("method", ["best", "paper"])
def test_a_dump_becomes_a_deck(build, method):
    unfit = {"List of cheeses": PAGES["Pizza"], "Bow": "A bow may be many things. {{disambiguation}}"}
    _, cards = build(PAGES | unfit, "--method", method)
    assert cards.keys() == {"Pizza", "Tiger", "Guitar", "Mercury", "Cocaine"}
    assert "cheese" in cards["Pizza"]["banned"]
    assert cards["Pizza"]["url"] == "https://en.wikipedia.org/wiki/Pizza"
    assert cards["Mercury"]["hint"] in ("planet", "element")
    assert [cards[title]["topics"][0] for title in ("Pizza", "Tiger", "Guitar")] == [
        "food",
        "animals",
        "music",
    ]
    assert [title for title, card in cards.items() if card["mature"]] == ["Cocaine"]
    scores = [card["playability"] for card in cards.values()]
    assert scores == sorted(scores, reverse=True)


def test_bad_pages_are_counted_and_the_rest_still_build(build, monkeypatch):
    topics_of = reading.topics_of
    monkeypatch.setattr(
        reading, "topics_of", lambda a, kit: 1 / 0 if a.title == "Tiger" else topics_of(a, kit)
    )
    output, cards = build(PAGES | {"Onion": "{{a|" * 50 + PADDING, "Whale": "ab " * 1_100_000})
    assert "Pizza" in cards
    assert cards.keys().isdisjoint({"Tiger", "Onion", "Whale"})
    assert all(reason in output for reason in ("nested over 40", "over 2 MiB", "ZeroDivisionError"))


def test_the_deck_is_the_same_whatever_the_number_of_jobs(build):
    rng = random.Random(1)
    vocabulary = sorted(
        {word.strip(",") for text in SUBJECTS.values() for word in text.split() if len(word) > 3}
    )
    pages = {
        f"{first.title()} {second}": page(first, "is " + " ".join(rng.sample(vocabulary, 20)))
        + f"[[Category:Things of {rng.choice(vocabulary[:8])}]]"
        for first in vocabulary[:20]
        for second in vocabulary[20:37]
    }
    one, two = (build(pages, "--method", "paper", "--jobs", jobs)[1] for jobs in (1, 2))
    assert len(one) > 5 * 64  # enough batches to start workers
    assert list(one.items()) == list(two.items())


def test_a_language_with_no_data_builds_on_defaults_and_is_mature(build):
    text = "Der Kessel kocht Wasser für Tee und Kaffee auf dem Herd, pfeift mit Dampf und besteht aus Kupfer."
    _, cards = build({"Kessel": text}, "--method", "paper", language="de")
    assert "Dampf" in cards["Kessel"]["banned"]
    assert cards["Kessel"]["mature"]


def test_a_cut_off_dump_leaves_the_old_deck_whole(build, tmp_path):
    _, cards = build(PAGES)
    (tmp_path / "dump.xml").write_bytes(dump_xml(PAGES)[:-50])
    result = tabouid("build-deck", "--dump", tmp_path / "dump.xml", "--name", "test")
    assert result.exit_code == 1
    assert "cut off" in result.stderr.splitlines()[-1]
    assert len(tabouid("decks", "export", "test", "--format", "jsonl").stdout.splitlines()) == len(cards)


def test_own_vectors_are_read_or_refused_by_name(build, tmp_path):
    vectors = tmp_path / "vectors.txt"
    vectors.write_text("2 3\ncheese 1 0 0\ncat 0 1 0\n")
    assert "Pizza" in build(PAGES, "--vectors", vectors)[1]
    vectors.write_text("not vectors")
    result = tabouid("build-deck", "--dump", tmp_path / "dump.xml", "--vectors", vectors)
    assert (result.exit_code, "word2vec" in result.stderr) == (1, True)
