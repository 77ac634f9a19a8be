import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from miner.decks.types import Card, Deck
from tabouid import library
from tabouid.building import contact
from tabouid.building.connect import building
from tabouid.cli import cli
from tabouid.player.store import PlayerStore
from tests.wikis.fake import HANG_UP, Reply
from tests.wikis.mediawiki import export_xml
from tests.wikis.pages import BREEDS, PETS, article

pytestmark = pytest.mark.usefixtures("builtin_deck")


def build(*arguments, typed=None):
    return CliRunner().invoke(
        cli, ["build-deck", "--jobs", "1", *map(str, arguments)], typed, catch_exceptions=False
    )


def cards(name):
    with library.open_deck(name) as deck:
        return {card.article: card for card in deck.cards()}


def write_dump(path, titles):
    path.write_text(export_xml({title: article(title) for title in titles}), encoding="utf-8")
    return path


@pytest.fixture
def titles_file(tmp_path):
    (tmp_path / "family.txt").write_text("\n".join(PETS + BREEDS))
    return tmp_path / "family.txt"


def test_a_refresh_hides_the_builtin_deck_and_keeps_its_retold_facts(wikipedia, builtin_deck):
    result = build("--cards", 8)
    assert result.exit_code == 0 and "Built the deck 'en'" in result.stdout
    assert result.stderr.index("Expect about") < result.stderr.index("Fetching pages")
    assert "\x1b" not in result.output and "\r" not in result.output
    refreshed = cards("en")
    assert len(refreshed) == 8
    assert {fact.retold for fact in refreshed["Cat"].facts} == {True, False}

    library.remove("en")
    assert tuple(cards("en").values()) == builtin_deck.cards


@pytest.mark.parametrize(
    "failure",
    [
        lambda request: request.wants_text and "Cat" in request.parameters["titles"] and Reply(status=503),
        lambda request: "Vital" in request.parameters.get("titles", "") and Reply({"query": {"pages": []}}),
        lambda request: "titles" in request.parameters and Reply({"query": {"pages": []}}),
    ],
    ids=["no text", "no vital lists", "no pages"],
)
def test_a_failing_service_leaves_the_old_deck(wikipedia, failure):
    wikipedia.interfere = failure
    result = build()
    assert result.exit_code == 1 and result.stderr.splitlines()[-1].startswith("Error: ")
    assert not library.summary("en").own


def test_offline_is_one_line():
    result = build()
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "Cannot reach" in line and "--dump" in line and "--sample" in line


def test_a_killed_build_resumes(wikipedia, titles_file):
    second_batch, killed = threading.Event(), threading.Event()

    def stall(request):
        if request.wants_text and len(wikipedia.texts_fetched()) > 50:
            second_batch.set()
            return killed.wait() and HANG_UP

    wikipedia.interfere = stall
    command = [sys.executable, "-m", "tabouid", "build-deck", "--titles", titles_file]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        assert second_batch.wait(60)
        assert "Another build is fetching" in build("--titles", titles_file).stderr
        process.kill()
    wikipedia.interfere = lambda request: None
    killed.set()
    wikipedia.requests.clear()
    assert build("--titles", titles_file).exit_code == 0
    assert len(wikipedia.texts_fetched()) == 68 - 50 and len(cards("family")) == 68


def test_ctrl_c_ends_quietly(wikipedia, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    wikipedia.script = [Reply(status=429)]
    monkeypatch.setattr("miner.sources.api.client.sleep", interrupt)
    result = build()
    assert result.exit_code == 130 and "the same command resumes" in result.stderr
    assert not library.summary("en").own


def test_the_contact_is_asked_for_once(monkeypatch):
    monkeypatch.setattr(contact, "is_wikimedia", lambda url: True)
    assert "contact" not in build().output  # there is no terminal to ask on
    monkeypatch.setattr(contact, "_can_ask", lambda: True)
    asked = build(typed="yes\nhost@example.org\n").output
    assert "nowhere else" in asked and asked.count("Your contact") == 2
    assert "contact" not in build().output
    with PlayerStore() as player:
        assert player.contact == "host@example.org"
        build("--contact", "")
        assert player.contact == ""


def test_another_wiki_becomes_a_deck_of_its_own(mediawiki):
    assert build("--api-url", mediawiki.api, "--cards", 5, "--contact", "host@example.org").exit_code == 0
    card = next(iter(cards("Petpedia").values()))
    assert card.licence == "Test Licence 1.0" and card.url.startswith(mediawiki.url)
    assert not library.summary("en").own


def test_a_category_deck_is_named_after_its_category(mediawiki):
    assert build("--api-url", mediawiki.api, "--category", "pets", "--depth", 1).exit_code == 0
    assert set(cards("Pets")) == {*PETS, "Pony"}


def test_names_that_make_no_card_are_listed(wikipedia, tmp_path):
    wikipedia.add("Mercury", "{{disambiguation}}")
    wikipedia.add("Blip", "{{Infobox}}")
    (tmp_path / "class.txt").write_text("Cat\nDragon\nMercury\nBlip\nDog")
    lines = build("--titles", tmp_path / "class.txt").output.splitlines()
    named = {line.split()[0]: line.rpartition(": ")[2] for line in lines}
    assert (named["Missing"], named["Ambiguous"], named["Found,"]) == ("Dragon", "Mercury", "Blip")
    assert set(cards("class")) == {"Cat", "Dog"}


def test_an_unscreened_language_says_so_first_and_is_mature(wikipedia, tmp_path):
    wikipedia.language = "de"
    (tmp_path / "tiere.txt").write_text("\n".join(PETS))
    said = build("--lang", "de", "--titles", tmp_path / "tiere.txt").stderr
    assert said.index("counts as mature") < said.index("Fetching pages")
    assert [card.mature for card in cards("tiere").values()] == [True] * 8


def test_a_glob_after_one_flag_gives_every_part(tmp_path):
    parts = [write_dump(tmp_path / f"zoo-{n}.xml", PETS[n::2]) for n in range(2)]
    assert build("--dump", *parts, "--method", "paper").exit_code == 0
    assert set(cards("zoo")) == set(PETS)


def test_a_name_taken_from_the_source_replaces_only_its_own_earlier_build(tmp_path):
    library.save("zoo", Deck("en", (Card("Grandma", ("knitting",)),), "zoo.csv"))
    for name in ("zoo", "zoo", "en"):
        assert build("--dump", write_dump(tmp_path / f"{name}.xml", PETS[:2])).exit_code == 0
    assert library.names() == ["en", "en-2", "zoo", "zoo-2"]
    assert library.summary("zoo").info.cards == 1 and not library.summary("en").own


def test_a_refresh_does_not_replace_the_hosts_own_cards(wikipedia):
    library.save("en", Deck("en", (Card("Grandma", ("knitting",)),), "en.csv"))
    assert "--name" in build().stderr
    assert library.summary("en").info.cards == 1 and wikipedia.texts_fetched() == []


def test_no_cards_replace_nothing(tmp_path):
    result = build("--dump", write_dump(tmp_path / "empty.xml", []), "--name", "en")
    assert result.exit_code == 1 and "as it was" in result.stderr and not library.summary("en").own


def test_one_deck_has_one_build_at_a_time(tmp_path):
    with building("Zoo"):
        assert "Another build" in build("--dump", write_dump(tmp_path / "zoo.xml", PETS)).stderr


def test_an_unwritable_folder_fails_before_fetching(wikipedia, home, titles_file):
    (home / "data").mkdir(parents=True)
    (home / "data" / "decks").touch()
    assert "Cannot write" in build("--titles", titles_file).stderr
    assert wikipedia.texts_fetched() == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sample", "--category", "Pets"], "choose one"),
        (["--category", "Ancient", "Egypt"], "in quotes"),
        (["--depth", "3"], "goes with --category"),
        (["--sample", "--pace", "5"], "is offline"),
        (["--dump", __file__, "missing.xml"], "does not exist"),
        (["--sample", "--lang", "fr"], "The dump is in 'en'"),
        (["--lang", "German!"], "language code"),
        (["--api-url", ""], "not a web address"),
        (["--contact", "nobody"], "email address"),
    ],
)
def test_mistakes_are_named(arguments, message):
    result = build(*arguments)
    assert result.exit_code != 0 and message in result.stderr
