import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from miner.decks import schema
from miner.decks.builtin import write_builtin
from miner.decks.store import DamagedDeck
from miner.decks.types import Card, Deck
from miner.errors import MinerError
from tabouid import library
from tabouid.decks.editor import DeckEditor
from tabouid.decks.edits import Edit

MOON = Deck("en", (Card("Moon", ("night",)),), "a test")


def titles(name):
    with library.open_deck(name) as deck:
        return [card.title for card in deck.cards()]


def edit(name, title, new):
    with closing(DeckEditor(name)) as editor:
        editor.save(new, editor.find(title, mature=True, limit=1)[0] if title else None)


def test_the_list_counts_cards_and_facts_without_filling_a_cache(decks, home):
    library.save("Family", MOON)
    rows = [line.split()[:4] for line in decks("list").stdout.splitlines()[1:]]
    assert rows == [["en", "en", "5", "2"], ["Family", "en", "1", "0"], ["fr", "fr", "3", "0"]]
    assert not (home / "cache").exists()


@pytest.mark.parametrize("command", ["export", "remove"])
def test_an_unknown_deck_gets_one_line(decks, command):
    result = decks(command, "nope")
    assert (result.exit_code, result.stderr) == (
        1,
        "Error: There is no deck named 'nope'. The decks are: en, fr.\n",
    )


def test_removing_a_refreshed_deck_brings_the_built_in_one_back(decks):
    library.save("EN", MOON)
    assert (library.names(), titles("en")) == (["en", "fr"], ["Moon"])
    assert "is back" in decks("remove", "en").stdout
    assert titles("en")[0] == "Pizza"
    assert "cannot be removed" in decks("remove", "en").stderr


@pytest.mark.parametrize(
    "name", ["../up", "AC/DC", "a\\b:*?", "CON", "dot.", "100%25", "x=", "Été", "恐竜" * 40]
)
def test_any_name_stays_in_the_decks_folder(home, name):
    library.save(name, MOON)
    library.save(name.swapcase(), MOON)
    [path] = home.rglob("*.sqlite")
    assert path.parent == home / "data" / "decks"
    assert path.name.isascii() and not set(path.stem) & set("\\:*?.") and path.stem != "CON"
    assert name in library.names()


@pytest.mark.parametrize("name", ["", " ", "..", "a\x1b[2J", "x" * 101])
def test_an_unusable_name_is_refused(name):
    with pytest.raises(MinerError, match="name"):
        library.check_writable(name)


def test_with_no_folder_to_write_in_saving_fails_and_built_in_decks_still_play(home):
    home.write_text("a file, where the folder should be")
    with pytest.raises(MinerError, match="Cannot write in"):
        library.check_writable("mine")
    with library.open_deck("en") as deck:
        assert deck.search("orbit")[0][0].title == "Pizza"


def test_a_full_disk_keeps_the_old_deck_and_built_in_decks_still_play(home, monkeypatch):
    def full(path, *_):
        path.write_bytes(b"half")
        raise sqlite3.OperationalError("database or disk is full")

    library.save("mine", MOON)
    monkeypatch.setattr(schema, "write_file", full)
    with pytest.raises(MinerError, match="disk is full"):
        library.save("mine", Deck("en", ()))
    assert (titles("mine"), titles("fr")[0]) == (["Moon"], "Pain")
    assert not list(home.rglob(".draft"))


def test_the_cache_follows_the_built_in_deck_and_leaves_nothing_behind(home, builtin):
    titles("en")
    (home / "cache" / "decks" / ".draft").write_text("left by a kill")
    write_builtin(builtin, "en", MOON)
    assert titles("en") == ["Moon"]
    assert {path.name for path in (home / "cache" / "decks").iterdir()} - {".lock"} == {"en.builtin.sqlite"}


DAMAGE = {
    "emptied": lambda data: b"",
    "overwritten": lambda data: b"junk" * 999,
    "cut short": lambda data: data[: len(data) // 2],
    "one letter": lambda data: data.replace(b"night", b"might").replace(b"nuit", b"cuit"),
    "version": lambda data: data[:60] + b"\x7f" + data[61:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_made_again(exported, home, damage):
    before = exported("fr")
    [path] = (home / "cache").rglob("*.sqlite")
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert exported("fr") == before


@pytest.mark.parametrize("damage", ["overwritten", "one letter"])
@pytest.mark.parametrize("then", [library.remove, lambda name: library.save(name, MOON)])
def test_a_damaged_own_deck_is_reported_and_never_deleted(decks, damage, then):
    library.save("mine", MOON)
    path = library.own_path("mine")
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    with pytest.raises(DamagedDeck):
        library.open_deck("mine")
    assert "mine" in decks("list").stdout
    then("mine")
    assert [kept.read_bytes() for kept in path.parent.glob("*.damaged")] == [damaged]


def test_a_deck_from_a_newer_version_is_left_alone():
    library.save("mine", MOON)
    with closing(sqlite3.connect(library.own_path("mine"))) as db:
        db.execute("PRAGMA user_version = 99")
    for touch in (library.open_deck, library.remove, library.check_writable):
        with pytest.raises(MinerError, match="newer"):
            touch("mine")


def test_copies_at_once_lose_nothing_and_an_open_deck_stays_whole():
    def work(n):
        library.save("shared", MOON)
        edit("fr", None, Edit(f"Card {n}", ("word",)))
        return titles("fr")

    with library.open_deck("fr") as early, ThreadPoolExecutor(4) as pool:
        assert all(f"Card {n}" in seen for n, seen in enumerate(pool.map(work, range(8))))
        assert len(list(early.cards())) == 3
    assert len(titles("fr")) == 3 + 8


def test_a_refresh_keeps_edits_and_brings_its_own_facts(exported):
    edit("en", "pizza", Edit("Pizza pie", ("slice",), topics=("everyday",)))
    edit("en", "café", Edit("Café", ("Paris",)))
    edit("en", None, Edit("Moon", ("Grandma's song",)))
    with library.open_deck("en") as deck:
        assert [card.title for card, _ in deck.search("pie orbit", topic="everyday")] == ["Pizza pie"]
    library.save(
        "en", Deck("en", (*MOON.cards, Card("PIZZA", ("new",), article="Pizza 2"), Card("Sun", ("day",))))
    )
    cards = [(card["title"], *card["banned"], card["article"]) for card in exported("en")]
    assert cards == [
        ("Café", "Paris", None),
        ("Moon", "Grandma's song", None),
        ("Pizza pie", "slice", "Pizza 2"),
        ("Sun", "day", None),
    ]
    library.remove("en")
    assert titles("en")[:2] == ["Moon", "Pizza pie"]


def test_an_edit_finds_its_own_card_among_namesakes(exported):
    with closing(DeckEditor("en")) as editor:
        editor.save(Edit("Mercury", ("Hg",), "element"), editor.find("mercury", mature=False, limit=5)[1])
        editor.save(Edit("Mercury", ("Queen",), "singer"), None)
    banned = {card["hint"]: card["banned"][0] for card in exported("en") if card["title"] == "Mercury"}
    assert banned == {"singer": "Queen", "planet": "sun", "element": "Hg"}


def test_edits_go_with_a_removed_deck():
    library.save("mine", MOON)
    edit("mine", None, Edit("Sun", ("day",)))
    library.remove("mine")
    library.save("mine", MOON)
    assert titles("mine") == ["Moon"]


def test_damaged_edits_are_reported_and_set_aside_while_the_deck_plays(decks):
    edit("fr", None, Edit("Sun", ("day",)))
    (path := library.edits_path("fr")).write_text('{"version": 1, "edi')
    assert titles("fr")[0] == "Pain"
    assert "damaged" in decks("list").stdout
    edit("fr", None, Edit("Star", ("far",)))
    assert titles("fr")[0] == "Star"
    assert [kept.read_text() for kept in path.parent.glob("*.damaged")] == ['{"version": 1, "edi']


def test_edits_from_a_newer_version_are_left_alone():
    edit("fr", None, Edit("Sun", ("day",)))
    library.edits_path("fr").write_text(json.dumps({"version": 2}))
    with pytest.raises(MinerError, match="newer"):
        DeckEditor("fr")
