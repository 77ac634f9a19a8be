import csv
import io
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from miner.decks.types import Card, Deck
from tabouid import library

TRICKY = ("=1+1", "+44", "-ish", "@home", "'=quoted", "a;=b", 'say "hi"', "a, b", "<b>&amp;", "word", "# 1")
TRICKY_CARDS = tuple(Card(text, (text,), hint=text) for text in TRICKY)


def test_json_lines_come_back_with_their_facts(decks, imported, exported):
    imported("a.jsonl", decks("export", "en").stdout_bytes)
    assert exported("mine") == exported("en")


def test_csv_comes_back_with_all_but_the_trivia(decks, imported, exported):
    result = imported("a.csv", decks("export", "en", "--format", "csv").stdout_bytes)
    assert result.stderr == ""
    for before, after in zip(exported("en"), exported("mine"), strict=True):
        before.pop("categories", None)
        assert after == before | {"facts": [], "questions": []}


WORDS = st.sampled_from(TRICKY) | st.text("ab'\"=-,;|: é#[]/", min_size=1).map(
    lambda text: " ".join(text.split())
)
WORDS = WORDS.filter(bool)
CARDS = st.builds(Card, WORDS, st.lists(WORDS, min_size=1, max_size=7, unique=True).map(tuple))


@pytest.mark.parametrize("layout", ["csv", "jsonl"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(CARDS, min_size=1, max_size=5, unique_by=lambda card: card.title))
def test_any_cards_survive_a_round_trip(decks, imported, layout, cards):
    library.save("source", Deck("en", tuple(cards)))
    result = imported(f"a.{layout}", decks("export", "source", "--format", layout).stdout_bytes)
    assert result.cards == {card.title: list(card.banned) for card in cards}


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_whichever_way_the_file_is_split(decks, separator):
    library.save("tricky", Deck("en", TRICKY_CARDS))
    text = decks("export", "tricky", "--format", "csv").stdout
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert any("1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_the_sheet_shows_text_as_text_with_a_credit_on_each_page(decks):
    library.save("<i>", Deck("en", TRICKY_CARDS * 2, notice="By <us>"))
    tags, texts, page = [], [], HTMLParser()
    page.handle_starttag = lambda tag, _attributes: tags.append(tag)
    page.handle_data = texts.append
    page.feed(decks("export", "<i>", "--format", "html").stdout)
    assert set(TRICKY) <= set(texts)
    assert (tags.count("article"), "".join(texts).count("By <us>")) == (2 * len(TRICKY), 2)
    assert not {"b", "i", "us"} & set(tags)


def test_a_closed_pipe_ends_the_export_quietly():
    library.save("long", Deck("en", tuple(Card(f"Card {n}", ("word",)) for n in range(3000))))
    command = [sys.executable, "-c", "from tabouid.cli import main; main()", "decks", "export", "long"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        assert b"Card 0" in export.stdout.readline()
        export.stdout.close()
        assert export.stderr.read() == b""
