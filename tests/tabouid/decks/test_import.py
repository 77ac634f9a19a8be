import io
import json
import shlex
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from miner.errors import MinerError
from tabouid import library
from tabouid.decks.importing import files, rows, workbook
from tabouid.decks.importing.deck import import_file

CARDS = {"Moon": ["night", "sky", "full moon"], "Crème brûlée": ["sugar", "œuf", "torch"]}
ROWS = [[title, *banned] for title, banned in CARDS.items()]
OBJECTS = [{"word": title, "taboo": banned} for title, banned in CARDS.items()]


def each(template, between="\n"):
    return between.join(template.format(*row) for row in ROWS) + "\n"


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, table in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in table:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


SAME_DECK = {
    "columns.csv": each("{},{},{},{}"),
    "columns.tsv": each("{}\t{}\t{}\t{}"),
    "padded-lines.txt": "Family cards,,\n,,\n" + each("{}: {}, {}, {}") + ",,\n,,\n",
    "header.csv": "Word,Taboo 1,Taboo 2,Taboo 3\n" + each("{},{},{},{}"),
    "spanning-header.csv": "WORD,Forbidden words,,\n" + each("{},{},{},{}"),
    "numbers-header.csv": "Card,1,2,3\n" + each("{},{},{},{}"),
    "foreign-header.csv": "Slovo;Zakaz 1;Zakaz 2;Zakaz 3\n" + each("{};{};{};{}"),
    "french-header.csv": "N°;Mot à deviner;Mots interdits;Remarques\n" + each("7;{};{}, {}, {};vu"),
    "own-header.csv": "Word,Related\n" + each('{},"{}, {}, {}"'),
    "reversed.csv": "banned 3,banned 2,banned 1,title\n" + each("{3},{2},{1},{0}"),
    "one-cell.csv": each('{},"{}, {}, {}"'),
    "one-cell-semicolons.csv": each("{},{};{};{}"),
    "one-cell-commas.csv": each("{};{}, {}, {}"),
    "one-cell-lines.csv": each('{},"{}\n{}\n{}"'),
    "one-cell-unquoted.csv": "word,banned\n" + each("{},{},{},{}"),
    "one-cell-printed.csv": ",word,banned\n" + each("0,{},\"['{}', '{}', '{}']\""),
    "title-row.csv": "Our cards;;;\n;;;\n" + each("{};{};{};{}", "\n;;;\n"),
    "title-and-header.csv": "Our cards, 2024\n\nword;banned\n" + each("{};{}|{}|{}"),
    "title-with-comma.csv": "Our cards, 2024\n\n" + each("{},{},{},{}"),
    "title-with-colon.txt": "Our cards: Christmas\n\n" + each("{}: {}, {}, {}"),
    "ordinals.csv": "Word,First,Second,Third\n" + each("{},{},{},{}"),
    "slashes.csv": each("{},{}/{}/{}"),
    "numbered.csv": "".join(f"{n},{','.join(row)}\n" for n, row in zip((1, 3), ROWS, strict=True)),
    "empty-column.csv": each(",{},{},{},{},,"),
    "spaces.csv": each('"{}" , {} , "{}" ,{}'),
    "sep.csv": "sep=;\n" + each("{};{};{};{}"),
    "all-in-one-column.csv": each('"{},{},{},{}"'),
    "windows.csv": each("{};{};{};{}", "\r\n").encode("cp1252"),
    "bom.csv": ("word;banned\r\n" + each("{};{},{},{}")).encode("utf-8-sig"),
    "unicode.txt": each("{}\t{}\t{}\t{}", "\r\n").encode("utf-16"),
    "mac.csv": each("{},{},{},{}", "\r"),
    "colons.txt": each("{}: {}, {}, {}"),
    "colons.csv": each("{}: {}, {}, {}"),
    "colons-titled.txt": "Party cards\n\n# mine\n" + each("- {} : {}; {}; {}", "\n\n"),
    "dashes.txt": each("1. {} - {}, {}, {}"),
    "commas.txt": each("{}, {}, {}, {}"),
    "blocks.txt": each("{}\n{}\n{}\n{}", "\n\n"),
    "blocks-titled.txt": "Party cards\n\n" + each("{}\n{}\n{}\n{}", "\n----\n"),
    "blocks-bullets.txt": each("{}:\n- {}\n- {}\n- {}"),
    "blocks-indented.txt": each("{}\n\t{}\n\t{}\n\t{}"),
    "blocks-two-lines.txt": each("{}\n{}, {}, {}", "\n\n"),
    "blocks-labelled.txt": each("Word: {}\nTaboo: {}, {}, {}", "\n\n"),
    "map.json": json.dumps(CARDS),
    "map-of-text.json": json.dumps({title: ", ".join(banned) for title, banned in CARDS.items()}),
    "map-of-objects.json": json.dumps({title: {"forbidden": banned} for title, banned in CARDS.items()}),
    "groups.json": json.dumps({"easy": OBJECTS[:1], "hard": OBJECTS[1:]}),
    "groups-of-maps.json": json.dumps({"easy": CARDS}),
    "list.json": json.dumps(OBJECTS, indent=2),
    "camel.json": json.dumps([{"id": 1, "guessWord": t, "tabooWords": b} for t, b in CARDS.items()]),
    "spare-list.json": json.dumps([{"name": t, "words": b} for t, b in CARDS.items()]),
    "wrapped.json": json.dumps({"name": "Party", "version": 2, "cards": OBJECTS}),
    "rows.json": json.dumps(ROWS),
    "fenced.txt": f"```json\n{json.dumps(CARDS)}\n```",
    "lines.jsonl": "\n\n".join(map(json.dumps, OBJECTS)),
    "lines.json": "\n".join(map(json.dumps, OBJECTS)),
    "rows.jsonl": "\n".join(map(json.dumps, ROWS)),
    "plain.xlsx": xlsx(ROWS),
    "titled.xlsx": xlsx([["Our cards"], [], ["Word", "Banned 1", "Banned 2", "Banned 3"], *ROWS]),
    "sheets.xlsx": xlsx([["How to play"]], ROWS[:1], ROWS[1:]),
    "pasted.xlsx": xlsx([[line] for line in each("{}: {}, {}, {}").splitlines()]),
}


@pytest.mark.parametrize("filename", SAME_DECK)
def test_every_way_to_save_the_cards_gives_the_same_deck(imported, filename):
    result = imported(filename, SAME_DECK[filename])
    assert list(result.cards.items()) == list(CARDS.items())
    assert "Left out" not in result.output


@pytest.mark.parametrize(
    "row",
    ["Word,letter,sentence,text", "Taboo,forbidden,word,game", "Name,title,called", "Rocky,Rocky 1,Rocky 2"],
)
def test_a_first_card_is_not_mistaken_for_a_header(imported, row):
    assert list(imported("a.csv", f"{row}\nMoon,night,sky\n").cards) == [row.split(",")[0], "Moon"]


@pytest.mark.parametrize(
    ("filename", "content", "title", "banned"),
    [
        ("a.txt", "Alien: Covenant: film, space\n", "Alien: Covenant", ["film", "space"]),
        ("a.csv", "Alien: Covenant,film,space\n", "Alien: Covenant", ["film", "space"]),
        ("a.txt", "Noon: 12:00, 1,000 bells, lunch\n", "Noon", ["12:00", "1,000 bells", "lunch"]),
        ("a.csv", 'USA,"Washington, D.C.; flag"\n', "USA", ["Washington, D.C.", "flag"]),
        ("a.tsv", '"Weird Al" Yankovic\tparody\tpolka\n', '"Weird Al" Yankovic', ["parody", "polka"]),
        ("a.csv", "Ñandú;año\n", "Ñandú", ["año"]),
        ("a.csv", "Team [/],\x1b[31mred\x07,🍕\n", "Team [/]", ["red", "🍕"]),
        ("a.xlsx", xlsx([[1984, "Orwell", 101.0]]), "1984", ["Orwell", "101"]),
    ],
)
def test_awkward_words_survive(imported, filename, content, title, banned):
    assert imported(filename, content).cards == {title: banned}


@pytest.mark.parametrize(
    ("filename", "content", "complaint"),
    [
        ("a.csv", "Moon,night\n\n,lost,words\nSun,day\n", 'line 3: "lost, words" has no word to guess'),
        ("a.csv", 'Moon,night\n"Star,far\nSun,day\n', 'line 2: ""Star,far" has a quote that is never closed'),
        ("a.csv", "Moon,night\nSun,day\nmoon,tide\n", 'line 3: "moon" is already on line 1'),
        ("a.csv", "word,banned,hint\nMoon,night,\nStar,far,away,sky\nSun,day,\n", "line 3: "),
        ("a.csv", "word,banned,mature\nMoon,night\nStar,far,maybe\nSun,day\n", 'line 3: "Star" has "maybe"'),
        ("a.txt", f"Moon: night\n{'x' * 300}: long\nSun: day\n", "over 255 characters"),
        ("a.json", '{"Moon": ["night"],\n"Moon": ["tide"],\n"Sun": ["day"]}', 'line 2: "Moon" is already'),
        ("a.json", '[["Moon", "night"],\n\n{"taboo": ["x"]},\n["Sun", "day"]]', 'line 3: "x" has no word'),
        ("a.jsonl", '{"Moon": ["night"]}\n{oops\n{"Sun": ["day"]}', 'line 2: "{oops" is not valid JSON'),
        ("a.xlsx", xlsx([["Moon", "night"], [date(2001, 9, 11), "x"], ["Sun", "day"]]), "sheet 'S1', row 2"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_kept(imported, filename, content, complaint):
    result = imported(filename, content)
    assert result.cards == {"Moon": ["night"], "Sun": ["day"]}
    assert complaint in result.stderr
    assert "Left out 1 row" in result.stdout


def test_optional_columns_are_read_and_others_are_named(imported, exported):
    content = 'Word;Hint;Category;Adult;Banned;Points\nBat;animal;Animal, Spooky;oui;"wings, night";3\n'
    result = imported("a.csv", content)
    [card] = exported("mine")
    assert (card["hint"], card["topics"], card["mature"]) == ("animal", ["animals"], True)
    assert '"Points" is not used' in result.stderr
    assert '"Spooky" is not used' in result.stderr


def test_a_bare_list_borrows_banned_words_and_lists_the_rest(imported, exported):
    result = imported("a.txt", "pizza\nCAFE\nParis, Texas\nMercury (element)\nAlien: Covenant\n")
    assert list(result.cards) == ["Pizza", "Café", "Mercury"]
    assert result.cards["Mercury"] == ["metal", "liquid"]
    assert exported("mine")[0]["facts"]
    assert 'line 3: "Paris, Texas"' in result.stderr
    command = shlex.split(result.stderr.splitlines()[-1])
    assert command[:3] == ["tabouid", "build-deck", "--titles"]
    assert Path(command[3]).read_text() == "Paris, Texas\nAlien: Covenant\n"


def test_a_bare_list_takes_the_language_that_fits_it_best(imported):
    assert imported("a.csv", "Mot\nPizza\n\nPain\nLune\n").cards["Pizza"] == ["fromage"]
    assert library.summary("mine").info.language == "fr"
    assert list(imported("a.csv", "Pizza\nPain\n", "--lang", "en").cards) == ["Pizza"]


def test_one_long_line_of_words_is_a_bare_list(imported):
    assert list(imported("a.txt", ", ".join(["Pizza", *"abcdefghijkl", "Café"])).cards) == ["Pizza", "Café"]


def test_paragraphs_that_could_be_either_are_not_guessed(imported):
    content = "Pizza\nCafé\n\nMercury\nAbsinthe\n"
    assert "--format blocks or --format lines" in imported("a.txt", content).stderr
    assert list(imported("a.txt", content, "--format", "blocks").cards) == ["Pizza", "Mercury"]
    assert len(imported("a.txt", content, "--format", "lines").cards) == 4


def test_another_code_page_is_asked_for_rather_than_garbled(imported):
    content = "Пицца;сыр;томат;Италия\n".encode("cp1251")
    assert "--encoding" in imported("a.csv", content).stderr
    assert list(imported("a.csv", content, "--encoding", "windows-1251").cards) == ["Пицца"]


def zipped(content):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("filename", "content", "cause"),
    [
        ("a.csv", "", "No card was found"),
        ("a.csv", "taboo 1,taboo 2\nnight,sky\n", "no column for the word"),
        ("a.json", '{"Moon": ["night"],\n"Sun" ["day"]}', "line 2, column 7"),
        ("a.json", "[" * 5_000, "nested too deeply"),
        ("a.xlsx", xlsx(ROWS)[:900], "damaged"),
        ("a.ods", zipped("<a/>"), "not an xlsx"),
        ("a.xlsx", zipped(" " * 30_000), "unpacks to over"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1", "save it as xlsx"),
        ("a.png", b"\x89PNG\0\0\0\0\x81\x8d", "not text"),
        ("a.csv", "a,b\n" * 101, "over 100 rows"),
        ("a.csv", "a" * 20_001, "which is the limit"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_gets_one_line_and_changes_nothing(imported, monkeypatch, filename, content, cause):
    monkeypatch.setattr(rows, "MOST_ROWS", 100)
    monkeypatch.setattr(files, "MOST_BYTES", 20_000)
    monkeypatch.setattr(workbook, "MOST_UNPACKED_BYTES", 20_000)
    imported("good.json", json.dumps(CARDS))
    result = imported(filename, content)
    assert (result.exit_code, result.cards) == (1, CARDS)
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize(("typed", "replaced"), [("y\n", True), ("n\n", False), ("\n", False), ("", False)])
def test_importing_over_a_deck_asks_first(decks, exported, tmp_path, typed, replaced):
    (path := tmp_path / "EN.txt").write_text("Moon: night, sky")
    result = decks("import", path, typed=typed)
    assert "already a deck named 'en'" in result.stderr
    assert result.exit_code == (0 if replaced else 1)
    assert exported("en")[0]["title"] == ("Moon" if replaced else "Pizza")


PIECES = [*'\n\n\n,,;\t:"|[]{}-# ', "word", "taboo 1", "taboo 2", "Moon", "sky", "é", "1", '"word":', "null"]
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(["Moon", "a, b", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["word", "taboo", "cards", "facts", "url", "x"]), inner)
    ),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | JSON_VALUES.map(json.dumps),
    st.sampled_from([".csv", ".txt", ".jsonl"]),
)
def test_any_text_gives_whole_cards_or_a_plain_error(tmp_path, content, suffix):
    (path := tmp_path / f"a{suffix}").write_text(content, encoding="utf-8")
    with suppress(MinerError):
        assert all(card.title and card.banned for card in import_file(path).deck.cards)
