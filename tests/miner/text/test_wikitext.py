import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.text.wikitext import PageRefused
from tests.dumps import article

PAGE = """{{Infobox pot|name=Kettle|image=[[File:K.jpg]]|size={{convert|2|L}}}}
[[File:Kettle.jpg|thumb|A [[copper]] kettle [https://example.org on show].]]
A '''kettle''' ({{IPA|ˈkɛtl}}) boils [[water]].<ref name="a">{{cite web|title=Steam}}</ref> It may
whistle.<ref name=a/><!-- a note -->{{citation needed|date=May}}

== History ==
Early kettles were [[Cast iron|iron]] [[pot]]s.
{| class="wikitable"
| A cell that is a sentence.
{|
| Another.
|}
|}
* A list item.
=== Electric ===
A wire heats it.

Most switch off.
== Empty ==
== References ==
Some book.
=== Books ===
Another book.
[[Category:Cooking_vessels|K]]
<!-- [[Category:Hats]] -->
[[de:Kessel]]
"""


def test_a_page_becomes_a_tree_of_sentences():
    kettle = article(PAGE)
    assert kettle.summary == (("A kettle boils water.", "It may whistle."),)
    (history,) = kettle.sections
    assert (history.heading, history.paragraphs) == ("History", (("Early kettles were iron pots.",),))
    assert history.children[0].paragraphs == (("A wire heats it.",), ("Most switch off.",))
    assert kettle.links == (("Water", "water", True), ("Cast iron", "iron", False), ("Pot", "pot", False))
    assert kettle.categories == ("Cooking vessels",)
    assert not kettle.incomplete


@pytest.mark.parametrize(
    ("language", "wikitext", "text"),
    [
        ("en", "It is {{convert|12|km|mi}} long.", "It is 12 kilometres long."),
        ("en", "It is {{convert|3|to|5|ft|m}} long.", "It is 3 to 5 feet long."),
        ("en", "A {{convert|9|ft|m|adj=on}} wall.", "A 9-foot wall."),
        ("en", "She is {{convert|6|ft|1|in|m}}.", "She is 6 feet 1 inch."),
        ("en", "It is {{lang|fr|''[[thé|le thé]]''}} there.", "It is le thé there."),
        ("en", "It is {{nowrap|1=very {{small|hot}}}}.", "It is very hot."),
        ("en", "It began {{start date|1990|03|07}}.", "It began 7 March 1990."),
        ("en", "''Steam''{{'s}} heat is 10<sup>2</sup>&nbsp;°C.", "Steam's heat is 10² °C."),
        ("en", "Ask [https://example.org the maker] or [[wikt:pot|a pot]].", "Ask the maker or a pot."),
        ("en", "Type <nowiki>[a]</nowiki> &lt;b&gt; here.", "Type [a] <b> here."),
        ("en", "No &#27;\x1b[31mcolour here.", "No [31mcolour here."),
        ("fr", "Il lit l'''Iliade'' ici.", "Il lit l'Iliade ici."),
        ("fr", "L''''eau''' bout en 50 av. J.-C. à Rome.", "L'eau bout en 50 av. J.-C. à Rome."),
        ("fr", "Né le {{date|6|mai|1901}}, au {{s-|XX|e}}.", "Né le 6 mai 1901, au XXe siècle."),
        ("fr", "[[Fichier:A.png|Une vue.]]Il pèse {{unité|{{formatnum:1500}}|kg}}.", "Il pèse 1500 kg."),
    ],
)
def test_markup_that_carries_words_keeps_them(language, wikitext, text):
    parsed = article(wikitext, language=language)
    assert (parsed.text, parsed.incomplete) == (text, frozenset())


@pytest.mark.parametrize("lost", ["{{unheard of|3}}", "<math>x^2</math>", "{{convert|2|e6km}}"])
def test_a_sentence_that_lost_words_is_marked(lost):
    parsed = article(f"It is hot. It holds {lost} cups.")
    assert parsed.incomplete == {"It holds cups."}


def test_an_unclosed_template_or_reference_costs_one_sentence_at_most():
    assert article("It is {{broken. It is hot.<ref> It is tin.").text.endswith("It is hot. It is tin.")


@pytest.mark.parametrize(
    ("wikitext", "reason"),
    [("{{a|" * 41 + "}}" * 41, "nested"), ("ab " * 800_000, "2 MiB")],
    ids=["deep", "large"],
)
def test_a_page_past_a_limit_is_refused(wikitext, reason):
    with pytest.raises(PageRefused, match=reason):
        article(wikitext)


PIECES = [
    "{{",
    "}}",
    "[[",
    "]]",
    "{|",
    "|}",
    "|",
    "=",
    "==",
    "'''",
    "<ref>",
    "</ref>",
    "<!--",
    "-->",
    "File:",
    "convert",
    "lang",
    "date",
    "1",
    "²",
    "km",
    "Tea",
    ".",
    "*",
    "(",
    ")",
]


@given(st.lists(st.sampled_from([*PIECES, " ", "\n", "\n\n", " Tea is hot. "]), max_size=39).map("".join))
def test_no_markup_survives_any_jumble(wikitext):
    text = article(wikitext).text
    assert not any(mark in text for mark in ("{", "}", "[[", "]]", "|", "<ref", "<!--", "\ufffc"))
