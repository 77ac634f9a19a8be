import pytest

from miner.languages import language
from miner.safety import is_mature_article, is_mature_text, is_person, is_private_claim, may_be_living
from tests.dumps import article

EN, FR = language("en"), language("fr")
FILLER = "The town has a market, a bridge, a school and a long river with boats. " * 40


@pytest.mark.parametrize(
    ("text", "spoken", "mature"),
    [
        ("The duke was BEHEADED.", EN, True),
        ("He took his own life.", EN, True),
        ("A film about self-harm.", EN, True),
        ("Sperm whales are seen with the naked eye off Sussex.", EN, False),
        ("The heroine grew rapeseed and grapes.", EN, False),
        ("Le duc fut décapité.", FR, True),
        ("Un violon violet, visible à l'œil nu.", FR, False),
    ],
)
def test_mature_words_are_found_whole(text, spoken, mature):
    assert is_mature_text(text, spoken) == mature


@pytest.mark.parametrize(
    "claim",
    ["was arrested", "has asthma", "had laryngitis", "is gay", "is a Buddhist", "is of Irish descent"],
)
def test_private_claims(claim):
    assert is_private_claim(f"The singer {claim}.", EN)
    assert not is_private_claim("The singer keeps bees.", EN)


def test_a_subject_is_mature_but_a_mention_is_not():
    assert not is_mature_article(article(f"Oakby is a town. {FILLER} Opium was sold once.", "Oakby"), EN)
    assert is_mature_article(article(f"Zed is a recreational drug. {FILLER}", "Zed"), EN)
    assert is_mature_article(article(f"Zed is a powder. {FILLER}" + "It is like heroin. " * 9, "Zed"), EN)
    assert is_mature_article(article(FILLER, "Oakby massacre"), EN)


def test_a_language_that_cannot_be_screened_is_all_mature():
    assert is_mature_article(article("Ein Kessel kocht Wasser.", language="de"), language("de"))


@pytest.mark.parametrize(
    ("opening", "person", "living"),
    [
        ("Ann Example (born 2 May 1970) is an English film producer.", True, True),
        ("Ann Example is a Welsh singer.", True, True),
        ("Ann Example (2 May 1870 – 1 June 1950) was an English poet.", True, False),
        ("Ann Example sang. [[Category:1950 deaths]]", True, False),
        ("Ann Example is a 1999 film directed by an actor.", False, False),
        ("The Ann Example (1848–1855) was a rush for gold.", False, False),
        ("Ann Example is a fictional singer.", False, False),
    ],
)
def test_who_may_be_living(opening, person, living):
    page = article(opening, "Ann Example")
    assert (is_person(page, EN), may_be_living(page, EN)) == (person, living)
