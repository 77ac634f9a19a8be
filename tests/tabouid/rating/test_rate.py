import json
import re
import sqlite3

import pytest
from click.testing import CliRunner

from miner.decks.types import Card, Deck
from tabouid import library, ratings
from tabouid.cli import cli
from tests.dumps import dump_xml

TITLES = ["Kettle", "Umbrella", "Zorblax \x1b[31m"]


def tabouid(*arguments, keys=""):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=keys)


def asked(result):
    return re.findall(r"^(\S.*)  [\dsbq]$", result.output, re.MULTILINE)


@pytest.fixture(autouse=True)
def deck():
    cards = tuple(Card(title, ("word",), article=title, playability=0.77) for title in TITLES)
    library.save("mine", Deck("en", cards))


@pytest.mark.parametrize("strategy", ["balanced", "uncertainty"])
def test_grades_are_kept_and_never_asked_again(strategy):
    first = tabouid("rate", "--deck", "mine", "--batch", 1, "--strategy", strategy, keys="5x\n0q")
    assert sorted(ratings.load("en").values()) == [0, 5]
    second = tabouid("rate", "--deck", "mine", keys="3")
    assert len(asked(second)) == 1
    assert asked(second)[0] not in asked(first)[:2]
    assert "No page is left" in second.output
    assert ratings.load("en").keys() == set(TITLES)
    assert ratings.load("fr") == {}
    assert "\x1b" not in first.output + second.output
    assert "77" not in first.output


def test_back_corrects_a_slip_and_skip_saves_nothing():
    result = tabouid("rate", "--deck", "mine", "--batch", 2, keys="b1B4s")
    assert result.exit_code == 0
    assert ratings.load("en") == {asked(result)[0]: 4}
    assert (
        tabouid("rate", "--deck", "mine", "--export").output
        == f"title\tgrade\tpicked\n{asked(result)[0]}\t4\trate\n"
    )


def test_a_grade_corrects_the_next_build(tmp_path):
    text = (
        "A thing of metal, cloth, wood, glass, paper, rubber, stone, leather, plastic, clay and string. " * 50
    )
    dump = tmp_path / "dump.xml"
    dump.write_bytes(dump_xml({"Kettle": text, "Umbrella": text}))
    unplayable, easy = asked(tabouid("rate", dump, keys="05"))
    assert tabouid("build-deck", "--dump", dump, "--name", "rated", "--jobs", 1).exit_code == 0
    cards = map(json.loads, tabouid("decks", "export", "rated", "--format", "jsonl").stdout.splitlines())
    assert [card["title"] for card in cards] == [easy] != [unplayable]


def test_damaged_or_newer_ratings_are_refused_and_left_alone():
    ratings.save("en", "Kettle", 3)
    with sqlite3.connect(ratings.path()) as store:
        store.execute("PRAGMA user_version = 99")
    store.close()
    assert "newer Tabouid" in tabouid("rate", "--deck", "mine", keys="1").output
    ratings.path().write_bytes(b"not a database" * 99)
    result = tabouid("rate", "--deck", "mine", keys="1")
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert ratings.path().read_bytes() == b"not a database" * 99


def test_a_deck_with_no_articles_is_refused():
    library.save("typed", Deck("en", (Card("Aunt Flo", ("word",)),)))
    assert "comes from an article" in tabouid("rate", "--deck", "typed").output
