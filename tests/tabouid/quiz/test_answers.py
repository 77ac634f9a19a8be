import string

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from miner.decks.types import Card
from tabouid.quiz.answers import Judge, Verdict


def mark(typed, title, others=(), language="en", **fields):
    return Judge([title, *others], language).mark(typed, Card(title, (), **fields))


def pairs(text):
    return [tuple(pair.strip().split(" / ")) for pair in text.strip().replace("\n", ";").split(";")]


@pytest.mark.parametrize(
    ("typed", "title"),
    pairs("""
        PIZZA / Pizza; beyonce / Beyoncé; Creme brulee / Crème brûlée; oeuf / Œuf; lodz / Łódź
        beatles / The Beatles; the eiffel tower / Eiffel Tower; an apple / Apple; lion king / The Lion King
        la tour eiffel / Tour Eiffel; l'arbre / Arbre; petit prince / Le Petit Prince; l’eau / Eau
        winnie pooh / Winnie-the-Pooh; spiderman / Spider-Man; spidermn / Spider-Man; mcdonalds / McDonald's
        tom & jerry / Tom and Jerry; st petersburg / Saint Petersburg; la / L.A.; the who / The Who
        world war 2 / World War II; World War Two / World War II; henry the eighth / Henry VIII
        henry 8th / Henry VIII; louis quatorze / Louis XIV; napoleon 1er / Napoléon Ier
        elephnat / Elephant; austrlia / Australia; missisipi / Mississippi; girafe / Giraffe
        cats / Cat; strawberries / Strawberry; tomatoes / Tomato; bateaux / Bateau; dinosaur / Dinosaurs
        !!! / !!!; 東京 / 東京; c++ / C++
    """),
)
def test_forgives(typed, title):
    assert mark(typed, title) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""
        Austria / Australia; World War I / World War II; World War 1 / World War II; Iran / Iraq
        Henry VII / Henry VIII; Louis XIV / Louis XVI; Apollo 11 / Apollo 13; 1984 / 1994; Rocky / Rocky II
        Iceland / Ireland; Gambia / Zambia; Russia / Prussia; Niger / Nigeria; Slovakia / Slovenia
        Monet / Manet; Horse / House; Mouse / Moose; Desert / Dessert; Colombia / Columbia; India / Indiana
        Vitamin C / Vitamin D; Vitamin A / Vitamin; C / C++; C# / C++; Cat / Car; Africa / South Africa
        North Korea / South Korea; York / New York; Wars / Star Wars; Astronomy / Astrology; Prince / Princess
        Super Bowl XXXVII / Super Bowl XXXVIII; Louis XXXIV / Louis XXXVI; かき / かぎ; ? / !!!
    """),
)
def test_a_different_thing_is_wrong_even_if_the_deck_lacks_it(one, other):
    assert mark(one, other) is Verdict.WRONG
    assert mark(other, one) is Verdict.WRONG


def test_french_words_are_not_typos_in_a_french_deck():
    assert mark("poison", "Poisson", language="fr") is Verdict.WRONG
    assert mark("poissno", "Poisson", language="fr") is Verdict.RIGHT


def test_a_language_with_no_word_list_still_forgives():
    assert mark("elefatn", "Elefant", language="xx") is Verdict.RIGHT


@pytest.mark.parametrize(("typed", "title"), pairs("cars / Car; the zorblux / Zorblax"))
def test_another_cards_title_is_no_typo(typed, title):
    assert mark(typed, title) is Verdict.RIGHT
    assert mark(typed, title, others=["Cars", "Zörblux"]) is Verdict.WRONG


@pytest.mark.parametrize(
    ("typed", "title"),
    pairs("""
        obama / Barack Obama; einstien / Albert Einstein; van gogh / Vincent van Gogh
        gaulle / Charles de Gaulle
        da vinci / Leonardo da Vinci; martin luther king / Martin Luther King Jr.
        king / Martin Luther King Jr.
        john kennedy / John F. Kennedy; diana / Diana, Princess of Wales; oneal / Shaquille O'Neal
    """),
)
def test_accepts_a_surname(typed, title):
    assert mark(typed, title, person=True) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("typed", "title"),
    pairs("""
        michelle obama / Barack Obama; VIII / Henry VIII; great / Alexander the Great; arc / Joan of Arc
        jr / Martin Luther King Jr.; wales / Diana, Princess of Wales; manet / Claude Monet
        george h w bush / George W. Bush; martin luther / Martin Luther King Jr.
    """),
)
def test_other_parts_of_a_name_are_no_surname(typed, title):
    assert mark(typed, title, person=True) is Verdict.WRONG


def test_asks_for_more_when_part_of_a_name_could_be_anything():
    assert mark("London", "Jack London", others=["London"], person=True) is Verdict.VAGUE
    assert mark("Henry", "Henry VIII", person=True) is Verdict.VAGUE


def test_a_hosts_card_is_a_person_by_its_given_name():
    assert mark("Curie", "Marie Curie") is Verdict.RIGHT
    assert mark("Floyd", "Pink Floyd") is Verdict.WRONG


def test_the_hint_may_be_typed_too():
    assert mark("mercury (planet)", "Mercury", hint="planet") is Verdict.RIGHT
    assert mark("mercury (element)", "Mercury", hint="planet") is Verdict.WRONG


made_up = st.text("bdgkpqtz", min_size=4, max_size=9).map(lambda letters: f"Zq{letters}o")


@given(st.text(min_size=1).map(str.strip).filter(bool))
def test_any_title_answers_itself(title):
    assert mark(title, title) is Verdict.RIGHT


@given(st.text(), st.text(min_size=1), st.booleans())
def test_anything_typed_gets_a_verdict(typed, title, person):
    assert mark(typed, title, person=person) in Verdict


@given(made_up, st.sampled_from(["", "the ", "a ", "le ", "l'", "LES "]), st.sampled_from("oôöÓ"))
def test_case_accents_and_articles_never_matter(title, article, o):
    assert mark(f" {article}{title.swapcase()[:-1]}{o} ", title) is Verdict.RIGHT


@given(made_up, st.integers(1, 5), st.sampled_from(string.ascii_lowercase), st.integers(0, 3))
def test_one_slip_is_forgiven_unless_it_is_another_card(title, at, letter, slip):
    head, tail = title[:at], title[at:]
    typed = head + [letter + tail, tail[1:], letter + tail[1:], tail[1] + tail[0] + tail[2:]][slip]
    assume(typed != title)
    assert mark(typed, title) is Verdict.RIGHT
    assert mark(typed, title, others=[typed]) is Verdict.WRONG


@given(made_up, st.integers(0, 3000), st.integers(0, 3000), st.booleans())
def test_numbers_must_agree(name, mine, theirs, person):
    assert (mark(f"{name} {mine}", f"{name} {theirs}", person=person) is Verdict.RIGHT) == (mine == theirs)
