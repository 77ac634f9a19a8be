import bz2
import gzip
import lzma

import pytest

from miner.errors import MinerError
from miner.sources.dump import DumpSource
from miner.sources.pages import Signals
from miner.sources.signals import read_signals
from tests.dumps import dump_xml, page_xml

PAGES = {"Tea": "{{Short description|A drink}}Tea is wet. [[Catégorie:Drinks]]", "Rock & roll": "It is loud."}
XML = dump_xml(PAGES)


def multistream(data):
    return bz2.compress(data[:200]) + bz2.compress(data[200:])


def source(tmp_path, *contents):
    paths = [tmp_path / f"dump.xml-p{part}" for part in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return DumpSource(paths)


@pytest.mark.parametrize("compress", [bytes, bz2.compress, multistream, gzip.compress, lzma.compress])
def test_compression_is_told_from_the_first_bytes(tmp_path, compress):
    dump = source(tmp_path, compress(XML))
    tea, rock = dump.survey()
    assert (tea.title, tea.page_id, tea.categories, tea.signals.description) == (
        "Tea",
        7,
        ("Drinks",),
        "A drink",
    )
    assert dump.site.url(rock.title) == "https://en.wikipedia.org/wiki/Rock_%26_roll"
    assert dump.site.licence == "CC BY-SA 4.0"


def test_only_articles_are_read_and_only_their_last_revision(tmp_path):
    others = (
        page_xml("Cha", "#REDIRECT [[Tea]]", extra='<redirect title="Tea"/>')
        + page_xml("Template:Pot", "A pot.", ns=10)
        + page_xml("Milk", "New.", extra="<revision><text>Old.</text></revision>")
    )
    pages = source(tmp_path, dump_xml({}, extra=others)).all_pages()
    assert [(page.head.title, page.wikitext) for page in pages] == [("Milk", "New.")]


def test_the_second_pass_gives_each_chosen_page_once_and_a_few_of_its_category(tmp_path):
    drinks = {f"Drink {n}": "Wet. [[Category:Drinks]]" for n in range(9)}
    dump = source(tmp_path, XML, dump_xml(drinks), XML)
    tea = next(dump.survey())
    assert [page.head.title for page in dump.pages([tea])] == ["Tea", "Drink 0", "Drink 1"]
    assert dump.category_sizes(["Drinks"]) == {"Drinks": 10}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (XML[:-30], "cut off"),
        (bz2.compress(XML)[:-30], "cut off"),
        (lzma.compress(XML)[:-30], "cut off"),
        (b"BZh9 not really", "Cannot read"),
        (b"", "not a MediaWiki"),
        (b"title,views\n", "not a MediaWiki"),
        (b"<html></html>", "starts with <html>"),
        (XML.replace(b"</title>", b"</titel>"), "broken XML"),
        (b'<!DOCTYPE m [<!ENTITY a "aaaa">]>' + XML, "entities"),
        (b"<mediawiki>" + b"<a>" * 99, "nests"),
        (b'<mediawiki a="' + b"a" * 2_000_000, "1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_dump_names_the_cause(tmp_path, content, cause):
    with pytest.raises(MinerError, match=cause):
        list(source(tmp_path, content).survey())


def test_dumps_in_two_languages_are_refused(tmp_path):
    with pytest.raises(MinerError, match="is in 'fr'"):
        source(tmp_path, XML, dump_xml(PAGES, "fr"))


@pytest.mark.parametrize(
    "content",
    [
        "title\tmonthly_views\tlanguages\nCrème brûlée\t12000\t\n".encode(),
        "My pages\r\n\r\nTitle;Monthly views;Languages\r\n;;\r\nCrème_brûlée;12 000;\r\n".encode("utf-8-sig"),
        'TITLE,MONTHLY_VIEWS\nCrème brûlée,"12,000"\n'.encode("utf-16"),
    ],
)
def test_signals_read_the_same_however_they_were_saved(tmp_path, content):
    (tmp_path / "pages.tsv").write_bytes(content)
    assert read_signals(tmp_path / "pages.tsv") == {"Crème brûlée": Signals(monthly_views=12000)}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("title\tlanguages\nTea\t3\nMilk\tmany\n", "line 3: languages is 'many'"), ("Tea\t3", "no header")],
)
def test_bad_signals_name_the_cause(tmp_path, content, cause):
    (tmp_path / "pages.tsv").write_text(content)
    with pytest.raises(MinerError, match=cause):
        read_signals(tmp_path / "pages.tsv")
