import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from miner.decks.types import Card, Deck, Fact
from tabouid import library
from tabouid.cli import cli
from tabouid.player.store import PlayerStore

pytestmark = pytest.mark.usefixtures("builtin_deck")


def facts(*arguments):
    return CliRunner().invoke(cli, ["facts", *arguments], catch_exceptions=False)


def texts(*arguments):
    return [fact["text"] for fact in json.loads(facts(*arguments, "--json").stdout)]


def test_a_decks_facts_come_with_credit_and_no_request(wikipedia):
    printed = facts("cAT").stdout
    for part in (
        "cannot taste sweetness",
        "retold by a model",
        "/wiki/Cat",
        "CC BY-SA 4.0",
        "creativecommons.org",
    ):
        assert part in printed
    assert wikipedia.requests == []


def test_json_names_each_facts_source():
    (fact,) = json.loads(facts("Cat", "--json").stdout)
    assert (fact["article"], fact["licence"], fact["kind"], fact["retold"]) == (
        "Cat",
        "CC BY-SA 4.0",
        "sentence",
        True,
    )


def test_mature_facts_need_the_flag_or_the_setting():
    assert len(texts("Dog")) == 1 and "--mature" in facts("Dog").stderr
    assert len(texts()) == 2
    assert len(texts("Dog", "--mature")) == 2
    with PlayerStore() as player:
        player.mature = True
    assert (len(texts("Dog")), len(texts("Dog", "--no-mature")), len(texts())) == (2, 1, 3)


def test_another_deck_stands_in_for_a_card_without_facts():
    assert "--fresh" in facts("black", "bear").stderr
    library.save(
        "zoo",
        Deck("en", (Card("Black bear", ("fur",), facts=(Fact("sentence", "It [b]climbs\x1b[2J.", 1),)),)),
    )
    assert "It [b]climbs[2J." in facts("black", "bear").stdout
    assert texts("Black bear", "--deck", "en") == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Dragon", "--deck", "en"], "has no card 'Dragon'"),
        (["--deck", "nope"], "no deck named"),
        (["Dragon"], "Cannot reach"),
    ],
)
def test_failures_are_one_line(arguments, message):
    result = facts(*arguments)
    assert result.exit_code == 1 and [message in line for line in result.output.splitlines()] == [True]


def test_an_article_in_no_deck_is_mined(mediawiki):
    found = json.loads(facts("pony", "--api-url", mediawiki.api, "--json").stdout)
    assert found and {(fact["article"], fact["licence"]) for fact in found} == {("Pony", "Test Licence 1.0")}
    assert "several meanings" in facts("Mercury", "--api-url", mediawiki.api).stderr
    assert "no article" in facts("Dragon", "--api-url", mediawiki.api).stderr


def test_reading_a_deck_imports_nothing_heavy():
    library.save("zoo", Deck("en", (Card("Owl", ("hoot",), facts=(Fact("sentence", "It hoots.", 1),)),)))
    script = """
import sys
from tabouid.cli import cli
cli(["facts", "Owl", "--deck", "zoo"], standalone_mode=False)
print({"numpy", "requests", "rich", "textual", "nltk"} & set(sys.modules))
"""
    printed = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8"
    ).stdout
    assert "It hoots." in printed and printed.endswith("set()\n")
