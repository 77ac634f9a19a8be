import sqlite3
from contextlib import closing

import pytest

from miner.decks.types import Card, Fact
from tabouid.player.store import PlayerStore


@pytest.fixture
def path():
    with PlayerStore() as player:
        player.put("theme", "light")
        return player.db.path


def test_a_kept_fact_outlives_its_deck():
    fact = Fact("sentence", "It has three hearts.", 0.5)
    with PlayerStore() as player:
        player.keep(Card("Octopus", (), facts=(fact,), licence="CC0"), fact)
    with PlayerStore() as player:
        assert player.is_kept(Card("OCTOPUS", ()), fact)
        assert [(card.licence, kept) for card, kept in player.kept()] == [("CC0", fact)]


@pytest.mark.parametrize("intact", [0, 4096])
def test_damaged_data_is_set_aside(path, intact):
    damaged = path.read_bytes()[:intact].ljust(path.stat().st_size, b"?")
    path.write_bytes(damaged)
    with PlayerStore() as player:
        player.put("theme", "dark")
        (trouble,) = player.db.troubles
        assert (trouble.kind, trouble.path.read_bytes(), player.get("theme")) == ("damaged", damaged, "dark")


@pytest.mark.parametrize(
    ("whole", "garbled"),
    [(b"light", b"l\xffght"), (b"value TEXT", b"valve TEXT"), (b"TABLE settings", b"TA\xffLE settings")],
)
def test_one_garbled_byte_counts_as_damage(path, whole, garbled):
    path.write_bytes(path.read_bytes().replace(whole, garbled))
    with PlayerStore() as player:
        assert player.get("theme") is None
        (trouble,) = player.db.troubles
        assert trouble.kind == "damaged" and garbled in trouble.path.read_bytes()


def test_newer_data_is_left_alone(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with PlayerStore() as player:
        player.put("theme", "dark")
        assert (player.get("theme"), player.db.troubles[0].kind) == ("dark", "newer")
    assert path.read_bytes() == before


def test_a_full_disk_loses_nothing_once_it_has_room(path):
    with PlayerStore() as player:
        player.db.read("PRAGMA max_page_count = 1")  # SQLite now fails as it does on a full disk
        player.put("long", "x" * 50_000)
        assert (player.get("theme"), player.db.troubles[0].kind) == ("light", "unsaved")
        player.db._disk.execute("PRAGMA max_page_count = 10000")
    with PlayerStore() as player:
        assert len(player.get("long")) == 50_000


def test_a_folder_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file in the way")
    with PlayerStore() as player:
        player.mature = True
        assert player.mature and player.db.troubles[0].kind == "unsaved"
