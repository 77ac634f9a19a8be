import re

import pytest

from miner.languages import language
from miner.text.article import Article
from miner.text.background import load_background, shipped_path
from miner.text.toolkit import Toolkit
from miner.trivia.categories import category_trivia, member
from miner.trivia.categories.claims import claim_of

POLITICS = "He led the senate, won the election and passed a tax law as governor of the party in congress."
MUSIC = (
    "He recorded an album of songs with his band, and the guitar single topped the chart on a concert tour."
)


def page(title, opening, text, *categories):
    return Article(title, ((opening,), tuple(re.split(r"(?<=\.) ", text))), categories=categories)


def senator(*categories, text="", dates="1901–1980"):
    verb, life = ("is", "Living people") if "born" in dates else ("was", "1980 deaths")
    opening = f"Tom Vale ({dates}) {verb} an American politician."
    return page("Tom Vale", opening, f"{POLITICS} {text}".strip(), life, *categories)


def trivia(article, method="best", code="en"):
    """The article is the odd one out: singers fill each of its categories."""
    toolkit = Toolkit(language(code), load_background(shipped_path(language("fr" if code == "fr" else "en"))))
    singers = [page(f"Singer {at}", "A singer.", MUSIC, *article.categories) for at in "ABCDEF"]
    members = [member(one, toolkit) for one in [article, *singers]]
    return category_trivia([article], members, {}, toolkit, method)[0]


def texts(*arguments, **options):
    return [fact.text for fact in trivia(*arguments, **options).facts]


def test_the_paper_names_the_group():
    assert texts(senator("Grammy Award winners"), "paper") == [
        "Tom Vale is in the group of Grammy Award winners."
    ]


def test_best_words_the_fact_and_charts_it():
    found = trivia(senator("Grammy Award winners", text="He won a Grammy for an audiobook."))
    [fact], [score] = found.facts, found.scores
    assert (fact.text, fact.evidence) == ("Tom Vale won a Grammy Award.", "He won a Grammy for an audiobook.")
    assert score.name == fact.category
    assert score.outsiders[0] == "Tom Vale"


def test_a_fact_that_the_text_bears_out_ranks_higher():
    [told] = trivia(senator("American beekeepers", text="He kept bees.")).facts
    [untold] = trivia(senator("American beekeepers")).facts
    assert 1 > told.score > untold.score


@pytest.mark.parametrize("text", ["", "He was never a vegetarian.", "He met the vegetarian Ann Lee."])
def test_a_doubtful_category_needs_real_evidence(text):
    assert texts(senator("American vegetarians", text=text)) == []
    assert texts(senator("American vegetarians", text="He became a vegetarian."))


def test_unsafe_evidence_is_not_quoted():
    [fact] = trivia(senator("American beekeepers", text="He kept bees until his arrest for fraud.")).facts
    assert fact.evidence is None


def test_what_the_subject_is_known_for_is_no_fact():
    assert texts(senator("UK MPs 1945–50", "American politicians", "Tom Vale")) == []


def test_near_duplicates_give_one_fact():
    assert (
        len(texts(senator("United States Army officers", "American military personnel of World War II"))) == 1
    )


@pytest.mark.parametrize("method", ["best", "paper"])
@pytest.mark.parametrize(
    "category",
    [
        "People excommunicated by the Catholic Church",
        "People with dyslexia",
        "Gay politicians",
        "American people of Irish descent",
        "Prisoners in the Tower of London",
    ],
)
def test_nothing_private_is_said_or_charted_of_the_living(category, method):
    found = trivia(senator(category, "Grammy Award winners", dates="born 1970"), method)
    assert [fact.category for fact in found.facts] == ["Grammy Award winners"]
    assert [score.name for score in found.scores] == ["Grammy Award winners"]


def test_a_private_category_of_the_dead_names_no_other_member():
    found = trivia(senator("American Freemasons"))
    assert found.facts[0].text == "Tom Vale was a Freemason."
    assert found.scores[0].outsiders == ()


def test_a_mature_category_is_marked_and_never_charted():
    found = trivia(senator("Politicians who committed suicide"), "paper")
    assert found.facts[0].mature
    assert found.scores == ()


def test_a_category_with_no_template_gets_the_fallback_but_not_for_the_living():
    story = {"text": "He was among the keenest balloon racers."}
    assert texts(senator("Balloon racers", **story)) == ["Wikipedia lists Tom Vale under “Balloon racers”."]
    assert texts(senator("Balloon racers", dates="born 1970", **story)) == []


@pytest.mark.parametrize(
    ("title", "opening", "expected"),
    [
        ("Otter", "Otters are mammals.", "Otters can use tools."),
        ("Otter", "An otter is a mammal.", "The otter can use tools."),
        ("Dodo", "The dodo was a bird.", "The dodo could use tools."),
    ],
)
def test_a_thing_is_named_as_its_article_names_it(title, opening, expected):
    assert texts(page(title, opening, "It hunts fish in the river.", "Tool-using animals")) == [expected]


@pytest.mark.parametrize(("born", "expected"), [("née", "s’est battue"), ("né", "s’est battu")])
def test_french_agrees_with_the_subject(born, expected):
    opening = f"Camille Roy, {born} le 3 mai 1801 à Lyon, est une figure de la chimie."
    article = page(
        "Camille Roy",
        opening,
        "Le laboratoire étudie les gaz.",
        "Naissance en mai 1801",
        "Décès en 1870",
        "Duelliste",
    )
    assert texts(article, code="fr") == [f"Camille Roy {expected} en duel."]


def test_a_language_with_no_templates_is_plain_and_cautious():
    old = page("Tom Vale", "Tom Vale (1701) senator.", POLITICS, "Sänger")
    [fact] = trivia(old, code="de").facts
    assert (fact.text, fact.mature) == ("Tom Vale: Sänger", True)
    assert texts(page("Tom Vale", "Tom Vale (1971) senator.", POLITICS, "Sänger"), code="de") == []


@pytest.mark.parametrize(
    ("category", "predicate"),
    [
        ("20th-century English electricians", "worked as an electrician"),
        ("University of Utah alumni", "studied at the University of Utah"),
        ("Brown University alumni", "studied at Brown University"),
        ("People born in Ohio", "was born in Ohio"),
        ("People from Dayton, Ohio", "came from Dayton"),
    ],
)
def test_templates_choose_their_articles(category, predicate):
    assert claim_of(category, True, language("en")).predicate == predicate


@pytest.mark.parametrize("code", ["en", "fr"])
def test_every_template_can_be_filled(code):
    grammar = language(code).table("categories")
    known = {*grammar["forms"], *grammar["articles"]}
    for family in language(code).table("category-templates")["family"]:
        for rule in family["rules"]:
            groups = re.compile(rule["match"]).groups
            for name in re.findall(r"\{(?:lower:)?(\w+)\}", rule["says"] + rule.get("question", "")):
                assert int(name) <= groups if name.isdigit() else name in known, rule
            assert groups or rule.get("cue") or not rule["appeal"], rule
